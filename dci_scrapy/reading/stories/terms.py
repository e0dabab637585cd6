"""Groups of the vocabulary's terms."""


def _terms(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


PREPOSITIONS = _terms("in at near beside of for by from with to as preposition based_in leased_to behind")

SITE_KINDS = _terms("site sites")

# What a developer does to a site.
DEEDS = _terms("""
    build intend announce invest file seek obtain abandon stall ground begin open grow add enter buy converts
""")
VERBS = DEEDS | _terms("""
    become weigh postpone approve back refuse deny denial sell merge raise lend lease sign supply to_power verb says
""")

# Nouns that say what a phrase is about.
THINGS = _terms("""
    site sites land energy electricity capacity it_load equipment other_site market company stake authority public
    law tax funding dispute incident people accolade results research ppa
""")
# Nouns that only lead to the thing: "plans for", "the first phase of", "300MW of".
LEADS_ON = _terms("action plan phase first_phase works consent decision deal operations sum power area")
NOUNS = THINGS | LEADS_ON | _terms("campus campuses plot")

# Words that close a noun phrase, besides verbs and prepositions.
DIVIDERS = _terms("""
    comma break colon bracket bracket_end clause relative auxiliary future maybe not article and
""")

NEVER_IN_NAMES = PREPOSITIONS | _terms("""
    acronym month nationality person not_a_party continent legal_form site sites article auxiliary and based
    power sum area law builder campuses
""")
# Listed words that are as often part of a name as not: "Creek", "Bank".
PARTS_OF_NAMES = _terms("landscape institution")
