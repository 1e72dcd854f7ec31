"use strict";

const [text, model, note, rewritten, entities] =
  ["text", "model", "status", "rewritten", "entities"].map((id) => document.getElementById(id));
let latest = 0;

/** @param {string} message @param {boolean} [failed] */
function say(message, failed = false) {
  note.textContent = message;
  note.classList.toggle("failed", failed);
}

/**
 * Offsets count code points. Users' text is only ever added as text.
 * @param {{original: string, edits: {start: number, end: number, original: string, replacement: string}[]}} result
 */
function showEdits({ original, edits }) {
  const points = [...original];
  let at = 0;
  rewritten.replaceChildren();
  for (const edit of edits) {
    rewritten.append(
      points.slice(at, edit.start).join(""),
      Object.assign(document.createElement("del"), { textContent: edit.original }),
      Object.assign(document.createElement("ins"), { textContent: edit.replacement }),
    );
    at = edit.end;
  }
  rewritten.append(points.slice(at).join(""));
  say(`${edits.length} ${edits.length === 1 ? "pronoun" : "pronouns"} replaced`);
}

/** @param {"resolve"|"rewrite"} action */
async function run(action) {
  const turn = ++latest;
  const query = new URLSearchParams({ to: action === "resolve" ? "html" : "json" });
  if (model.value) query.set("model", model.value);
  say("Working…");
  const response = await fetch(`v1/${action}?${query}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ id: "your text", text: text.value }),
  });
  const body = await response.text();
  if (turn !== latest) return;
  entities.hidden = !response.ok || action !== "resolve";
  rewritten.hidden = !response.ok || action !== "rewrite";
  if (!response.ok) {
    say(JSON.parse(body).error, true);
  } else if (action === "rewrite") {
    showEdits(JSON.parse(body));
  } else {
    entities.srcdoc = body;
    say("");
  }
}

document.querySelector("form").addEventListener("submit", (event) => {
  event.preventDefault();
  run(event.submitter.value).catch(() => say("The server did not answer.", true));
});

fetch("health").then((response) => response.json()).then(({ models = [] }) => {
  const names = new Intl.DisplayNames("en", { type: "language" });
  model.append(...models.map((code) => new Option(names.of(code), code)));
});
