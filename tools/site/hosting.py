"""What goes with the site wherever it is hosted: its relays, headers and licences."""

import html
import os
import re
import tomllib

from tools import ROOT
from tools.site.files import NODE_MODULES, BuildError, Files, unpack

_NPM_LICENCES = (
    "@pyscript/core",
    "workbox-core",
    "@fontsource/oswald",
    "@fontsource/bangers",
    "@fontsource/rubik",
    "mqtt",
    "@noble/ciphers",
    "@noble/curves",
    "@noble/hashes",
)
_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src {connect}; "
    "worker-src 'self'; manifest-src 'self'; img-src 'self'; font-src 'self'; style-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_RELAY = re.compile(
    r"(?P<scheme>wss?://)([\w.~%-]+(:[\w.~%-]*)?@)?(?P<host>[a-zA-Z0-9.-]+(:\d{1,5})?)"
    r"(/[\w./~%?=&-]*)?",
    re.ASCII,
)


def relays() -> list[str]:
    """The brokers that BLOF_RELAYS names. With none, rooms use `relay` beside index.html."""
    urls = os.environ.get("BLOF_RELAYS", "").replace(",", " ").split()
    for url in urls:
        if not _RELAY.fullmatch(url):
            raise BuildError(f"BLOF_RELAYS takes addresses like wss://host/mqtt, not {url!r}.")
    return list(dict.fromkeys(urls))


def naming_relays(page: bytes) -> bytes:
    """index.html with the relays in it. Other relays make another page, and so a new release."""
    tag = f'  <meta name="relays" content="{html.escape(" ".join(relays()))}">\n  </head>'
    return page.replace(b"</head>", tag.encode()) if relays() else page


def headers() -> Files:
    """netlify.toml's headers and the policy as a `_headers` file, for hosts and `blof serve`."""
    rules = tomllib.loads((ROOT / "netlify.toml").read_text("utf-8"))["headers"]
    origins = dict.fromkeys(_RELAY.sub(r"\g<scheme>\g<host>", url) for url in relays())
    policy = _POLICY.format(connect=" ".join(["'self'", *origins]))
    rules.append({"for": "/*", "values": {"Content-Security-Policy": policy}})
    lines = []
    for rule in rules:
        lines += [rule["for"], *(f"  {name}: {value}" for name, value in rule["values"].items())]
    return {"_headers": "\n".join([*lines, ""]).encode()}


def notices(wheels: Files) -> Files:
    """NOTICES.txt: our licence, the list of what we ship, and the licence that came with each."""
    licences = {
        name: next((NODE_MODULES / name).glob("LICENSE*")).read_bytes() for name in _NPM_LICENCES
    }
    for wheel in wheels.values():
        licences |= {path: text for path, text in unpack(wheel).items() if "/LICENSE" in path}
    parts = [
        (ROOT / "NOTICES").read_bytes(),
        "=== Blöf ===".encode(),
        (ROOT / "LICENSE").read_bytes(),
    ]
    for name, text in licences.items():
        parts += [f"=== {name} ===".encode(), text]
    return {"NOTICES.txt": b"\n\n".join(parts)}
