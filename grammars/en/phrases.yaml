# The documented phrases, by act. They work at once and need no model; all other wordings are for the reader to learn.
# Wordings are separated by semicolons, and the first is the one that screens show. [Brackets] may be left out,
# (a|b) is either, and {slots} are read by host/understanding/values.py. A {word} is one word or compound; {words} may be more.

# These need no wake word while they are due (host/understanding/due.py).
phrases:
  show: show me [my word|the word|again]; show
  allow: allow it
  hide: hide [it]; got it
  choose: "[i'll take] number {number}; [the] {number} [one]"
  mark: (mark|i'll take) [the] {letter}
  clue: >-
    {letter} (for|as in) {words}; (my|the) [next] clue is {words}; clue {word}; mark {letter} {word}
  tile: "[number] {number}; the {number} one"
  guess: >-
    [our] final answer [is] {words}; our (guess|answer) is {words}; we guess {word}; lock in {word}; {word} final answer
  offer.clue: my clue is
  offer.guess: "[our] final answer is; our (guess|answer) is"
  confirm: "[yes] that's it; go with that; lock it in; final answer; that's my clue"
  verdict.yes: "[yes] (you got it|that's right|that's it)"
  verdict.no: wrong
  pass: "[we] pass"
  tell: (the word|it) was {word}
  steal: (steal|we'll take) (the|their) {letter}; steal {letter}
  steal.none: leave them alone
  tiles: "{letters}; it's [a|an] {letters}"
  credit: "{player} (got|said) it; [it was|that was] {player}; no [it was|that was] {player}"
  credit.nobody: nobody [carry on]; no one; false alarm
  "yes": (yes|yeah|yep|okay|ok|sure) [please]; i accept; y
  "no": (no|nope) [thanks|way]; not yet; n
  reopen: change it; correct [it]
  replay: new word; replay [the round]
  instead: "[no] i (said|meant) {word}"
  instead.spelled: it's spelled {letters}
  not-yet: wait not yet
  rematch: rematch; let's play again
  game.out-of-words: "[let's play] out of words"
  game.duel: "[let's play] [in] teams; [the] duel"
  game.outlines: "[let's play] outlines"
  names.all: that's (everyone|all)
  names: "[i'm] {names}; {names} (is|are) joining"
  starter: "{player} starts; {player}"
  starter.any: anyone
  box.real: we have the box
  box.none: we don't have the box
  help: help; what do you mean

# These need it, but for the keyboard.
commands:
  forgot: i forgot my word
  redraw: "{player} peeked; someone peeked; i can't read that one"
  swap: swap
  swap.another: (new|another) (card|word)
  skip: skip
  burn: burn [the] {letter}
  guess: (is it|it's|it is) {word}
  offer.clue: i've got one
  offer.guess: final answer
  pass: next clue
  give-up: "[we] give up"
  undo: undo [that]; take that back; go back; we were just talking
  redo: put it back; redo
  allow: allow [it]; that should count; overrule
  challenge: challenge; that rhymes; (that's|it's) a foul
  ring: somebody got it
  recredit: that point was {player}
  mend-tile: that's (a|an) {letter} not (a|an) {old_letter}
  take-off: take the {letter} off
  set-score: we've got {number} cards
  catch-up.won: they got it
  ask.why: why was that a foul
  ask.guesses: does a plural count
  ask.score: what's the score; score; who's winning
  ask.turn: whose (turn|go) [is it]; who's next
  ask.letters: what letters are left; letters
  ask.tiles: how many tiles are left
  ask.clues: what were the clues; clues
  ask.words: what words did we get
  ask.chances: can we still win
  ask.record: is that our record
  ask.megaphone: who has the megaphone
  ask.themes: what themes are there
  repeat: say (that|it) again; repeat
  help: what do i say
  rules: how do we play; rules
  assist.meaning: what does my word mean
  assist.clue: help me with a clue
  assist.hint: "[give us] a hint"
  assist.guess: what do you think
  pause: hang on; pause; stop listening
  unpause: we're back; we're ready; carry on; continue; resume
  louder: louder
  quieter: quieter
  briefer: less talking; be quiet
  briefer.tones: tones only
  wordier: talk more
  quit: let's finish this tomorrow; save the game; quit; exit
  quit.done: we're done; goodbye
  join: "{names} (is|are) joining [after {player}]; {names} joining [after {player}]; add {names}"
  join.me: i'm {name}
  leave: "{player} (is leaving|has left); {player} [has] gone to bed"
  rename: call {player} {name}
  language: (can we|let's) play in {language}
  computer: you play too
  easy-computer: go easy on me
  easy-computer.off: play your best
  children: make it easy for the kids
  easy-for: easy words for {team}
  theme: only {topic} words
  short: a short game
  limit: "{duration} a word"
  limit.off: no time limit
  teams: "{team} against the rest"
  teams.swap: swap {team} and {player}
  teams.shuffle: shuffle the teams
  variant.simple: let us choose our own words
  variant.shared-swaps: turn on swap tokens
  variant.own-swaps: swap tokens one each
  variant.pairs: we'll give clues in pairs
  variant.adjacent: letters have to be touching
  variant.strict-fouls: be strict about fouls
  variant.gentle-fouls: go easy on fouls
  variant.free-play: just for fun
