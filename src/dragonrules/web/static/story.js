// What to tell of the events. A line is one of a screen's events, with its sentence.

const isMove = ({ type, reason }) =>
  ["card_played", "card_incubated", "haystack_played"].includes(type) || reason === "passed" || reason === "drew_more";
export const isTrap = ({ event }) => event.type === "trap_sprung";
export const involves = ({ event }, seat) => seat !== null && [event.seat, event.by, event.target].includes(seat);

/** A screen's lines. `idle` marks a card that was played or sprung, and that nothing came of. */
export function linesOf({ events, view }) {
  return events.map((line, index) => {
    const { event } = line;
    if (event.type !== "card_played" && !isTrap(line)) return line;
    const endsTheAttack = (later) => isTrap(line) && later.host === event.host;
    const next = events.slice(index + 1, index + 3).find((each) => !endsTheAttack(each.event));
    return { ...line, idle: next ? isMove(next.event) : view.choice?.card !== event.card };
  });
}

/** Lines that say the same twice in a row become one, with `times`. */
export function merged(lines) {
  const all = [];
  for (const line of lines) {
    if (all.at(-1)?.text === line.text) all.at(-1).times += 1;
    else all.push({ ...line, times: 1 });
  }
  return all;
}

/** What was done to a seat between its last turn and this one, and what came off its hosts. */
export function recap(lines, seat) {
  const last = (type) => lines.findLastIndex(({ event }) => event.type === type && event.seat === seat);
  const [ended, started] = [last("turn_ended"), last("turn_started")];
  const dealt = lines.findIndex(({ event }) => event.type === "turn_started");
  return lines.filter((line, index) => {
    if (index <= Math.max(ended, dealt)) return false;
    if (index >= started) return involves(line, seat) && line.transfers.some(({ source }) => source.zone === "under");
    if (line.event.type !== "card_played") return involves(line, seat);
    // A card is told as the cause of what it did to the seat, unless that names who did it.
    const after = lines.slice(index + 1), end = after.findIndex(({ event }) => isMove(event) || event.type === "turn_started");
    const outcome = after.slice(0, end).find((each) => involves(each, seat));
    return outcome ? outcome.event.by === undefined : involves(line, seat);
  });
}

/** The last few lines, after a trap that is still news: for a turn more, or until the seat moves. */
export function latest(lines, seat) {
  const trap = lines.findLastIndex(isTrap), after = lines.slice(trap + 1);
  const turns = after.filter(({ event }) => event.type === "turn_started").length;
  const moved = after.some(({ event }) => isMove(event) && event.seat === seat);
  if (trap >= 0 && turns < 2 && !moved) return [lines[trap], ...after.slice(-2)];
  const move = lines.findLastIndex(({ event }) => isMove(event) || event.type === "turn_started");
  return lines.slice(Math.max(move, lines.length - 4, 0));
}
