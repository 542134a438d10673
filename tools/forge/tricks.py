"""Kinds of push that an idea can rest on. A level *needs* one if it cannot be won without."""

from collections.abc import Callable, Mapping
from types import MappingProxyType

from frix_collection.core.grid import step
from frix_collection.faceblock.generator.measures import is_obvious
from frix_collection.faceblock.generator.pars import Pars
from frix_collection.faceblock.generator.push_table import Push
from frix_collection.faceblock.rules.room import Room

Trick = Callable[[Pars, Push], int]
"""The arrangements of the boxes in which a push is of that kind."""


def whenever(is_of_kind: Callable[[Room, Push], object]) -> Trick:
    """A trick that does not depend on where the other boxes are."""
    return lambda pars, push: pars.sets.all if is_of_kind(pars.room, push) else 0


def _wrong_way(room: Room, push: Push) -> bool:
    return not any(is_obvious(push.source, push.path[-1], [pad]) for pad in room.pads)


def _against_arrow(room: Room, push: Push) -> bool:
    arrow = room.tile(push.path[-1]).arrow
    return arrow is not None and step(push.path[-1], arrow) == push.path[-2]


def _stopped_by_gate(room: Room, push: Push) -> bool:
    return push.stopped_by is not None and room.tile(push.stopped_by).is_gate


def _stopped_by_box(room: Room, push: Push) -> bool:
    return push.stopped_by is not None and not _stopped_by_gate(room, push)


def _doorstop(pars: Pars, push: Push) -> int:
    """The box is all that holds its gate open."""
    if not pars.room.tile(push.source).is_gate:
        return 0
    return pars.sets.all_of(pars.sets.lacking(switch) for switch in pars.room.switches)


TRICKS: Mapping[str, Trick] = MappingProxyType(
    {
        # Brings its box nearer to no pad.
        "wrong-way": whenever(_wrong_way),
        "off-pad": whenever(lambda room, push: room.tile(push.source).needs_box),
        "from-pad": whenever(lambda room, push: room.tile(push.face).needs_box),
        "onto-arrow": whenever(lambda room, push: room.tile(push.path[-1]).arrow),
        "against-arrow": whenever(_against_arrow),
        "flip": whenever(lambda room, push: room.tile(push.path[-1]).flips_board),
        "over-pit": whenever(lambda _, push: push.path[-1] in push.filled),
        "from-pit": whenever(lambda _, push: push.face in push.filled),
        "off-switch": whenever(lambda room, push: room.tile(push.source).opens_gates),
        "into-gate": whenever(lambda room, push: room.tile(push.path[-1]).is_gate),
        "from-gate": whenever(lambda room, push: room.tile(push.face).is_gate),
        "doorstop": _doorstop,
        "box-stops-slide": whenever(_stopped_by_box),
        "gate-stops-slide": whenever(_stopped_by_gate),
    }
)
