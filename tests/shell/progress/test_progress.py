from datetime import date, timedelta
from unittest.mock import patch

import pytest

from frix_collection.behrens.rules.lifts import BEHRENS, FULL, LADDER
from frix_collection.core.records import DailyResult, Records
from frix_collection.core.work import finish
from frix_collection.faceblock.built_in import ARCADE, MASTER
from frix_collection.faceblock.level_set import built_in_set
from frix_collection.frix.rules.flips import FIRST_GAME, LADDERS, RULES
from frix_collection.shell.progress.meters import Meter, goals, measure
from frix_collection.shell.progress.page import CAPTION, TROPHY_BOXES
from tests.desktop.helpers import pixels
from tests.reading import writing


def boards(puzzle, boards, over=0):
    return [
        lambda records, b=b: records.add_board_win(puzzle.name, b, puzzle.par[b] + over)
        for b in boards
    ]


def levels(name):
    return [lambda records, key=key: records.add_win(key, None) for key in built_in_set(name).keys]


def dailies(days, moves=9, on_its_date=True):
    return [
        lambda records, n=n, game=game: records.add_daily(
            str(date(2027, 1, 1) + timedelta(n)), game, DailyResult(moves, 5, False, on_its_date)
        )
        for n in range(days)
        for game in ("frix", "behrens", "faceblock")
    ]


def frix_ladders(over):
    return [win for rule, each in LADDERS.items() for win in boards(rule, each.boards, over)]


WINS = {
    "bell": lambda: [win for rule in RULES.values() for win in boards(rule, [FIRST_GAME])],
    "tower": lambda: frix_ladders(over=2),
    "crown": lambda: frix_ladders(over=2) + frix_ladders(over=0),
    "key": lambda: boards(BEHRENS, LADDER.boards[:9]),
    "broom": lambda: boards(BEHRENS, [FULL], over=3) + boards(BEHRENS, [FULL]),
    "peak": lambda: boards(BEHRENS, LADDER.boards, over=3),
    "stopwatch": lambda: [
        lambda records, n=n: records.add_high_score(ARCADE, "AL", n, 20, n) for n in (9990, 10_000)
    ],
    "box": lambda: levels(ARCADE),
    "scholar": lambda: levels(MASTER),
    "sun": lambda: dailies(1, moves=5),
    "flame": lambda: dailies(7),
    "calendar": lambda: dailies(30, on_its_date=False),
}


def wait_for_figures(player):
    with patch("frix_collection.ui.job.perf_counter", lambda: 0):
        player.wait(2)


def reached(records):
    return {goal.trophy for goal in goals(records, finish(measure(records))) if goal.is_reached}


def test_there_are_twelve_goals():
    assert [goal.trophy for goal in goals(Records(), finish(measure(Records())))] == [*WINS]


@pytest.mark.parametrize("trophy", WINS)
def test_a_goal_is_reached_by_its_last_win_and_not_before(trophy):
    *earlier, last = WINS[trophy]()
    records = Records()
    for win in earlier:
        win(records)
    before = reached(records)
    last(records)
    assert reached(records) - before == {trophy}


def test_the_launcher_counts_every_set_once_it_is_idle_and_again_after_a_game(start):
    player = start(draws=False)
    for win in levels(MASTER)[:3]:
        win(player.saved.records)
    player.frame()
    assert player.app.trophies.meters is None
    wait_for_figures(player)
    assert player.app.trophies.meters.faceblock[1] == Meter("Master", 3, 0, 70)
    assert player.app.trophies.meters.faceblock[2] == Meter("?", 0, 0, 30)
    player.choose("Frix")
    player.press("pagedown 2 escape ctrl+w")
    wait_for_figures(player)
    assert player.app.trophies.meters.frix[0] == Meter("Ladders", 1, 1, 50)


def test_each_goal_is_described_within_its_panel(start):
    player = start(draws=False)
    player.choose("Progress")
    for goal, niche in zip(player.scene.goals, TROPHY_BOXES, strict=True):
        player.click(niche)
        lines = {words: at for words, at in writing(player) if CAPTION.holds(at.x, at.y)}
        assert goal.task in " ".join(lines)
        assert all(at.bottom < CAPTION.bottom - 2 for at in lines.values())


def test_a_trophy_won_in_the_accessory_lights_up_on_the_page_beneath(start):
    player = start(draws=False)
    player.choose("Progress")
    before = pixels(player, TROPHY_BOXES[0])
    player.press("tab 4 6 7 8 return r return right return 2 5 7 return tab")
    assert player.scene.goals[0].is_reached
    assert pixels(player, TROPHY_BOXES[0]) != before
