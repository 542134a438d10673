"""The bar along the bottom. Each prompt names a button of the device in use, and is one itself."""

from functools import lru_cache
from typing import NamedTuple

from frix_collection.ui import font, sprites
from frix_collection.ui.input import key_names
from frix_collection.ui.input.actions import Action, Device, Pointer
from frix_collection.ui.input.bindings import PLAY, Bindings
from frix_collection.ui.layout import BAR, Rect
from frix_collection.ui.palette import BLACK, GREY, WHITE
from frix_collection.ui.skin import Skin, draw_icon, rounded
from frix_collection.ui.snapshot import Snapshot


class Prompt(NamedTuple):
    action: Action
    label: str
    icon: str = ""
    """Stands in place of the key for someone with a mouse or a finger."""
    is_menu: bool = False
    """A gamepad may have two buttons for going back. This names the one that always pauses."""


UNDO = Prompt(Action.UNDO, "Undo", "icon_undo")
REDO = Prompt(Action.REDO, "Redo", "icon_redo")
HINT = Prompt(Action.HINT, "Hint", "bulb")
HELP = HINT._replace(label="Help")
RESTART = Prompt(Action.RESTART, "Restart", "icon_restart")
MENU = Prompt(Action.BACK, "Menu", "icon_menu", is_menu=True)
BACK = Prompt(Action.BACK, "Back", "icon_back")


def confirm(label: str) -> Prompt:
    return Prompt(Action.CONFIRM, label, "tick")


CAP_HEIGHT = 11
CAP_GAP = 3
BUTTON_PADDING = 6
WIDEST_SPARE = 40
# Going on is always on the left and leaving on the right, so one never takes the other's place.
HALVES = BAR.inset(2, 0).grid(2, 1)


def cap_for(prompt: Prompt, device: Device, bindings: Bindings) -> str:
    if device is Device.POINTER:
        return prompt.icon
    caps = key_names.caps(bindings, prompt.action, device)
    # A device with no button for it shows no such prompt, but its usual one still sets the width.
    caps = caps or key_names.caps(PLAY, prompt.action, device) or [""]
    return caps[-1 if device is Device.GAMEPAD and not prompt.is_menu else 0]


def cap_width(cap: str) -> int:
    if not cap:
        return 0
    if sprites.exists(cap):
        return sprites.size(cap)[0]
    return CAP_HEIGHT if len(cap) == 1 else len(cap) * font.TINY_WIDTH + 3


def draw_cap(cap: str, x: int, middle_y: int, ink: int = WHITE) -> None:
    key = Rect(x, middle_y - CAP_HEIGHT // 2 - 1, cap_width(cap), CAP_HEIGHT)
    if cap and not sprites.exists(cap):
        rounded(key.inset(-1) if ink == BLACK else key._replace(h=key.h + 1), BLACK)
        rounded(key, GREY)
        rounded(key._replace(h=key.h - 1), WHITE)
        if len(cap) == 1:
            font.write(cap, key.x + 2, key.y + 2, BLACK)
        else:
            font.tiny(cap, key.x + 2, key.y + 3, BLACK)
    elif cap:
        draw_icon(cap, key.moved(0, 1), ink)


def width(prompt: Prompt, device: Device, bindings: Bindings) -> int:
    return cap_width(cap_for(prompt, device, bindings)) + CAP_GAP + len(prompt.label) * font.WIDTH


@lru_cache(maxsize=8)
def buttons(prompts: tuple[Prompt, ...], device: Device, bindings: Bindings) -> dict[Rect, Prompt]:
    """Where the prompts stand."""
    # A click changes the device, and must not move the button from under the pointer.
    widths = [max(width(prompt, each, bindings) for each in Device) for prompt in prompts]
    if len(prompts) <= len(HALVES) and max(widths, default=0) + BUTTON_PADDING <= HALVES[0].w:
        only_leaves = [prompt.action for prompt in prompts] == [Action.BACK]
        return dict(zip(HALVES[1:] if only_leaves else HALVES, prompts, strict=False))
    if sum(widths) + BUTTON_PADDING * len(widths) > BAR.w:
        widths = [width(prompt, device, bindings) for prompt in prompts]
    row = BAR.centred(min(BAR.w, sum(widths) + WIDEST_SPARE * len(widths)), BAR.h)
    return dict(zip(row.share(widths), prompts, strict=True))


def draw_bar(
    prompts: tuple[Prompt, ...], device: Device, bindings: Bindings, pointer: Pointer, skin: Skin
) -> None:
    under = filter(pointer.over, buttons(prompts, device, bindings))
    _bar(prompts, device, bindings, next(under, None) if pointer.held else None, skin).draw()


@lru_cache(maxsize=8)
def _bar(
    prompts: tuple[Prompt, ...], device: Device, bindings: Bindings, held: Rect | None, skin: Skin
) -> Snapshot:
    skin.bar(BAR)
    for rect, whole in buttons(prompts, device, bindings).items():
        cap = cap_for(whole, device, bindings)
        # Long names of the player's own keys can leave a label too little room.
        columns = (rect.w - cap_width(cap) - 2 * CAP_GAP) // font.WIDTH
        prompt = whole._replace(label=font.clip(whole.label, columns))
        x = rect.middle_x - width(prompt, device, bindings) // 2
        ink = skin.prompt(rect, prompt.label, x + cap_width(cap) + CAP_GAP, lit=rect == held)
        draw_cap(cap, x, rect.middle_y, ink)
    return Snapshot(BAR)
