"""The whole of a level that is too large for the screen."""

from frix_collection.faceblock.editor.rules.reshaping import upside_down
from frix_collection.faceblock.rules.moves import Position
from frix_collection.faceblock.rules.tiles import PAD
from frix_collection.faceblock.view.thumbnail import draw_thumbnail
from frix_collection.ui.display import Display
from frix_collection.ui.layout import PAGE
from frix_collection.ui.scene import Scene

from . import hud

_EMPTIED = str.maketrans("@$+*", "  ..")


def rows_of(position: Position) -> tuple[str, ...]:
    """The board as it stands now, and the way up that it lies."""
    rows = [list(row.translate(_EMPTIED)) for row in position.room.rows]
    for x, y in position.filled:
        rows[y][x] = position.tile((x, y)).character
    for x, y in *position.boxes, *position.room.decorative_boxes:
        rows[y][x] = "*" if position.tile((x, y)).needs_box else "$"
    x, y = position.face
    rows[y][x] = "+" if position.room.tile(position.face) is PAD else "@"
    lines = tuple("".join(row) for row in rows)
    return upside_down(lines) if position.flipped else lines


class Overview(Display):
    def __init__(self, back: Scene, position: Position) -> None:
        super().__init__(back)
        self.rows = rows_of(position)

    def draw(self) -> None:
        self.back.draw_covered()
        draw_thumbnail(self.rows, *PAGE.inset(hud.BORDER))
