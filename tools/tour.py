"""Every screen, and the presses that lead to it, for the tests, the benchmark and the pictures."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import cache
from pathlib import Path

from frix_collection.assets import LEVELS
from frix_collection.behrens.rules.lifts import BEHRENS, LADDER
from frix_collection.core.records import DailyResult
from frix_collection.core.share_codes import write_code
from frix_collection.core.work import finish
from frix_collection.faceblock import built_in
from frix_collection.faceblock.formats.level_codes import level_code
from frix_collection.faceblock.generated import daily_level
from frix_collection.faceblock.level_set import built_in_set
from frix_collection.faceblock.map.worlds import WAY_ON, worlds
from frix_collection.faceblock.menus.map import Map
from frix_collection.faceblock.play.scene import Play
from frix_collection.faceblock.rules.arcade import RUN, Run
from frix_collection.faceblock.rules.level import Level
from frix_collection.frix.rules.flips import LADDERS, THREE
from frix_collection.shell.daily import clock
from frix_collection.shell.daily.rules.results import TITLES
from frix_collection.shell.daily.screens.day_page import DayPage
from frix_collection.ui.widgets.dialog import Waiting

from .player import Player, Step

SHOWN_LEVEL = 26
NAMES = ("FACE", "BOXES", "BELL", "FLIP", "PAD", "ONE-WAY", "BRICK")


def _earlier_play(player: Player) -> None:
    """Records such as a few evenings would leave."""
    records = player.saved.records
    for number, level in enumerate(built_in_set(built_in.ARCADE).levels[: SHOWN_LEVEL - 1]):
        par = level.solutions[0]
        records.add_win(level.key, par if number % 3 else par + "lr")
    for puzzle in THREE, BEHRENS:
        for board in range(3, 512, 5):
            records.add_board_win(puzzle.name, board, puzzle.par[board] + board % 2)
    for rank, name in enumerate(NAMES):
        records.add_high_score(built_in.ARCADE, name, 16_250 - 2_130 * rank, 27 - 3 * rank, rank)
    player.app.trophies.take_as_known()


def _climb(player: Player) -> None:
    for ladder in *LADDERS.values(), LADDER:
        for number, board in enumerate(ladder.boards[:13]):
            count = ladder.puzzle.par[board] + (2 if number % 4 == 3 else 0)
            player.saved.records.add_board_win(ladder.puzzle.name, board, count)
    player.app.trophies.take_as_known()


def _earlier_days(player: Player) -> None:
    for ago in range(1, 20):
        day = str(clock.today() - timedelta(ago))
        for number, game in enumerate(TITLES):
            result = DailyResult(5 + ago * number % 3, 5, (ago + number) % 7 == 0, ago != 12)
            player.saved.records.add_daily(day, game, result)
    player.app.trophies.take_as_known()


def _make_daily_level(player: Player) -> None:
    assert isinstance(player.scene, DayPage)
    player.scene.level.result, player.scene.level.is_done = _level_of(player.scene.day), True


@cache
def _level_of(day: date) -> Level:
    return finish(daily_level(day))


def run_at(number: int, score: int = 15_340) -> Callable[[Player], None]:
    def save_run(player: Player) -> None:
        _earlier_play(player)
        levels = built_in_set(built_in.ARCADE).levels
        run = Run(built_in_set(built_in.ARCADE), min(number - 1, len(levels)))
        run.score, run.from_start = score, True
        RUN.of("arcade:0").remember(player.saved, run.kept())
        built_in_set(built_in.ARCADE).remember_place(player.saved, number - 1)

    return save_run


def play_par(share: float) -> Callable[[Player], None]:
    def walk(player: Player) -> None:
        assert isinstance(player.scene, Play)
        par = player.scene.attempt.level.solutions[0]
        player.walk(par[: round(len(par) * share)])

    return walk


def _finish_par(player: Player) -> None:
    """Finish par, after a detour of two moves."""
    assert isinstance(player.scene, Play)
    attempt = player.scene.attempt
    player.walk(attempt.level.solutions[0][attempt.history.count - 2 :])


def _run_down_the_clock(player: Player) -> None:
    assert isinstance(player.scene, Play)
    player.scene.attempt.ticks_left = 7 * 60


def _await_hint(player: Player) -> None:
    while isinstance(player.scene, Play) and player.scene.hint.advice is None:
        player.frame()


def _await_work(player: Player) -> None:
    while isinstance(player.scene, Waiting):
        player.frame()


def _drop(text: str) -> Callable[[Player], None]:
    def drop(player: Player) -> None:
        path = player.home / "Dropped.sok"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        player.drop(path)
        _await_work(player)

    return drop


def _drop_the_harbour(player: Player) -> None:
    _drop((LEVELS / "master" / "3-harbour.sok").read_text(encoding="utf-8"))(player)


def _play_to_a_flip(player: Player) -> None:
    assert isinstance(player.scene, Play)
    attempt = player.scene.attempt
    while not attempt.now.flipped:
        player.walk(attempt.level.solutions[0][attempt.history.count])


def _win_everything(player: Player) -> None:
    for world in worlds():
        for door in world.doors:
            player.saved.records.add_win(door.key, door.level.solutions[0])
    player.app.trophies.take_as_known()


def _walk_on(player: Player) -> None:
    assert isinstance(player.scene, Map)
    player.scene.walk.head_for(player.scene.world.way(WAY_ON) or (0, 0))


def _keep_the_worlds(player: Player) -> None:
    for path in LEVELS.glob("master/*.sok"):
        player.app.context.pack_store.write(path.name, path.read_bytes())


def _warehouse(width: int, height: int) -> str:
    """A level of any size, with a box and a pad in every bay."""
    bays = ["      ", " $  . ", "   #  "]
    rows = [(bays[y % 3] * width)[: width // 6 * 6] for y in range(height // 3 * 3)]
    rows[0] = "@" + rows[0][1:]
    wall = "#" * (len(rows[0]) + 2)
    return "\n".join([wall, *(f"#{row}#" for row in rows), wall, "", ""])


TITLE: list[Step] = [run_at(SHOWN_LEVEL), "Faceblock"]
ARCADE: list[Step] = [*TITLE, "Continue"]
MAP: list[Step] = [*TITLE, "Map"]
PRACTICE: list[Step] = [*MAP, "return"]
RACE: list[Step] = ["escape", "Race"]
GAME_OVER: list[Step] = [*ARCADE, "escape", "Give up", "End the run"]
ENDING: list[Step] = [run_at(71, score=48_720), "Faceblock", "Sign score"]
SEED: list[Step] = ["Faceblock", "Endless", "Type a seed"]
ENDLESS: list[Step] = [*SEED, lambda player: player.type("otter"), "return", _await_work]
BOARDS: list[Step] = ["Frix", "escape", "Boards"]
PATTERNS: list[Step] = ["Behrens", "escape", "Patterns"]
CHALLENGE: list[Step] = ["Behrens", "escape", "Challenge", "return return"]
CLEARED = "8 6 4 2 5 return"
PACKS: list[Step] = [_keep_the_worlds, *TITLE, "Packs", 60]
PICKER: list[Step] = [*PACKS, "return", _await_work]
EDITOR: list[Step] = ["Editor", _drop_the_harbour, "pagedown " * 8, 150]
KEYS: list[Step] = ["Options", "right right down return"]
LARGE: list[Step] = [_drop(_warehouse(60, 40)), "return"]

DARE = write_code(level_code(Level(("######", "#@$ .#", "#    #", "######"), "Hi"), "RR", "duRR"))

STOPS: dict[str, list[Step]] = {
    "launcher": [100],
    "launcher menu": ["escape"],
    "options": ["Options"],
    "keys": KEYS,
    "choosing a key": [*KEYS, "return"],
    "key clash": [*KEYS, "return z"],
    "pad buttons": ["Options", "right right down down return"],
    "high contrast": ["Options", "right down down down return escape", *PRACTICE],
    "help": ["Help"],
    "credits": ["escape", "Credits"],
    "progress": [_earlier_play, _climb, _earlier_days, "Progress"],
    "daily": [_earlier_days, "Daily", _make_daily_level],
    "daily calendar": [_earlier_days, "Daily", "Calendar"],
    "daily frix": ["Daily", "Frix"],
    "daily behrens": ["Daily", "Behrens"],
    "daily faceblock": ["Daily", _make_daily_level, "Faceblock"],
    "title": [*TITLE, 100],
    "code": [*TITLE, "Code"],
    "level title": [*ARCADE, 20],
    "arcade": [*ARCADE, play_par(0.4), 400],
    "last seconds": [*ARCADE, play_par(0.6), _run_down_the_clock, 20],
    "arcade pause": [*ARCADE, "escape"],
    "hint question": [*ARCADE, "h h"],
    "tally": [*ARCADE, 900, play_par(1), 100],
    "lost life": [*ARCADE, _run_down_the_clock, 450],
    "name entry": GAME_OVER,
    "game over": [*GAME_OVER, "return"],
    "ending": [*ENDING, 100],
    "way out": [*ENDING, "return", 160],
    "endless menu": ["Faceblock", "Endless"],
    "endless seed": SEED,
    "endless": [*ENDLESS, 20],
    "endless practice": ["Faceblock", "Endless", "Practice"],
    "map": [*MAP, 40],
    "door": [*MAP, "h"],
    "arrival": [run_at(30), "Faceblock", "Continue", play_par(1), 60, "return", 90],
    "finale": [_win_everything, *MAP, "8", _walk_on, 600],
    "practice": PRACTICE,
    "hint": [*PRACTICE, play_par(0.3), "h h return", _await_hint, 30],
    "comment": [*PRACTICE, "h"],
    "race": [*PRACTICE, *RACE, 60, play_par(1), 90, "r", play_par(0.3), 66],
    "practice pause": [*PRACTICE, play_par(0.4), "escape", "Mark", 30],
    "practice result": [*PRACTICE, play_par(1), 60],
    "share": [*PRACTICE, play_par(1), 60, "escape", "Share"],
    "shorten": [*PRACTICE, play_par(0.4), "left right", _finish_par, "escape", "Shorten", 90],
    "shared level": [_drop(DARE), 10],
    "watch": [*MAP, "h", "Watch", "Par", 120],
    "no packs": [*TITLE, "Packs"],
    "packs": PACKS,
    "picker": PICKER,
    "against the clock": [*PICKER, "r"],
    "score table": [*PICKER, "r", "High scores"],
    "pack menu": [*PACKS, "h"],
    "pack deletion": [*PACKS, "h", "Delete"],
    "restore": ["Options", "up return"],
    "unreadable file": [_drop("No level here.")],
    "2,000 levels": [_drop("".join(_warehouse(6 + n % 14, 3 + n % 9) for n in range(2000)))],
    "large level": LARGE,
    "overview": [*LARGE, "escape"],
    "page flip": [*MAP, "4 up return", _play_to_a_flip, 5],
    "accessory": [*ARCADE, "tab"],
    "frix": ["Frix", "4 h", "Show a hint", 30],
    "frix reset": ["Frix", "r"],
    "frix win": ["Frix", "4 6 7 8", 30],
    "frix pause": ["Frix", "escape"],
    "frix atlas": [_earlier_play, *BOARDS, "h"],
    "frix ladder": [_climb, *BOARDS],
    "frix disk": [*BOARDS, "pagedown " * 4 + "down right right return h"],
    "moving a window": ["Frix", "escape", "Move window", "right right down"],
    "behrens": ["Behrens", "8 6", 30],
    "behrens set up": ["Behrens", "5 up right right return", 30],
    "behrens rules": ["Behrens", "escape", "Show the rules"],
    "behrens chapter": [_climb, *PATTERNS, "pagedown"],
    "behrens disk": [*PATTERNS, "pagedown down right return"],
    "behrens question": [*PATTERNS, "pagedown down right right right return return"],
    "behrens number": [*PATTERNS, "h h"],
    "challenge": [*CHALLENGE, "8", 30],
    "challenge result": [*CHALLENGE, CLEARED, "return", CLEARED],
    "editor": EDITOR,
    "editor review": [*EDITOR, "o", 200, "x"],
    "editor details": [*EDITOR, "i"],
    "editor shape": [*EDITOR, "b"],
    "editor levels": [*EDITOR, "l"],
    "editor menu": [*EDITOR, "escape"],
    "editor save as": ["Editor", "ctrl+s"],
    "editor test": [*EDITOR, "c t"],
}


def visit(stop: str, home: Path) -> Player:
    player = Player(home, draws=False)
    player.follow(STOPS[stop])
    player.draws = True
    return player
