// Stop & Predict: the answer stays shut until the reader commits to a prediction, or skips.
/* exported enhanceQuestion */
"use strict";

/** @type {Record<Result, [Tone, string]>} */
const RESULT_WORDS = {
  right: ["good", "Right."],
  wrong: ["bad", "Not quite."],
  guessed: ["neutral", "Not this time. You could only guess, so it does not count as missed."],
  skipped: ["neutral", "Skipped."],
  unmarked: ["neutral", "Now compare your answer with this one."],
};

/**
 * Each change of the question's `data-state` is announced by a `prediction` event on the document.
 * @param {Question} question
 */
function enhanceQuestion(question) {
  const { root, id, kind } = question;
  const answer = one(".question-answer", root);
  // In the short course, a run of the program follows, which may give the answer away.
  const sequel = root.nextElementSibling;
  const field = FIELDS[kind](question);

  const complaint = element("p", { class: "complaint", role: "alert" });
  const earlier = aside("Your earlier answer is kept until you give a new one.");
  const action = kind === "open" ? "Compare" : "Check";
  const submit = element("button", { class: "control primary" }, action);
  const actions = part("actions", submit, button("Skip", skip, "quiet"), complaint, earlier);
  const form = element("form", { class: "question-form" }, field.root, actions);
  const heading = element("p", { class: "question-result", tabindex: -1 });
  const afterwards = part("actions");
  let lastSeen = "";

  /** The stored answer, unless it is a skip or no longer fits. */
  function given() {
    const stored = predictions.load(id);
    return [null, "skipped"].includes(resultOf(stored, question)) ? null : stored;
  }

  /** @param {Prediction | null} prediction */
  function show(prediction) {
    const result = resultOf(prediction, question);
    root.dataset.state = result ?? "asking";
    answer.toggleAttribute("open", result !== null);
    if (sequel?.matches(".sequel")) sequel.toggleAttribute("open", result !== null);
    complaint.textContent = "";
    earlier.hidden = !given();
    document.dispatchEvent(new Event("prediction"));
    // Words are slow to type again, so a second try starts from the first.
    const begun = drafts.load(id) ?? (kind === "open" ? given() : null);
    if (!prediction || !result) return field.ask(begun?.answer ?? "");

    field.reveal(prediction.answer);
    heading.replaceChildren(verdict(...RESULT_WORDS[result]));
    /** @type {(label: string, matched?: boolean, look?: "quiet") => HTMLElement} */
    const mark = (label, matched, look) =>
      button(label, () => commit({ ...prediction, matched }), look);
    afterwards.replaceChildren(
      ...(result === "unmarked"
        ? ["Did you have the main idea?", mark("I had it", true), mark("I missed it", false)]
        : [button("Try again", retry, "quiet")]),
      prediction.matched === undefined ? "" : mark("Change my mark", undefined, "quiet"),
      drafts.load(id) ? aside("Your unfinished answer is kept for your next try.") : "",
    );
  }

  /** @param {Prediction} prediction */
  function commit(prediction) {
    const draft = drafts.load(id);
    // The draft is put aside first. Another tab hears of the answer at once, and a draft would hide it.
    if (draft) drafts.save(id, { ...draft, waits: true });
    const isStored = predictions.save(id, prediction);
    if (isStored && draft?.answer?.trim() === prediction.answer) drafts.forget(id);
    lastSeen = JSON.stringify(predictions.load(id));
    show(prediction);
    if (!isStored) afterwards.append(aside("This answer could not be saved."));
    heading.focus();
  }

  // Skipping a second try gives no new answer, so the first one stands.
  function skip() {
    commit(given() ?? { kind, answer: null });
  }

  function retry() {
    show(null);
    field.focus();
  }

  // Redraws only when this question's record has changed, so that a second try is not cut short.
  function showStored() {
    const [stored, draft] = [predictions.load(id), drafts.load(id)];
    if (JSON.stringify(stored) !== lastSeen) show(draft && !draft.waits ? null : stored);
    lastSeen = JSON.stringify(stored);
  }

  form.addEventListener("input", () => {
    if (field.read() === "") drafts.forget(id);
    else drafts.save(id, { kind, answer: field.read() });
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (root.dataset.state !== "asking") return;
    const typed = field.read();
    if (kind === "number" ? readNumber(typed) === null : typed === "")
      complaint.textContent = field.needs;
    else commit({ kind, answer: typed });
  });

  answer.before(form, heading);
  answer.after(afterwards);
  predictions.onChange(showStored);
  showStored();

  // The review page's request for another try leaves the address, so that a reload shows the new answer.
  const address = new URL(window.location.href);
  if (address.searchParams.get("retry") !== id) return;
  address.searchParams.delete("retry");
  window.history.replaceState(null, "", address);
  show(null);
}
