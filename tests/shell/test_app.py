"""The loop itself."""

from itertools import repeat

from frix_collection.ui.job import BACKGROUND_SECONDS, WAITING_SECONDS, Job
from frix_collection.ui.layout import BAR, PAGE
from frix_collection.ui.widgets.dialog import Waiting
from frix_collection.ui.widgets.notices import LEAST_TICKS
from tests.reading import text
from tests.stand_in_page import StandInPage


def test_six_updates_to_one_draw_do_one_slice_of_work(start):
    player, steps = start(), []

    def work():
        while True:
            yield steps.append(None)

    player.frame()
    player.app.scene = Waiting(player.scene, "Working", work())
    done = []
    for updates in 1, 6, 6:
        steps.clear()
        for _ in range(updates):
            player.app.update()
        player.app.draw()
        done.append(len(steps))
    assert min(done) > 0
    assert max(done) <= done[0] + 1


def test_no_other_job_works_in_a_frame_that_one_has_filled(start):
    player, trophies_steps = start(), []

    def counted():
        while True:
            yield trophies_steps.append(None)

    player.frame()
    player.app.trophies._job = Job(counted(), BACKGROUND_SECONDS)
    launcher = player.scene
    player.app.scene = Waiting(launcher, "Working", repeat(None), WAITING_SECONDS)
    player.wait(5)
    assert not trophies_steps
    player.app.scene = launcher
    player.frame()
    assert trophies_steps


def test_a_notice_hides_nothing_of_the_page_and_gives_way_to_the_pointer(start):
    player = start()
    page = player.picture().crop(PAGE)
    player.app.context.notify("Progress cannot be saved: the browser's storage is blocked")
    assert player.picture().crop(PAGE) == page
    player.wait(LEAST_TICKS)
    assert "is blocked" in text(player)
    player.point(BAR.middle_x, BAR.middle_y)
    assert "is blocked" not in text(player)


def test_copied_is_said_only_once_it_is_true(practise):
    page = StandInPage()
    player = practise("#####\n#@$.#\n#####", host=page.host())
    player.press("ctrl+c", frames=30)
    assert "#@$.#" in page.told["copyText"][0]
    assert "copied" not in text(player)
    page.answers["hasCopied"] = True
    player.wait()
    assert "Board copied." in text(player)


def test_lasting_storage_is_asked_for_once_in_a_menu_when_there_is_something_to_keep(start):
    page = StandInPage()
    player = start("frix", host=page.host())
    player.press("escape escape 4 6 7 8", frames=30)
    assert player.saved.records.boards
    assert "keepSaves" not in page.told
    player.press("return escape", frames=30)
    assert page.told.pop("keepSaves") == ()
    player.press("escape escape")
    assert "keepSaves" not in page.told
