"""The brushes down the side of the editor, and the tools along its top."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pyxel

from frix_collection.faceblock.editor.rules.drawing import BOX, BRUSHES, FACE, Brush
from frix_collection.faceblock.rules import tiles
from frix_collection.faceblock.view.room_map import tile_sprite
from frix_collection.faceblock.view.themes import Theme
from frix_collection.ui import font, sprites
from frix_collection.ui.input import bindings, key_names
from frix_collection.ui.input.actions import Action, Device
from frix_collection.ui.layout import Rect
from frix_collection.ui.palette import BLACK, FLOOR, WHITE, YELLOW
from frix_collection.ui.scene import Choice, Context, Scene
from frix_collection.ui.skin import DOS_SKIN, centre_sprite, rounded

from . import areas
from .session import EditorSession


class Tool(NamedTuple):
    action: Action
    label: str
    icon: str
    purpose: str


DETAILS = Tool(Action.DETAILS, "details", "tool_details", "Title, comment, clock and look")
SHAPE = Tool(Action.SHAPE, "shape", "tool_shape", "Resize, shift, mirror and turn")
TOOLS = (
    SHAPE,
    Tool(Action.LEVELS, "levels", "tool_levels", "Add, copy, delete and reorder"),
    Tool(Action.SHADE, "shade", "tool_shade", "Shade where a box is lost"),
    Tool(Action.REVIEW, "review", "tool_review", "A second opinion on the level"),
    Tool(Action.HINT, "watch", "tool_watch", "Watch the solution"),
    Tool(Action.SAVE, "save", "tool_save", "Save the pack"),
)
BUTTONS = areas.TOOLS.grid(len(TOOLS), 1)
SWATCHES = areas.TRAY.grid(areas.TRAY_COLUMNS, areas.TRAY_ROWS)
CHOICES: dict[Rect, Brush | Tool] = {
    areas.TITLE: DETAILS,
    **dict(zip(BUTTONS, TOOLS, strict=True)),
    **dict(zip(SWATCHES, BRUSHES, strict=False)),
}
TINY_LINE = 7
TITLE_COLUMNS = 14
ICON_HEIGHT = 14


def choices(session: EditorSession, use: Callable[[Brush | Tool], Scene]) -> list[Choice]:
    def choice(item: Brush | Tool, place: Rect) -> Choice:
        if isinstance(item, Tool):
            label, icon, is_on = item.label, item.icon, _is_on(item, session)
        else:
            label, icon, is_on = item.name, sprite_of(item, session.theme), item == session.brush
            if item.character == tiles.FLOOR.character:
                icon = "cursor"  # An empty cell, since the floor's own sprite is all but blank.
        return Choice(label.capitalize(), partial(use, item), place, icon, is_on)

    return [choice(item, place) for place, item in CHOICES.items()]


def _is_on(tool: Tool, session: EditorSession) -> bool:
    switches = {Action.SHADE: session.shades, Action.REVIEW: session.status.wants_review}
    return switches.get(tool.action, False)


def describe(choice: Brush | Tool, context: Context) -> str:
    if isinstance(choice, Tool):
        key = key_names.name(context.keymap.apply(bindings.EDIT), choice.action)
        return choice.purpose + ("" if context.controls.device is Device.GAMEPAD else f" ({key})")
    return choice.name.capitalize() + (f": {choice.purpose}" if choice.purpose else "")


def draw(session: EditorSession, lit: Brush | Tool | None) -> None:
    """All of the screen, with what is lit described in the status line."""
    session.draw(describe(lit, session.context) if lit else "")
    draw_header(session, lit)
    _draw_brushes(session, lit)


def draw_header(session: EditorSession, lit: Brush | Tool | None) -> None:
    _draw_title(session, lit is DETAILS)
    for rect, tool in zip(BUTTONS, TOOLS, strict=True):
        ink, is_on = DOS_SKIN.blank_button(rect, tool is lit), _is_on(tool, session)
        centre_sprite(f"{tool.icon}_on" if is_on else tool.icon, rect.inset(2).top(ICON_HEIGHT))
        caption(tool.label, rect.inset(2).foot(TINY_LINE), ink)
        if is_on:
            sprites.draw("tick", rect.right - font.WIDTH - 2, rect.y + 3)


def _draw_brushes(session: EditorSession, lit: Brush | Tool | None) -> None:
    theme = session.theme
    for rect, brush in zip(SWATCHES, BRUSHES, strict=False):
        picture = rect.centred(*sprites.size("box"))
        if brush is lit:
            rounded(rect, YELLOW)
        elif brush == session.brush:
            rounded(picture.inset(-2), WHITE)
        rounded(picture.inset(-1), BLACK)
        pyxel.rect(*picture, FLOOR)
        centre_sprite(sprite_of(brush, theme), picture)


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


def _draw_title(session: EditorSession, lit: bool) -> None:
    draft, room = session.draft, session.canvas.room
    ink, inside = DOS_SKIN.blank_button(areas.TITLE, lit), areas.TITLE.inset(5, 4)
    title = draft.level.title if draft.is_saved else f"*{draft.level.title}"
    font.write(font.clip(title, TITLE_COLUMNS), inside.x, inside.y, ink)
    sprites.draw("tool_details", inside.right - font.WIDTH - 2, inside.y)
    facts = f"{draft.index + 1}/{len(draft.pack.levels)}  {room.width}x{room.height}"
    facts += f"  {draft.level.clock} s  {'' if draft.is_saved else 'unsaved'}"
    line = facts[: inside.w // font.TINY_WIDTH]
    font.tiny(line, inside.x, inside.bottom - TINY_LINE + 1, ink if lit else YELLOW)
