"""Drafts a connector for a table or a JSON API, from its headers and its cells."""
