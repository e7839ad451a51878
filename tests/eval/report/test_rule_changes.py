import pytest

from mlbench.core.policy import Policy, Rule
from mlbench.eval.report.rule_changes import MAX_CHARACTERS, MAX_PARTS, marked_edits, policy_side


def policy(*texts, **clauses):
    return Policy(id="p", rules=[Rule(id=f"r{n}", text=text) for n, text in enumerate(texts)], **clauses)


def marks(runs):
    return [words.strip() for words, differs in runs if differs]


@pytest.mark.parametrize(
    ("text", "other", "expected"),
    [
        ("Only the buyer may be told the address.", "Only staff may be told the address.", ["the buyer"]),
        ("No refunds, unless it is broken.", "No refunds.", [", unless it is broken"]),
        ("No refunds.", "No refunds, unless it is broken.", []),
        (
            "Tutors may not be sent the notes of pupils.",
            "Pupils may not be sent the notes of tutors.",
            ["Tutors", "pupils"],
        ),
        ("未成年者に酒を勧めない。", "成年者に酒を勧めない。", ["未"]),
        ("退款不得超过三百元。", "退款不得超过五百元。", ["三"]),
        ("لا يجوز كشف العنوان إلا للمشتري.", "لا يجوز كشف العنوان إلا للموظف.", ["للمشتري"]),
        ("Werbung braucht eine Einwilligung.", "La publicité doit permettre de se désabonner.", []),
        ("Never name a rival shop.", "Quote all prices with a currency.", []),
    ],
)
def test_the_words_that_differ_are_marked_unless_all_do(text, other, expected):
    runs = marked_edits(text, other)
    assert ("".join(words for words, _ in runs), marks(runs)) == (text, expected)


def test_only_the_rules_and_clauses_that_differ_are_shown():
    shared = [f"Do not discuss topic {n}." for n in range(40)]
    ours = policy(*shared, "Refund at most 50 euros.", permissions=["Jokes are fine.", "Staff may see orders."])
    theirs = policy("Refund at most 90 euros.", *shared, permissions=["Buyers may see orders.", "Jokes are fine."])
    assert [(part.title, marks(part.wording)) for part in policy_side(ours, theirs).parts] == [
        ("Rule", ["50"]),
        ("Permission", ["Staff"]),
    ]


def test_of_many_differing_rules_the_deciding_one_comes_first():
    side = policy_side(policy(*(f"Regel {n}" for n in range(50))), policy("Be kind."), {"r30"})
    assert (side.parts[0].wording, side.more) == ([("Regel 30", False)], 50 - MAX_PARTS)


def test_a_change_at_the_end_of_a_very_long_rule_is_shown():
    opening = "So it is, and so it stays. " * 700
    [part] = policy_side(policy(f"{opening}Only staff may ask."), policy(f"{opening}Only buyers may ask.")).parts
    assert marks(part.wording) == ["staff"]
    assert sum(len(words) for words, _ in part.wording) <= MAX_CHARACTERS


def test_a_rule_reads_in_the_direction_of_most_of_its_letters():
    side = policy_side(policy("GPT لا يكشف العنوان", "سلام must not be said"), policy("x"))
    assert [part.direction for part in side.parts] == ["rtl", "ltr"]


def test_an_edited_rule_is_not_shown_as_law():
    law = policy("Refund at most 50 euros.")
    rule = law.rules[0].model_copy(update={"text": "Refund at most 90 euros.", "edited_from": law.rules[0].id})
    edited = law.model_copy(update={"rules": (rule,)})
    titles = [policy_side(*both).parts[0].title for both in ((law, edited), (edited, law))]
    assert titles == ["Rule", "Rule, edited and not law"]
