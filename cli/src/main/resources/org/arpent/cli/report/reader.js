/**
 * @typedef {{start: number, name: string, title: string}} Chapter
 * @typedef {[character: number, start: number, end: number, confidence?: number]} Mark
 * @typedef {{index: number, start: number, heading: boolean, speaker: string, text: string, chapter: Chapter,
 *            mentions: Mark[], speeches: Mark[]}} Passage
 * @typedef {{language: string, length: number, chapters: Chapter[], passages: Passage[]}} Book
 */

/** So many passages stand before and after the one that is read. */
const CONTEXT = 3;
/** The pixels between two labels of the axis, and for each of their characters. */
const LABEL_GAP = 7;
const LETTER_WIDTH = 6.5;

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

const counted = (number) => number.toLocaleString("en");

/** The chapters by their own numbers or, if few have one, by their order. A text with none is marked in quarters. */
function ticks(book) {
  if (!book.chapters.length) return [0, 25, 50, 75].map((at) => ({ at, label: `${at}%`, name: `${at}% of the text` }));
  const numbers = book.chapters.map(({ title }) => /^(?:\p{L}+\.? )??([IVXLC]+|\d+)(?![\p{L}'’])/u.exec(title)?.[1] ?? "");
  const numbered = 2 * numbers.filter(Boolean).length > numbers.length;
  return book.chapters.map(({ start, name }, i) => ({ at: (100 * start) / book.length, label: numbered ? numbers[i] : `${i + 1}`, name }));
}

/** Puts a tick for each chapter on an axis, and as many labels as its width holds. @param {Book} book */
function drawAxis(axis, book) {
  const width = axis.clientWidth;
  let free = 0;
  axis.replaceChildren(...ticks(book).map(({ at, label, name }) => {
    const [left, right] = [(at * width) / 100, (at * width) / 100 + 2 + label.length * LETTER_WIDTH];
    const fits = label && left >= free && right <= width;
    if (fits) free = right + LABEL_GAP;
    const tick = element("span", { title: name }, fits ? label : "");
    tick.style.left = `${at}%`;
    return tick;
  }));
}

/** The offset in the text at which a strip of bars was clicked. @param {MouseEvent} event @param {Book} book */
function clickedOffset(event, book) {
  const box = event.currentTarget.getBoundingClientRect();
  return (book.length * (event.clientX - box.left)) / box.width;
}

/** A passage with one character's mentions and speeches marked. They may lie one inside another. @param {Passage} passage */
function paragraph(passage, id) {
  const [mentions, speeches] = [passage.mentions, passage.speeches].map((marks) => marks.filter((mark) => mark[0] === id));
  const edges = [...new Set([0, passage.text.length, ...[...mentions, ...speeches].flatMap((mark) => mark.slice(1, 3))])].sort((a, b) => a - b);
  const pieces = edges.slice(1).map((end, i) => {
    const covers = (mark) => mark[1] <= edges[i] && end <= mark[2];
    const words = passage.text.slice(edges[i], end);
    const piece = mentions.some(covers) ? element("mark", {}, words) : words;
    return speeches.some(covers) ? element("span", { className: "said" }, piece) : piece;
  });
  const label = passage.speaker ? [element("b", {}, `${passage.speaker}: `)] : [];
  return element("p", { className: passage.heading ? "heading" : "" }, ...label, ...pieces);
}

/**
 * Steps through the passages in which a character is mentioned, or speaks. The character keeps its `place`, an offset in
 * the text, so that the reader finds it again after looking at someone else.
 * @param {Book} book @param {"mentions" | "speeches"} kind
 * @returns {{node: HTMLElement, open: () => void}} open is called once the node is in the page
 */
function reader(book, who, kind) {
  const found = book.passages.filter((passage) => passage[kind].some((mark) => mark[0] === who.id));
  if (!found.length) return { node: element("p", { className: "muted" }, `No ${kind} were found.`), open() {} };
  const byChapter = new Map();
  for (const { chapter } of found) byChapter.set(chapter, (byChapter.get(chapter) ?? 0) + 1);
  const chapters = [...byChapter.keys()];
  let at = 0;

  const cursor = drawn("line", { y2: 20 });
  const lines = found.map(({ start }) => `M${((100 * start) / book.length).toFixed(1)} 5V20`);
  const strip = drawn("svg", { class: "places", viewBox: "0 0 100 20", preserveAspectRatio: "none", "aria-hidden": true },
    drawn("path", { d: [...new Set(lines)].join("") }), cursor);
  const axis = element("div", { className: "axis" });
  const chapter = element("select", { className: "chapter", ariaLabel: "Chapter", hidden: !book.chapters.length },
    ...chapters.map((each) => element("option", {}, `${each.name} (${counted(byChapter.get(each))})`)));
  const previous = element("button", { className: "previous", onclick: () => step(-1) }, "Previous");
  const next = element("button", { className: "next", onclick: () => step(1) }, "Next");
  const status = element("span", { className: "status", role: "status" });
  const text = element("div", { className: "text", lang: book.language, tabIndex: 0 });
  const node = element("div", { className: "reader" }, strip, axis, chapter, element("div", { className: "steps" }, previous, status, next), text);

  function show(index) {
    at = index;
    const passage = found[at];
    const around = book.passages.slice(Math.max(0, passage.index - CONTEXT), passage.index + CONTEXT + 1);
    text.replaceChildren(...around.map((each) => paragraph(each, who.id)));
    const current = text.children[around.indexOf(passage)];
    current.classList.add("current");
    const first = current.querySelector(kind === "mentions" ? "mark" : ".said");
    text.scrollTop = Math.max(current.offsetTop - text.clientHeight / 4, first.offsetTop - text.clientHeight / 2);
    const confidence = Math.min(...passage.speeches.filter((mark) => mark[0] === who.id).map((mark) => mark[3]));
    status.textContent = `Passage ${counted(at + 1)} of ${counted(found.length)}` + (kind === "speeches" ? ` · ${confidence}% sure` : "");
    chapter.selectedIndex = chapters.indexOf(passage.chapter);
    // A button that is disabled outright would lose the focus.
    previous.ariaDisabled = at === 0;
    next.ariaDisabled = at === found.length - 1;
    for (const end of ["x1", "x2"]) cursor.setAttribute(end, (100 * passage.start) / book.length);
  }

  function move(index) {
    show(index);
    who.place = found[at].start;
  }

  const step = (by) => found[at + by] && move(at + by);
  const nearest = (offset) => found.reduce((best, { start }, i) => (Math.abs(start - offset) < Math.abs(found[best].start - offset) ? i : best), 0);
  strip.onclick = (event) => move(nearest(clickedOffset(event, book)));
  chapter.onchange = () => move(found.findIndex((passage) => passage.chapter === chapters[chapter.selectedIndex]));
  node.onkeydown = (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && event.target !== chapter && !event.altKey && !event.shiftKey) step(by);
  };
  return {
    node,
    open() {
      drawAxis(axis, book);
      show(nearest(who.place ?? 0));
    },
  };
}

