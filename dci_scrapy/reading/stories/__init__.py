"""Reads a story: its event, and the developer, place and figures of the site that it is about."""
