"""A PDF's words with their positions, or a named reason why it has none."""

import math
import re
from collections.abc import Iterator
from typing import Any

from dci_scrapy.extract.blocks import Layout
from dci_scrapy.extract.pdf_layout import TextRun, lay_out_pages
from dci_scrapy.model.errors import Unreadable

MAX_BYTES = 20 * 2**20
MAX_PAGES = 500
MAX_CHARS = 200_000  # later pages are not read
MIN_CHARS_A_PAGE = 20  # a scan may still carry a stamp or a page number

_BREAKING_HYPHENS = "\x02\ufffe\u00ad"  # PDFium's marks for a hyphen at the end of a line
_WORD = re.compile(rf"[^\s\0{_BREAKING_HYPHENS}]+[{_BREAKING_HYPHENS}]?")
_AS_PRINTED = str.maketrans(
    dict.fromkeys(_BREAKING_HYPHENS, "-")
    | {"ﬁ": "fi", "ﬂ": "fl", "ﬀ": "ff", "ﬃ": "ffi", "ﬄ": "ffl"}
    | dict.fromkeys("\uf0b7\uf0a7\uf0d8\uf0fc", "•")  # bullets of symbol fonts
)
_SQUARED_UNIT = re.compile(r"(?<![A-Za-z])(?:m|ft)$")
_WIDEST_SPACE = 0.9  # of the text's height; a wider gap parts two columns or cells
_SMALL_PRINT = 0.8  # of the height of the text before it


def read_pdf(body: bytes) -> Layout:
    """Read a PDF's text as blocks, in reading order."""
    if len(body) > MAX_BYTES:
        raise Unreadable("pdf_too_large", f"The PDF has {len(body):,} bytes; the limit is {MAX_BYTES:,}.")
    import pypdfium2  # slow to import, and most runs meet no PDF

    try:
        with pypdfium2.PdfDocument(body) as document:
            pages = _read_pages(document)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
            raise Unreadable("pdf_encrypted", "The PDF is encrypted and needs a password.") from None
        raise Unreadable("pdf_broken", f"The body is not a readable PDF: {error}") from None
    if all(sum(len(run.text) for run in runs) < MIN_CHARS_A_PAGE for runs in pages):
        raise Unreadable("pdf_scanned", "The PDF has no text layer, so it is probably a scan. DCI does no OCR.")
    return lay_out_pages(pages)


def _read_pages(document: Any) -> list[list[TextRun]]:
    if len(document) > MAX_PAGES:
        raise Unreadable("pdf_too_large", f"The PDF has {len(document):,} pages; the limit is {MAX_PAGES}.")
    pages = []
    allowance = MAX_CHARS
    for page in document:
        characters = page.get_textpage()
        count = min(characters.count_chars(), allowance)
        pages.append(_join_words(_words(characters, count)) if count > 0 else [])
        allowance -= count
        if allowance <= 0:
            break
    return pages


def _words(characters: Any, count: int) -> Iterator[TextRun]:
    """Yield each word with its box, with the page turned so that its text runs left to right."""
    from pypdfium2 import raw

    text = characters.get_text_range(0, count)
    if len(text) != count:  # some characters were left out, so positions in the text are not theirs
        codes = [raw.FPDFText_GetUnicode(characters, index) for index in range(count)]
        text = "".join([chr(code) if code < 0xD800 or 0xDFFF < code < 0x110000 else " " for code in codes])
    words = list(_WORD.finditer(text))
    if not words:
        return
    angle = raw.FPDFText_GetCharAngle(characters, words[len(words) // 2].start())
    quarter_turns = round(max(angle, 0) / (math.pi / 2)) % 4

    def run_at(index: int, words: str) -> TextRun:
        left, bottom, right, top = characters.get_charbox(index, loose=True)
        for _ in range(quarter_turns):
            left, bottom, right, top = -top, left, -bottom, right
        return TextRun(words.translate(_AS_PRINTED), left, right, bottom, max(top - bottom, 1))

    for word in words:
        whole = run_at(word.start(), word[0])
        last = run_at(word.end() - 1, word[0][-1])
        if _is_raised_mark(last, whole) and not _SQUARED_UNIT.search(whole.text[:-1]):
            whole.text = whole.text[:-1]
        whole.right = max(whole.right, last.right)
        has_a_place = math.isfinite(whole.width + whole.bottom + whole.height)  # damage can give NaN
        if has_a_place:
            yield whole


def _join_words(words: Iterator[TextRun]) -> list[TextRun]:
    """Join the words that follow each other on a line, and leave out footnote marks."""
    runs: list[TextRun] = []
    for word in words:
        if not runs or not runs[-1].is_continued_by(word, _WIDEST_SPACE):
            runs.append(word)
            continue
        run = runs[-1]
        if not _is_raised_mark(word, run):
            run.text += f" {word.text}"
        elif _SQUARED_UNIT.search(run.text[-4:]):
            run.text += word.text
        run.right = word.right
    return runs


def _is_raised_mark(mark: TextRun, before: TextRun) -> bool:
    is_small = mark.height < before.height * _SMALL_PRINT
    is_raised = mark.bottom > before.bottom + before.height / 5
    return is_small and is_raised and mark.text.isdecimal() and len(mark.text) <= 2
