"""The game's own words."""

from chinawar.values import Named

LAST_TURN = 16  # 5.0.A


class Side(Named):
    KMT = "kmt", "kuomintang", "guomindang", "gmd", "nationalist", "nationalists"
    PLA = "pla", "ccp", "communist", "communists"

    @property
    def enemy(self) -> "Side":
        return Side.PLA if self is Side.KMT else Side.KMT


class Zone(Named):
    """A war zone, and the command that is named after it (13.1.C)."""

    MANCHURIA = "manchuria", "man", "northeast", "dongbei"
    SHANSI = "shansi", "shanxi"
    PEKING = "peking", "beijing", "peiping", "beiping"
    HONAN = "honan", "henan", "honah"
    YANGTZE = "yangtze", "yantze", "yangzi", "changjiang"
    CHUNGKING = "chungking", "chongqing"
    SZECHWAN = "szechwan", "sichuan"
    NANKING = "nanking", "nanjing"
    NINGSIA = "ningsia", "ningxia"


class Result(Named):
    """The results of 16.7, from the attacker's worst to his best."""

    AE = "AE"
    HALF_AE = "1/2AE"
    AR = "AR"
    NE = "NE"
    EX = "EX"
    HALF_EX = "1/2EX"
    DR = "DR"
    DE = "DE"
    DS = "DS"


class AttackerLoss(Named):
    """A share of the attacking factors, or a match for the defender's. Halves go up or down."""

    NONE = "none"
    HALF_DOWN = "half-down"
    HALF_UP = "half-up"
    ALL = "all"
    HALF_MATCH_DOWN = "half-match-down"
    HALF_MATCH_UP = "half-match-up"
    MATCH = "match"


class DefenderFate(Named):
    HOLDS = "holds"
    LOSES_HALF = "loses-half"
    RETREATS = "retreats"
    ELIMINATED = "eliminated"
