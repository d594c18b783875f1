"""The threads and the clock: three drivers that feed the dialogue, and carry out its effects."""
