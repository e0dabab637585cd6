"""Reads a member's values into one spelling, so that the rules can compare them.

`facts` has what every member is read into. It builds on `names`, `streets` and `pages`. A project
or a large site is also read as a `project`, with its `parties` and its `place`.
"""
