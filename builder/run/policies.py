"""The policy of each locale in a build: extracted from laws, given by the user, or bundled."""

import logging
from pathlib import Path
from typing import Any

from ...core.arguments import as_list
from ...core.folders import WORK
from ...core.locales import Locale, all_locales
from ...core.policy import Policy
from ...core.text import counted
from ...llm import Asker, Client, together
from ...regulations import GENERAL, bundled_policy, load_policy, merge_policies
from ..extraction.drafting import Drafter
from ..extraction.extractor import expected_calls, extract, narrow
from ..models import ModelRoles
from ..spending.ledgers import call_meter
from .rules import PolicyConfig

log = logging.getLogger(__name__)


class PolicySources:
    """A build's laws and policy files. They are read at once, so that bad input is found before a model is chosen."""

    def __init__(self, config: PolicyConfig, locales: list[Locale]) -> None:
        self._product, self._locales = config.context, locales
        self.laws = config.open_laws(locales[0])
        self.given = [load_policy(spec) for spec in as_list(config.policies)]
        self.coverage: dict[str, list[dict[str, Any]]] = {}
        """By locale, what `resolve` made of each article."""
        if self.given and not self.laws and (others := [one.code for one in locales if not self._given_for(one)]):
            log.warning(
                "Each --policy names its language, and none is for %s, so the bundled policy is used there. "
                "To apply a policy to every locale, remove its 'lang'.",
                ", ".join(others),
            )

    async def resolve(self, asker: Asker, models: ModelRoles, folder: Path) -> dict[str, Policy]:
        """The policies by locale. `folder` keeps each extracted one, so that a rerun gives its rules the same ids."""
        drafters = [Drafter(asker, models, locale, self._product) for locale in self._locales]
        with call_meter(asker, "Extracting", len(drafters) * expected_calls(self.laws, models.preset)):
            policies = await together(self._policy(drafter, folder) for drafter in drafters)
        return {locale.code: policy for locale, policy in zip(self._locales, policies, strict=True)}

    def bundled_ids(self, policies: dict[str, Policy]) -> set[str]:
        """The ids of those resolved policies that hold a bundled one's rules."""
        return {
            policies[locale.code].id
            for locale in self._locales
            if any(map(_is_bundled, given := self._given_for(locale))) or not (given or self.laws)
        }

    async def _policy(self, drafter: Drafter, folder: Path) -> Policy:
        locale = drafter.locale
        # A policy of the user's own is already what they want; a bundled one is narrowed to their product.
        parts = [await narrow(drafter, one) if _is_bundled(one) else one for one in self._given_for(locale)]
        if self.laws:
            draft_path = folder / WORK / f"extracted-{locale.code}.yaml"
            previous = Policy.read(draft_path) if draft_path.exists() else None
            extracted, coverage = await extract(drafter, self.laws, previous)
            self.coverage[locale.code] = [row.model_dump() for row in coverage]
            if isinstance(drafter.asker, Client):
                extracted.write(draft_path)
                log.info("Extracted %s in %s.", counted(len(extracted.rules), "rule"), locale.language)
            parts.insert(0, extracted)
        policy = merge_policies(parts) if parts else await narrow(drafter, bundled_policy(locale.code))
        return drafter.models.preset.choose_rules(policy)

    def _given_for(self, locale: Locale) -> list[Policy]:
        return [policy for policy in self.given if locale in _locales_under(policy, self._locales)]


def _locales_under(policy: Policy, locales: list[Locale]) -> list[Locale]:
    """The locales a policy applies to: its own, else those in its language, else all. `general` is no country's."""
    if policy.id == GENERAL:
        return locales
    language = policy.lang.partition("-")[0]
    own = [locale for locale in locales if locale.code == policy.lang]
    return own or [locale for locale in locales if locale.code.partition("-")[0] == language] or locales


def _is_bundled(policy: Policy) -> bool:
    return policy.id in (GENERAL, *(locale.code for locale in all_locales())) and policy == bundled_policy(policy.id)
