"""The phases of a year, and what happens only once in them."""

from chinawar.values import Named


class Phase(Named):
    DIPLOMACY = "diplomacy"
    FAMINE = "famine"
    REVOLT = "revolt"
    PRODUCTION = "production"
    EVENTS = "events"
    INITIATIVE = "initiative"
    OPERATIONS = "operations", "op", "ops"

    @property
    def in_cycle_turn(self) -> bool:
        return self in (Phase.DIPLOMACY, Phase.FAMINE, Phase.REVOLT, Phase.PRODUCTION)


OUTLINE = {
    Phase.DIPLOMACY.value: "Cycle Turn: negotiate, promise bribes, make and break alliances",
    Phase.FAMINE.value: "one die for the number of provinces; a 6 is none",
    Phase.REVOLT.value: "one chit; five rebel factors attack the garrison",
    Phase.PRODUCTION.value: "aid, tax, bribes, maintenance, builds; minors and guerrillas grow",
    Phase.EVENTS.value: "each of three OP Turns: new minors, eliminations, the war's end",
    Phase.INITIATIVE.value: "rank by political points, which then drift towards 0",
    Phase.OPERATIONS.value: "each faction in order: supply, movement, combat",
}


class Chore(Named):
    """What happens once in a year, or once in an OP Turn, whether it is typed or automatic."""

    FAMINE = "famine"
    REVOLT = "revolt"
    JAPAN = "japan"
    EVENTS = "events"
    INITIATIVE = "initiative"
    PLACE_GUERRILLAS = "place-guerrillas"


YEARLY = (Chore.FAMINE, Chore.REVOLT, Chore.JAPAN)
