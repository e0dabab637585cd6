"""Puts the routes together, and runs them."""

import gc
import logging
import socket
from typing import TYPE_CHECKING

import uvicorn
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.middleware.gzip import GZipMiddleware

from dci_scrapy import __version__
from dci_scrapy.config.rights import for_publication
from dci_scrapy.model.errors import ConfigError, DciError, NotFound, StoreError
from dci_scrapy.query.reader import IndexReader
from dci_scrapy.web.server import api, decisions, pages
from dci_scrapy.web.server.access import Access, Guard
from dci_scrapy.web.server.memory import Memory, Repeater
from dci_scrapy.web.server.schemas import Problem
from dci_scrapy.web.shell import ASSETS, FILES, Tiles

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

MOST_CONNECTIONS = 200
_SECONDS_TO_FINISH = 5  # for requests in hand, after Ctrl-C
_OBJECTS_BETWEEN_COLLECTIONS = 50_000  # more than most answers make, and these hold no cycles
_DESCRIPTION = """An index of the world's data centers, in which every value traces to a source's words.

A filter may be repeated. An entity must fit each filter, and any one of its values."""

logger = logging.getLogger(__name__)


def create_app(settings: "BaseSettings", access: Access, tiles: Tiles | None = None) -> FastAPI:
    """Returns the application. If it is public, it reads as one who has accepted no licence."""
    reading = for_publication(settings) if access.is_public else settings
    wrong = {"model": Problem, "description": "A wrong parameter"}
    app = FastAPI(
        title="Data Center Index",
        version=__version__,
        description=_DESCRIPTION,
        responses={400: wrong, 422: wrong, 401: {"model": Problem, "description": "The token is needed"}},
        docs_url=None,  # these pages would load scripts from another site
        redoc_url=None,
    )
    memory = Memory()
    app.include_router(api.questions(reading, memory))
    app.include_router(decisions.decision_routes(settings))
    app.include_router(pages.list_routes(reading, memory))
    app.include_router(pages.index_routes(reading, memory))
    app.include_router(pages.review_routes(reading))
    app.include_router(pages.shell_routes(tiles))
    app.mount(f"/{FILES}", StaticFiles(directory=str(ASSETS)))

    app.exception_handler(DciError)(_answer_failure)
    app.exception_handler(RequestValidationError)(_answer_wrong_parameter)
    app.add_middleware(Repeater, settings=reading)  # the last to be added is the first to see a request
    if not access.is_local:
        app.add_middleware(GZipMiddleware, compresslevel=3)
    app.add_middleware(Guard, access=access)
    return app


def warm_up(settings: "BaseSettings") -> None:
    """Loads the places and companies, so that the first request is not slow. A broken store fails now."""
    IndexReader(settings).page(limit=1, search="data center in London")
    gc.freeze()  # or each full collection would walk all of that, in the middle of a request
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def listen(host: str, port: int) -> socket.socket:
    """Opens the port, so that its number is known, and a failure is told, before the server starts."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        raise ConfigError(f"Cannot listen on {host}, port {port}: {error}. Give another --host or --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def server_of(app: FastAPI) -> uvicorn.Server:
    """Returns a server that logs no request, as a query says what a person is looking into."""
    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        server_header=False,
        ws="none",
        limit_concurrency=MOST_CONNECTIONS,
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
    )
    return uvicorn.Server(config)


def _answer_failure(_request: Request, error: DciError) -> JSONResponse:
    if isinstance(error, StoreError):  # its message names the database
        logger.error("%s", error)
        return JSONResponse({"detail": "The database cannot be used just now"}, 503)
    status = 409
    if isinstance(error, NotFound):
        status = 404
    elif isinstance(error, ConfigError):
        status = 400
    return JSONResponse({"detail": str(error)}, status)


def _answer_wrong_parameter(_request: Request, error: RequestValidationError) -> JSONResponse:
    """Answers with one sentence, as every other error is."""
    faults = []
    for fault in error.errors():
        name = ".".join(map(str, fault["loc"][1:])) or fault["loc"][0]
        if fault["type"] == "extra_forbidden":
            faults.append(f"There is no parameter {name!r}; /openapi.json lists them")
        else:
            faults.append(f"`{name}`: {fault['msg']}")
    return JSONResponse({"detail": ". ".join(faults)}, 422)
