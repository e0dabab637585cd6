"""A large file's records travel packed."""

import pickle

import pytest

from dci_scrapy.crawl.documents import DocumentResult
from dci_scrapy.crawl.packed_records import RECORDS_A_PACK, PackedRecords
from dci_scrapy.crawl.reprocess import drain
from dci_scrapy.model.record import Record


@pytest.mark.parametrize("count", [0, RECORDS_A_PACK, RECORDS_A_PACK + 1, RECORDS_A_PACK * 3 + 7])
def test_records_come_out_whole_and_in_order(count):
    given = [Record("facility", f"acme:{number}").set("name", f"Hall {number}", "file") for number in range(count)]
    records, packed = list(given), PackedRecords()
    packed.take_tail(records)

    assert len(records) <= RECORDS_A_PACK
    assert len(records) + packed.count == count
    assert list(drain(DocumentResult(records, packed=pickle.loads(pickle.dumps(packed))))) == given
