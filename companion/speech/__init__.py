"""From events to words, and from words to sound."""
