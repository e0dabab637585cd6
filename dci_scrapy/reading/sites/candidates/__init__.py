"""Finds a page's addresses, towns, countries and positions, and names the evidence for each."""
