"""The request to a model, against OpenAI's contract and the ways in which servers depart from it."""

import asyncio
import time

import pytest
from scrapy.settings import Settings

from dci_scrapy.assist.reply import read_reply
from dci_scrapy.config.model_settings import model_settings
from dci_scrapy.fetch.model_client import ModelClient, ModelFailed
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.store import ledger
from tests.support.scripted_model import KEY, TOKENS, error, point, reply
from tests.support.web import Answer, redirect


def ask(model, times=1, **settings):
    client = ModelClient(model_settings(Settings(model.settings | settings)))
    return [asyncio.run(client.complete("Prompt", "Page", {"type": "object"})) for _ in range(times)][-1]


def test_the_page_is_the_users_message_and_the_reply_has_a_schema(model):
    assert ask(model) == (reply(), TOKENS, False)
    [request] = model.requests
    assert request["messages"] == [{"role": "system", "content": "Prompt"}, {"role": "user", "content": "Page"}]
    assert (request["model"], request["stream"], request["response_format"]["type"]) == (
        "scripted",
        False,
        "json_schema",
    )


def test_a_server_without_structured_output_is_asked_without_it_from_then_on(model):
    model.says = lambda request: error(400, "Unknown parameter") if "response_format" in request else reply()
    ask(model, times=2)
    assert ["response_format" in request for request in model.requests] == [True, True, False, False]


def test_a_reasoning_model_gets_its_own_name_for_the_limit(model):
    model.says = lambda request: error(400, "Use 'max_completion_tokens'") if "max_tokens" in request else reply()
    ask(model)
    assert model.requests[-1].keys() >= {"max_completion_tokens", "response_format"}


def test_a_rate_limit_is_waited_out(model):
    answers = [reply(), error(429, "Slow down", **{"Retry-After": "0"})]
    model.says = lambda request: answers.pop()
    assert ask(model).content == reply()


def test_the_key_follows_no_redirect_and_is_never_kept(model, new_site):
    other = new_site()
    model.says = redirect(f"{other.url}/v1/chat/completions", 307)
    with pytest.raises(ModelFailed, match="307"):
        ask(model)
    assert other.visits == []
    model.says = f"Your key is {KEY}"
    assert KEY not in ask(model).content


@pytest.mark.parametrize(
    ("says", "code"),
    [
        (Answer("<html>A login page</html>"), "model_bad_reply"),
        (Answer('{"choices": []}'), "model_bad_reply"),
        (Answer(b"x" * 2**21), "model_reply_too_large"),
        (error(429, "Later", **{"Retry-After": "3600"}), "model_rate_limited"),
        (error(429, "insufficient_quota"), "model_refused"),
        (error(400, "The request exceeds the context size"), "model_refused"),
        (None, "model_unavailable"),
        (lambda request: time.sleep(1.3), "model_timeout"),
    ],
)
def test_each_fault_has_a_name_and_one_request(model, says, code):
    model.says = says
    with pytest.raises(ModelFailed) as failure:
        ask(model, DCI_MODEL_TIMEOUT="1" if callable(says) else "20")
    assert (failure.value.code, len(model.requests)) == (code, 1)


@pytest.mark.parametrize(
    "wrong", [{"DCI_MODEL": ""}, {"DCI_MODEL_URL": "localhost:11434"}, {"DCI_MODEL_DAILY_BUDGET": "1M"}]
)
def test_a_wrong_setting_is_named(model, wrong):
    with pytest.raises(ConfigError, match=next(iter(wrong))):
        model_settings(Settings(model.settings | wrong))


def test_json_is_found_among_other_words():
    content = reply([point("city", "Leeds")])
    assert read_reply(f"<think>{{hm}}</think>Here it is:\n```json\n{content}\n```") == read_reply(content)
    assert [read_reply(each) for each in ("", "[]", "{}", '{"records": [1]}', content[:-3])] == [None] * 5


def test_tokens_and_credits_have_separate_budgets(index):
    budgets = ledger.Budgets(run=10, connector_day=10, provider_day=10)
    for provider in (ledger.MODEL, "scrapfly"):
        ledger.reserve(index.database, ledger.Account("2030-01-01", provider, "acme", "run"), budgets, 10)
    with pytest.raises(ledger.BudgetSpent, match="tokens"):
        ledger.reserve(index.database, ledger.Account("2030-01-01", ledger.MODEL, "acme", "run"), budgets, 1)
