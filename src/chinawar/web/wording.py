"""Commands and values as words to read."""

import re
from functools import cache

from chinawar.adjudication import Ruleset
from chinawar.service.inputs import inputs_of
from chinawar.values import capitalized


def title_of(ruleset: Ruleset, name: str) -> str:
    return capitalized(as_the_rules_spell(ruleset, re.sub("[_-]+", " ", name).strip()))


def as_the_rules_spell(ruleset: Ruleset, text: str) -> str:
    """With kmt as KMT."""
    capitals = _capitals(ruleset)
    return " ".join(word.upper() if word.upper() in capitals else word for word in text.split(" "))


@cache
def _capitals(ruleset: Ruleset) -> set[str]:
    """The words that the rules only ever write in capitals."""
    words = set(
        re.findall("[A-Za-z]{2,}", " ".join(f"{r.title} {r.summary}" for r in ruleset.index))
    )
    return {word for word in words if word.isupper() and word.lower() not in words}


def in_words(text: str) -> str:
    """Help that names a flag, for a form that has none."""
    return re.sub(r"--([a-z-]+)", lambda flag: flag[1].replace("-", " "), text)


def sentence(text: str) -> str:
    """With a capital, unless it opens with a name such as wu1."""
    return text if re.match(r"\S*\d", text) else capitalized(text)


def flags_after(ruleset: Ruleset, command: str, text: str) -> dict[str, str]:
    """As a form's fields, the flags that a step gives with a command: --change, or --by kmt."""
    said = re.search(rf"\b{command}\b([^,;:`]*)", text)
    words, fields = said[1].split() if said else [], {}
    for info in inputs_of(ruleset.action(command)):
        if info.spelling in words and not info.is_argument:
            value = "".join(words[words.index(info.spelling) + 1 :][:1])
            if info.is_switch or value in info.choices:
                fields[info.name] = "yes" if info.is_switch else value
    return fields


def commands_in(ruleset: Ruleset, text: str) -> list[str]:
    """Those that a step says to type: in backticks, at its start, hyphenated, or with inputs."""
    ways = r"`([a-z-]+)|(?:^|; )([a-z-]+)|\b([a-z]+(?:-[a-z]+)+)|\b([a-z]+)(?= --| [A-Z]{4})"
    named = re.findall(ways, text)
    is_advice = re.match(r"[a-z-]+ (?:the|a|an|it|its|this|them|each)\b", text)
    words = ("".join(found) for found in named if not (is_advice and found[1]))
    return [word for word in dict.fromkeys(words) if word in ruleset.commands]
