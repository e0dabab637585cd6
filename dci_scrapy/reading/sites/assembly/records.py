"""Makes a page's records from the best candidate for each field of each site."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from dci_scrapy.model.record import Doubts, Record, Suggestion, clip_quote
from dci_scrapy.model.templates import address_key
from dci_scrapy.reading.scoring import STATED, SUGGESTED, Candidate, ranked, scorers
from dci_scrapy.reading.sites import keys
from dci_scrapy.reading.sites.assembly import completion
from dci_scrapy.reading.sites.assembly.amenities import set_amenities
from dci_scrapy.reading.sites.assembly.is_site import site_features
from dci_scrapy.reading.sites.assembly.lifecycle import Lifecycle
from dci_scrapy.reading.sites.assembly.location import Locator
from dci_scrapy.reading.sites.assembly.page_kind import plan_records
from dci_scrapy.reading.sites.assembly.quantities import set_figures
from dci_scrapy.reading.sites.assembly.survey import Survey
from dci_scrapy.reading.sites.candidates.countries import PageSigns
from dci_scrapy.reading.sites.candidates.structured import Place
from dci_scrapy.reading.sites.candidates.towns import Setting
from dci_scrapy.reading.sites.lines import Line, Zone
from dci_scrapy.reading.sites.measurements import Measurement
from dci_scrapy.reading.sites.names import is_numbered_building
from dci_scrapy.reading.sites.regions.owners import Site
from dci_scrapy.reading.sites.regions.subject import title_parts
from dci_scrapy.reading.sites.regions.surroundings import section_heading
from dci_scrapy.text.codes import GENERIC_LETTERS, letters_of
from dci_scrapy.text.urls import url_fingerprint

_OWN_ZONES = (Zone.CONTENT, Zone.JUST_ABOVE, Zone.ASIDE)
_PLACE = ("address", "city", "regionName", "postalCode")
_MOST_SEEN = 10
_NOT_SUGGESTED = ("name", "lat", "entityType")  # each is no use without the rest of its record


@dataclass
class Assembled:
    """A page's records, with all that was weighed for each and what fell just short."""

    records: list[Record] = field(default_factory=list)
    candidates: list[tuple[str, Candidate]] = field(default_factory=list)  # each with its record's key
    suggestions: list[Suggestion] = field(default_factory=list)


def assemble(survey: Survey, full_key: Callable[[str], str]) -> Assembled:
    """The page's subject comes first, and then its buildings. A list gives its entries alone."""
    return _Assembly(survey, full_key).run()


class _Assembly:
    """Builds the records of one page."""

    def __init__(self, survey: Survey, full_key: Callable[[str], str]) -> None:
        self.survey = survey
        self.page = survey.page
        self.subject = survey.subject
        self.full_key = full_key
        self.plan = plan_records(survey)
        if self.plan.has_subject:
            completion.infer_kind_from_total(survey, self.plan.sites)
        self.measurements: dict[str, list[Measurement]] = defaultdict(list)
        for measurement in survey.measurements:
            self.measurements[measurement.owner].append(measurement)
        self.lead = [line for line in survey.lead if not line.owner]
        self.signs = PageSigns(self.page, self.lead, survey.options.country)
        self.weighed: dict[str, list[Candidate]] = defaultdict(list)  # by record key
        links = {site.key: keys.own_page(site, self.page) for site in self.plan.sites}
        self.code_uses = Counter(site.code for site in self.plan.sites)
        uses = Counter(links.values())
        self.own_pages = {key: url for key, url in links.items() if url and uses[url] == 1}

    def run(self) -> Assembled:
        campus = self._subject_record() if self.plan.has_subject else None
        sites = [self._site_record(site, campus) for site in self.plan.sites]
        records = sites
        if campus:
            _share_with_campus(campus, sites)
            verdict = Candidate("entityType", campus.kind, self.subject.name, site_features(self.survey, campus))
            self.weighed[campus.key].append(scorers("site")["is_site"].weigh(verdict))
            is_a_site = verdict.score >= STATED and "name" in campus.claims
            if sites or is_a_site or self.survey.options.is_one_site:
                records = [campus, *sites]
        done = Assembled(records)
        done.candidates = [(key, candidate) for key, found in self.weighed.items() for candidate in found]
        for record in records:
            done.suggestions += _suggestions(record, self.weighed[record.key])
        return done

    def _identity(self) -> str:
        if self.subject.code:
            return keys.slug(self.subject.code)
        return keys.slug(self.subject.name) if self.survey.options.is_one_site else keys.page_identity(self.page)

    def _subject_record(self) -> Record:
        survey, subject = self.survey, self.subject
        is_campus = subject.is_campus or bool(self.plan.sites)
        record = Record("campus" if is_campus else "facility", self.full_key(self._identity()))
        record.set("website", self.page.url, "url")
        self._set_name(record)
        record.set("code", subject.code, "reader:code", subject.code_quote)
        lines = [line for line in survey.lines if not line.owner and line.zone in _OWN_ZONES]
        place = self._place_of_subject()
        titles = title_parts(self.page) or [""]
        setting = Setting(subject.name, subject.code, subject.naming, self.lead, lines, titles, [], self.page.url)
        locator = Locator(survey, setting, "", place, self.signs)
        locator.locate(record)
        candidates, chosen = set_figures(record, completion.with_page_data(survey, self.measurements[""], place))
        self.weighed[record.key] += [*survey.names, *locator.candidates, *candidates]
        content = [line for line in lines if not line.leads_away and line.zone is Zone.CONTENT]
        set_amenities(record, content)
        properties = [Line(f"{name}: {value}", is_pair=True) for name, value in place.properties] if place else []
        Lifecycle(self.lead, content + properties, survey.sites, "").describe(record, self.page.doc.fetched_at.year)
        if not survey.options.is_one_site:
            record.doubts = self._doubts(record, chosen, locator)
        return record

    def _set_name(self, record: Record) -> None:
        """A one-site operator's page may name its site only as "Our data center"."""
        subject, operator = self.subject, self.survey.options.operator
        if not subject.is_generic or not operator:
            record.set("name", subject.name, f"reader:{subject.method}")
        elif Line(subject.name).is_only("site", "campus"):
            record.set("name", f"{operator} {subject.name}", f"reader:{subject.method}", subject.name)
        elif Line(subject.name).has("site", "campus") and operator.lower() in subject.name.lower():
            record.set("name", subject.name, f"reader:{subject.method}")
        else:
            record.set("name", operator, "reader:operator", basis="inferred")

    def _place_of_subject(self) -> Place | None:
        slug = urlsplit(self.page.url).path.rstrip("/").rpartition("/")[2]
        for place in self.survey.places:
            is_an_office = any(Line(name).has("office") for name in place.names)
            if is_an_office or (place.kind == "company" and not self.subject.code):
                continue
            if place.is_main or any(self.subject.is_named_by(name) or name == slug for name in place.names):
                return place
        return None

    def _doubts(self, record: Record, chosen: dict[str, Measurement], locator: Locator) -> Doubts:
        """Note what the template may have put here, for the check across the connector's pages."""
        loose = {name: record.get(name) for name, measurement in chosen.items() if not self._is_tied(measurement)}
        named = Record(record.kind, record.key)
        if record.get("address") or record.get("postalCode"):
            locator.set_named_town(named)
            if not locator.is_address_tied:
                loose |= {name: record.get(name) for name in ("address", "lat") if name in record.claims}
        own = [measurement for measurement in self.measurements[""] if loose and self._is_tied(measurement)]
        if not all(measurement in chosen.values() for measurement in own):
            set_figures(named, own)
        seen = {address_key(address.street, address.postcode) for address in locator.passed_over[:_MOST_SEEN]}
        fallback = {name: claim._replace(confidence="moderate") for name, claim in named.claims.items()}
        return Doubts(loose, fallback, locator.unconfirmed, tuple(sorted(seen)))

    def _is_tied(self, measurement: Measurement) -> bool:
        """Tell whether the page gives a figure as this site's: by name, or under its own heading."""
        if "names_site" in measurement.features or "in_page_data" in measurement.features:
            return True
        line = measurement.line
        if line.zone is not Zone.CONTENT or "in_description" in measurement.features:
            return False
        if not line.is_short:
            names_it = any(word in line.text.lower() for word in self.subject.key_words)
            return names_it or line in self.lead[:4] or measurement.sentence.has("this_site")
        heading = section_heading(line, self.survey.lines)
        if heading is None or heading in self.lead[:1]:
            return line in self.lead
        is_a_topic = heading.has("own_section", "this_site") or (heading.is_few_words and heading.has("topic"))
        return (is_a_topic and not heading.has("in_numbers")) or self.subject.is_named_by(heading.text)

    def _site_record(self, site: Site, campus: Record | None) -> Record:
        survey = self.survey
        is_generic = letters_of(site.code) in GENERIC_LETTERS or is_numbered_building(site.name)
        is_generic = is_generic and self.subject.names_one_site and site.name in (site.code or site.name)
        is_campus = campus is None and Line(site.name).has("campus")
        own_page = self.own_pages.get(site.key)
        record = Record("campus" if is_campus else "facility", self.full_key(self._site_identity(site, is_generic)))
        record.set("website", own_page or self.page.url, "url")
        record.set("name", f"{self.subject.name} {site.name}" if is_generic else site.name, "reader:section", site.name)
        record.set("code", site.code, "reader:code")
        if campus:
            record.relate("campus", campus.key, "reader:section", self.subject.name)
        lines = site.lines
        above = [line.text for region in site.regions[:1] for line in region.context]
        above = [] if campus else [*above, self.subject.name]
        opening = [line for line in lines if line.number >= site.regions[0].title.number] if site.regions else []
        name = "" if campus else site.name  # a building called Orion is not in the town of that name
        place = self._place_of(site)
        setting = Setting(name, site.code, self.subject.naming, opening, lines, [], above)
        locator = Locator(survey, setting, site.key, place, self.signs)
        locator.locate(record)
        candidates, _ = set_figures(record, self.measurements[site.key] + completion.from_properties(place, survey))
        titles = [region.as_candidate() for region in site.regions[:1]]
        self.weighed[record.key] += [*titles, *locator.candidates, *candidates]
        set_amenities(record, lines)
        Lifecycle(lines, lines, survey.sites, site.key).describe(record, self.page.doc.fetched_at.year)
        if own_page:  # which tells more, and so should win
            record.claims = {name: claim._replace(confidence="moderate") for name, claim in record.claims.items()}
        return record

    def _site_identity(self, site: Site, is_generic: bool) -> str:
        if is_generic:  # every campus has a building of that name
            return f"{self._identity()}-{keys.slug(site.name)}"
        if site.code and self.code_uses[site.code] == 1:
            return keys.slug(site.code)
        own_page = self.own_pages.get(site.key)
        return url_fingerprint(own_page) if own_page else keys.slug(site.name)

    def _place_of(self, site: Site) -> Place | None:
        naming = self.subject.naming
        for place in self.survey.places:
            if place.kind != "company" and any(naming.key(name) == site.key for name in place.names[:3]):
                return place
        return None


def _share_with_campus(campus: Record, buildings: list[Record]) -> None:
    """A building lies where its campus does, and a PUE that is given once is given for all."""
    has_own_pues = any("pue" in building.claims for building in buildings)
    for building in buildings:
        _borrow(campus, building, "countryIso2")
    for building in buildings:
        _borrow(building, campus, "countryIso2")
        if building.claims.keys().isdisjoint(("address", "postalCode")):
            if building.get("city") in (None, campus.get("city")):
                _borrow(building, campus, *_PLACE)
        if not has_own_pues:
            _borrow(building, campus, "pue")


def _borrow(record: Record, lender: Record, *names: str) -> None:
    for name in names:
        if name in lender.claims and name not in record.claims:
            record.claims[name] = lender.claims[name]._replace(basis="inferred", confidence="moderate")


def _suggestions(record: Record, candidates: list[Candidate]) -> list[Suggestion]:
    """For each field that has no claim, the values that fell just short."""
    found: dict[tuple[str, object], Suggestion] = {}
    for candidate in ranked(candidates):
        is_open = candidate.field not in record.claims and candidate.field not in _NOT_SUGGESTED
        is_open = is_open and candidate.value not in (record.get("technicalSpaceSqm"), record.get("itCapacityMw"))
        if is_open and SUGGESTED <= candidate.score < STATED:
            quote = clip_quote(candidate.quote)
            suggestion = Suggestion(record.key, candidate.field, candidate.value, quote, round(candidate.score, 2))
            found.setdefault((candidate.field, candidate.value), suggestion)
    return list(found.values())
