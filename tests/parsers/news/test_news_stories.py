"""What the records of each story in `stories.yaml` state."""

from pathlib import Path

import pytest
import yaml

from tests.support.news import article, parse

CASES = yaml.safe_load(Path(__file__).with_name("stories.yaml").read_text(encoding="utf-8"))


def read(story):
    """The values of a story's records, with its part in a project, and sums as text."""
    _, records = parse(article(*story.split(" | ")))
    values = {"role": "none"}
    for record in records.values():
        values |= record.values()
    project = records.get("project")
    if project:
        values["role"] = "follows" if project.is_follow_up else "founds"
        if "city" in values and project.claims["city"].qualifier == "near":
            values["near"] = values.pop("city")
    for name in values.keys() & {"investment", "price"}:
        values[name] = "{amount:.0f} {currency}".format(**values[name])
    return values


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["story"][:70])
def test_a_story_states(case):
    values = read(case["story"])
    assert {name: values.get(name) for name in case["reads"]} == case["reads"]


@pytest.mark.parametrize(
    ("story", "qualifier"),
    [
        ("Norvale plans 64MW data center in Lyon, France", None),
        ("Norvale tops out data center in Lyon, France | First 64MW phase opens in June", "at_least"),
        ("Microsoft leases 64MW at Norvale's data center in Lyon, France", "at_least"),
    ],
)
def test_a_phase_or_a_lease_is_the_least_that_the_site_has(story, qualifier):
    claim = parse(article(*story.split(" | ")))[1]["project"].claims["plannedPowerMw"]
    assert (claim.value, claim.qualifier) == (64, qualifier)


def test_a_sold_project_keeps_its_seller_and_passes_to_the_buyer():
    values = read("Corvane sells 300MW data center project in Temple, Texas, to Norvale")
    assert (values["operatorName"], values["sellers"]) == ("Norvale", ["Corvane"])
