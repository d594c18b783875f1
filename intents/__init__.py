"""What players say and what they hear, as YAML."""
