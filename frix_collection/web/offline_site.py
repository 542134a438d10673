"""Puts the page, with the files of site/, into a zip of a site that installs and works offline."""

import json
import stat
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from . import engine
from .single_page import single_page

_SITE = Path(__file__).resolve().parent / "site"
_FILES = ("manifest.json", "icon-192.png", "icon-512.png")
_TAGS = """\
<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="icon-192.png">
<meta name="apple-mobile-web-app-title" content="Frix">
<meta name="release" content="RELEASE_ID">"""


def offline_site(package: bytes) -> bytes:
    files = {name: (_SITE / name).read_bytes() for name in _FILES}
    page = single_page(package, _TAGS)
    worker = (_SITE / "worker.js").read_bytes()
    # A browser installs a release when the worker's text changes, so that names all the rest.
    release_id = sha256(b"".join([page.encode(), worker, *files.values()])).hexdigest()[:16]
    files["index.html"] = page.replace("RELEASE_ID", release_id).encode()
    release = {"id": release_id, "files": list(files), "engine": engine.FILES}
    files["worker.js"] = f"const RELEASE = {json.dumps(release, indent=2)};\n\n".encode() + worker
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            member = ZipInfo(name)
            # Python's default would unpack as files that a web server cannot read.
            member.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(member, data, ZIP_DEFLATED)
    return buffer.getvalue()
