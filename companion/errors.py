"""The base class of the errors that are shown to the user as one line."""


class CompanionError(Exception):
    """A failure that the user can put right. Its message is one line, with the cause and the cure."""
