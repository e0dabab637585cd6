"""What holds of any page: the vocabulary, the limits, and claims that can be traced."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dci_scrapy.reading.sites.checks import objections
from dci_scrapy.reading.sites.lines import MAX_LINES, find_terms
from dci_scrapy.reading.vocabulary import language, languages, spellings
from dci_scrapy.text.codes import find_codes, is_within


def page(body, title="Leeds LDS1"):
    return f"<html><title>{title}</title><body>{body}</body></html>"


@pytest.mark.parametrize("code", languages())
def test_each_language_has_every_term_and_each_phrase_is_found(code):
    assert language(code)["site"].keys() == language("en")["site"].keys()
    for name, templates in language(code)["site"].items():
        for phrase in (phrase for template in templates for phrase in spellings(template)):
            assert find_terms(f"« {phrase.title()} »").has(name), phrase


def test_a_term_is_found_across_hyphens_and_without_accents_but_not_across_a_comma():
    assert find_terms("CAPACITE INFORMATIQUE").has("it_power")
    assert find_terms("IT-Leistung").has("it_power")
    assert not find_terms("it, power").has("it_power")
    assert find_terms("İzmir IT load").named("it_power")[0][1:] == (6, 13)


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("Visit FRA1, KLON-06 or SY9x.", ["FRA1", "KLON-06", "SY9x"]),
        ("ASH1 DC2: 1 Main St", ["ASH1 DC2"]),
        ("PHX1-PHX8", ["PHX1-PHX8"]),
        ("SOC2, ISO9001, TIA-942, FM200, CO2, Q3, N+1, B2B, I-95", []),
        ("Slough SL1 4QZ and Toronto M5J 2N1", []),
    ],
)
def test_codes(text, codes):
    assert [code.text for code in find_codes(text)] == codes


@pytest.mark.parametrize(
    ("code", "whole", "is_building"),
    [
        ("CHI01A", "CHI01", True),
        ("PHX3", "PHX1-PHX8", True),
        ("PHX9", "PHX1-PHX8", False),
        ("SYD1", "SYD2", False),
        ("LON10", "LON1", False),
    ],
)
def test_which_codes_are_buildings_of_another(code, whole, is_building):
    assert is_within(code, whole) == is_building


def test_a_claim_keeps_its_words_and_its_qualifier(read):
    (site,) = read(page("<h1>Leeds LDS1</h1><div><b>20MW+</b><p>Critical IT load</p></div>")).accepted
    claim = site.claims["itCapacityMw"]
    assert (claim.quote, claim.qualifier, claim.method) == ("20MW+ Critical IT load", "at_least", "reader:label")


def test_a_site_without_a_code_is_keyed_by_its_address(read):
    html = page("<h1>Leeds Data Centre</h1><p>IT load: 4MW</p>", "Leeds")
    keys = {read(html, f"https://norvale.example/{slug}").accepted[0].key for slug in ("leeds", "leeds", "leeds-two")}
    assert len(keys) == 2


def test_a_mistyped_figure_costs_only_itself(read):
    (site,) = read(page("<h1>Leeds LDS1</h1><p>IT load: 24,000 MW</p><p>Technical space: 900 m²</p>")).accepted
    assert (site.get("itCapacityMw"), site.get("technicalSpaceSqm")) == (None, 900)


def test_a_page_past_the_limit_is_read_in_part_and_says_so(read):
    done = read(page("<h1>Leeds LDS1</h1><p>IT load: 4MW</p>" + "<p>line</p>" * MAX_LINES))
    assert done.accepted[0].get("itCapacityMw") == 4
    assert done.extraction.partial
    assert "page_too_long" in [issue.code for issue in done.issues]


def test_deep_markup_does_not_overflow_the_stack(read):
    done = read(page("<h1>Leeds LDS1</h1>" + "<div>" * 3000 + "IT load: 4MW"))
    assert done.accepted[0].get("itCapacityMw") == 4


@given(
    megawatts=st.decimals("0.25", "900", places=2),
    label=st.sampled_from(["IT load", "Critical Power", "IT-Leistung", "Puissance IT", "Potencia TI"]),
    layout=st.sampled_from(
        [
            "<p>{label}: {figure}</p>",
            "<p>{figure}</p><p>{label}</p>",
            "<dl><dt>{label}<dd>{figure}</dl>",
            "<table><tr><th>{label}<td>{figure}</table>",
            "<div><span>{figure}</span><span>{label}</span></div>",
        ]
    ),
)
def test_a_figure_is_bound_to_its_label_in_any_layout(read, megawatts, label, layout):
    rows = [(label, f"{megawatts} MW"), ("Generators", "950 MW"), ("White space", "800 m²")]
    body = "".join(layout.format(label=name, figure=figure) for name, figure in rows)
    (site,) = read(page(f"<h1>Leeds LDS1</h1>{body}")).accepted
    assert (site.get("itCapacityMw"), site.get("technicalSpaceSqm")) == (float(megawatts), 800)
    assert str(megawatts) in site.claims["itCapacityMw"].quote


PIECES = (
    "<h1>|</h1>|<h2>|<div>|</div>|<p>|<table><tr><td>|<td>|<tr>|</table>|<a href='/x'>|</a>|<nav>|</nav>|<br>|LDS1|"
    "LDS2|4 Mill Road|"
    "Leeds 2|LDS1-LDS4|12|0|MW|1.2|PUE|m²|IT load|campus|Address|Location|Status|:|,|.|(|)|©|Other locations|"
    "LS10 1AB|Leeds|planned|opened in|2020|racks|Find out more|in|located in|Contact|<span data-count='7'>0</span>"
)


@given(
    pieces=st.lists(st.sampled_from(PIECES.split("|")), max_size=60),
    title=st.sampled_from(["Leeds LDS1", "Leeds Campus", "Leeds 1 & 2", "Data Centre | Norvale", ""]),
)
def test_no_jumble_of_a_page_breaks_the_reader(read, pieces, title):
    done = read(page(" ".join(pieces), title))
    assert "parser_error" not in [issue.code for issue in done.issues], done.issues


@pytest.mark.parametrize(
    ("address", "city"),
    [
        ("Imperial Park, Newport, South Wales, NP10 8BE", "Newport"),
        ("1 Mill Road, Manor Royal Crawley RH10 9BE", "Crawley"),
    ],
)
def test_the_town_is_told_from_the_areas_around_it(read, address, city):
    (site,) = read(page(f"<h1>LDS1 Data Centre</h1><p>{address}</p>", "LDS1")).accepted
    assert site.get("city") == city


def test_a_figure_that_falls_just_short_is_suggested_and_not_claimed(read):
    done = read(page("<h1>Leeds LDS1</h1><p>IT capacity: 12MW</p><p>Critical load: 15MW</p><p>30 kW per rack</p>"))
    assert "itCapacityMw" not in done.accepted[0].claims
    assert [(one.key, one.field, one.value, one.quote) for one in done.extraction.suggestions] == [
        ("norvale:lds1", "itCapacityMw", 12, "IT capacity: 12MW"),
        ("norvale:lds1", "itCapacityMw", 15, "Critical load: 15MW"),
    ]


def test_each_candidate_explains_its_score(read):
    done = read(page("<h1>Leeds LDS1</h1><p>IT load: 4MW</p><p>2MW of IT load per hall</p>"))
    won, lost = [one for _, one in done.extraction.candidates if one.field == "itCapacityMw"]
    assert won.score > 0.9 > 0.1 > lost.score
    assert (won.explanation()[0][0], lost.explanation()[0][0]) == ("telling_label", "for_each")


@pytest.mark.parametrize(
    ("quote", "words", "found"),
    [
        ("IT load: 12 MW", "12 MW", []),
        ("up to 2 MW per hall", "2 MW", ["for_each"]),
        ("12 MW of IT load and 30 MW of generators", "30 MW", ["for_plant"]),
        ("900 MW across our portfolio", "900 MW", ["of_company"]),
    ],
)
def test_what_a_quote_says_against_its_figure(quote, words, found):
    assert objections(quote, words) == found


@pytest.mark.parametrize(
    ("link", "position"),
    [
        ("place/Acme/@53.70,-1.60,12z/data=!8m2!3d53.7997!4d-1.5492!3m5!8m2!3d53.7811!4d-1.5191", (53.7811, -1.5191)),
        ("dir/53.8998,-1.0403/53.7813,-1.5293/@53.8503,-1.3303,11z", (53.7813, -1.5293)),
        ("@53.7813,-1.5293,17z", (53.7813, -1.5293)),
        ("@53.7813,-1.5293,9z", (None, None)),
        ("place/Leeds,+UK/@53.80,-1.54,12z/data=!8m2!3d53.8008!4d-1.5491", (None, None)),
        ("?q=51.5221,-0.0812", (None, None)),
    ],
)
def test_a_pin_is_the_sites_marker_and_not_a_view_a_town_or_an_office(read, link, position):
    (site,) = read(
        page(f'<h1>Leeds LDS1</h1><p>IT load: 4MW</p><a href="https://google.com/maps/{link}">Map</a>')
    ).accepted
    assert (site.get("lat"), site.get("lng")) == position
