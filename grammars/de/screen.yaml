# The words on the table screen and the phones. grammars/en/screen.yaml explains the sections.

game:
  none: Spieleabend
  out-of-words: Out of Words
  duel: "Out of Words: Duell"
  outlines: Outlines
  round: Runde {round}
  round_of: Runde {round} von {rounds}
  time_limit: "{seconds} Sekunden pro Wort"

variant:
  simple: Einfaches Spiel
  shared-swaps: Gemeinsam wechseln
  own-swaps: Einmal wechseln
  pairs: Zu zweit
  adjacent: Nachbarbuchstaben
  strict-fouls: Strenge Fouls
  gentle-fouls: Milde Fouls
  free-play: Freies Spiel

light:
  "off": Mikrofon aus
  listening: Hört zu
  hearing: Hört euch
  speaking: Spricht
  paused: Pause
  lost: Mikrofon fehlt

host:
  time_left: Restzeit
  says: Die Spielleitung
  heard: "Gehört: „{text}“"
  hints: Sagt zum Beispiel

prompt:
  lobby: Wer spielt mit?
  secret: "{name} schaut auf die Karte"
  clue: "{name} gibt einen Hinweis"
  guess: Was ist gesucht?
  shaping: "{name} legt die Kette"
  question: Eine Frage an die Runde
  over: Spielende

question:
  clue: "{name} gibt einen Hinweis"
  tile: Welches Plättchen?
  foul: Foul?
  give-up: Aufgeben?
  steal: Ein Plättchen klauen?
  who: Wer war’s?
  undo: Ausgang ändern oder neues Wort?
  meant: War das so gemeint?
  played: Schon mal gespielt?
  free-play: Ohne Punkte spielen?
  grid: Lest eure Plättchen vor
  refill: Welches Plättchen ist neu?
  verdict: Stimmt das?
  word: Was war der Begriff?
  guess: Was ist gesucht?
  swap: Karte wechseln?
  redraw: Ein neuer Begriff?
  restart: Von vorn anfangen?
  resume: Weiterspielen?
  game: Welches Spiel?
  same: Dieselbe Runde?
  starter: Wer fängt an?
  box: Mit der echten Schachtel?
  typing: Die Begriffe eintippen?

own:
  secret: Dein Begriff
  clue: Gib einen Hinweis
  shaping: Leg los, ohne Worte

rival:
  guess: Team {team} rät
  steal: Team {team} darf euch ein Plättchen klauen
  give-up: Team {team} darf aufgeben
  swap: Team {team} darf die Karte wechseln
  redraw: Team {team} darf einen neuen Begriff nehmen
  tile: Team {team} wählt ein Plättchen
  word: Team {team} verrät seinen Begriff

grid:
  name: Buchstabenplättchen
  tile: "{letter}, Reihe {row}, Spalte {column}"
  marked: "{letter}, Pfeil {arrow}, Reihe {row}, Spalte {column}"
  choice: "{letter}, Nummer {choice}, Reihe {row}, Spalte {column}"
  out_of_reach: "{letter}, nicht erreichbar, Reihe {row}, Spalte {column}"
  gone: Leer, Reihe {row}, Spalte {column}
  tap: Tippe auf ein Plättchen
  mend: Ein Plättchen berichtigen
  tap_wrong: Tippe auf das falsche Plättchen
  in_play: Am Zug

count:
  cards_one: Karte
  cards_other: Karten
  tiles_one: Plättchen
  tiles_other: Plättchen
  stack_one: im Vorrat
  stack_other: im Vorrat
  swaps_one: Wechsel
  swaps_other: Wechsel
  points_one: Punkt
  points_other: Punkte
  goal: Noch {count} bis zum Sieg
  goal_met: Gewonnen. Weiter so!

clue:
  trail: Hinweise
  arrow: Pfeil {arrow}
  burnt: Plättchen geopfert
  wrong: Falsch geraten
  passed: Gepasst

player:
  all: Mitspielende
  team: Team {team}
  own_team: Dein Team
  bubble: gibt die Hinweise
  megaphone: hat das letzte Wort
  chain: hat die Kette
  computer: Computer
  gone: ist gegangen
  winner: gewinnt

outlines:
  secret: Fünf Begriffe auf der Karte. Welcher wird es?
  shaping: Alle anderen rufen rein!
  host_shaping: Ruft, was ihr seht!
  words: Bisherige Begriffe
  shouts: Getippte Rufe
  no_words: Nach jeder Runde steht hier ihr Begriff.

chain:
  name: Die Kette
  by_hand: Zieh an der Kette oder schieb sie.
  by_key: Pfeiltasten bewegen den Stab. Die Leertaste senkt und hebt ihn.
  back: Zurück
  again: Von vorn

outcome:
  guessed: Erraten!
  first_clue: Mit einem Hinweis!
  missed: Nicht erraten
  given-up: Aufgegeben
  foul: Foul
  void: Zählt nicht

recap:
  name: Die Begriffe dieser Partie
  page: Seite {page} von {pages}
  helped: mit Hilfe
  overruled: "Durchgelassen: {reason}"
  by: "{givers}"
  by_for: "{givers} → {guessers}"
  rating: Wertung
  rating_0: Nicht ganz
  rating_1: Geschafft
  rating_2: Genial
  rating_3: Wortgewaltig
  rating_4: Unglaublich

seats:
  title: Handys
  scan: Scannen und mitspielen
  how: Geh ins selbe WLAN, scanne den Code und gib deinen Namen ein.
  code: QR-Code der Adresse für Handys
  none: Kein Handy
  away: Handy schläft
  here: Handy verbunden
  free: Platz freigeben
  free_name: "Platz freigeben: {name}"
  close: Schließen
  full_screen: Vollbild
  nobody: Hier erscheinen gleich die Namen.

phone:
  who: Wer bist du?
  tap_name: Tippe auf deinen Namen oder gib einen neuen ein.
  type_name: Gib deinen Namen ein und spiel mit.
  your_name: Dein Name
  team: Du bist in Team {team}
  sending: Noch nicht angekommen. Es wird gesendet, sobald die Spielleitung antwortet.
  not_sent: Das Spiel war schon weiter, „{text}“ zählt nicht.
  confirm: Ja
  cancel: Abbrechen
  freed: Dein Platz wurde am großen Bildschirm oder in einem anderen Tab freigegeben. Tippe auf deinen Namen, um dich wieder zu setzen.
  out: Du spielst nicht mehr mit. Gib deinen Namen ein, um zurückzukommen.
  kept_back: Das Wort wurde woanders gezeigt, darum bleibt es diesem Handy verborgen. Sieh es am Laptop an oder nimm unter „Mehr“ ein neues.
  taken: Besetzt
  missing: Platz besetzt? Gebt ihn am großen Bildschirm unter „Handys“ frei.
  waiting: Du bist dabei! Gleich geht’s los.
  actions: Was du tun kannst
  more: Mehr
  leave: Platz für ein anderes Handy freigeben
  send: Senden
  late: Das Spiel war schon weiter. Versuch es noch mal.
  read_aloud: Begriff vorlesen (mit Kopfhörern)
  turn_card: Karte umdrehen
  hide_card: Karte verdecken
  pick: Tippe auf deinen Begriff

link:
  closed: Die Spielleitung ist beendet. Wird das Spiel fortgesetzt, geht es hier von selbst weiter.
  blocked: Dieser Browser bekommt keine Verbindung zur Spielleitung. Ich versuche es anders … Klappt das nicht, nimm einen anderen Browser oder schalte das VPN aus.
  lost: Verbinde neu …
  gone: Die Spielleitung antwortet nicht. Ein fortgesetztes Spiel kommt von selbst zurück, ein neues hat einen neuen Code.
  refused: Dieser Link gilt nicht. Scanne den Code noch einmal oder nimm die Adresse, die die Spielleitung zeigt.
