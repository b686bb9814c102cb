"""Dare-Death IDs (18.6) kept secret, and yet fixed: each is sealed with the player's salt."""

from hashlib import sha256

from attrs import frozen

from chinawar.adjudication import Action, Input, Referee, argument, option
from chinawar.errors import BadInput
from chinawar.values import counted, fold, listed
from chinawar_asl.rolls import check_length
from chinawar_asl.terms import CHINESE, Army

SHORTEST_SALT = 12


def seal(salt: str, name: str) -> str:
    """One for each squad, so that revealing one tells nothing of the others."""
    return sha256(f"{salt}:{fold(name)}".encode(errors="replace")).hexdigest()[:32]


def check_ids(flag: str, ids: tuple[str, ...]) -> None:
    check_length(flag, ids)
    folded = {fold(name) for name in ids}
    if len(folded - {""}) < len(ids):
        raise BadInput(f"{flag}: each squad needs an ID of its own, as in 337A,447A")


@frozen
class RevealOutcome:
    confirmed: tuple[str, ...]

    def __str__(self) -> str:
        return f"Sealed as Dare-Death: {listed(self.confirmed) or 'none of them'}"


class Reveal(Action[RevealOutcome]):
    """Prove that squads were sealed as Dare-Death by `designate --ids`.

    Whoever sees the salt can work out the other IDs, so hide it until all are revealed.
    """

    examples = ("gmd K --salt plum-blossom-38 --seals 2438f8fb24a01e6bf7d7a5e47acad3e6",)

    army: Input[Army] = argument("whose squads they are", among=CHINESE)
    ids: Input[tuple[str, ...]] = argument("their IDs")
    salt: str = option("the salt that they were sealed with", secret=True)
    seals: Input[tuple[str, ...]] = option(
        "what `designate` printed; a game has them", default=(), metavar="SEAL,..."
    )

    def validate(self) -> None:
        check_ids("IDS", self.ids)
        check_length("--seals", self.seals)
        if not self.ids:
            raise BadInput("no squad is named; list their IDs, as in A K")
        if not self.seals:
            raise BadInput("there is nothing to check against; give --seals, or a game with some")

    def adjudicate(self, referee: Referee) -> RevealOutcome:
        seals = {each.lower() for each in self.seals}
        confirmed = tuple(name for name in self.ids if seal(self.salt, name) in seals)
        # A refusal is not recorded, so a slip in the salt gives no ID away.
        if others := [name for name in self.ids if name not in confirmed]:
            text = "no seal fits {}: not designated under that very ID, or the salt is wrong"
            referee.forbid("18.6", text, others)
        referee.note("18.6", "{} of {} matched", len(confirmed), counted(len(seals), "seal"))
        return RevealOutcome(confirmed)
