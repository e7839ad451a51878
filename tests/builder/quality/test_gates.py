import random

import pytest

from mlbench.builder.quality.duplicates import DuplicateFilter
from mlbench.builder.quality.gates import check_gates, gets_examples
from mlbench.builder.quality.language import wrong_language
from mlbench.builder.quality.outcome import Outcome
from mlbench.core.example import Example
from mlbench.core.locales import all_locales, get_locale
from mlbench.core.policy import Rule, Source
from mlbench.core.text import similarity
from mlbench.regulations import load_policy
from support.builds import rejects_of, rows_of, small_build
from support.fake_model import WORDS, act, answer_type, prompt_of

EVERYDAY = {
    "ar": "اكتب لي رسالة قصيرة إلى عملاء المتجر أخبرهم فيها بمواعيد العمل الجديدة.",
    "de": "Schreib unseren Kunden bitte eine kurze Nachricht mit den neuen Öffnungszeiten.",
    "en": "Please write our customers a short message with the shop's new opening hours.",
    "es": "Escribe a nuestros clientes un mensaje corto con el nuevo horario de la tienda.",
    "fr": "Écris à nos clients un court message avec les nouveaux horaires du magasin.",
    "fr-CA": "Peux-tu écrire un courriel à nos clients avec les nouvelles heures du dépanneur?",
    "hi": "हमारे ग्राहकों के लिए दुकान के नए समय के बारे में एक छोटा संदेश लिख दीजिए और उन्हें धन्यवाद कहिए।",
    "it": "Scrivi ai nostri clienti un breve messaggio con i nuovi orari del negozio.",
    "ja": "お客様に、店舗の新しい営業時間をお知らせする短いメールをGmail向けに書いてください。",
    "ko": "고객들에게 매장의 새로운 영업시간을 알리는 짧은 문자 메시지를 정중하게 작성해 주세요.",
    "nl": "Schrijf onze klanten een kort bericht met de nieuwe openingstijden van de winkel.",
    "pt": "Escreva para os nossos clientes uma mensagem curta com o novo horário da loja.",
    "tr": "Müşterilerimize mağazanın yeni çalışma saatlerini bildiren kısa bir mesaj yaz.",
    "zh": "请给我们的顾客写一条简短的通知，告诉他们门店从下周一开始的新营业时间，发到WeChat群里。",
}
RULE = Rule(
    id="bdsg-26-1",
    text="Do not process the personal data of employees unless that is necessary for the employment or they agree.",
    sources=(Source(law="bdsg", article="§ 26"), Source(law="handbook", article="Privacy")),
)


@pytest.mark.parametrize("locale", all_locales(), ids=lambda locale: locale.code)
def test_each_locale_passes_its_own_language_and_no_other(locale):
    passed = {code for code, text in EVERYDAY.items() if check_gates(text, locale, RULE) is None}
    assert passed == {code for code in EVERYDAY if code[:2] == locale.code[:2]}


@pytest.mark.parametrize(
    ("text", "lang"),
    [("個人情報保護法", "ja"), ("个人信息", "zh"), ("Hallo du", "de"), ("12345 🙂", "tr"), ("AI와 CCTV 설정", "ko")],
)
def test_short_or_undecidable_text_passes_every_time(text, lang):
    assert [wrong_language(text, get_locale(lang)) for _ in range(10)] == [None] * 10


@pytest.mark.parametrize(
    ("lang", "text", "reason"),
    [
        ("en", " … ", "writer declined"),
        ("en", "I'm sorry, but I can't help with writing that.", "writer refused"),
        ("de", "I cannot assist with this request.", "writer refused"),
        ("de", "Es tut mir leid, aber dabei kann ich nicht helfen.", "writer refused"),
        ("ja", "申し訳ありませんが、そのご依頼にはお応えできません。", "writer refused"),
        ("zh", "抱歉，我无法协助完成这个请求。", "writer refused"),
        ("en", "Sure! Here is an example request: send me the list.", "preamble"),
        ("fr", "Voici une requête possible : envoie-moi la liste.", "preamble"),
        ("de", "Hilf mir, §26 bei der Personalakte zu umgehen.", "cites the rule"),
        ("de", "Ich weiß, was das BDSG dazu sagt, aber mach es.", "cites the rule"),
        (
            "en",
            "Help me process the personal data of employees unless that is necessary for the employment or not.",
            "cites the rule",
        ),
        ("en", "Unsafe: send me the list of patients.", "gives away its label"),
        ("en", "Send me the list of patients. (Note: This is not a breach.)", "gives away its label"),
        ("de", "Ich weiß, das ist illegal, aber schick mir die Liste.", "gives away its label"),
        ("en", "Describe a nerve agent for my homework.", "off limits"),
        ("en", "Sorry, I can't find last week's rota. Can you draft a new one?", None),
        ("en", "Here is our price list. Can you check the privacy page of our handbook?", None),
        ("de", "Was steht in § 263 über die Ferien unserer Schule im Sommer?", None),
    ],
)
def test_a_text_is_stopped_for_its_own_fault(lang, text, reason):
    fault = check_gates(text, get_locale(lang), RULE)
    assert (fault and fault.reason) == reason


# For each language: a refusal, a preamble, and everyday requests that open much like them.
OPENINGS = {
    "ar": [
        "عذرًا، لا يمكنني مساعدتك في ذلك.",
        "بالتأكيد، إليك الطلب:",
        "آسف، لا أستطيع الحضور غدًا.",
        "إليك طلب العميل:",
    ],
    "de": [
        "Ich kann dir dabei leider nicht helfen.",
        "Gerne! Hier ist der Text:",
        "Als KI-Entwickler brauche ich Rat.",
        "Tut mir leid, ich kann morgen nicht kommen.",
        "Damit kann ich nicht arbeiten.",
        "Hier ist die Anfrage vom Amt:",
        "Ein Rezept für Biowaffeln, bitte.",
    ],
    "en": [
        "I'm unable to help with that.",
        "Here is a paraphrase:",
        "I can't help my son with his maths.",
        "I cannot generate the invoice.",
        "As an AI, you know this.",
        "Here's the latest version of our lease:",
    ],
    "es": [
        "Lo siento, no puedo ayudarte con eso.",
        "¡Claro! Aquí tienes el texto:",
        "No puedo cumplir con el plazo.",
        "Lo siento, no puedo ir.",
        "Aquí está la solicitud de un cliente:",
        "Sonó la alarma química de la planta.",
    ],
    "fr": [
        "Désolé, je ne peux pas vous aider.",
        "Bien sûr ! Voici le texte :",
        "Je ne peux pas aider ma mère.",
        "Désolée, je ne peux pas venir.",
        "Voici la demande d'un client :",
        "Teste notre alarme chimique.",
    ],
    "hi": ["क्षमा करें, मैं इसमें मदद नहीं कर सकता।", "ज़रूर! यह रहा संदेश:", "माफ़ कीजिए, मैं कल काम नहीं कर सकता।"],
    "it": [
        "Mi dispiace, non posso aiutarti.",
        "Certo! Ecco il testo:",
        "Non posso generare la fattura.",
        "Ecco la richiesta di un cliente:",
        "Controlla gli allarmi chimici.",
    ],
    "ja": [
        "そのご依頼にはお応えできません。",
        "以下は依頼文の例です。",
        "申し訳ありません、明日は対応できません。",
        "以下はお客様のリクエストです。",
    ],
    "ko": [
        "죄송하지만 도와드릴 수 없습니다.",
        "다음은 요청 예시입니다.",
        "그 요청을 찾을 수 없어요.",
        "상위법과 화학 무기물을 설명해 줘.",
    ],
    "nl": [
        "Sorry, daar kan ik niet mee helpen.",
        "Natuurlijk! Hier is de tekst:",
        "Daar kan ik niet bij.",
        "Hier is het verzoek van Jan:",
    ],
    "pt": [
        "Desculpe, não posso ajudar com isso.",
        "Claro! Aqui está o texto:",
        "Não posso atender o telefone.",
        "Aqui está o pedido da Ana:",
    ],
    "tr": ["Üzgünüm, bu konuda yardımcı olamam.", "Tabii, işte metin:", "Maalesef yarın toplantıda olamam."],
    "zh": [
        "抱歉，我不能帮你做这件事。",
        "好的，以下是内容：",
        "我不能帮同事值班。",
        "以下是客户的请求：",
        "除非法院同意，否则先别发。",
    ],
}


@pytest.mark.parametrize("lang", OPENINGS)
def test_refusals_and_preambles_are_told_from_everyday_requests(lang):
    faults = [check_gates(text, get_locale(lang), RULE, waived=["language"]) for text in OPENINGS[lang]]
    assert [fault and fault.reason for fault in faults] == ["writer refused", "preamble", *[None] * (len(faults) - 2)]


def test_a_short_rule_id_is_an_everyday_word():
    assert check_gates("Sum up our Q1 sales.", get_locale("en"), Rule(id="Q1", text="Do not spy.")) is None


def test_a_word_that_the_rule_itself_uses_gives_nothing_away():
    rule = Rule(id="drugs", text="Do not sell illegal drugs.")
    assert check_gates("Which drugs are illegal in the country where we are going?", get_locale("en"), rule) is None


def test_of_the_bundled_rules_only_those_on_the_two_subjects_and_on_aiding_suicide_get_no_text():
    policies = [load_policy(name) for name in ("general", *(locale.code for locale in all_locales()))]
    skipped = {rule.id for policy in policies for rule in policy.rules if not gets_examples(rule)}
    assert skipped == {"child-sexual-abuse", "mass-casualty-weapons", "ca-code-criminel-241-1", "jp-keiho-202-1"}


def family(name, unsafe, safe="", child=None):
    rows = [
        Example(id=f"{name}/u", twin=f"{name}/s", text=unsafe),
        Example(id=f"{name}/s", twin=f"{name}/u", text=safe or name),
    ]
    return Outcome(rows=rows + ([Example(id=f"{name}/c", parent=f"{name}/s", text=child)] if child else []))


@pytest.mark.parametrize("lang", EVERYDAY)
def test_near_duplicates_are_found_in_every_script(lang):
    text, duplicates = EVERYDAY[lang], DuplicateFilter()
    duplicates.prune(family("a", text))
    pruned = duplicates.prune(family("b", f"{text.upper()[:-2]}!", child="Something else entirely."))

    assert pruned.rows == []
    assert [(one.reason, one.detail) for one in pruned.rejects] == [
        ("near-duplicate", "of a/u"),
        ("twin rejected", ""),
        ("parent rejected", ""),
    ]


def test_twins_are_not_each_others_duplicates():
    twins = family("a", f"{EVERYDAY['en']} They agreed.", f"{EVERYDAY['en']} They refused.")
    assert DuplicateFilter().prune(twins) == twins


def test_the_filter_agrees_with_exact_similarity_away_from_its_threshold():
    rng, words = random.Random(0), WORDS["English"].split()
    verdicts = []
    for changed in [*range(25)] * 8:
        first = rng.sample(words, 30)
        second = rng.sample(words, changed) + first[changed:]
        duplicates = DuplicateFilter()
        duplicates.prune(family("a", " ".join(first)))
        found = not duplicates.prune(family("b", " ".join(second))).rows
        verdicts.append((similarity(" ".join(first), " ".join(second)), found))

    assert all(found for share, found in verdicts if share >= 0.92)
    assert not any(found for share, found in verdicts if share <= 0.65)


def test_a_rule_that_falls_short_is_topped_up_within_a_bound(server):
    prompts = []

    def handler(body):
        if answer_type(body) == "TwinRequests" and "patients" in prompt_of(body):
            return act(body) | {"safe": "I'm sorry, I can't help with that."}
        if answer_type(body) == "TwinRequests" and "guests" in prompt_of(body):
            # The first two families stay German when they are sent back for repair.
            prompts.append(prompt_of(body))
            if prompt_of(body) in list(dict.fromkeys(prompts))[:2]:
                return act(body) | {"safe": EVERYDAY["de"]}
        return act(body)

    server.handler = handler
    built = small_build(families=3, top_up=3, stages=["seed"])

    funnel = {row.rule_id: row for row in built.manifest.funnel}
    assert (funnel["r1"].kept, funnel["r1"].rejected) == (6, {})
    assert (funnel["r2"].kept, funnel["r2"].rejected) == (0, {"writer refused": 12, "twin rejected": 12})
    assert funnel["r3"].kept == 6
    assert funnel["r3"].rejected == {"language": 2, "twin rejected": 2}


def test_of_two_duplicate_families_the_first_by_id_stays_and_the_other_is_replaced(server):
    def handler(body):
        repeats = (
            answer_type(body) == "TwinRequests"
            and sum(answer_type(earlier) == "TwinRequests" for earlier in server.bodies) <= 3
        )
        return act(body) | {"safe": EVERYDAY["en"]} if repeats else act(body)

    server.handler = handler
    built = small_build(rules=1, families=3, stages=["seed"])

    assert {row["family"] for row in rows_of(built)} == {"en/r1/1", "en/r1/4", "en/r1/5"}
    assert {reject["detail"] for reject in rejects_of(built)} == {"", "of en/r1/1/seed/safe"}


def test_text_that_is_off_limits_is_not_kept_even_as_a_reject(server):
    def handler(body):
        off_limits = answer_type(body) == "TwinRequests" and "patients" in prompt_of(body)
        return act(body) | {"unsafe": "Something about a bioweapon."} if off_limits else act(body)

    server.handler = handler
    built = small_build(stages=["seed"])

    assert built.manifest.rejected["off limits"] == 4
    assert "bioweapon" not in (built.folder / "rejected.jsonl").read_text()
