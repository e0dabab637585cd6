"""`dci serve`: the HTTP API and the pages, as an ASGI application."""
