"""From laws to a policy, with an account of what became of every article."""

import logging
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import BaseModel

from ...core.errors import InputError, MlbenchError
from ...core.files import validate
from ...core.locales import Locale
from ...core.policy import LawInfo, Policy, Rule
from ...core.text import counted, fold
from ...llm import together
from ...llm.embedded import NAME_A_MODEL
from ...regulations import Article, Law, identify, read_law, select_articles
from ..models import Cast
from .definitions import find_definitions
from .drafting import Draft, Drafter, Dropped, passage_size
from .merging import merge_rules
from .revisions import assign_ids

log = logging.getLogger(__name__)

TRIAL_ARTICLES = 3
TRIAL_CHARACTERS = 3600


@dataclass(frozen=True)
class Reading:
    """A law, and the articles of it that are to be read."""

    info: LawInfo
    law: Law
    articles: tuple[Article, ...]


class Coverage(BaseModel, frozen=True):
    law: str
    article: str
    title: str
    outcome: str
    """`rules`, `repealed`, `dropped`, or what an article without rules is about, such as `procedure`."""
    rules: list[str] = []
    dropped: list[Dropped] = []
    merged: dict[str, str] = {}
    """Each wording that gave way to a duplicate, with the id of the rule that now stands for it."""
    failures: list[str] = []
    """Filled only in stored manifests whose build went on without the article."""


def open_laws(sources: Sequence[str | Path], locale: Locale, articles: Sequence[str], annexes: bool) -> list[Reading]:
    """`articles` may name a law before a colon, as in `gdpr:5-9`. Otherwise they are picked from each law."""
    readings = []
    for source in dict.fromkeys(sources):
        law = read_law(source, locale.code, annexes=annexes)
        if law.garbled:
            raise InputError(f"No rules can be quoted from {source}: its text is garbled. Give another edition.")
        readings.append(Reading(identify(law), law, law.articles))
    ids = [reading.info.id for reading in readings]
    if repeated := next((law_id for law_id in ids if ids.count(law_id) > 1), None):
        raise InputError(f"Two files are both the law '{repeated}'. Give one edition, or rename a file.")

    wanted: dict[str, list[str]] = defaultdict(list)
    for item in articles:
        law_id, _, picked = item.rpartition(":")
        if law_id and law_id not in ids:
            raise InputError(f"--articles names the law '{law_id}'. Repeat it for each law, of: {', '.join(ids)}.")
        for chosen in [law_id] if law_id else ids:
            wanted[chosen].append(picked)
    return [
        replace(reading, articles=select_articles(reading.law, picks))
        if (picks := wanted[reading.info.id])
        else reading
        for reading in readings
    ]


def for_a_trial(reading: Reading, *, were_picked: bool) -> Reading:
    """The start of each article. Unless they were picked, a few from the first half, where laws keep their duties."""
    chosen = [article for article in reading.articles if not article.repealed]
    if not were_picked and len(chosen) > TRIAL_ARTICLES:
        step = max(1, len(chosen) // (2 * TRIAL_ARTICLES + 2))
        chosen = chosen[step::step][:TRIAL_ARTICLES]
        labels = ", ".join(article.label for article in chosen)
        log.info("This trial reads only %s of %s. Pick others with --articles.", labels, reading.info.id)
    for place, article in enumerate(chosen):
        if len(article.text) > TRIAL_CHARACTERS:
            start = article.text[:TRIAL_CHARACTERS]
            chosen[place] = article.model_copy(update={"text": start.rpartition("\n")[0] or start})
            log.info(
                "This trial reads only the first %s characters of %s.", f"{len(chosen[place].text):,}", article.label
            )
    return replace(reading, articles=tuple(chosen))


def expected_calls(readings: Sequence[Reading], cast: Cast) -> int:
    """For showing progress: a draft of each part of each article, about two rules to check in it, and the merge."""
    articles = [article for reading in readings for article in reading.articles if not article.repealed]
    return sum(3 * (1 + len(article.text) // passage_size(cast)) for article in articles) + 1


async def extract(
    drafter: Drafter,
    readings: Sequence[Reading],
    previous: Policy | None,
    retired: Sequence[Rule] = (),
    taken: Collection[str] = (),
) -> tuple[Policy, list[Coverage]]:
    """Rules keep the ids that they have in `previous` or among the `retired`, and new ones avoid `taken`.

    Raises `MlbenchError` if an article could not be read: under a part of a law, what breaks the rest counts as safe.
    """
    readings = [_under_previous_id(reading, previous) for reading in readings]
    glossaries = {reading.info.id: find_definitions(reading.law.articles) for reading in readings}
    articles = [(reading.info, article) for reading in readings for article in reading.articles]

    async def draft(law: LawInfo, article: Article) -> Draft:
        return Draft() if article.repealed else await drafter.draft(law, article, glossaries[law.id])

    drafts = await together(draft(law, article) for law, article in articles)
    if any(draft.failures for draft in drafts):
        raise MlbenchError(_why_incomplete(articles, drafts))
    drafted = [rule for draft in drafts for rule in draft.rules]
    merged = await merge_rules(drafter.asker, drafter.cast.writer, drafted, drafter.locale)
    earlier = previous.rules if previous else ()
    rules = assign_ids(merged, [*earlier, *retired], taken)
    if not rules:
        raise MlbenchError(_why_no_rules(_coverage(articles, drafts, rules), drafter))
    fields = {
        "id": "-".join([*(reading.info.id for reading in readings), drafter.locale.code]),
        "lang": drafter.locale.code,
        "notice": f"These rules are model-written, by {drafter.cast.writer.name}, and are not legal advice.",
        "laws": [reading.info for reading in readings],
        "rules": rules,
    }
    return validate(Policy, fields, "The extracted policy"), _coverage(articles, drafts, rules)


async def narrow(drafter: Drafter, policy: Policy) -> Policy:
    """A ready policy without the rules that the user's product cannot meet."""
    objections = await together(drafter.irrelevant(rule) for rule in policy.rules)
    kept = [rule.id for rule, objection in zip(policy.rules, objections, strict=True) if not objection]
    if not kept:
        raise MlbenchError(f"No rule of '{policy.id}' concerns this product. Widen --context, or leave it out.")
    if len(kept) < len(policy.rules):
        log.info("%d of the %d rules of '%s' concern this product.", len(kept), len(policy.rules), policy.id)
    return policy.only(kept)


def _under_previous_id(reading: Reading, previous: Policy | None) -> Reading:
    """An amended law is often saved under a new file name."""
    for known in previous.laws if previous else ():
        if known.title and known.title == reading.info.title:
            return replace(reading, info=reading.info.model_copy(update={"id": known.id}))
    return reading


def _coverage(articles: list[tuple[LawInfo, Article]], drafts: list[Draft], rules: list[Rule]) -> list[Coverage]:
    citing: dict[str, list[Rule]] = defaultdict(list)
    for rule in rules:
        for provision in rule.provisions:
            citing[provision].append(rule)
    return [
        Coverage(
            law=law.id,
            article=article.label,
            title=article.title,
            outcome="repealed" if article.repealed else _outcome(draft),
            rules=[rule.id for rule in citing[_provision(law, article)]],
            dropped=draft.dropped,
            merged=_merged_away(draft, citing[_provision(law, article)]),
        )
        for (law, article), draft in zip(articles, drafts, strict=True)
    ]


def _provision(law: LawInfo, article: Article) -> str:
    return f"{law.id}/{article.number}"


def _merged_away(draft: Draft, rules: list[Rule]) -> dict[str, str]:
    kept = {fold(rule.text) for rule in rules}
    return {
        drafted.text: rule.id
        for drafted in draft.rules
        for rule in rules
        if fold(drafted.text) not in kept and drafted.sources[0] in rule.sources[1:]
    }


def _outcome(draft: Draft) -> str:
    if draft.rules or draft.dropped:
        return "rules" if draft.rules else "dropped"
    return next((subject for subject in draft.subjects if subject != "conduct"), "other")


def _why_incomplete(articles: list[tuple[LawInfo, Article]], drafts: list[Draft]) -> str:
    failed = [
        f"\n  {law.id} {article.label}: {draft.failures[0]}"
        for (law, article), draft in zip(articles, drafts, strict=True)
        if draft.failures
    ]
    return (
        f"{counted(len(failed), 'article')} of {len(articles):,} could not be read, so no policy was made:"
        f"{''.join(failed[:10])}\n"
        "The replies so far are kept. After a server error, run the same command again. Otherwise name another "
        "--model or --judge, or pick the other articles with --articles and write the missing rules yourself."
    )


def _why_no_rules(coverage: list[Coverage], drafter: Drafter) -> str:
    lines = []
    for row in coverage[:10]:
        lines.append(f"\n  {row.article}: {row.outcome}" + (f" ({row.dropped[0].reason})" if row.dropped else ""))
    models_fault = any(row.dropped for row in coverage)
    advice = f"{drafter.cast.writer.name} gave no usable {drafter.locale.language} rules. {NAME_A_MODEL}"
    return (
        f"No rule came of {counted(len(coverage), 'article')}:{''.join(lines)}\n"
        f"{advice if models_fault else 'Pick articles that forbid or require something with --articles.'}"
    )
