"""Speech recognition: from samples to utterances, each with its verdict."""
