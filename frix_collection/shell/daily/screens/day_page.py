"""One date's three puzzles, with its results and the way to share them."""

from datetime import date
from functools import partial

from frix_collection.behrens.rules.lifts import BEHRENS
from frix_collection.behrens.screens.workbench import WORKBENCH
from frix_collection.core.words import counted
from frix_collection.desktop.screens.board_view import BoardView
from frix_collection.faceblock.generated import daily_level
from frix_collection.faceblock.rules.level import Level
from frix_collection.faceblock.view.thumbnail import draw_thumbnail
from frix_collection.frix.screens.gem import GEM
from frix_collection.shell import game_cards
from frix_collection.shell.daily import clock
from frix_collection.shell.daily.rules import results
from frix_collection.shell.daily.rules.puzzles import behrens_pattern, frix_puzzle
from frix_collection.shell.daily.rules.results import Entry
from frix_collection.shell.game_cards import CARDS, ICONS, line_under, picture_of
from frix_collection.ui import font
from frix_collection.ui.input.actions import Action, Input
from frix_collection.ui.job import Job
from frix_collection.ui.layout import PAGE, Rect
from frix_collection.ui.palette import BLACK, YELLOW
from frix_collection.ui.scene import Choice, Context, Scene
from frix_collection.ui.skin import centre_sprite, rounded
from frix_collection.ui.widgets import prompts
from frix_collection.ui.widgets.menu import Menu, MenuOverlay, in_row, placed
from frix_collection.ui.widgets.pages import open_help
from frix_collection.ui.widgets.prompts import Prompt

from .calendar import STREAK, Calendar, mark_for
from .level import play_level
from .puzzles import Day, play_behrens, play_frix

HEADING = PAGE.top(46).inset(4, 3)
TITLE = HEADING.inset(10, 7)
DATE_Y = TITLE.y + 19
STREAK_X = 282
FLAME = Rect(236, TITLE.y, 16, 16)
GAMES = list(results.TITLES)
PLAY = {"frix": play_frix, "behrens": play_behrens, "faceblock": play_level}
# The level is made behind the day's other puzzles, and faster once the player waits for it.
SLICE_SECONDS, AWAITED_SLICES = 0.0008, 10
THINKING = ("face_think", "face_blink")
THINKING_TICKS = 30


def _levels(context: Context) -> dict[date, Job[Level]]:
    return {}


class DayPage(MenuOverlay):
    """It keeps to its date when midnight passes, and then offers the new day."""

    way_back_label = "Daily"

    def __init__(self, back: Scene, day: date | None = None) -> None:
        super().__init__(back)
        self.today = clock.today()
        self.day = day or self.today
        self.entry = Entry(self.context.saved, self.day)
        levels = self.context.shared(_levels)
        self.level = levels.setdefault(self.day, Job(daily_level(self.day), SLICE_SECONDS))
        self._is_awaiting_level = False
        self._ticks = 0
        self._boards = [
            BoardView(GEM, *frix_puzzle(self.day)),
            BoardView(WORKBENCH, BEHRENS, behrens_pattern(self.day)),
        ]
        self._lay_out()

    def enter(self) -> None:
        """Follow the clock, and the wins of this copy of the game or another."""
        self.today = clock.today()
        self.entry.note_opening(self.today)
        if self._shown != (self.today, self.entry.results):
            self._lay_out()

    def _lay_out(self) -> None:
        """The cursor goes to what is left to do: a puzzle, or else passing on the result."""
        self._shown = self.today, self.entry.results
        self._streak = results.streak(self.context.saved.records, self.today)
        buttons = [Choice("Calendar", lambda: Calendar(self, self.day, self._open_day))]
        if self.day != self.today:
            buttons.insert(0, Choice("Today", partial(self._open_day, self.today)))
        if self.entry.results:
            buttons.append(Choice("Copy result", self.copy))
            if self.context.host.can_share:
                buttons.append(Choice("Share", self._share))
        cards = [
            Choice(title, partial(self.play, game), icon=ICONS[game])
            for game, title in results.TITLES.items()
        ]
        choices = placed(cards, CARDS) + in_row(buttons, game_cards.BUTTONS)
        unsolved = self.entry.first_unsolved
        self.menu = Menu(
            self.context, choices, GAMES.index(unsolved) if unsolved else len(choices) - 1
        )

    def _open_day(self, day: date) -> Scene:
        return DayPage(self.back, day)

    def play(self, game: str) -> Scene:
        self.menu.index = GAMES.index(game)
        self._is_awaiting_level = game == GAMES[-1] and not self.level.is_done
        day = Day(self, self.entry, self.go_on, self.level)
        return self if self._is_awaiting_level else PLAY[game](day)

    def go_on(self) -> Scene:
        unsolved = self.entry.first_unsolved
        return self.play(unsolved) if unsolved else self

    def _words_to_share(self) -> str:
        words = results.words_to_share(self.context.saved.records, self.day, self.today)
        return f"{words}\n{self.context.host.address()}".strip()

    def copy(self) -> None:
        self.context.copy(self._words_to_share(), "Result")

    def _share(self) -> None:
        self.context.host.share(self._words_to_share())

    def respond(self, input: Input) -> Scene:
        if Action.HINT in input.actions:
            return open_help(self, "daily", "controls")
        self.enter()
        self._ticks += self.context.animates
        if scene := self.menu.update(input):
            return scene
        self._is_awaiting_level &= self.menu.index == len(GAMES) - 1
        for _ in range(AWAITED_SLICES if self._is_awaiting_level else 1):
            self.level.advance()
        return self.play(GAMES[-1]) if self._is_awaiting_level else self

    def prompts(self) -> tuple[Prompt, ...]:
        on_a_puzzle = self.menu.index < len(GAMES)
        return prompts.confirm("Play" if on_a_puzzle else "Choose"), prompts.HELP, prompts.BACK

    def draw(self) -> None:
        skin = self.skin
        self.draw_panel(HEADING)
        font.write("The daily", TITLE.x, TITLE.y, YELLOW, BLACK, scale=2)
        font.write(clock.in_words(self.day), TITLE.x, DATE_Y, skin.ink)
        if self._streak:
            centre_sprite(STREAK, FLAME, scale=2)
            font.centre(str(self._streak), STREAK_X, TITLE.y, skin.ink, BLACK, scale=2)
            font.centre("streak", STREAK_X, DATE_Y, skin.faint)
        for index, game in enumerate(GAMES):
            self._draw_card(game, CARDS[index], lit=index == self.menu.index)
        for board, card in zip(self._boards, CARDS, strict=False):
            board.draw_miniature(picture_of(card))
        picture = picture_of(CARDS[-1])
        rounded(picture, skin.paper)
        if self.level.is_done:
            draw_thumbnail(self.level.result.rows, *picture)
        else:
            centre_sprite(THINKING[self._ticks // THINKING_TICKS % len(THINKING)], picture, scale=2)
        for game, result in self.entry.results.items():
            badge = game_cards.badge_of(CARDS[GAMES.index(game)])
            skin.panel(badge)
            centre_sprite(mark_for(result), badge, scale=2)
        skin.ribbon(self._remark(), game_cards.REMARK_Y)
        self.menu.draw_buttons(skin, first=len(GAMES))

    def _draw_card(self, game: str, card: Rect, lit: bool) -> None:
        ink = game_cards.draw_card(self.skin, card, results.TITLES[game], lit)
        faint, result = ink if lit else self.skin.faint, self.entry.results.get(game)
        if result is None:
            font.centre("To play", card.middle_x, line_under(card, 1).middle_y, faint)
            return
        moves = font.clip(counted(result.moves, "move"), card.w // font.WIDTH - 1)
        font.centre(moves, card.middle_x, line_under(card, 1).y, ink)
        font.centre(f"par {result.par}", card.middle_x, line_under(card, 2).y, faint)

    def _remark(self) -> str:
        solved = self.entry.results
        if self._is_awaiting_level:
            return "The level is being made…"
        if self.day == self.today:
            if results.is_complete(solved):
                return "All three! New ones come at midnight"
            return "Your first win of each is your result"
        if results.counts_for_streak(solved):
            return "Solved on its own date"
        if self.entry.is_in_time(clock.now()):
            return "Until 1:00 it still adds to a streak"
        return "Only today's puzzles add to a streak"
