"""S3 storage for the archive. The endpoint and keys come from the usual `AWS_*` variables.

botocore finds the keys and the endpoint, and makes the rare calls. Uploads, of which there is one for
each page, go through obstore, which takes a seventh of the CPU time for them.
"""

import re
from collections.abc import Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import botocore.session
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError
from obstore.exceptions import BaseError
from obstore.store import S3Store

from dci_scrapy.model.errors import StoreError
from dci_scrapy.store.storage import StoredFile

if TYPE_CHECKING:
    from obstore.store import ClientConfig, RetryConfig, S3Credential

REQUESTS_AT_ONCE = 16

_CLIENT_CONFIG = Config(
    connect_timeout=10,
    read_timeout=15,  # all attempts must end before a worker's time for the page does
    retries={"mode": "standard"},
    max_pool_connections=32,
    request_checksum_calculation="when_required",
)
_UPLOAD_OPTIONS: "ClientConfig" = {"allow_http": True, "connect_timeout": "10s", "timeout": "45s"}
_UPLOAD_RETRIES: "RetryConfig" = {"max_retries": 2, "retry_timeout": timedelta(seconds=10)}
_KEYS_KEPT = timedelta(minutes=6)  # botocore renews temporary keys at least ten minutes before they end
_SERVERS_WORDS = re.compile(r"<Code>(.*?)</Code>\s*<Message>(.*?)</Message>")


class Bucket:
    """Storage under one prefix of an S3-compatible bucket."""

    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        self.url = url
        self.bucket = parts.netloc
        self.prefix = f"{parts.path.strip('/')}/".lstrip("/")
        self.session = botocore.session.get_session()
        with self._as_store_error():
            self.client = self.session.create_client("s3", config=_CLIENT_CONFIG)

    def write(self, name: str, data: bytes) -> None:
        with self._as_store_error():
            self._uploader.put(self.prefix + name, data, use_multipart=False)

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

    @cached_property
    def _uploader(self) -> S3Store:
        region = self._region()
        endpoint = self.client.meta.endpoint_url
        if region != self.client.meta.region_name:
            endpoint = self.session.create_client("s3", region_name=region).meta.endpoint_url
        options = _UPLOAD_OPTIONS.copy()
        authorities = self.session.get_config_variable("ca_bundle")
        if authorities:
            options["root_certificate"] = Path(authorities).read_bytes()
        return S3Store(
            self.bucket,
            endpoint=endpoint,
            region=region,
            credential_provider=self._keys,
            client_options=options,
            retry_config=_UPLOAD_RETRIES,
        )

    def _region(self) -> str:
        """Asks where the bucket lies, since obstore follows no redirect. A refusal says so too."""
        try:
            reply = self.client.head_bucket(Bucket=self.bucket)
        except ClientError as error:
            reply = error.response
        return reply["ResponseMetadata"]["HTTPHeaders"].get("x-amz-bucket-region") or self.client.meta.region_name

    def _keys(self) -> "S3Credential":
        keys = self.session.get_credentials().get_frozen_credentials()
        return {
            "access_key_id": keys.access_key,
            "secret_access_key": keys.secret_key,
            "token": keys.token,
            "expires_at": datetime.now(UTC) + _KEYS_KEPT,
        }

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
        except (BaseError, OSError) as error:  # obstore's, which run to many lines
            said = _SERVERS_WORDS.search(str(error))
            cause = f"{said[1]}: {said[2]}" if said else str(error).partition("\n")[0]
            raise StoreError(f"The archive {self.url} failed: {cause}") from None
