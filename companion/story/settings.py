"""The places and situations that prompts are tagged with."""

from typing import Literal

Setting = Literal[
    "", "outdoors", "indoors", "forest", "jungle", "farm", "mountain", "snow", "desert", "beach", "town", "school",
    "home", "castle", "cave", "ship", "sea", "sky", "space",
]  # fmt: skip
"""`sea` is under the water, and `ship` is on it."""

Situation = Literal["", "fight", "chase", "talk", "sneaking", "journey", "search"]
