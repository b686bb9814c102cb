"""A simulation's figures, for reading."""

import csv
from collections.abc import Iterator
from io import StringIO

from chinawar.matches import Sample, Simulation
from chinawar.pictures import TextTable
from chinawar.pictures.line_chart import line_chart
from chinawar.pictures.pages import html_page, html_picture, html_text
from chinawar.values import counted, listed


def _settings(found: Simulation) -> dict[str, Sample]:
    return {"first": found.sample, **({"second": found.versus} if found.versus else {})}


def table(found: Simulation) -> TextTable:
    def cells(sample: Sample, seat: str) -> list[str]:
        return [f"{sample.share(seat):.1%}", "{:.0%} to {:.0%}".format(*sample.interval(seat))]

    samples = _settings(found).values()
    rows = ([seat, *(c for s in samples for c in cells(s, seat))] for seat in found.sample.wins)
    more = ["Versus", "95% interval"] if found.versus else []
    return TextTable("", ["Seat", "Wins", "95% interval", *more], rows)


def title(found: Simulation) -> str:
    matches = counted(found.sample.games, "match", "matches")
    return f"{matches}{', until you stopped it' * found.interrupted}; seed {found.seed}"


def remarks(found: Simulation) -> Iterator[str]:
    for name, sample in _settings(found).items():
        mean = sum(length * n for length, n in sample.lengths.items()) / sample.games
        ends = listed(f"{n} by {how}" for how, n in sample.endings.most_common())
        lead = f"Under the {name} setting they" if found.versus else "They"
        yield f"{lead} lasted {mean:.1f} game years or turns on average, and ended: {ends}."
        if unwon := sample.games - int(sum(sample.wins.values())):
            yield f"Nobody won {unwon} of them."
    if found.versus:
        yield (
            f"On the same seeds, the difference is more than chance for {listed(seats)}."
            if (seats := found.beyond_chance())
            else "On the same seeds, no difference is more than chance. More matches may find one."
        )
    yield "These are samples of computer play, and people may fare otherwise."
    if invented := dict.fromkeys(t for s in _settings(found).values() for t in s.stand_ins):
        yield f"It was on stand-ins, which are not the published game's: {listed(invented)}."


def as_csv(found: Simulation) -> list[str]:
    writer = csv.writer(text := StringIO())
    writer.writerow(["setting", "seat", "sampled_games", "wins", "low", "high", "stand_ins"])
    for name, sample in _settings(found).items():
        for seat, wins in sample.wins.items():
            figures = (round(n, 4) for n in (float(wins), *sample.interval(seat)))
            writer.writerow([name, seat, sample.games, *figures, bool(sample.stand_ins)])
    return text.getvalue().splitlines()


def as_html(found: Simulation, game: str) -> Iterator[str]:
    plots = [
        line_chart(f"{measure}, on average{f', {name} setting' * bool(found.versus)}", lines)
        for name, sample in _settings(found).items()
        for measure, lines in sample.means().items()
    ]
    note = "A plot shows how each year or turn began, in the matches that lasted so long."
    words = (f"<p>{html_text(text)}</p>" for text in (*remarks(found), *[note] * bool(plots)))
    sections = [html_picture(table(found)), *words, *plots]
    return html_page(game, title(found), sections, "body { max-width: 44em; margin: auto }")
