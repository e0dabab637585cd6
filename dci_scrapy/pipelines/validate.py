"""Second pipeline: drops records that cannot be right."""

from scrapy.exceptions import DropItem

from dci_scrapy.extract.validating import validate
from dci_scrapy.model.record import Record
from dci_scrapy.pipelines.base import RecordPipeline


class ValidatePipeline(RecordPipeline):
    def process_record(self, record: Record) -> None:
        issues = validate(record, self.run.connector)
        for issue in issues:
            self.run.report(issue)
        if errors := [issue.code for issue in issues if issue.level == "error"]:
            self.run.reject(record)
            raise DropItem(f"{record.key}: {', '.join(errors)}", log_level="DEBUG")
