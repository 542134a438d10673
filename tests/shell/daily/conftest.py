from datetime import datetime

import pytest

from frix_collection.faceblock.rules.level import Level
from frix_collection.shell.daily import clock
from frix_collection.shell.daily.screens import day_page

LEVEL = Level(("#######", "#     #", "#@$ . #", "#######"), "Short", solutions=("RR",), par=2)


@pytest.fixture
def set_clock(monkeypatch):
    def set_to(written):
        monkeypatch.setattr(clock, "now", lambda: datetime.fromisoformat(written))

    set_to("2027-01-04T12:00+00:00")
    return set_to


@pytest.fixture
def open_daily(start, set_clock, monkeypatch):
    """Starts the game on the daily, whose Faceblock level is a short one made in 30 steps."""

    def short_level(day):
        yield from [None] * 30
        return LEVEL

    monkeypatch.setattr(day_page, "daily_level", short_level)
    monkeypatch.setattr(day_page, "SLICE_SECONDS", 0)
    return lambda: start("daily", draws=False)
