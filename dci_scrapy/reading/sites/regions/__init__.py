"""Finds what a page is about, and which site each of its lines speaks of."""
