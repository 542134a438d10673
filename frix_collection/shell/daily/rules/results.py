"""The daily's results: whether a win counts for its date, streaks, and the words to share."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import NamedTuple

from frix_collection.core.records import DailyResult, Records
from frix_collection.core.saved import Saved, Slot
from frix_collection.core.words import counted

TITLES = {"frix": "Frix", "behrens": "Behrens", "faceblock": "Faceblock"}
"""Each game's title by its name in the records, in the order of play."""

Results = Mapping[str, DailyResult]
"""One day's results, by game."""


def results_of(records: Records, day: date) -> Results:
    known = records.dailies.get(day.isoformat(), {})
    return {game: known[game] for game in TITLES if game in known}


def days_played(records: Records) -> dict[date, Results]:
    days = []
    for written in records.dailies:
        with suppress(ValueError):
            days.append(date.fromisoformat(written))
    return {day: results_of(records, day) for day in days}


def is_in_par(result: DailyResult) -> bool:
    return result.moves <= result.par and not result.hinted


def is_complete(results: Results) -> bool:
    return len(results) == len(TITLES)


def counts_for_streak(results: Results) -> bool:
    return is_complete(results) and all(result.on_its_date for result in results.values())


def _streaks(records: Records) -> dict[int, int]:
    """For the ordinal of each day that counts, how long the streak was by then."""
    days = (day for day, results in days_played(records).items() if counts_for_streak(results))
    lengths: dict[int, int] = {}
    for ordinal in sorted(map(date.toordinal, days)):
        lengths[ordinal] = lengths.get(ordinal - 1, 0) + 1
    return lengths


def streak(records: Records, today: date) -> int:
    """A streak lasts until today is over. It may reach tomorrow, for a player who flew west."""
    lengths = _streaks(records)
    return max(lengths.get(today.toordinal() + step, 0) for step in (-1, 0, 1))


def longest_streak(records: Records) -> int:
    return max(_streaks(records).values(), default=0)


def streaks_in_words(records: Records, today: date) -> str:
    return f"Streak {streak(records, today)}, best {longest_streak(records)}"


def complete_days(records: Records) -> int:
    return sum(map(is_complete, days_played(records).values()))


def words_to_share(records: Records, day: date, today: date) -> str:
    """The day's results as text. It has counts only, and gives away no board or move."""
    results = results_of(records, day)
    lines = [f"The Frix Collection, daily for {day.isoformat()}"]
    for game, title in TITLES.items():
        lines.append(f"{title}: {_in_words(results[game]) if game in results else 'not yet'}")
    return "\n".join([*lines, f"Streak: {counted(streak(records, today), 'day')}"])


def _in_words(result: DailyResult) -> str:
    words = f"{counted(result.moves, 'move')}, par {result.par}"
    if result.hinted:
        return f"{words}, with a hint"
    return f"{words} \N{WHITE MEDIUM STAR}" if is_in_par(result) else words


GRACE = timedelta(hours=1)
"""How long after midnight a day that was opened on its date can be finished as on it."""


class Opened(NamedTuple):
    """The last two days that were opened on their own dates."""

    date: str = ""
    before: str = ""


OPENED = Slot("daily:opened", Opened)


class Entry:
    """Each `now` is the player's local time, with its zone."""

    def __init__(self, saved: Saved, day: date) -> None:
        self._saved, self.day = saved, day

    @property
    def results(self) -> Results:
        return results_of(self._saved.records, self.day)

    @property
    def first_unsolved(self) -> str | None:
        return next((game for game in TITLES if game not in self.results), None)

    def note_opening(self, today: date) -> None:
        if today == self.day and self.day.isoformat() not in (opened := OPENED.recall(self._saved)):
            OPENED.remember(self._saved, Opened(self.day.isoformat(), before=opened.date))

    def is_in_time(self, now: datetime) -> bool:
        """Whether a win now counts as made on the day's own date."""
        was_open = self.day.isoformat() in OPENED.recall(self._saved)
        return now.date() == self.day or (was_open and (now - GRACE).date() == self.day)

    def note_win(self, game: str, moves: int, par: int, hinted: bool, now: datetime) -> None:
        won_at = max(0, int(now.timestamp()))
        result = DailyResult(moves, par, hinted, self.is_in_time(now), won_at)
        self._saved.records.add_daily(self.day.isoformat(), game, result)
