import pytest

from frix_collection.ui.widgets.dialog import Waiting
from tests.reading import text

TWO_LEVELS = """
    Title: Theirs
    A note of theirs.

    ######
    #@$ .#
    #    #
    ######
    Title: One

    Solution
    RR

    ## ###
    #@$. #
    ######
    Title: Open
    Date: 1999

    Solution
    llll
"""


def rows(player):
    return player.scene.session.draft.level.rows


def square(player, x, y):
    return player.scene.session.canvas.camera.square((x, y))


def click(player, name):
    """A brush or a tool."""
    player.click(player.choice(name.capitalize()).place)


def until(player, condition):
    for _ in range(3000):
        if condition():
            return
        player.frame()
    pytest.fail(f"still {text(player)!r}")


def status(player):
    until(player, lambda: not player.scene.session.status.is_working)
    return text(player)


def written(player):
    until(player, lambda: not isinstance(player.scene, Waiting))
