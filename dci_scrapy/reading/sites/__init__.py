"""Reads operators' pages and data sheets. docs/facility-reader.md tells how it decides.

Start at `assembly/survey.py`, which runs the first three stages, and then `assembly/records.py`.

    layout/       rewrites a page's lines, so that tables, tabs and tiles all read like cards
    regions/      finds what the page is about, and which site each line speaks of
    candidates/   finds addresses, towns, countries and positions, and names the evidence for each
    assembly/     decides which records the page gives, and claims the best candidate for each field

The modules beside them read one line, and every stage uses them: `lines`, `names`, `places`, and
`figures`, `labels`, `measurements` and `checks` for numbers. `../weights/site.yaml` weighs the evidence.
"""
