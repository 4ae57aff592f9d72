// What is around the pieces: the tools, the news, and the guide that says what to do next.
import { classes, el } from "./dom.js";
import { optionFace } from "./moves.js";
import { art, drawCards, drawLine, icon } from "./pieces.js";
import { isTrap, latest, merged, recap } from "./story.js";

export const tool = (ui, name, onclick, more = {}) =>
  el("button", { class: "tool", "data-key": name, "aria-label": ui.words[name], title: ui.words[name], onclick, ...more },
    icon(name), el("span", {}, ui.words[name]));

export const button = (key, text, onclick, marks = {}, more = {}) =>
  el("button", { class: classes("button", marks), "data-key": key, onclick, ...more }, text);

export function drawTools(ui) {
  return [
    ["hint", "undo", "resign"].map((name) => ui.offers.includes(name) && tool(ui, name, ui.press(name))),
    tool(ui, "log", ui.press("log"), { "aria-expanded": String(ui.logOpen) }),
    tool(ui, "help", ui.press("help")),
  ];
}

const goal = (ui) => ui.help[0] ?? `${ui.screen.cards.dragon.name}: ${ui.screen.cards.dragon.text}`;

export function drawNews(ui) {
  const { view } = ui.screen;
  const account = view.phase === "search" && view.to_act === view.seat ? merged(recap(ui.lines, view.seat)) : [];
  const lines = account.length ? account : view.revealed ? ui.lines : latest(ui.lines, view.seat);
  return [
    account.length > 0 && el("button", { class: "recap", "data-key": "recap", onclick: ui.open({ title: ui.words.recap, lines }) },
      ui.words.recap, account.length > 2 && ` (${account.length}) ›`),
    ui.newcomer && !account.length && !lines.some(isTrap) && !view.is_over && el("p", { class: "goal" }, goal(ui), " ",
      el("button", { "data-key": "goal", onclick: ui.press("help") }, ui.words.help)),
    el("ol", {}, lines.map((line) => drawLine(ui, line))),
  ];
}

export function drawHelp(ui) {
  const { rules } = ui.screen.view;
  return [
    el("p", { class: "goal" }, goal(ui)),
    [...ui.help.slice(1), ui.words.using].map((text) => el("p", {}, text)),
    el("p", { class: "keys" }, ui.words.keys),
    el("h2", {}, ui.words.cards),
    drawCards(ui, [["dragon"], ...rules.cards.filter(({ count }) => count).map(({ kind, count }) => [kind, `×${count}`])]),
  ];
}

function advice({ screen: { view, cards, actions }, words, moves, picked, seat }) {
  if (picked !== null) {
    // While a card is only given up, its text would read as an instruction.
    if (view.choice && moves.playable.has(picked)) return "";
    const next = actions.length ? cards[picked].why_not?.text ?? (moves.buttons.length ? "" : words.pickTarget) : "";
    return [cards[picked].text, " ", el("b", {}, next)];
  }
  if (!actions.length) return seat === null && !view.is_over ? words.watching : "";
  if (moves.options.length || moves.targets.size) return words.pickLit;
  return moves.playable.size ? words.pickCard : words.noCard;
}

function drawButtons(ui) {
  const { words, moves, picked } = ui;
  if (ui.seats[ui.seat]?.stand_in && !ui.screen.view.is_over) return button("back", words.back, ui.press("back"), { primary: true });
  // With no card to play, the first of the other moves is lit: drawing comes before passing.
  const primary = ui.suggested ?? (picked !== null || !moves.playable.size ? moves.buttons[0] : null);
  return [
    moves.buttons.map((move) => button(`move-${move.notation}`, move.label, ui.play(move), { primary: move === primary }, { "data-move": move.notation })),
    picked === null && ["again", "replay", "record"].map((name) => ui.offers.includes(name) && button(name, words[name], ui.press(name), { primary: name === "again" })),
  ];
}

function drawOption(ui, move) {
  const kind = optionFace(ui.screen, move), name = kind !== "hidden" && ui.screen.cards[kind].name;
  return el("button", {
    class: classes("option lit", { suggested: move === ui.suggested, named: name }), "data-key": `move-${move.notation}`, "data-move": move.notation,
    "aria-label": move.label, title: move.label, onclick: ui.play(move), oncontextmenu: ui.open({ cards: [[kind]] }),
  }, art(ui, kind), name && el("span", { class: "name" }, name));
}

export function drawGuide(ui) {
  const { screen: { status, cards, view }, picked, moves, words } = ui;
  const faces = [...new Set(moves.options.map((move) => optionFace(ui.screen, move)))].filter((kind) => kind !== "hidden");
  const about = picked !== null ? [picked] : view.choice ? [view.choice.card, ...faces] : [];
  const replaced = ui.seats[ui.seat]?.stand_in && !view.is_over && words.replaced;
  return [
    about.length > 0 && el("button", {
      class: "thumb", "data-key": "read", "aria-label": words.read, title: words.read, onclick: ui.open({ cards: about.map((kind) => [kind]) }),
    }, art(ui, about[0]), el("b", {}, "i")),
    el("p", { class: "words", "data-key": "words", tabindex: -1 },
      el("strong", { class: "status" }, picked === null || view.choice ? status : cards[picked].name),
      el("span", { class: "advice" }, ui.remark || replaced || advice(ui)),
      el("span", { class: "clock" }, ui.seconds !== null && words.clock(ui.seconds))),
    picked !== null && tool(ui, "close", ui.press("drop"), { "data-key": "drop" }),
    el("div", { class: "buttons" }, drawButtons(ui)),
    moves.options.length > 0 && el("div", { class: "options" }, moves.options.map((move) => drawOption(ui, move))),
  ];
}

export function drawReplay(ui, replay) {
  const { step, last, running } = replay;
  return [
    el("p", { class: "words" }, el("strong", { class: "status" }, ui.screen.status), el("span", { class: "advice" }, `${ui.words.step} ${ui.screen.view.step} / ${last}`)),
    el("div", { class: "buttons player" },
      tool(ui, "previous", () => replay.seek(replay.step - 1)),
      tool(ui, running ? "pause" : "play", ui.press("run"), { "data-key": "run" }),
      tool(ui, "next", () => replay.seek(replay.step + 1)),
      el("input", { type: "range", max: last, value: step, "data-key": "step", "aria-label": ui.words.step, oninput: ({ target }) => replay.seek(target.valueAsNumber) }),
      tool(ui, "close", ui.press("cancel"), { "data-key": "close-replay" })),
  ];
}
