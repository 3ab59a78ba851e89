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

samples:
  always: "{wake}, rückgängig."
  clue: B wie billig. Mein Hinweis ist sanft.
  ask-clue: Vielleicht. Sieben. Gelb.
  guess: Unsere Antwort ist Norwegen.
  ask-guess: Vielleicht. Sieben. Gelb.
  look: Zeig her.
  choose: Nummer zwei.
  tile: Nummer zwei.
  confirm: Ja. Nein.
  steal: Wir klauen das E.
  who: "{names} Niemand."
  starter: "{names}"
  undo: Korrigieren. Neu spielen.
  over: Revanche.
  which-game: Out of Words. Outlines.
  names: Mia, Ben und Sarah.
  grid: Erste Reihe S, A, K, M, E.
  refill: Ein M.
