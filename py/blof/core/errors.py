"""The exceptions of the public interface."""


def N_(message: str) -> str:  # noqa: N802
    """Mark a message for the catalogues; whoever shows it translates it."""
    return message


class IllegalMove(ValueError):
    """The move is not among the actor's legal moves."""


class InputError(ValueError):
    """Bad input, whose message stays apart from its values so that it can be translated."""

    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template)
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)


class RecordError(InputError):
    """A record or link cannot be read. `line` is the line at fault, if there is one."""

    def __init__(self, template: str, line: int | None = None, **values: object) -> None:
        super().__init__(template, **values)
        self.line = line

    def __str__(self) -> str:
        cause = super().__str__()
        return cause if self.line is None else f"Line {self.line}: {cause}"
