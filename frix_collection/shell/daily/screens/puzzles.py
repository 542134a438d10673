"""The day's boards in their own games' windows, apart from the player's other games."""

from collections.abc import Callable
from typing import NamedTuple

from frix_collection.behrens.rules.game import BehrensGame, SavedBehrens
from frix_collection.behrens.screens import original as behrens
from frix_collection.behrens.screens.buttons import next_button, par_button
from frix_collection.core.saved import Slot
from frix_collection.desktop.rules.game import Round
from frix_collection.desktop.screens.play import NEXT, G, Mode, Play
from frix_collection.faceblock.rules.level import Level
from frix_collection.frix.rules.flips import FrixGame, SavedFrix
from frix_collection.frix.screens import original as frix
from frix_collection.frix.screens.alerts import win_alert
from frix_collection.shell.daily import clock
from frix_collection.shell.daily.rules.puzzles import behrens_pattern, frix_puzzle
from frix_collection.shell.daily.rules.results import Entry
from frix_collection.ui.job import Job
from frix_collection.ui.scene import Choice, Scene

FRIX, BEHRENS = Slot("daily", SavedFrix), Slot("daily", SavedBehrens)
"""One of each for a date, under the date and the game's name."""


class Day(NamedTuple):
    """What a puzzle needs of the day's page."""

    page: Scene
    entry: Entry
    go_on: Callable[[], Scene]
    level: Job[Level]
    """Faceblock's is made behind the other two."""


def play_frix(day: Day) -> Scene:
    def alert(play: frix.Frix) -> Scene | None:
        if not play.game.round.is_won:
            return None
        return win_alert(play, lambda: day.page, Choice(NEXT.label, day.go_on), True)

    date = day.entry.day
    slot = FRIX.of(f"{date}:frix")
    mode = _for_the_day(day, "frix", frix.PROGRAM)._replace(
        slot=slot,
        alert=alert,
        advice=lambda play: "Hint used" if play.game.round.hinted else "The daily",
        buttons=lambda play: [],
        shortcuts=lambda play: [
            *frix.menu_bar(play),
            Choice("DAILY", play.go_back, frix.ICONS[0], "gem_calendar"),
        ],
    )
    game = FrixGame(slot.recall(day.page.context.saved), only=Round(*frix_puzzle(date)))
    return Play(day.page, mode, game)


def play_behrens(day: Day) -> Scene:
    def advice(play: behrens.Behrens) -> str:
        if play.game.round.is_won:
            return f"Daily {date}"
        return "Hint used" if play.game.round.hinted else "Daily: remove every piece"

    date = day.entry.day
    slot = BEHRENS.of(f"{date}:behrens")
    mode = _for_the_day(day, "behrens", behrens.PROGRAM)._replace(
        menu=lambda play: [behrens.show_the_rules(play)],
        slot=slot,
        advice=advice,
        buttons=lambda play: [
            par_button(play, play.game.round.par, behrens.PAR),
            *([next_button(play, behrens.PATTERN)] if play.game.round.is_won else []),
        ],
        shortcuts=lambda play: [
            Choice("Daily", play.go_back, behrens.ICONS[0], "workbench_calendar"),
            behrens.rules_icon(play),
        ],
    )
    game = BehrensGame(slot.recall(day.page.context.saved), only=behrens_pattern(date))
    return Play(day.page, mode, game)


def _for_the_day(day: Day, game: str, mode: Mode[G]) -> Mode[G]:
    """No other board can take the place of the day's, so there is no RESET."""

    def note_win(round: Round) -> None:
        day.entry.note_win(game, round.count, round.par, round.hinted, clock.now())

    has_result = game in day.entry.results
    return mode._replace(
        heading=clock.in_words(day.entry.day),
        go_on=lambda play: day.go_on() if play.game.round.is_won else None,
        reset=None,
        menu=lambda play: [],
        when_won=note_win,
        background=day.level.advance,
        more_help=("daily",),
        hint_warning=mode.hint_warning if has_result else "It costs the day's star.",
    )
