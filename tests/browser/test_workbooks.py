"""A workbook's text cells are repaired, and all else in it stays."""

import io
import random
import re
import zipfile

import openpyxl
import pytest
import xlsxwriter

from tests.support.formats import choose, garbled, save, save_all
from tests.support.workbooks import FORMULAS, TEXTS, calculating_workbook, contents, workbook


def parts(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def packed(entries):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return content.getvalue()


@pytest.mark.parametrize(
    ("is_inline", "changed"),
    [(False, ["xl/sharedStrings.xml", "xl/tables/table1.xml"]), (True, ["xl/worksheets/sheet1.xml"])],
)
def test_only_the_text_of_cells_changes(run_in_each, is_inline, changed):
    given = workbook(garbled, is_inline=is_inline)
    saved = save(run_in_each, "a.xlsx", given, repairs=True)
    assert contents(saved.data) == contents(workbook(is_inline=is_inline))
    before, after = parts(given), parts(saved.data)
    assert list(before) == list(after)
    assert sorted(name for name in before if before[name] != after[name]) == changed
    assert [line["text"] for line in saved.notes["workbook-kept"]["lines"]] == [garbled("Données")]


def test_lines_are_placed_by_sheet_and_cell(run):
    places = save(run, "a.xlsx", workbook()).places
    assert places == [f"{garbled('Données')}!{cell}" for cell in ["A1", "B1", "B1", "A2", "C2", "A3"]]


def test_a_correct_workbook_keeps_its_bytes(run):
    assert save(run, "a.xlsx", given := workbook(), repairs=True).data == given


def test_a_heading_that_a_formula_names_is_kept(run):
    formula = garbled('=COUNTIF(Table1[Prénom],"*café*")')
    saved = save(run, "a.xlsx", workbook(garbled, formula=formula), repairs=True)
    rows, [names] = contents(saved.data)[garbled("Données")]
    assert names[0] == rows[0][0] == garbled("Prénom")
    assert (rows[0][1], rows[9][3]) == ("Année\nd'entrée", formula)
    assert rows[2][0] == garbled("Le café\nest fermé")
    places = {line["place"].rpartition("!")[2] for line in saved.notes["workbook-kept"]["lines"]}
    assert places == {"", "D10", "A1", "A2", "A3"}
    # The list of changes is made from this text, so it cannot claim them.
    assert garbled("café").encode() not in saved.text


def test_a_heading_that_would_become_a_duplicate_is_kept(run):
    entries = parts(workbook(garbled))
    for name in ["xl/sharedStrings.xml", "xl/tables/table1.xml"]:
        entries[name] = re.sub(garbled("(?s)Année.*?entrée"), "prénom", entries[name].decode()).encode()
    saved = save(run, "a.xlsx", packed(entries), repairs=True)
    rows, [names] = contents(saved.data)[garbled("Données")]
    assert names == rows[0][:2] == [garbled("Prénom"), "prénom"]


def test_a_heading_respelt_into_a_duplicate_holds_save_until_it_is_spelt_otherwise(chromium):
    with xlsxwriter.Workbook(content := io.BytesIO()) as book:
        table = {
            "columns": [{"header": garbled("Prénom")}, {"header": "Nom"}],
            "data": [[garbled("Zoé"), "A"]],
        }
        book.add_worksheet("People").add_table("A1:B2", table)
    choose(chromium, "a.xlsx", content.getvalue()).respell(garbled("Prénom"), "NOM")
    assert "Excel would not open the workbook" in chromium.text("#tool")
    assert not chromium.page.is_visible("#save")
    saved = chromium.respell(garbled("Prénom"), "Surnom").download("#save")[1]
    assert contents(saved.read_bytes())["People"] == ([["Surnom", "Nom"], ["Zoé", "A"]], [["Surnom", "Nom"]])


@pytest.mark.parametrize("settings", ["", '<calcPr calcId="1"/>', "<calcPr fullCalcOnLoad='0'/>"])
def test_stored_results_are_repaired_and_recalculation_is_asked_for(run, settings):
    entries = parts(calculating_workbook(garbled))
    entries["xl/workbook.xml"] = re.sub("<calcPr.*?>", settings, entries["xl/workbook.xml"].decode()).encode()
    saved = save(run, "a.xlsx", packed(entries), repairs=True)
    assert (
        openpyxl.load_workbook(io.BytesIO(saved.data), data_only=True)["Sums"]["A1"].value == "Crème brûlée"
    )
    main = parts(saved.data)["xl/workbook.xml"].decode()
    assert re.search(r"</definedNames><calcPr fullCalcOnLoad=.1.[^<]*/></workbook>", main)


def test_cells_that_formulas_depend_on_stay_and_are_named(run):
    saved = save(run, "a.xlsx", calculating_workbook(garbled), repairs=True)
    found = contents(saved.data)
    stay = ["A2", "A3", "A4", "A5", "A6", "A9"]
    for number, ([value], [right]) in enumerate(
        zip(found["Text"][0], contents(calculating_workbook(str))["Text"][0], strict=True), 1
    ):
        assert value == (garbled(right) if f"A{number}" in stay else right)
    assert [formula for [formula] in found["Sums"][0]] == [garbled(formula) for formula in FORMULAS]
    places = [line["place"] for line in saved.notes["workbook-kept"]["lines"]]
    assert [place.removeprefix("Text!") for place in places if place.startswith("Text!")] == stay
    assert [line["place"] for line in saved.notes["fixed-cuts"]["lines"]] == [f"Sums!A{len(FORMULAS)}"]


def test_a_shared_formula_cuts_every_cell_of_its_range(run):
    entries = parts(workbook(is_inline=True))
    cell = '<c t="inlineStr"><is><t>Ã©tÃ© {}</t></is></c>'.format
    shared = [
        '<c r="B1"><f t="shared" si="0" ref="B1:B2">RIGHT(A1,4)</f></c>',
        '<c r="B2"><f t="shared" si="0"/></c>',
        "",
    ]
    rows = "".join(f"<row>{cell(number)}{formula}</row>" for number, formula in enumerate(shared))
    namespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    sheet = f'<worksheet xmlns="{namespace}"><sheetData>{rows}</sheetData></worksheet>'
    saved = save(run, "a.xlsx", packed(entries | {"xl/worksheets/sheet1.xml": sheet}), repairs=True)
    assert [row[0] for row in contents(saved.data)[garbled("Données")][0]] == ["Ã©tÃ© 0", "Ã©tÃ© 1", "été 2"]


def test_a_garbled_sheet_name_is_reported_when_nothing_else_is_wrong(run):
    note = save(run, "a.xlsx", workbook()).notes["workbook-kept"]
    assert (note["needsLook"], [line["text"] for line in note["lines"]]) == (True, [garbled("Données")])


@pytest.mark.parametrize("is_inline", [False, True])
def test_a_sheet_that_is_read_in_many_pieces_is_repaired_whole(run_in_each, is_inline):
    chance = random.Random(6)
    rows = [(f"{chance.choice(TEXTS)} {chance.random()}", number) for number in range(4000)]
    with xlsxwriter.Workbook(content := io.BytesIO(), {"constant_memory": is_inline}) as book:
        sheet = book.add_worksheet()
        for text, number in rows:
            sheet.write_row(number, 0, [garbled(text), number])
    saved = save(run_in_each, "a.xlsx", content.getvalue(), repairs=True)
    assert list(openpyxl.load_workbook(io.BytesIO(saved.data)).active.values) == rows


def test_cells_keep_their_places_and_their_spelling_far_down_a_sheet(run):
    with xlsxwriter.Workbook(content := io.BytesIO()) as book:
        sheet = book.add_worksheet("Text")
        sheet.write_column(0, 0, [garbled(f"Le café\nest fermé {number}") for number in range(9000)])
        sheet.write_formula("B1", "=LEFT(A8500,9)")
    saved = save(run, "a.xlsx", content.getvalue(), repairs=True)
    texts = [text for text, _ in contents(saved.data)["Text"][0]]
    assert [row for row, text in enumerate(texts, 1) if "café" not in text] == [8500]
    assert [line["place"] for line in saved.notes["workbook-kept"]["lines"]] == ["Text!A8500"]
    places = """async (core, bytes) => {
      const book = core.workbookOf(() => [Uint8Array.from(bytes)]);
      await book.text().next();
      return [17_998, 2, 17_000, 17_999].map(book.placeOf);
    }"""
    found = run("core/files/workbook.js", places, list(content.getvalue()))
    assert found == ["Text!A9000", "Text!A1", "Text!A8501", None]


def test_a_filter_follows_the_cells_that_it_selects(run):
    with xlsxwriter.Workbook(content := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["Ville", garbled("Orléans"), garbled("Besançon")])
        sheet.autofilter("A1:A3")
        sheet.filter_column_list(0, [garbled("Orléans")])
    saved = openpyxl.load_workbook(io.BytesIO(save(run, "a.xlsx", content.getvalue(), repairs=True).data))
    assert saved.active.auto_filter.filterColumn[0].filters.filter == ["Orléans"]


def test_a_letter_that_straddles_two_styles_takes_the_first(run):
    cases = [
        [["Ã", "‰tÃ©"], "Été", ["É", "té"]],
        [["Ð¼Ð¸", "Ñ€ ", "", "ok"], "мир ok", ["ми", "р ", "", "ok"]],
        [["Ã©a", "Ã©b", "Ã©"], "éaébé", ["éa", "éb", "é"]],
        [["ðŸ", "˜€ðŸ˜€"], "😀😀", ["😀", "😀"]],
    ]
    check = """(core, cases) =>
      cases.map(([runs, after]) => core.splitLikeRuns(runs.map((text) => ({ text })), after))"""
    assert run("core/formats/workbook/runs.js", check, cases) == [runs for *_, runs in cases]


def test_other_writers_spellings(run):
    entries = parts(workbook(is_inline=True))
    entries["xl/worksheets/sheet1.xml"] = (
        '<x:worksheet xmlns:x="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><x:sheetData><x:row>'
        "<x:c t='inlineStr'><x:is><x:t><![CDATA[<cafÃ©>]]> cr&#195;&#xA8;me</x:t></x:is></x:c><!-- <x:c> -->"
        '<x:c t="str"><x:v>Ã_x0081_ngel hÃ´tel</x:v></x:c><x:c t="str"><x:f>A1</x:f><x:v>cafÃ©</x:v></x:c>'
        "</x:row></x:sheetData></x:worksheet>"
    ).encode()
    saved = save(run, "a.xlsx", packed(entries), repairs=True)
    assert contents(saved.data)[garbled("Données")][0] == [["<café> crème", "Ángel hôtel", "=A1"]]
    assert [place and place[-2:] for place in saved.places[:4]] == ["A1", "B1", "C1", None]


def test_a_damaged_workbook_is_refused_or_saved_whole(run):
    chance = random.Random(4)
    given = workbook(garbled)
    size_at = given.rindex(b"xl/sharedStrings.xml") - 22
    files = [
        given[:-40],
        given[:900] + bytes(40) + given[940:],
        b"xl/stylez.xml".join(given.rsplit(b"xl/styles.xml", 1)),
        given[:size_at] + (2**29).to_bytes(4, "little") + given[size_at + 4 :],
    ]
    for _ in range(60):
        entries = parts(given)
        name = chance.choice(["xl/sharedStrings.xml", "xl/worksheets/sheet1.xml", "xl/workbook.xml"])
        at = chance.randrange(len(entries[name]))
        rest = chance.choice([b"", b"<" + entries[name][at:], entries[name][at + 9 :]])
        files.append(packed(entries | {name: entries[name][:at] + rest}))
    results = save_all(run, [("a.xlsx", data, "UTF-8") for data in files], repairs=True)
    assert {each.refusal for each in results[:4]} == {"workbook-damaged"}
    assert {each.refusal for each in results} == {"workbook-damaged", None}
    assert all(list(parts(each.data)) == list(parts(given)) for each in results if each.data)


def test_a_workbook_past_the_limit_is_refused(run):
    entries = parts(workbook()) | {"xl/sharedStrings.xml": bytes(2**28)}
    assert save(run, "a.xlsx", packed(entries)).refusal == "workbook-too-large"
