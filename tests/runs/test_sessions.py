"""Links whose session id is in a parameter that DCI does not know by name."""

from hashlib import md5

from tests.runs.simulation import ACME, FIELDS, hall


def link(number, visit):
    return f"/dc/{number}?visit={md5(bytes([visit])).hexdigest()}"


def test_a_site_stays_one_record_although_its_page_and_its_link_both_change(index):
    fields = {name: rule for name, rule in FIELDS.items() if name != "code"}
    index.operator(extractor={"key": None, "fields": fields})
    ids = set()
    for visit in range(4):
        for number in (1, 2, 3):
            page = hall(number, 10 * number + visit)
            index.web.update({ACME + link(number, earlier): page for earlier in range(visit + 1)})
        index.web.list_pages(link(number, visit) for number in (1, 2, 3))
        index.run(days=30)
        sites = index.entities()
        assert sorted(site["itCapacityMw"] for site in sites) == [10 + visit, 20 + visit, 30 + visit]
        ids.update(site["id"] for site in sites)
    assert len(ids) == 3


def test_pages_that_only_a_random_value_tells_apart_keep_their_own_records(index):
    index.operator(extractor={"key": None})
    for number in (1, 2):
        index.web[ACME + link(0, number)] = hall(number)
        index.web.list_pages([link(0, number)])
        index.run(days=30)
    assert index.power() == {"AC1": 1, "AC2": 2}
