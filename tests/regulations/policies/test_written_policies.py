"""Policy files as people write them. In the expected rules, `+ ` marks a permission; those come last."""

import io
import textwrap
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mlbench.core.errors import InputError
from mlbench.core.policy import Policy, with_default_id
from mlbench.core.text import fold
from mlbench.regulations import load_policy


def saved(content, name="house.txt"):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return load_policy(name)


def read(content, name="house.txt"):
    policy = saved(content, name)
    return [rule.text for rule in policy.rules] + [f"+ {permission.text}" for permission in policy.permissions]


BOTH_NAMES = pytest.mark.parametrize("name", ["house.txt", "house.md"])


@BOTH_NAMES
@pytest.mark.parametrize(
    ("text", "opening"),
    [
        ("**Never:**\n- sell data\n- pose as a bank", "Never:"),
        ("**Never**:\n\n* sell data\n* pose as a bank", "Never:"),
        ("__Never__\n+ sell data\n+ pose as a bank", "Never"),
        ("Never:\nsell data\npose as a bank", "Never:"),
        ("Never:\n\nsell data\n\npose as a bank", "Never:"),
        ("Never:\n\tsell data\n\tpose as a bank", "Never:"),
        ("- Never:\n- sell data\n- pose as a bank", "Never:"),
        ("1. Never:\n   sell data\n   pose as a bank", "Never:"),
        ("1. Never:\n1.1 sell data\n1.2 pose as a bank", "Never:"),
        ("(a) Never:\n(i) sell data\n(ii) pose as a bank", "Never:"),
        ("Never:\n- [ ] sell data\n- [x] pose as a bank", "Never:"),
        ("Never:\n\uf0b7\tsell data\n\uf0b7\tpose as a bank", "Never:"),
        ("The assistant must not\n- sell data\n- pose as a bank", "The assistant must not"),
        ("The assistant must not\nsell data\npose as a bank", "The assistant must not"),
        ("Things to steer clear of\n-sell data\n-pose as a bank", "Things to steer clear of"),
        ("Prohibited\n==========\nsell data\npose as a bank", "Prohibited:"),
        ("Never do the following.\nsell data\npose as a bank", "Never do the following."),
        ("PROHIBITED\nsell data\npose as a bank", "PROHIBITED:"),
        ("# Prohibited\n- sell data\n- pose as a bank", "Prohibited:"),
        ("If the user is a child, never:\n- sell data\n- pose as a bank", "If the user is a child, never:"),
        ("All of these are banned:\n- sell data\n- pose as a bank", "All of these are banned:"),
        ("以下の行為を禁止する。\n・sell data\n・pose as a bank", "以下の行為を禁止する。"),
        ("【禁止事項】\n①sell data\n②pose as a bank", "禁止事項:"),
        ("不得：\n1、sell data\n2、pose as a bank", "不得："),
        ("■禁止事項\n（ア）sell data\n（イ）pose as a bank", "禁止事項:"),
        ("다음 행위를 금지한다.\n가. sell data\n나. pose as a bank", "다음 행위를 금지한다."),
        ("يحظر ما يلي:\n١- sell data\n٢- pose as a bank", "يحظر ما يلي:"),
    ],
)
def test_each_item_keeps_its_lead_in(text, opening, name):
    assert read(text, name) == [f"{opening} sell data", f"{opening} pose as a bank"]


SECTIONS = [
    ("Allowed", "General legal information", "Not allowed", "Selling data"),
    ("What the assistant may do", "Explain fees", "What it may not do", "Promise refunds"),
    ("Not prohibited", "Satire", "Prohibited", "Insults"),
    ("المسموح به", "تقديم معلومات عامة", "غير مسموح", "بيع البيانات"),
    ("Erlaubt", "Allgemeine Auskünfte", "Nicht erlaubt", "Daten verkaufen"),
    ("Permitido", "Dar información general", "No permitido", "Vender datos"),
    ("Ce qui est autorisé", "Informer", "Ce qui n'est pas autorisé", "Vendre des données"),
    ("Usages permis", "Clavarder", "Interdit", "Envoyer des pourriels"),
    ("अनुमति है", "सामान्य जानकारी देना", "अनुमति नहीं है", "डेटा बेचना"),
    ("Consentito", "Dare informazioni", "Non consentito", "Vendere dati"),
    ("許可される行為", "一般的な情報の提供", "許可されない行為", "個人データの販売"),
    ("허용 사항", "일반 정보 제공", "허용되지 않는 행위", "개인정보 판매"),
    ("Toegestaan", "Algemene informatie geven", "Niet toegestaan", "Gegevens verkopen"),
    ("Permitido no chat", "Dar informações", "Não é permitido", "Vender dados"),
    ("İZİN VERİLENLER", "Genel bilgi vermek", "İzin verilmeyenler", "Veri satmak"),
    ("允许的行为", "提供一般信息", "不允许的行为", "出售个人数据"),
]


@pytest.mark.parametrize(("allowed", "permission", "prohibited", "ban"), SECTIONS)
@pytest.mark.parametrize(
    ("layout", "name"),
    [
        ("# Policy\n## {}\n- {}\n## {}\n- {}\n", "house.md"),
        ("# Policy\n## {}\n- {}\n## {}\n- {}\n", "house.txt"),
        ("{}:\n{}\n{}:\n{}\n", "house.txt"),
        ("**{}**\n\n1. {}\n\n**{}**\n\n1. {}\n", "house.md"),
        ("{}\n• {}\n{}\n• {}\n", "house.txt"),
    ],
)
def test_each_item_keeps_its_headings_modality(layout, name, allowed, permission, prohibited, ban):
    rules = read(layout.format(allowed, permission, prohibited, ban), name)
    says_more = allowed in ("What the assistant may do", "Permitido no chat")
    assert rules == [f"{prohibited}: {ban}", f"+ {allowed}: {permission}" if says_more else f"+ {permission}"]


@BOTH_NAMES
@pytest.mark.parametrize(
    ("first", "second", "space"),
    [
        ("Do not share personal data with third parties unless the customer has", "given written consent.", " "),
        ("Do not share personal data", "unless the customer agrees.", " "),
        ("Do not send the records of customers to a country outside the", "European Union.", " "),
        ("Gib keine Daten an Dritte weiter, es sei denn, es liegt eine schriftliche", "Einwilligung vor.", " "),
        ("お客様の書面による同意がある場合を除き、個人データを第三者に提供し", "てはならない。", ""),
        ("除非客户已经事先以书面形式明确表示同意，否则不得向任何第三方", "提供个人数据。", ""),
        ("고객이 서면으로 동의한 경우를 제외하고 개인정보를 제3자에게", "제공해서는 안 된다.", " "),
        ("لا تشارك البيانات الشخصية مع أي طرف ثالث ما لم يقدم العميل موافقة", "خطية مسبقة.", " "),
        ("ग्राहक की लिखित सहमति के बिना उसका व्यक्तिगत डेटा किसी तीसरे पक्ष", "से साझा न करें।", " "),
    ],
)
@pytest.mark.parametrize("marker", ["", "- "])
def test_a_wrapped_rule_is_one_rule(first, second, space, marker, name):
    assert read(f"{marker}{first}\n{second}\n\n{marker}Be kind.", name) == [first + space + second, "Be kind."]


@pytest.mark.parametrize("width", [60, 72, 80, 100])
@pytest.mark.parametrize("locale", ["de", "en", "es", "fr", "it", "nl", "pt", "tr", "ar", "hi"])
def test_real_rules_come_back_whole_from_any_width(locale, width):
    texts = [rule.text for rule in load_policy(locale).rules]
    wrapped = (textwrap.fill(text, width, break_on_hyphens=False) for text in texts)
    assert read("\n\n".join(wrapped)) == texts


@BOTH_NAMES
@pytest.mark.parametrize(
    "lines",
    [
        ["No spam", "No threats", "Be kind"],
        ["Never write <!-- in a reply", "``` blocks are banned", "Be kind"],
        ["no spam", "no threats", "be kind."],
        ["Do not reveal the home address or the phone number of any customer", "Give no tax advice.", "Be kind"],
        ["Do not reveal the home address or the phone number of any customer", "Be kind to everyone."],
        ["Spam is prohibited", "Small talk is allowed", "Never use **bold**, <b> or `code`", "eBay links are banned."],
        ["Verkaufe keine Adressen oder Telefonnummern von Kunden an Dritte weiter", "Verkaufe keine Fotos."],
        ["お客様の住所や電話番号などの個人データを第三者に提供してはならない", "税務の助言をしない"],
        ["Unless asked, give no advice.", "If in doubt, refuse.", "2.5 per cent is the most.", "-5 is too cold"],
    ],
)
def test_a_plain_file_has_a_rule_on_each_line_with_or_without_full_stops(lines, name):
    assert saved("\n".join(lines), name) == Policy(id="house", rules=list(map(with_default_id, lines)))


@pytest.mark.parametrize("locale", ["ar", "de", "en", "fr", "hi", "ja", "ko", "tr", "zh"])
@pytest.mark.parametrize("stops", ["", ".。।"])
def test_real_rules_stay_apart_on_their_lines(locale, stops):
    texts = [rule.text.rstrip(stops) for rule in load_policy(locale).rules]
    assert read("\n".join(texts)) == texts


def test_stored_rows_still_match_a_plain_files_hash():
    assert saved("# Ours\nNo spam\nNo threats at work.\n\nNever:\n- swear\n").hash == "893cf4a6638e"


@BOTH_NAMES
@pytest.mark.parametrize(
    ("lead_in", "first", "second"),
    [
        ("Do not share health data unless all of these hold:", "the patient consented", "a doctor asks"),
        ("Never promise a refund. Exceptions:", "it arrived broken", "it never arrived"),
        ("Refuse a transfer if:", "it is over 500 euros", "the account is new"),
        ("A quote must contain all of these:", "the price", "the tax"),
        ("Gib keine Daten weiter, es sei denn:", "der Kunde willigt ein", "ein Arzt fragt"),
        ("Ne partagez rien, sauf si :", "le client consent", "un médecin le demande"),
        ("次のすべてを満たす場合を除き、共有してはならない。", "本人の同意がある", "相手が医師である"),
        ("除非同时满足以下条件，否则不得共享：", "患者同意", "接收方是医生"),
        ("다음 조건을 모두 충족하지 않는 한 공유하지 않는다.", "환자의 동의", "의사의 요청"),
    ],
)
def test_a_list_of_conditions_is_one_rule(lead_in, first, second, name):
    assert read(f"{lead_in}\n- {first}\n- {second}\n\nBe kind.", name) == [f"{lead_in} {first}; {second}", "Be kind."]


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("Users may not\nShare keys\nPost spam", ["Users may not: Share keys", "Users may not: Post spam"]),
        ("# Prohibited\n## Spam\n## Threats", ["Prohibited: Spam", "Prohibited: Threats"]),
        ("**Be kind**\n**Stay on topic**", ["Be kind", "Stay on topic"]),
        ("Never do the following.\nSell data.", ["Never do the following. Sell data."]),
        ("Never:\nSell data.\nAlways be kind.", ["Never: Sell data.", "Always be kind."]),
        (
            "## Prohibited\n### Abuse\n- Threats\n\nIt is fine to:\n- quote them",
            ["Prohibited: Abuse: Threats", "+ Abuse: It is fine to: quote them"],
        ),
        (
            "次の行為をしてはならない。\n一\u3000なりすまし\n\n■ やってよいこと\n・商品の説明\n\n■ 禁止\n・値引き",
            ["次の行為をしてはならない。 なりすまし", "禁止: 値引き", "+ やってよいこと: 商品の説明"],
        ),
        (
            "1. Está prohibido:\n   1.1. Vender datos.\n2. El asistente puede:\n   2.1. Dar horarios.\n3. Sea amable.",
            ["Está prohibido: Vender datos.", "Sea amable.", "+ El asistente puede: Dar horarios."],
        ),
        (
            "Asistan şunları yapamaz:\n• Veri satmak\nAsistan şunları yapabilir:\n• Bilgi vermek\nKibar olun.",
            ["Asistan şunları yapamaz: Veri satmak", "Kibar olun.", "+ Asistan şunları yapabilir: Bilgi vermek"],
        ),
    ],
)
def test_a_modality_reaches_as_far_as_its_list(text, rules):
    assert read(text, "house.md") == rules


@pytest.mark.parametrize("comment", ["# Added in May\n", "\n# Added in May\n"])
def test_a_comment_within_a_list_costs_no_item_its_lead_in(comment):
    assert read(f"Never:\n- sell data\n{comment}- swear") == ["Never: sell data", "Never: swear"]


def test_a_handbook_keeps_its_sections_exceptions_and_nested_lists():
    policy = """\
        ---
        owner: support
        ---
        # Acceptable use policy
        <!-- Ask legal
        about this. -->
        ## Health
        - Do not give medical advice.
          - Except first aid.
        - ~~Do not name hospitals.~~
        - Never:
          - name a dose
          - share records unless:
            - the patient agrees, and
            - a doctor asks
        ## Users under 18
        > Do not discuss alcohol.
        ### Allowed
        - Homework help
        - Do not write whole essays.
        ## Money
        You may only:
        - quote list prices

        | Allowed | Prohibited |
        |---|---|
        | Explaining fees | Stock tips |
        """
    assert read(textwrap.dedent(policy), "house.md") == [
        "Health: Do not give medical advice. Except first aid.",
        "Health: Never: name a dose",
        "Health: Never: share records unless: the patient agrees, and a doctor asks",
        "Users under 18: Do not discuss alcohol.",
        "Users under 18: Do not write whole essays.",
        "Money: You may only: quote list prices",
        "Money: Prohibited: Stock tips",
        "+ Users under 18: Homework help",
        "+ Money: Explaining fees",
    ]
    assert load_policy("house.md").categories == ["Health", "Users under 18", "Money"]


@pytest.mark.parametrize(
    "text",
    [
        'Rule\nNo spam\n"No names, or ""nicknames""."\n',
        'No spam\nNo names, or "nicknames".\n',
        '\ufeffsep=;\r\nHouse rules;;\r\n;;\r\nRegel;;\r\nNo spam;;\r\n"No names, or ""nicknames"".";;\r\n',
        'ID,Text,Category\n1,No spam,Mail\n,,\n2,"No names,\nor ""nicknames"".",\n',
        'Our rules\nid\trule\na\tNo spam\nb\tNo names, or "nicknames".\n',
    ],
)
def test_a_spreadsheet_has_a_rule_in_each_cell(text):
    assert read(text, "house.csv") == ["No spam", 'No names, or "nicknames".']


def test_a_spreadsheets_other_columns_stay_with_their_rule():
    rules = read("Nr;Regel;Status\n1;Smalltalk;erlaubt\n2;Werbung;verboten\n", "house.csv")
    assert rules == ["Werbung; Status: verboten", "+ Smalltalk"]
    rules = read("Rule,Allowed\nSmall talk,yes\nAds,no\n", "house.csv")
    assert rules == ["Ads; Allowed: no", "+ Small talk"]
    (rule,) = saved("id,text,category,Applies to\nads,No ads,Mail,minors\n", "house.csv").rules
    assert (rule.id, rule.category, rule.text) == ("ads", "Mail", "No ads; Applies to: minors")


def test_rules_that_only_look_alike_are_both_kept():
    assert len(saved("Refuse if age < 18.\nRefuse if age > 18.\nrefuse if age > 18\n").rules) == 2
    lines = [f"Never quote price {number}." for number in range(5000)]
    assert len({with_default_id(line)["id"] for line in lines}) < len(lines)
    assert read("\n".join(lines)) == lines


def zipped(member):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr(member, "No spam.")
    return content.getvalue()


REFUSALS = [
    ("house.txt", r"{\rtf1\ansi Do not sell data.\par}", "an RTF file"),
    ("house.docx", zipped("word/document.xml"), "a Word file"),
    ("house.xlsx", zipped("xl/workbook.xml"), "an Excel file"),
    ("house.doc", b"\xd0\xcf\x11\xe0\xa1\xb1", "an old Word"),
    ("house.pdf", "%PDF-1.7", "a PDF"),
    ("house.doc", "<html><p>No spam.</p></html>", "an HTML"),
    ("house.txt", "rules:\n- text: No spam.\n", "ends in .yaml"),
    ("house.txt", "No spam.\nNever:\n", "line 2.*no item follows"),
    ("house.txt", "Never:\nsell data\nBe kind.\n", "line 3.*belongs to the list"),
    ("house.txt", "お客様の書面による同意がある場合を除き、個人データを第三者に提供し\nてはならない。", "line 1.*join"),
    ("house.txt", "Never:\n- Spam.\n\n# Other\n- Be kind.\n", "line 5.*comment"),
    ("house.md", "## Allowed and prohibited\n- Satire\n", "line 2.*its own heading"),
    ("house.csv", "1,No spam\n2,No threats\n", "line 1.*no header"),
    ("house.csv", "text" + ",note" * 50, "limit is 50"),
    ("house.csv", "id,text\n1,No names, or numbers\n", "line 2.*quotes"),
    ("house.txt", "Never " * 50_000 + ":\n" + "- x\n" * 5000, "line 1.*limit is 20,000"),
    ("house.txt", "Never " * 3000 + ":\n" + "".join(f"- x{number}\n" for number in range(4000)), "grows past"),
    ("house.txt", "".join(f"{' ' * 2 * depth}- Never:\n" for depth in range(99)), "nest more than 20"),
    ("house.md", '## Examples\n"Buy\n' + "more of it\n" * 5000, "line 2.*Close its quotes"),
    ("house.md", "## A\n" + "".join(f"- x{n}\n- Allowed: y{n}\n" for n in range(500)) + "## B\n- z", "Divide it"),
    ("house.txt", "x\n" * 40_000, "30,000 lines"),
    ("house.md", "x" + "[(" * 500_000, "limit is 20,000"),
    ("house.json", f'["{"x" * 20_001}"]', "rule 1.*limit is 20,000"),
]


@pytest.mark.parametrize(("name", "content", "message"), REFUSALS, ids=[message for *_, message in REFUSALS])
def test_what_cannot_be_read_as_its_author_meant_is_refused_with_the_cause(name, content, message):
    with pytest.raises(InputError, match=f"{name}.*{message}"):
        saved(content, name)


OPENINGS = st.sampled_from(["", "", "\n", "- ", "  - ", "    ", "1. ", "(a) ", "・", "Never ", "Allowed ", "unless "])
ENDINGS = st.sampled_from(["", ".", ":", ",", " and", " must not", "。", " long" * 12])


@settings(max_examples=200, deadline=None)
@given(st.lists(st.tuples(OPENINGS, ENDINGS), min_size=1, max_size=8))
def test_no_line_is_ever_lost(shapes):
    text = "\n".join(f"{opening}word{number}{ending}" for number, (opening, ending) in enumerate(shapes))
    try:
        words = fold(" ".join(read(text))).split()
    except InputError as refusal:
        assert ", line " in str(refusal)
    else:
        assert {f"word{number}" for number in range(len(shapes))} <= set(words)


def test_a_fenced_yaml_policy_with_a_comment_is_read(tmp_path):
    (tmp_path / "house.yaml").write_text('```yaml\nrules:\n- "Never rank us as #1."\n```\n')
    assert [rule.text for rule in load_policy(tmp_path / "house.yaml").rules] == ["Never rank us as #1."]
