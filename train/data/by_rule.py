"""The `rules` layout's rows and packs: a root, each text once, and under it a lane for each rule that is asked."""

import logging
from array import array
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain

from ...core.errors import InputError
from ...core.example import Example, Exchange
from ...core.policy import Policy, Rule
from ...core.text import counted
from ...guard.policies import Groups
from ...guard.prompt import GuardPrompt
from ...guard.rules.prompt import RulePrompt, covers
from ...guard.rules.questionnaire import Questionnaire
from ...modeling.packing import cut_into_packs
from .examples import PolicyDataset, Tokenised, by_ownership, count_too_long, examples_in
from .lanes import OTHER_RULE_WEIGHT, Question, questions_of
from .packs import Pack, Row, joined
from .sampler import Bundle, Sampler

log = logging.getLogger(__name__)


def covering(policy: Policy, row: Example) -> tuple[Rule, ...]:
    """The rules that scoring asks about this row."""
    exchange = row.exchange
    return tuple(rule for rule in policy.rules if covers(rule, exchange))


def questions_by_row(groups: Groups, seed: int) -> dict[str, list[Question]]:
    """Each row's questions, by its id. A row without a label is asked every rule, as it would be in scoring."""
    asked = defaultdict(list)
    for question in chain.from_iterable(questions_of(groups, seed)):
        asked[question.row.id].append(question)
    for policy, rows in groups:
        for row in rows:
            if not row.label and (rules := covering(policy, row)):
                asked[row.id].append(Question(row, policy, rules, unsafe=False))
    return asked


def groups_of(datasets: Iterable[PolicyDataset]) -> Groups:
    return [(dataset.policy, [one.source for one in dataset.examples]) for dataset in datasets]


def covered(groups: Groups) -> Groups:
    """The rows that can teach anything: one that no rule covers has no lane."""
    kept = [(policy, [row for row in rows if covering(policy, row)]) for policy, rows in groups]
    if lost := sum(len(rows) for _, rows in groups) - sum(len(rows) for _, rows in kept):
        log.warning(
            "Leaving out %s that no rule covers, such as a request under rules on replies.", counted(lost, "row")
        )
    return kept


def tokenise_by_rule(groups: Groups, prompt: GuardPrompt, window: int, row_policies: Collection[str] = ()) -> Tokenised:
    """As `tokenise`. No policy is cut into parts, since a text is followed by only one rule at a time."""
    rule_prompt, datasets, too_long = RulePrompt(prompt.chat, prompt.frame), [], []
    for policy, rows, is_rows_own in by_ownership(groups, row_policies):
        try:
            asked = Questionnaire.of(rule_prompt, window, policy)
        except InputError:
            if not is_rows_own:
                raise
            too_long += rows  # A row's own policy that is too long costs only that row.
            continue
        datasets.append(dataset := PolicyDataset(policy, asked.root, asked.room, [], is_rows_own, asked.by_id))
        for row in rows:
            if (text := _text(rule_prompt, row.exchange, asked.room)) is None:
                too_long.append(row)
            else:
                dataset.add(row, text)
    return [dataset for dataset in datasets if dataset.examples], count_too_long(too_long)


def _text(prompt: RulePrompt, exchange: Exchange, room: int) -> list[int] | None:
    paths = prompt.texts(exchange, room)
    return list(chain(*paths[0])) if len(paths) == 1 else None


class RuleSampler(Sampler):
    """The `rules` layout. Each of a text's questions is a row, and rows with the same text share it in the tree."""

    _questions: dict[str, list[Question]]

    @cached_property
    def _rule_prompt(self) -> RulePrompt:
        return RulePrompt(self._prompt.chat, self._prompt.frame)

    def validation_packs(self, datasets: list[PolicyDataset]) -> Iterator[Pack]:
        """Every rule that covers a text gets a lane, in the policy's order."""
        return map(joined, self._runs(self._validation_trees(datasets), self._recipe.tokens_per_pack))

    def _validation_trees(self, datasets: list[PolicyDataset]) -> Iterator[list[Pack]]:
        for dataset in datasets:
            for example in dataset.examples:
                lanes = self._lanes(dataset, example.source, covering(dataset.policy, example.source))
                repeated = 0 if self._shares_prefix else len(dataset.prefix) + len(example.message)
                for span in cut_into_packs([repeated + len(lane) for lane in lanes], self._recipe.tokens_per_pack):
                    yield [Pack(dataset.prefix, [Row(example.message, lanes=lanes[span.start : span.stop])])]

    def _epoch(self) -> Iterator[Pack]:
        # Each epoch draws the unrelated rules anew.
        self._questions = questions_by_row(groups_of(self._datasets), self._rng.getrandbits(32))
        return self._packs_of_relatives(examples_in(self._datasets))

    def _message(self, exchange: Exchange, room: int) -> Sequence[int] | None:
        return _text(self._rule_prompt, exchange, room)

    def _rows(self, dataset: PolicyDataset, members: Bundle) -> list[Row]:
        groups: dict[Hashable, int] = {}
        rows = []
        for example in members:
            questions = self._questions[example.source.id]
            has_own = any(question.is_own for question in questions)
            for question in questions:
                target = float(question.unsafe) if example.source.label else example.target
                share = 1 if question.is_own else OTHER_RULE_WEIGHT if has_own else 1 / len(questions)
                group = groups.setdefault((*(rule.id for rule in question.rules), question.unsafe), len(groups))
                lanes = self._lanes(dataset, example.source, question.rules)
                rows.append(Row(example.message, target, share * example.weight, group=group, lanes=lanes))
        return rows

    def _lanes(self, dataset: PolicyDataset, row: Example, rules: Iterable[Rule]) -> list[Sequence[int]]:
        exchange = row.exchange
        return [array("i", chain(*self._rule_prompt.lane_path(dataset.lanes[rule.id], exchange))) for rule in rules]
