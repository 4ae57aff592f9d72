// Draws a frame. The page knows no rules: what is lit comes from the view's legal actions.
import { $, el, icon, words } from "./page.js";

const LOUD = ["egg_hatched", "egg_stolen", "egg_broken", "trap_sprung", "haystack_burned"];
const PICTURED = ["break_egg", "steal_egg", "take", "delay", "peek", "hasten", "burn"];

let frame, send, picked = null, shaken = [];

export function showTable(next, sender) {
  [frame, send] = [next, sender];
  if (!frame.view.legal_actions.some((action) => cardOf(action) === picked)) picked = null;
  const news = frame.since === null ? [] : frame.events.filter(({ event }) => LOUD.includes(event.type));
  shaken = news.flatMap(({ event }) => [event.host, event.dragon]);
  if (frame.since === null) $("#log").replaceChildren();
  for (const { event, text } of frame.events) {
    $("#log").append(el("li", { className: LOUD.includes(event.type) ? "loud" : event.type }, text));
  }
  $("#table").hidden = false;
  draw();
  if (news.length) hint(news.at(-1).text);
  $("aside").scrollTop = $("aside").scrollHeight;
  shaken = [];
}

export function hint(text, warning = false) {
  Object.assign($("#hint"), { textContent: text, className: warning ? "warning" : "" });
}

const cardOf = (action) => action.card ?? (action.type === "play_haystack" ? "haystack" : undefined);
const aimed = (fits) => frame.view.legal_actions.find((action) => cardOf(action) === picked && fits(action));
// The second click of a double click would land on whatever has been drawn in the meantime.
const once = (handler) => (event) => event.detail < 2 && handler();

// A button that is lit, and plays the action, if there is one. It names the step that it was drawn at.
function target(action, className, ...children) {
  const { step, legal_actions } = frame.view;
  if (!action) return el("div", { className }, ...children);
  const onclick = once(() => { picked = null; send(action, step); });
  const title = frame.labels[legal_actions.indexOf(action)];
  return el("button", { className: `${className} lit`, title, onclick }, ...children);
}

function face(kind) {
  const card = frame.view.rules.cards.find((each) => each.kind === kind);
  const effect = card?.type === "action" && card.effects.find((each) => PICTURED.includes(each.do));
  return { type: card?.type ?? kind, picture: effect ? effect.do : card?.type ?? kind, ...frame.cards[kind] };
}

function drawHost(host) {
  const under = host.card && face(host.card);
  return target(aimed((action) => action.host === host.id), `host ${host.kind} ${shaken.includes(host.id) ? "shaken" : ""}`,
    el("small", { className: "id" }, `#${host.id}`), icon(host.kind),
    under && [icon(under.picture, "under"), el("b", { className: "counter" }, host.counter)],
    under && host.card !== "hidden" && el("small", { className: "caption" }, under.name),
    host.seen_by.length > 0 && icon("peek", "seen"));
}

function drawPlayer(player, seat) {
  const { view, seats } = frame;
  const mine = seat === view.seat, haystack = mine && aimed((action) => action.type === "play_haystack");
  const takes = view.choice?.source === seat ? view.legal_actions.filter((action) => action.type === "take") : [];
  const dragons = Array.from({ length: view.rules.dragons_to_win }, (_, n) => icon("dragon", n < player.dragons ? "" : "missing"));
  const marks = { mine, acting: seat === (view.to_act ?? view.winner), resigned: player.resigned };
  return el("section", { className: `player ${Object.keys(marks).filter((mark) => marks[mark]).join(" ")}` },
    el("div", { className: "plate" },
      el("h2", {}, el("bdi", {}, seats[seat].name), mine && ` (${words.you})`, player.resigned && ` · ${words.resigned}`),
      el("span", { className: "dragons", role: "img", ariaLabel: `${frame.cards.dragon.name}: ${player.dragons}` }, dragons),
      target(aimed((action) => action.target === seat), "held", icon("hidden"), player.hand.length)),
    el("div", { className: "hosts" }, player.hosts.map(drawHost), haystack && target(haystack, "host", "+")),
    takes.length > 0 && el("div", { className: "backs" },
      takes.map((take) => target(take, "back", icon(face(player.hand[take.position]).picture)))));
}

function drawCard(kind) {
  const { type, picture, name, text } = face(kind), why = frame.greyed[kind];
  const copies = frame.view.hand.filter((card) => card === kind).length;
  const onclick = once(() => {
    picked = why || picked === kind ? null : kind;
    draw();
    if (why) hint(`${why} ${name}: ${text}`, true);
    $(`[data-kind=${kind}]`).focus();
    $("#players .lit")?.scrollIntoView({ block: "nearest", behavior: "smooth" });
  });
  const card = el("button", { className: `card ${type} ${why ? "greyed" : ""}`, title: why ?? text, ariaPressed: kind === picked, onclick },
    icon(picture), el("span", {}, name), copies > 1 && el("b", { className: "counter" }, `×${copies}`));
  card.dataset.kind = kind;
  return card;
}

function draw() {
  const { view } = frame, top = view.discard.at(-1);
  $("#table").dataset.step = view.step;
  $("#table").className = view.is_over ? "over" : view.legal_actions.length ? "my-move" : "";
  $("#players").replaceChildren(...view.players.map(drawPlayer));
  $("#hand").replaceChildren(...[...new Set(view.hand)].map(drawCard));
  // A card without a target, like one to discard, goes to the discard pile.
  const toPile = aimed((action) => action.type !== "play_haystack" && (action.host ?? action.target ?? null) === null);
  $("#piles").replaceChildren(
    target(null, "pile", icon("hidden"), el("small", {}, `${words.deck} ${view.deck_size}`)),
    target(toPile, "pile", icon(top ? face(top).picture : "hidden", top ? "" : "missing"), el("small", {}, `${words.discard} ${view.discard.length}`)));
  $("#buttons").replaceChildren(...view.legal_actions.flatMap((action, index) =>
    ["draw_more", "end_turn"].includes(action.type) ? [target(action, action.type, frame.labels[index])] : []));
  $("#status").textContent = frame.status;
  $("#resign").hidden = view.seat === null || view.is_over || view.players[view.seat].resigned;
  $("#resign").onclick = () => confirm(words.sure) && send({ type: "resign", seat: view.seat }, view.step);
  if (picked) hint(`${face(picked).text} ${words.pickTarget}`);
  else if (!view.legal_actions.length) hint(view.seat === null ? words.watching : "");
  else if (view.choice?.kind === "take") hint(words.pickFromHand);
  else hint(view.legal_actions.some(cardOf) ? words.pickCard : "");
  $(".backs")?.scrollIntoView({ block: "nearest" });
}
