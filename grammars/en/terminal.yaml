# Every label of the terminal display. Words in braces are filled in.
game:
  out-of-words: Out of Words
  duel: "Out of Words: duel"
  outlines: Outlines
variant:
  simple: simple game
  shared-swaps: shared swaps
  own-swaps: own swaps
  pairs: pairs
  adjacent: adjacent letters
  strict-fouls: strict fouls
  gentle-fouls: gentle fouls
  free-play: free play
light:
  "off": microphone off
  listening: listening
  hearing: hearing you
  speaking: speaking
  paused: paused
  lost: microphone lost
outcome:
  guessed: guessed
  missed: missed
  given-up: given up
  foul: foul
  void: void
lobby:
  welcome: Game night
  players: Players
  nobody: No players yet
round: Round {round}
round-of: Round {round} of {rounds}
time-limit: "{seconds} s a word"
turn: "Turn: {name}"
bubble: bubble
megaphone: megaphone
chain: chain
shaping: shapes
score: Score
team: Team {team}
cards: "Cards: {count}"
tiles: "Tiles: {count}"
stack: "Stack: {count}"
swaps: "Swaps: {count}"
helped: with help
burnt: burnt
pass: pass
last: "Last: {term} ({outcome})"
game-over: Game over
heard: "Heard: {text}"
say: "Say:"
host: "Host:"
private:
  title: For {name} alone
  untitled: For your eyes only
  choose: Say a number, or type the word
  hide: Enter hides it
  plain: "[private] {terms}"
hidden: hidden
keys:
  show: "Enter: show or hide"
  bell: "Tab: bell"
  hush: "Esc: hush"
  code: "F2: phones"
  quit: "Ctrl-D: quit"
screen: "Table screen: {url}"
phones: "Phones: {url}"
scan: Scan to join
code-too-big: Make the window larger to see the code, or open the address.
