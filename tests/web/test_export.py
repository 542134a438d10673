"""The page and the package. test_in_chromium.py plays the page itself."""

import ast
import base64
import json
import lzma
import os
import re
import shutil
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import pytest
import pyxel
from PIL import Image

import frix_collection
from frix_collection.assets import LEVELS, RESOURCE_INDEX, RESOURCES
from frix_collection.commands.cli import main
from frix_collection.faceblock.formats import read_pack
from frix_collection.web import engine
from frix_collection.web.offline_site import offline_site
from tests.stand_in_page import StandInPage
from tools import site_icons
from tools.player import start_engine

PACKAGE = Path(frix_collection.__file__).parent


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    path = tmp_path_factory.mktemp("export") / "my game.pyxapp"
    assert main(["export", str(path)]) == 0
    return path


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    """Exported from another folder, by a copy laid out as an installed wheel is."""
    site, folder = tmp_path_factory.mktemp("site"), tmp_path_factory.mktemp("elsewhere")
    installed = shutil.copytree(PACKAGE, site / PACKAGE.name)
    shutil.copytree(LEVELS, installed / "levels", dirs_exist_ok=True)
    shutil.copy(RESOURCES, installed)
    shutil.copy(RESOURCE_INDEX, installed)
    (installed / "stray notes.txt").touch()
    command = [sys.executable, "-m", "frix_collection", "export", "frix.html"]
    subprocess.run(command, cwd=folder, env={**os.environ, "PYTHONPATH": str(site)}, check=True)
    assert [file.name for file in folder.iterdir()] == ["frix.html"]
    return (folder / "frix.html").read_text(encoding="utf-8")


def package_in(page):
    squeezed = base64.b64decode(re.search(r'a2b_base64\(\\"(.+?)\\"', page)[1])
    return ZipFile(BytesIO(lzma.decompress(squeezed)))


def test_the_page_has_a_title_one_doctype_and_an_icon_and_is_under_1500_kb(page):
    assert "<title>The Frix Collection</title>" in page
    assert page.lower().count("<!doctype") == 1
    assert re.search(r'<link rel="icon"[^>]* href="data:image/svg\+xml;[^"<>]+">', page)
    assert f"pyxel@{pyxel.VERSION}/wasm/pyxel.js" in page
    assert len(page.encode()) < 1_500_000  # More than half of it is chardet.


def test_an_installed_copy_exports_the_same_files_as_a_checkout_and_no_others(page, package):
    embedded = package_in(page)
    with ZipFile(package) as packed:
        assert embedded.namelist() == sorted(packed.namelist())
    assert {name for name in embedded.namelist() if not name.endswith((".py", ".bin"))} == {
        "frix/.pyxapp_startup_script",
        "frix/resources.pyxres",
        "frix/resources.json",
        "frix/licences/chardet/LICENSE",
        "frix/licences/segno/LICENSE",
        *(f"frix/levels/{world.parent.name}/{world.name}" for world in LEVELS.glob("*/*")),
    }


def statements(source):
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value = None
    return ast.dump(tree), [node.lineno for node in tree.body]


@pytest.mark.parametrize("name", ["frix_collection/ui/input/actions.py", "segno/encoder.py"])
def test_the_page_drops_docstrings_and_keeps_the_code_on_its_lines(page, package, name):
    short = package_in(page).read(f"frix/{name}")
    with ZipFile(package) as packed:
        whole = packed.read(f"frix/{name}")
    assert len(short) < len(whole)
    assert statements(short) == statements(whole)


# `pyxel play` itself, but with no window, and a loop that presses a few keys and then ends.
PLAY = """
import json, sys
import pyxel, pyxel.cli

def run(update, draw):
    for frame in range(240):
        pyxel.set_btn(pyxel.KEY_RETURN, frame % 40 == 5)
        pyxel.set_btn(pyxel.KEY_M, frame == 200)
        update()
        draw()
        pyxel.flip()
    colours = {pyxel.pget(x, y) for x in range(pyxel.width) for y in range(pyxel.height)}
    print(json.dumps([sys.modules["frix_collection"].__file__, len(colours)]))

init, pyxel.run = pyxel.init, run
pyxel.init = lambda *size, **options: init(*size, **options | {"headless": True, "fps": 100_000})
pyxel.cli.cli()
"""


def test_the_package_plays_and_saves_under_pyxel_play(package, tmp_path):
    folders = dict.fromkeys(["FRIX_HOME", "TMPDIR"], str(tmp_path))
    done = subprocess.run(
        [sys.executable, "-c", PLAY, "play", package],
        cwd=tmp_path,
        env={**os.environ, **folders, "SDL_VIDEODRIVER": "dummy"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    source, colours = json.loads(done.stdout.splitlines()[-1])
    assert Path(source).is_relative_to(tmp_path)
    assert colours > 3
    assert json.loads((tmp_path / "save.json").read_bytes())["options"]["muted"]


LEVEL = "#####\n#@$.#\n#####\n"


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        ("frix.exe", "frix.exe: the name must end in .html, .zip or .pyxapp"),
        ("gone/frix.pyxapp", "gone/frix.pyxapp: no such file or directory"),
        ("frix.zip --pack a.sok gone.sok", "gone.sok: no such file or directory"),
        ("frix.zip --pack a.sok --pack A.txt", "A.txt: another of the packs has the same name"),
        ("frix.zip --pack faceless.sok", "faceless.sok: none of its levels can be played"),
        ("b.html --pack b.html", "b.html: the export would overwrite this pack"),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, monkeypatch, capsys, call, complaint):
    files = dict.fromkeys(["a.sok", "A.txt", "b.html"], LEVEL)
    files["faceless.sok"] = LEVEL.replace("@", " ")
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    assert main(["export", *call.split()]) == 2
    assert complaint in capsys.readouterr().err
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == files


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """With two packs that `pyxel package` would leave out under their own names."""
    folder = tmp_path_factory.mktemp("zip")
    (folder / ".hidden.txt").write_text(LEVEL)
    with ZipFile(folder / "Zipped.zip", "w") as archive:
        archive.writestr("one.sok", LEVEL)
    packs = [str(file) for file in folder.iterdir()]
    assert main(["export", str(folder / "site.zip"), "--pack", *packs]) == 0
    return ZipFile(BytesIO((folder / "site.zip").read_bytes()))


def test_packs_are_built_in_whatever_their_names(site):
    game = package_in(site.read("index.html").decode())
    for name in "hidden.sok", "Zipped.sok":
        assert len(read_pack(game.read(f"frix/bundled-packs/{name}"), name).levels) == 1


def release_of(site):
    return json.loads(re.match(r"const RELEASE = (.+?);", site.read("worker.js").decode(), re.S)[1])


def test_the_worker_keeps_every_file_of_the_site(site):
    release = release_of(site)
    assert {*release["files"], "worker.js"} == set(site.namelist())
    assert release["id"] in site.read("index.html").decode()
    assert all(member.external_attr >> 16 & 0o444 == 0o444 for member in site.infolist())


def test_a_release_is_new_when_the_game_has_changed_and_only_then():
    def release_id(source, year):
        package = BytesIO()
        with ZipFile(package, "w") as archive:
            archive.writestr(ZipInfo("frix/main.py", (year, 1, 1, 0, 0, 0)), source)
        return release_of(ZipFile(BytesIO(offline_site(package.getvalue()))))["id"]

    assert release_id("old", 2000) == release_id("old", 2001) != release_id("new", 2001)


def test_the_manifests_icons_are_the_games_own(site):
    for entry in json.loads(site.read("manifest.json"))["icons"]:
        picture = Image.open(BytesIO(site.read(entry["src"])))
        assert entry["sizes"] == "{}x{}".format(*picture.size)
        fresh = site_icons.icon(picture.width)
        assert picture.convert("RGB") == fresh.convert("RGB"), "run python -m tools.site_icons"


def test_the_engine_on_the_web_is_the_installed_one():
    assert engine.PYXEL_VERSION == pyxel.VERSION


def test_on_the_web_each_dropped_file_is_given_once():
    start_engine()
    browser = StandInPage().host()
    vars(pyxel)["_dropped_files"] = ["/tmp/a b.sok"]
    assert browser.dropped_files() == ["/tmp/a b.sok"]
    assert browser.dropped_files() == []


# What Pyxel 2.6.2 and 2.9.9 share, less `flip` and `show`, which do not work in a browser.
SHARED_NAMES = """
    Font Image Tilemap Channel Tone Sound Music width height frame_count init run quit reset title
    icon perf_monitor integer_scale screen_mode fullscreen load save load_pal save_pal screenshot
    screencast reset_screencast user_data_dir mouse_x mouse_y mouse_wheel input_keys input_text
    dropped_files btn btnp btnr btnv mouse colors images tilemaps screen cursor font clip camera pal
    dither cls pget pset line rect rectb circ circb elli ellib tri trib fill blt bltm text channels
    tones sounds musics play playm stop play_pos ceil floor sgn sqrt sin cos atan2 rseed rndi rndf
    nseed noise __file__
"""
NEWER_MEMBERS = {"blt3d", "bltm3d", "collide", "pcm", "wavetable", "headless", "include_colors"}


def newer_calls(source):
    """Constants pass: 2.9.9 declares none that 2.6.2 does not."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Attribute(ast.Name("pyxel"), name) if not name.isupper():
                if name not in SHARED_NAMES.split():
                    yield name
            case ast.Attribute(attr=name) | ast.keyword(arg=name) if name in NEWER_MEMBERS:
                yield name
            case ast.Subscript(ast.Attribute(ast.Name("pyxel")), ast.Slice()):
                yield ast.unparse(node)
            case ast.ImportFrom("pyxel"):
                yield ast.unparse(node)


@pytest.mark.parametrize(
    "source",
    [
        "pyxel.clamp(1, 2, 3)",
        "pyxel.init(1, 1, headless=True)",
        "pyxel.tilemaps[0].collide()",
        "pyxel.colors[:] = []",
        "from pyxel import clamp",
    ],
)
def test_a_call_that_the_older_engine_lacks_is_noticed(source):
    assert list(newer_calls(source))


def test_the_game_calls_nothing_that_the_older_web_engine_lacks():
    sources = {file: file.read_text(encoding="utf-8") for file in PACKAGE.rglob("*.py")}
    assert [(file.name, call) for file in sources for call in newer_calls(sources[file])] == []
