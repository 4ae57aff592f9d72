// Joins <dragon-table> and the form for a new game to the worker, where game.py runs.
import "../staged/dragon-table/dragon-table.js";
import { recall, remember, storedGame } from "./storage.js";

const root = document.querySelector("#game"), $ = (selector) => root.querySelector(selector);
const table = $("dragon-table"), dialog = $("dialog"), form = $("form"), fields = form.elements;
const OWN = ""; // The value of "Your own" among the decks.
const WARNING_TIME = 10_000, TYPING_PAUSE = 500; // In milliseconds.
const originals = { [OWN]: fields.rules.value }; // The rules file of each deck, before any editing.

let worker, reviewTimer, lang = recall("lang") === "it" ? "it" : "en", warned = false;
const say = (english, italian) => lang === "it" ? italian : english;
const send = (message) => worker.postMessage(JSON.stringify({ ...message, lang }));
const setup = () => Object.fromEntries(new FormData(form));

function translate() {
  root.lang = table.lang = lang;
  for (const node of root.querySelectorAll("[data-it]")) node.textContent = say(node.dataset.en ??= node.textContent, node.dataset.it);
}

/** Show the table, or one of the panels that take its place. */
function showOnly(shown) {
  for (const part of [table, ...root.querySelectorAll(".instead")]) part.hidden = part !== shown;
}

function warn(text) {
  table.notice = text;
  setTimeout(() => { if (table.notice === text) table.notice = ""; }, WARNING_TIME);
}

function boot() {
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = ({ message }) => handlers.failed({ text: message ?? "worker.js" });
  worker.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if ($("#elsewhere").hidden) (handlers[message.type] ?? table.show.bind(table))(message);
  };
  showOnly($("#waiting"));
  $("progress").removeAttribute("value");
}

/** Go on with the stored game, or deal the first. */
function resume() {
  const game = storedGame.read();
  for (const name of ["players", "level", "pace", "deck"]) {
    fields[name].value = game?.setup?.[name] ?? fields[name].value;
    if (fields[name].selectedIndex < 0) fields[name].selectedIndex = 0;
  }
  fields.stacked.checked = !game?.setup || "stacked" in game.setup;
  showOnly($("#waiting"));
  send(game ? { ...game, do: "resume" } : { do: "deal", setup: standardSetup() });
}

const standardSetup = () => ({ ...setup(), deck: "standard", rules: originals.standard });

/** Two tabs cannot both play the stored game, so the one that has fallen behind stops. */
function giveWay() {
  send({ do: "stop" });
  dialog.close();
  showOnly($("#elsewhere"));
}

// Each deck's edits are kept under a key of their own, so typing in one never replaces another.
const editsKey = () => fields.deck.value === OWN ? "own-rules" : `edited-${fields.deck.value}`;

function showRules() {
  fields.rules.value = recall(editsKey()) ?? originals[fields.deck.value];
  reviewRules(0);
}

function reviewRules(delay) {
  $("#edited").hidden = fields.deck.value === OWN || fields.rules.value === originals[fields.deck.value];
  clearTimeout(reviewTimer);
  reviewTimer = setTimeout(() => send({ do: "review", rules: fields.rules.value }), delay);
}

function showReview(mistake, advice) {
  $("#mistake").textContent = mistake.replaceAll("\n", "\n\n"); // It has a line for each card.
  $("#advice").replaceChildren(...advice.map((text) => Object.assign(document.createElement("li"), { textContent: text })));
}

// By the type of the worker's message. Any other type is for the table.
const handlers = {
  progress({ done, total }) {
    const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
    $("progress").value = done / total;
    $("#amount").textContent = done < total ? `${megabytes(done)} / ${megabytes(total)} MB` : say("Starting Python…", "Avvio di Python…");
  },
  failed({ text }) {
    worker.terminate();
    $("#cause").textContent = text;
    showOnly($("#failure"));
  },
  ready({ rules }) {
    Object.assign(originals, rules);
    for (const name of Object.keys(rules)) {
      if (![...fields.deck.options].some(({ value }) => value === name)) fields.deck.add(new Option(`${name}.toml`, name), fields.deck.length - 1);
    }
    resume();
  },
  save({ setup, save }) {
    if (storedGame.changedElsewhere) return giveWay();
    if (storedGame.write({ setup, save }) || warned) return;
    warned = true;
    warn(say("This browser cannot store the game, so a reload will end it.", "Questo browser non può salvare la partita: ricaricando la pagina andrà persa."));
  },
  table(message) {
    // The reader may have begun a search while Python was loading.
    const takeFocus = table.hidden && document.activeElement.matches("body, #game *");
    showOnly(table);
    table.show(message);
    if (takeFocus) table.focus();
  },
  dealt({ advice }) {
    if (!dialog.open) return;
    dialog.close();
    table.focus();
    // Whoever pastes a file and deals at once has not seen its advice in the form.
    if (advice.length && !$("#advice").hasChildNodes()) warn(advice[0]);
  },
  advice: ({ advice }) => showReview("", advice),
  bad_rules({ text, during }) {
    showReview(text, []);
    if (during === "review") return;
    if (!dialog.open) warn(text);
    $("#mistake").scrollIntoView({ block: "nearest" });
  },
  bad_save({ text }) {
    remember("unread-game", recall("game"));
    warn(`${say("The last game cannot be opened", "L'ultima partita non si apre")}: ${text}`);
    send({ do: "deal", setup: standardSetup() });
  },
  sheets({ text }) {
    const href = URL.createObjectURL(new Blob([text], { type: "text/html" }));
    Object.assign(document.createElement("a"), { href, download: "dragons-cards.html" }).click();
  },
  crashed({ text }) {
    if (table.hidden) handlers.failed({ text });
    else table.notice = text;
  },
};

table.addEventListener("action", ({ detail }) => send(detail));
table.addEventListener("ask", ({ detail }) => send(detail));
$("#retry").onclick = boot;
$("#resume").onclick = resume;
$("#language").onclick = () => {
  remember("lang", lang = say("it", "en"));
  translate();
  send({ do: "translate" });
};
$("#new-game").onclick = () => {
  showRules();
  dialog.showModal();
};
$("#cancel").onclick = () => dialog.close();
$("#print").onclick = () => send({ do: "print", rules: fields.rules.value, paper: $("#paper").value });
$("#restore").onclick = () => {
  if (!confirm(say("Discard your changes to this file?", "Vuoi scartare le tue modifiche a questo file?"))) return;
  remember(editsKey(), null);
  showRules();
};
fields.deck.onchange = showRules;
fields.rules.oninput = () => {
  remember(editsKey(), fields.rules.value);
  reviewRules(TYPING_PAUSE);
};
form.onsubmit = (event) => {
  event.preventDefault();
  table.notice = "";
  send({ do: "deal", setup: setup() });
};
// Another tab has stored something.
addEventListener("storage", () => {
  if (!table.hidden && storedGame.changedElsewhere) giveWay();
  else if (dialog.open) showRules();
});
// The site's theme turns the page on N and P, and searches on S and F.
root.addEventListener("keydown", (event) => event.ctrlKey || event.metaKey || event.stopPropagation());

translate();
boot();
// On a small screen the site's header scrolls away, to leave all of the screen to the table.
if (!location.hash) root.scrollIntoView({ block: "end" });
