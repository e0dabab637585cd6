"""First pipeline: types, defaults and rights."""

from dci_scrapy.extract.normalizing import normalize
from dci_scrapy.model.record import Record
from dci_scrapy.pipelines.base import RecordPipeline


class NormalizePipeline(RecordPipeline):
    def process_record(self, record: Record) -> None:
        for issue in normalize(record, self.run.connector):
            self.run.counts.rights_blocked += issue.code.startswith("rights")
            self.run.report(issue)
