"""What goes with the site wherever it is hosted: its headers and its licences."""

import tomllib

from tools import ROOT
from tools.site.files import NODE_MODULES, Files, unpack

_NPM_LICENCES = (
    "@pyscript/core",
    "workbox-core",
    "@fontsource/oswald",
    "@fontsource/bangers",
    "@fontsource/rubik",
)


def headers() -> Files:
    """netlify.toml's headers as a `_headers` file, for uploads of dist/ and for `blof serve`."""
    config = tomllib.loads((ROOT / "netlify.toml").read_text("utf-8"))
    lines = []
    for rule in config["headers"]:
        lines += [rule["for"], *(f"  {name}: {value}" for name, value in rule["values"].items())]
    return {"_headers": "\n".join([*lines, ""]).encode()}


def notices(wheels: Files) -> Files:
    """NOTICES.txt: our licence, the list of what we ship, and the licence that came with each."""
    licences = {name: (NODE_MODULES / name / "LICENSE").read_bytes() for name in _NPM_LICENCES}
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
