"""The first pass of a repair, which reads UTF-8 by itself and must keep every odd word."""

import random

from bench.garbling import garble
from tests.support.random_bytes import edge_bytes

TAKE = """({ sampler }, inputs) => inputs.map(([hex, size]) => {
  const [bytes, taker] = [Uint8Array.fromHex(hex), sampler()];
  for (let at = 0; at < bytes.length; at += size) taker.write(bytes.slice(at, at + size));
  taker.end();
  return taker.sample();
})"""
ROW = "Zoë,Ελλάδα,東京,😀\n"


def taken(run, inputs):
    return run("core/repair/search/sample.js", TAKE, [[data.hex(), size] for data, size in inputs])


def test_the_sample_does_not_depend_on_how_any_bytes_are_sliced(run):
    inputs = [
        (ROW * 100).encode() + data + (ROW * 100).encode() for data in edge_bytes(seed=5, count=30, longest=6)
    ]
    whole, sliced = (taken(run, [(data, size) for data in inputs]) for size in (10**6, 7))
    assert whole == sliced
    assert all(any("Ελλάδα" in cell for cell in sample["cells"]) for sample in whole)


def test_one_odd_word_is_kept_whole_wherever_it_lies_and_however_the_text_is_sliced(run):
    chance = random.Random(4)
    cells = ["JosÃ©", "At\\u00c3\\u00a9", "Cr&Atilde;&uml;me", "Bo&AO4-te", "ðŸ˜€"] * 16
    # A part that is scanned ends near byte 4,096.
    texts = [f"{ROW * 130}{'x' * place},{cell},{ROW * 200}" for place, cell in enumerate(cells, 150)]
    assert len((ROW * 130).encode()) + 170 < 4096 < len((ROW * 130).encode()) + 210
    answers = taken(run, [(text.encode(), chance.choice([1, 999, 10**6])) for text in texts])
    assert [
        cell for cell, answer in zip(cells, answers, strict=True) if cell not in "\n".join(answer["cells"])
    ] == []


def test_a_cut_through_unspaced_text_leaves_no_part_of_a_sequence(run):
    chance = random.Random(6)
    lines = ["".join(chr(chance.randint(0x4E00, 0x9FA5)) for _ in range(150)) + "。" for _ in range(30)]
    [sample] = taken(run, [(garble("\n".join(lines), "UTF-8", "ISO-8859-1").encode(), 10**6)])
    assert len(sample["cells"]) > 10
    assert [
        cell for cell in sample["cells"] if "\ufffd" in cell.encode("latin-1").decode(errors="replace")
    ] == []


def test_a_short_text_is_its_own_sample_without_its_byte_order_mark(run):
    (answer,) = taken(run, [(ROW.encode("utf-8-sig"), 1)])
    assert (answer["start"], answer["cells"]) == (ROW, [])
