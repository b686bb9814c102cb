"""What a saved game does about the list of phases, exits, the game's end and the score."""

from attrs import evolve

from chinawar.adjudication import Bookkeeper, Draft, Referee
from chinawar.values import counted
from chinawar_invasion.campaign.exit_north import ExitNorth, ExitNorthOutcome
from chinawar_invasion.campaign.game_over import GameOver, GameOverOutcome
from chinawar_invasion.campaign.phases import Phases, PhasesOutcome, phase_name
from chinawar_invasion.campaign.score import Score, ScoreOutcome
from chinawar_invasion.notebook.bookkeeping import note_score
from chinawar_invasion.notebook.ledger import Notebook
from chinawar_invasion.notebook.sequence import warn_of_empty_mainland
from chinawar_invasion.rulings import NuclearWeapons
from chinawar_invasion.terms import KMT_UNITS, UN_UNITS, US_UNITS, Army, Phase, Side, Worth


class PhasesKeeper(Bookkeeper[Notebook, Phases, PhasesOutcome]):
    def fill(self, book: Notebook, draft: Draft[Phases]) -> None:
        draft.supply(turn=book.turn)


class ExitNorthKeeper(Bookkeeper[Notebook, ExitNorth, ExitNorthOutcome]):
    def phases(self, action: ExitNorth) -> list[str]:
        return [phase_name(Side.UN, Phase.OPERATIONAL_MOVEMENT)]

    def check(self, book: Notebook, action: ExitNorth, referee: Referee) -> None:
        """A unit that exits never returns, so here the game forbids and does not merely warn."""
        armies = {Army.US: (book.us_exited, US_UNITS), Army.KMT: (book.kmt_exited, KMT_UNITS)}
        if action.army in armies:
            gone, owned = armies[action.army]
            referee.require(
                gone + action.units <= owned,
                "2.0",
                "the {} has {} units, and the game has {} as exited already; if that is wrong, "
                "`game set {}-exited N`, and `game set exited N` for the score",
                action.army.name,
                owned,
                gone,
                action.army.value,
            )

    def record(
        self, book: Notebook, action: ExitNorth, outcome: ExitNorthOutcome, referee: Referee
    ) -> Notebook:
        exited = min(book.exited + outcome.scoring, UN_UNITS)
        if exited < book.exited + outcome.scoring:
            gain = Worth.EXIT * (exited - book.exited)
            referee.warn("the UN has {} units (2.0), so the game counts only +{} VP", exited, gain)
        ashore = book.kmt_ashore if action.kmt is None else action.kmt
        after = _with_count(evolve(book, exited=exited), ashore)
        if action.army is Army.US:
            after = evolve(after, us_exited=min(book.us_exited + action.units, US_UNITS))
        else:
            gone = min(book.kmt_exited + action.units, KMT_UNITS)
            left = None if ashore is None else max(ashore - action.units, 0)
            if left == 0 and action.kmt is None:
                text = "by its last count the KMT has none left ashore, unless more have landed"
                referee.now("4.0", f"{text}; count again at the turn's end, with `game-over`")
            after = evolve(after, kmt_exited=gone, kmt_ashore=left, kmt_landed=True)
        return note_score(book, after, referee)


class GameOverKeeper(Bookkeeper[Notebook, GameOver, GameOverOutcome]):
    def fill(self, book: Notebook, draft: Draft[GameOver]) -> None:
        book = book.as_of(draft.value("turn"))
        if book.over:  # until then, the last count may be out of date
            draft.supply(kmt=book.kmt_ashore)
        # Where the players have entered the first turn's landings, the game has seen them all.
        if book.turn == 1 and book.invaders and not book.kmt_landed and draft.value("kmt") == 0:
            draft.supply(not_landed=True)
        draft.supply(turn=book.turn)

    def check(self, book: Notebook, action: GameOver, referee: Referee) -> None:
        # Not left to `phases`: following a count that was typed late would skip a whole turn.
        last, present = phase_name(Side.CCF, Phase.PREPARED_ASSAULT), book.place().phase
        if present != last and not book.over:
            text = "out of sequence: this belongs in {}, not {}; it never moves the game there"
            referee.warn(text, last, present)
        is_begun_only = present == phase_name(Side.UN, Phase.NEW_UNITS) and not book.over
        if is_begun_only and action.turn == book.turn > 1:
            text = "turn {} has only begun; if this is turn {}'s count, it needs --turn {}"
            referee.breach(text, book.turn, book.turn - 1, book.turn - 1)
        if action.turn > book.turn:
            referee.warn("the game is only at turn {}, and is left as it is", book.turn)
        if action.kmt == 0 and not (action.not_landed or book.kmt_landed):
            referee.breach("no KMT landing is recorded; if there has been none, add --not-landed")
        _check_count(book, action.kmt, referee)
        if action.kmt is None:
            warn_of_empty_mainland(book, referee)

    def record(
        self, book: Notebook, action: GameOver, outcome: GameOverOutcome, referee: Referee
    ) -> Notebook:
        if action.turn > book.turn:
            return book
        return note_score(book, _with_count(evolve(book, over=outcome.over), action.kmt), referee)


class ScoreKeeper(Bookkeeper[Notebook, Score, ScoreOutcome]):
    def fill(self, book: Notebook, draft: Draft[Score]) -> None:
        """A city that is typed on one list is left off the game's other list."""
        book = book.as_of(draft.value("turn"))
        typed_ruins, typed_converted = draft.value("ruins") or (), draft.value("cities") or ()
        converted = tuple(city for city in book.converted if city not in typed_ruins)
        draft.supply(cities=converted, kmt=book.kmt_ashore)
        if draft.raw("razed") is None:
            draft.supply(ruins=tuple(city for city in book.ruins if city not in typed_converted))
        draft.supply(exited=book.exited, diverted=book.diverted)
        draft.supply(us_steps=book.us_steps, nukes=book.nukes, razed=0)

    def check(self, book: Notebook, score: Score, referee: Referee) -> None:
        _check_count(book, score.kmt, referee)
        if score.nukes > book.nukes and referee.ruled(NuclearWeapons.OFF):
            referee.warn("this counts nuclear strikes, though the game's ruling is off (15.5)")
        if score.kmt is None:
            referee.warn("no KMT unit is counted on the mainland; if there are any, add --kmt N")
        elif score.kmt == book.kmt_ashore:
            referee.assume("the KMT still has {} on the mainland", counted(score.kmt, "unit"))
        if book.us_losses_due and score.us_steps == book.us_steps:
            referee.warn("US steps lost in an assault have not been entered; use us-losses N")

    def record(
        self, book: Notebook, score: Score, outcome: ScoreOutcome, referee: Referee
    ) -> Notebook:
        """Only the count of KMT units is kept, since the game has no other way to know it."""
        if score.kmt in (None, book.kmt_ashore):
            return book
        referee.note("4.0", "the game now has the KMT's count on the mainland as {}", score.kmt)
        return _with_count(book, score.kmt)


def _check_count(book: Notebook, kmt: int | None, referee: Referee) -> None:
    if kmt and kmt > (most := KMT_UNITS - book.kmt_exited):
        referee.warn("after its exits the KMT can have only {} on the mainland (2.0)", most)


def _with_count(book: Notebook, kmt: int | None) -> Notebook:
    """Keep the players' count of KMT units on the mainland, if they gave one."""
    if kmt is None:
        return book
    return evolve(book, kmt_ashore=kmt, kmt_landed=book.kmt_landed or kmt > 0)
