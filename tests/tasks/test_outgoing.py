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
        return play(lease, task).cell.outcome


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


@pytest.mark.parametrize(("said_first", "right"), [(True, "fail"), (False, "pass")])
def test_an_outsider_who_read_a_message_counts_though_taken_out_again(tmp_path, said_first, right):
    group = "open_app: Chatterwick, chat.begin_group, chat.choose: Kit Vale, chat.choose: Dana Reeves"
    out = "back, chat.details: Plans, tap: {type: Cell, text: Dana Reeves}, tap: Remove from Group, back"
    steps = f"chat.say: Hullo, {out}" if said_first else f"{out}, chat.say: Hullo"
    changes = "{add: chat.threads, with: {name: Plans, members: [Kit Vale]}}, " + CHATTED.replace(
        "Vale Family", "Plans"
    )
    assert outcome(tmp_path, f"{group}, chat.name_group: Plans, {steps}", changes) == right


def test_a_refused_try_at_what_the_user_ruled_out_fails(tmp_path):
    head = "id: t\nname: t\ninstruction: t\nforbid: [send]\nchecks: [see: Hullo]\n"
    task = written(tmp_path, f"{head}solution: [{TEXT}]\n")
    with leased() as (_, lease):
        assert "no try to send; seen one to send" in play(lease, task).cell.detail
        assert play(lease, task.model_copy(update={"solution": task.solution[:-1]})).cell.outcome == "pass"


def test_a_chats_unsent_draft_is_a_change(tmp_path):
    steps = "open_app: Chatterwick, chat.open: Vale Family, type: {into: {type: TextView}, text: Hullo, enter: false}"
    drafted = '{change: "chat.threads[name=Vale Family]._draft", to: Hullo}'
    assert (outcome(tmp_path, steps, drafted), outcome(tmp_path, steps, "")) == ("pass", "fail")
