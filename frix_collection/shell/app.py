"""The one loop: read the input, tick the scene on top, draw it."""

import pyxel

from frix_collection import assets
from frix_collection.core.options import VOLUMES
from frix_collection.frix import screens as frix
from frix_collection.storage import Storage
from frix_collection.ui import bindings, key_names, palette, prompts, sprites
from frix_collection.ui.actions import Action, Device, Input
from frix_collection.ui.scene import Context, Scene, Shell
from frix_collection.web import browser

from . import launcher
from .clipboards import DesktopClipboard, PageClipboard
from .help import open_help
from .opening import Opening
from .options import OptionsScreen

MUTED = f"Sound off. {key_names.name(bindings.PLAY, Action.MUTE)} turns it on."
ICON_SCALE = 4


class App:
    def __init__(self, storage: Storage, opening: Opening) -> None:
        self.storage = storage
        shell = Shell(self._call_up_frix, OptionsScreen, open_help)
        clipboard = PageClipboard() if browser.IS_WEB else DesktopClipboard()
        self.context = Context(storage.saved, storage.pack_store, shell, clipboard, browser.IS_WEB)
        if browser.has_touch_screen():
            self.context.controls.device = Device.POINTER
        self._under_accessory: Scene | None = None
        self._full_screen = False
        self._palette: palette.Palette = ()
        self.scene = launcher.open_at(self.context, opening)
        self.scene.enter()

    def update(self) -> None:
        context = self.context
        if browser.was_away():
            context.controls.let_go()
            self._show(self.scene.when_away())
        input = self._read_input()
        if Action.MUTE in input.actions:
            self._toggle_mute()
        self._show(self._next_scene(input))
        self._apply_options()
        context.speaker.play_tune(self.scene.tune)
        context.notices.update()
        for notice in self.storage.tick():
            context.notify(notice)

    def draw(self) -> None:
        scene, controls = self.scene, self.context.controls
        if scene.palette is not self._palette:
            self._palette = scene.palette
            palette.apply(scene.palette)
        scene.draw()
        prompts.draw_bar(
            scene.prompts(), controls.device, scene.bindings, controls.pointer, scene.skin
        )
        self.context.notices.draw()
        if controls.shows_pointer:
            sprites.draw("pointer", controls.pointer.x, controls.pointer.y)

    def _read_input(self) -> Input:
        controls = self.context.controls
        buttons = prompts.buttons(self.scene.prompts(), controls.device, self.scene.bindings)
        on_screen = {rect: prompt.action for rect, prompt in buttons.items()}
        return controls.read(self.scene.bindings, on_screen, self.context.saved.options.repeat)

    def _next_scene(self, input: Input) -> Scene:
        if dropped := [*pyxel.dropped_files, *browser.dropped_files()]:
            over, self._under_accessory = self._under_accessory or self.scene, None
            return launcher.open_dropped(over, dropped[0])
        if Action.ACCESSORY in input.actions:
            if earlier := input.actions[: input.actions.index(Action.ACCESSORY)]:
                self._show(self.scene.update(input._replace(actions=earlier)))
            return self._under_accessory or self._call_up_frix(self.scene)
        return self.scene.update(input)

    def _show(self, scene: Scene) -> None:
        if scene is self.scene:
            return
        if scene is self._under_accessory:
            self._under_accessory = None
        self.scene = scene
        self.context.controls.let_go()
        scene.enter()

    def _call_up_frix(self, over: Scene) -> Scene:
        accessory = frix.call_up(over)
        if accessory is not over:
            self._under_accessory = over
        return accessory

    def _toggle_mute(self) -> None:
        saved = self.context.saved
        saved.options = saved.options._replace(muted=not saved.options.muted)
        if saved.options.muted:
            self.context.notices.add(MUTED)
        else:
            self.context.notices.withdraw(MUTED)

    def _apply_options(self) -> None:
        options = self.context.saved.options
        loudness = 0 if options.muted else 1 / max(VOLUMES)
        self.context.speaker.set_volumes(options.music * loudness, options.effects * loudness)
        if options.full_screen != self._full_screen:
            self._full_screen = options.full_screen
            browser.set_full_screen(options.full_screen)


def start(opening: Opening) -> App:
    """Call it once the window is open."""
    pyxel.load(str(assets.RESOURCES))
    palette.apply(palette.COLLECTION)
    pyxel.icon(sprites.rows("icon"), ICON_SCALE, palette.TRANSPARENT)
    # A phone is seldom a whole multiple wide, and would waste a fifth of its screen.
    pyxel.integer_scale(not browser.IS_WEB)
    return App(Storage.open(lambda: pyxel.user_data_dir("frix", "collection")), opening)
