"""A backup as a file: save.json's fields, and the packs. docs/saves.md describes the format."""

import json
from typing import NamedTuple

from frix_collection.core.options import Options
from frix_collection.core.records import Records
from frix_collection.core.saved import Saved, field

from .document import encode, is_newer, one_a_line, parse
from .migration import VERSION
from .save_file import SaveFile

KIND = "Frix Collection backup"


class BackupError(Exception):
    """Why a file cannot be restored, in one short line."""


class Backup(NamedTuple):
    options: Options
    records: Records
    packs: dict[str, str]
    """Each file by its name, squeezed."""
    rooms: str
    """A squeezed level file of the boards that the solutions belong to. Empty for none."""


def is_backup(data: bytes) -> bool:
    """Whether it is meant to be one. It may still be damaged."""
    return data.lstrip().startswith(b"{") and KIND.encode() in data


def write_backup(backup: Backup) -> bytes:
    saved = Saved()
    saved.options, saved.records = backup.options, backup.records
    packs = [f'{json.dumps(name)}: "{squeezed}"' for name, squeezed in backup.packs.items()]
    heading = {"kind": json.dumps(KIND), "version": str(VERSION)}
    files = {"rooms": json.dumps(backup.rooms), "packs": one_a_line(packs, "{}")}
    return encode(heading | SaveFile(saved).members() | files)


def read_backup(data: bytes) -> Backup:
    """Raises BackupError unless every field is sound."""
    fields = parse(data)
    if fields is None or fields.get("kind") != KIND:
        raise BackupError("the backup is cut or damaged" if is_backup(data) else "not a backup")
    if is_newer(fields):
        raise BackupError("the backup is from a newer release")
    saved = Saved()
    save_file = SaveFile(saved)
    packs, rooms = field(fields, "packs", dict, None), field(fields, "rooms", str, None)
    has_sections = fields.keys() >= save_file.members().keys()
    is_sound = (
        field(fields, "version", int, 0) == VERSION and has_sections and save_file.absorb(fields)
    )
    if not is_sound or packs is None or rooms is None or set(map(type, packs.values())) - {str}:
        raise BackupError("the backup is damaged")
    save_file.begin()
    return Backup(saved.options, saved.records, packs, rooms)
