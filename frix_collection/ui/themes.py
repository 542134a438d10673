"""Faceblock's seventy looks: seven worlds, each in ten variations of pattern and colour."""

from typing import NamedTuple

from .palette import FIXED, Palette

# Having no common factor, these give every variation its own pair of patterns.
WALL_PATTERNS = 4
FLOOR_PATTERNS = 3

# Each variation's wall and floor. Their other shades are mixed from these.
_COLOURS = {
    "depot": """
        D0503C/343C58 4C8CD8/40384C D8A868/2C4450 C84870/2C3850 58B098/443840
        9C70D0/303C48 E07858/24443C 90A0B8/4C3038 98B848/383454 B83C40/3C4040
    """,
    "clockworks": """
        D0A040/3C2C50 38A8A0/48302C C87850/203C50 98A8D0/442848 D868A0/28384C
        78B868/402C40 6880E8/403828 C8B888/502830 A870E0/1C4044 E06050/2C3060
    """,
    "harbour": """
        C09060/184468 E05850/1C4058 40B8C8/243468 4878E0/14484C A8B8C8/1C3C70
        48B880/283860 E88898/144850 D8B850/203C64 8888E8/104458 3898B8/443830
    """,
    "library": """
        B87848/542434 50A070/442C34 9868C8/20403C C85058/243458 5888D0/4C3028
        C8A860/24442C 48A8B0/482450 D078A8/30305C 98A050/50283C 9098B8/3C2860
    """,
    "garden": """
        48B040/44382C 30A078/34442C D8C8A0/204830 98A0B0/28482C E888B8/204438
        98C038/284048 50B0D8/304424 C89070/1C4840 D86838/38421C A078E0/244430
    """,
    "foundry": """
        8898B0/502C28 D85038/383840 48A898/4C3024 A06858/2C3448 D0B038/3C343C
        5880C8/502830 C88058/283C44 787890/542438 78A850/443030 C84868/34383C
    """,
    "orbit": """
        A8B8D8/302868 38B878/242C60 4880F0/38285C D858C0/20345C 40C0D0/402458
        9860F0/183C50 E0B058/2C2C6C F06878/282C58 98D050/3C2864 C0A8F0/143C60
    """,
}
WORLDS = tuple(_COLOURS)
VARIATIONS = 10

# Shadows lean to violet and highlights to cream, which keeps both from looking muddy.
_SHADOW = 0x180830
_SUNLIGHT = 0xFFFCE0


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
        walls = _mix(wall, _SHADOW, 0.55), wall, _mix(wall, _SUNLIGHT, 0.5)
        return (*FIXED, *walls, _mix(floor, _SUNLIGHT, 0.07), floor)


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


def _mix(rgb: int, other: int, share: float) -> int:
    channels = zip(rgb.to_bytes(3), other.to_bytes(3), strict=True)
    return int.from_bytes(bytes(round(a + (b - a) * share) for a, b in channels))
