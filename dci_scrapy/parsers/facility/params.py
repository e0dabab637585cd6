"""What a connector may tell the reader, under its extractor's `params`."""

from typing import Literal

from dci_scrapy.config.schema import Section


class ReaderParams(Section):
    """The facility reader's options."""

    # What this operator means by an area that it gives no label. Otherwise such an area is left out.
    unlabelled_area: Literal["buildingSqm", "technicalSpaceSqm"] | None = None
