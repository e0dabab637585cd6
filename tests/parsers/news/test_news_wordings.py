"""Invented stories, each with one wording of the local or the trade press."""

import pytest

from dci_scrapy.text.money import find_money
from tests.support.news import article, parse


def facts_of(story):
    """A story is its headline and its text, divided by a bar."""
    return parse(article(*story.split(" | ")))[0]


@pytest.mark.parametrize(
    ("story", "town", "country"),
    [
        ("Rat kippt Großprojekt | Maintal. Der Stadtrat hat den Bau eines Rechenzentrums abgelehnt.", "Maintal", "DE"),
        ("Rechenzentrum in Beringen genehmigt | Der Kanton hat am Montag entschieden.", "Beringen", "CH"),
        ("Norvale vai construir centro de dados em Alenquer | A autarquia apoia a ideia.", "Alenquer", "PT"),
        ("Norvale vai construir data center em Alenquer | A prefeitura apoia a ideia.", "Alenquer", "BR"),
        ("Norvale construirá un centro de datos en La Puebla de Alfindén, España", "La Puebla de Alfindén", "ES"),
        (
            "Indre : un data center en projet | Norvale veut bâtir un data center à Étrechet, en France.",
            "Étrechet",
            "FR",
        ),
        ("Council says yes | MARANA, Ariz. — The Town Council approved a data center.", "Marana", "US"),
        ("Senators speak | WASHINGTON — Norvale plans a data center.", None, None),
        ("Norvale plans data center in East Yorkshire, UK", None, "GB"),
        ("Norvale signs 50MW data center lease with Riot in Texas", None, "US"),
    ],
)
def test_the_place(story, town, country):
    facts = facts_of(story)
    assert (facts["city"], facts["country"]) == (town, country)


@pytest.mark.parametrize(
    ("story", "developer"),
    [
        ("Board approves expansion of Norvale's data center in Sharon, Pennsylvania", "Norvale"),
        ("Norvale Digital & Harlow launch data center in Mumbai, India", "Norvale Digital"),
        ("Norvale is customer behind 2GW data center campus near Cheyenne, Wyoming", None),
        ("Board denies data center in Virginia | Vote comes weeks after QTS drops its own project", None),
        ("La justice annule le permis du data center de Wissous", None),
        ("Un data center à Rennes | Norvale, filiale d'Harlow, va construire un data center à Rennes.", "Norvale"),
        ("Nuevo centro de datos en Soria | El alcalde, Luis Mora, ha anunciado un centro de datos.", None),
    ],
)
def test_the_developer(story, developer):
    assert facts_of(story)["operator"] == developer


@pytest.mark.parametrize(
    ("story", "story_class"),
    [
        ("Proposed data center outside Calgary, Canada, withdrawn by developer", "CANCELLATION"),
        ("Norvale picks Turin for next facility | The 50MW data centre is due in 2028.", "NEW_BUILD"),
        ("Norvale to build one of the largest data centers in Turin", "NEW_BUILD"),
        ("Nod for Turin data centre despite objections | The council has granted permission for it.", "PLANNING"),
        ("Go-ahead for Turin data centre", "PLANNING"),
        ("Investor springt ab: Kein Rechenzentrum für Maintal", "CANCELLATION"),
        (
            "Norvale changes course | Norvale withdrew its application and has filed plans for a data center in Turin.",
            "PLANNING",
        ),
    ],
)
def test_the_step_of_a_project(story, story_class):
    facts = facts_of(story)
    assert (facts["class"], facts["mayCreateProject"]) == (story_class, True)


@pytest.mark.parametrize(
    "story",
    [
        "Norvale ne construira pas de data center à Dunkerque",
        "Norvale unveils 2MW prefab data center",
        "Norvale presenta un centro de datos prefabricado para la IA",
        "Harlow Bank selects Norvale's data center in Mumbai for trading platform",
        "Harlow plans AI deployment at Norvale data center in Paris, France",
        "Harlow extends lease of data center in Stockholm, Sweden",
    ],
)
def test_a_story_that_builds_nothing(story):
    assert not facts_of(story)["mayCreateProject"]


@pytest.mark.parametrize(
    ("story", "money"),
    [
        ("Norvale invertirá 4 mil 800 mdd en un centro de datos en Monterrey", (4_800_000_000, "USD")),
        ("Norvale invertirá 1,500 mdp en un centro de datos en México", (1_500_000_000, "MXN")),
        ("Norvale invertirá mil 500 millones de pesos en un centro de datos en México", (1_500_000_000, "MXN")),
        ("Norvale invertirá $900 millones de pesos en un centro de datos en Chile", (900_000_000, "CLP")),
        ("Norvale invertirá 900 millones de pesos en un centro de datos", None),
        ("Norvale investit 12 millions de francs dans un data center en Suisse", (12_000_000, "CHF")),
        ("Norvale investit 12 milliards de francs dans un data center au Sénégal", None),
        ("Norvale investit 800 M$ dans un centre de données à Montréal", (800_000_000, "CAD")),
        ("Norvale investe sete mil milhões de euros num centro de dados em Sines", (7_000_000_000, "EUR")),
    ],
)
def test_a_local_form_of_money(story, money):
    assert facts_of(story)["money"] == (money and {"amount": money[0], "currency": money[1]})


def test_pesos_are_not_read_without_a_country():
    assert find_money("900 millones de pesos") == []


@pytest.mark.parametrize(
    ("headline", "language"),
    [
        ("Norvale inicia operação de data center em Porto Alegre", "pt"),
        ("Norvale suma un data center en Lima", "es"),
        ("Bordeaux va avoir son méga data center", "fr"),
        ("Norvale launches data center tracking website", "en"),
    ],
)
def test_a_borrowed_word_does_not_make_a_headline_english(headline, language):
    assert facts_of(headline)["language"] == language


def test_german_adjectives_and_genitives_of_places():
    assert facts_of("Norvale steckt 90 Millionen Euro in Frankfurter Rechenzentrum")["city"] == "Frankfurt"
    assert facts_of("In Hanau entsteht Hessens größtes Rechenzentrum")["operator"] is None


def test_a_project_that_moves_is_not_cancelled():
    story = "170MW data center set to move to federal land | Norvale drops application with Boulder City"
    assert facts_of(story)["status"] != "cancelled"


@pytest.mark.parametrize(
    ("vote", "status"),
    [
        ("voted 4-1 Monday to deny a rezoning for a data center", "cancelled"),
        ("voted 7-0 against a data center", "cancelled"),
        ("voted unanimously Tuesday to approve a data center", "approved"),
        ("voted 5-2 against a moratorium on data centers", None),
    ],
)
def test_a_vote_with_its_count(vote, status):
    assert facts_of(f"Long night at the town hall | The council {vote} in Temple, Texas.")["status"] == status
