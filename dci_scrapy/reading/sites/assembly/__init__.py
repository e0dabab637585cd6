"""Decides which records a page gives, and claims the best candidate for each field."""
