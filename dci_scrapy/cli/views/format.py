"""The former place of `text.wording`, for the views that still import it."""

from dci_scrapy.text.wording import CAUSES, QUALIFIERS, counted, label, rights_note, spell

__all__ = ["CAUSES", "QUALIFIERS", "counted", "label", "rights_note", "spell"]
