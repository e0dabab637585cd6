"""Decides whether the texts of two inline elements that touch are one word or two."""

import re

from dci_scrapy.extract.blocks import Box

_EMPHASIS = frozenset({"b", "strong", "i", "em", "u", "font", "mark"})
_LONGEST_CODE_NUMBER = 2  # digits
_FIGURE_BEHIND = 6  # characters from a number to the end of its unit
TAKES_POWER = re.compile(r"(?<![A-Za-z])(?<!sq )(?<!sq\. )(?:k?m|M|м|ft|FT|Ft|pi|CO) ?$")
_NUMBER_SO_FAR = re.compile(r"(?:^|[:~<>≈] ?)\s*(?:\d{1,3}[.,])*\d{1,3}$")
_CODE_LETTERS = re.compile(r"\b[A-Z]{1,4}$")


def runs_on(left: str, right: str, left_box: Box, right_box: Box) -> bool:
    """Tell whether texts that touch are one word or number, which the markup happens to split."""
    is_alike = left_box.tag == right_box.tag and left_box.classes == right_box.classes
    if left[-1].isdigit() and right[0].isdigit():
        return bool(_NUMBER_SO_FAR.search(left)) and (is_alike or right.isdecimal())

    may_end_a_fact = left[-1].isalnum() or left[-1] in "+%:²)"
    if not may_end_a_fact or not right[0].isalnum():
        return True
    if right[0].isdigit():
        return _completes_code_or_unit(left, right)

    ends_with_figure = not left[-1].isalpha() or any(map(str.isdigit, left[-_FIGURE_BEHIND:]))
    if ends_with_figure:
        return False
    if right[0].isupper():  # only after an initial that is set apart
        return len(left) == 1 and left.isupper() and right[:2].isupper()
    is_one_word = " " not in left and " " not in right
    return is_one_word or (is_alike and left_box.tag in _EMPHASIS)


def _completes_code_or_unit(left: str, number: str) -> bool:
    """As the digit does in "LON1" and "m2"."""
    if not number.isdecimal() or len(number) > _LONGEST_CODE_NUMBER:
        return False
    return bool(_CODE_LETTERS.search(left) or TAKES_POWER.search(left))
