import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.serving import Server

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
SIZES = {
    "phone": (390, 760),
    "tablet": (820, 1100),
    "laptop": (1280, 720),
    "projector": (1920, 1080),
}
# Left on, these cost more CPU than the pages under test do.
UNUSED_FEATURES = (
    "BackForwardCache,DialMediaRouteProvider,HttpsUpgrades,InitialWebUI,MediaRouter,"
    "OptimizationHints,PaintHolding,PreloadTopChromeWebUI,RenderDocument,"
    "SpareRendererForSitePerProcess,Translate,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "WebUIOmniboxPopup,WebUIReloadButton"
)
FLAGS = (
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    f"--disable-features={UNUSED_FEATURES}",
)
# Only a failure takes this long, however slow the machine.
PATIENCE_MS = 60_000

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def browser():
    """Playwright keeps an event loop running, so it must be gone before other tests start."""
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("The browser tests need Chromium or Chrome on PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def new_page(browser, server):
    """Each page is a device of its own. A script error, or a blocked load, fails the test."""
    contexts, faults = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(size="tablet", **options):
        width, height = SIZES[size]
        usual = {"base_url": server.url, "reduced_motion": "reduce"}
        usual |= {"viewport": {"width": width, "height": height}, "has_touch": width < 1000}
        contexts.append(browser.new_context(**usual | options))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        page.on("console", note)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()
