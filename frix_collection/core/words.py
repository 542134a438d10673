"""Small points of English."""


def counted(number: int, noun: str) -> str:
    """Such as "1 move" or "3 pushes"."""
    plural = f"{noun}es" if noun.endswith(("sh", "x")) else f"{noun}s"
    return f"{number} {noun if number == 1 else plural}"


def cause(error: Exception) -> str:
    """Why a file could not be used, in a few words for the player."""
    text = getattr(error, "strerror", None) or str(error)
    return text[:1].lower() + text[1:]
