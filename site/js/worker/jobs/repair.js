// What the repair page asks of its worker.

import { diagnose, listChanges, repair } from "../../core/repair/diagnose.js";
import { openFile } from "../../core/repair/opening.js";
import { serve } from "../serve.js";

export const jobs = { openFile, diagnose, repair, listChanges };

serve(jobs);
