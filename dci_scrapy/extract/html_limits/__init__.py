"""Refuses HTML that would cost the parser far more time or memory than its size suggests.

`screening.check_html` is the way in. It clears most pages by quick counts, and has `nesting`
follow the rest tag by tag, with `formatting` keeping track of the tags that are left open.
"""
