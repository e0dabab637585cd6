"""The server in a thread, and the pages in Chromium."""

import json
import threading
from contextlib import contextmanager
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlencode

from axe_playwright_python.sync_playwright import Axe

from dci_scrapy.web.server.access import Access
from dci_scrapy.web.server.app import create_app, listen, server_of

TOKEN = "a-token-for-tests"


class Client:
    """Asks a server on a loopback port."""

    def __init__(self, port):
        self.port = port
        self.url = f"http://127.0.0.1:{port}/"

    def request(self, path, method="GET", body=None, headers=None, **query):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        target = f"{path}?{urlencode(query, doseq=True)}" if query else path
        connection.request(method, target, body, headers or {})
        reply = connection.getresponse()
        answer = SimpleNamespace(status=reply.status, headers=reply.headers, body=reply.read())
        connection.close()
        return answer

    def get(self, path, expect=200, headers=None, **query):
        reply = self.request(path, headers=headers, **query)
        assert reply.status == expect, reply.body
        return json.loads(reply.body)

    def decide(self, expect=200, token=TOKEN, **decision):
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        reply = self.request("/api/decisions", "POST", json.dumps(decision), headers)
        assert reply.status == expect, reply.body
        return json.loads(reply.body)


@contextmanager
def serving(settings, **access):
    """Listens on loopback, whatever address the rules in `access` are for."""
    server = server_of(create_app(settings, Access(TOKEN, **access)))
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield Client(listener.getsockname()[1])
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def browsing(browser, url, **options):
    """Opens the pages. Fails on any script error, and on any request that leaves them."""
    home = url.rpartition("/")[0]
    context = browser.new_context(**{"viewport": {"width": 1280, "height": 900}} | options)
    page, trouble = context.new_page(), []
    page.set_default_timeout(20_000)

    def on_console(message):
        if "the server responded with a status of 4" not in message.text:  # which the page then tells of
            trouble.append(message.text)

    page.on("console", on_console)
    page.on("pageerror", lambda error: trouble.append(error.stack))
    page.on("request", lambda request: request.url.startswith((home, "blob:")) or trouble.append(request.url))
    try:
        page.goto(url)
        settle(page)
        yield page
    finally:
        context.close()
    assert not trouble, trouble


def settle(page):
    page.wait_for_selector("body[data-state=ready]")


def show(page, name, /, **parameters):
    """Goes to a view, as a link would, and waits until it is drawn."""
    address = f"#{name}?{urlencode(parameters, doseq=True)}"
    page.evaluate("address => { history.pushState(null, '', address); return draw(); }", address)


def serious_faults(page):
    """Lists what axe-core finds that is serious or critical."""
    options = {"resultTypes": ["violations"], "preload": False}  # the page may fetch no style sheet
    violations = Axe().run(page, options=options).response["violations"]
    serious = [each for each in violations if each["impact"] in ("serious", "critical")]
    return [(each["id"], each["nodes"][0]["html"], each["nodes"][0]["failureSummary"]) for each in serious]


def listed_ids(page):
    return page.eval_on_selector_all("#entities tbody tr", "rows => rows.map(row => row.dataset.entity)")
