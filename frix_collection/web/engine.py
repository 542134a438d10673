"""The files that Pyxel's loader fetches. A new Pyxel needs new names here."""

PYXEL_VERSION = "2.9.9"
PYODIDE_VERSION = "314.0.4"

HOST = "https://cdn.jsdelivr.net"
PYXEL = f"{HOST}/gh/kitao/pyxel@{PYXEL_VERSION}/wasm/"
PYODIDE = f"{HOST}/pyodide/v{PYODIDE_VERSION}/full/"

LOADER = PYXEL + "pyxel.js"

LARGE_FILES = {
    f"{PYXEL}pyxel-{PYXEL_VERSION}-cp311-abi3-emscripten_5_0_3_wasm32.whl": 4_000_000,
    PYODIDE + "pyodide.asm.wasm": 9_600_000,
    PYODIDE + "python_stdlib.zip": 2_500_000,
}
"""With their rough sizes in bytes, by which the cover shows its progress."""

FILES = (
    LOADER,
    *LARGE_FILES,
    PYXEL + "pyxel.css",
    PYXEL + "import_hook.py",
    PYXEL + "images/pyxel_logo_76x32.png",
    PYXEL + "images/click_to_start_114x14.png",
    PYXEL + "images/touch_to_start_114x14.png",
    PYODIDE + "pyodide.js",
    PYODIDE + "pyodide.asm.mjs",
    PYODIDE + "pyodide-lock.json",
)
