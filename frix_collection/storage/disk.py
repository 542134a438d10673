"""Reading, replacing and locking real files, alike on Linux, macOS and Windows."""

import errno
import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

if sys.platform == "win32":
    import msvcrt
elif sys.platform != "emscripten":
    import fcntl

# A virus scanner or an indexer on Windows holds a new file for a moment, and blocks its renaming.
RETRY_SECONDS = (0.002, 0.005, 0.01, 0.03, 0.1)


def read(path: Path, at_most: int = -1) -> bytes:
    # Merely opening a pipe or a terminal can wait for ever.
    mode = path.stat().st_mode
    if not stat.S_ISREG(mode):
        raise OSError(errno.EINVAL, "it is a folder" if stat.S_ISDIR(mode) else "it is not a file")
    with path.open("rb") as file:
        return file.read(at_most)


def replace(path: Path, data: bytes, durable: bool, like: Path | None = None) -> None:
    """Swap in new contents in one step, with the permissions of the old file or of `like`.

    A durable write waits for the disk, so that it outlasts a power cut as well as a crash.
    """
    path = follow(path)
    draft = path.with_name(f".{path.name}.tmp")
    try:
        # A killed game may have left one.
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:
            # There may be no old file, and a memory stick may have no permissions.
            with suppress(OSError):
                draft.chmod(stat.S_IMODE((like or path).stat().st_mode))
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        rename(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    if durable:
        _sync_folder(path.parent)


def rename(path: Path, target: Path) -> None:
    """Put a file in another's place, with a few more tries if that is refused."""
    for seconds in RETRY_SECONDS:
        with suppress(PermissionError):
            path.replace(target)
            return
        time.sleep(seconds)
    path.replace(target)


def make_folder(path: Path) -> None:
    """Make a folder and those above it, so that they outlast a power cut."""
    if not path.is_dir() and path != path.parent:
        make_folder(path.parent)
        path.mkdir(exist_ok=True)
        _sync_folder(path.parent)


def _sync_folder(path: Path) -> None:
    """A file's new name is part of its folder, which reaches the disk separately."""
    # Windows cannot open a folder, and some network drives cannot sync one.
    with suppress(OSError):
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def follow(path: Path) -> Path:
    # Path.resolve raises RuntimeError for a loop of links, up to Python 3.12.
    return Path(os.path.realpath(path)) if path.is_symlink() else path


@contextmanager
def lock(path: Path) -> Iterator[None]:
    """Keep other copies of the game out, or raise BlockingIOError at once if one is in.

    The system lets go when the file closes, so a killed game leaves no stale lock.
    """
    with path.open("ab") as file:
        try:
            if sys.platform == "win32":
                msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            # Any other error is a network drive without locks, where saving beats not saving.
            if error.errno in (errno.EAGAIN, errno.EACCES):
                raise BlockingIOError(error.errno, "another copy of the game is saving") from None
        yield
