"""The printed sheet's own tables, against the rulebook."""

from chinawar_warlords.reference import tables


def rows(title):
    (table,) = (table for table in tables() if table.title.startswith(title))
    return [tuple(row) for row in table.body]


def test_armies():
    armies = {name: tuple(rest) for name, *rest in rows("Armies")}
    assert armies["Japan"] == ("20", "+2", "+1")
    assert armies["KMT"] == ("15", "+1", "0")
    assert armies["Wu"] == ("10", "0", "0")
    assert armies["Minor"] == ("10", "roll 1-2: +1, 3-4: 0, 5-6: -1", "0")


def test_japans_years():
    assert rows("Japan's years") == [
        ("On entry, 1930", "20", "20"),
        ("1930-1936", "15", "25"),
        ("1937", "25", "100"),
        ("1938-1941", "25", "50"),
        ("From 1942", "25", "roll on the Japanese table"),
    ]


def test_surrender():
    assert rows("Japan surrenders") == [
        ("3/1944 to 1945", "6", "4-6"),
        ("1946", "4-6", "2-6"),
        ("1947", "any", "any"),
    ]
