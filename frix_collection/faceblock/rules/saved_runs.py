"""The runs that wait to be continued.

A copy of the game plays a run in a slot of its own, so two copies never overwrite each other's.
"""

from typing import NamedTuple

from frix_collection.core.saved import Json, Saved, field

from .arcade import STARTING_LIVES, Run, run_number

_PREFIX = "run:"


class SavedRun(NamedTuple):
    """What can be told of a run without its levels."""

    slot: str
    number: int
    level: int
    score: int
    lives: int
    turn: int
    """Higher for a run that was played more lately."""
    seed: str = ""
    """Empty unless its levels are generated."""

    @property
    def table_name(self) -> str:
        return self.slot.removeprefix(_PREFIX).rpartition(":")[0]


def saved_runs(saved: Saved, table_name: str = "") -> list[SavedRun]:
    """The latest comes first. A run that two copies have played is given at its furthest."""
    prefix = f"{_PREFIX}{table_name}:" if table_name else _PREFIX
    runs = [_read(slot, value) for slot, value in saved.slots_under(prefix).items()]
    runs.sort(key=lambda run: (run.level, run.score, run.turn))
    furthest = {(run.table_name, run.number): run for run in runs if run.level > 0}
    return sorted(furthest.values(), key=lambda run: -run.turn)


class RunSlot:
    """Where this copy of the game keeps a run."""

    def __init__(self, saved: Saved, table_name: str, run: Run, token: int, seed: str = "") -> None:
        """`token` is a random number. Any slots that the run had before are given up."""
        self._saved, self._table_name, self._run = saved, table_name, run
        self._name = f"{_PREFIX}{table_name}:{token}"
        turn = 1 + max((other.turn for other in saved_runs(saved)), default=0)
        self._labels: dict[str, Json] = {"turn": turn, "seed": seed} if seed else {"turn": turn}
        self.forget()

    def remember(self, at_once: bool = False) -> None:
        self._saved.remember(self._name, self._run.to_json() | self._labels, at_once)

    def forget(self) -> None:
        for slot, value in self._saved.slots_under(f"{_PREFIX}{self._table_name}:").items():
            if run_number(value) == self._run.number:
                self._saved.remember(slot, None, at_once=True)


def _read(slot: str, value: object) -> SavedRun:
    level, score, turn = (field(value, name, int, 0) for name in ("level", "score", "turn"))
    lives = field(value, "lives", int, STARTING_LIVES)
    return SavedRun(
        slot, run_number(value), level, score, lives, turn, field(value, "seed", str, "")
    )
