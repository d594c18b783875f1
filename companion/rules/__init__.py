"""The games, as pure functions of a state, a move and dice."""
