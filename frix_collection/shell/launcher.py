"""The first screen: the three games, each playing by itself, and the way to everything else."""

from functools import partial

import pyxel

from frix_collection.behrens import screens as behrens
from frix_collection.faceblock import screens as faceblock
from frix_collection.faceblock.editor import screens as editor
from frix_collection.faceblock.view.room_map import draw_surround
from frix_collection.faceblock.view.themes import theme_named
from frix_collection.frix import screens as frix
from frix_collection.ui import font, prompts
from frix_collection.ui.actions import Action, Input
from frix_collection.ui.game import Game
from frix_collection.ui.layout import PAGE, Rect
from frix_collection.ui.menu import Item, Menu, row_of
from frix_collection.ui.pages import Pages
from frix_collection.ui.palette import BLACK
from frix_collection.ui.pause import open_pause
from frix_collection.ui.prompts import Prompt
from frix_collection.ui.scene import Context, Scene
from frix_collection.ui.skin import centre_sprite, rounded

from .help import CREDITS, open_help
from .opening import Opening
from .options import OptionsScreen

GAMES = (frix.GAME, behrens.GAME, faceblock.GAME)

LOGO = PAGE.top(52)
CARDS = Rect(1, 54, 318, 118).grid(len(GAMES), 1)
PICTURE_HEIGHT = 80
BLURB_Y = 177
BUTTONS = Rect(4, 190, 312, 24)
BACKDROP = theme_named("orbit")
TICKS_A_PIXEL = 4


def picture_of(card: Rect) -> Rect:
    return card.inset(5).top(PICTURE_HEIGHT)


class Launcher(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.ticks = 0
        self.previews = [
            game.preview(context, picture_of(card)) for game, card in zip(GAMES, CARDS, strict=True)
        ]
        self.rules = [page for game in reversed(GAMES) for page in game.help]
        self.quit = None if context.is_web else Item("Quit", lambda: pyxel.quit())
        others = [
            Item("Editor", lambda: editor.open_editor(self)),
            Item("Options", lambda: OptionsScreen(self)),
            Item("Help", lambda: open_help(self, self.rules)),
            Item("Credits", lambda: Pages(self, [CREDITS])),
        ]
        games = [Item(game.title, partial(self.play, game)) for game in GAMES]
        self.menu = Menu(context, games + others, CARDS + row_of(others, BUTTONS))
        names = [game.name for game in GAMES]
        last = context.saved.options.last_game
        self.menu.cursor.index = names.index(last if last in names else faceblock.GAME.name)

    def play(self, game: Game) -> Scene:
        saved = self.context.saved
        saved.options = saved.options._replace(last_game=game.name)
        self.menu.cursor.index = GAMES.index(game)
        return game.open(self)

    def update(self, input: Input) -> Scene:
        if Action.BACK in input.actions:
            return open_pause(self, "The Frix Collection", [], self.rules, self.quit)
        self.ticks += self.context.animates
        for preview in self.previews:
            preview.update()
        return self.menu.update(input) or self

    def prompts(self) -> tuple[Prompt, ...]:
        on_a_game = self.menu.cursor.index < len(GAMES)
        return prompts.confirm("Play" if on_a_game else "Open"), prompts.MENU

    def draw_covered(self) -> None:
        draw_surround(BACKDROP, self.ticks // TICKS_A_PIXEL)

    def draw(self) -> None:
        self.draw_covered()
        centre_sprite("logo_collection", LOGO)
        chosen = self.menu.cursor.index
        for index, game in enumerate(GAMES):
            self._draw_card(game, CARDS[index], lit=index == chosen)
            self.previews[index].draw()
        blurb = GAMES[chosen].blurb if chosen < len(GAMES) else "Three lost puzzles, found again"
        self.skin.ribbon(blurb, BLURB_Y)
        self.menu.draw_buttons(self.skin, first=len(GAMES))

    def _draw_card(self, game: Game, card: Rect, lit: bool) -> None:
        skin, picture = self.skin, picture_of(card)
        ink = skin._replace(button=skin.paper).face(card, lit)
        rounded(picture.inset(-1), BLACK)
        label = card.below(picture.bottom - card.y).inset(0, 6)
        font.centre(game.title, label.middle_x, label.y, ink)
        font.centre(game.machine, label.middle_x, label.y + 11, ink if lit else skin.faint)


def open_dropped(over: Scene, name: str) -> Scene:
    from frix_collection.faceblock.screens.packs import open_file

    return over.when_dropped(name) or open_file(over.when_away(), name)


def open_at(context: Context, opening: Opening) -> Scene:
    """The screen that the command line asked for, with the launcher behind it."""
    launcher = Launcher(context)
    if opening.screen == "editor":
        return editor.open_editor(launcher, opening.path, opening.pack)
    if opening.pack:
        from frix_collection.faceblock.screens.packs import open_level

        title = launcher.play(faceblock.GAME)
        return open_level(title, str(opening.path), opening.pack, opening.level_index)
    return next((launcher.play(game) for game in GAMES if game.name == opening.screen), launcher)
