# What the recogniser should be ready for, by situation. docs/how-it-works.md tells how it is used.

# Whole utterances; `always` needs the wake word. Of wordings that sound alike, one is enough.
# A line with {name}, {letter} or {number} stands for one line for each player, tile in reach or number.
numbers: [one, two, three, four, five, six, seven, eight]
always:
  - "{wake}, undo."
  - "{wake}, undo that."
  - "{wake}, take that back."
  - "{wake}, go back."
  - "{wake}, redo."
  - "{wake}, we were just talking."
  - "{wake}, what's the score?"
  - "{wake}, score."
  - "{wake}, who's winning?"
  - "{wake}, whose turn is it?"
  - "{wake}, whose go is it?"
  - "{wake}, who's next?"
  - "{wake}, we give up."
  - "{wake}, give up."
  - "{wake}, skip."
  - "{wake}, swap."
  - "{wake}, new word."
  - "{wake}, I forgot my word."
  - "{wake}, challenge."
  - "{wake}, allow it."
  - "{wake}, that should count."
  - "{wake}, say that again."
  - "{wake}, say it again."
  - "{wake}, repeat."
  - "{wake}, help."
  - "{wake}, how do we play?"
  - "{wake}, what do I say?"
  - "{wake}, pause."
  - "{wake}, hang on."
  - "{wake}, stop listening."
  - "{wake}, louder."
  - "{wake}, quieter."
  - "{wake}, be quiet."
  - "{wake}, save the game."
  - "{wake}, goodbye."
  - "{wake}, let's play Outlines."
  - "{wake}, let's play Out of Words."
  - "{wake}, {name} is leaving."
words:
  - "{wake}, what letters are left?"
  - "{wake}, how many tiles are left?"
  - "{wake}, what were the clues?"
  - "{wake}, who has the megaphone?"
  - "{wake}, why was that a foul?"
  - "{wake}, that rhymes."
outlines: ["{wake}, {name} got it.", "{wake}, {name} said it."]
paused: ["{wake}, we're back.", "{wake}, carry on.", "{wake}, continue.", "{wake}, resume."]
confirm: ["Yes.", "No.", "Yeah.", "Nope.", "Yep.", "Okay.", "Sure.", "Yes, please.", "No, thanks.", "No way.", "Not yet."]
foul: ["I accept.", "Allow it."]
waiting: ["That's it.", "Yes, that's it.", "You got it.", "Go with that.", "Lock it in."]
verdict: ["That's it.", "Wrong."]
look: ["Show me.", "Show me my word.", "Okay, show me."]
peek: ["Show me."]
showing: ["Got it.", "Hide it."]
choose: ["Number {number}.", "{number}.", "I'll take number {number}.", "The last one."]
tile: ["Number {number}."]
clue: ["Mark {letter}.", "Mark the {letter}.", "I'll take the {letter}.", "{wake}, burn the {letter}."]
guess: ["{wake}, we pass.", "{wake}, next clue."]
steal: ["Steal the {letter}.", "Steal their {letter}.", "We'll take the {letter}.", "Leave them alone."]
who: ["{name}.", "{name} got it.", "It was {name}.", "That was {name}.", "No, {name}.", "Nobody.", "No one.", "Nobody, carry on.", "False alarm."]
undo: ["Correct.", "Replay.", "Correct it.", "Replay the round."]
over: ["Rematch.", "Let's play again."]
which-game: ["Out of Words.", "Outlines.", "Teams.", "Let's play in teams."]
names: ["That's everyone.", "That's all."]
box: ["We have the box.", "We don't have the box."]
starter: ["{name}.", "{name} starts.", "Anyone."]

# What comes before an open word. After {letter} the word starts with that letter; "" is the bare word.
carriers:
  clue: ["{letter} for", "{letter} as in", "My clue is", "The clue is", "My next clue is", "Clue,", "Mark {letter},"]
  marked: ["", "{letter} for", "My clue is"]
  uncaught: ["My clue is"]
  ask-clue: [""]
  ask-guess: ["", "A"]
  guess: ["Final answer,", "Final answer is", "Our final answer is", "We guess", "Our guess is", "Lock in", "{wake}, is it"]
  echo: ["No, I said"]
  foul: ["No, I said"]

# Whisper reads these before the sound, and then expects their like. Each is a whole sentence, or it skips the words
# that would finish it. Their clues and guesses are rare words, since in doubt it copies them.
samples:
  clue: [Mark Q., J for jonquil., My clue is zither.]
  guess: ["Final answer, zither."]
  look: [Show us.]
  choose: [Number nine.]
  tile: [Number nine.]
  steal: [Steal the Q.]
  confirm: ["Yes.", "No."]
  which-game: [A game in teams., The chain.]
  grid: ["Row Q, X, J."]
  refill: [The letter Q.]
  always: ["{wake}, hurry.", Maybe.]
  who: ["{names}"]
  starter: ["{names}"]
