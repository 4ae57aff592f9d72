// A small client. `make check-types` compiles it with tsc --strict.
import type { Action, Event, View } from "../../docs/schemas/dragonrules.js";

export function cardsMoved(event: Event): number {
  switch (event.type) {
    case "cards_drawn":
    case "player_resigned":
      return event.cards.length;
    case "deck_reshuffled":
      return event.size;
    case "turn_ended":
      // @ts-expect-error: the union has narrowed, and this event has no cards.
      return event.cards.length;
    default:
      return 0;
  }
}

export function layAnEgg(view: View): Action {
  const host = view.players[view.seat ?? 0].hosts.find((each) => each.card === null);
  if (view.phase !== "choice" && host && view.hand.includes("egg")) {
    return { type: "incubate", card: "egg", host: host.id };
  }
  return view.legal_actions.find((action) => action.type === "take") ?? { type: "end_turn" };
}

export const aimed: Action = { type: "play", card: "steal_from_hand", target: 1 };
// @ts-expect-error: a host is a number.
export const badHost: Action = { type: "incubate", card: "egg", host: "3" };
// @ts-expect-error: a view has no deck.
export const deck = (view: View) => view.deck;
export const italianName = (view: View): string | undefined => view.rules.cards[0].name["it"];
