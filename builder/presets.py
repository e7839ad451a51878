"""How much of a job is done. Every allowance for a small local model is in a preset, which the builder only reads."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from ..core.policy import Policy
from ..llm import Model
from ..llm.embedded import has_accelerator
from ..regulations import Article
from .quality.gates import gets_examples
from .recipe import Recipe

log = logging.getLogger(__name__)

Item = TypeVar("Item")


@dataclass(frozen=True)
class Preset:
    """A job's limits, where None is no limit. A method that leaves something out tells the user."""

    is_trial: bool = False
    """Only for the manifest and the card."""
    recipe: Recipe | None = None
    situations: bool = True
    """The default for the recipe's setting."""
    max_rules: int | None = None
    max_articles: int | None = None
    max_article_characters: int | None = None
    passage_characters: int = 12_000
    """How much of an article a model reads at once."""
    definition_characters: int = 4_000
    """How much of the law's definitions it is shown beside a passage."""
    reference_characters: int = 8_000
    """How much of the articles that the passage refers to."""
    reads_scope: bool = True
    """Whether a law's other articles are searched for definitions and permissions."""
    extraction_tokens: int | None = None
    """The limit of an answer with a passage's rules. By default, it grows with the passage."""
    twin_token_share: float = 1
    """The share of the usual token limit that an answer with twins gets."""
    max_paraphrased_rows: int | None = None
    max_judged_pairs: int | None = None

    def choose_recipe(self, requested: Recipe) -> Recipe:
        if self.recipe:
            log.info(
                "On a CPU this is a trial: seed pairs for %d rules. For the full size, add --model openai:NAME or "
                "--model batch:NAME@DIR, or use a GPU. --families N builds it here, slowly.",
                self.max_rules,
            )
        return self.recipe or (requested if self.situations else requested.unless_set(situations=False))

    def choose_rules(self, policy: Policy) -> Policy:
        """The policy within `max_rules`. A small model does best with short rules on requests, on different topics."""
        if len(policy.rules[: self.max_rules]) == len(policy.rules):
            return policy
        lengths = {rule.id: len(rule.text) for rule in policy.rules}
        for clause in policy.clauses:
            for rule_id in clause.rules:
                lengths[rule_id] += len(clause.wording)
        simple_first = sorted(
            policy.rules, key=lambda rule: (not gets_examples(rule), rule.covers == "replies", lengths[rule.id])
        )
        simplest = {rule.category: rule for rule in reversed(simple_first) if gets_examples(rule)}
        chosen = sorted(simple_first, key=lambda rule: rule not in simplest.values())[: self.max_rules]
        return policy.only({rule.id for rule in chosen})

    def choose_articles(self, law_id: str, articles: Sequence[Article], *, were_picked: bool) -> tuple[Article, ...]:
        """The articles to read. Unless the user picked them, they come from the first half, where laws keep duties."""
        if self.max_articles is None:
            return tuple(articles)
        chosen = [article for article in articles if not article.repealed]
        if not were_picked and len(chosen) > self.max_articles:
            step = max(1, len(chosen) // (2 * self.max_articles + 2))
            chosen = chosen[step::step][: self.max_articles]
            labels = ", ".join(article.label for article in chosen)
            log.info("This trial reads only %s of %s. Pick others with --articles.", labels, law_id)
        return tuple(map(self._shortened, chosen))

    def choose_rows(self, rows: list[Item]) -> list[Item]:
        return _first(rows, self.max_paraphrased_rows, "rows", "--model")

    def choose_pairs(self, pairs: list[Item]) -> list[Item]:
        return _first(pairs, self.max_judged_pairs, "pairs", "--judge")

    def _shortened(self, article: Article) -> Article:
        if (start := article.text[: self.max_article_characters]) == article.text:
            return article
        text = start.rpartition("\n")[0] or start
        log.info("This trial reads only the first %s characters of %s.", f"{len(text):,}", article.label)
        return article.model_copy(update={"text": text})


FULL = Preset()
# Models small enough to run in this process can neither write nor judge crosses, and lose their way in long passages.
LOCAL = replace(FULL, situations=False, passage_characters=1_500, definition_characters=500, reference_characters=1_000)
TRIAL = replace(
    LOCAL,
    is_trial=True,
    # A small model loses most of its pairs. Many at once cost far less than top-ups, which come a few at a time.
    recipe=Recipe(families=6, top_up=0, stages=("seed",), situations=False),
    max_rules=6,
    max_articles=3,
    max_article_characters=3_600,
    definition_characters=0,  # It copies definitions into its rules.
    reference_characters=0,
    reads_scope=False,
    extraction_tokens=300,  # Each token of a rambling answer costs a quarter of a second.
    max_paraphrased_rows=6,
    max_judged_pairs=20,
)
# The demo's writer. Its long answers are its bad ones, and on a CPU each holds up all the others for minutes.
_TWIN_TOKEN_SHARES = {"HuggingFaceTB/SmolLM2-1.7B-Instruct": 0.3}


def choose_preset(writer: Model, *, full_size: bool) -> Preset:
    """`TRIAL` for a local writer on a CPU, unless the user has asked for a size."""
    if not writer.is_local:
        return FULL
    preset = LOCAL if full_size or has_accelerator() else TRIAL
    return replace(preset, twin_token_share=_TWIN_TOKEN_SHARES.get(writer.model_name, 1))


def _first(items: list[Item], limit: int | None, noun: str, model_flag: str) -> list[Item]:
    if len(first := items[:limit]) < len(items):
        log.info(
            "On a CPU this is a trial of %d %s. For more, add --limit N or %s openai:NAME.", limit, noun, model_flag
        )
    return first
