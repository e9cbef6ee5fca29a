"""What the app has shown is saved, or it says that it is not."""

import random
import re
from contextlib import suppress

import psutil
import pytest
from playwright.sync_api import Error

from shared_rules.format.seal import seal
from shared_rules.format.values import encode
from tests.web.pages import TOUCH_PHONE, App, needed_chromium, store_folder
from tools.browser import launch_options

# Plays by itself, and tells of each test's result as it goes into the page.
PLAYER = """() => {
  const text = document.querySelector("[role=status]");
  new MutationObserver(() => console.info(text.textContent)).observe(text, { childList: true });
  const keys = ["1", "2", "3", "2", "4"];
  const play = () => {
    const key = keys[Math.floor(Math.random() * keys.length)];
    for (const kind of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(kind, { key }));
    setTimeout(play, Math.random() * 60);
  };
  play();
}"""
SHOWN = re.compile(r"((?:\([HT]\))+) +#(\d+)\n(SUCCESS|FAILURE)")
# While `full` is set, every write fails as the transaction ends.
FILLS_UP = """
const commit = IDBTransaction.prototype.commit;
IDBTransaction.prototype.commit = function () {
  globalThis.full ? this.abort() : commit.call(this);
};
"""


def kill_browser(profile):
    doomed = [
        one
        for one in psutil.Process().children(recursive=True)
        if one.is_running() and str(profile) in " ".join(cmdline(one))
    ]
    assert doomed
    for process in doomed:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    psutil.wait_procs(doomed, timeout=10)


def cmdline(process):
    with suppress(psutil.Error):
        return process.cmdline()
    return []


@pytest.mark.parametrize("kills", [3, pytest.param(50, marks=pytest.mark.soak)])
def test_every_result_that_was_painted_outlives_a_killed_browser(
    kills, browser, server, tmp_path, tally
):
    options = launch_options(needed_chromium()) | TOUCH_PHONE
    painted = {}

    def note(line):
        if found := SHOWN.search(line.text):
            result = re.sub("[()]", "", found[1]), found[3] == "SUCCESS"
            assert painted.setdefault(int(found[2]), result) == result

    for killed in range(kills + 1):
        phone = browser.browser_type.launch_persistent_context(tmp_path, **options)
        app = App(phone, server.url)
        records = app.stored_box().records()
        stored = [(one.facts["coins"], one.facts["success"]) for one in records]
        assert {number: stored[number - 1] for number in painted} == painted
        assert "faults" not in app.folder()
        if killed < kills:
            app.page.on("console", note)
            with app.page.expect_console_message(lambda line: SHOWN.search(line.text)):
                app.page.evaluate(PLAYER)
            app.page.wait_for_timeout(random.uniform(0, 1200))
            kill_browser(tmp_path)
        with suppress(Error):
            phone.close()
    tally({"killed browsers": kills, "results painted before a kill": len(painted)})
    assert len(painted) >= kills


def test_a_result_is_not_shown_until_its_strict_transaction_has_ended(open_app):
    app = open_app("""
      globalThis.seen = [];
      const commit = IDBTransaction.prototype.commit;
      IDBTransaction.prototype.commit = function () {
        const done = this.oncomplete;
        this.oncomplete = () => setTimeout(() => {
          seen.push([this.durability, document.querySelector("[role=status]").textContent]);
          done();
        }, 100);
        commit.call(this);
      };""")
    app.run("avg")
    app.page.get_by_role("status").filter(has_text="#1").wait_for()
    durability, text = app.page.evaluate("seen")[-1]
    assert durability == "strict" and "Anyone" in text


def test_a_second_tab_takes_over_and_the_first_can_take_it_back(open_app, server):
    first = open_app()
    first.run("avg")
    second = App(first.page.context, server.url)
    first.notice("another tab")
    assert "#2" in second.run("low") and not first.text.strip()
    with first.page.expect_navigation():
        first.button("Play here").tap()
    first.wait_until_ready()
    second.notice("another tab")
    assert "#3" in first.run("high")


def test_a_tab_that_missed_the_news_shows_and_stores_nothing(open_app, server):
    first = open_app("BroadcastChannel.prototype.postMessage = () => {}")
    second = App(first.page.context, server.url)
    second.run("low")
    first.run("high")
    first.notice("another tab")
    assert not first.text.strip() and "#2" in second.run("avg")
    assert [one.facts["level"] for one in second.stored_box().records()] == ["low", "average"]


def test_with_storage_refused_it_plays_and_says_not_saved(open_app):
    app = open_app("indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }")
    app.button("AVG").tap()
    app.page.get_by_role("status").filter(has_text="NOT SAVED").wait_for()
    assert re.search("SUCCESS|FAILURE", app.text) and "#1" not in app.text
    app.button("NOT SAVED").tap()
    app.notice("Send to laptop")


def test_with_storage_full_it_says_so_and_catches_up_once_there_is_room(open_app):
    app = open_app(FILLS_UP)
    app.run("avg")
    app.page.evaluate("full = true")
    app.run("low")
    app.button("NOT SAVED").wait_for()
    assert "NOT SAVED" in app.text and len(app.stored_box().records()) == 1
    app.page.evaluate("full = false")
    app.run("high")
    app.button("NOT SAVED").wait_for(state="hidden")
    assert "#3" in app.run("wait:100") and len(app.stored_box().records()) == 3


def test_a_real_quota_is_met_in_the_same_way(browser, server, tmp_path):
    options = launch_options(needed_chromium()) | TOUCH_PHONE
    with browser.browser_type.launch_persistent_context(tmp_path, **options) as phone:
        session = phone.new_cdp_session(phone.pages[0])
        session.send("Storage.overrideQuotaForOrigin", {"origin": server.url[:-1], "quotaSize": 1})
        app = App(phone, server.url)
        app.button("AVG").tap()
        app.page.get_by_role("status").filter(has_text="NOT SAVED").wait_for()
        assert re.search("SUCCESS|FAILURE", app.text) and app.button("NOT SAVED").is_visible()


def test_storage_that_is_cleared_under_it_is_written_again_whole(open_app, server):
    app = open_app()
    app.button("Start with a sample party").tap()
    app.run("avg")
    session = app.page.context.new_cdp_session(app.page)
    clear = {"origin": server.url[:-1], "storageTypes": "indexeddb"}
    session.send("Storage.clearDataForOrigin", clear)
    app.run("low wait:300")
    app.reload()
    assert "Bron" in app.text and app.stored_box().records()[-1].facts["level"] == "low"


@pytest.mark.parametrize("granted", [False, True])
def test_it_asks_for_lasting_storage_and_warns_if_it_gets_none(granted, open_app):
    app = open_app(f"navigator.storage.persist = async () => (globalThis.asked = 1, {granted:d})")
    warning = app.button("The browser may clear this game")
    assert not warning.is_visible()
    app.run("avg wait:200")
    assert app.page.evaluate("asked") and warning.is_visible() != granted
    if not granted:
        warning.tap()
        app.notice("Send to laptop")


def test_data_from_a_newer_zipbox_is_left_as_it_is(new_phone, server):
    phone, folder = new_phone(), {"settings": seal(encode((99,))), "log/1": b"theirs"}
    store_folder(phone, server.url, folder)
    app = App(phone, server.url)
    assert "newer" in app.run("avg ok") and app.folder() == folder and not app.errors
