"""What the repair page is told."""

from forty.content.examples import reader_samples
from forty.content.python_codecs import CLOSEST_CODECS
from forty.content.standard import encodings
from forty.project.sources import read_data

PASTE_LIMIT = 2_000_000
# The standard makes this label mean windows-1252. Other programs mean the encoding itself.
TRUE_LATIN_1 = "ISO-8859-1"
IMAP_UTF7 = "UTF-7-IMAP"
# The first two decode as GBK and ISO-8859-8 do, and the others give no text.
UNUSED = ("gb18030", "ISO-8859-8-I", "replacement", "x-user-defined")
# Reading other bytes as one of these destroys them.
NEVER_MISREAD_AS = ("UTF-8", "ISO-2022-JP")


def _misread(data: bytes, encoding: str) -> str:
    table = encodings()[encoding].table
    return "".join(chr(table[byte] or 0xFFFD) for byte in data)


def _examples(word: str, legacy_bytes: bytes, legacy: str) -> list[str]:
    """UTF-8 misread, legacy text misread, and text that is lost."""
    reader = "macintosh" if legacy in ("windows-1252", "ISO-8859-15") else "windows-1252"
    return [
        _misread(word.encode(), "windows-1252"),
        _misread(legacy_bytes, reader),
        legacy_bytes.decode("utf-8", "replace"),
    ]


def repair_context() -> dict[str, object]:
    standard = [name for name in encodings() if name not in UNUSED]
    code_pages = list(read_data("code-pages"))
    outside = [TRUE_LATIN_1, *code_pages]
    return {
        "standard": standard,
        "outside": outside,
        "encoding_facts": {
            "outside": [*outside, "UTF-32LE", "UTF-32BE", IMAP_UTF7],
            "trueLatin1": TRUE_LATIN_1,
            "consoles": [*code_pages, "IBM866"],
            "python": {name: CLOSEST_CODECS.get(name, name.lower()) for name in standard + outside},
        },
        "paste_limit": PASTE_LIMIT,
        "never_misread_as": NEVER_MISREAD_AS,
        "examples": {
            language: _examples(sample.word, sample.legacy_bytes, sample.encoding.name)
            for language, sample in reader_samples().items()
        },
    }
