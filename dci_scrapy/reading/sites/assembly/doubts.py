"""Notes what a website's template may have put on a site's page, for the check across pages."""

from collections.abc import Mapping

from dci_scrapy.model.record import Claim, Doubts, Record
from dci_scrapy.model.templates import address_key
from dci_scrapy.reading.sites.assembly.location import Locator
from dci_scrapy.reading.sites.assembly.quantities import set_figures
from dci_scrapy.reading.sites.assembly.survey import Survey
from dci_scrapy.reading.sites.lines import Line, Zone
from dci_scrapy.reading.sites.measurements import Measurement
from dci_scrapy.reading.sites.regions.surroundings import section_heading

_MOST_SEEN = 10  # addresses that were passed over
_OPENING_LINES = 4


class Doubter:
    """Finds the subject's claims that nothing on the page ties to it, and what would replace them."""

    def __init__(self, survey: Survey, lead: list[Line], measurements: list[Measurement]) -> None:
        self.survey = survey
        self.subject = survey.subject
        self.lead = lead
        self.measurements = measurements

    def doubts(self, record: Record, chosen: dict[str, Measurement], locator: Locator) -> Doubts:
        """`chosen` has the measurement behind each of the record's figures."""
        loose = [name for name, measurement in chosen.items() if not self._is_tied(measurement)]
        fallback = Record(record.kind, record.key)
        addresses = locator.addresses

        if record.get("address") or record.get("postalCode"):
            locator.set_named_town(fallback)
            if not addresses.is_tied:
                loose += [name for name in ("address", "lat") if name in record.claims]

        if loose:
            tied = list(filter(self._is_tied, self.measurements))
            if not set(tied) <= set(chosen.values()):
                set_figures(fallback, tied)

        passed_over = addresses.passed_over[:_MOST_SEEN]
        seen = {address_key(address.street, address.postcode) for address in passed_over}
        return Doubts(
            {name: record.get(name) for name in loose},
            as_moderate(fallback.claims),
            as_moderate(addresses.unconfirmed),
            tuple(sorted(seen)),
        )

    def _is_tied(self, measurement: Measurement) -> bool:
        """Tell whether the page gives a figure as this site's: by name, or under its own heading."""
        if measurement.has("names_site", "in_page_data"):
            return True
        line = measurement.line
        if line.zone is not Zone.CONTENT or measurement.has("in_description"):
            return False
        if line.is_short:
            return self._is_under_own_heading(line)

        is_opening = line in self.lead[:_OPENING_LINES]
        names_it = self.subject.is_mentioned_in(line.text) or measurement.sentence.has("this_site")
        return is_opening or names_it

    def _is_under_own_heading(self, line: Line) -> bool:
        heading = section_heading(line, self.survey.lines)
        if heading is None or heading in self.lead[:1]:
            return line in self.lead
        if self.subject.is_named_by(heading.text):
            return True
        if heading.has("in_numbers"):
            return False
        is_a_topic = heading.is_few_words and heading.has("topic")
        return is_a_topic or heading.has("own_section", "this_site")


def as_moderate(claims: Mapping[str, Claim]) -> dict[str, Claim]:
    """The same claims, at a confidence that lets a surer source win."""
    return {name: claim._replace(confidence="moderate") for name, claim in claims.items()}
