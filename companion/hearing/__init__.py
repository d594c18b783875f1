"""From samples to what was heard."""
