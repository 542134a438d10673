from frix_collection.core.work import SharedWork, finish, within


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


def test_a_caller_that_was_overtaken_gets_the_same_result():
    def work():
        yield
        yield
        return "done"

    shared = SharedWork(work())
    overtaken = shared.carry_on()
    next(overtaken)
    assert finish(shared.carry_on()) == "done"
    assert finish(within(3, overtaken)) == "done"
