"""What a repair reports: places, a row for each word, and what choices make of them."""

import itertools
import random
import re

from bench.garbling import garble
from tests.support.repairing import MODULES, diagnose

LOCATE = """({ createLocator, contextOf }, [text, offsets, sizes]) => sizes.map((size) => {
  const [bytes, locator, found] = [new TextEncoder().encode(text), createLocator(), []];
  for (let at = 0; at < bytes.length; at += size) {
    for (const offset of offsets.filter((each) => each >= at && each < at + size))
      locator.ask(offset, 1, (position, held, place) =>
        found.push({ ...position, ...contextOf(held, place, place + 1) }));
    locator.write(bytes.subarray(at, at + size), at + size >= bytes.length);
  }
  return found;
})"""
CHOSEN = """({ diagnoseText, applyToText, countWords, rowsIn }, [text, cases]) => {
  const { plan, rows } = diagnoseText(text).likeliest;
  return cases.map(([spellings, onlyChosen]) => {
    const decisions = { choices: new Map(Object.entries(spellings)), onlyChosen };
    return [applyToText(text, plan, decisions), countWords(rowsIn(rows), decisions)];
  });
}"""


def test_single_words_are_encoded_and_decoded_as_python_does(run_in_each):
    chance = random.Random(3)
    edges = [0, 0x7F, 0x80, 0x7FF, 0x800, 0xD7FF, 0xE000, 0xFEFF, 0xFFFF, 0x10000, 0x1F600, 0x10FFFF]
    words = [chance.choices(edges, k=chance.randint(0, 60)) for _ in range(200)]
    script = """({ encodeShort, decodeShort }, words) => words.map((points) => {
      const bytes = Uint8Array.of(0xff, ...encodeShort(String.fromCodePoint(...points)), 0xff);
      const text = decodeShort(bytes, 1, bytes.length - 1);
      return [bytes.subarray(1, -1).toHex(), Array.from(text, (each) => each.codePointAt(0))];
    })"""
    *answers, halves = run_in_each("core/encoding/short-utf8.js", script, [*words, [0xDC00, 0x41, 0xD800]])
    assert answers == [["".join(map(chr, word)).encode().hex(), word] for word in words]
    assert halves[1] == [0xFFFD, 0x41, 0xFFFD]


def test_places_are_found_however_the_stream_is_cut(run):
    pieces = ["#", "a", "é", "語", "😀", "word " * 9, "\n", "\r\n", "\r"]
    text = "".join(random.Random(1).choices(pieces, [3, 9, 9, 9, 3, 3, 1, 1, 1], k=1500))
    offsets = [match.start() for match in re.finditer(b"#", text.encode())]
    lines = re.split("\r\n|\r|\n", text)
    wanted = [
        (number, at + 1) for number, line in enumerate(lines, 1) for at, c in enumerate(line) if c == "#"
    ]
    first, *others = run("core/encoding/locator.js", LOCATE, [text, offsets, [10**6, 1, 7, 200]])
    assert [(place["line"], place["column"]) for place in first] == wanted
    assert others == [first] * 3
    for place in first:
        line = lines[place["line"] - 1]
        left, right = line[: place["column"] - 1], line[place["column"] :]
        assert left.endswith(place["left"]) and place["cutBefore"] == (left != place["left"])
        assert right.startswith(place["right"]) and (place["cutAfter"] or right == place["right"])


def test_packed_rows_keep_each_word_with_its_own_line_around_it(run):
    chance = random.Random(2)
    names = ["".join(letters) + "ré" for letters in itertools.product("bcdfglm", "aeiou", "lmnrst", "aeiou")]
    gaps = [
        " ",
        ", ",
        "\n",
        "\r\n",
        " und so weiter ",
        " ab" * 21 + " ",
        " ab" * 44 + " ",
        " ab" * 300 + "\n",
    ]
    text = "".join(name + chance.choice(gaps) for name in names) + "finé"
    [answer] = diagnose(run, [garble(text, "UTF-8", "windows-1252")])
    assert [row["after"] for row in answer["rows"]] == [*names, "finé"]
    lines = text.splitlines()
    for row in answer["rows"]:
        line, context = lines[row["line"] - 1], row["context"]
        left, word, right = line.partition(row["after"])
        assert (word, row["column"]) == (row["after"], len(left) + 1)
        assert context["left"] == left.encode()[-64:].decode(errors="ignore")
        assert context["right"] == right.encode()[:64].decode(errors="ignore")
        assert (context["cutBefore"], context["cutAfter"]) == (
            context["left"] != left,
            context["right"] != right,
        )


def counts(**given):
    return dict.fromkeys(("repaired", "refused", "doubtful", "lost"), 0) | given


def test_each_distinct_word_has_one_row_however_many_there_are(run):
    names = ["".join(letters) for letters in itertools.product("bcdfghlmnprstv", "aeiou", "lmnrst", "aeiouy")]
    line = ",".join(f"('{name}ré','M\ufffdller')" for name in names) + ";\n"
    [answer] = diagnose(run, [line.replace("é", garble("é", "UTF-8", "windows-1252")) * 2])
    assert [row["after"] for row in answer["changes"]] == [f"{name}ré" for name in names]
    [lost] = answer["losses"]
    assert (lost["line"], lost["column"], lost["count"]) == (1, line.index("M") + 1, 2 * len(names))
    assert lost["context"]["left"] == "('balaré','"


def test_a_choice_holds_wherever_its_word_occurs_and_is_counted(run):
    text = "JosÃ©,M?ller\n" + "Åsa,Zoë\n" * 4000 + "JosÃ©\n1,ROMÃ…,x\n2,TITÃ…\n3,ROMÃ…\nM?ller\n"
    [answer] = diagnose(run, [text])
    doubt = answer["doubts"][0]
    assert [doubt[key] for key in ("line", "column", "after", "count")] == [4003, 3, "ROMÅ", 2]
    assert (doubt["context"]["left"], doubt["context"]["right"]) == ("1,", ",x")
    long = "ü" * 9000
    cases = [[{"ROMÃ…": "ROMÅ"}, False], [{"JosÃ©": "JosÃ©", "M?ller": long}, False], [{"TITÃ…": "T"}, True]]
    assert run(f"{MODULES} core/repair/choices.js", CHOSEN, [text, cases]) == [
        [text.replace("JosÃ©", "José").replace("ROMÃ…", "ROMÅ"), counts(repaired=4, doubtful=1, lost=2)],
        [text.replace("M?ller", long), counts(repaired=2, refused=2, doubtful=3)],
        [text.replace("TITÃ…", "T"), counts(repaired=1, refused=2, doubtful=2, lost=2)],
    ]


def test_a_lost_word_gets_a_suggestion_only_where_one_spelling_fits(run):
    text = "M?ller,M??ller,[K\ufffdln],B?hm,Sch?n,H?user,مح\ufffdد\nMüller,KÃ¶ln,Böhm,Bähm,Hauser,محمد,JosÃ©"
    [answer] = diagnose(run, [text])
    suggestions = [row.get("suggestion") for row in answer["losses"]]
    assert suggestions == ["Müller", "Müller", "[Köln]", None, None, None, "محمد"]


def test_a_text_is_mostly_lost_when_it_has_more_gaps_than_letters(run):
    texts = ["id,name\n" + "1,????? ????\n" * 9, "id,name\n" + "1,M?ller\n" * 9, "1+1=?\n2+2=?"]
    assert [answer["isMostlyLost"] for answer in diagnose(run, texts)] == [True, False, False]


def test_the_quick_repair_of_a_string_is_the_pages_first(run):
    texts = ["JosÃ©", "ÇáÓáÇã", "José", "caf\ufffd", "ï»¿id", ""]
    quick = "({ repairText }, texts) => texts.map(repairText).map(({ verdict, text }) => [verdict, text])"
    assert run("core/repair/text.js", quick, texts) == [
        ["garbled", "José"],
        ["garbled", "السلام"],
        ["clean", "José"],
        ["lost", "caf\ufffd"],
        ["garbled", "\ufeffid"],
        ["clean", ""],
    ]
