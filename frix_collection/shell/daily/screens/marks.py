"""The small pictures that stand for a result and a streak."""

from frix_collection.core.records import DailyResult
from frix_collection.shell.daily.rules.results import is_in_par

STREAK = "streak"


def mark_for(result: DailyResult) -> str:
    if result.hinted:
        return "bulb"
    return "star" if is_in_par(result) else "tick"
