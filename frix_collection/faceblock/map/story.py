"""The scenes between levels: the arrival in a new world, the Arcade's ending and the real one."""

from collections.abc import Callable

import pyxel

from frix_collection.core.words import counted
from frix_collection.faceblock.built_in import ARCADE
from frix_collection.faceblock.level_set import LevelSet
from frix_collection.faceblock.rules.arcade import Run
from frix_collection.faceblock.view.thumbnail import draw_thumbnail
from frix_collection.ui import font, palette, sprites
from frix_collection.ui.input.actions import Action, Input
from frix_collection.ui.layout import LINE, MARGIN, PAGE, Rect, clamp
from frix_collection.ui.palette import BLACK, BLUE, GREEN, NAVY, WHITE, YELLOW
from frix_collection.ui.particles import Particles
from frix_collection.ui.scene import InnerScene, Scene
from frix_collection.ui.skin import DOS_SKIN, centre_sprite, text_y
from frix_collection.ui.widgets import prompts
from frix_collection.ui.widgets.prompts import Prompt

from . import panel
from .scenery import CELL, MapView
from .worlds import WAY_BACK, remember_door, worlds

WAY_OUT_MARK = "seen:way out"

ARRIVAL_TICKS, WALKING_IN_TICK = 170, 30
LOOK_BACK_TICKS = 80
PLAQUE = Rect(24, 10, 272, 78)
STAGE = PAGE.below(PLAQUE.bottom + MARGIN)
MACHINES = STAGE.top(84)
TICKS_A_PIXEL = 2
FIREWORK_TICKS, FIREWORK_HEIGHTS = 12, (STAGE.y, MACHINES.middle_y)


class Arrival(Scene):
    """The face walks onto a new world's map, and up to its first door."""

    skin = DOS_SKIN

    def __init__(self, back: Scene, world: int, then: Callable[[], Scene]) -> None:
        super().__init__(back.context)
        self.world, self.then, self.ticks = worlds()[world], then, 0
        first_door = self.world.path[0]
        self.view = MapView(self.context, self.world, self.world.way(WAY_BACK) or first_door.cell)
        self.palette, self.tune = self.view.palette, self.view.tune
        remember_door(self.context.saved, first_door)

    def update(self, input: Input) -> Scene:
        self.ticks += 1
        if self.ticks == WALKING_IN_TICK:
            self.view.walk.head_for(self.world.path[0].cell)
        self.view.update()
        return self.then() if input.goes_on or self.ticks >= ARRIVAL_TICKS else self

    def prompts(self) -> tuple[Prompt, ...]:
        return (prompts.confirm("Go"),)

    def draw(self) -> None:
        self.view.draw()
        panel.draw_strip(self.world, ())
        panel.draw_welcome(self.world)


class Ending(Scene):
    """The Arcade's looks back over the seven maps, and then shows the way out of DOS."""

    skin, tune = DOS_SKIN, "ending"

    def __init__(
        self, back: Scene, level_set: LevelSet, run: Run | None, then: Callable[[], Scene]
    ) -> None:
        super().__init__(back.context)
        saved, self.then = self.context.saved, then
        self.leads_out = level_set.is_built_in and level_set.name == ARCADE
        *behind, last = worlds()
        self.to_look_at = behind if self.leads_out else []
        if self.leads_out and saved.records.add_mark(WAY_OUT_MARK):
            remember_door(saved, last.path[0])
        solved, _, total = level_set.progress(saved.records)
        self.heading = "The Arcade ends" if self.leads_out else "You did it!"
        self.lines = [
            "Every box is home." if solved == total else f"{solved} of {total} levels are solved."
        ]
        if run:
            self.lines.append(f"{run.score:,} points")
        self.fireworks = Particles()
        self._look_at_next()

    def _look_at_next(self) -> None:
        world = self.to_look_at.pop(0) if self.to_look_at else None
        self.view = MapView(self.context, world, world.path[-1].cell) if world else None
        self.palette = self.view.palette if self.view else Scene.palette
        self.ticks = 0

    def update(self, input: Input) -> Scene:
        self.ticks += 1
        if input.goes_on:
            if not self.view:
                return self.then()
            self.to_look_at, self.ticks = [], LOOK_BACK_TICKS
        if self.view and self.ticks >= LOOK_BACK_TICKS:
            self._look_at_next()
        if self.view:
            self.view.update()
        elif self.context.animates and self.ticks % FIREWORK_TICKS == 0:
            self.fireworks.firework(pyxel.rndi(PAGE.x, PAGE.right), pyxel.rndi(*FIREWORK_HEIGHTS))
        self.fireworks.update()
        return self

    def prompts(self) -> tuple[Prompt, ...]:
        return (prompts.confirm("Skip" if self.view else "Go on"),)

    def draw_covered(self) -> None:
        pyxel.rect(*PAGE, BLACK)

    def draw(self) -> None:
        if self.view:
            self.view.draw()
            panel.draw_strip(self.view.world, ())
            panel.draw_summary(self.view, self.context.saved.records)
            return
        self.draw_covered()
        if self.leads_out:
            self._draw_way_out()
        else:
            centre_sprite("trophy", STAGE, scale=3)
        self.fireworks.draw()
        self.skin.panel(PLAQUE)
        font.centre(self.heading, PLAQUE.middle_x, PLAQUE.y + 14, YELLOW, BLACK, 2)
        font.centre_lines(self.lines, PLAQUE.middle_x, PLAQUE.y + 44, WHITE)

    def _draw_way_out(self) -> None:
        _, desktop = PAGE.grid(2, 1)
        pyxel.rect(*desktop, GREEN)
        dos, track, atari = MACHINES.grid(3, 1)
        centre_sprite("map_dos_pc", dos, scale=2)
        centre_sprite("map_atari_st", atari, scale=2)
        far = track.w - 2 * CELL
        pushed = min(self.ticks // TICKS_A_PIXEL, far) if self.context.animates else far
        x, y = track.x + pushed, track.middle_y + CELL
        sprites.draw("face_push_right" if pushed < far else "face_cheer", x, y)
        sprites.draw("box", x + CELL, y)
        self.skin.ribbon("The face has pushed its way out of DOS", MACHINES.bottom + MARGIN)
        self.skin.ribbon("and into a new world. See the map!", MACHINES.bottom + MARGIN + LINE)


FINALE_MARK = "seen:finale"

# Each machine, the colours of its paper, heading and ink, and its game with the authors.
CREDITS = (
    ("atari_st", (WHITE, BLUE, BLACK), "Frix (Atari ST)\nby Carl J. Hafner"),
    (
        "amiga",
        (BLUE, palette.ORANGE, WHITE),
        "Behrens' Puzzle (Amiga)\nAndy Behrens, Jeremy Thorne,\nDavid Siebert, Timothy Smith",
    ),
    ("dos_pc", (BLACK, YELLOW, palette.GREY), "Faceblock (DOS)\nby Paul Mackay"),
)
MACHINE_WIDTH, MACHINE_HEIGHT = 48, 32
HEADING = PAGE.top(24)
ROWS = Rect(0, HEADING.bottom, PAGE.w, 120).grid(1, len(CREDITS))
PARADE = PAGE.below(ROWS[-1].bottom + 2)
PICTURE = Rect(0, PARADE.y + 16, 72, 52)
PIXELS_A_TICK = 2
PUSH_TICKS = PAGE.w // PIXELS_A_TICK
BRINGING_TICKS = PUSH_TICKS * len(CREDITS)
PICTURE_COLOURS = palette.RED, palette.CYAN, palette.ORANGE, GREEN, palette.GREY


class Finale(InnerScene):
    """The face brings on the three machines, and the pictures that were won go by."""

    skin, tune = DOS_SKIN, "ending"

    def __init__(self, back: Scene) -> None:
        super().__init__(back)
        records = self.context.saved.records
        records.add_mark(FINALE_MARK)
        doors = [door for world in worlds() for door in world.doors]
        self.pictures = [door.level.rows for door in doors if door.is_solved(records)]
        self.ticks = 0 if self.context.animates else BRINGING_TICKS

    def update(self, input: Input) -> Scene:
        self.ticks += 1
        if Action.CONFIRM in input.actions or Action.BACK in input.actions:
            if self.ticks > BRINGING_TICKS:
                return self.back
            self.ticks = BRINGING_TICKS
        return self

    def prompts(self) -> tuple[Prompt, ...]:
        return (prompts.confirm("Skip" if self.ticks < BRINGING_TICKS else "The end"),)

    def draw(self) -> None:
        pyxel.rect(*PAGE, GREEN)
        for number, row in enumerate(ROWS):
            self._draw_machine(number, row)
        if self.ticks >= BRINGING_TICKS:
            font.centre("Thanks for playing", HEADING.middle_x, HEADING.y + 5, WHITE, BLACK, 2)
        self._draw_parade()

    def _draw_machine(self, number: int, row: Rect) -> None:
        """The face pushes it across, and its authors' names are left in its track."""
        name, (paper, heading, ink), credit = CREDITS[number]
        game, *authors = credit.splitlines()
        pushed = clamp(self.ticks - number * PUSH_TICKS, 0, PUSH_TICKS) * PIXELS_A_TICK
        x, card = pushed - MACHINE_WIDTH - 6, row.inset(6, 2)._replace(w=242)
        pyxel.clip(0, row.y, max(0, x - CELL), row.h)
        pyxel.rect(*card.moved(2, 2), BLACK)
        pyxel.rect(*card, paper)
        top = card.middle_y - (len(authors) + 1) * 5
        font.write(game, card.x + 8, top, heading)
        font.write_lines(authors, card.x + 8, top + 11, ink)
        pyxel.clip()
        floor = row.middle_y + MACHINE_HEIGHT // 2
        sprites.draw(f"map_{name}", x, floor - MACHINE_HEIGHT)
        if pushed < PAGE.w or number == len(CREDITS) - 1:
            face = "face_push_right" if pushed < PAGE.w else "face_cheer"
            sprites.draw(face, x - CELL, floor - CELL)

    def _draw_parade(self) -> None:
        pyxel.rect(*PARADE, NAVY)
        won = f"You won {counted(len(self.pictures), 'picture')}"
        font.centre(won, PARADE.middle_x, text_y(PARADE.top(16)), YELLOW)
        first, shift = divmod(self.ticks, PICTURE.w)
        if not self.context.animates:
            first, shift = first - first % 4, 0
        for place in range(PAGE.w // PICTURE.w + 2):
            number = (first + place) % len(self.pictures)
            pyxel.pal(palette.WALL, PICTURE_COLOURS[number % len(PICTURE_COLOURS)])
            picture = PICTURE.moved(place * PICTURE.w - shift, 0).inset(2, 0)
            draw_thumbnail(self.pictures[number], *picture)
        pyxel.pal()
