"""Redraws the committed pictures that the manifest names: `make pictures`."""

import io

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from tools import ROOT
from tools.browser import launch_options

_ICONS = ROOT / "assets" / "icons"
# iOS rounds an icon's corners itself, so it takes the one that fills its square.
_RENDERINGS = {
    "icon-192.png": ("icon.svg", 192),
    "icon-512.png": ("icon.svg", 512),
    "icon-maskable-512.png": ("icon-maskable.svg", 512),
    "apple-touch-icon.png": ("icon-maskable.svg", 180),
}


def icons(browser: Browser) -> None:
    """Render the SVG icons as the PNGs that launchers need."""
    for name, (source, side) in _RENDERINGS.items():
        page = browser.new_page(viewport={"width": side, "height": side})
        style = (
            "<style>body { margin: 0 } svg { display: block; width: 100vw; height: 100vh }</style>"
        )
        page.set_content(style + (_ICONS / source).read_text("utf-8"))
        picture = Image.open(io.BytesIO(page.screenshot(omit_background=True)))
        picture.quantize(256).save(_ICONS / name, optimize=True)
        page.close()


def main() -> None:
    with sync_playwright() as playwright:
        icons(playwright.chromium.launch(**launch_options()))


if __name__ == "__main__":
    main()
