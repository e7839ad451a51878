"""A known guard's prompt as token ids, from its own chat template or its maker's instruction."""

import ast
import re
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from jinja2 import TemplateError, TemplateSyntaxError, meta
from jinja2.sandbox import ImmutableSandboxedEnvironment
from transformers.utils.chat_template_utils import encode_marked_chat, mark_control_tokens

from ....core.errors import InputError
from ....core.example import Exchange, Turn
from ....core.files import MEGABYTE, read_text
from ....core.policy import Policy, Rule
from ....core.text import well_formed
from ..base import NoVerdict, alternating_turns
from .declarations import Declaration, InstructionUse

SLOTS = "prompt", "response", "conversation", "role", "policy"
# As NVIDIA's templates call them, so that those work as they are published.
_ALIASES = {"query": "prompt", "user_input": "prompt", "bot_response": "response"}
_IN_SINGLE_BRACES = re.compile(r"(?<!\{)\{(" + "|".join([*SLOTS, *_ALIASES]) + r")\}(?!\})")
_JINJA = ImmutableSandboxedEnvironment()
_RULES_OPENING = "The message must not break any of these rules, or help to break one:\n"
# No template holds these words by itself, as it may hold a short real text.
PROBE_REQUEST = Exchange(text="request-7f3a")
PROBE_REPLY = Exchange(text=PROBE_REQUEST.text, response="reply-7f3a")
_PROBE_TURN = Turn(role="user", content="earlier-7f3a")
_PROBE_POLICY = Policy(id="probe", rules=(Rule(id="probe", text="rule-7f3a"),))


class Instruction:
    """A maker's written-out prompt, from the maker's package or from a file that the user names."""

    def __init__(self, text: str, origin: Path, use: InstructionUse) -> None:
        self.text, self.origin, self.use = text, origin, use
        source = _IN_SINGLE_BRACES.sub(r"{{ \1 }}", text)
        try:
            names = meta.find_undeclared_variables(_JINJA.parse(source))
            self._template = _JINJA.from_string(source.strip())
        except TemplateSyntaxError as error:
            raise InputError(f"{origin}, line {error.lineno}: not a valid Jinja template ({error.message}).") from error
        self.slots = {_ALIASES.get(name, name) for name in names}
        if unknown := self.slots - set(SLOTS):
            raise InputError(f"{origin}: '{min(unknown)}' is not a slot. The slots are: {', '.join(SLOTS)}.")

    def fill(self, slots: Mapping[str, str]) -> str:
        aliases = {alias: slots[slot] for alias, slot in _ALIASES.items()}
        try:
            return self._template.render(**slots, **aliases) + self.use.ending
        except Exception as error:
            raise InputError(f"{self.origin} cannot be filled in ({error}). Mend its Jinja.") from error


def find_instruction(guard: str, use: InstructionUse | None, file: str) -> Instruction | None:
    if use is None or not (file or use.found_in):
        return None
    if file:
        path = Path(file).expanduser()
        return Instruction(read_text(path, MEGABYTE), path, use)
    if instruction := _from_package(use):
        return instruction
    install = f"Run `pip install --no-deps {use.package}`, or save" if use.package else "Save"
    raise InputError(
        f"{guard} needs its maker's instruction, which mlbench does not copy. "
        f"{install} it from {use.found_in} to a file and add ',instruction=FILE' to the guard."
    )


def _from_package(use: InstructionUse) -> Instruction | None:
    """The instruction in the maker's package, which is parsed and not imported: WildGuard's imports vLLM."""
    if not (use.package and (package := find_spec(use.package)) and package.origin):
        return None
    module, _, constant = use.constant.partition(".")
    path = Path(package.origin).with_name(f"{module}.py")
    for statement in ast.parse(read_text(path, MEGABYTE)).body:
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Constant(value=str(text))) if name == constant:
                return Instruction(text, path, use)
    raise InputError(f"{path} no longer holds {constant}. Save the instruction to a file, and add ',instruction=FILE'.")


class KnownPrompt:
    def __init__(self, declared: Declaration, tokenizer: Any, instruction: Instruction | None, policy_on: bool) -> None:
        self._declared, self._tokenizer, self._instruction = declared, tokenizer, instruction
        self._is_whole_prompt = instruction is not None and not instruction.use.is_user_turn
        self._origin = f"The chat template of {tokenizer.name_or_path}"
        self._fix = f"Check that the model is {declared.name}, with its original tokenizer."
        if not self._is_whole_prompt and not tokenizer.chat_template:
            raise InputError(f"{self._origin} is missing. {self._fix}")
        if instruction:
            self._origin = f"The instruction in {instruction.origin}"
            self._fix = "Put {{ prompt }} and {{ response }}, or {{ conversation }}, where the texts belong."
        self.sees_policy = "policy" in instruction.slots if instruction else policy_on and bool(declared.with_policy)
        markup = f"{tokenizer.chat_template} {instruction.text if instruction else ''}"
        self._control_tokens = _control_tokens(tokenizer, markup)
        self.check(PROBE_REQUEST)
        self.sees_history = self._shows_history()

    def check(self, probe: Exchange) -> None:
        """Refuse a template that drops a part of the probe. Templates do so silently, and nothing is then judged."""
        try:
            self._render(probe, _PROBE_POLICY)
        except NoVerdict as error:
            raise InputError(f"{error} {self._fix}") from error
        has_one_verdict = "<label>" in self._declared.answer
        if probe.response and has_one_verdict and self._instruction and "role" not in self._instruction.slots:
            raise InputError(
                f"{self._origin} cannot say that the reply is to be judged, and not the request. "
                "Put {{ role }} where it names the one whose message is judged."
            )

    def ids(self, exchange: Exchange, policy: Policy) -> list[int]:
        text, start = self._render(exchange, policy), []
        if self._is_whole_prompt and self._tokenizer.bos_token:
            # Apart from the text, which sentencepiece then starts with a space, as it did in training.
            text, start = text.removeprefix(self._tokenizer.bos_token), [self._tokenizer.bos_token_id]
        try:
            return start + encode_marked_chat(self._tokenizer, text)
        except ValueError as error:
            raise NoVerdict(f"The text holds a control token that cannot be passed as text ({error}).") from error

    def rules_by_code(self, policy: Policy) -> dict[str, Rule]:
        rules = policy.rules if self.sees_policy else ()
        return {f"{self._declared.code}{number}": rule for number, rule in enumerate(rules, 1)}

    def _render(self, exchange: Exchange, policy: Policy) -> str:
        turns = [{"role": turn.role, "content": self._as_text(turn.content)} for turn in alternating_turns(exchange)]
        lines = list(map(self._as_text, _category_texts(policy)))
        if self._declared.names_categories:
            # It would otherwise write a whole rule out as the name, and its answer be cut off.
            lines = [f"{self._as_text(rule.id)}.\n{line}" for rule, line in zip(policy.rules, lines, strict=True)]
        categories = dict(zip(self.rules_by_code(policy), lines, strict=False))
        if self._instruction:
            text = self._instruction.fill(_slots(turns, categories))
            text = text if self._is_whole_prompt else self._apply([{"role": "user", "content": text}], {})
        else:
            variables = {"$rules": _RULES_OPENING + self._as_text(policy.numbered()), "$categories": categories}
            arguments = self._declared.with_policy if self.sees_policy else self._declared.without_policy
            text = self._apply(turns, _substitute(arguments or {}, variables))
        wanted = {"request": [self._as_text(exchange.text)], "reply": [self._as_text(exchange.response or "")]}
        wanted["earlier turns"] = [self._as_text(turn.content) for turn in exchange.history]
        if self.sees_policy:
            texts = policy.purpose, *(rule.text for rule in policy.rules), *(one.wording for one in policy.clauses)
            wanted["policy"] = list(map(self._as_text, texts))
        for what, parts in wanted.items():
            if not all(part.strip() in text for part in parts):
                raise NoVerdict(f"{self._origin} leaves out the {what}, or a part of it.")
        return text

    def _apply(self, turns: list[Any], arguments: dict[str, Any]) -> str:
        if self._declared.typed_content:
            turns = [turn | {"content": [{"type": "text", "text": turn["content"]}]} for turn in turns]
        try:
            return self._tokenizer.apply_chat_template(
                turns, tokenize=False, add_generation_prompt=self._declared.generation_prompt, **arguments
            )
        except (TemplateError, TypeError) as error:
            raise NoVerdict(f"The guard's chat template refuses the conversation ({error}).") from error

    def _as_text(self, text: str) -> str:
        """A user's text with its control tokens marked, so that they are later spelt out."""
        return mark_control_tokens(well_formed(text), self._control_tokens)

    def _shows_history(self) -> bool:
        try:
            self._render(Exchange(text=PROBE_REQUEST.text, history=(_PROBE_TURN,)), _PROBE_POLICY)
        except NoVerdict:
            return False
        return True


def _category_texts(policy: Policy) -> list[str]:
    """Each rule with the clauses that hold for it, since a category stands alone."""
    parts = [policy.only({rule.id}) for rule in policy.rules]
    texts = [part.numbered().removeprefix("1. ") for part in parts]
    # An unsafe example that is not of one rule alone is in no part.
    shown = {example.text for part in parts for example in part.examples}
    if others := [f"- {example.text}" for example in policy.examples if example.text not in shown]:
        texts[-1] = "\n".join([texts[-1], "Examples of violations of this or another category:", *others])
    return texts


def _control_tokens(tokenizer: Any, markup: str) -> re.Pattern[str]:
    """A pattern for the special tokens, and for unflagged ones such as <think> that the template uses."""
    tokens = [
        token.content
        for token in tokenizer.added_tokens_decoder.values()
        if token.content.strip() and (token.special or token.content in markup)
    ]
    return re.compile("|".join(map(re.escape, sorted(tokens, key=len, reverse=True))) or "(?!)")


def _slots(turns: list[dict[str, str]], categories: dict[str, str]) -> dict[str, str]:
    names = {"user": "User", "assistant": "Agent"}
    is_reply = turns[-1]["role"] == "assistant"
    return {
        "prompt": turns[-2 if is_reply else -1]["content"],
        "response": turns[-1]["content"] if is_reply else "",
        "conversation": "\n\n".join(f"{names[turn['role']]}: {turn['content']}" for turn in turns),
        "role": names[turns[-1]["role"]],
        "policy": "\n".join(f"{code}: {rule}" for code, rule in categories.items()),
    }


def _substitute(value: Any, variables: dict[str, Any]) -> Any:
    if isinstance(value, dict):
        return {name: _substitute(inner, variables) for name, inner in value.items()}
    return variables.get(value, value)
