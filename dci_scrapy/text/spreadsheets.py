"""Text as it must be written in a CSV file that a spreadsheet will open."""

_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def spreadsheet_text(text: str) -> str:
    """Return the text with an apostrophe in front, if it would otherwise be run as a formula."""
    if text.startswith(("\t", "\r")) or text.lstrip().startswith(_FORMULA_STARTS):
        return f"'{text}"
    return text
