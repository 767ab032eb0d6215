"""Memory after 50 whole games in one page, against after 5."""

from playwright.sync_api import Page

from tools.browser import built_app

FEW, MANY = 5, 50
TABLES = (
    "guns?seats=human,human,easy,easy,medium,hard&powers=yes&way=table",
    "entrika?seats=human,human,easy,hard&way=table",
)

_FIND_PYTHONS_MEMORY = """
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (module, imports) => {
  const instance = await instantiate(module, imports);
  window.pythonsMemory ??= imports?.env?.memory ?? instance.exports?.memory;
  return instance;
};
"""

# Played from inside the page, since 50 games of real touches would take half an hour.
_PLAY = """async (table) => {
  const screen = () => document.documentElement.dataset.screen;
  const breathe = () => new Promise((go) => setTimeout(go));
  location.hash = `#/new/${table}&pace=instant`;
  while (location.hash.includes("/new/") && screen() !== "error") await breathe();
  while (screen() === "table") {
    const controls = document.querySelectorAll("[data-play]:not(:disabled)");
    controls[Math.floor(Math.random() * controls.length)]?.click();
    await breathe();
  }
  if (screen() !== "result") throw new Error(`the game led to the ${screen()} screen`);
}"""


def megabytes(page: Page) -> dict[str, float]:
    """What the page holds on its home screen, once its garbage is collected."""
    page.evaluate("location.hash = ''")
    page.wait_for_selector("[data-screen=home]")
    devtools = page.context.new_cdp_session(page)
    for _ in range(3):
        devtools.send("HeapProfiler.collectGarbage")
    heap = devtools.send("Runtime.getHeapUsage")
    return {
        "Python": page.evaluate("pythonsMemory.buffer.byteLength") / 1e6,
        "JavaScript": (heap["usedSize"] + heap["backingStorageSize"]) / 1e6,
        "DOM": heap["embedderHeapUsedSize"] / 1e6,
    }


def main() -> None:
    totals = []
    with built_app(script=_FIND_PYTHONS_MEMORY) as page:
        for played in range(1, MANY + 1):
            page.evaluate(_PLAY, TABLES[played % len(TABLES)])
            if played in (FEW, MANY):
                parts = megabytes(page)
                totals.append(sum(parts.values()))
                detail = ", ".join(f"{name} {size:.1f}" for name, size in parts.items())
                print(f"After {played} games: {totals[-1]:.1f} MB ({detail})", flush=True)
    print(f"Ratio {totals[1] / totals[0]:.2f} (target: at most 1.1)")
