import pytest

from dci_scrapy.config.matching import Decision
from dci_scrapy.config.matching_file import MatchConfig, decisions_as_yaml, load_policy
from dci_scrapy.model.errors import ConfigError


def test_the_users_file_is_laid_over_the_bundled_one(tmp_path):
    (tmp_path / "matching.yaml").write_text(
        "rules:\n  operator_and_distance: {action: review}\noperators:\n  Equinix: {acquired: [Acme]}\n"
    )
    policy = load_policy(tmp_path)
    assert policy.rule("operator_and_distance").model_dump() == {"action": "review", "withinMetres": 250}
    assert {policy.directory.company(name).owner for name in ("Acme Ltd.", "TelecityGroup plc")} == {"equinix"}
    assert MatchConfig.model_validate_json(policy.model_dump_json()) == policy


def test_renames_and_sales_are_followed_to_the_end_and_a_circle_ends():
    operators = {"Birch": {"aliases": ["Alder"]}, "Cedar": {"acquired": ["Birch"]}, "Dogwood": {"aliases": ["Cedar"]}}
    operators |= {"Elm": {"aliases": ["Fir"]}, "Fir": {"aliases": ["Elm"]}}
    directory = MatchConfig.model_validate({"operators": operators}).directory
    assert directory.company("Alder") == ("birch", "dogwood", True)
    assert directory.company("Elm") == directory.company("Fir")


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("rules:\n  operator_and_cod: {action: off}\n", r"matching.yaml:2: rules.operator_and_cod"),
        ("rules:\n  same_key:\n    action: maybe\n", r"matching.yaml:3: rules.same_key.action"),
        ("rules:\n  operator_and_distance: {withinMetres: 9000}\n", r"matching.yaml:2: .*at most 2000"),
        ("rules:\n  same_key: {withinMetres: 5}\n", r"matching.yaml:2: .*takes no distance"),
        ("decisions:\n  - {note: why}\n", r"matching.yaml:2: decisions\[0\]: give either"),
        ("decisions:\n  - {same: [a:1]}\n", r"matching.yaml:2: decisions\[0\].same"),
    ],
)
def test_an_error_names_file_line_and_field(tmp_path, text, error):
    (tmp_path / "matching.yaml").write_text(text)
    with pytest.raises(ConfigError, match=error):
        load_policy(tmp_path)


def test_decisions_that_are_written_out_read_back_whatever_their_text(tmp_path):
    told = {"same": ("A:1 #x", "b:[2]"), "note": 'said: "sold"\n- é', "author": "no", "at": "2026-03-01T09:30:00Z"}
    decisions = (Decision.model_validate(told), Decision(different=("a:2", "b:2")))
    (tmp_path / "decisions.yaml").write_text(decisions_as_yaml(decisions))
    assert load_policy(tmp_path).decisions == decisions


def test_rules_in_the_file_of_decisions_are_refused(tmp_path):
    (tmp_path / "decisions.yaml").write_text("rules: {}")
    with pytest.raises(ConfigError, match=r"rules: belongs in matching\.yaml"):
        load_policy(tmp_path)
