"""Run a game, live, typed or from recordings: feed the dialogue its inputs, and carry out its effects."""
