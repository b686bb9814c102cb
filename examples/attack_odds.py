"""How much does each added factor help a KMT attack on two PLA units in a Base Area?"""

from chinawar import ccw

for strength in range(3, 16, 3):
    odds = ccw.Attack("kmt", strength, [1, 1], base=True, leader=1).odds()
    print(f"{strength:2} factors: {odds.chance(lambda outcome: outcome.may_advance)} to advance")
print("These come from the stand-in table unless you have entered your own.")
