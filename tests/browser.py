"""The system's Chromium, for tests of pages. Import both fixtures: `from browser import chromium, open_page`."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

DESKTOP, PHONE = 1280, 375


@pytest.fixture(scope="module")
def chromium():
    executable = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if not executable:
        pytest.skip("the pages are tested in Chromium, and there is none on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable)


@pytest.fixture
def open_page(chromium):
    """Opens a file with the network off. The test fails if the page asked for it, or for anything that is missing."""
    contexts, trouble = [], []

    def open_file(path, width=DESKTOP, dark=False, javascript=True):
        context = chromium.new_context(
            viewport={"width": width, "height": 900},
            color_scheme="dark" if dark else "light",
            java_script_enabled=javascript,
            offline=True,
        )
        contexts.append(context)
        page = context.new_page()
        page.on("requestfailed", lambda request: trouble.append(request.url))
        page.on("console", lambda message: trouble.append(message.text))
        page.goto(path.resolve().as_uri())
        return page

    yield open_file
    for context in contexts:
        context.close()
    assert not trouble


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")
