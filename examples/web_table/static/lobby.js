import { $, el, words } from "./page.js";

function addSeat(bot) {
  const name = `${bot ? words.bot : words.player} ${$("#seats").children.length + 1}`;
  const row = el("div", { className: "row" },
    el("input", { type: "text", value: name, required: true, maxLength: 24, ariaLabel: words.name }),
    el("label", {}, el("input", { type: "checkbox", checked: bot }), " ", words.bot),
    el("button", { type: "button", className: "quiet", ariaLabel: words.remove, onclick() { row.remove(); limitSeats(); } }, "×"),
  );
  $("#seats").append(row);
  limitSeats();
}

function limitSeats() {
  const rows = [...$("#seats").children];
  $("#add").disabled = rows.length >= 8;
  for (const row of rows) row.lastChild.disabled = rows.length <= 2;
}

function showLinks(links) {
  $("#links").hidden = false;
  $("#links").replaceChildren(el("p", {}, words.share), ...links.map(({ name, token }) => {
    const href = new URL(`#${token}`, location.href).href;
    const field = el("input", { type: "text", value: href, readOnly: true, ariaLabel: "link" });
    const copy = () => { field.select(); navigator.clipboard?.writeText(href); };
    return el("div", { className: "row" },
      el("b", {}, name ?? words.spectators), field,
      el("button", { className: "quiet", onclick: copy }, words.copy),
      el("a", { href, target: "_blank" }, words.open));
  }));
}

async function create(event) {
  event.preventDefault();
  const seats = [...$("#seats").children].map((row) => ({
    name: row.querySelector("[type=text]").value,
    bot: row.querySelector("[type=checkbox]").checked,
  }));
  const deck = $("#expansion").checked ? "house-expansion" : "standard";
  try {
    const response = await fetch("games", { method: "POST", body: JSON.stringify({ seats, deck }) });
    const answer = await response.json();
    if (!response.ok) throw new Error(answer.detail);
    sessionStorage.links = JSON.stringify(answer); // A reload must not lose them.
    $("#problem").textContent = "";
    showLinks(answer);
    $("#links").scrollIntoView({ behavior: "smooth" });
  } catch (error) {
    $("#problem").textContent = error.message;
  }
}

export function showLobby(problem) {
  $("#table").hidden = true;
  $("#lobby").hidden = false;
  $("#problem").textContent = problem;
  $("#add").onclick = () => addSeat(true);
  $("form").onsubmit = create;
  [false, true, true].forEach(addSeat);
  if (sessionStorage.links) showLinks(JSON.parse(sessionStorage.links));
}
