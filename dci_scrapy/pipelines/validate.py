"""Second pipeline: drops records that cannot be right."""

from scrapy.exceptions import DropItem

from dci_scrapy.extract.validating import validate
from dci_scrapy.model.record import Record
from dci_scrapy.pipelines.base import RecordPipeline


class ValidatePipeline(RecordPipeline):
    """Rejects each record that has an error."""

    def process_record(self, record: Record) -> None:
        issues = validate(record, self.run.connector)
        for issue in issues:
            self.run.report(issue)
        errors = [issue.code for issue in issues if issue.level == "error"]
        if errors:
            self.run.reject(record)
            raise DropItem(f"{record.key}: {', '.join(errors)}", log_level="DEBUG")
