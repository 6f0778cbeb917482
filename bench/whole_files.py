"""Whole files through a default Save, beside ftfy: `python -m bench.whole_files [PART]`."""

import random
import sys
from collections import Counter

from bench.garbling import garble
from bench.harness import print_table, visiting
from bench.real import by_ftfy
from bench.real_samples import SEED, WESTERN
from bench.real_text import whole_files
from tests.support.default_save import default_saves

# So many of the files that are not plain ASCII are garbled in each way.
GARBLED_FILES = 500
BATCH_BYTES = 2**22
# Windows' own page would give UTF-8 back.
LATER_CODECS = ("mac-roman", "cp850")


def saved(visitor, files):
    batch, size = [], 0
    for place, (path, data) in enumerate(files, 1):
        batch.append((path, data))
        size += len(data)
        if size > BATCH_BYTES or place == len(files):
            yield from default_saves(visitor.run, batch)
            batch, size = [], 0


def report_originals(visitor, texts):
    """Gives the paths of the files that Forty or ftfy would change, or of which Forty lists a word."""
    counts, listed = Counter(), {}
    files = [(path, text.encode()) for path, text in texts.items()]
    for (path, data), result in zip(files, saved(visitor, files), strict=True):
        outcomes = {
            "Changed by a default Save": "repaired" in result["kinds"],
            "Only a declaration changed": result["saved"] != data and "repaired" not in result["kinds"],
            "Something offered": "doubtful" in result["kinds"],
            "A loss listed": "lost" in result["kinds"],
            "Any file": True,
        }
        is_garbled = by_ftfy(texts[path]) != texts[path]
        counts.update((name, is_garbled) for name, holds in outcomes.items() if holds)
        if is_garbled or result["kinds"] or result["saved"] != data:
            listed[path] = result["kinds"], is_garbled
    rows = [[name, counts[name, False], counts[name, True]] for name in outcomes]
    print_table("Files as they are", ["Outcome", "ftfy leaves it", "ftfy changes it"], rows)
    for path, (kinds, is_garbled) in listed.items():
        if "repaired" in kinds and not is_garbled:
            print(f"To be read, since only Forty changes it: {path}")
    return set(listed)


def garblings(text):
    once = garble(text, "UTF-8", WESTERN)
    yield "Garbled once", once.encode()
    yield "Garbled twice", garble(once, "UTF-8", WESTERN).encode()
    for codec in LATER_CODECS:
        if once.encode(codec, "ignore").decode(codec) == once:
            yield "Garbled, then saved in Mac Roman or cp850", once.encode(codec)


def report_garbled(visitor, texts, unsound):
    # All are shuffled, so that one more unsound file does not change the whole sample.
    paths = random.Random(SEED).sample(sorted(texts), len(texts))
    families = {}
    for path in (path for path in paths if path not in unsound and not texts[path].isascii()):
        for family, data in garblings(texts[path]):
            if len(files := families.setdefault(family, [])) < GARBLED_FILES:
                files.append((path, data))
    rows = []
    for family, files in families.items():
        results = [*zip(files, saved(visitor, files), strict=True)]
        ours = [
            sum(result[key] == texts[path].encode() for (path, _), result in results)
            for key in ("saved", "ticked")
        ]
        theirs = sum(by_ftfy(data.decode(errors="replace")) == texts[path] for path, data in files)
        rows.append([family, len(files), *ours, theirs])
    print_table("Files that come back exact", ["Files", "Count", "Applied", "With offers", "ftfy"], rows)


def main(part="held-out"):
    texts = whole_files(part)
    with visiting("chromium") as visitor:
        report_garbled(visitor, texts, report_originals(visitor, texts))


if __name__ == "__main__":
    main(*sys.argv[1:])
