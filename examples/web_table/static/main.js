import { showLobby } from "./lobby.js";
import { $, lang, words } from "./page.js";
import { hint, showTable } from "./table.js";

// After any other close code, the page connects again.
const FINAL = { 4404: words.wrongLink, 4500: words.damaged };

// The token comes after the #, which a browser keeps out of requests and so out of logs.
function connect(token) {
  const socket = new WebSocket(new URL("table", location.href).href.replace("http", "ws"));
  const send = (action, at) => socket.send(JSON.stringify({ action, at }));
  socket.onopen = () => socket.send(JSON.stringify({ token, lang }));
  socket.onmessage = ({ data }) => {
    const frame = JSON.parse(data);
    $("#offline").hidden = true;
    if (frame.type === "table") showTable(frame, send);
    else if (frame.code !== "stale") hint(frame.text, true);
  };
  socket.onclose = ({ code }) => {
    $("#offline").hidden = code in FINAL;
    if (code in FINAL) showLobby(FINAL[code]);
    else setTimeout(connect, 1000, token);
  };
}

document.documentElement.lang = lang;
document.title = words.title;
for (const each of document.querySelectorAll("[data-word]")) each.append(words[each.dataset.word]);
$("#language").onclick = () => {
  localStorage.lang = lang === "en" ? "it" : "en";
  location.reload();
};
onhashchange = () => location.reload();

if (location.hash) connect(location.hash.slice(1));
else showLobby("");
