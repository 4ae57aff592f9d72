// The form for a new game, and the list of this browser's games.
import { el } from "./dragon-table/dom.js";
import { $, forgetGame, games, keepGame, lang, translate, words } from "./page.js";

const rows = () => [...$("#seats").children];
const field = (row) => row.querySelector("[type=text]");
const tidy = (row) => field(row).value.trim().replace(/\s+/g, " ");

function addSeat(bot) {
  const name = words.colours.find((colour) => !rows().map(tidy).includes(colour));
  const row = el("div", { class: "row" },
    el("input", { type: "text", value: name, maxlength: 24, "data-label": "name" }),
    el("label", {}, el("input", { type: "checkbox", checked: bot }), el("span", { "data-word": "bot" })),
    el("button", { type: "button", "data-label": "remove", onclick() { row.remove(); limitSeats(); $("#add").focus(); } }, "×"));
  $("#seats").append(row);
  limitSeats();
  translate();
}

function limitSeats() {
  $("#add").disabled = rows().length >= 8;
  for (const row of rows()) row.lastChild.disabled = rows().length <= 2;
}

/** Whether the names are valid. If one is blank or repeated, say so and focus its field. */
function checkNames() {
  const names = rows().map((row) => tidy(row).toLowerCase());
  const wrong = names.findIndex((name, seat) => !name || names.indexOf(name) < seat);
  rows().forEach((row, seat) => field(row).ariaInvalid = seat === wrong);
  $("#mistake").dataset.word = wrong < 0 ? "" : names[wrong] ? "repeated" : "blank";
  translate();
  if (wrong >= 0) field(rows()[wrong]).focus();
  return wrong < 0;
}

async function create(event) {
  event.preventDefault();
  if (!checkNames()) return;
  const seats = rows().map((row) => ({ name: tidy(row), bot: row.querySelector("[type=checkbox]").checked }));
  $("#create").disabled = true;
  try {
    const response = await fetch("games", { method: "POST", body: JSON.stringify({ seats, deck: $("#deck").value || undefined }) });
    const answer = await response.json();
    if (!response.ok) return void ($("#mistake").textContent = answer.detail);
    keepGame(seats.map(({ name }) => name), answer);
    listGames();
    $("#games a").focus();
    $("#games section").scrollIntoView({ block: "nearest" });
  } catch {
    $("#mistake").textContent = words.unreachable;
  } finally {
    $("#create").disabled = false;
  }
}

// A page that is served over plain HTTP to another device has no navigator.clipboard.
async function copy(input, button) {
  input.select();
  const done = await navigator.clipboard?.writeText(input.value).then(() => true, () => false) || document.execCommand("copy");
  for (const other of document.querySelectorAll(".copy")) other.dataset.word = "copy";
  button.dataset.word = done ? "copied" : "copyByHand";
  translate();
}

function drawLink({ name, token }) {
  const href = new URL(`#${token}`, location.href).href;
  const input = el("input", { type: "text", value: href, readonly: true, "data-label": "link" });
  return el("div", { class: "row link" },
    el("b", { "data-word": name === null && "spectators" }, name), input,
    el("button", { class: "copy", "data-word": "copy", "aria-live": "polite", onclick: ({ target }) => copy(input, target) }),
    el("a", { href, class: name !== null && "primary", "data-word": name === null ? "watch" : "play" }));
}

export function listGames() {
  $("#games").replaceChildren(...games().map((game) => el("section", { class: "sheet" },
    el("header", {},
      el("h2", {}, game.names.join(", ")),
      el("time", {}, new Date(game.time).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" })),
      el("button", { "data-label": "forget", onclick() { if (confirm(words.sure)) { forgetGame(game); listGames(); } } }, "×")),
    game.links.length > 2 && el("p", { "data-word": "share" }),
    game.links.map(drawLink))));
  translate();
}

export async function showLobby(problem = "") {
  $("dragon-table").hidden = true;
  $("main").hidden = false;
  $("#problem").dataset.word = problem;
  $("#add").onclick = () => addSeat(true);
  $("form").onsubmit = create;
  onstorage = listGames;
  if (!rows().length) [false, true, true].forEach(addSeat);
  listGames();
  const decks = await fetch("decks").then((response) => response.json(), () => []);
  $("#deck").replaceChildren(...decks.map((deck) =>
    el("option", { value: deck, "data-word": ["standard", "house-expansion"].includes(deck) && deck }, `${deck}.toml`)));
  translate();
}
