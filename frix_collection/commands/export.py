"""`frix export`: the collection as a web page, a site or a package."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from frix_collection.core.words import cause
from frix_collection.storage import disk
from frix_collection.web.offline_site import offline_site
from frix_collection.web.package import package
from frix_collection.web.single_page import single_page

from .files import open_pack
from .terminal import CommandError, Status

WRAPPERS: Mapping[str, Callable[[bytes], bytes]] = {
    ".html": lambda packed: single_page(packed).encode(),
    ".zip": offline_site,
    ".pyxapp": bytes,
}
"""What becomes of the package, by the extension of the file to write."""


def export(out: str, pack_files: Sequence[str] = ()) -> Status:
    path = Path(out)
    wrap = WRAPPERS.get(path.suffix.lower())
    if wrap is None:
        raise CommandError(f"{out}: the name must end in .html, .zip or .pyxapp")
    try:
        disk.replace(path, wrap(package(_read_packs(pack_files, path))), durable=False)
    except OSError as error:
        raise CommandError(f"{out}: {cause(error)}") from error
    return Status.WELL


def _read_packs(files: Sequence[str], out: Path) -> dict[str, bytes]:
    packs: dict[str, bytes] = {}
    for file in files:
        if all(level.problem for level in open_pack(file).levels):
            raise CommandError(f"{file}: none of its levels can be played; see 'frix check'")
        path = Path(file)
        if out.exists() and out.samefile(path):
            raise CommandError(f"{file}: the export would overwrite this pack")
        # `pyxel package` silently leaves out dotfiles and zips. A pack is read by its content.
        name = path.stem.lstrip(".") + ".sok"
        if name.casefold() in map(str.casefold, packs):
            raise CommandError(f"{file}: another of the packs has the same name")
        packs[name] = path.read_bytes()
    return packs
