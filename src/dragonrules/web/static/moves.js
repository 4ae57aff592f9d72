// Where each of a screen's actions is offered. Nothing is judged here: all of them are legal.

/** The `data-key` of what stands for a `Place`. */
export function keyOf({ zone, seat, host }) {
  if (host != null) return `host-${host}`;
  return seat == null ? zone : `${zone === "table" ? "table" : "seat"}-${seat}`;
}

/** The card that an action picks from elsewhere than the own hand, as far as it can be seen. */
export function optionFace({ view }, { action, card }) {
  if (action.type === "take") return view.players[view.choice.source].hand[action.position];
  return card === null ? action.card : undefined;
}

/** `options` are cards to choose from, `targets` are lit on the table by key, and `buttons` are the rest. */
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
