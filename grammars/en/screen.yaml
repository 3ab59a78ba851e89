# The words on the table screen and the phones. {braces} are filled in by the page.
# A label that counts something has a form for each plural category of the language: _one, _other.

game:
  none: Game night
  out-of-words: Out of Words
  duel: "Out of Words: Duel"
  outlines: Outlines
  round: Round {round}
  round_of: Round {round} of {rounds}
  time_limit: "{seconds} seconds a word"

variant:
  simple: Simple game
  shared-swaps: Shared swaps
  own-swaps: Own swaps
  pairs: Pairs
  adjacent: Adjacent letters
  strict-fouls: Strict fouls
  gentle-fouls: Gentle fouls
  free-play: Free play

light:
  "off": Microphone off
  listening: Listening
  hearing: Hearing you
  speaking: Speaking
  paused: Paused
  lost: Microphone lost

host:
  time_left: Time left
  says: The host
  heard: Heard “{text}”
  hints: You can say

prompt:
  lobby: Who’s playing?
  secret: "{name} looks at the card"
  clue: "{name} gives a clue"
  guess: What’s the word?
  shaping: "{name} is shaping"
  question: A question for the table
  over: Game over

# Headings for the host's open questions. Any other question gets the heading of its phase.
question:
  clue: "{name} gives a clue"
  tile: Which tile?
  foul: Foul?
  give-up: Give up?
  steal: Steal a tile?
  who: Who got it?
  undo: Change the ending, or a new word?
  meant: Is that what you meant?
  played: Played before?
  free-play: Play without points?
  grid: Read out your tiles
  refill: Which tile is new?
  verdict: Is that right?
  word: What was the word?
  guess: What’s the word?
  swap: Swap the card?
  redraw: A new word?
  restart: Start again?
  resume: Go on with your game?
  game: Which game?
  same: The same players?
  starter: Who starts?
  box: Using the real box?
  typing: Type the secret words?

# The same headings on the phone of the player in turn.
own:
  secret: Your word
  clue: Give a clue
  shaping: Shape it, in silence

# And on the phones of the team that is not in play.
rival:
  guess: Team {team} is guessing
  steal: Team {team} may steal one of your tiles
  give-up: Team {team} may give up
  swap: Team {team} may swap the card
  redraw: Team {team} may take a new word
  tile: Team {team} picks a tile
  word: Team {team} tells its word

grid:
  name: Letter tiles
  tile: "{letter}, row {row}, column {column}"
  marked: "{letter}, arrow {arrow}, row {row}, column {column}"
  choice: "{letter}, number {choice}, row {row}, column {column}"
  out_of_reach: "{letter}, out of reach, row {row}, column {column}"
  gone: Empty, row {row}, column {column}
  tap: Tap a tile
  mend: Correct a tile
  tap_wrong: Tap the wrong tile
  in_play: In play

count:
  cards_one: card
  cards_other: cards
  tiles_one: tile
  tiles_other: tiles
  stack_one: in reserve
  stack_other: in reserve
  swaps_one: swap
  swaps_other: swaps
  points_one: point
  points_other: points
  goal: "{count} to win"
  goal_met: You have won. Keep going!

clue:
  trail: Clues
  arrow: Arrow {arrow}
  burnt: Tile burnt
  wrong: Wrong guess
  passed: Passed

player:
  all: Players
  team: Team {team}
  own_team: Your team
  bubble: gives the clues
  megaphone: has the last word
  chain: has the chain
  computer: Computer
  gone: has left
  winner: wins

outlines:
  secret: Five words on the card. Which will it be?
  shaping: Everyone else, shout!
  host_shaping: Shout what you see!
  words: Words so far
  shouts: Typed guesses
  no_words: Each word appears here once its round is over.

chain:
  name: The chain
  by_hand: Drag the chain, or push it from beside.
  by_key: Arrow keys move the stick. Space sets it down or lifts it.
  back: Take back
  again: Start over

outcome:
  guessed: Guessed!
  first_clue: With one clue!
  missed: Not guessed
  given-up: Given up
  foul: Foul
  void: No score

recap:
  name: The words of this game
  page: Page {page} of {pages}
  helped: with help
  overruled: "Allowed: {reason}"
  by: "{givers}"
  by_for: "{givers} → {guessers}"
  rating: Rating
  rating_0: Not quite
  rating_1: Just made it
  rating_2: Brilliant
  rating_3: Word wizards
  rating_4: Beyond belief

seats:
  title: Phones
  scan: Scan to join
  how: Use the same Wi-Fi, scan the code and give your name.
  code: QR code of the address for phones
  none: No phone
  away: Phone asleep
  here: Phone connected
  free: Free seat
  free_name: "Free seat: {name}"
  close: Close
  full_screen: Full screen
  nobody: The names will appear here.

phone:
  who: Who are you?
  tap_name: Tap your name, or type a new one.
  type_name: Type your name to join.
  your_name: Your name
  team: You are in team {team}
  sending: Not there yet. It is sent as soon as the host answers.
  not_sent: The game had moved on, so “{text}” did not count.
  confirm: "Yes"
  cancel: Cancel
  freed: Your seat was freed on the table screen or in another tab. Tap your name to sit down again.
  out: You are out of the game. Type your name to come back.
  kept_back: The word was shown elsewhere, so it stays off this phone. See it on the laptop, or take a new word under More.
  taken: Taken
  missing: Seat taken? Free it under “Phones” on the table screen.
  waiting: You’re in! The game starts soon.
  actions: What you can do
  more: More
  leave: Hand this seat to another phone
  send: Send
  late: The game had moved on. Try again.
  read_aloud: Read the word aloud (use earphones)
  turn_card: Turn the card over
  hide_card: Hide the card
  pick: Tap the word you choose

link:
  closed: The host has stopped. This page comes back by itself if the game is resumed.
  blocked: This browser’s connection to the host does not open. Trying another way… If that fails, use another browser or turn off its VPN.
  lost: Reconnecting…
  gone: The host does not answer. A resumed game comes back by itself; a new one has a new code.
  refused: This link does not work. Scan the host’s code again, or use the address that it shows.
