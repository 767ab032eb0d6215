"""Redraws the committed pictures that the manifest names: `make pictures`."""

import io
import json
import random

from PIL import Image
from playwright.sync_api import sync_playwright

from tools import ROOT
from tools.browser import LOOK, built_app, launch_options

_ASSETS = ROOT / "assets"
# iOS rounds an icon's corners itself, so it takes the one that fills its square.
_ICONS = {
    "icon-192.png": ("icon.svg", 192),
    "icon-512.png": ("icon.svg", 512),
    "icon-maskable-512.png": ("icon-maskable.svg", 512),
    "apple-touch-icon.png": ("icon-maskable.svg", 180),
}
_ATTEMPTS = 10
_FILL_THE_PAGE = "<style>body { margin: 0 } svg { display: block; height: 100vh }</style>"
# Each is a game played at random: its route, the taps to play at least, and the sight to wait for.
_SHOTS = {
    "guns-table.webp": ("guns?powers=yes&seats=human" + ",human,easy" * 3, 0, ".arm.aiming"),
    "entrika-table.webp": ("entrika?seats=human" + ",human" * 4, 22, "[data-do^=object]"),
    "entrika-phone.webp": ("entrika?seats=human,easy,easy,easy", 3, "[data-do^=move]"),
    "guns-phone.webp": ("guns?powers=yes&seats=human" + ",easy" * 4, 0, ".arm.aiming"),
}


def icons() -> None:
    """Render the SVG icons as the PNGs that launchers need."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**launch_options()).new_page()
        for name, (source, side) in _ICONS.items():
            page.set_viewport_size({"width": side, "height": side})
            page.set_content(_FILL_THE_PAGE + (_ASSETS / "icons" / source).read_text("utf-8"))
            picture = Image.open(io.BytesIO(page.screenshot(omit_background=True)))
            picture.quantize(256).save(_ASSETS / "icons" / name, optimize=True)


def screenshots() -> None:
    """Take each screenshot that the manifest lists, at the size it gives."""
    for shot in json.loads((_ASSETS / "manifest.webmanifest").read_bytes())["screenshots"]:
        file = ROOT / shot["src"]
        width, height = map(int, shot["sizes"].split("x"))
        attempts = (_take((width, height), *_SHOTS[file.name]) for _ in range(_ATTEMPTS))
        picture = next(filter(None, attempts), None)
        if picture is None:
            raise RuntimeError(f"{_ATTEMPTS} games ended before {file.name} could be taken.")
        Image.open(io.BytesIO(picture)).save(file, quality=72, method=6)


def _take(size: tuple[int, int], game: str, taps: int, sight: str) -> bytes | None:
    """A screenshot, unless the game ends first."""
    with built_app(f"#/new/{game}", size) as page:
        while taps > 0 or not page.query_selector(sight):
            screen, controls = page.evaluate(LOOK)
            if screen != "table" or page.query_selector("[role=dialog]"):
                return None
            if controls:
                page.touchscreen.tap(*random.choice(controls))
                taps -= 1
            page.wait_for_timeout(450)
        page.wait_for_timeout(900)  # for the cards and guns to come to rest
        return page.screenshot()


if __name__ == "__main__":
    icons()
    screenshots()
