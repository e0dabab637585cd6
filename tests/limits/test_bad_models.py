"""Through `dci run`: a model's bad reply gets a name, and costs none of what the rules read."""

from dci_scrapy.assist.reply import MOST_RECORDS, MOST_VALUES
from tests.support import hostile
from tests.support.operator import Operator, facility_page
from tests.support.scripted_model import ScriptedModel, point, reply
from tests.support.web import Answer

LONG_TEXT = "<p>The hall has 9 MW and the hall has room.</p>" * 4000


def test_bad_replies_of_a_model(workspace, site, new_site, capped_run):
    vague = [point("totalPowerMw", "9 MW", "hall has 9 MW" + " " * n + "and") for n in range(1, 2 * MOST_VALUES)]
    answers = {
        "Hall 0": hostile.endless,
        "Hall 1": lambda _: Answer(hostile.gzip_bomb(), headers={"Content-Encoding": "gzip"}),
        "Hall 2": lambda _: '{"records": ' + "[" * 100_000 + "]" * 100_000 + "}",
        "Hall 3": lambda _: reply(*[vague] * (MOST_RECORDS + 1)),
    }

    def answer(request):
        text = request["messages"][-1]["content"]
        return next(give for name, give in answers.items() if name in text)(request)

    model = ScriptedModel(new_site())
    model.says = answer
    acme = Operator(workspace, site, pages=len(answers))
    acme.put("/dc/3", facility_page(3, extra=LONG_TEXT))
    acme.configure({"assist": "review", "key": None, "fields": {"name": "h1"}})

    counts = capped_run("acme", **model.settings)["issueCounts"]
    assert (counts["model_reply_too_large"], counts["model_bad_reply"]) == (2, 1)
    assert sorted(entity["name"] for entity in acme.index().values()) == [f"Acme {name}" for name in answers]
