/** More characters than this make no legible network. The table can show them all. */
const MOST_DRAWN = 60;
/** In a novel nearly everyone meets everyone, so only each character's strongest ties are drawn. */
const TIES_DRAWN = 3;
const LONGEST_LABEL = 26;
const MEASURES = {
  paragraphs: { unit: "paragraphs shared", pairs: "Most often together", none: "No two share a paragraph." },
  exchanges: { unit: "exchanges of speech", pairs: "Most often in conversation", none: "No two speak with each other." },
};

/** Without accents, capitals or punctuation, so that "mme helene" finds "Mme. Hélène". */
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/[\p{P}\s]+/gu, " ").trim();

/** @param {HTMLTableRowElement} row */
function character(row) {
  const text = (selector) => row.querySelector(selector)?.textContent ?? "";
  const name = text("button") + (text(".narrator") && " (narrator)");
  return { row, name, text, names: folded(`${name} ${text(".aliases")}`), id: Number(row.dataset.id), mentions: Number(row.dataset.mentions) };
}

/** Names the items of the lists that CastData wrote, and gives each passage its chapter. @returns {Book} */
function book(data) {
  const chapters = data.chapters.map(([start, name, title]) => ({ start, name, title }));
  const front = { name: "Before the first chapter" };
  let begun = 0;
  const passages = data.passages.map(([start, heading, speaker, text, mentions, speeches], index) => {
    while (chapters[begun]?.start <= start) begun++;
    return { index, start, heading, speaker, text, mentions, speeches, chapter: chapters[begun - 1] ?? front };
  });
  return { language: data.language, length: data.length, chapters, passages };
}

/** @param {HTMLElement} section the cast of one document */
function enliven(section) {
  const characters = [...section.querySelectorAll("tbody tr")].map(character);
  if (!characters.length) return;
  const byId = new Map(characters.map((who) => [who.id, who]));
  const data = JSON.parse(section.querySelector("script").textContent);
  const text = book(data);
  const ties = data.ties.map(([source, target, paragraphs, exchanges]) => ({ ends: [byId.get(source), byId.get(target)], paragraphs, exchanges }));
  const [top, measure, search, svg, overview, about, all] =
    [".top input", ".measure", ".finding input", ".network", ".overview", ".about", ".all"].map((s) => section.querySelector(s));
  let shown = [];
  let chosen;
  let width;
  /** Whether the table goes on past the characters in the network. */
  let listsAll = false;
  /** Which of the chosen character's mentions, speeches and ties are open. */
  let tab = "mentions";
  /** What had the focus before the panel took it. */
  let opener;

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
    drawAxis(section.querySelector("thead .axis"), text);
    list();
    paint();
    describe();
  }

  /** Shows the rows that match the search or, with none, those of the network and the chosen one. */
  function list() {
    const words = folded(search.value).split(" ").filter(Boolean);
    const isListed = (who, rank) => (words.length ? words.every((word) => who.names.includes(word)) : listsAll || rank < shown.length || who === chosen);
    characters.forEach((who, rank) => (who.row.hidden = !isListed(who, rank)));
    const count = characters.filter(isListed).length;
    section.querySelector(".found").textContent = words.length ? `${count} of ${characters.length} characters` : "";
    section.querySelector(".list").classList.toggle("searched", words.length > 0);
    all.hidden = words.length > 0 || shown.length === characters.length;
    all.textContent = listsAll ? `List only the top ${shown.length}` : `List all ${characters.length} characters`;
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
    section.querySelector(".legend").textContent =
      `Size: mentions. Lines: ${MEASURES[key].unit}; each character’s ${TIES_DRAWN} strongest, or all of the chosen one’s.`;
  }

  const link = (who) => element("button", { onclick: () => choose(who) }, who.name);
  const number = (value) => element("td", { className: "number" }, counted(value));

  function closestPairs() {
    const key = measure.value;
    const rows = strongest(key, () => true).slice(0, 10).map((tie) =>
      element("tr", {}, element("td", {}, link(tie.ends[0]), " & ", link(tie.ends[1])), number(tie[key])));
    return [element("p", {}, "Choose a character to read their passages and see all of their ties."),
      ...(rows.length ? [element("h3", {}, MEASURES[key].pairs), element("table", {}, ...rows)] : [element("p", {}, MEASURES[key].none)])];
  }

  function tieTable(who, own) {
    const heads = [element("th", {}, "With"), ...["Paragraphs", "Exchanges"].map((name) => element("th", { className: "number" }, name))];
    const rows = own.sort((a, b) => b[measure.value] - a[measure.value]).map((tie) =>
      element("tr", {}, element("td", {}, link(tie.ends.find((end) => end !== who))), number(tie.paragraphs), number(tie.exchanges)));
    return element("div", { className: "ties" }, rows.length ? element("table", {}, element("tr", {}, ...heads), ...rows) : "No ties were found.");
  }

  /** Fills the panel: with the chosen character, or else with the closest pairs. */
  function describe() {
    overview.replaceChildren(...closestPairs());
    overview.classList.toggle("covered", Boolean(chosen));
    section.classList.toggle("reading", Boolean(chosen));
    about.hidden = !chosen;
    if (!chosen) return;
    const own = ties.filter((tie) => tie.ends.includes(chosen));
    const labels = { mentions: `Mentions ${chosen.text(".mentions")}`, speeches: `Speeches ${chosen.text(".quotations")}`, ties: `Ties ${counted(own.length)}` };
    const tabs = Object.entries(labels).map(([name, label]) =>
      element("button", { value: name, ariaPressed: name === tab, onclick: () => openTab(name) }, label));
    const passages = tab === "ties" ? undefined : reader(text, chosen, tab);
    about.dataset.gender = chosen.row.dataset.gender;
    about.replaceChildren(
      element("header", {}, element("h3", {}, chosen.name), element("button", { className: "close", onclick: () => choose(undefined) }, "Close")),
      element("div", { className: "tabs" }, ...tabs),
      passages?.node ?? tieTable(chosen, own));
    passages?.open();
  }

  function openTab(name) {
    tab = name;
    describe();
    about.querySelector(`[value=${name}]`).focus({ preventScroll: true });
  }

  /** The panel stays in sight wherever the page is scrolled to, so a choice never moves the page. */
  function choose(who) {
    const inPanel = about.contains(document.activeElement);
    if (who && !inPanel) opener = document.activeElement;
    // On a narrow screen the panels of two documents would lie on one another.
    if (who) for (const other of document.querySelectorAll(".reading .close")) section.contains(other) || other.click();
    chosen = who;
    for (const each of characters) each.row.classList.toggle("chosen", each === who);
    paint();
    describe();
    if (who) (about.querySelector(".text") ?? about).focus({ preventScroll: true });
    else if (inPanel) opener?.focus({ preventScroll: true });
  }

  for (const who of characters) {
    who.row.querySelector("button").onclick = () => choose(who);
    who.row.querySelector(".presence").onclick = (event) => {
      who.place = clickedOffset(event, text);
      tab = "mentions";
      choose(who);
    };
  }
  all.onclick = () => {
    listsAll = !listsAll;
    list();
    if (!listsAll) all.scrollIntoView({ block: "nearest" });
  };
  search.oninput = () => {
    list();
    // Lower down, the matches would lie below the window, or under a phone's panel.
    search.scrollIntoView();
  };
  search.onkeydown = (event) => {
    if (event.key === "Enter") choose(characters.find((who) => !who.row.hidden));
  };
  section.addEventListener("keydown", (event) => event.key === "Escape" && event.target !== search && choose(undefined));
  if (text.chapters.length) section.querySelector(".scale").append(", by chapter");
  for (const part of section.querySelectorAll(".interactive")) part.hidden = false;
  top.max = Math.min(characters.length, MOST_DRAWN);
  top.value = innerWidth < 500 ? 12 : 20;
  top.oninput = measure.onchange = arrange;
  new ResizeObserver(() => svg.clientWidth > 0 && svg.clientWidth !== width && arrange()).observe(section.querySelector(".choices"));
}

document.querySelectorAll(".cast").forEach(enliven);
