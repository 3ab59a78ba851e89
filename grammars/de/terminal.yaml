# Every label of the terminal display. Words in braces are filled in.
game:
  out-of-words: Out of Words
  duel: "Out of Words: Duell"
  outlines: Outlines
variant:
  simple: einfaches Spiel
  shared-swaps: gemeinsam wechseln
  own-swaps: einmal wechseln
  pairs: zu zweit
  adjacent: Nachbarbuchstaben
  strict-fouls: strenge Fouls
  gentle-fouls: milde Fouls
  free-play: freies Spiel
light:
  "off": Mikrofon aus
  listening: hört zu
  hearing: hört euch
  speaking: spricht
  paused: Pause
  lost: Mikrofon fehlt
outcome:
  guessed: erraten
  missed: nicht erraten
  given-up: aufgegeben
  foul: Foul
  void: ungültig
lobby:
  welcome: Spieleabend
  players: Es spielen
  nobody: Noch niemand dabei
round: Runde {round}
round-of: Runde {round} von {rounds}
time-limit: "{seconds} s pro Wort"
turn: "Dran: {name}"
bubble: Sprechblase
megaphone: Megafon
chain: Kette
shaping: legt
score: Punkte
team: Team {team}
cards: "Karten: {count}"
tiles: "Buchstaben: {count}"
stack: "Vorrat: {count}"
swaps: "Wechsel: {count}"
helped: mit Hilfe
burnt: geopfert
pass: gepasst
last: "Zuletzt: {term} ({outcome})"
game-over: Spielende
heard: "Gehört: {text}"
say: "Sagt:"
host: "Spielleitung:"
private:
  title: Nur für {name}
  untitled: Nur für dich
  choose: Sag eine Nummer oder tipp das Wort
  hide: Enter verdeckt wieder
  plain: "[geheim] {terms}"
hidden: verdeckt
keys:
  show: "Enter: zeigen/verdecken"
  bell: "Tab: Glocke"
  hush: "Esc: Ruhe"
  code: "F2: Handys"
  quit: "Strg-D: Ende"
screen: "Tischbildschirm: {url}"
phones: "Handys: {url}"
scan: Scannen und mitspielen
code-too-big: Vergrößert das Fenster, um den Code zu sehen, oder öffnet die Adresse.
