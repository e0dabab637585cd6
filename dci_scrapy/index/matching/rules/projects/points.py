"""What each clue is worth. The points are set by hand, and docs/matching.md lists them.

They are set so that a party in a town just joins, and so that no one clue but a codename joins by itself.
"""

TO_JOIN = 6
TO_REVIEW = 4.5
# Links are followed from the most points down, so that a record joins its best match.
GOOD = 7.5
STRONG = 9
OVERWHELMING = 12

PARTY = 3
ONLY_A_TENANT = 0.5  # a large tenant leases from several developers in one town
OTHER_DEVELOPERS = -1.5  # sites are sold on, and ventures have several names
TENANT_OR_SHELL = -0.5  # one developer may be the other's tenant, or its company for this one site
SECOND_PARTY = 1.5  # where a record gives only the state

TOWN = {"small": 3.5, "large": 3, "metropolis": 2}
RURAL_COUNTY = 3.5  # a story gives only the county where the site is out in the country
COUNTY = 3
COUNTY_OF_TWO_TOWNS = 2.5
NEARBY_TOWN = 3
OUTSIDE_CITY = 2.5
NEARBY_CITY = 2
NAMED_AFTER_PLACE = 3
STATE = 1
NEIGHBOURING_TOWNS = -1
OTHER_PLACE = -2.5
PINS_WITHIN = ((500, 5), (1500, 4.5), (8000, 3), (20_000, 2))  # metres, and points
PINS_BEAR_OUT_NAME = 0.5  # and as much is lost where they do not
PINS_FAR_APART = -1

CITATION = 3.5
CITATION_OF_NEIGHBOURS = 2  # one page, where the two otherwise look like different projects

TELLING_CODE = 5
COMMON_CODE = 2
SAME_CODENAME = 6  # where it is all that a story gives, as in "Residents sue over Project Alder"
SAME_LONG_NAME = 5.5  # of several words
SAME_NAME = 4.5
NAME_WITHIN_NAME = 4
SEVERAL_WORDS = 3
SAME_PLAIN_NAME = 3  # only a place and common words, as in `Alder Technology Park`
WEAK_NAME = 1.5  # a town's name, or one word of several
SAME_NUMBER = 1.5  # so that `Alder II` and `Alder 2` prefer each other to `Alder`
OTHER_NAMES = -1.5
SECOND_NAME = -1  # a codename beside a name, or two trackers' names for a rural site
OTHER_CODENAMES = -5

LANDMARK = 2.5
ANOTHER = -2  # as a later headline calls its project

ADDRESS = 4
SAME_ROAD = 2
OTHER_ADDRESS = -1

SIZE = 3
# The larger a figure, the fewer projects have it. Each row is a unit, the least figure, and points.
LARGE_SIZES = (("MW", 5000, 5.5), ("MW", 2000, 4), ("USD", 10e9, 4))
REPEATED_DESIGN = 1
ROUND_SIZE = -0.5
TWO_GIGAWATT_SIZES = 1.5  # unequal, but a small town has few such projects
SIMILAR_SIZE = 0.5
CHANGED_SIZE = -0.5
OTHER_SCALE = -2
OTHER_SCALE_IN_THE_COUNTRY = -1  # one tracker gives the first phase, and another the whole

BUILT_AND_CANCELLED = -1.5

ONLY_ONE_IN_TOWN = 2
TRACKED_IN_TOWN = 2.5  # a story, and the project that a tracker has there
ONLY_ONE_NEXT_DOOR = 1.5
SHELL_IN_TOWN = 1
REVEALED_IN_TOWN = 2.5  # a headline says who is behind a project, and the other record names its front

SAME_ANNOUNCEMENT = 2
SAME_NEWS = 1
SAME_YEAR = 0.5
