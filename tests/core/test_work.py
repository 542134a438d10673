from frix_collection.core.work import SharedWork, finish


def test_shared_work_is_taken_up_where_it_was_dropped_and_is_done_once():
    steps = []

    def count():
        for number in range(3):
            steps.append(number)
            yield
        return "done"

    shared = SharedWork(count())
    dropped = shared.carry_on()
    next(dropped)
    dropped.close()
    assert [finish(shared.carry_on()) for _ in range(2)] == ["done", "done"]
    assert steps == [0, 1, 2]
