"""Sections 4, 5, 11.3, 14, 19 and 20 in a match."""

from pathlib import Path

import pytest

from chinawar_ccw.match.steps.calendar import _named_in

NORTH = {"manchuria": "0101..1205", "ningsia": "0106..1210"}
GARRISONED = {"1105": "1-6:manchuria+1-6:manchuria", "1104": "1-6:manchuria"}
BASES = {"bases": "0202 0502 0802 0208 0508", "zones": NORTH, "kmt": GARRISONED}


def test_the_plas_allowance_and_its_share_for_manchuria(table):
    table = table("PLA Reinforcement", **BASES)
    assert table.refusal("place 2-10 0202") == {"19.2.C"}
    assert table("place 1-8 0208").refusal("place 1-8 0208") == {"9.4.B"}
    table("place 1-8 0508; place 2-10 0202; place 1-8 0502")
    assert table.refusal("place 1-8 0802") == {"19.2.A"}
    assert table.lines == ["done"]


def test_at_most_two_factors_go_elsewhere_early_on(table):
    table = table("PLA Reinforcement", **BASES | {"bases": "0202 0208 0508 0808"})
    assert table("place 1-8 0208; place 1-8 0508").refusal("place 1-8 0808") == {"19.2.D"}


def test_a_marker_takes_one_new_unit_and_one_rebuilt(table):
    entries = {"kmt": {"0505": "4-6+2-6+supply"}, "pla": {"0504": "1-8"}, "bases": "1101"}
    table = table("KMT Combat", **entries)("attack 0504 all", dice=[1, 6])("hold")
    table.to("PLA Reinforcement")("place 1-8 1-8 1101")
    assert (table.state.doings.rebuilt, table.state.doings.new) == (("r1",), ("r2",))


def test_six_factors_are_rebuilt_and_no_more(table):
    kmt = {"0202": "4-6+3-6", "0909": "hq"}
    table = table(kmt=kmt, pla={"0201": "1-8", "0203": "1-8"}, bases="0401 0404")
    table.to("KMT Replacement", turn=3)
    assert table.refusal("place h1 0505") == {"19.1.B"}
    assert table("place 4 0909").refusal("place h2 0909") == {"19.1.A"}


def test_no_militia_returns_while_pekings_hq_is_away(table):
    zones = {"peking": "0101..0610", "ningsia": "0701..1210"}
    kmt = {"0202": "1-4:peking+1-6:peking", "0609": "hq:peking"}
    table = table(kmt=kmt, pla={"0201": "1-8", "0203": "1-8"}, bases="0401 0404", zones=zones)
    table.to("KMT Movement", turn=2)("done; done").to("KMT Movement", turn=3)("move phq 0709")
    assert table.to("KMT Replacement").refusal("place p1 0709") == {"13.9.B"}
    assert "place p2 0709" in table.lines


def test_a_short_garrison_earns_one_marker_that_will_keep(table):
    table = table("PLA Reinforcement", **BASES | {"kmt": {"1105": "1-6:manchuria"}})
    assert table.refusal("base 1108") == {"19.5.2.C"}
    table.to("PLA Reinforcement", turn=2)("base 1102")
    assert table.state.garrison_bases == ()
    assert table.to("PLA Reinforcement", turn=3).refusal("base 0904") == {"19.5"}


def test_what_the_turn_track_brings(table):
    kmt = GARRISONED | {"1103": "hq:manchuria"}
    table = table(None, **BASES | {"kmt": kmt, "pla": {"0202": "1-8"}})
    assert "promote manchuria" in table.to("KMT Replacement", turn=4).lines
    assert table.to("PLA Reinforcement", turn=6).refusal("conventional") == {"20.1.B"}
    assert table.refusal("place gun1 0202") == {"19.4.2.A"}
    assert "conventional" in table.to("PLA Reinforcement", turn=7).lines
    table.to("PLA Reinforcement", turn=10)("place gun 0202")
    assert table.refusal("place gun 0202") == {"19.4.2.A"}
    assert not table.to("PLA Movement", turn=11).state.conventional
    assert table.to("PLA Reinforcement", turn=12).state.conventional
    assert table.state.bases_due == 3


def test_a_gun_does_not_fire_as_it_arrives(table):
    table = table("PLA Reinforcement", turn=10, kmt={"0505": "1-6"}, bases="0503")
    table("place gun 0503").to("PLA Movement")("move gun1 0504").to("PLA Combat")
    assert table.lines == ["done"]
    assert "attack 0505 gun1" in table.to("PLA Combat", turn=11).lines


def test_relief_stops_the_clock_and_a_fortress_starves_too(table):
    entries = {"kmt": {"0202": "3-6"}, "pla": {"0201": "1-8", "0203": "1-8"}, "bases": "0401 0404"}
    relieved = table("PLA Movement", **entries)("move r2 0405")
    assert "h1" in relieved.to("PLA Movement", turn=3).at
    besieged = table(forts="0202", **entries).to("PLA Movement", turn=2)
    assert (besieged.state.forts, besieged.state.dead) == ((), ("h1",))


def test_a_unit_cut_off_by_the_pla_lasts_until_the_plas_next_turn_ends(table):
    entries = {"kmt": {"0202": "3-6", "0909": "1-6"}, "pla": {"0201": "1-8", "0305": "1-8"}}
    table = table("PLA Movement", bases="0401 0404", **entries)("move r2 0203")
    assert "h1" in table.to("PLA Combat", turn=2).at
    assert "h1" not in table("done").at


@pytest.mark.parametrize(
    ("held", "winners"), [("0202", ("pla",)), ("0505", ("kmt",)), ("0505 0808", ("kmt",))]
)
def test_on_a_position_more_points_win(table, held, winners):
    cities = {"0202": "A 5", "0505": "B 1", "0808": "C 2"}
    assert table("Over", turn=16, cities=cities, pla_holds=held).match.winners == winners


@pytest.mark.parametrize(("held", "winners"), [("0505", ("kmt", "pla")), ("0808", ("pla",))])
def test_or_the_owners_table_decides(table, held, winners):
    Path("mine/ccw").mkdir(parents=True)
    rows = "level,pla points from\nKMT victory,0\nDraw,1\nPLA victory,2\n"
    Path("mine/ccw/victory.csv").write_text(rows)
    cities = {"0202": "A 5", "0505": "B 1", "0808": "C 2"}
    ended = table("Over", charts="mine", turn=16, cities=cities, pla_holds=held)
    assert ended.match.winners == winners


def test_a_scenario_ends_on_its_last_turn(scenario):
    table = scenario("manchuria").to("Over")
    assert (table.state.turn, table.match.winners) == (5, ("kmt",))


def test_no_unit_comes_on_in_a_kmt_city(table):
    table = table("PLA Reinforcement", cities={"0405": "Lu 5"}, bases="0405 0909")
    assert table.refusal("place 1-8 lu") == {"16.1.C"}


def test_spent_supply_returns_at_shanghai_before_any_railway(table):
    entries = {"cities": {"0808": "Shanghai 4"}, "rails": ["0308..0310"]}
    table = table(kmt={"0202": "supply+1-6"}, **entries)("fortify 0202")
    assert table.to("KMT Movement", turn=2).at["sup1"] == "0808"


def test_the_view_gives_the_deadline_and_drops_the_mark_once_a_route_is_open(table):  # 11.3
    def marks(table):
        view = table.match.view("kmt")
        return "cut off, and is lost as PLA turn 2 ends" in " ".join(str(view).split()), bool(
            view.board().marks["cut off"][1]
        )

    entries = {"kmt": {"0202": "3-6", "0909": "1-6"}, "pla": {"0201": "1-8", "0305": "1-8"}}
    table = table("PLA Movement", bases="0401 0404", **entries)
    assert marks(table) == (False, False)
    assert marks(table("move r2 0203")) == marks(table.to("PLA Movement", turn=2)) == (True, True)
    assert marks(table("move r2 0405")) == (False, False)


@pytest.mark.parametrize(
    ("level", "winners"),
    [
        ("PLA defeat", ("kmt",)),
        ("Decisive Communist victory", ("pla",)),
        ("Government wins", ("kmt",)),
        ("KMT victory / PLA defeat", ("kmt",)),
        ("Nationalist collapse", ("pla",)),
        ("Stalemate", ("kmt", "pla")),
        ("Level 3", ()),
        ("Plain sailing", ()),
    ],
)
def test_the_winner_is_read_from_the_name_of_the_owners_level(level, winners):  # 5.0.F
    assert _named_in(level) == winners
