# What the host says. grammars/en/lines.yaml explains the format and the word limits.
# The table is "ihr", one player "du". A name never takes a genitive ending, and a term never an article.
# The number one is spoken "eins", so {n} stands before a noun only in `other`, or where it cannot be one.

numbers: >-
  null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn
  achtzehn neunzehn zwanzig einundzwanzig zweiundzwanzig dreiundzwanzig vierundzwanzig fünfundzwanzig sechsundzwanzig
  siebenundzwanzig achtundzwanzig neunundzwanzig dreißig einunddreißig zweiunddreißig dreiunddreißig vierunddreißig
  fünfunddreißig sechsunddreißig
and: und

name:
  out-of-words: Out of Words
  duel: Team-Duell
  outlines: Outlines
  simple: freie Wortwahl
  shared-swaps: gemeinsame Wechselplättchen
  own-swaps: eigene Wechselplättchen
  pairs: Hinweise zu zweit
  adjacent: Nachbarbuchstaben
  strict-fouls: strenge Fouls
  gentle-fouls: milde Fouls
  free-play: freies Spiel

told:
  welcome: "{game}!"
  welcome-back: "Weiter geht's: {game}."
  teams: "{first} gegen {second}."
  topped-up: [Eure Liste ist kurz., Ich habe sie aufgefüllt.]
  alike: ["{names} klingen ähnlich.", "Zum Umbenennen: {wake}, nenn {name} ..."]
  clue: "{letter} wie {word}."
  foul: "{letter} wie {word}. Foul. Einverstanden?"
  burnt: Das {letter} ist geopfert.
  overruled: Gilt.
  miss: "{word}. Nein."
  clue-uncaught: "{letter}."
  miss-uncaught: Nein.
  pass: Gepasst.
  right: "{term}. {praise} {n}."
  right-blind: "{praise} {n}."
  term: Gesucht war {term}.
  late-foul: "{reason}"
  doubted: "Mein Einwand war: {reason}"
  card-lost: Die Karte ist weg.
  void: Keine Punkte.
  swapped: Gewechselt.
  peeked: Ein anderes Handy kennt das Wort.
  new-word: Neues Wort.
  refilled: "Neuer Buchstabe: {letter}."
  stolen: Das {letter} ist geklaut.
  not-stolen: Nichts geklaut.
  laid: "{letters}."
  mended: Also ein {letter}.
  tiles-left: {one: Nur noch ein Buchstabe., other: "Noch {n} Buchstaben."}
  eyes-open: Augen auf.
  go: Los!
  carry-on: Weiter!
  scored: "{term}. {guesser} und {shaper} punkten."
  scored-blind: "{guesser} und {shaper} punkten."
  guessed: "{term}. Gut erkannt, {guesser}!"
  guessed-blind: Gut erkannt, {guesser}!
  moved: Der Punkt geht an {name}.
  joined: Willkommen, {name}!
  left: Tschüss, {name}.
  changed-team: "{name} wechselt das Team."
  renamed: "{old} heißt jetzt {new}."
  odd-name: ["{name} klingt wie eine Antwort.", "Ein Spitzname ist sicherer."]
  out: "{name} ist raus."
  in: "{name} ist wieder dabei."
  undone: Zurückgenommen.
  redone: Wieder wie vorher.
  dropped: Gut, dann weiter.
  ten-seconds: Noch zehn Sekunden!
  time-up: Die Zeit ist um.
  taken-off: "{letter} ist weg."
  score-set: {one: Eine Karte., other: "{n} Karten."}

prompt:
  grid: Was liegt in Reihe {n}?
  grid-duel: "Team {name}: Reihe {n}?"
  look: "{name} erklärt. Alle anderen: Augen zu."
  look-pair: "{name} und {partner}. Alle anderen: Augen zu."
  look-pair-phone: "{name} und {partner}. Schaut aufs Handy."
  look-phone: "{name} erklärt. Schau aufs Handy."
  look-outlines: "{name} legt. Alle anderen: Augen zu."
  look-outlines-phone: "{name} legt. Schau aufs Handy."
  peek: ["Alle anderen: Augen zu.", "Dann sag: Zeig her."]
  choose: Welche Nummer?
  enter: "{name}, tipp dein Wort heimlich ein."
  draw: "{name}, zieh eine Karte."
  clue: "{name}, dein Hinweis."
  marked: "{letter}. Dein Hinweis?"
  foul: Foul. Einverstanden?
  guess: Eure Antwort?
  verdict: "{word}. Stimmt das, {name}?"
  verdict-uncaught: "War das richtig, {name}?"
  word: "{name}, was war das Wort?"
  steal: Welchen Buchstaben klaut ihr?
  refill: Welcher Buchstabe kommt neu dazu?
  shaping: "{name} legt. Los!"
  who: Wer war's?
  over: "Noch ein Spiel? Sagt: Nochmal spielen."
  look-short: "{name} erklärt."
  look-pair-short: "{name} und {partner}."
  look-outlines-short: "{name} legt."

question:
  clue: Dein Hinweis?
  guess: Eure Antwort?
  tile: Welches {letter}? Nummer eins bis {n}.
  give-up: Dieses Wort aufgeben?
  swap: Ein Wechselplättchen einsetzen?
  redraw: Von vorn, mit neuem Wort?
  foul: War die letzte Runde ein Foul?
  undo: ["Das Wort ist schon verraten.", "Den Ausgang ändern?", "Oder ein neues Wort?"]
  restart: Ein neues Spiel anfangen?

teach:
  look: "{name}, frag mich danach."
  choose: Sag mir die Nummer.
  uncaught: Nicht verstanden. Ratet, oder wiederhol es.
  clue: Gib ein Wort als Hinweis.
  guess: Einigt euch auf eine Antwort.
  give-up: Ratlos? Ihr dürft aufgeben.
  foul: Verhört? Sag mir deinen Hinweis.
  steal: Nennt einen Buchstaben, oder keinen.
  who: Sagt mir den Namen.
  blind-shaping: Sagt danach, wer es hatte.
  help: "Fragen? Sagt: {wake}, Hilfe."
  chain: [Ihr braucht Kette und Stab., Halskette und Stift tun es auch.]
  chain-on-screen: Die Kette liegt auf dem Bildschirm.

offer:
  look: "{name}, sag: Zeig her."
  choose: "Zum Beispiel: Nummer zwei."
  clue: "Fang so an: Mein Hinweis ist."
  guess: "Fangt so an: Unsere Antwort ist."
  foul: "Verhört? Sag: Nein, ich meinte ..."
  steal: "Sagt: Wir klauen das ..."
  who: "Sagt einen Namen, oder: Niemand."
  give-up: "Ratlos? Sagt: {wake}, wir geben auf."

computer:
  names: [Robo, Gizmo, Blinki, Turbo, Schraubi, Dynamo, Zacki, Kosmo, Piepsi, Nano, Servo]
  offer: ["Ich kann mitspielen.", "Sagt: {wake}, spiel mit."]
  flag: Mit --computer 1 spielt jemand mit.
  shaping: [Schaut auf die Kette und ratet!, Hier kommt das nächste., Was könnte das sein?, Und das hier?]
  to-say: [was ihr seht, "{wake}, gib uns einen Tipp", "{wake}, wir geben auf"]
  waiting: ["Ich warte, bis alle da sind.", "Oder sagt: {wake}, los."]
  gladly: Gern!
  easy: Ich mache es euch leicht.
  normal: Ich gebe mein Bestes.
  stays-easy: Bei leichten Wörtern spiele ich leicht.
  hold: Halte die gelbe Taste, um es zu lesen.
  clue: "{name}: {letter} wie {word}."
  guess: "{name}: Ist es {word}?"
  pass: "{name}: Keine Ahnung. Ich passe."
  burn: "{name}: Mir fällt nichts ein."
  opinion: Vielleicht {word}? Ihr entscheidet.
  no-opinion: Ich habe noch keine Idee.
  category: "Die Kategorie ist {category}."
  initial: Es beginnt mit {letter}.
  on-phone: Schau auf dein Handy.
  try: versuch es mit "{word}"
  no-clue: mir fällt nichts ein
  nearly: Fast!
  no-meaning: das kenne ich auch nicht

end:
  cards: {one: "Euch fehlen die Worte! Eine Karte.", other: "Euch fehlen die Worte! {n} Karten."}
  rating-0: Das reicht leider nicht. Gleich nochmal!
  rating-1: Knapp, aber gewonnen!
  rating-2: Gewonnen, ihr Schlauköpfe!
  rating-3: Gewonnen, ihr wandelnden Wörterbücher!
  rating-4: Gewonnen. Kaum zu glauben!
  duel: Aus und vorbei! {names} gewinnen.
  alone: "{name}, du hast {got} von {n} erkannt!"
  winner: {one: "{name} gewinnt mit einem Punkt!", other: "{name} gewinnt mit {n} Punkten!"}
  tie: "{names} teilen sich den Sieg!"
  free-play: Das hat Spaß gemacht!
  best-clue: "Bester Hinweis: {word} für {term}, von {name}."
  best-guesser: "{name} hat am meisten erraten: {n}."
  streak: "{n} in Folge!"
  streak-team: "Team {name}: {n} in Folge!"
  record: Das ist ein neuer Rekord!

answer:
  score: {one: "Eine Karte. {goal} braucht ihr.", other: "{n} Karten. {goal} braucht ihr."}
  score-won: "{n} Karten. Das reicht zum Sieg!"
  score-team: "Team {name}: {n}. Buchstaben: {tiles}."
  score-player: "{name}, {n}."
  no-score: Keine Punkte, nur Spaß.
  turn: "{name} ist dran."
  turn-guess: Erst raten, dann kommt {name}.
  letters: "{letters}."
  no-letters: Kein Buchstabe ist frei.
  has-letter: {one: "Ja, noch ein {letter}.", other: "Ja, noch {n}mal {letter}."}
  lacks-letter: Kein {letter} mehr.
  clues: "{words}."
  no-clues: Noch kein Hinweis.
  megaphone: Das Megafon ist bei {name}.
  swaps: {one: Noch ein Wechsel., other: "Noch {n} Wechsel."}
  own-swaps: "Noch nicht gewechselt: {names}."
  players: "{names}."
  why-later: Das sage ich nach der Runde.
  why-challenge: Das habt ihr selbst entschieden.
  why-none: Es gab kein Foul.
  allowed:
    - Ein Wort. Namen und zusammengesetzte Wörter gehen auch.
    - Verboten sind das Wort selbst, seine Teile und Formen, Reime und Übersetzungen.
  allowed-outlines: Nicht reden, nicht zeigen, keine Buchstaben. Nur der Stab berührt die Kette.
  help: ["Ihr könnt sagen: {hints}.", "Für die Regeln: {wake}, wie geht das Spiel?"]
  rules-out-of-words:
    - Erratet gemeinsam {goal} Wörter, bevor die Buchstaben ausgehen.
    - Wer dran ist, sieht ein geheimes Wort und gibt Hinweise aus je einem Wort.
    - Jeder Hinweis beginnt mit einem Buchstaben vom Tisch und verbraucht ihn.
    - Nach jedem Hinweis ratet ihr einmal, höchstens fünfmal.
    - Wortteile, Formen, Reime und Übersetzungen sind verboten.
    - Reicht ein Hinweis, gibt es einen Buchstaben zurück.
  rules-duel:
    - Die Teams wechseln sich ab. Wer dran ist, sieht ein geheimes Wort und gibt bis zu fünf Hinweise.
    - Jeder Hinweis ist ein Wort und kostet seinen Anfangsbuchstaben. Danach ratet ihr einmal.
    - Wortteile, Formen, Reime und Übersetzungen sind verboten.
    - Reicht ein Hinweis, klaut ihr einen Buchstaben.
    - Wer keine mehr hat, verliert.
  rules-outlines:
    - Wer dran ist, wählt heimlich ein Wort und legt den Umriss mit Kette und Stab.
    - Nicht reden, nicht zeigen, keine Buchstaben.
    - Alle anderen rufen drauflos. Höre ich das Wort, klingelt es.
    - Fürs Raten und fürs Legen gibt es je einen Punkt. Wer die meisten hat, gewinnt.
  rules-lobby:
    - Bei Out of Words gebt ihr Hinweise, und jeder kostet einen Buchstaben. Das geht gemeinsam oder in Teams.
    - Bei Outlines legt jemand mit einer Kette einen Umriss, und alle raten.
  words: "{words}."
  no-words: Noch keins.
  can-win: "Ja. Es fehlen: {n}. Freie Buchstaben: {tiles}."
  cannot-win: "Leider nicht mehr. Es fehlen: {n}. Freie Buchstaben: {tiles}."
  record: Euer Rekord ist {n}.
  record-matched: "Rekord eingestellt: {n}."
  record-beaten: Neuer Rekord! Der alte war {n}.
  no-record: Es gibt noch kein früheres Spiel.
  no-records: Rekorde zähle ich nur, wenn ihr Out of Words gemeinsam spielt.
  themes: "{themes}."
  stack: {one: Ein Plättchen im Stapel., other: "{n} Plättchen im Stapel."}
  time: {one: Noch eine Sekunde., other: "Noch {n} Sekunden."}
  no-clock: Die Uhr läuft nicht.
  guesses: [Die Mehrzahl zählt als Antwort., Ein anderer Name dafür auch., Als Hinweis ist die Mehrzahl ein Foul.]
  ruling-legal: Ja, das ist erlaubt.
  ruling-rhyme: Nein, das reimt sich.
  ruling-translation: Nein, das ist eine Übersetzung.
  ruling-words: Nein, das sind mehrere Wörter.
  ruling-foul: Nein, das ist zu ähnlich.
  advice:
    - Outlines passt für kleine Kinder, weil niemand buchstabieren muss. Es geht ab drei Leuten.
    - Out of Words geht schon zu zweit. Fragt mich nach leichten Wörtern.
  chain: [Eine Halskette oder ein Schnürsenkel tut es auch., "Oder startet mich mit --screen, dann liegt die Kette auf dem Bildschirm."]
  chain-on-screen: Die Kette ist auf dem Bildschirm.

control:
  wake: Ja?
  unknown: "Wie bitte? Versucht: {wake}, Hilfe."
  unsure: Bitte noch einmal?
  paused: "Pause. Sagt dann: {wake}, weiter."
  unpaused: Ich höre.
  volume: So besser?
  loudest: Lauter geht es nicht.
  level: Alles klar.
  saved: Gespeichert. Bis zum nächsten Mal!
  not-saved: ["Ich kann nicht speichern und bleibe da.", "Macht Platz auf der Festplatte und fragt noch einmal.", "Steuerung C beendet ohne Speichern."]
  stopped-unsaved: Beendet. Die letzten Züge ließen sich nicht speichern.
  bye: Danke fürs Mitspielen!
  stopped: "Beendet und gespeichert. Weiter mit: gamehost resume"
  unknown-term: [Das Wort kenne ich nicht., "Vertippt? Dann mach es rückgängig."]
  which-clue: Was war der Hinweis?
  free-play: "Zu zweit geht es ohne Punkte: mit --variant free-play."
  who-is: Wen meint ihr?
  was-it: "{name}?"
  no-such-speaker: Niemand heißt so wie der Name vor dem Doppelpunkt.
  same-language: Wir spielen auf Deutsch.
  other-language: "Startet mich dafür mit: --lang {lang}"

refused:
  no-computer: Mit echten Karten kann ich nicht.
  knows-the-word: ["Ich kenne das Wort!", "Bittet um eine Hilfe."]
  not-now: Jetzt nicht.
  not-in-this-game: Nicht in diesem Spiel.
  game-over: Das Spiel ist vorbei.
  no-game-yet: Es läuft noch kein Spiel.
  no-such-number: Wähle von eins bis {most}.
  one-word: Nur ein Wort. Versuch's nochmal.
  no-word: Bitte mit Buchstaben.
  letters-only: Plättchen gehen von A bis Z.
  table-full: Mehr als {most} passen nicht an den Tisch.
  no-initial: Das beginnt mit keinem Buchstaben.
  wrong-letter: Es muss mit {letter} anfangen.
  no-tile: Kein {letter} frei. Versuch's nochmal.
  out-of-reach: Kein {letter} liegt daneben. Versuch's nochmal.
  one-guess: Bitte nur eine Antwort.
  no-clue-yet: Es gibt noch keinen Hinweis.
  three-clues: Aufgeben geht erst nach drei Hinweisen.
  no-swaps: In diesem Spiel wird nicht gewechselt.
  swaps-spent: Kein Wechselplättchen mehr.
  swap-too-late: Zu spät zum Wechseln.
  nothing-to-steal: Die anderen haben kein {letter}.
  one-tile: Bitte nur einen Buchstaben.
  whole-row: Eine Reihe hat {n} Buchstaben.
  not-real-tiles: Diese Buchstaben lege ich selbst.
  no-tiles: Outlines hat keine Buchstaben.
  shaper-cannot-guess: "{name} hat gelegt. Wer hat geraten?"
  say-a-name: Bitte sagt einen Namen.
  shaper-decides: "{name} entscheidet. Wer war schneller?"
  no-round-yet: Noch ist keine Runde vorbei.
  name-later: Wer das Wort hat, kann gerade keinen Namen eingeben. Jemand anderes schon.
  nothing-to-undo: Es gibt nichts zurückzunehmen.
  nothing-to-redo: Es wurde nichts zurückgenommen.
  nothing-to-correct: Es gibt nichts zu korrigieren.
  nothing-to-allow: Ich habe nichts abgelehnt.
  no-such-player: "{name} spielt nicht mit."
  bad-name: Ein Name braucht einen Buchstaben oder eine Ziffer und darf keine Steuerzeichen enthalten.
  long-name: Ein Name darf höchstens {most} Buchstaben haben.
  same-name: "{name} gibt es schon. Nehmt einen Spitznamen."
  too-few: "Ihr seid zu wenige: Das Spiel ist für {least} bis {most} Personen."
  too-many: "Ihr seid zu viele: Das Spiel ist für {least} bis {most} Personen."
  too-few-left: Dann wärt ihr zu wenige.
  no-such-variant: "{game} hat keine Variante {variant}."
  rival-variants: Die Varianten {variants} schließen sich aus.
  bad-limit: Ein Zeitlimit geht von {least} bis {most} Sekunden.
  uneven-teams: Ein Team darf höchstens eine Person mehr haben.
  no-such-theme: "Das Thema habe ich nicht. Es gibt: {themes}."
  no-themes: Diese Wörter haben keine Themen.
  not-understood: Wie bitte?
  cannot: Das kann ich nicht.

lobby:
  computer: Soll ich mitspielen?
  hello: Hallo! Ich bin euer {wake}.
  resume: "{game} weiterspielen, mit {names}?"
  game: Out of Words, Teams oder Outlines?
  same: Wieder {names}?
  names: Wer spielt mit? Bitte im Uhrzeigersinn.
  more: "{names}. Noch jemand?"
  who-else: Wer noch?
  box: Spielt ihr mit der echten Schachtel?
  typing: Tippt ihr die geheimen Wörter ein?
  starter: Wer redet am meisten?
  starter-outlines: Wer hat zuletzt etwas gemalt?
  "on": "Eingeschaltet: {variant}."
  "off": "Ausgeschaltet: {variant}."
  plain: Normale Regeln.
  children: Leichte Wörter.
  all-words: Alle Wörter.
  real: Also mit euren Karten.
  real-tiles: Also mit euren Plättchen.
  blind: Dann kenne ich die Wörter nicht.
  dealt: Ich teile aus.
  played: Schon mal gespielt?
  free-play: Punkte gibt es erst zu dritt. Nur zum Spaß spielen?
  your-name: "{names}. Und wie heißt du?"
  easy-for: Leichte Wörter für {names}.
  theme: "Thema: {theme}."
  short: Ein kurzes Spiel.
  long: Ein ganzes Spiel.
  limit: "{n} Sekunden pro Wort."
  no-limit: Kein Zeitlimit.

fault:
  microphone-lost: Das Mikrofon ist weg. Bitte tippt.
  microphone-back: Ich höre euch wieder.
  microphone-silent: Das Mikrofon ist stumm oder gesperrt.
  no-microphone: Ich habe kein Mikrofon. Bitte tippt.
  loudspeaker-lost: "Kein Ton. Versucht: gamehost doctor"
  loudspeaker-back: Ich kann wieder sprechen.
  voice-restarted: Meine Stimme ist wieder da.
  recogniser-restarted: Das habe ich verpasst. Noch einmal?
  too-slow: Der Rechner ist überlastet. Ich überhöre vielleicht etwas.
  not-saving: Ich kann nicht speichern. Vielleicht ist die Festplatte voll. Wir spielen weiter.

hint:
  paused: ["{wake}, weiter"]
  confirm: [ja, nein]
  which-game: [Out of Words, Teams, Outlines]
  names: [eure Namen, das sind alle]
  starter: [einen Namen, egal]
  grid: ["A, B, C ..."]
  look: [zeig her]
  choose: [Nummer ...]
  enter: ["{wake}, Hilfe"]
  clue: [mein Hinweis ist ..., "ich nehme das {letter}", "{wake}, rückgängig"]
  marked: [deinen Hinweis, "{wake}, rückgängig"]
  ask-clue: [deinen Hinweis]
  tile: [Nummer eins, das obere]
  foul: [ja, nein, "nein, ich meinte ..."]
  guess: [unsere Antwort ist ..., "ein Wort, dann: das ist es", "{wake}, wir passen", "{wake}, rückgängig"]
  ask-guess: [eure Antwort]
  word: [das Wort war ...]
  steal: ["wir klauen das {letter}", nein]
  refill: [es ist ein M]
  undo: [ändern, neues Wort]
  meant: [ja, nein]
  shaping: ["{wake}, {name} hat es", "{wake}, wir geben auf"]
  who: ["{name}", niemand]
  over: [nochmal spielen, "{wake}, Schluss für heute"]

action:
  show: Halten, um dein Wort zu sehen
  enter: Dein geheimes Wort
  clue: Dein Hinweis
  guess: Unsere Antwort
  shout: Reinrufen
  tell: Das Wort war
  tiles: Die Buchstaben
  names: Einen Namen hinzufügen
  names-all: Das sind alle
  pass: Passen
  "yes": Ja
  "no": Nein
  accept: Foul annehmen
  overrule: Hinweis gelten lassen
  no-foul: Kein Foul, weiter
  mend-tile: Der richtige Buchstabe statt {letter}
  start: Jetzt anfangen
  instead: Nein, ich meinte
  swap: Mein Wort wechseln
  redraw: Neues Wort, jemand hat geguckt
  give-up: Aufgeben
  challenge: Einspruch
  allow: Das soll gelten
  no-steal: Nichts klauen
  ring: Jemand hat's!
  nobody: Niemand, weiter
  reopen: Den Ausgang ändern
  replay: Mit neuem Wort spielen
  burn: Dieses Plättchen opfern
  unmark: Anderes Plättchen nehmen
  challenge-last: Einspruch gegen die letzte Runde
  allow-last: Die letzte Antwort soll gelten
  recredit: Den letzten Punkt bekommt
  typed-it: "★ {name} hat es getippt"
  rename: Meinen Namen ändern
  rename-other: Einen anderen Namen ändern
  remove: Jemanden herausnehmen
  leave: Aus dem Spiel aussteigen
  other-game: Etwas anderes spielen
  house-rules: Hausregeln
  short: Ein kurzes Spiel
  short-off: Ein ganzes Spiel
  limit: "{n} Sekunden pro Wort"
  limit-off: Kein Zeitlimit
  children: Leichte Wörter
  children-off: Alle Wörter
  easy-computer: Ein leichter Computer
  easy-computer-off: Der Computer gibt sein Bestes
  computer: Einen Computer mitspielen lassen
  computer-shapes: Den Computer legen lassen
  assist-meaning: Was bedeutet mein Wort?
  assist-clue: Hilf mir beim Hinweis
  assist-hint: Gib uns einen Tipp
  assist-guess: Schlag eine Antwort vor
  plain: Ohne Varianten
  rematch: Revanche
  unpause: Weiterspielen

confirm:
  new-game: Das Ergebnis für alle wegräumen und neu anfangen?
  leave: Sollen die anderen ohne dich weiterspielen?

undo:
  join: "Rückgängig: {name} kam dazu"
  leave: "Rückgängig: {name} ist gegangen"
  rename: "Rückgängig: der Name {name}"
  round: "Rückgängig: das Ende der Runde"
  point: "Rückgängig: der verschobene Punkt"
  clue: "Rückgängig: der letzte Hinweis"
  guess: "Rückgängig: der letzte Rateversuch"
  tile: "Rückgängig: das markierte Plättchen"
  steal: "Rückgängig: das Klauen"
  tiles: "Rückgängig: die letzten Buchstaben"
  bell: "Rückgängig: die Glocke"
  challenge: "Rückgängig: der Einspruch"
  term: "Rückgängig: die Wahl des Worts"
  look: "Rückgängig: der Blick auf die Karte"
  draw: "Rückgängig: das neue Wort"
  answer: "Rückgängig: die letzte Antwort"

history:
  none: Noch wurde kein Spiel zu Ende gespielt.
  won: "gewonnen, Karten: {cards} ({names})"
  lost: "verloren, Karten: {cards} ({names})"
  duel: "{winners} schlagen {losers}"
  free-play: "freies Spiel ({names})"
  best: "Euer Rekord in Out of Words: {cards} ({names}, {date})"
  wins: "Siege in {game}: {ranking}"

praise:
  right: [Ja!, Genau!, Richtig!, Treffer!, Jawohl!, Sehr gut!, Stimmt!]
  shape: [Schön gelegt!, Gut gesehen!, Ein Kunstwerk!, Adleraugen!, Sauber!]

meant:
  clue: "{letter}. War das dein Hinweis?"
  guess: Ist das eure Antwort?
  pass: Bei diesem Hinweis passen?
  undo: Den letzten Schritt zurücknehmen?
  redo: Wieder wie vorher?
  swap: Ein Wechselplättchen einsetzen?
  swap-another: Ein anderes Wort nehmen?
  swap-puzzled: Ein anderes Wort nehmen?
  redraw: Ein anderes Wort nehmen?
  allow: Soll das gelten?
  challenge: War das ein Foul?
  pause: Pause machen?
  quit: Für jetzt aufhören?
  quit-done: Für jetzt aufhören?
  rematch: Ein neues Spiel anfangen?
  leave: Ohne {name} weiterspielen?
  join-me: Spielt {name} mit?
  recredit: Geht der Punkt an {name}?
  children: Von vorn, mit leichten Wörtern?
  children-off: Von vorn, mit allen Wörtern?
  easy-for: Leichte Wörter für {name}?
  short: Ein kurzes Spiel?
  easy-computer: Soll ich es euch leicht machen?
  easy-computer-off: Soll ich mein Bestes geben?
  limit: Auf Zeit spielen?
  teams-shuffle: Die Teams neu mischen?
  game-out-of-words: Out of Words spielen?
  game-duel: In Teams spielen?
  game-outlines: Outlines spielen?
  variant-simple: Die Wörter selbst aussuchen?
  variant-shared-swaps: Mit Wechselplättchen spielen?
  variant-pairs: Hinweise zu zweit geben?
  variant-adjacent: Mit Nachbarbuchstaben spielen?
  variant-free-play: Ohne Punkte spielen?
  phrase: "Meint ihr: {phrase}?"
  confirm: Ist das eure Antwort?
  verdict-yes: War das die richtige Antwort?
  verdict-no: War die Antwort falsch?
  show: Das Wort zeigen?
  forgot: Das Wort zeigen?
  instead: Das letzte Wort ändern?
  catch-up: Hinweise mit {letters} nachtragen?
  catch-up-won: Das Wort als erraten zählen?
  catch-up-both: "Hinweise mit {letters}, und erraten?"
  set-score: Den Stand auf {n} setzen?
  take-off: Das {letter} wegnehmen?
  language: In dieser Sprache neu anfangen?
  join: Spielt {name} mit?
  credit: Hat {name} es erraten?

explain:
  resume: Ein Spiel ist noch nicht zu Ende. Mit Nein beginnt ein neues.
  game: Bei Out of Words gebt ihr Hinweise aus einem Wort, gemeinsam oder in zwei Teams. Bei Outlines legt ihr eine Kette, und die anderen raten.
  same: Die haben zuletzt gespielt. Mit Nein nennt ihr andere Namen.
  names: Sagt mir eure Vornamen, so wie ihr sitzt.
  box: Wenn ihr das gedruckte Spiel habt, nehmen wir seine Karten und Plättchen. Sonst sagt Nein, und ich teile aus.
  typing: Wenn ihr das Wort von der Karte eintippt, beurteile ich Hinweise und Antworten. Sonst macht ihr das.
  starter: Diese Person fängt an.
  played: Sagt Nein, dann erkläre ich das Spiel.
  free-play: Zu zweit legt ihr abwechselnd, ohne Punkte und ohne Ende. Mit Nein kommt noch jemand dazu.
  meant: Ich bin nicht sicher, ob ich das verstanden habe. Bei Nein ändert sich nichts.
  clue: Ein Wort, das mit einem freien Buchstaben anfängt.
  guess: Das eine Wort, auf das ihr euch einigt.
  tile: Den Buchstaben gibt es mehrmals. Zählt von links oben.
  foul: Vielleicht wurde eine Regel verletzt. Ja beendet die Runde, bei Nein geht es weiter.
  give-up: Ja beendet die Runde und verrät das Wort.
  swap: Für ein Plättchen gibt es ein anderes Wort.
  redraw: Dieselbe Person bekommt ein anderes Wort. Das kostet nichts.
  restart: Dafür muss ich neu austeilen, und dieses Spiel wäre vorbei.
  undo: Das Wort ist verraten. Ich kann zurückgehen, damit ihr den Ausgang der Runde ändert. Oder es geht mit einem anderen Wort von vorn los.
  steal: Ein Hinweis hat gereicht, also dürft ihr dem anderen Team ein Plättchen wegnehmen.
  who: Ich habe das Wort gehört. Sagt mir, wer es zuerst geraten hat.
  grid: Lest mir eure Plättchen vor, Reihe für Reihe.
  refill: Ein Hinweis hat gereicht, also zieht ein Plättchen vom Stapel.
  verdict: Ich weiß es nicht. Wer den Hinweis gab, entscheidet.
  word: Die Runde ist vorbei, also verrate allen das Wort.
