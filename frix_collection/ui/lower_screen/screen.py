"""Makes the large buttons from a scene's choices and prompts, and carries out a press on one."""

from collections.abc import Iterator

from frix_collection.ui.input.actions import DIRECTION_OF, Action, Device
from frix_collection.ui.input.touch import MORE, Press, TouchEvent
from frix_collection.ui.layout import NOWHERE, SCREEN, Rect
from frix_collection.ui.palette import Palette
from frix_collection.ui.scene import Context, Scene
from frix_collection.ui.widgets.menu import take
from frix_collection.ui.widgets.text_entry import TextEntry

from . import art
from .layout import Button, Layout, Offer, is_picture


class LowerScreen:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.buttons: dict[Rect, Button] = {}
        self.page = 0
        self._shown: object = None
        self._enlarged = self._original = NOWHERE
        """Where a board is shown again, and where the picture has it."""
        self._enlarged_pixels = ""
        self._fingers_on_enlarged: set[int] = set()
        if context.host.has_touch_screen:
            context.controls.device = Device.POINTER

    @property
    def is_shown(self) -> bool:
        """It stands in for the bar of prompts until a key or a gamepad is used."""
        context = self._context
        return context.host.has_touch_screen and context.controls.device is Device.POINTER

    def touches(self) -> Iterator[TouchEvent]:
        """A finger that lands on the enlarged board acts on the one in the picture."""
        large, small, fingers = self._enlarged, self._original, self._fingers_on_enlarged
        for event in self._context.host.touches():
            if event.phase == "land" and large.holds(event.x, event.y):
                fingers.add(event.finger)
            if event.finger in fingers and large != NOWHERE:
                x = small.x + (event.x - large.x) * small.w // large.w
                event = event._replace(x=x, y=small.y + (event.y - large.y) * small.h // large.h)
            if event.phase in ("lift", "cancel"):
                fingers.discard(event.finger)
            yield event

    def take_typing(self, scene: Scene) -> None:
        """Pass on what the phone's own keyboard has typed."""
        if isinstance(scene, TextEntry) and (typed := self._context.host.typed_text()):
            text, is_sent = typed
            scene.set_text(text)
            self._context.controls.touch.actions += [Action.CONFIRM] if is_sent else []

    def carry_out(self, press: Press, scene: Scene) -> Scene:
        if press.number == MORE:
            self._context.speaker.play("cursor")
            self.page += 1
            return scene
        # The screen may have changed its choices while the finger was down.
        choices = scene.choices()
        if press.number >= len(choices) or choices[press.number].label != press.label:
            return scene
        choice = choices[press.number]
        if press.step and choice.turn:
            choice.turn(press.step)
            return scene
        return take(self._context, choice) or scene

    def offer(self, scene: Scene) -> Offer:
        options = self._context.saved.options
        choices = [
            Button(
                each.label.strip(),
                Press(number, each.label),
                each.icon,
                each.value,
                each.is_on,
                row=each.place.middle_y if each.place != NOWHERE else SCREEN.h + number,
                turns=each.turn is not None,
            )
            for number, each in enumerate(scene.choices())
            if each.has_large_button
        ]
        # A tap on a choice needs no Confirm, and a swipe or the D-pad no other arrows.
        needless = {*DIRECTION_OF} if scene.steers else {Action.CONFIRM} if choices else set()
        if scene.steers and any(choice.is_on for choice in choices):
            needless.add(Action.NEXT)  # Each tab has its own button.
            choices = _without_needless_words(choices)
        keys = [
            Button(each.label.strip(), each.action, each.icon, is_on=each.action is Action.CONFIRM)
            for each in scene.prompts()
            if each.action not in needless
        ]
        if Action.UNDO not in (key.asks for key in keys):
            choices.sort(key=lambda choice: choice.row)
        # A word in a menu bar may also be an icon or a prompt. The last of these stands for all.
        kept = {(each.label.lower(), each.value): each for each in (*choices, *keys)}.values()
        cells = scene.cells_to_enlarge
        return Offer(
            self._context.host.window_size(),
            tuple(keys),
            tuple(choice for choice in choices if choice in kept),
            self.page,
            scene.steers,
            # Moving a window changes no button.
            cells and cells._replace(area=cells.area._replace(x=0, y=0)),
            takes_text=isinstance(scene, TextEntry),
            has_d_pad=options.d_pad,
            is_left_handed=options.hand == "left",
        )

    def show(self, scene: Scene, palette: Palette) -> None:
        """Call it before the scene is drawn."""
        offer = self.offer(scene) if self.is_shown else None
        text = scene.text if isinstance(scene, TextEntry) else ""
        if (wanted := offer and (offer, scene.skin, palette, text)) == self._shown:
            return
        self._shown, self.buttons = wanted, {}
        self._enlarged, self._enlarged_pixels = NOWHERE, ""
        self._context.host.show_lower_screen(offer and self._lay_out(scene, offer, palette))

    def enlarge(self, scene: Scene) -> None:
        """Call it after the scene is drawn."""
        if self._enlarged == NOWHERE or not (cells := scene.cells_to_enlarge):
            return
        self._original = cells.area
        if (pixels := art.pixels_of(cells.area)) != self._enlarged_pixels:
            self._enlarged_pixels = pixels
            self._context.host.show_enlarged(pixels, cells.area.w)

    def _lay_out(self, scene: Scene, offer: Offer, palette: Palette) -> dict[str, object]:
        """See web/page/scripts/lower_screen.js."""
        layout, skin = Layout(offer), scene.skin
        is_plain = self._context.saved.options.high_contrast
        self.buttons = layout.in_picture()
        if layout.enlarged != NOWHERE:
            self._enlarged = layout.from_picture(layout.enlarged)
        parts = [
            {
                "label": f"{each.label}: {each.value}" if each.value else each.label,
                "box": at,
                "pixels": art.button(each._replace(row=0), at.w, at.h, skin, is_plain),
                "isButton": each.asks is not None,
                "isOn": each.is_on and isinstance(each.asks, Press),
            }
            for at, each in layout.buttons.items()
        ]
        if (pad := layout.swipe_pad).h > 0:
            pixels = art.swipe_pad(pad.w, pad.h, skin)
            parts.append({"label": "Swipe anywhere to move", "box": pad, "pixels": pixels})
        field = isinstance(scene, TextEntry) and {
            "box": layout.text_field,
            "heading": scene.field.heading,
            "text": scene.text,
            "length": scene.field.length,
            "isNumber": scene.field.keys.isdigit(),
        }
        return {
            "scale": layout.scale,
            "colours": palette,
            "casing": art.casing(skin),
            "picture": layout.picture,
            "enlarged": layout.enlarged,
            "parts": parts,
            "field": field or None,
        }


def _without_needless_words(choices: list[Button]) -> list[Button]:
    """Where pictures alone tell the buttons apart, that leaves more room to swipe in."""
    pictures = [each.icon for each in choices if is_picture(each.icon)]
    if len({*pictures}) < len(pictures):
        return choices
    return [each._replace(is_wordless=each.icon in pictures) for each in choices]
