"""Compares two values, either of which may be unknown."""


def agree(left: object, right: object) -> bool:
    """Tells whether both are known, and are equal."""
    return bool(left) and left == right


def differ(left: object, right: object) -> bool:
    """Tells whether both are known, and are not equal."""
    return bool(left and right and left != right)
