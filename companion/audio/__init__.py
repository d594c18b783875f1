"""The microphone and the speaker."""
