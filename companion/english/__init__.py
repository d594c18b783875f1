"""Words, their sounds, and the small words that shape a sentence."""
