"""A unit's reach is asked for, the board changes, and the same question has a new answer."""

import pytest


def reach(table, unit):
    orders = table.match.choices_of(table.match.waiting[0], unit)
    return {order.place for order in orders if order.place}


def unit_in(table, label):
    (name,) = (name for name, where in table.at.items() if where == label)
    return name


def column(*rows):
    return {f"01{row:02}" for row in rows}


def test_a_lone_hq_bars_the_way_only_while_it_stands_there(table):
    table = table("PLA Movement", size="1x7", kmt={"0104": "hq"}, pla={"0101": "1-8"}, bases="0101")
    unit = unit_in(table, "0101")
    assert reach(table, unit) == column(2, 3)  # 8.1.D
    table.to("KMT Movement")("move hhq 0107").to("PLA Movement")
    assert reach(table, unit) == column(2, 3, 4, 5, 6)


def test_a_city_that_has_been_stormed_is_open_to_the_next_unit(table):
    pla = {"0101": "1-8", "0102": "2-10+2-10"}
    ground = {"size": "1x5", "cities": {"0103": "Lu 3"}}
    table = table("PLA Movement", pla=pla, bases="0101", **ground)
    unit = unit_in(table, "0101")
    assert reach(table, unit) == set()  # the stack is full, and the city must be attacked
    table.to("PLA Combat")("attack 0103 r2 r3", dice=[6])
    table("advance r2; hold").to("PLA Movement")
    assert reach(table, unit) == column(2, 3, 4, 5)


def test_a_base_area_closes_again_when_the_friend_in_it_leaves(table):
    kmt = {"0101": "3-6", "0103": "2-6"}
    table = table(rulings=["enter-held-base=yes"], size="1x5", kmt=kmt, bases="0104")
    assert reach(table, "h1") == column(2, 3)
    table("move h2 0102")
    assert reach(table, "h1") == column(2)


def test_supply_passes_through_a_zoc_only_while_an_escort_stands_in_it(table):
    """The PLA in 0203 controls 0103, and a lake keeps its ZOC out of 0104."""
    kmt = {"0101": "supply", "0103": "3-6"}
    ground = {"size": "2x4", "sea": "0201, 0202, 0204", "lakes": "0203-0104"}
    table = table(rulings=["stop-in-zoc=no"], kmt=kmt, pla={"0203": "1-8"}, **ground)
    assert "0104" in reach(table, "sup1")
    table("move h1 0102")
    assert "0104" not in reach(table, "sup1")  # 12.3.A


def test_ships_may_use_a_port_as_soon_as_it_is_retaken(table):
    kmt = {"0101": "3-1", "0109": "2-6"}
    ground = {"size": "1x10", "ports": "0101, 0110", "cities": {"0110": "Lu 1"}}
    table = table(kmt=kmt, **{"pla-holds": "0110"}, **ground)
    assert reach(table, "h1") == column(2)  # 8.5.2.A
    table("move h2 0110")
    assert reach(table, "h1") == column(2, 10)


def test_units_may_stack_once_their_hq_has_joined_them_in_the_zone(table):
    zones = {"honan": "0101", "peking": "0102..0104"}
    kmt = {"0101": "hq:honan", "0103": "3-1:honan", "0104": "2-6:honan"}
    table = table(size="1x4", kmt=kmt, zones=zones)
    assert reach(table, "h1") == column(2)  # 13.2.B
    table("move hhq 0102")
    assert reach(table, "h1") == column(2, 4)


@pytest.mark.parametrize(("turn", "rows"), [(8, ()), (11, (2,))])
def test_a_third_unit_may_join_a_stack_once_the_doctrine_has_changed(table, turn, rows):
    pla = {"0101": "1-8", "0102": "1-8+1-8"}
    table = table("PLA Movement", size="1x2", pla=pla, bases="0101", turn=turn)
    unit = unit_in(table, "0101")
    assert reach(table, unit) == set()  # 6.2.A
    table.to("PLA Movement", turn + 1)
    assert reach(table, unit) == column(*rows)  # 20.1.C, 6.2.B
