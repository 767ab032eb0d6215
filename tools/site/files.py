"""Files in memory, on disk, in archives and in the build's cache."""

import hashlib
import io
import os
import subprocess
import zipfile
from collections.abc import Callable, Container
from pathlib import Path

from tools import ROOT

Files = dict[str, bytes]

CACHE = ROOT / ".cache" / "site"
NODE_MODULES = ROOT / "node_modules"


class BuildError(Exception):
    """Why the site cannot be built, in words for the person building it."""


def run(*command: str | Path, stdin: bytes = b"") -> bytes:
    """Run a tool and return its output. A failure carries the tool's own message."""
    done = subprocess.run(command, input=stdin, capture_output=True, cwd=ROOT, check=False)
    if done.returncode:
        raise BuildError(f"{Path(command[0]).name} failed:\n{done.stderr.decode(errors='replace')}")
    return done.stdout


def digest(*parts: bytes) -> str:
    """A short name for this content."""
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:16]


def read_tree(folder: Path, prefix: str = "") -> Files:
    """The files under a folder, apart from hidden ones and Python's caches."""
    return {
        prefix + file.relative_to(folder).as_posix(): file.read_bytes()
        for file in sorted(folder.rglob("[!.]*"))
        if file.is_file() and file.parent.name != "__pycache__"
    }


def write_atomically(file: Path, content: bytes) -> None:
    """Write so that a server or another build never reads half a file."""
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.with_name(f".{file.name}.{os.getpid()}")
    partial.write_bytes(content)
    partial.replace(file)


def cached(name: str, make: Callable[[], bytes]) -> Path:
    """The cache's file of this name, made on first need. The name must cover all its inputs."""
    file = CACHE / name
    if not file.exists():
        write_atomically(file, make())
    return file


def pack(files: Files, uncompressed: Container[str] = ()) -> bytes:
    """A zip archive that is the same, byte for byte, for the same files."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in sorted(files.items()):
            method = zipfile.ZIP_STORED if path in uncompressed else zipfile.ZIP_DEFLATED
            archive.writestr(zipfile.ZipInfo(path), content, method, compresslevel=9)
    return buffer.getvalue()


def unpack(content: bytes) -> Files:
    """The files in a zip archive."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
