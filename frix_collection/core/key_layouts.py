"""Keyboard layouts. Each is what its 47 character keys type, row by row from the top left."""

from collections.abc import Mapping

QWERTY = "`1234567890-=" + "qwertyuiop[]\\" + "asdfghjkl;'" + "zxcvbnm,./"
LAYOUTS = {
    "qwerty": QWERTY,
    "azerty": "²&é\"'(-è_çà)=" + "azertyuiop^$*" + "qsdfghjklmù" + "wxcvbn,;:!",
    "qwertz": "^1234567890ß\N{ACUTE ACCENT}" + "qwertzuiopü+#" + "asdfghjklöä" + "yxcvbnm,.-",
    "dvorak": "`1234567890[]" + "',.pyfgcrl/=\\" + "aoeuidhtns-" + ";qjkxbmwvz",
    "colemak": "`1234567890-=" + "qwfpgjluy;[]\\" + "arstdhneio'" + "zxcvbkm,./",
}
_RUSSIAN = "ё1234567890-=" + "йцукенгшщзхъ\\" + "фывапролджэ" + "ячсмитьбю."
UNKNOWN = " "
"""Stands in a layout for a key that the system has not described."""

_WALKING = "wasd"
_AFTER_LATIN = "\N{GREEK CAPITAL LETTER HETA}"


def completed(told: str) -> str:
    """A layout with its unknown keys taken from the likeliest of `LAYOUTS`."""
    if len(told) != len(QWERTY):
        return QWERTY
    likeliest = max(LAYOUTS.values(), key=lambda layout: sum(map(str.__eq__, layout, told)))
    return "".join(
        key if key != UNKNOWN else UNKNOWN if likely in told else likely
        for key, likely in zip(told, likeliest, strict=True)
    )


def latin_names(layout: str) -> dict[str, str]:
    """The digit or Latin letter that is also printed on a key which types something else."""
    # A Russian letter says which key it is on, even if the layout could not be told.
    names = {key: usual for key, usual in zip(_RUSSIAN, QWERTY, strict=True) if key.isalpha()}
    places = list(zip(layout, QWERTY, strict=True))
    is_latin = all(key < _AFTER_LATIN for key, usual in places if usual.isalpha() and key.isalpha())
    for key, usual in places:
        is_foreign = not is_latin and (usual.isalpha() or not key.isascii())
        if key not in (usual, UNKNOWN) and (usual.isdigit() or is_foreign):
            names[key] = usual
    return names


def moved_keys(layout: str) -> Mapping[str, str]:
    """The key to use for each QWERTY key that differs. WASD keep their places, not letters."""
    names = latin_names(layout)
    at_place = {usual: names.get(key, key) for key, usual in zip(layout, QWERTY, strict=True)}
    present = set(at_place.values())
    moved = {
        usual: key for usual, key in at_place.items() if usual in _WALKING or usual not in present
    }
    if "=" in moved and "+" in present:
        moved["="] = "+"
    return {usual: key for usual, key in moved.items() if key not in (usual, UNKNOWN)}
