"""A file gets the same verdict and the same saved bytes on both pages, alone or in a batch."""

import csv
import gzip
import io
import unicodedata

import pytest

from bench.garbling import garble
from tests.support.zips import contents, zip_of

ARABIC = "1\r\n00:00:01,000 --> 00:00:03,000\r\nالقطار يصل في المساء، فلا تتأخر عن المحطة.\r\n"
FRENCH = "Le marché ouvre à neuf heures, près de la forêt.\n"
PAGE = '<html><meta charset="{}"><p>Jānis Bērziņš dzīvo Rīgā.'
# A capital and a sign that can follow it, or one letter.
DOUBTS = "Åsa,Zoë\n" * 4000 + "JosÃ©\nROMÃ…\nTITÃ…\n"
WESTERN = ["José Muñoz", "Peña", "Málaga", "Núñez", "Córdoba", "Ibáñez", "Almería"]
EASTERN = ["محمد عبد الله", "فاطمة الزهراء", "أحمد حسن", "خالد إبراهيم", "مريم يوسف"]
COLUMNS = [(WESTERN[number % 7], EASTERN[number % 5]) for number in range(200)]


def western(text):
    return garble(text, "UTF-8", "windows-1252")


# By name: the bytes, the state in a batch, and what is saved, or None if nothing is.
FILES = {
    "legacy.srt": (ARABIC.encode("cp1256"), "convert", ARABIC),
    "garbled.srt": (western(ARABIC).encode(), "repair", ARABIC),
    "padded.srt": (ARABIC.encode("cp1256") + bytes(511), "convert", ARABIC + "\0" * 511),
    "wide.txt": (western(FRENCH).encode("utf-16"), "repair", FRENCH),
    "marked.csv": (western(FRENCH).encode("utf-8-sig"), "repair", "\ufeff" + FRENCH),
    "declared.html": (PAGE.format("windows-1257").encode("cp1257"), "convert", PAGE.format("utf-8")),
    "garbled.html": (western(PAGE.format("iso-8859-1")).encode(), "repair", PAGE.format("utf-8")),
    "sound.srt": (ARABIC.encode("utf-8-sig"), "utf8", None),
    "mail.eml": (b"MIME-Version: 1.0\n\n" + FRENCH.encode("cp1252"), "left", None),
}
GIVEN = {name: data for name, (data, _, _) in FILES.items()}
SAVED = {name: text.encode() if text else data for name, (data, _, text) in FILES.items()}
SAVE = {"convert": "#save", "repair": "#repairs > .row [data-action=download]"}


def choose(visitor, name, data):
    return visitor.upload({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def saved(visitor, button="#save"):
    name, path = visitor.download(button)
    visitor.wait()
    return name, path.read_bytes()


def listed(visitor, button="#list"):
    return [*csv.reader(io.StringIO(saved(visitor, button)[1].decode("utf-8-sig")))]


def states(visitor):
    names, found = (visitor.attributes("#files > li", f"data-{key}") for key in ("path", "state"))
    return dict(zip(names, found, strict=True))


@pytest.mark.parametrize("page", SAVE)
def test_each_file_alone(chromium, page):
    chromium.open(f"en/{page}/")
    for name, (data, state, text) in FILES.items():
        choose(chromium, name, data)
        assert ("This text is garbled" in chromium.page.inner_text("#tool")) == (state == "repair"), name
        assert chromium.page.is_visible(SAVE[page]) == bool(text), name
        assert not text or saved(chromium, SAVE[page])[1] == text.encode(), name


@pytest.mark.firefox_too
@pytest.mark.parametrize("page", SAVE)
def test_all_of_them_in_a_zip(visitor, page):
    choose(visitor.open(f"en/{page}/"), "all.zip", zip_of(GIVEN))
    assert states(visitor) == {name: state for name, (_, state, _) in FILES.items()}
    assert [*states(visitor).values()] == ["repair"] * 4 + ["left"] + ["convert"] * 3 + ["utf8"]
    assert contents(visitor.download("#save")[1]) == SAVED
    outcome = visitor.wait().text("#outcome")
    assert "Files converted: 3. Files repaired: 4. Files kept as they were: 2." in outcome


def test_two_columns_in_two_encodings_are_repaired_alike_on_both_pages(chromium):
    data = b"".join(west.encode("cp850") + b";" + east.encode("cp1256") + b"\r\n" for west, east in COLUMNS)
    text = "".join(f"{west};{east}\r\n" for west, east in COLUMNS)
    for page, button in SAVE.items():
        assert saved(choose(chromium.open(f"en/{page}/"), "a.csv", data), button)[1].decode() == text


def test_the_box_rules_the_repair_and_a_label_unticks_it(chromium):
    garbled = western(FRENCH).encode()
    choose(chromium.open("en/convert/"), "a.txt", FRENCH.encode("cp1252"))
    assert not chromium.page.is_visible("#mend")
    choose(chromium, "a.txt", garbled)
    assert (chromium.text("#preview"), chromium.text("[data-count=repaired]")) == (FRENCH, "4")
    assert not chromium.click("#mend").page.is_visible("#save")
    assert chromium.text("#preview") == western(FRENCH) and "is garbled" in chromium.text("#verdict")

    choose(chromium.open("en/convert/", label="latin1"), "a.txt", FRENCH.encode())
    assert not chromium.page.is_checked("#mend")
    assert saved(chromium)[1] == garbled and "not repaired" in chromium.text("#outcome")
    assert saved(chromium.click("#mend"))[1] == FRENCH.encode()


def test_doubts_wait_for_a_tick_which_needs_no_new_pass(chromium):
    choose(chromium.open("en/convert/"), "a.csv", DOUBTS.encode())
    mended = DOUBTS.replace("JosÃ©", "José")
    assert chromium.text("#awaiting [data-count]") == "2"
    assert saved(chromium)[1].decode() == mended and "left as they were: 2" in chromium.text("#outcome")
    chromium.page.evaluate(
        """() => {
          const { postMessage } = Worker.prototype;
          window.jobs = [];
          Worker.prototype.postMessage = function (job) { jobs.push(job.name); postMessage.call(this, job); };
        }"""
    )
    chromium.click("#awaiting").choose("#review-kind", "doubtful").click("#review-all").tick("TITÃ…")
    assert (chromium.text("#awaiting [data-count]"), chromium.page.evaluate("jobs")) == ("1", [])
    assert saved(chromium)[1].decode() == mended.replace("ROMÃ…", "ROMÅ")


def test_save_takes_the_worker_that_examined_the_file(new_visitor):
    visitor = new_visitor("chromium")
    choose(visitor.open("en/convert/"), "a.csv", DOUBTS.encode())
    assert saved(visitor)[1].decode() == DOUBTS.replace("JosÃ©", "José")
    assert len(visitor.page.workers) == 1


def test_if_nothing_would_change_only_a_copy_for_excel_is_offered(chromium):
    choose(chromium.open("en/convert/"), "a.txt", FRENCH.encode())
    assert "nothing to change" in chromium.text("#verdict") and not chromium.page.is_visible("#save")
    choose(chromium, "a.zip", zip_of({"a.txt": FRENCH.encode(), "b.txt": b"b"}))
    assert "nothing to change" in chromium.text("#verdict") and not chromium.page.is_visible("#save")
    choose(chromium, "a.csv", FRENCH.encode())
    assert saved(chromium, "#save-excel") == ("a-utf8.csv", FRENCH.encode("utf-8-sig"))
    choose(chromium, "a.zip", zip_of({"a.csv": FRENCH.encode(), "b.txt": b"b"}))
    assert contents(chromium.download("#save-excel")[1]) == {
        "a.csv": FRENCH.encode("utf-8-sig"),
        "b.txt": b"b",
    }
    choose(chromium.open("en/repair/"), "a.csv", FRENCH.encode())
    assert saved(chromium, "#save-excel")[1] == FRENCH.encode("utf-8-sig")


def test_garbled_names_come_back_and_a_clash_never_overwrites(chromium):
    files = {
        western("Canción/año nuevo.txt"): b"1",
        western("Canción/José.txt"): b"2",
        western("Canción/") + "JOSÉ.txt": b"3",
        unicodedata.normalize("NFD", western("forêt.txt")): b"4",
    }
    choose(chromium.open("en/convert/"), "a.zip", zip_of(files))
    assert [*chromium.review().values()] == ["Canción", "año nuevo.txt", "José.txt", "forêt.txt"]
    assert "keeps the old one" in chromium.texts("#words li")[2]
    assert contents(chromium.download("#save")[1]) == {
        "Canción/año nuevo.txt": b"1",
        "Canción/" + western("José.txt"): b"2",
        "Canción/JOSÉ.txt": b"3",
        "forêt.txt": b"4",
    }
    assert "Names repaired: 3" in chromium.wait().text("#outcome") and "taken: 1" in chromium.text("#outcome")
    assert not chromium.click("#mend").page.is_visible("#save")
    choose(chromium.open("en/convert/"), western("Canción.txt"), b"plain")
    assert saved(chromium) == ("Canción.txt", b"plain")


def test_the_list_covers_a_batch_by_file_with_every_loss(chromium):
    lost = "INSERT " + "('M\ufffdller')," * 2100
    files = {western("é/a.txt"): western("un\nété\n").encode(), "b.txt": lost.encode(), "c.txt": b"c"}
    choose(chromium.open("en/convert/"), "a.zip", zip_of(files | {western("é/Canción.txt"): b"d"}))
    assert chromium.text("#lost-note [data-count]") == "2,100"
    headings, *rows = listed(chromium)
    assert headings == ["File", "Line", "Before", "After", "Count", "Outcome", "Column", "Surrounding text"]
    assert [row[3] for row in rows if row[5] == "Renamed"] == ["é", "Canción.txt"]
    assert [row for row in rows if row[5] == "Repaired"] == [
        ["é/a.txt", "2", western("été"), "été", "1", "Repaired", "1", "été"]
    ]
    assert [(row[0], row[4], row[6]) for row in rows if row[5] == "Lost"] == [("b.txt", "2100", "10")]


@pytest.mark.parametrize("page", SAVE)
def test_a_gzip_is_saved_as_one(chromium, page):
    text = FRENCH * 30_000
    choose(chromium.open(f"en/{page}/"), "log.txt.gz", gzip.compress(western(text).encode()))
    name, data = saved(chromium, SAVE[page])
    suffix = {"convert": "utf8", "repair": "repaired"}[page]
    assert (name, gzip.decompress(data).decode()) == (f"log-{suffix}.txt.gz", text)
    choose(chromium, "cut.txt.gz", gzip.compress(text.encode())[:-20])
    assert "cut.txt.gz is damaged" in chromium.text("#error") and not chromium.page.is_visible(SAVE[page])


def test_controls_in_a_name_are_drawn_by_name(chromium):
    name = "a\u202etrs.txt"
    choose(chromium.open("en/convert/"), name, FRENCH.encode("cp1252")).click("#save")
    for place in ("#file-facts", "#outcome"):
        assert chromium.attributes(f"{place} .invisible", "data-name") == ["RLO"]
    choose(chromium, "a.zip", zip_of({name: b"a"}))
    assert chromium.attributes("#files .path .invisible", "data-name") == ["RLO"]
    choose(chromium, "a.zip", zip_of({f"../{name}": b"a"}))
    assert chromium.attributes("#error .invisible", "data-name") == ["RLO"]
