"""Run the repair engine on many texts in one call."""

import json

MODULES = "core/repair/text.js core/repair/report/rows.js"
DIAGNOSE = """({ diagnoseText, applyToText, rowsIn }, [inputs, choice, withRivals]) => {
  const answers = JSON.parse(inputs).map((input) => {
    const start = performance.now();
    const { verdict, likeliest, repairs } = structuredClone(diagnoseText(input, choice, withRivals));
    const ms = performance.now() - start;
    const withText = (repair, rows = [...rowsIn(repair.rows)]) => ({
      ...repair,
      rows,
      text: applyToText(input, repair.plan),
      offered: applyToText(input, repair.plan, {
        choices: new Map(rows.map(({ before, after }) => [before, after])),
      }),
      changes: rows.filter(({ changed }) => changed),
      doubts: rows.filter(({ kind }) => kind === "doubtful"),
      losses: rows.filter(({ lost }) => lost),
    });
    return { ...withText(likeliest), verdict, repairs: repairs.map((each) => withText(each)), ms };
  });
  const plain = (value) => (value instanceof Int32Array ? null : [...value]);
  return JSON.stringify(answers, (_, value) => (ArrayBuffer.isView(value) ? plain(value) : value));
}"""


def diagnose(run, inputs, with_rivals=True, **choice):
    """Of each input, the likeliest repair with the whole `text`, its `verdict` and its rivals, `repairs`.

    `offered` is the text with every row ticked.
    """
    return json.loads(run(MODULES, DIAGNOSE, [json.dumps([*inputs]), choice, with_rivals]))


def outcome(shown, answer):
    """The text that a visitor leaves with."""
    return answer["text"] if answer["verdict"] == "garbled" else shown
