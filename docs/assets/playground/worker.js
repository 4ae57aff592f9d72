// Python lives here, so the page never waits for it. The messages are JSON text, as game.py has them.
const PATIENCE = 30_000; // Milliseconds without a byte, after which a download counts as failed.
const staged = (name) => new URL(`../staged/${name}`, import.meta.url).href;
const send = (message) => postMessage(JSON.stringify(message));

let watchdog, botTimer;

async function download(name, onBytes = () => {}) {
  // The wheel and the page must be of one release, so the cache is asked to check.
  const response = await fetch(staged(name), { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
  const counter = new TransformStream({ transform(chunk, out) { onBytes(chunk.length); out.enqueue(chunk); } });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

function stillAlive() {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => send({ type: "failed", text: "the download has stalled" }), PATIENCE);
}

async function startPython() {
  stillAlive();
  const { sizes, rules } = JSON.parse(new TextDecoder().decode(await download("contents.json")));
  send({ type: "rule_sets", rules });
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let done = 0;
  const count = (bytes) => { stillAlive(); send({ type: "progress", done: done += bytes, total }); };
  const files = new Map();
  const [{ loadPyodide }] = await Promise.all([
    import(staged("pyodide.mjs")),
    import(staged("pyodide.asm.mjs")),
    ...Object.keys(sizes).map(async (name) => files.set(staged(name), await download(name, count))),
  ]);
  // Pyodide tells nothing of its own downloads, and hangs if one fails. So it is handed ours.
  globalThis.fetch = async (url) => new Response(files.get(`${url}`), { headers: { "Content-Type": "application/wasm" } });
  stillAlive();
  const python = globalThis.python = await loadPyodide({ indexURL: staged("") });
  clearTimeout(watchdog);
  python.unpackArchive(files.get(staged("game.zip")), "zip");
  files.clear();
  return python.pyimport("game").Game((text) => postMessage(text));
}

const starting = startPython();
starting.catch((error) => send({ type: "failed", text: error.message }));

function run(game, step) {
  try {
    step();
    const pause = game.bots_pause();
    if (pause === undefined) botTimer = clearTimeout(botTimer);
    else botTimer ??= setTimeout(() => { botTimer = undefined; run(game, () => game.move_bot()); }, pause);
  } catch (error) {
    console.error(error);
    send({ type: "crashed", text: error.message.trim().split("\n").at(-1) });
  }
}

onmessage = ({ data }) => starting.then((game) => run(game, () => game.receive(data)), () => {});
