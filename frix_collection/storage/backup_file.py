"""A backup as a file, and how its unfinished games and drafts join the player's own."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple
from zlib import crc32

from frix_collection.core.history import RESTART
from frix_collection.core.saved import Saved

from .fields import (
    Fields,
    encode,
    is_current,
    is_newer,
    one_a_line,
    parse,
    read_options,
    read_records,
    write_records,
)

KIND = "Frix Collection backup"
MOST_BYTES = 256 * 1024 * 1024
"""The limit for a backup, and for its packs once they are decompressed."""
TOO_LARGE = "the backup, or what it holds, is over 256 MB"


class BackupError(Exception):
    """Why a backup cannot be made or restored, in one short line."""


class Backup(NamedTuple):
    saved: Saved
    packs: dict[str, str]
    """Each file by its name, squeezed."""
    rooms: str
    """A squeezed level file of the solved boards that are in no pack. Empty for none."""


def is_backup(data: bytes) -> bool:
    """Whether it is meant to be one. It may still be damaged."""
    return data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{") and KIND.encode() in data


def write_backup(backup: Backup) -> bytes:
    saved, packs, rooms = backup
    records = write_records(saved.options, saved.records)
    rest = {
        "slots": one_a_line(saved.slots),
        "rooms": json.dumps(rooms),
        "packs": one_a_line(packs),
    }
    data = encode({"kind": json.dumps(KIND)} | records | rest)
    if len(data) > MOST_BYTES:
        raise BackupError(TOO_LARGE)
    return data


def read_backup(data: bytes) -> Backup:
    """Raises BackupError unless every field is sound."""
    if len(data) > MOST_BYTES:
        raise BackupError(TOO_LARGE)
    fields = parse(data)
    if fields is None or fields.get("kind") != KIND:
        raise BackupError("the backup is cut or damaged" if is_backup(data) else "not a backup")
    if is_newer(fields):
        raise BackupError("the backup is from a newer release")
    saved = Saved()
    saved.options, has_options = read_options(fields, saved.options)
    has_sections = fields.keys() >= write_records(saved.options, saved.records).keys()
    if is_current(fields) and has_sections and has_options and read_records(fields, saved.records):
        match fields.get("slots", {}), fields.get("packs"), fields.get("rooms"):
            case dict(slots), dict(packs), str(rooms) if set(map(type, packs.values())) <= {str}:
                saved.slots = slots
                return Backup(saved, packs, rooms)
    raise BackupError("the backup is damaged")


# A run or a draft has a slot under a random name, so two of one name can both be kept.
_RUN_OR_DRAFT = re.compile(r"(run:.+):\w+|(editor)(:[0-9a-f]+)?")
_HAS_MOVES = re.compile(r'"moves": "\|?[^"|]').search
_GAMES_THAT_DEAL = "frix", "behrens"


def merge_slots(theirs: Mapping[str, object], saved: Saved) -> tuple[Counter[str], bool]:
    """How many games and drafts were taken, and whether any went behind the player's own."""
    taken, has_joined = Counter[str](), False
    for name, value in theirs.items():
        if value is None or value == saved.slots.get(name):
            continue
        text, apart = json.dumps(value), _RUN_OR_DRAFT.fullmatch(name)
        if apart and name in saved.slots:
            name = f"{apart[1] or apart[2]}:{crc32(text.encode()):08x}"
        own, is_game = saved.slots.get(name), bool(apart or _HAS_MOVES(text))
        if own is not None and (apart or not is_game):
            continue
        merged = _joined(name, own, value) if _HAS_MOVES(json.dumps(own)) else value
        if merged == own:
            continue
        has_joined |= merged != value
        saved.put(name, merged, at_once=True)
        taken["draft" if apart and apart[2] else "unfinished game"] += is_game
    return taken, has_joined


def _joined(name: str, own: object, theirs: object) -> object:
    """The player's own game, with the other where undo reaches it."""
    # A slot that was spoilt by hand has nothing to give.
    with suppress(AttributeError, KeyError, TypeError):
        if isinstance(own, dict) and isinstance(theirs, dict):
            if name in _GAMES_THAT_DEAL:
                return _after_earlier_deals(own, theirs)
            if "round" in own:
                return own | {"round": _on_one_board(own["round"], theirs["round"])}
            both = _on_one_board(own, theirs)
            marks = own.get("bookmarks", [])
            marks = marks + [mark for mark in theirs.get("bookmarks", []) if mark not in marks]
            return both | {"bookmarks": marks} if marks else both
    return own


def _after_earlier_deals(own: Fields, theirs: Fields) -> Fields:
    def deals(game: Fields) -> list[Fields]:
        return [*game.get("earlier", []), {"rule": game.get("rule", ""), "round": game["round"]}]

    def is_known(deal: Fields) -> bool:
        return not _done(deal["round"]) or any(
            (ours["rule"], ours["round"]["start"]) == (deal["rule"], deal["round"]["start"])
            and _passes_through(ours["round"], deal["round"])
            for ours in deals(own)
        )

    new = [deal for deal in deals(theirs) if not is_known(deal)]
    return own | {"earlier": [*own.get("earlier", []), *new]} if new else own


def _on_one_board(own: Fields, theirs: Fields) -> Fields:
    """The one that went further, or else their moves, a restart, and the player's own."""
    if _passes_through(own, theirs):
        return own
    if _passes_through(theirs, own) and not own.get("hinted"):
        return theirs
    before = _done(theirs) + RESTART
    both = own | {"moves": before + own["moves"]}
    # These are places in a Faceblock level's history. A desktop game has one mark for all of it.
    for field in own.keys() & {"hint_marks", "joined"}:
        earlier = [place for place in theirs.get(field, []) if place < len(before)]
        both[field] = earlier + [place + len(before) for place in own[field]]
    return both | {"hinted": True} if theirs.get("hinted") and "start" in own else both


def _done(game: Fields) -> str:
    """The moves that led to where the game was left."""
    moves: str = game["moves"]
    return moves.partition("|")[0]


def _passes_through(own: Fields, theirs: Fields) -> bool:
    return RESTART + _done(theirs) in RESTART + own["moves"].replace("|", "")
