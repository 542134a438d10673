"""Positions in the fast solver's own terms."""

from frix_collection.core.work import finish
from frix_collection.faceblock.solver.fast.features.obstacles import Obstacles
from frix_collection.faceblock.solver.fast.features.trips import Haulier
from frix_collection.faceblock.solver.fast.movers import narrowed
from frix_collection.faceblock.solver.fast.solve import task_of
from tests.faceblock.small_levels import random_position

CROWDED = " " * 30 + "#" * 6 + "<>^v"


def narrowed_task(position):
    return finish(narrowed(finish(task_of(position))))


def haulier_of(task, pulls=False):
    return Haulier(task, Obstacles(task.grid, task.floor), pulls)


def crowded_tasks(seeds):
    """Random levels with arrows among their tiles, less those that are plainly impossible."""
    positions = (random_position(seed, [(5, 4), (5, 5), (6, 4)], 6, CROWDED) for seed in seeds)
    return filter(None, map(narrowed_task, positions))


def winnable_positions(task):
    """The fewest pushes that win, by the boxes and the face's area, wherever any do.

    They are found by pulling from the goal, a cell at a time, with no pruning.
    """
    grid, floor = task.grid, task.floor

    def area(face, boxes):
        return finish(grid.flood(1 << face, floor & ~boxes))

    cells = [spot for spot in range(grid.size) if floor >> spot & 1]
    found = {(task.targets, area(s, task.targets)): 0 for s in cells if not task.targets >> s & 1}
    queue = sorted(found)
    for boxes, reach in queue:
        for box in (spot for spot in cells if boxes >> spot & 1):
            for way, offset in enumerate(grid.offsets):
                came_from, face = box - offset, box - 2 * offset
                if (reach & grid.exits[way]) >> came_from & 1 and reach >> face & 1:
                    before = boxes ^ 1 << box ^ 1 << came_from
                    if (position := (before, area(face, before))) not in found:
                        found[position] = found[boxes, reach] + 1
                        queue.append(position)
    return found
