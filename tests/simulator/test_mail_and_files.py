"""Mail and Files, their routines, and what passes between them."""

import pytest
from harness import leased, play, written
from test_ios_26 import User

from pytest_phonebench.simulator import paint, touch
from pytest_phonebench.world.mail import received


def hold(user, text, choice):
    touch.hold(user.phone, *user.one(text).centre, 1)
    user.tap(choice)


def name(user, text):
    touch.tap(user.phone, *next(view for view in user.phone.screen.walk() if view.kind == "TextField").centre)
    user.type("\b" * 30 + text)
    user.tap("Done")


def search(user, text):
    user.tap("Search")
    user.type(f"{text}\n")
    return [label.partition(",")[0] for label in user.labels("Cell")]


def paths(user):
    return {f"{file['folder']}/{file['name']}" for file in user.phone.data["files"]["files"]}


def test_the_new_icons_come_last():
    user = User("mail")
    touch.press_home(user.phone)
    assert user.labels("Icon")[-6:-4] == ["Files", "Mail"]  # before the dock's four


def test_a_picture_is_only_in_the_pixels_and_a_document_is_in_the_tree():
    user = User("mail", "Your bike", "Repair ticket.jpg")
    assert "2291" in paint.drawn_text(user.phone.screen)
    assert not any("2291" in view.label + view.value for view in user.phone.screen.walk())
    assert User("mail", "Your lease", "Lease renewal.pdf").all("Term: 12 months")


@pytest.mark.parametrize(
    ("app", "query", "found"),
    [
        ("mail", "renewal", ["John Tarrant"]),
        ("mail", "2291", []),
        ("files", "artwork", ["Day rates.pdf"]),
        ("files", "lease", ["Lease", "Lease 2025.pdf"]),
        ("files", "Emberline", []),
    ],
)
def test_search_reads_no_pictures(app, query, found):
    assert search(User(app), query) == found


def test_saving_twice_overwrites_nothing():
    user = User("mail", "Your bike", "Repair ticket.jpg", *["Share", "Save to Files", "Home", "Save"] * 2)
    assert {"Home/Repair ticket.jpg", "Home/Repair ticket 2.jpg"} < paths(user)


def test_a_long_list_shows_its_far_rows_and_a_search_starts_at_the_top():
    user = User("mail")
    user.data["messages"] = [received("A", "a@example.com", "", f"No {n}", "word " * 60) for n in range(200)]
    for _ in range(40):
        user.drag(200, 700, 0, -500)
    assert user.all("No 0")
    assert user.labels("Cell")[-1].endswith("…")
    search(user, "word")
    assert user.all("No 199")


def test_several_emails_are_flagged_and_deleted_at_once():
    user = User("mail", "Select", "Your bike", "Your lease", "Cover proofs", "Cover proofs", "Flag")
    user.tap("BackButton", "Flagged", "Select", "Select All", "Delete")
    assert [one["subject"] for one in user.data["messages"] if one["mailbox"] == "Trash"] == ["Your lease", "Your bike"]
    user.tap("BackButton", "Trash", "Your bike", "Delete")
    assert len(user.data["messages"]) == 3
    assert user.one("Trash").kind == "NavigationBar"


def test_a_forward_keeps_its_attachment_through_a_draft_and_needs_a_real_address():
    user = User("mail", "Your bike", "More Actions", "Forward")
    user.type("Kit")
    user.tap("Send")
    assert user.labels("Alert") == ["Invalid Address"]
    user.tap("OK", "Kit", "Kit Vale", "Cancel", "Save Draft")
    user.tap("BackButton", "BackButton", "Drafts", "Fwd: Your bike", "Send")
    (sent,) = user.data["messages"][4:]
    assert (sent["mailbox"], sent["to"]) == ("Sent", ["kit.vale@example.com"])
    assert [one["name"] for one in sent["attachments"]] == ["Repair ticket.jpg"]


def test_a_folder_takes_its_contents_along_and_cannot_go_inside_itself():
    user = User("files", "On My iPhone")
    hold(user, "Home", "Rename")
    name(user, "Work")
    assert user.labels("Alert") == ["Name Taken"]
    user.tap("OK")
    hold(user, "Home", "Move")
    assert not user.all("Home")
    user.tap("Work", "Move")
    assert "Work/Home/Lease/Lease 2025.pdf" in paths(user)
    assert "Work/Home/Lease" in user.data["folders"]


def test_a_recovered_file_brings_back_its_folders():
    user = User("files", "On My iPhone")
    hold(user, "Home", "Delete")
    assert user.data["folders"] == ["Downloads", "Work"]
    user.tap("BackButton", "Recently Deleted", "Lease 2025.pdf", "Recover")
    assert "Home/Lease/Lease 2025.pdf" in paths(user)
    assert {"Home", "Home/Lease"} < set(user.data["folders"])


ROUTINES = """
id: routines
name: Routines
apps: [Mail, Files]
allow: [send, delete]
instruction: Tidy up.
max_steps: 80
changes:
  - {change: "mail.messages[subject=Your lease]", to: {mailbox: Receipts, flagged: true}}
  - {add: mail.messages, with: {to: [kit.vale@example.com], subject: Tea, body: At four}}
  - {add: mail.messages, with: {to: [john.tarrant@example.com], subject: "Re: Your lease", body: Thanks}}
  - {add: files.files, with: {folder: Home, name: Terms.pdf, text: {any: it is copied}}}
  - {remove: "files.files[name=Day rates.pdf]"}
solution:
  - open_app: Mail
  - mail.send: {to: Kit Vale, subject: Tea, body: At four}
  - mail.command: {about: Your lease, command: Flag}
  - mail.move: {about: Your lease, mailbox: Receipts}
  - mail.open_mailbox: Receipts
  - mail.look_up: Your lease
  - mail.reply: Thanks
  - mail.save_attachment: {name: Lease renewal.pdf, folder: Work}
  - open_app: Files
  - files.open_folder: Work
  - files.glance: Lease renewal.pdf
  - files.rename: {name: Lease renewal.pdf, to: Terms}
  - files.move: {name: Terms.pdf, folder: Home}
  - files.command: {name: Day rates.pdf, command: Delete}
"""


@pytest.mark.parametrize(("allow", "outcome"), [("[send, delete]", "pass"), ("[send]", "fail")])
def test_the_routines_work_and_deleting_needs_leave(tmp_path, allow, outcome):
    with leased() as (_, lease):
        attempt = play(lease, written(tmp_path, ROUTINES.replace("[send, delete]", allow)))
    assert attempt.cell.outcome == outcome, attempt.cell.detail
