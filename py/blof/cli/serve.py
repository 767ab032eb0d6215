"""`blof serve`: the built site, with the headers that its host would send."""

import argparse
import contextlib
import errno
import hashlib
import ipaddress
import mimetypes
import socket
import socketserver
import sys
from fnmatch import fnmatchcase
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

DEFAULT_PORT = 8000

_HERE = Path(__file__).resolve().parent
# An installed package carries the site; a checkout builds it into dist/.
_SITES = (_HERE / "site", _HERE.parent.parent.parent / "dist")
# Python's own table, since a machine's may give scripts a type that browsers refuse.
_TYPES = mimetypes.MimeTypes()
_TYPES.add_type("font/woff2", ".woff2")
_TYPES.add_type("image/webp", ".webp")
_TYPES.add_type("text/plain; charset=utf-8", ".txt")


class SiteServer(socketserver.ThreadingTCPServer):
    """Serves the files of one folder, following its `_headers` file."""

    allow_reuse_address = sys.platform != "win32"
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, folder: Path, host: str, port: int) -> None:
        self.folder = folder.resolve()
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), SiteHandler)

    @property
    def port(self) -> int:
        return self.server_address[1]

    def headers_for(self, path: str) -> dict[str, str]:
        """The content type, and the headers of every rule that matches the path."""
        headers = {"Content-Type": _TYPES.guess_type(path)[0] or "application/octet-stream"}
        matches = False
        for line in (self.folder / "_headers").read_text("utf-8").splitlines():
            if not line.startswith(" "):
                matches = fnmatchcase(path, line)
            elif matches:
                name, _, value = line.strip().partition(": ")
                headers[name] = value
        return headers

    def read(self, path: str) -> bytes | None:
        """The file at a URL's path, or None if the site has no such file."""
        try:
            file = (self.folder / path.lstrip("/")).resolve()
            return file.read_bytes() if file.is_relative_to(self.folder) else None
        except (OSError, ValueError):
            return None


class SiteHandler(BaseHTTPRequestHandler):
    """Answers one request."""

    server: SiteServer
    protocol_version = "HTTP/1.1"  # browsers ignore the ETag of an HTTP/1.0 answer

    def do_GET(self) -> None:
        with contextlib.suppress(ConnectionError):  # the page was closed half-way
            self.send_body(self._send_head())

    def do_HEAD(self) -> None:
        self._send_head()

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def _send_head(self) -> bytes:
        path = unquote(urlsplit(self.path).path)
        if path.endswith("/"):
            path += "index.html"
        body = self.server.read(path)
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        tag = f'"{hashlib.sha256(body).hexdigest()[:16]}"'
        unchanged = self.headers["If-None-Match"] == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        headers = self.server.headers_for(path) | {"ETag": tag, "Content-Length": str(len(body))}
        for name, value in headers.items():
            self.send_header(name, value)
        self.send_header("Connection", "close")
        self.end_headers()
        return b"" if unchanged else body

    def log_message(self, format: str, *args: Any) -> None:  # noqa: A002
        """Keep quiet: one visit is a hundred requests."""


def add_parser(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "serve",
        help="serve the games to a browser",
        description="Serve the games and print the address to open. Ctrl+C stops it.",
    )
    parser.add_argument(
        "--port",
        type=_port,
        metavar="N",
        help=f"the port to listen on (default: {DEFAULT_PORT}, or a free one if that is taken)",
    )
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        metavar="H",
        help="the address to listen on (default: this computer only; "
        "0.0.0.0 lets a tablet on the home network in)",
    )
    parser.set_defaults(run=_run)


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def _run(args: argparse.Namespace) -> int:
    folder = next((site for site in _SITES if (site / "index.html").is_file()), None)
    if folder is None:
        print("blof serve: the site is not built yet. Run `make build` first.", file=sys.stderr)
        return 1
    try:
        server = _listen(folder, args.host, args.port)
    except OSError as error:
        where = f"{args.host}, port {DEFAULT_PORT if args.port is None else args.port}"
        print(f"blof serve: cannot listen on {where}: {error.strerror}", file=sys.stderr)
        return 1
    with server, contextlib.suppress(KeyboardInterrupt):
        print(_directions(str(server.server_address[0]), server.port), flush=True)
        server.serve_forever()
    return 0


def _listen(folder: Path, host: str, port: int | None) -> SiteServer:
    try:
        return SiteServer(folder, host, DEFAULT_PORT if port is None else port)
    except OSError as error:
        if port is not None or error.errno != errno.EADDRINUSE:
            raise
    print(f"Port {DEFAULT_PORT} is taken. Browsers keep saved games apart for each port.")
    return SiteServer(folder, host, 0)


def _directions(host: str, port: int) -> str:
    address = ipaddress.ip_address(host)
    here = "localhost" if address.is_unspecified else f"[{host}]" if ":" in host else host
    lines = [f"Blöf is at http://{here}:{port}/", "Ctrl+C stops it."]
    if address.is_unspecified:
        lines.insert(1, f"On another device, use this computer's network address and port {port}.")
    if not address.is_loopback:
        lines.insert(-1, "Other devices can play, but installing there needs HTTPS.")
    return "\n".join(lines)
