"""The map: the face walks from door to door, and each door opens on a level."""

from collections.abc import Callable
from functools import partial

from frix_collection.faceblock.map import panel
from frix_collection.faceblock.map.scenery import LAND, MapView, Walk
from frix_collection.faceblock.map.story import FINALE_MARK, WAY_OUT_MARK, Ending, Finale
from frix_collection.faceblock.map.worlds import (
    WAY_BACK,
    WAY_ON,
    Door,
    World,
    last_door,
    open_worlds,
    remember_door,
    worlds,
)
from frix_collection.faceblock.modes.practice import open_level, watch_level
from frix_collection.faceblock.modes.runs import offer_new_run
from frix_collection.ui.input import bindings
from frix_collection.ui.input.actions import DIRECTION_OF, PLACE_OF, TURN_OF, Action, Input, Pointer
from frix_collection.ui.layout import cycled
from frix_collection.ui.scene import Choice, InnerScene, Scene
from frix_collection.ui.skin import DOS_SKIN
from frix_collection.ui.widgets import prompts
from frix_collection.ui.widgets.dialog import Dialog
from frix_collection.ui.widgets.menu import choice_under
from frix_collection.ui.widgets.prompts import Prompt

# Long enough to see the last box land.
CLEARING_TICKS = 50
MORE = Prompt(Action.HINT, "More", "clock")
NEXT_WORLD = Prompt(Action.NEXT, "World", "arrow_right")


class Map(InnerScene):
    skin = DOS_SKIN
    way_back_label = "Map"
    steers = True

    def __init__(self, back: Scene, set_name: str = "") -> None:
        """With a set's name, such as MASTER, it opens at one of that set's doors."""
        super().__init__(back)
        self.records = self.context.saved.records
        self._is_through_a_door = False
        self._ending: Scene | None = None
        self._go_to(*last_door(self.context.saved, set_name))

    @property
    def world(self) -> World:
        return self.view.world

    @property
    def walk(self) -> Walk:
        return self.view.walk

    @property
    def door(self) -> Door | None:
        return self.view.doors.get(self.walk.position.face)

    def _go_to(self, world: World, door: Door) -> None:
        self.view = MapView(self.context, world, door.cell)
        self.palette, self.tune = self.view.palette, self.view.tune
        self.bindings, self._last_door = bindings.MENU, door
        remember_door(self.context.saved, door)

    def enter(self) -> None:
        """Play runs on from level to level, so the face comes out of the door last played."""
        if not self._is_through_a_door:
            return
        self._is_through_a_door = False
        world, door = last_door(self.context.saved)
        if world is self.world:
            self.view.lay_out(door.cell)
        else:
            self._go_to(world, door)
        marks = self.records.marks
        has_won_the_arcade = door == worlds()[-2].path[-1] and door.is_solved(self.records)
        if world.is_last and world.is_finished(self.records) and FINALE_MARK not in marks:
            self._ending = Finale(self)
        elif has_won_the_arcade and WAY_OUT_MARK not in marks:
            self._ending = Ending(self, door.level_set, None, partial(Map, self.back))

    def update(self, input: Input) -> Scene:
        scene, self._ending = self._ending or self._click(input.pointer), None
        self._note_the_door()
        for action in input.actions:
            scene = scene or self._act(action, input.repeated)
            self._note_the_door()
        if self.walk.pushes:
            # B undoes from now on, even at the start, so that one press too many does not leave.
            self.bindings = bindings.PLAY
        scene = scene or self._mind_the_yard() or self._leave_by_a_way()
        self.view.update()
        return scene or self

    def _note_the_door(self) -> None:
        if (door := self.door) and door != self._last_door:
            self._last_door = door
            remember_door(self.context.saved, door)

    def _act(self, action: Action, repeated: bool) -> Scene | None:
        speaker, walk = self.context.speaker, self.walk
        if action in DIRECTION_OF:
            walk.go(DIRECTION_OF[action].as_seen(walk.position.flipped).letter, repeated)
        elif action in TURN_OF:
            self._turn_to((self.world.number + TURN_OF[action]) % len(open_worlds(self.records)))
        elif action in PLACE_OF:
            self._turn_to(PLACE_OF[action] - 1)
        elif action is Action.UNDO:
            speaker.report(walk.take_back_a_push(), "undo", repeated)
        elif action is Action.RESTART and walk.pushes:
            speaker.play("restart")
            self.view.lay_out(self._last_door.cell)
        elif action is Action.BACK:
            return self.go_back()
        elif action in (Action.CONFIRM, MORE.action):
            if not (door := self.door):
                return self._choose_door(self._last_door)
            speaker.play("confirm")
            return self._play(door) if action is Action.CONFIRM else self._offer_more(door)
        return None

    def _click(self, pointer: Pointer) -> Scene | None:
        if not pointer.pressed:
            return None
        if (chosen := choice_under(choices := self.choices(), pointer)) is not None:
            return choices[chosen].choose()
        if pointer.over(LAND):
            self.walk.head_for(self.view.animator.camera.cell_at(pointer.x, pointer.y))
        return self._act(Action.CONFIRM, repeated=False) if pointer.over(panel.PANEL) else None

    def _choose_door(self, door: Door) -> Scene | None:
        if door == self.door:
            return self._act(Action.CONFIRM, repeated=False)
        if not self.walk.can_reach(door.cell):
            self.view.lay_out(self._last_door.cell)
        self.walk.head_for(door.cell)
        return None

    def _walk_on(self, steps: int) -> None:
        self._choose_door(cycled([*self.view.doors.values()], self._last_door, steps))

    def _mind_the_yard(self) -> Scene | None:
        if not self.walk.has_solved_the_yard:
            return None
        if self.records.add_mark(self.world.yard_mark):
            self.context.speaker.play("win")
        self.walk.ticks_solved += 1
        if self.walk.ticks_solved < CLEARING_TICKS:
            return None
        self.view.lay_out(self.walk.position.face)
        self.context.speaker.play("medal")
        self.view.show_off_hidden_doors()
        # The last world hides no doors. Its bricks wake the game that they come from.
        return self.context.shell.call_up_frix(self) if self.world.is_last else None

    def _turn_to(self, number: int) -> None:
        known = open_worlds(self.records)
        if number < len(known) and number != self.world.number:
            self.context.speaker.play("cursor")
            path = known[number].path
            unsolved = (door for door in path if not door.is_solved(self.records))
            self._go_to(known[number], next(unsolved, path[0]))

    def _leave_by_a_way(self) -> Scene | None:
        world, known, face = self.world, open_worlds(self.records), self.walk.position.face
        if not self.view.animator.has_caught_up:
            return None
        if face == world.way(WAY_BACK):
            self._go_to(known[world.number - 1], known[world.number - 1].path[-1])
        elif face == world.way(WAY_ON) and world is not known[-1]:
            self._go_to(known[world.number + 1], known[world.number + 1].path[0])
        elif face == world.way(WAY_ON) and world.is_last and world.is_finished(self.records):
            self.view.lay_out(world.path[-1].cell)
            return Finale(self)
        if self.world is not world:
            self.context.controls.let_go()
        return None

    def _through(self, open_it: Callable[[], Scene]) -> Scene:
        self._is_through_a_door = True
        return open_it()

    def _play(self, door: Door, timed: bool = False) -> Scene:
        return self._through(partial(open_level, self, door.level_set, door.number, timed))

    def _offer_more(self, door: Door) -> Scene:
        level_set, choices = door.level_set, []
        if level_set.has_clocks:
            run = partial(offer_new_run, self, level_set, door.number)
            choices.append(Choice("Race the clock", partial(self._play, door, timed=True)))
            choices.append(Choice("Start a run here", partial(self._through, run)))
        watch = partial(watch_level, self, level_set, door.number)
        choices.append(Choice("Watch a solution", watch))
        return Dialog(self, door.level.title, choices)

    def choices(self) -> list[Choice]:
        known, choices = open_worlds(self.records), []
        for world, tab in zip(known, panel.tabs(len(known)), strict=True):
            turn, icon = partial(self._turn_to, world.number), f"world_{world.name}"
            choices.append(Choice(world.title, turn, tab, icon, is_on=world is self.world))
        for cell, door in self.view.doors.items():
            choose = partial(self._choose_door, door)
            square = self.view.animator.camera.square(cell)
            choices.append(Choice(door.level.title, choose, square, has_large_button=False))
        # The doors themselves are too small for a thumb.
        doors = [*self.view.doors.values()]
        count = f"{doors.index(self._last_door) + 1}/{len(doors)}"
        return [*choices, Choice("Door", lambda: None, value=count, turn=self._walk_on)]

    def prompts(self) -> tuple[Prompt, ...]:
        if self.door:
            return prompts.confirm("Play"), MORE, NEXT_WORLD, prompts.BACK
        if self.walk.pushes:
            return prompts.UNDO, prompts.RESTART, prompts.BACK
        return prompts.confirm("To the door"), NEXT_WORLD, prompts.BACK

    def draw(self) -> None:
        self.view.draw()
        panel.draw_strip(self.world, open_worlds(self.records))
        if door := self.door:
            panel.draw_door(door, self.records)
        elif self.walk.position.face == self.world.way(WAY_ON):
            panel.draw_shut_way(self.world)
        else:
            panel.draw_summary(self.view, self.records)
