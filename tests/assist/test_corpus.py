"""The checks lose little that is true: replies that point at the labelled values of real pages pass them."""

import json
import re
from urllib.parse import urlsplit

import pycountry

from dci_scrapy.assist.page_text import PageText
from dci_scrapy.assist.question import brief_for
from dci_scrapy.assist.reply import read_reply
from dci_scrapy.assist.scoring import believe_unaided
from dci_scrapy.extract.extraction import extract
from dci_scrapy.extract.page import Page
from tests.support.reading import connector, document
from tests.support.scripted_model import point, reply

FLOOR = 0.95
# Written apart from DCI's readers, so that a figure which those cannot read is still pointed at.
FIGURE = re.compile(r"(?<![\w.,])(\d[\d.,]*\d|\d)\+?[ -]?((?:square|sq\.?) ?[a-z]+|[^\W\d]+[²2]?)?", re.IGNORECASE)
UNITS = {
    "Mw": {r"m(ega)?w": ("MW", 1), r"k(ilo)?w": ("kW", 0.001)},
    "Sqm": {r"sq\w*\.? ?f|sf|ft": ("sqft", 0.092903), r"sq\w*\.? ?m|m[²2]|qm": ("sqm", 1)},
}


def figure_in(line, field, value):
    """Returns the words of a line that state this figure, and their unit."""
    for found in FIGURE.finditer(line):
        sizes = {found[1].replace(",", ""), found[1].replace(".", "").replace(",", ".")}
        sizes = [float(size) for size in sizes if size.count(".") < 2]
        units = next((units for ending, units in UNITS.items() if field.endswith(ending)), None)
        if units is None and value in sizes:
            return found[1], None
        for pattern, (unit, factor) in (units or {}).items():
            if re.match(pattern, found[2] or "", re.IGNORECASE):
                if any(abs(size * factor - value) <= value * 0.01 for size in sizes):
                    return found[0], unit
    return None


def pointer_at(lines, field, value, site):
    """Points at the first line that states the value, and quotes the line before it too."""
    for before, line in zip(["", *lines], lines, strict=False):
        quote = f"{before} {line}" if len(before + line) < 80 else line
        if isinstance(value, str):
            country = pycountry.countries.get(alpha_2=value) if field == "countryIso2" else None
            for words in [country.name, site.get("city") or country.name] if country else [value]:
                if re.search(rf"(?<!\w){re.escape(words)}(?!\w)", line, re.IGNORECASE):
                    return point(field, words, quote, value=value if country else None)
        elif found := figure_in(line, field, value):
            return point(field, found[0], quote, unit=found[1])
    return None


def true_reply(page, label):
    content = [block.text for block in page.blocks if block.landmark not in ("menu", "footer")]
    surroundings = [block.text for block in page.blocks if block.landmark in ("menu", "footer")]
    records = []
    for site in label["facilities"]:
        start = next((at for at, line in enumerate(content) if site["name"].lower() in line.lower()), 0)
        lines = [*content[start:], *content[:start], page.title, *surroundings]
        stated = {field: value for field, value in site.items() if value is not None}
        pointers = [pointer_at(lines, field, value, site) for field, value in stated.items()]
        records.append([each for each in pointers if each])
    return records


def agrees(value, wanted):
    return value.lower() == wanted.lower() if isinstance(wanted, str) else abs(value - wanted) <= wanted * 0.01


def test_true_pointers_pass(corpus):
    labelled = pointed = 0
    lost = []
    for label in map(json.loads, (corpus / "sites/labels.jsonl").read_text().splitlines()):
        if not label["facilities"]:
            continue
        source = connector(domain=urlsplit(label["url"]).hostname, extractors={"site": {"parser": "facility_page_v1"}})
        page = Page(document((corpus / "sites" / label["file"]).read_bytes(), label["url"], page_type="facility_page"))
        extraction = extract(source, page)
        records = true_reply(page, label)
        brief = brief_for(source, page, extraction)
        believed = believe_unaided(source, brief, PageText(page), extraction, read_reply(reply(*records)))
        passed = list(believed.proposals)
        for site, pointers in zip(label["facilities"], records, strict=True):
            labelled += sum(value is not None for field, value in site.items() if field not in ("name", "code"))
            for field in [each["field"] for each in pointers if each["field"] not in ("name", "code")]:
                pointed += 1
                same = [each for each in passed if each.field == field and agrees(each.claim.value, site[field])]
                if same:
                    passed.remove(same[0])
                else:
                    refusals = [issue.message for issue in believed.refusals if issue.field == field]
                    lost.append((label["file"], field, site[field], refusals))
    print(f"{pointed - len(lost)} of {pointed} pointers pass, of {labelled} labelled values", *lost, sep="\n")
    assert pointed >= labelled * 0.85
    assert len(lost) <= pointed * (1 - FLOOR)
