"""A page is read as a visitor sees it, and a PDF in reading order."""

import pytest

from dci_scrapy.extract.labels import values_beside
from dci_scrapy.extract.page import Page
from tests.facility.idioms import pdf
from tests.support.reading import document


def text(body):
    return Page(document(body)).text


@pytest.mark.parametrize(
    ("html", "seen"),
    [
        ("12<sup>1</sup> MW", "12 MW"),
        ("12<sup>[1]</sup> MW<sup>2,3</sup>", "12 MW"),
        ('1.3<a href="#note">2</a>', "1.3"),
        ('12<span style="vertical-align: super">1</span> MW', "12 MW"),
        ("12¹ MW", "12 MW"),
        ("400 m<sup>2</sup>", "400 m2"),
        ("400 sq ft<sup>2</sup>", "400 sq ft"),
        ("24<sup>MW</sup>", "24MW"),
        ("<s>9 MW</s> 12 MW", "12 MW"),
        ('<span style="text-decoration: line-through">9 MW</span> 12 MW', "12 MW"),
        ("<span>1</span><span>.5</span> MW", "1.5 MW"),
        ("<b>12.</b><b>5 MW</b>", "12.5 MW"),
        ("<span>45</span>,<span>000</span> m²", "45,000 m²"),
        ("<b>DC1</b><b>22.5 MW</b>", "DC1 22.5 MW"),
        ("<span>Phase 1</span><span>20 MW</span>", "Phase 1 20 MW"),
        ("<span>24MW</span><span>Capacity</span>", "24MW Capacity"),
        ("<span>D</span><span>allas</span>", "Dallas"),
        ('<span data-count="32">0</span> MW', "32 MW"),
        ('<div class="number_counter" data-number-value="32"><span></span><h3>MW</h3></div>', "32 MW"),
        ('<p class="d-none">old</p><p class="d-none d-md-block">new</p>', "new"),
        ("<style>.old{display:none}</style><p class='old'>old</p><p>new</p>", "new"),
        ("<style>@media (max-width:600px){.wide{display:none}}</style><p class='wide'>new</p>", "new"),
        ('<p style="visibility: hidden">old</p><div class="tab-pane" hidden><p>new</p></div>', "new"),
        ('<span class="sr-only">old</span><div id="a" hidden><p>old</p></div><p>new</p>', "new"),
        ('<a href="#b">tab</a><div id="b" hidden><p>new</p></div>', "tab\nnew"),
        ('<div hidden id="S:1"><p>streamed</p></div>', "streamed"),
    ],
)
def test_what_a_visitor_sees(html, seen):
    assert text(f"<html><body>{html}") == seen


LEFT = [
    "The data center will have an IT capa-",
    "city of 60 MW on a site of many",
    "acres beside the river and the road.",
]
RIGHT = [
    "A coal plant on the next plot produced",
    "400 MW until it was closed, and it",
    "is no part of this application.",
]


@pytest.mark.parametrize("order", [lambda texts: texts, lambda texts: sorted(texts, key=lambda text: -text[1])])
def test_columns_are_read_one_after_the_other_however_they_are_drawn(order):
    texts = [(x, 700 - 14 * row, 11, line) for x, lines in ((60, LEFT), (330, RIGHT)) for row, line in enumerate(lines)]
    blocks = Page(document(pdf([(60, 740, 16, "Planning application"), *order(texts)]))).blocks
    assert [(block.heading, block.text) for block in blocks] == [
        (1, "Planning application"),
        (
            0,
            "The data center will have an IT capacity of 60 MW on a site of many acres beside the river and the road.",
        ),
        (0, " ".join(RIGHT)),
    ]


def test_a_raised_mark_in_a_pdf_is_no_part_of_the_figure():
    assert text(
        pdf([(60, 700, 12, "Critical IT load of the site: 12"), (210.5, 705, 7, "1"), (218, 700, 12, "MW")])
    ) == ("Critical IT load of the site: 12 MW")


@pytest.mark.parametrize(
    "body",
    [
        "<p>Cabinets: 800</p>",
        "<dl><dt>Halls<dd>4<dt>Cabinets<dd>800<dt>Floors<dd>2</dl>",
        "<div><b>4</b><p>Halls</p></div><div><b>800</b><p>Cabinets</p></div><div><b>2</b><p>Floors</p></div>",
        "<p>4</p><p>Halls</p><p>800</p><p>Cabinets</p><p>2</p><p>Floors</p>",
        "<table><tr><th>Halls<td>4<tr><th>Cabinets<td>800</table>",
        "<table><tr><th>Cabinets<th>Halls<tr><td>800<td>4</table>",
        pdf([(60, 700, 11, "Data halls open"), (300, 700, 11, "4"), (60, 684, 11, "Cabinets"), (300, 684, 11, "800")]),
    ],
)
def test_the_value_beside_a_label(body):
    assert [found.value for found in values_beside(Page(document(body)).blocks, "cabinets")] == ["800"]
