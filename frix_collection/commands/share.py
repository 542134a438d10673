"""`frix share`: a level as a code or a link."""

from frix_collection.core.share_codes import write_code
from frix_collection.core.work import finish
from frix_collection.faceblock.formats.level_codes import level_code, shortest_solution

from .files import code_in, level_of, open_pack, refuse_unplayable
from .terminal import Status, say


def share(file: str, number: int, page: str) -> Status:
    code = code_in(file)
    if code is None or number != 1:
        level = level_of(open_pack(file), number, file)
        if level.problem:
            return refuse_unplayable(file, number, level)
        code = level_code(level, finish(shortest_solution(level, level.solutions)))
    say(write_code(code, page))
    return Status.WELL
