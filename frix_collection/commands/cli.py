"""The command line: every command's arguments and help, and how a call ends."""

import argparse
import math
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any, NoReturn

from frix_collection import __version__

from .terminal import CommandError, Status, complain, say

DEFAULT_SECONDS = 10
DEFAULT_MEGABYTES = 100
MOST_LEVELS = 1000
SOLVE_USAGE = """frix solve FILE [--level N] [--seconds S] [--memory MB] [--jobs N]
                       [--optimal] [--json]
       frix solve frix BOARD... [--rule three|multi]
       frix solve behrens BOARD..."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CommandError(f"{message} (see '{self.prog} --help')")

    def add_level(self, default: int | None, help: str) -> None:
        self.add_argument(
            "--level", dest="number", type=_whole, default=default, metavar="N", help=help
        )

    def add_json(self) -> None:
        help = "print JSON, an object to a line"
        self.add_argument("--json", dest="as_json", action="store_true", help=help)

    def add_seconds(self) -> None:
        help = f"for each level (default: {DEFAULT_SECONDS})"
        self.add_argument("--seconds", type=_seconds, metavar="S", help=help)


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and give its exit status. With no `argv`, the process's arguments are used."""
    try:
        if call := _parse(sys.argv[1:] if argv is None else argv):
            # Each module loads a whole game or more, which no other command should wait for.
            module, name = call.pop("command").split(".")
            return Status(getattr(import_module(f".{module}", __package__), name)(**call))
        say("", end="")  # Flushes now, while a failure can still be reported.
        return Status.WELL
    except CommandError as error:
        complain(str(error))
        return Status.UNUSABLE
    except KeyboardInterrupt:
        complain("interrupted")
        return Status.INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain of the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return Status.PIPE_CLOSED


def _parse(arguments: Sequence[str]) -> dict[str, Any] | None:
    """The command's function and its arguments, or None once help or the version is printed."""
    # Building the parser would be a tenth of the wait for the launcher or a game.
    if not arguments:
        return {"command": "launcher.launch"}
    if len(arguments) == 2 and arguments[0] == "play" and arguments[1].isalpha():
        return {"command": "play.play", "what": arguments[1], "number": None}
    parser, commands = _parsers()
    name, *rest = arguments
    try:
        if name not in commands:
            return vars(parser.parse_args(arguments))
        # Only a command's own parser lets options stand between its files or boards.
        own = commands[name]
        return vars(own.parse_args(rest) if "--" in rest else own.parse_intermixed_args(rest))
    except SystemExit:
        return None


def _parsers() -> tuple[_Parser, dict[str, _Parser]]:
    parser = _Parser(
        prog="frix",
        description="Frix, Behrens' Puzzle and Faceblock. With no command, opens the launcher.",
        epilog="Exit status: 0 all is well; 1 a level is unplayable, unsolved, or has a stored "
        "solution that does not win; 2 a wrong call, or a file that cannot be used.",
    )
    parser.add_argument("--version", action="version", version=f"frix {__version__}")
    parser.set_defaults(command="launcher.launch")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(function: str, summary: str) -> _Parser:
        """`function` is in this package, and is given the command's arguments by name."""
        name = function.split(".")[1]
        own = commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        own.set_defaults(command=function)
        return own

    play = command("play.play", "play a game, or a level from a file")
    help = "frix, behrens, faceblock, daily, endless, master or a file"
    play.add_argument("what", metavar="GAME|FILE", help=help)
    play.add_level(None, "the file's level (default: 1)")

    edit = command("play.edit", "open the level editor")
    edit.add_argument("file", nargs="?", metavar="FILE", help="a level file; it may be a new one")

    check = command("levels.check", "list the levels in files, and what is wrong with them")
    check.add_argument("files", nargs="+", metavar="FILE", help="text, SLC, HTML, gzip or zip")
    check.add_json()

    solve = command("solve.solve", "solve a file's levels, or 3x3 boards")
    solve.usage = SOLVE_USAGE
    add = solve.add_argument
    add("what", metavar="FILE", help="a level file, or the word frix or behrens")
    help = "nine characters, row by row: bcb/cbb/bcc for Frix, o.o/.o./ooo for Behrens"
    add("boards", nargs="*", default=[], metavar="BOARD", help=help)
    solve.add_level(None, "only this level (default: all)")
    solve.add_seconds()
    help = f"for each search's tables (default: {DEFAULT_MEGABYTES})"
    add("--memory", type=_count, metavar="MB", help=help)
    add("--jobs", type=_count, metavar="N", help="solve so many levels at once (default: 1)")
    add("--optimal", action="store_true", help="find the fewest moves, which takes longer")
    solve.add_json()
    add("--rule", type=str.lower, choices=("three", "multi"), help="for Frix (default: three)")

    shorten = command("solve.shorten", "print a pack with shorter solutions in it")
    shorten.add_argument("file", metavar="FILE", help="a level with no solution is solved first")
    shorten.add_level(None, "only this level (default: all)")
    shorten.add_seconds()
    shorten.add_json()

    add = command("puzzles.generate", "print new levels, each with its par").add_argument
    add("--seed", metavar="WORD", help="the same word gives the same levels (default: a new one)")
    add("--difficulty", type=int, choices=range(1, 6), default=2, help="(default: 2)")
    add("--count", type=_level_count, default=1, metavar="N", help="how many levels (default: 1)")
    add("--plain", action="store_true", help="none of Faceblock's own tiles")

    daily = command("puzzles.daily", "print the day's three puzzles")
    daily.add_argument("--date", dest="written_date", metavar="YYYY-MM-DD", help="(default: today)")
    daily.add_json()

    share = command("levels.share", "print a level's share code, or a link to it")
    share.add_argument("file", metavar="FILE", help="a level file, a code or a link")
    share.add_level(None, "(default: 1)")
    share.add_argument("--page", default="", metavar="URL", help="where the game is on the web")

    solutions = command("saved_data.solutions", "print a pack with your own best solutions in it")
    solutions.add_argument("file", metavar="FILE", help="a level file, a code or a link")

    backup = command("saved_data.backup", "write all your saved data to one file")
    backup.add_argument("out", metavar="OUT", help="the file to write")

    restore = command("saved_data.restore", "merge a backup into your saved data")
    restore.add_argument("file", metavar="FILE", help="a backup")

    export = command("export.export", "write the collection as a web page, a site or a package")
    export.usage = "frix export OUT [--pack FILE...]"
    add = export.add_argument
    add("out", metavar="OUT", help="OUT.html, OUT.zip (a site) or OUT.pyxapp")
    add("--pack", nargs="+", action="extend", default=[], metavar="FILE", help="packs to build in")
    return parser, commands.choices


def _number(kind: type[float], low: float, high: float, wanted: str) -> Callable[[str], float]:
    """Reads a number that lies between `low` and `high`, and is neither."""

    def read(text: str) -> float:
        with suppress(ValueError):
            if low < kind(text) < high:
                return kind(text)
        raise argparse.ArgumentTypeError(f"{text!r} is not {wanted}")

    return read


_whole = _number(int, -math.inf, math.inf, "a whole number")
_count = _number(int, 0, math.inf, "a whole number above 0")
_level_count = _number(int, 0, MOST_LEVELS + 1, f"a number from 1 to {MOST_LEVELS}")
_seconds = _number(float, 0, math.inf, "a number of seconds above 0")
