"""Where a story can take place."""

from typing import Literal

Setting = Literal["", "forest", "space", "sea", "castle"]
