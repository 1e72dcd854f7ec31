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
 * @param {(label: string) => string} [wording]
 * @returns {HTMLElement[]}
 */
function table(heading, rows, wording = (label) => label) {
  if (!rows) return [];
  const lines = rows.split("\n").map((row) => {
    const [figure, label] = row.split("\t");
    return element("tr", Object.assign(element("td", figure), { className: "number" }), element("td", wording(label)));
  });
  return [element("h3", heading), element("table", ...lines)];
}

/** Letters that have no accent to take off, as people type them without. */
const PLAIN_LETTERS = { œ: "oe", æ: "ae", ß: "ss", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ", "’": "'" };

/** A text as a search compares it: without case, accents or runs of spaces. */
function folded(text) {
  return text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "").replace(/[^\S\n]+/g, " ")
    .replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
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
  /** @type {{block: Element, top: number}|undefined} where the reader was before the list of entities moved the text */
  let place;

  /** @param {HTMLElement} mark @param {boolean} on */
  function paint(mark, on) {
    const { entity, index, antecedent } = mark.dataset;
    const chain = chains.get(entity);
    for (const piece of chain.flat()) piece.classList.toggle("chain", on);
    for (const piece of chain[index]) piece.classList.toggle("current", on);
    for (const piece of chain[antecedent] ?? []) piece.classList.toggle("antecedent", on);
    for (const piece of text.querySelectorAll(`i[data-speaker="${entity}"]`)) piece.classList.toggle("said", on);
    text.style.setProperty("--spoken-hue", mark.style.getPropertyValue("--hue"));
    buttons.get(entity).setAttribute("aria-pressed", String(on));
  }

  /** @param {string} id an entity's @returns {HTMLElement[]} its other names or its members, and how much it says */
  function facts(id) {
    const button = buttons.get(id);
    const members = button.dataset.members.split(" ").filter((member) => buttons.has(member)).map((member) =>
      Object.assign(element("button", buttons.get(member).querySelector("span").textContent), { onclick: () => chooseEntity(member) }));
    const also = button.querySelector(".also")?.textContent;
    const said = Number(button.dataset.quotations);
    return [
      members.length ? element("p", "Stands for ", ...members) : also && element("p", `Also called ${also}`),
      said && element("p", said === 1 ? "Says one quotation, which is shaded." : `Says ${said} quotations, which are shaded.`),
    ].filter(Boolean);
  }

  /** Notes the block of text at the top of the window, and lets the browser's Back button lead there. */
  function keepPlace() {
    if (place) return;
    const block = [...text.children].find((each) => each.getBoundingClientRect().bottom > 0) ?? text;
    place = { block, top: block.getBoundingClientRect().top };
    // The service shows this page in a frame, which may have no history of its own.
    if (window === window.top && !history.state) history.pushState("entity", "");
  }

  /** Blocks change their height as they are laid out, so it scrolls again after that. */
  function returnToPlace() {
    if (!place) return;
    const { block, top } = place;
    const scroll = () => scrollBy(0, block.getBoundingClientRect().top - top);
    place = undefined;
    scroll();
    requestAnimationFrame(() => requestAnimationFrame(scroll));
  }

  /** @param {string} id */
  function chooseEntity(id) {
    keepPlace();
    if (panel.contains(document.activeElement)) text.focus({ preventScroll: true });
    choose(chains.get(id)[0][0]);
    reveal();
  }

  /** @param {HTMLElement} label a speaker's @returns {HTMLElement} the speaker's mention that is nearest before it, or the first */
  function nearestMention(label) {
    const starts = chains.get(label.dataset.speaker).map((pieces) => pieces[0]);
    return starts.findLast((mark) => label.compareDocumentPosition(mark) & Node.DOCUMENT_POSITION_PRECEDING) ?? starts[0];
  }

  /** @param {HTMLElement} mark */
  function describe(mark) {
    const { entity, index, antecedent, confidence, others, path, reasons } = mark.dataset;
    const chain = chains.get(entity);
    const quote = (at) => element("q", chain[at].map((piece) => piece.textContent).join(" … "));
    const name = buttons.get(entity).querySelector("span").textContent;
    const link = antecedent ? [" refers to ", quote(antecedent)] : [" has no antecedent"];
    panel.querySelector("div").replaceChildren(
      element("p", element("b", `${entity}. ${name}`), `, mention ${Number(index) + 1} of ${chain.length}`),
      element("p", quote(index), ...link, `, with confidence ${confidence}.`),
      ...facts(entity),
      ...table("Runners-up", others),
      ...table("Reasons for (+) and against (−)", reasons, plainReason),
      reasons ? element("details", element("summary", "The model's own names"), ...table("Features", reasons), element("p", path ?? "")) : "",
    );
  }

  /** @param {HTMLElement|undefined} mark */
  function choose(mark) {
    if (current) paint(current, false);
    current = mark;
    section.classList.toggle("following", Boolean(mark));
    if (!mark) return;
    paint(mark, true);
    describe(mark);
    panel.scrollTop = 0;
  }

  /** Scrolls a part of the text into view and clear of the panel, and again once the text around it is laid out. */
  function reveal(part = current) {
    const scroll = () => part?.scrollIntoView({ block: "nearest" });
    scroll();
    requestAnimationFrame(() => requestAnimationFrame(scroll));
  }

  function close() {
    if (panel.contains(document.activeElement)) text.focus({ preventScroll: true });
    choose(undefined);
    returnToPlace();
  }

  /** @param {string} query */
  function search(query) {
    const wanted = folded(query).trim();
    for (const button of buttons.values()) button.hidden = !folded(`${button.textContent}\n${button.dataset.names}`).includes(wanted);
    const once = section.querySelector(".entities details");
    once?.toggleAttribute("open", wanted !== "");
    once?.toggleAttribute("hidden", !once.querySelector("button:not([hidden])"));
    const nothing = wanted && !section.querySelector(".entities button:not([hidden])");
    section.querySelector(".nothing").textContent = nothing ? `No entity has “${query.trim()}” in any of its names.` : "";
  }

  /** @param {number} by */
  function followChain(by) {
    if (!current) return;
    const chain = chains.get(current.dataset.entity);
    choose(chain.at((Number(current.dataset.index) + by) % chain.length)[0]);
    reveal();
  }

  /** @param {number} by */
  function followText(by) {
    choose(marks.at((current ? marks.indexOf(current) + by : 0) % marks.length));
    reveal();
  }

  panel.append(
    element(
      "nav",
      Object.assign(element("button", "Previous"), { onclick: () => followChain(-1) }),
      Object.assign(element("button", "Next"), { onclick: () => followChain(1) }),
      Object.assign(element("button", "Close"), { onclick: close }),
    ),
    element("div"),
  );
  text.addEventListener("click", (event) => {
    const label = event.target.closest(".speaker");
    // Whoever clicks in the text is reading here now.
    place = undefined;
    choose(label ? nearestMention(label) : event.target.closest("[data-entity]") ?? undefined);
    // Only a panel that lies over the text is a reason to move it under the pointer.
    if (current && getComputedStyle(panel).position === "fixed") reveal(label ?? current);
  });
  section.querySelector(".entities").addEventListener("click", (event) => {
    const id = event.target.closest("button")?.dataset.entity;
    if (!id) return;
    if (id === current?.dataset.entity) close();
    else chooseEntity(id);
  });
  addEventListener("popstate", close);
  section.querySelector("input").addEventListener("input", (event) => search(event.target.value));
  section.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input")) return;
    const action = {
      arrowleft: () => followText(-1),
      arrowright: () => followText(1),
      p: () => followChain(-1),
      n: () => followChain(1),
      escape: close,
    }[event.key.toLowerCase()];
    if (action) {
      event.preventDefault();
      action();
    }
  });
}

document.querySelectorAll(".document").forEach(enliven);
