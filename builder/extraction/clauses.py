"""The definitions and permissions that a law's other articles give its rules, such as the limits of its scope."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel

from ...core.policy import Clause, Definition, LawInfo, Permission, Rule
from ...core.text import fold, one_line
from ...llm import NoAnswer, Request, stand_in, together
from ...regulations import Article
from ..prompts.rendering import conversation
from ..quality.language import wrong_language
from .drafting import Draft, Drafter, Dropped, Excerpt, Support
from .passages import cut_quote, split_article, text_of
from .references import referenced

LOCATE, DRAFT, VERIFY = "find-scope", "scope", "verify-scope"
SCOPE_STAGES = {LOCATE, DRAFT, VERIFY}
# Of a longer code, the contents show the opening, and what stands near a rule's article or refers to it.
MAX_CONTENTS, OPENING, NEARBY = 200, 60, 12
PREVIEW_CHARACTERS = 110


class Located(BaseModel):
    articles: list[int]


class DraftClause(BaseModel):
    kind: Literal["definition", "permission"]
    sentences: list[int]
    term: str
    text: str
    rules: list[int]


class Clauses(BaseModel):
    clauses: list[DraftClause]


@dataclass(frozen=True)
class ScopeReader:
    """Finds and reads the articles that limit one law's rules, whether or not the user picked them."""

    drafter: Drafter
    law: LawInfo
    articles: Sequence[Article]
    rules: Sequence[Rule]

    async def read(self) -> dict[Article, Draft]:
        """Raises `NoAnswer` if the articles cannot be found."""
        contents = self._contents()
        previews = [f"{one.label} {one_line(f'{one.title} {one.text}')[:PREVIEW_CHARACTERS]}" for one in contents]
        messages = conversation("find_scope", law=self.law.title, contents=previews, rules=self.rules)
        request = Request(LOCATE, messages, Located(articles=[1, 2]), max_tokens=300)
        numbers = (await self.drafter.asker.ask(self.drafter.models.writer, request)).value.articles
        chosen = [article for number, article in enumerate(contents, 1) if number in numbers]
        return dict(zip(chosen, await together(map(self._read_article, chosen)), strict=True))

    def _contents(self) -> list[Article]:
        articles = [article for article in self.articles if not article.repealed]
        if len(articles) <= MAX_CONTENTS:
            return articles
        cited = {source.number for rule in self.rules for source in rule.sources}
        ruling = {index: article for index, article in enumerate(articles) if article.number in cited}
        near = {index + step for index in ruling for step in range(-NEARBY, NEARBY + 1)}
        targets = list(ruling.values())
        return [
            article
            for index, article in enumerate(articles)
            if index < OPENING or index in near or referenced(article.text, article, targets)
        ]

    async def _read_article(self, article: Article) -> Draft:
        draft = Draft(subjects=["scope"])
        for passage in split_article(article.text, self.drafter.models.preset.passage_characters):
            excerpt = Excerpt(self.law, article, passage)
            try:
                outcomes = await together(self._check(excerpt, found) for found in await self._draft(excerpt))
            except NoAnswer as failure:
                draft.failures.append(str(failure))
            else:
                draft.clauses += [outcome for outcome in outcomes if isinstance(outcome, Clause)]
                draft.dropped += [outcome for outcome in outcomes if isinstance(outcome, Dropped)]
        return draft

    async def _draft(self, excerpt: Excerpt, **rejection: Any) -> list[DraftClause]:
        messages = conversation("scope", **excerpt.shown(), rules=self.rules, locale=self.drafter.locale, **rejection)
        first = excerpt.passage[0]
        typical = DraftClause(
            kind="permission", sentences=[first.number], term="", text=stand_in(200, first.text), rules=[1]
        )
        request = Request(DRAFT, messages, Clauses(clauses=[typical]), 1000 + len(text_of(excerpt.passage)) // 3)
        return (await self.drafter.asker.ask(self.drafter.models.writer, request)).value.clauses

    async def _check(self, excerpt: Excerpt, found: DraftClause) -> Clause | Dropped:
        """The clause, or why it was dropped. A rejected one goes back once: without it, rules are too strict."""
        objection = await self._objection(excerpt, found)
        if objection and (offered := await self._draft(excerpt, rejected=found, objection=objection)):
            found, objection = offered[0], await self._objection(excerpt, offered[0])
        if objection:
            return Dropped(text=found.text, reason=objection)
        rule_ids, sources = tuple(rule.id for rule in self._rules_of(found)), (excerpt.source(found.sentences),)
        if found.kind == "definition":
            return Definition(term=found.term, text=found.text, rules=rule_ids, sources=sources)
        return Permission(text=found.text, rules=rule_ids, sources=sources)

    async def _objection(self, excerpt: Excerpt, found: DraftClause) -> str | None:
        if not fold(found.text) or (found.kind == "definition" and not fold(found.term)):
            return "it lacks its text or its term"
        if not cut_quote(excerpt.passage, found.sentences):
            return "it cites no sentence of the article"
        if not (rules := self._rules_of(found)):
            return "it names no rule"
        if fault := wrong_language(found.text, self.drafter.locale):
            return f"it is in the wrong language ({fault})"
        messages = conversation("verify_scope", **excerpt.shown(), clause=found, rules=rules)
        request = Request(VERIFY, messages, Support(reason=stand_in(150), supported=True), max_tokens=250)
        support = (await self.drafter.asker.ask(self.drafter.models.judges[0].model, request)).value
        return None if support.supported else f"the article does not support it: {support.reason}"

    def _rules_of(self, found: DraftClause) -> list[Rule]:
        return [rule for number, rule in enumerate(self.rules, 1) if number in found.rules]


def rules_of_only(law: LawInfo, rules: Iterable[Rule]) -> list[Rule]:
    """The rules that rest on this law alone. One law's exemption does not lift what another forbids too."""
    return [rule for rule in rules if all(source.law == law.id for source in rule.sources)]
