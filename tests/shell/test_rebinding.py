"""Other keyboards and the player's own keys, through the real loop."""

import pytest
import pyxel

from frix_collection.core.key_layouts import LAYOUTS
from frix_collection.host.desktop import Desktop
from frix_collection.shell.options.rebinding import CELL_WIDTH, INSIDE, LABEL_OF, Rebinding
from frix_collection.ui import font
from frix_collection.ui.input import key_names
from frix_collection.ui.input.actions import Action, Device
from frix_collection.ui.input.bindings import USUAL_KEYS, USUAL_PAD
from frix_collection.ui.input.keymap import Keyboard
from frix_collection.ui.widgets import prompts
from tests.reading import text, writing
from tools.tour import visit

ROOM = "#######\n#     #\n#  @  #\n#  $. #\n#######"
SECOND = 60


def moves(player):
    return player.scene.attempt.history.moves


def caps(player):
    scene, device = player.scene, player.app.context.controls.device
    return [prompts.cap_for(each, device, scene.bindings_in_use) for each in scene.prompts()]


def choose(player, **options):
    player.saved.options = player.saved.options._replace(**options)


@pytest.fixture
def plug_in(monkeypatch):
    return lambda name: monkeypatch.setattr(Desktop, "keyboard", lambda _: Keyboard(LAYOUTS[name]))


@pytest.mark.parametrize(
    ("layout", "keys", "undo"),
    [("azerty", "z q s d", "w"), ("dvorak", ", a o e", "z"), ("colemak", "w a r s", "z")],
)
def test_a_layout_that_the_system_tells_needs_no_set_up(plug_in, practise, layout, keys, undo):
    plug_in(layout)
    player = practise(ROOM)
    assert caps(player)[0] == undo.upper()
    player.press(keys)
    assert moves(player) == "uldr"
    player.press(f"{undo} ctrl+z")
    assert moves(player) == "ul"


def test_russian_letters_work_even_if_the_layout_is_not_told(practise):
    player = practise(ROOM)
    player.press("ц ф ы в я ctrl+я н")
    assert moves(player) == "uld"


def test_one_choice_sets_a_layout_that_is_not_told(start):
    player = start()
    player.choose("Options")
    player.press("right right down down down right right")
    assert "AZERTY" in text(player)
    again = start("frix")
    again.press("' - è _")
    assert again.saved.options.layout == "azerty"
    assert "Well done!" in text(again)


def test_a_layout_is_followed_when_it_is_switched_in_play(plug_in, practise):
    player = practise(ROOM)
    plug_in("azerty")
    player.press("z")
    assert moves(player) == "u"


@pytest.mark.parametrize("ctrl", ["ctrl", "gui"])
def test_ctrl_shift_z_redoes_and_so_does_command_shift_z(practise, ctrl):
    player = practise(ROOM)
    player.press(f"up left {ctrl}+z {ctrl}+z {ctrl}+shift+z")
    assert moves(player) == "u"


@pytest.mark.parametrize(
    ("device", "usual"), [(Device.KEYBOARD, USUAL_KEYS), (Device.GAMEPAD, USUAL_PAD)]
)
def test_every_key_and_button_has_a_cell_in_which_it_fits(start, device, usual):
    player = start()
    screen = player.app.scene = Rebinding(player.scene, device)
    shown = []
    for _ in screen.pages:
        shown += screen.cells
        for each, cell in screen.cells.items():
            assert INSIDE.x + len(LABEL_OF[each]) * font.WIDTH < cell.x
            assert prompts.cap_width(key_names.cap(screen.bindings, each)) < CELL_WIDTH
        player.press("pagedown")
    assert sorted(shown) == sorted(usual)


def test_a_key_is_changed_saved_and_named_everywhere(home, practise):
    player = visit("keys", home)
    player.click(player.scene.cells[pyxel.KEY_Z])
    player.press("shift u")
    player = practise(ROOM)
    player.press("up left z u")
    assert moves(player) == "u"
    assert caps(player)[0] == "U"
    player.press("escape")
    player.choose("Help")
    while "Keyboard" not in text(player):
        player.press("right")
    assert "U Y Undo, redo" in text(player)


def test_a_clash_is_caught_and_can_be_swapped_or_called_off(home):
    player = visit("key clash", home)
    assert "Z is taken" in text(player)
    player.choose("Cancel")
    assert player.saved.options.buttons == ""
    player.press("return z return")
    assert player.saved.options.buttons == "up:z z:up"


def test_keys_that_do_things_anywhere_do_nothing_while_one_is_being_chosen(home):
    player = visit("choosing a key", home)
    player.press("m")
    assert "M is taken" in text(player)
    assert not player.saved.options.muted


@pytest.mark.parametrize("button", ["escape", "pad:start", "mouse"])
def test_choosing_a_key_can_be_called_off_with_any_device(home, button):
    player = visit("choosing a key", home)
    player.press(f"pad:x {button}")
    assert isinstance(player.scene, Rebinding)
    assert player.saved.options.buttons == ""


def test_a_gamepad_alone_puts_undo_on_a_trigger(home, practise):
    def pull(player):
        for value in 30_000, 12_000, 30_000, 0:
            pyxel.set_btnv(pyxel.GAMEPAD2_AXIS_TRIGGERLEFT, value)
            player.frame()

    player = visit("pad buttons", home)
    player.press("pad:dpad_down " * 6 + "pad:a")
    pull(player)
    player.press("pad:a")
    player = practise(ROOM)
    player.press("pad:dpad_up pad:dpad_left")
    pull(player)
    assert (moves(player), caps(player)[0]) == ("u", "LT")


@pytest.mark.parametrize(
    ("held", "answer"), [("escape", "down return"), ("pad3:start", "pad:dpad_down pad:a")]
)
def test_holding_esc_or_start_resets_whatever_the_buttons_have_become(practise, held, answer):
    player = practise(ROOM)
    choose(player, buttons="escape:f1 return:f2 down:f3 button_a:button_x button_start:button_y")
    player.hold(held)
    player.wait(3 * SECOND)
    player.release(held)
    player.press(answer)
    assert player.saved.options.buttons == ""


def test_the_mute_notice_and_the_tips_name_the_players_keys(practise):
    player = practise(ROOM)
    choose(player, buttons="m:f2 tab:f3 up:i left:j down:k right:l")
    assert "IJKL: push" in text(player)
    player.press("f2 f3")
    assert "F2 turns it on" in text(player)
    assert "F3 closes Frix" in text(player)


def test_long_key_names_leave_every_label_inside_its_prompt(practise):
    player = practise(ROOM)
    choose(player, buttons="z:ctrl+shift+f1 y:pageup h:insert r:kp_enter")
    (undo,) = (rect for rect, each in player.app.buttons().items() if each.action is Action.UNDO)
    first_label = next(place for _, place in writing(player) if place.y > undo.y)
    assert undo.x < first_label.x < first_label.right <= undo.right


def test_a_new_key_counts_from_its_very_next_press(home):
    player = visit("keys", home)
    player.click(player.scene.cells[pyxel.KEY_ESCAPE])
    player.wait(SECOND)
    player.press("f2 f2", hasty=True)
    assert "Options" in text(player)


def test_behrens_leaves_a_long_name_out_of_its_advice(start):
    player = start("behrens")
    assert "Enter picks" in text(player)
    choose(player, buttons="return:kp_enter")
    assert "Pick pieces" in text(player)
