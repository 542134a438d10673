"""`frix export`: the collection as a web page, a site or a package."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from frix_collection.core.pack_store import made_legal
from frix_collection.core.work import finish
from frix_collection.faceblock.formats import write_pack
from frix_collection.faceblock.library.catalogue import flaws
from frix_collection.storage import disk
from frix_collection.web.offline_site import offline_site
from frix_collection.web.package import package
from frix_collection.web.single_page import single_page

from .files import blaming, code_in, expanded, name_level, open_pack, shown
from .terminal import CommandError, Status, complain

WRAPPERS: Mapping[str, Callable[[bytes], bytes]] = {
    ".html": lambda packed: single_page(packed).encode(),
    ".zip": offline_site,
    ".pyxapp": bytes,
}
"""What becomes of the package, by the extension of the file to write."""


def export(out: str, pack: Sequence[str]) -> Status:
    path = Path(out)
    wrap = WRAPPERS.get(path.suffix.lower())
    if wrap is None:
        raise CommandError(f"{out}: the name must end in .html, .zip or .pyxapp")
    with blaming(out):
        disk.replace(path, wrap(package(_read_packs(pack, path))), durable=False)
    return Status.WELL


def _read_packs(files: Sequence[str], out: Path) -> dict[str, bytes]:
    packs: dict[str, bytes] = {}
    for file in expanded(files):
        pack = open_pack(file)
        if all(level.problem for level in pack.levels):
            raise CommandError(f"{shown(file)}: none of its levels can be played; see 'frix check'")
        for index in finish(flaws(pack.levels)):
            if not (level := pack.levels[index]).problem:
                name = name_level(index + 1, level)
                complain(f"{shown(file)}: {name}: warning: it cannot be won")
        if code_in(file):
            stem, data = made_legal(pack.title), write_pack(pack).encode()
        elif out.exists() and out.samefile(file):
            raise CommandError(f"{file}: the export would overwrite this pack")
        else:
            stem, data = Path(file).stem, Path(file).read_bytes()
        # `pyxel package` silently leaves out dotfiles and zips. A pack is read by its content.
        name = stem.lstrip(".") + ".sok"
        if name.casefold() in map(str.casefold, packs):
            raise CommandError(f"{shown(file)}: another of the packs has the same name")
        packs[name] = data
    return packs
