"""Invented stories in each language that DCI reads, and in some that it does not."""

import pytest

from dci_scrapy.reading.sentences import split_sentences
from dci_scrapy.reading.vocabulary import language, languages
from tests.support.news import article, parse, read

# A headline and its text, then the class, megawatts, developer, town, country and money.
PROJECTS = [
    (
        "Norvale baut Rechenzentrum in Hanau",
        "Der Münchner Betreiber Norvale will auf einer ehemaligen Kaserne in Hanau ein Rechenzentrum errichten. "
        "Die IT-Leistung soll 60 Megawatt betragen. Das Unternehmen investiert rund 500 Millionen Euro.",
        ("NEW_BUILD", 60, "Norvale", "Hanau", "DE", "500000000 EUR"),
    ),
    (
        "Handelsriese investiert drei Milliarden Euro im Spreewald",
        "Die Harlow GmbH hat am Montag mit dem Bau eines Rechenzentrums in Lübbenau begonnen. "
        "Die Anlage mit einer Anschlussleistung von 1.200 Megawatt soll bis Ende 2027 fertig sein.",
        ("CONSTRUCTION_START", 1200, "Harlow", "Lübbenau", "DE", "3000000000 EUR"),
    ),
    (
        "Stadt lehnt Rechenzentrum ab",
        "Maintal – Der Betreiber Norvale darf nicht bauen.",
        ("CANCELLATION", None, "Norvale", "Maintal", "DE", None),
    ),
    (
        "Norvale nimmt zweites Datacenter in Dielsdorf in Betrieb",
        "Es bietet 12 Megawatt. Der Strom kommt aus einem Solarpark mit 40 Megawatt.",
        ("OPENING", 12, "Norvale", "Dielsdorf", "CH", None),
    ),
    (
        "Près de Melun, un data center géant va sortir de terre",
        "L'opérateur de centres de données Norvale prévoit un campus à Fouju (Seine-et-Marne). Le site, d'une "
        "puissance de 1,4 GW, coûtera 2 milliards d'euros. Le groupe a un chiffre d'affaires de 90 millions d'euros.",
        ("NEW_BUILD", 1400, "Norvale", "Fouju", "FR", "2000000000 EUR"),
    ),
    (
        "Norvale inaugurera son datacenter à Rennes en 2028",
        "",
        ("NEW_BUILD", None, "Norvale", "Rennes", "FR", None),
    ),
    (
        "Norvale renonce à son projet de data center à Brétigny-sur-Orge",
        "",
        ("CANCELLATION", None, "Norvale", "Brétigny-sur-Orge", "FR", None),
    ),
    (
        "Norvale invertirá 2.500 millones de euros en un centro de datos en Zaragoza",
        "La compañía estadounidense construirá en Calatorao (Zaragoza) un campus con una potencia de 300 MW.",
        ("NEW_BUILD", 300, "Norvale", "Calatorao", "ES", "2500000000 EUR"),
    ),
    (
        "Anuncia Norvale inversión de 4,800 millones de dólares en Querétaro",
        "La empresa construirá un campus de centros de datos en el municipio de Colón. "
        "Tendrá una carga de 1,100 MW y una subestación de 2 GW.",
        ("NEW_BUILD", 1100, "Norvale", "Colón", "MX", "4800000000 USD"),
    ),
    (
        "Luz verde al centro de datos de Norvale en Talavera de la Reina",
        "",
        ("PLANNING", None, "Norvale", "Talavera de la Reina", "ES", None),
    ),
    (
        "Uberlândia vai receber data center de R$ 1,2 bilhão",
        "A multinacional Norvale anunciou a construção de um data center em Uberlândia (MG), com 100 MW.",
        ("NEW_BUILD", 100, "Norvale", "Uberlândia", "BR", "1200000000 BRL"),
    ),
    (
        "Norvale inicia construção do segundo centro de dados em Sines",
        "O edifício terá 180 megawatts (MW) de capacidade.",
        ("CONSTRUCTION_START", 180, "Norvale", "Sines", "PT", None),
    ),
    (
        "Norvale commits $17 billion to Central Virginia",
        "The governor today announced plans by Norvale to develop a data center campus in Louisa County. "
        "Norvale bought 697 acres for $42 million. The campus will support 1.1 gigawatts of power. "
        "Norvale also has campuses in Ashburn and Reno.",
        ("NEW_BUILD", 1100, "Norvale", None, "US", "17000000000 USD"),
    ),
    (
        "Tech firm bets big on Central Texas",
        "Cattle still graze on the land. That will change soon. Harlow Compute plans to build a $2 billion data "
        "center in Temple. The campus would draw 400 megawatts. In 2019 it spent $300 million in Waco.",
        ("NEW_BUILD", 400, "Harlow Compute", "Temple", "US", "2000000000 USD"),
    ),
    (
        "Norvale Expands Chicago Footprint to Meet AI Demand",
        "DENVER, March 3, 2026 /PRNewswire/ -- Norvale, a developer of hyperscale data centers, today announced "
        "plans to develop a new 96MW data center campus in Elk Grove Village, Illinois. It has 1.2GW worldwide.",
        ("NEW_BUILD", 96, "Norvale", "Elk Grove Village", "US", None),
    ),
]


@pytest.mark.parametrize(("title", "text", "wanted"), PROJECTS, ids=[story[0] for story in PROJECTS])
def test_a_project_story(title, text, wanted):
    facts, _ = parse(article(title, text))
    money = facts["money"] and "{amount} {currency}".format(**facts["money"])
    found = (facts["class"], facts["headlineMw"], facts["operator"], facts["city"], facts["country"], money)
    assert (found, facts["mayCreateProject"]) == (wanted, True)


@pytest.mark.parametrize(
    "title",
    [
        "Norvale dementiert Pläne für Rechenzentrum in Mittenwalde",
        "Abwärme aus Rechenzentrum soll 1300 Wohnungen in Frankfurt heizen",
        "Investor übernimmt Rechenzentrumsbetreiber in Hanau",
        "Le gouvernement annonce 35 sites pour accueillir des data centers",
        "À Wissous, les riverains s'opposent au data center",
        "Norvale construirá tres campus de centros de datos en Aragón",
        "España necesitará 3.000 MW para centros de datos, según un informe",
        "Governo assina medida provisória com incentivos para data centers",
        "Residents pack meeting on proposed data center in Festus",
    ],
)
def test_a_story_that_is_of_no_project(title):
    facts, _ = parse(article(title))
    assert not facts["mayCreateProject"]


@pytest.mark.parametrize(
    ("title", "text"),
    [
        ("Nuovo data center a Milano da 50 MW", ""),
        ("Norvale costruirà un data center a Milano", "Il gruppo ha annunciato un campus di 60 MW per la regione."),
        ("Norvale bouwt datacenter in Groningen", "Het bedrijf investeert 600 miljoen euro."),
        ("Nou centre de dades a Barcelona de 42 MW", "La companyia invertirà 300 milions amb els socis."),
        ("東京に50MWのデータセンターを建設", "Data center"),
    ],
)
def test_an_unknown_language_gives_an_issue_and_no_facts(title, text):
    records, ctx = read(article(title, text))
    assert (records, [issue.code for issue in ctx.issues]) == ({}, ["unknown_language"])


def test_the_text_outweighs_a_templates_language():
    page = article(*PROJECTS[0][:2]).replace("<html>", '<html lang="en-US">')
    assert parse(page)[0]["language"] == "de"


@pytest.mark.parametrize("code", languages())
def test_no_language_has_a_misspelt_term(code):
    only_in_some = {"with_article"}
    assert language(code)["story"].keys() - only_in_some <= language("en")["story"].keys()


@pytest.mark.parametrize(
    ("text", "code", "count"),
    [
        ("Acme Inc. said so in St. Louis. It is in the U.S. The end came.", "en", 3),
        ("Am 3. Mai flossen ca. 5 Mio. Euro. Das war viel.", "de", 2),
    ],
)
def test_abbreviations_end_no_sentence(text, code, count):
    assert len(split_sentences(text, code)) == count
