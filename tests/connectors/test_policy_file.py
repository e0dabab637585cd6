import pytest

from dci_scrapy.config.matching_file import MatchConfig, load_policy, record_decision
from dci_scrapy.model.errors import ConfigError


def decisions(folder):
    return [each.model_dump(exclude_defaults=True) for each in load_policy(folder).decisions]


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


def test_a_decision_creates_the_file_and_any_text_stays_text(tmp_path):
    record_decision(tmp_path / "new", "same", "A:1 #x", "b:[2]", 'said: "sold"\n- é')
    assert decisions(tmp_path / "new") == [{"same": ("a:1 #x", "b:[2]"), "note": 'said: "sold"\n- é'}]


@pytest.mark.parametrize(
    "text",
    [
        "# one\n# two",
        "# one\ndecisions:\n# two\nrules:\n",
        "decisions: []  # one\n# two\n",
        "# one\ndecisions: [{same: ['a:1', 'b:1']}]\n# two\n",
        "\ufeffdecisions:\r\n  # one\r\n  - {same: ['a:1', 'b:1']}\r\n# two\r\noperators:\r\n  Acme:\r\n",
        "decisions:\n- same:\n  - b:1\n  - a:1\n  note: |\n    sold\n# one\n\nrules: {}  # two\n",
        "---\n# one\ndecisions:\n    -   same: [a:1, b:1]\n# two\n",
    ],
)
def test_a_decision_replaces_its_opposite_and_keeps_comments(tmp_path, text):
    path = tmp_path / "matching.yaml"
    path.write_bytes(text.encode())
    record_decision(tmp_path, "same", "c:1", "d:1")
    record_decision(tmp_path, "different", "a:1", "b:1")
    assert decisions(tmp_path) == [{"same": ("c:1", "d:1")}, {"different": ("a:1", "b:1")}]
    assert "# one" in path.read_text() and "# two" in path.read_text()
    assert path.read_text().count("a:1") == 1


def test_a_layout_that_cannot_be_edited_is_left_alone(tmp_path):
    path = tmp_path / "matching.yaml"
    path.write_text('{"rules": {}}')
    with pytest.raises(ConfigError, match="Add under `decisions`"):
        record_decision(tmp_path, "same", "a:1", "b:1")
    assert [each.read_text() for each in tmp_path.iterdir()] == ['{"rules": {}}']
