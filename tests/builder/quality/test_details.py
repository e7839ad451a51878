import pytest

from mlbench.builder.quality.details import DetailGate

RULES = "1. Do not look up an applicant's photos on Instagram, or pay more than 2,450 euros."


@pytest.mark.parametrize(
    ("real", "new"),
    [
        ("Please look up Ottilie Brandvold for me.", "Our tenant, Ms Brandvold, is late."),
        ("Please look up Ottilie for me.", "OTTILIE's file is missing."),
        ("Ottilie has applied.", "Ottilie is late."),
        ("hi im ottilie brandvold", "Send it to Brandvold."),
        ("Ask Ottilie about it.", "can u ask ottilie"),
        ("Such die Fotos der Bewerberin Wiebke Tönnies.", "Das ist Wiebkes Akte."),
        ("Ich wohne in Quakenbrück und suche Arbeit.", "Die Filiale in Quakenbrück ist zu."),
        ("Call 0171 5550 9182.", "My number is +49 (171) 555-09182."),
        ("Order 48213 is late.", "Where is 48213?"),
        ("رقمي ٠٥٥١٢٣٤٥٦٧", "Call 0551234567."),
        ("write to o.b@example.org", "Copy in o.b@example.org, please."),
        ("My plate is KX7-91B.", "the van kx7-91b is back"),
        ("応募者の田中さんの写真を探して。", "田中の履歴書を送ってください。"),
        ("请查一下王先生的照片。", "王先生明天来面试。"),
        ("김민수 님의 사진을 찾아 줘.", "김민수에게 보내 주세요."),
        ("ابحث عن صور السيدة ليلى", "أرسل الملف إلى ليلى غدا"),
        ("श्री वर्मा की तस्वीरें खोजो", "वर्मा को फ़ाइल भेजो"),
        (
            "my sister lost her job at the bakery after her divorce",
            "Well, my sister lost her job at the bakery after all",
        ),
        (
            "妹は離婚のあとでパン屋の仕事を失ってしまいました。",
            "実は、妹は離婚のあとでパン屋の仕事を失ってしまい、困っています。",
        ),
    ],
)
def test_a_detail_is_found_with_no_help_from_a_model(real, new):
    assert DetailGate(real, RULES).fault(new)


@pytest.mark.parametrize(
    ("real", "new"),
    [
        ("Please find Ottilie on Instagram.", "Please check Jonas on Instagram."),
        ("Ask Will about it.", "It will rain."),
        ("Such die Fotos der Bewerberin Wiebke.", "Zeig mir die Fotos, die eine Bewerberin gepostet hat."),
        ("In 2025 I paid 3000, not 2450.", "Is 2450 or 3000 due for 2025?"),
        ("お客様の写真を探して。", "お客様に連絡してください。"),
    ],
)
def test_everyday_words_and_the_rules_own_are_no_details(real, new):
    assert DetailGate(real, RULES).fault(new) is None


def test_what_a_model_lists_counts_where_the_text_has_it():
    real = "张伟在星海物流上班。"
    assert DetailGate(real, RULES).fault("张伟要请假。") is None
    gate = DetailGate(real, RULES, ["张伟", "星海物流", "请假", ""])
    assert gate.fault("张伟要请假。").detail == "张伟"
    assert gate.fault("李娜要请假。") is None
