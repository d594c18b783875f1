"""Fetch one file of the manifest. This is the only module that uses the network."""

import os
from collections.abc import Iterator
from http.client import HTTPException
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

from companion.errors import CompanionError
from companion.model_store.manifest import Download

PATIENCE_SECONDS = 20
MIRROR = "COMPANION_MIRROR"
"""The environment variable that names a web folder to use in place of each file's own."""


def chunks_of(download: Download) -> Iterator[bytes]:
    mirror = os.environ.get(MIRROR)
    url = f"{mirror.rstrip('/')}/{download.name}" if mirror else download.url
    received = 0
    try:
        with urlopen(Request(url, headers={"User-Agent": "companion"}), timeout=PATIENCE_SECONDS) as response:
            while chunk := response.read(1 << 16):
                received += len(chunk)
                yield chunk
            if response.headers.get("Content-Length") == str(download.size) and received < download.size:
                raise ConnectionError("the connection broke")
    except (OSError, HTTPException, ValueError) as error:
        raise CompanionError(
            f"can't download {url} ({_cause(error)}); check the network, "
            "or fetch it elsewhere and use `companion models import`"
        ) from error


def _cause(error: BaseException | str) -> str:
    if isinstance(error, HTTPError):
        return f"the server answered {error.code}"
    if isinstance(error, URLError):
        return _cause(error.reason)
    return getattr(error, "strerror", None) or str(error)[:200]
