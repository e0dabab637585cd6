"""Whether a dry run proves that a connector works on its live source."""

from dci_scrapy.crawl.run import Run
from dci_scrapy.fetch.address_guard import is_public, literal_address
from dci_scrapy.model.errors import DciError
from dci_scrapy.text.hosts import host_of
from dci_scrapy.text.urls import is_loopback


def verification_line(run: Run) -> str:
    """Return the line for a connector's page. Raises DciError if the run was not live or did not pass."""
    reason = _why_not_live(run) or _why_not_passed(run)
    if reason:
        raise DciError(reason)
    counts = run.counts
    return (
        f"Verification (live, {run.started_at:%Y-%m-%d}): a dry run fetched {counts.fetched} and gave "
        f"{counts.accepted} valid, 0 rejected, for {run.result['credits']} credits (extractor version `{run.version}`)."
    )


def _why_not_live(run: Run) -> str | None:
    if run.options.replay or run.settings.get("DCI_REPLAY") or run.settings.getbool("HTTPCACHE_ENABLED"):
        return "its replies were replayed, not fetched from the live source"
    connector = run.connector
    urls = [connector.base_url, connector.params.get("baseUrl") or connector.base_url]
    urls += [record.origin.url for record in run.previewed if record.origin]
    if not all(map(_is_public, urls)):
        return "it read from this machine or a private network, not from the live source"
    return None


def _why_not_passed(run: Run) -> str | None:
    errors = [issue["code"] for issue in run.result["issues"] if issue["level"] == "error"]
    if run.result["status"] == "failed":
        return "the run failed"
    if run.counts.rejected:
        return f"{run.counts.rejected} of its records were rejected"
    if errors:
        return f"it reported the error {errors[0]}"
    return None if run.counts.accepted else "it gave no record"


def _is_public(url: str) -> bool:
    host = host_of(url)
    address = literal_address(host)
    if address:
        return is_public(address)
    ending = host.rstrip(".").rpartition(".")[2]
    return bool(host) and not is_loopback(ending)
