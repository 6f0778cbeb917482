"""A box that holds a long text is folded away, and keeps all of it."""

import pytest

LONG = "plain text\n" * 2500


def paste(visitor, text):
    visitor.page.focus("#input")
    return visitor.copy(text).press("ControlOrMeta+V")


def is_folded(visitor):
    return visitor.page.is_visible("#folded")


@pytest.mark.parametrize("page", ["", "repair/", "errors/", "encodings/"])
def test_a_paste_past_the_limit_is_refused_kept_and_can_be_cleared(visitor, page):
    paste(visitor.open(f"en/{page}"), text := "نص " * 700_000)
    assert "2,000,000" in visitor.text("#error") and visitor.value("#input") == text
    assert is_folded(visitor) and text.startswith(visitor.text("#folded .sheet"))
    assert visitor.page.evaluate("document.activeElement.id") == "folded"
    visitor.click("#clear, #discard").press("4", "1")
    assert (is_folded(visitor), visitor.value("#input"), visitor.text("#error")) == (False, "41", "")


def test_a_long_paste_replaces_the_selection_and_all_of_it_is_answered_and_can_be_edited(visitor):
    visitor.open("en/encodings/").fill("#input", "é丂ü").page.focus("#input")
    visitor.page.evaluate("document.querySelector('#input').setSelectionRange(1, 2)")
    paste(visitor, LONG.replace("\n", "\r\n") + "ŵ")
    assert is_folded(visitor) and visitor.texts('[data-encoding="KOI8-R"] .glyph') == ["é", "ŵ", "ü"]
    visitor.click("#unfold").press("x")
    assert not is_folded(visitor) and visitor.value("#input") == f"é{LONG}ŵxü"


def test_a_long_text_comes_folded_from_a_link_a_reload_and_undo(visitor):
    assert is_folded(visitor.open("en/errors/", input=LONG))
    visitor.page.reload()
    assert is_folded(visitor.wait()) and not is_folded(visitor.click("[data-example]"))
    assert is_folded(visitor.click("#undo-example")) and visitor.value("#input") == LONG


@pytest.mark.parametrize("page", ["repair/", "encodings/"])
def test_clearing_a_folded_text_can_be_undone(chromium, page):
    assert chromium.open(f"en/{page}").fill("#input", LONG).click("#discard").value("#input") == ""
    assert is_folded(chromium.click("#undo-example")) and chromium.value("#input") == LONG


def test_a_file_takes_the_place_of_a_folded_text_until_that_is_brought_back(chromium):
    chromium.open("en/repair/").fill("#input", LONG)
    assert not is_folded(chromium.upload({"name": "a.txt", "mimeType": "text/plain", "buffer": b"text"}))
    assert is_folded(chromium.click("#back")) and chromium.value("#input") == LONG


def test_a_script_can_still_type_into_a_folded_box(chromium):
    chromium.open("en/encodings/").page.fill("#input", LONG)
    assert is_folded(chromium) and chromium.value("#input") == LONG
    chromium.page.fill("#input", "é")
    assert not is_folded(chromium) and chromium.value("#input") == "é"


@pytest.mark.parametrize(("page", "direction"), [("", "ltr"), ("errors/", "ltr"), ("encodings/", "rtl")])
def test_folded_bytes_keep_their_order_after_an_arabic_word(chromium, page, direction):
    chromium.open(f"ar/{page}").fill("#input", "سجل\n01 02 03 93\n" * 2500)
    sheet = chromium.page.locator("#folded .sheet")
    assert sheet.evaluate("(sheet) => getComputedStyle(sheet).direction") == direction
