"""Gets the reply to a page's question: from the archive if it is there, or else from the model, within its budgets."""

import asyncio
from collections.abc import Callable

from dci_scrapy import clock
from dci_scrapy.assist.question import Question
from dci_scrapy.assist.reply import Answer, read_reply
from dci_scrapy.config.model_settings import ModelSettings
from dci_scrapy.fetch.model_client import REPLY_TOKENS, Completion, ModelClient, ModelFailed, most_tokens
from dci_scrapy.model.issue import Issue
from dci_scrapy.store import ledger, model_replies
from dci_scrapy.store.archive import Archive
from dci_scrapy.store.database import Database
from dci_scrapy.store.model_replies import StoredReply

QUESTIONS_AT_ONCE = 2
TRIES_OF_A_QUESTION = 3  # runs in which an unusable reply is asked for again
FAILURES_IN_A_ROW = 3  # after which a run asks nothing more


class Asker:
    """Asks one model on behalf of one run."""

    def __init__(
        self,
        model: ModelSettings,
        database: Database,
        archive: Archive,
        connector: str,
        run_id: str,
        is_cancelled: Callable[[], bool] = lambda: False,
    ) -> None:
        self.model = model
        self.database = database
        self.archive = archive
        self.connector = connector
        self.run_id = run_id
        self.is_cancelled = is_cancelled
        self.tokens = 0
        self.has_stopped = False  # it sends nothing more, but still gives archived replies
        self._client = ModelClient(model)
        self._turns = asyncio.Semaphore(QUESTIONS_AT_ONCE)
        self._answers: dict[str, asyncio.Future[Answer]] = {}  # of questions under way
        self._failures = 0

    async def answer(self, question: Question) -> Answer:
        """Never raises for a fault of the model's. Pages with the same text share one request."""
        digest = question.digest(self.model.name)
        if digest in self._answers:
            return (await asyncio.shield(self._answers[digest]))._replace(issue=None)
        self._answers[digest] = asyncio.ensure_future(self._answer(question, digest))
        answer = await self._answers[digest]
        if answer.is_final:
            del self._answers[digest]  # the archive has it now
        return answer

    async def _answer(self, question: Question, digest: str) -> Answer:
        earlier = await asyncio.to_thread(model_replies.find, self.database, self.archive, digest)
        if earlier and earlier.is_usable:
            return Answer(earlier.content, is_final=True, tokens=earlier.tokens)
        if earlier and earlier.tries >= TRIES_OF_A_QUESTION:
            return Answer(is_final=True)

        async with self._turns:
            if self.has_stopped or self.is_cancelled():
                return Answer()
            try:
                completion = await self._ask_within_budget(question)
            except ledger.BudgetSpent as spent:
                self.has_stopped = True
                return Answer(issue=Issue("model_budget_spent", "warning", f"{spent}. Pages wait for a later run"))
            except ModelFailed as failure:
                self._failures += 1
                self.has_stopped |= failure.is_lasting or self._failures >= FAILURES_IN_A_ROW
                return Answer(issue=Issue(failure.code, "warning", str(failure)))
        self._failures = 0

        issue = _fault_of(completion)
        reply = StoredReply(completion.content, issue is None, earlier.tries + 1 if earlier else 1, completion.tokens)
        await asyncio.to_thread(model_replies.keep, self.database, self.archive, digest, reply, clock.now())
        if issue:
            return Answer(None, reply.tries >= TRIES_OF_A_QUESTION, issue, completion.tokens)
        return Answer(reply.content, True, None, completion.tokens)

    async def _ask_within_budget(self, question: Question) -> Completion:
        account = ledger.Account(clock.now().date().isoformat(), ledger.MODEL, self.connector, self.run_id)
        budgets = ledger.Budgets(self.model.run_budget, None, self.model.daily_budget)
        cost = most_tokens(question.prompt, question.text)
        reservation = await asyncio.to_thread(ledger.reserve, self.database, account, budgets, cost)
        try:
            completion = await self._client.complete(*question)
            cost = completion.tokens
        except ModelFailed as failure:
            if not failure.may_be_charged:
                cost = 0
            raise
        finally:
            self.tokens += cost
            await asyncio.to_thread(ledger.settle, self.database, reservation, cost)
        return completion


def _fault_of(completion: Completion) -> Issue | None:
    if read_reply(completion.content) is not None:
        return None
    if completion.is_truncated:
        return Issue("model_truncated", "warning", f"The model's reply broke off, at most at {REPLY_TOKENS} tokens")
    return Issue("model_bad_reply", "warning", "The model's reply is not the JSON that was asked for")
