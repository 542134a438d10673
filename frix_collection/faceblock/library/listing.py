"""The list of packs. Only those on the page are read, however many there are."""

from functools import partial
from pathlib import PurePath

from frix_collection.core.pack_store import PackStoreError
from frix_collection.core.ticks import TICKS_PER_SECOND
from frix_collection.core.words import counted
from frix_collection.core.work import Work
from frix_collection.faceblock.formats import PackError, reading
from frix_collection.ui import font
from frix_collection.ui.input.actions import Action, Input
from frix_collection.ui.job import Job
from frix_collection.ui.layout import MARGIN, PAGE, clamp
from frix_collection.ui.palette import WHITE
from frix_collection.ui.scene import Choice, Scene
from frix_collection.ui.widgets import prompts
from frix_collection.ui.widgets.prompts import Prompt

from . import adding
from .cards import ROWS, Card, CardList, menu_button
from .catalogue import pack_names, shown_name
from .managing import Use, pack_menu

WAYS_IN = (
    Card("Add files", "or drop them here", icon="icon_add"),
    Card("Make me a pack", "Eight new levels", icon="box"),
)
"""What stands in an empty list."""
ADVICE = PAGE.below(ROWS[len(WAYS_IN)].y).inset(MARGIN, 2 * MARGIN)
WHERE_TO_FIND_PACKS = (
    "Faceblock plays Sokoban levels, and thousands are free. Search the web for "
    '"Sokoban level collections". Microban, by David W. Skinner, is a gentle start.'
)
MANAGE, ADD = Prompt(Action.HINT, "Manage", "icon_menu"), Prompt(Action.REDO, "Add", "icon_add")
# The list can be used while its figures come in, so they get only a little of each frame.
READING_SECONDS = 0.0008


class Library(CardList):
    def __init__(
        self, back: Scene, use: Use, heading: str = "Level packs", edit: Use | None = None
    ) -> None:
        """`use` says what opening a pack does. Given `edit`, a pack's menu leads to the editor."""
        super().__init__(back, heading, "", (), self._choose)
        self._open, self._edit = partial(use, self), edit
        self.names: list[str] = []
        self.summaries: dict[str, Card] = {}
        self._ticks = self._page_read = 0
        self.enter()

    def enter(self) -> None:
        """Levels may have been won, and packs changed, since the list was last on top."""
        names = self.names = pack_names(self.context.pack_store)
        self.cards = [self.summaries.get(name) or Card(shown_name(name)) for name in names]
        self.cards = self.cards or [*WAYS_IN]
        self.tally = counted(len(names), "pack") if names else "None yet"
        last, grid = adding.LAST_CHOSEN.recall(self.context.saved).name, self.grid
        grid.count = len(self.cards)
        grid.index = names.index(last) if last in names else clamp(grid.index, 0, grid.count - 1)
        self._fresh: set[str] = set()
        self._read_the_page()

    def update(self, input: Input) -> Scene:
        self._keep_up()
        marked = self.grid.index
        scene = super().update(input)
        if self.names and self.grid.index != marked:
            adding.point_to(self.context, self.names[self.grid.index])
        if scene is not self or not self.names or input.repeated:
            return scene
        if ADD.action in input.actions:
            self.context.speaker.play("confirm")
            return adding.ask_for_files(self)
        if MANAGE.action in input.actions:
            self.context.speaker.play("confirm")
            return self._manage(self.grid.index)
        return self

    def label(self, card: Card) -> str:
        return card.title

    def _choose(self, index: int) -> Scene:
        if not self.names:
            return adding.generate(self, self._open) if index else adding.ask_for_files(self)
        adding.point_to(self.context, self.names[index])
        return adding.read(self, self.names[index], self._open)

    def menu_buttons(self) -> list[Choice]:
        return [
            Choice(
                f"Manage {self.cards[index].title}",
                partial(self._manage, index),
                menu_button(row),
                "icon_menu",
                is_shortcut=True,
            )
            for index, row in self.grid.places().items()
            if self.names
        ]

    def _manage(self, index: int) -> Scene:
        adding.point_to(self.context, self.names[index])
        self.grid.mark(index)
        return pack_menu(self, self.names[index], self._edit)

    def _keep_up(self) -> None:
        """Notice files put in the folder, and read those on the page a little at a time."""
        self._ticks += 1
        looks = self._ticks % TICKS_PER_SECOND == 0 and not self.context.host.is_web
        if looks and pack_names(self.context.pack_store) != self.names:
            self.enter()
        if self._page_read != self.grid.page:
            self._read_the_page()
        self.reading.advance()

    def _read_the_page(self) -> None:
        def work() -> Work[None]:
            for index in self.grid.places() if self.names else ():
                if (name := self.names[index]) not in self._fresh:
                    self.cards[index] = self.summaries[name] = yield from self._summary(name)
                    self._fresh.add(name)

        self.reading, self._page_read = Job(work(), READING_SECONDS), self.grid.page

    def _summary(self, name: str) -> Work[Card]:
        """The pack's title and author, its progress, and the first level still to be solved."""
        stem, unsolved = PurePath(name).stem, []
        try:
            pack = yield from reading(self.context.pack_store.read(name), stem)
        except (PackError, PackStoreError) as error:
            return Card(shown_name(name), str(error).capitalize(), icon="warning")
        for level in pack.levels:
            if not self.context.saved.records.level(level.key):
                unsolved.append(level)
            yield
        title = "" if pack.title == stem else pack.title
        author = pack.author or pack.levels[0].author
        total, solved = len(pack.levels), len(pack.levels) - len(unsolved)
        credit = ", ".join(filter(None, [title, author and f"by {author}"]))
        about, board = credit or counted(total, "level"), (unsolved or pack.levels)[0].rows
        return Card(shown_name(name), about, f"{solved} of {total}", board, progress=solved / total)

    def when_dropped(self, name: str) -> Scene:
        return adding.add_file(self, name, self._open)

    def prompts(self) -> tuple[Prompt, ...]:
        if not self.names:
            return super().prompts()
        return prompts.confirm("Open"), MANAGE, ADD, prompts.BACK

    def draw(self) -> None:
        super().draw()
        if not self.names:
            self.skin.panel(ADVICE)
            lines = font.wrap(WHERE_TO_FIND_PACKS, ADVICE.inset(MARGIN).w // font.WIDTH)
            font.centre_lines(lines, ADVICE.middle_x, ADVICE.y + 2 * MARGIN, WHITE)
