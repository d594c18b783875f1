"""The learned reader, which marks the moves in an utterance whatever their wording."""
