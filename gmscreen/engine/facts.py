"""What happened, as data. The words for the GM and for the recap are both made from it."""

from collections.abc import Mapping
from string import Formatter
from typing import Any, ClassVar

from gmscreen.engine.schema import Frozen
from gmscreen.engine.words import sentence, titled


class Fact(Frozen, tag_field="fact", tag=True, kw_only=True):
    """A journal stores it under its class's name, so a rename needs an upgrade."""

    words: ClassVar[str]
    """For the GM. `{name}` is a field or property. `:title` makes a name of an id, and `:stop` ends a sentence."""
    tale: ClassVar[str] = ""
    """For the players' recap, if it is part of the story."""
    gathers: ClassVar[bool] = False
    """Whether a scene has one such tale, which lists every `{name}`."""

    public: bool = True
    """Whether the players may know it. The recap holds back a tale that they may not."""

    @property
    def about(self) -> tuple[str, ...]:
        """What it names that the GM can hide again, as `Game.subjects` spells them."""
        return ()

    def worded(self, template: str) -> str:
        return _WORDING.format(template, self)

    def told(self) -> str:
        return sentence(self.worded(self.tale)) if self.tale else ""


class Secret(Fact, kw_only=True):
    public: bool = False


class Echo(Secret, kw_only=True):
    """It repeats what an earlier fact told, so it is a secret, which the recap tells only if it tells that one."""

    echoes: Mapping[str, str] = {}
    """Stored fields that pick the earlier fact out. With none, it is held back."""


class _Wording(Formatter):
    def get_value(self, key: int | str, args: Any, kwargs: Any) -> Any:
        return getattr(args[0], str(key))

    def format_field(self, value: Any, format_spec: str) -> Any:
        if format_spec == "stop":
            return sentence(f" {value}")[1:]
        return titled(value) if format_spec == "title" else format(value, format_spec)


_WORDING = _Wording()


class SessionBegan(Fact):
    session: int
    words = "Session {session} begins."


class SceneNamed(Secret):
    """The name may give something away."""

    name: str
    source: str
    words = "{said}"

    @property
    def said(self) -> str:
        return sentence(self.name)
