"""What the benchmarks share: a built site, the real browsers, and tables of results."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.browsers import launch
from tests.support.site import served
from tests.support.visitor import Visitor


@contextmanager
def visiting(engine, args=(), **settings):
    """Yield a visitor to a fresh build, on its blank page."""
    with (
        tempfile.TemporaryDirectory() as name,
        served(Path(name)) as address,
        sync_playwright() as playwright,
    ):
        downloads = Path(name, "downloads")
        downloads.mkdir()
        browser = launch(playwright, engine, downloads, args)
        page = browser.new_page(**settings)
        page.goto(address + "blank.html")
        yield Visitor(page, address, engine, downloads)
        browser.close()


def start_afresh(visitor):
    """A closed tab gives back the room that its Blobs took."""
    browser = visitor.page.context.browser
    visitor.page.close()
    visitor.page = browser.new_page()


# Firefox has no Long Tasks API, so a timer notes how late it is ever called.
# Several tasks in a row may count as one.
WATCH_MAIN_THREAD = """() => {
  let last = performance.now();
  window.longestTask = 0;
  clearInterval(window.watcher);
  window.watcher = setInterval(() => {
    longestTask = Math.max(longestTask, performance.now() - last);
    last = performance.now();
  }, 4);
}"""


def watch_main_thread(visitor):
    visitor.page.evaluate(WATCH_MAIN_THREAD)


def longest_task(visitor):
    """The most milliseconds for which the page was deaf since `watch_main_thread`."""
    return visitor.page.evaluate("new Promise((done) => setTimeout(() => done(longestTask), 100))")


PEAK_HEAP = """async ({ jobs, outcomeOf, DEFAULTS }) => {
  let [peak, calls] = [0, 0];
  function measure() {
    if (calls++ % 8) return;
    gc();
    peak = Math.max(peak, performance.memory.usedJSHeapSize);
  }
  const [file] = document.querySelector("input").files;
  const { verdict, survey } = await jobs.examineFile({ file, language: "en" }, measure);
  const [encoding] = verdict.likeliest;
  const dryRun = await jobs.tryFile({ file, survey, encoding }, measure);
  const { options } = outcomeOf({ ...verdict, dryRun, picked: encoding }, DEFAULTS);
  await jobs.saveFile({ file, options }, measure);
  return peak / 2 ** 20;
}"""


def peak_heap(paths):
    """Of each file, its size and the most heap that Chromium keeps from examining to saving, in MiB."""
    with visiting("chromium", ["--js-flags=--expose-gc", "--enable-precise-memory-info"]) as visitor:
        visitor.page.evaluate("document.body.innerHTML = '<input type=file>'")
        for path in paths:
            visitor.page.set_input_files("input", path)
            peak = visitor.run("worker/jobs/files.js core/files/verdict.js", PEAK_HEAP)
            yield [round(path.stat().st_size / 2**20), round(peak)]


def print_table(title, headings, rows):
    """In Markdown, as docs/ records it."""
    print(f"\n{title}\n")
    for row in [headings, ["---"] * len(headings), *rows]:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
