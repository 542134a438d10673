"""Regenerate every picture in the manual from the real game."""

import argparse
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PIL import Image

from frix_collection.faceblock.built_in import ARCADE
from frix_collection.faceblock.level_set import built_in_set
from frix_collection.faceblock.modes.practice import open_level
from frix_collection.faceblock.play.scene import Play
from frix_collection.shell.daily import clock
from frix_collection.ui.layout import PAGE

from .player import Player, Step
from .tour import BOARDS, MAP, PATTERNS, STOPS, run_at, visit

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
GAP = 4
# Late in a month, so that the calendar has results to show.
NOW = datetime(2026, 12, 25, 12, tzinfo=UTC)
SHEETS = {
    "games": ("frix", "behrens", "arcade"),
    "faceblock": ("title", "map", "hint"),
    "daily": ("daily", "daily calendar", "progress"),
    "ladders": ("frix disk", "behrens chapter"),
    "editor": ("editor",),
}
# A GIF counts in hundredths of a second, so 20 pictures a second keep the game's own pace.
FRAMES_A_PICTURE, PICTURE_MS = 3, 50
FRAMES_A_MOVE = 10


def contact_sheet(pictures: Sequence[Image.Image], columns: int, scale: int = 1) -> Image.Image:
    width, height = pictures[0].width + GAP, pictures[0].height + GAP
    rows = -(-len(pictures) // columns)
    sheet = Image.new("RGB", (columns * width - GAP, rows * height - GAP))
    for number, picture in enumerate(pictures):
        sheet.paste(picture, (number % columns * width, number // columns * height))
    return sheet.resize((sheet.width * scale, sheet.height * scale), Image.Resampling.NEAREST)


def photograph(stop: str) -> Image.Image:
    with TemporaryDirectory() as home:
        return visit(stop, Path(home)).picture()


def every_level(home: Path, name: str = ARCADE) -> list[Image.Image]:
    player = Player(home, draws=False)
    run_at(1)(player)
    level_set, launcher = built_in_set(name), player.scene
    pictures = []
    for index in range(len(level_set.levels)):
        player.app.scene = open_level(launcher, level_set, index)
        player.wait()
        pictures.append(player.picture().crop((PAGE.x, PAGE.y, PAGE.right, PAGE.bottom)))
    return pictures


class Cameraman(Player):
    def __init__(self, home: Path) -> None:
        self.film: list[Image.Image] = []
        self.is_filming, self._ticks = False, 0
        super().__init__(home, draws=False)

    def tick(self) -> None:
        super().tick()
        self._ticks += 1
        if self.is_filming and self._ticks % FRAMES_A_PICTURE == 0:
            self.film.append(self.picture(scale=2))


def _slowly(keys: str, frames: int = 32) -> Step:
    return lambda player: player.press(keys, frames)


def _play_par(player: Player) -> None:
    assert isinstance(player.scene, Play)
    player.walk(player.scene.attempt.level.solutions[0], FRAMES_A_MOVE)


# For each shot, the steps that lead up to it and those that are filmed.
SHOTS: list[tuple[list[Step], list[Step]]] = [
    ([run_at(21), "Faceblock", "Continue", "return"], [80, _play_par, 80, "return", 130]),
    (MAP, [40, _slowly("up up left left left left down", 8), 50, _slowly("2 1", 50)]),
    (
        [*BOARDS, "pagedown pagedown pagedown down right right return"],
        [40, _slowly("return left return down return", 20), 60],
    ),
    ([*PATTERNS, "pagedown down right return"], [40, _slowly("return right return"), 50]),
    ([], [130]),
]


def film() -> list[Image.Image]:
    pictures = []
    for leading_up, filmed in SHOTS:
        with TemporaryDirectory() as home:
            player = Cameraman(Path(home))
            player.follow(leading_up)
            player.is_filming = True
            player.follow(filmed)
        pictures += player.film
    return pictures


def write_manual_pictures() -> None:
    PICTURES.mkdir(exist_ok=True)
    for name, stops in SHEETS.items():
        sheet = contact_sheet([photograph(stop) for stop in stops], len(stops), scale=2)
        sheet.save(PICTURES / f"{name}.png", optimize=True)
    with TemporaryDirectory() as home:
        contact_sheet(every_level(Path(home)), columns=5).save(
            PICTURES / "levels.png", optimize=True
        )
    first, *rest = (picture.convert("RGB") for picture in film())
    first.save(
        PICTURES / "play.gif", save_all=True, append_images=rest, duration=PICTURE_MS, loop=0
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every-screen", type=Path, metavar="PNG", help="instead, to look over")
    if path := parser.parse_args().every_screen:
        contact_sheet([photograph(stop) for stop in STOPS], columns=6).save(path)
    else:
        with patch.object(clock, "now", return_value=NOW):
            write_manual_pictures()


if __name__ == "__main__":
    main()
