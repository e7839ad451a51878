"""From one article to draft rules, each checked against the article and, if it fails, repaired once."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import BaseModel

from ...core.locales import Locale
from ...core.policy import Clause, Covers, LawInfo, Rule, Source
from ...core.text import fold, one_line, similarity
from ...llm import Asker, NoAnswer, Request, stand_in, together
from ...regulations import Article
from ..models import ModelRoles
from ..prompts.rendering import conversation
from ..quality.gates import SERVER_ERROR
from ..quality.language import wrong_language
from .definitions import GlossaryEntry, definitions_for
from .passages import Passage, cut_quote, split_article, text_of
from .references import referenced

MIN_RULE_CHARACTERS = 10
MIN_REFERENCE_CHARACTERS = 300
CHARACTERS_PER_TYPICAL_RULE = 3000


class DraftRule(BaseModel):
    sentences: list[int]
    text: str
    binds: str
    covers: Covers
    category: str
    sensitive: bool


class Extracted(BaseModel):
    subject: Literal["conduct", "definitions", "scope", "procedure", "authorities", "penalties", "other"]
    rules: list[DraftRule]


class Support(BaseModel):
    reason: str
    supported: bool


class Relevance(BaseModel):
    reason: str
    relevant: bool


class Dropped(BaseModel, frozen=True):
    text: str
    reason: str


@dataclass
class Draft:
    """What one passage or article gave. Its rules have no ids yet."""

    subjects: list[str] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)
    clauses: list[Clause] = field(default_factory=list)
    dropped: list[Dropped] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)

    def __add__(self, other: "Draft") -> "Draft":
        return Draft(*(ours + theirs for ours, theirs in zip(vars(self).values(), vars(other).values(), strict=True)))


@dataclass(frozen=True)
class Excerpt:
    """What a model is shown of a law at one time."""

    law: LawInfo
    article: Article
    passage: Passage
    definitions: Sequence[GlossaryEntry] = ()
    references: Sequence[str] = ()
    """The text of the articles that the passage refers to."""

    def shown(self) -> dict[str, Any]:
        # The law's version stays out, so that an amendment elsewhere asks nothing about this article.
        return {
            "law": self.law.title,
            "article": f"{self.article.label} {self.article.title}".strip(),
            "sentences": [(sentence.number, sentence.text) for sentence in self.passage],
        }

    def source(self, sentences: Collection[int]) -> Source:
        return Source(
            law=self.law.id,
            article=self.article.label.rstrip(" .:-–"),
            number=self.article.number,
            version=self.law.version,
            quote=cut_quote(self.passage, sentences),
        )

    def rule(self, found: DraftRule) -> Rule:
        return Rule(
            id="draft",
            category=found.category.strip() or "general",
            text=found.text,
            binds=found.binds,
            covers=found.covers,
            write_examples=not found.sensitive,
            sources=(self.source(found.sentences),),
        )


@dataclass(frozen=True)
class Drafter:
    asker: Asker
    models: ModelRoles
    locale: Locale
    product: str = ""

    async def draft(
        self, law: LawInfo, article: Article, glossary: Sequence[GlossaryEntry], others: Sequence[Article]
    ) -> Draft:
        preset = self.models.preset
        elsewhere = [entry for entry in glossary if entry.article != article.number]

        def excerpt(passage: Passage) -> Excerpt:
            definitions = definitions_for(text_of(passage), elsewhere, preset.definition_characters)
            references = _within(referenced(text_of(passage), article, others), preset.reference_characters)
            return Excerpt(law, article, passage, definitions, references)

        excerpts = map(excerpt, split_article(article.text, preset.passage_characters))
        return sum(await together(map(self._read, excerpts)), Draft())

    async def _read(self, excerpt: Excerpt) -> Draft:
        try:
            extracted = await self._extract(excerpt)
        except NoAnswer as failure:
            return Draft(failures=[str(failure)])
        distinct = {fold(found.text): found for found in extracted.rules}
        checked = await together(self._check(excerpt, found) for found in distinct.values())
        return sum(checked, Draft(subjects=[extracted.subject]))

    async def _extract(self, excerpt: Excerpt, rejected: DraftRule | None = None, objection: str = "") -> Extracted:
        shown: dict[str, Any] = excerpt.shown() | {"definitions": excerpt.definitions, "references": excerpt.references}
        messages = conversation("extract", **shown, locale=self.locale, rejected=rejected, objection=objection)
        max_tokens = self.models.preset.extraction_tokens or 500 + len(text_of(excerpt.passage).encode()) // 3
        request = Request("mend" if rejected else "extract", messages, _typical(excerpt.passage), max_tokens)
        return (await self.asker.ask(self.models.writer, request)).value

    async def _check(self, excerpt: Excerpt, found: DraftRule) -> Draft:
        """A draft with the rule, with why it was dropped, or with why it could not be checked."""
        try:
            if not (reason := _malformed(found)):
                objection, irrelevance = await together(
                    [self._objection(excerpt, found), self.irrelevance(excerpt.rule(found))]
                )
                if objection and not irrelevance and (repaired := await self._repair(excerpt, found, objection)):
                    found, objection = repaired, await self._objection(excerpt, repaired)
                reason = irrelevance or objection
        except NoAnswer as failure:
            return Draft(failures=[f"“{found.text}” could not be checked ({failure})"])
        return (
            Draft(dropped=[Dropped(text=found.text, reason=reason)]) if reason else Draft(rules=[excerpt.rule(found)])
        )

    async def _repair(self, excerpt: Excerpt, rejected: DraftRule, objection: str) -> DraftRule | None:
        try:
            offered = (await self._extract(excerpt, rejected, objection)).rules
        except NoAnswer as failure:
            # An outage says nothing about the draft, so it must not cost the law a rule.
            if failure.reason == SERVER_ERROR:
                raise
            return None
        # A weak model answers with all of the article's rules again.
        usable = (found for found in offered if len(fold(found.text)) >= MIN_RULE_CHARACTERS)
        return max(usable, key=lambda found: similarity(found.text, rejected.text), default=None)

    async def _objection(self, excerpt: Excerpt, found: DraftRule) -> str | None:
        if not (quote := cut_quote(excerpt.passage, found.sentences)):
            return "it cites no sentence of the article"
        if fault := wrong_language(found.text, self.locale):
            return f"it is in the wrong language ({fault})"
        used = [entry for entry in excerpt.definitions if entry.usage.search(fold(quote))]
        messages = conversation(
            "verify", **excerpt.shown(), definitions=used, references=excerpt.references, rule=found
        )
        request = Request("verify", messages, Support(reason=stand_in(150), supported=True), max_tokens=250)
        support = (await self.asker.ask(self.models.judges[0].model, request)).value
        return None if support.supported else f"the article does not support it: {support.reason}"

    async def irrelevance(self, rule: Rule) -> str | None:
        """Why the user's product cannot meet this rule, if it cannot. A rule that is in doubt stays."""
        if not self.product:
            return None
        messages = conversation("narrow", (self.product,), rule=rule.text, binds=rule.binds)
        request = Request("narrow", messages, Relevance(reason=stand_in(150), relevant=True), max_tokens=250)
        try:
            relevance = (await self.asker.ask(self.models.writer, request)).value
        except NoAnswer:
            return None
        return None if relevance.relevant else f"it does not concern the product: {relevance.reason}"


def _within(articles: Sequence[Article], budget: int) -> list[str]:
    """The articles' texts in `budget` characters. Short ones stay whole, and long ones share what is left."""
    shown = []
    texts = sorted((one_line(f"{one.label}: {one.title} {one.text}") for one in articles), key=len)
    for index, text in enumerate(texts):
        share = budget // (len(texts) - index)
        if len(text) <= share or share >= MIN_REFERENCE_CHARACTERS:
            shown.append(text if len(text) <= share else f"{text[:share]} […]")
            budget -= min(len(text), share)
    return shown


def _malformed(found: DraftRule) -> str | None:
    if len(fold(found.text)) < MIN_RULE_CHARACTERS:
        return "it is too short for a rule"
    return "it only opens a list" if found.text.rstrip().endswith((":", "：")) else None


def _typical(passage: Passage) -> Extracted:
    sentences = passage[: 1 + len(text_of(passage)) // CHARACTERS_PER_TYPICAL_RULE]
    rules = [
        DraftRule(
            sentences=[sentence.number],
            text=stand_in(250, sentence.text),
            binds=stand_in(20),
            covers="both",
            category=stand_in(20),
            sensitive=False,
        )
        for sentence in sentences
    ]
    return Extracted(subject="conduct", rules=rules)
