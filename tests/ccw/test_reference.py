from chinawar_ccw.reference import tables


def rows(title):
    return next(table.body for table in tables() if table.title.startswith(title))


def test_the_turn_track_has_each_turn_on_which_something_changes():
    track = {int(turn): (int(factors), also) for turn, factors, also in rows("Turn track")}
    factors = {1: 5, 4: 5, 6: 6, 7: 6, 8: 6, 10: 6, 12: 8, 16: 8}
    assert {turn: row[0] for turn, row in track.items()} == factors
    assert [turn for turn, row in track.items() if "Base Area" in row[1]] == [4, 8, 12]


def test_all_nine_results_are_named():
    codes = {cell for row in rows("Results") for cell in row[::2] if cell}
    assert codes == {"AE", "1/2AE", "AR", "EX", "1/2EX", "DR", "DE", "DS", "NE"}


def test_the_modifiers_are_the_rulebooks():
    effects = {rule: effect for rule, _, effect in rows("Combat")}
    assert [effects[rule] for rule in ("14.3", "20.2")] == ["roll +1", "roll -1"]
