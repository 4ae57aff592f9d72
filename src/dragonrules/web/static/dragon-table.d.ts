// The types of <dragon-table>. Those of its messages are in dragonrules.d.ts.
import type { Action, Screen, ToClient } from "./dragonrules.js";

/** Which position the player saw. A screen from a `Match` has a cursor, and a bare `present` has none. */
export interface Seen {
  cursor?: string;
  /** The step of the last table that was shown. */
  at: number;
}

/** The player has made a move, or has resigned. */
export interface ActionDetail extends Seen {
  action: Action;
}

/** The player has pressed a button that is not a move. */
export type AskDetail = Seen & ({ ask: "hint" | "undo" | "back" | "again" | "record" } | { ask: "replay"; step: number });

export interface DragonTableEventMap extends HTMLElementEventMap {
  action: CustomEvent<ActionDetail>;
  ask: CustomEvent<AskDetail>;
}

export class DragonTable extends HTMLElement {
  /** A warning to show above the table, such as a lost connection. `""` removes it. */
  notice: string;
  /** Show a message of a `Match`, or a bare screen from `present`. */
  show(message: ToClient | Screen): void;
  /** Give the table the keyboard. */
  focus(): void;

  addEventListener<K extends keyof DragonTableEventMap>(type: K, listener: (this: DragonTable, event: DragonTableEventMap[K]) => unknown, options?: boolean | AddEventListenerOptions): void;
  addEventListener(type: string, listener: EventListenerOrEventListenerObject, options?: boolean | AddEventListenerOptions): void;
  removeEventListener<K extends keyof DragonTableEventMap>(type: K, listener: (this: DragonTable, event: DragonTableEventMap[K]) => unknown, options?: boolean | EventListenerOptions): void;
  removeEventListener(type: string, listener: EventListenerOrEventListenerObject, options?: boolean | EventListenerOptions): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "dragon-table": DragonTable;
  }
}
