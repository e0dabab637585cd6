"""An OpenAI-compatible server on loopback, whose answers a test writes."""

import json

from tests.support.web import Answer

KEY = "sk-test-0123456789abcdef"
TOKENS = 700


def point(field, words, quote=None, **more):
    return {"field": field, "words": words, "quote": quote or words, **more}


def reply(*records, kind="facility"):
    return json.dumps({"records": [{"kind": kind, "values": values} for values in records]})


def completion(content, finish_reason="stop"):
    choice = {"index": 0, "message": {"role": "assistant", "content": content}, "finish_reason": finish_reason}
    usage = {"prompt_tokens": TOKENS - 100, "completion_tokens": 100, "total_tokens": TOKENS}
    body = {"object": "chat.completion", "choices": [choice], "usage": usage}
    return Answer(json.dumps(body), content_type="application/json")


def error(status, message, **headers):
    return Answer(json.dumps({"error": {"message": message}}), status, "application/json", headers)


class ScriptedModel:
    """`says` is the reply's content, an Answer, or a function from the request to either."""

    def __init__(self, site):
        self.says = reply()
        self.requests = []
        self.headers = []
        site["/v1/chat/completions"] = self._answer
        self.settings = {
            "DCI_MODEL_URL": f"{site.url}/v1",
            "DCI_MODEL": "scripted",
            "DCI_MODEL_API_KEY": KEY,
            "DCI_MODEL_DAILY_BUDGET": "1000000",
            "DCI_MODEL_RUN_BUDGET": "250000",
            "DCI_MODEL_TIMEOUT": "20",
        }

    def _answer(self, visit):
        request = json.loads(visit.body)
        self.requests.append(request)
        self.headers.append(visit.headers)
        said = self.says(request) if callable(self.says) else self.says
        return completion(said) if isinstance(said, str) else said
