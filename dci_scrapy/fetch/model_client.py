"""Asks a language model one question, through an OpenAI-compatible `/chat/completions`."""

import asyncio
from contextlib import suppress
from typing import Any, NamedTuple

import aiohttp
import orjson

from dci_scrapy.config.model_settings import ModelSettings

REPLY_TOKENS = 2000
TRIES = 3

_REPLY_BYTES_MAX = 2**20
_BYTES_A_TOKEN = 2  # fewer than in any usual text, so that a reservation is seldom too small
_MOST_TOKENS = 10**8  # a count above this is a server's mistake
_SHORTEST_SECRET = 8  # local servers take any word for a key
_LONGEST_WAIT = 30  # seconds
_PASSING_STATUSES = (408, 409, 429, 500, 502, 503, 504, 529)
_BAD_REQUEST = (400, 422, 501)
_PLAINER_FORMAT = {"json_schema": "json_object", "json_object": None}


class ModelFailed(Exception):
    """The model gave no answer. No message holds the server's words, which may repeat the key."""

    def __init__(self, code: str, message: str, *, is_lasting: bool = False, may_be_charged: bool = False) -> None:
        super().__init__(message)
        self.code = code
        self.is_lasting = is_lasting  # other questions would fare no better
        self.may_be_charged = may_be_charged


class Completion(NamedTuple):
    """A model's answer, and the tokens that the question and the answer took together."""

    content: str
    tokens: int
    is_truncated: bool


def most_tokens(prompt: str, text: str) -> int:
    """Estimates, on the high side, what a question and its answer can cost."""
    return len(f"{prompt}{text}".encode()) // _BYTES_A_TOKEN + REPLY_TOKENS


class _Response(NamedTuple):
    """A server's reply to one request."""

    status: int
    body: bytes
    retry_after: str

    def mentions(self, *phrases: str) -> bool:
        said = self.body.decode(errors="replace").lower()
        return any(phrase in said for phrase in phrases)


class _Dialect(NamedTuple):
    """The form of request that a server takes."""

    output_format: str | None = "json_schema"
    is_reasoning_model: bool = False


class ModelClient:
    """Sends questions to one model, and remembers which parts of the contract its server lacks."""

    def __init__(self, model: ModelSettings) -> None:
        self.model = model
        self._dialect = _Dialect()

    async def complete(self, prompt: str, text: str, schema: dict[str, Any]) -> Completion:
        """Raises ModelFailed."""
        tries = 0
        dialect = self._dialect
        while True:
            response = await self._post(self._request(prompt, text, schema, dialect))
            if response.status == 200:
                self._dialect = dialect
                return self._completion(response.body, most_tokens(prompt, text))
            other_dialect = _dialect_to_try(dialect, response)
            if other_dialect:
                dialect = other_dialect
            else:
                tries += 1
                await asyncio.sleep(_pause(response, tries))

    def _request(self, prompt: str, text: str, schema: dict[str, Any], dialect: _Dialect) -> dict[str, Any]:
        request: dict[str, Any] = {
            "model": self.model.name,
            "messages": [{"role": "system", "content": prompt}, {"role": "user", "content": text}],
            "stream": False,
        }
        if dialect.is_reasoning_model:  # OpenAI's refuse the older name of the limit, and any temperature
            request["max_completion_tokens"] = REPLY_TOKENS
        else:
            request |= {"max_tokens": REPLY_TOKENS, "temperature": 0}
        if dialect.output_format == "json_schema":
            described = {"name": "records", "strict": True, "schema": schema}
            request["response_format"] = {"type": "json_schema", "json_schema": described}
        elif dialect.output_format:
            request["response_format"] = {"type": "json_object"}
        return request

    async def _post(self, request: dict[str, Any]) -> _Response:
        """Follows no redirect, so the key and the page go to the configured host alone."""
        model = self.model
        headers = {"Content-Type": "application/json"}
        if model.key:
            headers["Authorization"] = f"Bearer {model.key}"
        timeout = aiohttp.ClientTimeout(total=model.timeout)
        try:
            async with (
                aiohttp.ClientSession(timeout=timeout, trust_env=not model.is_local) as session,
                session.post(model.url, data=orjson.dumps(request), headers=headers, allow_redirects=False) as response,
            ):
                body = b""
                while len(body) <= _REPLY_BYTES_MAX:
                    chunk = await response.content.read(_REPLY_BYTES_MAX)
                    if not chunk:
                        break
                    body += chunk
                return _Response(response.status, body, response.headers.get("Retry-After", ""))
        except TimeoutError:
            message = f"The model did not answer within {model.timeout} seconds (DCI_MODEL_TIMEOUT)"
            raise ModelFailed("model_timeout", message, may_be_charged=True) from None
        except (aiohttp.ClientError, ValueError) as error:
            raise ModelFailed("model_unavailable", f"The model cannot be reached: {type(error).__name__}") from None

    def _completion(self, body: bytes, estimate: int) -> Completion:
        if len(body) > _REPLY_BYTES_MAX:
            message = f"The model's reply is larger than {_REPLY_BYTES_MAX // 2**20} MiB"
            raise ModelFailed("model_reply_too_large", message, may_be_charged=True)
        try:
            answer = orjson.loads(body)
            choice = answer["choices"][0]
            content = choice["message"].get("content")
        except (orjson.JSONDecodeError, LookupError, TypeError, AttributeError):
            message = "The server's reply is not a chat completion. Does DCI_MODEL_URL end in /v1?"
            raise ModelFailed("model_bad_reply", message) from None
        content = content if isinstance(content, str) else ""
        if len(self.model.key) >= _SHORTEST_SECRET:
            content = content.replace(self.model.key, "…")
        unreported = estimate - REPLY_TOKENS + len(content.encode()) // _BYTES_A_TOKEN
        return Completion(content, _tokens_used(answer) or unreported, choice.get("finish_reason") == "length")


def _tokens_used(answer: dict[str, Any]) -> int | None:
    with suppress(LookupError, TypeError, ValueError, AttributeError):
        usage = answer["usage"]
        tokens = int(usage.get("total_tokens") or usage["prompt_tokens"] + usage["completion_tokens"])
        if 0 < tokens < _MOST_TOKENS:
            return tokens
    return None


def _dialect_to_try(dialect: _Dialect, response: _Response) -> _Dialect | None:
    """Returns another form of the request, if the server may have refused this one for its form."""
    is_bad_request = response.status in _BAD_REQUEST
    if is_bad_request and response.mentions("context"):
        raise ModelFailed("model_refused", "The page is too long for the model's context")
    if is_bad_request and not dialect.is_reasoning_model and response.mentions("max_completion_tokens", "temperature"):
        return dialect._replace(is_reasoning_model=True)
    if dialect.output_format and (is_bad_request or response.mentions("response_format")):
        return dialect._replace(output_format=_PLAINER_FORMAT[dialect.output_format])
    return None


def _pause(response: _Response, tries: int) -> float:
    """Returns the seconds to wait before the next try. Raises ModelFailed if none is worth making."""
    status = response.status
    if status in (401, 403):
        raise ModelFailed("model_refused", f"The model answered {status}. Check DCI_MODEL_API_KEY", is_lasting=True)
    if status == 404 or 300 <= status < 400:
        message = f"The model answered {status}. Check DCI_MODEL_URL and DCI_MODEL"
        raise ModelFailed("model_refused", message, is_lasting=True)
    if status == 402 or response.mentions("insufficient_quota"):
        raise ModelFailed("model_refused", "The account at the model's provider has no credit left", is_lasting=True)
    if status not in _PASSING_STATUSES:
        raise ModelFailed("model_refused", f"The model answered {status}")

    asked = response.retry_after.strip()
    wait = int(asked) if asked.isdecimal() else 2 ** (tries - 1) / 2
    if tries >= TRIES or wait > _LONGEST_WAIT:
        code = "model_rate_limited" if status == 429 else "model_unavailable"
        raise ModelFailed(code, f"The model answered {status}", is_lasting=wait > _LONGEST_WAIT)
    return wait
