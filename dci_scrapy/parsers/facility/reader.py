"""`facility_page_v1`: reads an operator's page or data sheet with the reading engine."""

from urllib.parse import urlsplit

from dci_scrapy.extract.context import Context
from dci_scrapy.extract.page import Page
from dci_scrapy.model.record import Record
from dci_scrapy.parsers.facility.params import ReaderParams
from dci_scrapy.reading.sites.assembly.records import assemble
from dci_scrapy.reading.sites.assembly.survey import MAX_FIGURES, Options, survey_page
from dci_scrapy.reading.sites.lines import MAX_CHARACTERS, MAX_LINES
from dci_scrapy.reading.sites.names import Naming, words_of
from dci_scrapy.reading.sites.regions.named_sites import MAX_SITES
from dci_scrapy.reading.sites.regions.story_page import is_story
from dci_scrapy.text.numbers import decimal_mark

_TOO_LONG = (
    f"Only the first {MAX_LINES:,} lines, {MAX_CHARACTERS:,} characters, "
    f"{MAX_FIGURES:,} figures or {MAX_SITES} sites of the text were read"
)


def parse(page: Page, ctx: Context) -> list[Record]:
    """Return the page's subject and then its buildings, or each site of a list. Other pages give nothing."""
    if not (page.is_html or page.is_pdf):
        return []
    options = _options(page, ctx)
    if not options.is_one_site and is_story(page, options.naming):
        return []
    survey = survey_page(page, options)
    if survey.is_cut:
        ctx.partial = True
        ctx.report("page_too_long", _TOO_LONG)
    done = assemble(survey, ctx.key)
    ctx.candidates += done.candidates
    ctx.suggestions += done.suggestions
    return done.records


def _options(page: Page, ctx: Context) -> Options:
    defaults = ctx.connector.defaults
    operator = str(defaults.get("operatorName") or "")
    host = urlsplit(page.url).hostname or ""
    operator_words = words_of(operator) + [word for word in words_of(host) if not word.isdigit()]
    return Options(
        naming=Naming(frozenset(operator_words)),
        operator=operator or ctx.connector.name,
        decimal=ctx.connector.decimal or decimal_mark(page.locale),
        country=defaults.get("countryIso2"),
        unlabelled_area=ReaderParams.model_validate(ctx.params).unlabelled_area,
        is_one_site=ctx.container,
    )
