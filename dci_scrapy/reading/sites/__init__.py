"""Reads operators' pages and data sheets. docs/facility-reader.md tells how it decides.

Blocks      lines, tables, tabs and tiles turn a page's blocks into lines, with each value joined to its label.
Regions     subject, zones, titles and regions find what the page is about, and which site each line speaks of.
Candidates  figures, addresses, towns, pins and structured find every possible value.
Scores      measurements, owners, addresses and towns name the evidence; `weights/site.yaml` weighs it.
Assembly    survey runs those stages, and assembly makes records of the best candidates.
"""
