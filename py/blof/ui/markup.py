"""HTML that escapes by construction: a plain string is always text."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeAlias

_VOID = frozenset(("br", "hr", "img", "input"))
_PLAY_HOOK = re.compile(r' data-play="\w*"')


class Markup(str):
    """HTML that is safe to show. Make it with `h` or `join`."""

    __slots__ = ()


Child: TypeAlias = "str | int | bool | Iterable[Child] | None"
Attribute: TypeAlias = str | float | bool | Mapping[str, str | float] | None

NOTHING = Markup()


def escape(text: str) -> str:
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    )


def join(*children: Child) -> Markup:
    """Children one after another. None, True and False show nothing, so `ok and h(...)` works."""
    parts: list[str] = []
    _gather(children, parts)
    return Markup("".join(parts))


def h(selector: str, /, *children: Child, **attributes: Attribute) -> Markup:
    """An element, as in `h("p.note", text, aria_hidden=True)`.

    `cls` adds classes. `css={"x": "4px"}` sets the custom property `--x`: the page's security
    policy refuses `style` in markup, so the browser layer applies these through the CSSOM.
    An `id` also keeps an element, and its running animation, from one render to the next.
    """
    css = attributes.get("css")
    if css is not None and not isinstance(css, (str, float, int)):
        attributes["css"] = ";".join([f"--{name}:{value}" for name, value in css.items()])
    opening, closing = _tags(selector, **attributes)
    parts = [opening]
    _gather(children, parts)
    parts.append(closing)
    return Markup("".join(parts))


def flags(**states: object) -> str:
    """The class names whose states are true."""
    return " ".join(name.replace("_", "-") for name, state in states.items() if state)


def covered(markup: Markup) -> Markup:
    """The same markup, out of reach under an overlay."""
    return Markup(_PLAY_HOOK.sub("", markup))


@lru_cache(maxsize=1024, typed=True)  # most tags of a frame were in the frame before
def _tags(selector: str, /, **attributes: Attribute) -> tuple[str, str]:
    tag, *classes = selector.split(".")
    tag = tag or "div"
    if more := attributes.pop("cls", None):
        classes.append(str(more))
    named: dict[str, Attribute] = {"class": " ".join(classes) or None, **attributes}
    written = "".join([_attribute(key, value) for key, value in named.items() if value is not None])
    return f"<{tag}{written}>", "" if tag in _VOID else f"</{tag}>"


def _attribute(key: str, value: Attribute) -> str:
    name = "data-css" if key == "css" else key.rstrip("_").replace("_", "-")
    if value is True or value is False:
        if name.startswith("aria-"):
            return f' {name}="{"true" if value else "false"}"'
        return f' {name}=""' if value else ""
    return f' {name}="{escape(str(value))}"'


def _gather(children: Iterable[Child], parts: list[str]) -> None:
    for child in children:
        if type(child) is Markup:
            parts.append(child)
        elif child is None or child is False or child is True:
            continue
        elif isinstance(child, str):
            parts.append(escape(child))
        elif isinstance(child, int):
            parts.append(str(child))
        else:
            _gather(child, parts)
