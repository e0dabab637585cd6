"""Scrapy's shell, with a connector's reading of the page beside the response."""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any

from pydantic import ValidationError
from scrapy import Request, Spider
from scrapy.crawler import Crawler
from scrapy.http import Response
from scrapy.shell import Shell

from dci_scrapy.authoring import resolve_target
from dci_scrapy.authoring.fetch import document_of
from dci_scrapy.config.checks import check_connector
from dci_scrapy.config.extractors import Extractor, Rule
from dci_scrapy.config.schema import Connector
from dci_scrapy.config.yaml_file import Problem, describe, problems_of, read_yaml, suggest
from dci_scrapy.extract.extraction import extract, process
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.rules import evaluate
from dci_scrapy.extract.scopes import whole_page
from dci_scrapy.extract.values import Locale, field_reader
from dci_scrapy.fetch.responses import make_response
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import ConfigError, Unreadable
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.model.record import Claim

_RULE_KEYS = {field.alias for field in Rule.model_fields.values()}
_HELP = """\
  response   the Scrapy response: {url}
  doc, page  the document, and its parsed form: page.h1, page.text, page.jsonld
  records    what the extractors read, with each claim's quote ({records})
  entities   the valid records after normalizing, as plain dicts ({entities})
  issues     what was dropped or doubted ({issues})
  rule("h1"), rule("{{selector: .power, transform: mw}}")   try a YAML rule
  reload()   read {connector}'s file again, and the page with it
  fetch(url), view(response), shelp(), request, crawler, settings: as usual"""


class ConnectorShell(Shell):
    """Adds the connector's records, and `rule` and `reload`, to the names of Scrapy's shell."""

    def __init__(self, crawler: Crawler, reference: str, connector: Connector, **options: Any) -> None:
        super().__init__(crawler, self._add_helpers, **options)
        self.reference = reference
        self.connector = connector
        self.doc: Document | None = None
        self._response: Response | None = None

    def open(self, doc: Document) -> Response:
        """Takes a document that needs no fetch, and gives the response to start the shell with."""
        self.doc = doc
        self._response = response_of(doc)
        return self._response

    def fetch(
        self, request_or_url: Request | str, spider: Spider | None = None, redirect: bool = True, **kwargs: Any
    ) -> None:
        if isinstance(request_or_url, str):
            request_or_url = resolve_target.url_for(self.connector, request_or_url)
            kwargs["meta"] = resolve_target.request_meta(self.connector, request_or_url) | kwargs.get("meta", {})
        super().fetch(request_or_url, spider, redirect, **kwargs)

    def rule(self, rule: str | dict[str, Any] | None = None, /, field: str | None = None, **keys: Any) -> Claim | None:
        """Tries a rule, given as YAML, as a dict or as keywords. With `field`, it is read as that field's type."""
        page: Page | None = self.vars["page"]
        if page is None:
            raise ConfigError("There is no page yet: fetch(url) first")
        reader = field_reader(_kind_with(field), field) if field else None
        locale = Locale(page.url, self.connector.decimal)
        claim, raw = evaluate(_checked_rule(self.connector, rule, keys), whole_page(page), locale, reader)
        if claim is None:
            print("Nothing was found." if raw is None else f"Found {raw!r}, which cannot be read.", file=sys.stderr)
        return claim

    def reload(self) -> None:
        """Reads the connector's file again, and the page with it. Nothing is fetched; `fetch:` needs a new shell."""
        self.connector = resolve_target.permitted_connector(self.crawler.settings, self.reference)
        self._add_helpers(self.vars)
        if not self.code:
            print(", ".join(f"{name}: {len(self.vars[name])}" for name in ("records", "entities", "issues")))

    def get_help(self) -> str:
        sizes = {name: len(self.vars[name]) for name in ("records", "entities", "issues")}
        text = _HELP.format(url=self.doc.final_url if self.doc else None, connector=self.connector.id, **sizes)
        return "".join(f"[s] {line}\n" for line in text.split("\n"))

    def _friendly(self, helper: Callable[..., Any]) -> Callable[..., Any]:
        """Wrap a helper so that a mistake prints one line at the prompt, and ends the command under `-c`."""

        @wraps(helper)
        def call(*args: Any, **keys: Any) -> Any:
            try:
                return helper(*args, **keys)
            except (ConfigError, Unreadable) as error:
                if self.code:
                    raise ConfigError(str(error)) from None
                print(f"error: {error}", file=sys.stderr)
                return None

        return call

    def _add_helpers(self, names: dict[str, Any]) -> None:
        connector = self.connector
        response = names["response"]
        if response is not self._response:
            self._response = response
            self.doc = None if response is None else document_of(connector.id, response)
        names.update(connector=connector, doc=self.doc, page=None, records=[], entities=[], issues=[])
        names.update(rule=self._friendly(self.rule), reload=self._friendly(self.reload))
        if self.doc:
            doc = replace(self.doc, page_type=None)  # so that an edit to `classify` shows too
            done = process(connector, doc)
            names.update(page=done.page, records=extract(connector, Page(doc)).records, issues=done.issues)
            names.update(entities=[record.as_json() for record in done.accepted])


def response_of(doc: Document) -> Response:
    headers = [(name.encode(), value.encode()) for name, value in doc.headers.items() if value]
    return make_response(doc.final_url, doc.status, headers, doc.body).replace(request=Request(doc.final_url))


def _checked_rule(connector: Connector, given: str | dict[str, Any] | None, keys: dict[str, Any]) -> Rule:
    """Return the rule that a user typed, after the checks that a connector's file meets."""
    if isinstance(given, str) and _is_yaml_mapping(given):
        given = read_yaml(given, "rule")
    try:
        extractor = Extractor.model_validate({"fields": {"name": given or {}}})
        stated = extractor.fields["name"].model_dump(by_alias=True, exclude_unset=True)
        extractor = Extractor.model_validate({"fields": {"name": stated | keys}})
        problems = list(check_connector(connector.model_copy(update={"extractors": {"rule": extractor}})))
    except ValidationError as error:
        problems = list(problems_of(error, Extractor))
    messages = [_message(problem) for problem in problems if "fields" in problem.location]
    if messages:
        raise ConfigError("; ".join(messages))
    return extractor.fields["name"]


def _is_yaml_mapping(text: str) -> bool:
    """Tell `{selector: h1}` and `selector: h1` from a bare selector."""
    first_key = text.partition(": ")[0].strip()
    return text.lstrip().startswith("{") or first_key in _RULE_KEYS


def _message(problem: Problem) -> str:
    """Describe a problem, without the extractor that the rule was checked in."""
    place = problem.location[problem.location.index("fields") + 2 :]
    return describe(problem._replace(location=("rule", *place)))


def _kind_with(field: str) -> str:
    kind = next((kind for kind, fields in KINDS.items() if field in fields), None)
    if kind is None:
        raise ConfigError(f"{field} is not a field{suggest(field, KINDS['facility'])}")
    return kind
