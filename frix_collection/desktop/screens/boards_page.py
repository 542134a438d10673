"""A game's ladders and the chapters of its disk: the page that lists them, and a board opened."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import pyxel

from frix_collection.core.saved import Slot
from frix_collection.desktop.disk import Disk, Stop, code_of, stops_of
from frix_collection.desktop.rules.chapter import Chapter, DiskBoard
from frix_collection.desktop.rules.game import BoardGame, Round, SavedGame
from frix_collection.desktop.rules.ladder import Ladder, Medal, medals, next_due
from frix_collection.desktop.rules.puzzle import Board, Puzzle
from frix_collection.ui import font, sprites
from frix_collection.ui.input.actions import TURN_OF, Action, Input
from frix_collection.ui.layout import Rect
from frix_collection.ui.palette import BLACK
from frix_collection.ui.scene import Choice, Overlay, Scene
from frix_collection.ui.skin import draw_edge, text_y
from frix_collection.ui.widgets import prompts
from frix_collection.ui.widgets.dialog import tell
from frix_collection.ui.widgets.menu import Menu, towards
from frix_collection.ui.widgets.prompts import Prompt
from frix_collection.ui.widgets.share_screen import ShareScreen

from .board_view import BADGE, CURSOR, THUMBNAIL, draw_badge, draw_dots, draw_still
from .machine import FULL_WINDOW, close_choice
from .play import Mode, Play

ICONS = Rect(7, 31, 305, 41)
BODY = Rect(8, 74, 304, 136)
SOLVED, STARS = Rect(14, 80, BADGE.w, 2 * 13).grid(1, 2)
LABEL_HEIGHT = 10
STEP_HEIGHT = 11
ICON_WIDTH = 28


class Item(NamedTuple):
    """A board on the page."""

    choice: Choice
    medal: Medal | None
    caption: str
    draw: Callable[[], None]


class LastOpened(NamedTuple):
    chapter: str = ""


LAST_OPENED = Slot("chapter", LastOpened)


class BoardsPage(Overlay):
    steers = True

    def __init__(
        self,
        play: Play[Any],
        ladders: Sequence[Ladder],
        disk: Disk,
        open_stop: Callable[[Scene, Stop, Callable[[], Scene]], Scene],
        open_atlas: Callable[[Scene, Puzzle, Board], Scene],
        on_disk: bool | None,
    ) -> None:
        """Unless told, it opens on the disk if that is where the player last chose a board.

        `open_stop` is given the page, and what Next does.
        """
        super().__init__(play)
        self.machine, self._in_play = play.machine, play.game.pattern
        self._records, self._slot = self.context.saved.records, LAST_OPENED.of(play.machine.name)
        self._deal = partial(play.mode.offer, play)
        self._open_stop, self._open_atlas = open_stop, open_atlas
        self._folders: list[Ladder | Chapter] = [*ladders, *disk.chapters]
        self._disk, self._untold = disk, [*disk.problems]
        rules, titles = [each.puzzle for each in ladders], [each.title for each in disk.chapters]
        self.folder = rules.index(play.game.round.puzzle) if play.game.round.puzzle in rules else 0
        self._ladder = ladders[self.folder]
        last = self._slot.recall(self.context.saved).chapter
        if titles and (bool(last) if on_disk is None else on_disk):
            self.folder = len(ladders) + (titles.index(last) if last in titles else 0)
        widths = [font.width(each.title) for each in ladders] + [ICON_WIDTH] * len(titles)
        self._icons = ICONS.share(widths)
        self.menu = Menu(self.context, self._choices, arrows=towards)

    def open(self, stop: Stop) -> Scene:
        def go_on() -> Scene:
            following = self._disk.after(stop, self._records)
            return self.open(following) if following else self

        self.folder = self._folders.index(stop.chapter)
        self._slot.remember(self.context.saved, LastOpened(stop.chapter.title))
        return self._open_stop(self, stop, go_on)

    def climb(self) -> Scene:
        """Deal the ladder's next board. Once it is climbed, open what is unsolved on the disk."""
        self.context.speaker.play("confirm")
        ladder, records = self._ladder, self._records
        stop = self._disk.after(None, records)
        if all(ladder.medals(records).values()) and stop and not stop.medal(records):
            return self.open(stop)
        board = ladder.after(self._in_play, medals(records, ladder.puzzle))
        return self._deal(ladder.puzzle, board)

    def enter(self) -> None:
        self._items = [
            self._rungs(folder) if isinstance(folder, Ladder) else self._stops(folder)
            for folder in self._folders
        ]
        self._show(self.folder)

    def _show(self, folder: int) -> None:
        """The cursor goes to the first board that is unsolved, or else has no star."""
        self.folder = folder % len(self._folders)
        due = next_due([item.medal for item in self._items[self.folder]])
        self.menu.index = len(self._folders) + (due or 0)

    def _choices(self) -> list[Choice]:
        choices = []
        for number, (folder, place) in enumerate(zip(self._folders, self._icons, strict=True)):
            icon = self.machine.name + ("_ladder" if isinstance(folder, Ladder) else "_folder")
            show = partial(self._show, number)
            choices.append(Choice(folder.title, show, place, icon, is_on=number == self.folder))
        choices += (item.choice for item in self._items[self.folder])
        return [*choices, close_choice(self)._replace(is_shortcut=True)]

    def _rungs(self, ladder: Ladder) -> list[Item]:
        def deal(board: Board) -> Scene:
            self._slot.forget(self.context.saved)
            return self._deal(puzzle, board)

        puzzle, items = ladder.puzzle, []
        won = ladder.medals(self._records)
        for number, (rung, step) in enumerate(zip(ladder.rungs, _steps(ladder), strict=True), 1):
            for height, board in enumerate(rung, 1):
                par = puzzle.par[board]
                cell = step.centred(CURSOR.w, CURSOR.h)._replace(y=step.y - height * CURSOR.h - 1)
                choice = Choice(f"No. {board}", partial(deal, board), cell, has_large_button=False)
                caption = self._caption(f"Rung {number}, No. {board}", puzzle, board, par)
                draw = partial(draw_dots, board, self.machine.dots, THUMBNAIL.moved(cell.x, cell.y))
                items.append(Item(choice, won[board], caption, draw))
        return items

    def _stops(self, chapter: Chapter) -> list[Item]:
        stops, items = stops_of(chapter), []
        cells = BODY.grid((len(stops) + 1) // 2, 2)
        for number, (stop, cell) in enumerate(zip(stops, cells, strict=False), 1):
            label, caption = "Predict", "Show that you know the rule"
            if board := stop.board:
                label = board.title or str(number)
                name = f"{chapter.title} {number}"
                caption = self._caption(name, board.puzzle, board.start, board.par)
            choice = Choice(label, partial(self.open, stop), cell, has_large_button=False)
            draw = partial(self._draw_stop, stop, choice)
            items.append(Item(choice, stop.medal(self._records), caption, draw))
        return items

    def _caption(self, name: str, puzzle: Puzzle, board: Board, par: int) -> str:
        if self.machine.shows_par:
            name += f"  Par {par}"
        best = self._records.best(puzzle.name, board)
        return f"{name}  Best {best}" if best else name

    def choices(self) -> Sequence[Choice]:
        return self.menu.choices

    def update(self, input: Input) -> Scene:
        if self._untold:
            return tell(self, "A chapter is damaged", self._untold.pop(0))
        for action in input.actions:
            if action in (Action.BACK, Action.CLOSE):
                return self.go_back()
            if action is Action.HINT:
                folder = self._folders[self.folder]
                rule = folder.puzzle if isinstance(folder, Ladder) else self._ladder.puzzle
                self.context.speaker.play("confirm")
                return self._open_atlas(self, rule, self._in_play)
            if action in TURN_OF:
                self.context.speaker.play("cursor")
                self._show(self.folder + TURN_OF[action])
        was_on_an_icon = self.menu.index < len(self._folders)
        scene = self.menu.update(input)
        # An arrow opens the icon that it comes to. From below, it comes to the one that is open.
        if input.actions and self.menu.index < len(self._folders):
            self.folder = self.menu.index = self.menu.index if was_on_an_icon else self.folder
        return scene or self

    def prompts(self) -> tuple[Prompt, ...]:
        return (
            prompts.confirm("Open"),
            Prompt(Action.NEXT, "More", "arrow_right"),
            Prompt(Action.HINT, "Atlas", "icon_play"),
            prompts.BACK,
        )

    def draw(self) -> None:
        machine, items, ink = self.machine, self._items[self.folder], self.skin.ink
        marked, folder = self.menu.index - len(self._folders), self._folders[self.folder]
        machine.draw_desktop(items[marked].caption if marked >= 0 else self.menu.marked.label)
        title = folder.title if isinstance(folder, Ladder) else f"Disk 2: {folder.title}"
        machine.draw_window(FULL_WINDOW, title)
        for number, choice in enumerate(self._choices()[: len(self._folders)]):
            self._draw_icon(number, choice)
        pyxel.rect(*ICONS.foot(1).moved(0, 1), ink)
        if isinstance(folder, Ladder):
            self._draw_steps(folder)
        for item in items:
            item.draw()
        draw_edge(self.menu.marked.place, ink, 2)
        for item in items:
            cell = item.choice.place
            corner = BADGE.moved(cell.x, cell.y)
            if cell.w > CURSOR.w:
                corner = corner._replace(x=cell.right - BADGE.w - 3, y=cell.y + 3)
            draw_badge(item.medal, corner)

    def _draw_icon(self, number: int, choice: Choice) -> None:
        skin, rect, items = self.skin, choice.place, self._items[number]
        label, folder = rect.foot(LABEL_HEIGHT), self._folders[number]
        width, height = sprites.size(choice.icon)
        picture = Rect(rect.middle_x - width // 2, label.y - height - 2, width, height)
        sprites.draw(choice.icon, picture.x, picture.y)
        words = choice.label
        if isinstance(folder, Chapter):
            chapter = self._disk.chapters.index(folder) + 1
            font.centre(str(chapter), picture.middle_x, text_y(picture) + 2, BLACK)
            # As in Progress, a chapter's closing question is not counted.
            boards = items[: len(folder.boards)]
            words = f"{sum(bool(item.medal) for item in boards)}/{len(boards)}"
        if choice.is_on:
            pyxel.rect(*label, skin.lit)
        font.centre(words, label.middle_x, label.y + 1, skin.lit_ink if choice.is_on else skin.ink)
        if all(item.medal for item in items):
            has_stars = all(item.medal is Medal.IN_PAR for item in items)
            corner = BADGE._replace(x=picture.right - BADGE.w + 2, y=rect.y + 2)
            draw_badge(Medal.IN_PAR if has_stars else Medal.SOLVED, corner)

    def _draw_steps(self, ladder: Ladder) -> None:
        skin, won = self.skin, ladder.medals(self._records)
        for number, (rung, step) in enumerate(zip(ladder.rungs, _steps(ladder), strict=True), 1):
            is_climbed = all(won[board] for board in rung)
            pyxel.rect(*step, skin.lit if is_climbed else skin.paper)
            pyxel.rectb(*step._replace(w=step.w + 1), skin.ink)
            ink = skin.lit_ink if is_climbed else skin.ink
            font.centre(str(number), step.middle_x + 1, text_y(step) + 1, ink)
        solved = [medal for medal in won.values() if medal]
        for medal, rect, words in (
            (Medal.SOLVED, SOLVED, f"{len(solved)} of {len(won)} solved"),
            (Medal.IN_PAR, STARS, f"{solved.count(Medal.IN_PAR)} of {len(won)} stars"),
        ):
            draw_badge(medal, rect)
            font.write(words, rect.right + 3, text_y(rect), skin.ink)

    def _draw_stop(self, stop: Stop, choice: Choice) -> None:
        cell, ink = choice.place.inset(2), self.skin.ink
        picture, label = cell.top(cell.h - LABEL_HEIGHT), cell.foot(LABEL_HEIGHT)
        words = font.clip(choice.label, choice.place.w // font.WIDTH)
        font.centre(words, label.middle_x, label.y, ink)
        if not stop.board:
            font.centre("?", picture.middle_x, picture.y + 12, self.skin.accent, BLACK, scale=4)
            return
        puzzle = stop.board.puzzle
        is_picture = sum(puzzle.faces_on(puzzle.goal).values()) > 1
        draw_still(self.machine, puzzle, puzzle.goal if is_picture else stop.board.start, picture)


def _steps(ladder: Ladder) -> list[Rect]:
    """They climb from the bottom left corner, and leave room for the boards on the last."""
    count, body = len(ladder.rungs), BODY.inset(2)
    rise = (body.h - STEP_HEIGHT - CURSOR.h * len(ladder.rungs[0])) // (count - 1)
    columns = body.foot(STEP_HEIGHT).grid(count, 1)
    return [column.moved(0, -rise * number) for number, column in enumerate(columns)]


DiskPlay = Play[BoardGame]

UNFINISHED = Slot("disk", SavedGame)


def play_on_disk(page: Scene, board: DiskBoard, title: str, mode: Mode[BoardGame]) -> DiskPlay:
    """The board opens where it was left. Closing its window leads back to the page."""
    slot = UNFINISHED.of(f"{board.puzzle.name}:{board.start}")
    mode = mode._replace(
        slot=slot,
        menu=lambda play: [Choice("Share", partial(ShareScreen, play, title, code_of(board), []))],
        is_over=lambda play: play.game.round.is_won,
        when_won=lambda round: None,
        heading=title,
        thought=board.thought,
    )
    game = BoardGame(slot.recall(page.context.saved), Round(board.puzzle, board.start))
    return Play(page, mode, game)
