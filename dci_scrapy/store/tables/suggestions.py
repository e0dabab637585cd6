"""Suggested values, the decisions about them, and what a model was asked."""

from sqlalchemy import JSON, Boolean, Column, Index, Integer, Table, Text

from dci_scrapy.store.tables.columns import Moment, Words, key, metadata, required

# What each body of a page suggests. Only those of its published body are shown.
suggestions = Table(
    "suggestions",
    metadata,
    key("document_id"),
    key("body_hash"),
    key("id"),
    required("connector"),
    required("proposal", JSON),
    Index("suggestions_by_id", "id"),
    Index("suggestions_by_connector", "connector"),
)

suggestion_decisions = Table(
    "suggestion_decisions",
    metadata,
    key("id"),
    required("connector", index=True),
    required("document_id"),
    Column("name", Words),  # of its record, unless the connector has another of that name
    required("verdict"),
    required("proposal", JSON),
    required("author", Words),
    required("decided_at", Moment),
)

# Each page that was read while a model was configured.
model_pages = Table(
    "model_pages",
    metadata,
    key("document_id"),
    required("connector", index=True),
    required("model", Words),
    Column("settled_body", Text),  # the body about which nothing is left to ask
    Column("question", Text),
    Column("believed", Words),  # the pointers that passed, in the page's words
)

model_replies = Table(
    "model_replies",
    metadata,
    key("question"),  # a digest of the model, the prompt and the text
    required("body_hash"),  # of the reply, in the archive
    required("is_usable", Boolean),
    required("tries", Integer),
    required("tokens", Integer),
    required("asked_at", Moment),
)
