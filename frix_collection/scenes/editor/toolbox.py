"""The brushes down the side and the tools along the top, and choosing one without a pointer."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import pyxel

from ...rules import tiles
from ...rules.drawing import BOX, BRUSHES, FACE, Brush
from ...ui import bindings, font, prompts, sprites
from ...ui.actions import Action, Device, Input
from ...ui.layout import MARGIN, Rect
from ...ui.menu import Cursor
from ...ui.palette import BLACK, FLOOR, GREY, WHITE, YELLOW
from ...ui.prompts import Prompt
from ...ui.room_map import tile_sprite
from ...ui.scene import Overlay, Scene
from ...ui.skin import HOUSE, centre_sprite, rounded
from ...ui.snapshot import Snapshot
from ...ui.themes import Theme
from . import places
from .places import TINY_LINE
from .workshop import Workshop


class Tool(NamedTuple):
    action: Action
    label: str
    """Also names its icon."""
    key: str
    purpose: str


DETAILS = Tool(Action.DETAILS, "details", "I", "Title, author, clock and theme")
SHAPE = Tool(Action.SHAPE, "shape", "B", "Resize, shift, mirror and turn")
TOOLS = (
    SHAPE,
    Tool(Action.LEVELS, "levels", "L", "Add, copy, delete and reorder"),
    Tool(Action.SHADE, "shade", "G", "Shade where a box is lost"),
    Tool(Action.CLOCK, "clock", "C", "Test against the clock"),
    Tool(Action.HINT, "watch", "H", "Watch the solution"),
    Tool(Action.SAVE, "save", "Ctrl+S", "Save the pack"),
)
SWATCHES = places.SWATCHES.grid(places.TRAY_COLUMNS, -(-len(BRUSHES) // places.TRAY_COLUMNS))
CHOICES: dict[Rect, Brush | Tool] = {
    places.TITLE: DETAILS,
    **dict(zip(places.TOOLS.grid(len(TOOLS), 1), TOOLS, strict=True)),
    **dict(zip(SWATCHES, BRUSHES, strict=False)),
}
PICK = Prompt(Action.TOOLS, "pick")
NEXT_BRUSH = {Device.KEYBOARD: "E", Device.GAMEPAD: "RB", Device.POINTER: "wheel"}
TITLE_COLUMNS = 14
NAME_COLUMNS = 10
ICON_HEIGHT = 14


def describe(choice: Brush | Tool, device: Device) -> str:
    if isinstance(choice, Tool):
        return choice.purpose + ("" if device is Device.GAMEPAD else f" ({choice.key})")
    return f"{choice.name.capitalize()} (next brush: {NEXT_BRUSH[device]})"


def draw_header(workshop: Workshop, lit: Brush | Tool | None = None) -> None:
    draft, room = workshop.draft, workshop.canvas.room
    facts = [f"{draft.index + 1}/{len(draft.pack.levels)}", f"{room.width}x{room.height}"]
    facts += [f"{draft.level.clock} s"] + ["unsaved"] * (not draft.is_saved)
    switched_on = (Action.SHADE,) * workshop.shades + (Action.CLOCK,) * workshop.timed
    _header(draft.level.title, "  ".join(facts), switched_on, lit).draw()


def draw_brushes(workshop: Workshop, lit: Brush | Tool | None = None) -> None:
    _tray(workshop.brush, workshop.theme, workshop.context.controls.device, lit).draw()


@lru_cache(maxsize=1)
def _header(
    title: str, facts: str, switched_on: tuple[Action, ...], lit: Brush | Tool | None
) -> Snapshot:
    for rect, tool in CHOICES.items():
        if tool is DETAILS:
            _draw_title(title, facts, rect, tool is lit)
        elif isinstance(tool, Tool):
            ink = HOUSE.face(rect, tool is lit)
            state = "_on" * (tool.action in switched_on)
            centre_sprite(f"tool_{tool.label}{state}", rect.inset(2).top(ICON_HEIGHT))
            caption(tool.label, rect.inset(2).foot(TINY_LINE), ink)
            if state:
                sprites.draw("tick", rect.right - font.WIDTH - 2, rect.y + 3)
    return Snapshot(places.HEADER)


@lru_cache(maxsize=1)
def _tray(chosen: Brush, theme: Theme, device: Device, lit: Brush | Tool | None) -> Snapshot:
    for rect, brush in zip(SWATCHES, BRUSHES, strict=False):
        picture = rect.centred(*sprites.size("box"))
        if brush is lit:
            rounded(rect, YELLOW)
        elif brush == chosen:
            rounded(picture.inset(-3), WHITE)
        rounded(picture.inset(-1), BLACK)
        pyxel.rect(*picture, FLOOR)
        centre_sprite(sprite_of(brush, theme), picture)
    name = places.TRAY_FOOT.top(TINY_LINE)
    for number, line in enumerate(font.wrap(chosen.name, NAME_COLUMNS)):
        caption(line, name.moved(0, number * TINY_LINE), WHITE)
    if cap := prompts.cap_for(PICK, device):
        key = places.TRAY_FOOT.below(2 * TINY_LINE).inset(MARGIN - 2, 0)
        prompts.draw_cap(cap, key.x, key.middle_y)
        caption(PICK.label, key.moved(MARGIN, 0), GREY)
    return Snapshot(places.TRAY)


def caption(text: str, rect: Rect, ink: int) -> None:
    place = rect.centred(len(text) * font.TINY_WIDTH - 1, TINY_LINE - 2)
    font.tiny(text, place.x, place.y, ink)


def sprite_of(brush: Brush, theme: Theme, small: bool = False) -> str:
    special = {
        tiles.WALL.character: (theme.wall_sprite, f"wall_{theme.world}_small"),
        tiles.FLOOR.character: (theme.floor_sprite, "floor_small"),
        FACE.character: ("face_down", "face_small"),
        BOX.character: ("box", "box_small"),
    }
    if brush.character in special:
        return special[brush.character][small]
    return tile_sprite(tiles.TILE_UNDER[brush.character], small=small)


def _draw_title(title: str, facts: str, rect: Rect, lit: bool) -> None:
    ink = HOUSE.face(rect, lit)
    inside = rect.inset(5, 4)
    font.write(font.clip(title, TITLE_COLUMNS), inside.x, inside.y, ink)
    sprites.draw("tool_details", inside.right - font.WIDTH - 2, inside.y)
    line = facts[: inside.w // font.TINY_WIDTH]
    font.tiny(line, inside.x, inside.bottom - TINY_LINE + 1, ink if lit else YELLOW)


class Picking(Overlay):
    """The cursor leaves the board for the brushes and the tools."""

    bindings = bindings.TOOLBOX

    def __init__(
        self, back: Scene, workshop: Workshop, use: Callable[[Brush | Tool], Scene]
    ) -> None:
        super().__init__(back)
        self.workshop, self.use = workshop, use
        self.cursor = Cursor(self.context, [*CHOICES], [*CHOICES.values()].index(workshop.brush))

    @property
    def marked(self) -> Brush | Tool:
        return [*CHOICES.values()][self.cursor.index]

    def update(self, input: Input) -> Scene:
        self.workshop.update()
        leaves = Action.BACK in input.actions or Action.TOOLS in input.actions
        if leaves or input.pointer.clicked(places.FIELD):
            return self.go_back()
        if input.actions == (Action.RIGHT,) and self.marked in BRUSHES[1 :: places.TRAY_COLUMNS]:
            # A short cut: from the lowest brushes the tools are a long way up.
            self.context.speaker.play("cursor")
            self.cursor.index = [*CHOICES.values()].index(TOOLS[0])
            return self
        return self.use(self.marked) if self.cursor.update(input) else self

    def prompts(self) -> tuple[Prompt, ...]:
        return prompts.confirm("Choose"), prompts.BACK

    def draw(self) -> None:
        self.workshop.draw(describe(self.marked, self.context.controls.device))
        draw_header(self.workshop, self.marked)
        draw_brushes(self.workshop, self.marked)
