"""The first screen: the three games, each playing by itself, and the way to everything else."""

from collections.abc import Sequence
from functools import partial

import pyxel

from frix_collection.behrens import game as behrens
from frix_collection.faceblock import game as faceblock
from frix_collection.faceblock.editor import screens as editor
from frix_collection.faceblock.view.backdrops import draw_backdrop
from frix_collection.faceblock.view.themes import theme_named
from frix_collection.frix import game as frix
from frix_collection.ui import font
from frix_collection.ui.input.actions import Action, Input
from frix_collection.ui.layout import PAGE, Rect
from frix_collection.ui.palette import BLACK, BLUE, GREEN
from frix_collection.ui.scene import Choice, Context, Game, Scene
from frix_collection.ui.skin import centre_sprite, draw_progress_bar
from frix_collection.ui.widgets import prompts
from frix_collection.ui.widgets.dialog import open_pause
from frix_collection.ui.widgets.menu import Menu, in_row, placed
from frix_collection.ui.widgets.pages import open_help
from frix_collection.ui.widgets.prompts import Prompt

from .game_cards import BUTTONS, CARDS, ICONS, REMARK_Y, draw_card, line_under, picture_of
from .options.screen import OptionsScreen
from .progress.trophies import Trophies

GAMES = (frix.GAME, behrens.GAME, faceblock.GAME)
HELP_TOPICS = "faceblock", "behrens", "frix", "daily", "controls"
BLURBS = {game.title: game.blurb for game in GAMES} | {
    "Daily": "Three new puzzles every day",
    "Progress": "How far you have come, and trophies",
    "Editor": "Draw Faceblock levels of your own",
    "Options": "Sound, picture, controls and saves",
    "Help": "The rules and the controls",
}

LOGO = PAGE.top(CARDS[0].y)
BACKDROP = theme_named("orbit")
OPEN_DAILY = Action.REDO
# From the corner of the last line of a card's label.
METERS = Rect(1, 0, 94, 14).grid(1, 2)
METER_BAR = Rect(29, 1, 34, 4)


class Launcher(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.ticks = 0
        self.previews = [
            game.preview(context, picture_of(card)) for game, card in zip(GAMES, CARDS, strict=True)
        ]
        self.quit = None if context.host.is_web else Choice("Quit", lambda: pyxel.quit())
        others = [
            Choice("Daily", self.open_daily, icon="trophy_calendar"),
            Choice("Progress", self._open_progress, icon="trophy"),
            Choice("Editor", lambda: editor.open_editor(self), icon="tool_details"),
            Choice("Options", lambda: OptionsScreen(self), icon="icon_menu"),
            Choice("Help", lambda: open_help(self, *HELP_TOPICS), icon="bulb"),
        ]
        games = [
            Choice(game.title, partial(self.play, game), icon=ICONS[game.name]) for game in GAMES
        ]
        self.menu = Menu(context, placed(games, CARDS) + in_row(others, BUTTONS))
        self.trophies = context.shared(Trophies)
        names = [game.name for game in GAMES]
        last = context.saved.options.last_game
        self.menu.index = names.index(last if last in names else faceblock.GAME.name)

    def enter(self) -> None:
        self.trophies.is_due = True

    def open_daily(self) -> Scene:
        from .daily.screens.day_page import DayPage

        return DayPage(self)

    def _open_progress(self) -> Scene:
        from .progress.page import ProgressPage

        return ProgressPage(self)

    def play(self, game: Game) -> Scene:
        saved = self.context.saved
        saved.options = saved.options._replace(last_game=game.name)
        self.menu.index = GAMES.index(game)
        return game.open(self)

    def _pause(self) -> Scene:
        own = [
            Choice("Paste a code", self._paste),
            Choice("Credits", lambda: open_help(self, "credits")),
        ]
        return open_pause(self, "The Frix Collection", own, HELP_TOPICS, self.quit)

    def _paste(self) -> Scene:
        self.context.paste()
        return self

    def update(self, input: Input) -> Scene:
        if Action.BACK in input.actions:
            return self._pause()
        if OPEN_DAILY in input.actions:
            self.context.speaker.play("confirm")
            return self.open_daily()
        self.ticks += self.context.animates
        for preview in self.previews:
            preview.update()
        return self.menu.update(input) or self

    def choices(self) -> Sequence[Choice]:
        return self.menu.choices

    def prompts(self) -> tuple[Prompt, ...]:
        on_a_game = self.menu.index < len(GAMES)
        return prompts.confirm("Play" if on_a_game else "Open"), prompts.MENU

    def draw_covered(self) -> None:
        draw_backdrop(BACKDROP, self.ticks)

    def draw(self) -> None:
        self.draw_covered()
        centre_sprite("logo_collection", LOGO)
        chosen = self.menu.index
        for index, game in enumerate(GAMES):
            self._draw_card(game, CARDS[index], lit=index == chosen)
            self.previews[index].draw()
        self.skin.ribbon(BLURBS[self.menu.marked.label], REMARK_Y)
        self.menu.draw_buttons(self.skin, first=len(GAMES))

    def _draw_card(self, game: Game, card: Rect, lit: bool) -> None:
        ink = draw_card(self.skin, card, game.title, lit)
        faint = ink if lit else self.skin.faint
        font.centre(game.machine, card.middle_x, line_under(card, 1).y, faint)
        meters = self.trophies.meters[GAMES.index(game)] if self.trophies.meters else ()
        for secrets in meters[len(METERS) :]:
            figure, line = f"{secrets.label} {secrets.solved}/{secrets.total}", line_under(card, 1)
            font.tiny(figure, line.right - 1 - len(figure) * font.TINY_WIDTH, line.y + 2, ink)
        for meter, line in zip(meters, METERS, strict=False):
            x, y, width, _ = line.moved(*line_under(card, 2)[:2])
            figure = f"{meter.solved}/{meter.total}"
            font.tiny(meter.label, x, y, ink)
            font.tiny(figure, x + width - len(figure) * font.TINY_WIDTH, y, ink)
            bar = METER_BAR.moved(x, y)
            draw_progress_bar(bar, meter.solved, meter.total, GREEN, BLACK if lit else BLUE)
