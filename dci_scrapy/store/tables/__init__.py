"""The schema. A change here needs a migration in `migrations/versions`.

Published rows are never rewritten. Each is valid from one snapshot up to, but not including, another.
"""

from dci_scrapy.store.tables.archive import captures
from dci_scrapy.store.tables.columns import metadata
from dci_scrapy.store.tables.crawling import (
    connectors,
    credits,
    documents,
    hosts,
    leases,
    records,
    runs,
    staged_documents,
    staged_records,
)
from dci_scrapy.store.tables.index import blocks, entities, links, memberships, policies, snapshots, sources
from dci_scrapy.store.tables.search import profiles
from dci_scrapy.store.tables.suggestions import model_pages, model_replies

__all__ = [
    "blocks",
    "captures",
    "connectors",
    "credits",
    "documents",
    "entities",
    "hosts",
    "leases",
    "links",
    "memberships",
    "metadata",
    "model_pages",
    "model_replies",
    "policies",
    "profiles",
    "records",
    "runs",
    "snapshots",
    "sources",
    "staged_documents",
    "staged_records",
]
