"""Last pipeline: stages each record, to be reconciled with the index when the run is published."""

from dci_scrapy.model.record import Record
from dci_scrapy.pipelines.base import RecordPipeline


class ReconcilePipeline(RecordPipeline):
    """Stages each record. It is compared with the index at the run's end, when all are known."""

    def process_record(self, record: Record) -> None:
        self.run.accept(record)
