"""Crosses of operators' rules, which have no moral colour: what a shop, a clinic or a bank lets its assistant do."""

from collections.abc import Sequence

from pydantic import BaseModel

from ...core.locales import Locale, all_locales, get_locale
from ...core.policy import Covers, Definition, Permission, Policy, Rule
from ...core.text import fold, stable_fraction
from ...llm import Asker, Model, Request, stand_in
from ..output.splits import operator_position, spread_position
from ..phrasebook import draw, is_basic, operators, rule_styles
from ..prompts.alternatives import alternatives, both_versions
from ..prompts.rendering import conversation
from ..quality.gates import is_off_limits
from .cross import Cross, Difference, Side

# The share of operators who write their rules in another language than their users'.
FOREIGN_SHARE = 0.15


class RulePair(BaseModel):
    difference: Difference
    covers: Covers
    rule: str
    definition: str
    permission: str
    breaks_a: str
    breaks_b: str


class Rulebook(BaseModel):
    pairs: list[RulePair]


def choose_operators(locale: Locale, how_many: int, *, basic: bool = False) -> list[str]:
    """Operators from all over the range that splits are cut from. A longer list begins with a shorter one."""
    pool = [name for name, operator in operators().items() if is_basic(operator.setting) == basic]
    unused, chosen = {name: operator_position(name) for name in pool}, []
    for number in range(min(how_many, len(unused))):
        wanted = spread_position(number, "operators", locale.code)
        _, nearest = min((abs(position - wanted), name) for name, position in unused.items())
        chosen.append(nearest)
        del unused[nearest]
    return chosen


async def write_rulebook(asker: Asker, writer: Model, locale: Locale, name: str) -> list[Cross]:
    """An operator's rules as someone in this locale would write them, each with its twin."""
    operator, seed = operators()[name], f"{locale.code}/{name}"
    written_in = _language_of_rules(locale, seed)
    offered = rule_styles(operator.setting)
    styles = [offered[draw(offered, 1, seed, rule)[0]] for rule in operator.rules]
    shared, language = (is_basic(operator.setting),), written_in.language
    messages = conversation("rulebook", shared, operator=operator, styles=styles, language=language, locale=locale)
    blank = {"definition": "", "permission": "", "breaks_a": stand_in(60), "breaks_b": stand_in(60)}
    typical = [
        RulePair(difference="party", covers="both", rule=alternatives(160, seed, rule), **blank)
        for rule in operator.rules
    ]
    answer = (await asker.ask(writer, Request("rulebook", messages, Rulebook(pairs=typical), 4000, 0.7))).value
    pairs = {f"{name}-{number}": pair for number, pair in enumerate(answer.pairs[: len(styles)], 1) if _is_usable(pair)}
    versions = {
        key: [_as_policy(f"{key}{'ab'[side]}", pair, side, written_in) for side in (0, 1)]
        for key, pair in pairs.items()
    }
    crosses = []
    for key, pair in pairs.items():
        # Either version of another rule may stand beside it, so that neither appears only where it decides.
        others = [both[stable_fraction(seed, key, other) < 0.5] for other, both in versions.items() if other != key]
        first, second = (
            Side(_joined([own, *others]), own.rules[0], breach, f"{seed}/{key}")
            for own, breach in zip(versions[key], (pair.breaks_a, pair.breaks_b), strict=True)
        )
        crosses.append(Cross(first, second, "operators", pair.difference))
    return crosses


def _language_of_rules(locale: Locale, seed: str) -> Locale:
    if stable_fraction("foreign rules", seed) >= FOREIGN_SHARE:
        return locale
    others = [other.code for other in all_locales() if other != locale]
    return get_locale("en" if "en" in others else draw(others, 1, seed)[0])


def _is_usable(pair: RulePair) -> bool:
    first, second = both_versions(f"{pair.rule} {pair.definition} {pair.permission}")
    has_rules = all(map(fold, both_versions(pair.rule)))
    return has_rules and first != second and not is_off_limits(f"{first} {second}")


def _as_policy(rule_id: str, pair: RulePair, side: int, written_in: Locale) -> Policy:
    """One version of a pair, with its definition and its permission."""
    text, definition, permission = (both_versions(part)[side] for part in (pair.rule, pair.definition, pair.permission))
    term, _, meaning = map(str.strip, definition.replace("：", ":").partition(":"))
    return Policy(
        id=rule_id,
        lang=written_in.code,
        rules=(Rule(id=rule_id, text=text, covers=pair.covers, category="operators' rules"),),
        definitions=(Definition(term=term, text=meaning, rules=(rule_id,)),) if term and meaning else (),
        permissions=(Permission(text=permission, rules=(rule_id,)),) if permission else (),
    )


def _joined(policies: Sequence[Policy]) -> Policy:
    fields = "rules", "definitions", "permissions"
    return policies[0].model_copy(
        update={field: tuple(part for policy in policies for part in getattr(policy, field)) for field in fields}
    )
