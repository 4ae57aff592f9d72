// Connects <dragon-table> to the server's WebSocket, and reconnects when the connection is lost.
import "./dragon-table/dragon-table.js";
import { showLobby } from "./lobby.js";
import { $, keepGame, lang, words } from "./page.js";

const FINAL = { 4404: "wrongLink", 4500: "damaged" }; // After any other close code, the page tries again.
const PATIENCE = 8000; // Milliseconds without an answer to a move, after which the connection counts as lost.
const table = $("dragon-table");

let socket, retry, watchdog;
let ready = false; // The socket has brought its first table.
let unanswered = []; // Moves that no table has shown yet. `at` makes it safe to send one twice.

const resigns = ({ action }) => action.type === "resign";

function send(message) {
  if (message.action) unanswered.push(message);
  if (!ready) return void (table.notice = message.action ? words.held : `${words.offline} ${words.notNow}`);
  table.notice = "";
  socket.send(JSON.stringify(message));
  if (message.action) watchdog ??= setTimeout(reconnect, PATIENCE);
}

function receive(message, token) {
  if (message.type === "again") return void (location.hash = message.token);
  const first = !ready, waiting = unanswered;
  watchdog = clearTimeout(watchdog);
  if (message.type === "refused") unanswered = [];
  if (message.type === "table") {
    const { view, names } = message;
    unanswered = waiting.filter((move) => resigns(move) ? message.offers.includes("resign") : move.at === view.step);
    document.title = message.actions.length ? `${words.yourMove} · ${words.title}` : words.title;
    if (first) keepGame(names, [{ name: names[view.seat] ?? null, token }]);
  }
  const opening = table.hidden, overtaken = waiting.some((move) => !resigns(move) && !unanswered.includes(move));
  [ready, table.hidden, $("#connecting").hidden] = [true, false, true];
  table.show(message);
  if (opening) table.focus();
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

// The token comes after the #, which a browser keeps out of requests and so out of logs.
export function connect() {
  const token = location.hash.slice(1), old = socket;
  clearTimeout(retry);
  if (old) old.onmessage = old.onclose = null;
  ready = false;
  socket = new WebSocket(new URL("table", location.href).href.replace("http", "ws"));
  socket.onopen = ({ target }) => target.send(JSON.stringify({ token, lang, version: 2 }));
  socket.onmessage = ({ data }) => {
    old?.close(); // Only now, so that a change of language is not seen as leaving.
    receive(JSON.parse(data), token);
  };
  socket.onclose = ({ code }) => {
    old?.close();
    if (!(code in FINAL)) return reconnect();
    $("#connecting").hidden = true;
    showLobby(FINAL[code]);
  };
}

table.addEventListener("action", ({ detail }) => send(detail));
table.addEventListener("ask", ({ detail }) => send(detail));
