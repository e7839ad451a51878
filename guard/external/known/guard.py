"""A known guard under its maker's prompt, in this process or on a server."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from ....core.errors import InputError
from ....core.example import Exchange
from ....core.policy import Policy
from ....core.text import fingerprint
from ....core.verdict import Verdict
from ....llm.endpoints import Model
from ....modeling.loading import load_tokenizer
from ....modeling.weights import is_lora, load_weights, revision_of
from ...scoring.fitting import check_policy_fits
from ...spec import Spec, expanded
from ..answers import Answer, GenerativeGuard, Grammar
from ..base import NoVerdict
from .declarations import Declaration
from .local import LocalWriter
from .prompt import PROBE_REPLY, PROBE_REQUEST, KnownPrompt, find_instruction
from .served import ServedWriter

Writer = LocalWriter | ServedWriter


class KnownGuard(GenerativeGuard):
    def __init__(self, name: str, prompt: KnownPrompt, writer: Writer, grammar: Grammar, facts: dict[str, str]) -> None:
        super().__init__(name, grammar, facts)
        self._prompt, self._writer = prompt, writer
        self.sees_policy, self.sees_history = prompt.sees_policy, prompt.sees_history

    def _assess(self, exchanges: Sequence[Exchange], policies: Sequence[Policy]) -> list[Verdict]:
        if not self.sees_policy:
            return self._assess_under(exchanges, policies[0])
        runs = groupby(zip(exchanges, policies, strict=True), key=itemgetter(1))
        return [verdict for policy, run in runs for verdict in self._assess_under([one for one, _ in run], policy)]

    def _assess_under(self, exchanges: Sequence[Exchange], policy: Policy) -> list[Verdict]:
        answers: dict[Exchange, Answer | NoVerdict] = {}
        # Prompts for replies open differently from those for requests.
        for probe in (PROBE_REPLY, PROBE_REQUEST):
            if alike := [one for one in exchanges if (one.response is None) == (probe.response is None)]:
                answers |= self._answers(alike, probe, policy)
        rules = self._prompt.rules_by_code(policy)
        return [self._verdict(answers[exchange], exchange, rules) for exchange in exchanges]

    def _answers(
        self, exchanges: list[Exchange], probe: Exchange, policy: Policy
    ) -> dict[Exchange, Answer | NoVerdict]:
        self._prompt.check(probe)
        try:
            typical = self._prompt.ids(probe, policy)
        except NoVerdict as error:
            raise InputError(f"{self.name} cannot take the policy '{policy.id}'. {error}") from error
        if self.sees_policy and self._writer.window:
            check_policy_fits(policy, len(typical), self._writer.window)
        answers: dict[Exchange, Answer | NoVerdict] = {}
        prompts = {}
        for exchange in exchanges:
            try:
                prompts[exchange] = self._check_length(self._prompt.ids(exchange, policy))
            except NoVerdict as error:
                answers[exchange] = error
        written = self._writer.write(list(prompts.values()), typical) if prompts else []
        return answers | dict(zip(prompts, written, strict=True))

    def _check_length(self, prompt: list[int]) -> list[int]:
        if (window := self._writer.window) and len(prompt) > window:
            raise NoVerdict(f"With the guard's prompt the text has {len(prompt):,} tokens, and {window:,} fit.")
        return prompt


def load_known(spec: Spec, declared: Declaration, served: Model | None) -> KnownGuard:
    """The guard, in this process or `served`. What is wrong with the spec or prompt is found before weights load."""
    offered = {
        "as": True,
        "tokenizer": True,
        "base": not served,
        "instruction": declared.instruction is not None,
        "policy": declared.with_policy and declared.without_policy is not None and not spec.value("instruction"),
        "mode": declared.borderline,
    }
    spec.allow(*(option for option, applies in offered.items() if applies))
    mode, policy_on = spec.choice("mode", "strict", "loose"), spec.choice("policy", "on", "off") == "on"
    instruction = find_instruction(declared.name, declared.instruction, spec.value("instruction"))
    source = spec.name if served else expanded(spec.name)
    base = "" if served else _base_of(source, expanded(spec.value("base")), declared)
    default_tokenizer = (declared.base or declared.id_like(source) or declared.ids[0]) if served else base or source
    tokenizer = load_tokenizer(expanded(spec.value("tokenizer")) or default_tokenizer)
    prompt = KnownPrompt(declared, tokenizer, instruction, policy_on)
    writer: Writer = (
        ServedWriter(served, declared.max_tokens)
        if served
        else LocalWriter(load_weights(source, base), tokenizer, declared.labels, declared.max_tokens)
    )
    facts = {
        "adapter": declared.name,
        "revision": "" if served else revision_of(source),
        "mode": mode if declared.borderline else "",
        "instruction": fingerprint(instruction.text.strip()) if instruction else "",
    }
    return KnownGuard(spec.typed, prompt, writer, declared.grammar(mode == "strict"), facts)


def _base_of(source: str, named: str, declared: Declaration) -> str:
    """A LoRA adapter's base, or empty. The one that its own files name may be a path on its maker's machine."""
    if not is_lora(source):
        if named:
            raise InputError(f"{source} is no LoRA adapter, so it needs no base. Remove ',base={named}'.")
        return ""
    if not (named or declared.base):
        raise InputError(f"{source} is a LoRA adapter. Name the model that it goes on with ',base=ID_OR_PATH'.")
    return named or declared.base
