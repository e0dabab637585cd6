import pytest

from dci_scrapy.config.markets import MarketsFile, read_markets
from dci_scrapy.index.derived.markets import Markets
from dci_scrapy.index.derived.places import locate
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.text.places import lies_in_country

BUNDLED = Markets(MarketsFile().over_bundled())
NAMES = ("city", "regionName", "countryIso2", "lat", "lng")


def placed(*parts, markets=BUNDLED):
    values = {name: part for name, part in zip(NAMES, parts, strict=False) if part is not None}
    return markets.of(values, locate(values))


@pytest.mark.parametrize(
    ("parts", "market"),
    [
        (("SLOUGH", "Berkshire", "GB"), "London"),
        (("London", "Ontario", "CA"), None),
        (("Sao Paulo", None, "BR"), "São Paulo"),
        (("Sterling", "Virginia", "US"), "Northern Virginia"),
        (("Sterling", "IL", "US"), None),
        (("Ashburn", None, "US"), "Northern Virginia"),
        (("Ashburn", None, "US", 31.7, -83.65), None),
        (("Aurora", "IL", "US"), "Chicago"),
        (("Aurora", None, "US"), None),
        (("Dublin", None, "US"), None),
        ((None, "Loudoun County", "US"), "Northern Virginia"),
        (("Buffalo", "New York", "US"), None),
        (("Iver", None, "GB", 51.52, -0.51), "London"),
        ((None, None, None, 50.1, 8.63), "Frankfurt"),
        ((None, None, "MY", 1.47, 103.76), "Johor"),
        (("Rockville", "MD", "US", 39.08, -77.15), None),
    ],
)
def test_a_site_is_placed_only_where_that_is_clear(parts, market):
    assert placed(*parts) == market


def test_each_bundled_circle_lies_in_its_country():
    circles = {
        name: (each.around.lat, each.around.lng, each.country) for name, each in BUNDLED.markets.items() if each.around
    }
    assert [name for name, centre in circles.items() if not lies_in_country(*centre)] == []


def test_the_users_file_adds_replaces_and_removes(tmp_path):
    text = (
        "markets:\n  Thames Valley: {country: uk, cities: Slough}\n  oslo: {country: NO, cities: [Drammen]}\n  Paris:\n"
    )
    (tmp_path / "markets.yaml").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    own = Markets(read_markets(tmp_path / "markets.yaml").over_bundled())
    towns = [("Slough", "GB"), ("London", "GB"), ("Drammen", "NO"), ("Fetsund", "NO"), ("Paris", "FR")]
    found = [placed(city, None, country, markets=own) for city, country in towns]
    assert found == ["Thames Valley", "London", "oslo", None, None]


@pytest.mark.parametrize(
    ("definition", "message"),
    [
        ("{country: US, citys: [Reno]}", "did you mean cities"),
        ("{country: US}", "give `cities`"),
        ("{country: US, regions: [Bavaria], cities: [Reno]}", "not a state or province of US"),
        ("{country: US, around: {lat: 139, lng: 0, km: 5}}", "around.lat"),
    ],
)
def test_a_wrong_definition_is_named_with_its_line(tmp_path, definition, message):
    (tmp_path / "markets.yaml").write_text(f"markets:\n  Mine: {definition}\n")
    with pytest.raises(ConfigError, match=f"markets.yaml:2: .*{message}"):
        read_markets(tmp_path / "markets.yaml")
