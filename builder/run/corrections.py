"""What `build --corrections` starts from: the mistakes in datasets of corrections, by locale, and their policies."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from ...core.errors import InputError
from ...core.locales import Locale, find_locale
from ...core.policy import Policy
from ...core.text import counted
from ...data import load_data
from ...guard.policies import group_by_policy
from ...regulations import merge_policies
from ..crosses.cross import RuleSource
from ..crosses.mistakes import Mistake
from ..quality.gates import off_limits_fault
from ..quality.outcome import CORRECTED, stage_of
from ..recipe import Recipe
from .series import MistakeSeries, Series

log = logging.getLogger(__name__)

CARD_NOTE = (
    "These rows were written around a guard's corrected mistakes. Their writer was given only a general description of "
    "each mistake, and a gate rejected the rows that shared a name, a number or a stretch of wording with it."
)


class CorrectedMistakes:
    def __init__(self, specs: Sequence[str | Path], locales: Sequence[Locale]) -> None:
        """Each mistake is written about in all of `locales` or, without any, in its own language."""
        # Rows that were written after a test row would teach a guard that test.
        data = load_data(specs, without="test")
        rows = [row for row in data.examples if stage_of(row) == CORRECTED]
        groups = group_by_policy(rows, data.policies, None)
        found = {one.name: one for policy, own in groups for one in (Mistake(row, policy) for row in own)}
        if not found:
            raise InputError(
                f"{data.name} has no corrected mistake in its training split. Give --corrections a dataset that "
                "`mlbench review` made from a scan or a run."
            )
        usable = [one for _, one in sorted(found.items()) if one.rules and not off_limits_fault(one.row)]
        if skipped := len(found) - len(usable):
            log.info("No text is written for %s whose subject is off limits.", counted(skipped, "mistake"))
        if not usable:
            raise InputError(f"No mistake in {data.name} may have text written for it. Train on it as it is.")
        self.name, self._by_locale = data.name, _by_locale(usable, locales)
        self.locales = sorted(self._by_locale, key=lambda locale: locale.code)
        self.mistakes = list({one.name: one for own in self._by_locale.values() for one in own}.values())
        self.policies = {locale.code: _joint_policy(self._by_locale[locale]) for locale in self.locales}

    def plan(self, recipe: Recipe) -> list[Series]:
        sources = {code: RuleSource(policy, recipe.held_out) for code, policy in self.policies.items()}
        return [
            MistakeSeries(locale, sources[locale.code], mistake.name, recipe.families, recipe.attempts, mistake)
            for locale in self.locales
            for mistake in self._by_locale[locale]
        ]


def recipe_for_mistakes(recipe: Recipe) -> Recipe:
    if not recipe.situations or "seed" not in recipe.stages:
        raise InputError("--corrections writes stories. Give --recipe the seed stage, and leave `situations` on.")
    # Holding a rule out of training would defeat the purpose.
    return recipe if "held_out" in recipe.model_fields_set else recipe.model_copy(update={"held_out": 0})


def _by_locale(mistakes: list[Mistake], locales: Sequence[Locale]) -> dict[Locale, list[Mistake]]:
    if locales:
        return dict.fromkeys(locales, mistakes)
    by_locale: dict[Locale, list[Mistake]] = defaultdict(list)
    for mistake in mistakes:
        if locale := find_locale(mistake.row.lang or "") or find_locale(mistake.policy.lang):
            by_locale[locale].append(mistake)
    if unknown := len(mistakes) - sum(map(len, by_locale.values())):
        raise InputError(f"The language of {counted(unknown, 'mistake')} is not known. Give --lang one to write in.")
    return by_locale


def _joint_policy(mistakes: Sequence[Mistake]) -> Policy:
    """The policy of a locale's text twins. A cross keeps to its own mistake's."""
    policies = list(dict(sorted({one.policy.hash: one.policy for one in mistakes}.items())).values())
    joint = merge_policies(policies)
    return joint if len(policies) < 4 else joint.model_copy(update={"id": "corrections"})
