"""Fictional operators that publish their sites in different ways. Each function puts one on a server."""

import json
from html import escape
from typing import NamedTuple

from tests.facility.idioms import pdf
from tests.support.shapes import list_content, page, put_marketing
from tests.support.web import Answer


class Site(NamedTuple):
    name: str
    street: str
    town: str
    postcode: str
    mw: int
    lat: float
    lng: float

    @property
    def slug(self):
        return self.name.lower().replace(" ", "-")

    @property
    def address(self):
        return f"{self.street}, {self.town}, {self.postcode}, United Kingdom"


NAMED = [
    Site("Harbour Point", "4 Fable Quay", "Bristol", "BS1 6QF", 12, 51.4490, -2.5990),
    Site("The Foundry", "18 Sample Street", "Sheffield", "S3 8EN", 8, 53.3890, -1.4720),
    Site("Kingsmead", "2 Example Road", "Reading", "RG2 0TG", 20, 51.4310, -0.9790),
    Site("Millgate", "31 Invented Lane", "Leeds", "LS10 1JQ", 6, 53.7890, -1.5340),
    Site("Northlight", "9 Pretend Way", "Leeds", "LS11 5BD", 15, 53.7720, -1.5520),
]
CODES = ("BRS1", "SHF1", "RDG1", "LDS1", "LDS2")
CODED = [site._replace(name=f"{site.town} {code}") for site, code in zip(NAMED, CODES, strict=True)]
OPERATORS = {}


def operator(sites, fields=("city", "itCapacityMw")):
    """Register an operator, with the sites and the fields that a run must publish."""

    def register(put):
        OPERATORS[put.__name__] = (put, sites, fields)
        return put

    return register


def as_json(data, **headers):
    return Answer(json.dumps(data), content_type="application/json", headers=headers)


def as_script(text):
    return Answer(text, content_type="application/javascript")


def as_pdf(title, *lines):
    texts = [(50, 760, 22, title), *((50, 720 - 20 * at, 10, line) for at, line in enumerate(lines))]
    return Answer(pdf(texts), content_type="application/pdf")


def sheet(site):
    facts = (site.address, f"IT capacity: {site.mw} MW", "Cooling: N+1", "Larkspur Digital")
    return as_pdf(f"{site.name} Data Centre", *facts)


def german_sheet(site):
    return as_pdf(f"Rechenzentrum {site.name}", site.address, f"IT-Leistung: {site.mw} MW")


def links(paths, words="Download"):
    return "".join(f'<p><a href="{path}">{words}</a></p>' for path in paths)


def facts(site):
    return f"<p>{site.address}</p><ul><li>IT capacity: {site.mw} MW</li><li>Carrier neutral</li></ul>"


def detail(site, extra=""):
    return page(site.name, f"<h1>{site.name} Data Centre</h1>{facts(site)}{extra}")


def accordions(sites):
    return "".join(f"<details><summary>{site.name}</summary>{facts(site)}</details>" for site in sites)


def cards(sites, link=lambda site: ""):
    return "".join(f'<div class="card"><h3>{site.name}</h3>{facts(site)}{link(site)}</div>' for site in sites)


def map_page(script="", markup='<div id="map"></div>', head=""):
    words = "<p>Find a data centre near you. Each is staffed day and night, and open to any carrier.</p>" * 3
    return page("Locations", f"<h1>Our locations</h1>{words}{markup}{script}", head=head)


def row(site):
    place = {"address": site.street, "city": site.town, "postcode": site.postcode, "country": "United Kingdom"}
    return {"name": site.name, **place, "lat": site.lat, "lng": site.lng, "it_capacity_mw": site.mw}


def features(sites):
    def feature(site):
        point = {"type": "Point", "coordinates": [site.lng, site.lat]}
        properties = {"title": site.name, "city": site.town, "itCapacity": f"{site.mw} MW"}
        return {"type": "Feature", "geometry": point, "properties": properties}

    return {"type": "FeatureCollection", "features": [feature(site) for site in sites]}


def put_other_papers(server, folder):
    office = ("Larkspur Digital Ltd", "1 Office Plaza, London, EC2A 4NE, United Kingdom")
    papers = {
        f"{folder}/iso-27001-certificate.pdf": as_pdf("London Data Centre Services", *office),
        f"{folder}/esg-report-2025.pdf": as_pdf("London Data Centre Outlook", *office, "IT capacity: 61 MW"),
        f"{folder}/remote-hands.pdf": as_pdf("Remote hands", "We are there day and night.", *office),
    }
    server.pages |= papers
    return list(papers)


@operator(NAMED)
def sheets_among_other_uploads(server):
    paths = [f"/wp-content/uploads/202{at}/0{at + 1}/{site.slug}.pdf" for at, site in enumerate(NAMED)]
    server.pages |= dict(zip(paths, map(sheet, NAMED), strict=True))
    paths += put_other_papers(server, "/wp-content/uploads/2024/03")
    server["/resources/"] = page("Resources", f"<h1>Downloads</h1>{links(paths)}")
    server.list_in_sitemap([*put_marketing(server, links=["/resources/"]), "/resources/"])


@operator(NAMED)
def sheets_in_two_languages(server):
    for site in NAMED:
        server[f"/files/{site.slug}-datasheet-en.pdf"] = sheet(site)
        server[f"/files/{site.slug}-datenblatt-de.pdf"] = german_sheet(site)
    server["/"] = page("Home", f"<h1>Room to grow</h1>{links(sorted(server.pages))}")


@operator(CODED)
def sheets_behind_empty_pages(server):
    for site in CODED:
        server[f"/media/{site.slug}/specs.pdf"] = sheet(site)
        words = f"<h1>{site.name}</h1><p>The details are in the sheet.</p>{links([f'/media/{site.slug}/specs.pdf'])}"
        server[f"/locations/{site.slug}"] = page(site.name, words)
    server["/locations"] = page("Locations", list_content("Locations", [f"/locations/{s.slug}" for s in CODED]))
    put_marketing(server, links=["/locations"])


@operator(CODED)
def sheets_in_the_sitemap(server):
    server.pages |= {f"/docs/{site.slug}.pdf": sheet(site) for site in CODED}
    server.list_in_sitemap([*server.pages, *put_marketing(server)])


@operator(NAMED)
def sheets_without_an_extension(server):
    server.pages |= {f"/download/{100 + at}/": sheet(site) for at, site in enumerate(NAMED)}
    server["/data-centres/"] = page("Data centres", f"<h1>Our data centres</h1>{links(list(server.pages))}")
    put_marketing(server, links=["/data-centres/"])


@operator(NAMED)
def sheets_with_no_address_but_the_head_office_s(server):
    for site in NAMED:
        lead = f"{site.name} is our data centre in {site.town}, United Kingdom."
        lines = (lead, f"IT capacity: {site.mw} MW", "", "Head office: 1 Office Plaza, London, EC2A 4NE")
        server[f"/pdf/{site.slug}.pdf"] = as_pdf(f"{site.name} Data Centre", *lines)
    put_marketing(server, links=list(server.pages))


@operator(NAMED)
def one_page_of_accordions(server):
    server["/data-centres"] = page("Data centres", f"<h1>Our data centres</h1>{accordions(NAMED)}")
    put_marketing(server, links=["/data-centres"])
    server["/"] = page("Home", f"<h1>Room to grow</h1>{cards(NAMED[:2])}", links=["/data-centres"])


@operator(NAMED)
def cards_on_the_home_page(server):
    put_marketing(server)
    server["/"] = page("Home", f"<h1>Room to grow</h1><h2>Our data centres</h2>{cards(NAMED)}")


@operator(NAMED)
def cards_on_an_oddly_named_page(server):
    server["/about/where-to-find-us"] = page("Find us", f"<h1>Our data centres</h1>{cards(NAMED)}")
    put_marketing(server, links=["/about/where-to-find-us"])


@operator(CODED)
def cards_on_numbered_pages(server):
    for number, path in enumerate(["/locations/", "/locations/page/2/", "/locations/page/3/"]):
        onward = links([f"/locations/page/{number + 2}/"], "Next") if number < 2 else ""
        server[path] = page("Locations", f"<h1>Our data centres</h1>{cards(CODED[number * 2 :][:2])}{onward}")
    put_marketing(server, links=["/locations/"])


@operator(NAMED)
def accordions_in_two_languages(server):
    english = page("Data centres", f"<h1>Our data centres</h1>{accordions(NAMED)}")
    german = accordions([site._replace(name=f"Rechenzentrum {site.name}") for site in NAMED])
    server["/en/data-centres"] = english
    server["/de/rechenzentren"] = page("Standorte", f"<h1>Unsere Rechenzentren</h1>{german}", lang="de")
    put_marketing(server, links=["/de/rechenzentren", "/en/data-centres"])


@operator(NAMED[:1])
def one_site_on_the_home_page_in_two_languages(server):
    put_marketing(server)
    server["/"] = page("Home", f"<h1>Harbour Point Data Centre</h1>{facts(NAMED[0])}", links=["/de/"])
    server["/de/"] = page("Start", f"<h1>Rechenzentrum Harbour Point</h1>{facts(NAMED[0])}", lang="de")


@operator(NAMED[:1])
def one_site_on_several_pages(server):
    server["/"] = page("Home", f"<h1>Colocation in Bristol</h1>{facts(NAMED[0])}", links=["/facility"])
    server["/facility"] = page("Facility", f"<h1>Our data centre</h1>{facts(NAMED[0])}")
    server["/colocation"] = page("Colocation", f"<h1>Bristol Colocation</h1>{facts(NAMED[0])}")


@operator(NAMED)
def the_same_title_on_every_page(server):
    head = "<html><head><title>Larkspur Digital | Data Centres</title></head><body><h1>Larkspur Digital</h1>"
    foot = "<footer>© 2026 Larkspur Digital. 1 Office Plaza, London, EC2A 4NE</footer>"
    for at, site in enumerate(NAMED):
        server[f"/site.php?id={at}"] = f"{head}<h2>{site.name}</h2>{facts(site)}{foot}"
    server["/"] = f"{head}{links(list(server.pages), 'See')}{foot}"


@operator(NAMED)
def a_list_with_pages_for_some(server):
    def link(site):
        return links([f"/sites/{site.slug}"], "Learn more") if site in NAMED[:2] else ""

    server.pages |= {f"/sites/{site.slug}": detail(site) for site in NAMED[:2]}
    server["/sites"] = page("Sites", f"<h1>Our data centres</h1>{cards(NAMED, link)}")
    server.list_in_sitemap([*server.pages, *put_marketing(server, links=["/sites"])])


@operator(NAMED)
def a_list_and_pages_and_sheets_with_the_figures(server):
    for site in NAMED:
        download = links([f"/uploads/{site.slug}-spec-sheet.pdf"])
        server[f"/uploads/{site.slug}-spec-sheet.pdf"] = sheet(site)
        words = f"<h1>{site.name} Data Centre</h1><p>{site.address}</p>{download}"
        server[f"/sites/{site.slug}"] = page(site.name, words)
    card = '<div class="card"><h3><a href="/sites/{0.slug}">{0.name}</a></h3><p>{0.address}</p></div>'
    server["/sites"] = page("Sites", "<h1>Our data centres</h1>" + "".join(map(card.format, NAMED)))
    put_marketing(server, links=["/sites"])


@operator(CODED)
def pages_for_some_and_sheets_for_the_rest(server):
    server.pages |= {f"/sites/{site.slug}": detail(site) for site in CODED[:3]}
    server.pages |= {f"/sheets/{site.slug}.pdf": sheet(site) for site in CODED[2:]}
    server["/sites"] = page("Sites", f"<h1>Our data centres</h1>{links(list(server.pages), 'See')}")
    put_marketing(server, links=["/sites"])


@operator(CODED)
def cards_for_markets_above_the_sites(server):
    server.pages |= {f"/sites/{site.slug}": detail(site) for site in CODED}
    card = '<div class="card"><h3>{0}</h3><p>IT capacity: {1} MW</p></div>'
    markets = card.format("Leeds", 21) + card.format("South", 32) + card.format("Sheffield", 8)
    server["/locations"] = page("Locations", f"<h1>Our data centres</h1>{markets}")
    server.list_in_sitemap([*server.pages, *put_marketing(server)])


def put_map(server, *args, **options):
    server["/locations"] = map_page(*args, **options)
    put_marketing(server, links=["/locations"])


@operator(NAMED, ("city", "itCapacityMw", "lat"))
def a_map_that_fetches_json(server):
    office = row(NAMED[0]) | {"name": "Head Office", "city": "London", "it_capacity_mw": None}
    server["/api/v1/locations"] = as_json({"data": [*map(row, NAMED), office]})
    put_map(server, "<script>fetch('/api/v1/locations').then(r => r.json()).then(draw)</script>")


@operator(CODED, ("city", "itCapacityMw", "lat"))
def a_map_whose_script_builds_the_address(server):
    server["/static/data/pins.geojson"] = as_json(features(CODED))
    server["/static/app.4f2a.js"] = as_script("map.addSource('s',{type:'geojson',data:`${cfg.root}/pins.geojson`})")
    scripts = '<script>var cfg = {"root":"\\/static\\/data"};</script><script src="/static/app.4f2a.js?v=3"></script>'
    put_map(server, scripts)


@operator(NAMED, ("city", "itCapacityMw", "lat"))
def a_map_that_names_its_file_in_an_attribute(server):
    regions = [{"region": "South", "sites": list(map(row, NAMED[::2]))}]
    regions.append({"region": "North", "sites": list(map(row, NAMED[1::2]))})
    server["/assets/dc.json"] = as_json({"regions": regions})
    put_map(server, markup='<div id="map" data-src="assets/dc.json"></div>')


def literal(site):
    pin = f"new google.maps.LatLng({site.lat}, {site.lng})"
    return f"{{title: '{site.name}', city: '{site.town}', position: {pin}, icon: pin, itLoad: '{site.mw} MW'}},"


@operator(NAMED, ("city", "itCapacityMw", "lat"))
def a_map_written_in_javascript(server):
    sites = "\n".join(map(literal, NAMED))
    put_map(server, f"<script>function initMap() {{ const pin = 1; const markers = [ // all\n{sites}]; }}</script>")


@operator(NAMED, ("city", "itCapacityMw", "lat"))
def a_map_written_in_a_script_file(server):
    server["/js/map.js"] = as_script(f"var centres = [{''.join(map(literal, NAMED))}];")
    put_map(server, '<script src="/js/jquery.min.js"></script><script src="/js/map.js"></script>')


@operator(NAMED, ("city", "itCapacityMw", "lat"))
def a_map_in_an_attribute(server):
    put_map(server, markup=f'<div id="map" data-markers="{escape(json.dumps(list(map(row, NAMED))))}"></div>')


@operator(NAMED, ("city", "itCapacityMw", "lat"))
def next_js_page_data(server):
    menu = {"items": [{"name": "About", "url": "/about"}, {"name": "Careers", "url": "/careers"}]}
    data = {"props": {"pageProps": {"menu": menu, "blocks": [{"type": "map", "items": list(map(row, NAMED))}]}}}
    put_map(server, f'<script id="__NEXT_DATA__" type="application/json">{json.dumps(data)}</script>')


@operator(CODED, ("city", "itCapacityMw", "lat"))
def next_js_streamed_data(server):
    text = "5:" + json.dumps(["$", "$L9", None, {"facilities": list(map(row, CODED))}])
    chunks = [f"<script>self.__next_f.push([1,{json.dumps(part)}])</script>" for part in (text[:200], text[200:])]
    put_map(server, "".join(chunks))


@operator(NAMED, ("city", "lat"))
def a_wordpress_store_locator(server):
    def store(number, site):
        place = {"address": site.street, "address2": "", "city": site.town, "state": "", "zip": site.postcode}
        pin = {"country": "United Kingdom", "lat": str(site.lat), "lng": str(site.lng)}
        return {**place, "store": site.name, "thumb": "", "id": str(number), **pin, "phone": "", "url": ""}

    stores = [store(number, site) for number, site in enumerate(NAMED, 40)]
    server["/wp-admin/admin-ajax.php"] = lambda visit: as_json(stores if visit.query.get("autoload") else 0)
    settings = json.dumps({"ajaxurl": f"{server.url}/wp-admin/admin-ajax.php"})
    put_map(server, f"<script>/* <![CDATA[ */ var wpslSettings = {settings}; /* ]]> */</script>")


@operator(NAMED, ("city", "itCapacityMw", "lat"))
def a_paged_wordpress_post_type(server):
    def post(number, site):
        fields = {"city": site.town, "it_load_mw": str(site.mw), "map": {"lat": site.lat, "lng": site.lng}}
        about = {"id": number, "slug": site.slug, "status": "publish", "type": "facility"}
        return {**about, "modified": "2025-01-02T03:04:05", "title": {"rendered": site.name}, "acf": fields}

    def posts(visit):
        found = [post(number, site) for number, site in enumerate(NAMED, 70)]
        if visit.query.get("page") == "2":
            return as_json(found[3:])
        return as_json(found[:3], Link=f'<{server.url}{visit.path}?per_page=100&page=2>; rel="next"')

    server["/wp-json/wp/v2/types"] = as_json({"post": {"rest_base": "posts"}, "facility": {"rest_base": "facility"}})
    server["/wp-json/wp/v2/facility"] = posts
    put_map(server, head=f'<link rel="https://api.w.org/" href="{server.url}/wp-json/">')


@operator(CODED, ("city", "itCapacityMw", "lat"))
def a_map_that_is_the_only_way_to_the_pages(server):
    pins = [{"name": site.name, "lat": site.lat, "lng": site.lng, "url": f"/dc/{site.slug}"} for site in CODED]
    server["/markers.json"] = as_json(pins)
    server.pages |= {f"/dc/{site.slug}": detail(site) for site in CODED}
    put_map(server, "<script>$.getJSON('/markers.json', draw)</script>")
