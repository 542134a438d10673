"""What the boards of both disks have in common, as a mode of play."""

from functools import partial

from frix_collection.core.saved import Slot
from frix_collection.desktop.disk import code_of
from frix_collection.desktop.rules.chapter import DiskBoard
from frix_collection.desktop.rules.game import BoardGame, Round, SavedGame
from frix_collection.ui.scene import Choice, Scene
from frix_collection.ui.widgets.share_screen import ShareScreen

from .play import Mode, Play

DiskPlay = Play[BoardGame]

UNFINISHED = Slot("disk", SavedGame)


def play_on_disk(page: Scene, board: DiskBoard, title: str, mode: Mode[BoardGame]) -> DiskPlay:
    """The board opens where it was left. Closing its window leads back to the page."""
    slot = UNFINISHED.of(f"{board.puzzle.name}:{board.start}")
    mode = mode._replace(
        slot=slot,
        menu=lambda play: [Choice("Share", partial(ShareScreen, play, title, code_of(board), []))],
        is_over=lambda play: play.game.round.is_won,
        when_won=lambda round: None,
        heading=title,
        thought=board.thought,
    )
    game = BoardGame(slot.recall(page.context.saved), Round(board.puzzle, board.start))
    return Play(page, mode, game)
