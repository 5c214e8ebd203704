// Predictions in a file, to carry them to another browser or address.
/* exported fileControls */
"use strict";

const PREDICTIONS_FORMAT = "chess-challenges-predictions";
const LARGEST_FILE_IN_MB = 5;
const STORES = { predictions, spares, drafts };

/** @param {() => void} onLoad */
function fileControls(onLoad) {
  const report = element("p", { role: "alert" });
  const picker = element("input", { type: "file", accept: ".json,application/json", hidden: "" });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    const refuse = (/** @type {Error} */ { message }) =>
      verdict("bad", `Nothing was loaded from ${file.name}. ${message}`);
    report.replaceChildren(await loadPredictions(file).catch(refuse));
    // Otherwise choosing the same file again would not count as a change.
    picker.value = "";
    onLoad();
  });
  const save = button("Save to a file", savePredictions);
  const load = button("Load from a file", () => picker.click());
  const warning = aside(
    "Safari clears what a site has stored after a week without a visit. A file lasts.",
  );
  return part("actions file-controls", save, load, picker, warning, report);
}

function savePredictions() {
  const parts = Object.entries(STORES).map(([part, store]) => {
    const records = store.entries().map(([name, fields]) => [name, { version: 1, ...fields }]);
    return [part, Object.fromEntries(records)];
  });
  const contents = { format: PREDICTIONS_FORMAT, version: 1, ...Object.fromEntries(parts) };
  const file = new Blob([JSON.stringify(contents, null, 2), "\n"], { type: "application/json" });
  element("a", { href: URL.createObjectURL(file), download: `${PREDICTIONS_FORMAT}.json` }).click();
}

/**
 * Merges a file into this browser's predictions, and says what happened. A wrong file changes nothing.
 * @param {File} file
 */
async function loadPredictions(file) {
  const [answers, others, begun] = parsePredictions(await textOfFile(file));
  const merges = [
    ...answers.map(([id, answer]) => mergePrediction(id, answer)),
    ...begun.map(([id, draft]) => mergeDraft(id, draft)),
    ...others.map(([name, it]) =>
      (it.isDraft ? mergeDraft : mergePrediction)(questionOfSpare(name), it),
    ),
  ];
  /** @param {Merged} wanted */
  const count = (wanted) => merges.filter((merged) => merged === wanted).length;
  const report = [
    `Loaded ${file.name}: ${count("added")} new, ${count("known")} already here.`,
    begun.length > 0 && `The file has ${plural(begun.length, "unfinished answer")}.`,
    count("spare") > 0 && `Kept beside a different answer of yours: ${count("spare")}.`,
    count("unsaved") > 0 && `This browser would not store ${count("unsaved")}, so keep the file.`,
  ];
  return verdict(count("unsaved") > 0 ? "bad" : "good", report.filter(Boolean).join(" "));
}

/**
 * An editor may have saved it again, with a byte-order mark or as UTF-16.
 * @param {File} file
 */
async function textOfFile(file) {
  if (file.size > LARGEST_FILE_IN_MB * 1e6) {
    throw new Error(`It is over ${LARGEST_FILE_IN_MB} MB, too large to be a file of predictions.`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error("It is not text in UTF-8 or UTF-16. Choose a file that this page saved.");
  }
}

/** @type {(text: string) => [string, Prediction][][]} A list for each of the stores. */
function parsePredictions(text) {
  if (text.trim() === "") throw new Error("It is empty.");
  const foreign = "It is not a file of predictions. Choose one that this page saved.";
  let contents;
  try {
    contents = { spares: {}, drafts: {}, ...JSON.parse(text) };
  } catch {
    throw new Error(text.includes(PREDICTIONS_FORMAT) ? "It is damaged or cut short." : foreign);
  }
  if (contents.format !== PREDICTIONS_FORMAT) throw new Error(foreign);
  const newer = "It comes from a newer edition of the book. Update this copy, and try again.";
  if (contents.version > 1) throw new Error(newer);
  if (contents.version !== 1) throw new Error("It is damaged: it has no version.");

  return Object.keys(STORES).map((part) => {
    const records = contents[part];
    if (typeof records !== "object" || records === null || Array.isArray(records)) {
      throw new Error(`It is damaged: its “${part}” cannot be read.`);
    }
    return Object.entries(records).map(([name, record]) => {
      const prediction = readRecord(record, isPrediction);
      if (prediction === "newer") throw new Error(newer);
      if (prediction === "damaged") throw new Error(`Its answer to “${name}” is damaged.`);
      return [name, prediction];
    });
  });
}
