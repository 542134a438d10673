"""The exported site on a phone: one long test, since each visit takes seconds."""

import re
from contextlib import closing

import pytest

from frix_collection.faceblock.built_in import ARCADE
from frix_collection.faceblock.level_set import built_in_set
from frix_collection.faceblock.view.camera import WHOLE_PICTURE_TICKS, ZOOM_TICKS
from frix_collection.ui.input.stray_presses import MOMENT_TICKS
from frix_collection.ui.layout import Rect
from frix_collection.web.offline_site import offline_site
from frix_collection.web.package import package
from tests.faceblock.generator.test_pins import PINS
from tools.local_site import Server, engine_files, site_files, what_is_missing
from tools.phone import BELOW_THE_PICTURE, CHROMIUM, LANDSCAPE, PORTRAIT, Phone, chromium

FOLDER = "/games/frix/"
NEXT_RELEASE = "0123456789abcdef"
BESIDE_THE_PICTURE = 760, 195

IMPORT_THE_GENERATOR = """
from frix_collection.core.work import finish
from frix_collection.faceblock.generated import endless_level
"""
SCREEN_NAME = "pyxelContext.pyodide.runPython('type(app.scene).__name__')"
HIDE = """(value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# Gives whether it got as far as the engine, and whether the browser's own command was cancelled.
PRESS_WITH_COMMAND = """(key) => {
    let arrived = false;
    document.onkeydown = () => { arrived = true; };
    const init = { key, metaKey: true, bubbles: true, cancelable: true };
    const cancelled = !document.body.dispatchEvent(new KeyboardEvent("keydown", init));
    return [arrived, cancelled];
}"""


def as_next_release(files):
    release = re.search(rb'name="release" content="(\w+)"', files[FOLDER])[1]
    return {path: data.replace(release, NEXT_RELEASE.encode()) for path, data in files.items()}


def install_update(page):
    page.evaluate("""async () => {
        const takenOver = new Promise((done) => navigator.serviceWorker.oncontrollerchange = done);
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        await takenOver;
    }""")


def assert_silent_only_while_hidden(page):
    for hidden, state in (True, "suspended"), (False, "running"):
        page.evaluate(HIDE, hidden)
        page.wait_for_function(f"pyxelContext.pyodide._module.SDL2.audioContext.state == '{state}'")


def assert_command_chords_have_one_owner(page):
    for key, is_for_the_game in ("s", True), ("y", True), ("v", False), ("r", False):
        assert page.evaluate(PRESS_WITH_COMMAND, key) == [is_for_the_game] * 2


def assert_seeds_give_their_pinned_levels(phone):
    phone.page.evaluate("code => pyxelContext.pyodide.runPython(code)", IMPORT_THE_GENERATOR)
    for index in 4, 20:
        rows = phone.python(f"finish(endless_level('OTTER', {index})).rows")
        assert rows == PINS[f"endless {index}"][3:-1]


def assert_fit_for_fingers(phone, size):
    for label in "Undo", "Restart", "Hint", "Menu":
        x, y, width, height = phone.box_of(f"[aria-label={label}]")
        assert min(width, height) >= 44
        assert 0 <= x <= size[0] - width
        assert 0 <= y <= size[1] - height
    cell = phone.python("app.scene.animator.camera.square((0, 0)).w / pyxel.width")
    assert cell * phone.box_of("#canvas")[2] >= 36


def assert_other_keyboards_work(phone):
    keyboard = phone.page.context.new_cdp_session(phone.page)

    def walks_up_after(place, key):
        event = {"code": place, "key": key, "windowsVirtualKeyCode": ord(place[-1])}
        for kind in "keyDown", "keyUp":
            keyboard.send("Input.dispatchKeyEvent", {"type": kind, **event})
        phone.wait()
        return phone.python("chr(app.context.keymap.buttons[pyxel.KEY_W])")

    assert walks_up_after("KeyM", "ь") == "w"
    assert phone.python("app.context.saved.options.muted")
    assert walks_up_after("KeyW", "z") == walks_up_after("Digit1", "&") == "z"
    assert walks_up_after("KeyW", "ц") == "w"


def assert_a_tap_counts_though_it_moves_the_picture(phone):
    phone.page.keyboard.press("Escape")
    phone.wait(MOMENT_TICKS)
    before = phone.box_of("#canvas")
    back = phone.python("next(r for r, p in app.buttons().items() if p.label == 'Back')")
    phone.touch([phone.place_of(Rect(*back))], rest_frames=6)
    assert phone.box_of("#canvas") != before
    assert phone.python("type(app.scene).__name__") == "Launcher"
    phone.wait(MOMENT_TICKS)


def assert_the_browsers_back_goes_back_one_screen(phone):
    # These are a screen reader's clicks, which come with no touch.
    for label in "Behrens", "Menu", "Options":
        phone.page.get_by_role("button", name=label, exact=True).dispatch_event("click")
        phone.wait(MOMENT_TICKS)
    for screen in "Dialog", "Play", "Launcher":
        phone.page.evaluate("history.back()")
        phone.page.wait_for_function(f"{SCREEN_NAME} == '{screen}'")
    phone.page.wait_for_function("!history.state?.depth")
    phone.wait(MOMENT_TICKS)


def test_after_one_visit_a_level_is_won_by_swipes_with_no_network():
    if not CHROMIUM:
        pytest.skip("Chromium is not on PATH, and CHROMIUM does not name it")
    if missing := what_is_missing():
        pytest.skip(missing)
    solution = built_in_set(ARCADE).levels[0].solutions[0]

    with chromium() as browser:
        phone = Phone(browser.new_page())
        files = site_files(offline_site(package({})), FOLDER)
        with closing(Server(engine_files())) as cdn, closing(Server(files, cdn.address)) as site:
            phone.visit(site.address + FOLDER + "#top")
            phone.touch([BELOW_THE_PICTURE])
            assert phone.page.url == site.address + FOLDER
            phone.page.wait_for_function("navigator.serviceWorker.controller")
            site.files = as_next_release(files)
            install_update(phone.page)
            phone.wait()
            assert phone.python("type(app.scene).__name__") == "Launcher"
            assert_silent_only_while_hidden(phone.page)
            assert_command_chords_have_one_owner(phone.page)
            assert_seeds_give_their_pinned_levels(phone)

        phone.visit(site.address + FOLDER)
        assert phone.page.get_attribute("meta[name=release]", "content") == NEXT_RELEASE
        assert len(phone.page.evaluate("caches.keys()")) == 1
        phone.touch([BELOW_THE_PICTURE])
        assert_a_tap_counts_though_it_moves_the_picture(phone)
        assert_the_browsers_back_goes_back_one_screen(phone)
        way_back = phone.box_of("[aria-label=Menu]")
        phone.press("Faceblock")
        phone.wait(MOMENT_TICKS)
        phone.press("Arcade")
        phone.wait(WHOLE_PICTURE_TICKS + ZOOM_TICKS)

        assert_fit_for_fingers(phone, PORTRAIT)
        assert phone.box_of("[aria-label=Menu]") == pytest.approx(way_back, abs=2)
        phone.flick(solution[:-1], BELOW_THE_PICTURE)
        phone.press("Undo")
        phone.turn(LANDSCAPE)
        assert_fit_for_fingers(phone, LANDSCAPE)
        phone.flick(solution[-2:], BESIDE_THE_PICTURE)
        assert phone.python("app.scene.attempt.is_won")
        phone.page.evaluate("frixSaveNow()")
        assert solution in phone.page.evaluate("JSON.stringify(localStorage)")
        # Here, since a second visit would double the time that this file takes.
        phone.wait(MOMENT_TICKS)
        assert_other_keyboards_work(phone)
