// What the lobby and the game share: the page's own words, and what this browser remembers.
const WORDS = {
  en: {
    title: "Dragons", otherLanguage: "Italiano", yourMove: "Your move", botPlays: "A bot is playing for you", rematchAsked: "Play again?",
    pitch: "Hatch your dragons first. Steal and break the others' eggs, and hide traps for those who come for yours.",
    colours: ["Red", "Blue", "Green", "Yellow", "Violet", "Orange", "Teal", "Grey"],
    newGame: "A new game", name: "Name", bot: "Bot", remove: "Remove", addSeat: "+ Add a seat", deck: "Cards", create: "Create the game",
    standard: "Standard deck", "house-expansion": "With the house expansion",
    blank: "Every seat needs a name.", repeated: "Two seats have the same name.", unreachable: "The server does not answer. Try again.",
    share: "Each link is the key to one seat. Send it to that player alone.",
    spectators: "Spectators", link: "Link", play: "Play", watch: "Watch", copy: "Copy", copied: "Copied", copyByHand: "Copy it by hand",
    playing: "In play", over: "Over", rematch: "A rematch is on", gone: "No longer on the server", view: "View", earlier: "Earlier games:",
    forget: "Forget this game", sure: "Its links cannot be shown again. Forget them?",
    wrongLink: "This link opens no game. Check that you have all of it.",
    damaged: "The server cannot open this game. Its log says why.",
    connecting: "Connecting…", offline: "Reconnecting…", held: "Reconnecting… Your move will be sent as soon as the server answers.",
    notNow: "That needs the server. Try again in a moment.",
    overtaken: "The game moved on while you were cut off. The log shows whether your move was made.",
  },
  it: {
    title: "Draghi", otherLanguage: "English", yourMove: "Tocca a te", botPlays: "Un bot gioca per te", rematchAsked: "Un'altra partita?",
    pitch: "Fai nascere i tuoi draghi prima degli altri. Ruba e rompi le loro uova, e nascondi trappole per chi punta alle tue.",
    colours: ["Rosso", "Blu", "Verde", "Giallo", "Viola", "Arancio", "Turchese", "Grigio"],
    newGame: "Una nuova partita", name: "Nome", bot: "Bot", remove: "Togli", addSeat: "+ Aggiungi un posto", deck: "Carte", create: "Crea la partita",
    standard: "Mazzo standard", "house-expansion": "Con l'espansione della casa",
    blank: "Ogni posto deve avere un nome.", repeated: "Due posti hanno lo stesso nome.", unreachable: "Il server non risponde. Riprova.",
    share: "Ogni link è la chiave di un posto. Mandalo solo a quel giocatore.",
    spectators: "Spettatori", link: "Link", play: "Gioca", watch: "Guarda", copy: "Copia", copied: "Copiato", copyByHand: "Copialo a mano",
    playing: "In corso", over: "Finita", rematch: "Rivincita in corso", gone: "Non è più sul server", view: "Rivedi", earlier: "Partite precedenti:",
    forget: "Dimentica questa partita", sure: "I suoi link non si potranno più vedere. Vuoi dimenticarli?",
    wrongLink: "Questo link non apre nessuna partita. Controlla che sia completo.",
    damaged: "Il server non riesce ad aprire questa partita. Il motivo è nel suo log.",
    connecting: "Connessione…", offline: "Riconnessione…", held: "Riconnessione… La tua mossa partirà appena il server risponde.",
    notNow: "Serve il server. Riprova tra un momento.",
    overtaken: "La partita è andata avanti mentre eri senza connessione. La cronaca dice se la tua mossa è stata fatta.",
  },
};

export const $ = (selector) => document.querySelector(selector);

// A browser may refuse to store anything. The page then remembers until it is closed.
const unstored = {};
export function recall(key) {
  try { return unstored[key] ?? localStorage.getItem(key); } catch { return null; }
}
export function remember(key, text) {
  try { localStorage.setItem(key, text); } catch { unstored[key] = text; }
}

export let lang = (recall("lang") ?? navigator.language).startsWith("it") ? "it" : "en";
export let words = WORDS[lang];

/** Fill in the text of each element with a `data-word`, and the ARIA label of each with a `data-label`. */
export function translate(to = lang) {
  [lang, words] = [to, WORDS[to]];
  document.documentElement.lang = lang;
  for (const node of document.querySelectorAll("[data-word]")) node.textContent = words[node.dataset.word] ?? "";
  for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = words[node.dataset.label];
}

/** This browser's games, newest first, each as `{time, names, links}`. */
export function games() {
  try { return JSON.parse(recall("games")) ?? []; } catch { return []; }
}

const hasLink = (game, token) => game.links.some((link) => link.token === token);

export function keepGame(names, links) {
  if (games().some((game) => hasLink(game, links[0].token))) return;
  remember("games", JSON.stringify([{ time: Date.now(), names, links }, ...games()]));
}

export function forgetGame({ links }) {
  remember("games", JSON.stringify(games().filter((game) => !hasLink(game, links[0].token))));
}
