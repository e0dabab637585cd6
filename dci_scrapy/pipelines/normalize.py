"""First pipeline: types, defaults and rights."""

from dci_scrapy.extract.normalizing import normalize
from dci_scrapy.model.record import Record
from dci_scrapy.pipelines.base import RecordPipeline


class NormalizePipeline(RecordPipeline):
    """Brings each record to the data model."""

    def process_record(self, record: Record) -> None:
        for issue in normalize(record, self.run.connector):
            if issue.code.startswith("rights"):
                self.run.tally.rights_blocked(1)
            self.run.report(issue)
