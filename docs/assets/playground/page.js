// Joins the web table's <dragon-table> to the worker, and keeps the game in this browser.
import "../staged/dragon-table/dragon-table.js";

const root = document.querySelector("#game"), $ = (selector) => root.querySelector(selector);
const table = $("dragon-table"), dialog = $("dialog"), form = $("form"), fields = form.elements;
const OWN = ""; // The value of "Your own" among the rule sets.
const ruleSets = { [OWN]: fields.rules.value };
const say = (english, italian) => lang === "it" ? italian : english;

// A browser may refuse to store anything. The game then lasts as long as the page.
function recall(key) {
  try { return JSON.parse(localStorage.getItem(`dragonrules-${key}`)); } catch { return null; }
}
function remember(key, value) {
  try { localStorage.setItem(`dragonrules-${key}`, JSON.stringify(value)); return true; } catch { return false; }
}

let worker, lang = recall("lang") === "it" ? "it" : "en", warned = false;
const send = (message) => worker.postMessage(JSON.stringify({ ...message, lang }));
const setup = () => Object.fromEntries(new FormData(form));

function translate() {
  root.lang = table.lang = lang;
  for (const node of root.querySelectorAll("[data-it]")) node.textContent = say(node.dataset.en ??= node.textContent, node.dataset.it);
}

function boot() {
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = ({ message }) => handlers.failed({ text: message ?? "worker.js" });
  worker.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    (handlers[message.type] ?? table.show.bind(table))(message);
  };
  $("#failure").hidden = true;
  $("#waiting").hidden = false;
  $("progress").removeAttribute("value");
}

const handlers = {
  rule_sets({ rules }) {
    Object.assign(ruleSets, rules, { [OWN]: recall("own-rules") ?? ruleSets[OWN] });
    for (const name of Object.keys(rules)) {
      if (![...fields.deck.options].some(({ value }) => value === name)) fields.deck.add(new Option(`${name}.toml`, name), fields.deck.length - 1);
    }
    const game = recall("game");
    for (const name of ["players", "level", "pace", "deck"]) {
      fields[name].value = game?.setup?.[name] ?? fields[name].value;
      if (fields[name].selectedIndex < 0) fields[name].selectedIndex = 0;
    }
    fields.rules.value = ruleSets[fields.deck.value];
    fields.stacked.checked = !game?.setup || "stacked" in game.setup;
    send({ ask: "start", setup: game?.setup ?? setup(), save: game?.save });
  },
  progress({ done, total }) {
    const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
    $("progress").value = done / total;
    $("#amount").textContent = done < total ? `${megabytes(done)} / ${megabytes(total)} MB` : say("Starting Python…", "Avvio di Python…");
  },
  failed({ text }) {
    worker.terminate();
    $("#cause").textContent = text;
    [$("#waiting").hidden, $("#failure").hidden] = [true, false];
  },
  table(message) {
    [$("#loading").hidden, table.hidden] = [true, false];
    table.show(message);
  },
  started() {
    dialog.close();
    // The reader may have begun a search while Python was loading.
    if (document.activeElement.matches("body, #game *")) table.focus();
  },
  save({ setup, save }) {
    if (remember("game", { setup, save }) || warned) return;
    warned = true;
    warn(say("This browser cannot store the game, so a reload will end it.", "Questo browser non può salvare la partita: ricaricando la pagina andrà persa."));
  },
  bad_rules({ text }) {
    $("#mistake").textContent = text;
    if (!dialog.open) dialog.showModal();
    $("#mistake").scrollIntoView({ block: "nearest" });
  },
  bad_save({ text }) {
    remember("unread-game", recall("game"));
    warn(`${say("The last game cannot be opened", "L'ultima partita non si apre")}: ${text}`);
    fields.rules.value = ruleSets[fields.deck.value = "standard"];
    send({ ask: "start", setup: setup() });
  },
  crashed({ text }) {
    if (table.hidden) handlers.failed({ text });
    else table.notice = text;
  },
};

function warn(text) {
  table.notice = text;
  setTimeout(() => { if (table.notice === text) table.notice = ""; }, 10_000);
}

table.addEventListener("action", ({ detail }) => send(detail));
table.addEventListener("ask", ({ detail }) => send(detail));
$("#retry").onclick = boot;
$("#new-game").onclick = () => dialog.showModal();
$("#cancel").onclick = () => dialog.close();
$("#language").onclick = () => {
  remember("lang", lang = say("it", "en"));
  translate();
  send({ ask: "translate" });
};
fields.deck.onchange = () => [fields.rules.value, $("#mistake").textContent] = [ruleSets[fields.deck.value], ""];
fields.rules.oninput = () => {
  fields.deck.value = OWN;
  remember("own-rules", ruleSets[OWN] = fields.rules.value);
};
form.onsubmit = (event) => {
  event.preventDefault();
  $("#mistake").textContent = table.notice = "";
  send({ ask: "start", setup: setup() });
};
// The theme turns the page on N and P, and searches on S and F.
root.addEventListener("keydown", (event) => event.ctrlKey || event.metaKey || event.stopPropagation());

translate();
boot();
// On a phone that is held sideways, the site's header scrolls away to leave the table the screen.
if (!location.hash) root.scrollIntoView({ block: "end" });
