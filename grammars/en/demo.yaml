# What the synthetic players say, in the demo and in the virtual room. It is model-written, and keeps to
# lines that the recogniser hears even from eSpeak NG. A player who is not heard tries the next wording.
names: [Mia, Oscar, Julia, Peter]
lines:
  show: [Show me my word., Show me.]
  choose: ["Number {number}.", "I'll take number {number}."]
  clue: ["My clue is {word}.", "My next clue is {word}."]
  correct: ["No I said {word}."]
  guess: ["Our final answer is {word}.", "Final answer {word}."]
  shout: ["{word}!", "Is it a {word}?"]
  credit: ["That was {name}.", "{name} got it.", "{name}."]
  missed: ["Referee {name} got it."]
  "yes": ["Yes, please.", That's it., "Yes."]
  "no": [No thanks., No way., "No."]
  no-steal: [Leave them alone., No thanks.]
closing: "That was the demo. To play a whole game: gamehost"
numbers: [one, two, three, four, five]
# For the tiles that few of the clues below start with.
spare_clues: [underground, uniform, universe, zero, zigzag, zipper, window, winter, kitchen, kingdom, island]
# Each term: a wrong guess, then clues with different initials.
terms:
  mountain: [volcano, summit, high, climbing, everest, peak, rocky]
  chocolate: [candy, sweet, brown, milk, cocoa, dessert, easter]
  telephone: [radio, mobile, speaking, dial, ringing, number, answer]
  hospital: [pharmacy, doctor, ambulance, medicine, nurse, surgery, emergency]
  dinosaur: [dragon, extinct, fossil, ancient, skeleton, reptile, bones]
  library: [museum, books, silence, reading, borrow, shelves, novels]
  helicopter: [airplane, flying, rescue, hover, blades, pilot, spinning]
  rainbow: [sunset, colors, weather, sky, violet, arch, gold]
  potato: [carrot, vegetable, fries, mashed, baked, starch, garden]
  kangaroo: [rabbit, australia, jumping, pouch, boxing, marsupial, hopping]
  volcano: [mountain, lava, eruption, smoke, magma, hawaii, fire]
  camera: [television, picture, flash, lens, smile, film, shutter]
  elephant: [tiger, trunk, africa, enormous, ivory, safari, memory]
  submarine: [dolphin, diving, navy, ocean, periscope, yellow, torpedo]
  airport: [station, flying, luggage, terminal, gate, security, departure]
