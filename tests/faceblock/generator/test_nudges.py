import pytest

from frix_collection.faceblock.generator.nudges import nudge
from frix_collection.faceblock.rules.replay import wins
from tests.faceblock.boards import position


@pytest.mark.parametrize(
    ("board", "solution", "advice"),
    [
        ("#@$O $.#", "RrrR", "Give the left-hand box to the pit."),
        ("#!$@%$.#", "LrrR", "Put the left-hand box on the switch."),
        ("#@$!.#", "RR", "Put the box on the switch, but not for good."),
        (
            "# $ *.#\n#@   ##",
            "rruRdllluRR",
            "Push the right-hand box off its pad, though it looks finished.",
        ),
        (
            "#.@$  #\n###   #",
            "RdrruLLL",
            "Begin by pushing the box right, though that takes it no nearer to a pad.",
        ),
        ("#.$@$.#", "RlL", "Take the right-hand box to the right-hand pad."),
        ("#@$ .#", "RR", "Begin by pushing the box right."),
    ],
)
def test_a_nudge_tells_what_the_solution_does(board, solution, advice):
    assert wins(position(board), solution)
    assert nudge(position(board), solution) == advice
