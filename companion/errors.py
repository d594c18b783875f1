"""The one kind of failure that a person can put right."""


class CompanionError(Exception):
    """Its message is one line, with the cause and the cure."""
