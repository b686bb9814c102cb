"""The page in Chromium, at a phone's size, by taps alone."""

from contextlib import suppress

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect

from chinawar.games import Game
from chinawar.games.matches import SavedMatch

MINIS = ("enlist wu guards=infantry:3x4", "enlist chang lancers=cavalry:2x3")
# A game's setup, its lines, the action, the taps before the roll, and the most taps allowed in all.
EVENINGS = {
    "ccw": ("", (), "Attack", "side kmt|attacking 4|attacking 3|defending 1-8|defending 2-10", 7),
    "minis": ("", MINIS, "Fire", "weapon guards|at lancers|range 6", 5),
    "asl": (
        "--vs japanese",
        (),
        "Fire",
        "army gmd|firers 3-3-7|firers 4-4-7|terrain woods|at 4-4-7",
        6,
    ),
    "warlords": (
        "--roster",
        (),
        "Battle",
        "attacking kmt1|attacking kmt2|province hupeh|defending wu1",
        6,
    ),
    "invasion": ("", (), "Assault", "by us|attack 15|defense 4", 6),
}


class Phone:
    def __init__(self, context, address):
        self.page, self.taps, self.faults = context.new_page(), 0, []
        self.page.on("pageerror", lambda error: self.faults.append(error))
        self.page.goto(address)

    def named(self, name):
        button, link = (self.page.get_by_role(r, name=name, exact=True) for r in ("button", "link"))
        return button.or_(link).first

    def tap(self, name):
        self.named(name).tap()
        self.taps += 1

    def pick(self, taps):
        for tap in taps.split("|"):
            self.page.locator(f'button[value="pick {tap}"]').tap()
            self.taps += 1

    def settled(self):
        self.page.wait_for_selector("#page:not([aria-busy]):not([data-counting])")
        return self.page


@pytest.fixture
def phone(chromium):
    contexts, phones = [], []

    def open_(address, **options):
        size = {"width": 360, "height": 740}
        contexts.append(chromium.new_context(viewport=size, has_touch=True, **options))
        phones.append(Phone(contexts[-1], address))
        return phones[-1]

    expect.set_options(timeout=20_000)
    yield open_
    for context in contexts:
        context.close()
    assert not [fault for each in phones for fault in each.faults]


@pytest.fixture
def ccw(play, served):
    play("game new ccw g.game")
    return served("g.game")


def attack(referee):
    referee.tap("Attack")
    referee.pick("attacking 4|defending 1-8")
    expect(referee.named("Roll")).to_be_enabled()
    referee.settled()


@pytest.mark.parametrize("name", EVENINGS)
def test_an_action_takes_few_taps_and_reaches_the_other_device(play, served, phone, name):
    setup, lines, action, taps, most = EVENINGS[name]
    play(f"game new {name} g.game {setup}", *(f"{name} {line} --game g.game" for line in lines))
    links = served("g.game").links
    referee, table = phone(links["referee"]), phone(links["table"])
    referee.tap(action)
    referee.taps = 0
    referee.pick(taps)
    referee.tap("Roll")
    expect(referee.page.locator("h1")).to_contain_text("Entry")
    entry = Game("g.game").entry()
    assert entry.record["action"] == action.lower()
    assert referee.taps <= most
    for device in (referee, table):
        expect(device.page.locator(".result")).to_have_text(entry.summary)
    expect(table.page.locator("#who")).to_have_text("Connected: referee, table")
    play("game undo --game g.game")
    expect(referee.page.locator("main")).to_contain_text("This was taken back")


def test_the_main_button_is_not_squeezed_until_its_word_breaks(ccw, phone):
    referee = phone(ccw.links["referee"])
    referee.page.set_viewport_size({"width": 300, "height": 600})
    attack(referee)
    referee.tap("Roll")
    expect(referee.page.locator("h1")).to_contain_text("Entry")
    lines = """(button) => {
        const text = document.createRange();
        text.selectNodeContents(button);
        return text.getClientRects().length;
    }"""
    assert referee.settled().locator(".bar .main").evaluate(lines) == 1


def test_a_double_tap_a_reload_and_going_back_roll_once(ccw, phone):
    referee = phone(ccw.links["referee"])
    attack(referee)
    referee.named("Roll").dblclick(delay=60)
    expect(referee.page.locator("h1")).to_have_text("Entry 2")
    referee.page.reload()
    expect(referee.page.locator("h1")).to_have_text("Entry 2")
    referee.page.go_back()
    expect(referee.page.locator("h1")).to_have_text("Attack")
    expect(referee.page.locator("#text")).to_have_value("attack 4 1-8")
    assert Game("g.game").entry().number == 2


def test_a_killed_server_is_noticed_and_the_page_carries_on(ccw, phone, play):
    referee = phone(ccw.links["referee"])
    attack(referee)
    ccw.kill()
    expect(referee.page.locator("#offline")).to_be_visible()
    play("game next --game g.game")
    ccw.start()
    expect(referee.page.locator("header")).to_contain_text("KMT Movement")
    expect(referee.page.locator("#offline")).to_be_hidden()
    referee.tap("Our dice")
    referee.tap("1")
    expect(referee.page.locator("h1")).to_contain_text("Combat")
    referee.tap("4")
    expect(referee.page.locator("h1")).to_have_text("Entry 3")
    assert Game("g.game").entry().line == "attack kmt 4 1-8"


def test_a_phone_that_slept_catches_up(ccw, phone, play):
    table = phone(ccw.links["table"])
    sleep = """hidden => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    table.page.evaluate(sleep, True)
    play("game next --game g.game")
    table.page.evaluate(sleep, False)
    expect(table.page.locator(".result")).to_contain_text("KMT Movement")


def test_a_game_is_started_from_the_first_page_which_is_light(served, phone):
    referee = phone(served().links["referee"])
    loaded = "performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)"
    assert 0 < referee.page.evaluate(loaded) < 150_000
    referee.page.locator("#warlords").get_by_role("link", name="New game").tap()
    referee.pick("scenario 1916")
    referee.tap("Start")
    expect(referee.page.locator(".result")).to_have_text("Turn 1916, diplomacy")
    referee.tap("Next")
    expect(referee.page.locator("h1")).to_have_text("Entry 2")


def test_it_works_by_keyboard_and_the_focus_stays(ccw, phone):
    page = phone(f"{ccw.links['referee']}do/suppress").page
    counter = page.locator('button[value="pick units 3"]')
    counter.focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator("#text")).to_have_value("suppress 3+3")
    expect(counter).to_be_focused()
    page.locator("#text").fill("attack 4+3 2 base")
    page.keyboard.press("Enter")
    expect(page.locator('button[value="flip base"]')).to_have_attribute("aria-pressed", "true")


@pytest.mark.usefixtures("warlords")
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious_and_all_fits_a_finger(served, phone, scheme):
    links = served("w.game").links
    game, home = links["referee"], links["referee"].rsplit("/", 2)[0]
    pages = ["", "log", "entry/2", "values?name=turn", "rules?q=13.1", "rulings", "links?role=wu"]
    pages += ["chart/crt?at=0.0", "do/battle?attacking=kmt1&defending=wu1&province=hupeh"]
    addresses = [
        f"{home}/",
        f"{home}/ccw/do/zoc?hex=0202&kmt=0202&map=7x7",
        links["wu"],
        links["table"],
    ]
    device = phone(game, color_scheme=scheme)
    small = """[...document.querySelectorAll("button, .button, input, nav a")]
        .filter((e) => e.offsetHeight && Math.min(e.offsetHeight, e.offsetWidth) < 44)
        .map((e) => e.outerHTML)"""
    for address in (*addresses, *(game + page for page in pages)):
        device.page.goto(address)
        found = Axe().run(device.settled()).response["violations"]
        serious = [v for v in found if v["impact"] in ("serious", "critical")]
        assert not [(address, v["id"], v["nodes"][0]["html"]) for v in serious]
        assert not device.page.evaluate(small)
        assert device.page.evaluate("document.documentElement.scrollWidth") <= 360


def test_an_army_is_moved_on_the_map_and_the_table_sees_the_battle(play, served, phone):
    play("game new warlords m.game --match --scenario 1916 --seed 1")
    saved = SavedMatch("m.game")
    while (match := saved.match()).view("table").to_json()["step"] != "movement":
        saved.order(match.waiting[0], "done", seed=1)
    links = served("m.game").links
    wu, table = phone(links["wu"]), phone(links["table"])
    expect(table.page.locator("h1")).to_have_text("Waiting for Wu")
    wu.page.locator(".map a[data-piece=wu1]").tap(force=True)  # too small to hit: it closes in
    expect(wu.page.locator(".map")).to_have_class("map close")
    wu.settled().locator(".map a[data-piece=wu1]").tap()
    expect(wu.page.locator(".cost").first).to_contain_text("RP")
    wu.settled().locator(".map a[data-piece=feng3]").tap()
    expect(wu.page.locator(".news")).to_contain_text("Wu wins")
    assert not Axe().run(wu.settled()).violations_count
    wu.tap("Move")
    wu.named("Done").dblclick(delay=60)
    expect(table.page.locator(".result")).to_contain_text("loses")
    assert [entry.line for entry in saved.game.entries(2)] == ["move wu1 anhwei", "done"]


def tap_hex(phone, label):
    """Its number is printed at its top, and a new screen takes no tap at first."""
    expect(phone.page.locator("body")).not_to_have_class("calm")
    box = phone.settled().locator(".numbers text", has_text=label).bounding_box()
    phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + 2 * box["height"])


def test_the_hex_map_pans_zooms_and_takes_a_move_and_an_attack(play, served, phone):
    play("game new ccw g.game --match --scenario manchuria --computer pla")
    saved = SavedMatch("g.game")
    saved.order("kmt", "done")
    saved.order("kmt", "move sup2 3707")
    kmt = phone(served("g.game").links["kmt"])
    page, view = kmt.page, kmt.page.locator(".hex-map > svg")
    page.get_by_text("Your pieces").tap()
    kmt.tap("m3 4-6")
    expect(page.locator(".unit.chosen")).to_have_text("m3 4-6")
    close = view.get_attribute("viewBox")
    page.mouse.move(180, 300)
    page.mouse.down()
    page.mouse.move(180, 360, steps=4)
    page.mouse.up()
    panned = view.get_attribute("viewBox").split()
    assert float(panned[1]) < float(close.split()[1])
    view.dispatch_event("pointerdown", {"pointerId": 99})  # and its lift is lost
    tap_hex(kmt, "3706")
    expect(page.locator(".bar")).to_contain_text("move m3 3706 3 MP")
    kmt.tap("Move")
    expect(page.locator(".bar")).to_contain_text("m3 goes by land")
    assert view.get_attribute("viewBox").split() == panned
    saved.order("kmt", "done")
    expect(page.locator(".where")).to_contain_text("KMT Combat")
    tap_hex(kmt, "3706")
    tap_hex(kmt, "3805")
    expect(page.locator(".bar")).to_contain_text("attack 3805 m3 4-1")
    expect(page.locator(".bar")).to_contain_text("The attacker may advance")
    kmt.tap("PLA ZOC")
    expect(page.locator("[data-overlay].laid")).to_have_attribute("data-overlay", "PLA ZOC")
    kmt.tap("Zoom out")
    assert (wide := float(view.get_attribute("viewBox").split()[2])) > float(panned[2])
    view.dispatch_event("wheel", {"deltaX": 30, "deltaY": 0})
    assert float(view.get_attribute("viewBox").split()[2]) == pytest.approx(wide)
    found = Axe().run(page).response["violations"]
    assert not [fault["id"] for fault in found if fault["impact"] in ("serious", "critical")]


def test_what_is_typed_while_an_answer_is_on_its_way_stays(play, served, phone):
    play("game new warlords g.game")
    referee = phone(served("g.game").links["referee"])
    page, held = referee.page, []
    page.goto(page.url.split("?")[0].rstrip("/") + "/do/supply?_more=yes")
    page.route("**/do/supply?*", lambda route: held.append(route))
    typed = {"armies": "5", "active": "2", "treasury": "9"}
    for name, text in typed.items():
        page.locator(f"input[name={name}]").fill(text)
    page.keyboard.press("Tab")
    assert held
    page.unroute_all()
    for route in held:
        with suppress(Error):  # it may have gone on already
            route.continue_()
    referee.settled()
    assert {name: page.locator(f"input[name={name}]").input_value() for name in typed} == typed
    assert "treasury=9" in page.url


def test_no_name_on_the_whole_map_lies_across_a_counter(play, served, phone):
    play("game new ccw g.game --match --scenario manchuria")
    page = phone(served("g.game").links["kmt"]).page
    boxes = "all => all.map(e => e.getBoundingClientRect().toJSON())"
    names = page.locator(".distant text").evaluate_all(boxes)
    assert [name["width"] > 0 for name in names] == [True] * 4
    for unit in page.locator(".unit .veil").evaluate_all(boxes):
        x, y = unit["x"] + unit["width"] / 2, unit["y"] + unit["height"] / 2
        assert not any(n["left"] < x < n["right"] and n["top"] < y < n["bottom"] for n in names)


def test_every_unit_of_a_crowd_that_may_advance_can_be_read(play, served, phone):
    play("game new ccw g.game --match --scenario manchuria")
    saved = SavedMatch("g.game")
    for line in ("done", "done", "move m10 3305; done", "done", "place 1-8 3403; done", "done"):
        saved.order(saved.match().waiting[0], line)
    moves = "move r3 3404; move r9 3304; move r4 3204; move r5 3306; done; done"
    saved.order("pla", f"{moves}; attack 3305 all", dice=6)
    buttons = phone(served("g.game").links["pla"]).page.locator(".bar button[name=line]")
    assert buttons.count() > 4
    fits = "e => e.scrollWidth <= e.clientWidth && e.getBoundingClientRect().right <= innerWidth"
    assert all(button.evaluate(fits) for button in buttons.all())


def test_back_does_not_bring_up_a_card_that_was_hidden(play, served, phone):
    play("game new warlords m.game --match --scenario 1916 --seed 1")
    page = phone(served("m.game").links["referee"]).page
    page.get_by_role("link", name="Wu", exact=True).click()
    page.get_by_role("link", name="Log", exact=True).click()
    page.go_back()
    page.reload()
    expect(page.locator("h1")).to_have_text("Wu, it is your move")
    page.get_by_role("link", name="Hide").click()
    expect(page.locator("main")).to_contain_text("No card is showing")
    page.go_back(wait_until="commit")
    page.wait_for_url(lambda url: "seat=" not in url)
    expect(page.locator("main")).to_contain_text("No card is showing")


def test_a_counter_tapped_again_and_again_stays_under_the_finger(served, phone):
    device = phone(served().links["referee"] + "asl/do/brief?army=gmd")
    box = device.page.locator("button[value='pick ob 3-3-7']").bounding_box()
    for _ in range(11):
        device.settled().touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(device.page.locator("#ask-ob .tray")).to_have_text("3-3-7 ×11")


def test_a_refused_chart_value_is_explained_in_sight_and_stays_in_its_box(served, phone):
    page = phone(served().links["referee"] + "warlords/chart/provinces?at=20.0").page
    page.get_by_label("Another value").fill("lots")
    page.get_by_role("button", name="Enter", exact=True).tap()
    expect(page.get_by_text("is not a whole number")).to_be_in_viewport()
    expect(page.get_by_label("Another value")).to_have_value("lots")
    page.get_by_label("Another value").fill("40")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Shantung, forage")).to_be_visible()
    expect(page.get_by_label("Another value")).to_have_value("")  # or Enter would give it 40 too
    cell, bar = (page.locator(each).bounding_box() for each in (".grid [aria-current]", ".bar"))
    assert 0 < cell["y"] < bar["y"] - cell["height"]


def test_late_odds_leave_the_notice_that_nothing_was_done(play, served, phone):
    play("game new asl g.game --army gmd --elr 2")
    fields = "army=japanese&firers=447&at=gmd:337,336,447,8-1"
    device = phone(f"{served('g.game').links['referee']}do/fire?{fields}")
    device.settled().get_by_role("button", name="Our dice").tap()
    device.settled()
    play("game next --game g.game")
    device.page.locator(".pad button").first.tap()
    expect(device.page.get_by_text("so nothing was done")).to_be_visible()
    expect(device.page.get_by_text("The stack is unharmed").first).to_be_attached()
    assert device.page.get_by_text("so nothing was done").is_visible()
