"""Which encodings can hold a text, and the way from a wrong address to an encoding's page."""

import random
import unicodedata

from forty.content.standard import encodings
from tests.support.node import node

COVERAGE = (
    "(m, texts) => texts.map((text) => m.coverageOf(text, m.ENCODINGS.filter((each) => !each.isOutside)))"
)
MODULES = "core/characters/coverage.js core/encoding/encodings.js"


def troubles(visitor, name):
    row = f'#coverage [data-encoding="{name}"]'
    kinds = visitor.attributes(f"{row} p", "data-kind")
    return visitor.attribute(row, "data-holds"), {
        kind: "".join(visitor.texts(f"{row} [data-kind={kind}] .glyph")) for kind in kinds
    }


def test_the_index_lists_the_forty_without_javascript(new_visitor):
    visitor = new_visitor("chromium", java_script_enabled=False).open("ar/encodings/")
    assert visitor.attributes("#index a", "href") == [f"{name.lower()}/" for name in encodings()]
    assert visitor.page.is_hidden("#input") and visitor.page.is_visible("#tool noscript p")


def test_each_encoding_says_what_it_would_do_to_a_text(visitor):
    visitor.open("en/encodings/").fill("#input", "¥5 ｱ\n丂")
    assert sorted(visitor.attributes("#coverage li", "data-encoding")) == sorted(encodings())
    assert troubles(visitor, "gb18030") == ("yes", {})
    assert troubles(visitor, "GBK") == ("no", {"lost": "¥ｱ"})
    assert troubles(visitor, "EUC-JP") == ("no", {"changed": "¥", "read-only": "丂"})
    assert troubles(visitor, "windows-1252") == ("no", {"lost": "ｱ丂"})
    assert visitor.texts("#coverage h3:visible") == [
        "Can hold it: 4",
        "Cannot hold it: 36",
    ]

    assert troubles(visitor.fill("#input", "Łódź"), "GBK") == ("no", {"lost": "Łź"})
    assert troubles(visitor.fill("#input", "丂"), "EUC-JP") == ("partly", {"read-only": "丂"})
    assert troubles(visitor.fill("#input", "Tiếng"), "windows-1258") == ("partly", {"decomposed": "ế"})
    decomposed = unicodedata.normalize("NFD", "한")
    assert troubles(visitor.fill("#input", decomposed), "EUC-KR") == ("partly", {"composed": decomposed})
    assert visitor.fill("#input", "").page.locator("#coverage section:visible").count() == 0


def test_all_of_a_long_text_is_read_and_what_is_not_listed_is_counted(chromium):
    ideographs = "".join(map(chr, range(0x4E00, 0x4E64)))
    chromium.open("en/encodings/").fill("#input", "plain text\n" * 20_000 + ideographs * 2)
    assert chromium.text('[data-encoding="KOI8-R"] p').startswith("Loses 100 different characters: 一 丁")
    assert chromium.text('[data-encoding="KOI8-R"] p').endswith(f"{ideographs[39]} Not listed: 60 more.")


def test_a_text_past_either_limit_is_refused_and_kept(chromium):
    chromium.open("en/encodings/")
    for text in ["a" * 2_000_001, "".join(map(chr, range(0x20000, 0x20000 + 50_001)))]:
        chromium.fill("#input", "é")
        assert "more than 2,000,000 characters, or more than 50,000" in chromium.fill("#input", text).text(
            "#error"
        )
        assert chromium.texts("#coverage li") == [] and chromium.value("#input") == text


def test_the_filter_knows_labels_other_programs_names_and_languages(visitor):
    def shown(typed):
        return visitor.fill("#filter", typed).attributes("#index li:not([hidden])", "data-name")

    visitor.open("en/encodings/", filter="cp932")
    assert visitor.attributes("#index li:not([hidden])", "data-name") == ["Shift_JIS"]
    assert [shown(each) for each in ["Latin-1", "utf8mb4", "greek", "火"]] == [
        ["windows-1252"],
        ["UTF-8"],
        ["ISO-8859-7", "windows-1253"],
        [],
    ]
    assert visitor.text("#filter-outcome").startswith("Nothing matches.")
    assert {"windows-1252", "windows-1256", "GBK"} < set(shown("ANSI")) and "KOI8-R" not in shown("ANSI")
    assert shown("") == list(encodings())


def test_the_filter_knows_what_the_labels_field_knows_on_both_pages(chromium):
    wanted = {
        "cp1256_general_ci": ["windows-1256"],
        "en_US.UTF-8": ["UTF-8"],
        "ru_RU.KOI8-R": ["KOI8-R"],
        "charset=Shift-JIS": ["Shift_JIS"],
        "uft-8": ["UTF-8"],
    }
    for page, rows in [("en/", "#forty"), ("en/encodings/", "#index")]:
        chromium.open(page)
        shown = f"{rows} [data-name]:not([hidden])"
        assert {
            name: chromium.fill("#filter", name).attributes(shown, "data-name") for name in wanted
        } == wanted
        assert "UTF-32 is real" in chromium.fill("#filter", "UTF-32").text("#filter-outcome")
        chromium.fill("#filter", "cp437").page.click("#filter-outcome :is(a, button)")
        chromium.page.locator("#encoding", has_text="cp437").wait_for()
        assert chromium.fill("#input", "82").text("#output") == "é"


def test_the_index_finds_scripts_and_languages_in_the_pages_language_in_english_and_in_themselves(chromium):
    def shown(typed):
        return set(chromium.fill("#filter", typed).attributes("#index li:not([hidden])", "data-name"))

    chromium.open("ar/encodings/")
    cyrillic = {"IBM866", "ISO-8859-5", "KOI8-R", "KOI8-U", "windows-1251", "x-mac-cyrillic"}
    assert shown("سيريلية") == shown("Cyrillic") == shown("русский") == cyrillic
    assert shown("السويدية") == {"windows-1252", "ISO-8859-15", "macintosh"}


def test_a_long_paste_leaves_the_direction_of_the_box_to_its_first_letter(chromium):
    """With dir="auto", Chromium reads the whole box again for each line."""
    chromium.open("en/encodings/")
    assert [chromium.fill("#input", text).attribute("#input", "dir") for text in ["1 نص", "a نص"]] == [
        "rtl",
        "ltr",
    ]
    for page in ["", "repair/", "errors/", "encodings/"]:
        assert chromium.open(f"ar/{page}").page.locator("textarea[dir=auto]").count() == 0


def test_the_404_page_begins_with_the_browsers_language(new_visitor):
    visitor = new_visitor("chromium", locale="pt-BR").open("404.html")
    assert visitor.attributes("section", "lang")[0] == "pt"


def test_the_text_travels_only_in_a_link_that_is_asked_for(chromium):
    chromium.open("en/encodings/").fill("#input", "ŵ")
    assert "#" not in chromium.page.url
    assert chromium.click("#copy-link").clipboard() == f"{chromium.address}en/encodings/#input=%C5%B5"
    chromium.page.click('#languages [hreflang="ar"]')
    chromium.page.click('[data-holds="yes"][data-encoding="ISO-8859-14"] a')
    chromium.page.wait_for_url("**/ar/encodings/iso-8859-14/")


def test_an_encoding_holds_just_the_texts_that_its_encoder_writes_and_its_decoder_returns(run):
    generator = random.Random(15)
    blocks = [
        (0, 0x17F),
        (0x370, 0x6FF),
        (0x2010, 0x2670),
        (0x3000, 0x9FFF),
        (0xAC00, 0xD7A3),
        (0xFF01, 0xFF9F),
        (0x1F600, 0x2FFFF),
    ]
    texts = ["".join(chr(generator.randint(*block)) for _ in range(2)) for block in blocks * 40]
    names = [name for name in encodings() if not name.startswith(("UTF", "replacement"))]
    expected = node(
        """import { TextDecoder } from "@exodus/bytes/encoding.js";
        import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
        import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
        const survives = (text, [name, isSingleByte]) => {
          const create = isSingleByte ? createSinglebyteEncoder : createMultibyteEncoder;
          const encode = create(name.toLowerCase());
          try { return new TextDecoder(name).decode(encode(text)) === text; } catch { return false; }
        };
        const result = argument.texts.map((text) =>
          argument.names.filter((each) => survives(text, each)).map(([name]) => name))""",
        {"texts": texts, "names": [(name, bool(encodings()[name].table)) for name in names]},
    )
    found = [
        {each["encoding"] for each in coverage if each["holds"] == "yes"}
        for coverage in run(MODULES, COVERAGE, texts)
    ]
    assert found == [{*holders, "UTF-8", "UTF-16BE", "UTF-16LE"} for holders in expected]


def test_no_encoding_holds_half_a_surrogate_pair(run):
    script = '(m) => m.coverageOf("a\\uD83D", m.ENCODINGS).filter(({ holds }) => holds !== "no").length'
    assert run(MODULES, script) == 0


def test_a_wrong_address_leads_to_its_encoding_wherever_the_site_is_published(chromium, site_folder):
    # The test server's root is the folder above the site.
    (site_folder / "404.html").write_bytes((site_folder / "forty/404.html").read_bytes())
    for path, suggestion in {
        "fr/encodings/Shift_JIS/": "fr/encodings/shift_jis/",
        "es/encodings/latin1/": "es/encodings/windows-1252/",
        "encodings/ISO%208859-2.html": "en/encodings/iso-8859-2/",
        "pt/encodings/%E0%A4/": "pt/encodings/",
        "en/encodings/CP-932/": "en/encodings/#filter=cp932",
        "pt-BR/encodings/latin1/": "pt/encodings/windows-1252/",
        "de/encodings/": "en/encodings/",
        "de/": "en/",
        "FR/convert/": "fr/convert/",
        "repair/": "en/repair/",
        "es/erors.html": "es/errors/",
        "ar/koi8-r": "ar/encodings/koi8-r/",
        "en/encoding/latin2": "en/encodings/iso-8859-2/",
        "en/nowhere/latin1/": "en/",
    }.items():
        links = chromium.open(path).page.locator("a:visible")
        assert links.first.evaluate("(link) => link.href") == chromium.address + suggestion
    assert chromium.page.evaluate("document.styleSheets.length") == 1
    chromium.page.click('a[hreflang="ar"]')
    chromium.page.wait_for_url(f"{chromium.address}ar/")
