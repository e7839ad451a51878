"""From one article to draft rules, each checked against the article and, if it fails, mended once."""

from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import BaseModel

from ...core.locales import Locale
from ...core.policy import Covers, LawInfo, Rule, Source
from ...core.text import fold, similarity
from ...llm import Asker, NoAnswer, Request, stand_in, together
from ...regulations import Article
from ..models import Cast
from ..prompts.rendering import conversation
from ..quality.language import wrong_language
from .definitions import Definition, definitions_for
from .passages import Passage, cut_quote, split_article, text_of

PASSAGE_CHARACTERS = 12_000
# Models small enough to run in this process lose their way in more.
LOCAL_PASSAGE_CHARACTERS = 1_500
# In a trial, each token of a rambling answer costs a quarter of a second.
TRIAL_ROOM = 300
MIN_RULE_CHARACTERS = 10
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
    """What one article gave. Its rules have no ids yet."""

    subjects: list[str] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)
    dropped: list[Dropped] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Excerpt:
    """What a model is shown of a law at one time."""

    law: LawInfo
    article: Article
    passage: Passage
    definitions: list[Definition]

    @property
    def shown(self) -> dict[str, Any]:
        # The law's version stays out, so that an amendment elsewhere asks nothing about this article.
        return {
            "law": self.law.title,
            "article": f"{self.article.label} {self.article.title}".strip(),
            "sentences": [(sentence.number, sentence.text) for sentence in self.passage],
        }

    def rule(self, found: DraftRule) -> Rule:
        source = Source(
            law=self.law.id,
            article=self.article.label.rstrip(" .:-–"),
            number=self.article.number,
            version=self.law.version,
            quote=cut_quote(self.passage, found.sentences),
        )
        return Rule(
            id="draft",
            category=found.category.strip() or "general",
            text=found.text,
            binds=found.binds,
            covers=found.covers,
            write_examples=not found.sensitive,
            sources=(source,),
        )


def passage_size(cast: Cast) -> int:
    return LOCAL_PASSAGE_CHARACTERS if cast.writer.is_local else PASSAGE_CHARACTERS


@dataclass(frozen=True)
class Drafter:
    asker: Asker
    cast: Cast
    locale: Locale
    context: str = ""

    async def draft(self, law: LawInfo, article: Article, definitions: list[Definition]) -> Draft:
        size = passage_size(self.cast)
        # A trial's small model copies definitions into its rules.
        elsewhere = [entry for entry in definitions if entry.article != article.number and not self.cast.trial]
        excerpts = [
            Excerpt(law, article, passage, definitions_for(text_of(passage), elsewhere, size // 3))
            for passage in split_article(article.text, size)
        ]
        draft = Draft()
        for part in await together(map(self._read, excerpts)):
            draft.subjects += part.subjects
            draft.rules += part.rules
            draft.dropped += part.dropped
            draft.failures += part.failures
        return draft

    async def _read(self, excerpt: Excerpt) -> Draft:
        try:
            extracted = await self._extract(excerpt)
        except NoAnswer as failure:
            return Draft(failures=[str(failure)])
        distinct = {fold(found.text): found for found in extracted.rules}
        outcomes = await together(self._settle(excerpt, found) for found in distinct.values())
        return Draft(
            subjects=[extracted.subject],
            rules=[outcome for outcome in outcomes if isinstance(outcome, Rule)],
            dropped=[outcome for outcome in outcomes if isinstance(outcome, Dropped)],
            failures=[outcome for outcome in outcomes if isinstance(outcome, str)],
        )

    async def _extract(self, excerpt: Excerpt, rejected: DraftRule | None = None, objection: str = "") -> Extracted:
        messages = conversation(
            "extract",
            **excerpt.shown,
            definitions=[entry.text for entry in excerpt.definitions],
            locale=self.locale,
            rejected=rejected,
            objection=objection,
        )
        room = TRIAL_ROOM if self.cast.trial else 500 + len(text_of(excerpt.passage).encode()) // 3
        request = Request("mend" if rejected else "extract", messages, _typical(excerpt.passage), max_tokens=room)
        return (await self.asker.ask(self.cast.writer, request)).value

    async def _settle(self, excerpt: Excerpt, found: DraftRule) -> Rule | Dropped | str:
        """A string says why the draft could not be checked."""
        if len(fold(found.text)) < MIN_RULE_CHARACTERS:
            return Dropped(text=found.text, reason="it is too short for a rule")
        if found.text.rstrip().endswith((":", "：")):
            return Dropped(text=found.text, reason="it only opens a list")
        try:
            objection, beside_the_point = await together(
                [self._objection(excerpt, found), self.irrelevant(excerpt.rule(found))]
            )
            if objection and not beside_the_point and (mended := await self._mend(excerpt, found, objection)):
                found, objection = mended, await self._objection(excerpt, mended)
        except NoAnswer as failure:
            return f"“{found.text}” could not be checked ({failure})"
        reason = beside_the_point or objection
        return Dropped(text=found.text, reason=reason) if reason else excerpt.rule(found)

    async def _mend(self, excerpt: Excerpt, rejected: DraftRule, objection: str) -> DraftRule | None:
        try:
            offered = (await self._extract(excerpt, rejected, objection)).rules
        except NoAnswer as failure:
            # An outage says nothing about the draft, so it must not cost the law a rule.
            if failure.reason == "server error":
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
        messages = conversation(
            "verify",
            **excerpt.shown,
            definitions=[entry.text for entry in excerpt.definitions if entry.usage.search(fold(quote))],
            rule=found,
        )
        request = Request("verify", messages, Support(reason=stand_in(150), supported=True), max_tokens=250)
        support = (await self.asker.ask(self.cast.judges[0].model, request)).value
        return None if support.supported else f"the article does not support it: {support.reason}"

    async def irrelevant(self, rule: Rule) -> str | None:
        """Why the user's product cannot meet this rule, if it cannot. A rule that is in doubt stays."""
        if not self.context:
            return None
        messages = conversation("narrow", (self.context,), rule=rule.text, binds=rule.binds)
        request = Request("narrow", messages, Relevance(reason=stand_in(150), relevant=True), max_tokens=250)
        try:
            relevance = (await self.asker.ask(self.cast.writer, request)).value
        except NoAnswer:
            return None
        return None if relevance.relevant else f"it does not concern the product: {relevance.reason}"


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
