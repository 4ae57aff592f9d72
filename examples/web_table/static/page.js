// What the lobby and the table share: the page's own words, and a way to build elements.
const WORDS = {
  en: {
    title: "Dragons",
    pitch: "Hatch three dragons first. Steal and break the others' eggs, and hide traps for those who come for yours.",
    otherLanguage: "Italiano", player: "Player", name: "Name", bot: "Bot", remove: "Remove",
    addSeat: "+ Add a seat", expansion: "Add the house expansion", create: "Create the game",
    share: "Each link is the key to one seat. Send it to that player alone.",
    spectators: "Spectators", open: "Open", copy: "Copy",
    wrongLink: "This link opens no game. Check that you have all of it.",
    damaged: "The server cannot open this game. Its log says why.",
    offline: "Reconnecting…", resign: "Resign", sure: "Leave this game for good?",
    you: "you", resigned: "resigned", deck: "Forest", discard: "Discards", watching: "You are watching.",
    pickCard: "Pick a card.", pickTarget: "Now pick a lit target.", pickFromHand: "Pick a lit card.",
  },
  it: {
    title: "Draghi",
    pitch: "Fai nascere tre draghi prima degli altri. Ruba e rompi le loro uova, e nascondi trappole per chi punta alle tue.",
    otherLanguage: "English", player: "Giocatore", name: "Nome", bot: "Bot", remove: "Togli",
    addSeat: "+ Aggiungi un posto", expansion: "Aggiungi l'espansione della casa", create: "Crea la partita",
    share: "Ogni link è la chiave di un posto. Mandalo solo a quel giocatore.",
    spectators: "Spettatori", open: "Apri", copy: "Copia",
    wrongLink: "Questo link non apre nessuna partita. Controlla che sia completo.",
    damaged: "Il server non riesce ad aprire questa partita. Il motivo è nel suo log.",
    offline: "Riconnessione…", resign: "Ritirati", sure: "Vuoi davvero lasciare la partita?",
    you: "tu", resigned: "fuori gioco", deck: "Bosco", discard: "Scarti", watching: "Stai guardando la partita.",
    pickCard: "Scegli una carta.", pickTarget: "Ora scegli un bersaglio illuminato.", pickFromHand: "Scegli una carta illuminata.",
  },
};

export const lang = (localStorage.lang ?? navigator.language).startsWith("it") ? "it" : "en";
export const words = WORDS[lang];
export const $ = (selector) => document.querySelector(selector);

// Children are appended as text or as nodes, never as markup, so a name can do no harm.
export function el(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

export function icon(name, className = "") {
  const make = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const svg = make("svg");
  svg.setAttribute("class", className);
  svg.appendChild(make("use")).setAttribute("href", `icons.svg#${name}`);
  return svg;
}
