"""Rewrites a page's lines, so that tables, tabs and tiles all read like cards."""
