"""History that overflows the model's window."""

import re
from dataclasses import replace

import pytest
from llm_kit import SCREEN, Game
from provider import Say, error
from pydantic import TypeAdapter

from pytest_phonebench.agents.model import ModelAgent
from pytest_phonebench.errors import NotScored
from pytest_phonebench.llm import Prompt, Reply, ask
from pytest_phonebench.phone.actions import Wait
from pytest_phonebench.settings.models import ModelEntry

FULL_SCREEN = replace(SCREEN, elements=SCREEN.elements * 50)


def window(characters):
    def reply(seen):
        if len(seen.text) > characters:
            return error(400, "Too many quinces", code="context_length_exceeded")
        return Say("Let me think. " * 14, [("wait", {})])

    return reply


def steps_in(seen):
    return [int(number) for number in re.findall(r"^(\d+)\. wait", seen.text, re.M)]


def test_the_oldest_steps_are_dropped_and_the_cell_goes_on(provider):
    provider.play(window(2000))
    game = Game(provider.entry(observe="tree"))
    assert [game.step().action for _ in range(20)] == [Wait()] * 20
    last = provider.requests[-1]
    assert (steps_in(last), len(provider.requests)) == ([15, 16, 17, 18, 19], 21)
    assert "Task: Pick the fruit.\n\nYour steps so far:\n(The first 14 no longer fit" in last.text


def test_steps_that_a_full_screen_pushed_out_come_back(provider):
    provider.play(window(2000))
    game = Game(provider.entry(observe="tree"))
    for game.screen in [SCREEN] * 4 + [FULL_SCREEN, SCREEN]:
        game.step()
    assert [steps_in(seen)[0] for seen in provider.requests[-2:]] == [4, 1]


@pytest.mark.parametrize("steps", [0, 3])
def test_a_screen_that_does_not_fit_alone_is_not_scored(provider, steps):
    provider.play(window(1200))
    game = Game(provider.entry(observe="tree"))
    for _ in range(steps):
        game.step()
    game.screen = FULL_SCREEN
    with pytest.raises(NotScored, match=r"provider-error: even with no history.*Too many quinces"):
        game.step()
    assert steps_in(provider.requests[-1]) == []


def test_stored_replies_lead_a_fresh_agent_to_the_same_prompts(provider):
    provider.play(window(2000))
    entry, stored = provider.entry(observe="tree"), {}
    prompts, replies = TypeAdapter(Prompt), TypeAdapter(Reply)

    def storing(entry, prompt, meter):
        if (key := prompts.dump_json(prompt)) not in stored:
            stored[key] = replies.dump_json(ask(entry, prompt, meter))
        return replies.validate_json(stored[key])

    for _ in range(2):
        game = Game(entry)
        game.agent = ModelAgent(ModelEntry(**entry), game.meter, storing)
        assert [game.step().action for _ in range(12)] == [Wait()] * 12
        assert len(provider.requests) == 13
