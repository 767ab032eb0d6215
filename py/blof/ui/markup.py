"""HTML that escapes by construction: a plain string is always text."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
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
    tag, classes = _parse(selector)
    parts = ["<", tag]
    if more := attributes.pop("cls", None):
        classes = f"{classes} {escape(str(more))}".lstrip()
    if classes:
        parts.append(f' class="{classes}"')
    for key, value in attributes.items():
        if value is not None:
            parts.append(_attribute(key, value))
    parts.append(">")
    if tag not in _VOID:
        _gather(children, parts)
        parts.append(f"</{tag}>")
    return Markup("".join(parts))


def flags(**states: object) -> str:
    """The class names whose states are true."""
    return " ".join(name.replace("_", "-") for name, state in states.items() if state)


def covered(markup: Markup) -> Markup:
    """The same markup, out of reach under an overlay."""
    return Markup(_PLAY_HOOK.sub("", markup))


@cache
def _parse(selector: str) -> tuple[str, str]:
    tag, *classes = selector.split(".")
    return tag or "div", " ".join(classes)


def _attribute(key: str, value: Attribute) -> str:
    name = key.rstrip("_").replace("_", "-")
    if value is True or value is False:
        if name.startswith("aria-"):
            return f' {name}="{"true" if value else "false"}"'
        return f' {name}=""' if value else ""
    if key == "css" and isinstance(value, Mapping):
        name, value = "data-css", ";".join([f"--{k}:{v}" for k, v in value.items()])
    return f' {name}="{escape(str(value))}"'


def _gather(children: Iterable[Child], parts: list[str]) -> None:
    for child in children:
        if type(child) is Markup:
            parts.append(child)
        elif isinstance(child, str):
            parts.append(escape(child))
        elif isinstance(child, int):
            if not isinstance(child, bool):
                parts.append(str(child))
        elif child is not None:
            _gather(child, parts)
