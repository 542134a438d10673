from tests.faceblock.play.helpers import ROOM, WAY, only_record
from tests.reading import text


def test_a_win_is_a_new_best_only_if_it_beats_an_old_one(practise):
    player = practise(ROOM)
    for way, verdict in (
        ("ud" + WAY, "6 moves, 2 over par"),
        (WAY, "New best: 4 moves"),
        (WAY, "4 moves, 3 pushes"),
    ):
        player.walk(way)
        player.wait(60)
        assert verdict in text(player)
        assert ("New best" in text(player)) == ("New best" in verdict)
        player.press("r")
    assert only_record(player) == (WAY, WAY)


def test_par_is_worked_out_in_the_background_and_a_stored_solution_can_be_beaten(
    practise, monkeypatch
):
    stored = ROOM + "\n    Solution\n    udrrrr\n"
    player = practise(stored)
    player.wait(30)
    assert "Par 4" in text(player)

    def endless(position, optimal):
        while True:
            yield

    monkeypatch.setattr("frix_collection.faceblock.play.outcome.search", endless)
    player = practise(stored)
    player.wait(5)
    assert "Aim 6" in text(player)
    player.walk(WAY)
    player.wait(60)
    assert "You beat it!" in text(player)


def test_a_packs_level_won_in_par_has_a_star_and_its_par_is_not_worked_out_again(practise):
    player = practise(ROOM)
    player.walk(WAY, frames=1)
    player.wait(60)
    again = practise(ROOM)
    assert "Par 4" in text(again)
    again.follow(["escape", "Levels"])
    assert again.choice("Level 1").icon == "medal_par"
