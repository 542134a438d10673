"""The one loop: read the input, tick the scene on top, draw it."""

import atexit
import sys
from math import inf

import pyxel

from frix_collection import assets
from frix_collection.frix import game as frix
from frix_collection.storage import Storage
from frix_collection.ui import palette, sprites
from frix_collection.ui.host import Host
from frix_collection.ui.input.actions import Action, Input
from frix_collection.ui.input.stray_presses import StrayPresses
from frix_collection.ui.job import WAITING_SECONDS, Job
from frix_collection.ui.layout import Rect
from frix_collection.ui.lower_screen.art import draw_hinge
from frix_collection.ui.lower_screen.layout import Layout
from frix_collection.ui.lower_screen.screen import LowerScreen
from frix_collection.ui.scene import Context, Scene, Shell
from frix_collection.ui.widgets import prompts
from frix_collection.ui.widgets.menu import take
from frix_collection.ui.widgets.prompts import Prompt

from .launcher import GAMES, Launcher
from .opening import Opening
from .options.effects import OptionEffects
from .options.rebinding import ResetShortcut
from .options.screen import OptionsScreen
from .progress.trophies import Trophies

if sys.platform == "emscripten":
    from frix_collection.host.browser import Browser as ThisHost
else:
    from frix_collection.host.desktop import Desktop as ThisHost

ICON_SCALE = 4


class App:
    def __init__(self, storage: Storage, host: Host, opening: Opening) -> None:
        self.storage = storage
        shell = Shell(frix.call_up, OptionsScreen, Launcher)
        self.context = Context(storage.saved, storage.pack_store, shell, host)
        self.lower_screen = LowerScreen(self.context)
        self._is_covered = True
        self.has_drawn = False
        """Work waits for this, and so for the first picture too."""
        self._has_asked_to_keep = self._is_away = False
        self._reset_shortcut = ResetShortcut()
        self.stray_presses = StrayPresses()
        self.option_effects = OptionEffects(self.context)
        self.trophies = self.context.shared(Trophies)
        self.scene = first_scene(self.context, opening)
        self.scene.enter()
        self._noted: Scene | None = None

    def update(self) -> None:
        # An engine that is late runs several updates to one draw. More work would make it later.
        Job.seconds_left = WAITING_SECONDS if self.has_drawn else 0
        self._tick()
        Job.seconds_left, self.has_drawn = inf, False

    def _tick(self) -> None:
        context = self.context
        # The game stands ready behind the page's cover, but no clock or tune may start there.
        self._is_covered = self._is_covered and context.host.is_covered()
        if self._is_covered:
            self.trophies.update(self.scene)
            return
        if context.host.was_left():
            context.controls.let_go()
            self._is_away = True
        # Until the next press, since a level may arrive by itself and start its clock.
        if self._is_away:
            self._show(self.scene.when_away())
        if went_back := context.host.went_back():
            self._go_back()
        input = self._without_strays(self._read_input())
        if input.actions or input.tap or went_back:
            self._is_away = False
        if Action.MUTE in input.actions:
            self.option_effects.toggle_mute()
        self._play(input)
        self._show(self._reset_shortcut.update(self.scene))
        if went_back or self.scene is not self._noted:
            self._noted = self.scene
            context.host.note_screen(isinstance(self.scene, Launcher), went_back)
        self.option_effects.update()
        context.speaker.play_tune(self.scene.tune)
        context.tell_of_copy()
        context.notices.update(input.pointer)
        self.trophies.update(self.scene)
        for notice in self.storage.tick():
            context.notify(notice)
        # Alt+R makes Pyxel start the game afresh, before this copy has ended.
        if pyxel.btnp(pyxel.KEY_ALT):
            self.storage.flush()

    def draw(self) -> None:
        self.has_drawn = True
        scene, controls = self.scene, self.context.controls
        self.option_effects.set_colours(scene.palette)
        self.lower_screen.show(scene, self.option_effects.palette)
        scene.draw()
        if self.lower_screen.is_shown:
            self.lower_screen.enlarge(scene)
            draw_hinge()
        else:
            keys = scene.bindings_in_use
            prompts.draw_bar(scene.prompts(), controls.device, keys, controls.pointer, scene.skin)
        self.context.notices.draw()
        if controls.shows_pointer:
            sprites.draw("pointer", controls.pointer.x, controls.pointer.y)

    def _read_input(self) -> Input:
        controls, speed = self.context.controls, self.context.saved.options.repeat
        # The layout may be switched at any time, and some browsers tell it only key by key.
        if pyxel.input_keys:
            self.context.keyboard = self.context.host.keyboard()
        on_screen = {rect: prompt.action for rect, prompt in self.buttons().items()}
        large = {at: each.asks for at, each in self.lower_screen.buttons.items() if each.asks}
        controls.touch.update(self.lower_screen.touches(), self.scene, {**on_screen, **large})
        self.lower_screen.take_typing(self.scene)
        return controls.read(self.scene.bindings, self.context.keymap, on_screen, speed)

    def _without_strays(self, input: Input) -> Input:
        sifted = self.stray_presses.sift(input)
        if sifted is not input:
            self.context.controls.let_go()
        return sifted

    def _play(self, input: Input) -> None:
        if opened := self._open_incoming():
            self._show(opened)
            return
        tapped = self._labels_at(input.tap)
        # A button that is being rebound changes the screen with no action to show for it.
        is_unbound = bool(self.context.controls.struck) and not input.actions
        self._show(self._next_scene(input), None if is_unbound else input)
        if self._labels_at(input.tap) != tapped:
            self.stray_presses.buttons_changed()
        if Action.COPY in input.actions:
            self.scene.copy()
        if Action.PASTE in input.actions:
            self.context.paste()

    def _open_incoming(self) -> Scene | None:
        host, scene = self.context.host, self.scene
        paths, link, text = host.dropped_files(), host.linked_code(), host.pasted()
        if not paths and not link and text is None:
            return None
        from . import incoming  # It loads all three games.

        if paths:
            return incoming.open_dropped(frix.under_accessory(scene) or scene, paths)
        return incoming.open_link(scene, link) if link else incoming.open_pasted(scene, text or "")

    def _labels_at(self, tap: tuple[int, int] | None) -> list[str]:
        """What a second tap in the same place would now press."""
        if tap is None:
            return []
        large = Layout(self.lower_screen.offer(self.scene)) if self.lower_screen.is_shown else None
        buttons = large.in_picture() if large else self.buttons()
        return [button.label for rect, button in buttons.items() if rect.holds(*tap)]

    def buttons(self) -> dict[Rect, Prompt]:
        """The prompts along the bottom, by their places."""
        if self.lower_screen.is_shown:
            return {}
        scene = self.scene
        return prompts.buttons(scene.prompts(), self.context.controls.device, scene.bindings_in_use)

    def _next_scene(self, input: Input) -> Scene:
        if press := self.context.controls.touch.press:
            return self.lower_screen.carry_out(press, self.scene)
        if Action.ACCESSORY in input.actions:
            if earlier := input.actions[: input.actions.index(Action.ACCESSORY)]:
                self._show(self.scene.update(input._replace(actions=earlier)))
            return frix.under_accessory(self.scene) or frix.call_up(self.scene)
        return self.scene.update(input)

    def _go_back(self) -> None:
        """For a browser's Back. From a board it takes the way out that the pause menu has."""
        has_menu = any(prompt.is_menu for prompt in self.scene.prompts())
        self._show(self.scene.update(Input((Action.BACK,))))
        if has_menu and self.scene.way_out:
            self._show(take(self.context, self.scene.way_out) or self.scene)

    def _keep_saves_if_calm(self) -> None:
        """Firefox then puts a question over the game."""
        context, records = self.context, self.context.saved.records
        if self._has_asked_to_keep or not (self.scene.way_out or isinstance(self.scene, Launcher)):
            return
        if records.levels or records.boards or context.pack_store.names():
            self._has_asked_to_keep = True
            context.host.keep_saves()

    def _show(self, scene: Scene, cause: Input | None = None) -> None:
        if scene is self.scene:
            return
        self.scene = scene
        self.lower_screen.page = 0
        self._keep_saves_if_calm()
        self.context.controls.let_go()
        self.stray_presses.screen_changed(cause, scene.is_final)
        scene.enter()


def first_scene(context: Context, opening: Opening) -> Scene:
    """The screen that the command line asked for, with the launcher behind it."""
    launcher = Launcher(context)
    for game in GAMES:
        if game.name == opening.screen:
            return launcher.play(game)
    if opening.screen == "daily":
        return launcher.open_daily()
    if opening == Opening() and not assets.BUNDLED_PACKS.is_dir():
        return launcher
    from . import incoming  # It loads all three games.

    return incoming.open_asked(launcher, opening)


def start(opening: Opening) -> App:
    """Call it once the window is open."""
    pyxel.load(str(assets.RESOURCES))
    palette.apply(palette.COLLECTION)
    pyxel.icon(sprites.rows("icon"), ICON_SCALE, palette.TRANSPARENT)
    # A phone is seldom a whole multiple wide, and would waste a fifth of its screen.
    pyxel.integer_scale(not ThisHost.is_web)
    storage = Storage.open(lambda: pyxel.user_data_dir("frix", "collection"))
    atexit.register(storage.flush)
    return App(storage, ThisHost(), opening)
