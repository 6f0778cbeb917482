"""Drive the site as a visitor does, through its page hooks."""

import json
import time
from contextlib import suppress
from urllib.parse import urlencode

from playwright.sync_api import Error

UNTIL_IDLE = """() => new Promise((done, fail) => {
  const tool = document.querySelector('#tool[aria-busy="true"]');
  if (!tool) return done();
  const isIdle = () => tool.getAttribute("aria-busy") === "false";
  new MutationObserver(() => isIdle() && done()).observe(tool, { attributes: true });
  setTimeout(fail, 30_000);
})"""

DROP = """(names) => {
  const dataTransfer = new DataTransfer();
  for (const name of names) dataTransfer.items.add(new File(["text"], name));
  const drop = Object.assign(new Event("drop", { bubbles: true, cancelable: true }), { dataTransfer });
  return document.querySelector("h1").dispatchEvent(drop);
}"""

PREPARE_WORKERS = """(script) => {
  self.Blob = new Proxy(Blob, {
    construct: (Real, [parts, options]) =>
      new Real(options?.type === "text/javascript" ? [`{${script}};`, ...parts] : parts, options),
  });
}"""


def row_of(word):
    return f"#review [data-word={json.dumps(word, ensure_ascii=False)}]"


class Visitor:
    def __init__(self, page, address, engine, downloads):
        self.page, self.address, self.engine, self.downloads = page, address, engine, downloads

    def open(self, path="en/", **fragment):
        if self.page.url.partition("#")[0] == self.address + path.partition("#")[0]:
            # Or a change of fragment alone would not load anything. This is cheaper than a visit elsewhere.
            self.page.evaluate('history.replaceState(null, "", "?left")')
        self.page.goto(self.address + path + (f"#{urlencode(fragment)}" if fragment else ""))
        return self.wait()

    def wait(self):
        try:
            self.page.evaluate(UNTIL_IDLE)
        except Error:
            # The page went away meanwhile, or is slow. A locator outlasts both, but polls sparingly.
            self.page.locator('#tool[aria-busy="true"]').wait_for(state="detached")
        return self

    def drop(self, names):
        """Drop files on the page's heading, and say whether the browser would have opened them itself."""
        return self.page.evaluate(DROP, names)

    def fill(self, selector, text):
        """Like a paste, which Playwright's own `fill` is too slow for when the text is long."""
        # A locator would cost Firefox a tenth of a second.
        self.page.evaluate(
            """([selector, text]) => {
              const field = document.querySelector(selector);
              field.value = text;
              field.dispatchEvent(new Event("input", { bubbles: true }));
            }""",
            [selector, text],
        )
        return self.wait()

    def choose(self, selector, value):
        self.page.select_option(selector, value)
        return self.wait()

    def upload(self, path):
        self.page.set_input_files("#file", path)
        return self.wait()

    def open_review(self):
        return self if self.attribute("#review", "open") is not None else self.click("#review summary")

    def review(self):
        """For each word that the review shows, what it will become, or None if it is not ticked."""
        rows = self.page.locator("#review [data-word]").evaluate_all(
            """(rows) => rows.map((row) => [
              row.dataset.word,
              row.querySelector("[type=checkbox]").checked ? row.querySelector("[type=text]").value : null,
            ])"""
        )
        return dict(rows)

    def tick(self, word):
        """Tick or untick the word's row."""
        return self.open_review().click(f"{row_of(word)} [type=checkbox]")

    def respell(self, word, spelling):
        self.open_review().page.fill(f"{row_of(word)} [type=text]", spelling)
        return self.wait()

    def click(self, selector):
        self.page.locator(selector).first.click()
        return self.wait()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self.wait()

    def text(self, selector):
        return self.page.locator(selector).text_content()

    def texts(self, selector):
        return self.page.locator(selector).all_text_contents()

    def value(self, selector):
        return self.page.input_value(selector)

    def attribute(self, selector, name):
        return self.page.get_attribute(selector, name)

    def attributes(self, selector, name):
        return self.page.locator(selector).evaluate_all(
            "(elements, name) => elements.map((element) => element.getAttribute(name))", name
        )

    def prepare(self, script):
        """Run a script first in each later page, and in each of its workers."""
        self.page.add_init_script(f"({PREPARE_WORKERS})({json.dumps(script)});\n{script}")
        return self

    def copy(self, text):
        """Put a text on the real clipboard."""
        self.page.evaluate(
            """(text) => document.addEventListener("copy", (event) => {
              event.clipboardData.setData("text/plain", text);
              event.preventDefault();
            }, { once: true })""",
            text,
        )
        return self.press("ControlOrMeta+C")

    def clipboard(self):
        """What Ctrl+V pastes. Reading it from script would need a permission."""
        self.page.evaluate(
            """() => {
              const field = document.body.appendChild(document.createElement("textarea"));
              window.pasted = new Promise((resolve) => field.addEventListener("paste", (event) => {
                event.preventDefault();
                resolve(event.clipboardData.getData("text/plain"));
                field.remove();
              }));
              field.focus();
            }"""
        )
        self.page.keyboard.press("ControlOrMeta+V")
        return self.page.evaluate("window.pasted")

    def download(self, selector, seconds=30):
        return self.arrival(lambda: self.page.click(selector), seconds)

    def arrival(self, act, seconds=30):
        """Act, and return the name and the path of the file that arrives."""
        if self.engine == "chromium":
            with self.page.expect_download(timeout=seconds * 1000) as arrival:
                act()
            return arrival.value.suggested_filename, arrival.value.path()
        # A stock Firefox saves the file but fires no event.
        for old in self.downloads.iterdir():
            old.unlink()
        act()
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            files = list(self.downloads.iterdir())
            # It renames the file as it goes.
            with suppress(FileNotFoundError):
                if len(files) == 1 and files[0].suffix != ".part" and files[0].stat().st_size:
                    return files[0].name, files[0]
            time.sleep(0.01)
        raise TimeoutError("Nothing was downloaded")

    def run(self, modules, function, argument=None):
        """Call `function(exports, argument)`, with the exports of the named modules under js/."""
        return self.page.evaluate(
            f"""async ([urls, argument]) => {{
              const modules = await Promise.all(urls.map((url) => import(url)));
              return ({function})(Object.assign({{}}, ...modules), argument);
            }}""",
            [[f"{self.address}../source/site/js/{module}" for module in modules.split()], argument],
        )
