"""The pause menu: a game's own choices, between those that every game has."""

from collections.abc import Sequence

from ..ui.dialog import Dialog
from ..ui.menu import Item
from ..ui.scene import Scene
from .help import Page, open_help
from .options import OptionsScreen


def open_pause(
    game: Scene,
    heading: str,
    own: Sequence[Item],
    rules: Sequence[Page],
    leave: Item | None,
    text: str = "",
    offers_frix: bool = True,
) -> Scene:
    """The panel holds nine items, or eight under a line of text."""
    items = [
        Item("Resume", lambda: game),
        *own,
        Item("Help", lambda: open_help(menu, rules)),
        Item("Options", lambda: OptionsScreen(menu)),
    ]
    if offers_frix:
        items.append(Item("Call up Frix", lambda: game.context.accessory(game)))
    menu: Scene = Dialog(game, heading, [*items, leave] if leave else items, text)
    game.context.speaker.play("confirm")
    return menu
