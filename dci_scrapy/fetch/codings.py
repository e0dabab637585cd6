"""Unpacks a body as its `Content-Encoding` says, within a limit on its size."""

from collections.abc import Callable

from aiohttp.compression_utils import BrotliDecompressor, ZLibDecompressor, ZSTDDecompressor

from dci_scrapy.fetch.errors import FetchFailed

Decompressor = ZLibDecompressor | BrotliDecompressor | ZSTDDecompressor

_UNSUPPORTED = ("compress", "x-compress", "dcb", "dcz")
_MOST_CODINGS = 5
_ZLIB_METHOD = 8  # the low bits of a zlib header's first byte


def _deflate(body: bytes) -> Decompressor:
    """Some servers leave out the zlib header that `deflate` calls for."""
    has_header = body[0] & 0x0F == _ZLIB_METHOD
    return ZLibDecompressor(encoding="deflate", suppress_deflate_header=not has_header)


_DECOMPRESSORS: dict[str, Callable[[bytes], Decompressor]] = {
    "gzip": lambda body: ZLibDecompressor(encoding="gzip"),
    "x-gzip": lambda body: ZLibDecompressor(encoding="gzip"),
    "deflate": _deflate,
    "br": lambda body: BrotliDecompressor(),
    "zstd": lambda body: ZSTDDecompressor(),
}


def decode_content(body: bytes, content_encoding: str, max_bytes: int) -> bytes:
    """Undoes each coding in turn, and stops as soon as the body is longer than `max_bytes`.

    A name that is no coding is passed over, since some servers put a character set there.
    """
    codings = [name.strip() for name in content_encoding.lower().split(",")]
    if len(codings) > _MOST_CODINGS or any(name in _UNSUPPORTED for name in codings):
        raise FetchFailed("bad_reply", f"The body is packed as {content_encoding[:100]}, which is not supported")
    for name in reversed(codings):
        if not body or len(body) > max_bytes:
            break
        if name in _DECOMPRESSORS:
            body = _unpack(body, name, max_bytes)
    return body


def _unpack(body: bytes, coding: str, max_bytes: int) -> bytes:
    broken = FetchFailed("connection_failed", f"The body broke off, or is not the {coding} that it claims to be")
    decompressor = _DECOMPRESSORS[coding](body)
    try:
        unpacked = decompressor.decompress_sync(body, max_length=max_bytes + 1)
        while decompressor.data_available and len(unpacked) <= max_bytes:
            unpacked += decompressor.decompress_sync(b"", max_length=max_bytes + 1 - len(unpacked))
    except Exception:  # each library has an error class of its own
        raise broken from None
    return unpacked
