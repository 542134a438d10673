"""A level with no clock and no lives, and the card that follows a win."""

from collections.abc import Callable

from frix_collection.core.grid import count_pushes
from frix_collection.core.saved import field
from frix_collection.faceblock.rules.attempt import Attempt
from frix_collection.ui import font
from frix_collection.ui.dialog import TEXT_COLUMNS, Dialog
from frix_collection.ui.menu import Item
from frix_collection.ui.pause import open_pause
from frix_collection.ui.scene import Scene

from . import hud
from .cards import Card, Line
from .help_pages import HELP
from .level_set import LevelSet
from .overview import Overview
from .play import Play
from .watch import watch_choices


class Practice(Play):
    def __init__(self, back: Scene, level_set: LevelSet, index: int) -> None:
        self.back, self.level_set, self.index = back, level_set, index
        level = level_set.levels[index]
        self.slot = f"level:{level.key}"
        attempt = Attempt.from_json(back.context.saved.recall(self.slot), level)
        super().__init__(back.context, attempt, level_set.theme(index))
        self.record = self.context.saved.records.level(level.key)
        level_set.remember_place(self.context.saved, index)

    def enter(self) -> None:
        super().enter()
        # The same level may have been played meanwhile, from a file dropped over this screen.
        self.attempt.hinted |= field(self.context.saved.recall(self.slot), "hinted", bool, False)

    def remember(self) -> None:
        attempt, saved = self.attempt, self.context.saved
        begun = attempt.history.can_undo or attempt.history.can_redo or attempt.hinted
        if begun and (state := attempt.to_json()) != saved.recall(self.slot):
            saved.remember(self.slot, state)

    def finish(self) -> Scene:
        saved = self.context.saved
        saved.records.add_win(self.attempt.level.key, self.attempt.record)
        saved.remember(self.slot, None, at_once=True)
        following = self.level_set.playable_after(self.index)
        levels = Item("Levels", lambda: self.back)
        choices = [Item("Again", self._opener(self.index)), levels]
        if following is not None:
            self.level_set.remember_place(saved, following)
            choices.insert(0, Item("Next level", self._opener(following)))
        else:
            choices.reverse()
        heading, medal = self._heading_and_medal()
        return Card(self, heading, medal, self._results(), choices, levels)

    def _opener(self, index: int) -> Callable[[], Scene]:
        return lambda: Practice(self.back, self.level_set, index)

    def _heading_and_medal(self) -> tuple[str, str]:
        if self.attempt.hinted:
            return "Solved, with a hint", "medal_solved"
        if self.attempt.history.count == self.attempt.level.par:
            return "Solved in par!", "medal_par"
        return "Solved!", "medal_solved"

    def _results(self) -> list[Line]:
        moves, pushes = self.attempt.history.count, self.attempt.now.pushes
        by_moves, by_pushes = self.record or (None, None)
        lines = [
            Line("steps", f"Moves {moves}", self._against(moves, len(by_moves or ""))),
            Line("push", f"Pushes {pushes}", self._against(pushes, count_pushes(by_pushes or ""))),
        ]
        if par := self.attempt.level.par:
            lines.append(Line("star", f"Par {par}", f"{moves - par} over" if moves > par else ""))
        return lines

    def _against(self, count: int, best: int) -> str:
        if not self.attempt.hinted and (not best or count < best):
            return "new best!"
        return f"best {best}" if best else "no record"

    def pause(self) -> Scene:
        own = [Item("Restart", self.restart)]
        if choices := watch_choices(self, self.level_set, self.index):
            own.append(Item("Watch a solution", lambda: Dialog(self, "Watch", choices)))
        if self.animator.view.scrolls:
            own.append(Item("See the whole level", lambda: Overview(self, self.attempt.now)))
        level = self.attempt.level
        by = font.clip(f"by {level.author}", TEXT_COLUMNS) if level.author else ""
        return open_pause(self, level.title, own, HELP, Item("Levels", lambda: self.back), by)

    def footnote(self) -> str:
        notes = [f"Par {par}"] if (par := self.attempt.level.par) else []
        if self.attempt.hinted:
            notes.append("Hint used: no record")
        elif self.record and self.record.fewest_moves:
            notes.append(f"Best {len(self.record.fewest_moves)}")
        return "  ".join(notes)

    def draw_status(self) -> None:
        history = self.attempt.history
        hud.draw_title_and_counts(self.level_set.caption(self.index), history.count, history.now)
