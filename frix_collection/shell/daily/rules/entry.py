"""One date's results, and whether a win counts as made on that date."""

from datetime import date, datetime, timedelta

from frix_collection.core.records import DailyResult
from frix_collection.core.saved import Saved, field, list_field

from .results import TITLES, Results, results_of

SLOT = "daily:opened"
GRACE = timedelta(hours=1)
"""How long after midnight a puzzle that was already open can be finished as on its date."""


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

    def note_opening(self, game: str, now: datetime) -> None:
        opened = self._opened_on_its_date()
        if now.date() == self.day and game not in opened:
            self._saved.remember(SLOT, {"date": self.day.isoformat(), "games": [*opened, game]})

    def note_win(self, game: str, moves: int, par: int, hinted: bool, now: datetime) -> None:
        ran_over = game in self._opened_on_its_date() and (now - GRACE).date() == self.day
        on_its_date = now.date() == self.day or ran_over
        result = DailyResult(moves, par, hinted, on_its_date, max(0, int(now.timestamp())))
        self._saved.records.add_daily(self.day.isoformat(), game, result)

    def _opened_on_its_date(self) -> list[str]:
        noted = self._saved.recall(SLOT)
        is_this_day = field(noted, "date", str, "") == self.day.isoformat()
        return list_field(noted, "games", str) if is_this_day else []
