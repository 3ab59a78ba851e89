"""Chromium as a television and as phones."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Browser, Page, expect, sync_playwright

from tests.lanes import BROWSERS

TELEVISION = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 375, "height": 667}, "is_mobile": True, "has_touch": True}
# Nothing is timed here, and the machine may be busy.
PATIENCE = 60
# Chromium's own toolbars cost more to start than our pages, and its services would call home.
_UNUSED = (
    "InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "SpareRendererForSitePerProcess,PaintHolding,HttpsUpgrades,"
    "AutofillServerCommunication,MediaRouter,OptimizationHints,Translate"
)


@contextmanager
def chromium() -> Iterator[Browser]:
    found = filter(None, map(shutil.which, BROWSERS))
    path = next(found, None)
    assert path, "These tests need Chromium on the PATH."
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", f"--disable-features={_UNUSED}"]
        browser = playwright.chromium.launch(executable_path=path, args=flags)
        yield browser
        browser.close()


class Pages:
    """Opens pages, each in a browser profile of its own, and notes whatever they complain of."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._contexts = []
        self.errors: list[str] = []
        self.requests: list[str] = []

    def blank(self, device: dict, **options) -> Page:
        context = self._browser.new_context(**{"reduced_motion": "reduce", **device, **options})
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE * 1000)
        page = context.new_page()
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", lambda request: self.requests.append(request.url))
        return page

    def table(self, url: str, **options) -> Page:
        page = self.blank(TELEVISION, **options)
        page.goto(url)
        return page

    def phone(self, url: str, name: str | None = None, **options) -> Page:
        page = self.blank(PHONE, **options)
        page.goto(url)
        if name:
            sit(page, name)
        return page

    def close(self) -> None:
        for context in self._contexts:
            context.close()


def sit(phone: Page, name: str) -> None:
    phone.get_by_role("button", name=name, exact=True).click()
    expect(phone.locator(".me")).to_contain_text(name)


def await_step(page: Page, step: int) -> None:
    page.wait_for_selector(f"body[data-step='{step}']", state="attached")


def serious_findings(page: Page) -> list[str]:
    """What axe-core finds serious or critical."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    violations = page.evaluate("axe.run({resultTypes: ['violations']}).then((all) => all.violations)")
    return [
        f"{violation['id']}: {node['html']}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


def control(phone: Page, action: str):
    return phone.locator(f"[data-action='{action}']")


def send(phone: Page, action: str, text: str):
    field = control(phone, action).locator("input")
    field.fill(text)
    field.press("Enter")
    return field


def join(phone: Page, name: str) -> Page:
    send(phone, "join", name)
    expect(phone.locator(".me .fit")).to_have_text(name)
    expect(phone.locator("h1")).to_be_focused()
    return phone


def more(phone: Page, action: str):
    if not phone.locator(".more").evaluate("(more) => more.open"):
        phone.locator(".more > summary").tap()
    control(phone, action).wait_for(state="attached")
    for group in phone.locator(f".group:not([open]):has([data-action='{action}']) > summary").all():
        group.tap()
    return control(phone, action)
