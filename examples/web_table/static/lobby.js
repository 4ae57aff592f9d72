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
    el("button", { type: "button", "data-label": "remove", onclick() { row.remove(); limitSeats(); dropErrors(); $("#add").focus(); } }, "×"));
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
  dropErrors();
  if (!checkNames()) return;
  const seats = rows().map((row) => ({ name: tidy(row), bot: row.querySelector("[type=checkbox]").checked }));
  $("#create").disabled = true;
  try {
    const response = await fetch("games", { method: "POST", body: JSON.stringify({ seats, deck: $("#deck").value || undefined }) });
    const answer = await response.json();
    if (!response.ok) return void ($("#mistake").textContent = answer.detail);
    keepGame(seats.map(({ name }) => name), answer);
    await listGames();
    $("#games a")?.focus();
    $("#games section")?.scrollIntoView({ block: "nearest" });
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

const address = (token) => new URL(`#${token}`, location.href).href;

function drawLink({ name, token }, over) {
  const input = el("input", { type: "text", value: address(token), readonly: true, "data-label": "link" });
  return el("div", { class: "row link" },
    el("b", { "data-word": name === null && "spectators" }, name), input,
    el("button", { class: "copy", "data-word": "copy", "aria-live": "polite", onclick: ({ target }) => copy(input, target) }),
    el("a", { href: address(token), class: name !== null && !over && "primary", "data-word": over ? "view" : name === null ? "watch" : "play" }));
}

/** One entry for a game and its rematches. It has the newest link that this browser knows for each seat. */
function drawSeries(series) {
  const [newest] = series.sort((a, b) => b.game - a.game), links = [];
  for (const game of series) links.push(...game.links.filter(({ name }) => !links.some((link) => link.name === name)));
  const seat = ({ name }) => name === null ? Infinity : newest.names.indexOf(name);
  const earlier = [...new Map(series.map(({ game, links }) => [game, links[0].token])).values()].slice(1).reverse();
  const forget = () => { if (confirm(words.sure)) { series.forEach(forgetGame); listGames(); } };
  return el("section", { class: "sheet" },
    el("header", {}, el("h2", {}, newest.names.join(", ")), el("button", { "data-label": "forget", onclick: forget }, "×")),
    el("p", { class: "row" },
      newest.status && el("span", { class: `badge ${newest.status}`, "data-word": newest.status }),
      el("time", {}, new Date(newest.time).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" }))),
    links.length > 2 && newest.status === "playing" && el("p", { "data-word": "share" }),
    newest.status !== "gone" && links.sort((a, b) => seat(a) - seat(b)).map((link) => drawLink(link, newest.status === "over")),
    earlier.length > 0 && el("p", { class: "row earlier" },
      el("span", { "data-word": "earlier" }), earlier.map((token, n) => el("a", { href: address(token) }, `${n + 1}`))));
}

/** A remembered game, with its `series`, `game` and `status` if the server answers. */
async function withStatus(game) {
  const response = await fetch("status", { method: "POST", body: JSON.stringify({ token: game.links[0].token }) }).catch(() => null);
  return { ...game, ...(response?.ok ? await response.json() : response?.status === 404 && { status: "gone" }) };
}

let listing; // The latest call of listGames, which alone may draw.
export async function listGames() {
  const own = listing = Promise.all(games().map(withStatus)), found = await own;
  if (own !== listing) return;
  $("#games").replaceChildren(...[...Map.groupBy(found, (game) => game.series ?? game).values()].map(drawSeries));
  translate();
}

/** An error is about what went before, so it goes as soon as the player does something new. */
function dropErrors() {
  history.replaceState(null, "", location.pathname + location.search);
  $("#problem").dataset.word = $("#mistake").dataset.word = "";
  for (const row of rows()) field(row).ariaInvalid = false;
  translate();
}

export async function showLobby(problem = "") {
  $("dragon-table").hidden = true;
  $("main").hidden = false;
  $("#problem").dataset.word = problem;
  $("#add").onclick = () => addSeat(true);
  $("form").onsubmit = create;
  $("form").oninput = dropErrors;
  onstorage = onpageshow = listGames;
  if (!rows().length) [false, true, true].forEach(addSeat);
  listGames();
  const decks = await fetch("decks").then((response) => response.json(), () => []);
  $("#deck").replaceChildren(...decks.map((deck) =>
    el("option", { value: deck, "data-word": ["standard", "house-expansion"].includes(deck) && deck }, `${deck}.toml`)));
  translate();
}
