"""An offline, hands-free companion for story games."""
