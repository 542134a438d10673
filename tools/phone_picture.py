"""Regenerates the manual's picture of a phone, in Chromium: python -m tools.phone_picture"""

from io import BytesIO

from PIL import Image

from frix_collection.core.saved import to_json
from frix_collection.faceblock.built_in import ARCADE
from frix_collection.faceblock.level_set import built_in_set
from frix_collection.faceblock.rules.arcade import Run
from frix_collection.faceblock.view.camera import WHOLE_PICTURE_TICKS, ZOOM_TICKS
from frix_collection.ui.input.stray_presses import MOMENT_TICKS

from .local_site import exported_site
from .phone import BELOW_THE_PICTURE, Phone, chromium
from .pictures import PICTURES

LEVEL, SCORE, MOVES_MADE = 68, 48_260, 3


def photograph(phone: Phone) -> Image.Image:
    run = Run(built_in_set(ARCADE), LEVEL - 1)
    run.score = SCORE
    phone.python(f"app.context.saved.put('run:arcade:0', {to_json(run.kept())!r})")
    phone.touch([BELOW_THE_PICTURE])
    for label in "Faceblock", "Continue":
        phone.wait(MOMENT_TICKS)
        phone.press(label)
    phone.wait(WHOLE_PICTURE_TICKS + ZOOM_TICKS)
    phone.flick(run.level.solutions[0][:MOVES_MADE], BELOW_THE_PICTURE)
    phone.wait(MOMENT_TICKS)
    return Image.open(BytesIO(phone.page.screenshot()))


def main() -> None:
    with exported_site() as site, chromium() as browser:
        phone = Phone(browser.new_page())
        phone.visit(site.address)
        picture = photograph(phone).convert("RGB")
    picture.quantize().save(PICTURES / "phone.png", optimize=True)


if __name__ == "__main__":
    main()
