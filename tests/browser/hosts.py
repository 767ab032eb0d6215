"""Hosts that are less kind than Netlify, and a way to ask the page's Python."""

import json

from blof.cli.serve import SiteServer
from browser.touch import wait_for
from tools.site import DIST


class Host(SiteServer):
    """Can move the site to a sub-path, lose a file, or break off its download half-way."""

    def __init__(self, folder=DIST, prefix=""):
        super().__init__(folder, "127.0.0.1", 0)
        self.prefix = prefix
        self.url = f"http://127.0.0.1:{self.port}{prefix}/"
        self.missing = self.cut = None
        self.sent = []

    def read(self, path):
        if not path.startswith(f"{self.prefix}/") or path.endswith(f"/{self.missing}"):
            return None
        return super().read(path.removeprefix(self.prefix))

    def body_for(self, path, content):
        name = path.rpartition("/")[2]
        self.sent.append(name)
        return content[: len(content) // 2] if name == self.cut else content


class BareHost(Host):
    """Knows the types of pages, scripts, sheets and SVG, and sends no other header."""

    def headers_for(self, path):
        known = path.endswith((".html", ".js", ".mjs", ".css", ".svg"))
        return {"Content-Type": super().headers_for(path)["Content-Type"]} if known else {}


_RUN = """
import js, json, traceback
from pyodide.code import eval_code_async
try:
    await eval_code_async(js.pythonAsked, globals())
    js.pythonSaid = json.dumps([None, result])
except Exception:
    js.pythonSaid = json.dumps([traceback.format_exc(), None])
"""


def run_python(page, code):
    """Run code in the page's own interpreter, and return what it leaves in `result`."""
    page.evaluate(
        """([textContent, code]) => {
          Object.assign(window, { pythonAsked: code, pythonSaid: null });
          const script = document.createElement("script");
          Object.assign(script, { type: "py", textContent });
          script.setAttribute("config", "pyscript.toml");
          document.body.append(script);
        }""",
        [_RUN, code],
    )
    fault, result = json.loads(wait_for(page, "window.pythonSaid"))
    assert not fault, fault
    return result
