"""HTML that escapes by construction: a plain string is always text."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

_VOID = frozenset(("br", "hr", "img", "input"))
_ATTRIBUTE = re.compile(r' ([^ =]+)="([^"]*)"')


class Markup(str):
    """HTML that is safe to show, and the parts that it was made of. Make it with `h` or `join`."""

    __slots__ = ("controls", "opening", "parts")

    opening: str
    """An element's opening tag. What `join` makes has none."""
    parts: list[str]
    """What is inside: markup, and text that is already escaped."""
    controls: tuple[Any, ...]
    """Unset until `blof.ui.controls` has looked."""


class Key(NamedTuple):
    """What makes a node the same one in the next frame. Text has no tag."""

    tag: str
    id: str


Child: TypeAlias = "str | int | bool | Iterable[Child] | None"
Attribute: TypeAlias = str | float | bool | Mapping[str, str | float] | None


def escape(text: str) -> str:
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    )


def unescape(text: str) -> str:
    return (
        text.replace("&quot;", '"').replace("&gt;", ">").replace("&lt;", "<").replace("&amp;", "&")
    )


def join(*children: Child) -> Markup:
    """Children one after another. None, True and False show nothing, so `ok and h(...)` works."""
    parts: list[str] = []
    _gather(children, parts)
    return _assemble("", parts, "")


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
    parts: list[str] = []
    _gather(children, parts)
    return _assemble(opening, parts, closing)


def flags(**states: object) -> str:
    """The class names whose states are true."""
    return " ".join(name.replace("_", "-") for name, state in states.items() if state)


def covered(markup: Markup) -> Markup:
    """The same markup, out of reach under an overlay."""
    return retagged(markup, ' data-play="', lambda tag: amended(tag, data_play=None))


def amended(opening: str, **changes: Attribute) -> str:
    """An opening tag with these attributes set, or with None removed."""
    named = attributes_of(opening) | {key.replace("_", "-"): it for key, it in changes.items()}
    written = (_attribute(key, value) for key, value in named.items() if value is not None)
    return f"<{_key(opening).tag}{''.join(written)}>"


def retagged(markup: Markup, sign: str, change: Callable[[str], str]) -> Markup:
    """The same markup, with a change to each opening tag that contains `sign`."""
    if sign not in markup:
        return markup
    opening = change(markup.opening) if sign in markup.opening else markup.opening
    closing = markup[len(markup.opening) + sum(map(len, markup.parts)) :]
    parts = [retagged(p, sign, change) if isinstance(p, Markup) else p for p in markup.parts]
    return _assemble(opening, parts, closing)


def children_of(parts: Sequence[str]) -> list[str]:
    """The nodes that a browser makes of these parts: elements, and whole runs of text."""
    nodes: list[str] = []
    waiting = list(reversed(parts))
    while waiting:
        part = waiting.pop()
        if not isinstance(part, Markup):
            if nodes and not isinstance(nodes[-1], Markup):
                nodes[-1] += part
            elif part:
                nodes.append(part)
        elif part.opening:
            nodes.append(part)
        else:
            waiting += reversed(part.parts)
    return nodes


def key_of(node: str) -> Key:
    return _key(node.opening if isinstance(node, Markup) else "")


def attributes_of(opening: str) -> dict[str, str]:
    return {name: unescape(value) for name, value in _ATTRIBUTE.findall(opening)}


@lru_cache(maxsize=1024)
def _key(opening: str) -> Key:
    return Key(opening[1:-1].partition(" ")[0], opening.partition(' id="')[2].partition('"')[0])


def _assemble(opening: str, parts: list[str], closing: str) -> Markup:
    markup = Markup("".join([opening, *parts, closing]))
    markup.opening, markup.parts = opening, parts
    return markup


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


NOTHING = join()
