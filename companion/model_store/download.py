"""Fetch one file of the manifest. This is the only module that uses the network."""

import logging
import os
from typing import BinaryIO

from huggingface_hub import constants
from huggingface_hub.file_download import http_get
from huggingface_hub.utils.tqdm import disable_progress_bars

from companion.errors import CompanionError
from companion.model_store.manifest import Download

MIRROR = "COMPANION_MIRROR"
"""The environment variable that names a web folder to use in place of each file's own."""

constants.DOWNLOAD_CHUNK_SIZE = 1 << 16  # A dropped connection loses the chunk in hand, which is 10 MB by default.
logging.getLogger("huggingface_hub").setLevel(logging.CRITICAL)
disable_progress_bars()


def fetch(download: Download, file: BinaryIO) -> None:
    """Append the rest of a download to what `file` holds, retrying and resuming whenever the connection drops."""
    mirror = os.environ.get(MIRROR)
    url = f"{mirror.rstrip('/')}/{download.name}" if mirror else download.url
    try:
        http_get(url, file, resume_size=file.tell(), headers={"Accept-Encoding": "identity"})
    except CompanionError:
        raise
    except Exception as error:  # The library's HTTP client, and so its errors, change between its versions.
        response = getattr(error, "response", None)
        cause = (
            " ".join(str(error).split())[:200] if response is None else f"the server answered {response.status_code}"
        )
        raise CompanionError(
            f"can't download {url} ({cause}); check the network and try again, "
            "or fetch it elsewhere and use `companion models import`"
        ) from error
