"""S3 storage for the archive. The endpoint and keys come from the usual `AWS_*` variables."""

from collections.abc import Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from urllib.parse import urlsplit

import botocore.session
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from dci_scrapy.model.errors import StoreError
from dci_scrapy.store.storage import StoredFile

REQUESTS_AT_ONCE = 16

_CLIENT_CONFIG = Config(
    connect_timeout=10,
    read_timeout=15,  # all attempts must end before a worker's time for the page does
    retries={"mode": "standard"},
    max_pool_connections=32,
    request_checksum_calculation="when_required",
)


class Bucket:
    """Storage under one prefix of an S3-compatible bucket."""

    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        self.url = url
        self.bucket = parts.netloc
        self.prefix = f"{parts.path.strip('/')}/".lstrip("/")
        with self._as_store_error():
            self.client = botocore.session.get_session().create_client("s3", config=_CLIENT_CONFIG)

    def write(self, name: str, data: bytes) -> None:
        with self._as_store_error():
            self.client.put_object(Bucket=self.bucket, Key=self.prefix + name, Body=data)

    def read(self, name: str) -> bytes | None:
        with self._as_store_error():
            try:
                reply = self.client.get_object(Bucket=self.bucket, Key=self.prefix + name)
            except self.client.exceptions.NoSuchKey:
                return None
            return reply["Body"].read()

    def delete(self, name: str) -> None:
        with self._as_store_error():
            self.client.delete_object(Bucket=self.bucket, Key=self.prefix + name)

    def present(self, names: Collection[str]) -> set[str]:
        with self._as_store_error(), ThreadPoolExecutor(REQUESTS_AT_ONCE) as pool:
            sizes = pool.map(self._size, names)
            return {name for name, size in zip(names, sizes, strict=True) if size > 0}

    def files(self, folder: str = "") -> Iterator[StoredFile]:
        with self._as_store_error():
            paginator = self.client.get_paginator("list_objects_v2")
            for page in paginator.paginate(Bucket=self.bucket, Prefix=self.prefix + folder):
                for listed in page.get("Contents", ()):
                    name = listed["Key"].removeprefix(self.prefix)
                    yield StoredFile(name, listed["Size"], listed["LastModified"])

    def _size(self, name: str) -> int:
        """Returns the object's size, or 0 if there is none."""
        try:
            reply = self.client.head_object(Bucket=self.bucket, Key=self.prefix + name)
        except ClientError as error:
            if error.response["Error"]["Code"] == "404":
                return 0
            raise
        return reply["ContentLength"]

    @contextmanager
    def _as_store_error(self) -> Iterator[None]:
        try:
            yield
        except (BotoCoreError, ClientError, ValueError) as error:
            raise StoreError(f"The archive {self.url} failed: {error}") from None
