"""Unpacks a gzip file, such as `sitemap.xml.gz`. Scrapy's own `utils.gz` is deprecated."""

import zlib

from dci_scrapy.model.errors import Unreadable

UNPACKED_BYTES_MAX = 64 * 2**20
_GZIP_START = b"\x1f\x8b"


def unpack(body: bytes) -> bytes:
    """Returns any other body as it is.

    Gzip is known by its first bytes; a `.gz` name says nothing.
    """
    if not body.startswith(_GZIP_START):
        return body
    try:
        # A stream, and not `gzip.decompress`, so that a file that is cut short gives what it has.
        unpacked = zlib.decompressobj(wbits=zlib.MAX_WBITS | 16).decompress(body, UNPACKED_BYTES_MAX + 1)
    except zlib.error as error:
        raise Unreadable("broken_gzip", f"The reply cannot be unpacked: {error}") from None
    if len(unpacked) > UNPACKED_BYTES_MAX:
        raise Unreadable("too_large", f"The reply unpacks to more than {UNPACKED_BYTES_MAX // 2**20} MB")
    return unpacked
