/** More characters than this make no legible network. The table can show them all. */
const MOST_DRAWN = 60;
/** In a novel nearly everyone meets everyone, so only each character's strongest ties are drawn. */
const TIES_DRAWN = 3;
const LONGEST_LABEL = 26;
const MEASURES = {
  paragraphs: { with: "Appears with", unit: "paragraphs shared", pairs: "Most often together", none: "No two share a paragraph." },
  exchanges: { with: "Speaks with", unit: "exchanges of speech", pairs: "Most often in conversation", none: "No two speak with each other." },
};

/** Users' text reaches the page only through here and drawn(), as text. */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function drawn(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** @param {HTMLTableRowElement} row */
function character(row) {
  const text = (selector) => row.querySelector(selector)?.textContent ?? "";
  const name = text("button") + (text(".narrator") && " (narrator)");
  return { row, name, text, id: Number(row.dataset.id), mentions: Number(row.dataset.mentions) };
}

/** @param {HTMLElement} section the cast of one document */
function enliven(section) {
  const characters = [...section.querySelectorAll("tbody tr")].map(character);
  if (!characters.length) return;
  const byId = new Map(characters.map((who) => [who.id, who]));
  const ties = JSON.parse(section.dataset.ties).map(([source, target, paragraphs, exchanges]) =>
    ({ ends: [byId.get(source), byId.get(target)], paragraphs, exchanges }));
  const [top, measure, svg, about, all] = ["input", "select", ".network", ".about", ".all"].map((s) => section.querySelector(s));
  let shown = [];
  let chosen;
  let width;

  /** The ties that have any of this measure and whose ends pass a test, the strongest first. */
  const strongest = (key, test) => ties.filter((tie) => tie[key] > 0 && test(tie.ends)).sort((a, b) => b[key] - a[key]);
  const amongShown = (ends) => ends.every((who) => shown.includes(who));

  function backbone(among) {
    const kept = new Set(shown.flatMap((who) => among.filter((tie) => tie.ends.includes(who)).slice(0, TIES_DRAWN)));
    return among.filter((tie) => kept.has(tie));
  }

  function node(who) {
    const radius = 4 + (width < 500 ? 12 : 20) * Math.sqrt(who.mentions / characters[0].mentions);
    const letters = [...who.name];
    const label = drawn("text", { y: radius + 13 }, letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…` : who.name);
    who.node = drawn("g", { tabindex: 0, role: "button", "aria-label": who.name, "data-gender": who.row.dataset.gender }, drawn("circle", { r: radius }), label);
    who.node.onclick = () => choose(who === chosen ? undefined : who);
    who.node.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      who.node.onclick();
    };
    svg.append(who.node);
    return Object.assign(who, { radius, width: Math.max(2 * radius, label.getComputedTextLength()) + 12, height: 2 * radius + 24 });
  }

  function arrange() {
    width = svg.clientWidth;
    shown = characters.slice(0, top.valueAsNumber);
    svg.replaceChildren(drawn("g", { class: "ties" }));
    const area = shown.map(node).reduce((sum, box) => sum + box.width * box.height, 0);
    const height = Math.round(Math.max(Math.min(160 + 30 * shown.length, width < 500 ? 420 : 520), (2.8 * area) / width));
    svg.style.height = `${height}px`;
    const lines = backbone(strongest(measure.value, amongShown));
    // Between minor characters a few meetings make a close tie, so strength is taken relative to their mentions.
    const closeness = (tie) => tie[measure.value] / Math.sqrt(tie.ends[0].mentions * tie.ends[1].mentions);
    const closest = Math.max(...lines.map(closeness));
    const springs = lines.map((tie) =>
      ({ from: shown.indexOf(tie.ends[0]), to: shown.indexOf(tie.ends[1]), length: 2.5 - 1.5 * Math.sqrt(closeness(tie) / closest) }));
    layOut(shown, springs, width, height);
    for (const who of shown) {
      who.y -= 8;
      who.node.setAttribute("transform", `translate(${who.x} ${who.y})`);
    }
    section.querySelector("output").value = shown.length < characters.length ? `the top ${shown.length} of ${characters.length}` : `all ${shown.length}`;
    listMinor(false);
    choose(chosen);
  }

  /** @param {boolean} listed whether the table goes on past the characters in the network */
  function listMinor(listed) {
    characters.forEach((who, rank) => (who.row.hidden = !listed && rank >= shown.length));
    all.hidden = shown.length === characters.length;
    all.textContent = listed ? `List only the top ${shown.length}` : `List all ${characters.length} characters`;
    all.onclick = () => listMinor(!listed);
  }

  function paint() {
    const key = measure.value;
    const among = strongest(key, amongShown);
    const lines = shown.includes(chosen) ? among.filter((tie) => tie.ends.includes(chosen)) : backbone(among);
    svg.firstChild.replaceChildren(...lines.map(({ ends: [a, b], [key]: strength }) =>
      drawn("line", { x1: a.x, y1: a.y, x2: b.x, y2: b.y, "stroke-width": 0.8 + 9 * (strength / among[0][key]) ** 0.8 })));
    for (const who of shown) {
      who.node.setAttribute("aria-pressed", who === chosen);
      who.node.classList.toggle("apart", shown.includes(chosen) && who !== chosen && !lines.some((tie) => tie.ends.includes(who)));
    }
    section.querySelector(".legend").textContent = `Size: mentions. Lines: ${MEASURES[key].unit}` +
      (lines.length < among.length && !shown.includes(chosen) ? `, for each character’s ${TIES_DRAWN} strongest ties.` : ".");
  }

  function ranking(heading, key, list) {
    const link = (who) => element("button", { onclick: () => choose(who) }, who.name);
    const rows = list.map((tie) => element("tr", {},
      element("td", {}, ...tie.ends.filter((who) => who !== chosen).flatMap((who, i) => (i ? [" & ", link(who)] : [link(who)]))),
      element("td", { className: "number" }, tie[key].toLocaleString("en"))));
    return rows.length ? [element("h3", {}, heading), element("table", {}, ...rows)] : [];
  }

  function overview() {
    const pairs = ranking(MEASURES[measure.value].pairs, measure.value, strongest(measure.value, () => true).slice(0, 8));
    return [...(pairs.length ? pairs : [element("p", {}, MEASURES[measure.value].none)]),
      element("p", { className: "muted" }, "Choose a character to see all of their ties.")];
  }

  function portrait(who) {
    return [
      element("button", { className: "close", onclick: () => choose(undefined) }, "Close"),
      element("h3", {}, who.name),
      element("p", { className: "muted" }, who.text(".aliases")),
      element("p", {}, `Mentions: ${who.text(".mentions")} · Quotations: ${who.text(".quotations")}`),
      element("p", {}, who.text(".first")),
      ...Object.keys(MEASURES).flatMap((key) => ranking(MEASURES[key].with, key, strongest(key, (ends) => ends.includes(who)).slice(0, 5))),
    ];
  }

  function choose(who) {
    const hadFocus = about.contains(document.activeElement);
    chosen = who;
    for (const each of characters) each.row.classList.toggle("chosen", each === who);
    about.replaceChildren(...(who ? portrait(who) : overview()));
    if (hadFocus) about.querySelector("button")?.focus({ preventScroll: true });
    paint();
  }

  for (const who of characters) {
    who.row.querySelector("button").onclick = () => {
      choose(who);
      about.scrollIntoView({ block: "nearest" });
    };
  }
  section.addEventListener("keydown", (event) => event.key === "Escape" && choose(undefined));
  section.querySelector(".interactive").hidden = false;
  top.max = Math.min(characters.length, MOST_DRAWN);
  top.value = innerWidth < 500 ? 12 : 20;
  top.oninput = measure.onchange = arrange;
  new ResizeObserver(() => svg.clientWidth > 0 && svg.clientWidth !== width && arrange()).observe(section.querySelector(".choices"));
}

document.querySelectorAll(".cast").forEach(enliven);
