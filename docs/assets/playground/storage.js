// What this browser keeps: the game, the language, and the rules files that the reader has written.
// A browser may refuse to store anything. All of it then lasts only as long as the page.
const unstored = new Map();

function text(key) {
  try { return localStorage.getItem(`dragonrules-${key}`); } catch { return null; }
}

export function recall(key) {
  try { return unstored.has(key) ? unstored.get(key) : JSON.parse(text(key)); } catch { return null; }
}

/** Gives false if the browser refused. */
export function remember(key, value) {
  try {
    localStorage.setItem(`dragonrules-${key}`, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
  return !unstored.has(key);
}

/** All tabs share one stored game. A tab may replace it only if it is still what that tab last read or wrote. */
export const storedGame = {
  seen: null,
  read() {
    this.seen = text("game");
    return recall("game");
  },
  write(game) {
    const stored = remember("game", game);
    if (stored) this.seen = JSON.stringify(game);
    return stored;
  },
  get changedElsewhere() {
    return ![this.seen, null].includes(text("game"));
  },
};
