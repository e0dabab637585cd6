"""Tells a team's own endpoint when a connector's health changes or a run is held."""

import logging
from typing import Any

import aiohttp
import orjson

TIMEOUT_SECONDS = 10
_PASSED_ON = ("connector", "runId", "status", "health", "healthReason", "holds", "counts")

logger = logging.getLogger("dci")


async def notify(url: str, report: dict[str, Any], health_before: str) -> None:
    """Posts the run's outcome, if it is news. A webhook that fails is only logged."""
    message = _message(report, health_before)
    if message is None:
        return
    timeout = aiohttp.ClientTimeout(total=TIMEOUT_SECONDS)
    try:
        async with aiohttp.ClientSession(timeout=timeout, trust_env=True, raise_for_status=True) as session:
            await session.post(url, data=orjson.dumps(message), headers={"Content-Type": "application/json"})
    except (aiohttp.ClientError, TimeoutError, ValueError) as error:
        # The URL is usually a secret, and the error's text would show it.
        logger.warning("The webhook failed: %s %s", type(error).__name__, getattr(error, "status", ""))


def _message(report: dict[str, Any], health_before: str) -> dict[str, Any] | None:
    health = report["health"]
    if report["status"] == "quarantined":
        event = "run_held"
        text = f"{report['connector']} has a run held for review. {' '.join(report['holds'])}"
    elif health == health_before or (health_before == "never_run" and health == "ok"):
        return None
    else:
        event = "health_changed"
        text = f"{report['connector']} is now {health}. {report['healthReason']}"
    return {
        "event": event,
        "text": text.replace("<", "‹").replace(">", "›"),  # chat services read these as mentions and links
        "previousHealth": health_before,
        **{name: report.get(name) for name in _PASSED_ON},
    }
