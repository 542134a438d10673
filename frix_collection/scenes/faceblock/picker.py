"""Choose a level: ten thumbnails a page, however many pages there are."""

from itertools import cycle

import pyxel

from ...rules.faceblock import count_pushes
from ...rules.words import counted
from ...ui import font, prompts
from ...ui.actions import Action, Input, Pointer
from ...ui.dialog import Dialog
from ...ui.layout import LINE, MARGIN, PAGE, Rect, clamp
from ...ui.palette import BLACK, BLUE, CYAN, GREY, NAVY, WHITE, YELLOW
from ...ui.prompts import Prompt
from ...ui.room_map import draw_surround
from ...ui.scene import Scene
from ...ui.skin import HOUSE, centre_sprite, rounded, text_y
from ...ui.snapshot import Still
from ...ui.thumbnail import draw_thumbnail, thumbnail
from .book import Book
from .practice import Practice
from .watch import watch_choices

COLUMNS, ROWS = 5, 2
PER_PAGE = COLUMNS * ROWS

HEADER = PAGE.top(24)
EARLIER, LATER = HEADER._replace(w=32), HEADER._replace(x=HEADER.right - 32, w=32)
HEADING_COLUMNS = 30
TILES = Rect(5, 27, 310, 124).grid(COLUMNS, ROWS)
THUMBNAIL = Rect(5, 5, 52, 41)
"""From a tile's corner."""
SLIDER = Rect(8, 151, 304, 16)
DETAILS = Rect(5, 168, 309, 44)
DETAIL_COLUMNS = 36

STEPS = {
    Action.LEFT: -1,
    Action.RIGHT: 1,
    Action.UP: -COLUMNS,
    Action.DOWN: COLUMNS,
    Action.PREVIOUS: -PER_PAGE,
    Action.NEXT: PER_PAGE,
}


class Picker(Scene):
    tune = "faceblock"

    def __init__(self, back: Scene, book: Book) -> None:
        super().__init__(back.context)
        self.back, self.book = back, book
        self.keys = [level.key for level in book.levels]
        self.pages = -(-len(self.keys) // PER_PAGE)
        self.index = self.solved = 0
        self.sliding = False
        self._page = Still(self._paint_page)
        self._neighbours = cycle(range(-PER_PAGE, 2 * PER_PAGE))

    @property
    def first(self) -> int:
        """The first level on the page."""
        return self.index - self.index % PER_PAGE

    def enter(self) -> None:
        saved = self.context.saved
        self._page.forget()
        self.solved = sum(map(saved.records.levels.__contains__, self.keys))
        self.index = self.book.bookmark(saved)
        self.palette = self.book.theme(self.first).palette

    def update(self, input: Input) -> Scene:
        self._prepare_a_thumbnail()
        if self._point(input.pointer):
            return self._play()
        for action in input.actions:
            if action is Action.BACK:
                self.context.speaker.play("back")
                return self.back
            if action is Action.CONFIRM:
                return self._play()
            if action is Action.HINT and self._can_watch():
                return Dialog(self, "Watch", watch_choices(self, self.book, self.index))
            if action in STEPS:
                self._step(STEPS[action], wraps=not input.repeated)
        return self

    def _prepare_a_thumbnail(self) -> None:
        """One a frame from the pages on either side, so that turning to them costs nothing."""
        level = self.book.levels[(self.first + next(self._neighbours)) % len(self.keys)]
        thumbnail(level.rows, THUMBNAIL.w, THUMBNAIL.h)

    def _point(self, pointer: Pointer) -> bool:
        """True for a click on the chosen level. A finger's first tap only chooses."""
        self.sliding = pointer.clicked(SLIDER) or (self.sliding and pointer.held)
        if self.sliding:
            page = clamp((pointer.x - SLIDER.x) * self.pages // SLIDER.w, 0, self.pages - 1)
            self._choose(page * PER_PAGE + self.index % PER_PAGE)
        elif turns := pointer.clicked(LATER) - pointer.clicked(EARLIER) - pointer.wheel:
            self._step(turns * PER_PAGE, wraps=pointer.pressed)
        elif pointer.moved or pointer.pressed:
            for index, tile in self._shown():
                if pointer.over(tile):
                    was_chosen = index == self.index
                    self._choose(index)
                    return was_chosen and pointer.pressed
        return False

    def _step(self, step: int, wraps: bool) -> None:
        index, last = self.index + step, len(self.keys) - 1
        # A short last row or page is still somewhere to go, before coming round.
        if wraps and (index < 0 or index // abs(step) > last // abs(step)):
            index %= (last // abs(step) + 1) * abs(step)
        self._choose(index)

    def _choose(self, index: int) -> None:
        index = clamp(index, 0, len(self.keys) - 1)
        if index != self.index:
            self.context.speaker.play("cursor")
            self.index = index
            self.book.place_bookmark(self.context.saved, index)
            self.palette = self.book.theme(self.first).palette

    def _play(self) -> Scene:
        if self.book.levels[self.index].problem:
            self.context.speaker.play("refuse")
            return self
        self.context.speaker.play("confirm")
        return Practice(self, self.book, self.index)

    def _can_watch(self) -> bool:
        level, record = self.book.levels[self.index], self._record(self.index)
        return level.problem is None and bool(level.solutions or record[0])

    def _record(self, index: int) -> tuple[str | None, str | None]:
        return self.context.saved.records.level(self.keys[index]) or (None, None)

    def _shown(self) -> list[tuple[int, Rect]]:
        return list(zip(range(self.first, len(self.keys)), TILES, strict=False))

    def prompts(self) -> tuple[Prompt, ...]:
        offered = {
            prompts.confirm("Play"): self.book.levels[self.index].problem is None,
            Prompt(Action.HINT, "Watch", "icon_play"): self._can_watch(),
            Prompt(Action.NEXT, "Page", "arrow_right"): self.pages > 1,
            prompts.BACK: True,
        }
        return tuple(prompt for prompt, applies in offered.items() if applies)

    def draw_covered(self) -> None:
        draw_surround(self.book.theme(self.first))

    def draw(self) -> None:
        self._page.draw(self.first)
        self._draw_tile(self.index, TILES[self.index % PER_PAGE], lit=True)
        self._draw_details()

    def _paint_page(self) -> None:
        self.draw_covered()
        pyxel.rect(*HEADER, NAVY)
        heading = font.clip(self.book.heading(self.index), HEADING_COLUMNS)
        font.centre(heading, HEADER.middle_x, HEADER.y + 3, YELLOW)
        progress = f"{self.solved} of {len(self.keys)} solved"
        font.centre(progress, HEADER.middle_x, HEADER.y + 14, GREY)
        if self.pages > 1:
            HOUSE.labelled(EARLIER, "←", lit=False)
            HOUSE.labelled(LATER, "→", lit=False)
            self._draw_slider()
        for index, tile in self._shown():
            self._draw_tile(index, tile, lit=False)

    def _draw_slider(self) -> None:
        track = SLIDER.inset(0, 4)
        rounded(track, BLACK)
        rounded(track.inset(1), BLUE)
        width = max(2 * MARGIN, track.w // self.pages)
        x = track.x + (track.w - width) * (self.index // PER_PAGE) // (self.pages - 1)
        rounded(track._replace(x=x, w=width).inset(1), WHITE)

    def _draw_tile(self, index: int, tile: Rect, lit: bool) -> None:
        ink = HOUSE._replace(button=NAVY).face(tile, lit)
        picture = THUMBNAIL.moved(tile.x, tile.y)
        rounded(picture, BLACK, inset=-1)
        draw_thumbnail(self.book.levels[index].rows, *picture)
        label = tile.inset(4, 2).below(THUMBNAIL.bottom - 1)
        font.write(str(index + 1), label.x + 1, text_y(label) + 1, ink)
        if badge := self._badge(index):
            place = label._replace(x=label.right - label.h, w=label.h)
            rounded(place, NAVY)
            centre_sprite(badge, place)

    def _badge(self, index: int) -> str:
        if self.book.levels[index].problem:
            return "warning"
        if record := self.context.saved.records.level(self.keys[index]):
            in_par = len(record.fewest_moves or "") == self.book.par(index)
            return "medal_par" if in_par else "medal_solved"
        return "steps" if self.context.saved.recall(f"level:{self.keys[index]}") else ""

    def _draw_details(self) -> None:
        level = self.book.levels[self.index]
        if level.problem:
            lines = font.wrap(f"Unplayable: {level.problem}", DETAIL_COLUMNS)
        else:
            lines = [self._about(), self._progress()]
        HOUSE.panel(DETAILS)
        inked = zip([self.book.caption(self.index), *lines], (YELLOW, WHITE, CYAN), strict=False)
        for number, (line, ink) in enumerate(inked):
            y = DETAILS.y + 7 + number * LINE
            font.write(font.clip(line, DETAIL_COLUMNS), DETAILS.x + MARGIN, y, ink)

    def _about(self) -> str:
        level = self.book.levels[self.index]
        if par := self.book.par(self.index):
            is_solved = self.keys[self.index] in self.context.saved.records.levels
            return f"Par {par}, clock {level.clock} s" + f", code {level.code}" * is_solved
        return f"by {level.author}" if level.author else f"{level.width}×{level.height} cells"

    def _progress(self) -> str:
        by_moves, by_pushes = self._record(self.index)
        if by_moves and by_pushes:
            moves, pushes = counted(len(by_moves), "move"), counted(count_pushes(by_pushes), "push")
            return f"Best: {moves}, {pushes}"
        states = {"medal_solved": "Solved with a hint", "steps": "In progress"}
        return states.get(self._badge(self.index), "Not solved yet")
