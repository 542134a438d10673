"""The one loop: read the input, tick the scene on top, draw it."""

import atexit
from time import perf_counter

import pyxel

from frix_collection import assets
from frix_collection.core.options import VOLUMES
from frix_collection.faceblock.view import plain_look
from frix_collection.frix import screens as frix
from frix_collection.storage import Storage
from frix_collection.ui import bindings, key_names, palette, prompts, sprites
from frix_collection.ui.actions import Action, Input
from frix_collection.ui.layout import PAGE, Rect
from frix_collection.ui.prompts import Prompt
from frix_collection.ui.scene import Context, Scene, Shell
from frix_collection.ui.stray_presses import StrayPresses
from frix_collection.web import browser

from . import launcher
from .clipboards import DesktopClipboard, PageClipboard
from .focus import Focus
from .help import open_help
from .keyboards import current_keyboard
from .load_ahead import COVERED_FRAME_SECONDS, FRAME_SECONDS, load_ahead
from .opening import Opening
from .options import OptionsScreen
from .rebinding import Rescue
from .touch_screen import TouchScreen
from .transfers import DesktopTransfer, PageTransfer

MUTED = "Sound off. {MUTE} turns it on."
ICON_SCALE = 4


class App:
    def __init__(self, storage: Storage, opening: Opening) -> None:
        self.storage = storage
        shell = Shell(frix.call_up, OptionsScreen, open_help)
        clipboard = PageClipboard() if browser.IS_WEB else DesktopClipboard()
        transfer = PageTransfer() if browser.IS_WEB else DesktopTransfer()
        self.context = Context(
            storage.saved, storage.pack_store, shell, clipboard, transfer, browser.IS_WEB
        )
        self._touch_screen = TouchScreen(self.context)
        self._is_covered = True
        self.context.keyboard = current_keyboard()
        self._rescue = Rescue()
        self._focus = Focus()
        self.stray_presses = StrayPresses()
        self._full_screen = False
        self.plain_look = plain_look.PlainLook()
        self.palette: palette.Palette = ()
        self.scene = self._open_at(opening)
        self.scene.enter()

    def _open_at(self, opening: Opening) -> Scene:
        if opening.code is None:
            return launcher.open_at(self.context, opening)
        from .pasting import open_at_code

        return open_at_code(self.context, opening.code, to_edit=opening.screen == "editor")

    def update(self) -> None:
        context, began = self.context, perf_counter()
        # The game stands ready behind the page's cover, but no clock or tune may start there.
        self._is_covered = self._is_covered and browser.is_covered()
        if self._is_covered:
            load_ahead(COVERED_FRAME_SECONDS)
            return
        if self._focus.was_lost():
            context.controls.let_go()
            self._show(self.scene.when_away())
        input = self._without_strays(self._read_input())
        shown = self.scene
        if Action.MUTE in input.actions:
            self._toggle_mute()
        self._play(input)
        self._show(self._rescue.update(self.scene))
        self._apply_options()
        context.speaker.play_tune(self.scene.tune)
        context.notices.update()
        for notice in self.storage.tick():
            context.notify(notice)
        # Alt+R makes Pyxel start the game afresh, before this copy has ended.
        if pyxel.btnp(pyxel.KEY_ALT):
            self.storage.flush()
        is_idle = self.scene is shown and not (input.actions or shown.is_against_a_clock)
        # The first picture waits for nothing, and there is no palette until that is drawn.
        if is_idle and self.palette:
            load_ahead(began + FRAME_SECONDS - perf_counter())

    def draw(self) -> None:
        scene, controls = self.scene, self.context.controls
        is_plain = self.context.saved.options.high_contrast
        self.plain_look.set(is_plain)
        colours = plain_look.PALETTE if is_plain else scene.palette
        if colours is not self.palette:
            self.palette = colours
            palette.apply(colours)
        self._touch_screen.show(scene)
        scene.draw()
        prompts.draw_bar(
            scene.prompts(), controls.device, scene.bindings_in_use, controls.pointer, scene.skin
        )
        self.context.notices.draw()
        if controls.shows_pointer:
            sprites.draw("pointer", controls.pointer.x, controls.pointer.y)

    def _read_input(self) -> Input:
        controls, speed = self.context.controls, self.context.saved.options.repeat
        # The layout may be switched at any time, and some browsers tell it only key by key.
        if pyxel.input_keys:
            self.context.keyboard = current_keyboard()
        on_screen = {rect: prompt.action for rect, prompt in self.buttons().items()}
        self._touch_screen.read(self.scene, on_screen)
        return controls.read(self.scene.bindings, self.context.keymap, on_screen, speed)

    def _without_strays(self, input: Input) -> Input:
        sifted = self.stray_presses.sift(input)
        if sifted is not input:
            self.context.controls.let_go()
        return sifted

    def _play(self, input: Input) -> None:
        if dropped := [*pyxel.dropped_files, *browser.dropped_files()]:
            from .dropping import open_dropped

            self._show(open_dropped(frix.under_accessory(self.scene) or self.scene, dropped))
            return
        if self._take_text():
            return
        tapped = self._prompts_at(input.tap)
        # A button that is being rebound changes the screen with no action to show for it.
        is_unbound = bool(self.context.controls.struck) and not input.actions
        self._show(self._next_scene(input), None if is_unbound else input)
        if self._prompts_at(input.tap) != tapped:
            self.stray_presses.buttons_changed()
        if Action.COPY in input.actions:
            self.scene.copy()
        if Action.PASTE in input.actions:
            self.context.paste()

    def _take_text(self) -> bool:
        """Open what has come by a link or from the clipboard, if anything has."""
        link = browser.linked_code()
        text = link or self.context.clipboard.pasted()
        if text is None:
            return False
        from .pasting import open_link, open_pasted

        self._show(open_link(self.scene, link) if link else open_pasted(self.scene, text))
        return True

    def _prompts_at(self, tap: tuple[int, int] | None) -> list[Prompt]:
        if tap is None:
            return []
        # Only the page knows which of its own buttons stands where.
        if self._touch_screen.shows_buttons and not PAGE.holds(*tap):
            return list(self.scene.prompts())
        return [prompt for rect, prompt in self.buttons().items() if rect.holds(*tap)]

    def buttons(self) -> dict[Rect, Prompt]:
        """The prompts along the bottom, by their places."""
        if self._touch_screen.shows_buttons:
            return {}
        scene = self.scene
        return prompts.buttons(scene.prompts(), self.context.controls.device, scene.bindings_in_use)

    def _next_scene(self, input: Input) -> Scene:
        if Action.ACCESSORY in input.actions:
            if earlier := input.actions[: input.actions.index(Action.ACCESSORY)]:
                self._show(self.scene.update(input._replace(actions=earlier)))
            return frix.under_accessory(self.scene) or frix.call_up(self.scene)
        return self.scene.update(input)

    def _show(self, scene: Scene, cause: Input | None = None) -> None:
        if scene is self.scene:
            return
        self.scene = scene
        self.context.controls.let_go()
        self.stray_presses.screen_changed(cause, scene.is_final)
        scene.enter()

    def _toggle_mute(self) -> None:
        saved = self.context.saved
        saved.options = saved.options._replace(muted=not saved.options.muted)
        notice = key_names.filled_in(MUTED, self.context.keymap.apply(bindings.PLAY))
        if saved.options.muted:
            self.context.notices.add(notice)
        else:
            self.context.notices.withdraw(notice)

    def _apply_options(self) -> None:
        options = self.context.saved.options
        loudness = 0 if options.muted else 1 / max(VOLUMES)
        self.context.speaker.set_volumes(options.music * loudness, options.effects * loudness)
        if options.full_screen != self._full_screen:
            self._full_screen = options.full_screen
            browser.set_full_screen(options.full_screen)
        elif browser.IS_WEB and browser.is_full_screen() != self._full_screen:
            # A browser may refuse, or leave full screen by itself. The option says what is so.
            self._full_screen = not self._full_screen
            self.context.saved.options = options._replace(full_screen=self._full_screen)


def start(opening: Opening) -> App:
    """Call it once the window is open."""
    pyxel.load(str(assets.RESOURCES))
    palette.apply(palette.COLLECTION)
    pyxel.icon(sprites.rows("icon"), ICON_SCALE, palette.TRANSPARENT)
    # A phone is seldom a whole multiple wide, and would waste a fifth of its screen.
    pyxel.integer_scale(not browser.IS_WEB)
    storage = Storage.open(lambda: pyxel.user_data_dir("frix", "collection"))
    atexit.register(storage.flush)
    return App(storage, opening)
