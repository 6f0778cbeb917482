"""From chosen to saved, beside chardet with ftfy and with plsfix: `python -m bench.speed [LARGEST_MIB]`."""

import os
import statistics
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import chardet
import ftfy
import plsfix

from bench import garbling
from bench import speed_samples as samples
from bench.formats import save_with_memory
from bench.harness import longest_task, peak_heap, print_table, start_afresh, visiting, watch_main_thread
from tests.support.browsers import ENGINES
from tests.support.repairing import diagnose

RUNS = 3
PATIENCE = 600
# The page gets ready while its visitor looks for the file. Nor is the rivals' start timed.
CHOOSING_MS = 1000
# The rivals keep nothing from line to line, so their time on this much of a table stands for the whole.
RIVAL_BYTES = 4 * samples.MIB
RIVALS = {"ftfy": ftfy.fix_encoding, "plsfix": plsfix.fix_text}


def contents_of(path):
    if path.suffix != ".zip":
        return {path.name: path.read_bytes()}
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rival_seconds(job, fix):
    """One process detects each file's encoding and fixes each of its lines."""
    start, done, total = time.perf_counter(), 0, 0
    for content in contents_of(job.path).values():
        part = content[: content.rfind(b"\n", 0, RIVAL_BYTES)] if len(content) > RIVAL_BYTES else content
        for line in part.decode(chardet.detect(part)["encoding"] or "utf-8", "replace").splitlines():
            fix(line)
        done, total = done + len(part), total + len(content)
    return (time.perf_counter() - start) * total / done


def time_once(visitor, job, saves, is_watched=False):
    """Seconds from choosing to the saved file, or else to the verdict; and the share of right lines."""
    start_afresh(visitor)
    page = visitor.open("en/convert/").page
    page.set_default_timeout(PATIENCE * 1000)
    page.wait_for_timeout(CHOOSING_MS)
    # The watcher's timer takes time of its own.
    if is_watched:
        watch_main_thread(visitor)
    start = time.perf_counter()
    visitor.upload(job.path)
    if not saves:
        return time.perf_counter() - start, None
    _, saved = visitor.download("#save", seconds=PATIENCE)
    seconds = time.perf_counter() - start
    ours = contents_of(saved.rename(saved.with_name(job.path.name)))
    saved.with_name(job.path.name).unlink()
    pairs = (
        zip(ours[name].removeprefix(b"\xef\xbb\xbf").split(b"\n"), truth.split(b"\n"), strict=True)
        for name, truth in job.truth.items()
    )
    return seconds, statistics.fmean(line == right for lines in pairs for line, right in lines)


def row_for(visitor, job, saves, rivals):
    runs = [time_once(visitor, job, saves) for _ in range(RUNS)]
    seconds, right = statistics.median(each for each, _ in runs), runs[0][1]
    time_once(visitor, job, saves, is_watched=True)
    ratios = [f"{each / seconds:.1f}" for each in rivals]
    return [f"{seconds:.1f}", *ratios, f"{right:.2%}" if saves else "", round(longest_task(visitor))]


def main(largest_mib=256):
    paragraphs = [sample.garbled for sample in garbling.garbled_samples("paragraph", samples.PART, 1)][::3]
    rows, typing, memories = [], [], []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        tables = {f"A table of {mib} MiB": samples.table(folder, mib) for mib in sorted({1, 16, largest_mib})}
        jobs = {
            **tables,
            "A million distinct words": samples.distinct_words(folder, 10**6),
            "200 subtitles": samples.subtitles(folder, 200, 60_000),
            "400 correct files, to the verdict": samples.correct_files(folder, 400),
            "10,000 short files": samples.subtitles(folder, 10_000, 300, legacy_share=0.2),
        }
        # Or the first to be timed would share the machine with the writing of these files.
        os.sync()
        rivals = {title: [rival_seconds(job, fix) for fix in RIVALS.values()] for title, job in jobs.items()}
        for engine in ENGINES:
            with visiting(engine) as visitor:
                answers = diagnose(visitor.run, paragraphs, with_rivals=False)
                cuts = statistics.quantiles((each["ms"] for each in answers), n=20)
                typing.append([engine, round(cuts[9]), round(cuts[18])])
                memories.append([engine, *save_with_memory(visitor, jobs["A million distinct words"].path)])
                for title, job in jobs.items():
                    rows.append(
                        [title, engine, *row_for(visitor, job, "verdict" not in title, rivals[title])]
                    )
        headings = ["Seconds", *(f"Times as fast as {name}" for name in RIVALS), "Lines right"]
        print_table("From chosen to saved", ["Job", "Browser", *headings, "Longest task, ms"], rows)
        print_table("One garbled paragraph", ["Browser", "Median ms", "95th percentile ms"], typing)
        print_table("A million distinct words", ["Browser", "Seconds", "Before, MiB", "Peak, MiB"], memories)
        heaps = list(peak_heap(job.path for job in tables.values()))
        print_table("Heap, in Chromium", ["File, MiB", "Peak, MiB"], heaps)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
