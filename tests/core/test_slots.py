import json
from typing import Annotated, NamedTuple

from hypothesis import given
from hypothesis import strategies as st

from frix_collection.core.saved import Flat, Saved, Slot, from_json, to_json


class Corner(NamedTuple):
    x: int = 0
    y: int | None = None


class Game(NamedTuple):
    corner: Flat[Corner] = Corner()
    lives: Annotated[int, range(1, 10)] = 3
    hinted: bool = False
    earlier: tuple[Corner, ...] = ()
    marks: tuple[int | str, ...] = ()
    last: Corner | None = None


GAME = Slot("game", Game)


def test_a_value_is_written_as_plain_json_and_comes_back_the_same():
    game = Game(Corner(1, 2), 5, True, (Corner(3),), (1, "a"), Corner(4))
    assert to_json(game) == {
        "x": 1,
        "y": 2,
        "lives": 5,
        "hinted": True,
        "earlier": [{"x": 3, "y": None}],
        "marks": [1, "a"],
        "last": {"x": 4, "y": None},
    }
    assert from_json(Game, json.loads(json.dumps(to_json(game)))) == game


def test_only_what_is_wrong_is_lost():
    written = {"x": True, "y": 7, "lives": 10, "hinted": 1, "earlier": [1, {"x": 2}], "last": []}
    assert from_json(Game, written) == Game(Corner(0, 7), earlier=(Corner(2),))


@given(
    st.recursive(
        st.none() | st.booleans() | st.integers() | st.text(max_size=2),
        lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(Game._fields), inner),
        max_leaves=6,
    )
)
def test_anything_reads_as_a_value_that_can_be_kept(written):
    game = from_json(Game, written)
    assert from_json(Game, to_json(game)) == game


def test_a_family_holds_the_slots_made_from_it():
    saved = Saved()
    GAME.of("a").remember(saved, Game(lives=1))
    GAME.of("b").remember(saved, Game(lives=2))
    GAME.of("b").forget(saved)
    Slot("games", Game).remember(saved, Game())
    assert GAME.family(saved) == {"a": Game(lives=1)}
    assert not GAME.of("b").is_kept(saved)
    assert GAME.of("b").recall(saved) == Game()
