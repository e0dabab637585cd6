"""Shows a Record to Scrapy as a flat item, so that feeds and users' own pipelines need know nothing of claims."""

from collections.abc import Iterator, KeysView
from typing import Any

from itemadapter import ItemAdapter
from itemadapter.adapter import AdapterInterface

from dci_scrapy.model.record import Record


class RecordAdapter(AdapterInterface):
    """Reads and sets a record's values by field name. A value that is set counts as inferred."""

    item: Record

    @classmethod
    def is_item_class(cls, item_class: type) -> bool:
        return issubclass(item_class, Record)

    def __getitem__(self, name: str) -> Any:
        return self.item.get(name) if name in self.item.claims else self.item.as_json()[name]

    def __setitem__(self, name: str, value: Any) -> None:
        if name == "key":
            self.item.key = value
            return
        former = self.item.claims.pop(name, None)
        self.item.set(name, value, "pipeline", former.quote if former else "", basis="inferred")

    def __delitem__(self, name: str) -> None:
        del self.item.claims[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.field_names())

    def __len__(self) -> int:
        return len(self.field_names())

    def field_names(self) -> KeysView[str]:
        return self.item.as_json().keys()


def register_adapter() -> None:
    """Makes `ItemAdapter` take a Record for a flat item, and not for the dataclass that it is."""
    if RecordAdapter not in ItemAdapter.ADAPTER_CLASSES:
        ItemAdapter.ADAPTER_CLASSES = [RecordAdapter, *ItemAdapter.ADAPTER_CLASSES]
