"""Makes a page's records from the best candidate for each field of each site."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

from dci_scrapy.model.record import Record, Suggestion, clip_quote
from dci_scrapy.reading.scoring import STATED, SUGGESTED, Candidate, ranked, scorers
from dci_scrapy.reading.sites import keys
from dci_scrapy.reading.sites.assembly import completion
from dci_scrapy.reading.sites.assembly.amenities import set_amenities
from dci_scrapy.reading.sites.assembly.doubts import Doubter, as_moderate
from dci_scrapy.reading.sites.assembly.is_site import site_features
from dci_scrapy.reading.sites.assembly.lifecycle import Lifecycle
from dci_scrapy.reading.sites.assembly.location import Locator
from dci_scrapy.reading.sites.assembly.page_kind import plan_records
from dci_scrapy.reading.sites.assembly.quantities import set_figures
from dci_scrapy.reading.sites.assembly.survey import SUBJECT, Survey
from dci_scrapy.reading.sites.candidates.countries import PageSigns
from dci_scrapy.reading.sites.candidates.setting import Setting
from dci_scrapy.reading.sites.lines import Line, Zone
from dci_scrapy.reading.sites.measurements import Measurement
from dci_scrapy.reading.sites.names import is_numbered_building
from dci_scrapy.reading.sites.regions.named_sites import Site
from dci_scrapy.reading.sites.regions.page_name import title_parts
from dci_scrapy.reading.sites.regions.subject import is_generic_name, is_headline
from dci_scrapy.text.codes import GENERIC_LETTERS, letters_of
from dci_scrapy.text.urls import url_fingerprint

_OWN_ZONES = (Zone.CONTENT, Zone.JUST_ABOVE, Zone.ASIDE)
_PLACE = ("address", "city", "regionName", "postalCode")
_NOT_SUGGESTED = ("name", "lat", "entityType")  # each is no use without the rest of its record


@dataclass
class Assembled:
    """A page's records, with all that was weighed for each and what fell just short."""

    records: list[Record] = field(default_factory=list)
    candidates: list[tuple[str, Candidate]] = field(default_factory=list)  # with its record's key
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
        self.year = survey.page.doc.fetched_at.year
        self.full_key = full_key
        self.weighed: dict[str, list[Candidate]] = defaultdict(list)  # by record key

        self.plan = plan_records(survey)
        if self.plan.has_subject:
            completion.infer_kind_from_total(survey, self.plan.sites)

        self.measurements: dict[str, list[Measurement]] = defaultdict(list)  # by owner
        for measurement in survey.measurements:
            self.measurements[measurement.owner].append(measurement)

        self.lead = [line for line in survey.lead if not line.owner]
        self.signs = PageSigns(self.page, self.lead, survey.options.country)
        self.code_uses = Counter(site.code for site in self.plan.sites)
        self.own_pages = keys.own_pages(self.plan.sites, self.page)

    def run(self) -> Assembled:
        campus = self._subject_record() if self.plan.has_subject else None
        records = [self._site_record(site, campus) for site in self.plan.sites]
        if campus:
            _share_with_campus(campus, records)
            is_a_site = self._judge(campus)
            if is_a_site or records or self.survey.options.is_one_site:
                records.insert(0, campus)

        done = Assembled(records)
        for key, candidates in self.weighed.items():
            done.candidates += [(key, candidate) for candidate in candidates]
        for record in records:
            done.suggestions += _suggestions(record, self.weighed[record.key])
        return done

    def _judge(self, record: Record) -> bool:
        """Tell whether the subject's record is a site's."""
        features = site_features(self.survey, record)
        verdict = Candidate("entityType", record.kind, self.subject.name, features)
        self.weighed[record.key].append(scorers("site")["is_site"].weigh(verdict))
        return verdict.is_stated and "name" in record.claims

    def _new_record(self, identity: str, is_campus: bool) -> Record:
        return Record("campus" if is_campus else "facility", self.full_key(identity))

    def _identity(self) -> str:
        if self.subject.code:
            return keys.slug(self.subject.code)
        if self.survey.options.is_one_site:
            return keys.slug(self.subject.name)
        return keys.page_identity(self.page)

    def _subject_record(self) -> Record:
        survey, subject = self.survey, self.subject
        record = self._new_record(self._identity(), subject.is_campus or bool(self.plan.sites))
        record.set("website", self.page.url, "url")
        self._set_name(record)
        record.set("code", subject.code, "reader:code", subject.code_quote)

        lines = [line for line in survey.lines if not line.owner and line.zone in _OWN_ZONES]
        titles = title_parts(self.page) or [""]
        setting = Setting(subject.name, subject.code, subject.naming, self.lead, lines, titles, [], self.page.url)
        place = completion.data_of_subject(survey)
        locator = Locator(survey, setting, SUBJECT, place, self.signs)
        locator.locate(record)

        own = self.measurements[SUBJECT]
        figures, chosen = set_figures(record, completion.with_page_data(survey, own, place))
        self.weighed[record.key] += [*survey.names, *locator.candidates, *figures]

        content = [line for line in lines if not line.leads_away and line.zone is Zone.CONTENT]
        set_amenities(record, content)
        content += completion.property_lines(place)
        Lifecycle(self.lead, content, survey.sites, SUBJECT).describe(record, self.year)

        if not survey.options.is_one_site:
            record.doubts = Doubter(survey, self.lead, own).doubts(record, chosen, locator)
        return record

    def _set_name(self, record: Record) -> None:
        """A one-site operator's page may name its site only as "Our data center"."""
        name, operator = self.subject.name, self.survey.options.operator
        method = f"reader:{self.subject.method}"
        if self.subject.code and self._is_no_name(name):
            record.set("name", self.subject.code, "reader:code", self.subject.code_quote)
        elif not self.subject.is_generic or not operator:
            record.set("name", name, method)
        elif Line(name).is_only("site", "campus"):
            record.set("name", f"{operator} {name}", method, name)
        elif self.subject.has("site", "campus") and operator.lower() in name.lower():
            record.set("name", name, method)
        else:
            record.set("name", operator, "reader:operator", basis="inferred")

    def _is_no_name(self, name: str) -> bool:
        return self.subject.is_slogan or is_headline(name) or is_generic_name(name, self.subject.naming)

    def _site_record(self, site: Site, campus: Record | None) -> Record:
        survey = self.survey
        record = self._new_record(self._site_identity(site), campus is None and site.is_campus)
        record.set("website", self.own_pages.get(site.key, self.page.url), "url")
        name = f"{self.subject.name} {site.name}" if self._needs_campus_name(site) else site.name
        record.set("name", name, "reader:section", site.name)
        record.set("code", site.code, "reader:code")
        if campus:
            record.relate("campus", campus.key, "reader:section", self.subject.name)

        place = completion.data_of_site(survey, site)
        locator = Locator(survey, self._setting_of(site, campus), site.key, place, self.signs)
        locator.locate(record)

        measurements = self.measurements[site.key] + completion.from_properties(place, survey)
        figures, _ = set_figures(record, measurements)
        titles = [region.as_candidate() for region in site.regions[:1]]
        self.weighed[record.key] += [*titles, *locator.candidates, *figures]

        lines = site.lines
        set_amenities(record, lines)
        Lifecycle(lines, lines, survey.sites, site.key).describe(record, self.year)
        if site.key in self.own_pages:  # which tells more, and so should win
            record.claims = as_moderate(record.claims)
        return record

    def _setting_of(self, site: Site, campus: Record | None) -> Setting:
        naming = self.subject.naming
        opening = []
        above = []
        if site.regions:
            first = site.regions[0]
            opening = [line for line in site.lines if line.number >= first.title.number]
            above = [line.text for line in first.context]
        if campus:  # a building called Orion is not in the town of that name
            return Setting("", site.code, naming, opening, site.lines, [], [])
        return Setting(site.name, site.code, naming, opening, site.lines, [], [*above, self.subject.name])

    def _needs_campus_name(self, site: Site) -> bool:
        """Tell whether any campus could have a building of this name, such as "DC1"."""
        is_generic = letters_of(site.code) in GENERIC_LETTERS or is_numbered_building(site.name)
        has_own_words = bool(site.code) and site.name not in site.code
        return is_generic and not has_own_words and self.subject.names_one_site

    def _site_identity(self, site: Site) -> str:
        if self._needs_campus_name(site):
            return f"{self._identity()}-{keys.slug(site.name)}"
        if site.code and self.code_uses[site.code] == 1:
            return keys.slug(site.code)
        if site.key in self.own_pages:
            return url_fingerprint(self.own_pages[site.key])
        return keys.slug(site.name)


def _share_with_campus(campus: Record, buildings: list[Record]) -> None:
    """A building lies where its campus does, and a PUE that is given once is given for all."""
    has_own_pues = any("pue" in building.claims for building in buildings)
    for building in buildings:
        _borrow(campus, building, "countryIso2")

    for building in buildings:
        _borrow(building, campus, "countryIso2")
        lacks_address = building.claims.keys().isdisjoint(("address", "postalCode"))
        if lacks_address and building.get("city") in (None, campus.get("city")):
            _borrow(building, campus, *_PLACE)
        if not has_own_pues:
            _borrow(building, campus, "pue")


def _borrow(record: Record, lender: Record, *names: str) -> None:
    for name in names:
        if name in lender.claims:
            claim = lender.claims[name]._replace(basis="inferred", confidence="moderate")
            record.claims.setdefault(name, claim)


def _suggestions(record: Record, candidates: list[Candidate]) -> list[Suggestion]:
    """List the values that fell just short, for each field that has no claim."""
    settled_fields = {*record.claims, *_NOT_SUGGESTED}
    settled_values = (record.get("technicalSpaceSqm"), record.get("itCapacityMw"))
    found: dict[tuple[str, object], Suggestion] = {}
    for candidate in ranked(candidates):
        name, value = candidate.field, candidate.value
        if name in settled_fields or value in settled_values:
            continue
        if SUGGESTED <= candidate.score < STATED:
            quote = clip_quote(candidate.quote)
            score = round(candidate.score, 2)
            found.setdefault((name, value), Suggestion(record.key, name, value, quote, score))
    return list(found.values())
