// A table that is wider than the page gets its rows stacked, each cell under its column's heading.
function fitTables() {
  for (const table of document.querySelectorAll(".md-typeset table:not([class])")) {
    const headings = [...table.querySelectorAll("th")].map((cell) => cell.textContent);
    for (const cell of table.querySelectorAll("td:not(:first-child)")) {
      if (headings[cell.cellIndex]) cell.dataset.heading = headings[cell.cellIndex];
    }
    table.toggleAttribute("data-stacked", false);
    table.toggleAttribute("data-stacked", table.scrollWidth > table.closest("article").clientWidth + 1);
  }
}

fitTables();
addEventListener("resize", fitTables);

// Not a tag in playground.md, since Zensical rewrites the addresses in raw HTML and MkDocs does not.
if (document.querySelector("div#game")) import("./playground/page.js");
