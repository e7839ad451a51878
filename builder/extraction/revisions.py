"""What a rerun keeps of the last one: the ids of rules, and whatever a person has edited."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import count

from pydantic import BaseModel

from ...core.policy import CLAUSE_FIELDS, Amendment, Clause, Policy, Rule, Source, holding_for
from ...core.text import similarity, slug

# Below this, a rule on the same article is taken for a new rule and not for a new wording.
SAME_RULE = 0.4


class Changes(BaseModel, frozen=True):
    added: list[str] = []
    changed: list[str] = []
    removed: list[str] = []
    to_check: list[str] = []
    """Rules that a person edited and whose article has changed since. They keep the edit, and their mark."""


def assign_ids(rules: Sequence[Rule], previous: Sequence[Rule], taken: Collection[str] = ()) -> list[Rule]:
    """The rules, each with the id of the most similar earlier rule on its article, or a new one like `bdsg-26-3`."""
    earlier_on: dict[str, list[Rule]] = defaultdict(list)
    for old in previous:
        for provision in old.provisions:
            earlier_on[provision].append(old)
    ranked = sorted(
        (-_similarity(rule, old), index, old.id)
        for index, rule in enumerate(rules)
        for provision in rule.provisions
        for old in earlier_on[provision]
    )
    ids: dict[int, str] = {}
    used: set[str] = set()
    for score, index, old_id in ranked:
        if -score >= SAME_RULE and index not in ids and old_id not in used:
            ids[index] = old_id
            used.add(old_id)
    # A retired id is not handed on: rows built earlier still name it.
    used |= {*taken, *(old.id for old in previous)}
    for index, rule in enumerate(rules):
        if index not in ids:
            stem = _stem(rule.sources[0])
            ids[index] = next(fresh for number in count(1) if (fresh := f"{stem}-{number}") not in used)
            used.add(ids[index])
    return [rule.model_copy(update={"id": ids[index]}) for index, rule in enumerate(rules)]


def _stem(source: Source) -> str:
    """An id's start, with dots in the article: `pipa-22-2` is a rule of Article 22, `pipa-22.2-1` of Article 22-2."""
    return f"{source.law}-{slug(source.number or source.article).replace('-', '.')}"


def _similarity(rule: Rule, old: Rule) -> float:
    """How alike two rules are, by quotes too: a model may reword a rule and still cite the same sentences."""
    wording = similarity(rule.text, old.text)
    quotes = similarity(rule.sources[0].quote, old.sources[0].quote) if old.sources else 0
    return max(wording, (wording + quotes) / 2)


def keep_edits(
    drafted: Sequence[Rule], last_draft: Sequence[Rule], edited: Sequence[Rule]
) -> tuple[list[Rule], Changes]:
    """A three-way merge: the new draft, with what a person changed, added or deleted since the last one."""
    before, theirs = _by_id(last_draft), _by_id(edited)
    rules = []
    for rule in drafted:
        base, own = before.get(rule.id), theirs.get(rule.id)
        amended = base is None or _substance(rule) != _substance(base)
        if base and own:
            edits = {name: value for name, value in own if value != getattr(base, name)}
            merged = rule.model_copy(update=edits)
            if amended and (own.to_check or _meaning(merged) != _meaning(rule)):
                rules.append(_marked(own, [rule]))
            else:
                rules.append(own if own.to_check else merged)
        elif own:  # It outlived its article by an edit, and the article is back.
            rules.append(own if _unapproved(own) == rule else _marked(own, [rule]))
        elif amended:
            rules.append(rule)
    drafted_ids = {rule.id for rule in drafted}
    new_rules = [rule for rule in drafted if rule.id not in before]
    for own in edited:
        if own.id not in drafted_ids and _unapproved(own) != before.get(own.id):
            successors = (rule for rule in new_rules if not rule.provisions.isdisjoint(own.provisions))
            rules.append(_marked(own, list(successors)) if own.id in before else own)
    to_check = [rule.id for rule in rules if rule.to_check]
    return _in_order_of(edited, rules), compare(edited, rules).model_copy(update={"to_check": to_check})


def keep_edited_clauses(
    drafted: Policy, last_draft: Policy, edited: Policy, rule_ids: Collection[str]
) -> dict[str, tuple[Clause, ...]]:
    """The same merge for definitions, permissions and examples, which have no ids and are known by their wording."""
    merged = {}
    for kind in CLAUSE_FIELDS:
        before, theirs = getattr(last_draft, kind), getattr(edited, kind)
        touched = {clause.wording for clause in set(before) ^ set(theirs)}
        untouched = [clause for clause in getattr(drafted, kind) if clause.wording not in touched]
        merged[kind] = holding_for(rule_ids, [*untouched, *(clause for clause in theirs if clause not in before)])
    return merged


def changed_clauses(previous: Policy, policy: Policy) -> list[str]:
    old, new = ({(clause.wording, frozenset(clause.rules)) for clause in one.clauses} for one in (previous, policy))
    return sorted({wording for wording, _ in old ^ new})


def _marked(own: Rule, drafts: Sequence[Rule]) -> Rule:
    """The edited rule as it was, with its old version and quote, beside what the extractor now drafts."""
    happened = "has changed" if drafts else "no longer gives this rule"
    amendment = Amendment(
        reason=f"The article {happened}. Bring the rule's text and sources up to date, then delete to_check.",
        draft=" ".join(draft.text for draft in drafts),
        sources=tuple(dict.fromkeys(source for draft in drafts for source in draft.sources)),
    )
    # Without its fingerprint, the approval stays void when the mark is deleted.
    approval = own.approved and own.approved.model_copy(update={"of": ""})
    return own.model_copy(update={"to_check": amendment, "approved": approval})


def _unapproved(rule: Rule) -> Rule:
    """The rule without its approval, which is no edit and so does not keep it when its article goes."""
    return rule.model_copy(update={"approved": None})


def _in_order_of(edited: Sequence[Rule], rules: Sequence[Rule]) -> list[Rule]:
    """The rules in the edited file's order. A new rule stays behind the one that it follows in the law."""
    indices = {rule.id: index for index, rule in enumerate(edited)}
    index = -1
    for rule in rules:
        index = indices.setdefault(rule.id, index)
    return sorted(rules, key=lambda rule: indices[rule.id])


def compare(previous: Sequence[Rule], rules: Sequence[Rule]) -> Changes:
    old, new = _by_id(previous), _by_id(rules)
    return Changes(
        added=[rule_id for rule_id in new if rule_id not in old],
        changed=[rule_id for rule_id, rule in new.items() if _substance(old.get(rule_id, rule)) != _substance(rule)],
        removed=[rule_id for rule_id in old if rule_id not in new],
    )


def _by_id(rules: Sequence[Rule]) -> dict[str, Rule]:
    return {rule.id: rule for rule in rules}


def _meaning(rule: Rule) -> tuple[str, ...]:
    return rule.text, rule.binds, rule.covers


def _substance(rule: Rule) -> tuple[object, ...]:
    """A rule's meaning and quotes, without the law's version, which any amendment changes for every rule."""
    return *_meaning(rule), [source.quote for source in rule.sources]
