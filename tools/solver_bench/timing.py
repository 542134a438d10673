"""Runs the solver's generators against the processor's clock."""

from array import array
from itertools import pairwise
from time import process_time
from typing import TypeVar

from frix_collection.core.work import Work

T = TypeVar("T")
STEPS_BETWEEN_LOOKS = 20


def timed(work: Work[T], limit: float) -> tuple[T | None, float]:
    """The result, or None if the time ran out, and the seconds taken."""
    began = process_time()
    try:
        while process_time() - began < limit:
            for _ in range(STEPS_BETWEEN_LOOKS):
                next(work)
    except StopIteration as end:
        return end.value, process_time() - began
    return None, process_time() - began


def gaps(work: Work[T], limit: float) -> tuple[T | None, list[float]]:
    """The result and the milliseconds of each step. The last step ends the work or drops it."""
    moments, result = array("d", [process_time()]), None
    try:
        while moments[-1] - moments[0] < limit:
            next(work)
            moments.append(process_time())
    except StopIteration as end:
        result = end.value
    work.close()
    moments.append(process_time())
    return result, [(later - earlier) * 1000 for earlier, later in pairwise(moments)]
