"""What happens in the notebook, and at the end of an evening."""

from gmscreen.engine.facts import Fact, Secret


class SecretRevealed(Fact):
    secret: str
    words = "The party learns a secret: {secret}"
    tale = "A secret came out: {secret}"

    @property
    def about(self) -> tuple[str, ...]:
        return (f"secret {self.secret}",)


class Kept(Secret):
    """A person or a place."""

    name: str
    under: str
    text: str
    words = "{name} goes in the notebook, under {under}.{more}"

    @property
    def more(self) -> str:
        return f" {self.text}".rstrip()


class Narrated(Fact):
    text: str
    words = "For the recap: {text}"
    tale = "{text}"


class Wrapped(Secret):
    session: int
    stopped: str
    words = "Session {session} is over.{where}"

    @property
    def where(self) -> str:
        return f" Where we stopped: {self.stopped}" if self.stopped else ""


class RowTicked(Secret):
    """The GM's own choice, for one row of the recap."""

    row: str
    text: str
    shown: bool
    words = "{verdict} the recap: {text}"

    @property
    def verdict(self) -> str:
        return "Now in" if self.shown else "Left out of"
