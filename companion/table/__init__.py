"""The game in play: its open question, its history and its save."""
