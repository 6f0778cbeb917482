// What the convert and repair pages ask of the worker about files.

import { ENCODINGS, encodingNamed } from "../../core/encoding/encodings.js";
import { UTF_8_NAME } from "../../core/encoding/names.js";
import { mapConcurrently } from "../../core/files/batch/concurrency.js";
import { sparingLinkedNames } from "../../core/files/batch/links.js";
import { listPart, planListing, readingsOfNames, tryEach } from "../../core/files/batch/listing.js";
import { packBatch } from "../../core/files/batch/packing.js";
import { looseSource, openSources } from "../../core/files/batch/sources.js";
import { charactersHeld } from "../../core/files/characters-held.js";
import { dryRunOf } from "../../core/files/dry-run.js";
import { examine, openFile } from "../../core/files/examining.js";
import { garbledNames } from "../../core/files/garbled-names.js";
import { checkSizes } from "../../core/files/limits.js";
import { collect } from "../../core/files/pipeline.js";
import { previewAs } from "../../core/files/preview.js";
import { formatReportFor, savedChunks } from "../../core/files/saving.js";
import { newReport } from "../../core/formats/notes.js";
import { Refusal } from "../../core/formats/refusal.js";
import { handingOver } from "../transfers.js";

/**
 * @import { Text } from "../../core/files/batch/links.js"
 * @import { Batch } from "../../core/files/batch/sources.js"
 * @import { SaveOptions } from "../../core/files/saving.js"
 * @import { Ranking } from "../../core/readings/ranking.js"
 * @import { Survey } from "../../core/readings/survey.js"
 * @typedef {(offset: number) => void} Progress
 */

/** @param {File} file @param {Progress} [progress] */
const open = (file, progress) => openFile(looseSource(file, file.name, progress));

/** A change that would break the format holds Save back, as any other fault does. @type {typeof formatReportFor} */
const check = (file, options, beside) =>
  formatReportFor(file, options, beside).catch((error) => {
    if (!(error instanceof Refusal) || error.kind !== "format-would-break") throw error;
    return { ...newReport(), notes: [{ key: "would-break", holdsSave: true }] };
  });

export const jobs = {
  /** Examines a small garbled file, which makes the tables that a real one will need. @param {{ language: string }} request */
  async warmUp({ language }) {
    const file = await open(new File(["Un cafÃ© crÃ¨me, ÐºÐ¾Ñ„Ðµ, thé"], "sample.txt"));
    const { survey } = await examine(file, file.path, { language, previews: true });
    if (survey) await dryRunOf(file, survey, { encoding: UTF_8_NAME, withRivals: true });
  },

  /**
   * @param {{ file: File, language: string }} request
   * @param {(news: number | Ranking) => void} progress An offset, or a provisional ranking.
   */
  async examineFile({ file, language }, progress) {
    if (!file.size) throw new Refusal("empty-file");
    checkSizes([file.size]);
    const found = await examine(
      await open(file, progress),
      file.name,
      { language, previews: true },
      progress,
    );
    return { ...found, nameRows: garbledNames([file.name]) };
  },

  /** @param {{ file: File, survey: Survey } & import("../../core/files/dry-run.js").Options} request @param {Progress} progress */
  async tryFile({ file, survey, ...options }, progress) {
    const dryRun = await dryRunOf(await open(file, progress), survey, options);
    return handingOver(dryRun, dryRun.diagnosis);
  },

  /** @param {{ file: File, options: SaveOptions }} request @param {Progress} progress */
  saveFile: async ({ file, options }, progress) => collect(savedChunks(await open(file, progress), options)),

  /** @param {{ file: File, options: SaveOptions }} request @param {Progress} progress */
  checkFile: async ({ file, options }, progress) => check(await open(file, progress), options),

  /** @param {{ survey: Survey, encoding: string }} request */
  previewFile: ({ survey, encoding }) => previewAs(survey, encodingNamed(encoding)),

  /** @param {{ file: File, survey: Survey, encoding: string, characters: string }} request */
  charactersIn: async ({ file, survey, encoding, characters }) =>
    charactersHeld(characters, (await open(file)).text?.() ?? [], survey, encodingNamed(encoding)),

  encodings: () =>
    ENCODINGS.flatMap(({ name, family, isOutside }) => (family === "replacement" ? [] : { name, isOutside })),

  /** @param {{ batch: Batch, namesEncoding?: string, wanted: { index: number, options: SaveOptions }[] }} request @param {Progress} progress */
  async checkEach({ batch, namesEncoding, wanted }, progress) {
    const sources = (await openSources(batch)).sources(namesEncoding);
    const beside = new Set(sources.map(({ path }) => path));
    return mapConcurrently(
      wanted,
      async ({ index, options }) => check(await openFile(sources[index]), options, beside),
      progress,
    );
  },

  /** @param {{ batch: Batch, namesEncoding?: string, repairs: boolean, texts: Text[] }} request @param {Progress} progress */
  async namesIn({ batch, namesEncoding, repairs, texts }, progress) {
    const sources = (await openSources(batch)).sources(namesEncoding);
    const paths = sources.map(({ path }) => path);
    const rows = repairs ? garbledNames(paths) : [];
    return { paths, nameRows: await sparingLinkedNames(rows, sources, texts, progress) };
  },
  planListing,
  listPart,
  tryEach,
  readingsOfNames,
  packBatch,
};
