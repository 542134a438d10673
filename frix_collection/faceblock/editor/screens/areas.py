"""Where everything stands on the editor's screen."""

from frix_collection.ui.layout import PAGE, Rect

HEADER = PAGE.top(24)
STATUS = PAGE.foot(14)
TRAY = Rect(PAGE.x, HEADER.bottom, 44, STATUS.y - HEADER.bottom)
FIELD = TRAY._replace(x=TRAY.right, w=PAGE.w - TRAY.w)

TITLE = HEADER._replace(w=134)
TOOLS = HEADER._replace(x=TITLE.right, w=HEADER.w - TITLE.w)
SWATCHES = TRAY.top(160)
TRAY_FOOT = TRAY.below(SWATCHES.h)
TRAY_COLUMNS = 2

TINY_LINE = 7
