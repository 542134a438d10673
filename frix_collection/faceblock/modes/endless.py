"""Endless: level sets with no end, and the ways into a run of them or into practice."""

from collections.abc import Callable
from functools import partial
from random import getrandbits
from string import ascii_uppercase, digits

from frix_collection.core.work import SharedWork, Work, finish
from frix_collection.faceblock.generated import endless_level, nth_level, seed_word
from frix_collection.faceblock.generator.difficulty import endless_order, order_for
from frix_collection.faceblock.level_set import LevelSet
from frix_collection.faceblock.rules.arcade import KeptRun, saved_runs
from frix_collection.faceblock.rules.level import Level
from frix_collection.ui.job import Job
from frix_collection.ui.scene import Choice, Scene
from frix_collection.ui.widgets.dialog import HALF_A_FRAME, Dialog, Waiting
from frix_collection.ui.widgets.text_entry import Field, TextEntry

from . import runs
from .practice import open_level

SEED = Field("Seed word", 12, ascii_uppercase + digits)
ENDLESS = "endless"
DIFFICULTY_NAMES = ("Gentle", "Easy", "Tricky", "Hard", "Fiendish")
LEVELS_AHEAD = 2
# Behind a board in play the work must not be felt.
SLICE_IN_PLAY = 0.0005


class GeneratedSet(LevelSet):
    """Each level is made while the one before it is played."""

    def __init__(self, name: str, title: str, seed: str) -> None:
        super().__init__(name, title, levels=())
        self.seed, self.table_name = seed, name
        self._levels: dict[int, SharedWork[Level]] = {}

    def new_level(self, index: int) -> Work[Level]:
        raise NotImplementedError

    @property
    def length(self) -> None:
        return None

    def level_at(self, index: int) -> Level:
        return finish(self._making(index).carry_on())

    def when_ready(self, back: Scene, index: int, then: Callable[[], Scene]) -> Scene:
        def work() -> Work[Scene]:
            yield from self._making(index).carry_on()
            return then()

        if self._making(index).is_done:
            return then()
        return Waiting(back, "Making the level…", work(), HALF_A_FRAME)

    def prepare_after(self, index: int) -> None:
        ahead = map(self._making, range(index + 1, index + 1 + LEVELS_AHEAD))
        if wanted := next((level for level in ahead if not level.is_done), None):
            Job(wanted.carry_on(), SLICE_IN_PLAY).advance()

    def _making(self, index: int) -> SharedWork[Level]:
        if index not in self._levels:
            self._levels[index] = SharedWork(self.new_level(index))
        return self._levels[index]

    def playable_after(self, index: int) -> int:
        return index + 1


class EndlessSet(GeneratedSet):
    """All seeds share one high-score table."""

    def __init__(self, seed: str) -> None:
        super().__init__(ENDLESS, "Endless", seed)

    def new_level(self, index: int) -> Work[Level]:
        return endless_level(self.seed, index)

    def heading(self, index: int) -> str:
        return f"Endless: {DIFFICULTY_NAMES[endless_order(index).difficulty.number - 1].lower()}"

    def for_run(self, run: KeptRun) -> LevelSet:
        return self if run.seed in ("", self.seed) else EndlessSet(run.seed)


class PracticeSet(GeneratedSet):
    """The same levels for everyone, so that a player can come back to one."""

    def __init__(self, difficulty: int) -> None:
        super().__init__(f"generated:{difficulty}", DIFFICULTY_NAMES[difficulty - 1], "PRACTICE")
        self._order = order_for(difficulty)

    def new_level(self, index: int) -> Work[Level]:
        return nth_level(self.name, index, self._order)


def open_endless(back: Scene) -> Scene:
    """`back` is the screen that a run leaves to."""

    def type_a_seed() -> Scene:
        return TextEntry(menu, SEED, begin, remark="The same word gives the same run")

    def begin(seed: str) -> Scene | str:
        return open_seed(back, seed) if seed else "Type any word"

    items = [
        *runs.run_choices(back, EndlessSet(_new_seed())),
        Choice("Type a seed", type_a_seed),
        Choice("Practice", lambda: _choose_a_difficulty(menu, back)),
    ]
    menu: Scene = Dialog(back, "Endless", items)
    return menu


def _new_seed() -> str:
    return seed_word(getrandbits(64))


def open_seed(back: Scene, seed: str) -> Scene:
    """A run of that seed. One that is already under way is continued."""
    level_set = EndlessSet(seed.upper()[: SEED.length] or _new_seed())
    for run in saved_runs(back.context.saved, ENDLESS):
        if run.seed == level_set.seed and not runs.is_over(level_set, run):
            return runs.continue_run(back, level_set, run)
    return runs.offer_new_run(back, level_set)


def _choose_a_difficulty(over: Scene, back: Scene) -> Scene:
    items = [
        Choice(f"{number} {name}", partial(_practise, back, number))
        for number, name in enumerate(DIFFICULTY_NAMES, 1)
    ]
    return Dialog(over, "New levels, with no clock", items)


def _practise(back: Scene, difficulty: int) -> Scene:
    level_set = PracticeSet(difficulty)
    return open_level(back, level_set, level_set.last_place(back.context.saved))
