"""The parts of a policy that is written as text or Markdown, each in its role and worded so that it stands alone."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import filterfalse, takewhile

import regex

from ...core.errors import InputError
from ...core.policy import MAX_RULE_CHARACTERS
from ...core.text import fold
from . import cues, sentences
from .assembly import Statement
from .blocks import LOWEST_HEADING, Block, without_emphasis
from .context import LABELS, MODALITIES, Context, LeadIn
from .definitions import is_definition
from .examples import read_examples, split_closing_examples
from .lists import flattened, is_fragment, is_one_rule, join
from .outline import Node, announces_list, outline
from .paragraphs import definition_statements, prose_statements, rule_statements
from .rows import RowReader, unclear_tier
from .sections import mark_sections
from .sides import is_sorted, learn_labels, modality_of
from .vocabulary import (
    Section,
    Vocabulary,
    is_bare_label,
    is_container,
    is_exceptions,
    is_placeholder,
    is_tier_zero,
    only_sets_format,
    sets_format,
    split_field,
    without_label,
)
from .wrapping import unwrap

log = logging.getLogger(__name__)

_LEADING_SIGNS = regex.compile(r"^[\p{So}\ufe0f\s]+")
_ASIDE = regex.compile(r"\s*[(（][^()（）]*[)）]")


def read_statements(blocks: list[Block], origin: str) -> Iterator[Statement]:
    _check_lengths(blocks, origin)
    vocabulary = Vocabulary.of(blocks)
    blocks = unwrap(mark_sections(blocks, vocabulary), origin)
    _check_lengths(blocks, origin)
    return _Reader(vocabulary, origin, blocks[-1].line_number if blocks else 0).read(outline(blocks, origin))


def _check_lengths(blocks: Sequence[Block], origin: str) -> None:
    if long := next((block for block in blocks if len(block.text) > MAX_RULE_CHARACTERS), None):
        raise InputError(
            f"{origin}, line {long.line_number}: this rule or lead-in has {len(long.text):,} characters; "
            f"the limit is {MAX_RULE_CHARACTERS:,}. Split it."
        )


class _Reader:
    """Walks the outline of a policy."""

    def __init__(self, vocabulary: Vocabulary, origin: str, last_line: int) -> None:
        self._vocabulary, self._origin = vocabulary, origin
        self._rows = RowReader(vocabulary, origin)
        self._last_line = last_line

    def read(self, nodes: list[Node]) -> Iterator[Statement]:
        nodes = self._without_title(nodes)
        learn_labels(self._vocabulary, nodes, None)
        return self._children(nodes, Context())

    def _error(self, block: Block, message: str) -> InputError:
        return InputError(f"{self._origin}, line {block.line_number}: {message}")

    def _without_title(self, nodes: list[Node]) -> list[Node]:
        if len(nodes) == 1 and _is_title(nodes[0]) and not self._names_part(nodes[0].block.text):
            return self._without_title(nodes[0].children) if self._vocabulary.has_sections else nodes[0].children
        if len(nodes) < 2 or not self._vocabulary.has_sections:
            return nodes
        first, block = nodes[0], nodes[0].block
        is_named = cues.mentions(block.text, "headers") and is_fragment(block.text) and not split_field(block.text)[0]
        is_title = is_named and block.kind != "item" and not self._names_part(block.text)
        has_rules = any(child.block.kind == "item" for child in first.children)
        if is_title and not has_rules and (block.kind == "line" or self._vocabulary.is_for_classifier):
            return [*first.children, *nodes[1:]]
        return nodes

    def _names_part(self, text: str) -> bool:
        is_label = self._vocabulary.is_for_classifier and self._vocabulary.label(text)
        return bool(is_label or self._vocabulary.section(text))

    def _children(self, nodes: list[Node], context: Context, above: Sequence[Statement] = ()) -> Iterator[Statement]:
        """The statements of sibling nodes. `above` are those of their parent, if it is a rule or a permission."""
        described, previous = list(above), list(above)
        runs = sum(bool(node.block.examples) for node in nodes)
        prelude = self._prelude_length(nodes, context)
        was_examples = False
        for index, node in enumerate(nodes):
            if node.block.examples:
                is_general = runs == 1 and node.block.kind == "heading"
                yield from self._examples(node.block, context, described, is_general)
                was_examples = True
                continue
            inner = replace(context, is_prelude=True) if index < prelude else context
            if self._is_exception(node) and not context.is_exceptions and previous:
                inner = self._after(previous, node, inner, is_last=index == len(nodes) - 1)
            found = []
            for statement in self._node(node, inner):
                found += [statement] if statement.role in ("rule", "permission") else []
                yield statement
            if found:
                described, was_examples = [] if was_examples else described, False
                described += found
                previous = previous if self._is_exception(node) else found

    def _prelude_length(self, nodes: list[Node], context: Context) -> int:
        """How many nodes open a section whose rules follow under a heading or a label of their own."""
        if not self._vocabulary.has_sections or context.modality or context.section:
            return 0
        for index, node in enumerate(nodes):
            if node.block.kind == "heading" or (
                modality_of(self._vocabulary, node, context) == "prohibited" and is_sorted(self._vocabulary, node)
            ):
                has_rules = any(self._holds_rules(later, at_top=not context.category) for later in nodes[index:])
                lines = [one.block for one in nodes[:index] if one.block.kind == "line"]
                # Lines without gaps, one of them a ban, are a rule on each line.
                is_list = sum(not line.after_gap for line in lines[1:]) and any(
                    cues.starts_with(line.text, "openers") for line in lines
                )
                return index if has_rules and (self._vocabulary.is_for_classifier or not is_list) else 0
        return 0

    def _holds_rules(self, node: Node, *, at_top: bool) -> bool:
        if node.block.examples or self._vocabulary.section(node.block.text):
            return False
        modality = modality_of(self._vocabulary, node, Context())
        if modality == "prohibited" and (is_sorted(self._vocabulary, node) or node.block.kind == "heading"):
            return True
        return node.block.kind == "heading" and modality != "allowed" and (at_top or is_container(node.block.text))

    def _is_exception(self, node: Node) -> bool:
        return is_exceptions(node.block.text if node.children else split_field(node.block.text)[0])

    def _after(self, previous: list[Statement], node: Node, context: Context, *, is_last: bool) -> Context:
        """The context of an exception, which holds for the rule or the list right above it."""
        block = node.block
        if previous[-1].role == "permission" and context.modality == "allowed":
            raise self._error(
                block,
                "it is unclear whether these exceptions are allowed, or are exceptions to what is allowed. "
                "Put them under 'Allowed' or under 'Prohibited'.",
            )
        is_for_all = block.kind == "heading" or (is_last and (block.after_gap or bool(node.children)))
        return context if is_for_all or previous[-1].role != "rule" else replace(context, path=_shared_path(previous))

    def _examples(
        self, block: Block, context: Context, described: list[Statement], is_general: bool
    ) -> Iterator[Statement]:
        """A run of examples. Without labels, they are of what stands above them, if that is all of one kind."""
        labels = {statement.label for statement in described} or {LABELS.get(context.modality)}
        label = labels.pop() if len(labels) == 1 and (context.path or not is_general) else None
        rules = [statement for statement in described if statement.role == "rule"]
        is_narrow = rules and not is_general and len(rules) == len(described)
        path = _shared_path(rules) if is_narrow else context.path
        is_lenient = context.section in ("output", "records")
        blocks = [one for row in block.examples for one in self._rows.example_blocks(row)]
        for found in read_examples(blocks, label, self._vocabulary, self._origin, lenient=is_lenient):
            yield replace(found, path=path, category=context.category)

    def _node(self, node: Node, context: Context) -> Iterator[Statement]:
        block, vocabulary = node.block, self._vocabulary
        if block.kind == "row":
            yield from self._row(block, context)
            return
        name, value = split_field(block.text)
        is_name = block.kind == "heading" or (node.children and not (name and value))
        if context.section and self._leaves_section(node, context):
            context = replace(context, section=None)
        if vocabulary.is_for_classifier and self._is_answer_form(node, context):
            yield context.statement("left out", "", block)
            yield from self._children(node.children, replace(context, section="output"))
        elif is_name and (section := vocabulary.section(block.text)) and context.section != "output":
            title = without_emphasis(block.text).rstrip(":： ")
            yield from self._children(node.children, replace(context, section=section, section_name=title))
        elif not context.section and value and (section := self._inline_section(name, context)):
            inner = replace(context, section=section, section_name=name)
            yield from self._in_section(Node(replace(block, text=value), node.children), inner)
        elif context.section:
            yield from self._in_section(node, context)
        elif node.children:
            yield from self._parent(node, context)
        else:
            yield from self._leaf(block, context)

    def _inline_section(self, name: str, context: Context) -> Section | None:
        """The section that a line such as "Goal: …" is by itself. In a list of bans, such a name is a topic."""
        section = self._vocabulary.section(name) if name and self._vocabulary.has_sections else None
        if section in ("notes", "definitions") and cues.is_exactly(name, "notes", "definitions"):
            return section
        if self._vocabulary.is_for_classifier and cues.is_exactly(name, "tiers") and context.category:
            return "notes"
        return section if not context.modality and (section != "records" or not context.path) else None

    def _is_answer_form(self, node: Node, context: Context) -> bool:
        block = node.block
        if block.kind == "heading" or context.section in ("output", "definitions"):
            return False
        if not node.children and (is_placeholder(block.text) or self._vocabulary.verdict(block.text)):
            return True
        is_prose = block.kind == "line" and len(sentences.split(block.text)) == 1
        if context.section == "purpose":
            return bool(node.children) and sets_format(block.text) and not is_sorted(self._vocabulary, node)
        return is_prose and only_sets_format(block.text) and not (node.children and context.modality)

    def _leaves_section(self, node: Node, context: Context) -> bool:
        """Whether a heading or a lead-in inside a section such as "Instructions" opens rules or permissions."""
        text = node.block.text
        if not node.children:
            name = split_field(text)[0]
            return context.section in ("purpose", "notes") and is_bare_label(name) and is_sorted(self._vocabulary, node)
        if is_bare_label(text) and is_sorted(self._vocabulary, node):
            return True
        if context.section == "output" or self._vocabulary.section(text):
            return False
        if context.section == "purpose":
            return (
                node.block.kind == "heading"
                or is_sorted(self._vocabulary, node)
                or cues.mentions(text, "forbids", "permits")
            )
        return cues.has_colon(text) and cues.starts_with(text, "flag", "cleared") and is_sorted(self._vocabulary, node)

    def _row(self, block: Block, context: Context) -> Iterator[Statement]:
        category = dict(block.fields).get("category")
        for found in self._rows.statements(block, context.section, LABELS.get(context.modality)):
            text = found.text
            if found.role in ("rule", "permission"):
                text = join(context.with_modality(MODALITIES.get(found.label)).opening, text)
            term = found.term or (context.section_name or "Definition") * (found.role == "definition")
            found = replace(found, text=text, term=term, path=(*context.path, *found.path))
            yield replace(found, category=category or found.category or context.category)

    def _in_section(self, node: Node, context: Context) -> Iterator[Statement]:
        """The statements of a node in a section that lists no rules. A sentence that forbids is one all the same."""
        block = node.block
        examples, own = _partition(node.children, lambda child: bool(child.block.examples))
        if context.section == "output" or (context.section == "records" and own):
            yield context.statement("left out", "", block)
            yield from self._children(node.children, context)
            return
        if context.section == "definitions":
            yield from definition_statements(Node(block, own), context)
        elif block.kind == "heading":
            yield from self._children(own, replace(context, section_name=without_emphasis(block.text)))
        else:
            yield from prose_statements(self._vocabulary, flattened(Node(block, own)), block, context)
        yield from self._children(examples, context)

    def _parent(self, node: Node, context: Context) -> Iterator[Statement]:
        block = node.block
        clauses, own = _partition(node.children, self._is_clause)
        modality = modality_of(self._vocabulary, node, context)
        if context.is_prelude and not modality and not announces_list(block.text) and block.kind == "line":
            yield from self._leaf(block, context)
            yield from self._children(node.children, replace(context, is_prelude=False))
        elif (block.kind == "heading" and not is_one_rule(node)) or self._is_topic(node, own, modality):
            yield from self._section(node, context, modality)
        elif self._is_description(node, modality):
            yield from self._leaf(block, context)
            yield from self._children(node.children, context)
        elif not own or self._is_whole(Node(block, own), context, modality):
            if context.with_modality(modality).modality == "allowed":
                # Under a permission, an exception narrows it.
                clauses, own = _partition(node.children, lambda child: bool(child.block.examples))
            text = flattened(Node(block, own)) if own else _without_lead_out(block.text)
            own_modality = modality if own or not cues.is_sentence(block.text) else None
            found = list(rule_statements(self._vocabulary, text, block, context, own_modality, is_whole=bool(own)))
            yield from found
            inner = context.with_modality(modality).under(block)
            described = [one for one in found if one.role in ("rule", "permission")]
            yield from self._children(clauses, replace(inner, is_exceptions=False), described)
        else:
            yield from self._section(node, context, modality)

    def _is_clause(self, node: Node) -> bool:
        """Whether a node under a rule is no part of its wording."""
        if node.block.examples or self._is_exception(node):
            return True
        if not self._vocabulary.has_sections:
            return False
        name = node.block.text if node.children else split_field(node.block.text)[0]
        is_verdict = self._vocabulary.is_for_classifier and self._vocabulary.verdict(node.block.text)
        return bool(is_verdict) or self._vocabulary.label(name) == "safe" or cues.is_exactly(name, "definitions")

    def _is_topic(self, node: Node, own: list[Node], modality: cues.Modality | None) -> bool:
        """Whether an item or a line only names what its list is about, or which side that is on."""
        text = node.block.text
        if is_bare_label(text, weak=self._vocabulary.is_for_classifier) and not cues.opens_conditions(text):
            return True
        return not modality and is_fragment(text) and any(is_sorted(self._vocabulary, child) for child in own)

    def _is_description(self, node: Node, modality: cues.Modality | None) -> bool:
        """Whether a line is a whole sentence above a list, which a classifier need not be told with each item."""
        text = node.block.text
        is_sentence = node.block.kind == "line" and cues.has_full_stop(text) and not cues.mentions(text, "following")
        return self._vocabulary.is_for_classifier and is_sentence and not is_sorted(self._vocabulary, node)

    def _is_whole(self, node: Node, context: Context, modality: cues.Modality | None) -> bool:
        """Whether a node and its list are one rule or one permission."""
        text = node.block.text
        if self._vocabulary.is_for_classifier and cues.mentions(text, "any") and not cues.mentions(text, "negations"):
            return False
        has_name = node.block.kind == "item" and all(split_field(text))
        is_detailed = has_name and (self._vocabulary.is_for_classifier or context.modality == "allowed")
        return is_detailed or is_one_rule(node)

    def _section(self, node: Node, context: Context, modality: cues.Modality | None) -> Iterator[Statement]:
        block, vocabulary = node.block, self._vocabulary
        text = without_emphasis(block.text)
        if vocabulary.is_for_classifier and is_tier_zero(text) and not (modality or context.modality):
            raise unclear_tier(self._origin, block.line_number)
        is_bare = is_bare_label(text, weak=vocabulary.is_for_classifier)
        if vocabulary.is_for_classifier and cues.is_label(text) and cues.mentions(text, "briefing"):
            raise self._error(
                block, "it is unclear whether this scope is what to flag. Call it 'Flag' or 'Do not flag'."
            )
        is_group = vocabulary.has_sections and is_container(text)
        is_side = is_bare or cues.has_colon(text) or (context.category and vocabulary.worded_label(text))
        is_named = not modality or (vocabulary.is_for_classifier and not is_side)
        is_topic = is_named and not is_group and (block.kind == "heading" or self._is_topic(node, node.children, None))
        outer = context.with_modality(modality)
        if vocabulary.is_for_classifier:
            text = _LEADING_SIGNS.sub("", _ASIDE.sub("", text) if is_bare else text)
        topic = without_label(text).rstrip(":： ")
        shown = topic if is_topic and modality == "allowed" else text
        runs_on = " " in text and cues.ends_with(text.rstrip(":： "), "unfinished")
        is_implied = modality == "allowed" and (is_bare or fold(text) in vocabulary.sides) and not runs_on
        lead_in = LeadIn("" if is_group or is_implied else shown, modality)
        inner = replace(
            outer.under(block),
            lead_ins=(*outer.lead_ins, lead_in),
            category=topic if is_topic and not is_bare else context.category,
            is_exceptions=outer.is_exceptions or is_exceptions(text),
        )
        is_empty = True
        for statement in self._children(node.children, inner):
            is_empty = is_empty and statement.role != "rule"
            yield statement
        # A tier may have only its name and its examples.
        if is_empty and is_topic and not is_bare and inner.modality == "prohibited":
            yield replace(outer, category=inner.category).statement("rule", inner.opening, block, "unsafe")

    def _leaf(self, block: Block, context: Context) -> Iterator[Statement]:
        text, vocabulary = block.text, self._vocabulary
        if block.kind == "heading":
            # A heading over nothing is an empty section, or a rule that its author set off.
            is_set_off = block.level >= LOWEST_HEADING or cues.stands_alone(text)
            is_rule = context.modality or (is_set_off and not vocabulary.is_for_classifier)
            is_name = is_bare_label(text, weak=vocabulary.is_for_classifier) or is_container(text)
            if is_rule and not is_name and not cues.is_label(text):
                yield from rule_statements(self._vocabulary, text, block, context, None)
            return
        if cues.has_colon(text) and vocabulary.is_for_classifier and block.line_number == self._last_line:
            yield context.statement("left out", "", block)  # The prompt's last words, which await the answer.
            return
        if cues.has_colon(text):
            raise self._error(
                block,
                "this line opens a list, but no item follows. Put its items right below it, each after '- ', or "
                "remove the line.",
            )
        modality = modality_of(self._vocabulary, Node(block), context)
        if context.modality == "mixed" and not (modality or cues.modality_of(text) or cues.is_sentence(text)):
            raise self._error(
                block,
                "it is unclear whether this is allowed or prohibited, since its heading says both. Give each kind its "
                "own heading.",
            )
        if not (vocabulary.has_sections or modality or context.modality) and sentences.permits(text, True):
            log.warning(
                "%s, line %d reads like a permission, but in a plain list each line is a rule. If it is one, start it "
                "with 'Allowed: '.",
                self._origin,
                block.line_number,
            )
        name = split_field(text)[0]
        if vocabulary.is_for_classifier and is_tier_zero(name) and not (modality or context.modality):
            raise unclear_tier(self._origin, block.line_number)
        is_term = text.startswith("**") and bool(name) and (vocabulary.is_for_classifier or block.kind == "line")
        if vocabulary.has_sections and not modality and (is_definition(text) or (context.is_prelude and is_term)):
            yield from definition_statements(Node(block), replace(context, section="definitions"))
        elif context.is_prelude and not modality and block.kind == "line":
            yield from prose_statements(self._vocabulary, text, block, replace(context, section="purpose"))
        else:
            yield from rule_statements(self._vocabulary, text, block, context, modality)


def _partition(nodes: list[Node], test: Callable[[Node], bool]) -> tuple[list[Node], list[Node]]:
    return list(filter(test, nodes)), list(filterfalse(test, nodes))


def _shared_path(statements: Sequence[Statement]) -> tuple[int, ...]:
    levels = zip(*(statement.path for statement in statements), strict=False)
    return tuple(lines[0] for lines in takewhile(lambda lines: len(set(lines)) == 1, levels))


def _without_lead_out(text: str) -> str:
    """A rule without the colon or the "for example:" that leads to its examples."""
    if not cues.has_colon(text):
        return text
    return split_closing_examples(f'{text} "-"', after_colon=True)[0].removesuffix(' "-"')


def _is_title(node: Node) -> bool:
    """Whether the heading above everything only names the file, so that its rules lose nothing without it."""
    text = node.block.text
    if node.block.kind != "heading" or announces_list(text) or node.block.examples:
        return False
    blocks = [child.block for child in node.children]
    if blocks and all(block.kind == "item" and is_fragment(block.text) for block in blocks):
        return cues.mentions(text, "headers") and not cues.modality_of(text)
    return cues.mentions(text, "headers") or not cues.modality_of(text)
