"""Section 4: from one phase to the next, with what happens by itself and what is then due."""

from fractions import Fraction

from attrs import evolve

from chinawar.adjudication import Referee
from chinawar.values import counted
from chinawar_ccw.campaign.turn import new_bases
from chinawar_ccw.notebook.bookkeeping import more
from chinawar_ccw.notebook.campaign import tell_of_doubles
from chinawar_ccw.notebook.ledger import FOLLOWING, Notebook, Phase
from chinawar_ccw.notebook.names import city_known_as, gun_titles
from chinawar_ccw.notebook.overview import supply
from chinawar_ccw.pieces.forces import Force
from chinawar_ccw.pieces.warfare import MAY_CHANGE_ON, MUST_CHANGE_ON, doctrine_name, has_changed
from chinawar_ccw.reinforcements.allowances import (
    KMT_FACTORS,
    MANCHURIAN_FACTORS,
    PLA_FACTORS,
    light_units_owed,
)
from chinawar_ccw.terms import (
    BASE_MARKERS,
    GUNS,
    GUNS_ARRIVE,
    LAST_TURN,
    RESHUFFLES,
    Side,
    loads_left,
)


def advance(book: Notebook, referee: Referee) -> Notebook:
    """A line names its turn, since `game next` may pass through several."""
    book = evolve(book, attacked=(), attacked_from=())
    match book.side, book.phase:
        case Side.KMT, Phase.REPLACEMENT:
            book = _end_replacements(book, referee)
        case Side.KMT, Phase.COMBAT:
            _remove_supply(book, referee)
            book = _new_bases(_starve(book, referee), referee)
        case Side.PLA, Phase.REPLACEMENT:
            _end_reinforcements(book, referee)
        case Side.PLA, Phase.COMBAT:
            return _end_turn(_starve(book, referee), referee)
    side, phase = FOLLOWING[book.side, book.phase]
    return evolve(book, side=side, phase=phase)


def _has_shanghai(book: Notebook) -> bool:
    return not city_known_as("Shanghai", book.pla_cities)


def _end_replacements(book: Notebook, referee: Referee) -> Notebook:
    back = [zone for zone in book.hq_returns if zone not in book.hq_lost]
    for zone in back:
        referee.tell("13.5.C", "turn {}: the {} HQ is back in play", book.turn, zone.title())
    if returning := supply(book.supply_returning, book.attacks_fed_last_turn):
        text = "turn {}: supply is back in play, at {}: {}"
        where = "Shanghai or the south edge" if _has_shanghai(book) else "the south edge"
        referee.tell("12.1.B", text, book.turn, where, returning)
    return evolve(
        book,
        hq_returns=book.hq_returns.without(*back),
        unnamed_hq_returns=tuple(turn for turn in book.unnamed_hq_returns if turn > book.turn),
        supply_returning=0,
        attacks_fed_last_turn=0,
    )


def _end_reinforcements(book: Notebook, referee: Referee) -> None:
    if book.turn == GUNS_ARRIVE:
        referee.tell("19.4.2.A", "turn {}: the PLA has its two guns", book.turn)
    if light_units_owed(book.pla_arrivals):
        referee.warn("2-10s were over half of the PLA's factors on turn {} (19.2.C)", book.turn)


def _remove_supply(book: Notebook, referee: Referee) -> None:
    if book.attacks_fed:
        attacks = counted(book.attacks_fed, "attack")
        text = "remove the supply that fed {} in turn {}, but only until turn {}"
        referee.now("11.4.1.D", text, attacks, book.turn, book.turn + 1)
    if book.ningsia_spent_on == book.turn:
        referee.now("12.4.C", "remove Ningsia's supply unit for good")


def _starve(book: Notebook, referee: Referee) -> Notebook:
    lost = [
        name for name, clock in book.isolated.items() if clock.runs_out_by(book.turn, book.side)
    ]
    for name in lost:
        text = "remove {}: still cut off as {} turn {} ended"
        referee.now("11.3.B", text, name, book.side.name, book.turn)
    return evolve(book, isolated=book.isolated.without(*lost))


def _new_bases(book: Notebook, referee: Referee) -> Notebook:
    if not (bases := new_bases(referee, book.turn)):
        return book
    referee.tell("19.5.1.A", "turn {}: the PLA gets {}", book.turn, counted(bases, "new marker"))
    return evolve(book, bases_due=more(book.bases_due, bases))


def _end_turn(book: Notebook, referee: Referee) -> Notebook:
    if book.turn == LAST_TURN:
        referee.tell("5.0.A", "turn {} was the last", LAST_TURN)
        return evolve(book, over=True)
    turn = book.turn + 1
    if book.inverted and len(book.fired) < GUNS:
        text = "flip {} face up, to fire from turn {}"
        referee.now("16.6.B", text, gun_titles(book.inverted), turn)
    if turn == MUST_CHANGE_ON and not book.conventional:
        referee.tell("20.1.C", "turn {}: the PLA must change to Conventional Warfare", turn)
    return evolve(
        book,
        turn=turn,
        side=Side.KMT,
        phase=Phase.REPLACEMENT,
        conventional=has_changed(book.conventional, turn),
        rail_used=0,
        sea_used=0,
        kmt_factors=Fraction(0),
        manchuria_earlier=Force(),
        elsewhere_earlier=Force(),
        supply_spent=0,
        supply_lost=0,
        supply_returning=more(book.supply_spent, book.supply_lost),  # 12.3.B
        attacks_fed=0,
        attacks_fed_last_turn=book.attacks_fed,
        bases_lost=0,
        bases_due=more(book.bases_due, book.bases_lost),  # 19.5.3
    )


def due(book: Notebook, referee: Referee) -> None:
    tell_of_doubles(book, referee)
    if book.over:
        referee.now("5.0.D", "victory: the result, once every capture is entered", offer="victory")
        return
    match book.side, book.phase:
        case Side.KMT, Phase.REPLACEMENT:
            _kmt_replacement(book, referee)
        case Side.KMT, Phase.MOVEMENT:
            rail, sea = loads_left(book.rail_used, book.sea_used)
            referee.remind(
                "4.1.2", "loads: {} by rail, {} by sea; rail-block at guerrillas", rail, sea
            )
            referee.remind("12.1", "airlift for aircraft; last, spend-supply for each new fortress")
            referee.remind("5.0.C", "capture NAME POINTS --by kmt: each PLA town entered")
        case Side.KMT, Phase.COMBAT:
            referee.remind("4.1.3", "attack kmt, with the defection die first; suppress")
            _end_of_player_turn(book, referee)
        case Side.PLA, Phase.REPLACEMENT:
            _pla_reinforcement(book, referee)
        case Side.PLA, Phase.MOVEMENT:
            referee.remind("4.2.2", "move; last, place or shift guerrillas")
            referee.remind("5.0.C", "capture NAME POINTS: each KMT town entered")
        case Side.PLA, Phase.COMBAT:
            _pla_combat(book, referee)


def _kmt_replacement(book: Notebook, referee: Referee) -> None:
    if book.turn == 1 and not book.leaders:
        referee.now("3.0", "setup lists the steps; then record the +1s, as in leaders honan=1")
    if returning := supply(book.supply_returning, book.attacks_fed_last_turn):
        port = " or Shanghai" if _has_shanghai(book) else ""
        referee.now("12.1.B", "return supply to the south edge{}: {}", port, returning)
    for zone in book.hq_returns:
        if zone not in book.hq_lost:
            text = (
                "the {} HQ may return, with a 0; by our reading to a KMT town there, "
                "and if there is none, hq {} waiting"
            )
            referee.now("13.5.C", text, zone.title(), zone)
    for back in book.unnamed_hq_returns:
        if back <= book.turn:
            referee.now("13.5.C", "a lost HQ may return; by our reading, to a KMT town in its zone")
    if book.turn == RESHUFFLES[0]:
        referee.now("19.1.D", "the fourth +1 leader arrives")
    if book.turn in RESHUFFLES:
        referee.now("14.4.A", "leaders: they may all be reassigned this turn")
    if book.kmt_factors < KMT_FACTORS:
        left = counted(KMT_FACTORS - book.kmt_factors, "factor")
        referee.now("19.1.A", "replacements kmt: rebuild up to {}", left)


def _pla_reinforcement(book: Notebook, referee: Referee) -> None:
    if book.turn == MUST_CHANGE_ON:
        referee.now("20.1.C", "the PLA is in Conventional Warfare, chosen or not")
    elif book.turn >= MAY_CHANGE_ON and not book.is_conventional:
        referee.now("20.1.B", "first, doctrine --change, if the PLA wants Conventional Warfare")
    referee.remind("19.5.2", "garrison ZONE=UNITS: any zone with fewer than 3 KMT units")
    if book.bases_due:
        text = "new-base: {} to place, on or beside a supplied PLA unit"
        referee.now("19.5.1", text, counted(book.bases_due, "marker"), offer="new-base")
    for zone in book.garrison_bases:
        line = f"new-base {zone}"
        referee.now("19.5.2.C", "{}: a marker to place in {}", line, zone.title(), offer=line)
    if book.markers + book.bases_due + len(book.garrison_bases) > BASE_MARKERS:
        referee.now("3.1", "{} of the {} markers are on the map", book.markers, BASE_MARKERS)
    if book.turn == GUNS_ARRIVE:
        referee.now("19.4.2.A", "two 4-1-6 guns arrive, on two markers; they fire from next turn")
    if not book.pla_arrivals:
        text = "replacements pla: {} factors, {} of them in Manchuria"
        referee.now("19.2", text, PLA_FACTORS(book.turn), MANCHURIAN_FACTORS)
    elif owed := light_units_owed(book.pla_arrivals):
        referee.now("19.2.C", "replacements pla: {}, to match the 2-10s", counted(owed, "more 1-8"))


def _pla_combat(book: Notebook, referee: Referee) -> None:
    referee.remind("4.2.3", "attack pla, in {}", doctrine_name(book.is_conventional))
    if book.turn == GUNS_ARRIVE:
        referee.now("19.4.2.A", "the new guns cannot fire yet")
    if book.inverted:
        referee.now("16.6.A", "{} fired last turn, and must rest", gun_titles(book.inverted))
    _end_of_player_turn(book, referee)


def _end_of_player_turn(book: Notebook, referee: Referee) -> None:
    if book.hq_lost:
        commands = [zone.title() for zone in book.hq_lost]
        referee.now("13.5.D", "with no HQ, the units of {} fight one by one", commands)
    referee.remind("11.3", "last, isolation --name NAME: each unit newly cut off")
    for name, clock in book.isolated.items():
        fate = (
            "is lost as this phase ends" if clock.runs_out_by(book.turn, book.side) else clock.fate
        )
        referee.now("11.3.B", "{} {}; relieve it if it has a route", name, fate)
