import io
from datetime import date

import openpyxl
import pytest


@pytest.fixture
def workbook():
    """Makes the bytes of an XLSX file from {sheet name: rows}."""

    def make(sheets, merge=()):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append([date.fromisoformat(cell[5:]) if str(cell).startswith("date:") else cell for cell in row])
        for cells in merge:
            book.worksheets[0].merge_cells(cells)
        saved = io.BytesIO()
        book.save(saved)
        return saved.getvalue()

    return make
