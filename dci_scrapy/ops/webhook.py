"""Tells a team's own endpoint when a connector's health changes or a run is held."""

import logging
from typing import Any

import orjson

TIMEOUT_SECONDS = 10

logger = logging.getLogger("dci")


async def notify(url: str, report: dict[str, Any], health_before: str) -> None:
    held = report["status"] == "quarantined"
    if not held and (health_before, report["health"]) in ((report["health"],) * 2, ("never_run", "ok")):
        return
    import aiohttp

    reason = " ".join(report["holds"]) if held else report["healthReason"]
    summary = f"{report['connector']} {'has a run held for review' if held else 'is now ' + report['health']}. {reason}"
    message = {
        "event": "run_held" if held else "health_changed",
        "text": summary.replace("<", "‹").replace(">", "›"),  # chat services read these as mentions and links
        "previousHealth": health_before,
        **{
            name: report.get(name)
            for name in ("connector", "runId", "status", "health", "healthReason", "holds", "counts")
        },
    }
    timeout = aiohttp.ClientTimeout(total=TIMEOUT_SECONDS)
    try:
        async with aiohttp.ClientSession(timeout=timeout, trust_env=True, raise_for_status=True) as session:
            await session.post(url, data=orjson.dumps(message), headers={"Content-Type": "application/json"})
    except (aiohttp.ClientError, TimeoutError, ValueError) as error:
        # The URL is usually a secret, and the error's text would show it.
        logger.warning("The webhook failed: %s %s", type(error).__name__, getattr(error, "status", ""))
