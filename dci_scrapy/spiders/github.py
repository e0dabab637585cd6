"""Record files in a GitHub repository."""

import time
from collections.abc import AsyncIterator
from typing import Any
from urllib.parse import quote

from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.model.issue import Issue
from dci_scrapy.parsers.files.repository import (
    content_of,
    matches,
    may_hold,
    throttled_for,
    tree_of,
)
from dci_scrapy.spiders.api import ApiSpider, page_of

LONGEST_WAIT = 120  # seconds; a longer one ends the run, and the next one carries on
ATTEMPTS = 3
SYMBOLIC_LINK = "120000"
JSON = "application/vnd.github+json"
RAW = "application/vnd.github.raw+json"

Entry = dict[str, Any]


class GitHubSpider(ApiSpider):
    """Lists a repository's tree, and fetches the wanted files that have changed."""

    name = "github"
    secret_name = "GITHUB_TOKEN"

    async def replies(self) -> AsyncIterator[Document]:
        ref = quote(self.params.ref, safe="")
        listing = await self._call(f"git/trees/{ref}?recursive=1", conditional=True, meta={"listing": True})
        entries, truncated = tree_of(page_of(listing))
        if truncated:
            message = "GitHub cut the list of files short. It is read folder by folder, and no file counts as deleted"
            self.report(Issue("tree_truncated", "warning", message, listing.final_url))
            entries = await self._walk(ref)
        sha_by_path = {entry["path"]: entry["sha"] for entry in entries if _is_file(entry)}
        for path in self._wanted(list(sha_by_path)):
            yield await self._file(path, sha_by_path[path])
        yield listing  # archived for its ETag
        self.enumerated = not truncated

    def _wanted(self, paths: list[str]) -> list[str]:
        wanted = set()
        for pattern in self.params.paths:
            found = {path for path in paths if matches(pattern, path)}
            if not found:
                self.fail("no_files", f"{pattern} matches no file in {self.params.repo}")
            wanted |= found
        return sorted(wanted)

    async def _walk(self, ref: str) -> list[Entry]:
        """Lists the tree one folder at a time, entering only those that may hold a wanted file."""
        entries = []
        folders = [("", ref)]
        while folders:
            prefix, sha = folders.pop()
            children, _ = tree_of(page_of(await self._call(f"git/trees/{sha}")))
            for entry in children:
                path = prefix + entry["path"]
                entries.append(entry | {"path": path})
                if entry["type"] == "tree" and any(may_hold(pattern, path) for pattern in self.params.paths):
                    folders.append((f"{path}/", entry["sha"]))
        return entries

    async def _file(self, path: str, sha: str) -> Document:
        """Returns a file under its address on the website, from the archive if it has not changed."""
        website = self.base_url.replace("://api.", "://", 1).removesuffix("/api/v3")
        locator = f"{website}/{self.params.repo}/blob/{quote(self.params.ref)}/{quote(path)}"
        known = await self.archived(locator)
        if known and known.meta.get("sha") == sha:
            return self.document(locator, known.body, meta=known.meta)
        query = "" if self.params.ref == "HEAD" else f"?ref={quote(self.params.ref, safe='')}"
        reply = await self._call(f"contents/{quote(path)}{query}", accept=RAW)  # only raw serves files over 1 MB
        if reply.status == 404:  # moved since the tree was listed
            reply = await self._call(f"git/blobs/{sha}")
        return self.document(locator, content_of(page_of(reply).doc), meta={"sha": sha})

    async def _call(self, path: str, accept: str = JSON, **how: Any) -> Document:
        """Makes one call, and waits out a short rate limit."""
        headers = {"Accept": accept, "X-GitHub-Api-Version": "2022-11-28"}
        if self.secret:
            headers["Authorization"] = f"Bearer {self.secret}"
        for _ in range(ATTEMPTS):
            doc = await self.fetch(f"{self.base_url}/repos/{self.params.repo}/{path}", headers=headers, **how)
            wait = throttled_for(doc, time.time())
            if wait is None:
                return doc
            if wait > LONGEST_WAIT:
                break
            self.rest(wait)
        advice = "" if self.secret else "; GITHUB_TOKEN raises it from 60 calls an hour to 5,000"
        raise Unreadable("rate_limited", f"GitHub's rate limit is spent for another {wait:.0f} s{advice}")


def _is_file(entry: Entry) -> bool:
    return entry["type"] == "blob" and entry.get("mode") != SYMBOLIC_LINK
