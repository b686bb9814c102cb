"""Rules 8.6, 10.5, 11.2.3, 12.2 and 13.4 in a match: aircraft, fortresses and abandoned zones."""

import pytest

CITIES = {"0202": "A 3", "0505": "B 3", "0808": "C 2"}
ZONES = {"honan": "0101..0610", "peking": "0701..1210"}


def offered(table, *verbs):
    return [line for line in table.lines if line.startswith(verbs)]


def test_aircraft_serve_cities_of_three_points(table):
    table = table(cities=CITIES, kmt={"0202": "supply", "0808": "supply"})
    assert offered(table, "fly", "airlift") == ["fly sup1 0505", "airlift 0202", "airlift 0505"]


def test_what_costs_a_supply_unit_is_marked_as_dear(table):
    orders = table(cities=CITIES, kmt={"0202": "supply+supply"}).match.choices("kmt")
    assert {order.words[0] for order in orders if order.is_dear} == {"fly", "airlift", "fortify"}


def test_a_flight_needs_a_second_supply_unit_to_pay_for_it(table):
    assert table(cities=CITIES, kmt={"0202": "supply"}).refusal("fly sup1 0505") == {"12.2.D"}


def test_a_flight_that_also_makes_a_source_costs_two_supply_units(table):
    kmt = {"0202": "supply+supply+supply+supply"}
    table = table(rulings=["airlift-cost=both"], cities=CITIES, kmt=kmt)
    assert table("fly sup1 0505; spend sup2").lines == ["spend sup3", "spend sup4"]
    assert table("spend sup4").at == {"sup1": "0505", "sup3": "0202"}
    assert table.state.aircraft == ("0505",)


def test_a_city_is_made_a_source_once(table):
    table = table(cities=CITIES, kmt={"0202": "supply+supply"})("airlift 0505; spend sup1")
    assert table.refusal("airlift 0505") == {"11.2.3"}


def test_after_two_flights_an_aircraft_can_be_a_source_only_where_it_landed(table):
    table = table(cities=CITIES, kmt={"0202": "+".join(["supply"] * 6)})
    table("fly sup1 0505; spend sup6; fly sup2 0505; spend sup5")
    assert table.refusal("fly sup3 0505") == table.refusal("airlift 0202") == {"8.6"}
    assert table("airlift 0505; spend sup4").state.aircraft == ("0505",)


@pytest.mark.parametrize(
    ("town", "forts"), [("Peking 5", "0101 0102 0103 0104 0105"), ("Lu 5", "0101 0102 0103 0104")]
)
def test_five_fortresses_may_be_built_besides_those_on_the_map(table, town, forts):
    table = table(cities={"0101": town}, forts=forts, kmt={"0505": "supply", "0606": "supply"})
    assert table("fortify 0505").refusal("fortify 0606") == {"10.5.B"}


def test_a_zone_that_its_command_has_left_may_be_abandoned_once(table):
    table = table(kmt={"0705": "3-6:honan+hq:honan"}, pla={"0101": "1-8"}, zones=ZONES)
    assert offered(table, "abandon") == ["abandon honan"]
    assert table("abandon honan").refusal("abandon honan") == {"13.4"}


def test_a_command_with_no_hq_cannot_abandon_its_zone(table):
    table = table(kmt={"0705": "3-6:honan"}, pla={"0101": "1-8"}, zones=ZONES, hq_lost=["honan"])
    assert table.refusal("abandon honan") == {"13.4"}


def test_an_aircraft_that_is_a_source_may_bring_supply_there_too(table):
    table = table(cities=CITIES, kmt={"0202": "+".join(["supply"] * 6)})
    table("airlift 0202; spend sup6; airlift 0505; spend sup5; fly sup1 0505; spend sup4")
    assert (table.at["sup1"], table.refusal("fly sup2 0505")) == ("0505", {"8.6"})
