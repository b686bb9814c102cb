"""Where a game stands, as `game show` gives it."""

from collections.abc import Iterator
from typing import Any

from attrs import frozen

from chinawar.adjudication import Ledger, Place, Ruleset, Step
from chinawar.adjudication.ledger import ledger_tables
from chinawar.adjudication.report import WIDTH, Line, cited, paragraph
from chinawar.errors import JSON_FORMAT
from chinawar.matches import View
from chinawar.pictures import Picture
from chinawar.values import listed
from chinawar.values.plain import to_plain


@frozen
class Standing:
    """It prints as the command line shows it."""

    ruleset: Ruleset
    ledger: Ledger
    now: tuple[Step, ...]
    rulings: tuple[str, ...]
    view: View | None = None
    """In a match."""

    @property
    def place(self) -> Place:
        return self.view.place if self.view else self.ledger.place()

    def to_json(self) -> dict[str, Any]:
        return {
            "format": JSON_FORMAT,
            "ruleset": self.ruleset.name,
            **self.place._asdict(),
            **({"view": self.view.to_json()} if self.view else {"ledger": to_plain(self.ledger)}),
            "now": [step._asdict() for step in self.now],
            "rulings": list(self.rulings),
        }

    def tables(self, every_value: bool = False) -> list[Picture]:
        if self.view and not every_value:
            return self.view.tables()
        return ledger_tables(self.ledger, every_value)

    def lines(self, width: int = WIDTH, every_value: bool = False) -> Iterator[Line]:
        yield from paragraph(f"{self.ruleset.name}: {self.place}", width, "bold")
        for table in self.tables(every_value):
            yield from map(Line, table.lines(width))
        if self.view and self.view.waiting:
            yield from paragraph(f"Waiting for {listed(self.view.waiting)}", width, "bold")
        if self.now:
            yield Line("Now", "bold")
            yield from cited(self.now, width)
        defaults = {str(switch.default()) for switch in self.ruleset.rulings}
        if changed := [ruling for ruling in self.rulings if ruling not in defaults]:
            yield from paragraph(f"Rulings: {', '.join(changed)}", width, "cyan")

    def __str__(self) -> str:
        return "\n".join(line.text for line in self.lines())
