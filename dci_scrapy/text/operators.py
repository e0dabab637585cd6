"""The former names of what `companies` holds."""

from dci_scrapy.text.companies import Company, Directory, Words, plain_words
from dci_scrapy.text.companies import company_key as operator_key
from dci_scrapy.text.companies import company_words as operator_words
from dci_scrapy.text.companies import without_accents as fold

__all__ = ["Company", "Directory", "Words", "fold", "operator_key", "operator_words", "plain_words"]
