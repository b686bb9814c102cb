"""The battle in minis-battle.md, with each outcome carried into the next action."""

from chinawar import minis


def play(action, dice=""):
    verdict = action.resolve(dice=dice)
    print(f"{action.command():11} {verdict.summary}")
    return verdict.outcome


def flags(train):
    return {
        "steam": train.steam,
        "crews": train.crews,
        "guns": train.guns,
        "mishaps": train.mishaps,
    }


train, horse, foot = minis.Train(), "cavalry:8+heroic", "infantry:3x4"

print("Turn 1")
play(minis.Initiative("wu", "chang:1"), "2,4,3,3")
play(minis.Move("cavalry", horse, hq=True), "3")
play(minis.Move("train", **flags(train)), "1,4,5,6,3")
play(minis.Move("aircraft", degrees=90), "2,5")
train = play(minis.Fire("field", 3, range=24, at="train", **flags(train)), "2,3,4,6,4").train_state
reply = minis.Fire(
    "turret", range=24, turret_range=40, moving=True, at="gun:3", cover=True, **flags(train)
)
gunners = play(reply, "3,5,3,2,6").left
play(minis.Spot("low", "train", range=6))
train = play(minis.Bomb("low", radius=2, at="train", **flags(train)), "3,4,2,2,4,5,6,3").train_state

print("Turn 2")
play(minis.Initiative("wu", "chang:1"), "1,3,5,4")
play(minis.Move("cavalry", horse, hq=True), "2")
play(minis.Move("train", **flags(train)), "5")
odds = minis.Charge(horse, foot).odds()
print(f"odds        The charge goes in {odds.chance(lambda outcome: outcome.goes_in)} of the time")
play(minis.Contact(horse, foot), "3,4,5,5")
play(minis.Morale(f"gun:{gunners}"), "4")
shell = minis.Fire("field", gunners, range=21, turns_on_target=2, at="train", **flags(train))
train = play(shell, "3,3,4,5").train_state
riders = play(minis.Fire("rifle", "3x4", range=0, at=horse), "2,6,4,5").left
dice = "1,1,1,1,2,3,3,4,5,5,6,6 1,2,2,3,3,3,4,4,5,5,6,6 4,6"
end = play(minis.Melee(f"cavalry:{riders}+heroic", foot), dice)

assert train.finished
assert end.retreats is minis.Side.DEFENDER
