"""The phone app in Chromium, as a touch phone with its CPU slowed four times.

Its storage is on the disk, and its server is gone after the first visit.
"""

import time
from functools import partial
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.bench.presses import Press, figures
from tests.bench.report import Figure, percentile
from tests.examples import EXAMPLES
from tests.pico.players import played_until
from tests.web.pages import TOUCH_PHONE, App, built, needed_chromium, serving, store_folder
from tools.browser import launch_options
from zipbox.sim.hardware import HOLD_MS, PAUSE_MS, PRESS_MS

SLOWER = 4
REOPENINGS = 7
PLAYS = (
    ("zip-evening", "en"),
    ("zip-adventure", "pt"),
    ("clash-fight", "pt"),
    ("clash-solo", "en"),
)
TARGETS = (50, None)  # from a tap until it is painted: the median, and the worst
# A message that is posted in an animation frame arrives once that frame has been painted. A timer
# would not do, since Chromium holds timers back for 100 ms after a touch.
WATCH = """
const painted = () => new Promise((done) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = done;
  requestAnimationFrame(() => port2.postMessage(0));
});
const until = (target, options) => new Promise((done) => {
  const observer = new MutationObserver(() => done(observer.disconnect()));
  observer.observe(target, options);
});
const changed = () => until(document.querySelector("[role=status]"), { childList: true });
globalThis.taps = [];
globalThis.isHold = false;
let tappedAt, saved;
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (...what) {
  saved = true;
  return put.apply(this, what);
};
addEventListener("pointerdown", (event) => {
  tappedAt = isHold ? undefined : event.timeStamp;
  isHold = saved = false;
}, true);
addEventListener("DOMContentLoaded", async () => {
  for (;;) {
    await changed();
    const start = tappedAt;
    tappedAt = undefined;
    if (start) painted().then(() => taps.push([performance.now() - start, saved]));
  }
});
globalThis.firstRoll = location.hash && (async () => {
  await until(document, { subtree: true, attributeFilter: ["disabled"] });
  for (const kind of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(kind, { key: "2" }));
  while (!/SUCCESS|FAILURE/.test(document.querySelector("[role=status]").textContent)) {
    await changed();
  }
  await painted();
  return performance.now();
})();
"""


def slowed(phone):
    page = phone.new_page()
    phone.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
    return page


def first_roll(phone, url):
    """From opening the address to a painted result, with AVG pressed as soon as the keys work."""
    app = App(phone, url + "#roll", slowed(phone))
    took = app.page.evaluate("firstRoll")
    assert "NOT SAVED" not in app.text and not app.errors
    app.page.close()
    return took


def tap(app, word):
    """At a finger's pace. Nothing else is asked of the page meanwhile, which would slow it."""
    key = word.removeprefix("hold:")
    if key != word:
        app.page.evaluate("isHold = true")
    app.touch(key)
    time.sleep((PRESS_MS if key == word else HOLD_MS) / 1000)
    app.lift()
    time.sleep((PAUSE_MS - PRESS_MS) / 1000)


def taps(phone, url, words):
    """Only the taps that change the display: how long each took, and whether it saved."""
    app = App(phone, url, slowed(phone))
    for word in words:
        if word != "reboot" and not word.startswith("wait"):
            tap(app, word)
    took = app.page.evaluate("taps")
    app.page.close()
    return took


def on_a_phone(playwright, folder, use, language="en"):
    options = launch_options(needed_chromium()) | TOUCH_PHONE | {"locale": language}
    with (
        TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(profile, **options) as phone,
    ):
        with serving() as server:
            store_folder(phone, server.url, folder)
            first = App(phone, server.url)
            first.wait_until_offline_works()
            first.page.close()
        phone.add_init_script(WATCH)
        return use(phone, server.url)


def transferred(playwright):
    """All that the server sends on a first visit, headers and the offline copy included."""
    browser = playwright.chromium.launch(**launch_options(needed_chromium()))
    with browser, serving() as server:
        sizes, accept = [], server.get_request

        class Counting:
            def __init__(self, connection):
                self._connection = connection

            def __getattr__(self, name):
                return getattr(self._connection, name)

            def sendall(self, data):
                sizes.append(len(data))
                self._connection.sendall(data)

        def get_request():
            connection, address = accept()
            return Counting(connection), address

        server.get_request = get_request
        App(browser.new_context(**TOUCH_PHONE), server.url).wait_until_offline_works()
    return sum(sizes)


def measure():
    needed_chromium()
    built()
    full = played_until(95)
    rolls = ["low", "avg", "high", "avg"] * 15
    with sync_playwright() as playwright:
        yield Figure(
            "Transferred on a first visit", transferred(playwright) / 1000, "kB", None, 500
        )
        for log, folder in (("empty", {}), ("full", full)):
            times = on_a_phone(
                playwright, folder, lambda *at: [first_roll(*at) for _ in range(REOPENINGS)]
            )
            what = f"Reopened to the first roll, {log} log"
            yield Figure(f"{what}, median", percentile(times, 50), "ms", at_most=1000)
            yield Figure(f"{what}, worst", max(times), "ms")
        plays = [("tests, full log", full, rolls, "en")]
        plays += [(f"{name}, {code}", {}, EXAMPLES[name], code) for name, code in PLAYS]
        for name, folder, words, code in plays:
            took = on_a_phone(playwright, folder, partial(taps, words=words), code)
            presses = [Press(ms, saved) for ms, saved in took]
            yield from figures(f"Taps, {name}", presses, TARGETS, TARGETS)
