import { loadPyodide } from "./runtime/pyodide.mjs";

const BOT_PAUSE_MS = 350;
const $ = (selector) => document.querySelector(`#playground ${selector}`);

async function get(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

let game, botTimer;

function show() {
  const frame = JSON.parse(game.frame());
  $("#picture").innerHTML = frame.svg; // render_svg escapes every name.
  $("#log").append(frame.news.map((line) => `${line}\n`).join(""));
  $("#log").scrollTop = $("#log").scrollHeight;
  $("#moves").replaceChildren(...frame.moves.map((textContent, index) => {
    const onclick = ({ detail }) => {
      if (detail > 1) return;
      game.move(index);
      show();
    };
    return Object.assign(document.createElement("button"), { textContent, onclick });
  }));
  if (frame.botToAct) botTimer = setTimeout(() => { game.move_bot(); show(); }, BOT_PAUSE_MS);
}

try {
  const python = await loadPyodide();
  for (const wheel of await (await get("runtime/wheels.json")).json()) {
    python.unpackArchive(await (await get(`runtime/${wheel}`)).arrayBuffer(), "wheel");
  }
  python.runPython(await (await get("playground.py")).text());
  window.python = python; // For the browser's console: python.runPython("dr.new_game(2)").
  $("form").onsubmit = (event) => {
    event.preventDefault();
    clearTimeout(botTimer);
    game?.destroy();
    game = python.globals.get("Game")(...new FormData($("form")).values());
    $("#log").replaceChildren();
    show();
  };
  $("form button").disabled = false;
  $("form").requestSubmit();
} catch (error) {
  $("#moves").textContent = `Python could not start in this browser: ${error.message}`;
}
