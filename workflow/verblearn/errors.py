"""The one error that users are meant to see."""


class InputError(ValueError):
    """Bad input. The message names the file and line, or the config key, and needs no traceback."""
