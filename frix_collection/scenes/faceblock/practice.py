"""A level with no clock and no lives, and the card that follows a win."""

from collections.abc import Callable

from ...rules.attempt import Attempt
from ...rules.faceblock import count_pushes
from ...rules.saved import field
from ...ui import font
from ...ui.dialog import TEXT_COLUMNS, Dialog
from ...ui.menu import Item
from ...ui.scene import Scene
from ..pause import open_pause
from . import hud
from .book import Book
from .cards import Card, Line
from .help_pages import HELP
from .overview import Overview
from .play import Play
from .watch import watch_choices


class Practice(Play):
    def __init__(self, back: Scene, book: Book, index: int) -> None:
        self.back, self.book, self.index = back, book, index
        level = book.levels[index]
        self.slot = f"level:{level.key}"
        attempt = Attempt.from_json(back.context.saved.recall(self.slot), level)
        super().__init__(back.context, attempt, book.theme(index))
        self.record = self.context.saved.records.level(level.key)
        book.place_bookmark(self.context.saved, index)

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
        following = self.book.playable_after(self.index)
        levels = Item("Levels", lambda: self.back)
        choices = [Item("Again", self._opener(self.index)), levels]
        if following is not None:
            self.book.place_bookmark(saved, following)
            choices.insert(0, Item("Next level", self._opener(following)))
        else:
            choices.reverse()
        heading, medal = self._verdict()
        return Card(self, heading, medal, self._results(), choices, levels)

    def _opener(self, index: int) -> Callable[[], Scene]:
        return lambda: Practice(self.back, self.book, index)

    def _verdict(self) -> tuple[str, str]:
        if self.attempt.hinted:
            return "Solved, with a hint", "medal_solved"
        if self.attempt.history.count == self.book.par(self.index):
            return "Solved in par!", "medal_par"
        return "Solved!", "medal_solved"

    def _results(self) -> list[Line]:
        moves, pushes = self.attempt.history.count, self.attempt.now.pushes
        by_moves, by_pushes = self.record or (None, None)
        lines = [
            Line("steps", f"Moves {moves}", self._against(moves, len(by_moves or ""))),
            Line("push", f"Pushes {pushes}", self._against(pushes, count_pushes(by_pushes or ""))),
        ]
        if par := self.book.par(self.index):
            lines.append(Line("star", f"Par {par}", f"{moves - par} over" if moves > par else ""))
        return lines

    def _against(self, count: int, best: int) -> str:
        if not self.attempt.hinted and (not best or count < best):
            return "new best!"
        return f"best {best}" if best else "no record"

    def pause(self) -> Scene:
        own = [Item("Restart", self.restart)]
        if choices := watch_choices(self, self.book, self.index):
            own.append(Item("Watch a solution", lambda: Dialog(self, "Watch", choices)))
        if self.stage.view.scrolls:
            own.append(Item("See the whole level", lambda: Overview(self, self.attempt.now)))
        level = self.attempt.level
        by = font.clip(f"by {level.author}", TEXT_COLUMNS) if level.author else ""
        return open_pause(self, level.title, own, HELP, Item("Levels", lambda: self.back), by)

    def footnote(self) -> str:
        notes = [f"Par {par}"] if (par := self.book.par(self.index)) else []
        if self.attempt.hinted:
            notes.append("Hint used: no record")
        elif self.record and self.record.fewest_moves:
            notes.append(f"Best {len(self.record.fewest_moves)}")
        return "  ".join(notes)

    def draw_status(self) -> None:
        history = self.attempt.history
        hud.draw_title_and_counts(self.book.caption(self.index), history.count, history.now)
