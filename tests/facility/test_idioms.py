"""The same facts give the same records, however a website builder sets them out and whatever stands around them."""

import random

import pytest
from selectolax.lexbor import LexborHTMLParser

from dci_scrapy.extract.markup import text_of
from tests.facility import idioms

PLACES = [
    ("14 Alder Street", "Dallas, TX 75201", "Dallas", "75201", "US"),
    ("3 Heron Way", "Slough SL1 4QZ", "Slough", "SL1 4QZ", "GB"),
    ("Beispielstraße 12", "90471 Nürnberg", "Nürnberg", "90471", "DE"),
    ("55 Larch Avenue", "Calgary, AB T2C 4E1", "Calgary", "T2C 4E1", "CA"),
    ("8 Wattle Road", "Artarmon NSW 2064", "Artarmon", "2064", "AU"),
]
NAMES = [
    ["KES1", "KES2", "MRL1", "MRL10"],
    ["Orion", "Vega", "Lyrebird", "Hawkmoth"],
    ["Kestrel Data Center", "Merlin Data Center", "Hobby Data Center", "Saker Data Center"],
]
LABELS = {
    "itCapacityMw": ["IT load", "Critical power", "IT capacity"],
    "totalPowerMw": ["Utility power", "Grid connection"],
    "technicalSpaceSqm": ["White space", "Data hall space"],
    "pue": ["PUE", "Design PUE"],
}
PROSE = (
    "Customers keep their most demanding systems here, looked after at all hours by our own engineers. "
    "The halls are carrier neutral, and every route into them is doubled for safety."
)
MENU = '<header><nav><a href="/">Home</a><a href="/a">Oslo OSL9</a><a href="/c">Contact</a></nav></header>'
FOOTER = "<footer><p>Norvale Ltd</p><p>Head office: 8 Example Street, London EC2A 4NE</p><p>© 2026</p></footer>"
BOILERPLATE = [
    f"<section><h2>Overview</h2><p>{PROSE}</p></section>",
    "<section><h2>Cooling</h2><ul><li>N+1 chillers<li>3 x 2.5 MW generators<li>Up to 30 kW per rack</ul></section>",
    "<section><h2>Security</h2><p>Guards, cameras and five layers of access control keep the halls safe.</p></section>",
    "<section><h2>Norvale in numbers</h2><div><b>410 MW</b><p>IT capacity</p></div><div><b>9</b><p>Countries</p></div></section>",  # noqa: E501
]
FIELDS = ("name", "address", "city", "postalCode", "countryIso2", *LABELS, "statedMw", "buildingSqm", "status")


def invent(rng, count):
    """Some sites, and the values that each should get."""
    fields = ["itCapacityMw", *rng.sample(list(LABELS)[1:], rng.randint(1, 3))]
    rng.shuffle(fields)
    labels = {name: rng.choice(LABELS[name]) for name in fields}
    sites, wanted = [], []
    for name, place in zip(rng.choice(NAMES), rng.sample(PLACES, count), strict=False):
        street, town_line, city, postcode, country = place
        load, space = rng.randint(4, 90) / 2, rng.randint(11, 99) * 100
        figures = {
            "itCapacityMw": (load, f"{load:g}", "MW"),
            "totalPowerMw": (load * 2, f"{load * 2:g}", "MW"),
            "technicalSpaceSqm": (space, f"{space:,}", "m²"),
            "pue": (1.25, "1.25", ""),
        }
        sites.append(idioms.Site(name, street, town_line, tuple((labels[f], *figures[f][1:]) for f in fields)))
        values = {"name": name, "address": street, "city": city, "postalCode": postcode, "countryIso2": country}
        wanted.append(values | {field: figures[field][0] for field in fields})
    return sites, wanted


def page(rng, heading, facts, as_text):
    sections = [f"<section><h2>Specifications</h2>{facts}</section>", *rng.sample(BOILERPLATE, rng.randint(0, 4))]
    rng.shuffle(sections)
    body = f"{MENU}<main><h1>{heading}</h1><p>{PROSE}</p>{''.join(sections)}</main>{FOOTER}"
    if as_text:
        body = idioms.as_bare_lines(text_of(LexborHTMLParser(body).body))
    return f"<html><title>{heading} | Norvale</title><body>{body}</body></html>"


def values(done):
    assert {record.kind for record in done.accepted} == {"facility"}
    return [{name: record.get(name) for name in FIELDS if name in record.claims} for record in done.accepted]


@pytest.mark.parametrize("as_text", [False, True], ids=["markup", "text"])
@pytest.mark.parametrize("facts", idioms.FACTS, ids=lambda idiom: idiom.__name__)
def test_one_site_reads_the_same_in_every_idiom(read, facts, as_text):
    for seed in range(8):
        rng = random.Random(seed)
        (site,), wanted = invent(rng, 1)
        html = page(rng, site.name, facts(site), as_text)
        assert values(read(html)) == wanted, html


@pytest.mark.parametrize("facts", idioms.FACTS, ids=lambda idiom: idiom.__name__)
@pytest.mark.parametrize("layout", idioms.LISTS, ids=lambda idiom: idiom.__name__)
def test_several_sites_read_the_same_in_every_idiom(read, layout, facts):
    for seed in range(3):
        rng = random.Random(f"{layout.__name__} {facts.__name__} {seed}")
        sites, wanted = invent(rng, rng.randint(2, 4))
        as_text = seed == 2 and layout is not idioms.bootstrap_tabs  # without markup, nothing ties a tab to its panel
        html = page(rng, "Our data centers", layout(sites, facts), as_text)
        assert values(read(html)) == wanted, html


@pytest.mark.parametrize("seed", range(8))
def test_a_data_sheet_reads_as_the_page_does(read, seed):
    (site,), wanted = invent(random.Random(seed), 1)
    assert values(read(idioms.data_sheet(site, PROSE), "https://norvale.example/files/sheet.pdf")) == wanted
