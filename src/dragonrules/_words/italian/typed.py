"""Italian phrases for moves that a player types."""

from typing import Final

PHRASES: Final = {
    # Typed moves
    "typed.too_long": "Una mossa ha al massimo {n} caratteri.",
    "typed.not_notation": "{text} non è una mossa come 'draw', 'incubate egg #3' o 'play steal_from_hand @1'.",
    "typed.unknown": "{text} non è una mossa.",
    "typed.try": "{reason} Prova con: {moves}.",
    "typed.ambiguous": "{text} può voler dire {moves}: indica quale.",
    "typed.very_ambiguous": "{text} può indicare {n} {n:mossa|mosse}, come {moves}: indica quale.",
    # What people type, with commas between the alternatives
    "typed.draw": "pesca, pesco, pesca ancora, pesca 2, pesca altre 2, pesca 2 e passa",
    "typed.end": "passa, passo, fine, fine turno, termina il turno",
    "typed.haystack": "pagliaio",
    "typed.incubate": "cova, covo, metti, metto, metti in covata, metto in covata",
    "typed.play": "gioca, gioco, usa, uso",
    "typed.discard": "scarta, scarto",
    "typed.take": "prendi, prendo",
    "typed.choose": "scegli, scelgo, cedi, cedo, dai, recupera, recupero",
    "typed.resign": "ritirati, mi ritiro, abbandona, abbandono",
    "typed.host": "nido",
    "typed.fillers": (
        "un, uno, una, il, lo, la, l, i, gli, le, carta, numero, sotto, contro, "
        "a, ad, al, allo, alla, all, ai, agli, alle, "
        "da, dal, dallo, dalla, dall, dagli, dalle, "
        "di, d, del, dello, della, dell, dei, degli, delle, "
        "in, nel, nello, nella, nell, nei, negli, nelle, "
        "su, sul, sullo, sulla, sull, sui, sugli, sulle, "
        "mio, mia, tuo, tua, suo, sua"
    ),
}
