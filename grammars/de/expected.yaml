# Whole utterances that the recogniser should be ready for. grammars/en/expected.yaml explains the format.
numbers: [eins, zwei, drei, vier, fünf, sechs, sieben, acht]
always: ['{wake}, rückgängig.', '{wake}, nimm das zurück.', '{wake}, zurück.', '{wake}, wir haben nur geredet.',
  '{wake}, wie steht''s?', '{wake}, Spielstand.', '{wake}, wer führt?', '{wake}, wer ist dran?', '{wake}, wir geben
    auf.', '{wake}, überspringen.', '{wake}, tauschen.', '{wake}, neues Wort.', '{wake}, ich hab mein Wort vergessen.',
  '{wake}, Einspruch.', '{wake}, lass das gelten.', '{wake}, sag das nochmal.', '{wake}, Hilfe.', '{wake}, wie geht
    das Spiel?', '{wake}, Pause.', '{wake}, warte mal.', '{wake}, lauter.', '{wake}, leiser.', '{wake}, Spiel speichern.',
  '{wake}, Schluss für heute.', '{wake}, wir spielen Outlines.', '{wake}, wir spielen Out of Words.', '{wake}, {name}
    hört auf.']
words: ['{wake}, welche Buchstaben gibt es noch?', '{wake}, was waren die Hinweise?', '{wake}, wer hat das Megafon?',
  '{wake}, warum ist das ein Foul?', '{wake}, das reimt sich.']
outlines: ['{wake}, {name} hat es.', '{wake}, {name} hat es gesagt.']
paused: ['{wake}, weiter.', '{wake}, wir sind wieder da.', '{wake}, weiter geht''s.']
confirm: [Ja., Nein., Okay., Nee., Nö., 'Ja, klar.', 'Ja, bitte.', 'Nein, danke.', Auf keinen Fall., Noch nicht.]
foul: [Einverstanden., Kein Foul.]
waiting: [Das ist es., "Ja, das ist es.", Das nehmen wir.]
verdict: [Richtig., Falsch.]
look: [Zeig her., Zeig mir., Zeig es mir., Zeig mal., Zeig mir mein Wort.]
peek: [Zeig her.]
showing: [Gesehen., Fertig.]
choose: ['Nummer {number}.', '{number}.', 'Ich nehme Nummer {number}.', Das letzte.]
tile: ['Nummer {number}.']
clue: ['Ich nehme das {letter}.', 'Nimm das {letter}.', 'Markiere {letter}.', '{wake}, ich opfere das {letter}.']
guess: ['{wake}, wir passen.', '{wake}, nächster Hinweis.']
steal: ['Wir klauen das {letter}.', 'Wir nehmen das {letter}.', Wir klauen nichts.]
who: ['{name}.', '{name} war''s.', 'Das war {name}.', 'Nein, {name}.', Niemand., Keiner., 'Niemand, weiter.', Fehlalarm.]
undo: [Korrigieren., Neu spielen., Ergebnis korrigieren.]
over: [Nochmal spielen., Revanche.]
which-game: [Out of Words., Outlines., Teams., Wir spielen in Teams.]
names: [Das sind alle., Das war's.]
box: [Haben wir., Haben wir nicht.]
starter: ['{name}.', '{name} fängt an.', Egal.]

carriers:
  clue: ["{letter} wie", "Mein Hinweis ist", "Der Hinweis ist", "Hinweis,"]
  marked: ["", Der, Die, Das, "{letter} wie", "Mein Hinweis ist"]
  uncaught: ["Mein Hinweis ist"]
  ask-clue: [""]
  ask-guess: ["", Der, Die, Das, Ein, Eine]
  guess: ["Unsere Antwort ist", "Endgültige Antwort,", "Wir sagen", "Wir tippen auf", "Unser Tipp ist", "{wake}, ist es"]
  echo: ["Nein, ich meinte"]
  foul: ["Nein, ich meinte"]

samples:
  clue: [Ich nehme das Q., J wie Jolle., Mein Hinweis ist Zither.]
  guess: [Unsere Antwort ist Zither.]
  look: [Zeig uns.]
  choose: [Nummer neun.]
  tile: [Nummer neun.]
  steal: [Wir klauen das Q.]
  confirm: [Ja., Nein.]
  which-game: [Ein Spiel in Teams., Die Kette.]
  grid: ["Reihe Q, X, J."]
  refill: [Der Buchstabe Q.]
  # At the start of a sentence the multilingual models take the wake word for a speaker's name, and leave it out.
  always: ["Beeilung, {wake}.", Vielleicht.]
  marked: &nouns [Der Zimbelstern., Das Xylofon., Die Jolle.]
  ask-guess: *nouns
  who: ["{names}"]
  starter: ["{names}"]
