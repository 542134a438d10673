"""Makes one level: sketches rooms, and keeps varying the best until the budget is spent."""

from collections.abc import Container, Sequence
from itertools import count

from frix_collection.core.work import Work
from frix_collection.faceblock.rules.level import Level
from frix_collection.faceblock.rules.replay import replay
from frix_collection.faceblock.rules.room import with_characters
from frix_collection.faceblock.rules.tiles import TIME_PAD

from .candidate import Candidate
from .dice import Dice
from .difficulty import ARROW, GATE, ICE, PIT, Order, Recipe
from .floors import FAMILIES, Carver
from .measures import Shape
from .nudges import nudge
from .pictures import Picture
from .sketch import Sketch, new_sketch, varied
from .start_finder import StartFinder

MOST_SPENT = 2_400_000
"""The most work that one level may take. After that the spare seed is used instead."""
SPARE_SEED = "SPARE"
# Each world favours the tiles that it brings in to the Arcade.
FEATURE_OF_WORLD = {"harbour": ARROW, "garden": PIT, "foundry": GATE, "orbit": ICE}
WORLD_OF_TIME_PADS = "clockworks"
FAILURES_FOR_A_WORLD, FAILURES_FOR_A_PICTURE = 2, 3
SPARE_HOLLOW = 3
"""With fewer cells than this to wall up, a picture seldom has a floor of the right family."""
SECOND_CHANCE = 2
"""A climb that has only one fault left may spend its budget so many times over."""
# What a `StartFinder` is charged for the making of a sketch.
NEW_SKETCH, OTHER_WALLS, OTHER_TILES = 1800, 1000, 150


def make_level(
    seed: str,
    order: Order,
    pictures: Sequence[Picture],
    picture: Picture,
    family: int,
    used_plans: Container[Shape] = (),
) -> Work[Level]:
    """The same level for the same arguments, on every machine and in every release.

    It is carved from `picture` if that will do, or else from another of the `pictures`.
    """
    dice, difficulty = Dice(seed), order.difficulty
    roomy = [one for one in pictures if len(one.hollow) >= difficulty.floor[-1] + SPARE_HOLLOW]
    picture = picture if picture in roomy else dice.pick(roomy)
    finder, recipes = StartFinder(order, dice), _suited_to_world(order.recipes, picture)
    for failures in count(1):
        # Or every room would shrink to the least size, which has the fewest plans.
        sizes = difficulty.floor[dice.below(len(difficulty.floor)) :]
        carver = Carver(picture, sizes, family % FAMILIES, used_plans, dice)
        budget = min(difficulty.budget, (MOST_SPENT - finder.spent) // SECOND_CHANCE)
        best = yield from _climb(dice.pick(recipes), carver, finder, budget)
        if best and not best.faults:
            return (yield from _finished(best, order, finder, dice))
        if budget < difficulty.budget:
            break
        # Ask for less and less: any tiles, then any picture, then plain floor of any family.
        if failures >= FAILURES_FOR_A_WORLD:
            recipes = order.recipes
        if failures >= FAILURES_FOR_A_PICTURE:
            picture = dice.pick(roomy)
        if finder.spent > MOST_SPENT // 2:
            recipes, family = _plain(order.recipes), dice.below(FAMILIES)
    return (yield from spare_level(order, pictures))


def spare_level(order: Order, pictures: Sequence[Picture]) -> Work[Level]:
    """The tests show that this ends soon, for every order that the game gives."""
    plain = Order(order.efforts, features=(), has_time_pads=False)
    return make_level(SPARE_SEED, plain, pictures, pictures[0], family=0)


def _suited_to_world(recipes: list[Recipe], picture: Picture) -> list[Recipe]:
    """Those with the feature of the picture's world, or failing that the plain ones."""
    favoured = [one for one in recipes if FEATURE_OF_WORLD.get(picture.world) in one.features]
    return favoured or _plain(recipes)


def _plain(recipes: list[Recipe]) -> list[Recipe]:
    return [one for one in recipes if not one.features]


def _climb(
    recipe: Recipe, carver: Carver, finder: StartFinder, budget: int
) -> Work[Candidate | None]:
    """Begin with new sketches, and then vary the best."""
    dice, begun, best = carver.dice, finder.spent, None
    while True:
        spent, is_nearly_right = finder.spent - begun, best and best.faults == 1
        if spent >= budget * (SECOND_CHANCE if is_nearly_right else 1):
            return best
        if best is None or spent < budget // 3:
            floor = yield from carver.new_floor()
            sketch = new_sketch(carver.picture, recipe, floor, dice) if floor else None
            finder.spent += NEW_SKETCH
        elif dice.chance(50):
            sketch = yield from _with_other_walls(best, carver)
            finder.spent += OTHER_WALLS
        else:
            sketch = varied(best.sketch, dice)
            finder.spent += OTHER_TILES
        yield
        if sketch and not (best and sketch == best.sketch):
            best = (yield from finder.better(sketch, best)) or best


def _with_other_walls(candidate: Candidate, carver: Carver) -> Work[Sketch | None]:
    """Mostly where par does not go, so that the start is likely to survive the change."""
    sketch = candidate.sketch
    in_use = [cell for cell in sketch.floor if cell not in candidate.unused]
    floor = yield from carver.near(sketch.floor, in_use if carver.dice.chance(50) else sketch.laid)
    return sketch._replace(floor=floor) if floor else None


def _finished(best: Candidate, order: Order, finder: StartFinder, dice: Dice) -> Work[Level]:
    sketch, start = best.sketch, best.start
    rows = start.drawn_on(sketch.rows())
    bare_pads = [pad for pad in sorted(sketch.pads) if pad not in (start.face, *start.boxes)]
    if order.has_time_pads and len(bare_pads) > 1 and sketch.picture.world == WORLD_OF_TIME_PADS:
        for pad in bare_pads:
            if (yield from finder.matters(best, pad)):
                rows = with_characters(rows, {pad: TIME_PAD.character})
    position = Level(rows).start()
    letters = "".join(step.direction.letter for step in best.steps)
    solution = (yield from replay(position, letters)).solution
    if solution is None or len(solution) != len(letters):
        raise AssertionError(f"the rules do not agree that {letters} wins {rows}")
    picture = sketch.picture
    return Level(
        rows,
        title=f"{dice.pick(picture.adjectives)} {picture.name}",
        clock=order.difficulty.clock,
        theme=f"{picture.world} {dice.pick(picture.looks)}",
        exit=picture.exit,
        comment=nudge(position, solution),
        solutions=(solution,),
        par=len(solution),
    )
