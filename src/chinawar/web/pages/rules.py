"""The rules, the rulings and the sheet to print."""

from chinawar.adjudication.rulings import read_rulings
from chinawar.errors import BadInput
from chinawar.service.rules import switches_of
from chinawar.service.sheet import sheet_page
from chinawar.web.pages.games import changed
from chinawar.web.visits import File, Page, Redirect, Reply, Visit


def rules(visit: Visit) -> Reply:
    ruleset, query, notice = visit.ruleset, visit.fields.get("q", "").strip(), ""
    try:
        found = ruleset.index.search(query) if query else []
    except BadInput as error:
        found, notice = [], str(error)
    with_switches = [(rule, switches_of(ruleset, rule)) for rule in found]
    return Page("rules", {"query": query, "found": with_switches, "notice": notice})


def _in_force(visit: Visit) -> list[str]:
    if visit.last:
        return list(visit.last.state["rulings"])
    return visit.site.keys.rulings.get(visit.ruleset.name, [])


def rulings(visit: Visit) -> Reply:
    chosen = read_rulings(_in_force(visit), visit.ruleset.rulings)
    switches = [
        (switch, chosen.get(switch) or switch.default()) for switch in visit.ruleset.rulings
    ]
    return Page("rulings", {"switches": switches})


def switch(visit: Visit) -> Reply:
    """A game keeps its own. Outside one, the choice is kept with the links."""
    ruleset, text = visit.ruleset, visit.fields.get("ruling", "")
    chosen = read_rulings(_in_force(visit), ruleset.rulings) | read_rulings([text], ruleset.rulings)
    if visit.game:
        game, (name, _, value) = visit.changing(), text.partition("=")
        reply = changed(visit, lambda: game.set(f"rulings.{name}", value, "switched on the page"))
        if not isinstance(reply, Redirect):
            return reply
    else:
        visit.site.keys.rulings[ruleset.name] = list(map(str, chosen.values()))
        visit.site.keys.save()
    return Redirect(visit.to("rulings"))


def sheet(visit: Visit) -> Reply:
    page = sheet_page(visit.ruleset, str(visit.site.charts), _in_force(visit), None)
    policy = (
        "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; frame-ancestors 'none'"
    )
    return File("\n".join(page), "text/html", {"Content-Security-Policy": policy})
