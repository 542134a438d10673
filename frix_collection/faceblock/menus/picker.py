"""Choose a pack's level: ten thumbnails a page, however many pages there are."""

from functools import partial
from itertools import cycle

from frix_collection.faceblock.level_set import LevelSet
from frix_collection.faceblock.map.panel import bests_in_words, write_details
from frix_collection.faceblock.modes.practice import UNFINISHED, can_watch, open_level, watch_level
from frix_collection.faceblock.modes.runs import run_choices
from frix_collection.faceblock.modes.scores import ScoreTable
from frix_collection.faceblock.rules.bests import is_in_par
from frix_collection.faceblock.rules.level import Level
from frix_collection.faceblock.view.backdrops import draw_backdrop
from frix_collection.faceblock.view.thumbnail import draw_thumbnail, thumbnail
from frix_collection.ui import font
from frix_collection.ui.input.actions import Action, Input
from frix_collection.ui.layout import MARGIN, Rect
from frix_collection.ui.palette import BLACK, NAVY
from frix_collection.ui.scene import Choice, InnerScene, Scene
from frix_collection.ui.skin import DOS_SKIN, centre_sprite, rounded, text_y
from frix_collection.ui.snapshot import Still
from frix_collection.ui.widgets import prompts
from frix_collection.ui.widgets.dialog import Dialog
from frix_collection.ui.widgets.grid import Grid
from frix_collection.ui.widgets.prompts import Prompt

COLUMNS, ROWS = 5, 2
PER_PAGE = COLUMNS * ROWS

CARDS = Rect(5, 27, 310, 124).grid(COLUMNS, ROWS)
THUMBNAIL = Rect(5, 5, 52, 41)
"""From a card's corner."""
SLIDER = Rect(8, 151, 304, 16)
DETAILS = Rect(5, 168, 309, 44)
DETAIL_TEXT = DETAILS.inset(MARGIN, 7)


class Picker(InnerScene):
    skin, tune = DOS_SKIN, "faceblock"
    way_back_label = "Levels"
    turns_pages = True

    def __init__(self, back: Scene, level_set: LevelSet) -> None:
        super().__init__(back)
        self.level_set, self.keys = level_set, level_set.keys
        self.grid = Grid(
            self.context,
            CARDS,
            len(self.keys),
            self._choice_for,
            when_marked=self._keep_place,
            marks_first=True,
            slider=SLIDER,
        )
        self._page = Still(self._paint_page)
        self._neighbours = cycle(range(-PER_PAGE, 2 * PER_PAGE))

    @property
    def index(self) -> int:
        return self.grid.index

    @property
    def level(self) -> Level:
        return self.level_set.levels[self.index]

    def enter(self) -> None:
        saved = self.context.saved
        self._page.forget()
        self.grid.index = self.level_set.last_place(saved)
        self.palette = self.level_set.theme(self.grid.first).palette

    def respond(self, input: Input) -> Scene | None:
        self._prepare_a_thumbnail()
        if scene := self.grid.update(input):
            return scene
        if Action.HINT in input.actions and self._can_watch():
            return watch_level(self, self.level_set, self.index)
        return self._offer_the_clock() if Action.RESTART in input.actions else None

    def choices(self) -> list[Choice]:
        return self.grid.choices

    def drags_from(self, x: int, y: int) -> bool:
        return SLIDER.holds(x, y)

    def _prepare_a_thumbnail(self) -> None:
        """Make one thumbnail of a nearby page in each frame, so that turning to it is quick."""
        level = self.level_set.levels[(self.grid.first + next(self._neighbours)) % len(self.keys)]
        thumbnail(level.rows, THUMBNAIL.w, THUMBNAIL.h)

    def _choice_for(self, index: int) -> Choice:
        return Choice(f"Level {index + 1}", partial(self._play, index), icon=self._badge(index))

    def _keep_place(self, index: int) -> None:
        self.level_set.remember_place(self.context.saved, index)
        self.palette = self.level_set.theme(self.grid.first).palette

    def _play(self, index: int) -> Scene | None:
        if self.level_set.levels[index].problem:
            self.context.speaker.play("refuse")
            return None
        return open_level(self, self.level_set, index)

    def _offer_the_clock(self) -> Scene:
        items = []
        if not self.level.problem:
            race = partial(open_level, self, self.level_set, self.index, timed=True)
            items.append(Choice("Race this level", race))
        if (playable := self.level_set.playable()).levels:
            items += run_choices(self, playable)
        items.append(Choice("High scores", partial(ScoreTable, self, playable)))
        return Dialog(self, "Against the clock", items)

    def _can_watch(self) -> bool:
        return can_watch(self.context.saved.records, self.level)

    def prompts(self) -> tuple[Prompt, ...]:
        offered = [] if self.level.problem else [prompts.confirm("Play")]
        if self._can_watch():
            offered.append(Prompt(Action.HINT, "Watch", "icon_play"))
        return *offered, Prompt(Action.RESTART, "Race", "clock"), prompts.BACK

    def draw_covered(self) -> None:
        draw_backdrop(self.level_set.theme(self.grid.first))

    def draw(self) -> None:
        self._page.draw(self.grid.first)
        self._draw_card(self.index, CARDS[self.index % PER_PAGE], lit=True)
        self._draw_details()

    def _paint_page(self) -> None:
        self.draw_covered()
        solved = sum(key in self.context.saved.records.levels for key in self.keys)
        self.grid.draw_heading(
            self.skin, self.level_set.title, f"{solved} of {len(self.keys)} solved"
        )
        for index, card in self.grid.places().items():
            self._draw_card(index, card, lit=False)

    def _draw_card(self, index: int, card: Rect, lit: bool) -> None:
        ink = self.skin._replace(button=NAVY).blank_button(card, lit)
        picture = THUMBNAIL.moved(card.x, card.y)
        rounded(picture, BLACK, inset=-1)
        draw_thumbnail(self.level_set.levels[index].rows, *picture)
        label = card.inset(4, 2).below(THUMBNAIL.bottom - 1)
        font.write(str(index + 1), label.x + 1, text_y(label) + 1, ink)
        if badge := self._badge(index):
            place = label._replace(x=label.right - label.h, w=label.h)
            rounded(place, NAVY)
            centre_sprite(badge, place)

    def _badge(self, index: int) -> str:
        level, key = self.level_set.levels[index], self.keys[index]
        if level.problem:
            return "warning"
        if (records := self.context.saved.records).level(key):
            return "medal_par" if is_in_par(records, key, level.par) else "medal_solved"
        return "steps" if self._is_begun(index) else ""

    def _is_begun(self, index: int) -> bool:
        return UNFINISHED.of(self.keys[index]).is_kept(self.context.saved)

    def _draw_details(self) -> None:
        level, records = self.level, self.context.saved.records
        if level.problem:
            lines = font.wrap(f"Unplayable: {level.problem}", DETAIL_TEXT.w // font.WIDTH)
        else:
            about = f"by {level.author}" if level.author else f"{level.width}×{level.height} cells"
            unsolved = "In progress" if self._is_begun(self.index) else "Not solved yet"
            lines = [about, bests_in_words(records, self.keys[self.index]) or unsolved]
        self.skin.panel(DETAILS)
        write_details([self.level_set.caption(self.index), *lines], DETAIL_TEXT)
