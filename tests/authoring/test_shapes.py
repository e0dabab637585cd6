import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from dci_scrapy import clock
from dci_scrapy.authoring.draft import quoted
from dci_scrapy.authoring.shapes import path_of, shape_of
from dci_scrapy.authoring.site import Site
from dci_scrapy.authoring.site_name import best_name, host_label, names_on
from dci_scrapy.config.expressions import matches_any
from dci_scrapy.config.yaml_file import read_yaml
from dci_scrapy.extract.page import Page
from dci_scrapy.model.document import Document


@pytest.mark.parametrize(
    ("path", "shape"),
    [
        ("/data-centers/emea/london/lon1", "/data-centers/*/*/*"),
        ("/en-GB/what-we-do/our-locations/europe/a/", "/en-gb/what-we-do/our-locations/*/*"),
        ("/data-centers/services/remote-hands", "/data-centers/services/*"),
        ("/locations/de/frankfurt", "/locations/*/*"),
        ("/germany/fra1.html", "/*/*"),
        ("/2026/05/a-post", "/YYYY/*/*"),
        ("/we-are-opening-in-madrid", "/*-*-*"),
        ("/site.php?id=4", "/site.php?id=*"),
    ],
)
def test_urls_are_grouped_by_shape(path, shape):
    assert str(shape_of(f"https://acme.example{path}")) == shape


SEGMENTS = st.sampled_from(["de", "locations", "2026", "paris", "page"]) | st.text("aB1-.+(['é %", min_size=1)


@given(st.lists(SEGMENTS, max_size=4), st.sampled_from(["", "/", "?id=1", "/?a[]=1&b", "?a%20b=c"]))
def test_a_group_s_regex_fits_its_url(segments, ending):
    site = Site("https://acme.example/")
    if entry := site.add("https://acme.example" + "".join(f"/{segment}" for segment in segments) + ending):
        assert matches_any([f"^{site.groups[entry.shape].regex()}"], path_of(entry.url))


@given(st.text(min_size=1) | st.sampled_from(["NO", "null", "1e3", "~", "a: b", "a\nb", "*x", "0123", "a\u2028b"]))
def test_any_text_stays_that_text_in_yaml(text):
    written = f"name: {quoted(text)}  # a comment"
    assert "\n" not in written and read_yaml(written, "draft") == yaml.safe_load(written) == {"name": text}


@pytest.mark.parametrize(
    ("host", "label"), [("www.acme.co.uk", "acme"), ("dc.acme.io", "acme"), ("global.acme", "acme"), ("127.0.0.1", "")]
)
def test_the_telling_part_of_a_host(host, label):
    assert host_label(host) == label


@pytest.mark.parametrize(
    ("markup", "name"),
    [
        (["<title>Fable Grid | Oslo</title><h1>Oslo</h1>"], "Fable Grid"),
        (["<title>Oslo</title><p>Fable Grid runs it. Mail us at hi@fablegrid.example"], "Fable Grid"),
        (["<title>Oslo</title><p>Copyright © 2019-2026 Nordlys AS. All rights reserved"], "Nordlys AS"),
        (["<title>OSL1 - Data Centers</title><h1>OSL1</h1>"] * 2, None),
        (["<title>OSL1 - Oslo</title><h1>OSL1</h1>"] * 2, None),
        (["<title>OSL1 - Big hall</title><h1>OSL1</h1>", "<title>BGO1 - Small hall</title><h1>BGO1</h1>"], None),
    ],
)
def test_what_a_site_calls_itself(markup, name):
    url = "https://fablegrid.example/sites/a"
    pages = [Page(Document("a", url, url, body.encode(), clock.now())) for body in markup]
    assert best_name(map(names_on, pages)) == name
