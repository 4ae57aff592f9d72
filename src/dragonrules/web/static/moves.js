// Sorts a screen's actions, which are all legal, by how the table offers them.

/** The `data-key` of the piece that shows a `Place`. */
export function keyOf({ zone, seat, host }) {
  if (host != null) return `host-${host}`;
  return seat == null ? zone : `${zone === "table" ? "table" : "seat"}-${seat}`;
}

/** For an action that picks a card from another hand or the discard pile: its kind, or "hidden". */
export function optionFace({ view }, { action, card }) {
  if (action.type === "take") return view.players[view.choice.source].hand[action.position];
  return card === null ? action.card : undefined;
}

/**
 * `options` are laid out as cards to choose from, `targets` are lit on the table, and the rest are
 * `buttons`. `playable` has the kinds of card in the hand that have a move.
 */
export function arrange(screen, picked) {
  const options = screen.actions.filter((each) => optionFace(screen, each));
  const open = screen.actions.filter((each) => each.card === picked && !options.includes(each));
  const placed = open.filter(({ place }) => place && place.zone !== "deck");
  const alone = picked !== null && open.length === 1;
  return {
    options,
    targets: new Map(placed.map((each) => [keyOf(each.place), each])),
    buttons: open.filter((each) => alone || !placed.includes(each)),
    playable: new Set(screen.actions.flatMap(({ card }) => card ?? [])),
  };
}
