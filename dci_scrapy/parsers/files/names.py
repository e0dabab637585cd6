"""The names of fields and kinds, however a person spelt them."""

from functools import lru_cache
from itertools import chain

from dci_scrapy.config.extractors import AS_OF, FIELD_ALIASES
from dci_scrapy.extract.tables.table import header_key
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.parsers.files.references import PREDICATE_BY_FIELD

# What `dci export` and `dci extract` put beside an entity's fields.
_BOOKKEEPING = (
    *("id", "sources", "provenance", "relations", "stale", "lastConfirmedAt", "qualifiers", "timeline"),
    *("market", "connectors", "sourceKeys", "sourceUrls", "license", "attribution"),
)

_OWN_FIELDS = ("key", "entityType", AS_OF, *PREDICATE_BY_FIELD)
_KIND_BY_KEY = {header_key(kind): kind for kind in KINDS}
_FIELD_BY_KEY = {
    header_key(name): FIELD_ALIASES.get(name, name)
    for name in chain(*KINDS.values(), FIELD_ALIASES, _OWN_FIELDS, _BOOKKEEPING)
}


@lru_cache(maxsize=1024)
def field_name(written: str) -> str:
    """Return `itCapacityMw` for `IT_Capacity_MW`, and an unknown name as it is."""
    return _FIELD_BY_KEY.get(header_key(written), written)


def is_field_name(written: str) -> bool:
    return header_key(written) in _FIELD_BY_KEY


def is_bookkeeping(name: str) -> bool:
    return name in _BOOKKEEPING or name.startswith("derived")


def kind_name(written: str) -> str | None:
    return _KIND_BY_KEY.get(header_key(written))
