# Whole utterances that the recogniser should be ready for, by situation; `always` needs the wake word.
# A line with {name}, {letter} or {number} stands for one line for each player, tile in reach or number.
numbers: [one, two, three, four, five, six, seven, eight]
always:
  - "{wake}, undo."
  - "{wake}, what's the score?"
  - "{wake}, we give up."
  - "{wake}, help."
  - "{wake}, pause."
paused: ["{wake}, we're back."]
confirm: ["Yes.", "No.", "Yeah.", "Nope."]
look: ["Show me.", "Ready."]
peek: ["Show me."]
showing: ["Got it.", "Hide it."]
choose: ["Number {number}."]
tile: ["Number {number}."]
clue: ["Mark {letter}."]
guess: ["{wake}, we pass."]
steal: ["Steal the {letter}.", "No."]
who: ["{name}.", "Nobody.", "Nobody, carry on."]
shaping: ["{wake}, {name} got it."]
undo: ["Correct.", "Replay."]
over: ["Rematch."]
which-game: ["Out of Words.", "Outlines.", "Teams."]
names: ["That's everyone."]
starter: ["{name}.", "Anyone."]
