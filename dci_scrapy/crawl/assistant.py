"""A run's dealings with suggestions: it brings each page its decisions and its model's reply, and keeps the outcome."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from dci_scrapy.assist.amending import Amended, Given
from dci_scrapy.assist.question import Question, may_ask
from dci_scrapy.assist.reply import Answer
from dci_scrapy.config.model_settings import ModelSettings, model_settings
from dci_scrapy.crawl.jobs import Job, JobResult
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.proposals import Decision
from dci_scrapy.model.state import DocumentState
from dci_scrapy.publish.inherited import inherited_decisions, keep_inherited_decisions
from dci_scrapy.publish.suggestions import repeated_by_template
from dci_scrapy.store import model_replies, restrictions, suggestions
from dci_scrapy.store.archive import open_archive
from dci_scrapy.store.database import Database
from dci_scrapy.store.model_replies import ModelPage
from dci_scrapy.store.suggestions import DecidedSuggestion, PageProposals

if TYPE_CHECKING:
    from dci_scrapy.crawl.run import Run
    from dci_scrapy.fetch.model_asker import Asker

Perform = Callable[[Job], Awaitable[JobResult | None]]


class Assistant:
    """Does nothing until `load` is called, so a dry run neither asks a model nor knows of decisions."""

    def __init__(self, run: "Run") -> None:
        self.run = run
        self._database: Database | None = None
        self._asker: Asker | None = None  # None if this run may send nothing
        self._decisions: tuple[Decision, ...] = ()
        self._inherited: list[DecidedSuggestion] = []  # made under what may be this connector's former id
        self._pages: dict[str, ModelPage] = {}
        self._with_proposals: set[str] = set()
        self._asked: dict[str, tuple[str, bool]] = {}  # document → its question, and whether that is settled
        self._changed_pages: dict[str, ModelPage] = {}
        self._proposals: dict[str, PageProposals] = {}

    @property
    def tokens(self) -> int:
        return self._asker.tokens if self._asker else 0

    def load(self, database: Database, conn: Connection) -> None:
        run = self.run
        if not (run.source.has_pages and run.archive):
            return
        name = run.connector.id
        self._database = database
        self._inherited = inherited_decisions(conn, run.connector, run.settings["DCI_CONFIG_DIR"])
        decided = [*suggestions.decided(conn, name).values(), *self._inherited]
        self._decisions = tuple(each.decision for each in decided)
        self._pages = model_replies.pages(conn, name)
        self._with_proposals = suggestions.pages_with_any(conn, name)

        is_restricted = restrictions.applied_to(conn, run.connector.source).license_policy == "restricted"
        model = None if is_restricted or run.options.reprocess else self._configured_model()
        if model:
            from dci_scrapy.fetch.model_asker import Asker  # aiohttp is slow to import

            self._asker = Asker(model, database, open_archive(run.archive), name, run.id, lambda: run.aborted)

    def _configured_model(self) -> ModelSettings | None:
        if not may_ask(self.run.connector):
            return None
        try:
            return model_settings(self.run.settings)
        except ConfigError as error:
            self.run.report(Issue("model_misconfigured", "warning", str(error)))
            return None

    def awaits_model(self, state: DocumentState) -> bool:
        """Whether the page's latest body has yet to be read with this run's model at hand."""
        if self._asker is None or self._asker.has_stopped:
            return False
        page = self._pages.get(state.id)
        return page is None or (page.model, page.settled_body) != (self._asker.model.name, state.body_hash)

    async def read(self, job: Job, perform: Perform) -> JobResult | None:
        """Performs a job. If its page is worth a question and that has a reply, performs it again with the reply."""
        if self._database is None:
            return await perform(job)
        name = job.doc.id
        page = self._pages.get(name)
        given = Given(self._decisions, bool(self._asker or page), None, page.believed if page else None)
        reading = await perform(replace(job, given=given))
        question = reading.amended.question if reading and reading.amended else None
        self._asked.pop(name, None)
        if reading is None or question is None or reading.wrong_page:
            return reading

        model = self._model_of(name)
        answer = await (self._asker.answer(question) if self._asker else self._archived(question, model))
        self._asked[name] = (question.digest(model), answer.is_final)
        if answer.issue:
            self.run.report(replace(answer.issue, url=job.doc.final_url))
        if answer.content is None:
            return reading
        again = replace(job, given=given._replace(reply=answer.content), archived=reading.body_hash)
        return await perform(again)

    async def _archived(self, question: Question, model: str) -> Answer:
        assert self._database and self.run.archive
        archive = open_archive(self.run.archive)
        reply = await asyncio.to_thread(model_replies.find, self._database, archive, question.digest(model))
        return Answer(reply.content, is_final=True) if reply and reply.is_usable else Answer()

    def _model_of(self, name: str) -> str:
        return self._asker.model.name if self._asker else self._pages[name].model

    def take(self, state: DocumentState, reading: JobResult) -> None:
        """Notes what a reading that the run has taken suggests."""
        if self._database is None or reading.extraction is None:
            return
        amended = reading.amended or Amended()
        if reading.extraction.unreadable and state.id in self._pages:  # the next readable body may have the words
            amended.believed = self._pages[state.id].believed
        for issue in amended.refusals:
            self.run.report(issue)
        if amended.proposals or (state.id in self._with_proposals and not reading.extraction.unreadable):
            self._proposals[state.id] = PageProposals(state.id, reading.body_hash, amended.proposals)
        if self._asker or state.id in self._pages:
            question, is_settled = self._asked.pop(state.id, (None, True))
            settled_body = reading.body_hash if is_settled else None
            model = self._model_of(state.id)
            page = ModelPage(state.id, state.connector, model, settled_body, question, amended.believed)
            self._pages[state.id] = self._changed_pages[state.id] = page

    def save(self, conn: Connection) -> None:
        """Writes all that was noted, in the transaction that ends the run."""
        name = self.run.connector.id
        keep_inherited_decisions(conn, name, self._inherited)
        model_replies.save_pages(conn, self._changed_pages.values())
        suggestions.replace(conn, name, list(self._proposals.values()))
        if self._changed_pages and self._proposals:
            self._report_waiting(conn, name)

    def _report_waiting(self, conn: Connection, name: str) -> None:
        """Says how many of the model's new readings wait, and refuses those that a template repeats."""
        decided = {decision.proposal.id for decision in self._decisions}
        published = suggestions.published(conn, connector=name)
        repeated = {stored.proposal.id for stored in repeated_by_template(conn, published)}
        waiting = 0
        for stored in published:
            proposal = stored.proposal
            is_new = stored.document_id in self._proposals and proposal.id not in decided
            if not is_new or proposal.by != "model" or proposal.skips_review:
                continue
            if proposal.id in repeated:
                message = f"The model's {proposal.field} is refused: the connector's other pages repeat it"
                self.run.report(Issue("model_template_value", "info", message, stored.url, field=proposal.field))
            else:
                waiting += 1
        if waiting:
            message = f"Readings of the model that wait for you in `dci suggestions`: {waiting}"
            self.run.report(Issue("suggestions_waiting", "info", message))
