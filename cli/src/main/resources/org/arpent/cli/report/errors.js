"use strict";

/** Sets off a mention's entity on both sides, or lets go of it if it is set off already or there is none. */
function follow(table, mention) {
  const entity = mention && !mention.classList.contains("followed") ? mention.dataset.entity : null;
  table.classList.toggle("following", entity !== null);
  for (const other of table.querySelectorAll(".entity")) {
    other.classList.toggle("followed", other.dataset.entity === entity);
  }
}

/** A table is one stop for the Tab key, at the mention that was visited last. */
function visit(table, mention) {
  table.querySelector("[tabindex]")?.removeAttribute("tabindex");
  mention.tabIndex = 0;
  mention.focus();
}

/** Unfolds an example's document, and marks the mention that it quotes. */
function showExample(link) {
  const row = document.getElementById(link.hash.slice(1));
  const table = row.closest("table");
  row.closest("details").open = true;
  follow(table, null);
  for (const old of document.querySelectorAll(".example")) old.classList.remove("example");
  const pieces = table.querySelectorAll(`[data-mention="${link.dataset.mention}"]`);
  for (const piece of pieces) piece.classList.add("example");
  // After the browser has followed the link, which moves the focus.
  setTimeout(() => visit(table, pieces[0]));
}

for (const link of document.querySelectorAll("a[data-mention]")) link.addEventListener("click", () => showExample(link));

for (const table of document.querySelectorAll(".sides")) {
  const mentions = [...table.querySelectorAll(".entity")];
  mentions[0]?.setAttribute("tabindex", "0");
  table.addEventListener("click", (event) => {
    const mention = event.target.closest(".entity");
    if (mention) visit(table, mention);
    follow(table, mention);
  });
  table.addEventListener("keydown", (event) => {
    const step = (by) => {
      const shown = mentions.filter((mention) => mention.offsetParent);
      visit(table, shown.at((shown.indexOf(event.target) + by) % shown.length));
    };
    const action = {
      ArrowLeft: () => step(-1),
      ArrowRight: () => step(1),
      Enter: () => follow(table, event.target),
      " ": () => follow(table, event.target),
      Escape: () => follow(table, null),
    }[event.key];
    if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      action();
    }
  });
}
