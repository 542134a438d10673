"""Ends a search early without a pause. Simply to drop a long one frees it all within one frame."""

from contextlib import suppress

from frix_collection.core.work import Work


class AbandonedError(Exception):
    """Raised inside a search. It may go on pausing while it frees its memory, and then re-raise."""


def abandon(work: Work[object]) -> Work[None]:
    with suppress(AbandonedError):
        work.throw(AbandonedError())
        yield from work
