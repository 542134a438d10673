"""The player's own calendar. It is the daily's only way to the wall clock."""

import time
from datetime import UTC, date, datetime

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
# Not the locale's names: the rest of the screen is in English.
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


def now() -> datetime:
    # Otherwise a game left running on a journey would keep the zone that it started in.
    if hasattr(time, "tzset"):
        time.tzset()
    return datetime.now(UTC).astimezone()


def today() -> date:
    return now().date()


def month_in_words(day: date) -> str:
    return f"{MONTHS[day.month - 1]} {day.year}"


def in_words(day: date) -> str:
    return f"{WEEKDAYS[day.weekday()]} {day.day} {month_in_words(day)}"
