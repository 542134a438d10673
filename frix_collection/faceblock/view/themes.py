"""Faceblock's seventy looks: seven worlds, each in ten variations of pattern and colour."""

from typing import NamedTuple

from frix_collection.ui.palette import FIXED, Palette

# Having no common factor, these give every variation its own pair of patterns.
WALL_PATTERNS = 4
FLOOR_PATTERNS = 3

# Each variation's wall and floor. Their other shades are mixed from these.
_COLOURS = {
    "depot": """
        EC6044/303C60 4894EC/403850 E0A85C/244454 F84C84/283858 50B498/483840
        A06CDC/2C3C4C E87880/1C483C 8CA0BC/502C38 98BC3C/38345C D8B840/48284C
    """,
    "clockworks": """
        D8A030/402C5C 2CACA4/4C3028 D07448/184058 94A8D8/4C2854 E464A4/243C54
        74BC60/482C48 6480F8/443824 CCB880/5C2430 AC6CEC/14444C F05C48/2C3074
    """,
    "harbour": """
        5CC8A0/0C4874 FC584C/144460 34BCD0/20347C 4C88FC/084C50 A8B8CC/143C80
        3CBC7C/24386C F08494/084C58 DCB840/183C70 8888F4/044864 30A4CC/48382C
    """,
    "library": """
        C07840/642038 4CA870/4C2C38 A068DC/184440 F45460/20386C 548CE4/542C24
        CCA854/204828 3CACB4/54205C D874AC/30306C 84B04C/582440 9098BC/402874
    """,
    "garden": """
        40B838/483828 28B884/304828 DCC898/184C2C 98A0B4/244C28 F084BC/184838
        98C428/24404C 44B4E0/2C481C D09068/144C40 E8642C/384414 A474EC/1C482C
    """,
    "foundry": """
        8498B4/582824 F05868/383844 40AC9C/542C20 BC745C/2C3854 D4B028/3C343C
        588CE4/5C2430 D07C50/243C48 8484A0/60203C 74AC48/483030 48B890/34383C
    """,
    "orbit": """
        A4B8DC/342884 2CC074/243080 B09C80/402870 E450C8/1C3870 D0603C/4C246C
        A060FC/104460 E8B04C/2C2C88 FC6074/2C3074 94D440/402478 C0A4F8/0C4074
    """,
}
WORLDS = tuple(_COLOURS)
VARIATIONS = 10

# Shadows lean to violet and highlights to cream, which keeps both from looking muddy.
_SHADOW = 0x180830
_SUNLIGHT = 0xFFFCE0
# The surround is drawn in the wall's dark shade, which must be quiet however pale the wall is.
_DARK_WALL = 62


class Theme(NamedTuple):
    world: str
    variation: int

    @property
    def name(self) -> str:
        return f"{self.world} {self.variation}"

    @property
    def wall_sprite(self) -> str:
        return f"wall_{self.world}_{(self.variation - 1) % WALL_PATTERNS + 1}"

    @property
    def floor_sprite(self) -> str:
        return f"floor_{self.world}_{(self.variation - 1) % FLOOR_PATTERNS + 1}"

    @property
    def palette(self) -> Palette:
        pair = _COLOURS[self.world].split()[self.variation - 1]
        wall, floor = (int(rgb, 16) for rgb in pair.split("/"))
        shade = (brightness(wall) - _DARK_WALL) / (brightness(wall) - brightness(_SHADOW))
        walls = _mix(wall, _SHADOW, shade), wall, _mix(wall, _SUNLIGHT, 0.5)
        return (*FIXED, *walls, _mix(floor, _SUNLIGHT, 0.08), floor)


THEMES = tuple(Theme(world, n + 1) for world in WORLDS for n in range(VARIATIONS))

# One world on and one variation on, so that a pack without themes changes world at each level.
_FALLBACK_STRIDE = VARIATIONS + 1


def theme_named(text: str, fallback: int = 0) -> Theme:
    """The theme that a level's `Theme:` line names, or else one picked by `fallback`."""
    name = " ".join(text.lower().split())
    for theme in THEMES:
        if theme.name in (name, f"{name} 1"):
            return theme
    return THEMES[fallback * _FALLBACK_STRIDE % len(THEMES)]


def brightness(rgb: int) -> float:
    """The colour's grey, from 0 to 255."""
    red, green, blue = rgb.to_bytes(3)
    return 0.299 * red + 0.587 * green + 0.114 * blue


def _mix(rgb: int, other: int, share: float) -> int:
    channels = zip(rgb.to_bytes(3), other.to_bytes(3), strict=True)
    return int.from_bytes(bytes(round(a + (b - a) * share) for a, b in channels))
