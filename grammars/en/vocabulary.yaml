# The small words that the parser needs. Lists are separated by commas; case and apostrophes do not matter.
wake_word: referee
# How the default wake word gets spelled. "Ref" is left out: people shout it at the television.
wake_synonyms: referree, refree, referi

# Dropped anywhere.
hesitations: um, umm, uhm, uh, uhh, er, erm, err, eh, hm, hmm, mm, mmm, ah, ahh
# Dropped inside a command or an answer, never inside a clue: "we really just want to give up".
padding: >-
  just, really, even, actually, probably, definitely, totally, quite, still, already, all, ever, honestly, simply,
  basically, literally, maybe, perhaps, please, kindly, a bit, a little, a little bit, very, so, now, kind of, sort of,
  like, exactly, possibly, pretty much, kinda, somehow, quickly, though, anyway, then
# May stand before a phrase, or before the wake word.
openers: >-
  ok, okay, right, alright, all right, so, well, oh, ooh, oo, hey, hi, hello, and, now, then, yeah, yes, yep, please,
  actually, oops, whoops, sorry, excuse me, thanks, thank you, come on, go on, wait, good, fine, cool, great, lets see,
  here goes, here we go, oi, yo, dear, aha, hang on, hold on, but, anyway, look, listen, gosh, everyone, everybody,
  guys, folks, people, you lot, kids, team, listen up, let me think, let me see, hang on a second, i know, ive got it,
  ive got one, got it, got one, weve got it, weve decided, we agree, here it is, here it comes, ready, this time, yay,
  wow, whoa, ugh, aw, aww, argh, oh dear, oh no, oh god, oh gosh, righto, right then, okey dokey, sure, like, i think,
  i guess, in that case, mr, mister, quick, quickly, hurry up, never mind, i dont know, we dont know, not sure,
  go for it, lets go, my turn, easy, i reckon, excellent, brilliant, lovely, nice, phew, uh oh, we dont mind,
  i dont mind, we dont care, pardon, pardon me, cheers, ta, bye, hurray, hooray, alrighty
# May stand after one.
closers: >-
  please, then, now, thanks, thank you, ok, okay, yeah, i think, i guess, i reckon, we think, for sure, definitely,
  right, everyone, everybody, guys, folks, i suppose, we reckon, maybe, this time, i hope, alright, thank you very
  much, for me, for us, obviously, good luck, probably, i bet, sorry, dear, love, darling, sweetheart, sweetie, mate,
  perhaps, i believe, for now
# Laughter and the like, which may stand on either side.
interjections: >-
  ha, hah, haha, hahaha, heh, hehe, hehehe, hee hee, tee hee, ho ho, lol, ta da, tada, ta dah, wow, whoa, yay, woohoo,
  oops, whoops, phew, ugh, argh, gosh, blimey, crikey, yikes, jeez, aha, oh dear, oh well, voila, voilà, huh, meh
# Beside a command whose wake word comes last, only fillers and these may stand.
politeness: >-
  can you, could you, would you, can we, could we, can i, lets, we, i, we want to, that, it, this, this one, the, a bit,
  whats, what is, is it, are left, again, yet, for us, will you, id like to, wed like to, i want to, i need to,
  we need to, you, me, my, our, just, is, are, do, was, it is, so far, a little, tell us, tell me, have we got,
  do we have, have, a, some, lets have
# The speaker takes back what came before.
repairs: >-
  no wait, wait no, no sorry, sorry no, sorry, i mean, i meant, no i mean, no actually, actually no, actually,
  make that, scratch that, or rather, no no, no, oops, oh no, i mean no, or no, hang on, wait, no hang on, no i meant,
  sorry i mean, sorry i meant, no make that, no make it, wait i mean, change that to, wait change that to,
  no change that to, no change it to, wait make that, scrap that, or maybe not, sorry make that, actually make that,
  hold on, no hold on
# A command that follows one of these is not meant.
negations: >-
  dont, do not, not, never, didnt, wont, shouldnt, nobody said, no need to, doesnt, wouldnt, mustnt, nobody wants to,
  no one wants to
# The wake word after one of these, or before one of the next, is talk about the referee.
determiners: >-
  the, a, an, our, your, my, their, his, her, ask, tell, as, to, be, good, bad, of, some, any, which, every, being,
  playing, say, says, said, saying, called, im, youre, hes, shes, stupid, football, soccer, new, for, by, with, like, is
gossip: >-
  was, is, isnt, wasnt, said, says, has, had, hasnt, does, doesnt, didnt, thinks, thought, gave, got, must, will, wont,
  never, always, in, at, from, would, wouldnt, shouldnt, cant, cannot, couldnt, might, needs, wants, keeps, kept, knows,
  knew, likes, gives, makes, made, took, takes, told, tells, asked, called, calls, blew, blows, sent, stopped, stops,
  missed, saw, heard, hears, went, goes, came, showed, shows, ruled, decided, decides, means, sounds, looks, looked,
  seems, gets, used, allowed, paused, or, of, for, on, with, by, as, can, should, could, may, messed, ruined, forgets,
  ignored, ignores, cheated, cheats, booked, waved, awarded, added, ended, stood, ran, lost, talks, counted, wins, won,
  loves, hates, costs, listens, understands
# One of these verbs before one of these subjects makes a question instead: "referee is it my turn".
auxiliaries: >-
  is, isnt, was, wasnt, has, hasnt, had, does, doesnt, didnt, will, wont, would, wouldnt, can, cant, could, couldnt,
  should, shouldnt, may, might, must
subjects: i, we, it, that, this, there, he, she, they, my, our, anyone, anybody, you, everyone, someone
articles: a, an, the, some
# Between two guesses.
alternatives: or, either
# Between names.
joiners: and, plus, also, then, next, with, oh, theres

# Never a clue, a guess or a name by themselves.
empty_words: >-
  the, an, is, was, were, are, be, been, it, its, that, thats, this, these, those, so, not, to, of, and, or, but, if,
  we, our, ours, your, yours, my, their, his, her, they, what, whats, which, how, why, too, very, really, just, yet,
  already, again, going, coming, gonna, please, ok, okay, yes, yeah, no, nope, wait, wrong, ready, anyway, though, then,
  now, for, isnt, wasnt, dont, sorry, um, uh, er, hmm, oh, ooh, maybe, probably, something, nothing, anything, me, him,
  them, us, he, she, i, im, everyone, everybody, guys, hers, theirs, actually, honestly, obviously, definitely,
  basically, literally, cant, wont, doesnt, didnt, gotta, kinda, whatever, because, anyone, anybody
# Several words that hold one of these are talk, unless a dictionary has them as one word.
talk_words: >-
  i, im, ill, ive, id, me, you, youre, he, hes, she, shes, him, us, them, a, am, has, have, had, do, does, did, didnt,
  doesnt, can, cant, could, will, wont, would, should, shall, might, must, got, get, say, said, think, know, need,
  want, in, on, at, by, with, from, about, as, than, like, up, out, off, over, there, here, when, where, who, because,
  remember, better, worse, quite, pretty, rather, always, never, still, last, next, time, turn, go, obviously,
  honestly, apparently, today, tonight, tomorrow, soon, later, every, everyone, everybody, anyone, someone, nobody,
  all, any, much, more, lets, sit, come, stop, shut, hurry, thanks, thank, sure, mine, well, right, together, only,
  first, good, nice, bad, great, lot, lots, bit, kind, sort, super, totally, absolutely, completely, seriously,
  slightly, fairly, almost, nearly, way, total, utter, pure, dead, extremely, terribly, perfectly, incredibly,
  surprisingly, genuinely, truly, simply, badly, correctly, quickly, carefully, wrongly, randomly, blindly, once,
  twice, each, both, either, neither, often, sometimes, usually, again, after, before, until, while, into, under,
  youve, weve, theyre, theres, youll, shouldnt, couldnt, wouldnt, arent, havent, hasnt, needs, goes, comes, takes,
  gets, makes, sounds, seems, looks, means, starts, begins, rhymes, ones, mate, darling, dear, one, made, tough, ever,
  somewhere, anywhere, eventually, wildly, slowly, loudly, quietly, properly, finally, instead, anybody, somebody,
  due, minutes, seconds, worked, helped, sucked, failed, rocks, taken, gone, done, given, giver, clue, hint, guess,
  answer, final, fair, funny, true, itll, thatll, itd, thatd, theyll, theyve, theyd, youd, whos, heres, wheres,
  werent, wanna, thing, things, stuff, taking, ages, forever, getting, proving, nowhere, bust
# What people say about a clue or a guess. Each is a clue only with its letter: "T for terrible".
remarks: >-
  terrible, awful, dreadful, horrible, useless, hopeless, pointless, impossible, obvious, brilliant, amazing, awesome,
  excellent, fantastic, perfect, better, best, worse, worst, easier, harder, tricky, unfair, correct, allowed, cheating,
  stinks, sucks, counts, works, helps, wins, matters, stands, fine, legal, illegal, gone, taken, hardest, easiest,
  there, lame, worthless, irrelevant, ridiculous, alright, pathetic, vague, confusing, needed, misleading, unhelpful,
  helpful, required, missing, unclear,
  lousy, daft, bonkers, crappy, rubbishy, naff, dodgy, dire, abysmal, atrocious, appalling, horrendous, horrid,
  woeful, feeble, tenuous, superb, fabulous, marvellous, incredible, ingenious, hilarious, absurd, meaningless,
  mediocre
# May stand round the answer to a question: "Leo can go first", "yes, I think we should".
asides: >-
  i, im, we, were, weve, well, it, its, that, thats, this, he, she, hes, shes, is, was, are, am, be, can, could, should,
  will, would, must, might, do, does, did, have, has, had, got, lets, let, think, reckon, guess, suppose, believe, say,
  said, heard, sure, pretty, quite, really, definitely, probably, maybe, obviously, clearly, totally, absolutely,
  actually, honestly, of course, by a mile, just, only, so, then, now, first, this time, that time, that one, this one,
  please, thanks, thank you, sorry, afraid, ok, okay, fine, good, right, here, there, too, all, better, as well,
  for sure, again, id, wed, thatd, thatll, itd, itll, going to, got to, want to, fair, true, already, vote, pick,
  choose, with us, at home, without a doubt, no doubt, no question, easily, surely, certainly, by a whisker, by a hair,
  by miles, by a second, by far, i believe, bet, sounded like, seemed, for me, for certain, hands down, gets it
# Names that are also talk words.
namesakes: >-
  will, mum, mom, mummy, mommy, dad, daddy, gran, granny, grandma, grandpa, grandad, nan, nana, auntie, aunt, uncle
# They have the shape of a set phrase.
idioms: >-
  t for two, t for three, t for ten, t for twelve, t for tonight, e for effort, i for instance, o for once, o for one,
  c for certain, y for you, i like, u like, a like, o like, a for anyone, y for yourself, c for christs, o for others,
  is a secret, is a surprise, is top secret, is a joke, is a mess, is a stretch, is a disaster, is a cracker, is a
  giveaway, is a long shot, is a noun, is a verb, is an adjective, is one word, is two words, is the same, answer is
  final, guess is final, r for real, b for real, clue is the letter, first clue is free, clue is a clue, answer time
  everyone, answer time guys, t for 2, t for 3, t for 4, t for 10, t for 12, is all right, on a moment, on a second,
  on a minute, on a sec, wait a moment, wait a second, wait a minute, wait a sec, going with mum, going with mom,
  going with dad, going with daddy, going with grandma, going with grandad, going with grandpa, going with granny,
  going with friends, let me see now, let me see then, let me see here, we say grace, we say goodbye, we say hello, we
  say thanks, we say goodnight, we say cheers, answer is no, answer is yes, answer is simple, answer is easy, answer
  is clear, give you a, take the bus, take the train, go for a, go for an, go with the, going for a
# At the end of an utterance, these take back what it asked for.
retractions: >-
  never mind, nevermind, no wait, wait no, wait, no, no no, nah, forget it, forget that, forget about it, scratch
  that, scrap that, cancel that, ignore that, ignore me, leave it, dont, dont bother, do not, not yet, not now, not
  really, maybe not, or not, or maybe not, better not, lets not, hang on, hold on, just kidding, only joking, just
  joking, only kidding, kidding, we dont, i dont, we wont, were not, we do not, its fine, its okay, its ok, its
  alright, no need, it doesnt matter, doesnt matter, on second thoughts, on second thought, i take that back, ive
  changed my mind, weve changed our minds, changed my mind, dont do that, dont do it, keep it, leave it be, leave it
  as it is
# After a command, these turn against it, whatever follows.
about_turns: >-
  no, nope, nah, oh no, oh wait, wait, actually, hang on, hold on, not really, on second thoughts, on second thought,
  false alarm, never mind, just kidding, only joking, just joking, only kidding, scratch that, scrap that, or not,
  maybe not, then again, i take that back, changed my mind
# They may negate a command, or only lead up to it: "no pause", "no undo that".
refusals: >-
  no, isnt, arent
# Each may be a clue or a guess, or what is thought of one. After "my clue is", the host asks which.
opinions: >-
  rubbish, garbage, trash, junk, crap, pants, nonsense, gibberish, genius, stinker, cracker, corker, belter,
  doozy, shocker, disaster, mess, joke, stretch, gamble, giveaway, winner, masterpiece, mystery, surprise, secret,
  struggle, challenge, nightmare, weird, strange, odd, silly, stupid, dumb, crazy, mad, nuts, boring, dull, weak,
  poor, short, long, simple, random, cryptic, obscure, subtle, clever, smart, cheeky, sneaky, risky, rude, epic, ace,
  wicked, wonderful, beautiful, special, different, similar, late, quick, slow, hard, easy, difficult, cool,
  interesting, embarrassing, shocking, abstract, creative, original, clear, close, tragic, fun, lucky, wild, bizarre,
  ambiguous, complicated, basic, decent, solid
# After these, any word that is no noun may be an opinion.
forecasts: >-
  going to be, gonna be, will be, would be
# "Referee, is it ...?" with one of these is more likely a question than a guess.
table_matters: >-
  record, draw, tie, win, loss, foul, rule, joke, point, bonus, streak, mistake, problem, score, round, word, game,
  bedtime, dinnertime, lunchtime, teatime, late, early, raining, snowing, midnight, monday, tuesday, wednesday,
  thursday, friday, saturday, sunday
# They lead up to an opinion.
copulas: is, it's, was, clue's, answer's
# A request that begins with one of these asks about a command, and does not give it: "has Leo gone?"
question_starts: is, was, are, were, has, did, does
# A remark that holds one of these casts doubt on the phrase beside it.
hedges: >-
  if, but, or, unless, maybe, perhaps, said, says, say, saying, asked, remember, last time, not, dont, didnt, instead,
  was, were, unsure, should we, shall we, wait, whenever, when, every, always, usually, never
# Where there is no punctuation, these begin a remark.
remark_starts: >-
  that, thats, thatll, this, youll, you, good luck, see if, there you, here you, hope, i hope, its, were sure, go on,
  come on, lets see, my fault, my bad, we, because, i, just
# No clue or guess, even where the host has asked for one or a letter goes with it.
small_words: >-
  the, a, an, is, it, its, that, thats, this, these, those, of, to, and, or, but, if, so, me, my, our, your, we, i,
  im, he, she, they, them, him, her, us, ok, okay, oh, ooh, yeah, um, uh, er, hmm, what, whats, erm
# Said by themselves, these are everyday remarks, and are not held.
exclamations: >-
  yes, yep, yup, aha, wow, whoa, ugh, argh, oops, whoops, yay, gosh, blimey, crikey, damn, darn, bother, haha, ha,
  huh, hey, hi, bye, goodbye, cheers, ta, thanks, sorry, please, pardon, phew, yikes, jeez, shh, shush, hurray,
  hooray, alright, right, well, cool, great, nice, lovely, sure, exactly, indeed, interesting, seriously, tricky,
  difficult, hard, easy, tough, almost, nearly, close, thinking, dunno, true, agreed, correct, perfect, brilliant,
  awesome, excellent, fine, good, done, ready, oi, ouch, ow, aw, aww, meh, mhm, goodness, honestly, absolutely, weird,
  clever, hello, ref
# They turn a mused word down.
denials: >-
  no, nope, nah, wrong, not quite, not that, not really, no no, not it, thats not it, afraid not, try again
# Where a clue or guess is asked for, these are none.
shrugs: >-
  idk, dunno, i dunno, dont know, i dont know, no idea, no clue, not sure, im not sure, dk, no guess, pff, lol
# Typed alone, these are commands; any other word is the clue or guess that is due.
commands: >-
  undo, redo, pass, help, pause, quit, exit, score, rules, repeat, clues, letters, swap, skip, challenge, allow,
  louder, quieter, rematch, resume, show, hide, yes, overrule
# In a list of players these describe a person, as do the next where they stand beside one.
relations: >-
  wife, husband, partner, girlfriend, boyfriend, son, sons, daughter, daughters, kid, kids, children, child, boy,
  boys, girl, girls, twins, brother, brothers, sister, sisters, mother, father, parents, cousin, cousins, niece,
  nephew, friend, friends, neighbour, neighbor, neighbours, neighbors, grandson, granddaughter, grandchildren,
  grandkids, little, young, youngest, eldest, oldest, baby, colleague, flatmate, roommate, called, named
relation_leads: >-
  my, our, her, his, their, the, two, three, four, both, big, old, older, younger, best, lovely, dear
oneself: >-
  me, myself
# A name may follow one of these, and so may a state: "I'm Sam", "I'm hungry".
introducers: i'm, am, we're, are, it's, is, that's
# Between two questions.
conjunctions: >-
  and, also, plus

# The templates have the wording on the left; those on the right mean the same.
rewordings:
  we're: we are
  i'm: i am
  it's: it is
  that's: that is
  you're: you are
  she's: she is
  he's: he is
  what's: what is
  who's: who is
  we've: we have
  i've: i have
  we'll: we will
  i'll: i will
  don't: do not
  didn't: did not
  doesn't: does not
  isn't: is not
  wasn't: was not
  can't: cannot, can not
  haven't: have not
  going to: gonna
  want to: wanna, would like to, would love to
  we want to: we'd like to, we'd love to, we'd rather
  i want to: i'd like to, i'd love to, i'd rather
  got to: gotta
  give me: gimme
  let me: lemme
  don't know: dunno
  nobody: no one, noone
  everyone: everybody
  someone: somebody
  any more: anymore
  clue: hint
  clues: hints
  okay: ok
  they're: they are
  there's: there is
  you've: you have
  weren't: were not
  aren't: are not
  won't: will not
  let's: let us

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

# A length of time is an amount and a unit. Digits need no entry.
amounts:
  0.5: half a
  1: one, a
  1.5: one and a half
  2: two, a couple of
  3: three
  4: four
  5: five
  10: ten
  15: fifteen
  20: twenty
  30: thirty
  40: forty
  45: forty five
  50: fifty
  60: sixty
  90: ninety
units:
  1: second, seconds, secs
  60: minute, minutes, min, mins
