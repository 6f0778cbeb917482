"""The one pass over an input, and the rows, counts and excerpts that rest on it."""

import random
import re

import pytest

from bench.samples import samples_of
from forty.content.standard import encodings
from tests.support.needles import BLOB_OF, ENGLISH, FRENCH, GREEK, NEEDLES, RUSSIAN, haystack
from tests.support.random_bytes import edge_bytes
from tests.support.site import cases

MODULES = (
    "core/readings/survey.js core/readings/ranking.js core/readings/excerpts.js core/readings/errors.js "
    "core/encoding/encodings.js"
)
OUTSIDE = {*(f"cp{page}" for page in (437, 720, 737, 775, 850, 852, 857, 862)), "UTF-32LE", "UTF-32BE"}


def for_each(run, inputs, body):
    """The value of a JavaScript expression for each input, given its `bytes` and its `survey`."""
    return run(
        MODULES,
        f"""(core, inputs) => inputs.map((hex) => {{
            const {{ surveyOf, surveyor, rankReadings, excerptsAs, tellingLine }} = core;
            const {{ errorsAs, encodingNamed, ENCODINGS }} = core;
            const bytes = Uint8Array.fromHex(hex);
            const survey = surveyOf(bytes);
            return {body};
          }})""",
        [data.hex() for data in inputs],
    )


def rankings(run, *inputs):
    return for_each(run, inputs, "structuredClone(rankReadings(survey))")


def row_of(ranking, name):
    return next(row for row in ranking["readings"] if name in row["encodings"])


def lines_with(filler, count, telling):
    return [telling.get(number, filler[number % len(filler)]) for number in range(1, count + 1)]


def long_awkward_inputs(seed):
    """Traps for decoders, lying across the places where the survey cuts its input."""
    chance = random.Random(seed)
    fillers = [
        b"plain text\n",
        "é, ü\n".encode(),
        "明日の朝\n".encode("euc-jp"),
        "wide\n".encode("utf-16-le"),
    ]
    for scrap in edge_bytes(seed, 60, longest=6):
        filler, edge = chance.choice(fillers), chance.choice([4096, 16384])
        before = (filler * edge)[: edge - chance.randint(0, len(scrap))]
        yield before + scrap + filler * chance.choice([0, 1, 200])


def test_the_first_row_is_right_wherever_the_telling_letters_lie(run):
    chance = random.Random(1)
    sizes = [1_000, 20_000, 150_000]
    files = [(codec, haystack(chance, codec, *lines, size)) for codec, *lines in NEEDLES for size in sizes]
    texts = [
        [file.plan(), [(part.decode(codec), times) for part, times in file.parts]] for codec, file in files
    ]
    wrong = run(
        MODULES,
        f"""async ({{ surveyOf, rankReadings, encodingNamed }}, files) => {{
          const wrong = [];
          for (const [at, [plan, parts]] of files.entries()) {{
            const bytes = await ({BLOB_OF})(plan).bytes();
            const text = parts.map(([part, times]) => part.repeat(times)).join("");
            const [{{ encodings }}] = rankReadings(surveyOf(bytes), {{ previews: false }}).readings;
            const isWrong = (name) => encodingNamed(name).decode(bytes).text !== text;
            if (encodings.some(isWrong)) wrong.push([at, encodings]);
          }}
          return wrong;
        }}""",
        texts,
    )
    assert [(files[at][0], sizes[at % len(sizes)], names) for at, names in wrong] == []


def test_the_encodings_are_the_forty_in_order_and_then_those_from_outside(run):
    names = run(MODULES, "({ ENCODINGS }) => ENCODINGS.map(({ name }) => name)")
    assert (names[:40], set(names[40:])) == (list(encodings()), OUTSIDE)


def test_a_row_is_one_text_and_every_encoding_is_in_one_row(run_in_each):
    chance = random.Random(2)
    inputs = [chance.randbytes(length) for length in (1, 2, 3, 9, 30)]
    inputs += [b"a line\n" * 900 + bytes([byte]) + b" end\n" for byte in (0x0E, 0x1B, 0x80, 0xA4, 0xE9, 0xFF)]
    inputs += [b"a line\n" * 900, *list(long_awkward_inputs(3))[:12]]
    results = for_each(
        run_in_each,
        inputs,
        """rankReadings(survey, { previews: false }).readings.map(({ encodings }) =>
          [encodings, new Set(encodings.map((name) => encodingNamed(name).decode(bytes).text)).size])""",
    )
    for rows in results:
        names = [name for names, _ in rows for name in names if "+" not in name]
        assert sorted(names) == sorted(set(encodings()) - {"replacement"} | OUTSIDE)
        assert {texts for _, texts in rows} == {1}


def test_encodings_that_read_a_long_input_alike_share_a_row(run):
    plain, euro = rankings(run, b"a line\n" * 900, b"a line\n" * 900 + b"20 \x80\n")
    assert len(plain["readings"]) == 5
    assert plain["readings"][0]["encodings"][0] == "UTF-8"
    assert plain["readings"][0]["evidence"] == [{"kind": "ascii"}]
    assert {"windows-1252", "windows-1250", "GBK", "gb18030"} <= set(euro["readings"][0]["encodings"])


def test_errors_are_counted_exactly_or_said_to_be_more(run_in_each):
    inputs = [*long_awkward_inputs(4), " ".join(FRENCH * 2000).encode("cp1252")]
    results = for_each(
        run_in_each,
        inputs,
        """ENCODINGS.filter((each) => each.family !== "replacement" && !each.meetsKnownFault(bytes))
          .map((each) => ({ ...errorsAs(survey, each), real: each.decode(bytes).errors, name: each.name }))
        """,
    )
    counts = [count for result in results for count in result]
    assert [each for each in counts if each["isExact"] and each["count"] != each["real"]] == []
    inexact = [each for each in counts if not each["isExact"]]
    assert inexact
    assert [each for each in inexact if not 100 < each["count"] <= each["real"]] == []


def test_one_bad_byte_deep_in_a_large_file_is_counted(run):
    text = "".join(f"{chr(0x4E00 + number % 999)}明日の朝 {number}\n" for number in range(20_000))
    for codec, name in [("utf-8", "UTF-8"), ("gbk", "GBK"), ("utf-16-le", "UTF-16LE")]:
        bad = b"\x00\xd8" if name == "UTF-16LE" else b"\xff"
        [ranking] = rankings(run, text.encode(codec) + bad + "\nend\n".encode(codec))
        assert (row_of(ranking, name)["errors"], row_of(ranking, name)["hasMoreErrors"]) == (1, False)


def test_slicing_changes_nothing_and_a_reused_buffer_does_no_harm(run):
    inputs = [*list(long_awkward_inputs(5))[:8], "\n".join(RUSSIAN * 900).encode()]
    assert for_each(
        run,
        inputs,
        """[251, 4096, 4353].every((size) => {
          const [stage, buffer] = [surveyor(), new Uint8Array(size)];
          for (let at = 0; at < bytes.length; at += size) {
            buffer.set(bytes.subarray(at, at + size));
            stage.write(buffer.subarray(0, bytes.length - at));
            buffer.fill(0);
          }
          stage.end();
          return JSON.stringify(stage.survey()) === JSON.stringify(survey);
        })""",
    ) == [True] * len(inputs)


def test_a_survey_under_way_claims_nothing_of_the_whole(run):
    [[is_whole, best]] = for_each(
        run,
        ["\n".join(RUSSIAN * 400).encode()],
        """((stage) => {
          stage.write(bytes);
          return [stage.survey().isWhole, rankReadings(stage.survey()).readings[0]];
        })(surveyor())""",
    )
    assert (is_whole, best["encodings"], best["errors"], best["hasMoreErrors"]) == (False, ["UTF-8"], 0, True)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_rivals_show_the_words_that_part_them_with_their_lines(run, line_end):
    lines = lines_with(FRENCH, 12_000, {603: "Tu me brises le cœur.", 9000: "Il a payé 20 €."})
    [ranking] = rankings(run, line_end.join(lines).encode("iso8859-15"))

    def words(name):
        shown = row_of(ranking, name)["differences"]
        return {(word["line"], word["text"], *word["marks"]) for word in shown}

    assert ranking["readings"][0]["encodings"][0] == "ISO-8859-15"
    assert {(603, "cœur", 1), (9000, "€", 0)} <= words("ISO-8859-15")
    assert {(603, "c½ur", 1), (9000, "¤", 0)} <= words("windows-1252")


def test_a_frequent_letter_outweighs_a_freak(run):
    lines = lines_with(["Šimon už šel domů.", "Naše škola je větší."], 4000, {7: "<© 2004>"})
    data = "\n".join(lines).encode("iso8859-2", "ignore").replace(b"< 2004>", b"<\xa9 2004 \x96>")
    [ranking] = rankings(run, data)
    assert ranking["readings"][0]["encodings"] == ["ISO-8859-2"]


def test_a_heading_in_another_encoding_does_not_decide_for_the_file(run):
    heading = "\n".join(GREEK * 9).encode("cp1253")
    [ranking] = rankings(run, heading + "\n".join(["", *RUSSIAN * 900]).encode("cp1251"))
    assert ranking["readings"][0]["encodings"] == ["windows-1251"]


def test_a_list_of_very_short_lines_is_not_taken_for_wide_text(run):
    inputs = [
        "\n".join(text * 40).encode(codec)
        for text, codec in [("明日の朝に会う", "cp932"), (["è", "più", "là", "già"], "cp1252")]
    ]
    first = [ranking["readings"][0]["encodings"][0] for ranking in rankings(run, *inputs)]
    assert first == ["Shift_JIS", "windows-1252"]


EXCERPTED = [
    ("cp1252", "windows-1252", "Grüße aus München, " * 9),
    ("utf-8", "UTF-8", "明日の朝に“é”会いましょう" * 20),
    ("gbk", "GBK", "我们明天早上见面，你为什么没有打电话" * 9),
    ("cp932", "Shift_JIS", "明日の朝に会いましょう ｶﾀｶﾅ " * 9),
    ("iso2022_jp", "ISO-2022-JP", "a few words first, then 明日の朝に会いましょう。" * 9),
    ("utf-16-be", "UTF-16BE", "👍😀 " * 99),
    ("utf-16", "UTF-16LE", "čaj a káva, " * 19),
    ("utf-32-le", "UTF-32LE", "čaj a káva, " * 19),
]


@pytest.mark.parametrize(("codec", "name", "long_line"), EXCERPTED, ids=[codec for codec, *_ in EXCERPTED])
def test_every_excerpt_is_on_its_line_and_every_cut_is_marked(run, codec, name, long_line):
    chance = random.Random(6)
    files = [
        lines_with(ENGLISH, count, {chance.randint(1, count): long_line[start:] for start in (0, 1, 130)})
        for count in (2, 3, 40, 150, 3000)
    ]
    results = for_each(
        run,
        ["\r\n".join(lines).encode(codec) for lines in files],
        f"""[excerptsAs(survey, encodingNamed("{name}")), tellingLine(survey, encodingNamed("{name}")),
          rankReadings(survey).readings.find((row) => row.encodings.includes("{name}")).preview]""",
    )
    for lines, (excerpts, telling, preview) in zip(files, results, strict=True):
        for each in [*excerpts, telling, *preview]:
            pattern = ".*" * each["cutBefore"] + re.escape(each["text"]) + ".*" * each["cutAfter"]
            assert re.fullmatch(pattern, lines[each["line"] - 1]), each
        for shown in (excerpts, preview):
            for each, following in zip(
                shown, [*(each["line"] for each in shown[1:]), len(lines) + 1], strict=True
            ):
                assert each["gapAfter"] == (following > each["line"] + 1), each
        assert not telling["text"].isascii()


def test_the_survey_says_what_the_whole_is(run):
    plain = "\n".join(ENGLISH * 200)
    samples = {
        plain.encode(): "isUtf8 isAscii",
        f"\x1b[31m{plain}\x1b(B\x1b[m".encode(): "isUtf8 isAscii",
        f"{plain}é".encode(): "isUtf8",
        f"{plain}é".encode("cp1252"): "",
        f"{plain}明日".encode("iso2022_jp"): "",
        plain.encode("utf-16-le"): "",
        "Привет".encode("utf-16-be"): "",
        plain.encode("utf-32"): "",
        random.Random(7).randbytes(9000): "looksBinary",
    }
    said = for_each(
        run, samples, """["isUtf8", "isAscii", "looksBinary"].filter((fact) => survey[fact]).join(" ")"""
    )
    assert said == list(samples.values())
    marked = ["a".encode(codec) for codec in ("utf-8-sig", "utf-16", "utf-32", "ascii")]
    assert for_each(run, marked, "survey.bom") == ["UTF-8", "UTF-16LE", "UTF-32LE", None]


def test_a_brief_survey_says_of_utf8_what_a_whole_one_does(run):
    start = "plain\n" * 3000
    inputs = [
        start.encode(),
        f"{start}Zoë\n".encode(),
        start.encode() + b"Zo\xeb\n",
        start.encode() + b"\xc3",
    ]
    inputs += [f"{start}東京\n".encode("iso-2022-jp"), start.encode("utf-16-le"), f"{start}\x1b[1mé".encode()]
    script = """({ surveyor }, inputs) => [true, false].map((isBrief) => inputs.map((hex) => {
      const stage = surveyor(isBrief);
      stage.write(Uint8Array.fromHex(hex));
      stage.end();
      return [stage.survey().isUtf8, stage.survey().isAscii];
    }))"""
    wanted = [[True, True], [True, False], *[[False, False]] * 4, [True, False]]
    assert run("core/readings/survey.js", script, [data.hex() for data in inputs]) == [wanted] * 2


def test_a_sample_of_ascii_does_not_make_the_whole_plain_ascii(run):
    [ranking] = rankings(run, ("\n".join(ENGLISH * 200) + "é").encode("utf-16-le"))
    assert ranking["readings"][0]["encodings"] == ["UTF-16LE"]
    assert {"kind": "ascii"} not in ranking["readings"][0]["evidence"]


def test_readings_from_outside_the_standard_come_first_when_right_and_are_marked(run):
    samples = [case for case in cases("files") if case["kind"] == "outside the standard"]
    results = for_each(
        run,
        [bytes.fromhex(case["hex"]) for case in samples],
        """rankReadings(survey).readings.map(({ encodings: [name], outside }) =>
          [encodingNamed(name).decode(bytes).text, outside.includes(name)])[0]""",
    )
    assert results == [[case["saved"], True] for case in samples]


def test_nothing_has_no_readings(run):
    assert rankings(run, b"") == [{"certainty": "none", "readings": []}]


def test_the_quick_ranking_of_a_batch_has_the_same_winner(run):
    samples = [each.data.hex() for kind in ("Sentences", "Records") for each in samples_of(kind, "tuning", 1)]
    winners = run(
        "core/readings/ranking.js core/readings/survey.js",
        """({ rankReadings, surveyOf }, samples) => [true, false].map((onlyBest) => samples.map((hex) =>
          rankReadings(surveyOf(Uint8Array.fromHex(hex)), { onlyBest }).readings[0].encodings))""",
        samples[::3],
    )
    assert len(winners[0]) > 30 and winners[0] == winners[1]
