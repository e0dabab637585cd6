"""Scores the configured model on the connectors' fixtures."""

import asyncio
import secrets
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

from dci_scrapy.assist.page_text import PageText
from dci_scrapy.assist.question import Brief, brief_for, may_ask, question_about
from dci_scrapy.assist.reply import read_reply
from dci_scrapy.assist.scoring import Score, Values, believe_unaided, score_reply
from dci_scrapy.authoring.fixtures import Fixture, fixtures_by_connector, load
from dci_scrapy.config.expectations import Expected
from dci_scrapy.config.model_settings import model_settings
from dci_scrapy.config.schema import Connector
from dci_scrapy.extract.extraction import extract
from dci_scrapy.extract.loader import get_connector
from dci_scrapy.extract.page import Page
from dci_scrapy.fetch.model_asker import Asker
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.store import restrictions
from dci_scrapy.store.archive import archive_location, open_archive
from dci_scrapy.store.database import open_database

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings


def score_model(settings: "BaseSettings", references: list[str], folder: Path | None) -> dict[str, Score]:
    """Asks about every fixture that a run could send, whether or not DCI's readers came up short on it."""
    model = model_settings(settings)
    if model is None:
        raise ConfigError("No model is configured. Set DCI_MODEL_URL and DCI_MODEL")
    database = open_database(settings)
    archive = open_archive(archive_location(settings))
    asker = Asker(model, database, archive, "check", f"check_{secrets.token_hex(6)}")

    sendable = []
    for reference, fixtures in fixtures_by_connector(references, folder, settings["DCI_CONFIG_DIR"]):
        connector = get_connector(reference, settings["DCI_CONFIG_DIR"])
        with database.read() as conn:
            is_restricted = restrictions.applied_to(conn, connector.source).license_policy == "restricted"
        if may_ask(connector) and not is_restricted:
            sendable += [(connector, fixture) for fixture in fixtures]
    scores = asyncio.run(_score_all(asker, sendable))
    if not scores:
        raise ConfigError("None of these fixtures may be sent: each is restricted, not a page, or has `assist: off`")
    return scores


async def _score_all(asker: Asker, fixtures: list[tuple[Connector, Fixture]]) -> dict[str, Score]:
    scores: dict[str, Score] = {}
    for connector, fixture in fixtures:
        score = await _score_fixture(asker, connector, fixture)
        if score:
            scores.setdefault(connector.id, Score()).add(score)
    return scores


async def _score_fixture(asker: Asker, connector: Connector, fixture: Fixture) -> Score | None:
    expected, doc = load(connector, fixture)
    page = Page(doc)
    extraction = extract(connector, page)
    brief = brief_for(connector, page, extraction)
    text = PageText(page)
    if brief is None or brief.assist == "off" or not text.visible.strip():
        return None

    answer = await asker.answer(question_about(brief, text))
    reply = read_reply(answer.content or "")
    if reply is None:
        return Score(pages=1, faults=Counter([answer.issue.message] if answer.issue else []))
    truths = _truths(expected, brief)
    counts = [count for kind, count in expected.counts.items() if kind in brief.kinds]
    believed = believe_unaided(connector, brief, text, extraction, reply)
    score = score_reply(connector, brief, text, believed, truths, is_whole=bool(counts) and sum(counts) == len(truths))
    score.pages, score.answered, score.tokens = 1, 1, answer.tokens
    score.wrong = [f"{fixture}: {each}" for each in score.wrong]
    return score


def _truths(expected: Expected, brief: Brief) -> list[Values]:
    """Returns the page's true records. A `_todo` holds the true values that DCI's readers miss."""
    records = expected.projects + expected.follow_ups if brief.is_story else expected.facilities + expected.campuses
    return [record | (record.get("_todo") or {}) for record in records]
