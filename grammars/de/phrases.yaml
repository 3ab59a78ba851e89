# The documented phrases, by act. grammars/en/phrases.yaml explains the format.

phrases:
  show: zeig (her|mal); zeig [es] mir [mein Wort]; zeig; zeigen
  allow: lass das gelten
  hide: gesehen; fertig
  choose: "[ich nehme] Nummer {number}; [das] {number}"
  mark: (ich nehme|nimm) das {letter}; markiere {letter}
  clue: "{letter} wie {words}; (mein|der) [nächster] Hinweis ist {words}; Hinweis {word}"
  tile: "[Nummer|das] {number}"
  guess: >-
    unsere Antwort (ist|lautet) {words}; (endgültige|finale) Antwort [ist] {words}; wir sagen {word}; wir tippen auf {word}; unser Tipp ist {word};
    wir loggen {word} ein
  offer.clue: mein Hinweis ist
  offer.guess: unsere Antwort ist
  confirm: "[ja] das ist es; das nehmen wir; das ist mein Hinweis"
  verdict.yes: "[ja] (du hast es|richtig|das ist es)"
  verdict.no: falsch
  pass: "[wir] passen; passe"
  tell: (das Wort|es) war {word}
  steal: wir (klauen|nehmen) das {letter}
  steal.none: wir klauen nichts
  tiles: "{letters}; es ist ein {letters}"
  credit: "{player} (war's|hat es [gesagt]); [das war] {player}; nein [das war] {player}"
  credit.nobody: niemand [weiter]; keiner; Fehlalarm
  "yes": ja [klar|bitte]; okay; ok; einverstanden; j
  "no": (nein|nee|nö) [danke]; auf keinen Fall; noch nicht; kein Foul; n
  reopen: "[Ergebnis] korrigieren; ändern"
  replay: neues Wort; neu spielen
  instead: "[nein] ich (meinte|sagte) {word}"
  instead.spelled: das schreibt man {letters}
  not-yet: warte noch nicht
  rematch: Revanche; nochmal spielen
  game.out-of-words: "[wir spielen] Out of Words"
  game.duel: "[wir spielen] [in] Teams; [das] Duell"
  game.outlines: "[wir spielen] Outlines"
  names.all: das sind alle; das war's
  names: "[ich bin] {names}; {names} (spielt|spielen) mit"
  starter: "{player} fängt an; {player}"
  starter.any: egal
  box.real: haben wir
  box.none: haben wir nicht
  help: Hilfe; wie meinst du das

commands:
  forgot: ich (hab|habe) mein Wort vergessen
  redraw: "{player} hat geguckt"
  swap: tauschen; wechseln
  swap.another: neues Wort; neue Karte
  skip: überspringen
  burn: ich opfere das {letter}
  guess: (ist es|es ist) {word}
  offer.clue: ich (hab|habe) einen
  offer.guess: endgültige Antwort
  pass: nächster Hinweis
  give-up: wir geben auf; aufgeben
  undo: nimm das zurück; rückgängig; zurück; undo; wir haben nur geredet
  redo: wiederherstellen
  allow: lass das gelten; [das] gilt
  challenge: Einspruch; das reimt sich; (das|es) ist ein Foul
  ring: jemand hat es
  recredit: der Punkt gehört {player}
  mend-tile: das ist ein {letter} kein {old_letter}
  take-off: nimm das {letter} weg
  set-score: wir haben {number} Karten
  catch-up.won: sie haben es erraten
  ask.why: warum (ist|war) das ein Foul
  ask.guesses: zählt die Mehrzahl
  ask.score: wie steht's; Spielstand; Punktestand; Punkte; wer führt
  ask.turn: wer ist dran
  ask.letters: welche Buchstaben gibt es noch; Buchstaben
  ask.clues: was waren die Hinweise; Hinweise
  ask.megaphone: wer hat das Megafon
  ask.themes: welche Themen gibt es
  repeat: sag das nochmal; wiederholen
  rules: wie geht das Spiel; Regeln
  assist.meaning: was bedeutet mein Wort
  assist.clue: hilf mir beim Hinweis
  assist.hint: "[gib uns] einen Tipp; ein Tipp"
  assist.guess: was meinst du
  pause: Pause; warte mal
  unpause: wir sind wieder da; weiter [geht's]; los
  louder: lauter
  quieter: leiser
  briefer: weniger reden
  briefer.tones: nur Töne
  wordier: red mehr
  quit: wir spielen morgen weiter; Spiel speichern; beenden
  quit.done: Schluss für heute; wir sind fertig
  join: "{names} (spielt|spielen) mit"
  join.me: ich bin {name}
  leave: "{player} hört auf"
  rename: nenn {player} {name}
  language: (können wir|lass uns) auf {language} spielen
  computer: spiel mit
  easy-computer: Robo ist zu gut
  easy-computer.off: spiel wieder richtig
  children: leichte Wörter
  easy-for: leichte Wörter für {team}
  theme: Thema {topic}
  short: ein kurzes Spiel
  limit: "{duration} pro Wort"
  limit.off: kein Zeitlimit
  teams: "{team} gegen den Rest"
  teams.shuffle: misch die Teams
  variant.free-play: nur zum Spaß
