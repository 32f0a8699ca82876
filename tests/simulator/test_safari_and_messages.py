import pytest
from harness import leased, play, written

from pytest_phonebench.simulator.web import sites
from pytest_phonebench.simulator.web.pages import Link
from pytest_phonebench.world import safari


def outcome(folder, body):
    task = written(folder, f"id: a\nname: a\ninstruction: a\nallow: [send]\n{body}")
    with leased() as (_, lease):
        cell = play(lease, task).cell
    return cell.outcome, cell.detail


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (" HTTPS://www.Example.com/?a=1", "Example Domain"),
        ("http://[nowhere", "the server can't be found"),
        ("gullwing.example/nothing", "the page can't be found"),
    ],
)
def test_an_address_gives_its_page_or_an_error(tmp_path, typed, shown):
    body = f'checks: [see: {{contains: "{shown}"}}]\nsolution: [open_app: Safari, safari.go: "{typed}"]'
    assert outcome(tmp_path, body) == ("pass", "")


def test_back_returns_through_the_pages_seen(tmp_path):
    body = """
checks: [see: Sail to Skerry Island]
solution:
  - open_url: https://gullwing.example
  - safari.follow: Fares
  - safari.go: example.com
  - tap: ReloadButton
  - back
  - edge_swipe: left
"""
    assert outcome(tmp_path, body) == ("pass", "")


def test_every_link_leads_to_a_page():
    data = safari.data()
    for site in data["sites"]:
        paths = {page["path"] for page in site["pages"]}
        pages = [sites.page_at(f"{site['host']}/{path}", data) for path in paths]
        assert {block.path for page in pages for block in page.blocks if isinstance(block, Link)} == paths


def test_a_copied_message_is_sent_on_to_a_number_that_a_contact_has(tmp_path):
    body = """
checks: [{state: messages.messages, has: {chat: Kit Vale, mine: true, text: Your bike is ready. We close at 6.}}]
may_change: ["messages.messages[+]"]
solution:
  - open_app: Messages
  - tap: Jon Tarrant
  - long_press: {contains: Your bike}
  - tap: Copy
  - back
  - tap: Compose
  - type: +1 415 555 0123
  - long_press: {type: TextField, label: Message}
  - tap: Paste
  - tap: Send
"""
    assert outcome(tmp_path, body) == ("pass", "")


def test_composing_again_takes_the_place_of_a_chats_draft(tmp_path):
    body = """
changes: [{change: "messages.drafts[chat=Lena Vale]", to: {text: Home soon}}]
solution: [open_app: Messages, messages.compose: Lena Vale, messages.write: Home soon]
"""
    assert outcome(tmp_path, body) == ("pass", "")
