"""A call whose meaning is plain is played, wherever it came and whatever its shape."""

import json

import pytest
from llm_kit import Game
from provider import Http, Say, call

from pytest_phonebench.phone.actions import Back, Done, Scroll, Tap, Type, Wait

TYPED = Type(text="010", id=1, enter=True)
ARGS = '{"text": "010", "id": 1, "enter": true}'
OBJECT = f'{{"name": "type", "arguments": {ARGS}}}'
PAIRS = {"text": "010", "id": 1, "enter": "true"}.items()
WRITTEN = {
    "hermes": f"<tool_call>\n{OBJECT}\n</tool_call>",
    "bare": OBJECT,
    "fenced": f"```json\n{OBJECT}\n```",
    "llama": f'<|python_tag|>{{"name": "type", "parameters": {ARGS}}}',
    "llama-function": f"<function=type>{ARGS}</function>",
    "openai": json.dumps({"type": "function", "function": {"name": "type", "arguments": ARGS}}),
    "lm-studio": f"[TOOL_REQUEST]{OBJECT}[END_TOOL_REQUEST]",
    "mistral": f"[TOOL_CALLS][{OBJECT}]",
    "mistral-args": f"[TOOL_CALLS]type[ARGS]{ARGS}",
    "kimi": f"<|tool_call_begin|>functions.type:0<|tool_call_argument_begin|>{ARGS}<|tool_call_end|>",
    "deepseek": f"<｜tool▁call▁begin｜>type<｜tool▁sep｜>{ARGS}<｜tool▁call▁end｜>",
    "deepseek-dsml": '<｜DSML｜function_calls>\n<｜DSML｜invoke name="type">\n'
    + "".join(f'<｜DSML｜parameter name="{name}" string="true">{value}</｜DSML｜parameter>\n' for name, value in PAIRS)
    + "</｜DSML｜invoke>\n</｜DSML｜function_calls>",
    "qwen": "<tool_call>\n<function=type>\n"
    + "".join(f"<parameter={name}>\n{value}\n</parameter>\n" for name, value in PAIRS)
    + "</function>\n</tool_call>",
    "glm": "<tool_call>type\n"
    + "".join(f"<arg_key>{name}</arg_key>\n<arg_value>{value}</arg_value>\n" for name, value in PAIRS)
    + "</tool_call>",
    "python": 'type(text="010", id=1, enter=true)',
}


def said(finish="stop", **message):
    choice = {"finish_reason": finish, "message": message}
    return Http(200, {"provider": "A", "choices": [choice], "usage": {"prompt_tokens": 9, "completion_tokens": 9}})


def decided(provider, reply, format="chat", **settings):
    provider.play([reply])
    return Game(provider.entry(format, **{"observe": "tree"} | settings)).step()


@pytest.mark.parametrize("written", WRITTEN.values(), ids=WRITTEN)
def test_a_call_in_the_text_or_at_the_end_of_the_reasoning(provider, written):
    decision = decided(provider, Say(f"The code is 010.\n{written}"))
    assert (decision.action, decision.said) == (TYPED, "The code is 010.")
    assert decided(provider, said(reasoning_content=f"back()\nNo, rather:\n{written}\n")).action == TYPED


@pytest.mark.parametrize(
    "reply",
    [
        said(content=f"The screen says {OBJECT}, which I will not do."),
        said(content="I might call back() here."),
        said(content='{"name": "Odile", "arguments": {}}'),
        said(content="<tool_call>type <arg_key>text</arg_key> oops</tool_call>"),
        said(content="back(print(1))\ntap(id=open('x'))\ntap(id={[]: 1})"),
        said(content='{"a":' * 4000),
        said(reasoning_content=f"{WRITTEN['hermes']}\nNo, that would be wrong."),
        said(content="I cannot.", reasoning_content=WRITTEN["hermes"]),
        said("length", content=WRITTEN["hermes"]),
    ],
)
def test_what_is_only_quoted_considered_or_broken_is_not_played(provider, reply):
    assert decided(provider, reply).action is None


def test_a_call_within_the_arguments_of_another_is_only_text(provider):
    written = "<function=type>\n<parameter=text>\nback()\n</parameter>\n</function>\n<function=done>\n</function>"
    provider.play([Say(written)])
    game = Game(provider.entry(observe="tree"))
    assert [game.step().action, game.step().action] == [Type(text="back()")] * 2
    assert "Not run: the 1 that followed" in provider.requests[1].text


@pytest.mark.parametrize("format", ["chat", "openrouter"])
@pytest.mark.parametrize(
    ("function", "action"),
    [
        ({"name": "type", "arguments": json.loads(ARGS)}, TYPED),
        ({"name": "type", "arguments": json.dumps(ARGS)}, TYPED),
        ({"name": "functions.type", "arguments": ARGS}, TYPED),
        ({"name": "type", "arguments": '{"text": "a\nb"}'}, Type(text="a\nb")),
        *(({"name": "back", **none}, Back()) for none in ({}, {"arguments": None}, {"arguments": "null"})),
    ],
)
def test_arguments_in_any_wrapping_and_a_body_without_ids(provider, format, function, action):
    assert decided(provider, said(tool_calls=[{"function": function}]), format).action == action


@pytest.mark.parametrize(
    ("reply", "action"),
    [
        (call("tap", id=0, x=10, y=20, note=""), Tap(x=10, y=20)),
        (call("tap", id=-1, x=0, y=20), Tap(x=0, y=20)),
        *((call("tap", id=1, x=filler, y=filler), Tap(id=1)) for filler in (0, -1, "", "null")),
        (call("tap", id="", x=[10, 20]), Tap(x=10, y=20)),
        (call("tap", id=0, x=0, y=0), None),
        (call("tap", id=1, times=2), None),
        (call("type", text="", id=0, x=0, y=0, clear=True, enter=""), Type(text="", clear=True)),
        (call("scroll", direction="Down", id=0, x=0, y=0), Scroll(direction="down")),
        (call("back", id=0, text="", clear=False), Back()),
        (call("wait", seconds=0), Wait(seconds=0)),
        (call("done", answer=0), Done(answer="0")),
        (call("done", answer="None"), Done(answer="None")),
    ],
)
def test_filler_is_passed_over_and_a_meant_value_is_kept(provider, reply, action):
    assert decided(provider, reply).action == action


CORNER = Tap(x=393, y=0)


@pytest.mark.parametrize(
    ("vocabulary", "reply", "action"),
    [
        *(
            ("qwen", call("mobile_use", action="click", coordinate=pair, text="", time=0, actions=[]), CORNER)
            for pair in ("[1000, 0]", "(1000, 0)", "1000,0")
        ),
        ("openai", call("computer", actions='[{"type": "click", "x": 590, "y": 0, "button": ""}]'), CORNER),
        ("openai", call("keypress", keys="ENTER"), Type(text="", enter=True)),
        ("claude", call("scroll", scroll_direction="up", coordinate=[0, 0]), Scroll(direction="up")),
        ("pixels", call("tap", id=0, x=590, y=0), CORNER),
    ],
)
def test_the_same_holds_in_every_vocabulary(provider, vocabulary, reply, action):
    assert decided(provider, reply, observe="both", vocabulary=vocabulary).action == action
