"""Renders invented sites in the markup of common website builders, and as a PDF."""

from dataclasses import dataclass
from html import escape


@dataclass(frozen=True)
class Site:
    name: str
    street: str
    town_line: str
    facts: tuple[tuple[str, str, str], ...]  # each a label, a number and a unit

    @property
    def address(self):
        return f"{self.street}, {self.town_line}"

    @property
    def rows(self):
        return [(label, f"{number} {unit}".strip()) for label, number, unit in self.facts]


def each(template, items):
    return "".join(template.format(*item) for item in items)


def widget(kind, inner):
    return f'<div class="elementor-element elementor-widget-{kind}"><div class="elementor-widget-container">{inner}</div></div>'  # noqa: E501


# Each of these sets out one site's facts.


def elementor(site):
    counter = widget(
        "counter",
        '<div class="elementor-counter"><div class="elementor-counter-title">{0}</div><div>'
        '<span class="elementor-counter-number" data-to-value="{1}">0</span><span>{2}</span></div></div>',
    )
    address = widget("icon-list", f'<ul><li><span><i class="fa"></i></span><span>{site.address}</span></li></ul>')
    return address + f'<div class="e-con">{each(counter, site.facts)}</div>'


def elementor_headings(site):
    tile = f'<div class="e-con">{widget("heading", "<h2>{1}</h2>")}{widget("text-editor", "<p>{0}</p>")}</div>'
    return widget("text-editor", f"<p>{site.street}<br>{site.town_line}</p>") + each(tile, site.rows)


def webflow(site):
    tile = '<div class="stat"><div class="row"><div>{1}</div><div>{2}</div></div><div class="label">{0}</div></div>'
    badge = '<div class="badge w-condition-invisible">Coming soon</div>'
    return f'{badge}<div class="text">{site.address}</div><div class="w-layout-grid">{each(tile, site.facts)}</div>'


def divi(site):
    blurb = '<div class="et_pb_blurb"><div><h4><span>{0}</span></h4><div class="et_pb_blurb_description">{1}</div></div></div>'  # noqa: E501
    return f'<div class="et_pb_row">{each(blurb, [("Address", site.address), *site.rows])}</div>'


def next_js(site):
    tile = '<div class="flex flex-col"><span class="text-4xl">{1}<!-- --> <!-- -->{2}</span><span>{0}</span></div>'
    return f'<div class="grid">{each(tile, site.facts)}</div><p class="text-sm">{site.address}</p>'


def wix(site):
    text = '<div data-testid="richTextElement"><p class="font_8"><span><span>{}</span></span></p></div>'
    return text.format(site.address) + "".join(text.format(value) + text.format(label) for label, value in site.rows)


def drupal(site):
    item = '<div class="field"><div class="field__label">{0}</div><div class="field__item">{1}</div></div>'
    return each(item, [*site.rows, ("Location", site.address)])


def definitions(site):
    return f"<dl>{each('<dt>{0}</dt><dd>{1}</dd>', [('Address', site.address), *site.rows])}</dl>"


def bullets(site):
    items = each("<li><strong>{0}:</strong> {1}</li>", site.rows)
    return f"<ul>{items}</ul><address>{site.street}<br>{site.town_line}</address>"


def line_breaks(site):
    return f"<p>{site.address}<br>{each('{1} {0}<br>', site.rows)}</p>"


def labels_on_left(site):
    return f"<table>{each('<tr><th>{0}</th><td>{1}</td></tr>', [('Address', site.address), *site.rows])}</table>"


def labels_on_top(site):
    heads, cells = each("<th>{0}</th>", site.rows), each("<td>{1}</td>", site.rows)
    return f"<p>{site.address}</p><table><tr>{heads}</tr><tr>{cells}</tr></table>"


FACTS = (
    *(elementor, elementor_headings, webflow, divi, next_js, wix, drupal),
    *(definitions, bullets, line_breaks, labels_on_left, labels_on_top),
)

# Each of these sets out several sites, with their facts in one of the ways above.


def cards(sites, facts):
    card = '<div class="col"><div class="card"><h3 class="card-title">{0}</h3><div>{1}</div></div></div>'
    return f'<div class="row">{each(card, [(site.name, facts(site)) for site in sites])}</div>'


def linked_cards(sites, facts):
    card = '<article><h3><a href="/sites/{2}">{0}</a></h3>{1}<footer><a href="/sites/{2}">Learn more</a></footer></article>'  # noqa: E501
    return each(card, [(site.name, facts(site), number) for number, site in enumerate(sites)])


def cards_without_headings(sites, facts):
    card = '<div role="listitem" class="w-dyn-item"><div class="site-name">{0}</div>{1}</div>'
    return f'<div class="w-dyn-items">{each(card, [(site.name, facts(site)) for site in sites])}</div>'


def sections(sites, facts):
    return each("<h2>{0}</h2>{1}", [(site.name, facts(site)) for site in sites])


def details(sites, facts):
    return each("<details><summary>{0}</summary>{1}</details>", [(site.name, facts(site)) for site in sites])


def accordion(sites, facts):
    item = '<button class="accordion">{0}</button><div class="panel" style="display:none">{1}</div>'
    return f"<div>{each(item, [(site.name, facts(site)) for site in sites])}</div>"


def bootstrap_tabs(sites, facts):
    tab = '<li class="nav-item"><a class="nav-link" href="#p{1}">{0}</a></li>'
    tabs = each(tab, [(site.name, number) for number, site in enumerate(sites)])
    panes = each('<div class="tab-pane" role="tabpanel">{0}</div>', [(facts(site),) for site in sites])
    return f'<ul class="nav nav-tabs">{tabs}</ul><div class="tab-content">{panes}</div>'


def row_for_each(sites, _):
    heads = each("<th>{0}</th>", [("Site",), ("Address",), *sites[0].rows])
    rows = [(site.name, site.address, each("<td>{1}</td>", site.rows)) for site in sites]
    return f"<table><tr>{heads}</tr>{each('<tr><td>{0}</td><td>{1}</td>{2}</tr>', rows)}</table>"


def column_for_each(sites, _):
    rows = [("", [site.name for site in sites]), ("Address", [site.address for site in sites])]
    rows += [(label, [site.rows[at][1] for site in sites]) for at, (label, _) in enumerate(sites[0].rows)]
    cells = [(label, each("<td>{0}</td>", zip(values, strict=True))) for label, values in rows]
    return f"<table>{each('<tr><th>{0}</th>{1}</tr>', cells)}</table>"


LISTS = (
    *(cards, linked_cards, cards_without_headings, sections, details, accordion),
    *(bootstrap_tabs, row_for_each, column_for_each),
)


def as_bare_lines(text):
    return "".join(f"<div>{escape(line)}</div>" for line in text.split("\n"))


def data_sheet(site, prose):
    """A heading, the address, and a column of prose beside a table of facts."""
    texts = [(50, 760, 22, site.name), (50, 735, 10, site.address)]
    words = prose.split()
    texts += [(50, 690 - 2 * at, 10, " ".join(words[at : at + 7])) for at in range(0, len(words), 7)]
    for at, (label, value) in enumerate(site.rows):
        texts += [(350, 690 - 18 * at, 10, label), (490, 690 - 18 * at, 10, value)]
    return pdf(texts)


def pdf(texts):
    """One page. Each text is its x, its y, its size and its words."""
    drawn = each("BT /F1 {2} Tf {0} {1} Td ({3}) Tj ET\n", texts)
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 620 800]/Contents 4 0 R/Resources<</Font<</F1 5 0 R>>>>>>",
        f"<</Length {len(drawn)}>>stream\n{drawn}endstream",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    ]
    numbered = each("{0} 0 obj\n{1}\nendobj\n", enumerate(objects, 1))
    return f"%PDF-1.4\n{numbered}trailer<</Size 6/Root 1 0 R>>\n%%EOF".encode("cp1252")
