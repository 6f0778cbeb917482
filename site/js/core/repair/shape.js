// What no language does inside a word. These signs need no statistics, so they hold for the rarest name.

/** A word is spelt again with one letter for each kind of character. The first that fits counts. @type {[string, RegExp][]} */
const KINDS = [
  ["a", /[a-z]/],
  ["A", /[A-Z]/],
  ["0", /[\0-\x7f\p{Nd}]/u],
  // Controls, and characters that have no meaning.
  ["!", /[\p{Cc}\p{Co}\p{Cn}]/u],
  // Signs that are at home between two letters: those that part a word, and those that do not.
  ["-", /[·–—…´΄\xad]/],
  ["'", /[’‐‑\xa0\u200b-\u200f\u2009\u202f׳״־،؛؟।་\u3000-\u3004\u3008-\u3020・\uff01-\uff20\uff5b-\uff65]/],
  // Signs that are at home after a word.
  [">", /[”»›“‘«‹™®°¹²³•ªº′″\p{Emoji_Presentation}]|\ufe0f/u],
  // Any other sign. Unicode calls a few of them letters.
  ["#", /[µƒˆˇ]|[^\p{L}\p{M}]/u],
  // Unspaced scripts put any sign between their words.
  ["0", /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u],
  ["m", /\p{M}/u],
  // Letters whose case says nothing. Units and formulas put Greek beside Latin letters of either case.
  ["o", /[ß\p{sc=Greek}\u2100-\u214f]|[^\p{Lu}\p{Ll}]/u],
  ["e", /\p{Ll}/u],
  ["E", /\p{Lu}/u],
];

const ODDITIES = new RegExp(
  [
    "!",
    // A capital after a small letter, or a small letter after two capitals. ASCII does both, in names and code.
    "[ae](?=E)|e(?=A)",
    "(?<=[AE])(?:E(?=[ae])|A(?=e))",
    // A sign inside a word, or one that cannot follow a word.
    "[aAeEom](?=[-']*>+[aAeEom]|[-'>]*#)",
    // An accented capital, cut off from the rest of its word.
    "E(?=-[ae])",
    // A mark with nothing to stand on.
    "^m",
  ].join("|"),
  "g",
);

/** Scripts that are never mixed inside a word. Han and kana take Latin words without a space. */
const SCRIPTS = ["Latin", "Cyrillic", "Armenian", "Hebrew", "Arabic", "Syriac", "Thaana", "Nko", "Thai"].map(
  (script) => new RegExp(String.raw`(?![ªº])(?=[\p{L}\p{M}])\p{sc=${script}}`, "u"),
);
/** Arabic joins its "and" to the quoted word that follows. */
const QUOTED = /«(\p{L}+)»$/u;
/** Four accented Latin letters running are what other alphabets look like when misread. */
const ACCENTS_RUNNING = /[À-ž]{4}/;

/** @type {Map<string, { kind: string, script: number }>} */
const described = new Map();

/** @param {string} character */
function describe(character) {
  const description = described.get(character) ?? {
    kind: KINDS.find(([, pattern]) => pattern.test(character))?.[0] ?? "#",
    script: SCRIPTS.findIndex((pattern) => pattern.test(character)),
  };
  if (!described.has(character)) described.set(character, description);
  return description;
}

/** @param {string} word */
export function countOddities(word) {
  let [kinds, changesOfScript, previous] = ["", 0, -1];
  for (const character of word.endsWith("»") ? word.replace(QUOTED, "$1") : word) {
    const { kind, script } = describe(character);
    if (script !== previous && Math.min(script, previous) >= 0) changesOfScript++;
    kinds += kind;
    previous = script;
  }
  return changesOfScript + (kinds.match(ODDITIES)?.length ?? 0);
}

/** @param {string} word */
export const isMisshapen = (word) => countOddities(word) > 0 || ACCENTS_RUNNING.test(word);
