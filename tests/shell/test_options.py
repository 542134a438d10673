import pytest

from frix_collection.core.options import VOLUMES, Options
from frix_collection.shell.options.screen import PAGES, WIDTH, Setting
from frix_collection.ui import font
from frix_collection.ui.layout import FINGER
from frix_collection.ui.widgets.value_row import Gauge, arrows
from tests.reading import text


@pytest.fixture
def player(start):
    player = start()
    player.choose("Options")
    return player


@pytest.fixture
def music(player):
    return player.choice("Music").place


def test_every_option_is_changed_by_gamepad_and_saved_at_once(player, start):
    pages = player.scene.pages.values()
    for entries in pages:
        for entry in entries:
            player.press("pad:dpad_down")
            if isinstance(entry, Setting):
                player.press("pad:dpad_right")
        player.press("pad:rightshoulder")
    saved = start().saved.options
    fields = [entry.field for entries in pages for entry in entries if isinstance(entry, Setting)]
    assert {"music", "close_up", "repeat"} < set(fields)
    for field in fields:
        assert getattr(saved, field) != getattr(Options(), field), field


def test_a_page_is_reached_by_the_arrows_and_by_its_tab(player):
    player.press("right")
    assert "High contrast" in text(player)
    player.click(player.choice("Controls").place)
    assert "Key repeat" in text(player)


def test_a_volume_follows_clicks_on_its_arrows_and_stops_at_the_ends(player, music):
    for arrow, volume in zip(arrows(music), (0, 10), strict=True):
        for _ in range(12):
            player.click(arrow)
        assert player.saved.options.music == volume


def test_a_tap_on_a_notch_sets_that_volume_and_a_drag_follows(player, music):
    notches = Gauge(0, max(VOLUMES)).notches(music)
    for volume in 5, 10, 1, 5, 5:
        player.click(notches[volume - 1])
        assert player.saved.options.music == volume
    player.drag(notches[1], notches[7])
    assert player.saved.options.music == 8


@pytest.mark.parametrize("volume", [0, 6, 10])
def test_a_tap_on_a_volumes_label_leaves_it_alone(player, music, volume):
    player.saved.options = player.saved.options._replace(music=volume)
    player.click(music._replace(w=3 * FINGER))
    assert player.saved.options.music == volume


def test_confirm_at_full_volume_does_not_silence_it(player):
    player.press("down" + " return" * 6)
    assert player.saved.options.music == 10


def test_every_page_fits_the_panel():
    for entries in PAGES.values():
        assert len(entries) <= 7
        assert all(len(entry.explanation) * font.WIDTH <= WIDTH for entry in entries)
