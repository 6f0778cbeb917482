// Readings of a file to which two programs wrote: "UTF-8+windows-1252", or "UTF-8+UTF-16LE".

import { cutBetweenLines, narrowAndWide } from "./appended-utf16.js";
import { defineEncoding } from "./encoding.js";
import { wordStretches } from "./mixed-words.js";
import { mixedName } from "./names.js";
import { afterLowByte } from "./sequences.js";
import { UTF_8, UTF_16LE } from "./unicode.js";

/** @import { Encoding } from "./encoding.js" */

/** @param {Encoding} other */
export const canMixWith = (other) =>
  other === UTF_16LE || other.family === "single-byte" || other.family === "multi-byte";

/** @param {Encoding} other One that it `canMixWith`. */
export function mixedWith(other) {
  const isWide = other === UTF_16LE;
  const startsOf = isWide ? narrowAndWide : wordStretches(other);

  /** @type {NonNullable<Encoding["stretchesOf"]>} */
  function* stretchesOf(bytes, isInner) {
    let [start, encoding] = [0, UTF_8];
    for (const [end, next] of [...startsOf(bytes, isInner), /** @type {const} */ ([bytes.length, UTF_8])]) {
      const keepBom = encoding === UTF_8 && (isInner || start > 0);
      if (end > start) yield { start, bytes: bytes.subarray(start, end), encoding, keepBom };
      [start, encoding] = [end, next];
    }
  }

  return defineEncoding({
    name: mixedName(other.name),
    family: "mixed",
    isUnicode: true,
    isOutside: other.isOutside,
    bom: UTF_8.bom,
    stretchesOf,
    decode(bytes, { cut = false, keepBom = false } = {}) {
      const whole = { text: "", errors: 0 };
      for (const stretch of stretchesOf(bytes, keepBom)) {
        const isLast = stretch.start + stretch.bytes.length === bytes.length;
        const { text, errors } = stretch.encoding.decode(stretch.bytes, { ...stretch, cut: cut && isLast });
        whole.text += text;
        whole.errors += errors;
      }
      return whole;
    },
    sureStart: isWide ? cutBetweenLines : afterLowByte,
    sequencesFor: (character) => [...UTF_8.sequencesFor(character), ...other.sequencesFor(character)],
    meetsKnownFault: other.meetsKnownFault,
  });
}
