"""The parts of a policy that is written as text or Markdown, each in its role and worded so that it stands alone."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import filterfalse, takewhile

import regex

from .....core.errors import InputError
from .....core.text import fold
from ..block import LOWEST_HEADING, Block, without_emphasis
from ..examples.lines import split_closing_examples
from ..examples.pairing import read_examples
from ..layout.lists import flattened, is_one_rule, join
from ..layout.outline import Node, announces_list
from ..statement import Statement
from ..words import cues, sentences
from ..words.definitions import is_definition
from ..words.names import (
    LABELS,
    MODALITIES,
    is_bare_label,
    is_container,
    is_exceptions,
    is_tier_zero,
    split_field,
    without_label,
)
from ..words.vocabulary import Vocabulary
from .context import Context, LeadIn
from .nodes import (
    inline_section,
    is_answer_form,
    is_clause,
    is_description,
    is_exception,
    is_topic,
    is_whole,
    leaves_section,
)
from .opening import prelude_length, without_title
from .paragraphs import definition_statements, prose_statements, rule_statements
from .rows import RowReader, unclear_tier
from .sides import learn_labels, modality_of

log = logging.getLogger(__name__)

_LEADING_SIGNS = regex.compile(r"^[\p{So}\ufe0f\s]+")
_ASIDE = regex.compile(r"\s*[(（][^()（）]*[)）]")


class OutlineReader:
    """Walks the outline of a policy, and gives its statements."""

    def __init__(self, vocabulary: Vocabulary, origin: str, last_line: int) -> None:
        self._vocabulary, self._origin = vocabulary, origin
        self._rows = RowReader(vocabulary, origin)
        self._last_line = last_line

    def read(self, nodes: list[Node]) -> Iterator[Statement]:
        nodes = without_title(self._vocabulary, nodes)
        learn_labels(self._vocabulary, nodes, None)
        return self._children(nodes, Context())

    def _error(self, block: Block, message: str) -> InputError:
        return InputError(f"{self._origin}, line {block.line_number}: {message}")

    def _children(self, nodes: list[Node], context: Context, above: Sequence[Statement] = ()) -> Iterator[Statement]:
        """The statements of sibling nodes. `above` are those of their parent, if it is a rule or a permission."""
        described, previous = list(above), list(above)
        runs = sum(bool(node.block.examples) for node in nodes)
        prelude = prelude_length(self._vocabulary, nodes, context)
        was_examples = False
        for index, node in enumerate(nodes):
            if node.block.examples:
                is_general = runs == 1 and node.block.kind == "heading"
                yield from self._examples(node.block, context, described, is_general)
                was_examples = True
                continue
            inner = replace(context, is_prelude=True) if index < prelude else context
            if is_exception(node) and not context.is_exceptions and previous:
                inner = self._after(previous, node, inner, is_last=index == len(nodes) - 1)
            found = []
            for statement in self._node(node, inner):
                found += [statement] if statement.role in ("rule", "permission") else []
                yield statement
            if found:
                described, was_examples = [] if was_examples else described, False
                described += found
                previous = previous if is_exception(node) else found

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
        if context.section and leaves_section(self._vocabulary, node, context):
            context = replace(context, section=None)
        if vocabulary.is_for_classifier and is_answer_form(self._vocabulary, node, context):
            yield context.statement("left out", "", block)
            yield from self._children(node.children, replace(context, section="output"))
        elif is_name and (section := vocabulary.section(block.text)) and context.section != "output":
            title = without_emphasis(block.text).rstrip(":： ")
            yield from self._children(node.children, replace(context, section=section, section_name=title))
        elif not context.section and value and (section := inline_section(self._vocabulary, name, context)):
            inner = replace(context, section=section, section_name=name)
            yield from self._in_section(Node(replace(block, text=value), node.children), inner)
        elif context.section:
            yield from self._in_section(node, context)
        elif node.children:
            yield from self._parent(node, context)
        else:
            yield from self._leaf(block, context)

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
        clauses, own = _partition(node.children, partial(is_clause, self._vocabulary))
        modality = modality_of(self._vocabulary, node, context)
        if context.is_prelude and not modality and not announces_list(block.text) and block.kind == "line":
            yield from self._leaf(block, context)
            yield from self._children(node.children, replace(context, is_prelude=False))
        elif (block.kind == "heading" and not is_one_rule(node)) or is_topic(self._vocabulary, node, own, modality):
            yield from self._section(node, context, modality)
        elif is_description(self._vocabulary, node, modality):
            yield from self._leaf(block, context)
            yield from self._children(node.children, context)
        elif not own or is_whole(self._vocabulary, Node(block, own), context, modality):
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
        names_topic = (
            is_named
            and not is_group
            and (block.kind == "heading" or is_topic(self._vocabulary, node, node.children, None))
        )
        outer = context.with_modality(modality)
        if vocabulary.is_for_classifier:
            text = _LEADING_SIGNS.sub("", _ASIDE.sub("", text) if is_bare else text)
        topic = without_label(text).rstrip(":： ")
        shown = topic if names_topic and modality == "allowed" else text
        runs_on = " " in text and cues.ends_with(text.rstrip(":： "), "unfinished")
        is_implied = modality == "allowed" and (is_bare or fold(text) in vocabulary.sides) and not runs_on
        lead_in = LeadIn("" if is_group or is_implied else shown, modality)
        inner = replace(
            outer.under(block),
            lead_ins=(*outer.lead_ins, lead_in),
            category=topic if names_topic and not is_bare else context.category,
            is_exceptions=outer.is_exceptions or is_exceptions(text),
        )
        is_empty = True
        for statement in self._children(node.children, inner):
            is_empty = is_empty and statement.role != "rule"
            yield statement
        # A tier may have only its name and its examples.
        if is_empty and names_topic and not is_bare and inner.modality == "prohibited":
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
