"""What Save gives for a file when the visitor touches nothing, and when they tick every row."""

import base64
import json

MODULES = (
    "core/files/examining.js core/files/dry-run.js core/files/verdict.js core/files/saving.js "
    "core/files/batch/sources.js core/encoding/bytes.js core/repair/report/rows.js"
)
SAVE = """async (core, given) => {
  async function save([path, data]) {
    const file = await core.openFile(core.looseSource(new File([Uint8Array.fromBase64(data)], path), path));
    const { verdict, survey } = await core.examine(file, path, { language: "en", previews: false });
    if (survey) verdict.dryRun = await core.dryRunOf(file, survey, { encoding: verdict.likeliest[0] });
    verdict.suggested = core.suggestionFor(verdict);
    async function savedWith(choices) {
      const { options } = core.outcomeOf(verdict, { ...core.DEFAULTS, choices });
      if (!options) return null;
      const chunks = [];
      for await (const chunk of core.savedChunks(file, options)) chunks.push(chunk.slice());
      return core.joinBytes(chunks).toBase64();
    }
    const rows = [...core.rowsIn(verdict.dryRun?.diagnosis?.likeliest.rows)];
    const offers = new Map(rows.flatMap((row) => (row.kind === "doubtful" ? [[row.before, row.after]] : [])));
    const saved = await savedWith(new Map());
    const kinds = [...new Set(rows.map(({ kind }) => kind))];
    const ticked = offers.size ? await savedWith(offers) : saved;
    return { saved, ticked, kinds, certainty: verdict.certainty };
  }
  const results = [];
  for (const file of JSON.parse(given)) results.push(await save(file));
  return JSON.stringify(results);
}"""


def default_saves(run, files):
    """Of each path and its bytes: `saved`, `ticked`, the `kinds` of its rows and its `certainty`."""
    given = json.dumps([[path, base64.b64encode(data).decode()] for path, data in files])
    results = json.loads(run(MODULES, SAVE, given))
    for result, (_, data) in zip(results, files, strict=True):
        result |= {key: base64.b64decode(result[key]) if result[key] else data for key in ("saved", "ticked")}
    return results
