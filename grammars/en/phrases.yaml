# What players may say, as hassil templates, one to a line. host/dialogue/intents.py says when each entry is live.
#   plain     needs no wake word, and must fill the utterance
#   woken     needs the wake word, and must fill the rest of the utterance
#   keywords  needs the wake word, and may stand anywhere in the rest
# Slots: {word} a clue or guess, {any} anything, {letter} {old_letter} {letters} {loose_letter}, {player} {other_player}
# (also as possessives), {name} {names} new names, {number}, {place}. Fillers are in vocabulary.yaml.

rules:
  we: (we|i)
  we_will: (we'll|i'll|we will|i will|we're going to|i'm going to|we're gonna|i'm gonna|we want to|i want to|we'd like to|i'd like to|let's|let me)
  can_we: (can|could|may|shall) (we|i)
  wish: (<we_will>|<can_we>)
  we_have: (we've got|i've got|we have|i have|we got|i got|we have got|i have got)
  my: (my|our|the)
  nth: (first|second|third|fourth|fifth|next|last|final|new|other|1st|2nd|3rd|4th|5th)
  clue: (clue|hint)
  clue_is: (<clue> is|clue's|<clue> will be|<clue> would be|<clue> number {number} is)
  the_letter: "[the|an|a|that] [letter] {letter} [tile]"
  take: (take|use|mark|pick|choose|have|go with|go for|play)
  as_in: (for|as in|is for|like in|as for)
  answer: (final answer|final guess)
  its: (it's|it is|its)
  that_is: (that's|that is|that was|it's|it is|it was)
  word: (word|term|card|one)
  yes: >-
    (yes|yeah|yep|yup|yea|aye|sure|ok|okay|alright|all right|uh huh|mm hmm|mhm|of course|absolutely|definitely|certainly|
    go on|go ahead|go for it|do it|fine|agreed|correct|exactly|indeed|why not|fair enough|that's fair|that's right|that's fine|that's correct|
    i suppose [so]|we do|we are|i do|we're sure|i'm sure|sounds good|let's do it|please do|you bet|right|affirmative|we have)
  no: >-
    (no|nope|nah|no way|uh uh|not yet|not really|not now|never mind|don't|do not|we don't|negative|cancel [that]|forget it|
    of course not|definitely not|absolutely not|certainly not|wait|hang on|hold on|keep going|keep playing|carry on|
    we'll keep (going|trying|playing)|let's keep (going|trying|playing)|one more (try|go|clue)|no thanks|no thank you|rather not|stop)
  got_it: (got|said|guessed|had|shouted|called) (it|that|the word|that one) [right|first]
  point: (point|one|card)
  out_of_words: (out of words|out of word|the (letter|letters|word|clue|tile|tiles) (one|game)|the one with the (letters|tiles|clues))
  outlines: (outlines|outline|out lines|the (chain|shape|shapes|shaping|drawing) (one|game)|the one with the chain|the chain)
  duel: ([the|a] (duel|dual)|[in|as|with] [two] teams|team (versus|vs|against) team|[the] team (game|one|version|mode)|against each other)
  play: "[<wish>] [play|do|try|start|have] [a (game|round) of]"
  off: (no|no more|without|turn off|switch off|stop|drop|disable|get rid of|don't want|forget)

intents:
  # The secret
  show:
    plain: |
      [(can|could|will) you] show (me|us) [it|<my> (word|words|term|card)]
      show [it|<my> (word|words|term|card)] [to (me|us)]
      [i'm|i am|we're|we are] ready [now]
      (let me|let us|let's|<can_we>) (see|look|have a look) [it|[at] <my> (word|words|term|card)]
      ready show me
  hide:
    plain: |
      [<we>|i've|we've] (got it|seen it|have it) [hide it|you can hide it]
      [you can] hide [it|that|<my> (word|term|card)]
      (done|i'm done|all done|ok|okay|thanks|thank you)
  forgot:
    woken: |
      what's my (word|term)
      remind me
    keywords: |
      (forgot|forgotten|forget|can't remember|don't remember|missed|didn't see|didn't catch|didn't get to see) (<my> (word|term|card)|it|what it (was|is))
      (i|i've|i have) (forgot|forgotten)
      what (was|is) (my|our) (word|term)
      (see|show me|show|look at) (it|<my> (word|term|card)) (again|once more|one more time)
      (show me again|another (look|peek)|remind me of <my> (word|term))
  redraw:
    keywords: |
      (can't|cannot|can not|couldn't) read
      too hard to read
      (peeked|peeking|peeped|cheated|cheating|was looking|is looking|looked)
      (saw|seen|can see|could see) (it|<my> (word|term|card)|the screen)
      (eyes open|eyes were open|opened (his|her|their) eyes)
      (said|gave away|blurted out) (my|the) (word|term) (by accident|by mistake|out loud)
      (replay|restart) (the|this) (round|turn)
  choose:
    plain: |
      [<wish>] [<take>] [word] number {number}
      [<we>] (choose|pick|want|take) [word] [number] {number}
      [<wish>] [<take>] [the] {number} [one|word]
      [<we>] (choose|pick|want|take) the {number} [one|word]
      word {number}
  swap:
    woken: |
      (new|another|different|other) <word>
      change [it]
    keywords: |
      (swap|swop|swapping)
      (a|an) (new|different|easier|other|better) (word|term|card|one)
      another (word|term|card)
      (use|spend|play|using) (my|a|our|one of our|the) [swap] token
      (change|switch|exchange) (<my>|this|that) (word|term|card)
      (don't|do not) know (what (that|it|this) [word] (means|is)|(that|this|the) (word|one))
      never heard of (it|that|this)
      what does (that|it|this) [word] mean
  skip:
    woken: |
      next (word|term|card|one|round)
    keywords: |
      skip

  # Clues
  mark:
    plain: |
      [<wish>] mark [the|an|a] [letter] {loose_letter} [tile]
      <we_will> <take> <the_letter>
      (<we> (take|choose|pick|use)|i'm (taking|using|marking)) <the_letter>
      (arrow|put (the|an) arrow) on <the_letter>
      [the] letter {letter}
      mark <the_letter> [in|on|at] [the] {place} [one|row]
      mark the {place} {letter}
  mark.bare:
    plain: |
      {letter}
  clue:
    plain: |
      (my|our) [<nth>] <clue_is> {word}
      [my|our] [<nth>] <clue> [number {number}] {word}
      [the] <nth> <clue_is> {word}
      (here's|here is) (my|a|the) [<nth>] <clue> {word}
      {word} is my [<nth>] <clue>
      [<we_will> <take>|<we> take|mark|using|with] <the_letter> [and] [<my>] [<nth>] (<clue_is>|<clue>) {word}
      (<we_will> <take>|mark) <the_letter> (<as_in>|and say|and it's|and i'll say) {word}
      mark <the_letter> {word}
      [<my>] [<nth>] (<clue_is>|<clue>) {letter} <as_in> {word}
    woken: |
      <we_will> say {word}
  clue.quoted:
    plain: |
      [the] <clue_is> {word}
  clue.for:
    plain: |
      [the] [letter] {letter} <as_in> {word}
  clue.bare:
    plain: |
      [<its>] {word}
  offer.clue:
    plain: |
      (my|our) [<nth>] <clue> is
    woken: |
      <we_have> (one|it|a clue|my clue|an idea|another [one|clue])
      (here's|here is|here comes) my [<nth>] clue
      [my] clue
      <wish> give (a|my) clue
  burn:
    keywords: |
      (burn|burning|waste|discard|ditch|dump|sacrifice|throw away|throw out|get rid of) [the|an|a|that] [letter] {loose_letter}
  tile:
    plain: |
      [the] [number] {number} [one|{letter}]
      [the] [{letter}|one] [in|on|at|to] [the] {place} [one|{letter}|row|column|side|hand side]
  tile.row:
    plain: |
      [the] [{letter}|one] [in|on] (row {number}|[the] {number} row)
  tile.column:
    plain: |
      [the] [{letter}|one] [in|on] (column {number}|[the] {number} column)

  # Guesses
  guess:
    plain: |
      [our|my|the] <answer> [is|will be|<its>|is <its>] {word}
      [our|my|the] final answer's {word}
      [<its>|<we> say|<we> think [<its>]] {word} [is our|is my|that's our|that's my] <answer>
      (our|my) (guess|answer) is {word}
      we guess [<its>] {word}
      (we're guessing|we are guessing|we'll guess|we will guess|we're going to guess) [<its>] {word}
      [<we_will>|we] lock (in|it in) {word}
      [we're|we are|i'm] locking (in|it in) {word}
      {word} lock (it|that) in
      (we're|we are) going with {word}
    woken: |
      (is|was) (it|the word|the answer) {word}
      (could|might|would) it be {word}
      <we> (think|reckon|believe|say|guess) [<its>|that <its>|the word is|the answer is] {word}
      (it's|it is|it must be|it's got to be|it has to be|the answer is|the word is|answer|guess|how about|what about|maybe) {word}
      (<we_will> (say|guess|try|go with|go for)|we're saying) {word}
  guess.bare:
    plain: |
      [<its>|is it|maybe|<we> think [<its>]] {word}
  offer.guess:
    plain: |
      [our|my] <answer> is
      our (guess|answer) is
    woken: |
      [our|my] <answer>
      <we_have> (a guess|an answer|our answer|our guess)
      <we> know [it|what it is]
      (<wish>|we're ready to) (guess|answer|make a guess)
  pass:
    woken: |
      [<we>|<we_will>] pass
      next
      no clue
    keywords: |
      (we|we'll|we will|let's|i|i'll|no idea|have to|going to) pass
      (next|another|one more|more) (clue|clues|hint)
      (no idea|no guess|not a clue|haven't got a clue|haven't a clue|have no clue|we don't know|dunno)
  give-up:
    woken: |
      (tell us|we quit|we're stuck|we're stumped)
    keywords: |
      (give|giving|gave) (up|in)
      (hopeless|surrender|concede|forfeit|throw in the towel|it's impossible|this is impossible)
      just tell us
      (tell us|reveal) (the (word|answer|term)|what it (is|was))
      (stop|end|abandon|drop|quit|scrap|forget|leave) (this|the|that) (one|round|word|turn)
      save (our|the|some) (letters|tiles)
      (nobody's|no one's|nobody is|no one is|noone's) (getting|guessing|going to get|gonna get|ever going to get) (it|this|that)
      (nobody|no one) (can|will) (get|guess) (it|this|that)
      (never|not) (going to get|gonna get|get|getting) (it|this|that)
      (can't|cannot) (get|guess) (it|this|that)
  tell:
    plain: |
      [<my> (word|term|answer)|it] (was|is) {word}
  tell.bare:
    plain: |
      {word}
  verdict.yes:
    plain: |
      [<yes>] (that's it|that is it|you got it|you've got it|they got it|spot on|bingo|that's the one|it is) [well done]
      [<yes>] well done
  verdict.no:
    plain: |
      [<no>] (wrong|that's wrong|that's not it|not quite|it isn't|it's not|try again|afraid not|not that|incorrect) [sorry]

  # Stealing
  steal:
    plain: |
      [<yes>] [<wish>|<we>|we're] (steal|take|have|want|nick|pinch|grab|stealing|taking|give us) [the|their|your|an|a|one] [letter] {loose_letter} [tile] [[{old_letter}] <as_in> {any}]
      [the|their] [letter] {letter} [[{old_letter}] <as_in> {any}]
  steal.none:
    plain: |
      [<no>] [<we_will>] (leave (them|it) [alone|be]|let them (keep it|keep them|be|off)|be nice|pass)
      [<no>] (nothing|none|no (steal|stealing)|[we] (don't|won't) [want to] steal [anything|one])

  # Outlines
  credit:
    plain: |
      [<we> think|<that_is>|<we> think <that_is>|definitely|probably] {player} [did|was|was first|first|<got_it>|was the first|was quickest|was fastest]
      [<that_is>] me {player}
      [a] point (to|for) {player}
  credit.called:
    plain: |
      {player} <got_it>
    keywords: |
      {player} [just|already|has|definitely] <got_it>
      {player} (was|is) (right|first)
      (you missed|didn't hear) {player}
      (point (to|for)|give (the|a) point to) {player}
  credit.me:
    plain: |
      [<that_is>] me
      (i did|i was [first]|i <got_it>|mine|over here)
  credit.tie:
    plain: |
      [<that_is>|both] {player} and {other_player} [together|both|at the same time|tied|at once|<got_it> [together]]
      ([<that_is>] a (tie|draw)|both [of (them|us)])
  credit.nobody:
    plain: |
      [no] (nobody|no one|noone|none of us) [did|yet|<got_it>] [carry on|keep going|go on|continue]
      [no] (false alarm|continue|wrong|that's wrong|that wasn't it|that's not it)
  ring:
    woken: |
      (somebody|someone|we|they|i|he|she) [just] <got_it>
      (that's it|that was it|bell|ring [the bell])
  recredit:
    keywords: |
      (that|the|the last|last) <point> (was|is|goes to|should go to|belongs to|was for|should be|should have gone to) {player}
      (it|that) was [actually|really] {player} not {other_player}
      (it|that) (wasn't|was not) {other_player} (it|that) was {player}
      {player} [<got_it>] not {other_player}
      give (it|that|that point|the last point) to {player}
      give {other_player} point to {player}

  # Answers
  "yes":
    plain: |
      <yes> [<yes>] [<yes>]
  "no":
    plain: |
      <no> [<no>] [<no>] [sorry]
  "yes.foul":
    plain: |
      [<yes>] [<we>] (accept|accepted) [it|that|the foul]
      [<yes>] (<that_is> a foul|guilty|my bad|you got me|oops)
  "no.foul":
    plain: |
      [<no>] (overrule|overruled|allow it|let it (go|stand)|<we> don't accept [it|that]|not a foul|<that_is> not a foul|it wasn't|it's fine|it's allowed|that's allowed)
  "yes.give-up":
    plain: |
      [<yes>] (<we> give up|give up|[just] tell us)
  reopen:
    plain: |
      [<wish>] (correct|fix|change|reopen|mend) [it|that|the result|the score]
      correction
  replay:
    plain: |
      [<wish>] (replay|re play|redo|play [it] again) [it|that|the round] [with a new (word|term)]
      [a] new (word|term)

  # Corrections
  instead:
    plain: |
      [no] <we> (said|meant) {word} [not {any}]
      [no] <we> (said|meant) [{letter} <as_in>|<answer>|my clue is] {word}
      [no] not {any} [but|<we> said|<we> meant|<its>] {word}
      no (it was|it's) {word} [not {any}]
      no {word} not {any}
      [no] <we> didn't say {any} <we> said {word}
    keywords: |
      you misheard [<we> said|it was] {word}
  instead.spelled:
    plain: |
      [no] (<its>|that's) (spelled|spelt) {letters}
    woken: |
      [<we>|you] (spell it|spell that|spelled|spelt) {letters}
  not-yet:
    plain: |
      [no] (wait|hang on|hold on|stop) [no] (not yet|not that|we're not sure|we weren't ready|we didn't mean (it|that))
      [no] not yet
  undo:
    woken: |
      (back|oops|whoops|cancel|mistake|wrong|that's wrong)
    keywords: |
      (undo|un do|rewind|scratch that|cancel that|ignore that|strike that|forget that|go back|step back|back up|back one)
      take (that|it|this|the last (one|clue|guess|move)|<my> (clue|guess)) back
      take back
      (wasn't|was not|isn't|is not|not) (a|my|our|the) [real|actual] (clue|guess|answer|final answer)
      (were|was|we're|we are) (only|just) (talking|chatting|thinking|joking|discussing|kidding)
      (weren't|wasn't|not) talking to you
      (didn't|did not|never) (mean (it|that|to)|say (that|anything))
      (misheard|heard (that|it|me|us) wrong|got (that|it) wrong|(was|made) a mistake)
  redo:
    keywords: |
      (redo|re do)
      put (it|that|things) back
      (undo|cancel|take back) the undo
      (how|as|the way) it was
      (didn't mean|did not mean|didn't want) to undo
  allow:
    woken: |
      (allow|allowed|no foul)
    keywords: |
      (should|must|does|has to|ought to) count
      (that|it) counts
      (count|allow|accept) (it|that|this|the (clue|guess|answer))
      (overrule|overruled|over rule|close enough|near enough|same thing)
      let (it|that) (go|stand|pass|count|slide)
      let (him|her|them|us|me) (have it|off)
      give (it to (us|them)|(us|them) (it|that|the point))
      <that_is> (fine|allowed|legal|okay|ok|fair|right|correct|not a foul)
      (wasn't|isn't) a foul
      should be allowed
  challenge:
    keywords: |
      (challenge|objection|we object|i object|foul|illegal|against the rules)
      <that_is> (not allowed|not fair|not legal|cheating|a rhyme|a translation|part of (it|the word))
      (that|it) (rhymes|doesn't count|shouldn't count|isn't allowed|can't be allowed)
      (used|using|use) (his|her|their|your) (hands|hand|fingers|finger)
      (pointed|pointing|gestured|gesturing|mimed|miming|acted it out|acting it out|touched the chain|touching the chain)
      (he|she|{player}|shaper) (spoke|talked|is talking|talking|made a letter|spelled it)
      (he's|she's) talking
      (just|only) (french|german|spanish|italian) for
      can't say that

  # Questions
  ask.why:
    woken: |
      why [not]
      how come
    keywords: |
      why (was|is) (that|it|this) [a] (foul|wrong|not allowed|illegal)
      why (a|the) foul
      (what was|what's|what is) (wrong with|the (foul|reason|problem))
      (why wasn't|why isn't) (that|it) allowed
      explain (the|that) foul
  ask.allowed:
    keywords: |
      (am i|are we) allowed
      (is|are) {any} (allowed|legal|permitted)
      (what's|what is|what isn't|what counts as) (allowed|not allowed|a foul|forbidden|banned)
      <can_we> (use|say) [a] (name|names|two words|rhymes|rhyme|plurals|compounds|numbers|letters|my hands)
      what (can't|can) (i|we) not say
      do names count
  ask.score:
    keywords: |
      (score|scores|standings)
      (are we|am i|who's|who is) (winning|ahead|leading|in the lead|in front|losing)
      how (are we|am i) (doing|getting on)
      how many (points|cards|words|have we (got|won|guessed))
      who won
  ask.turn:
    keywords: |
      (whose|who's|who is|which player's) (go|turn|word|clue|next|up|shaping|giving)
      is it (my|our|your|their|{player}) (go|turn)
      who (goes|has the (bubble|speech bubble|chain)|gives|starts)
      who's got the (bubble|speech bubble|chain)
      am i (next|up)
  ask.letters:
    woken: |
      (letters|tiles|grid)
    keywords: |
      (what|which) [are the] (letters|tiles)
      (letters|tiles) (are|have we got|do we have|left|remain|remaining)
      (read|say|tell (me|us)|list) [out|us|me] the (grid|letters|tiles|board)
      (what's|what is) (left|on the (grid|board|table))
  ask.tiles:
    keywords: |
      how many (letters|tiles) [are|have we got|do we have] [there] [left]
  ask.letter:
    keywords: |
      (have we|do we|have i|do i) [still] (got|have) [an|a|any|the|another] {letter}
      (is|are) there [still] [an|a|any|another] {letter}
      is [the] {letter} [still] (there|free|left|available|gone)
      any {letter} left
  ask.clues:
    woken: |
      (clues|the clues|recap)
    keywords: |
      (what|which) (were|was|are|is) (the|our|my|that|her|his) [<nth>] (clue|clues|hints)
      (repeat|read|say|list|remind (us|me) of|tell (us|me)|give us) [out|back] (the|our) [<nth>] (clue|clues)
      (clues so far|clues again|what clues|how many clues)
  ask.megaphone:
    keywords: |
      (megaphone|mega phone|final (word|say)|who decides)
  ask.swaps:
    keywords: |
      how many (swaps|swap tokens|tokens)
      (any|got a|have a|got my|have my) (swaps|swap|tokens|token) [token|tokens] left
      (swaps|tokens) left
      (do i|do we|have i|have we) [still] (have|got) (a|my|any) (swap|swaps|token|tokens)
  ask.players:
    keywords: |
      (who's|who is) (playing|in|on (my|our|which) team)
      (what|which|who) are the teams
      (what|which) team
  repeat:
    woken: |
      (what|pardon|sorry|huh|eh|again|repeat|once more)
    keywords: |
      (say|read) (that|it) (again|once more|one more time)
      (say again|come again|repeat (that|it|yourself)|pardon)
      what (did you|was that you) [just] (say|said)
      what was that
      (didn't|did not|couldn't) (hear|catch) (that|you|it)
  help:
    woken: |
      (now what|what now|what next)
    keywords: |
      help
      what (do|should|can|shall) (i|we) (say|do)
      what (am i|are we) (supposed|meant) to (say|do)
      what happens (now|next)
      (i'm|we're) (lost|confused)
      how do (i|we) (give a clue|guess|answer)
  rules:
    keywords: |
      how (do|does|should) (we|you|i|one) play
      how to play
      how does (this|it|the game|this game) (work|go)
      (the rules|rules|instructions|teach us|explain (the game|it|how))

  # Control
  pause:
    woken: |
      (wait|stop|hang on|hold on|one (moment|second|sec|minute))
    keywords: |
      (pause|time out|timeout|stop listening|don't listen|go to sleep|be right back|stop the clock)
      (hang on|hold on|wait) (a (minute|second|sec|moment|bit)|{any})
      (take|have|need|taking|having) a [little|short|quick] break
      (give us|just) a (minute|second|sec|moment)
      (pizza's|dinner's|food's|tea's|lunch is|dinner is|pizza is|food is) (here|ready)
  unpause:
    woken: |
      (go|go on|play|listen|start|ready|we're ready|let's (go|play))
    keywords: |
      (we're|we are|i'm|everyone's) back
      (resume|unpause|continue|carry on|wake up|start listening|listen again|keep going|back to the game|where were we)
  louder:
    keywords: |
      (louder|speak up|volume up|turn (it|yourself|the volume) up|too quiet|(can't|cannot|can hardly) hear)
  quieter:
    keywords: |
      (quieter|softer|volume down|turn (it|yourself|the volume) down|too loud|not so loud|keep it down|more quietly)
  briefer:
    keywords: |
      (shush|shh|sh|hush|shut up|be quiet|less (talking|talk|chat|chatter)|talk less|say less|stop talking|keep it short|(talk|talking) too much|fewer words)
  briefer.tones:
    keywords: |
      (tones only|(only|just) (tones|beeps|sounds)|no talking)
  wordier:
    keywords: |
      (talk more|say more|more (talking|help|hints)|(talk|speak) (again|to us|normally)|start talking|explain more|you can talk)
  quit:
    woken: |
      (quit|exit|save|save and (quit|exit|stop))
    keywords: |
      (finish|continue|carry on|do the rest|play the rest|pick (this|it) up) [this|it|the game|this game] (tomorrow|later|another (day|time)|next (time|week))
      save (the|this|our) game
      (stop|quit) (here|playing|for (now|today|tonight)|the game)
  quit.done:
    woken: |
      (bye|we're done|we're finished|that's all|that's enough)
    keywords: |
      (done|finished|enough|that's it|that's all) for (tonight|today|now|the night|the day|the evening)
      (goodbye|good bye|goodnight|good night|bye bye|call it a (night|day)|shut down|switch off|end the game|game over)
  rematch:
    plain: |
      [<wish>] [have|play] [a] (rematch|re match)
      [let's] play again
    keywords: |
      (rematch|re match|play again|go again|another (game|go)|one more game|new game|start (again|over)|same again)
  rematch.over:
    woken: |
      (again|once more|one more [time|round]|another [one|round])

  # People and real tiles
  join:
    woken: |
      {name} [is|has|will be|just] (joining|joined|joins|playing|wants to (play|join)|would like to (play|join)|is in|is back|is here) [us|in|too|as well|the game] [[and] [sits|sitting|is sitting] (after|next to|behind|beside) {player}]
      [<wish>|(can|could) you] (add|deal in|bring in|include) [player] {name} [to the game|in|too] [(after|next to|behind|beside) {player}]
      (deal|count|let) {name} (in|join|play) [after {player}]
      (can|could|may) {name} (play|join) [us|in|too] [after {player}]
      [<we_have>] [a] new player {name} [after {player}]
  leave:
    woken: |
      {player} [is] out
    keywords: |
      {player} [has|is|has just|just] (gone|left|leaving|leaves|quit|quits|going home|going to bed|off to bed|went home|went to bed|dropped out|dropping out|not playing|isn't playing|stopped playing|asleep|has to go|had to go|sitting out|doesn't want to play)
      (remove|drop|take out|without) {player}
      (take|count) {player} out
  rename:
    woken: |
      (rename|change) {player} [name] (to|as|into) {name}
      call {player} {name} [instead|from now on]
      {player} (is now|is called|name is|wants to be called|should be|is spelled) {name}
      (it's|my name is|her name is|his name is) {name} not {player}
  tiles:
    plain: |
      [the] [top|bottom|middle|next|last|{number}] row [{number}] [is|has|reads] {letters}
      [the] [new|next] (tile|letter) is [an|a] {letters}
      [<its>|<we_have>|that's] [an|a] {letters}
      [<its>|<we_have>|that's] [an|a] {letter} [{old_letter}] <as_in> {any}
  mend-tile:
    woken: |
      [no] (<that_is>|it should be) [an|a] {letter} not [an|a] {old_letter}
      [no] [<that_is>] not [an|a] {old_letter} (<that_is>|but) [an|a] {letter}
      (the|that) {old_letter} (is|should be) [really|actually] [an|a] {letter}
      change the {old_letter} (to|into) [an|a] {letter}

  # Set-up
  game.out-of-words:
    plain: |
      <play> <out_of_words>
      [<play>] [all] together
    keywords: |
      <out_of_words>
      (play|playing) (together|cooperatively|as one team|co op)
  game.duel:
    plain: |
      <play> <duel>
    keywords: |
      [<out_of_words>] <duel>
  game.outlines:
    plain: |
      <play> <outlines>
    keywords: |
      (play|do|try|start|game of|switch to|want|how about) <outlines>
      (outlines|the chain (one|game))
  names:
    plain: |
      [there's|there is|there are|it's|we're|we are|we have|we've got|the players are|players|it'll be|i'm|my name is|don't forget] {names} [too|as well|are playing|is playing]
  names.all:
    plain: |
      [no] (that's|that is) (everyone|everybody|all|it|the lot|all of us|us)
      [no] (nobody|no one) [else]
      [no] (done|just us|only us|we're all here|let's (go|start|play)|start|no more|we're ready)
  starter:
    plain: |
      [definitely|probably|<that_is>|that would be|that'll be|let] {player} [does|starts|first|goes first|can start|should start|start|obviously|of course]
    keywords: |
      {player} (starts|goes first|can start|will start|should start|begins)
      (start with|let) {player} [start|go first]
  starter.any:
    plain: |
      (anyone|anybody|whoever|you (choose|pick|decide)|[we|i] (don't mind|don't care|don't know)|[it] doesn't matter|me|i do)
  box.real:
    plain: |
      [<yes>] <we_have> (it|one|the box)
    keywords: |
      (real|actual|own|proper|physical) (box|game|set|cards and tiles|tiles and cards)
      (<we_have>|use|using|with|brought) the box
  box.cards:
    keywords: |
      (real|actual|own|proper|physical) cards
  box.tiles:
    keywords: |
      (real|actual|own|proper|physical) (tiles|letters|grid)
  box.blind:
    keywords: |
      (blind|blindly|(nobody|no one) (types|will type)|(no|without) typing)
  box.none:
    plain: |
      [no] [<we>] (haven't got|don't have|don't own|haven't|have no|do not have) [the box|a box|it|one|box|the game]
      no box
    keywords: |
      ((haven't got|don't have|don't own|without|not using) (the|a) box|no box|you deal|use your (cards|tiles))
  children:
    keywords: |
      (make it|keep it|something) (easy|easier|simple|simpler)
      (easy|easier|kids|children's|simple) (words|terms|mode|cards|deck|ones|version)
      for [the] (kids|children|little ones)
  children.off:
    keywords: |
      (make it (harder|hard|normal)|(harder|normal|all the|grown up|adult) words)
  variant.simple:
    keywords: |
      (simple (game|variant|rules)|(choose|pick) (our|my|the|your|their) own (word|words|terms)|let us (choose|pick))
  variant.shared-swaps:
    keywords: |
      (turn on|switch on|with|use|allow|enable|add|want|have|shared|share the|share) [the|shared|ten] (swap tokens|swaps|swapping)
  variant.own-swaps:
    keywords: |
      [turn on|switch on|with|use|allow|enable|add|want|have] [the] (swap tokens|swap token|swaps|tokens) (one each|one per (person|player)|one for (each|everyone))
      (one|a) (swap|token|swap token) (each|per (person|player))
      (own (swaps|swap tokens|tokens)|(everyone|everybody|each player) (gets|has) (a|one) (swap|token))
  variant.pairs:
    keywords: |
      (pairs|in twos|two at a time|two clue givers)
  variant.adjacent:
    keywords: |
      (adjacent|neighbouring|neighboring|touching|next to each other|(must|have to|need to|should) touch)
  variant.strict-fouls:
    keywords: |
      (strict|strictly|harsh|tough) [fouls|foul|on fouls|about fouls|with fouls]
  variant.gentle-fouls:
    keywords: |
      (gentle|lenient|forgiving|go easy on) [fouls|foul|on fouls|about fouls|with fouls]
  variant.free-play:
    keywords: |
      (free play|freeplay|(no|without) (points|scores|scoring|score|rounds)|[just] for fun|(don't|not|without) (keep|keeping|count|counting) (score|points))
  plain.simple:
    keywords: |
      <off> [the] simple (game|variant|rules)
  plain.swaps:
    keywords: |
      <off> [the] (swap tokens|swaps|swapping|tokens)
  plain.pairs:
    keywords: |
      (<off>|not in) pairs
  plain.adjacent:
    keywords: |
      (<off> [the] (adjacent|touching)|(don't have to|needn't|don't need to) (touch|be touching|be adjacent))
  plain.fouls:
    keywords: |
      (<off> (strict|gentle)|normal) fouls
  plain.free-play:
    keywords: |
      (<off> free play|with points|play for points)
  plain.all:
    keywords: |
      ((normal|standard|plain|basic) (rules|game)|no variants)
