import pytest

from tests.support.members import groups, member


@pytest.mark.parametrize(
    ("kind", "one", "other", "same"),
    [
        ("operator", {"name": "CenturyLink"}, {"name": "Lumen Technologies Inc"}, True),
        ("operator", {"name": "Interxion"}, {"name": "Digital Realty"}, False),
        ("operator", {"name": "Acme S.A."}, {"name": "ACME Data Centers"}, True),
        ("operator", {"name": "Acme", "country": "US"}, {"name": "Acme", "country": "PL"}, False),
        ("operator", {"name": "A", "externalIds": {"lei": "X1"}}, {"name": "B", "externalIds": {"lei": "x1"}}, True),
        ("country", {"country": "NO"}, {"country": "NO", "name": "Norway"}, True),
        ("country", {"country": "NO"}, {"country": "SE"}, False),
        ("cloud_region", {"providerName": "AWS", "code": "x-1"}, {"providerName": "Amazon", "code": "X-1"}, True),
        ("cloud_region", {"providerName": "AWS", "code": "x-1"}, {"providerName": "Alibaba", "code": "x-1"}, False),
        ("ixp", {"name": "Alder-IX", "city": "Reno"}, {"name": "Alder IX", "city": "Reno"}, True),
        ("ixp", {"name": "Alder-IX", "city": "Reno"}, {"name": "Alder IX", "city": "Tulsa"}, False),
        ("news_event", {"url": "https://www.n.example/a/?utm_source=x"}, {"url": "http://n.example/a"}, True),
        ("news_event", {"url": "https://n.example/a"}, {"url": "https://n.example/b"}, False),
    ],
)
def test_reference_kinds(kind, one, other, same):
    assert (len(groups(member("a:1", kind=kind, **one), member("b:1", kind=kind, **other))) == 1) == same


def test_kinds_do_not_mix_under_one_key_or_identifier():
    shared = {"externalIds": {"wikidata": "Q1"}}
    assert len(groups(member("a:1", "Acme", **shared), member("a:1", "Acme", kind="operator", page="2", **shared))) == 2


def test_namesakes_in_two_countries_are_not_bridged_by_an_alias():
    namesakes = [member(f"a:{country}", "Switch", kind="operator", country=country) for country in ("US", "CH")]
    assert len(groups(*namesakes, member("b:1", "Switch Communications", kind="operator"))) == 3
