"use strict";

/**
 * Users' text reaches the page only through here, as text.
 * @param {string} tag
 * @param {...(string|Node)} children
 * @returns {HTMLElement}
 */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/**
 * @param {string} heading
 * @param {string|undefined} rows a figure, a tab and a label on each line
 * @returns {HTMLElement[]}
 */
function table(heading, rows) {
  if (!rows) return [];
  const lines = rows.split("\n").map((row) => {
    const [figure, label] = row.split("\t");
    return element("tr", Object.assign(element("td", figure), { className: "number" }), element("td", label));
  });
  return [element("h3", heading), element("table", ...lines)];
}

/** @param {HTMLElement} section one document */
function enliven(section) {
  const text = section.querySelector(".text");
  const panel = section.querySelector(".link");
  const buttons = new Map([...section.querySelectorAll(".entities button")].map((b) => [b.dataset.entity, b]));
  const marks = [...text.querySelectorAll("[data-entity]")];
  /** @type {Map<string, HTMLElement[][]>} each entity's mentions, each in one piece or more */
  const chains = new Map([...buttons.keys()].map((id) => [id, []]));
  for (const mark of marks) (chains.get(mark.dataset.entity)[mark.dataset.index] ??= []).push(mark);
  /** @type {HTMLElement|undefined} */
  let current;

  /** @param {HTMLElement} mark @param {boolean} on */
  function paint(mark, on) {
    const { entity, index, antecedent } = mark.dataset;
    const chain = chains.get(entity);
    for (const piece of chain.flat()) piece.classList.toggle("chain", on);
    for (const piece of chain[index]) piece.classList.toggle("current", on);
    for (const piece of chain[antecedent] ?? []) piece.classList.toggle("antecedent", on);
    buttons.get(entity).setAttribute("aria-pressed", String(on));
  }

  /** @param {HTMLElement} mark */
  function describe(mark) {
    const { entity, index, antecedent, confidence, others, path, reasons } = mark.dataset;
    const chain = chains.get(entity);
    const quote = (at) => element("q", chain[at].map((piece) => piece.textContent).join(" … "));
    const name = buttons.get(entity).querySelector("span").textContent;
    const link = antecedent ? [" refers back to ", quote(antecedent)] : [" has no antecedent"];
    panel.querySelector("div").replaceChildren(
      element("p", element("b", `${entity}. ${name}`), `, mention ${Number(index) + 1} of ${chain.length}`),
      element("p", quote(index), ...link, `, with confidence ${confidence}.`),
      ...table("Runners-up", others),
      ...table("Reasons", reasons),
      Object.assign(element("p", path ?? ""), { className: "muted" }),
    );
  }

  /** @param {HTMLElement|undefined} mark @param {boolean} [reveal] */
  function choose(mark, reveal = true) {
    if (current) paint(current, false);
    current = mark;
    section.classList.toggle("following", Boolean(mark));
    if (!mark) return;
    paint(mark, true);
    describe(mark);
    if (reveal) mark.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} by */
  function followChain(by) {
    if (!current) return;
    const chain = chains.get(current.dataset.entity);
    choose(chain.at((Number(current.dataset.index) + by) % chain.length)[0]);
  }

  /** @param {number} by */
  function followText(by) {
    choose(marks.at((current ? marks.indexOf(current) + by : 0) % marks.length));
  }

  panel.append(
    Object.assign(element("button", "Previous"), { onclick: () => followChain(-1) }),
    Object.assign(element("button", "Next"), { onclick: () => followChain(1) }),
    element("div"),
  );
  text.addEventListener("click", (event) => choose(event.target.closest("[data-entity]") ?? undefined, false));
  section.querySelector(".entities").addEventListener("click", (event) => {
    const id = event.target.closest("button")?.dataset.entity;
    if (id) choose(id === current?.dataset.entity ? undefined : chains.get(id)[0][0]);
  });
  section.querySelector("input").addEventListener("input", (event) => {
    const wanted = event.target.value.trim().toLowerCase();
    for (const button of buttons.values()) button.hidden = !button.textContent.toLowerCase().includes(wanted);
    section.querySelector("details")?.toggleAttribute("open", wanted !== "");
  });
  section.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input")) return;
    const action = {
      arrowleft: () => followText(-1),
      arrowright: () => followText(1),
      p: () => followChain(-1),
      n: () => followChain(1),
      escape: () => {
        if (panel.contains(event.target)) text.focus({ preventScroll: true });
        choose(undefined);
      },
    }[event.key.toLowerCase()];
    if (action) {
      event.preventDefault();
      action();
    }
  });
}

document.querySelectorAll(".document").forEach(enliven);
