# What is printed on the cards and around them.
fronts: "Sheet {sheet} of {sheets}. Print at 100%, on both sides, turned on the long edge. Cut along the marks."
pieces: "Letter tiles, marker arrows, swap tokens, speech bubble and megaphone. Leave the back blank."
bubble: "I give the clues"
megaphone: "I have the last word"
swap: "Swap"
