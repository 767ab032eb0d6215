"""Third-party packages, installed from the site's own wheels when they are first needed."""

import asyncio
import importlib.util

import js
import pyodide_js
from pyscript import config

_one_at_a_time = asyncio.Lock()


async def install(name: str) -> None:
    """Make `import name` work, for a package under [wheels] in pyscript.toml.

    Raises OSError if a wheel cannot be fetched. It can then be tried again.
    """
    async with _one_at_a_time:
        if _installed(name):
            return
        if not _installed("micropip"):
            await pyodide_js.loadPackage(_url("micropip"))
        if not _installed("micropip"):  # loadPackage only logs its failures
            raise OSError("micropip could not be downloaded")
        import micropip

        try:
            await micropip.install(_url(name), deps=False)
        except Exception as error:  # micropip has no one type for a failed download
            raise OSError(f"{name} could not be installed: {error}") from error


def _installed(name: str) -> bool:
    return importlib.util.find_spec(name) is not None


def _url(name: str) -> str:
    return str(js.URL.new(config["wheels"][name], js.location.href).href)
