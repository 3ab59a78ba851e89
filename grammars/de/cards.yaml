# Was auf den Karten und an ihrem Rand steht.
fronts: "Bogen {sheet} von {sheets}. In 100 % beidseitig drucken, über die lange Kante wenden. An den Marken schneiden."
pieces: "Buchstabenplättchen, Markierungspfeile, Wechselplättchen, Sprechblase und Megafon. Rückseite frei lassen."
bubble: "Ich gebe die Hinweise"
megaphone: "Ich habe das letzte Wort"
swap: "Wechsel"
