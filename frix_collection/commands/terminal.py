"""What every command says, and how it ends."""

import errno
import sys
from enum import IntEnum
from typing import TextIO

from frix_collection.core.words import cause


class Status(IntEnum):
    WELL = 0
    FAULTY_LEVEL = 1
    UNUSABLE = 2
    # What a shell reports for a program that SIGINT or SIGPIPE ended.
    INTERRUPTED = 130
    PIPE_CLOSED = 141


class CommandError(Exception):
    """A wrong call or a file that cannot be used, in one line that names it and the cause."""


def say(line: str, end: str = "\n") -> None:
    try:
        _write(line, sys.stdout, end)
    except BrokenPipeError:
        raise
    except OSError as error:
        if error.errno == errno.EINVAL and sys.platform == "win32":
            raise BrokenPipeError from error  # It is how Windows reports a closed pipe.
        sys.stdout = None  # Or Python would flush it as it exits, and complain a second time.
        raise CommandError(f"standard output: {cause(error)}") from error


def complain(line: str) -> None:
    _write(f"frix: {line}", sys.stderr)


def _write(line: str, stream: TextIO | None, end: str = "\n") -> None:
    """Titles and names come from strangers: none may move the cursor or fail to encode."""
    if stream is None:
        return
    if not line.isprintable():
        line = "".join(map(_shown, line))
    encoding = stream.encoding or "utf-8"
    print(line.encode(encoding, "replace").decode(encoding), end=end, file=stream, flush=True)


def _shown(character: str) -> str:
    if character.isprintable():
        return character
    return " " if character.isspace() else "?"
