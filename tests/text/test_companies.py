"""Which of the names that headlines and trackers use are one company."""

import pytest

from dci_scrapy.config.companies import directory_of

DIRECTORY = directory_of("{}")


@pytest.mark.parametrize(
    ("short", "full"),
    [
        ("Norvale DC", "Norvale Data Centres Ltd"),
        ("Stream DC", "Stream Data Centers"),
        ("Cipher", "Cipher Mining Inc."),
        ("Rowan", "Rowan Digital Infrastructure"),
        ("Galaxy", "Galaxy Digital"),
    ],
)
def test_a_headline_shortens_a_name(short, full):
    assert DIRECTORY.identify(short, "US").key == DIRECTORY.identify(full, "US").key


def test_a_short_name_does_not_take_in_its_namesake_abroad():
    assert DIRECTORY.identify("Galaxy Data Centers", "GB").key != DIRECTORY.identify("Galaxy", "US").key


def test_a_subsidiary_has_its_parent():
    assert DIRECTORY.name_of(DIRECTORY.identify("SB Energy").owner) == "SoftBank"
