"""Any solution, quickly: two searches take turns, and share the memory.

`meet` is the quicker on small levels, and alone can prove one impossible. `features` solves the
large ones.
"""

from collections.abc import Iterator
from itertools import count, repeat

from frix_collection.core.work import Work, within
from frix_collection.faceblock.solver.answer import Verdict

from .features.search import FeatureSearch, suits
from .meet import MeetingSearch
from .task import Plan, Task

STEPS_IN_A_TURN = 50
# In the nth round `meet` has its usual turns plus its head start over n, so its share soon falls.
HEAD_START = 200
MEET_TURNS, FEATURE_TURNS = 3, 15
_MEET, _FEATURES = 0, 1


def any_plan(task: Task) -> Work[Plan | Verdict]:
    searches: dict[int, MeetingSearch | FeatureSearch] = {_MEET: MeetingSearch(task)}
    if suits(task):
        searches[_FEATURES] = FeatureSearch(task)
    works = {which: search.plan() for which, search in searches.items()}
    turns = _turns()
    result: Plan | Verdict | None = Verdict.GAVE_UP
    while searches:
        if (which := next(turns)) not in searches:
            continue
        if sum(search.bytes for search in searches.values()) >= task.memory:
            # The hungrier one makes way, and the other goes on with all the memory.
            which, result = max(searches, key=lambda each: searches[each].bytes), Verdict.GAVE_UP
        elif (result := (yield from within(STEPS_IN_A_TURN, works[which]))) is None:
            continue
        for ended in [which] if result is Verdict.GAVE_UP else list(searches):
            works.pop(ended).close()
            yield from searches.pop(ended).table.free()
    assert result is not None
    return result


def _turns() -> Iterator[int]:
    for rounds in count(1):
        yield from repeat(_MEET, MEET_TURNS + HEAD_START // rounds)
        yield from repeat(_FEATURES, FEATURE_TURNS)
