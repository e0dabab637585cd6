"""What websites call the folders that hold their sites and their stories. Each matches a whole segment."""

from dci_scrapy.text.patterns import one_of

SITE_NOUNS = (
    r"data-?cent(?:er|re)s?|locations?|facilit(?:y|ies)|campus(?:es)?|sites?"
    r"|rechenzentr(?:um|en)|standorte?|centros?-de-(?:datos|dados)|centres?-de-donnees"
    r"|implantations?|ubicaciones|locaties"
)
SITE_FOLDER = one_of(
    rf"(?:(?:our|all|global|unsere|nos|nuestros|nossos|onze)-)?(?:{SITE_NOUNS})(?:-locations?)?",
    r"dcs?|where-we-(?:are|operate)",
)
PRESS_FOLDER = one_of(
    r"press\w*(?:-\w+)*|(?:news|media)-?(?:releases?|cent(?:er|re))|newsroom|announcements?",
)
NEWS_FOLDER = one_of(
    r"news\w*|blogs?|articles?|stories|story|insights?|posts?|media|analysis|actualites|noticias",
    r"(?:\w+-){0,3}(?:news|updates)",
)
