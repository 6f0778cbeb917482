// The convert page: a file in and a UTF-8 file out, or many in and a zip out.

import { MAX_FILES } from "../core/files/limits.js";
import { MAX_FILE_BYTES } from "../core/files/pipeline.js";
import { connectCommand, showCommand, showDifferences, watchedFor } from "../views/convert/command.js";
import {
  connectSettings,
  readSettings,
  restoreSettings,
  settingsState,
  showSettings,
} from "../views/convert/settings.js";
import { find } from "../views/drawing/dom.js";
import { language, say } from "../views/drawing/messages.js";
import { connectFilePicker, readChoice, setChoice } from "../views/files/file-picker.js";
import { showReadings } from "../views/pickers/readings.js";
import { connectTool } from "./files/task.js";
import { askReader } from "./files/workers.js";

const [readings, fileLeft] = [find("#readings"), find("#file-left")];

find("#limit").append(say("limits", { size: MAX_FILE_BYTES / 2 ** 30, limit: MAX_FILES }));
// The worker gets ready while the visitor looks for a file. If it cannot start, the first real job will say so.
askReader("warmUp", { language }).catch(() => null);
connectFilePicker({ takesPastes: true });
connectSettings();
connectCommand();
connectTool({
  suffix: "-utf8",
  readInput: readChoice,
  readSettings,
  settingsState,
  restoreSettings,
  close: () => setChoice(""),

  inputState() {
    const input = readChoice();
    return typeof input === "string" ? { input } : { file: "1" };
  },

  restoreInput({ input = "", file }) {
    if (typeof readChoice() === "string") setChoice(input);
    fileLeft.hidden = !file || readChoice() !== "";
  },

  onProvisional(ranking) {
    readings.hidden = false;
    showReadings(ranking, { isProvisional: true, canCopy: false, input: readChoice() });
  },

  onOpened(found) {
    const ranking = found && !found.verdict.isWorkbook ? found.ranking : null;
    [readings.hidden, fileLeft.hidden] = [!ranking, true];
    showReadings(ranking, { canCopy: false, input: readChoice() });
    showSettings(null, found);
  },

  async drawSettings(findings, found, signal) {
    showSettings(findings, found);
    const [outcome] = findings.outcomes;
    const { encoding } = outcome;
    const isInView = showCommand(found, outcome);
    if (!found || !encoding || !isInView) return showDifferences(null, []);
    const { file, survey } = found;
    const request = { file, survey, encoding, characters: watchedFor(encoding) };
    showDifferences(outcome, await askReader("charactersIn", request, { signal }));
  },
});
