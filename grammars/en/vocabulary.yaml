# The small words that the parser needs. Lists are separated by commas; case and apostrophes do not matter.
wake_word: referee
# Other ways to say the default wake word.
wake_synonyms: ref

# Dropped anywhere.
hesitations: um, umm, uhm, uh, uhh, er, erm, err, eh, hm, hmm, mm, mmm, ah, ahh
# May stand before a phrase, or before the wake word.
openers: >-
  ok, okay, right, alright, all right, so, well, oh, ooh, oo, hey, hi, hello, and, now, then, yeah, yes, yep,
  please, actually, oops, whoops, sorry, excuse me, thanks, thank you, come on, go on, wait, good, fine, cool,
  great, lets see, here goes, here we go, oi, yo, dear, aha, hang on, hold on, but, anyway, look, listen, gosh
# May stand after one.
closers: please, then, now, thanks, thank you, ok, okay, yeah, i think, i guess, i reckon, we think, for sure, definitely, right
# Beside a command whose wake word comes last, only fillers and these may stand.
politeness: >-
  can you, could you, would you, can we, could we, can i, lets, we, i, we want to, that, it, this, this one, the, a bit,
  whats, what is, is it, are left, again, yet, for us
# The speaker takes back what came before.
repairs: >-
  no wait, wait no, no sorry, sorry no, sorry, i mean, i meant, no i mean, no actually, actually no, actually,
  make that, scratch that, or rather, no no, no
# A command that follows one of these is not meant.
negations: dont, do not, not, never, didnt, wont, shouldnt, nobody said, no need to
# The wake word after one of these, or before one of the next, is talk about the referee.
determiners: the, a, an, our, your, my, their, his, her, ask, tell, as, to, be, good, bad, of
gossip: was, is, isnt, wasnt, said, says, has, had, hasnt, does, doesnt, didnt, thinks, thought, gave, got, must, will, wont, never, always, in, at, from, who
articles: a, an, the, some
# Between two guesses.
alternatives: or, either
# Between names.
joiners: and, plus, also, then, next, with

# Never a clue, a guess or a name by themselves.
empty_words: >-
  the, an, is, was, were, are, be, been, it, its, that, thats, this, these, those, so, not, to, of, and, or, but, if,
  we, our, ours, your, yours, my, their, his, her, they, what, whats, which, how, why, too, very, really, just, yet,
  already, again, going, coming, gonna, please, ok, okay, yes, yeah, no, nope, wait, wrong, ready, anyway, though,
  then, now, for, isnt, wasnt, dont, sorry, um, uh, er, hmm, oh, ooh, maybe, probably, something, nothing, anything
# Several words that hold one of these are talk, unless a dictionary has them as one word.
talk_words: >-
  i, im, ill, ive, id, me, you, youre, he, hes, she, shes, him, us, them, a, am, has, have, had, do, does, did, didnt,
  doesnt, can, cant, could, will, wont, would, should, shall, might, must, got, get, say, said, think, know, need, want,
  in, on, at, by, with, from, about, as, than, like, up, out, off, over, there, here, when, where, who, because, remember,
  better, worse, quite, pretty, rather, always, never, still, last, next, time, turn, go, obviously, honestly, apparently,
  today, tonight, tomorrow, soon, later, every, everyone, everybody, anyone, someone, nobody, all, any, much, more, lets,
  sit, come, stop, shut, hurry, thanks, thank, sure, mine, well, right
# They have the shape of "S for stripes".
idioms: >-
  t for two, t for three, t for ten, t for twelve, t for tonight, e for effort, i for instance, o for once, o for one,
  c for certain, b for bed, b for breakfast, y for you

# Each letter, with the spellings of its name that are no everyday word.
letters:
  A: ay
  B: ""
  C: cee
  D: dee
  E: ee
  F: ef, eff
  G: ""
  H: aitch, haitch
  I: ""
  J: ""
  K: kay
  L: el, ell
  M: em
  "N": en
  O: ""
  P: ""
  Q: ""
  R: ar
  S: es, ess
  T: ""
  U: ""
  V: vee
  W: double u, double you
  X: ""
  "Y": ""
  Z: zed, zee
# Everyday words that stand for a letter where nothing else could be meant: "mark tea", "steal the bee".
letter_words:
  B: be, bee
  C: see, sea
  G: gee
  I: eye
  J: jay
  O: oh, owe
  P: pea, pee
  Q: queue, cue
  R: are
  T: tea, tee
  U: you
  X: ex
  "Y": why

# -1 is the last of however many there are.
numbers:
  1: one, 1, first, 1st, won
  2: two, 2, second, 2nd, too, to
  3: three, 3, third, 3rd
  4: four, 4, fourth, 4th, for
  5: five, 5, fifth, 5th
  6: six, 6, sixth, 6th
  7: seven, 7, seventh, 7th
  8: eight, 8, eighth, 8th, ate
  9: nine, 9, ninth, 9th
  -1: last, final

places:
  top: top, upper, higher, above, up, highest, topmost
  bottom: bottom, lower, below, down, lowest, underneath
  left: left, leftmost
  right: right, rightmost
  middle: middle, centre, center, central, inside
  corner: corner
  edge: edge, side, outside
