"""Rule cases: TOML that a player can read, keyed by rule number.

[["16.3.3"]]
says = "Fractions are dropped"
line = "attack kmt 4+3 2 --dice 1,4"
outcome = { column = "3-1" }
"""

import shlex
import tomllib
from collections.abc import Iterable, Mapping
from fractions import Fraction
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from attrs import field, frozen

from chinawar.adjudication import Ruleset
from chinawar.adjudication.report import WIDTH
from chinawar.testing.commands import run
from chinawar.testing.index import check_citations


def _several(texts: str | Iterable[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts)


@frozen(kw_only=True)
class Case:
    ruleset: Ruleset
    folder: Path
    rule: str
    says: str
    line: str
    """What follows `chinawar RULESET`. `{here}` stands for the folder of the case's file."""
    charts: Mapping[str, str] = field(factory=dict)
    """The text of the user's charts, by name."""
    outcome: Any = field(factory=dict)
    """Fields of the outcome, or the whole of one that has none, such as a number.

    TOML has no null, so "null" stands for it.
    """
    chance: str | None = None
    """The chance of the outcomes that match `outcome`."""
    refused: list[str] = field(factory=list, converter=_several)
    """Every rule that forbids it."""
    error: str | None = None
    """Words in the message for bad input."""
    shows: list[str] = field(factory=list, converter=_several)
    hides: list[str] = field(factory=list, converter=_several)

    def __str__(self) -> str:
        return f"{self.rule} {self.says}"

    def check(self) -> None:
        assert self.ruleset.index.cited(self.rule), f"the index lacks {self.rule}"
        expects = self.outcome != {} or self.refused or self.error or self.shows or self.hides
        assert expects, "the case expects nothing"
        with TemporaryDirectory() as charts:
            (own := Path(charts, self.ruleset.name)).mkdir()
            for name, text in self.charts.items():
                (own / f"{name}.csv").write_text(text, encoding="utf-8")
            typed = [word.replace("{here}", str(self.folder)) for word in shlex.split(self.line)]
            odds = ["--odds"] if self.chance is not None else []
            words = [self.ruleset.name, *typed, *odds, "--charts", charts]
            plain, data = run(words), run([*words, "--json"])
        status = 3 if self.refused else 2 if self.error else 0
        assert plain.status == data.status == status, f"exit {plain.status}: {plain.words}"
        for text in (*self.shows, self.error or ""):
            assert text in plain.words, f"{text!r} is not in:\n{plain.out}{plain.err}"
        for text in self.hides:
            assert text not in plain.words, f"{text!r} is in:\n{plain.out}{plain.err}"
        assert all(len(line) <= WIDTH for line in plain.out.splitlines()), plain.out
        self._check_json(words[1], data.json)

    def _check_json(self, command: str, answer: dict[str, Any]) -> None:
        check_citations(self.ruleset, command, answer)
        wanted = self.outcome
        if isinstance(wanted, Mapping):
            wanted = {key: None if value == "null" else value for key, value in wanted.items()}
        if self.refused:
            rules = [reason["rule"] for reason in answer["error"]["reasons"]]
            assert set(rules) == set(self.refused), f"refused by {rules}, not {self.refused}"
        elif self.chance is not None:
            matching = (o for o in answer["odds"] if _part(o["outcome"], wanted) == wanted)
            chance = sum(Fraction(entry["probability"]) for entry in matching)
            assert chance == Fraction(self.chance), f"the chance is {chance}, not {self.chance}"
        elif wanted != {}:
            assert "outcome" in answer, "the line asks for odds, so give the outcome's `chance`"
            found = _part(answer["outcome"], wanted)
            assert found == wanted, f"the outcome has {found}, not {wanted}"


def _part(outcome: Any, wanted: Any) -> Any:
    has_fields = isinstance(outcome, Mapping) and isinstance(wanted, Mapping)
    return {key: outcome[key] for key in wanted} if has_fields else outcome


def load_cases(ruleset: Ruleset, folder: str | PathLike[str]) -> list[Case]:
    """The cases in each TOML file of the folder. Call `check` on each."""
    cases: list[Case] = []
    for path in sorted(Path(folder).glob("*.toml")):
        for rule, entries in tomllib.loads(path.read_text(encoding="utf-8")).items():
            cure = "head each case [[RULE]], and keep cases in a folder of their own"
            assert isinstance(entries, list), f"{path} is not a file of cases; {cure}"
            cases += (Case(ruleset=ruleset, folder=path.parent, rule=rule, **e) for e in entries)
    assert cases, f"no cases in {folder}"
    return cases


def check_cases(ruleset: Ruleset, cases: Iterable[Case]) -> None:
    """Each rule that the index calls applied has a case of its own, or one under a part of it."""
    cited = (ruleset.index.cited(case.rule) for case in cases if not case.error)
    tested = {rule.rule for rule in cited if rule}
    parts = {number.rsplit(".", up)[0] for number in tested for up in (1, 2)}
    tested |= parts | {f"{number}.0" for number in parts}
    bare = [rule.rule for rule in ruleset.index if rule.actions and rule.rule not in tested]
    assert not bare, f"the index calls these applied, and no case shows it: {', '.join(bare)}"
