// Sets of byte sequences, written as a byte or a range for each position: "8F A1-FE A1-FE".

/** The sequences that a pattern allows, numbered in ascending order. @param {string} pattern */
export function patternOf(pattern) {
  const ranges = pattern.split(" ").map((position) => {
    const [low, high = low] = position.split("-").map((digits) => Number.parseInt(digits, 16));
    return { low, size: high - low + 1 };
  });
  return {
    length: ranges.length,
    count: ranges.reduce((count, { size }) => count * size, 1),
    /** @template {number[] | Uint8Array} Bytes @param {number} number @param {Bytes} bytes Receives the sequence. */
    write(number, bytes, start = 0) {
      for (let at = ranges.length - 1, rest = number; at >= 0; rest = Math.floor(rest / ranges[at--].size))
        bytes[start + at] = ranges[at].low + (rest % ranges[at].size);
      return bytes;
    },
  };
}

/** @param {string} pattern */
export function sequencesOf(pattern) {
  const { length, count, write } = patternOf(pattern);
  return Array.from({ length: count }, (_, number) => write(number, Array(length).fill(0)));
}
