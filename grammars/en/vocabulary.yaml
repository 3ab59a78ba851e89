# The small words that exact phrases and values need. Lists are separated by commas; case and apostrophes do not matter.
wake_word: referee
# How the default wake word gets spelled. "Ref" is left out: people shout it at the television.
wake_synonyms: referree, refree, referi

# May stand before an exact phrase, and after one.
fillers: um, umm, uh, er, erm, hmm, ok, okay, right, alright, so, well, oh, hey, and, now, then, please, thanks
closers: please, then, thanks, um, uh, ha, haha, hehe
# No clue, guess or name in an exact phrase. A line that has one in that place is left to the reader.
small_words: >-
  the, a, an, is, was, are, be, it, its, that, thats, this, these, those, of, to, for, in, on, at, with, and, or, but, if,
  so, not, no, nope, yes, yeah, yep, me, my, our, your, you, we, were, i, im, he, she, they, them, him, her, us, ok, okay,
  oh, ooh, um, uh, er, erm, hmm, what, whats, which, who, how, why, very, really, just, yet, again, now, then, here, there,
  please, thanks, sorry, maybe, wait, ready, coming, wrong, anyone, everyone, nobody, something, nothing, lets, have, do,
  dont, got, dunno, idk, final, time, too, all, together, hello, hi, never mind
# Each may be a clue or a guess, or a remark. After one of the `copulas`, the host asks which.
opinions: >-
  rubbish, garbage, crap, nonsense, genius, disaster, mess, joke, stretch, giveaway, mystery, surprise, secret, weird,
  strange, odd, silly, stupid, dumb, crazy, boring, weak, poor, short, long, simple, random, clever, rude, hard, easy,
  difficult, tricky, good, great, bad, fine, terrible, awful, useless, hopeless, impossible, obvious, brilliant, perfect,
  better, worse, correct, right, allowed, cheating, fair, unfair, record, draw, tie, foul, over, bedtime, late, raining
copulas: is, it's
# Typed alone, these are commands; any other word is the clue or guess that is due.
commands: >-
  undo, redo, pass, help, pause, quit, exit, score, rules, repeat, clues, letters, swap, skip, challenge, allow,
  louder, quieter, rematch, resume, show, hide, overrule
# A player with one of these names is warned.
answers: yes, yeah, yep, okay, ok, sure, no, nope, nobody, no one, me, anyone
# What is written with a capital: only `names`, or all `nouns`.
capitals: names
articles: a, an, the, some
# Between two guesses.
alternatives: or, either
# Between names, letters or parts of a number.
joiners: and, plus, then
oneself: me, myself, i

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
  S: es, ess, esses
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

# What may stand in a length of time beside whole numbers, and its units in seconds.
amounts:
  0.5: half
  2: couple
units:
  1: second, seconds, sec, secs, s
  60: minute, minutes, min, mins

languages:
  en: english
  de: german, deutsch
