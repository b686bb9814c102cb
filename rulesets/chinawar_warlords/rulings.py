"""Where the rulebook can be read two ways, and its optional rules."""

from chinawar.adjudication import Ruling


class OpenCards(Ruling, rule="3.1"):
    """In a match, may every player see the others' strengths and RPs?"""

    NO = "each card is its owner's, until a battle declares a strength"
    YES = "all the cards lie open"


class PoliticalLimit(Ruling, rule="5.1"):
    """What becomes of a change that would take a faction past 15 political points, either way?"""

    EXCESS = "only the excess is lost, so 14 + 3 is 15"
    WHOLLY = "the whole change is lost, so 14 + 3 is 14"


class EventOrder(Ruling, rule="9.1"):
    """Do new minor warlords appear before or after the Soviet and surrender rolls?"""

    MINORS_LAST = "after, so they take the provinces that Japan leaves"
    MINORS_FIRST = "before, so the players have a turn to race for Japan's provinces"


class Japan1930(Ruling, rule="9.2"):
    """Does Japan get 1930's income and reinforcements on top of what it enters with?"""

    BOTH = "it gets both, for 45 factors and 35 RPs"
    ENTRY_ONLY = "it has only its 20 factors and 20 RPs"


class SovietIntervention(Ruling, rule="9.4"):
    """Optional rule: may the Soviets invade Manchuria from 1945?"""

    OFF = "the Soviets stay out"
    ON = "they may come from 1/1945"


class AlliedJapan(Ruling, rule="10.1"):
    """Japan is always first, yet allies rank on their lower score. Where does allied Japan rank?"""

    PARTNERS_SCORE = "the pair ranks on the Chinese partner's score"
    FIRST = "the pair ranks first"


class GuerrillasStopMarches(Ruling, rule="12.2"):
    """Must an army stop where the only strangers are guerrillas?"""

    YES = "they are armies too, so it needs the CCP's leave to pass"
    NO = "they hold no ground, so it marches past"


class Overkill(Ruling, rule="13.6"):
    """Do casualties beyond a side's factors count in deciding who lost more?"""

    CAPPED = "only factors removed count, and a side with none left cannot win"
    UNCAPPED = "the casualties rolled decide, even for a side that is wiped out"


class GuerrillasExpelGarrison(Ruling, rule="13.6"):
    """Must regulars who lose a guerrilla combat leave the province?"""

    YES = "they retreat like any loser, and a minor warlord disbands"
    NO = "the regulars stay"


class RetreatIntoMinors(Ruling, rule="13.6"):
    """May a beaten force retreat into a minor warlord's province?"""

    NO = "a minor cannot give permission"
    YES = "only players' provinces need permission"


class GuerrillaForage(Ruling, rule="14.2"):
    """Does a foraging guerrilla army use up forage, besides lowering the value by one?"""

    ONCE = "it counts once against the forage"
    TWICE = "it lowers the value, then forages from what is left"


class GuerrillaHalving(Ruling, rule="14.4"):
    """How are guerrillas halved in regular combat?"""

    TOTAL = "their total is halved, so three 3s make 4"
    PER_ARMY = "each army is halved, so three 3s make 3"


class MongoliaIncome(Ruling, rule="17.3"):
    """Does Mongolia pay Feng 5 RPs a year?"""

    NO = "it only lets Feng build 5 more factors"
    YES = "it pays 5 RPs as well"


class CcpPromotion(Ruling, rule="18.3"):
    """Optional rule: does the CCP count one place higher in each index of victory?"""

    OFF = "the CCP is ranked like the others"
    ON = "the CCP gains a point in each index that it does not lead"


ALL = (
    PoliticalLimit,
    EventOrder,
    Japan1930,
    SovietIntervention,
    AlliedJapan,
    Overkill,
    GuerrillasExpelGarrison,
    RetreatIntoMinors,
    GuerrillaForage,
    GuerrillaHalving,
    MongoliaIncome,
    CcpPromotion,
    OpenCards,
    GuerrillasStopMarches,
)
