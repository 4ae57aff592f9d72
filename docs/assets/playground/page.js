// Joins <dragon-table> and the form for a new game to the worker, where game.py runs.
import "../staged/dragon-table/dragon-table.js";
import * as decks from "./decks.js";
import { Editor, element } from "./editor.js";
import * as review from "./review.js";
import { recall, remember, storedGame } from "./storage.js";

const root = document.querySelector("#game"), $ = (selector) => root.querySelector(selector);
const table = $("dragon-table"), dialog = $("dialog"), form = $("form"), fields = form.elements;
const editor = new Editor(fields.rules, $("#lines"));
const WARNING_TIME = 10_000, TYPING_PAUSE = 500; // In milliseconds.
decks.originals[decks.OWN] = fields.rules.defaultValue;

let worker, reviewTimer, chosenCard, lang = recall("lang") === "it" ? "it" : "en", warned = false;
const say = (english, italian) => lang === "it" ? italian : english;
const send = (message) => worker.postMessage(JSON.stringify({ ...message, lang }));
const sendRules = (message) => send({ ...message, rules: fields.rules.value, files: decks.files() });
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
  // The form opens on the file that the reader last worked on, which need not be the game's.
  const deck = recall("deck") ?? (decks.isEdited(decks.OWN) ? decks.OWN : game?.setup?.deck), last = { ...game?.setup, deck };
  for (const name of ["players", "level", "pace", "deck"]) {
    fields[name].value = last[name] ?? fields[name].value;
    if (fields[name].selectedIndex < 0) fields[name].selectedIndex = 0;
  }
  fields.stacked.checked = !game?.setup || "stacked" in game.setup;
  chosenCard = last.card;
  showOnly($("#waiting"));
  send(game ? { ...game, do: "resume" } : { do: "deal", setup: standardSetup() });
}

const standardSetup = () => ({ ...setup(), deck: "standard", rules: decks.originals.standard });

/** Two tabs cannot both play the stored game, so the one that has fallen behind stops. */
function giveWay() {
  send({ do: "stop" });
  dialog.close();
  showOnly($("#elsewhere"));
}

function openForm() {
  dialog.showModal();
  history.replaceState({ formIsOpen: true }, ""); // So that a reload comes back to it.
  showDeck(fields.deck.value);
}

function showDeck(deck) {
  fields.deck.value = deck;
  fields.rules.value = decks.textOf(deck);
  editor.scroller.scrollTop = 0;
  fields.rules.setSelectionRange(0, 0);
  for (const show of [review.showMistakes, review.showAdvice, review.showCards]) show([]);
  reviewRules(0);
}

function reviewRules(delay) {
  editor.draw();
  $("#edited").hidden = fields.deck.value === decks.OWN || !decks.isEdited(fields.deck.value);
  clearTimeout(reviewTimer);
  reviewTimer = setTimeout(() => sendRules({ do: "review" }), delay);
}

function goTo({ deck, place }) {
  if (deck && !(deck in decks.originals) && deck !== decks.fileName(decks.OWN)) return;
  if (deck) showDeck(deck in decks.originals ? deck : decks.OWN);
  if (place) editor.goTo(place);
}

function adviceOnExtends() {
  const base = decks.editedInVain(fields.deck.value);
  return base ? [say(
    `extends = "${base}" names the built-in deck, without your changes to it. To have them, write extends = "${base}.toml".`,
    `extends = "${base}" indica il mazzo incluso, senza le tue modifiche. Per averle, scrivi extends = "${base}.toml".`,
  )] : [];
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
    Object.assign(decks.originals, rules);
    for (const name of Object.keys(rules)) {
      if (![...fields.deck.options].some(({ value }) => value === name)) fields.deck.add(new Option(`${name}.toml`, name), fields.deck.length - 1);
    }
    resume();
  },
  save({ setup, match }) {
    if (storedGame.changedElsewhere) return giveWay();
    if (storedGame.write({ setup, match }) || warned) return;
    warned = true;
    warn(say("This browser cannot store the game, so a reload will end it.", "Questo browser non può salvare la partita: ricaricando la pagina andrà persa."));
  },
  table(message) {
    // The reader may have begun a search while Python was loading.
    const reopen = table.hidden && history.state?.formIsOpen;
    const takeFocus = table.hidden && document.activeElement.matches("body, #game *");
    showOnly(table);
    table.show(message);
    if (takeFocus) table.focus();
    if (reopen) openForm();
  },
  dealt({ advice, missed }) {
    if (!dialog.open) return;
    dialog.close();
    table.focus();
    // Whoever pastes a file and deals at once has not seen its advice in the form.
    const [unseen] = $("#advice").hasChildNodes() ? [] : [...adviceOnExtends(), ...advice];
    if (missed) warn(say("That card is too rare to be dealt to you. Give it more copies.", "Quella carta è troppo rara per dartela. Aumenta le sue copie."));
    else if (unseen) warn(unseen);
  },
  review({ advice, cards }) {
    const total = cards.reduce((sum, { count }) => sum + count, 0);
    editor.draw();
    review.showMistakes([]);
    review.showAdvice([...adviceOnExtends(), ...advice]);
    review.showCards(cards, say(`The file is valid. Cards: ${total}. Kinds: ${cards.length}.`, `Il file è valido. Carte: ${total}. Diverse: ${cards.length}.`));
    review.followLine(editor.line);
    review.offerCards(fields.card, cards, chosenCard);
  },
  bad_rules({ mistakes, during }) {
    editor.draw(mistakes.filter(({ deck, place }) => place && !deck).map(({ place }) => place));
    review.showMistakes(mistakes, goTo);
    review.showAdvice([]);
    // The caret must stay where it is while the reader types.
    if (during === "review") return;
    if (!dialog.open) return warn(mistakes[0].text);
    clearTimeout(reviewTimer); // A review would find nothing wrong with a deck that is only too small to deal.
    $("#mistake").scrollIntoView({ block: "nearest" });
    if (!mistakes[0].deck) goTo(mistakes[0]);
  },
  bad_save({ text }) {
    remember("unread-game", recall("game"));
    warn(`${say("The last game cannot be opened", "L'ultima partita non si apre")}: ${text}`);
    send({ do: "deal", setup: standardSetup() });
  },
  file({ name, text }) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    element("a", { href, download: name }).click();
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
$("#new-game").onclick = openForm;
$("#cancel").onclick = () => dialog.close();
dialog.onclose = () => dialog.open || history.replaceState(null, "");
$("#print").onclick = () => sendRules({ do: "print", paper: $("#paper").value });
$("#download").onclick = () => sendRules({ do: "download", name: `${decks.fileName(fields.deck.value)}.toml` });
$("#restore").onclick = () => {
  if (!confirm(say("Discard your changes to this file?", "Vuoi scartare le tue modifiche a questo file?"))) return;
  decks.edit(fields.deck.value, null);
  showDeck(fields.deck.value);
};
fields.deck.onchange = () => {
  remember("deck", fields.deck.value);
  showDeck(fields.deck.value);
};
fields.rules.oninput = () => {
  remember("deck", fields.deck.value);
  decks.edit(fields.deck.value, fields.rules.value);
  reviewRules(TYPING_PAUSE);
};
fields.rules.onclick = fields.rules.onkeyup = () => review.followLine(editor.line);
fields.card.onchange = () => {
  chosenCard = fields.card.value;
  fields.stacked.checked = true;
};
form.onsubmit = (event) => {
  event.preventDefault();
  table.notice = "";
  sendRules({ do: "deal", setup: setup(), fromForm: true });
};
// Another tab has stored something.
addEventListener("storage", () => {
  if (!table.hidden && storedGame.changedElsewhere) return giveWay();
  if (!dialog.open) return;
  fields.rules.value = decks.textOf(fields.deck.value);
  reviewRules(TYPING_PAUSE);
});
// The site's theme turns the page on N and P, and searches on S and F.
root.addEventListener("keydown", (event) => event.ctrlKey || event.metaKey || event.stopPropagation());

translate();
boot();
// On a small screen the site's header scrolls away, to leave all of the screen to the table.
if (!location.hash) root.scrollIntoView({ block: "end" });
