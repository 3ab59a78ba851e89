# What the host says. A routine line has at most 6 words, a change of round at most 12.
# {wake} is the wake word. Numbers are spelled out, lists are joined, and each sentence gets its capital.
# A list of lines is spoken in order; `one` and `other` are chosen by {n}.

numbers: >-
  zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
  eighteen nineteen twenty twenty-one twenty-two twenty-three twenty-four twenty-five twenty-six twenty-seven
  twenty-eight twenty-nine thirty thirty-one thirty-two thirty-three thirty-four thirty-five thirty-six
and: and

name:
  out-of-words: Out of Words
  duel: the team duel
  outlines: Outlines
  simple: choose your own word
  shared-swaps: shared swap tokens
  own-swaps: one swap token each
  pairs: clues in pairs
  adjacent: adjacent letters
  strict-fouls: strict fouls
  gentle-fouls: gentle fouls
  free-play: free play

# What has just happened.
told:
  welcome: "{game}!"
  welcome-back: Welcome back to {game}.
  teams: "{first} against {second}."
  topped-up: [Your list is short., I topped it up.]
  alike: ["{names} sound alike.", "To rename, say: {wake}, call {name} something."]
  clue: "{letter}, {word}."
  foul: "{letter}, {word}. Foul. Accept?"
  burnt: "{letter} is burnt."
  overruled: Allowed.
  miss: "{word}. No."
  clue-uncaught: "{letter}."
  miss-uncaught: "No."
  pass: Pass.
  right: "{term}. {praise} {n}."
  right-blind: "{praise} {n}."
  term: It was {term}.
  late-foul: "{reason}"
  doubted: "My doubt was: {reason}"
  card-lost: Card lost.
  void: No points.
  swapped: Swapped.
  peeked: Another phone had that word.
  new-word: New word.
  refilled: "New tile: {letter}."
  stolen: "{letter} is stolen."
  not-stolen: No steal.
  laid: "{letters}."
  mended: "{letter} it is."
  tiles-left: {one: One tile left., other: "{n} tiles left."}
  eyes-open: Eyes open.
  go: Go!
  carry-on: Carry on!
  scored: "{term}. {guesser} and {shaper} score."
  scored-blind: "{guesser} and {shaper} score."
  guessed: "{term}. Well done, {guesser}!"
  guessed-blind: Well done, {guesser}!
  moved: That point is {name}'s.
  joined: Welcome, {name}!
  left: Goodbye, {name}.
  changed-team: "{name} changes teams."
  renamed: "{old} is now {new}."
  odd-name: ["I could mistake {name} for an answer.", "A nickname is safer."]
  out: "{name} is out."
  in: "{name} is back."
  undone: Undone.
  redone: Put back.
  dropped: All right. Play on.
  ten-seconds: Ten seconds!
  time-up: Time's up.
  taken-off: "{letter} is off."
  score-set: {one: One card., other: "{n} cards."}

# What the host is waiting for.
prompt:
  grid: Row {n} of the grid?
  grid-duel: "{name}'s team: row {n}?"
  look: "{name}'s word. Eyes shut, everyone else."
  look-pair: "{name} and {partner}. Eyes shut, everyone else."
  look-pair-phone: "{name} and {partner}. Check your phones."
  look-phone: "{name}'s word. Check your phone."
  look-outlines: "{name} shapes. Eyes shut, everyone else."
  look-outlines-phone: "{name} shapes. Check your phone."
  peek: ["Eyes shut, everyone else.", "Then say: show me."]
  choose: Pick a number.
  enter: "{name}, type your word in secret."
  draw: "{name}, draw a card."
  clue: "{name}'s clue."
  marked: "{letter}. Your clue?"
  foul: Foul. Accept?
  guess: Your guess?
  verdict: "{word}. Is that right, {name}?"
  verdict-uncaught: "Was that right, {name}?"
  word: "{name}, what was the word?"
  steal: Steal which letter?
  refill: Which letter is the new tile?
  shaping: "{name} is shaping. Go!"
  who: Who got it?
  over: "For another game, say: rematch."
  look-short: "{name}'s word."
  look-pair-short: "{name} and {partner}."
  look-outlines-short: "{name} shapes."

question:
  clue: Your clue?
  guess: Your guess?
  tile: Which {letter}? Number one to {n}.
  give-up: Give up this word?
  swap: Use a swap token?
  redraw: Restart with a new word?
  foul: Was that last round a foul?
  undo: ["Everyone knows that word.", "Change how it ended?", "Or take a new word?"]
  restart: Start a new game?

# Said once, when first needed.
teach:
  look: "{name}, ask to see it."
  choose: Tell me its number.
  clue: Give a one-word clue.
  guess: Agree on one guess.
  give-up: Stuck? You may give up.
  foul: Misheard? Tell me your clue.
  uncaught: "Missed it. Guess, or repeat it."
  steal: Name a letter, or none.
  who: Tell me the name.
  blind-shaping: "Afterwards, say who got it."
  help: "Lost? Say: {wake}, help."
  chain: [You need a chain and a stick., A necklace and pencil will do.]
  chain-on-screen: The chain is on the screen.

# The phrase for what is due. It is offered when the host has twice failed to follow, or has no reader.
offer:
  look: "{name}, say: show me."
  choose: "Like this: number two."
  clue: "Begin clues with: my clue is."
  guess: "Begin guesses with: final answer."
  foul: "Misheard? Say: no, I said..."
  steal: "Say steal and a letter."
  who: "Say a name, or: nobody."
  give-up: "Stuck? Say: {wake}, we give up."

# The computer player, and help for the stuck. `try` and the two after it are shown in private.
computer:
  names: [Robo, Gizmo, Widget, Turbo, Sprocket, Dynamo, Zippy, Cosmo, Bleep, Nano, Servo]
  offer: ["I can play too.", "Say: {wake}, you play too."]
  flag: Add --computer 1 for a partner.
  shaping: [Watch the chain. Shout what you see!, Here comes the next one., What could this be?, And this one?]
  nearly: Nearly!
  to-say: [your guess, "{wake}, a hint", "{wake}, we give up"]
  waiting: ["I'll start when everyone's here.", "Or say: {wake}, we're ready."]
  gladly: Gladly!
  easy: I'll go easy.
  normal: I'll play my best.
  stays-easy: With easy words, I go easy.
  hold: Hold the yellow button to read it.
  clue: "{name}: {letter} for {word}."
  guess: "{name}: is it {word}?"
  pass: "{name}: no idea. I pass."
  burn: "{name}: I'm stuck."
  opinion: Maybe {word}? You decide.
  no-opinion: I have no idea yet.
  category: "The category is {category}."
  initial: It starts with {letter}.
  on-phone: Check your phone.
  try: try "{word}"
  no-clue: I can't think of one
  no-meaning: I don't know it either

end:
  cards: {one: "Out of words! One card.", other: "Out of words! {n} cards."}
  rating-0: Not enough this time. Try again!
  rating-1: Just made it. You win!
  rating-2: You win, you team of geniuses!
  rating-3: You win, you walking dictionaries!
  rating-4: You win. Hard to believe!
  duel: Out of words! {names} win.
  alone: "{name}, you got {got} of {n}!"
  winner: {one: "{name} wins with one point!", other: "{name} wins with {n} points!"}
  tie: "{names} share the win!"
  free-play: That was fun!
  best-clue: "Best clue: {name}'s {word}, for {term}."
  best-guesser: "{name} guessed the most: {n}."
  streak: "{n} in a row!"
  streak-team: "{name}'s team: {n} in a row!"
  record: That's a new record!

answer:
  score: {one: "One card. {goal} wins.", other: "{n} cards. {goal} wins."}
  score-won: "{n} cards. That's a win!"
  score-team: "{name}'s team: {n}, tiles {tiles}."
  score-player: "{name}, {n}."
  no-score: No points, just fun.
  turn: It's {name}'s turn.
  turn-guess: "A guess, then {name}'s clue."
  letters: "{letters}."
  no-letters: No tiles are free.
  has-letter: {one: "Yes, one {letter}.", other: "Yes, {n} of {letter}."}
  lacks-letter: No {letter} left.
  clues: "{words}."
  no-clues: No clues yet.
  megaphone: "{name} has the megaphone."
  swaps: {one: One swap left., other: "{n} swaps left."}
  own-swaps: "Still to swap: {names}."
  players: "{names}."
  why-later: I'll tell you after the round.
  why-challenge: The table called that one.
  why-none: There was no foul.
  allowed:
    - One word. Names and compounds are fine.
    - Not the word, a part or a form of it, a rhyme, or a translation.
  allowed-outlines: No talking, no pointing, no letters. Only the stick touches the chain.
  help: ["You can say: {hints}.", "For the rules: {wake}, how do we play?"]
  rules-out-of-words:
    - Together, guess {goal} words before the letters run out.
    - One player sees a secret word and gives one-word clues.
    - Each clue must start with a letter from the grid, and uses it up.
    - One guess per clue, five clues at most. No parts, forms, rhymes or translations.
    - Get it from one clue, and you earn a letter back.
  rules-duel:
    - Teams take turns. One player sees a secret word and gives one-word clues.
    - Each clue uses up a letter from your team's grid.
    - One guess per clue, five clues at most. No parts, forms, rhymes or translations.
    - Guess it from one clue, and steal a letter.
    - The first team out of letters loses.
  rules-outlines:
    - One player secretly picks a word, and shapes its outline with the chain and the stick.
    - No talking, no pointing, no letters.
    - Everyone else shouts guesses. I ring when I hear the word.
    - The guesser and the shaper score a point each. Most points wins.
  rules-lobby:
    - In Out of Words, you give one-word clues that use up letters, together or in teams.
    - In Outlines, one player shapes a chain, and everyone shouts what it is.
  words: "{words}."
  no-words: None yet.
  can-win: "Yes. {n} more, with {tiles} tiles free."
  cannot-win: "Not any more. You'd need {n}, with {tiles} tiles free."
  record: Your record is {n}.
  record-matched: "You've matched your record: {n}."
  record-beaten: A new record! The old one was {n}.
  no-record: You have no earlier game to beat.
  no-records: I keep records only for Out of Words played together.
  themes: "{themes}."
  stack: {one: One tile in the stack., other: "{n} tiles in the stack."}
  time: {one: One second left., other: "{n} seconds left."}
  no-clock: No clock is running.
  guesses: [A plural counts as a guess., So does another name for it., "As a clue, it is a foul."]
  ruling-legal: Yes, that's allowed.
  ruling-rhyme: No, that rhymes.
  ruling-translation: No, that's a translation.
  ruling-words: No, that's more than one word.
  ruling-foul: No, that's too like the word.
  advice:
    - Outlines suits young children, since nobody has to spell. It takes three players.
    - Out of Words works from two. Ask me for easy words.
  chain: [A necklace or a shoelace will do., "Or start me with --screen, for a chain on the screen."]
  chain-on-screen: The chain is on the screen.

control:
  wake: Yes?
  unknown: "Sorry? Try: {wake}, help."
  unsure: Sorry, once more?
  paused: "Paused. Say: {wake}, we're back."
  unpaused: Listening.
  volume: Like this?
  loudest: That's my loudest.
  level: All right.
  saved: Saved. See you next time!
  not-saved: ["I can't save, so I'm staying.", "Make room on the disk, then ask again.", "Control C stops without saving."]
  stopped-unsaved: Stopped. The latest moves are not saved, since the disk could not be written.
  bye: Thanks for playing!
  stopped: "Stopped. The game is saved: gamehost resume"
  unknown-term: ["I don't know that word.", "Mistyped? Check it, then undo."]
  which-clue: What was the clue?
  free-play: "Two can play without points: add --variant free-play."
  who-is: Who do you mean?
  was-it: "{name}?"
  no-such-speaker: No player has the name before the colon.
  same-language: We're playing in English.
  other-language: "For that, start me with: --lang {lang}"

# Why a command was not carried out. None of these may depend on the secret.
refused:
  no-computer: I can't play with real cards.
  knows-the-word: ["I know the word!", "Ask for a hint."]
  not-now: Not now.
  not-in-this-game: Not in this game.
  game-over: The game is over.
  no-game-yet: No game has started yet.
  no-such-number: Pick from one to {most}.
  one-word: One word only. Try again.
  no-word: Use letters, please.
  letters-only: Tiles go from A to Z.
  table-full: The table is full at {most} players.
  no-initial: That starts with no letter.
  wrong-letter: It must start with {letter}.
  no-tile: No {letter} is free. Try again.
  out-of-reach: That {letter} isn't adjacent. Try again.
  one-guess: Just one guess, please.
  no-clue-yet: There's no clue yet.
  three-clues: Giving up needs three clues.
  no-swaps: This game has no swap tokens.
  swaps-spent: No swap tokens left.
  swap-too-late: Too late to swap.
  nothing-to-steal: They have no {letter}.
  one-tile: Just one letter, please.
  whole-row: A row has {n} letters.
  not-real-tiles: These tiles are mine.
  no-tiles: Outlines has no tiles.
  shaper-cannot-guess: "{name} was shaping. Who guessed?"
  say-a-name: Say a name, please.
  shaper-decides: "{name} decides. Who was first?"
  no-round-yet: No round has ended yet.
  name-later: Whoever has the word can't enter a name just now. Someone else can.
  nothing-to-undo: Nothing to undo.
  nothing-to-redo: Nothing to put back.
  nothing-to-correct: Nothing to correct.
  nothing-to-allow: There's nothing to overrule.
  no-such-player: "{name} is not playing."
  bad-name: A name needs a letter or a digit, and no control characters.
  long-name: A name can have {most} letters at most.
  same-name: Two players are called {name}. Give one a nickname.
  too-few: "Too few players: this game takes {least} to {most}."
  too-many: "Too many players: this game takes {least} to {most}."
  too-few-left: Too few players would be left.
  no-such-variant: "{game} has no variant {variant}."
  rival-variants: The variants {variants} exclude each other.
  bad-limit: A time limit runs from {least} to {most} seconds.
  uneven-teams: Teams may differ by one player at most.
  no-such-theme: "I have no such theme. There are: {themes}."
  no-themes: These words have no themes.
  cannot: I can't do that.
  not-understood: Sorry, once more?

lobby:
  computer: Shall I play too?
  hello: Hello! I'm your {wake}.
  resume: Go on with {game}, with {names}?
  game: Out of Words, Teams, or Outlines?
  same: "{names} again?"
  names: Who's playing? Go clockwise.
  more: "{names}. Anyone else?"
  who-else: Who else?
  box: Are you using the real box?
  typing: Will you type each secret word?
  starter: Who talks the most?
  starter-outlines: Who last drew a picture?
  "on": "{variant}: on."
  "off": "{variant}: off."
  plain: Plain rules.
  children: Easy words.
  all-words: All the words.
  real: Your cards, then.
  real-tiles: Your tiles, then.
  blind: I won't know the words.
  dealt: I'll deal.
  played: Played before?
  free-play: Points need three players. Play just for fun?
  your-name: "{names}. And what's your name?"
  easy-for: Easy words for {names}.
  theme: "Theme: {theme}."
  short: A short game.
  long: A full game.
  limit: "{n} seconds a word."
  no-limit: No time limit.

fault:
  microphone-lost: I've lost the microphone. Please type.
  microphone-back: I can hear you again.
  microphone-silent: The microphone is muted or blocked.
  no-microphone: I have no microphone. Please type.
  loudspeaker-lost: "No sound. Try: gamehost doctor"
  loudspeaker-back: I can speak again.
  voice-restarted: My voice is back.
  recogniser-restarted: I missed that. Once more?
  too-slow: This laptop is struggling. I may miss words.
  not-saving: I can't save. The disk may be full. We'll play on.

# What one can say now, by situation. Shown on screens and spoken as help.
hint:
  paused: ["{wake}, we're back"]
  confirm: ["yes", "no"]
  which-game: [Out of Words, teams, Outlines]
  names: [your names, that's everyone]
  starter: [a name, anyone]
  grid: ["A, B, C ..."]
  look: [show me]
  choose: [number ...]
  enter: ["{wake}, help"]
  clue: [your clue, "{letter} for ...", "{wake}, undo"]
  marked: [your clue, "{wake}, undo"]
  ask-clue: [your clue]
  tile: [number one, the top one]
  foul: ["yes", "no", "no, I said ..."]
  guess: [your guess, "final answer ...", "{wake}, we pass", "{wake}, undo"]
  ask-guess: [your guess]
  word: [the word was ...]
  steal: ["steal the {letter}", "no"]
  refill: ["it's an M"]
  undo: [change it, new word]
  meant: ["yes", "no"]
  shaping: ["{wake}, {name} got it", "{wake}, we give up"]
  who: ["{name}", nobody]
  over: [rematch, "{wake}, we're done"]

# Buttons and fields on phones.
action:
  show: Hold to see your word
  enter: Your secret word
  clue: Your clue
  guess: Final answer
  shout: Shout a guess
  tell: The word was
  tiles: The letters
  names: Add a name
  names-all: That's everyone
  pass: Pass
  "yes": "Yes"
  "no": "No"
  accept: Accept the foul
  overrule: Allow the clue
  no-foul: No foul, carry on
  mend-tile: The right letter for this {letter}
  start: Start now
  instead: No, I said
  swap: Swap my word
  redraw: New word, someone peeked
  give-up: Give up
  challenge: Challenge
  allow: That should count
  no-steal: Don't steal
  ring: Somebody got it!
  nobody: Nobody, carry on
  reopen: Change how it ended
  replay: Take a new word
  burn: Burn this tile
  unmark: Take another tile
  challenge-last: Challenge the last round
  allow-last: The last guess should count
  recredit: Give the last point to
  typed-it: "★ {name} typed it"
  rename: Change my name
  rename-other: Change another name
  remove: Remove a player
  leave: Leave the game
  other-game: Play another game
  house-rules: House rules
  short: A short game
  short-off: A full game
  limit: "{n} seconds a word"
  limit-off: No time limit
  children: Easy words
  children-off: All the words
  easy-computer: An easy computer
  easy-computer-off: The computer at its best
  computer: Add a computer player
  computer-shapes: Let the computer shape
  assist-meaning: What does my word mean?
  assist-clue: Help me with a clue
  assist-hint: Give us a hint
  assist-guess: Suggest a guess
  plain: No variants
  rematch: Rematch
  unpause: We're back

# What a phone asks before it sends a tap.
confirm:
  new-game: Clear the result for everyone, and start a new game?
  leave: Let the others play on without you?

# The undo button, by the step that it takes back.
undo:
  join: Undo {name} joining
  leave: Undo {name} leaving
  rename: Undo the name {name}
  round: Undo the end of the round
  point: Undo the moved point
  clue: Undo the last clue
  guess: Undo the last guess
  tile: Undo the marked tile
  steal: Undo the steal
  tiles: Undo the last letters
  bell: Undo the bell
  challenge: Undo the challenge
  term: Undo the choice of word
  look: Undo the look at the card
  draw: Undo the new word
  answer: Undo the last answer

history:
  none: No game has been finished yet.
  won: "won, cards: {cards} ({names})"
  lost: "lost, cards: {cards} ({names})"
  duel: "{winners} beat {losers}"
  free-play: "free play ({names})"
  best: "The table's best in Out of Words: {cards} ({names}, {date})"
  wins: "Wins in {game}: {ranking}"

# Each in its turn.
praise:
  right: [Yes!, That's it!, Got it!, Spot on!, Yes indeed!, Well done!, Right!]
  shape: [Nice shape!, Well spotted!, A work of art!, Sharp eyes!, Neatly done!]

# Asked before an act that the host is unsure of. For one without a line here, it asks with the documented `phrase`.
meant:
  clue: "{letter}. Was that your clue?"
  guess: Is that your guess?
  pass: Pass on this clue?
  undo: Undo the last step?
  redo: Put that back?
  swap: Use a swap token?
  swap-another: Take another word?
  swap-puzzled: Take another word?
  redraw: Take another word?
  allow: Let that count?
  challenge: Call a foul?
  pause: Pause the game?
  quit: Stop for now?
  quit-done: Stop for now?
  rematch: Start a new game?
  leave: Go on without {name}?
  join-me: Is {name} joining us?
  recredit: Give {name} that point?
  children: Start again with easy words?
  children-off: Start again with all words?
  easy-for: Easy words for {name}?
  easy-computer: Shall I go easy?
  easy-computer-off: Shall I play my best?
  short: Play a short game?
  limit: Play against the clock?
  teams-shuffle: Shuffle the teams?
  game-out-of-words: Play Out of Words?
  game-duel: Play in teams?
  game-outlines: Play Outlines?
  variant-simple: Choose your own words?
  variant-shared-swaps: Play with swap tokens?
  variant-pairs: Give clues in pairs?
  variant-adjacent: Play with adjacent letters?
  variant-free-play: Play without points?
  phrase: "Did you mean: {phrase}?"
  confirm: Is that your guess?
  verdict-yes: Was that the right answer?
  verdict-no: Was that guess wrong?
  show: Show the word?
  forgot: Show the word?
  instead: Change the last word?
  catch-up: Add the clues on {letters}?
  catch-up-won: Count that word as guessed?
  catch-up-both: "Clues on {letters}, and it was guessed?"
  set-score: Make the score {n}?
  take-off: Take the {letter} off?
  language: Start again in that language?
  join: Is {name} joining us?
  credit: Did {name} get it?

# What a question is about, for "help" and "what do you mean?".
explain:
  resume: A game was left unfinished. Say no for a new one.
  game: In Out of Words you give one-word clues, together or in two teams. In Outlines you shape a chain, and the others shout what it is.
  same: Those played last time. Say no to give other names.
  names: Tell me everyone's first name, in the order you sit.
  box: If you own the printed game, we can use its cards and tiles. If not, say no, and I'll deal.
  typing: If you type the word on your card, I can judge clues and guesses. If not, you judge.
  starter: That player starts.
  played: Say no, and I'll explain the game.
  free-play: Two can take turns shaping, with no points and no end. Say no to add a player.
  meant: I'm not sure that I understood. Say no, and nothing changes.
  clue: One word that starts with a free letter.
  guess: The one word that you agree on.
  tile: Several tiles have that letter. Count them from the top left.
  foul: A rule may have been broken. Yes ends the round, and no lets play go on.
  give-up: Yes ends this round, and tells the word.
  swap: A token buys another word.
  redraw: The same player gets another word, at no cost.
  restart: That change needs a new deal, so this game would end.
  undo: That word has been told. I can go back, so that you can change how the round ended. Or the player starts again with another word.
  steal: One clue was enough, so you may take a tile from the other team.
  who: I heard the word. Tell me who guessed it first.
  grid: Read me your tiles, one row at a time.
  refill: One clue was enough, so draw a tile from the stack.
  verdict: I can't tell, so whoever gave the clue judges the guess.
  word: The round is over, so tell everyone the word.
