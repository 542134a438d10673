"""Measures the player's progress between frames, and announces a trophy as it is won."""

from typing import TYPE_CHECKING

from frix_collection.behrens.screens import workbench
from frix_collection.core.work import Work
from frix_collection.ui.job import BACKGROUND_SECONDS, Job
from frix_collection.ui.scene import Context, Scene

if TYPE_CHECKING:
    from .meters import Meters


class Trophies:
    def __init__(self, context: Context) -> None:
        self._context, self._records = context, context.saved.records
        self.meters: Meters | None = None
        self._news: list[str] = []
        self.take_as_known()

    def take_as_known(self) -> None:
        """Those that the next measuring finds won are never announced."""
        self._won: list[str] | None = None
        self._job: Job[None] | None = None
        self.is_due = True

    def update(self, scene: Scene) -> None:
        """Call it before the records are saved, which clears their `changed`."""
        self.is_due |= self._records.changed
        if self.is_due and (not self._job or self._job.is_done):
            self._job, self.is_due = Job(self._measure(), BACKGROUND_SECONDS), False
        if self._job:
            self._job.advance()
        # Behrens' Puzzle never says that you have won, so the news waits until it is left.
        while self._news and scene.skin is not workbench.SKIN:
            self._context.notify(f"★ Trophy won: {self._news.pop(0)}")

    def _measure(self) -> Work[None]:
        from .meters import goals, measure  # It loads the levels of all three games.

        self.meters = yield from measure(self._records)
        won = [goal.title for goal in goals(self._records, self.meters) if goal.is_reached]
        if self._won is not None:
            self._news += [title for title in won if title not in self._won]
        self._won = won
