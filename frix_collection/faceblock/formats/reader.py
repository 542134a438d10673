"""Shares a file's blocks out among its levels."""

from frix_collection.core.work import Work
from frix_collection.faceblock.rules.level import Pack

from .blocks import Block, Kind, blocks
from .keys import noted
from .run_lengths import Expander
from .section import Section
from .titles import drop_repeated_title, move_title_keys_below


def read_text(text: str, name: str, first_number: int, expander: Expander) -> Work[Pack]:
    """The pack may have no levels."""
    boards: list[str | None] = [None]
    following: list[list[Block]] = [[]]
    for kind, block in blocks(text):
        if kind is Kind.PAUSE:
            yield
        elif kind is Kind.BOARD:
            boards.append(block)
            following.append([])
        else:
            following[-1].append((kind, block))
    move_title_keys_below(following)

    # From the last to the first, since a section's last line may be the title of the next.
    sections: list[Section] = []
    while boards:
        section, its_blocks = Section(boards.pop(), expander), following.pop()
        if sections and sections[-1].title:
            drop_repeated_title(its_blocks, sections[-1].title)
        yield from section.read(its_blocks)
        if sections and not sections[-1].title:
            sections[-1].title = section.take_next_title()
        sections.append(section)
        yield

    pack = sections.pop().pack(name)
    game, levels = noted(pack.notes, "game"), []
    for number, section in enumerate(reversed(sections), first_number):
        levels.append(section.level(number, pack.author, game))
        yield
    return pack._replace(levels=tuple(levels))
