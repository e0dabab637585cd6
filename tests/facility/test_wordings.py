"""The ways in which operators word a figure, and the figures that only look like a site's."""

from pathlib import Path

import pytest

FIELDS = {
    "it": "itCapacityMw",
    "total": "totalPowerMw",
    "stated": "statedMw",
    "hall": "technicalSpaceSqm",
    "building": "buildingSqm",
    "pue": "pue",
}
CASES = [line for line in (Path(__file__).parent / "wordings.txt").read_text().splitlines() if " =>" in line]


@pytest.mark.parametrize("case", CASES)
def test_wording(read, case):
    lines, _, stated = case.partition(" =>")
    words = stated.split()
    body = "".join(f"<p>{line}</p>" for line in lines.replace("<", "&lt;").split(" // "))
    opening = "<h1>Tulsa TUL1</h1><p>Our engineers look after your colocation at all hours of the day and night.</p>"

    (site,) = read(f"<title>Tulsa TUL1</title>{opening}{body}").accepted

    found = {short: site.get(name) for short, name in FIELDS.items() if name in site.claims}
    assert found == pytest.approx(dict(zip(words[::2], map(float, words[1::2]), strict=True)), rel=0.001)
