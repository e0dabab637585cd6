import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dci_scrapy.model.errors import ConfigError
from dci_scrapy.query.filters import FILTERS, SORTS


def keys(entities):
    """Returns the keys that `main` gives these entities, sorted, as one text."""
    found = [source["key"] for entity in entities for source in entity["sources"]]
    return " ".join(sorted(key.removeprefix("main:") for key in found if key.startswith("main:")))


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({"subdivision": "US-TX"}, "aus dfw"),
        ({"subdivision": "tx"}, "aus dfw"),
        ({"subdivision": ["Texas", "Bavaria"]}, "aus dfw mu1 muc"),
        ({"county": "Loudoun"}, "pin"),
        ({"county": "Loudoun County, VA"}, "pin"),
        ({"county": "Sarpy County"}, ""),
        ({"city": "Munich"}, "mu1 muc"),
        ({"city": "münchen, Slough"}, "ld4 mu1 muc"),
        ({"city": "Newark, DE"}, ""),
        ({"city": "Newark, NJ"}, "ewr"),
        ({"market": "northern virginia"}, "iad pin"),
        ({"country": "Sweden"}, "story"),
        ({"country": "DE", "type": "facility", "status": "operational"}, "mu1"),
        ({"operator": "Amazon"}, "iad pin story"),
        ({"operator": "Digital Realty"}, "muc"),
        ({"operator": "edgeworks"}, "aus dfw"),
        ({"operator": "Ark Data Centres"}, "arkuk"),
        ({"operator": "Ark"}, "arkuk arkus"),
        ({"operator": "OVH", "snapshot": 1}, "ovh"),
        ({"min_mw": 24}, "iad ld4"),
        ({"min_mw": "24", "snapshot": 1}, "iad"),
        ({"near": "51.5,-0.6,5"}, "ld4"),
        ({"near": "51.5,-0.6,3"}, ""),
        ({"near": (-16.8, -179.99, 5)}, "fiji"),
        ({"near": "48.137,11.575,50"}, ""),  # Munich's sites have no pins
        ({"bbox": "-1,51,0,52"}, "ld4"),
        ({"bbox": "170,-20,-170,-10"}, "fiji"),
        ({"search": "ark"}, "arkuk arkus"),
        ({"search": "AWS", "type": "facility"}, "iad pin"),
        ({"search": "Texas"}, "aus dfw"),
        ({"search": "TX"}, "aus dfw"),
        ({"search": "equinix Munich"}, "mu1"),
        ({"search": "digital realty"}, "muc"),
        ({"search": "buckingham avenue"}, "ld4"),
        ({"search": "sl14nb"}, "ld4"),
        ({"search": "SL1 4NB"}, "ld4"),
        ({"search": "bucking"}, ""),
        ({"search": "東京"}, "fiji"),
        ({"search": '"NOT" OR * \' &'}, ""),
        ({"search": "paddock", "sources": "extra"}, ""),
    ],
)
def test_a_filter_finds_just_what_it_should(public, filters, expected):
    assert keys(public.entities(**filters)) == expected


def test_named_sources_decide_what_filters_and_search_see(public):
    assert public.page(search="paddock")["total"] == 0
    [alone] = public.entities(sources="extra", search="paddock", city="Slough", min_mw=3)
    assert alone["derived"]["label"] == "Paddock LD4"
    assert public.page(sources="extra", min_mw=4)["total"] == 0
    [row] = public.summary(sources="extra", by="company")
    assert (row["group"], row["power"][0]["mw"]) == ("Equinix", 3)


@pytest.mark.parametrize(
    ("filters", "message"),
    [
        ({"markt": "London"}, "did you mean market"),
        ({"subdivision": "Texs"}, "no subdivision"),
        ({"subdivision": "Surrey"}, "GB-ENG"),
        ({"county": "Loudon Cnty"}, "did you mean Loudoun County"),
        ({"city": "Sloughh"}, "did you mean Slough"),
        ({"operator": "Zenit"}, "did you mean Zenith"),
        ({"near": "51.5,-0.6"}, "LAT,LNG,KM"),
        ({"near": "151,0,5"}, "latitude"),
        ({"min_mw": "nan"}, "number of megawatts"),
        ({"search": "?!"}, "words"),
        ({"snapshot": "latest"}, "whole number"),
        ({"sort": "size"}, "no sort"),
    ],
)
def test_a_value_that_means_nothing_is_an_error_at_the_call(public, filters, message):
    with pytest.raises(ConfigError, match=message):
        public.entities(**filters)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=60)
@given(name=st.sampled_from(list(FILTERS)), value=st.text(max_size=12))
def test_any_text_gives_an_answer_or_a_message(public, name, value):
    try:
        assert public.page(**{name: value})["total"] >= 0
    except ConfigError as error:
        assert str(error)


@pytest.mark.parametrize("sort", [*SORTS[:4], "-id", "-mw", "-town"])
def test_pages_give_each_entity_once_in_order(public, sort):
    page = public.page(limit=5, sort=sort)
    ids = [each["id"] for each in page["items"]]
    while page["next"]:
        page = public.page(limit=5, cursor=page["next"])
        ids += [each["id"] for each in page["items"]]
    assert ids == [each["id"] for each in public.entities(sort=sort)]
    assert len(set(ids)) == page["total"] == 12


def test_sorting_puts_missing_values_last(public):
    assert [keys([each]) for each in public.entities(sort="-mw")][:4] == ["iad", "ld4", "muc", "mu1"]
    assert [keys([each]) for each in public.entities(sort="mw")][:4] == ["mu1", "muc", "ld4", "iad"]


def test_a_cursor_stays_in_its_snapshot(public):
    first = public.page(limit=1, snapshot=1)
    rest = public.page(cursor=first["next"])
    assert (rest["snapshot"], rest["total"]) == (1, 13)
    assert "ovh" in keys(first["items"] + rest["items"])
    with pytest.raises(ConfigError, match="for snapshot 1"):
        public.page(cursor=first["next"], snapshot=2)
    with pytest.raises(ConfigError, match="no cursor"):
        public.page(cursor=first["next"][:-3])


def test_changes_take_the_filters_at_either_end(public):
    def changed(**filters):
        return [(each["change"], each["name"]) for each in public.changes(**filters)]

    assert changed(market="London") == [("changed", "Equinix, Inc. LD4")]
    assert changed(min_mw=22) == [("changed", "Equinix, Inc. LD4")]
    assert changed(country="FR") == [("removed", "OVHcloud Paris")]
    assert changed(country="US") == []
    assert changed(start=0, county="Loudoun") == [("added", "Amazon Data Services")]


def test_explain_lists_all_of_a_companys_sites_and_opens_a_whole_name(world, public):
    assert "2 entities fit" in world.call("explain", "equinix").stdout
    assert public.explain("zenith ewr1")["derived"]["subdivision"] == "US-NJ"
    with pytest.raises(ConfigError, match="2 entities fit"):
        public.explain("equinix")


def test_a_southern_latitude_is_not_taken_for_an_option(world):
    assert keys(world.lines("export", "--near", "-16.8,179.99,1")) == "fiji"
