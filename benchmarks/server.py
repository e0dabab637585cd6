"""Serves real pages on loopback at a small cost in CPU, each under many URLs and never twice with the same bytes."""

import asyncio
import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

FACILITY = (
    "<h1>Acme Dallas Data Center (DF{letters}{digits})</h1><p>{number} Harbor Road, Dallas, TX 75201</p>"
    "<ul><li><b>{power} MW</b> Critical IT load</li><li><b>84,000 sq ft</b> of raised floor</li></ul>"
)
_STORY_MARKS = re.compile(rb"<title\b.*?</title>|<h1\b.*?</h1>|<meta\b[^>]*>|ld\+json", re.S)
_STORY_BLOCKS = re.compile(rb"(</?)(?:main|article)\b")


def real_pages():
    folder = Path(os.environ.get("DCI_CORPUS", ""), "news/articles")
    pages = [path.read_bytes() for path in sorted(folder.glob("*.html")) if not path.name.startswith("blocked")]
    return pages or sys.exit("Set DCI_CORPUS to a folder that has real pages in news/articles/")


def as_template(page):
    """The page without what marks it as a story, split where a facility can go. It must be read to its end."""
    bare = _STORY_BLOCKS.sub(rb"\1div", _STORY_MARKS.sub(b"", page))
    at = re.search(rb"<body\b[^>]*>", bare).end()
    return bare[:at], bare[at:]


def facility(number):
    letters = chr(65 + number // 2600 % 26) + chr(65 + number // 100 % 26)
    return FACILITY.format(number=number + 1, letters=letters, digits=number % 100, power=number % 90 + 1).encode()


def with_no_shared_line(page, number):
    """Ends each paragraph and link with a word that no other page has, so that nothing remembered helps."""
    word = bytes(ord("a") + int(digit) for digit in str(number))
    for end in (b"</p>", b"</a>"):
        page = page.replace(end, b" q" + word + end)
    return page


async def serve(listener):
    pages = real_pages()
    templates = [as_template(page) for page in pages]
    site = "http://{}:{}".format(*listener.getsockname())

    def reply(path):
        match path.strip("/").split("/"):
            case ["unshared", folder, number]:
                kind, parts = reply(f"{folder}/{number}")
                return kind, (with_no_shared_line(b"".join(parts), int(number)),)
            case ["dc", number]:
                return "text/html; charset=utf-8", (pages[int(number) % len(pages)], f"<!-- {number} -->".encode())
            case ["site", number]:
                before, after = templates[int(number) % len(pages)]
                return "text/html; charset=utf-8", (before, facility(int(number)), after)
            case ["sitemap", *folders, count]:
                folder = "/".join(folders)
                urls = "".join(f"<url><loc>{site}/{folder}/{number}</loc></url>" for number in range(int(count)))
                return "application/xml", (f"<urlset>{urls}</urlset>".encode(),)
        return "text/plain", (b"User-agent: *\nAllow: /\n",)

    async def connection(reader, writer):
        try:
            while True:
                kind, parts = reply((await reader.readuntil(b"\r\n\r\n")).split()[1].decode())
                head = f"HTTP/1.1 200 OK\r\nContent-Type: {kind}\r\nContent-Length: {sum(map(len, parts))}\r\n\r\n"
                writer.write(b"".join((head.encode(), *parts)))
        except (asyncio.IncompleteReadError, ConnectionError):
            writer.close()

    server = await asyncio.start_server(connection, sock=listener)
    print(flush=True)
    await server.serve_forever()


@contextmanager
def serving():
    """Gives the site's `host:port`."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = [sys.executable, "-P", __file__, str(listener.fileno())]
        with subprocess.Popen(command, pass_fds=[listener.fileno()], stdout=subprocess.PIPE) as server:
            try:
                if not server.stdout.readline():
                    sys.exit(1)
                yield f"127.0.0.1:{listener.getsockname()[1]}"
            finally:
                server.kill()


if __name__ == "__main__":
    asyncio.run(serve(socket.socket(fileno=int(sys.argv[1]))))
