document.addEventListener("click", (event) => {
  // A link into a folded document unfolds it.
  const link = event.target.closest("a[href^='#']");
  if (link) document.getElementById(link.hash.slice(1)).closest("details").open = true;

  const table = event.target.closest(".sides");
  if (!table) return;
  const mention = event.target.closest(".entity");
  const entity = mention && !mention.classList.contains("followed") ? mention.dataset.entity : null;
  table.classList.toggle("following", entity !== null);
  for (const other of table.querySelectorAll(".entity")) {
    other.classList.toggle("followed", other.dataset.entity === entity);
  }
});
