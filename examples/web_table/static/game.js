// Connects <dragon-table> to the server's WebSocket, and reconnects when the connection is lost.
import "./dragon-table/dragon-table.js";
import { showLobby } from "./lobby.js";
import { $, keepGame, lang, words } from "./page.js";

const FINAL = { 4404: "wrongLink", 4500: "damaged" }; // After any other close code, the page tries again.
const PATIENCE = 8000; // Milliseconds asleep, or without an answer to a move, after which the connection counts as lost.
const table = $("dragon-table");

let socket, retry, watchdog;
let ready = false; // The socket has brought its first table.
let unanswered = []; // Moves that no table has shown yet. The cursor makes it safe to send one twice.
let screen, screenLang; // The last table that was shown, and its language.
let rematch; // This seat's token for the next game.

const resigns = ({ action }) => action.type === "resign";

function send(message) {
  if (message.action) unanswered.push(message);
  if (!ready) return void (table.notice = message.action ? words.held : `${words.offline} ${words.notNow}`);
  table.notice = "";
  socket.send(JSON.stringify(message));
  if (message.action) watchdog ??= setTimeout(reconnect, PATIENCE);
}

/** Go to the rematch once everybody who is at the table has asked for it. */
function followRematch(first) {
  const { seats, view, cursor } = screen;
  const waiting = view.seat !== null && seats.some(({ bot, away, again }) => !(bot || away || again));
  if (rematch && !waiting) location.hash = rematch;
  // This seat has asked already, in another tab or before a reload, so only the token is missing.
  else if (first && !rematch && waiting && seats[view.seat].again) send({ ask: "again", cursor });
}

function title({ actions, seats, view }) {
  const own = seats[view.seat];
  if (own && !own.again && seats.some(({ again }) => again)) return `${words.rematchAsked} · ${words.title}`;
  if (own?.stand_in && !view.is_over) return `${words.botPlays} · ${words.title}`;
  return actions.length ? `${words.yourMove} · ${words.title}` : words.title;
}

function receive(message, token) {
  if (message.type === "again") {
    rematch = message.token;
    return followRematch();
  }
  const first = !ready, waiting = unanswered;
  watchdog = clearTimeout(watchdog);
  if (message.type === "refused") unanswered = [];
  if (message.type === "table") {
    const { view, names } = screen = message;
    unanswered = waiting.filter((move) => resigns(move) ? message.offers.includes("resign") : move.at === view.step);
    document.title = title(message);
    if (first) keepGame(names, [{ name: names[view.seat] ?? null, token }]);
  }
  const opening = table.hidden, overtaken = waiting.some((move) => !resigns(move) && !unanswered.includes(move));
  [ready, table.hidden, $("#connecting").hidden] = [true, false, true];
  table.show(message);
  if (opening) table.focus();
  if (message.type === "table") followRematch(first);
  if (!first) return;
  table.notice = "";
  unanswered.splice(0).forEach(send);
  if (overtaken) table.notice = words.overtaken;
}

function reconnect() {
  table.notice = unanswered.length ? words.held : words.offline;
  [ready, watchdog] = [false, clearTimeout(watchdog)];
  retry = setTimeout(connect, 1000);
}

export function connect() {
  // The token comes after the #, which a browser keeps out of requests and so out of logs.
  const token = location.hash.slice(1), old = socket;
  clearTimeout(retry);
  if (old) old.onmessage = old.onclose = null;
  ready = false;
  // With a cursor, the server sends only what is new. Another language needs the whole log again.
  const cursor = screenLang === lang ? screen.cursor : undefined, asked = lang;
  socket = new WebSocket(new URL("table", location.href).href.replace("http", "ws"));
  socket.onopen = ({ target }) => target.send(JSON.stringify({ token, lang: asked, version: 2, cursor }));
  socket.onmessage = ({ data }) => {
    old?.close(); // Only now, so that a change of language is not seen as leaving.
    receive(JSON.parse(data), token);
    screenLang = asked;
  };
  socket.onclose = ({ code }) => {
    old?.close();
    if (!(code in FINAL)) return reconnect();
    $("#connecting").hidden = true;
    showLobby(FINAL[code]);
  };
}

// A device that has slept may keep a dead socket without noticing, and so show an old table.
let lastAwake = Date.now();
setInterval(() => {
  if (document.hidden) return;
  if (ready && Date.now() - lastAwake > PATIENCE) connect();
  lastAwake = Date.now();
}, 1000);

table.addEventListener("action", ({ detail }) => send(detail));
table.addEventListener("ask", ({ detail }) => send(detail));
