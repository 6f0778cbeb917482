"""How long home takes to answer a keystroke, and how long a page is deaf after a paste."""

import statistics
import subprocess
from itertools import pairwise

from bench.harness import longest_task, print_table, visiting, watch_main_thread
from tests.support.browsers import ENGINES

FRAME_MS = 1000 / 60
LIMIT = 1_999_900
SENTENCE = "القطار يصل في المساء، فلا تتأخر عن المحطة. "

# From the input event to the end of the layout that follows the result, and then of all else.
# The textarea's own layout comes before.
KEYSTROKES = """async ([text, key, count]) => {
  const [field, tool, output] = ["#input", "#tool", "#output"].map((id) => document.querySelector(id));
  const times = [];
  for (let stroke = 0; stroke < count; stroke++) {
    field.value = text + key.repeat(stroke % 7);
    field.scrollHeight;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30)));
    const start = performance.now();
    field.dispatchEvent(new Event("input", { bubbles: true }));
    const after = (element, change) => new Promise((done) => new MutationObserver((_, observer) => {
      observer.disconnect();
      done(tool.offsetHeight && performance.now() - start);
    }).observe(element, change));
    times.push(await Promise.all([after(output, { childList: true }), after(tool, { attributes: true })]));
  }
  return times;
}"""

# By name: the page, and a text that is repeated up to the limit.
PASTES = {
    "Hex": ("", "c7 e1 de d8 c7 d1 20 ed d5 e1\n"),
    "Arabic text": ("", SENTENCE + "\n"),
    "Invalid bytes": ("", "ff "),
    "Controls amid letters": ("", "00 41 "),
    "Garbled Arabic": ("repair/", SENTENCE.encode().decode("cp1252", "ignore") + "\n"),
    "One garbled line": ("repair/", "cafÃ© noir "),
    "Latin lines, in the index": ("encodings/", "The train gets to the café at half six\n"),
    "Arabic lines, in the index": ("encodings/", SENTENCE + "\n"),
    "A log": ("errors/", "INFO The train gets to the café at six\n"),
}


def inputs():
    """By name: the text of a given length, and a key that can be added to it."""
    data = SENTENCE.encode("cp1256") * 24_000
    dump = subprocess.check_output(["xxd"], input=data).decode()
    return {
        "hex": (lambda size: data[: size // 3].hex(" ", 1).replace(" 2e ", " 2e\n"), " c7"),
        "text": (lambda size: ((SENTENCE + "\n") * 46_000)[:size], "م"),
        "xxd": (lambda size: dump[: size - size % 68], " "),
    }


def keystroke_rows(visitor):
    visitor.open("ar/", label="windows-1256", open="inspector readings")
    for name, (text_of, key) in inputs().items():
        runs = (
            visitor.page.evaluate(KEYSTROKES, [text_of(size), key, 30 if size < 10**5 else 3])
            for size in (1000, 2000, 20_000, 200_000, LIMIT)
        )
        (result, settled), *tenfold = ([*map(statistics.median, zip(*run, strict=True))] for run in runs)
        growth = max(larger[1] / smaller[1] for smaller, larger in pairwise(tenfold))
        frames = (f"{each / FRAME_MS:.1f}" for each in (result, settled))
        yield [visitor.engine, name, *frames, f"{tenfold[-1][1]:.0f}", f"{growth:.1f}"]


def longest_after_paste(visitor, page, unit):
    visitor.open(f"ar/{page}", label="utf-8", open="inspector readings")
    visitor.copy(unit * (LIMIT // len(unit))).page.focus("#input")
    watch_main_thread(visitor)
    return f"{longest_task(visitor.press('ControlOrMeta+V')):.0f}"


if __name__ == "__main__":
    keystrokes, pastes = [], [[name] for name in PASTES]
    for engine in ENGINES:
        with visiting(engine) as visitor:
            keystrokes += keystroke_rows(visitor)
            for row, paste in zip(pastes, PASTES.values(), strict=True):
                row.append(longest_after_paste(visitor, *paste))
    headings = [
        "Browser",
        "Input",
        "1 KB: result (frames)",
        "All (frames)",
        "At the limit (ms)",
        "Worst growth for ten times",
    ]
    print_table("A keystroke, median", headings, keystrokes)
    print_table("The longest task after a paste at the limit, in ms", ["Paste", *ENGINES], pastes)
