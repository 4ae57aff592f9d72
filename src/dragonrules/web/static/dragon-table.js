// <dragon-table> shows a screen from `present`, and tells what its player chose. It knows no rule.
//
//   table.show(message)     a screen, or any message of feed.py
//   "action" event          detail: {action, at}
//   "ask" event             detail: {ask, at, step}, for what a message's `offers` listed
//   table.notice = "..."    a warning of the page's, such as a lost connection
import { classes, el, patch } from "./dom.js";
import { fit, STORY } from "./fit.js";
import { focusFirst, followArrow, setTabStops } from "./focus.js";
import { animate, spots } from "./motion.js";
import { arrange, optionFace } from "./moves.js";
import { button, drawGuide, drawHelp, drawNews, drawReplay, drawTools, tool } from "./panels.js";
import { drawCards, drawHand, drawLine, drawPiles, drawSeat } from "./pieces.js";
import { Replay } from "./replay.js";
import { linesOf } from "./story.js";
import { WORDS } from "./words.js";

const CLOCK_WARNING = 60; // The seconds that are counted down.
const SHORTCUTS = { h: "hint", u: "undo", l: "log", "?": "help", Escape: "cancel" };

export class DragonTable extends HTMLElement {
  static observedAttributes = ["lang"];

  #root = this.attachShadow({ mode: "open" });
  #ui = null; // What was last drawn.
  #live = null; // The latest screen of the game itself.
  #replay = null;
  #art = {};
  #help = [];
  #lines = [];
  #picked = null;
  #hint = null;
  #remark = "";
  #sent = false; // A move is on its way.
  #queued = null; // The option that was tapped in the meantime.
  #deadline = null;
  #logOpen = false;
  #following = true; // The log is scrolled to its end, and so follows the game.
  #newcomer = true;
  #ticker;
  #resizing = new ResizeObserver(() => this.#resize());

  constructor() {
    super();
    const part = (tag, name, more, ...children) => el(tag, { class: name, ...more }, ...children);
    this.#root.append(
      el("link", { rel: "stylesheet", href: new URL("table.css", import.meta.url), onload: () => this.#resize() }),
      part("div", "table", { hidden: true, "data-key": "table", tabindex: -1, onkeydown: (event) => this.#key(event) },
        part("header", "bar", {}, el("slot", {}), part("div", "tools", {})),
        part("div", "seats", {}),
        part("div", "middle", {}, part("div", "piles", {}), part("div", "news", { "data-key": "middle" })),
        part("div", "mine", {}),
        part("div", "hand", { "data-key": "hand", role: "group" }),
        part("div", "guide", {}),
        part("aside", "log", {}, el("header", {}), el("ol", { tabindex: 0, onscroll: () => this.#noteScroll() })),
        part("p", "notice", { role: "alert" }),
        part("p", "spoken", { role: "status" }),
        part("div", "sky", { "aria-hidden": "true" }),
        el("dialog", { onclick: ({ target, detail }) => target.nodeName === "DIALOG" && detail < 2 && target.close() })));
    this.#part(".table").style.opacity = 0; // Until the style sheet is there.
    this.#root.addEventListener("focusin", () => setTabStops(this.#root));
  }

  connectedCallback() {
    this.#resizing.observe(this);
    this.#ticker = setInterval(() => this.#ui && this.#seconds() !== this.#ui.seconds && this.#draw(), 250);
  }

  disconnectedCallback() {
    this.#resizing.disconnect();
    clearInterval(this.#ticker);
    this.#stopReplay();
  }

  attributeChangedCallback() {
    this.#draw();
  }

  get notice() {
    return this.#part(".notice").textContent;
  }

  set notice(text) {
    this.#part(".notice").textContent = text;
  }

  show(message) {
    const { type = "table" } = message;
    if (type === "table") this.#showTable(message);
    else if (type === "replay") this.#showReplay(message);
    else if (type === "hint") this.#showHint(message);
    else if (type === "record") this.#download(message.text);
    else if (type === "refused") this.#showRefusal(message.text);
    else throw new TypeError(`a table cannot show a message of the type "${type}"`);
  }

  #showRefusal(text) {
    [this.#sent, this.#queued, this.#remark] = [false, null, text];
    this.#stopReplay();
    this.#draw();
    this.#say(text);
  }

  #showTable(screen) {
    const { view } = screen, was = this.#live, lines = linesOf(screen);
    const anew = !was || screen.since === null || screen.events[0]?.event.type === "game_started";
    const moved = anew || view.step !== was.view.step, queued = this.#queued;
    const before = spots(this.#part(".table"));
    this.#live = screen;
    this.#deadline = screen.clock == null ? null : Date.now() + 1000 * screen.clock;
    this.#help = screen.help ?? this.#help;
    for (const [kind, svg] of Object.entries(screen.art ?? {})) this.#art[kind] = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    this.#lines = anew ? lines : this.#lines.concat(lines);
    if (moved) [this.#sent, this.#queued, this.#hint, this.#remark] = [false, null, null, ""];
    // A card that was picked up to be read must not hide a new question, or the winner.
    const urgent = moved && (view.is_over || (view.choice && screen.actions.length));
    if (urgent || !view.hand.includes(this.#picked)) this.#picked = null;
    if (!view.is_over) this.#stopReplay();
    else if (anew) this.#replay?.request();
    this.#draw(moved && !this.#replay);
    this.#drawLog(lines, anew);
    if (!anew || (view.step === 0 && (!was || was.view.is_over))) animate(this.#ui, this.#part(".table"), lines, before);
    if (moved) this.#say([...(anew ? [] : lines.slice(-8).map(({ text }) => text)), screen.status].join(" "));
    if (moved && queued && !anew && view.choice?.source === was.view.choice.source) {
      const alike = this.#ui.moves.options.filter((move) => optionFace(screen, move) === optionFace(was, queued));
      if (alike.length) this.#play(alike.find((move) => move.notation === queued.notation) ?? alike.at(-1));
    }
  }

  #showHint({ at, notation, chance }) {
    const move = at === this.#live.view.step && this.#live.actions.find((each) => each.notation === notation);
    if (!move || this.#sent) return;
    [this.#hint, this.#picked] = [notation, move.card];
    this.#remark = this.#ui.words.suggest(move.label, Math.round(100 * chance));
    this.#draw();
    this.#say(this.#remark);
    if (this.#root.activeElement) focusFirst(this.#root, ".guide .primary", ".suggested");
  }

  #showReplay(screen) {
    const replay = this.#replay, before = spots(this.#part(".table"));
    if (!replay) return;
    const onward = screen.view.step === replay.screen?.view.step + 1, opening = !replay.screen;
    replay.receive(screen);
    this.#draw();
    if (opening) focusFirst(this.#root, "[data-key=run]");
    if (onward) animate(this.#ui, this.#part(".table"), this.#ui.lines, before);
  }

  #stopReplay() {
    this.#replay?.pause();
    this.#replay = null;
  }

  #download(text) {
    const href = `data:application/toml;charset=utf-8,${encodeURIComponent(text)}`;
    el("a", { href, download: "dragons-record.toml" }).click();
  }

  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail: { ...detail, at: this.#live.view.step }, bubbles: true }));
  }

  #play(move) {
    if (this.#sent) {
      if (optionFace(this.#live, move)) this.#queued = move;
      return;
    }
    [this.#sent, this.#picked, this.#newcomer] = [true, null, false];
    this.#draw();
    this.#emit("action", { action: move.action });
  }

  #pick(kind, byKey) {
    [this.#picked, this.#remark] = [kind === this.#picked ? null : kind, ""];
    this.#draw();
    this.#say(this.#part(".words").textContent);
    if (byKey) focusFirst(this.#root, ...(this.#picked ? [".guide .primary", ".lit"] : []), `[data-key="card-${kind}"]`);
  }

  #press(name) {
    const ui = this.#ui, { words } = ui, replay = this.#replay;
    if (name === "help") return this.#open(words.help, drawHelp(ui));
    if (name === "resign") {
      const close = () => this.#part("dialog").close();
      const resign = () => { close(); this.#emit("action", { action: { type: "resign", seat: ui.seat } }); };
      return this.#open(words.sure, el("div", { class: "buttons" }, button("stay", words.cancel, close), button("leave", words.resign, resign, { primary: true })));
    }
    if (name === "log" || (name === "cancel" && this.#logOpen)) {
      this.#logOpen = !this.#logOpen;
      this.#draw();
      return focusFirst(this.#root, this.#logOpen ? ".log ol" : "[data-key=log]");
    }
    if (["cancel", "drop"].includes(name) && this.#picked !== null) return this.#pick(this.#picked, true);
    if (name === "cancel") this.#stopReplay();
    else if (name === "replay") {
      this.#replay = new Replay(this.#live.view.step, (step) => this.#emit("ask", { ask: "replay", step }));
      this.#replay.request();
    } else if (name === "run") replay[replay.running ? "pause" : "run"]();
    else if (name === "back" || ui.offers.includes(name)) {
      if (name === "hint" && this.#remark === words.thinking) return;
      if (name === "hint") this.#remark = words.thinking;
      this.#emit("ask", { ask: name });
    }
    this.#draw();
  }

  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || !this.#root.activeElement || this.#part("dialog").open) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const card = /^[1-9]$/.test(key) && this.#part(".hand").children[key - 1];
    if (event.repeat && key === "Enter") event.preventDefault(); // A held key must not play a whole turn.
    else if (card) card.click();
    else if (key === "i") this.#root.activeElement.oncontextmenu?.(event);
    else if (key in SHORTCUTS) this.#press(SHORTCUTS[key]);
    else if (key.startsWith("Arrow") && this.#root.activeElement.matches(".table, .words")) this.#refocus();
    else if (!followArrow(this.#root, key)) return;
    event.preventDefault();
  }

  #open(title, content) {
    const dialog = this.#part("dialog");
    dialog.ariaLabel = title;
    dialog.replaceChildren(
      el("header", {}, el("h2", {}, title), tool(this.#ui, "close", () => dialog.close())),
      el("div", { class: "sheet" }, content));
    dialog.onclose = () => this.#root.activeElement?.checkVisibility() || this.#refocus();
    if (!dialog.open) dialog.showModal();
  }

  /** Give the table the keyboard. */
  focus() {
    focusFirst(this.#root, ".table");
  }

  /** Go to the likeliest next thing to do. */
  #refocus() {
    focusFirst(this.#root, ".lit", ".card.playable", ".guide .primary", ".card", ".words");
  }

  #say(text) {
    this.#part(".spoken").textContent = text;
  }

  #part(selector) {
    return this.#root.querySelector(selector);
  }

  #seconds() {
    const left = Math.max(0, Math.ceil((this.#deadline - Date.now()) / 1000));
    return this.#deadline !== null && left <= CLOCK_WARNING ? left : null;
  }

  /** All that a drawing needs: the facts, and a maker for each kind of handler. */
  #gather() {
    const live = this.#live, past = this.#replay?.screen, screen = past ?? live;
    const lang = this.closest("[lang]")?.lang.toLowerCase().split("-")[0];
    // The second click of a double click would land on whatever has been drawn in the meantime.
    const once = (handle) => (event) => { if (event.detail < 2) handle(event); };
    const ui = {
      screen, words: { ...WORDS.en, ...WORDS[lang] }, art: this.#art, help: this.#help,
      seat: live.view.seat, seats: live.seats ?? [], offers: live.offers ?? [], lines: past ? linesOf(past) : this.#lines,
      picked: this.#picked, remark: this.#remark, seconds: this.#seconds(), logOpen: this.#logOpen, newcomer: this.#newcomer && !past,
      moves: arrange(screen, this.#picked), suggested: screen.actions.find((move) => move.notation === this.#hint),
      play: (move) => optionFace(screen, move) ? () => this.#play(move) : once(() => this.#play(move)),
      pick: (kind) => once(({ detail }) => this.#pick(kind, detail === 0)),
      press: (name) => name === "run" ? () => this.#press(name) : once(() => this.#press(name)),
      open: ({ title = ui.words.read, cards, lines }) => once((event) => {
        event.preventDefault();
        this.#open(title, cards ? drawCards(ui, cards) : el("ol", {}, lines.map((line) => drawLine(ui, line))));
      }),
    };
    return ui;
  }

  #draw(moved = false) {
    if (!this.#live) return;
    const focused = this.#root.activeElement, wasLit = focused?.matches(".lit, .words");
    const was = this.#ui?.screen.view, ui = this.#ui = this.#gather(), { view } = ui.screen, players = view.players.length;
    const fill = (selector, ...children) => patch(this.#part(selector), ...children);
    // The others sit in the order in which they follow.
    const seats = view.players.map((_, n) => (n + (ui.seat ?? -1) + 1) % players).filter((seat) => seat !== ui.seat);
    this.dataset.step = view.step;
    Object.assign(this.#part(".table"), {
      hidden: false,
      className: classes("table", { asked: ui.screen.actions.length, sent: this.#sent, over: view.is_over && !view.revealed, "log-open": ui.logOpen }),
    });
    fill(".tools", drawTools(ui));
    fill(".seats", seats.map((seat) => drawSeat(ui, seat)));
    fill(".piles", drawPiles(ui));
    fill(".news", drawNews(ui));
    fill(".mine", ui.seat !== null && drawSeat(ui, ui.seat));
    fill(".hand", drawHand(ui));
    fill(".guide", this.#replay?.screen ? drawReplay(ui, this.#replay) : drawGuide(ui));
    fill(".log header", el("h2", {}, ui.words.log), tool(ui, "close", ui.press("log"), { "data-key": "close-log" }));
    this.#part(".hand").ariaLabel = ui.words.hand;
    this.#part(".log ol").ariaLabel = ui.words.log;
    fit(this.#part(".table"), view.turn !== was?.turn || view.choice?.kind !== was.choice?.kind);
    if (moved) this.#part(".news").scrollTop = this.#part(STORY) ? 0 : this.#part(".news").scrollHeight;
    const spent = wasLit && !focused.matches(".lit"), newQuestion = moved && ui.screen.actions.length && focused?.matches(".card, .guide .button");
    if (focused && (!focused.isConnected || spent || (newQuestion && !focused.matches(".playable")))) this.#refocus();
    setTabStops(this.#root);
  }

  #drawLog(lines, anew) {
    const log = this.#part(".log ol"), top = log.scrollTop;
    const ui = { ...this.#ui, screen: this.#live };
    this.#noteScroll();
    if (anew) log.replaceChildren();
    for (const line of lines) log.append(drawLine(ui, line));
    if (this.#following || anew) log.scrollTop = this.#following ? log.scrollHeight : top;
  }

  #noteScroll() {
    const log = this.#part(".log ol");
    this.#following = log.scrollTop + log.clientHeight >= log.scrollHeight - 8;
  }

  #resize() {
    const log = this.#part(".log ol");
    fit(this.#part(".table"), true);
    if (this.#following) log.scrollTop = log.scrollHeight;
  }
}

customElements.define("dragon-table", DragonTable);
