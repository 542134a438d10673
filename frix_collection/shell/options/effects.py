"""Makes the speaker and the window follow the player's options."""

from frix_collection.core.options import VOLUMES
from frix_collection.faceblock.view import plain_look
from frix_collection.ui import palette
from frix_collection.ui.input import bindings, key_names
from frix_collection.ui.scene import Context

MUTED = "Sound off. {MUTE} turns it on."


class OptionEffects:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._full_screen = False
        self.palette: palette.Palette = ()
        """The colours that the screen has now."""

    def update(self) -> None:
        options = self._context.saved.options
        loudness = 0 if options.muted else 1 / max(VOLUMES)
        self._context.speaker.set_volumes(options.music * loudness, options.effects * loudness)
        if options.full_screen != self._full_screen:
            self._full_screen = options.full_screen
            self._context.host.set_full_screen(options.full_screen)
        elif self._context.host.is_full_screen() != self._full_screen:
            # A browser may refuse, or leave full screen by itself. The option says what is so.
            self._full_screen = not self._full_screen
            self._context.saved.options = options._replace(full_screen=self._full_screen)

    def set_colours(self, wanted: palette.Palette) -> None:
        """Use a scene's palette, unless the player has chosen high contrast."""
        is_plain = self._context.saved.options.high_contrast
        plain_look.switch(is_plain)
        colours = plain_look.PALETTE if is_plain else wanted
        if colours is not self.palette:
            self.palette = colours
            palette.apply(colours)

    def toggle_mute(self) -> None:
        saved, notices = self._context.saved, self._context.notices
        saved.options = saved.options._replace(muted=not saved.options.muted)
        notice = key_names.filled_in(MUTED, self._context.keymap.apply(bindings.PLAY))
        if saved.options.muted:
            notices.add(notice)
        else:
            notices.withdraw(notice)
