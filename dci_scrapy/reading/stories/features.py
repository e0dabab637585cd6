"""Turns small named tests into a candidate's features."""

from collections.abc import Callable, Iterable
from typing import TypeVar

Subject = TypeVar("Subject")


def passed(tests: Iterable[Callable[[Subject], object]], subject: Subject) -> list[str]:
    """Name the tests that the subject passes. Each name has a weight in `weights/story.yaml`."""
    return [test.__name__ for test in tests if test(subject)]
