"""Scrapy settings. Your project's settings module overrides them, and `-s` overrides both."""

import os

BOT_NAME = "dci"
SPIDER_MODULES = ["dci_scrapy.spiders"]
COMMANDS_MODULE = "dci_scrapy.commands"
ADDONS = {
    "dci_scrapy.middlewares.addon.FetchAddon": 100,
    "dci_scrapy.extensions.addon.RunAddon": 200,
}

# Modules of your own project that have a `register(registry)` function. Not read from `-s`.
DCI_PARSER_MODULES: list[str] = []

DCI_DATA_DIR = os.environ.get("DCI_DATA_DIR") or "data"
DCI_CONFIG_DIR = os.environ.get("DCI_CONFIG_DIR") or "config"
DCI_DATABASE_URL = os.environ.get("DCI_DATABASE_URL")
DCI_ARCHIVE_URL = os.environ.get("DCI_ARCHIVE_URL")
DCI_CONTACT = os.environ.get("DCI_CONTACT")
DCI_ACCEPT_LICENSES = os.environ.get("DCI_ACCEPT_LICENSES")
DCI_BROWSER_PATH = os.environ.get("DCI_BROWSER_PATH")
DCI_BROWSER_PAGES = os.environ.get("DCI_BROWSER_PAGES")
DCI_CA_BUNDLE = os.environ.get("DCI_CA_BUNDLE")
DCI_PACE_LOOPBACK = os.environ.get("DCI_PACE_LOOPBACK") or "1"
DCI_WEBHOOK_URL = os.environ.get("DCI_WEBHOOK_URL")
DCI_WORKERS = os.environ.get("DCI_WORKERS")

FIRECRAWL_API_KEY = os.environ.get("FIRECRAWL_API_KEY")
SCRAPFLY_API_KEY = os.environ.get("SCRAPFLY_API_KEY")
DCI_FIRECRAWL_URL = os.environ.get("DCI_FIRECRAWL_URL") or "https://api.firecrawl.dev"
DCI_SCRAPFLY_URL = os.environ.get("DCI_SCRAPFLY_URL") or "https://api.scrapfly.io"
DCI_FIRECRAWL_DAILY_BUDGET = os.environ.get("DCI_FIRECRAWL_DAILY_BUDGET") or "500"
DCI_SCRAPFLY_DAILY_BUDGET = os.environ.get("DCI_SCRAPFLY_DAILY_BUDGET") or "1000"

DCI_MODEL_URL = os.environ.get("DCI_MODEL_URL")
DCI_MODEL = os.environ.get("DCI_MODEL")
DCI_MODEL_API_KEY = os.environ.get("DCI_MODEL_API_KEY")
DCI_MODEL_DAILY_BUDGET = os.environ.get("DCI_MODEL_DAILY_BUDGET") or "1000000"  # tokens
DCI_MODEL_RUN_BUDGET = os.environ.get("DCI_MODEL_RUN_BUDGET") or "250000"  # tokens
DCI_MODEL_TIMEOUT = os.environ.get("DCI_MODEL_TIMEOUT") or "120"  # seconds

DCI_API_TOKEN = os.environ.get("DCI_API_TOKEN")

DCI_SCRAPYD_URLS = os.environ.get("DCI_SCRAPYD_URLS", "")
DCI_SCRAPYD_PROJECT = os.environ.get("DCI_SCRAPYD_PROJECT") or "dci"
SCRAPYD_USERNAME = os.environ.get("SCRAPYD_USERNAME", "")
SCRAPYD_PASSWORD = os.environ.get("SCRAPYD_PASSWORD", "")

# Both would let a local process run code inside a crawl.
TELNETCONSOLE_ENABLED = False
REMOTE_CONTROL_ENABLED = False

FEED_MODE = "append"  # `-o` adds to a file and `-O` replaces it
LOG_LEVEL = "INFO"
