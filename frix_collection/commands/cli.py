"""The command line. Each command is imported when it is called, so none waits for another's."""

import argparse
import os
import sys
from collections.abc import Sequence

from .arguments import DEFAULT_MEGABYTES, DEFAULT_SECONDS, AnsweredError, parse
from .terminal import CommandError, Status, complain


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and give its exit status. With no `argv`, the process's arguments are used."""
    try:
        return _run(parse(sys.argv[1:] if argv is None else argv))
    except AnsweredError:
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


def _run(call: argparse.Namespace) -> Status:
    if call.command == "check":
        from .check import check

        return check(call.files, call.json)
    if call.command == "solve":
        return _solve(call)
    if call.command == "export":
        from .export import export

        return export(call.out, call.pack)
    if call.command == "generate":
        from .generate import generate

        return generate(call.seed, call.difficulty, call.count, call.plain)
    if call.command == "daily":
        from .daily import daily

        return daily(call.date, call.json)
    if call.command == "share":
        from .share import share

        return share(call.file, call.level, call.page)
    if call.command in ("solutions", "backup", "restore"):
        from .saved_data import back_up, restore, solutions

        commands = {"solutions": solutions, "backup": back_up, "restore": restore}
        return commands[call.command](call.file)

    from . import play

    if call.command == "edit":
        return play.edit(call.file)
    if call.command == "play":
        return play.play(call.what, call.level)
    return play.launch()


def _solve(call: argparse.Namespace) -> Status:
    from . import solve

    if call.what in ("frix", "behrens"):
        _refuse(call, "level", "seconds", "jobs", "memory", "json", only_for="a level file")
        if call.what == "behrens":
            _refuse(call, "rule", only_for="Frix")
        return solve.solve_boards(call.what, call.boards, call.rule or "three")
    _refuse(call, "rule", only_for="Frix")
    if call.boards:
        raise CommandError(f"{call.boards[0]}: solve takes one file, or frix or behrens and boards")
    memory = (call.memory or DEFAULT_MEGABYTES) * 1_000_000
    effort = solve.Effort(call.optimal, call.seconds or DEFAULT_SECONDS, memory)
    return solve.solve_file(call.what, call.level, effort, call.jobs or 1, bool(call.json))


def _refuse(call: argparse.Namespace, *options: str, only_for: str) -> None:
    for option in options:
        if getattr(call, option) is not None:
            raise CommandError(f"{call.what}: --{option} is only for {only_for}")
