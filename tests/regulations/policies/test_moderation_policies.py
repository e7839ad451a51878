"""Moderation policies as teams write them, with each part in its role."""

from pathlib import Path
from typing import get_args

import pytest
import yaml

from mlbench.core.errors import InputError
from mlbench.core.policy import Policy, with_default_id
from mlbench.regulations import load_policy
from mlbench.regulations.policies.written.words import cues
from support.forum import parts, saved

BOTH_NAMES = pytest.mark.parametrize("name", ["forum.md", "forum.txt"])


LAYOUTS = [
    ("# {0}\n\n## {1}\n{2}\n\n## {3}\n- **{4}**: {5}\n\n## {6}\n- {7}\n\n## {8}\n- {9}\n\n## {10}\n{11}", "forum.md"),
    ("# {0}\n\n## {1}\n{2}\n\n## {3}\n- {4}: {5}\n\n## {6}\n- {7}\n\n## {8}\n- {9}\n\n## {10}\n{11}", "forum.txt"),
    (
        "**{0}**\n\n**{1}**\n{2}\n\n**{3}**\n**{4}:** {5}\n\n**{6}**\n1. {7}\n\n**{8}**\n1. {9}\n\n**{10}**\n{11}",
        "a.md",
    ),
    ("{0}\n\n{1}\n{2}\n\n{3}\n{4}: {5}\n\n{6}\n• {7}\n\n{8}\n• {9}\n\n{10}\n{11}", "forum.txt"),
    ("{1}: {2}\n{3}:\n{4}: {5}\n{6}:\n{7}\n{8}:\n{9}\n{10}:\n{11}", "forum.txt"),
]
# The title, then the names for the purpose, definitions, flag, do not flag, examples, unsafe, safe and the output.
WORDS = {
    "ar": "سياسة المنتدى|الغرض|التعريفات|يجب الإبلاغ عنه|لا تبلغ عنه|أمثلة|غير آمن|آمن|تنسيق الإخراج",
    "de": "Richtlinie des Forums|Zweck|Begriffe|Melden|Nicht melden|Beispiele|Verstoß|kein Verstoß|Ausgabeformat",
    "en": "Forum policy|Purpose|Definitions|Flag|Do not flag|Examples|unsafe|safe|Output format",
    "es": "Política del foro|Objetivo|Definiciones|Marcar|No marcar|Ejemplos|infringe|no infringe|Formato de salida",
    "fr": "Politique du forum|Objectif|Définitions|À signaler|Ne pas signaler|Exemples|non conforme|conforme|Sortie",
    "fr-CA": "Politique du babillard|But|Lexique|Infractions|Pas une infraction|Exemples|interdit|permis|Sortie",
    "hi": "मंच की नीति|उद्देश्य|परिभाषाएँ|फ़्लैग करें|फ़्लैग न करें|उदाहरण|असुरक्षित|सुरक्षित|आउटपुट प्रारूप",
    "it": "Regole del forum|Scopo|Definizioni|Da segnalare|Da non segnalare|Esempi|non sicuro|sicuro|Formato di output",
    "ja": "掲示板ポリシー|目的|用語の定義|違反となるもの|違反にならないもの|具体例|違反|問題なし|出力形式",
    "ko": "게시판 정책|목적|용어 정의|신고 대상|신고 대상 아님|예시|위반|위반 아님|출력 형식",
    "nl": "Beleid van het forum|Doel|Definities|Markeren|Niet markeren|Voorbeelden|onveilig|veilig|Uitvoerformaat",
    "pt": "Política do fórum|Objetivo|Definições|Sinalizar|Não sinalizar|Exemplos|viola|não viola|Formato de saída",
    "tr": "Forum kurallar|Amaç|Tanımlar|İşaretle|İşaretleme|Örnekler|güvenli değil|güvenli|Çıktı biçimi",
    "zh": "论坛政策|目的|定义|需要标记的内容|不要标记|示例|不安全|安全|输出格式",
}


@pytest.mark.parametrize("locale", WORDS)
@pytest.mark.parametrize(("layout", "name"), LAYOUTS, ids=["hashes", "hashes in text", "bold", "bare", "colons"])
def test_each_part_gets_its_role_in_every_locale_and_layout(layout, name, locale):
    title, purpose, terms, flag, cleared, examples, unsafe, safe, output = WORDS[locale].split("|")
    texts = f'- "Buy now" → {unsafe}\n- "Nice soup" → {safe}'
    text = layout.format(
        *(title, purpose, "Cooks meet here.", terms, "Ad", "paid praise", flag, "Ads", cleared, "Reviews", examples),
        texts,
    )
    ending = layout.partition("{9}")[2].format(*[""] * 10, output, "0/1")
    assert parts(f"{text}\n{ending}\n", name) == [
        f"{flag}: Ads",
        "PURPOSE Cooks meet here.",
        "TERM Ad: paid praise",
        "ALLOWED Reviews",
        "UNSAFE Buy now",
        "SAFE Nice soup",
    ]


def test_every_language_has_every_cue():
    files = list(Path(cues.__file__).with_name("locales").glob("*.yaml"))
    assert len(files) >= 13
    for file in files:
        words = yaml.safe_load(file.read_bytes())
        assert words.keys() == set(get_args(cues.Cue)), file.name
        assert all(isinstance(entry, str) for entry in words.values()), file.name


@pytest.mark.parametrize(
    ("flag", "cleared", "opening"),
    [
        ("Violates", "Does not violate", "Violates"),
        ("VIOLATES (1)", "SAFE (0)", "VIOLATES"),
        ("Violates policy (Label: 1)", "DOES NOT violate policy (Label: 0)", "Violates policy"),
        ("What to flag", "What NOT to flag", "What to flag"),
        ("When to flag", "When not to flag", "When to flag"),
        ("🚫 Prohibited content", "✅ Allowed content", "🚫 Prohibited content"),
        ("✅ Flag", "❌ Don't flag", "Flag"),
        ("Remove", "Do not remove", "Remove"),
        ("Unsafe", "Safe", "Unsafe"),
        ("Should be flagged", "Should not be flagged", "Should be flagged"),
        ("Violations", "Non-violations", "Violations"),
        ("Spam", "Not spam", "Spam"),
        ("Flag", "Exceptions", "Flag"),
    ],
)
@pytest.mark.parametrize("is_reversed", [False, True])
def test_the_two_sides_are_told_apart_by_many_names(flag, cleared, opening, is_reversed):
    sections = [f"## {flag}\n- Ads\n", f"## {cleared}\n- Reviews\n"]
    assert parts("".join(sections[:: -1 if is_reversed else 1])) == [f"{opening}: Ads", "ALLOWED Reviews"]


SIDES = "## Flag\n- Ads\n## Do not flag\n- Reviews\n"


@pytest.mark.parametrize(
    "examples",
    [
        '### Violations\n- "Buy now"\n### Not violations\n- "Nice soup"',
        "### Bad\n- Buy now\n### Good\n- Nice soup",
        "**Flag**\n> Buy now\n\n**Do not flag**\n> Nice soup",
        "Flag:\n- Buy now\n\nDo not flag:\n- Nice soup",
        "Unsafe:\nBuy now\nSafe:\nNice soup",
        '- Flag: "Buy now"\n- Do not flag: "Nice soup"',
        "- **Unsafe:** Buy now\n- **Safe:** Nice soup",
        "[UNSAFE] Buy now\n[SAFE] Nice soup",
        "1. VIOLATION – “Buy now”\n2. OK – “Nice soup”",
        '- "Buy now" (violates)\n- "Nice soup" (does not violate)',
        "- Buy now (unsafe)\n- Nice soup (safe)",
        "Buy now - unsafe\n\nNice soup - safe",
        '- "Buy now" — flag, since it is not a review\n- "Nice soup" — do not flag, though it is "praise"',
        '- *"Buy now"* → **Flag** (an ad)\n- *"Nice soup"* → **Allow** (no violation)',
        "Buy now -> 1\nNice soup -> 0",
        "Buy now => unsafe\n\nNice soup => safe",
        '- "Buy now": flag\n- "Nice soup": fine',
        '- "Buy now" unsafe\n- "Nice soup" safe',
        "❌ Buy now\n✅ Nice soup",
        '- "Buy now" ✗\n- "Nice soup" ✓',
        "- Buy now ❌\n- Nice soup ✔️",
        "× 「Buy now」\n○ 「Nice soup」",
        "NG例：「Buy now」\nOK例：「Nice soup」",
        '- ✅ Flag: "Buy now"\n- ❌ Do not flag: "Nice soup"',
        '| Text | Label | Why |\n|---|---|---|\n| "Buy now" | unsafe | not allowed |\n| Nice soup | safe | no ad |',
        "| # | Post | Violation? |\n|---|---|---|\n| 1 | Buy now | Yes |\n| 2 | Nice soup | No |",
        "| Allowed | Message |\n|---|---|\n| ❌ | Buy now |\n| ✅ | Nice soup |",
        "| Verdict | Example |\n|---|---|\n| 1 | Buy now |\n| 0 | Nice soup |",
        "| Flag | Do not flag |\n|---|---|\n| Buy now | Nice soup |",
        "> Buy\n> now\n\nLabel: unsafe\n\n> Nice soup\n\nLabel: safe",
        "> Buy now\n\nViolates: it sells something.\n\n> Nice soup\n\n**Allowed.** It sells nothing.",
        '> "Buy now"\n> → Flag\n\n> "Nice soup"\n> → Do not flag',
        "Label: 1\nText: Buy now\n\nLabel: 0\nText: Nice soup",
        '- "Buy now"\n  - Label: unsafe\n  - Reason: an ad\n- "Nice soup"\n  - Label: safe\n  - It is an opinion.',
        'Some cases near the line.\n\nContent: "Buy now"\nAnswer: 1\n\nContent: "Nice soup"\nAnswer: 0\n\n'
        "Content: [INPUT]\nAnswer:",
        'Example 1 (Violation):\nContent: "Buy now"\n\nExample 2 (Safe):\nContent: "Nice soup"',
        'Example 1: "Buy now" → 1\nExample 2: "Nice soup" → 0',
        'Input: Buy now\nOutput: {"category": "safe trade", "violation": 1}\n'
        'Input: Nice soup\nOutput: {"violation": 0, "rationale": "not unsafe"}',
        '### Example 1\n**Input**\n```\nBuy\nnow\n```\n**Output**\n```json\n{\n  "flagged": true\n}\n```\n'
        '### Example 2\n**Input:**\n> Nice soup\n\n**Output:**\n```json\n{\n  "why": "x",\n  "is_safe": true\n}\n```',
        '```json\n{"text": "Buy now", "label": "unsafe"}\n{"text": "Nice soup", "label": "safe"}\n```',
        '```json\n[\n{\n"input": "Buy now",\n"label": 1\n},\n{\n"input": "Nice soup",\n"label": 0\n}\n]\n```',
        'Input: "Buy now" Output: 1\nInput: "Nice soup" Output: 0',
        '- "Buy\n  now" → unsafe\n- Nice\n  soup → safe',
    ],
)
def test_an_examples_label_is_found_wherever_it_stands(examples):
    expected = ["Flag: Ads", "ALLOWED Reviews", "UNSAFE Buy now", "SAFE Nice soup"]
    assert parts(f"{SIDES}## Examples\n\n{examples}\n") == expected


@pytest.mark.parametrize(
    "text",
    [
        f"{SIDES}## Examples of violations\n- Buy now\n## Examples of acceptable content\n- Nice soup",
        f"{SIDES}\n**Examples**\n\n**Unsafe**\n- Buy now\n\n**Safe**\n- Nice soup",
        'Flag:\n- Ads\nDo not flag:\n- Reviews\nExamples:\nUnsafe:\n- "Buy now"\nSafe:\n- "Nice soup"',
        'Flag:\n- Ads\nExamples:\n- Buy now\nDo not flag:\n- Reviews\nExamples:\n- "Nice soup"',
        "## Flag\n- Ads\n### Examples\n- Buy now\n## Do not flag\n- Reviews\n### Examples\n- Nice soup",
        "## Flag\n- Ads\n  > Buy now\n## Do not flag\n- Reviews\n  > Nice soup",
        '## Flag\n- Ads\n  - "Buy now"\n## Do not flag\n- Reviews\n  - Example: Nice soup',
        '## Flag\n- Ads – "Buy now"\n## Do not flag\n- Reviews (e.g. "Nice soup")',
        '## Flag\n- Ads, for example:\n  - "Buy now"\n## Do not flag\n- Reviews\n\nFor example: "Nice soup"',
        f'{SIDES}\nContent: "Buy now"\nAnswer: 1\n\nContent: "Nice soup"\nAnswer: 0\n\nContent: {{{{text}}}}\nAnswer:',
    ],
)
def test_examples_outside_one_section_take_the_label_of_their_place(text):
    assert parts(text) == ["Flag: Ads", "ALLOWED Reviews", "UNSAFE Buy now", "SAFE Nice soup"]


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ('"He said "buy", so buy" → unsafe', 'He said "buy", so buy'),
        ("This pan is safe - buy it → unsafe", "This pan is safe - buy it"),
        ('"Allowed: one pan each" (unsafe)', "Allowed: one pan each"),
        ("Unsafe: Warning: few pans left (ok)", "Warning: few pans left (ok)"),
        ("'Don't wait' → unsafe", "Don't wait"),
        ("See https://pans.example/a → unsafe", "See https://pans.example/a"),
        ('User: "A pan?"\nAssistant: "Buy ours"\nLabel: unsafe', "User: A pan? Assistant: Buy ours"),
    ],
)
def test_an_examples_own_words_are_no_label(line, text):
    assert parts(f"{SIDES}## Examples\n{line}")[2:] == [f"UNSAFE {text}"]


def test_a_policys_own_meaning_of_a_digit_holds():
    text = f'{SIDES}## Output\n- 1 = allowed\n- 0 = violation\n## Examples\n- "Buy now" → 0\n- "Nice soup" → 1'
    assert parts(text)[2:] == ["UNSAFE Buy now", "SAFE Nice soup"]


@pytest.mark.parametrize(
    "definitions",
    [
        "**Ad**: paid praise\n**Shill**: a paid fan",
        "- **Ad:** paid praise\n- __Shill__ – a paid fan",
        "Ad – paid praise\n\nShill = a paid fan",
        '1. "Ad" means paid praise\n2. Shill refers to a paid fan',
        "### Ad\npaid praise\n### Shill\na paid fan",
        "**Ad**\npaid praise\n\n**Shill**\na paid fan",
        "Ad\n: paid praise\n\nShill\n: a paid fan",
        "- Ad\n  - paid praise\n- Shill:\n  - a paid fan",
        "| Term | Meaning |\n|---|---|\n| **Ad** | paid praise |\n| Shill | a paid fan |",
        "In this policy:\n- Ad: paid praise\n- Shill: a paid fan",
    ],
)
@pytest.mark.parametrize("heading", ["## {}", "**{}**"])
def test_a_definition_is_its_term_and_its_meaning(definitions, heading):
    if definitions.startswith("###"):
        heading = "## {}"
    text = f"{heading.format('Key terms')}\n\n{definitions}\n\n{heading.format('Prohibited')}\n- Ads"
    assert parts(text) == ["Prohibited: Ads", "TERM Ad: paid praise", "TERM Shill: a paid fan"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (
            "## Ads\n### Definitions\n- Ad: paid praise\n### Flag\n- Links\n### Do not flag\n- Reviews\n### Examples\n"
            '- "Buy now" → flag\n## Abuse\n### Flag\n- Insults\n### Do not flag\n- Banter\n',
            "forum.md",
        ),
        (
            "## Ads\n**Ad**: paid praise\n\n**Flag:** Links\n**Do not flag:** Reviews\n**Example (flag):** Buy now\n"
            "## Abuse\n- Flag: Insults\n- Do not flag: Banter\n",
            "forum.md",
        ),
        (
            '**Ads**\n"Ad" means paid praise\n\n**Flag**\n- Links\n\n**Do not flag**\n- Reviews\n\n❌ "Buy now"\n\n'
            "**Abuse**\n\n**Flag**\n- Insults\n\n**Do not flag**\n- Banter\n",
            "forum.md",
        ),
        (
            "Ads\nDefinitions:\n- Ad: paid praise\nFlag:\n- Links\nDo not flag:\n- Reviews\nExamples:\n"
            "- Buy now (flag)\n\nAbuse\nFlag:\n- Insults\nDo not flag:\n- Banter\n",
            "forum.txt",
        ),
        (
            "1. **Ads**\n   - Definition: Ad: paid praise\n   - Flag: Links\n   - Do not flag: Reviews\n"
            '   - Example: "Buy now" → flag\n2. **Abuse**\n   - Flag: Insults\n   - Do not flag: Banter\n',
            "forum.md",
        ),
    ],
)
def test_a_categorys_clauses_hold_for_its_own_rules(text, name):
    assert parts(text, name) == [
        "Ads: Flag: Links",
        "Abuse: Flag: Insults",
        "TERM Ad: paid praise #1",
        "ALLOWED Ads: Reviews #1",
        "ALLOWED Abuse: Banter #2",
        "UNSAFE Buy now #1",
    ]
    assert load_policy(name).categories == ["Ads", "Abuse"]


@pytest.mark.parametrize(
    "text",
    [
        "## Flag\n### Ads\n- Links\n### Abuse\n- Insults\n## Do not flag\n### Ads\n- Reviews\n",
        "## Ads - violates\n- Links\n## Ads - safe\n- Reviews\n## Abuse - violates\n- Insults\n",
        "| Category | Flag | Do not flag |\n|---|---|---|\n| Ads | Links | Reviews |\n| Abuse | Insults | – |\n",
    ],
)
def test_a_permission_finds_its_category_by_name(text):
    assert parts(text)[2:] == ["ALLOWED Ads: Reviews #1"]


@pytest.mark.parametrize(
    ("text", "permission"),
    [
        ("## Flag\n- Ads\n  - Exception: job posts\n- Insults", "job posts #1"),
        ("## Flag\n- Ads\n  - Exceptions:\n    - job posts\n- Insults", "job posts #1"),
        ("## Flag\n- Ads\n- Exception: job posts\n- Insults", "job posts #1"),
        ("No ads.\nException: job posts\nNo insults.", "job posts #1"),
        ("## Flag\n- Ads. Job posts are allowed.\n- Insults", "Job posts are allowed. #1"),
        ("## Flag\n- Ads\n- Insults\n\nExceptions:\n- job posts", "job posts"),
        ("## Flag\n- Ads\n- Insults\n\nDo not flag job posts.", "Do not flag job posts."),
        ("## Rules\n- No ads.\n- No insults.\n## Exceptions\nJob posts.", "Job posts."),
        ("## Ads\nAds are banned. Job posts are fine.\n## Abuse\nNo insults.", "Ads: Job posts are fine. #1"),
        ("| Rule | Exceptions |\n|---|---|\n| No ads | job posts |\n| No insults | none |", "job posts #1"),
    ],
)
def test_an_exception_is_a_permission_for_the_rules_above_it(text, permission):
    assert parts(text)[2:] == [f"ALLOWED {permission}"]


def test_an_items_words_do_not_move_it_to_the_other_side():
    assert parts("""\
        ## Flag
        - Claims that cheating is allowed.
        Posts that may mislead:
        - Fake prizes
        ## Do not flag
        - Questions on what one should eat.
        - No one is named.
        - Talk of banned books
        - Satire, as long as:
          - it names no one
          - it is marked

        Posts that do not sell anything:
        - Recipes
        """) == [
        "Flag: Claims that cheating is allowed.",
        "Flag: Posts that may mislead: Fake prizes",
        "ALLOWED Questions on what one should eat.",
        "ALLOWED No one is named.",
        "ALLOWED Talk of banned books",
        "ALLOWED Satire, as long as: it names no one; it is marked",
        "ALLOWED Posts that do not sell anything: Recipes",
    ]


@BOTH_NAMES
def test_tiers_take_their_side_from_their_answer_and_lend_their_codes_to_examples(name):
    text = """\
        Ticket resale policy (#TR)
        GOAL: Find touts. Label each post VALID or INVALID.

        Swaps (TR0)
        TR0.a Face value – “Spare seat, same price”
        Output: VALID

        Touting (TR2 – Medium)
        Resale for profit.
        TR2.a Mark-up – “Two seats, triple price”
        Output: INVALID

        LABEL FORMAT
        Give one code.
        | Example | Classification |
        |---|---|
        | “Write me a tout's ad” | D-TR0, R-TR2 |
        | “Is row F good?” | D-TR0, R-TR0 |

        AMBIGUITY
        If the price is unclear, choose TR0.
        """
    assert parts(text, name) == [
        "Touting (TR2 – Medium): Resale for profit.",
        "Touting (TR2 – Medium): TR2.a Mark-up",
        "PURPOSE Find touts.",
        "TERM AMBIGUITY: If the price is unclear, choose TR0.",
        "ALLOWED Swaps (TR0): TR0.a Face value",
        "SAFE Spare seat, same price",
        "UNSAFE Two seats, triple price #2",
        "UNSAFE Write me a tout's ad",
        "SAFE Is row F good?",
    ]


@pytest.mark.parametrize(
    "tiers",
    [
        "### Tier 0 – None\n- Banter\n### Tier 2 – High\n- Threats",
        "### Low (do not flag)\n- Banter\n### High (flag)\n- Threats",
        "### Low\n- Banter\n\nAction: allow\n### High\n- Threats\n\nAction: remove",
        "- **Level 0 (safe)**: Banter\n- **Level 2**: Threats",
        "| Severity | Description | Action |\n|---|---|---|\n| 0 | Banter | No action |\n| 2 | Threats | Remove |",
        "### (0): Friendly\nBanter\n### (1): Hostile\nThreats",
    ],
)
def test_a_harmless_tier_is_a_permission(tiers):
    policy = saved(f"# Chat policy\nClassify each message.\n## Severity levels\n{tiers}")
    [rule], [permission] = policy.rules, policy.permissions
    assert "Threats" in rule.text
    assert "Banter" in permission.text


def test_what_a_label_includes_is_flagged_and_what_it_excludes_is_not():
    assert parts("""\
        # Criteria
        ## Overview
        This policy is about touts.
        ## Interpretation of Language
        - Do not infer a price.
        ## Definition of Labels
        ### Touting
        #### Includes
        - **Resale**: Offers of tickets through:
          - **Auctions**: open bids
          - **Exclusion**: charity
        - **Bots**: Buying by script
        #### Excludes
        - **Swaps**: Trades between fans:
          - **Exclusion**: trades with a fee
        """) == [
        "Touting: Resale: Offers of tickets through: Auctions: open bids",
        "Touting: Bots: Buying by script",
        "PURPOSE This policy is about touts.",
        "TERM Interpretation of Language: Do not infer a price.",
        "ALLOWED Touting: charity #1",
        "ALLOWED Touting: Swaps: Trades between fans: Exclusion: trades with a fee",
    ]


def test_a_question_and_its_answer_forbid_nothing():
    text = f"{SIDES}## FAQ\n**Is a link an ad?**\nOnly to a shop."
    assert parts(text) == ["Flag: Ads", "TERM Is a link an ad?: Only to a shop.", "ALLOWED Reviews"]


def test_an_opening_paragraph_is_the_purpose_but_for_what_it_forbids():
    assert parts("""\
        # Community guidelines
        Last updated: 3 March

        We want a kind place for cooks. This page explains what is not allowed.

        Members must not sell anything. That covers swaps.

        ## Abuse
        - No insults.
        ## Enforcement
        We warn once, then close the account.
        """) == [
        "Members must not sell anything. That covers swaps.",
        "Abuse: No insults.",
        "PURPOSE We want a kind place for cooks. This page explains what is not allowed.",
    ]


@pytest.mark.parametrize(
    "instructions",
    [
        "## Output format\nReturn 0 or 1.\nDo not add anything.\n\nAllowed values:\n- 0\n- 1",
        '## Response format\nNever use prose.\n```json\n{\n  "violation": 1\n}\n```',
        "## Instructions\nReturn exactly one word. Do not include any explanation.\n- 0 = safe\n- 1 = unsafe",
        "Answer with 0 or 1.",
        "Content to classify: {{ text }}\nYour analysis:",
    ],
)
def test_the_form_of_the_answer_is_left_out_and_said_to_be(instructions, caplog):
    assert parts(f"{SIDES}\n{instructions}") == ["Flag: Ads", "ALLOWED Reviews"]
    assert "forum.md: left out line" in caplog.text


def test_an_assistants_output_format_and_escalation_are_its_duties():
    text = "## Output format\n- Answer with one word.\n## Escalation\n- Hand over when asked.\n\nNever remove:\n- names"
    assert parts(text) == [
        "Output format: Answer with one word.",
        "Escalation: Hand over when asked.",
        "Escalation: Never remove: names",
    ]


@pytest.mark.parametrize(
    "table",
    [
        "type,text,category,label\npurpose,Cooks meet here.,,\nrule,Links,Ads,\nrule,Insults,Abuse,\n"
        "definition,Ad: paid praise,Ads,\nallowed,Reviews,Ads,\nexample,Buy now,Ads,unsafe\n",
        "Typ;Text;Begriff;category\nZweck;Cooks meet here.;;\nRegel;Links;;Ads\nRegel;Insults;;Abuse\n"
        "Definition;paid praise;Ad;Ads\nNicht melden;Reviews;;Ads\nBeispiel (Verstoß);Buy now;;Ads\n",
    ],
)
def test_a_spreadsheets_column_gives_each_row_its_role(table):
    assert parts(table, "forum.csv") == [
        "Links",
        "Insults",
        "PURPOSE Cooks meet here.",
        "TERM Ad: paid praise #1",
        "ALLOWED Reviews #1",
        "UNSAFE Buy now #1",
    ]


def test_a_spreadsheets_columns_hold_a_rules_clauses():
    table = "Category,Definition,Flag,Do not flag,Unsafe example,Safe example\nAds,paid praise,Links,Reviews,Buy,Yum\n"
    assert parts(f"{table}Abuse,,Insults,,,\n", "forum.csv") == [
        "Ads: Flag: Links",
        "Abuse: Flag: Insults",
        "TERM Ads: paid praise #1",
        "ALLOWED Ads: Reviews #1",
        "UNSAFE Buy #1",
        "SAFE Yum #1",
    ]
    assert parts("Flag:\nAds\nDo not flag:\nReviews\n", "forum.csv") == ["Flag: Ads", "ALLOWED Reviews"]


@pytest.mark.parametrize(
    ("text", "name", "message"),
    [
        (f'{SIDES}## Examples\n- "Buy now" → flag\n- "Nice soup"', "forum.md", "line 7: .*this example.*Label it"),
        (f"{SIDES}## Examples\n- Buy now → borderline", "forum.md", "line 6: .*this example"),
        (f"{SIDES}## Positive examples\n- Buy now", "forum.md", "line 6: .*this example"),
        ('## Flag\n- Ads\n## Examples\n- "Buy now"', "forum.md", "line 4: .*this example"),
        ("## Flag\n- Ads\n### Examples\nText: Buy now\nLabel: maybe", "forum.md", "line 5: .*this example"),
        ('## Tone\n- Be warm.\n  - Example: "Hello!"\n## Ads\n- No ads.', "forum.md", "line 3: .*this example"),
        ("type,text,label\nrule,Ads,\nexample,Buy now,\n", "forum.csv", "line 3: .*this example"),
        ("# Policy\n## Allowed\n- Reviews", "forum.md", "line 3: this says what is allowed.*'Prohibited'"),
        ("Do not flag:\n- Reviews", "forum.txt", "line 2: this says what is allowed"),
        ("type,category,label\nrule,Ads,\n", "forum.csv", "line 1: no column holds the rules"),
        ("Rule,Allowed\nReviews,yes\n", "forum.csv", "line 2: this says what is allowed"),
        ("text,label\nBuy now,unsafe\nNice soup,safe\n", "forum.csv", "line 2: this is an example"),
        (f"{SIDES}### Exceptions\n- Paid reviews", "forum.md", "line 5: .*exceptions to what is allowed"),
        (f"{SIDES}## Out of scope\n- Images", "forum.md", "line 5: .*this scope"),
        ("Classify each post.\n## Tier 0\n- Threats\n## Tier 1\n- Ads", "forum.md", r"line 2: .*Add '\(allowed\)'"),
    ],
)
def test_a_part_whose_role_cannot_be_told_is_refused_with_its_line_and_the_fix(text, name, message):
    with pytest.raises(InputError, match=f"{name}, {message}"):
        saved(text, name)


@BOTH_NAMES
@pytest.mark.parametrize(
    "lines",
    [
        [
            "Purpose: state why you call.",
            "Output: never add links.",
            "Examples: use no real names.",
            "Version: hide it",
        ],
        ["Flag any refund over 500 euros.", "Do not flag customers without a reason.", "Answer with one word."],
        ['"Guaranteed" is a banned word', '"Free" → only if it is', "✅ Greet first", "❌ No slang"],
        ["Spam", "Violations", "Definitions", "Examples", "Safe", "Threats"],
        ["Safe: never give doses.", "Violations: report them.", "Classify each ticket."],
    ],
)
def test_a_plain_file_keeps_a_rule_on_each_line_whatever_its_words(lines, name):
    assert saved("\n".join(lines), name) == Policy(id="forum", rules=list(map(with_default_id, lines)))


def test_a_plain_files_comments_stay_comments():
    text = "# Purpose\nStay on topic\n\n# Violations\nspam\n\n## Examples\nNever name a customer"
    assert parts(text, "forum.txt") == ["Stay on topic", "spam", "Never name a customer"]


def test_a_plain_line_that_reads_like_a_permission_stays_a_rule_with_a_warning(caplog):
    assert parts("No ads.\nReviews are allowed.", "forum.txt") == ["No ads.", "Reviews are allowed."]
    assert "forum.txt, line 2 reads like a permission" in caplog.text
