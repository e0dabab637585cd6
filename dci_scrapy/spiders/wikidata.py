"""Wikidata: every data center, with its operators, in one SPARQL query."""

from collections.abc import AsyncIterator
from urllib.parse import urlencode

from dci_scrapy.model.document import Document
from dci_scrapy.model.issue import Issue
from dci_scrapy.parsers.datasets.wikidata import refuse_timeout
from dci_scrapy.spiders.api import ApiSpider, page_of

LANGUAGES = (
    "en",
    "mul",
    "de",
    "fr",
    "es",
    "nl",
    "it",
    "pt",
    "ja",
    "zh",
    "ru",
)  # of labels, the best first


def _label(item: str, languages: tuple[str, ...] = LANGUAGES) -> str:
    """Writes the patterns that bind `?<item>Label`.

    Only Blazegraph has a label service that would.
    """
    variables = [f"?{item}_{language}" for language in languages]
    patterns = [
        f'OPTIONAL {{ ?{item} rdfs:label {variable} FILTER(LANG({variable}) = "{language}") }}'
        for variable, language in zip(variables, languages, strict=True)
    ]
    return f"{' '.join(patterns)} BIND(COALESCE({', '.join(variables)}) AS ?{item}Label)"


# Standard SPARQL, which QLever and Blazegraph both run. Q671224 is "data center". An operator (P137)
# or a parent (P749) with an end time (P582) is a former one.
QUERY = f"""
PREFIX wd: <http://www.wikidata.org/entity/>
PREFIX wdt: <http://www.wikidata.org/prop/direct/>
PREFIX p: <http://www.wikidata.org/prop/>
PREFIX ps: <http://www.wikidata.org/prop/statement/>
PREFIX pq: <http://www.wikidata.org/prop/qualifier/>
PREFIX wikibase: <http://wikiba.se/ontology#>
PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
SELECT DISTINCT ?dc ?dcLabel ?coord ?countryCode ?postalCode ?website ?opened ?closed ?osmNode ?osmWay ?osmRelation
       ?operator ?operatorLabel ?operatorWebsite ?operatorLei ?operatorCik ?parent ?parentLabel WHERE {{
  ?dc wdt:P31/wdt:P279* wd:Q671224 .
  {_label("dc")}
  OPTIONAL {{ ?dc wdt:P625 ?coord }}
  OPTIONAL {{ ?dc wdt:P17/wdt:P297 ?countryCode }}
  OPTIONAL {{ ?dc wdt:P281 ?postalCode }}
  OPTIONAL {{ ?dc wdt:P856 ?website }}
  OPTIONAL {{ ?dc wdt:P1619 ?opened }}
  OPTIONAL {{ ?dc wdt:P576|wdt:P3999 ?closed }}
  OPTIONAL {{ ?dc wdt:P11693 ?osmNode }}
  OPTIONAL {{ ?dc wdt:P10689 ?osmWay }}
  OPTIONAL {{ ?dc wdt:P402 ?osmRelation }}
  OPTIONAL {{
    ?dc wdt:P31/wdt:P279* wd:Q671224 ; p:P137 ?running .
    ?running a wikibase:BestRank ; ps:P137 ?operator .
    MINUS {{ ?running pq:P582 ?runningEnded }}
    {_label("operator")}
    OPTIONAL {{ ?operator wdt:P856 ?operatorWebsite }}
    OPTIONAL {{ ?operator wdt:P1278 ?operatorLei }}
    OPTIONAL {{ ?operator wdt:P5531 ?operatorCik }}
    OPTIONAL {{
      ?operator p:P749 ?owning .
      ?owning a wikibase:BestRank ; ps:P749 ?parent .
      MINUS {{ ?owning pq:P582 ?owningEnded }}
      {_label("parent", LANGUAGES[:2])}
    }}
  }}
}}
"""


class WikidataSpider(ApiSpider):
    """Asks Wikidata's query service once."""

    name = "wikidata"
    endpoints = ("/sparql",)

    async def replies(self) -> AsyncIterator[Document]:
        if not (self.settings.get("DCI_CONTACT") or "").strip():
            message = "Wikimedia throttles clients that give no contact. Set DCI_CONTACT to your e-mail address."
            self.report(Issue("contact_missing", "warning", message))
        service = f"{self.base_url}/sparql"
        query = urlencode({"query": " ".join(QUERY.split()), "format": "json"})
        doc = await self.fetch(
            f"{service}?{query}",
            headers={"Accept": "application/sparql-results+json"},
            locator=service,
        )
        if doc.status != 200:
            refuse_timeout(doc.body)
        yield page_of(doc).doc
        self.enumerated = True
