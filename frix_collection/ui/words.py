"""Small points of English."""


def counted(number: int, noun: str) -> str:
    """Such as "1 move" or "3 pushes"."""
    plural = f"{noun}es" if noun.endswith(("sh", "x")) else f"{noun}s"
    return f"{number} {noun if number == 1 else plural}"
