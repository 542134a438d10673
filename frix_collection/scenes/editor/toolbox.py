"""The brushes down the side and the tools along the top, and choosing one without a pointer."""

from collections.abc import Callable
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
from ...ui.themes import Theme
from . import places
from .desk import Desk
from .places import TINY_LINE


class Tool(NamedTuple):
    action: Action
    label: str
    """Also names its icon."""
    key: str
    purpose: str


DETAILS = Tool(Action.DETAILS, "details", "I", "Title, author, clock and theme")
TOOLS = (
    Tool(Action.SHAPE, "shape", "B", "Resize, shift, mirror and turn"),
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
TITLE_COLUMNS = 14
NAME_COLUMNS = 10


def describe(choice: Brush | Tool, device: Device) -> str:
    if isinstance(choice, Tool):
        return choice.purpose + ("" if device is Device.GAMEPAD else f" ({choice.key})")
    shortcut = "LB, RB" if device is Device.GAMEPAD else "Q, E"
    return f"{choice.name.capitalize()} ({shortcut}: other brushes)"


def draw_header(desk: Desk, lit: Brush | Tool | None = None) -> None:
    switched_on = {Action.SHADE: desk.shades, Action.CLOCK: desk.timed}
    for rect, tool in CHOICES.items():
        if tool is DETAILS:
            _draw_title(desk, rect, tool is lit)
        elif isinstance(tool, Tool):
            ink = HOUSE.face(rect, tool is lit)
            state = "_on" * switched_on.get(tool.action, False)
            centre_sprite(f"tool_{tool.label}{state}", rect.inset(2).top(rect.h - TINY_LINE - 3))
            caption(tool.label, rect.moved(0, -2).foot(TINY_LINE), ink)


def draw_brushes(desk: Desk, lit: Brush | Tool | None = None) -> None:
    for rect, brush in zip(SWATCHES, BRUSHES, strict=False):
        picture = rect.centred(*sprites.size("box"))
        if brush == desk.brush or brush is lit:
            rounded(picture.inset(-3), YELLOW if brush is lit else WHITE)
        rounded(picture.inset(-1), BLACK)
        pyxel.rect(*picture, FLOOR)
        centre_sprite(_sprite(brush, desk.theme), picture)
    name = places.TRAY_FOOT.top(TINY_LINE)
    for number, line in enumerate(font.wrap(desk.brush.name, NAME_COLUMNS)):
        caption(line, name.moved(0, number * TINY_LINE), WHITE)
    if cap := prompts.cap_for(PICK, desk.context.controls.device):
        key = places.TRAY_FOOT.below(2 * TINY_LINE).inset(MARGIN - 2, 0)
        prompts.draw_cap(cap, key.x, key.middle_y)
        caption(PICK.label, key.moved(MARGIN, 0), GREY)


def caption(text: str, rect: Rect, ink: int) -> None:
    place = rect.centred(len(text) * font.TINY_WIDTH - 1, TINY_LINE - 2)
    font.tiny(text, place.x, place.y, ink)


def _sprite(brush: Brush, theme: Theme) -> str:
    special = {
        tiles.WALL.character: theme.wall_sprite,
        tiles.FLOOR.character: theme.floor_sprite,
        FACE.character: "face_down",
        BOX.character: "box",
    }
    return special.get(brush.character) or tile_sprite(tiles.TILE_UNDER[brush.character])


def _draw_title(desk: Desk, rect: Rect, lit: bool) -> None:
    draft, room = desk.draft, desk.canvas.room
    ink = HOUSE.face(rect, lit)
    inside = rect.inset(5, 4)
    font.write(font.clip(draft.level.title, TITLE_COLUMNS), inside.x, inside.y, ink)
    centre_sprite("tool_details", Rect(inside.right - 11, inside.y, 12, 10))
    facts = [f"{draft.index + 1}/{len(draft.pack.levels)}", f"{room.width}x{room.height}"]
    facts += [f"{draft.level.clock} s"] + ["unsaved"] * (not draft.is_saved)
    line = "  ".join(facts)[: inside.w // font.TINY_WIDTH]
    font.tiny(line, inside.x, inside.bottom - TINY_LINE + 1, ink if lit else YELLOW)


class Picking(Overlay):
    """The cursor leaves the board for the brushes and the tools."""

    bindings = bindings.TOOLBOX

    def __init__(self, back: Scene, desk: Desk, use: Callable[[Brush | Tool], Scene]) -> None:
        super().__init__(back)
        self.desk, self.use = desk, use
        self.cursor = Cursor(self.context, [*CHOICES], [*CHOICES.values()].index(desk.brush))

    @property
    def marked(self) -> Brush | Tool:
        return [*CHOICES.values()][self.cursor.index]

    def update(self, input: Input) -> Scene:
        self.desk.update()
        leaves = Action.BACK in input.actions or Action.TOOLS in input.actions
        if leaves or input.pointer.clicked(places.FIELD):
            return self.go_back()
        return self.use(self.marked) if self.cursor.update(input) else self

    def prompts(self) -> tuple[Prompt, ...]:
        return prompts.confirm("Choose"), prompts.BACK

    def draw(self) -> None:
        self.desk.draw(describe(self.marked, self.context.controls.device))
        draw_header(self.desk, self.marked)
        draw_brushes(self.desk, self.marked)
