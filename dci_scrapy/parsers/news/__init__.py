"""Stories, planning papers and filings, read into news events and projects."""

from dci_scrapy.extract.registry import Implementation, Parser, Registry

_VERSION = "v1"  # one for all, since they share their rules


def register(registry: Registry) -> None:
    story, edgar = f"{__name__}.params:StoryParams", f"{__name__}.params:EdgarParams"
    registry.add(
        Parser("news_article_v1", _VERSION, f"{__name__}.article:parse", params=story),
        Parser("news_fallback_v1", _VERSION, f"{__name__}.article:parse_unmatched"),
        Parser("news_planning_pdf_v1", _VERSION, f"{__name__}.article:parse_paper", params=story),
        Parser("news_edgar_fts_v1", _VERSION, f"{__name__}.filing:parse", params=edgar),
        Implementation("news_edgar_fts", "dci_scrapy.spiders.edgar:EdgarSpider", "news_edgar_fts_v1", "append", edgar),
    )
