"""Third-party packages, fetched from the site's own wheels when they are first needed."""

import sys
import zipimport
from pathlib import Path

import js
from pyodide.ffi import JsException
from pyscript import config


async def install(name: str) -> None:
    """Make `import name` work, for a package under [wheels] in pyscript.toml.

    A pure-Python wheel is an archive that Python can import from. Raises OSError if it cannot be
    fetched, and can then be tried again.
    """
    wheel = f"/lib/{name}.whl"
    if wheel in sys.path:
        return
    try:
        response = await js.fetch(config["wheels"][name])
        Path(wheel).write_bytes((await response.arrayBuffer()).to_bytes())
        zipimport.zipimporter(wheel)  # refuses an error page, and an archive that was cut short
    except (JsException, zipimport.ZipImportError) as error:
        raise OSError(f"{name} could not be downloaded") from error
    sys.path.append(wheel)
