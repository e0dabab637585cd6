"""What a site claims beside its figures: tier, certifications, cooling, renewable power and clouds."""

import re
from collections.abc import Iterator

from dci_scrapy.model.record import Record
from dci_scrapy.reading.sites.lines import Line
from dci_scrapy.reading.sites.measurements import is_about_company

_TIER = re.compile(r"T(?:ier|IER)[ -]?(IV|III|II|[234])\b(?!,? ?(?:and|or|&|/|-) ?(?:Tier|I|\d))")
_ROMAN = {"2": "II", "3": "III", "4": "IV"}
_CERTIFICATION = re.compile(
    r"\b(?:ISO(?:/IEC)?[ -]?(?P<iso>\d{4,5})|SOC ?(?P<soc>[123])|EN ?50600|PCI[ -]?DSS|HIPAA|HITRUST|FedRAMP|FISMA"
    r"|ISAE ?3402|SSAE[ -]?1[68]|BREEAM|LEED|NABERS|TIA-942|Cyber Essentials(?: Plus)?|HDS)\b"
)
_CLOUD = re.compile(r"AWS|Amazon Web Services|Azure|ExpressRoute|Google Cloud|Oracle Cloud|IBM Cloud|Alibaba Cloud")
_CLOUD_NAMES = {"Amazon Web Services": "AWS", "Azure": "Microsoft Azure", "ExpressRoute": "Microsoft Azure"}
_COOLING = tuple(f"cooling_{kind}" for kind in ("liquid", "immersion", "evaporative", "free", "chilled_water", "air"))
_SHARE = re.compile(r"\d{1,3} ?%")
_ENERGY = re.compile(r" (?:energy|power|electricity|sources)\b", re.IGNORECASE)
_MAY_NAME_A_STANDARD = re.compile(r"[A-Z](?:[A-Z]|ier|yber)")
_MENU_LENGTH = 500  # a longer "sentence" is a menu that lost its markup


def set_amenities(record: Record, lines: list[Line]) -> None:
    sentences = []
    for line in lines:
        if line.has("renewable", "cloud_access", *_COOLING) or _MAY_NAME_A_STANDARD.search(line.text):
            sentences += [one for one in line.sentences() if not (is_about_company(one) or one.has("neighbour"))]
    tiers = dict(_tiers(sentences))
    if len(tiers) == 1:
        tier, quote = tiers.popitem()
        record.set("tier", tier, "reader:prose", quote)
    for name, found in (("certifications", _certifications(sentences)), ("cloudProviders", _clouds(sentences))):
        written = dict(found)
        record.set(name, list(written), "reader:list", " … ".join(written.values()))
    cooling = dict(_cooling(sentences))
    record.set("coolingType", ", ".join(cooling), "reader:list", " … ".join(cooling.values()), confidence="moderate")
    record.set("renewableClaim", next(_renewable_claims(sentences), None), "reader:prose")


def _tiers(sentences: list[Line]) -> Iterator[tuple[str, str]]:
    for sentence in sentences:
        for found in _TIER.finditer(sentence.text):
            if not sentence.terms.between(found.end(), found.end() + 24).has("other_tier"):
                yield _ROMAN.get(found[1], found[1]), sentence.quote(*found.span())


def _certifications(sentences: list[Line]) -> Iterator[tuple[str, str]]:
    held = "\n".join([sentence.text for sentence in sentences if not sentence.has("not_yet")])
    for found in _CERTIFICATION.finditer(held):
        if found["iso"]:
            yield f"ISO {found['iso']}", found[0]
        elif found["soc"]:
            yield f"SOC {found['soc']}", found[0]
        else:
            yield "PCI DSS" if found[0].startswith("PCI") else found[0], found[0]


def _clouds(sentences: list[Line]) -> Iterator[tuple[str, str]]:
    for sentence in sentences:
        if len(sentence.text) < _MENU_LENGTH and sentence.has("cloud_access"):
            for name in _CLOUD.findall(sentence.text):
                yield _CLOUD_NAMES.get(name, name), name


def _cooling(sentences: list[Line]) -> Iterator[tuple[str, str]]:
    """Yield the methods in use, with the page's words for each. One that is merely on offer does not count."""
    for sentence in sentences:
        if len(sentence.text) < _MENU_LENGTH and sentence.has(*_COOLING) and not sentence.has("available", "optional"):
            for term in sentence.terms.named(*_COOLING):
                yield term.name.removeprefix("cooling_").replace("_", " "), sentence.text[term.start : term.end]


def _renewable_claims(sentences: list[Line]) -> Iterator[str]:
    """Yield the page's own words, from a share such as "100%" to the word for renewable."""
    for sentence in sentences:
        if not sentence.has("renewable"):
            continue
        for term in sentence.terms.named("renewable")[:5]:
            share = _SHARE.search(sentence.text, max(0, term.start - 50), term.end + 20)
            if share and not sentence.terms.between(share.start() - 40, term.end + 40).has("future"):
                noun = _ENERGY.match(sentence.text, term.end)
                end = max(share.end(), noun.end() if noun else term.end)
                yield sentence.text[min(share.start(), term.start) : end]
