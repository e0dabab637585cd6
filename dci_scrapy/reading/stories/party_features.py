"""The evidence that a name is the developer's. Each feature's name is that of its weight."""

from dci_scrapy.reading.stories.event import Event
from dci_scrapy.reading.stories.features import passed
from dci_scrapy.reading.stories.mentions import STATE_COUNTRIES
from dci_scrapy.reading.stories.roles import PROJECT_KINDS, Appearance, deal_verb
from dci_scrapy.reading.stories.terms import DEEDS
from dci_scrapy.text.place_names import is_well_known, look_up

_REPEATED = 3  # sentences
_DESCRIPTION_REACH = 7  # words
_DECIDING = ("approve", "refuse", "deny", "become", "weigh", "postpone")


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
        return sorted(features | {"known_company"})
    if "called_company" not in features and all(each.word.has("doubtful") for each in appearances):
        features.add("may_be_common_word" if _may_be_common_word(appearances) else "capital_proves_nothing")
    if not any(each.beside(-1).has("company") for each in appearances):
        features.update(_as_a_place(appearances, main))
    return sorted(features)


def called_company(name: Appearance) -> bool:
    """A word for a company, or a legal form, stands beside the name."""
    sentence, following = name.sentence, name.beside(1)
    if name.beside(-1).has("company", "based") or following.has("legal_form") or name.word.has("ends in name_tail"):
        return True
    if following.has("comma"):
        is_described = any(word.has("company") for word in sentence.after(name.word, _DESCRIPTION_REACH))
        if name.beside(2).has("legal_form") or (following.is_inserted and is_described):
            return True
    if not sentence.lexicon.head_first or name.beside(-1).has("in", "near", "for"):
        return False
    return any(word.has("company") for word in sentence.before(name.word, 3))  # "le groupe français Acme"


def person(name: Appearance) -> bool:
    is_between_commas = name.beside(1).has("comma") and name.beside(-1).has("comma")
    title_before = name.beside(-2 if is_between_commas else -1)
    title_after = name.beside(1).has("comma") and name.beside(2).has("person")
    has_title = title_before.has("person") or name.beside(-1).has("says") or title_after
    return has_title and " " in name.word.text and not name.word.has("developer")


def supplier(name: Appearance) -> bool:
    return name.beside(-1).has("supplier") or name.beside(1).has("supplier")


def vendor(name: Appearance) -> bool:
    return name.word.has("vendor") and name.sentence.is_about("site")


def vendor_with_partner(name: Appearance) -> bool:
    """As in "Nvidia and Acme plan a data center"."""
    return name.word.has("vendor") and name.beside(1).has("and", "comma") and name.beside(2).has("name")


def decides(name: Appearance) -> bool:
    return name.beside(1).has("authority") and not name.word.has("developer")


def _part_played(name: Appearance, event: Event) -> list[str]:
    sentence, role = name.sentence, name.role
    if role == "tenant" or (role == "bystander" and sentence.part != "body"):
        return [role]
    if sentence.part == "body" and (sentence.has("aside") or event.story.is_past(sentence, name.word)):
        return []
    if role in ("subject", "partner"):
        return _as_subject(name, event)
    features = []
    if role == "credited" or (role in ("owner", "describes_site") and sentence.part != "body"):
        features.append(role)
    elif role in ("owner", "describes_site"):
        features.append("owner_later")
    if sentence is event.sentence:
        preposition = name.phrase.preposition
        if event.story_class == "LEASE" and preposition.has("from", "at"):
            features.append("landlord")
        if event.cue.has("sell") and preposition.has("to"):
            features.append("credited")
    return features


def _as_subject(name: Appearance, event: Event) -> list[str]:
    sentence, verb = name.sentence, name.verb
    if name.word.is_in_side_clause and sentence.part == "lead":  # "weeks after Acme drops its own plan"
        return ["in_passing"]
    if verb.has(*_DECIDING) and not verb.has("intend", "obtain", "build"):
        return [] if name.word.has("developer") else ["decides"]
    if event.story_class == "LAND_ACQUISITION" and deal_verb(name).has("sell"):
        return ["seller"]
    if event.story_class == "LEASE" and sentence is event.sentence and _leases_from_another(name):
        return ["tenant"]
    partner = ["partner"] if name.role == "partner" and sentence.part != "body" else []
    does_deed = verb.has(*DEEDS, "planned")
    if sentence.part == "title":
        if any(word.has("relative") for word in sentence.words[: name.word.index]):
            return []
        acts_on_site = does_deed or (event.is_physical and (event.in_title or bool(verb.terms)))
        return ["title_subject" if acts_on_site else "title_subject_of_other_news", *partner]
    if verb.has("obtain") and not sentence.has("consent", "land", "area", "power", "sum", "site"):
        does_deed = False
    if does_deed and sentence.is_about(*PROJECT_KINDS, "land", "sum", "power", "capacity", "works"):
        return ["builds_in_lead" if sentence.part == "lead" else "builds_later", *partner]
    if verb.has("says") and sentence.is_about(*PROJECT_KINDS):
        return ["speaks_of_site"]
    return ["lead_subject"] if sentence.part == "lead" else []


def _leases_from_another(name: Appearance) -> bool:
    """Tell a tenant, who leases from or at another company, from a landlord, who signs a lease."""
    sentence = name.sentence
    for word in sentence.having("name"):
        preposition = sentence.phrase_of(word).preposition
        is_company = word.has("developer") or sentence.beside(word, 1).has("possessive")
        if word.index > name.verb.index and (preposition.has("from") or (preposition.has("at") and is_company)):
            return True
    return False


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
    return known is not None and any(town.country in name.sentence.lexicon.countries for town in known.towns)


def _as_a_place(appearances: list[Appearance], main: Appearance) -> list[str]:
    """Name the signs that this is the name of a place or of a site."""
    name = main.word.text
    features = []
    if main.sentence.lexicon.capital_nouns and name.endswith("s") and is_well_known(name[:-1]):  # "Bayerns"
        features.append("well_known_place")
    elif look_up(name):
        features.append("well_known_place" if is_well_known(name) and not _builds_elsewhere(main) else "small_place")
    if _is_local_town(main) and main.role == "owner":  # "le data center de Wissous"
        features.append("used_as_place")
    for each in appearances:
        if each.word.text == name and each.phrase.preposition.has("in") and each.phrase.words[-1] is each.word:
            features.append("used_as_place")
        if each.word.has("ends in campus", "ends in other_site") or each.beside(-1).has("called"):
            features.append("names_a_site")
    return features


def _builds_elsewhere(name: Appearance) -> bool:
    """Tell whether a town's namesake acts in another town, as in "Orange opens data center in Rouen"."""
    known = look_up(name.word.text)
    if not known or not known.towns or known.country or any(each.country in STATE_COUNTRIES for each in known.regions):
        return False
    sentence = name.sentence
    places = {word.text for word in sentence.having("name") if sentence.phrase_of(word).preposition.has("in")}
    return name.verb.has("build", "open", "ground", "buy", "invest") and bool(places - {name.word.text})
