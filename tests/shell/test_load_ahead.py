"""A test that uses `run` has a fresh process, where only start-up's modules have been imported."""

import subprocess
import sys
from pathlib import Path
from textwrap import dedent

PREAMBLE = """
import sys
from pathlib import Path
from frix_collection.shell import app, load_ahead
from frix_collection.shell.opening import Opening
from tools.player import Player
Player.is_hurried = True
home = Path(sys.argv[1])
def ours():
    return {name for name in sys.modules if name.startswith("frix_collection")}
"""


def run(home, program):
    command = [sys.executable, "-c", PREAMBLE + dedent(program), home]
    subprocess.run(command, cwd=Path(__file__).parents[2], check=True, timeout=100)


def test_idle_frames_load_every_screen(home):
    run(
        home,
        """
        import pkgutil
        player = Player(home)
        at_start = ours()
        player.frame()
        assert ours() == at_start, "the first picture waited"
        while not player.app.load_ahead.is_done:
            player.tick()
        import frix_collection.commands, frix_collection.shell.window
        loaded = ours()
        for module in pkgutil.walk_packages(["frix_collection"], "frix_collection."):
            if module.name.split(".")[1] not in ("__main__", "commands", "web"):
                __import__(module.name)
        left_out = {name.removeprefix("frix_collection.") for name in ours() - loaded}
        assert left_out == {"faceblock.formats.slc", "faceblock.formats.web_pages"}, left_out
        assert "segno" in sys.modules
        """,
    )


def test_a_hurried_player_gets_there_and_nothing_is_loaded_against_the_clock(home):
    run(
        home,
        """
        app.FRAME_SECONDS = 0
        player = Player(home, Opening("faceblock"))
        assert not player.scene.figures
        player.press("return")
        assert type(player.scene).__name__ == "Loading"
        player.look()
        assert player.scene.attempt.is_timed
        app.FRAME_SECONDS, loaded = 60, ours()
        player.wait(10)
        assert ours() == loaded
        player.press("escape")
        assert ours() > loaded
        """,
    )


def test_once_all_is_loaded_a_screen_opens_on_the_frame_of_its_press(start):
    player = start()
    player.press("return", frames=1)
    assert list(player.scene.figures.values()) == ["0/70", "0/70"]
    player.wait()
    player.press("return", frames=1)
    assert player.scene.attempt.is_timed
