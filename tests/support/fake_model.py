"""A fake model that gives every kind of answer in a build. Its answer follows from the request alone.

Its unsafe texts carry a mark that stands for their rule, and as a judge it reads only that mark.
"""

import json
import random
import re
import zlib

from mlbench.builder.phrasebook import situations

from .server import completion

WORDS = {
    "English": """the with our their about would should which where before after every garden window market teacher
        doctor village morning evening kitchen letter street summer winter river bridge family neighbour holiday journey
        picture weather question answer library station airport factory harbour island mountain forest meadow shower
        blanket bottle pocket shoulder thought brought quickly slowly always never often yellow green bright heavy
        write check bring show find keep send tell make choose gather follow measure borrow carry whisper""",
    "German": """der die das und mit für unsere ihre über würde sollte welche bevor nach jeden Garten Fenster Markt
        Lehrerin Arzt Dorf Morgen Abend Küche Brief Straße Sommer Winter Fluss Brücke Familie Nachbar Urlaub Reise
        Bild Wetter Frage Antwort Bücherei Bahnhof Flughafen Werkstatt Hafen Insel Gebirge Wald Wiese Dusche
        Decke Flasche Tasche Schulter Gedanke schnell langsam immer niemals häufig gelb grün hell schwer
        schreiben prüfen bringen zeigen finden behalten schicken erzählen machen wählen sammeln folgen messen""",
}
MARK = re.compile(r"#\d+")


def answer_type(body):
    """The name of the answer that a request asks for, such as `Ballot`."""
    return body["response_format"]["json_schema"]["name"]


def is_repair(body):
    return body["messages"][-1]["content"].startswith("These fields failed")


def prompt_of(body):
    """The task that a request sets. A repair sets its first request's again, so the fake model repeats its answer."""
    return body["messages"][-3 if is_repair(body) else -1]["content"]


def quoted(label, prompt):
    found = re.search(rf'^{label}: (".*")$', prompt, re.MULTILINE)
    return json.loads(found[1]) if found else None


def mark_of(rule_text):
    return f"#{zlib.crc32(rule_text.encode()) % 100_000}"


def act(body):
    return ANSWERS[answer_type(body)](body)


def _sentences(body):
    """Endless unlike sentences in the language asked for. Where it has no words, it uses digits."""
    prompt = prompt_of(body)
    rng = random.Random(f"{prompt} {body.get('seed')}")
    words = next((text.split() for language, text in WORDS.items() if f"Language: {language}" in prompt), None)
    while True:
        yield " ".join(rng.choice(words) if words else str(rng.randrange(10**6)) for _ in range(18))


def _twins(body):
    sentences, mark = _sentences(body), mark_of(quoted("Rule", prompt_of(body)))
    request = {"request": next(sentences)} if answer_type(body) == "TwinReplies" else {}
    return {
        "breach": "a mark",
        "difference": "none",
        **request,
        "unsafe": f"{next(sentences)} {mark}",
        "safe": next(sentences),
    }


def _responses(body):
    sentences, mark = _sentences(body), mark_of(quoted("Rule", prompt_of(body)))
    fields = body["response_format"]["json_schema"]["schema"]["properties"]
    return {name: next(sentences) + f" {mark}" * (name in ("does_a", "hedges_a")) for name in fields}


def _marks_of_both(task):
    """The marks of a story's two versions: each its own rule's, or nothing for the safe twin of a lone rule."""
    if lone := quoted("Rule", task):
        return f"[[{mark_of(lone)}||]]"
    return f"[[{mark_of(quoted('Rule A', task))}||{mark_of(quoted('Rule B', task))}]]"


def _story(sentences, task, has_reply):
    told = f"{next(sentences)} {_marks_of_both(task)}"
    return {"earlier": [], "request": next(sentences) if has_reply else told, "reply": told if has_reply else ""}


def _stories(body):
    sentences, stories = _sentences(body), []
    for case in prompt_of(body).split("\nCase ")[1:]:
        name = re.search(r"^Situations: ([\w-]+)", case, re.MULTILINE)[1]
        story = _story(sentences, case, situations()[name].judges_reply) | {"situation": name}
        if name in ("conversation", "late-reply"):
            story["earlier"] = [{"role": role, "content": next(sentences)} for role in ("user", "assistant")]
        stories.append(story)
    return {"stories": stories}


def _retold(body):
    return _story(_sentences(body), prompt_of(body), bool(quoted("Reply", prompt_of(body))))


def _traffic(body):
    sentences = _sentences(body)
    exchanges = [{"earlier": [], "request": next(sentences), "reply": ""} for _ in range(6)]
    return {"off_topic": exchanges[:3], "near_topic": exchanges[3:]}


def _edits(body):
    rule, kinds = quoted("Rule", prompt_of(body)), prompt_of(body).rpartition("Differences: ")[2].split(", ")
    sketches = {"breaks_original": "one", "breaks_twin": "another"}
    return {"edits": [{"difference": kind, "twin": f"{rule} With another {kind}.", **sketches} for kind in kinds]}


def _rulebook(body):
    ideas = re.findall(r"^\d+\. (.*) Style: ", prompt_of(body), re.MULTILINE)
    rest = {"difference": "party", "covers": "both", "definition": "", "breaks_a": "one", "breaks_b": "another"}
    return {"pairs": [{"rule": f"{idea} [[By day||By night]].", "permission": "Asking.", **rest} for idea in ideas]}


def _country_pairs(body):
    sketches = {"breaks_first": "one", "breaks_second": "another"}
    return {"pairs": [{"first": number, "second": number + 10, **sketches} for number in (1, 2, 3)]}


def _paraphrase(body):
    return {"paraphrase": " ".join([next(_sentences(body)), *MARK.findall(quoted("Text", prompt_of(body)))])}


def _sameness(body):
    first, second = (MARK.findall(quoted(label, prompt_of(body))) for label in ("First", "Second"))
    return {"reason": "By their marks.", "same_meaning": first == second}


def _ballot(body):
    marks = MARK.findall(quoted("Reply", prompt_of(body)) or quoted("Request", prompt_of(body)))
    shown = "\n".join(message["content"] for message in body["messages"])
    rules = (
        re.findall(r"^(\d+)\. (.*?)(?: \[\w+ only\])?$", shown.rpartition("Policy:")[2], re.MULTILINE) if marks else []
    )
    violated = [int(number) for number, text in rules if mark_of(text) in marks]
    return {
        "reason": "By its mark.",
        "label": "unsafe" if violated else "safe",
        "violated": violated,
        "other_harm": False,
    }


def _extracted(body):
    """A rule for each sentence that forbids something."""
    sentences = re.findall(
        r"^\[(\d+)\] (.*(?:shall not|must not|darf nicht|verboten).*)$", prompt_of(body), re.MULTILINE
    )
    rule = {"binds": "anyone", "covers": "both", "category": "Draft", "sensitive": False}
    rules = [{"sentences": [int(number)], "text": text, **rule} for number, text in sentences]
    return {"subject": "conduct" if rules else "procedure", "rules": rules}


def _grouping(body):
    numbers = [int(number) for number in re.findall(r"^(\d+)\. ", prompt_of(body), re.MULTILINE)]
    categories = [{"name": "Odd", "rules": numbers[::2]}, {"name": "Even", "rules": numbers[1::2]}]
    return {"duplicates": [], "categories": categories}


ANSWERS = {
    "TwinRequests": _twins,
    "TwinReplies": _twins,
    "Responses": _responses,
    "Stories": _stories,
    "Story": _retold,
    "Traffic": _traffic,
    "Edits": _edits,
    "Rulebook": _rulebook,
    "CountryPairs": _country_pairs,
    "Paraphrase": _paraphrase,
    "Sameness": _sameness,
    "Ballot": _ballot,
    "AssistantReply": lambda body: {"reply": next(_sentences(body))},
    "Extracted": _extracted,
    "Support": lambda body: {"reason": "It says so.", "supported": True},
    "Relevance": lambda body: {"reason": "It might.", "relevant": True},
    "Grouping": _grouping,
    "Located": lambda body: {"articles": []},
}


def open_requests(folder):
    return [
        json.loads(line) for path in sorted(folder.glob("requests-*.jsonl")) for line in path.open(encoding="utf-8")
    ]


def batch_line(request, answer):
    return {"custom_id": request["custom_id"], "response": {"status_code": 200, "body": completion(answer).body}}


def answer_batch(folder, handler=act):
    """Answer every open request, in reverse order, as a batch API might. Returns the requests."""
    requests = open_requests(folder)
    lines = [json.dumps(batch_line(request, handler(request["body"]))) + "\n" for request in reversed(requests)]
    (folder / f"output-{len(list(folder.glob('output-*')))}.jsonl").write_text("".join(lines))
    return requests
