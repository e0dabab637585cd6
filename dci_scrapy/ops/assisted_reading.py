"""Reads one document as a run would, with its suggestions, from archived replies alone."""

from typing import TYPE_CHECKING, Any

import orjson

from dci_scrapy.assist.amending import Amended, Given, amend
from dci_scrapy.config.schema import Connector
from dci_scrapy.extract.extraction import Processed, extract, sort_records
from dci_scrapy.extract.page import Page
from dci_scrapy.model.document import Document
from dci_scrapy.model.issue import Issue
from dci_scrapy.store import model_replies, suggestions
from dci_scrapy.store.archive import archive_location, open_archive
from dci_scrapy.store.database import open_database

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

Json = dict[str, Any]


def process_as_run(settings: "BaseSettings", connector: Connector, doc: Document) -> Processed:
    """Reads a document that a run has met. Its issues tell what was refused, and what waits for a person."""
    given = _given(settings, connector, doc)
    done, amended = _process(connector, doc, given)
    decided = {decision.proposal.id for decision in given.decisions}
    for each in amended.proposals:
        if not each.skips_review and each.id not in decided:
            message = f"{each.field} = {each.claim.value} waits as {each.id}"
            done.issues.append(Issue("suggested", "info", message, doc.final_url, each.key, each.field))
    done.issues.extend(amended.refusals)
    return done


def published_reply(settings: "BaseSettings", connector: Connector, doc: Document) -> Json | None:
    """Returns the pointers that a fixture of this document needs: those whose values skip review."""
    _, amended = _process(connector, doc, _given(settings, connector, doc)._replace(decisions=()))
    if amended.believed and any(each.skips_review for each in amended.proposals):
        return dict(orjson.loads(amended.believed))
    return None


def process_with_reply(connector: Connector, doc: Document, reply: Json | None) -> Processed:
    """Reads a fixture. Its reply meets every check again."""
    return _process(connector, doc, Given(reply=orjson.dumps(reply).decode() if reply else None))[0]


def _process(connector: Connector, doc: Document, given: Given) -> tuple[Processed, Amended]:
    page = Page(doc)
    extraction = extract(connector, page)
    amended = amend(connector, page, extraction, given)
    return sort_records(connector, page, extraction), amended


def _given(settings: "BaseSettings", connector: Connector, doc: Document) -> Given:
    database = open_database(settings)
    with database.read() as conn:
        decisions = tuple(each.decision for each in suggestions.decided(conn, connector.id).values())
        page = model_replies.pages(conn, connector.id).get(doc.id)
    if page is None:
        return Given(decisions)
    given = Given(decisions, wants_question=True, believed=page.believed)
    question = _process(connector, doc, given)[1].question
    if question is None:
        return given
    reply = model_replies.find(database, open_archive(archive_location(settings)), question.digest(page.model))
    return given._replace(reply=reply.content) if reply and reply.is_usable else given
