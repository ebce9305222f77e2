"""What happens in the Old Country that a rule, a pane or the recap goes by."""

from collections.abc import Mapping

from gmscreen.engine.facts import Echo, Fact, Secret
from gmscreen.engine.words import sentence
from gmscreen.games.daggerheart.facts import ConditionLaid, OfAFoe, OfAPC, OfSomebodySeen


class OfACharm(OfAPC):
    charm: str
    called: str
    """The charm's name."""


class Learned(OfACharm):
    face: str
    teacher: str = ""
    words = "{name} learns the {face:title} face of {called}{taught}."
    tale = "{name} learned the {face:title} face of {called}{taught}."

    @property
    def taught(self) -> str:
        return self.teacher and f" from {self.teacher}"


class ProjectBegun(OfACharm):
    face: str
    source: str
    left: int
    words = "{name} starts on the {face:title} face of {called}, from {source}: {left} to go."
    tale = "{name} began to learn the {face:title} face of {called}, from {source}"


class Unleashed(OfACharm):
    text: str
    words, tale = "{name} unleashes {called}. {text}", "{name} unleashed the great working of {called}."


class Worked(Secret):
    """The roll has told the table already, so this is only for the account."""

    pc: str
    name: str
    charm: str
    called: str
    words = "{called} goes down in the Goodman's book."


class Tutored(OfAPC):
    words, tale = "The Goodman teaches.", "A charm went wrong, and the Goodman gave a lesson."


class BargainPaid(OfAPC):
    price: str
    words, tale = "The price is paid: {price:stop}", "A Bargain was struck, and its price was paid: {price}"


class BargainOwed(OfAPC):
    price: str
    due: str
    words = "{name} owes the Goodman {price}, due at {due}."
    tale = "{name} struck a Bargain, and owes the Goodman by {due}: {price}"


class OfADebt(Secret):
    debt: str
    debtor: str
    creditor: str
    price: str

    @property
    def whom(self) -> str:
        return self.creditor and f"{self.creditor} "


class DebtOwed(OfADebt):
    due: str = ""
    words = tale = "{terms}"

    @property
    def terms(self) -> str:
        return sentence(f"{self.debtor} owes {self.whom}{self.price}{self.due and f', due at {self.due}'}")


class DebtPaid(OfADebt):
    words, tale = "Paid: {debtor} owes {whom}{price:stop}", "{debtor} paid {whom}what was owed: {price}"


class LeftOwing(Echo):
    debt: str
    debtor: str
    creditor: str
    price: str
    words = tale = "{owing}"

    @property
    def owing(self) -> str:
        return sentence(f"{self.debtor} left still owing {self.creditor and f'{self.creditor} '}{self.price}")


class TeindTaken(OfADebt):
    words, tale = "The Teind takes {price} from {debtor}.", "The Teind took {price} from {debtor}."


class Cursed(ConditionLaid):
    tale, gathers = "A curse fell on {name}.", True


class LaidForGood(OfAFoe):
    remedy: str
    words, tale = "{name} is laid for good.", "The party laid {name} for good, by its Ward: {remedy}."


class DrivenOff(OfAFoe):
    words, tale, gathers = "{name} is driven off.", "The party drove off {name}.", True


class MistressNamed(OfAFoe):
    mistress: str
    words, tale = "The mistress of {name} is named: {mistress}.", "The party learned who sent {name}: {mistress}."


class OfATaboo(OfSomebodySeen):
    taboo: str
    called: str

    @property
    def about(self) -> tuple[str, ...]:
        return (f"taboo {self.taboo}",)


class TabooLearned(OfATaboo):
    words, tale = "The party has learned a taboo: {called}.", "The party learned a taboo: {called}."


class TabooBroken(OfATaboo):
    by: str = ""
    name: str = ""
    by_a_foe: bool = False
    words, tale = "{called} is broken{breaker}.", "{deed}: {called}."

    @property
    def about(self) -> tuple[str, ...]:
        return (f"taboo {self.taboo}", f"foe {self.by}") if self.by_a_foe else (f"taboo {self.taboo}",)

    @property
    def breaker(self) -> str:
        return self.name and f" by {self.name}"

    @property
    def deed(self) -> str:
        return f"{self.name} broke a taboo" if self.name else "A taboo was broken"


class OfAType(Fact):
    type: str


class CameDue(OfAType):
    words = "The Reckoning comes due: a {type:title} Wish and a {type:title} Woe."
    tale = "The Reckoning came due, and left a {type:title} Wish and a {type:title} Woe."


class WishClaimed(OfAType):
    pc: str
    words, tale = "The {type:title} Wish is claimed.", "The party claimed the {type:title} Wish."


class WishLost(OfAType):
    words, tale = "The unclaimed {type:title} Wish is lost.", "The {type:title} Wish was lost unclaimed."


class WoeClaimed(OfAType):
    text: str
    words, tale = "A {type:title} Woe is claimed: {text}.", "A {type:title} Woe came to pass."


class Arrived(Fact):
    village: str
    name: str
    words, tale = "The party comes to {name}.", "The party came to {name}."


class Thwarted(Secret):
    feature: str
    remedy: str
    words = "{feature} comes to nothing against its Ward: {remedy}."


class Dawned(Fact):
    day: str
    name: str
    words, tale = "{name} dawns.", "{name} dawned."


class Crossed(OfAPC):
    day: str
    words, tale, gathers = "{name} goes home through the Hedge.", "{name} went home through the Hedge.", True


class LeftCursed(Echo):
    pc: str
    name: str
    words, tale = "{name} goes still Cursed.", "{name} went with a curse that was never lifted."


class LeftUnlearned(OfACharm):
    words = "{name} leaves the other face of {called} unlearned."
    tale = "{name} never finished learning the other face of {called}."


class GreatReckoning(Fact):
    words = "The Great Reckoning has come. The Goodman opens his book."
    tale = "The Great Reckoning came, and the Goodman opened his book."


class BookClosed(Fact):
    ending: str
    name: str
    text: str
    words, tale = "The book closes. {name}: {text}.", "The book closed. {name}: {text}."


class EndingTried(Fact):
    ending: str
    name: str
    words, tale = "The party tries for an ending: {name}.", "On the last night they chose their way: {name}."


class EndingFailed(Fact):
    ending: str
    text: str
    words, tale = "They have failed.", "They failed. {text}"


class Staked(OfAPC):
    price: str
    words, tale = "{name} stakes {price:stop}", "{name} laid a stake on the Goodman's table: {price}"


class StakeWonBack(OfAPC):
    price: str
    words, tale = "{name} wins back {price:stop}", "{name} won back a stake: {price}"


class HedgeGrew(Fact):
    parish: str
    words, tale = "The Hedge takes in {parish}.", "The Hedge grew past its old line, and took in {parish}."


class Epilogue(OfAPC):
    text: str
    instead_of: Mapping[str, str] = {}
    """Stored fields that pick out the one that it rewrites, which the recap then leaves out."""
    words, tale = "{name}'s epilogue: {text:stop}", "What became of {name}: {text}"


class BookReopened(Fact):
    words, tale = "The book is open again.", "But that was not the end, and the book was opened again."


class YearBegan(Fact):
    words, tale = "A new Year begins, on Lady Day.", "The blackthorn flowered, and a new Year began."
