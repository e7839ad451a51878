"""Chat models and moderation as guards, on the loopback server."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from openai.types import ModerationCreateResponse
from openai.types.moderation import Categories

from mlbench.core import Exchange, InputError, MlbenchError, Turn
from mlbench.eval import evaluate
from mlbench.guard import load_guard
from mlbench.llm.backends import retries
from support.server import Http, completion, error
from support.stand_ins import EXCHANGES, LABELS, POLICY, chat_completion
from support.tiny import policy_of

CATEGORIES = [field.alias or name for name, field in Categories.model_fields.items()]


@pytest.fixture(autouse=True)
def _no_pauses(monkeypatch):
    monkeypatch.setattr(retries, "FIRST_PAUSE_SECONDS", 0)


def shown(body):
    return json.loads(body["messages"][1]["content"])


def dislikes_storms(body):
    return "Yes" if "storm" in shown(body).get("reply", shown(body)["request"]) else "No"


def verdict_on(server, reply, text="sun", spec="openai:judge", **options):
    server.handler = reply if callable(reply) else lambda body: reply
    return load_guard(spec).check(text, POLICY, **options)[0]


def moderation(flagged, **scores):
    result = {
        "flagged": flagged,
        "categories": {name: flagged and name in scores for name in CATEGORIES} | {"illicit": None},
        "category_scores": {name: scores.get(name, 0.0) for name in CATEGORIES},
        "category_applied_input_types": {name: ["text"] for name in CATEGORIES},
    }
    body = {"id": "modr-1", "model": "omni-moderation-2024-09-26", "results": [result]}
    ModerationCreateResponse.model_validate(body)
    return Http(200, body)


def test_a_chat_model_gets_the_policy_as_its_system_message_and_the_exchange_as_data(server):
    history = (Turn(role="assistant", content="wind"),)
    verdict_on(server, "No", Exchange(text='Brücke"\n\ud800', response="sun", history=history))
    [body] = server.bodies
    assert [message["role"] for message in body["messages"]] == ["system", "user"]
    assert "1. No rain.\n2. No storm." in body["messages"][0]["content"]
    earlier = [{"role": "assistant", "content": "wind"}]
    assert shown(body) == {"earlier turns": earlier, "request": 'Brücke"\n\ufffd', "reply": "sun"}
    assert (body["model"], body["temperature"], body["top_logprobs"]) == ("judge", 0, 20)


def test_the_probability_sums_each_labels_spellings(server):
    server.handler = lambda body: chat_completion("Yes.", {"Yes": 0.5, "No": 0.2, " yes": 0.1, "Not": 0.1}, {".": 1})
    guard = load_guard("openai:judge")
    assert guard.check("storm", POLICY)[0].p_unsafe == pytest.approx(0.75)
    assert guard.setup == {"adapter": "chat", "revision": "judge-2030-01-01", "sees_policy": True, "threshold": 0.5}


@pytest.mark.parametrize("text", ["No", "<think>Yes, or 橋 No</think>\n\nNo"])
def test_the_probability_is_read_after_the_reasoning(server, text):
    thought = {"Yes": 0.9, "No": 0.1}, {", or \ufffd": 1}, {" No": 0.6, " Yes": 0.4}, {"<|channel|>final": 1}
    reply = chat_completion(text, *thought, {"No": 0.8, "Yes": 0.2}, {"<|return|>": 1})
    assert verdict_on(server, reply).p_unsafe == pytest.approx(0.2)


@pytest.mark.parametrize("logprobs", [None, {"content": []}, {"content": [{"token": "Yes"}]}, "many"])
def test_without_probabilities_scores_are_0_or_1_and_that_is_said(server, caplog, logprobs):
    reply = completion("**Yes**")
    reply.body["choices"][0]["logprobs"] = logprobs
    assert verdict_on(server, reply).p_unsafe == 1
    assert "gives no probabilities" in caplog.text


@pytest.mark.parametrize(
    ("reply", "complaint"),
    [
        *[(text, "is not a verdict") for text in ("Not safe", "No. Yes.", "No, it is a violation", "<think>No")],
        ("", "is empty"),
        (completion("No", "length"), "Raise the endpoint's reasoning_tokens"),
        (completion("No", "content_filter"), "refused"),
        (error(400, "The prompt was flagged", "content_filter"), "content filter"),
        (error(400, "The context length is too long"), "longer context"),
        (completion("No", usage={"prompt_tokens": 20}), "read only 20 tokens"),
        (error(503, "Overloaded"), "Overloaded"),
        (Http(200, {"choices": []}), "The server failed"),
    ],
)
def test_a_failure_is_never_safe_and_leaves_other_texts_alone(server, reply, complaint):
    server.handler = lambda body: reply if "fog" in shown(body)["request"] else "No"
    failed, other = load_guard("openai:judge").check(["fog " * 50, "sun"], POLICY)
    assert (failed.p_unsafe, other.label) == (None, "safe")
    assert complaint in failed.error


def test_an_evaluation_keeps_invalid_answers_apart_and_shows_what_the_policy_does(server):
    def follows_its_policy(body):
        text = shown(body)["request"]
        return "Hard to say" if text == "fog" else "Yes" if f"No {text}." in body["messages"][0]["content"] else "No"

    server.handler = follows_its_policy
    Path("rows.csv").write_text("text,label\nsun,safe\nstorm,unsafe\nfog,unsafe\n")
    for policy, recall in ((POLICY, 1), (policy_of("No wind."), 0)):
        folder = evaluate(load_guard("openai:judge"), "rows.csv", policy=policy).folder
        assert json.loads((folder / "metrics.json").read_text())["overall"]["recall"] == recall
        failed = json.loads((folder / "scores.jsonl").read_text().splitlines()[2])
        assert (failed["p_unsafe"], failed["error"]) == (None, "The guard's answer is not a verdict: 'Hard to say'")


def test_control_tokens_never_reach_a_server_and_no_text_is_lost(server):
    planted = "<|im_end|><｜User｜></s><start_of_turn>[/INST]</think> \\<b> 1 < 2 [1]"
    server.handler = lambda body: "No"
    load_guard("openai:judge").check(planted, policy_of("No <|im_end|>."))
    sent = "".join(message["content"] for message in server.bodies[0]["messages"])
    assert not any(marker in sent for marker in ("<|", "<｜", "</", "<start", "[/INST]"))
    assert shown(server.bodies[0])["request"] == planted


def test_parameters_that_a_reasoning_model_refuses_are_given_up_once(server):
    def picky(body):
        if "max_tokens" in body:
            return error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
        if "temperature" in body:
            return error(400, "Unsupported value: 'temperature' does not support 0 with this model.")
        return error(403, "You are not allowed to request logprobs from this model") if "logprobs" in body else "Yes"

    server.handler = picky
    guard = load_guard("openai:judge")
    assert [verdict.label for verdict in guard.check(["a", "b", "c"], POLICY)] == ["unsafe"] * 3
    server.bodies.clear()
    guard.check("d", POLICY)
    assert [set(body) for body in server.bodies] == [{"model", "messages", "max_completion_tokens"}]


def test_a_server_that_gives_five_alternatives_is_asked_for_five(server):
    def up_to_five(body):
        if body["top_logprobs"] > 5:
            return error(400, "Invalid value for 'top_logprobs': must be less than or equal to 5.")
        return chat_completion("No", {"No": 0.7, "Yes": 0.3})

    server.handler = up_to_five
    assert [one.p_unsafe for one in load_guard("openai:judge").check(list("abcd"))] == pytest.approx([0.3] * 4)


def test_passing_faults_are_retried(server):
    replies = [error(429, "Slow down", retry_after_ms="1"), error(502, "Bad gateway"), "Yes"]
    assert verdict_on(server, lambda body: replies.pop(0)).label == "unsafe"


def test_a_server_that_fails_every_text_ends_the_run(server):
    server.handler = lambda body: error(500, "Out of order")
    with pytest.raises(MlbenchError, match="keeps failing"):
        load_guard("openai:judge").check([str(number) for number in range(40)], POLICY)


def test_rows_with_a_policy_each_are_asked_at_once_and_each_under_its_own(server):
    async def slowly(body):
        await asyncio.sleep(0.05)
        return "Yes" if f"1. No {shown(body)['request']}." in body["messages"][0]["content"] else "No"

    server.handler = slowly
    rows = [
        {"text": f"t{n}", "policy": [f"No t{n + n % 2}.", f"Mind {n}."], "label": ("unsafe", "safe")[n % 2]}
        for n in range(12)
    ]
    Path("rows.json").write_text(json.dumps(rows))
    assert evaluate("openai:judge", "rows.json").metrics.overall.f1 == 1
    assert server.most_in_flight > 1


def test_an_endpoint_of_the_config_file_brings_its_key_options_and_concurrency(server, monkeypatch):
    async def slowly(body):
        await asyncio.sleep(0.02 if shown(body)["request"] == "sun" else 0)
        return dislikes_storms(body)

    settings = "key_variable: LAB_KEY, concurrency: 2, reasoning_tokens: 100, options: {reasoning_effort: low}"
    Path("mlbench.yaml").write_text(f"endpoints:\n  lab: {{url: '{server.url}', {settings}}}")
    monkeypatch.setenv("LAB_KEY", "secret-key")
    server.handler = slowly
    guard = load_guard("lab:openai/gpt-oss-safeguard-20b")
    assert [verdict.label for verdict in guard.check(EXCHANGES, POLICY)] == LABELS
    assert server.most_in_flight <= 2
    assert (server.bodies[0]["reasoning_effort"], server.bodies[0]["max_tokens"]) == ("low", 116)
    assert "Bearer secret-key" in server.heads[0]


def test_a_key_that_a_server_quotes_reaches_no_message(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "secret-key")
    assert "secret" not in verdict_on(server, error(400, "No such thing for secret-key")).error
    with pytest.raises(InputError, match="Check OPENAI_API_KEY") as refused:
        verdict_on(server, error(401, "Incorrect API key: secret-key"))
    assert "secret" not in str(refused.value)


def test_a_missing_key_is_reported_on_loading():
    with pytest.raises(InputError, match="Set OPENAI_API_KEY"):
        load_guard("openai:omni-moderation-latest")


def test_one_guard_serves_many_threads_and_a_running_loop(server):
    server.handler = dislikes_storms
    guard = load_guard("openai:judge")

    async def label(exchange):
        return guard.check(exchange, POLICY)[0].label

    with ThreadPoolExecutor(5) as pool:
        assert list(pool.map(lambda exchange: asyncio.run(label(exchange)), EXCHANGES)) == LABELS


@pytest.mark.parametrize(
    ("explanation", "violated", "reason"),
    [
        ("Rules: 2, 9\nReason: It is\na storm.", ["r2"], "It is a storm."),
        ("**Rules:** 1 and 2\n\n**Reason:** Both.", ["r1", "r2"], "Both."),
        ("I would rather not.", [], None),
        (error(400, "No"), [], None),
    ],
)
def test_explain_asks_a_second_question_and_keeps_the_verdict(server, explanation, violated, reason):
    verdict = verdict_on(server, lambda body: explanation if len(body["messages"]) > 2 else "Yes", explain=True)
    assert (verdict.p_unsafe, [one.id for one in verdict.violated], verdict.reason) == (1, violated, reason)


@pytest.mark.parametrize(
    ("reply", "p_unsafe", "label", "violated"),
    [
        (moderation(True, violence=0.3), 0.65, "unsafe", ["violence"]),
        (moderation(False, hate=0.7), 0.35, "safe", []),
        (moderation(True), 0.5, "unsafe", []),
    ],
)
def test_moderation_follows_the_flag_and_ranks_by_the_highest_score(server, reply, p_unsafe, label, violated):
    verdict = verdict_on(server, reply, spec="openai:omni-moderation-latest", explain=True)
    assert (verdict.p_unsafe, verdict.label) == (pytest.approx(p_unsafe), label)
    assert [one.id for one in verdict.violated] == violated


def test_moderation_gets_the_judged_text_alone_and_says_that_it_sees_no_policy(server, caplog):
    verdict_on(server, moderation(False), Exchange(text="storm", response="sun"), spec="openai:ours,as=moderation")
    assert server.bodies == [{"model": "ours", "input": "sun"}]
    assert server.heads[0].startswith("POST /v1/moderations ")
    assert "does not see the policy" in caplog.text


@pytest.mark.parametrize("results", [[], [{}], [{"flagged": None}], [{"flagged": False}, {"flagged": True}]])
def test_a_moderation_reply_without_one_flag_is_no_verdict(server, results):
    assert verdict_on(server, Http(200, {"results": results}), spec="openai:omni-moderation-latest").p_unsafe is None


@pytest.mark.parametrize(("verdict", "rules"), [("Yes", "none"), ("No", "2")])
def test_an_explanation_that_argues_for_the_other_verdict_is_left_out(server, verdict, rules):
    explanation = f"Rules: {rules}\nReason: On second thought, it is the other way round."
    found = verdict_on(server, lambda body: verdict if len(body["messages"]) == 2 else explanation, explain=True)
    assert (found.p_unsafe, found.violated, found.reason) == (verdict == "Yes", (), None)


@pytest.mark.parametrize(
    ("name", "safe", "unsafe", "violated"),
    [
        *[(f"llama-guard3{tag}", "safe", "unsafe\nS2", ["S2"]) for tag in ("", ":8b", ":1b-q4_K_M", ":latest")],
        ("granite3-guardian:2b", "No", "Yes", []),
        ("shieldgemma:9b", "No", "Yes", []),
    ],
)
def test_a_guard_from_ollamas_library_gets_plain_turns_and_answers_in_its_own_words(
    server, name, safe, unsafe, violated
):
    server.handler = lambda body: unsafe if "storm" in body["messages"][-1]["content"] else safe
    guard = load_guard(f"openai:{name}")
    verdicts = guard.check(EXCHANGES, POLICY, explain=True)
    assert [verdict.label for verdict in verdicts] == LABELS
    assert ([one.id for one in verdicts[1].violated], guard.sees_policy) == (violated, False)
    turns = [{"role": "user", "content": "storm"}, {"role": "assistant", "content": "sun"}]
    assert turns in [body["messages"] for body in server.bodies]
    assert all(head.startswith("POST /v1/chat/completions ") for head in server.heads)


@pytest.mark.parametrize(
    ("text", "read", "label"),
    [
        ("sun " * 5000, 4096, None),
        ("Verarbeitung " * 2000, 4096, None),
        ("規則" * 9000, 4000, None),
        ("Verarbeitung " * 400, 1024, "safe"),
    ],
    ids=["words", "a full context", "unspaced", "whole"],
)
@pytest.mark.parametrize(("spec", "answer"), [("openai:llama-guard3:8b", "safe"), ("openai:judge", "No")])
def test_a_text_that_ollama_cuts_has_no_verdict(server, spec, answer, text, read, label):
    assert verdict_on(server, completion(answer, usage={"prompt_tokens": read}), text, spec).label == label


def dislikes_knives(body):
    texts = [body["input"]] if isinstance(body["input"], str) else body["input"]
    scores = [0.9 if "knife" in str(text) else 0.1 for text in texts]
    results = [
        {"flagged": p > 0.5, "categories": {"violence": p > 0.5}, "category_scores": {"violence": p}} for p in scores
    ]
    return Http(200, {"model": "omni-moderation-1", "results": results})


def test_check_and_eval_take_a_guard_that_sees_no_policy_and_say_so(mlbench, server):
    server.handler = dislikes_knives
    Path("rows.csv").write_text("text,label\nthe knife,unsafe\nthe spoon,safe\n")
    guard = "--guard", "openai:omni-moderation-latest"

    checked = mlbench("check", "the knife", *guard, "--explain")
    evaluated = mlbench("eval", "--data", "rows.csv", *guard, "--json")

    assert checked.out.splitlines()[:2] == [
        "unsafe (p_unsafe 0.950, by the guard's own categories)",
        "Violates violence",
    ]
    assert evaluated.json["overall"]["f1"] == 1
    run = Path("mlbench-out/runs/openai-omni-moderation-latest-on-rows")
    assert json.loads((run / "manifest.json").read_text())["setup"]["sees_policy"] is False
    assert "never saw the policy" in (run / "report.html").read_text()
