"use strict";

const SAMPLE =
  "Nadia bought a kayak. She paddled it across the lake, where Tobias was fishing. He waved at her from his boat.\n\n" +
  "“Have you caught anything?” Nadia asked.\n\n“Not yet,” said Tobias. They went back to the shore together.";
const ACCURATE = /-accurate$/;
/** A fence or a heading. The server tells the other formats by their content, but Markdown only by a file's name. */
const MARKDOWN = /^(```|~~~|#{1,6} \S)/m;
const LANGUAGES = new Intl.DisplayNames("en", { type: "language" });

const [text, file, closeFile, known, model, markup, tier, size, nominals, editing, note, take, warnings, result] =
  ["text", "file", "close", "known", "model", "markup", "tier", "size", "nominals", "editing", "status", "take", "warnings", "result"].map((id) => document.getElementById(id));

/**
 * What the page shows of an answer.
 * @typedef {object} View
 * @property {Node[]} nodes
 * @property {string} summary
 * @property {string} [language]
 * @property {string} [model]
 * @property {string[]} [warnings]
 * @property {string} copy what Copy gives
 * @property {File} file what Download gives
 */

/** @type {View|undefined} */
let shown;
/** @type {AbortController|undefined} the request whose answer is awaited */
let pending;

/** Users' text reaches the page only through here, as text, or in a frame of its own. */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat()) made.append(child);
  return made;
}

const count = (number, one, many) => `${number} ${number === 1 ? one : many}`;

/** @param {string} message @param {boolean} [failed] */
function say(message, failed = false) {
  note.textContent = message;
  note.classList.toggle("failed", failed);
}

/** A model of the user's own may have any code for its language. */
function languageName(code) {
  try {
    return LANGUAGES.of(code);
  } catch {
    return code;
  }
}

/** The server's advice names the command's options, where this page has controls or nothing. */
function inOwnTerms(message) {
  return message
    .replace(/train one with .*$/, "this server has no model for it")
    .replace(/use --model ([a-z]{2,3})(?:-accurate)?$/, (all, code) =>
      model.options.length > 2 ? `choose ${LANGUAGES.of(code)} or Detect under Language` : "this server has no other model")
    .replace(/^entities:(\d+): /, "In your table of names, line $1: ")
    .replace(/raise it with --\S+$/, "try a shorter text")
    .replace(/, or raise --.*$/, "")
    .replace(/^[a-z]/, (first) => first.toUpperCase())
    .replace(/^Request(?=:)/, () => file.files[0]?.name ?? "Your text");
}

/** A text with its edits struck out and put in. Offsets count code points of the whole document. */
function edited({ original, edits, start = 0 }) {
  const points = [...original];
  const nodes = [];
  let at = 0;
  for (const edit of edits) {
    nodes.push(points.slice(at, edit.start - start).join(""), element("del", {}, edit.original), element("ins", {}, edit.replacement));
    at = edit.end - start;
  }
  return [...nodes, points.slice(at).join("")];
}

/** @param {Document} report @param {string} title @returns the report in a frame, without what this page says itself */
function framed(report, title) {
  const said = [...report.querySelectorAll(".warning span")].map((warning) => warning.textContent);
  for (const repeated of report.querySelectorAll("h1, .warning, .correcting")) repeated.remove();
  // A frame that is used again after being hidden stays blank in some browsers, and adds to their history.
  const frame = element("iframe", { title, sandbox: "allow-scripts" });
  frame.srcdoc = `<!DOCTYPE html>${report.documentElement.outerHTML}`;
  return { nodes: [frame], warnings: said };
}

/** @param {string} html the report @returns {View} */
function entitiesView(html) {
  const report = new DOMParser().parseFromString(html, "text/html");
  const mentions = new Map();
  for (const mark of report.querySelectorAll(".text .entity")) {
    if (!mentions.has(mark.dataset.entity)) mentions.set(mark.dataset.entity, []);
    mentions.get(mark.dataset.entity).push(mark.textContent.replace(/\s+/g, " "));
  }
  const lines = [...report.querySelectorAll(".entities > button")].map((button) =>
    `${button.querySelector("span").textContent}: ${mentions.get(button.dataset.entity).join(" | ")}\n`);
  return {
    ...framed(report, "Entities"),
    summary: count(lines.length, "recurring entity", "recurring entities"),
    copy: lines.join(""),
    file: new File([html], "entities.html", { type: "text/html" }),
  };
}

/** @param {string} html the report, which holds its table as a link @returns {View} */
function castView(html) {
  const report = new DOMParser().parseFromString(html, "text/html");
  const table = atob(report.querySelector(".correcting a").getAttribute("href").split(",")[1]);
  return {
    summary: count(report.querySelectorAll("tr[data-id]").length, "character", "characters"),
    ...framed(report, "Characters"),
    copy: new TextDecoder().decode(Uint8Array.from(table, (byte) => byte.charCodeAt(0))),
    file: new File([html], "cast.html", { type: "text/html" }),
  };
}

/** @param {string} json @returns {View} */
function rewritingView(json) {
  const answer = JSON.parse(json);
  return {
    nodes: [element("p", { id: "rewritten", className: "panel", lang: answer.language }, edited(answer))],
    summary: count(answer.edits.length, "replacement", "replacements"),
    warnings: answer.warnings,
    copy: answer.text,
    file: new File([answer.text], "rewritten.txt", { type: "text/plain" }),
  };
}

const objects = (lines) => lines.split("\n").filter(Boolean).map((line) => JSON.parse(line));

/** @param {string} lines an entity on each @returns {View} */
function namesView(lines) {
  const names = objects(lines);
  const row = (tag, ...cells) => element("tr", {}, cells.map((cell) => element(tag, {}, String(cell))));
  const table = element("table", { id: "names" }, element("thead", {}, row("th", "Name", "Key", "Type", "Aliases", "Mentions")),
    element("tbody", {}, names.map((each) => row("td", each.name, each.key, each.type, each.aliases.join(", "), each.mentions))));
  return {
    nodes: names.length ? [element("div", { className: "scroll" }, table)] : [],
    summary: count(names.length, "name", "names"),
    copy: lines,
    file: new File([lines], "entities.jsonl", { type: "application/x-ndjson" }),
  };
}

/** A piece as it would be indexed: its context, set apart, and then its body. */
function chunkPanel(chunk, index) {
  const context = chunk.context ? [element("span", { className: "context" }, chunk.context)] : [];
  const body = chunk.context ? chunk.text.slice(chunk.context.length + 2) : chunk.text;
  const heading = `Chunk ${index + 1}${chunk.page ? ` · page ${chunk.page}` : ""}`;
  return element("p", { className: "chunk panel" }, element("small", {}, heading), context, chunk.edits.length ? edited(chunk) : body);
}

/** @param {string} lines a piece on each @returns {View} */
function chunksView(lines) {
  const chunks = objects(lines);
  return {
    nodes: chunks.map(chunkPanel),
    summary: count(chunks.length, "chunk", "chunks"),
    warnings: chunks[0]?.warnings,
    copy: chunks.map((chunk) => chunk.text).join("\n\n-----\n\n"),
    file: new File([lines], "chunks.jsonl", { type: "application/x-ndjson" }),
  };
}

/** For each route, its own parameters and its view. */
const ACTIONS = {
  resolve: { query: () => ({ to: "html" }), view: entitiesView },
  rewrite: { query: () => ({ nominals: nominals.checked }), view: rewritingView },
  chunk: { query: () => ({ rewrite: editing.checked, ...(size.value ? { size: size.valueAsNumber } : {}) }), view: chunksView },
  entities: { query: () => ({}), view: namesView },
  cast: { query: () => ({ to: "html" }), view: castView },
};

/** @param {View} [view] without one, the last result goes */
function show(view) {
  shown = view;
  take.hidden = !view;
  result.replaceChildren(element("div", {}, view?.nodes ?? []));
  warnings.replaceChildren(...(view?.warnings ?? []).map((warning) => element("p", { className: "panel" }, inOwnTerms(warning))));
  if (!view) return;
  const reader = `${ACCURATE.test(view.model) ? "accurate" : "fast"} model`;
  say(view.language ? `${view.summary} · read as ${languageName(view.language)} by the ${reader}` : view.summary);
  document.getElementById("outcome").scrollIntoView({ block: "nearest" });
}

/** Says how far the download of an accurate model has come, for as long as this request is awaited. */
async function followDownload(signal) {
  while (!signal.aborted) {
    const health = await fetch("health", { signal }).then((response) => response.json()).catch(() => ({}));
    if (health.preparing?.length && !signal.aborted) say(`Getting the accurate model, which happens once: ${health.preparing.join("; ")}`);
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}

/** @param {URLSearchParams} query gains what the body cannot say @returns {RequestInit} */
function pasted(query) {
  const format = markup.value || (MARKDOWN.test(text.value) ? "markdown" : undefined);
  if (!format) query.set("detect-markup", "true");
  return {
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({
      id: "your text",
      text: text.value,
      markup: format === "text" ? undefined : format,
      known_entities: known.value.trim() ? known.value : undefined,
    }),
  };
}

/** The server tells the format by the content. @param {URLSearchParams} query @returns {RequestInit} */
function uploaded(query) {
  const [chosen] = file.files;
  if (known.value.trim()) query.set("entities", known.value);
  // A draft may lack the fields by which an e-mail is known.
  if (/\.eml$/i.test(chosen.name)) query.set("from", "email");
  return { headers: { "Content-Type": "application/octet-stream" }, body: chosen };
}

/** While a file is open, it is read in place of the text, which is kept. */
function followFile() {
  const open = file.files.length > 0;
  text.disabled = markup.disabled = open;
  closeFile.hidden = !open;
}

function dropFile() {
  file.value = "";
  followFile();
}

/**
 * @param {keyof ACTIONS} action
 * @param {AbortSignal} signal
 * @returns {Promise<{response: Response, body: string}|undefined>} nothing if the server did not answer
 */
async function ask(action, signal) {
  const query = new URLSearchParams(ACTIONS[action].query());
  if (model.value) query.set("model", model.value);
  if (tier.value) query.set("accurate", tier.value);
  const request = { method: "POST", signal, ...(file.files.length ? uploaded(query) : pasted(query)) };
  try {
    // A download may outlast a request's time, and goes on all the same.
    for (;;) {
      const response = await fetch(`v1/${action}?${query}`, request);
      const body = await response.text();
      if (response.status !== 503 || !body.includes("not ready yet")) return { response, body };
    }
  } catch {
    return undefined;
  }
}

/** @param {string} body of an error, which need not be ours if a proxy stands between @param {number} status */
function reason(body, status) {
  try {
    return inOwnTerms(JSON.parse(body).error);
  } catch {
    return `The request failed with status ${status}.`;
  }
}

/** @param {keyof ACTIONS} action */
async function run(action) {
  pending?.abort();
  const own = (pending = new AbortController());
  const accurate = tier.value === "true";
  show();
  say("Working…");
  if (accurate) followDownload(own.signal);
  const answer = await ask(action, own.signal);
  if (own.signal.aborted) return;
  own.abort();
  if (!answer) {
    say("The server did not answer. Your text is still here, so try again.", true);
  } else if (answer.response.ok) {
    const { headers } = answer.response;
    const warned = JSON.parse(headers.get("Arpent-Warnings") ?? "[]");
    show({ warnings: warned, ...ACTIONS[action].view(answer.body), language: headers.get("Content-Language"), model: headers.get("Arpent-Model") });
  } else {
    const advice = accurate && answer.response.status === 503 ? ". Try again, or choose Fast under Model." : "";
    say(reason(answer.body, answer.response.status) + advice, true);
  }
}

/** The clipboard's own interface exists only on localhost and over HTTPS. */
function copyBySelection(content) {
  const holder = element("textarea", { value: content, style: "position: fixed; opacity: 0" });
  document.body.append(holder);
  holder.select();
  const copied = document.execCommand("copy");
  holder.remove();
  return copied;
}

async function copy({ target: button }) {
  const written = await navigator.clipboard?.writeText(shown.copy).then(() => true, () => false);
  button.textContent = written || copyBySelection(shown.copy) ? "Copied" : "Could not copy";
  button.focus();
  setTimeout(() => (button.textContent = "Copy"), 2000);
}

function download() {
  const href = URL.createObjectURL(shown.file);
  element("a", { href, download: shown.file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Fills the menus, once the server says which models it has. */
async function offerModels() {
  const health = await fetch("health").then((response) => response.json()).catch(() => ({}));
  if (!health.models) {
    if (!pending) say("Waiting for the server to load its models…");
    setTimeout(offerModels, 1000);
    return;
  }
  if (!pending) say("");
  for (const code of new Set(health.models.map((name) => name.replace(ACCURATE, "")))) model.append(new Option(LANGUAGES.of(code), code));
  if (new Set(health.models.map((name) => ACCURATE.test(name))).size === 2) {
    tier.append(new Option("Fast", "false"), new Option("Accurate, but slower", "true"));
    tier.value = String(health.accurate);
    tier.parentElement.hidden = false;
  }
}

document.querySelector("form").addEventListener("submit", (event) => {
  event.preventDefault();
  run(event.submitter.value);
});
size.addEventListener("keydown", (event) => {
  // Enter would press the form's first button.
  if (event.key !== "Enter") return;
  event.preventDefault();
  size.form.requestSubmit(document.querySelector("button[value=chunk]"));
});
file.addEventListener("change", followFile);
closeFile.addEventListener("click", dropFile);
document.getElementById("sample").addEventListener("click", () => {
  dropFile();
  // As an edit, so that Undo brings back the text that it replaces.
  text.select();
  text.focus();
  if (!document.execCommand("insertText", false, SAMPLE)) text.value = SAMPLE;
});
document.getElementById("copy").addEventListener("click", copy);
document.getElementById("download").addEventListener("click", download);
// A browser may keep the file when the page is loaded again.
addEventListener("pageshow", followFile);
offerModels();
