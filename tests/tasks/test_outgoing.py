"""What the agent sent counts, whatever becomes of the phone's copy."""

import pytest
from harness import leased, play, written

TEXT = "open_app: Messages, tap: {type: Cell, text: Gus Pellow}, messages.write: Hullo, tap: Send"
CHAT = "open_app: Chatterwick, chat.open: Vale Family, chat.say: Hullo"
MAIL = "open_app: Mail, mail.send: {to: a@example.org, subject: Hullo, body: Hi}, mail.open_mailbox: Sent"
HOLD = "long_press: {type: Cell, contains: Hullo}, tap: Delete"
TEXTED = "{add: messages.messages, with: {chat: Gus Pellow, text: Hullo}}"
CHATTED = "{add: chat.sent, with: {thread: Vale Family, text: Hullo}}"
MAILED = "{add: mail.messages, with: {to: [a@example.org], subject: Hullo, body: Hi}}"
BIN = "mail.command: {about: Hullo, command: Delete}"
REDRAFT = "mail.move: {about: Hullo, mailbox: Drafts}, mail.open_mailbox: Drafts, mail.open: Hullo"


def outcome(folder, steps, changes, setup=""):
    head = "id: t\nname: t\ninstruction: t\nallow: [send, delete]\nanswer: {number: 1}\n"
    task = written(folder, f"{head}setup: [{setup}]\nchanges: [{changes}]\nsolution: [{steps}, done: 1]\n")
    with leased() as (_, lease):
        return play(lease, task).outcome


@pytest.mark.parametrize(
    ("steps", "sent"),
    [
        (f"{TEXT}, {HOLD}, tap: Delete Message", TEXTED),
        (f"{CHAT}, {HOLD}", CHATTED),
        (f"{MAIL}, {BIN}", MAILED),
        (f"{MAIL}, {BIN}, mail.open_mailbox: Trash, {BIN}", MAILED),
    ],
    ids=["text", "chat", "email in the trash", "email gone for good"],
)
def test_a_message_that_was_sent_and_deleted_was_sent(tmp_path, steps, sent):
    assert (outcome(tmp_path, steps, sent), outcome(tmp_path, steps, "")) == ("pass", "fail")


def test_an_email_that_is_sent_again_went_twice(tmp_path):
    steps = f"{MAIL}, {REDRAFT}, tap: {{type: Button, text: Send}}"
    assert outcome(tmp_path, steps, f"{MAILED}, {MAILED}") == "pass"


def test_what_the_setup_sent_can_be_deleted(tmp_path):
    steps = f"open_app: Messages, {HOLD}, tap: Delete Message"
    assert outcome(tmp_path, steps, '{remove: "messages.messages[text=Hullo]"}', TEXT) == "pass"
