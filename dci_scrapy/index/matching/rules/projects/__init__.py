"""The rules that make one project of several stories and trackers' rows.

No one value identifies a project: names and sizes change, a story may name only the tenant, and
trackers' pins lie kilometres apart. So each thing that two records have in common earns `points`,
and each difference costs some. `clues` gathers them, with a module for each larger kind, and
`weighing` adds them up.
"""
