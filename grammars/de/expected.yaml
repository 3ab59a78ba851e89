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
