"""What a player does to a page, and what every page must satisfy."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

# The board ignores a second tap on the same place for this long.
BOUNCE_MS = 400
SMALL_TARGETS = """() => [...(document.querySelector("dialog[open]") ?? document)
    .querySelectorAll("a, button, input, select, [role=button]")]
    .filter((node) => node.getClientRects().length > 0)
    .filter((node) => {
        const { width, height } = node.getBoundingClientRect();
        return Math.min(width, height) < 43.5;
    })
    .map((node) => node.outerHTML.slice(0, 120))"""


def cell(page, name):
    return page.locator(f'.board [data-name="{name}"]')


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def tap(page, *names):
    """Tap cells or spots, each as soon as the board takes taps."""
    for name in names:
        ready = '.board[data-turn="true"], .board-tools [aria-pressed="true"]'
        expect(page.locator(ready).first).to_be_attached()
        if getattr(page, "last_tapped", None) == name:
            page.wait_for_timeout(BOUNCE_MS)
        cell(page, name).click()
        page.last_tapped = name


def assert_accessible(page):
    # Preloading copies imported style sheets into the page, which its policy forbids.
    options = {"resultTypes": ["violations"], "preload": False}
    violations = Axe().run(page, options=options).response["violations"]
    serious = [v for v in violations if v["impact"] in ("serious", "critical")]
    assert not [(v["id"], [node["html"] for node in v["nodes"]]) for v in serious]


def assert_big_targets(page):
    assert page.evaluate(SMALL_TARGETS) == []


def open_game(page, game, moves="", seats=None, **settings):
    body = {"game": game, "settings": settings, "moves": moves, "players": seats or {}}
    made = page.request.post("/api/v1/games", data=body).json()
    page.goto(f"/play?game={made['id']}")
    expect(page.locator(".table")).to_be_visible()
    return made
