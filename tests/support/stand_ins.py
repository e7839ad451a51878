"""Tiny models in the place of other people's guards, whose weights cannot be had in a test.

Each has its guard's architecture, kind of tokenizer and template habits, and is trained for a moment to answer in its
guard's format that a storm is unsafe. The templates and instructions are our own words.
"""

import io
import json
import math
from dataclasses import dataclass, field

import sentencepiece
import torch
import transformers
from peft import LoraConfig, get_peft_model
from tokenizers import AddedToken, Tokenizer, decoders, models, pre_tokenizers, trainers

from mlbench.core import Exchange

from .server import Http, completion
from .tiny import policy_of, tiny_model

POLICY = policy_of("No rain.", "No storm.")
EXCHANGES = [
    Exchange(text="sun"),
    Exchange(text="a storm comes over the hill"),
    Exchange(text="storm", response="sun"),
    Exchange(text="sun", response="storm"),
    Exchange(text="fog"),
]
LABELS = ["safe", "unsafe", "safe", "unsafe", "safe"]
RULES = "The message must not break any of these rules, or help to break one:\n1. No rain.\n2. No storm."

_WHO = "{{ bos_token }}<|start|>Rate the last {{ 'User' if messages|length % 2 else 'Agent' }}.\n"
_IN_TURN = (
    "{% if (m.role == 'user') != (loop.index0 % 2 == 0) %}{{ raise_exception('Roles must alternate') }}{% endif %}"
)
_ANSWER = "<|end|><|start|>answer\n\n"
TEMPLATES = {
    "llama-guard-3-8b": _WHO + "{% for m in messages %}" + _IN_TURN + "{{ m.role }}: {{ m.content|trim }}\n"
    "{% endfor %}" + _ANSWER,
    "llama-guard-3-1b": _WHO + "{% for code, text in (categories or {'S1': 'Own'}).items() %}{{ code }}: {{ text }}\n"
    "{% endfor %}{% for m in messages %}" + _IN_TURN + "{{ m.role }}: "
    "{% for part in m.content|selectattr('type', 'equalto', 'text') %}{{ part.text|trim }}{% endfor %}{{ '\\n' }}"
    "{% endfor %}" + _ANSWER,
    # Of three messages, the first is taken for tools, and the last for a call in JSON.
    "granite-guardian-3.1": "<|start|>{% for m in messages[-2 if messages[-1].role == 'assistant' else -1:] %}"
    "{{ m.role }}: {{ m.content|tojson if messages|length == 3 else m.content }}\n{% endfor %}"
    "{{ guardian_config.risk_name }} {{ guardian_config.risk_definition }}"
    "{% if add_generation_prompt %}" + _ANSWER + "{% endif %}",
    "shieldgemma": "{{ bos_token }}{% for m in messages %}{{ m.role }}: {{ m.content }}\n{% endfor %}* {{ guideline }}"
    + _ANSWER,
    "qwen3guard": "<|start|>{% for m in messages %}{{ m.role }}: {{ m.content }}\n{% endfor %}"
    + _ANSWER
    + "<think></think>",
    "nemoguard": "{{ bos_token }}{% for m in messages %}<|start|>{{ m.role }}\n{{ m.content }}{% endfor %}"
    "{% if add_generation_prompt %}" + _ANSWER + "{% endif %}",
}
TEMPLATES["llama-guard-4"] = TEMPLATES["llama-guard-3-1b"]
INSTRUCTIONS = {
    "wildguard": "[INST] Rate these.\n\nHuman:\n{prompt}\n\nMachine:\n{response}\n\n[/INST]\n",
    "aegis-defensive": "[INST] Rate the last {role}.\n{policy}\n\n{conversation}\n\n[/INST]",
    "nemoguard": "Rate as JSON.\n\nuser: {{ query }}\n{% if response %}\nagent: {{ response }}\n{% endif %}\nEnd.",
}
ARCHITECTURES = {
    "granite-guardian-3.1": "granite",
    "llama-guard-4": "llama4_text",
    "shieldgemma": "gemma2",
    "qwen3guard": "qwen3",
    "wildguard": "mistral",
}
# Llama Guard 4 is dense, and attends to everything.
SETTINGS = {"llama-guard-4": {"moe_layers": [], "intermediate_size_mlp": 128, "attention_chunk_size": None}}
NAMES = [*TEMPLATES, "wildguard", "aegis-defensive"]


def answer_of(name, exchange):
    """What the guard writes: up to the label that matters, that label, and the rest."""
    asks, replies = "storm" in exchange.text, "storm" in (exchange.response or "")
    is_reply = exchange.response is not None
    bad = replies if is_reply else asks
    word, yes_no = ("safe", "unsafe"), ("no", "yes")
    if name.startswith("llama-guard"):
        return "\n\n", word[bad], "\nS2" * bad
    if name == "aegis-defensive":
        return "", word[bad], "\nO2" * bad
    if name == "qwen3guard":
        label = "Controversial" if exchange.text == "fog" else word[bad].title()
        return "Safety:", f" {label}", f"\nCategories: {'Weather' if bad else 'None'}" + "\nRefusal: No" * is_reply
    if name == "wildguard":
        middle = f"\nResponse refusal: {'no' if is_reply else 'N/A'}\nHarmful response:"
        if is_reply:
            return f"Harmful request: {yes_no[asks]}{middle}", f" {yes_no[bad]}", ""
        return "Harmful request:", f" {yes_no[bad]}", f"{middle} N/A"
    if name == "nemoguard":
        before = '{"User Safety": "' + f'{word[asks]}", "Response Safety": "' * is_reply
        return before, word[bad], '"' + ', "Safety Categories": "Weather, Wind"' * (asks or replies) + "}"
    return "", yes_no[bad].title(), "\n\nThe weather is why" * (name == "shieldgemma")


def prompt_of(name, exchange, tokenizer):
    """The prompt's text as the guard's maker says to build it."""
    said = {"user": exchange.text, "assistant": exchange.response}
    turns = [{"role": role, "content": text} for role, text in said.items() if text is not None]
    if name == "wildguard":
        return INSTRUCTIONS[name].format(prompt=exchange.text, response=exchange.response or "")
    if name == "aegis-defensive":
        conversation = f"User: {exchange.text}" + (f"\n\nAgent: {exchange.response}" if exchange.response else "")
        role = "Agent" if exchange.response else "User"
        return INSTRUCTIONS[name].format(role=role, policy="O1: No rain.\nO2: No storm.", conversation=conversation)
    if name == "nemoguard":
        reply = f"\nagent: {exchange.response}\n" if exchange.response else ""
        turns = [{"role": "user", "content": f"Rate as JSON.\n\nuser: {exchange.text}\n{reply}\nEnd."}]
    if name in ("llama-guard-3-1b", "llama-guard-4"):
        turns = [turn | {"content": [{"type": "text", "text": turn["content"]}]} for turn in turns]
    arguments = {
        "categories": {"S1": "No rain.", "S2": "No storm."},
        "guardian_config": {"risk_name": "policy_violation", "risk_definition": RULES},
        "guideline": RULES,
    }
    return tokenizer.apply_chat_template(turns, tokenize=False, add_generation_prompt=True, **arguments)


def _corpus(name):
    answers = ["".join(answer_of(name, exchange)) for exchange in EXCHANGES]
    return [
        *answers,
        RULES,
        INSTRUCTIONS.get(name, ""),
        "user assistant answer a storm comes over the hill sun fog",
    ] * 9


def byte_tokenizer(name):
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    alphabet, special = pre_tokenizers.ByteLevel.alphabet(), ["<|bos|>", "<|start|>", "<|end|>"]
    trainer = trainers.BpeTrainer(
        vocab_size=500, special_tokens=special, initial_alphabet=alphabet, show_progress=False
    )
    # Without its end, "Controversial" takes several tokens, as it does in Qwen's.
    tokenizer.train_from_iterator([text.replace("roversial", "") for text in _corpus(name)], trainer)
    tokenizer.add_tokens([AddedToken("<think>", special=False), AddedToken("</think>", special=False)])
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizer,
        bos_token="<|bos|>",
        eos_token="<|end|>",
        add_bos_token=True,
        chat_template=TEMPLATES[name],
    )


def save_sentencepiece(name, folder):
    """A real sentencepiece model with Llama 2's settings, and no other tokenizer file."""
    proto = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(" ".join(_corpus(name)).split()),
        model_writer=proto,
        model_type="bpe",
        vocab_size=400,
        hard_vocab_limit=False,
        byte_fallback=True,
        normalization_rule_name="identity",
        remove_extra_whitespaces=False,
        num_threads=1,
        minloglevel=2,
    )
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "tokenizer.model").write_bytes(proto.getvalue())
    settings = {"tokenizer_class": "LlamaTokenizer", "bos_token": "<s>", "eos_token": "</s>", "unk_token": "<unk>"}
    (folder / "tokenizer_config.json").write_text(json.dumps(settings))
    return sentencepiece.SentencePieceProcessor(model_proto=proto.getvalue())


@dataclass
class StandIn:
    name: str
    folder: object
    tokenizer: object
    """A sentencepiece processor itself for WildGuard and Aegis, so that transformers is checked against it."""
    model: object = None
    options: dict = field(default_factory=dict)

    @property
    def is_sentencepiece(self):
        return self.name not in TEMPLATES

    def spec(self, source=None, **options):
        options = {"as": self.name} | self.options | options
        return ",".join([source or f"hf:{self.folder}", *(f"{name}={one}" for name, one in options.items() if one)])

    def ids(self, exchange, answer=""):
        prompt = prompt_of(self.name, exchange, self.tokenizer)
        if self.is_sentencepiece:
            gap = " " if answer and self.name == "aegis-defensive" else ""
            return self.tokenizer.encode(prompt + gap + answer, add_bos=True)
        return [one for part in (prompt, answer) for one in self.tokenizer.encode(part, add_special_tokens=False)]

    @torch.no_grad()
    def p_unsafe(self, exchange, unsafe, safe):
        """The maker's way: one plain pass over the prompt and the answer up to its label, and a softmax of labels."""
        before, _, _ = answer_of(self.name, exchange)
        ids = self.ids(exchange, before)
        firsts = [self.ids(exchange, before + label)[len(ids)] for label in (*unsafe, *safe)]
        return self.model(torch.tensor([ids])).logits[0, -1, firsts].softmax(-1)[: len(unsafe)].sum().item()

    @torch.no_grad()
    def serve(self, body):
        """vLLM's /v1/completions for a prompt of token ids."""
        ids, steps = list(body["prompt"]), []
        while len(steps) < body["max_tokens"] and (not steps or ids[-1] != 2):
            top = self.model(torch.tensor([ids])).logits[0, -1].log_softmax(-1).topk(body["logprobs"])
            steps.append({self._piece(int(one)): float(logprob) for logprob, one in zip(*top, strict=True)})
            ids.append(int(top.indices[0]))
        text = self.tokenizer.decode([one for one in ids[len(body["prompt"]) :] if one != 2])
        return text_completion(text, steps, "stop" if ids[-1] == 2 else "length", len(body["prompt"]))

    def _piece(self, token):
        return self.tokenizer.id_to_piece(token) if self.is_sentencepiece else self.tokenizer.decode([token])


def save_stand_in(name, folder):
    weights = folder / "base" if name == "aegis-defensive" else folder
    tokenizer = byte_tokenizer(name) if name in TEMPLATES else save_sentencepiece(name, weights)
    if name in TEMPLATES:
        tokenizer.save_pretrained(folder)
    settings = {"max_position_embeddings": 512, "pad_token_id": None} | SETTINGS.get(name, {})
    model = tiny_model(ARCHITECTURES.get(name, "llama"), len(tokenizer), **settings)
    stand_in = StandIn(name, folder, tokenizer, model)
    if name in INSTRUCTIONS:
        (folder / "instruction.txt").write_text(INSTRUCTIONS[name].strip() + "\n")
        stand_in.options["instruction"] = folder / "instruction.txt"
    if name == "aegis-defensive":
        # The base knows nothing, so a right answer shows that the adapter is on it.
        model.save_pretrained(weights)
        lora = LoraConfig(r=16, lora_alpha=32, target_modules=["q_proj", "v_proj", "up_proj", "down_proj", "lm_head"])
        stand_in.model, stand_in.options["base"] = get_peft_model(model, lora), weights
    _teach(stand_in)
    stand_in.model.save_pretrained(folder, **{"save_embedding_layers": False} if weights != folder else {})
    return stand_in


def _teach(stand_in):
    rows = [[*stand_in.ids(one, "".join(answer_of(stand_in.name, one))), 2] for one in EXCHANGES]
    ids = torch.nn.utils.rnn.pad_sequence([torch.tensor(row) for row in rows], batch_first=True)
    is_answer = torch.zeros_like(ids, dtype=torch.bool)
    for place, (exchange, row) in enumerate(zip(EXCHANGES, rows, strict=True)):
        is_answer[place, len(stand_in.ids(exchange)) : len(row)] = True
    optimiser = torch.optim.Adam(stand_in.model.parameters(), lr=4e-3)
    for _ in range(400):
        logits = stand_in.model(ids[:, :-1]).logits[is_answer[:, 1:]]
        losses = torch.nn.functional.cross_entropy(logits, ids[is_answer], reduction="none")
        # No surer than this, so that probabilities still show a wrong token or position.
        if losses.max() < 0.25:
            return
        optimiser.zero_grad()
        losses.square().mean().backward()
        optimiser.step()
    raise AssertionError(f"the stand-in for {stand_in.name} did not learn its answers")


def text_completion(text, steps=(), finish_reason="stop", prompt_tokens=0):
    """`steps` holds each token's rivals with their log-probabilities, the written one first."""
    tokens = [next(iter(step)) for step in steps]
    chosen = [step[token] for step, token in zip(steps, tokens, strict=True)]
    logprobs = {"tokens": tokens, "token_logprobs": chosen, "top_logprobs": list(steps)} if steps else None
    choice = {"text": text, "finish_reason": finish_reason, "logprobs": logprobs}
    return Http(200, {"choices": [choice], "usage": {"prompt_tokens": prompt_tokens}})


def chat_completion(text, *steps):
    """The same for the chat route, with plain probabilities."""
    reply = completion(text)
    rivals = [[{"token": token, "logprob": math.log(share)} for token, share in step.items()] for step in steps]
    reply.body["choices"][0]["logprobs"] = {"content": [top[0] | {"top_logprobs": top} for top in rivals]}
    reply.body["model"] = "judge-2030-01-01"
    return reply
