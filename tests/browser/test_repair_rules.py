"""The rules of a repair, on seeded tables that mix scripts, names, units and layers."""

import math
import random
import re
from collections import Counter

import pytest
from babel import Locale

from bench.corpus import encode
from bench.garbling import damaged_samples, garble
from bench.tables import CELL_ENDS, Table, tables, vocabulary
from data.model.translations import translations
from tests.support.repairing import diagnose, outcome

IN_SLICES = """async ({ reporter, applier, collect, through, rowsIn }, [text, steps, sizes]) => {
  const bytes = new TextEncoder().encode(text);
  return Promise.all(sizes.map(async (size) => {
    const chunks = [];
    for (let at = 0; at < bytes.length; at += size) chunks.push(bytes.slice(at, at + size));
    const examining = reporter(steps);
    const examined = await collect(through(chunks, [examining]));
    const { rows, plan } = examining.report();
    const saved = await collect(through(chunks, [applier(plan)]));
    return [await examined.text(), await saved.text(), [...rowsIn(rows)]];
  }));
}"""


@pytest.fixture(scope="module")
def mixed():
    return tables("tuning", [2] * 16 + [12] * 6 + [100] * 3, seed=12)


@pytest.fixture(scope="module")
def _answers():
    return []


@pytest.fixture
def results(run, mixed, _answers):
    """Each table, as it was, as shown and as repaired, with its answer."""
    shown = [table.text(table.shown) for table in mixed]
    _answers[:] = _answers or diagnose(run, shown)
    return [
        (table.text(table.originals), text, outcome(text, answer), answer)
        for table, text, answer in zip(mixed, shown, _answers, strict=True)
    ]


def cells(results):
    return [cell for *texts, _ in results for cell in zip(*map(CELL_ENDS.split, texts), strict=True)]


def test_a_correct_cell_comes_back_unchanged(results):
    correct = [(shown, repaired) for original, shown, repaired in cells(results) if shown == original]
    assert sum(not shown.isascii() for shown, _ in correct) > 100
    assert [pair for pair in correct if pair[0] != pair[1]] == []


def test_ascii_comes_back_exactly(results):
    for _, shown, repaired, _ in results:
        assert repaired.encode("ascii", "ignore") == shown.encode("ascii", "ignore")


def test_a_lone_letter_is_never_a_gap(run, results):
    chance = random.Random(3)
    leads = [
        "Åsa",
        "Weiß",
        "Ângela",
        "Çağla",
        "Äijö",
        "SÃO",
        "Ñuño",
        "Øre",
        "Groß'",
        "UMEÅ",
        "José",
        "Ýrr",
        "Ðan",
    ]
    garbled = [
        garble(name, "UTF-8", "windows-1252") for name in ("Dvořák", "Zoë", "Đức", "Łódź", "Niño", "سعيد")
    ]
    rows = [chance.sample(leads, 3) + chance.sample(garbled, 2) for _ in range(24)]
    texts = [chance.choice(" ,\n").join(chance.sample(row, len(row))) for row in rows]
    repaired = [answer["text"] for answer in diagnose(run, texts)]
    assert [
        text for row, text in zip(rows, repaired, strict=True) if not all(name in text for name in row[:3])
    ] == []
    assert [text for text in [*repaired, *(result[2] for result in results)] if "\ufffd" in text] == []


def test_no_cause_is_invented(run):
    chance = random.Random(4)
    originals = [[*chance.sample(vocabulary("tuning"), 298), "Như Ý", "10 kΩ"] for _ in range(2)]
    shown = [[garble(cell, "UTF-8", "windows-1252") for cell in table] for table in originals]
    table = Table([], [], "{},{},{}\n")
    for original, answer in zip(originals, diagnose(run, map(table.text, shown)), strict=True):
        assert [len(cause["steps"]) for cause in answer["causes"]] == [1]
        assert answer["text"] == table.text(original)


def test_a_guess_among_correct_text_needs_more_than_a_short_word(run):
    correct = "\n".join(Locale("fr").territories.values())
    originals = [f"{correct}\n{words}" for words in ("في", "المكتبة الوطنية الجديدة")]
    texts = [
        f"{correct}\n{garble(text[len(correct) + 1 :], 'windows-1256', 'windows-1252')}" for text in originals
    ]
    assert [*map(outcome, texts, diagnose(run, texts))] == [texts[0], originals[1]]


def test_an_established_cause_reaches_every_cell_however_rare(run, results):
    garbled = [(original, repaired) for original, shown, repaired in cells(results) if shown != original]
    assert len(garbled) > 100
    # Only a word that is also sound as it stands may wait for a tick.
    doubts = [doubt for *_, answer in results for doubt in answer["doubts"]]
    waiting = [(original, repaired) for original, repaired in garbled if repaired != original]
    assert len(waiting) <= len(garbled) / 200
    for original, repaired in waiting:
        assert any(repaired.replace(doubt["before"], doubt["after"]) == original for doubt in doubts)
    rare = ["Sensor ΔT", "ǃXóõ", "x̄", "ᏣᎳᎩ", "Ȝogh", "ʻOkina", "5 Ω"]
    original = "Müller,José\n" * 3000 + ",".join(rare)
    alone = "Müller,José\n" * 3000 + "{}\n" + "Åsa,Zoë\n" * 3000
    texts = [
        garble(original, "UTF-8", "windows-1252"),
        alone.format(garble("Ali Şahin", "UTF-8", "windows-1252")),
    ]
    assert [answer["text"] for answer in diagnose(run, texts)] == [original, alone.format("Ali Şahin")]


def test_the_list_of_changes_accounts_for_the_whole_difference(results):
    for _, shown, repaired, answer in results:
        listed, actual = Counter(), Counter(shown)
        actual.subtract(repaired)
        for change in answer["changes"]:
            assert change["before"] in shown.split("\n")[change["line"] - 1]
            listed.update(change["before"] * change["changed"])
            listed.subtract(change["after"] * change["changed"])
        assert listed == actual


def test_slices_may_end_anywhere(run):
    original = (
        "plain words\r\n" * 1700 + "voilà le thé;Привет мир\r\n" * 40 + "今天晚上我们一起去看电影。" * 200
    )
    text = garble(original, "UTF-8", "windows-1252", "windows-1252")
    [answer] = diagnose(run, [text])
    modules = "core/repair/report/reporter.js core/repair/apply/stage.js core/files/pipeline.js"
    modules += " core/repair/report/rows.js"
    steps = [{**step, "odds": step["odds"] or math.inf} for step in answer["plan"]["steps"]]
    outcomes = run(modules, IN_SLICES, [text, steps, [61, 1000, 4099]])
    assert outcomes == [[original, original, answer["changes"]]] * 3


def test_escapes_and_rare_letters_start_no_search_but_garbled_letters_do(run):
    usual = [r"Первая строка.\nВторая", "тӀехь дац", "网页浏览器", "Odwumanyɛni"]
    odd = ["Ðÿáîâî", "nВторая", "鏂囦欢", "cafÃ©"]
    script = "({ countOddPairs }, texts) => texts.map((text) => countOddPairs(text, 1, true))"
    assert run("core/scoring/broken.js", script, usual + odd) == [0] * len(usual) + [1] * len(odd)


def test_correct_text_in_languages_that_were_never_counted_is_left_alone(run):
    codes = "uzn_latn uzn_cyrl sah tat ckb skr fon lia ibo nav cak gug lij hau_NG pcd vep ell_polytonic chv"
    texts = ["\n".join(translations("", code, "held-out")) for code in codes.split()]
    answers = diagnose(run, texts)
    assert [(answer["verdict"], answer["doubts"]) for answer in answers] == [("clean", [])] * len(texts)


@pytest.mark.parametrize(
    ("code", "encoding"),
    [("cmn_hans", "GBK"), ("arb", "windows-1256"), ("hrv", "windows-1250"), ("kor", "EUC-KR")],
)
def test_length_never_lowers_the_evidence(run, code, encoding):
    lines = [line for line in translations("", code, "held-out") if encode(line, encoding)]
    originals = ["\n".join(text) for text in (lines[:3], lines[:10], lines, lines * 20)]
    shown = [garble(text, encoding, "windows-1252") for text in originals]
    by_hand = diagnose(run, shown, written=encoding, read="windows-1252")
    assert [answer["text"] for answer in diagnose(run, shown)] == originals
    assert [answer["repairs"][0]["text"] for answer in by_hand] == originals


def test_a_few_odd_names_raise_no_doubt_about_the_correct_words(run):
    odd = ["ÇáÓáÇã", "ÝÇØãÉ", "ãÍãÏ"]
    rows = random.Random(6).sample(vocabulary("tuning"), 3000)
    [answer] = diagnose(run, ["\n".join([*rows[:1500], *odd, *rows[1500:]])])
    assert (answer["verdict"], answer["changes"]) == ("clean", [])
    assert {doubt["before"] for doubt in answer["doubts"]} <= set(odd)


def test_two_columns_in_two_legacy_encodings_both_come_back(run):
    chance = random.Random(7)
    spanish, arabic = (
        [name for name in Locale(tag).territories.values() if encode(name, encoding) and not name.isascii()]
        for tag, encoding in (("es", "cp850"), ("ar", "windows-1256"))
    )
    rows = [(chance.choice(spanish), chance.choice(arabic)) for _ in range(200)]
    shown = "".join(
        f"{garble(one, 'cp850', 'windows-1252')},{garble(other, 'windows-1256', 'windows-1252')}\n"
        for one, other in rows
    )
    [answer] = diagnose(run, [shown])
    # The Arabic comma that stands for í may also follow a Latin word.
    offers = [(row["after"], row["suggestion"]) for row in answer["rows"] if "suggestion" in row]
    assert (offers, answer["doubts"]) == ([("Hait،", "Haití")], [])
    assert answer["text"].replace("Hait،", "Haití") == "".join(f"{one},{other}\n" for one, other in rows)


def test_the_longer_a_text_the_more_words_a_guess_needs(run):
    compass = ["ПнЗ", "ПдЗ", "ПнУ", "ПдУ", "ЦП:", "ПнПнЗ", "ПдПдЗ", "ЗПнЗ"]
    names = [name for each in ("territories", "languages") for name in getattr(Locale("be"), each).values()]
    text = "\n".join([*names, *translations("", "bel", "tuning"), *compass])
    [answer] = diagnose(run, [text])
    assert outcome(text, answer) == text


def test_what_chance_improves_slightly_is_left_alone(run):
    rows = random.Random(8).choices(["जीवन", "विली", "[सब]"], k=60)
    texts = [
        "G‘azalkent\nG’allaorol Shahri\nDruzhba\nDardoq\nDang‘ara",
        "Stráïsta",
        "\n".join([*Locale("bg").territories.values(), "512 кБ", "16 МБ"]),
        "\n".join(f"{number};{number * 7 % 99} {word}" for number, word in enumerate(rows)),
    ]
    assert [outcome(text, answer) for text, answer in zip(texts, diagnose(run, texts), strict=True)] == texts


def test_a_correct_word_that_looks_like_a_sequence_stays_among_garbled_ones(run):
    correct = ["é_bauche", "à_s", "Ù_r", "café_noir.txt", "$(W)\xa0×\xa0$(H)", "640\xa0×\xa0480"]
    names = [name for name in Locale("fr").territories.values() if not name.isascii()][:20]
    shown = [garble(name, "UTF-8", "windows-1252") for name in names]
    answers = diagnose(run, ["\n".join([*shown, word]) for word in correct])
    assert [answer["text"] for answer in answers] == ["\n".join([*names, word]) for word in correct]


def test_rare_names_get_their_letters_back_and_not_loose_accents(run):
    original = "Illéla,Ilella,Illela,Illeta,Illéla,Illéta\nIferouâne,Iferouan,Iferouane,Iferouâne\nFalmey"
    [answer] = diagnose(run, [garble(original, "UTF-8", "windows-1252")])
    assert answer["text"] == original


def test_a_default_repair_never_makes_a_damaged_text_worse(run):
    chance = random.Random(9)
    tails = ["", " (1997)", " notice", "_id", ' "ok"']
    samples = chance.sample(damaged_samples("sentence", "tuning", 1), 40)
    texts = [sample.garbled + chance.choice(tails) for sample in samples]
    texts += [garble(text, "UTF-8", "windows-1252") for text in ("a\x07b é\x85 ñ", "caf\ufffd é", "\x81é")]
    for text, answer in zip(texts, diagnose(run, texts), strict=True):
        repaired = outcome(text, answer)
        # A space, a quote, `?` or `_` may have stood for a byte.
        rest = iter(repaired)
        assert all(character in rest for character in re.findall(r"[!#-&(->@-^`-~]", text)), text
        assert set(re.findall(r"[\0-\x1f\x7f-\x9f]", repaired)) <= set(text), text
        for change in answer["changes"]:
            assert "\ufffd" not in change["after"] or re.search(r"[^\0-\x7f\ufffd]", change["after"]), text


def test_a_short_word_brings_in_no_script_or_rare_letter(run):
    names = [name for name in Locale("es").territories.values() if not name.isascii()][:30]
    shown = [garble(name, "UTF-8", "windows-1252") for name in names]
    correct = ["Ç’a", "Ç’aurait", "Ñ–Z", "Ø½", "Ø¼ in", "É—non", "Ö–A"]
    for rest, original in ((shown, names), (shown + names, names + names), ([], [])):
        texts = ["\n".join([*rest, word]) for word in correct]
        assert [*map(outcome, texts, diagnose(run, texts))] == [
            "\n".join([*original, word]) for word in correct
        ]


def test_names_from_several_countries_are_not_taken_for_one_other_language(run):
    chance = random.Random(10)
    stems = [
        "".join(chance.choice("bcdlmnprstv") + chance.choice("aeiou") for _ in range(4)) for _ in range(900)
    ]
    original = "\n".join(stem.title() + chance.choice(["ción", "ñez", "ère", "ão"]) for stem in stems)
    texts = [original, garble(original, "UTF-8", "windows-1252")]
    assert [*map(outcome, texts, diagnose(run, texts, with_rivals=False))] == [original] * 2


def test_a_languages_own_letters_and_one_stray_control_are_no_cause(run):
    ewe = [*Locale("ee").territories.values(), *Locale("ee").languages.values(), "gbeƒãɖeɖe", "agbalẽ ƒã"]
    swedish = [*Locale("sv").territories.values(), "p\x81åminnelse"]
    texts = ["\n".join(lines) for lines in (ewe, swedish)]
    assert [*map(outcome, texts, diagnose(run, texts, with_rivals=False))] == texts
