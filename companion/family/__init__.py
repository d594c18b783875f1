"""A family's own phrases, prompts, ideas, heroes and adventures, read from their config folder."""
