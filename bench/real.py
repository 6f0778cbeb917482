"""Readings and repairs on other people's text, beside the rivals: `python -m bench.real [PART]`."""

import json
import sys
from functools import cache

import ftfy

from bench import corpus
from bench import real_samples as real
from bench.harness import print_table, visiting
from bench.readings import CEDILLAS, DETECTORS, ranked
from bench.real_text import interface_text

# In lines. The longest is a whole translation, or all the places of a country.
CORRECT_LENGTHS = [5, 200, 10**6]
GARBLED_LENGTHS = [5, 100, 2000]
LEGACY_LENGTHS = [3, 10, 40, 300, 3000]
BATCH = 25

REPAIR = """({ repairText, applyToText, rowsIn }, texts) => JSON.stringify(JSON.parse(texts).map((shown) => {
  const { verdict, text, report } = repairText(shown);
  const choices = new Map([...rowsIn(report.rows)].map(({ before, after }) => [before, after]));
  const ticked = report.counts.doubtful ? applyToText(shown, report.plan, { choices }) : null;
  return [verdict, text === shown ? null : text, report.counts.doubtful, ticked];
}))"""

fixed_by_ftfy = cache(ftfy.fix_encoding)


def repaired(visitor, samples):
    """For each sample, Forty's verdict, its text, its count of offers, and its text with those ticked."""
    for start in range(0, len(samples), BATCH):
        shown = [sample.shown for sample in samples[start : start + BATCH]]
        answers = json.loads(
            visitor.run(
                "core/repair/text.js core/repair/report/rows.js",
                REPAIR,
                json.dumps(shown, ensure_ascii=False),
            )
        )
        for before, (verdict, text, doubts, ticked) in zip(shown, answers, strict=True):
            yield verdict, text or before, doubts, ticked or text or before


def by_ftfy(text):
    return "\n".join(line if line.isascii() else fixed_by_ftfy(line) for line in text.split("\n"))


def detected(data, detect):
    return data.decode(corpus.codec(detect(data)), "replace")


def is_right(sample, text):
    return text.translate(CEDILLAS) == sample.original.translate(CEDILLAS)


def faults(samples, texts):
    """The files that are not exact, the correct lines harmed, and the garbled lines that are still wrong."""
    files = harmed = wrong = 0
    for sample, text in zip(samples, texts, strict=True):
        lines = zip(*(each.split("\n") for each in (sample.original, sample.shown, text)), strict=False)
        misses = [original == shown for original, shown, result in lines if result != original]
        files += text != sample.original
        harmed, wrong = harmed + sum(misses), wrong + len(misses) - sum(misses)
    return f"{files} / {harmed} / {wrong}"


def report_files(visitor, part):
    families = {
        "Correct": real.correct_files(part, CORRECT_LENGTHS),
        "Garbled once": real.garbled_files(part, GARBLED_LENGTHS, 1),
        "Garbled twice": real.garbled_files(part, GARBLED_LENGTHS, 2),
        "Half garbled": real.half_garbled_files(part, GARBLED_LENGTHS),
    }
    rows = []
    for name, samples in families.items():
        verdicts, texts, doubts, ticked = zip(*repaired(visitor, samples), strict=True)
        lines = sum(sample.original.count("\n") + 1 for sample in samples)
        ours, theirs = faults(samples, texts), faults(samples, (by_ftfy(each.shown) for each in samples))
        # In a file that has correct lines, nobody would tick every offer.
        offered = "" if name == "Correct" else faults(samples, ticked).split(" / ")[-1]
        counts = [f"{len(samples):,}", f"{lines:,}"]
        rows.append([name, *counts, ours, offered, theirs, sum(doubts), verdicts.count("lost")])
    title = f"Files in {len(interface_text(part))} languages: not exact / lines harmed / lines still wrong"
    tools = ["Forty", "Still wrong with its offers", "ftfy"]
    print_table(title, ["Files", "Count", "Lines", *tools, "Doubtful words", "Called lost"], rows)


def share(facts):
    facts = list(facts)
    return f"{sum(facts) / len(facts):.2%}"


def report_strings(visitor, part):
    families = {
        "A correct string is clean": (real.short_strings(part, 100), "clean"),
        "The same garbled is repaired": (real.garbled_strings(part, 100), "garbled"),
        "Legacy files shown as Western are exact": (real.legacy_files(part, LEGACY_LENGTHS), "garbled"),
        "One to three names shown as Western come first": (real.legacy_names(part, 500), "garbled"),
    }
    rows = []
    for name, (samples, wanted) in families.items():
        answers = [*zip(samples, repaired(visitor, samples), strict=True)]
        row = [share(verdict == wanted and is_right(each, text) for each, (verdict, text, *_) in answers)]
        row.append(share(is_right(each, answer[-1]) for each, answer in answers))
        row.append(share(is_right(each, by_ftfy(each.shown)) for each in samples))
        # A detector is given the bytes behind the text, so it need not find out that anything is wrong.
        for detect in DETECTORS.values() if "Western" in name else ():
            row.append(
                share(is_right(each, detected(real.bytes_behind(each.shown), detect)) for each in samples)
            )
        rows.append([name, f"{len(samples):,}", *row, "", ""][:7])

    for group, marked in real.sentences_with_marks(part, 100):
        lost = share(verdict == "lost" for verdict, *_ in repaired(visitor, marked))
        rows.append([f"Called lost: {group}", f"{len(marked):,}", lost, "", "", "", ""])

    tables, contents = zip(*real.code_tables(part, 20), strict=True)
    answers = [
        (is_right(table, text), said)
        for table, (text, said, *_) in zip(tables, ranked(visitor, contents), strict=True)
    ]
    theirs = [
        share(is_right(table, detected(data, detect)) for table, data in zip(tables, contents, strict=True))
        for detect in DETECTORS.values()
    ]
    rows.append(
        [
            "Tables of short codes are read right",
            len(tables),
            share(right for right, _ in answers),
            "",
            "",
            *theirs,
        ]
    )
    print_table(
        "Short or guessed", ["Outcome", "Count", "Forty", "With its offers", "ftfy", *DETECTORS], rows
    )
    print(f"\nWrong tables that were called clear: {answers.count((False, 'clear'))}")


def main(part="held-out"):
    with visiting("chromium") as visitor:
        report_files(visitor, part)
        report_strings(visitor, part)


if __name__ == "__main__":
    main(*sys.argv[1:])
