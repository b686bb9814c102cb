"""The computer's habits. Its strength is measured in benchmarks/bench_players.py."""

from chinawar.matches import computer_player, simulate

COMPUTER = computer_player("ccw")


def played(table, phases=1):
    """The computer's orders, to the end of so many phases."""
    lines = []
    for _ in range(phases):
        phase = table.state.phase
        while table.state.phase == phase:
            seat = table.match.waiting[0]
            lines.append(COMPUTER.decide(table.match.view(seat), table.match.choices(seat)).line)
            table(lines[-1])
    return lines


def test_the_kmt_brings_supply_to_attack_a_base(table):
    table = table(kmt={"0508": "4-6+3-6", "0509": "supply"}, bases="0503")
    assert any(line.startswith("attack") for line in played(table, 2))


def test_the_kmt_keeps_a_garrison_and_makes_one_up(table):
    zones = {"honan": "0101..0610", "chungking": "0701..1210"}
    kmt = {"0505": "1-6:honan+1-6:honan", "0805": "2-6:chungking"}
    cities = {"0404": "Lu 1", "1101": "Far 1"}
    table = table(kmt=kmt, zones=zones, cities=cities, pla_holds="1101", bases="1101")
    played(table)
    assert all(int(where[:2]) <= 6 for where in table.at.values())


def test_the_kmt_flies_supply_to_a_starving_city(table):
    entries = {"cities": {"0202": "Lu 4"}, "pla": {"0201": "1-8", "0203": "1-8"}, "bases": "0405"}
    table = table(kmt={"0202": "1-6", "1210": "supply"}, **entries).to("KMT Movement", turn=2)
    assert "airlift 0202" in played(table)


def test_the_pla_cuts_off_a_city_that_is_too_strong_to_attack(table):
    entries = {"cities": {"0505": "Lu 5"}, "forts": "0505", "bases": "0501"}
    table = table("PLA Movement", kmt={"0505": "4-6+4-6"}, pla={"0502": "1-8+1-8"}, **entries)
    assert not any(line.startswith("attack") for line in played(table, 2))
    assert {"h1", "h2"} <= table.state.clocks.keys()


def test_the_pla_changes_doctrine_when_it_is_strong(table):
    def opening(pla):
        entries = {"turn": 7, "kmt": {"0909": "4-6+4-6"}, "bases": "0202", "pla": {"0303": pla}}
        return played(table("PLA Reinforcement", **entries))[0]

    assert opening("2-10+2-10+2-10") == "conventional" != opening("1-8")


def test_a_fresh_computer_gives_the_same_order_and_it_is_among_the_choices(scenario):
    table = scenario("manchuria")
    while table.state.turn < 2:
        seat = table.match.waiting[0]
        view, choices = table.match.view(seat), table.match.choices(seat)
        order = COMPUTER.decide(view, choices)
        assert order == computer_player("ccw").decide(view, choices)
        assert order.line in table.lines or len(order.words) > 4  # a large group is not listed
        table(order.line)


def test_simulate_plays_manchuria_to_a_winner():
    sample = simulate("ccw", 2, scenario="manchuria", players={"kmt": "easy"}, seed="a").sample
    assert (sum(sample.wins.values()), dict(sample.lengths)) == (2, {5: 2})
    assert {"map", "victory level"} <= {*sample.stand_ins}
