"""The pad on which the players' own dice, and chits, are entered."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from chinawar.adjudication import Verdict
from chinawar.service.inquiry import Askable, Inquiry
from chinawar.service.questions import DrawWanted, RollWanted
from chinawar.values import capitalized

MOST_TOTALS = 31
_BETWEEN = "|"


class Pad(NamedTuple):
    question: str
    keys: list[str]
    said: str
    """The rolls so far, as the form keeps them."""
    echoes: list[str]
    begun: str
    """The faces or chits so far of this roll."""


def with_real_dice(
    request: Askable, fields: Mapping[str, str]
) -> tuple[Pad | list[Verdict[Any]], str]:
    """The next question, or the verdicts, and all that was said. The server keeps none of it."""
    said, begun = (
        list(filter(None, fields.get(n, "").split(_BETWEEN))) for n in ("_said", "_begun")
    )
    if "_back" in fields:
        said, begun = (said, begun[:-1]) if begun else (said[:-1], [])
    begun += [fields["_key"]] if "_key" in fields else []
    inquiry, echoes = Inquiry(request), list[str]()
    while isinstance(question := inquiry.attempt(), RollWanted | DrawWanted):
        keys, wanted = _keys(question, begun)
        if len(echoes) == len(said):
            if len(begun) < wanted:
                pad = Pad(str(question), keys, _BETWEEN.join(said), echoes, _BETWEEN.join(begun))
                return pad, ""
            said, begun = [*said, ",".join(begun)], []
        purpose = question.throw.purpose if isinstance(question, RollWanted) else question.purpose
        echoes.append(f"{capitalized(purpose)}. {inquiry.answer(question, said[len(echoes)])}")
    assert isinstance(question, list)  # no chart is asked for
    return question, _BETWEEN.join(said)


def _keys(question: RollWanted | DrawWanted, begun: list[str]) -> tuple[list[str], int]:
    """What may be tapped, and how many taps answer it: one, where a total or a count will do."""
    if isinstance(question, DrawWanted):
        return sorted(Counter(question.cup) - Counter(begun)), question.number
    throw = question.throw
    if throw.hits is not None and throw.number > 1:
        return [str(n) for n in range(throw.number + 1)], 1
    totals = range(throw.number, throw.number * throw.sides + 1)
    if not throw.each_face and len(totals) <= MOST_TOTALS:
        return list(map(str, totals)), 1
    return [str(face) for face in range(1, throw.sides + 1)], throw.number
