"""A typed spelling stays text in every format, as that format's own parser reads it."""

import base64
import csv
import io
import json
import random
import sqlite3
from xml.etree import ElementTree

import pytest

SAVE = """async (core, [path, data, encoding, cases]) => {
  const bytes = Uint8Array.fromBase64(data);
  function* chunks() {
    for (let at = 0; at < bytes.length; at += 97) yield bytes.slice(at, at + 97);
  }
  const file = { ...(await core.formatted({ path, chunks })), path };
  const dryRun = await core.dryRunOf(file, await core.surveyText(file.text()), { encoding });
  const texts = [];
  for (const spellings of cases) {
    const choices = new Map(Object.entries(spellings));
    const plan = dryRun.diagnosis?.likeliest.plan ?? null;
    const options = { encoding, errors: 0, plan, choices, rewrites: true, formatReport: null };
    texts.push(await (await core.collect(core.savedChunks(file, options))).text());
  }
  return { texts, strays: [...core.rowsIn(dryRun.strays)] };
}"""
MODULES = "core/repair/report/rows.js " + " ".join(
    f"core/files/{name}.js" for name in ("formatted", "examining", "dry-run", "saving", "pipeline")
)
PIECES = [*"\"'\\,;|<>&` ü語", "]]>", "&amp;", '";', "\\u0041", "--"]
SPELLINGS = ["O'Brien", *("".join(random.Random(seed).choices(PIECES, k=5)) + "x" for seed in range(25))]


def saved(run, path, data, cases, encoding="UTF-8"):
    return run(MODULES, SAVE, [path, base64.b64encode(data).decode(), encoding, cases])


def cells(separator):
    return lambda text: [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]


def in_sqlite(text):
    database = sqlite3.connect(":memory:")
    database.executescript(text)
    return [cell for row in database.execute("SELECT * FROM t") for cell in row]


def in_xml(text):
    return [value for node in ElementTree.fromstring(text) for value in (node.text, *node.attrib.values())]


FILES = {
    "a.csv": ("id,name,note\n" + '1,O?Brien,"Mr O?Brien, ""José"""\n' * 9, cells(",")),
    "b.csv": ("id;name;note\n" + "1,5;José O?Brien;O?Brien\n" * 9, cells(";")),
    "a.tsv": ("id\tname\n" + "1\tO?Brien\n" * 9, cells("\t")),
    "a.json": (json.dumps(["O?Brien", 'a "b" O?Brien \\ é'] * 9), json.loads),
    "a.xml": ("<r>" + "<a b='O?Brien'>O?Brien &amp; é</a><a><![CDATA[< O?Brien ]]></a>" * 9 + "</r>", in_xml),
    "a.sql": (
        "BEGIN TRANSACTION;\nCREATE TABLE t (a, b);\n"
        + "INSERT INTO t VALUES ('O?Brien','it''s \\ O?Brien é');\n" * 9,
        in_sqlite,
    ),
}


@pytest.mark.parametrize("path", FILES)
def test_a_typed_spelling_is_read_back_as_it_was_typed(run, path):
    text, read = FILES[path]
    texts = saved(run, path, text.encode(), [{"O?Brien": spelling} for spelling in SPELLINGS])["texts"]
    for spelling, result in zip(SPELLINGS, texts, strict=True):
        assert read(result) == [value.replace("O?Brien", spelling) for value in read(text)]


def test_the_escapes_that_a_word_had_stay_escapes(run):
    text = json.dumps(["MÃ¼ller\nKÃ¶ln"], ensure_ascii=False)
    [result] = saved(run, "a.json", text.encode(), [{r"MÃ¼ller\nKÃ¶ln": 'Müller\\n"Köln\\'}])["texts"]
    assert json.loads(result) == ['Müller\n"Köln\\']


def test_a_serialised_length_counts_a_typed_spelling_without_its_escapes(run):
    dump = "-- MySQL dump\nINSERT INTO `t` VALUES ('a:1:{i:0;s:%d:\\\"%s\\\";}');\n"
    data = (dump % (10, "é O?Brien")).encode()
    [result] = saved(run, "a.sql", data, [{"O?Brien": "Ó'B\\\";"}])["texts"]
    assert result == dump % (len("é Ó'B\\\";".encode()), "é Ó''B\\\\\";")


def test_stray_bytes_are_rows_and_a_choice_changes_only_them(run):
    start, end = "مرحبا ط\nقطر ".encode(), b" 50\n"
    data = start + b"\xd8" + end + b"x \xd8\n"
    result = saved(run, "a.txt", data, [{}, {"\\xD8": "Ø"}, {"\\xD8": "\\xD8"}], "UTF-8+windows-1256")
    [row] = result["strays"]
    assert [row[key] for key in ("before", "after", "count", "line", "column")] == ["\\xD8", "ط", 2, 2, 5]
    assert result["texts"] == [f"مرحبا ط\nقطر {each} 50\nx {each}\n" for each in "طØ\ufffd"]


def test_a_serialised_string_in_ascii_is_counted_again_once_it_is_respelt(run):
    dump = '-- MySQL dump\nINSERT t VALUES (\'a:2:{i:0;s:%d:\\"%s\\";i:1;s:2:\\"ok\\";}\');\n'
    [result] = saved(run, "a.sql", (dump % (6, "M?ller")).encode(), [{"M?ller": "Müller"}])["texts"]
    assert result == dump % (7, "Müller")
