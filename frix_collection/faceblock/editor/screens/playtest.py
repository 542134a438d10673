"""Test play: the level as it stands, with the clock or without, and no record kept."""

from frix_collection.core.words import counted
from frix_collection.faceblock.play.outcome import Outcome
from frix_collection.faceblock.play.scene import Mode, Play
from frix_collection.faceblock.rules.attempt import Attempt
from frix_collection.ui.input.actions import Action
from frix_collection.ui.scene import Choice, Scene
from frix_collection.ui.widgets.prompts import Prompt, confirm

from .session import EditorSession

TEST = Prompt(Action.TEST, "Test", "icon_play")


def playtest(back: Scene, session: EditorSession) -> Scene:
    def finish(play: Play) -> Outcome:
        attempt = play.attempt
        if attempt.is_won:
            session.status.take_win(attempt.history.moves)
            session.remember()
            spare = f", {attempt.seconds_shown} s to spare" if session.timed else ""
            session.status.say(f"You won in {counted(attempt.history.count, 'move')}{spare}.")
        else:
            session.status.say("The clock ran out.")
        return Outcome({confirm("Edit"): lambda: back})

    def switch() -> Scene:
        session.timed = not session.timed
        return playtest(back, session)

    def menu(play: Play) -> list[Choice]:
        return [Choice("No clock" if session.timed else "With the clock", switch)]

    level = session.draft.level._replace(solutions=session.draft.solutions(session.draft.level))
    attempt = Attempt(level, session.timed)
    mode = Mode(
        back, attempt, session.theme, level.title, finish, menu, way_out="Edit", is_test=True
    )
    return Play(mode)
