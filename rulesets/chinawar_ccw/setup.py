"""Section 3 as a list: the steps of the set-up. `deployment` checks a position against them."""

from attrs import frozen

from chinawar.adjudication import Action, Referee
from chinawar_ccw.terms import ALL_POINTS, PLA_POINTS_AT_START

_CHECKLIST = (
    ("3.1", "PLA: a Base Area marker on each of the 15 red stars; 5 are spare"),
    ("3.2.A", "KMT: a leader for each of the 9 HQs: Ma in Ningsia, and up to two more +1s"),
    ("3.2.B", "KMT: each HQ and combat unit in its own zone (Man is Manchuria, not Nanking)"),
    ("3.2.B", "KMT: supply units in any zone; CP on any road or railway"),
    ("12.4.A", "KMT: one of the supply units in Ningsia"),
    ("3.2.C", "KMT: nothing in a Base Area, unless in a KMT city of 4 or 5 points"),
    ("10.1", "Peking, Tientsin, Taiyuan, Tsinan and Shanghai are fortresses"),
    ("3.2.E", "KMT: set aside the aircraft, the fortress counters and 3 leaders"),
    ("3.3", "PLA: 22 1-8s and two 2-10s, on or beside the markers, at least one to each"),
    ("5.0.E", "the PLA holds Tsitsihar, Harbin, Chifeng, Kalgan and Yenan; the KMT the rest"),
    ("20.1.A", "the PLA begins in Unconventional Warfare, and the KMT moves first"),
)


@frozen
class SetupOutcome:
    pla_points: int
    kmt_points: int

    def __str__(self) -> str:
        return f"Set-up: the PLA starts on {self.pla_points} points, the KMT on {self.kmt_points}"


class Setup(Action[SetupOutcome]):
    """List the steps of the set-up, in order. `check --setup` tests a position against them."""

    examples = ("",)

    def adjudicate(self, referee: Referee) -> SetupOutcome:
        for rule, step in _CHECKLIST:
            referee.now(rule, step)
        return SetupOutcome(PLA_POINTS_AT_START, ALL_POINTS - PLA_POINTS_AT_START)
