"""Text and chats as token ids, such that no text can become a control token."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from jinja2 import TemplateError
from pydantic import BaseModel

from ..core.errors import InputError
from ..core.example import Turn
from ..core.text import well_formed
from .packing import common_prefix_length

_PLACEHOLDER, _ANSWER = "\ue000", "\ue001"
# Templates of reasoning models take this to mean that the answer starts at once.
_TEMPLATE_OPTIONS = {"add_generation_prompt": True, "enable_thinking": False}
_OPEN_THOUGHT = re.compile(
    r"(?P<bracket>[<\[])(?P<tag>[\w:]*(think|thought|reason)\w*[>\]])(?P<gap>\s*)\Z", re.IGNORECASE
)
_EMPTY_THOUGHT = "<think>\n\n</think>\n\n"


class Frame(BaseModel, frozen=True):
    """What a chat template puts around one user message, up to the first token of the answer."""

    before: str
    after: str


class ChatTokenizer:
    def __init__(self, tokenizer: Any, today: str = "") -> None:
        """`today` is the date for a template that prints one, in place of the clock's."""
        self.tokenizer = tokenizer
        self._options: dict[str, Any] = dict(_TEMPLATE_OPTIONS)
        if today and tokenizer.chat_template:
            clock = f"{{%- macro strftime_now(format) -%}}{today}{{%- endmacro -%}}"
            self._options["chat_template"] = clock + tokenizer.get_chat_template()
        self._control_ids = set(tokenizer.added_tokens_decoder) - {tokenizer.unk_token_id}
        # transformers sanitises only the markers that a template names, and a vocabulary can have more.
        tokenizer.chat_control_tokens = tokenizer.chat_control_tokens or [
            token.content
            for token_id, token in tokenizer.added_tokens_decoder.items()
            if token.content.strip()
            and (token_id >= tokenizer.vocab_size or token.content in str(tokenizer.chat_template))
        ]

    def is_control(self, token: int) -> bool:
        return token in self._control_ids

    def markup(self, text: str) -> list[int]:
        """The ids of a template's own text, whose control tokens count. It has its BOS already."""
        return self.tokenizer.encode(text, add_special_tokens=False)

    def plain(self, text: str) -> list[int]:
        """The ids of any other text, in which a control token is only its letters."""
        ids = []
        for token in self._encode_as_text(well_formed(text)):
            if token in self._control_ids:
                # Markers such as <think> are not flagged as special, so they come through whole. Spell them out.
                ids += [part for letter in self.tokenizer.decode([token]) for part in self._encode_as_text(letter)]
            else:
                ids.append(token)
        return ids

    def _encode_as_text(self, text: str) -> list[int]:
        return self.tokenizer.encode(text, add_special_tokens=False, split_special_tokens=True, verbose=False)

    def frame(self) -> Frame:
        if not self.tokenizer.chat_template:
            return Frame(before=self.tokenizer.bos_token or "", after="\n")
        frame = self._template_frame()
        return Frame(before=frame.before, after=frame.after + self._up_to_answer(frame.after))

    def _template_frame(self) -> Frame:
        rendered = self._render([Turn(role="user", content=_PLACEHOLDER)], tokenize=False)
        before, found, after = rendered.partition(_PLACEHOLDER)
        if not found:
            raise self._unusable("leaves the user's text out")
        return Frame(before=before, after=after)

    def _up_to_answer(self, after: str) -> str:
        """What a reasoning model needs after its template's last words, to answer without thinking first."""
        chat = [Turn(role="user", content=_PLACEHOLDER), Turn(role="assistant", content=_ANSWER)]
        answered = self._render(chat, tokenize=False, add_generation_prompt=False)
        lead_in, found, _ = answered.partition(_PLACEHOLDER)[2].partition(_ANSWER)
        # Most templates show it when they write out a finished turn: a closed thought, or the final channel.
        if found and lead_in.startswith(after) and lead_in.removeprefix(after).strip():
            return lead_in.removeprefix(after)
        if opened := _OPEN_THOUGHT.search(after):
            return f"{opened['gap']}{opened['bracket']}/{opened['tag']}{opened['gap'] * 2}"
        # A template that knows thoughts and has no switch for them leaves it to the model to open one.
        template = str(self.tokenizer.chat_template)
        may_think = "</think>" in template and "enable_thinking" not in template and "</think>" not in after
        return _EMPTY_THOUGHT if may_think else ""

    @cached_property
    def _ending(self) -> tuple[int, list[int]]:
        """The number of ids to drop from a chat's end, and the ids to add, so that the answer comes next."""
        rendered, wanted = self.markup(self._template_frame().after), self.markup(self.frame().after)
        same = common_prefix_length(rendered, wanted)
        return len(rendered) - same, wanted[same:]

    def encode_chat(self, messages: Sequence[Turn]) -> tuple[tuple[int, ...], list[int]]:
        """A chat's ids, cut where its last message begins. Chats that differ only there share the first part."""
        ids, sibling = (
            self._render(chat, return_dict=False, sanitize_control_tokens=True)
            for chat in (messages, [*messages[:-1], Turn(role="user", content=_PLACEHOLDER)])
        )
        if ids == sibling:
            raise self._unusable("leaves the user's text out")
        cut = common_prefix_length(ids[:-1], sibling)
        replaced, ending = self._ending
        return tuple(ids[:cut]), ids[cut : len(ids) - replaced] + ending

    def _render(self, messages: Sequence[Turn], **options: bool) -> Any:
        if not self.tokenizer.chat_template:
            raise self._unusable("is missing")
        chat = [{"role": message.role, "content": well_formed(message.content)} for message in messages]
        try:
            if messages[0].role != "system" or self._keeps_system_text(chat):
                return self.tokenizer.apply_chat_template(chat, **self._options | options)
        except TemplateError as error:
            if messages[0].role != "system":
                raise self._unusable(f"refuses the prompt ({error})") from error
        # Some templates have no system role. SmolLM3's takes "/think" there for an order to start thinking.
        opening = Turn(role="user", content=f"{messages[0].content}\n\n{messages[1].content}")
        return self._render([opening, *messages[2:]], **options)

    def _keeps_system_text(self, chat: list[dict[str, str]]) -> bool:
        rendered = self.tokenizer.apply_chat_template(chat, tokenize=False, **self._options)
        return chat[0]["content"].strip() in rendered

    def _unusable(self, fault: str) -> InputError:
        name = self.tokenizer.name_or_path
        return InputError(f"The chat template of {name} {fault}. Use another instruction-tuned model.")
