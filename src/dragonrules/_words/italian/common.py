"""Italian phrases for the small words that other phrases are made of, and for sheets to print."""

from typing import Final

PHRASES: Final = {
    "player": "Giocatore {n}",
    "and": "{first} {last:e~ed}",
    "or": "{first} oppure {last}",
    "then": ", poi {effect}",
    "then.after_comma": "; poi {effect}",
    "cards": "{n} {n:carta|carte}",
    "a_card": "una carta",
    "the_card": "la carta {card}",
    "name.egg": "Uovo",
    "name.haystack": "Pagliaio",
    "name.dragon": "Drago",
    "name.hidden": "Carta coperta",
    "type.egg": "Uovo",
    "type.haystack": "Pagliaio",
    "type.trap": "Trappola",
    "type.action": "Azione",
    "type.dragon": "Drago",
    "house_card": "carta della casa",
    "sheets.title": "Carte da stampare",
    "sheets.contents": "Il Bosco ha {n} {n:carta|carte}, e ci sono {dragons} draghi, da tenere a parte.",
    "sheets.paper": "Occupano {n} {n:foglio|fogli} in formato {paper}.",
    "sheets.printing": "Stampa a dimensioni reali (100%), fronte e retro, girando sul lato lungo. Taglia lungo i segni sul fronte: una carta misura 63 per 88 mm.",
    "sheets.counter": "Il retro di una carta del Bosco fa da contaturni. Ruota la carta di un quarto in senso antiorario per scalare di uno.",
    "sheets.notice": "Carte fatte in casa, non quelle del gioco pubblicato.",
    "sheets.sheet": "Foglio {n} di {sheets}.",
}
