"""A web site on 127.0.0.1 whose pages a test writes, and which remembers its visits."""

import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit


@dataclass
class Answer:
    body: object = ""  # text, bytes, or an iterator of bytes to stream
    status: int = 200
    content_type: str = "text/html; charset=utf-8"
    headers: dict = field(default_factory=dict)


@dataclass
class Visit:
    method: str
    target: str
    headers: object
    body: bytes
    time: float

    @property
    def path(self):
        return urlsplit(self.target).path

    @property
    def query(self):
        return dict(parse_qsl(urlsplit(self.target).query))


def redirect(location, status=301):
    return Answer(status=status, headers={"Location": location})


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def serve(self):
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        answer = self.server.answer(Visit(self.command, self.path, self.headers, sent, time.monotonic()))
        if answer is None:
            self.close_connection = True
            return
        body = answer.body.encode() if isinstance(answer.body, str) else answer.body
        whole = isinstance(body, bytes)
        framing = {"Content-Length": len(body)} if whole else {"Connection": "close"}
        self.send_response(answer.status)
        for name, value in ({"Content-Type": answer.content_type} | framing | answer.headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command == "HEAD":
            return
        for chunk in [body] if whole else body:
            self.wfile.write(chunk)

    do_GET = do_POST = do_HEAD = do_PUT = serve

    def log_message(self, *args):
        pass


class Website(ThreadingHTTPServer):
    """`site["/path"]` is text, an Answer, or a function of the Visit; None drops the connection."""

    request_queue_size = 64

    def __init__(self, host="127.0.0.1"):
        super().__init__((host, 0), _Handler)
        self.pages = {}
        self.visits = []
        self.domain = f"{host}:{self.server_port}"
        self.url = f"http://{self.domain}"
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __setitem__(self, path, page):
        self.pages[path] = page

    def __delitem__(self, path):
        del self.pages[path]

    def answer(self, visit):
        self.visits.append(visit)
        page = self.pages.get(visit.target, self.pages.get(visit.path, Answer("No such page", 404)))
        page = page(visit) if callable(page) else page
        answer = Answer(page) if isinstance(page, (str, bytes)) else page
        if answer and answer.headers.get("ETag", object()) == visit.headers.get("If-None-Match"):
            return Answer(status=304, headers=answer.headers)
        return answer

    def visits_to(self, prefix):
        return [visit for visit in self.visits if visit.path.startswith(prefix)]

    def list_in_sitemap(self, paths):
        entries = "".join(f"<url><loc>{self.url}{path}</loc></url>" for path in paths)
        self["/sitemap.xml"] = Answer(f"<urlset>{entries}</urlset>", content_type="application/xml")

    def handle_error(self, request, client_address):
        pass  # clients hang up on purpose in several tests

    def stop(self):
        self.shutdown()
        self.server_close()
