"""Failures that users see as a message, not as a traceback."""


class DciError(Exception):
    """A failed run or check."""

    exit_code = 1


class ConfigError(DciError):
    """A wrong call or configuration."""

    exit_code = 2


class NotFound(ConfigError):
    """No entity has that id, key or name."""


class StoreError(DciError):
    """The database or the archive did not do what was asked."""


class Unreadable(Exception):
    """One document cannot be read. It becomes a named diagnostic, and the document keeps its earlier claims."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message
