"""Finds the addresses from which a page's scripts may load a list of sites. No script is run."""

import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from dci_scrapy.authoring import words
from dci_scrapy.extract.page import Page, absolute_url
from dci_scrapy.text.patterns import one_of
from dci_scrapy.text.units import spaced

_ADDRESS = r"""[^"'`\s<>{}|\\^,;()*]{2,300}+"""
_QUOTED = re.compile(rf"""["'`]({_ADDRESS})(?=["'`])""")
_LOADED = re.compile(
    rf"""(?:\b(?:fetch|getJSON|get|json|ajax|axios|loadGeoJson|useSWR)\(|["']GET["']\s*,)\s*["'`]({_ADDRESS})["'`]"""
)
_CONSTANT = re.compile(rf"""(?<![\w$])([\w$]{{1,60}}+)["']?\s*[=:]\s*["'`]((?:https?:)?/{_ADDRESS})["'`]""")
_JOINED = re.compile(r"""(?<![\w$.])([\w$.]{1,100}+)\s*\+\s*(["'`])|\$\{([\w$.]{1,100})\}""")
_AJAX_ACTION = re.compile(r"""\baction["']?\s*[:=,]\s*["']?([\w-]{3,60})""")
_DATA_FILE = one_of(r"\.(?:geo)?json$")
_ENDPOINT = one_of(r"\b(?:api|wp-json|ajax|json|geojson|rest)\b|\.(?:php|ashx)$")
_MAP_WORD = one_of(words.SITE_WORD.pattern, r"\b(?:maps|markers?|pins?|points?|pois?|stores?|locator|places|geo)\b")
# A GET should change nothing, but a draft does not put that to the test.
_NOT_DATA = one_of(
    r"\b(?:manifest|log ?(?:in|out)|sign|cart|subscribe|unsubscribe|delete|remove|update|save|submit|track"
    r"|analytics|oembed|lottie|locales?|i18n|style|search index|offices?)\b",
    r"\b(?:js|css|png|jpe?g|svg|gif|webp|pdf|woff2?)$",
)
_LIBRARY = one_of(
    r"jquery|bootstrap|polyfill|wp-includes|vendor|framework|runtime|webpack|analytics|gtm|cookie|swiper|slick",
    r"/plugins/(?![^/]*(?:map|locat))|(?:leaflet|mapbox-gl|maplibre-gl|markercluster\w*)(?:\.min)?\.js",
)
_CACHE_PARAMETER = re.compile(r"\?(?:v|ver|version|t|_)=[\w.-]*$")
_WORDPRESS_AJAX = "/wp-admin/admin-ajax.php"
# WordPress's map plugins, by a word that each leaves in the page, and where each answers.
_PLUGINS = {
    "wpsl": _WORDPRESS_AJAX + "?action=store_search&autoload=1",
    "ASL_REMOTE": _WORDPRESS_AJAX + "?action=asl_load_stores&load_all=1",
    "wpgmza": "/wp-json/wpgmza/v1/markers",
}


@dataclass
class DataLinks:
    """What one page or script names. Each list has the likeliest first."""

    endpoints: list[str] = field(default_factory=list)
    scripts: list[str] = field(default_factory=list)
    constants: dict[str, str] = field(default_factory=dict)  # variables that hold the start of a URL
    wordpress_api: str | None = None


def data_links_on(page: Page) -> DataLinks:
    """Return what an HTML page's own scripts and attributes name."""
    texts = [node.text() for node in page.tree.css('script:not([src]):not([type*="ld+json" i])')]
    for node in page.tree.css("*"):
        for name, value in node.attributes.items():
            if name.startswith("data-"):
                texts.append(f'"{value}"')
    for node in page.tree.css('link[href*="json"][rel^="pre"], a[href*="json"]'):
        texts.append(f'"{node.attributes["href"]}"')
    found = data_links_in("\n".join(texts), page.url, {})

    for sign, path in _PLUGINS.items():
        if sign in page.source:
            ajax = next((url for url in found.constants.values() if url.endswith(_WORDPRESS_AJAX)), "")
            found.endpoints[:0] = _absolute(page.url, [ajax.removesuffix(_WORDPRESS_AJAX) + path])
    sources = [node.attributes["src"] or "" for node in page.tree.css("script[src]")]
    own_scripts = [source for source in sources if not _LIBRARY.search(source)]
    found.scripts = _absolute(page.url, sorted(own_scripts, key=is_about_a_map, reverse=True))
    api = page.tree.css_first('link[rel="https://api.w.org/"][href]')
    if api:
        found.wordpress_api = page.absolute(api.attributes["href"] or "")
    return found


def data_links_in(script: str, page_url: str, constants: dict[str, str]) -> DataLinks:
    """Return what a script names. `constants` are those of the page that loads it."""
    script = script.replace("\\/", "/")
    constants = constants | dict(_CONSTANT.findall(script))
    script = _with_constants(script, constants)
    links = [link for link in _QUOTED.findall(script) if _looks_like_data(link)]
    links += [link for link in _LOADED.findall(script) if "/" in link]
    ajax = [url for url in constants.values() if url.endswith(_WORDPRESS_AJAX)]
    for action in _AJAX_ACTION.findall(script):
        if ajax and is_about_a_map(action):
            links.append(f"{ajax[0]}?action={action}")
    wanted = [link for link in links if not _NOT_DATA.search(_words_of(link))]
    wanted.sort(key=is_about_a_map, reverse=True)
    return DataLinks(_absolute(page_url, wanted), constants=constants)


def wordpress_lists(types: object, api: str) -> list[str]:
    """Return the endpoints of those post types, in a reply of `wp/v2/types`, that are named like sites."""
    if not isinstance(types, dict):
        return []
    joiner = "&" if "?" in api else "?"
    urls = []
    for described in types.values():
        match described:
            case {"rest_base": str(base)} if is_about_a_map(base):
                urls.append(f"{api}wp/v2/{base}{joiner}per_page=100")
    return urls


def is_about_a_map(link: str) -> bool:
    """Whether an address or a variable's name has a word such as `locations` or `markers`."""
    text = _words_of(link)
    return bool(_MAP_WORD.search(text) or _MAP_WORD.search(text.replace(" ", "-")))


def _words_of(link: str) -> str:
    without_host = re.sub(r"^(?:https?:)?//[^/]*", "", link)
    return " ".join(re.findall(r"[a-z0-9]+", spaced(without_host).lower()))


def _looks_like_data(link: str) -> bool:
    try:
        path = urlsplit(link).path
    except ValueError:
        return False
    if _DATA_FILE.search(path):
        return True
    return "/" in link and bool(_ENDPOINT.search(path)) and is_about_a_map(link)


def _with_constants(script: str, constants: dict[str, str]) -> str:
    """Put a constant's text where a URL is built from it, as in `api + '/sites'` or `${api}/sites`."""

    def filled(use: re.Match[str]) -> str:
        variable, quote, placeholder = use.groups("")
        name = (variable or placeholder).rpartition(".")[2]
        return quote + constants[name] if name in constants else use[0]

    return _JOINED.sub(filled, script)


def _absolute(page_url: str, links: list[str]) -> list[str]:
    urls = [absolute_url(page_url, _CACHE_PARAMETER.sub("", link)) for link in links]
    return list(dict.fromkeys(filter(None, urls)))
