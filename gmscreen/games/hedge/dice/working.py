"""A derived number that can say where it came from."""

from typing import NamedTuple


class Term(NamedTuple):
    amount: int
    name: str

    def __str__(self) -> str:
        return f"{'-' if self.amount < 0 else '+'} {abs(self.amount)} {self.name}"


class Working(NamedTuple):
    """As text: `target 6 (base 8 + 1 slower - 1 Initiative - 2 Wyrd)`."""

    name: str
    base: int
    base_name: str = ""
    terms: tuple[Term, ...] = ()

    @property
    def value(self) -> int:
        return self.base + sum(term.amount for term in self.terms)

    def plus(self, amount: int, name: str) -> "Working":
        """A term worth nothing is left out, so a rule can be written `plus(2 * applies, …)`."""
        return self._replace(terms=(*self.terms, Term(amount, name))) if amount else self

    def at_least(self, least: int) -> "Working":
        return self.plus(max(0, least - self.value), f"to stay at {least}")

    def at_most(self, most: int) -> "Working":
        return self.plus(min(0, most - self.value), f"to stay at {most}")

    @property
    def parts(self) -> str:
        """The sum that makes it."""
        base = f"{self.base} {self.base_name}" if self.base_name else f"base {self.base}"
        return " ".join([base, *map(str, self.terms)])

    @property
    def recorded(self) -> str:
        """As a campaign and its JSON hold it: `pool 5 = 3 Wits, +2 Survival`. Empty when there is no sum."""
        parts = [f"{self.base} {self.base_name}".rstrip(), *(f"{term.amount:+} {term.name}" for term in self.terms)]
        return f"{self.name} {self.value} = {', '.join(parts)}" if self.terms or self.base_name else ""

    def __str__(self) -> str:
        total = f"{self.name} {self.value}".lstrip()
        return f"{total} ({self.parts})" if self.terms or self.base_name else total
