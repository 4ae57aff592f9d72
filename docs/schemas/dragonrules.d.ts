// The messages of dragonrules. Generated from its JSON Schemas by `make generate`.

export type Message = Action | Event | View;
export type Action = DrawMore | PlayHaystack | Incubate | Play | EndTurn | Discard | Take | Resign;
export type Event =
  | GameStarted
  | TurnStarted
  | TurnEnded
  | CardsDrawn
  | DeckReshuffled
  | HaystackPlayed
  | CardIncubated
  | CardPlayed
  | CardDiscarded
  | HandShown
  | CardTaken
  | CounterChanged
  | EggHatched
  | TrapExpired
  | EggStolen
  | EggBroken
  | TrapSprung
  | HaystackBurned
  | CardPeeked
  | PlayerResigned
  | GameEnded;

/**
 * Draw two more cards and end the turn. Only before a card has been played (R8).
 */
export interface DrawMore {
  type: "draw_more";
}
/**
 * Put a haystack from the hand on the table, once per turn (R12, R13).
 */
export interface PlayHaystack {
  type: "play_haystack";
}
/**
 * Put an egg or a trap face down under one of your free hosts (R14).
 */
export interface Incubate {
  type: "incubate";
  card: string;
  host: number;
}
/**
 * Play an action card, with a `target` or a `host` if it needs one, never both.
 */
export interface Play {
  type: "play";
  card: string;
  target?: number | null;
  host?: number | null;
}
/**
 * End the turn. Playing no card at all is allowed (R10).
 */
export interface EndTurn {
  type: "end_turn";
}
/**
 * Answer a discard choice with one card (R21).
 */
export interface Discard {
  type: "discard";
  card: string;
}
/**
 * Answer a take choice with one position of the other hand (R20, D9).
 */
export interface Take {
  type: "take";
  position: number;
}
/**
 * Leave the game, at any moment (D14). It is never listed as legal.
 */
export interface Resign {
  type: "resign";
  seat: number;
}
/**
 * The game began. The deal follows, one `CardsDrawn` per seat.
 */
export interface GameStarted {
  type: "game_started";
  players: number;
}
/**
 * A turn began.
 */
export interface TurnStarted {
  type: "turn_started";
  seat: number;
  turn: number;
}
/**
 * A turn ended. There is none when somebody wins.
 */
export interface TurnEnded {
  type: "turn_ended";
  seat: number;
  reason: "passed" | "drew_more" | "effect" | "resigned";
}
/**
 * Cards went from the deck to a hand. A reshuffle splits a draw into two events.
 */
export interface CardsDrawn {
  type: "cards_drawn";
  seat: number;
  /**
   * @maxItems 10000
   */
  cards: string[];
}
/**
 * The discard pile was shuffled into a new deck.
 */
export interface DeckReshuffled {
  type: "deck_reshuffled";
  size: number;
}
/**
 * A haystack went from a hand to the table.
 */
export interface HaystackPlayed {
  type: "haystack_played";
  seat: number;
  host: number;
}
/**
 * An egg or a trap went from a hand to lie face down under a host.
 */
export interface CardIncubated {
  type: "card_incubated";
  seat: number;
  host: number;
  card: string;
  counter: number;
}
/**
 * An action card went from a hand to the discard pile. Its effects follow.
 */
export interface CardPlayed {
  type: "card_played";
  seat: number;
  card: string;
  target: number | null;
  host: number | null;
}
/**
 * A card went from a hand to the discard pile, without effect.
 */
export interface CardDiscarded {
  type: "card_discarded";
  seat: number;
  card: string;
  reason: "forced" | "misplay";
}
/**
 * Under open stealing, a take choice opened and the thief saw the hand.
 */
export interface HandShown {
  type: "hand_shown";
  seat: number;
  /**
   * @maxItems 10000
   */
  cards: string[];
  by: number;
}
/**
 * A card went from one hand to another.
 */
export interface CardTaken {
  type: "card_taken";
  seat: number;
  card: string;
  by: number;
}
/**
 * The counter of an incubating card moved.
 */
export interface CounterChanged {
  type: "counter_changed";
  seat: number;
  host: number;
  counter: number;
}
/**
 * A ripe egg went to the discard pile, and its owner got a dragon.
 */
export interface EggHatched {
  type: "egg_hatched";
  seat: number;
  host: number;
  dragon: number;
}
/**
 * A ripe trap went to the discard pile, and did nothing.
 */
export interface TrapExpired {
  type: "trap_expired";
  seat: number;
  host: number;
  card: string;
}
/**
 * An incubating egg went to a thief's hand.
 */
export interface EggStolen {
  type: "egg_stolen";
  seat: number;
  host: number;
  by: number;
}
/**
 * An incubating egg was broken, and went to the discard pile.
 */
export interface EggBroken {
  type: "egg_broken";
  seat: number;
  host: number;
  by: number;
}
/**
 * A trap caught an intruder, and went to the discard pile. Its effects follow.
 */
export interface TrapSprung {
  type: "trap_sprung";
  seat: number;
  host: number;
  card: string;
  by: number;
}
/**
 * A haystack went from the table to the discard pile, after its card if it had one.
 */
export interface HaystackBurned {
  type: "haystack_burned";
  seat: number;
  host: number;
  by: number;
}
/**
 * Somebody looked at an incubating card, and sees it for as long as it stays there.
 */
export interface CardPeeked {
  type: "card_peeked";
  seat: number;
  host: number;
  card: string;
  by: number;
}
/**
 * A player left. Their dragons left with them.
 */
export interface PlayerResigned {
  type: "player_resigned";
  seat: number;
  /**
   * @maxItems 10000
   */
  cards: string[];
}
/**
 * The game ended.
 */
export interface GameEnded {
  type: "game_ended";
  winner: number | null;
  reason: "dragons" | "last_player" | "turn_limit";
}
/**
 * What one seat may know. A card that it cannot see reads "hidden".
 */
export interface View {
  /**
   * @maxItems 8
   */
  players: Player[];
  /**
   * @maxItems 10000
   */
  discard: string[];
  phase: "search" | "action" | "choice" | "over";
  current: number;
  turn: number;
  step: number;
  haystack_played: boolean;
  choice: Choice | null;
  /**
   * @maxItems 32
   */
  waiting: Waiting[];
  next_host: number;
  winner: number | null;
  seat: number | null;
  /**
   * @maxItems 10000
   */
  hand: string[];
  /**
   * @maxItems 10000000
   */
  legal_actions: Action[];
  to_act: number | null;
  is_over: boolean;
  deck_size: number;
  rules: Rules;
}
/**
 * One seat's cards and hosts.
 */
export interface Player {
  /**
   * @maxItems 10000
   */
  hand: string[];
  /**
   * @maxItems 10000000
   */
  hosts: Host[];
  dragons: number;
  resigned: boolean;
}
/**
 * A haystack or a dragon on the table, with the card under it.
 */
export interface Host {
  id: number;
  kind: "haystack" | "dragon";
  card: string | null;
  counter: number | null;
  /**
   * @maxItems 8
   */
  seen_by: number[];
}
/**
 * A question that an effect has put to a player. All of it is public.
 */
export interface Choice {
  kind: "discard" | "take";
  seat: number;
  source: number;
  remaining: number;
  card: string;
}
/**
 * An effect that is yet to resolve. All of it is public.
 */
export interface Waiting {
  effect: Effect;
  card: string;
  user: number;
  victim: number | null;
  host: number | null;
}
/**
 * One thing that a card does.
 */
export interface Effect {
  do: "draw" | "end_turn" | "discard" | "take" | "steal_egg" | "break_egg" | "delay" | "peek" | "hasten" | "burn";
  amount: number;
}
/**
 * The cards and options of a game. A `Rules` that exists is valid.
 */
export interface Rules {
  /**
   * @maxItems 10000
   */
  cards: Card[];
  hand_size: number;
  dragons_to_win: number;
  incubation: number | null;
  stealing: "blind" | "open";
  misplays: "reject" | "discard";
  turn_limit: number | null;
}
/**
 * A kind of card in a rule set. In play, a card is just its kind.
 */
export interface Card {
  kind: string;
  type: "egg" | "haystack" | "trap" | "action";
  count: number;
  /**
   * @maxItems 16
   */
  effects: Effect[];
  name: {
    [k: string]: string;
  };
  origin: "house" | "rulebook";
}
