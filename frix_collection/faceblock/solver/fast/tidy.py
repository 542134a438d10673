"""Makes a plan fit to be followed: the first one found flits from box to box, and takes detours."""

from frix_collection.core.work import Work, within
from frix_collection.faceblock.solver.answer import Verdict

from .bit_grid import Bits, Spot
from .shortest import shortest_plan
from .task import Plan, Task
from .walks import written_out

# A push is brought forward past at most this many others.
LOOK_AHEAD = 40
LONGEST_LEASH = 12
# With fewer than this, even the search on the shortest leash would be cut off.
STEPS_FOR_EACH_PUSH = 8


def tidied(task: Task, plan: Plan, steps: int) -> Work[str]:
    """The moves of the best plan that so many steps of work can make of `plan`. Never more."""
    drafts = [plan[:]]
    yield from within(steps, _redraft(task, drafts, steps))
    moves = yield from written_out(task, plan)
    if drafts[-1] == plan:
        return moves
    # To stay with one box usually saves walking, but not always.
    return min((yield from written_out(task, drafts[-1])), moves, key=len)


def _redraft(task: Task, drafts: list[Plan], steps: int) -> Work[None]:
    """Search for the fewest moves close to the latest draft, on a longer leash each time."""
    yield from _finish_each_box(task, drafts[-1])
    leash = 2
    while leash <= LONGEST_LEASH and steps >= STEPS_FOR_EACH_PUSH * len(drafts[-1]):
        boxes, path = task.boxes, set()
        for push in drafts[-1]:
            boxes = task.grid.after(boxes, push)
            path.add(hash(boxes))
            yield
        plan = yield from shortest_plan(task, path, leash)
        if isinstance(plan, Verdict):
            return
        drafts.append(plan)
        leash += 1 + leash // 4


def _finish_each_box(task: Task, plan: Plan) -> Work[None]:
    """Reorder `plan` in place, so that the face stays with a box for as long as it can."""
    boxes = task.boxes
    for done, push in enumerate(plan, 1):
        boxes, face = task.grid.after(boxes, push), push >> 2
        box = face + task.grid.offsets[push & 3]
        coming = plan[done : done + LOOK_AHEAD]
        wait = next((n for n, later in enumerate(coming) if later >> 2 == box), 0)
        if wait:
            # One push further, to be sure that the face can carry on from there.
            sooner = [coming[wait], *coming[:wait], *plan[done + wait + 1 : done + wait + 2]]
            if (yield from _can_follow(task, boxes, face, sooner)):
                plan[done : done + len(sooner)] = sooner
        yield


def _can_follow(task: Task, boxes: Bits, face: Spot, plan: Plan) -> Work[bool]:
    for push in plan:
        box, offset = push >> 2, task.grid.offsets[push & 3]
        if boxes >> box + offset & 1 or not boxes >> box & 1:
            return False
        reach = yield from task.grid.flood(1 << face, task.floor ^ boxes)
        if not reach >> box - offset & 1:
            return False
        boxes, face = task.grid.after(boxes, push), box
        yield
    return True
