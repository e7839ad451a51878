"""A small law for the tests of `mlbench rules`, and ways to read and steer its extraction."""

from pathlib import Path

from mlbench.core.policy import Policy

from .fake_model import act, answer_type, prompt_of

SWANS = "A visitor shall not feed the swans with bread or cake."
DOGS = "A keeper shall not let a dog run free near the playground."
FIRES = "No camper may be careless, and he shall not light a fire in the woods."
KITES = "A pilot shall not fly a kite above the height of the church tower."
NOISE = "Musicians must not play their drums after ten in the evening."
ARTICLES = {
    "1": "In this Act:\n(a) ‘keeper’ means whoever leads an animal;\n(b) ‘visitor’ means anyone in a park;\n"
    "(c) ‘warden’ means the officer of a park.",
    "2": f"1. {SWANS}\n2. {DOGS}\n3. Paragraph 1 does not apply in winter.",
    "3": FIRES,
    "4": "(repealed)",
    "5": "The warden reports to the council each year.",
    "6": KITES,
}
IDS = ["parks-2-1", "parks-2-2", "parks-3-1", "parks-6-1"]
OUT = Path("policy.yaml")
NO_CHANGES = {"added": [], "changed": [], "removed": [], "to_check": []}


def write_law(articles=ARTICLES, name="parks.md", title="Parks Act"):
    body = "".join(f"## Article {number}\n\n{text}\n\n" for number, text in articles.items())
    Path(name).write_text(f"# {title}\n\n{body}", encoding="utf-8")


def answering(**handlers):
    """The usual model, but for the answer types named, which may return None to leave a request to it."""
    return lambda body: handlers.get(answer_type(body), act)(body) or act(body)


def prompts(server, name):
    return [prompt_of(body) for body in server.bodies if answer_type(body) == name]


def drafted(text, sentences, **fields):
    rule = {"binds": "anyone", "covers": "both", "category": "Draft", "sensitive": False}
    return {"subject": "conduct", "rules": [rule | {"text": text, "sentences": sentences} | fields]}


def saved():
    return {rule.id: rule for rule in Policy.read(OUT).rules}


def edit(old, new):
    assert old in OUT.read_text()
    OUT.write_text(OUT.read_text().replace(old, new))


def row(result, article):
    return next(row for row in result.json["coverage"] if row["article"] == article)


def rejecting_swans_without_winter(body):
    rule = prompt_of(body).partition("Rule: ")[2]
    return {"reason": "It lacks the exception.", "supported": "swans" not in rule or "winter" in rule}
