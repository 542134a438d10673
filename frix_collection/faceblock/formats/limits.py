"""What the reader refuses."""

MAX_SIDE = 256
MAX_MOVES = 5_000_000
MAX_NESTING = 20

BOARD_TOO_LARGE = f"the board is over {MAX_SIDE}x{MAX_SIDE}"
TOO_MANY_MOVES = "the moves expand past five million"
NESTED_TOO_DEEP = f"groups are nested more than {MAX_NESTING} deep"


class PackError(ValueError):
    """The whole file cannot be used. The message is one line, without the file's name."""


class RefusedError(ValueError):
    """One board or one solution cannot be read. The rest of its file can."""
