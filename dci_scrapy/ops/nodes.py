"""The scrapyd nodes of a fleet, through scrapyd's JSON API."""

import asyncio
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import aiohttp
from yarl import URL

from dci_scrapy import clock
from dci_scrapy.model.errors import ConfigError

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

ANSWER_SECONDS = 10
SCHEDULE_SECONDS = 60  # for its first job a node starts a process to list the egg's spiders
_JOB_MARK = "--"  # scrapyd tells nothing of a running job but its id, so the id names the connector


class NodeDown(Exception):
    """A node cannot take jobs. The text says why, and how to mend it."""


@dataclass(slots=True)
class Node:
    """One scrapyd server, with what was last learnt of it."""

    url: URL  # without its password
    project: str
    headers: dict[str, str] = field(repr=False)
    jobs: list[str] = field(default_factory=list)  # the connector of each that is pending or running
    trouble: str | None = None

    async def survey(self) -> None:
        """Fills in `jobs`, or else `trouble`."""
        try:
            listed = await self._call("GET", "listjobs.json", ANSWER_SECONDS, params={"project": self.project})
            self.jobs = [_connector_of(job) for job in listed["pending"] + listed["running"]]
        except (KeyError, TypeError, AttributeError):
            self.trouble = "Its answer is not scrapyd's. Check the address."
        except NodeDown as down:
            self.trouble = str(down)

    async def schedule(self, connector: str) -> str | None:
        """Sends a job and returns its id, or None if the node turns out to be down."""
        job = f"{connector}{_JOB_MARK}{clock.now():%Y%m%dT%H%M%S}"
        form = {"project": self.project, "spider": "generic", "jobid": job, "connector": connector, "due": "1"}
        try:
            await self._call("POST", "schedule.json", SCHEDULE_SECONDS, data=form)
        except NodeDown as down:
            self.trouble = str(down)
            return None
        self.jobs.append(connector)
        return job

    async def _call(self, method: str, name: str, seconds: int, **options: Any) -> dict[str, Any]:
        options |= {"headers": self.headers, "allow_redirects": False, "timeout": aiohttp.ClientTimeout(seconds)}
        try:
            async with aiohttp.request(method, self.url / name, **options) as reply:
                if reply.status in (401, 403):
                    raise NodeDown("It refuses the login. Set SCRAPYD_USERNAME and SCRAPYD_PASSWORD to the node's.")
                answer = await reply.json(content_type=None)
                status = answer["status"]
        except TimeoutError:
            raise NodeDown(f"It gave no answer in {seconds} seconds. Check that scrapyd runs there.") from None
        except aiohttp.ClientError as error:
            raise NodeDown(f"{error}. Check that scrapyd runs there.") from None
        except (ValueError, KeyError, TypeError):
            raise NodeDown(f"Its answer ({reply.status}) is not scrapyd's. Check the address.") from None
        if status != "ok":
            cause = str(answer.get("message")).strip().rpartition("\n")[2]
            raise NodeDown(f"It says: {cause}. Deploy the egg with `scrapyd-deploy`.")
        return answer


def configured_nodes(settings: "BaseSettings", given: Sequence[str] = ()) -> list[Node]:
    """Returns the nodes given, or else those in DCI_SCRAPYD_URLS."""
    nodes = {}
    for text in given or settings["DCI_SCRAPYD_URLS"].replace(",", " ").split():
        url = _node_url(text)
        user = url.user or settings["SCRAPYD_USERNAME"]
        password = url.password or settings["SCRAPYD_PASSWORD"]
        headers = {}
        if user or password:
            login = b64encode(f"{user}:{password}".encode()).decode()
            headers["Authorization"] = f"Basic {login}"
        bare = url.with_user(None).with_path(url.path.rstrip("/"))
        nodes[bare] = Node(bare, settings["DCI_SCRAPYD_PROJECT"], headers)
    return list(nodes.values())


async def survey(nodes: Sequence[Node]) -> None:
    await asyncio.gather(*(node.survey() for node in nodes))


def _node_url(text: str) -> URL:
    try:
        url = URL(text.strip())
    except ValueError:
        url = URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise ConfigError("A node's address must look like http://host:6800")
    return url


def _connector_of(job: dict[str, Any]) -> str:
    return job.get("args", {}).get("connector") or job["id"].rpartition(_JOB_MARK)[0]
