"""The evidence that a name is the developer's. Each feature's name is that of its weight."""

from dci_scrapy.reading.stories.event import Event
from dci_scrapy.reading.stories.features import passed
from dci_scrapy.reading.stories.mentions import STATE_COUNTRIES
from dci_scrapy.reading.stories.phrases import Phrase
from dci_scrapy.reading.stories.roles import PROJECT_KINDS, Appearance
from dci_scrapy.reading.stories.sentence import Sentence
from dci_scrapy.reading.stories.story import Story
from dci_scrapy.reading.stories.terms import DEEDS
from dci_scrapy.reading.stories.town_features import SMALL_TOWN
from dci_scrapy.reading.stories.words import any_has
from dci_scrapy.text.place_names import is_well_known, look_up

DOUBTS = ("well_known_place", "small_place", "used_as_place", "may_be_common_word", "person", "names_a_site")
_REPEATED = 3  # sentences
_DESCRIPTION_REACH = 7  # words
_DECIDING = ("approve", "refuse", "deny", "become", "weigh", "postpone")
_OBTAINED = ("consent", "land", "area", "power", "sum", "site")
_BUILT = PROJECT_KINDS | {"land", "sum", "power", "capacity", "works"}


def features_of(appearances: list[Appearance], main: Appearance, event: Event) -> list[str]:
    """Gather the features of all the mentions of one name."""
    first = appearances[0]
    features = {f"first_in_{first.sentence.part}"}
    for each in appearances:
        features.update(passed((called_company, person, supplier, vendor, vendor_with_partner, decides), each))
        features.update(_part_played(each, event))
    if first.role != "bystander":
        features.discard("bystander")
    if len({each.sentence for each in appearances}) >= _REPEATED:
        features.add("repeated")

    if any(each.word.has("developer") for each in appearances):
        features.update(_of_known_company(appearances, event))
        return sorted(features)
    features.update(_doubts_of_new_name(appearances, main, event))
    if features.isdisjoint(DOUBTS) and _labels_the_site(first):
        features.add("labels_the_site")
    return sorted(features)


def _of_known_company(appearances: list[Appearance], event: Event) -> list[str]:
    first = appearances[0]
    features = ["known_company"]
    if first.word.has("renter") and not any(map(_builds_alone, appearances)):
        features.append("usually_rents")
    if all(map(_runs_into_site_name, appearances)):
        features.append("part_of_a_name")
    if event.is_physical and _heads_the_story(first):
        features.append("heads_the_story")
    return features


def _doubts_of_new_name(appearances: list[Appearance], main: Appearance, event: Event) -> list[str]:
    """Name the signs that a name in no list is not a developer's."""
    doubts = []
    if _acts_for_another(appearances[0], event.story):
        doubts.append("acts_for_another")
    if all(map(_is_cut_from_a_longer_name, appearances)):
        doubts.append("part_of_a_name")
    if all(each.word.has("doubtful") for each in appearances) and not any(map(called_company, appearances)):
        doubts.append("may_be_common_word" if _may_be_common_word(appearances) else "capital_proves_nothing")
    if not any(each.beside(-1).has("company") for each in appearances):
        doubts += _as_a_place(appearances, main)
    return doubts


def _runs_into_site_name(name: Appearance) -> bool:
    """As in "Google Stillwater data center", where the capitals do not show where the company's name ends."""
    if name.role != "describes_site" or name.word.has("ends in name_tail"):
        return False
    return "developer" not in name.sentence.lexicon.terms_of(name.word.text)


def _heads_the_story(name: Appearance) -> bool:
    """Tell whether the headline is of what the company does or has, in words that are in no list."""
    if name.sentence.part != "title":
        return False
    acts = name.word.index == 0 or name.beside(1).is_verb or name.beside(2).has("build")
    return acts or name.beside(1).has("possessive") or name.role == "describes_site"


def _labels_the_site(name: Appearance) -> bool:
    """Tell whether the headline has "Acme data center", with a name that is no place's and no nickname."""
    sentence, word = name.sentence, name.word
    if sentence.part != "title" or name.role != "describes_site" or not name.beside(1).has("site"):
        return False
    if sentence.has("developer") or word.has("ends in landscape") or any(map(look_up, word.text.split())):
        return False
    is_nickname = sentence.is_quoted(word) or word.text.isupper() or name.phrase.article.has("this")
    return not is_nickname and not sentence.lexicon.capital_nouns


def _builds_alone(name: Appearance) -> bool:
    has_partner = name.beside(1).has("and", "comma")
    return name.role == "subject" and name.verb.has(*DEEDS) and not has_partner


def _acts_for_another(name: Appearance, story: Story) -> bool:
    """Tell whether the lead shows the headline's subject to be an agent, a contractor or a politician."""
    if name.sentence.part != "title" or not name.is_subject or not story.lead:
        return False
    lead = story.lead[0]
    if name.verb.has("file") and lead.has("on_behalf"):
        return True
    subject = _nameless_subject(lead)
    if subject is None:
        return False
    is_officeholder = subject.has("person") and subject.has("authority")
    return subject.has("supplier") or (is_officeholder and name.verb.has("announce"))


def _nameless_subject(sentence: Sentence) -> Phrase | None:
    """Return "The contractor" of "The contractor will finish in May"."""
    if not sentence.phrases or sentence.phrases[0].has("name"):
        return None
    subject = sentence.phrases[0]
    following = sentence.beside(subject.words[-1], 1)
    return subject if following.is_verb or following.has("future", "auxiliary") else None


def _is_cut_from_a_longer_name(name: Appearance) -> bool:
    """As Oak is from "Valley Oak proposes", and Hunter from "Hunter's Ridge"."""
    previous = name.beside(-1)
    if previous.text.istitle() and previous.has("name", "compass", "landscape"):
        return True
    owned = name.beside(2).text
    return name.beside(1).has("possessive") and owned.istitle() and "landscape" in name.sentence.lexicon.terms_of(owned)


def called_company(name: Appearance) -> bool:
    """A word for a company, or a legal form, stands beside the name."""
    sentence, following = name.sentence, name.beside(1)
    if name.beside(-1).has("company", "based") or following.has("legal_form") or name.word.has("ends in name_tail"):
        return True
    if following.has("comma"):
        is_described = sentence.has_after(name.word, _DESCRIPTION_REACH, "company")
        if name.beside(2).has("legal_form") or (following.is_inserted and is_described):
            return True
    if not sentence.lexicon.head_first or name.beside(-1).has("in", "near", "for"):
        return False
    return sentence.has_before(name.word, 3, "company")  # "le groupe français Acme"


def person(name: Appearance) -> bool:
    is_between_commas = name.beside(1).has("comma") and name.beside(-1).has("comma")
    title_before = name.beside(-2 if is_between_commas else -1)
    title_after = name.beside(1).has("comma") and name.beside(2).has("person")
    has_title = title_before.has("person") or name.beside(-1).has("says") or title_after
    is_officeholder = title_before.has("person") and title_before.has("authority")  # "Governor Lee"
    return (is_officeholder or (has_title and " " in name.word.text)) and not name.word.has("developer")


def supplier(name: Appearance) -> bool:
    if name.word.has("ends in building_trade"):
        return True
    return name.beside(-1).has("supplier") or name.beside(1).has("supplier")


def vendor(name: Appearance) -> bool:
    return name.word.has("vendor") and name.sentence.is_about("site")


def vendor_with_partner(name: Appearance) -> bool:
    """As in "Nvidia and Acme plan a data center"."""
    return name.word.has("vendor") and name.beside(1).has("and", "comma") and name.beside(2).has("name")


def decides(name: Appearance) -> bool:
    return name.beside(1).has("authority") and not name.word.has("developer")


def _part_played(name: Appearance, event: Event) -> list[str]:
    """Name what one mention shows of the company's part."""
    if name.role == "tenant":
        return ["tenant"]
    part_in_deal = _part_in_deal(name, event)
    if part_in_deal:
        return [part_in_deal]
    if name.role == "bystander" and name.sentence.part != "body":
        return ["bystander"]
    if name.sentence.number > 1 and _is_background(name, event):
        return []
    if name.role in ("subject", "partner"):
        return _as_subject(name, event)
    return _as_owner(name)


def _part_in_deal(name: Appearance, event: Event) -> str | None:
    if name.side in ("landlord", "customer"):
        return "side_of_deal"
    if name.side != "buyer":
        return name.side
    if event.rule.name == "stake_taken" and name.sentence.has("possessive"):
        return "backer"  # of another company's site
    return None if name.is_subject else "side_of_deal"


def _is_background(name: Appearance, event: Event) -> bool:
    return name.sentence.has("aside") or event.story.is_past(name.sentence, name.word)


def _as_owner(name: Appearance) -> list[str]:
    """Far down a story, "Acme's data center" may be any other, so only a credit counts there."""
    if name.role == "credited":
        return [name.role]
    if name.role in ("owner", "describes_site") and name.sentence.part != "body":
        return [name.role]
    return []


def _as_subject(name: Appearance, event: Event) -> list[str]:
    """Name what the subject of a verb does, as far as that bears on the site."""
    if name.word.is_in_side_clause and name.sentence.part == "lead":
        return []  # "weeks after Acme drops its own plan"
    if _only_decides(name):
        if name.word.has("developer"):
            return []
        return ["decides"]
    if name.sentence.part == "title":
        return _as_title_subject(name, event)
    return _as_text_subject(name, event)


def _only_decides(name: Appearance) -> bool:
    return name.verb.has(*_DECIDING) and not name.verb.has("intend", "obtain", "build", "appeal")


def _as_title_subject(name: Appearance, event: Event) -> list[str]:
    earlier = name.sentence.words[: name.word.index]
    if any_has(earlier, "relative"):
        return []
    if _acts_on_site(name, event):
        return ["title_subject", *_as_partner(name)]
    if event.is_physical:
        return []
    return ["title_subject_of_other_news", *_as_partner(name)]


def _acts_on_site(name: Appearance, event: Event) -> bool:
    """Tell whether the subject's verb is a developer's, or reports the site's next step. "Touts" is neither."""
    if name.verb.has(*DEEDS, "planned"):
        return True
    reports_a_step = event.in_title and event.rule.status is not None
    return event.is_physical and (reports_a_step or bool(name.verb.terms) or name.word.has("developer"))


def _as_text_subject(name: Appearance, event: Event) -> list[str]:
    sentence = name.sentence
    in_lead = sentence.part == "lead"
    if _builds(name) or _continues_headline(name, event):
        if in_lead:
            return ["builds_in_lead", *_as_partner(name)]
        return ["builds_later"]
    if name.verb.has("says") and sentence.is_about(*PROJECT_KINDS):
        return ["speaks_of_site"]
    if in_lead:
        return ["lead_subject"]
    return []


def _builds(name: Appearance) -> bool:
    """Tell whether the subject does what a developer does. "Gets the cold shoulder" is no such deed."""
    sentence, verb = name.sentence, name.verb
    if verb.has("obtain") and not sentence.has(*_OBTAINED):
        return False
    return verb.has(*DEEDS, "planned") and sentence.is_about(*_BUILT)


def _continues_headline(name: Appearance, event: Event) -> bool:
    """The first sentence may leave the site unsaid, as in "Acme backs out"."""
    is_first = name.sentence.number == 1 and event.is_physical and event.in_title
    return is_first and name.verb.has("abandon", "file", "intend", "build", "sign")


def _as_partner(name: Appearance) -> list[str]:
    if name.role == "partner":
        return ["partner"]
    return []


def _may_be_common_word(appearances: list[Appearance]) -> bool:
    """Tell whether a capitalised word may be a noun. In German prose, most nouns have an article."""
    first = appearances[0]
    if not first.sentence.lexicon.capital_nouns:
        return first.word.index > 0
    if not first.word.text.istitle() or " " in first.word.text:
        return False
    in_prose = [each for each in appearances if each.sentence.part != "title"]
    return not in_prose or any(each.phrase.article.has("article") for each in in_prose)


def _is_local_town(name: Appearance) -> bool:
    known = look_up(name.word.text)
    if known is None:
        return False
    local = name.sentence.lexicon.countries
    return any(town.country in local or town.population >= SMALL_TOWN for town in known.towns)


def _as_a_place(appearances: list[Appearance], main: Appearance) -> list[str]:
    """Name the signs that this is the name of a place or of a site."""
    features = _as_listed_place(main)
    if main.role == "owner" and _is_local_town(main):  # "le data center de Wissous"
        features.append("used_as_place")
    for each in appearances:
        if each.word.text == main.word.text and _follows_in(each):
            features.append("used_as_place")
        if each.word.has("ends in campus", "ends in other_site") or each.beside(-1).has("called"):
            features.append("names_a_site")
    return features


def _as_listed_place(name: Appearance) -> list[str]:
    text = name.word.text
    is_genitive = name.sentence.lexicon.capital_nouns and text.endswith("s")
    if is_genitive and is_well_known(text[:-1]):  # "Bayerns"
        return ["well_known_place"]
    if not look_up(text):
        return []
    if _builds_elsewhere(name) and not name.beside(1).has("company"):  # "Dallas developer"
        return ["small_place"]
    return ["well_known_place"] if is_well_known(text) or _is_the_only_place(name) else ["small_place"]


def _is_the_only_place(name: Appearance) -> bool:
    """A town's name is the town, in "De Soto advances data center", where the headline names no other place."""
    if not name.is_subject or name.sentence.part != "title" or name.verb.has("build", "open", "ground", "buy", "file"):
        return False
    return not any(look_up(other) for other in name.sentence.names - {name.word.text})


def _follows_in(name: Appearance) -> bool:
    return name.phrase.preposition.has("in") and name.phrase.words[-1] is name.word


def _builds_elsewhere(name: Appearance) -> bool:
    """Tell whether a town's namesake acts in another town, as in "Orange opens data center in Rouen"."""
    known = look_up(name.word.text)
    if not known or not known.towns or known.country or any(each.country in STATE_COUNTRIES for each in known.regions):
        return False
    sentence = name.sentence
    places = {place for place in sentence.names_after("in") if not place.isupper()}  # "in N.C." is no other town
    return name.verb.has("build", "open", "ground", "buy", "invest", "intend") and bool(places - {name.word.text})
