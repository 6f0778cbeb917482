"""Files whose few telling letters lie anywhere, and the survey's pass beside converting.

`python -m bench.survey 8` uses files of 8 MiB in place of 256.
"""

import random
import sys
import tempfile
from pathlib import Path

import chardet
import chardetng_py

from bench import corpus
from bench.harness import print_table, visiting
from tests.support.browsers import ENGINES
from tests.support.needles import BLOB_OF, ENGLISH, NEEDLES, haystack

KIB, MIB = 2**10, 2**20
RUNS = 2
MODULES = (
    "core/readings/survey.js core/readings/ranking.js core/encoding/encodings.js "
    "core/files/pipeline.js core/files/slices.js core/files/to-utf8.js"
)
TIMED = {"windows-1256": "ar", "windows-1252": "fr", "Shift_JIS": "ja", "EUC-KR": "ko", "UTF-8": "ar"}

# A file is its parts over and over, so an encoding reads it rightly if it reads each of them rightly.
RANK = f"""async (core, files) => {{
  const verdicts = [];
  for (const [plan, texts] of files) {{
    const stage = core.surveyor();
    await core.drain(core.through(core.slicesOf(({BLOB_OF})(plan)), [stage]));
    const {{ certainty, readings }} = core.rankReadings(stage.survey(), {{ previews: false }});
    const isRight = (name) => plan.every(([hex, times], at) =>
      !times || core.encodingNamed(name).decode(Uint8Array.fromHex(hex)).text === texts[at]);
    verdicts.push({{ certainty, rights: readings[0].encodings.map(isRight) }});
  }}
  return verdicts;
}}"""

PASS = """async (core, [name, isSurvey]) => {
  const [file] = document.querySelector("input").files;
  const stage = isSurvey ? core.surveyor() : core.toUtf8(core.encodingNamed(name));
  let heap = 0;
  self.gc?.();
  const note = () => { heap = Math.max(heap, performance.memory?.usedJSHeapSize ?? 0); };
  const start = performance.now();
  await (isSurvey ? core.drain : core.collect)(core.through(core.slicesOf(file, note), [stage]));
  const isRight = isSurvey
    ? core.rankReadings(stage.survey()).readings[0].encodings.includes(name)
    : stage.report.errors === 0;
  return { seconds: (performance.now() - start) / 1000, heap, isRight };
}"""


def writable(tag, encoding, part):
    typed = (corpus.as_typed_for(text, encoding) for text in corpus.sentences(tag, part))
    return [text for text in typed if corpus.encode(text, encoding)]


def recipes(part):
    """Filler and needles: a language amid ASCII, and amid its own sentences that a rival reads alike."""
    for tag, language in corpus.LANGUAGES.items():
        for encoding in language.encodings:
            codec, texts = corpus.codec(encoding), writable(tag, encoding, part)
            yield codec, ENGLISH, texts
            for rival in (corpus.codec(other) for other in language.encodings if other != encoding):
                alike = [text for text in texts if text.encode(codec).decode(rival, "replace") == text]
                if 3 <= len(alike) <= len(texts) - 3:
                    yield codec, alike, [text for text in texts if text not in alike]


def files_of(all_recipes, size):
    chance = random.Random(size)
    return [
        (codec, haystack(chance, codec, filler, chance.sample(needles, min(3, len(needles))), size))
        for codec, filler, needles in all_recipes
    ]


def is_read_rightly(data, codec, guess):
    try:
        return data.decode(corpus.codec(guess or "ascii")) == data.decode(codec)
    except (LookupError, UnicodeDecodeError):
        return False


def accuracy_row(visitor, label, files, with_rivals=True):
    requests = [(file.plan(), [part.decode(codec) for part, _ in file.parts]) for codec, file in files]
    verdicts = visitor.run(MODULES, RANK, requests)
    assert all(len(set(verdict["rights"])) == 1 for verdict in verdicts if any(verdict["rights"]))
    wrong = [verdict for verdict in verdicts if not all(verdict["rights"])]
    rivals = [
        sum(not is_read_rightly(file.content(), codec, detect(file.content())) for codec, file in files)
        if with_rivals
        else "not run"
        for detect in (lambda data: chardet.detect(data)["encoding"], chardetng_py.detect)
    ]
    clear = sum(verdict["certainty"] == "clear" for verdict in wrong)
    return [label, len(files), len(wrong), clear, *rivals]


def speed_row(visitor, path, name, size):
    codec = corpus.codec(name)
    lines = "".join(f"{text}\r\n" for text in writable(TIMED[name], name, "held-out")).encode(codec)
    visitor.page.set_content('<input type="file">')

    def passes(length, kinds):
        path.write_bytes(lines * (length // len(lines)))
        visitor.page.set_input_files("input", [])
        visitor.page.set_input_files("input", path)
        results = [visitor.run(MODULES, PASS, [name, is_survey]) for is_survey in kinds]
        assert all(result["isRight"] for result in results)
        return results

    [tenth] = passes(size // 10, [True])
    # The surveys come first, so that converting's garbage is not in their heap.
    results = passes(size, [True] * RUNS + [False] * RUNS)
    survey, convert = (min(each["seconds"] for each in half) for half in (results[:RUNS], results[RUNS:]))
    heaps = [each["heap"] // MIB or "not reported" for each in (tenth, results[RUNS - 1])]
    visitor.page.reload()
    return [visitor.engine, name, f"{survey:.2f}", f"{survey / convert:.2f}", *heaps]


def main(largest):
    held_out = list(recipes("held-out"))
    accuracy, speed = [], []
    for engine in ENGINES:
        with (
            visiting(engine, args=["--enable-precise-memory-info", "--js-flags=--expose-gc"]) as visitor,
            tempfile.TemporaryDirectory() as folder,
        ):
            speed += [speed_row(visitor, Path(folder, "text"), name, largest) for name in TIMED]
            if engine == "chromium":
                accuracy = [
                    accuracy_row(visitor, "1 KiB", files_of(held_out, KIB)),
                    accuracy_row(visitor, "64 KiB", files_of(held_out, 64 * KIB)),
                    accuracy_row(visitor, "1 MiB", files_of(held_out[::4], MIB)),
                    accuracy_row(visitor, f"{largest // MIB} MiB", files_of(NEEDLES[:7:2], largest), False),
                ]
    print_table(
        "Wrong first answers",
        ["Size", "Files", "Forty", "Of those, “clearly”", "chardet", "chardetng"],
        accuracy,
    )
    headings = [
        "Browser",
        "Encoding",
        "Seconds",
        "Over converting",
        "Peak heap, a tenth (MiB)",
        "Whole (MiB)",
    ]
    print_table(f"Surveying and ranking {largest // MIB} MiB, best of {RUNS}", headings, speed)


if __name__ == "__main__":
    main(int(sys.argv[1] if len(sys.argv) > 1 else 256) * MIB)
