"""The levels on offer: the Arcade's, Master's, or those of a player's file."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import Annotated, NamedTuple

from frix_collection.core.records import Records
from frix_collection.core.saved import Saved, Slot
from frix_collection.faceblock import built_in
from frix_collection.faceblock.formats.level_codes import senders_solution
from frix_collection.faceblock.rules.arcade import RUN, KeptRun, saved_runs
from frix_collection.faceblock.rules.bests import is_in_par
from frix_collection.faceblock.rules.level import Level, short_hash
from frix_collection.faceblock.view.themes import Theme, theme_named
from frix_collection.ui.scene import Scene


class Place(NamedTuple):
    level: Annotated[int, range(1, 10**7)] = 1


PLACE = Slot("pack", Place)
"""The level last chosen, by the set's name."""


class Earlier(NamedTuple):
    table: str = ""
    length: int = 0


class Edition(NamedTuple):
    """A pack as it was when its runs were last offered."""

    table: str = ""
    length: int = 0
    boards: tuple[str, ...] = ()
    """A few of its keys, by which an edited pack is told from another of the same name."""
    earlier: tuple[Earlier, ...] = ()


EDITION = Slot("table", Edition)
"""By the pack's name."""
BOARDS_NOTED = 8


class Progress(NamedTuple):
    solved: int
    in_par: int
    total: int


class LevelSet:
    seed = ""
    """Empty unless its levels are generated."""
    is_built_in = False
    has_clocks = True

    def __init__(self, name: str, title: str, levels: Sequence[Level]) -> None:
        self.name = name
        """For a pack, its file's name. The level last chosen is remembered under this name."""
        self.title = title
        self.levels = levels

    @cached_property
    def keys(self) -> list[str]:
        return [level.key for level in self.levels]

    @cached_property
    def table_name(self) -> str:
        """The name of its runs and high scores. A pack's is made from its boards, not its file."""
        return "pack:" + short_hash(self.keys)

    @property
    def length(self) -> int | None:
        """None for a set with no end."""
        return len(self.levels)

    def level_at(self, index: int) -> Level:
        return self.levels[index]

    def when_ready(self, back: Scene, index: int, then: Callable[[], Scene]) -> Scene:
        """Go on to a scene that shows that level. A generated one may have to be waited for."""
        return then()

    def prepare_after(self, index: int) -> None:
        """Called on each tick while that level is played."""

    def for_run(self, run: KeptRun) -> "LevelSet":
        """The levels of a saved run that has this set's table."""
        return self

    def playable(self) -> "LevelSet":
        """The same set without the levels that have a problem, for a run."""
        levels = [level for level in self.levels if not level.problem]
        return self if len(levels) == len(self.levels) else LevelSet(self.name, self.title, levels)

    def follow_edits(self, saved: Saved, is_same_pack: bool = False) -> None:
        """If the pack's boards have changed, bring its scores and runs to its new table."""
        if not self.table_name.startswith("pack:"):
            return
        slot, keys = EDITION.of(self.name), self.keys
        old, noted = slot.recall(saved), keys[:: 1 + len(keys) // BOARDS_NOTED]
        if old.table != self.table_name:
            is_edit = is_same_pack or not set(keys).isdisjoint(old.boards)
            earlier = (*old.earlier, Earlier(old.table, old.length)) if is_edit else ()
            slot.remember(
                saved, Edition(self.table_name, len(keys), tuple(noted), earlier), at_once=True
            )
            if is_edit:
                self._bring_over(saved, earlier[-1], lambda run: True)
        # Another copy of the game may have played on, in the pack as it was.
        ours = {run.number for run in saved_runs(saved, self.table_name)}
        for edition in old.earlier:
            if edition.table != self.table_name:
                self._bring_over(saved, edition, ours.__contains__)

    def _bring_over(self, saved: Saved, old: Earlier, is_wanted: Callable[[int], bool]) -> None:
        """The scores and the runs whose numbers are wanted."""
        keys = self.keys

        def now_at(level: int) -> int:
            return len(keys) + 1 if level > old.length else min(level, len(keys))

        for entry in saved.records.table(old.table):
            if is_wanted(entry.run):
                moved = entry._replace(level=now_at(entry.level))
                saved.records.add_high_score(self.table_name, *moved)
        old_runs, new_runs = RUN.of(old.table), RUN.of(self.table_name)
        for token, run in old_runs.family(saved).items():
            if is_wanted(run.number):
                level = keys.index(run.board) + 1 if run.board in keys else now_at(run.level)
                old_runs.of(token).forget(saved, at_once=True)
                new_runs.of(token).remember(saved, run._replace(level=level), at_once=True)

    def progress(self, records: Records) -> Progress:
        pairs = zip(self.levels, self.keys, strict=True)
        won = [is_in_par(records, key, level.par) for level, key in pairs if records.level(key)]
        return Progress(len(won), sum(won), len(self.levels))

    def heading(self, index: int) -> str:
        return self.title

    def caption(self, index: int) -> str:
        number, title = str(index + 1), self.level_at(index).title
        if title == number:
            return f"{self.title} {number}"
        if title.isdigit():
            return f'{number} "{title}"'
        return title if number in title.split() else f"{number} {title}"

    def world_of(self, index: int) -> int:
        """From 0. Only the Arcade and Master have more than one."""
        return 0

    def to_beat(self, index: int) -> str:
        """A friend's solution, if the level came with one."""
        return ""

    def theme(self, index: int) -> Theme:
        return theme_named(self.level_at(index).theme)

    def playable_after(self, index: int) -> int | None:
        later = range(index + 1, len(self.levels))
        return next((n for n in later if self.levels[n].problem is None), None)

    def last_place(self, saved: Saved) -> int:
        number = PLACE.of(self.name).recall(saved).level
        return 0 if self.length and number > self.length else number - 1

    def remember_place(self, saved: Saved, index: int) -> None:
        PLACE.of(self.name).remember(saved, Place(index + 1))


class SharedSet(LevelSet):
    """One level that came in a code, perhaps with its sender's solution."""

    def caption(self, index: int) -> str:
        title = self.level_at(index).title
        return f"Shared level {title}" if title.isdigit() else title

    def to_beat(self, index: int) -> str:
        return senders_solution(self.level_at(index))


class BuiltInSet(LevelSet):
    is_built_in = True

    def __init__(self, name: str) -> None:
        """`name` is built_in.ARCADE or built_in.MASTER."""
        worlds = built_in.worlds(name)
        super().__init__(name, name.title(), [level for world in worlds for level in world.levels])
        self.table_name = name
        self._worlds = [number for number, world in enumerate(worlds) for _ in world.levels]

    def world_of(self, index: int) -> int:
        return self._worlds[index]

    def heading(self, index: int) -> str:
        return built_in.worlds(self.name)[self.world_of(index)].title


built_in_set = cache(BuiltInSet)


class SecretSet(LevelSet):
    is_built_in = True
    has_clocks = False

    def caption(self, index: int) -> str:
        return self.level_at(index).title


@cache
def secret_set(world: int) -> LevelSet:
    """`world` is counted from 0."""
    pack = built_in.worlds(built_in.SECRET)[world]
    return SecretSet(f"secret:{world + 1}", pack.title, pack.levels)
