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
from ...core.policy import Definition, LawInfo, Permission, Policy, Rule
from ...core.text import counted, fold
from ...llm import NoAnswer, together
from ...llm.embedded import NAME_A_MODEL
from ...regulations import Article, Law, identify, read_law, select_articles
from ..presets import Preset
from .clauses import ScopeReader, rules_of_only
from .definitions import find_definitions
from .drafting import Draft, Drafter, Dropped
from .merging import merge_rules
from .revisions import assign_ids

log = logging.getLogger(__name__)

_TRY_AGAIN = (
    "The replies so far are kept. After a server error, run the same command again. Otherwise name another --model "
    "or --judge."
)


@dataclass(frozen=True)
class LawSelection:
    """A law, and the articles of it that are to be read."""

    info: LawInfo
    whole: Law
    articles: tuple[Article, ...]

    def provision(self, article: Article) -> str:
        return f"{self.info.id}/{article.number}"

    def only(self, provisions: Collection[str]) -> "LawSelection":
        return replace(self, articles=tuple(one for one in self.articles if self.provision(one) in provisions))

    def under_id_in(self, policy: Policy | None) -> "LawSelection":
        """The law with the id that an earlier policy gave it: an amended law is often saved under a new file name."""
        ids = (law.id for law in (policy.laws if policy else ()) if law.title and law.title == self.info.title)
        return replace(self, info=self.info.model_copy(update={"id": next(ids, self.info.id)}))


_Drafted = tuple[LawSelection, Article, Draft]


class Coverage(BaseModel, frozen=True):
    """What became of one article."""

    law: str
    article: str
    title: str
    outcome: str
    """`rules`, `clauses`, `repealed`, `dropped`, or what an article that gave none is about, such as `procedure`."""
    rules: list[str] = []
    clauses: list[str] = []
    """The definitions and permissions that it gave."""
    dropped: list[Dropped] = []
    merged: dict[str, str] = {}
    """Each wording that gave way to a duplicate, with the id of the rule that now stands for it."""
    failures: list[str] = []
    """Filled only in stored manifests whose build went on without the article."""


def _readings_by_file(readings: Sequence[str], files: list[str]) -> dict[str, str]:
    """Each `--reading`, which names its file as in `treaty.pdf=2` unless there is only one."""
    by_file = {}
    for item in readings:
        file, _, reading = item.rpartition("=")
        if file not in files and (file or len(files) != 1):
            raise InputError(f"--reading {item} names no --law. Write it as FILE={reading}, with FILE as in --law.")
        by_file[file or files[0]] = reading
    return by_file


def open_laws(
    sources: Sequence[str | Path], locale: Locale, articles: Sequence[str], annexes: bool, readings: Sequence[str] = ()
) -> list[LawSelection]:
    """The laws with their `articles`, which are picked from each law unless they name one, as in `gdpr:5-9`."""
    laws, reading_of = [], _readings_by_file(readings, list(dict.fromkeys(map(str, sources))))
    for source in dict.fromkeys(sources):
        whole = read_law(source, locale.code, annexes=annexes, reading=reading_of.get(str(source)))
        if whole.garbled:
            raise InputError(f"No rules can be quoted from {source}: its text is garbled. Give another edition.")
        laws.append(LawSelection(identify(whole), whole, whole.articles))
    ids = [law.info.id for law in laws]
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
        replace(law, articles=select_articles(law.whole, picks)) if (picks := wanted[law.info.id]) else law
        for law in laws
    ]


def expected_calls(laws: Sequence[LawSelection], preset: Preset) -> int:
    """A rough count for showing progress: a draft of each passage, two rules to check in it, and each law's scope."""
    articles = [article for law in laws for article in law.articles if not article.repealed]
    scope = 6 * len(laws) * preset.reads_scope
    return sum(3 * (1 + len(article.text) // preset.passage_characters) for article in articles) + 1 + scope


async def extract(
    drafter: Drafter,
    laws: Sequence[LawSelection],
    previous: Policy | None,
    retired: Sequence[Rule] = (),
    taken: Collection[str] = (),
) -> tuple[Policy, list[Coverage]]:
    """The laws' policy and coverage. Rules keep their ids from `previous` or `retired`, and new ones avoid `taken`.

    Raises `MlbenchError` if an article could not be read: under a part of a law, what breaks the rest counts as safe.
    """
    laws = [law.under_id_in(previous) for law in laws]
    glossaries = {law.info.id: find_definitions(law.whole.articles) for law in laws}

    async def read(law: LawSelection, article: Article) -> _Drafted:
        if article.repealed:
            return law, article, Draft()
        return law, article, await drafter.draft(law.info, article, glossaries[law.info.id], law.whole.articles)

    drafts = await together(read(law, article) for law in laws for article in law.articles)
    _check_complete(drafts)
    drafted = [rule for _, _, draft in drafts for rule in draft.rules]
    merged = await merge_rules(drafter.asker, drafter.models.writer, drafted, drafter.locale)
    rules = assign_ids(merged, [*(previous.rules if previous else ()), *retired], taken)
    scopes = [
        entry for entries in await together(_read_scope(drafter, law, rules) for law in laws) for entry in entries
    ]
    _check_complete(scopes)
    clauses = [clause for _, _, scope in scopes for clause in scope.clauses]
    coverage = _coverage(drafts, scopes, rules)
    if not rules:
        raise MlbenchError(_why_no_rules(coverage, drafter))
    fields = {
        "id": "-".join([*(law.info.id for law in laws), drafter.locale.code]),
        "lang": drafter.locale.code,
        "notice": f"These rules are model-written, by {drafter.models.writer.name}, and are not legal advice.",
        "laws": [law.info for law in laws],
        "rules": rules,
        "definitions": [clause for clause in clauses if isinstance(clause, Definition)],
        "permissions": [clause for clause in clauses if isinstance(clause, Permission)],
    }
    return validate(Policy, fields, "The extracted policy"), coverage


async def _read_scope(drafter: Drafter, law: LawSelection, rules: Sequence[Rule]) -> list[_Drafted]:
    if not drafter.models.preset.reads_scope or not (own := rules_of_only(law.info, rules)):
        return []
    try:
        drafts = await ScopeReader(drafter, law.info, law.whole.articles, own).read()
    except NoAnswer as failure:
        raise MlbenchError(f"The scope of {law.info.id} could not be read ({failure}). {_TRY_AGAIN}") from failure
    return [(law, article, draft) for article, draft in drafts.items()]


async def narrow(drafter: Drafter, policy: Policy) -> Policy:
    """A ready policy without the rules that the user's product cannot meet."""
    objections = await together(drafter.irrelevance(rule) for rule in policy.rules)
    kept = [rule.id for rule, objection in zip(policy.rules, objections, strict=True) if not objection]
    if not kept:
        raise MlbenchError(f"No rule of '{policy.id}' concerns this product. Widen --context, or leave it out.")
    if len(kept) < len(policy.rules):
        log.info("%d of the %d rules of '%s' concern this product.", len(kept), len(policy.rules), policy.id)
    return policy.only(kept)


def _coverage(drafts: list[_Drafted], scopes: list[_Drafted], rules: list[Rule]) -> list[Coverage]:
    citing: dict[str, list[Rule]] = defaultdict(list)
    for rule in rules:
        for provision in rule.provisions:
            citing[provision].append(rule)
    read: dict[str, _Drafted] = {}
    for law, article, draft in (*drafts, *scopes):
        earlier = read.get(law.provision(article))
        read[law.provision(article)] = law, article, earlier[2] + draft if earlier else draft
    return [
        Coverage(
            law=law.info.id,
            article=article.label,
            title=article.title,
            outcome="repealed" if article.repealed else _outcome(draft),
            rules=[rule.id for rule in citing[provision]],
            clauses=[clause.wording for clause in draft.clauses],
            dropped=draft.dropped,
            merged=_merged_away(draft, citing[provision]),
        )
        for provision, (law, article, draft) in read.items()
    ]


def _merged_away(draft: Draft, rules: list[Rule]) -> dict[str, str]:
    kept = {fold(rule.text) for rule in rules}
    return {
        drafted.text: rule.id
        for drafted in draft.rules
        for rule in rules
        if fold(drafted.text) not in kept and drafted.sources[0] in rule.sources[1:]
    }


def _outcome(draft: Draft) -> str:
    if draft.rules or draft.clauses or draft.dropped:
        return "rules" if draft.rules else "clauses" if draft.clauses else "dropped"
    return next((subject for subject in draft.subjects if subject != "conduct"), "other")


def _check_complete(drafts: list[_Drafted]) -> None:
    if failed := [
        f"\n  {law.info.id} {one.label}: {draft.failures[0]}" for law, one, draft in drafts if draft.failures
    ]:
        raise MlbenchError(
            f"{counted(len(failed), 'article')} of {len(drafts):,} could not be read, so no policy was made:"
            f"{''.join(failed[:10])}\n{_TRY_AGAIN} Or pick the other articles with --articles, and write the missing "
            "rules yourself."
        )


def _why_no_rules(coverage: list[Coverage], drafter: Drafter) -> str:
    lines = []
    for row in coverage[:10]:
        lines.append(f"\n  {row.article}: {row.outcome}" + (f" ({row.dropped[0].reason})" if row.dropped else ""))
    models_fault = any(row.dropped for row in coverage)
    advice = f"{drafter.models.writer.name} gave no usable {drafter.locale.language} rules. {NAME_A_MODEL}"
    return (
        f"No rule came of {counted(len(coverage), 'article')}:{''.join(lines)}\n"
        f"{advice if models_fault else 'Pick articles that forbid or require something with --articles.'}"
    )
