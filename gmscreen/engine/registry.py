"""The one table of commands that feeds the keys, the prompt, help, the palette and `gmscreen do`."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from keyword import iskeyword
from typing import Any, Literal, NamedTuple, TypeVar

from gmscreen.engine import kinds
from gmscreen.engine.cards import Card
from gmscreen.engine.kinds import FACES, Context, Kind, number
from gmscreen.engine.move import Move
from gmscreen.engine.schema import Frozen

Handler = TypeVar("Handler", bound=Callable[..., Card | None])


class Param(NamedTuple):
    name: str
    form: Literal["arg", "option", "flag", "bonus"]
    kind: Kind
    help: str = ""
    required: bool = False
    ask: Callable[[Context[Any, Any]], bool] | None = None
    """Whether the prompt should stop to ask for an optional argument, or suggest an option."""
    trails: bool = False
    """Whether a flag may also end the line, after its free text."""
    follows: str = ""
    """For an option that is a number: the argument after which it may be given bare, or as `vs 16`."""
    implied: Callable[[Context[Any, Any]], object] | None = None
    """Lets the next argument come before this one. If it then gives something, this one may be left out."""

    @property
    def keyword(self) -> str:
        """Its name as the handler's argument."""
        return self.name.replace("-", "_") + "_" * iskeyword(self.name)

    @property
    def words(self) -> str:
        """What the screen calls it."""
        return self.help or (self.name if self.form == "flag" else f"the {self.kind.noun}")

    def __str__(self) -> str:
        shown = {"arg": self.name.upper(), "option": f"{self.name}=", "flag": self.name, "bonus": "+N"}[self.form]
        return shown if self.required else f"[{shown}]"


def arg(name: str, kind: Kind) -> Param:
    return Param(name, "arg", kind, required=True)


def optional(name: str, kind: Kind, ask: Callable[[Context[Any, Any]], bool] | None = None) -> Param:
    return Param(name, "arg", kind, ask=ask)


def option(name: str, kind: Kind, help: str = "") -> Param:
    return Param(name, "option", kind, help)


def flag(name: str, help: str, trails: bool = False) -> Param:
    return Param(name, "flag", Kind(name), help, trails=trails)


BONUS = Param("bonus", "bonus", number("modifier", -99, 99, ["+1", "+2", "+3", "-1", "-2"]), "a modifier")
# The move itself takes these two, so that no handler has to.
ANYWAY = flag("anyway", "override a refusal")
DICE = option("dice", FACES, "real dice, as in 9/4")


class Command(NamedTuple):
    name: str
    """One word or two."""
    help: str
    params: tuple[Param, ...]
    run: Callable[..., Card | None]
    topic: str = ""
    query: bool = False
    """Whether it only looks something up, so that it is no move."""
    overrides: bool = False
    """Whether it is meant to take the place of an earlier command of its name."""

    @property
    def args(self) -> list[Param]:
        return [param for param in self.params if param.form == "arg"]

    @property
    def takes(self) -> str:
        """Its arguments, as a sentence."""
        wanted = [f"the {param.kind.noun}" + " if you like" * (not param.required) for param in self.args]
        return f"“{self.name}” takes {', then '.join(wanted)}." if wanted else f"“{self.name}” needs nothing after it."

    @property
    def takes_anyway(self) -> bool:
        """A name or free text would take the word for its own."""
        return all(param.kind.takes == "word" for param in self.args)

    @property
    def usage(self) -> str:
        return " ".join([self.name, *map(str, self.params)])


class Topic:
    """A module's commands, under one heading in help."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._commands: list[Command] = []

    def command(self, name: str, help: str, *params: Param, query: bool = False) -> Callable[[Handler], Handler]:
        def register(run: Handler) -> Handler:
            self._commands.append(Command(name, help, params, run, self.name, query))
            return run

        return register

    def override(
        self, command: Command, added: Mapping[str, Sequence[Param]] | None = None, help: str = ""
    ) -> Callable[[Handler], Handler]:
        """Take another command's place. `added` are more parameters, each run after the one that it is listed under."""
        params = tuple(each for param in command.params for each in (param, *(added or {}).get(param.name, ())))

        def register(run: Handler) -> Handler:
            self._commands.append(command._replace(help=help or command.help, params=params, run=run, overrides=True))
            return run

        return register

    def __getitem__(self, name: str) -> Command:
        return registry(self)[name]

    def menu(self, name: str, help: str, *params: Param) -> None:
        """A line that only lists other lines. Every row is a short cut, so there is nothing for it to run."""
        self._commands.append(Command(name, help, params, lambda move, **_: None, self.name, query=True))

    def __iter__(self) -> Iterator[Command]:
        return iter(self._commands)


def registry(*topics: Iterable[Command]) -> dict[str, Command]:
    """By name, with those under one heading together. An override keeps the place of the command that it replaces."""
    commands: dict[str, Command] = {}
    for command in (command for topic in topics for command in topic):
        if command.overrides != (command.name in commands):
            fault = "overrides nothing" if command.overrides else "is registered twice, and is not declared an override"
            raise ValueError(f"The command {command.name!r} {fault}.")
        commands[command.name] = command._replace(overrides=False) if command.overrides else command
    headings = list(dict.fromkeys(command.topic for command in commands.values()))
    return dict(sorted(commands.items(), key=lambda entry: headings.index(entry[1].topic)))


def offer_renaming(topic: Topic) -> None:
    @topic.command("set name", "The campaign's name on the screen", arg("name", kinds.name()))
    def rename(move: Move[Frozen, object], name: str) -> None:
        move.update(name=name)
        move.announce(f"The campaign is now {name}.")
