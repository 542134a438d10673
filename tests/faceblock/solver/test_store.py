from frix_collection.faceblock.solver.fast import store
from frix_collection.faceblock.solver.fast.features import cells


def test_a_queue_keeps_its_order_across_the_pieces_of_a_long_array(monkeypatch):
    monkeypatch.setattr(store, "LONGEST_ARRAY", 3)
    queue = store.Queue()
    for number in range(20):
        queue.add(number % 2, number)
    assert [queue.pop() for _ in range(20)] == [*range(18, -1, -2), *range(19, 0, -2)]
    assert not queue.ranks


def test_a_full_cell_forgets_trips_but_not_its_best(monkeypatch):
    monkeypatch.setattr(cells, "MOST_TRIPS_IN_A_CELL", 8)
    space = cells.FeatureCells()
    for rank in 9, 3, *range(10, 40):
        space.add((1, 1), rank, rank)
    kept = [space.pop((1, 1))[0] for _ in range(space.trips)]
    assert kept[0] == 3
    assert len(kept) <= 8
    assert not space.has_trips((1, 1))


def test_a_cell_that_another_beats_has_fewer_turns():
    space = cells.FeatureCells()
    for place in (1, 2), (2, 1), (2, 2):
        space.add(place, 0, 0)
    turns = [space.take_turn() for _ in range(400)]
    assert turns.count((1, 2)) > 8 * turns.count((2, 2)) > 0
    assert turns.count((2, 1)) > 8 * turns.count((2, 2))
