"""The headers by which DCI presents itself: as a bot, to an API, or as a browser."""

import re

from dci_scrapy import __version__

ROBOT_NAME = "DCI"
_PRODUCT = f"{ROBOT_NAME}/{__version__}"
_CHROME_VERSION = 142
_CHROME = (
    "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) "
    f"Chrome/{_CHROME_VERSION}.0.0.0 Safari/537.36"
)
_CHROME_HEADERS = {
    "accept": "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8",
    "accept-language": "en-US,en;q=0.9",
    "upgrade-insecure-requests": "1",
    "sec-ch-ua": f'"Chromium";v="{_CHROME_VERSION}", "Google Chrome";v="{_CHROME_VERSION}", "Not_A Brand";v="99"',
    "sec-ch-ua-mobile": "?0",
    "sec-ch-ua-platform": '"Linux"',
    "sec-fetch-dest": "document",
    "sec-fetch-mode": "navigate",
    "sec-fetch-site": "none",
    "sec-fetch-user": "?1",
}
_EMAIL = re.compile(r"[\w.+-]+@[\w-]+(\.[\w-]+)+")


def bot_headers(contact: str) -> dict[str, str]:
    about = f"data center index; {contact}" if contact else "data center index"
    return {"user-agent": f"{_PRODUCT} ({about})", "accept": "*/*"}


def api_headers(contact: str) -> dict[str, str]:
    """Gives a name and an e-mail address alone: the SEC and Overpass may refuse brackets or a URL."""
    plain_contact = email_in(contact) or re.sub(r"[();]", "", contact)
    return {"user-agent": f"{_PRODUCT} {plain_contact}".strip(), "accept": "*/*"}


def browser_headers(*, signed: bool) -> dict[str, str]:
    user_agent = f"{_CHROME} {_PRODUCT}" if signed else _CHROME
    return {"user-agent": user_agent, **_CHROME_HEADERS}


def email_in(contact: str) -> str | None:
    found = _EMAIL.search(contact)
    return found[0] if found else None
