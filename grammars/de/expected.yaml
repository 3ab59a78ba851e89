# Whole utterances that the recogniser should be ready for. grammars/en/expected.yaml explains the format.
numbers: [eins, zwei, drei, vier, fünf, sechs, sieben, acht]
always:
  - "{wake}, rückgängig."
  - "{wake}, wie steht's?"
  - "{wake}, wir geben auf."
  - "{wake}, Hilfe."
  - "{wake}, Pause."
paused: ["{wake}, weiter."]
confirm: ["Ja.", "Nein.", "Okay.", "Nee."]
look: ["Zeig her.", "Zeig mir mein Wort.", "Bereit."]
peek: ["Zeig her."]
showing: ["Gesehen.", "Fertig."]
choose: ["Nummer {number}."]
tile: ["Nummer {number}."]
clue: ["Ich nehme das {letter}."]
guess: ["{wake}, wir passen."]
steal: ["Wir klauen das {letter}.", "Nein."]
who: ["{name}.", "Niemand.", "Keiner."]
shaping: ["{wake}, {name} hat es."]
undo: ["Korrigieren.", "Neu spielen."]
over: ["Revanche."]
which-game: ["Out of Words.", "Outlines.", "Teams."]
names: ["Das sind alle."]
starter: ["{name}.", "Egal."]

frames:
  clue: ["{letter} wie", "Mein Hinweis ist", "Mein Tipp ist", "Der Hinweis ist", "Hinweis,"]
  marked: ["{letter} wie", "Mein Hinweis ist"]
  guess: ["Unsere Antwort ist", "Endgültige Antwort,", "Wir sagen", "Wir tippen auf", "Unser Tipp ist", "{wake}, ist es"]
  echo: ["Nein, ich meinte"]
  foul: ["Nein, ich meinte"]

keywords:
  always: "{wake}"
  clue: Hinweis, wie
  guess: Antwort
  look: zeigen
  choose: Nummer
  tile: Nummer
  steal: klauen
  who: "{names}"
  starter: "{names}"
  outlines: "{names}"
  which-game: Spiel, Teams, Kette
  grid: Reihe, Buchstaben
  refill: Buchstabe

capitals: np
