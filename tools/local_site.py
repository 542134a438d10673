"""Serves the exported site, and the engine that it would get from its CDN, from this machine."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from mimetypes import guess_type
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit
from zipfile import ZipFile

from frix_collection.web import engine
from frix_collection.web.offline_site import offline_site
from frix_collection.web.package import package

ROOT = Path(__file__).resolve().parents[1]
PYODIDE = ROOT / "node_modules" / "pyodide"
PYXEL_CLONE = Path(os.environ.get("PYXEL_CLONE", ROOT.parent / "pyxel"))
# A clone without its large files may still have this one.
OLDER_WHEEL = "v2.6.2:wasm/pyxel-2.6.2-cp38-abi3-emscripten_4_0_9_wasm32.whl"


def what_is_missing() -> str:
    if not (PYODIDE / "pyodide.js").is_file():
        return "Pyodide is not installed: run npm ci"
    if not _from_clone(f"v{engine.PYXEL_VERSION}:wasm/pyxel.js"):
        return "there is no clone of Pyxel, with its tags, at ../pyxel or PYXEL_CLONE"
    return ""


@cache
def _from_clone(name: str) -> bytes:
    command = ["git", "-C", str(PYXEL_CLONE), "show", name]
    return subprocess.run(command, capture_output=True).stdout if shutil.which("git") else b""


def engine_files() -> dict[str, bytes]:
    """By their paths on the CDN. There are no others, so a file that the list lacks is noticed."""
    files = {}
    for url in engine.FILES:
        if url.startswith(engine.PYODIDE):
            data = (PYODIDE / url.removeprefix(engine.PYODIDE)).read_bytes()
        else:
            data = _from_clone(f"v{engine.PYXEL_VERSION}:wasm/{url.removeprefix(engine.PYXEL)}")
        files[urlsplit(url).path] = data or _from_clone(OLDER_WHEEL)
    return files


def site_files(site: bytes, folder: str) -> dict[str, bytes]:
    with ZipFile(BytesIO(site)) as archive:
        files = {folder + name: archive.read(name) for name in archive.namelist()}
    return files | {folder: files[folder + "index.html"]}


class Server(ThreadingHTTPServer):
    """Serves `files`, by path, with `engine_host` or its own address in place of the CDN's."""

    def __init__(self, files: Mapping[str, bytes], engine_host: str = "") -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files = files
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.engine_host = engine_host or self.address
        Thread(target=self.serve_forever, daemon=True).start()

    def close(self) -> None:
        self.shutdown()
        self.server_close()


@contextmanager
def exported_site() -> Iterator[Server]:
    """For a tool. It exits, with the reason, if the engine cannot be served."""
    if missing := what_is_missing():
        sys.exit(missing)
    files = site_files(offline_site(package({})), "/")
    with closing(Server(engine_files())) as cdn, closing(Server(files, cdn.address)) as site:
        yield site


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        path = urlsplit(self.path).path
        if (data := self.server.files.get(path)) is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        if path.endswith(("/", ".html", ".js")):
            data = data.replace(engine.HOST.encode(), self.server.engine_host.encode())
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", guess_type(path)[0] or "text/html")
        self.send_header("Access-Control-Allow-Origin", "*")
        # So that only the service worker can answer once this server has stopped.
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, format: str, *args: object) -> None:
        """Keep quiet."""
