# What players may say, as hassil templates, one to a line. host/dialogue/parsing/live.py says when each entry is live.
#   plain     needs no wake word, and must fill the utterance
#   woken     needs the wake word, and must fill the rest of the utterance
#   keywords  needs the wake word, and may stand anywhere in the rest
# Of several that fit, the one that spells out most wins, and a keyword among other words is checked
# against examples.yaml. A rare wording of a command belongs there, not here.
# Slots (fillers are in vocabulary.yaml):
#   {word}  a clue or guess                     {thing}  the same where the phrase says little: no talk word, no player
#   {the_echo}  what the host just repeated     {echoed}  that, or any {thing} in its place     {alike}  a {thing} that sounds like it
#   {any}  anything                             {aside}  small words round an answer
#   {player} {other_player}  also possessives   {name} {names}  new names
#   {newcomers}  several, joined by "and"       {first_name}  a word that could be a name
#   {team}  one or more players                {topic}  a theme                            {duration}  a length of time
#   {letter} {old_letter} {letters} {loose_letter} {number} {place}

rules:
  we: (we|i)
  we_will: >-
    (we'll|i'll|we will|i will|we're going to|i'm going to|we're gonna|i'm gonna|we want to|i want to|we'd like to|i'd like to|
    i'm just going to|i wanna|we wanna|i'd love to|i shall|we shall|let's|let me)
  can_we: (can|could|may|shall) (we|i)
  wish: (<we_will>|<can_we>)
  we_have: (we've got|i've got|we have|i have|we got|i got|we have got|i have got)
  my: (my|our|the)
  nth: (first|second|third|fourth|fifth|next|last|final|new|other|1st|2nd|3rd|4th|5th)
  clue: (clue|hint)
  clue_is: (<clue> [word|[number] {number}|this (time|round|go)|for (you|this one|this round)|now] (is|will be|would be|shall be)|clue's|hint's)
  the_letter: "[the|an|a|that] [letter] {letter} [tile]"
  take: (take|use|mark|pick|choose|have|go with|go for|play|do|try|grab|cover|shape|make)
  taking: (i'm|i am|we're|we are) (taking|using|marking|picking|choosing|having|doing|going with|going for|playing)
  she: (he|she|they|he's|she's|they're|someone|somebody|someone's|somebody's|everyone|everybody|{player})
  this: (it|that|this|(<my>|this|that) (word|term|card|one))
  person: (everyone|everybody|each [player|person|of us]|every (player|person)|we each|we all)
  as_in: (for|as in|is for|like|like in|as for|stands for)
  answer: (final|official) (answer|guess)
  ours: (our|my|the) [team|team's|real|actual]
  its: (it's|it is|its)
  that_is: (that's|that is|that was|it's|it is|it was)
  word: (word|term|card|one)
  yes: >-
    (yes|yeah|yep|yup|yea|aye|sure|ok|okay|alright|all right|uh huh|mm hmm|mm hm|mmhmm|mhm|of course|absolutely|definitely|certainly|
    go on|go ahead|go for it|do it|fine|agreed|correct|exactly|indeed|why not|fair enough|that's fair|that's right|that's fine|that's correct|
    i suppose [so]|we do|we are|i do|we're sure|i'm sure|sounds good|let's do it|please do|you bet|right|affirmative|we have|
    ya|yah|yeh|yes sir|okey dokey|sure thing|totally|very well|if you say so|true|that's true|i guess [so]|i think so|we think so|
    if (we|you) (must|have to|insist|like)|yuh huh|yeah why not|suppose so|(might|may) as well|afraid so|i'm afraid so|please|confirm|confirmed|that's it|good idea|oh well)
  no: >-
    (no|nope|nah|no way|uh uh|not yet|not really|not now|never mind|don't|do not|we don't|negative|cancel [that]|forget it|
    of course not|definitely not|absolutely not|certainly not|wait|hang on|hold on|
    one more (try|go|clue)|no thanks|no thank you|[i'd|we'd] rather not|stop|
    nuh uh|no chance|never|not at all|not this time|maybe not|let's not|better not|<we> don't think so|not quite yet|
    [<we>|i've|we've] changed (my|our) (mind|minds)|[<we_will>] (keep (going|trying|playing|guessing|at it)|carry on|play on|continue)|
    [<we_will>] (try again|(have|try) (another|one more) [go|try|clue])|one more|just kidding|only joking|
    (wait|hang on|hold on|give us|just) (a|one) (minute|second|sec|moment)|noo|nooo|noooo)
  got_it: (got|said|guessed|had|shouted|called|yelled|named|gets|won|wins) (it|that|the (word|answer|point)|that one|this one|there) [right|first]
  point: (point|one|card)
  out_of_words: (out of words|out of word|[the|a] (letter|letters|word|words|clue|clues|tile|tiles|alphabet|guessing) (one|game)|[the] (one|game) with the (letters|letter tiles|tiles|clues|grid))
  outlines: (outlines|outline|out lines|[the] (chain|shape|shapes|shaping|drawing|picture|necklace|string) (one|game|thing)|[the] (one|game) with the (chain|shapes)|the chain)
  duel: ([the|a] (duel|dual)|[in|as|with] [two] teams|team (versus|vs|against) team|[the|a] team (game|one|version|mode|match|battle|duel)|against each other|head to head)
  play: "[<wish>] [play|do|try|start|have] [a (game|round) of]"
  off: (no|no more|without|turn off|switch off|stop|drop|disable|remove|cancel|get rid of|don't (want|need|use)|forget)
  on: (turn on|switch on|put on|with|use|using|allow|enable|add|want|have|like|need|do|give us)
  pick: (<wish> <take>|<taking>|[<we>] (choose|pick|want|take|like|fancy)|i'd like|make it|how about|go with)
  with_letter: "[<we_will> <take>|<taking>|<we> (take|use|pick|choose)|mark|marking|using|taking|use|take|give me|i want|i'd like|<can_we> (have|take|use)|with|for|on] <the_letter>"
  decided: (<we_will> (say|guess|go with|go for)|we'd (say|guess)|we (guess|reckon)|(we're|we are|i'm) (going with|going for|saying)|<we> say)
  agreed: >-
    ((we're|we are) [all] (agreed|sure|certain|happy|decided|settled) [on]|(we've|we have) [all] (agreed|decided|settled) [on]|
    we [all] (agree|decided|agreed) [on]|everyone agrees|(it's|that's) (settled|decided|agreed))
  i_will: (i'll|i will|i'm going to|i'm gonna|i am going to|i shall)
  i_say: >-
    ((<i_will>|i want to|i'd like to|let me|let's) (say|try|go with|go for|give you|use)|
    i say|(i'm|i am) (saying|going with|going for|trying|giving you))
  per_word: ((a|per|for (each|every|a)|each) (word|round|turn|go|term)|each)
  not_looking: ((nobody|no one) is|nobody's|no one's|<she> ([is|are] not|isn't|aren't)|they're not)
  eyes_shut: ([everyone's|everybody's|their|all] eyes [are] (shut|closed)|[they've|everyone's] (shut|close|closed) (your|their) eyes|<not_looking> (looking|peeking|watching) [now|any more]|(<she>|they've|they all) [has|have|are|is] [all] [got] ((his|her|their) eyes (shut|closed)|turned (round|around|away)|looking away)|no peeking)
  hide: (hide [it|that|<my> (word|term|card)]|get rid of it|make it (go away|disappear)|take it (off|down)|(take|put) it away|cover it [up]|(clear|wipe) (it|the screen))
  burn: (burn|burning|waste|discard|ditch|dump|sacrifice|throw away|throw out|get rid of|use up|bin|chuck|toss|scrap)
  steal: (steal|take|have|want|like|nick|pinch|grab|nab|swipe|choose|pick|go for|stealing|taking|having|nicking|give us|hand over|take away)
  right: >-
    (that's (it|right|correct|the (one|word|answer))|yay|hooray|woohoo|good guess|clever|you did it|got it|that's my word|that is (it|right|correct)|(you|they|you've|they've|{player}) got it [right]|spot on|bingo|it is|
    well done [{player}|you|team]|good job|nice one|nailed it|you nailed it|brilliant|perfect|bang on|you're right|yes|correct)
  wrong: >-
    (wrong|(that's|it's) (wrong|not (it|right|the word))|that isn't it|not quite|it isn't|it's not|try again|guess again|keep trying|
    [i'm] afraid not|not (that|it)|incorrect|not even close|way off|miles off|bad luck|no|nope)
  stumped: (no idea|no clue|not a clue|(haven't got|haven't|don't have) (a clue|the foggiest|any idea)|we don't know|dunno)
  close: (close|so close|very close|nearly|almost|(good|nice) (try|guess))
  carry_on: "[so|just|let's] (carry on|keep (going|shaping|guessing|playing)|go on|continue|play on|resume)"
  kind_of_clue: >-
    (name|names|two words|rhymes|rhyme|plurals|plural|compounds|compound|numbers|number|letters|hands|place|places|country|countries|
    brand|brands|proper (noun|nouns)|foreign|french|spanish|german|noises|sounds|actions|gestures|abbreviations|opposites|made up|the same)
  here_are: >-
    (there's|there is|there are|it's|it is|we're|we are|we have|we've got|we got|you've got|(the players|our names|the names) are|players|
    it'll be|it's going to be|that's|i'm|my name is|don't forget|add|(tonight|today) (it's|we have|we've got)|we also have|there's also)
  joins: >-
    (joining|joined|joins|playing|[arrived|here] [and] wants to (play|join)|arrived|turned up|(come|here|going) to (play|join)|(wants to|would like to|is going to|going to|gonna|will) (play|join)|wants in|
    is in|is back|is here|here|back|coming in)
  seat: >-
    ([and] [he's|she's|they're|he'll go|she'll go] [sits|sitting|is sitting|goes] [in|right]
    ((after|next to|behind|beside) {player}|between {player} and {other_player}))
  leaves: >-
    (gone|left|leaving|leave|leaves|quit|quits|quitting|(going|off|went|go|heading) (home|to bed|to sleep|upstairs|out)|go now|
    [going to] (dropped|dropping|drop|sitting|sit) [this one|this round|the rest] out|asleep|fell asleep|fallen asleep|(has|had|needs|got) to go|had enough|done|out|stop playing|
    (calling|called) it (a night|a day|quits)|bowing out|(stopping|finished) [for (tonight|today|the night)]|in bed|not here|too tired|turning in)

intents:
  # The secret
  show:
    plain: |
      [<eyes_shut> [so|now]] [(can|could|will|would) you|you can|go ahead [and]] show (me|us) [it|<my> [secret|next] (word|words|term|card)|what (it is|<we_have>)]
      show [it|<my> (word|words|term|card)] [to (me|us)]
      [i'm] ready show me [it|<my> (word|words)]
      (what's|what is|what are|give me|<can_we> have|reveal) (my|our) (word|words|term)
      (give me|reveal) the (word|words|term)
      (my|our) (word|words) please
      [<eyes_shut>] [i'm|i am|we're|we are] (ready|all set) [go|to (look|see [it|<my> word])|when you are]
      [<eyes_shut>] (<wish>|let us) (see|look at|peek at|(have|take) a (look|peek) at) (it|<my> (word|words|term|card))
      let's have a look
      [<eyes_shut>] (let me|<can_we>) (look|peek|have a (look|peek))
      [<eyes_shut>] (let me|can i|may i) see
      [<eyes_shut>] (i'm|we're) (good to go|set|ready (for (it|my word)|to go))
      what have i got
      [(can|could) you] (put|bring|pull) (it|my word) up
      [<eyes_shut>] (let's see it|let me see it|(i'm|we're) ready for (it|my word))
    keywords: |
      (show (me|us)|i'm ready to (look|see))
  hide:
    plain: |
      [<we>|i've|we've] (got it|seen it|saw it|have it|read it|know it|(got|seen|read) <my> word) [[you can] <hide>]
      [done|i'm done|finished] [you can|(can|could) you] <hide>
      (done|i'm done|all done|ok|okay|finished|i've finished)
      [you can] open your eyes
      eyes open
      [<we>|i've] (memorised|memorized|remember|remembered) [it] [[you can] <hide>]
    keywords: |
      <hide>
  forgot:
    woken: |
      what's my (word|term)
      remind me
    keywords: |
      (forgot|forgotten|forget|can't remember|don't remember|didn't see|couldn't see|didn't get to see) (<my> (word|term|card)|it|what it (was|is)|what <my> word (was|is))
      (missed|didn't catch|lost) <my> (word|term|card)
      (i|i've|i have) [already|totally|completely|just] (forgot|forgotten|forget)
      i (can't|don't) remember
      what (was|is) (my|our) (word|term)
      (see|show me|show|look at|check|flash|peek at) (it|<my> (word|term|card)) (again|once more|one more time)
      ((show me|look|see) (again|once more|one more time)|(another|one more|a second) [quick] (look|peek)|remind me [of|what] my (word|term))
      (see|check|look at|show me) my (word|term)
      (too (quick|quickly|fast)|gone out of my head|i blinked)
  redraw:
    keywords: |
      (can't|cannot|can not|couldn't|don't know how to) [even|really] (read|pronounce|sound (it|that) out)
      (hard|difficult|long|tricky) [for me] to read
      (peeked|peeking|peeped|peeping|peaked|peaking|(had|took|sneaked|snuck) a (peek|look|peep))
      <she> [was|is|were|just|totally|has] (cheated|cheating|looking|looked|saw|seen|watching)
      (saw|seen|can see|could see|looked at|looking at|knows|read) (it|<my> (word|term|card)|the (screen|laptop))
      (eyes open|eyes (were|are) [still] open|eyes (weren't|aren't) (shut|closed)|opened (his|her|their) eyes|didn't (shut|close) (his|her|their) eyes)
      (said|blurted out|read) (it|(my|the) (word|term)) (by accident|by mistake|out loud|aloud)
      (accidentally (said|saw|told|read)|gave (it|<my> word) away|gave away|blurted)
      (replay|restart) (the|this) (round|turn)
      (didn't|doesn't|won't) (have|keep|shut|close) (his|her|their) eyes
      (don't know how to say|can't make (it|that) out|(overheard|spoiled|spoilt|spoiler))
      <she> (could|can|might have|must have) (see|seen|looked)
  choose:
    plain: |
      [<pick>] [the] [word] number {number} [it is|for me|looks good|sounds good]
      <pick> [word|option] {number} [one|word]
      (word|option) {number}
      [<pick>] the [one (at|in) the] {place} [one|word]
      [<pick>] [the|the very] {number} [one|word|option] [on the (card|list)|it is|for me|looks good|sounds good]
      [<pick>|give me] [the] [word|number] {number} [one|word]
  swap.another:
    woken: |
      (new|another|different|other|easier|fresh) <word>
    keywords: |
      (a|an) (new|different|easier|other|better|simpler|fresh) (word|term|card|one)
      (another|new|different|easier) (word|term|card)
      (give me|get|have) (another one|something (else|easier))
  swap:
    woken: |
      change [it]
      (<this>|it's|that's|this one's) [is] too (hard|difficult|tricky)
      [{any}] (get|have|try|pick|give me) another
      [a|my|one] token
      [<wish>|<we>] (swap|swop|swapping|swapsies)
    keywords: |
      (swap|swop|swapping) (<this>|words|cards)
      (use|spend|play|using|spending|cash in|cashing in|here's|take) (my|a|our|one of (our|my|the)|the|one) [swap] (token|tokens)
      (change|switch|exchange|trade|replace) <this>
      (don't|do not) (like|want) (this|that|my) (word|one)
      (too (hard|difficult) for me|i (can't|don't know how to) (do|describe|clue) (this|that))
      (use|spend|play|using|spending|cash in|cashing in|take) (one of (our|my|the)|our|my) (swaps|swap)
      (trade|trading|hand|handing|cash|turn|redeem|redeeming) [in] (my|a|our) [swap] token
  skip:
    woken: |
      [<wish>] [have|do|go to] [the] next (word|term|card|one|round)
    keywords: |
      skip
      (move on|moving on|pass on (this|that) word|on to the next)
      ((leave|miss) (this|that) (one|word) out|<can_we> pass on (this|that) [one]|give (this|that) (one|word) a miss)

  # Clues
  mark:
    plain: |
      [<wish>] mark [the|an|a] [letter] {loose_letter} [tile]
      (<we_will> <take>|<taking>|<we> (take|choose|pick|use|mark)) <the_letter>
      (<can_we> <take>|<we> want|i'd like|give me|use|take) (the [letter]|letter|an) {letter}
      (arrow|[<we_will>] put (the|an|my) arrow) on <the_letter>
      [the|my] letter [is] {letter}
      (mark|<we_will> <take>) <the_letter> [in|on|at] [the] {place} [one|row]
      (mark|<we_will> <take>) the {place} {letter}
  mark.bare:
    plain: |
      {letter}
  clue:
    plain: |
      [the] <nth> <clue_is> {word}
      {thing} (is|that's|will be) (my|our) [<nth>] <clue>
      for (my|our) [<nth>] <clue> [<we_will> (say|<take>)|<we> say|<taking>] {thing}
      (<we_will> give|i'm giving|<we> give) [you] (the|a) <clue> {thing}
      <with_letter> [and|with] [<my>] [<nth>] (<clue_is>|<clue>) {word}
      (<we_will> <take>|<taking>|mark|marking|using) <the_letter> (<as_in>|and say|and it's|and i'll say|and the word is) {word}
      [<my>] [<nth>] (<clue_is>|<clue>) <the_letter> <as_in> {word}
      [<with_letter> [and|so]] (my|our) [<nth>|one word] <clue_is> [the word] {word}
      [my|our|one word] [<nth>] <clue> [[number] {number}] {thing}
      ((here's|here is|here comes) (my|a|the|our|your|another)|this is my) [<nth>] <clue> [<its>] {thing}
      ((mark|marking) <the_letter>|(<we_will> (take|use|mark)|<taking>|with|using) the [letter] {letter}) {thing}
      (my {letter}|m|cl) my <clue_is> {word}
      and the <clue> {thing}
      my <clue_is> like {thing}
      (<i_will> (say|give you)|i say|i'm saying) {thing}
      <i_say> {thing} (as|for) my <clue>
      (your|this|another|one more) [<nth>] (<clue_is>|<clue>) {thing}
      <my> [<nth>] <clue> (is going to be|is gonna be) {thing}
      (my|our) [<nth>] (clue's|hint's) (going to|gonna) be {thing}
      my word for you is {thing}
      (i've got|i have) (a|my|another) <clue> [<its>] {thing}
    woken: |
      <i_say> {thing}
      the <clue> (i'm giving|i want|i've chosen) is {word}
  clue.quoted:
    plain: |
      [the] <clue_is> {word}
  clue.for:
    plain: |
      [<we_will> (say|go|do)|<i_say>|i'm (going|saying)|<its>|how about] [the] [letter] {letter} <as_in> {word}
  clue.lettered:
    plain: |
      [<i_say>] [the] [letter] {letter} [<its>|<i_say>] {word}
      (<with_letter>|(cross|tick|mark) (off|out) <the_letter>) [<its>|<as_in>|<i_say>] {word}
  clue.bare:
    plain: |
      [<its>|<we_will> (say|go with|go for)|<we> say|how about|the word is] {word}
  offer.clue:
    plain: |
      (my|our) [<nth>] <clue> is
    woken: |
      <we_have> [a good] (one|it|a clue|my clue|an idea|another [one|clue])
      (here's|here is|here comes) (my|a|the) [<nth>] clue
      [my] clue [time]
      (i'm|we're) ready
      i know (what to say|one|a (clue|good one))
      got (one|a clue)
      [are you] ready for (my|a|the) clue
      <we_have> (a word|something|a good word)
    keywords: |
      (i've|i have|i|we've) (thought of|come up with) (one|something|a (clue|word|good one)|another)
      (ready with|(i've|i) got|i have) (a|my|another) clue
      my clue is ready
      (<wish>|ready to) (give|say|do) (a|my|our) [<nth>] clue
  burn:
    keywords: |
      [<wish>|(have|got) to] <burn> [the|an|a|that|our] [letter] {loose_letter}
      (skip|lose|spend|drop|give up|cross (off|out)|mark off|pass on|remove|take away) (the|an|a|that) [letter] {letter}
      (throw|chuck|use|cross) the {letter} (away|out|up|off)
  tile:
    plain: |
      [<pick>] [the] [number] {number} [one|{letter}]
      [<pick>] [the|that] [{letter}|one|other one] [that's] [in|on|at|to|near|by|nearest|further|from] [the] [very|far] {place} [one|{letter}|row|column|side|hand side|hand one|hand corner]
      [the {letter}|the one] [up|down|over] (at|in|on) the {place}
  tile.row:
    plain: |
      [the] [{letter}|one] [in|on] (row {number}|[the] {number} row)
  tile.column:
    plain: |
      [the] [{letter}|one] [in|on] (column {number}|[the] {number} column)

  # Guesses
  guess:
    plain: |
      [<decided>|<its>|<we> [all] (think|reckon|believe) [<its>]|it must be|it's got to be] {thing} [and] [is our|is my|is the|that's our|that's my|that's the|that is our|as our|for our] <answer> [yes]
      (for|as) our <answer> [<decided>] {thing}
      [<decided>] (we guess|we're guessing|we are guessing|(we'll|we will|we're going to|we're gonna|we want to|we'd like to) guess) [<its>|that <its>] {thing}
      [<we_will>|we|<can_we>|(can|could) you] [just] lock (in|(it|that|this) in [as]) [our answer|<answer>] {thing}
      [we're|we are|i'm] locking (in|it in [as]) [our answer|<answer>] {thing}
      ((we're|we are) (going with|going for|saying)|we [all] (say|choose|pick)|(we'll|we will|we're going to|we're gonna|we want to|we'd like to) (say|go with|go for|answer)) [<its>] {thing}
      [<agreed>] (the (answer is|answer's|guess is)|answer) {thing}
      <agreed> [[that] <its>|the word is|<decided>] {thing}
      put us down for {thing}
      {thing} [and] (is our (answer|guess)|that's our (answer|guess)|that's final|it is then)
      [our|my|the] final answer's {thing}
      [<decided>] [<ours>] <answer> [then|okay|this time] [is|will be|would be|has to be|<its>|is <its>|is it|<we> (say|think) [<its>]] {word}
      (our|my) [team|team's] (guess is|answer is|answer's|(guess|answer) (will|would) be|(guess is|answer is|answer's) (going to|gonna) be) [<its>] {thing}
      [here's|here is|this is] our guess {thing}
      [<decided>|<its>] {thing} (lock (it|that) in|[we're] locking (it|that) in)
      (<we_have> (a|our)|(here's|here is|this is|here comes) (our|my)) <answer> [<its>] {thing}
      we (all|both) (think|reckon|believe) [that] (<its>|the (word|answer) is) {thing}
    woken: |
      (is|was) (it|the word|the answer|her word|his word|the secret word|{player} word) [maybe|perhaps|by any chance|possibly] {word}
      (could|might|would|can) (it|the word|the answer) be {word}
      (<we> [all|both] (think|reckon|believe|say|guess|choose|pick|agree|bet|know)|(we're|i'm) [pretty|fairly] (sure|certain|thinking)|we've (decided|agreed) [on]) [<its>|that <its>|the word is|the answer is|the word's|the answer's|it (might|could|must) be] {thing}
      (it's|it is|it must be|it's got to be|it's gotta be|it has to be|[the] answer is|the answer's|the word is|answer|guess|how about|what about|maybe|try|(our|my) money's on) {thing}
      (<wish> (say|guess|try|go with|go for)|(we're|i'm) (saying|guessing|going for|going with)) {thing}
      is {thing} (right|correct|the (word|answer))
      are we right with {thing}
      <its> {thing} (isn't it|is it|right)
  guess.bare:
    plain: |
      [<its>|<its> (probably|got to be)|is it|maybe|probably|perhaps|definitely|<we> (think|reckon|guess) [<its>]|<decided>|how about|it must be|the answer is] {word}
  offer.guess:
    plain: |
      [our|my] <answer> is
      our (guess|answer) is
    woken: |
      [our|my] <answer>
      <we_have> (a guess|an answer|our answer|our guess)
      <we> know [it|what it is]
      (<wish>|we're ready to) (guess|answer|make a guess)
      (we're|we are) ready [with (our|an|a) (answer|guess)]
      <wish> (give|lock in) (our|an|a) [final] (answer|guess)
  pass:
    woken: |
      [<we>|<we_will>] pass
      next
      [<we_have>] nothing
      (we're|we are) (passing|not sure)
      <we> don't know
      (<we> (haven't got|don't have)|we can't think of) anything
      [<wish>] (hear|have) (another|one more)
      (give|tell) us the next one
    keywords: |
      (we|we'll|we will|let's|i|i'll|no idea|have to|going to|gonna|to|just|a) pass
      (next|another|one more|more|a new|a second|a third|a different|a better) (clue|clues|hint)
      (not (guessing|going to guess)|(don't want to|won't) guess|skip (the|our|this) guess|we're passing|drawing a blank|beats (us|me)|we've got nothing|we got nothing)
      (need more|keep (them|the clues) coming|one more please)
      ((give|tell) us|what's|on to|(have|get|hear|need|want)) (the next|another|one more) (clue|hint)
      we can't think of (anything|one|it)
      (<stumped>|no (guess|guesses|answer)|(haven't got|don't have) (a guess|an answer))
      ((we've|we have) nothing|(nothing's|nothing is) coming|(mind's|minds are|we're|gone) blank|not enough to go on|on with the next)
    plain: |
      [<we>|<we_will>|we're going to have to|<we> (have|need) to|we'll have to] pass [on (this|that) [one|clue]|this time|this one]
      we're passing
  give-up:
    woken: |
      (tell us|we quit|i quit|we're stuck|we're stumped|we lose|you win)
      ([forget it] what (is|was) it|it's no (use|good))
      i (can't|cannot) (make|shape|draw) <this>
    keywords: |
      (give|giving|gave) (up|in)
      (hopeless|surrender|concede|forfeit|throw in the towel|throwing in the towel|impossible|white flag|admit defeat|we're beaten|lost cause|no chance)
      (just tell us|out of our misery|cut our losses|going nowhere|getting nowhere|not getting anywhere)
      (tell (us|me|them|everyone)|reveal|give us|show us|say) (the (word|answer|term|solution)|what (it|the word|the answer) (is|was))
      (what was|what's|what is) the (answer|word)
      (stop|end|abandon|drop|quit|scrap|forget|leave|ditch|bin|call off|done with|enough of|finish) (this|the|that) (one|round|word|turn)
      (save|keep|(not|don't|stop) (waste|wasting)|don't want to (waste|lose|use)) (our|the|some|any more|more|any) (letters|tiles)
      (nobody's|no one's|nobody is|no one is|noone's) [ever] (getting|guessing|going to (get|guess)|gonna (get|guess))
      (nobody|no one|none of us) ((can|will) [ever] (get|guess|work|figure)|knows|gets it|has a clue)
      (never|not|aren't|won't) [ever] (going to|gonna) (get|guess)
      (never|not|aren't|won't|can't|cannot|don't) (get|guess|getting|guessing|work|figure|do) (it|this|that)
      (it's|this is|this one's|that's) [just|way] too (hard|difficult) for (us|them)
      (nobody has (any idea|the foggiest)|no (use|hope|point)|not a hope|tell us then)
      (give|giving) <this> up
      (stop|quit) (before|while) {any}
      ((waste|wasting) {any} (letters|tiles)|too hard for us|had enough of this)
      <stumped> [so] ([<we>|<we_will>] give (up|in)|[just] tell us)
  tell:
    plain: |
      [<my> [secret] (word|term|answer)|it] (was|is) [actually] {word} [actually]
      (i had|the card (says|said)|it says) {word}
      {thing} (was (my|the) (word|answer)|it was)
  tell.bare:
    plain: |
      {word}
      <its> {thing}
  verdict.yes:
    plain: |
      [<yes>] [<yes>] <right> [<right>] [<right>]
  verdict.no:
    plain: |
      [<no>|<close> [but]] <wrong> [<wrong>] [sorry]
      [<no>] <close> [but <no>|though]
      [<no>] [sorry] <wrong>
      [<no>] (it's not|it isn't|not) {echoed}

  # Stealing
  steal:
    plain: |
      [<yes>] [<wish>|<we>|we're|we'd|we should|we'd better|<can_we> please] <steal> [the|their|your|an|a|one|that|one of their] [letter|last] {loose_letter} [tile|(from|off) them] [[{old_letter}] <as_in> {any}]
      [<yes>] [the|their|an] [letter] {letter} [[{old_letter}] <as_in> {any}]
  steal.none:
    plain: |
      [<no>] [<we_will>|we're] (leave (them|it|their (letters|tiles)) [alone|be]|let them (keep {any}|be|off)|(be|play|being) (nice|kind|fair|generous)|pass|skip [it]) [{aside}]
      [<no>] [they can] keep (it|them|their (letters|tiles))
      [<no>] (nothing|none|no (steal|stealing)|[we|we're|let's] (don't|won't|not) [want|need] [to] [steal|stealing|take|taking] [any|anything|one]) [{aside}]
      [<no>] [<we_will> be (nice|kind)|<we_will> (take|steal)] (nothing|none) [{aside}]
      [<no>] [<we_will>|we] (let them (have|keep) (it|them|their (letters|tiles))|spare them|show (mercy|them mercy)|(won't|don't) bother|don't want (to|any|one))

  # Outlines
  credit:
    plain: |
      [{aside}] {player} [<got_it>|was the first|was (quickest|fastest|quicker|faster)|won|wins|beat (me|us|everyone) [to it]|gets the point] [{aside}]
      [<that_is>] me {player}
      [give] [a|the|one] (point|it|that) [goes] (to|for) {player}
      give {player} (a|the) point
      [<that_is>] (not {other_player} [<that_is>]|{other_player} (no|no wait|sorry|i mean|no sorry) [<that_is>]) {player}
      [{aside}] {player} [<got_it>|was] [{aside}] (not|before|just before|ahead of|then) ({other_player}|me)
      (well done|good job|nice one) {player}
      {player} was the (fastest|quickest|first one|winner)
      {player} (beat|pipped) {other_player} [to it]
      [{aside}] {player} was (first|quickest|fastest)
      point {player}
  credit.called:
    plain: |
      {player} <got_it>
    keywords: |
      {player} [just|already|has|definitely|did|totally|actually] <got_it>
      {player} [just|already|did] (say|get|guess|said|shouted|guessed) (it|{any} (ages ago|already|earlier|first))
      {player} (was|is) (right|first|correct)
      (you missed|didn't hear) {player}
      (point [goes] (to|for)|give (the|a) point to) {player}
      give {player} (the|a) point
      (didn't|did) you hear {player}
  credit.me:
    plain: |
      [{aside}] me [{aside}] [me]
      [me] (i did|i was [first]|i <got_it>|mine|over here|that's mine|my point) [me]
  credit.tie:
    plain: |
      [{aside}|[<that_is>] both|[<that_is>] [a] (tie|draw|dead heat) [between]] {player} and {other_player} [both] [<got_it>|did] [together|both|[at] [the] same time|tied|at once|drew|equally|dead heat|joint first]
      [{aside}] (a (tie|draw|dead heat)|tie|both [of (them|us)] [<got_it>|did] [together|at once|at the same time])
      [{aside}] {player} and {other_player} [<that_is>] a (tie|draw|dead heat)
  credit.nobody:
    plain: |
      [no|nope|nah] [{aside}] (nobody|nobody's|no one|no one's|noone|none of us) [{aside}] [<got_it>] [yet] [<carry_on>]
      [no|nope|nah] (false alarm|wrong|that's wrong|that wasn't it|that's not it|[that was] a mistake|you misheard|not yet|we didn't [(get|say) it]) [<carry_on>]
      (none of (them|you)|neither [of them])
      [no|nope|nah] (that|it|this) (wasn't|was not|isn't) (a|my|our) (guess|shout|answer)
      [no|nope|nah] ((that|it) was [just|only] (talk|chat|chatter|us talking|an accident|the (tv|telly|radio))|(we|i) (were|was) [just|only] (talking|chatting)|(we|i) (weren't|wasn't) guessing)
      (that|it) wasn't (anyone|anybody|any of us)
  ring:
    woken: |
      (somebody|someone|we|they|i|he|she) [just] <got_it>
      (that's it|that was it|bell|ring [the bell])
  recredit:
    keywords: |
      (that|the|the last|last|that last) <point> [was|is|goes to|should go to|belongs to|was for|should be|should have (gone to|been)|to] [actually|really] {player}
      (it|that) (was|should be|should have been|should go to) [actually|really] {player} [point|who <got_it>] [not {other_player}]
      (that's|it's) {player} point
      (it|that) (wasn't|was not) {other_player} [point] (it|that) was {player}
      {player} [<got_it>|was first|did|gets the point|should get (it|the point)|point] (not|before|instead of|rather than) {other_player}
      {other_player} didn't (get|say|guess) it [first] {player} did
      (give|move|switch|change) (it|that|that point|the last point|the point) [from {other_player}] to {player} [instead]
      (give|move) {other_player} point to {player}
      {player} (should (get|have|have got|have had)|deserves) (it|the point|that point|that one|that)
      wrong (person|player|name) [it was] {player}
      {other_player} point (should be|should go to|is|was|goes to|belongs to) {player}
      (it|that) was {player} (who|that) <got_it>

  # Answers
  "yes":
    plain: |
      <yes> [<yes>] [<yes>]
      (yes|yeah|yep|yup|sure|uh huh) [<yes>] {aside} [<yes>]
  "no":
    plain: |
      <no> [<no>] [<no>] [sorry]
      (no|nope|nah) [{aside}] (not|don't|haven't|won't|didn't|aren't|isn't|wasn't) [want to|yet] [{aside}]
      (no|nope|nah) {aside} [<no>]
      (no|wait|hang on|hold on) (i've|we've|<we_have>|i think i've|<we>) (got it|it|know [it]|an idea|got an idea|one more [clue|idea]|another (clue|idea))
  "yes.foul":
    plain: |
      [<yes>] [<we>|<we_will>] (accept|accepted|take) [it|that|the foul]
      [<yes>] [sorry] (<that_is> a foul|it is|it was|guilty|my bad|my fault|my mistake|you got me|you caught me|oops|you're right|fair cop|it's a fair cop|good call) [sorry]
      <yes> [<yes>] foul
      [<yes>] [i] suppose so
  "no.foul":
    plain: |
      [<no>] (overrule [it|that]|overruled|[<we_will>|we] allow (it|that)|let it (go|stand|slide)|<we> (don't accept|disagree|object) [it|that])
      [<no>] ([<that_is>] not a foul|(it|that) (wasn't|isn't) [a foul]|<that_is> [perfectly|totally] (allowed|legal|not fair)|it's (fine|okay|ok)|(that|it) should count)
      no [way] <that_is> [perfectly|totally] (fine|okay|ok|fair|all right|alright)
  "yes.give-up":
    plain: |
      [<yes>] [<yes>] ([<we>|<we_will>] [really|do] give (up|in)|we're giving up|[just] tell us [the (word|answer)|what it (is|was)]|what (was|is) it|we're (done|stuck))
  reopen:
    plain: |
      [<wish>] (correct|fix|change|reopen|mend) [it|that|the result|the score|the ending|how it ended]
      correction
  replay:
    plain: |
      [<wish>] (replay|re play|redo|play [it] again) [it|that|the round] [with a new (word|term)]
      [[<wish>] (take|have)] [a] new (word|term)

  # Corrections
  instead:
    plain: |
      [no] <we> (said|meant) ({letter} <as_in>|<answer>|my clue is) {word}
      no {letter} <as_in> {thing}
      [no] <we> didn't say {any} <we> said {word}
      [no] what <we> (said|meant) was {thing}
      [no] (you misheard [me|us]|you (heard|got) [me|us|it|that] wrong|that's wrong|wrong) <we> said {word}
      [no|nope|nah] (<we>|she|he) [actually|just] (said|meant [to say]) {thing} [not {any}|{letter} <as_in> {any}]
      [no|nope|nah] not [a|an|the] {echoed} [but|<we> said|<we> meant] {thing}
      no [<that_is>] {thing} not [a|an|the] {echoed}
      [no] ([<that_is>] not|(it|that) (wasn't|isn't)) [a|an|the] {the_echo} [<that_is>] {thing}
      [<that_is>] {thing} not [a|an|the] {the_echo}
      no (it was|it's) {alike}
      no (my|our|the) (clue|guess|answer) was {thing}
      no my clue is {thing}
      no <we> (said|meant) {word} [not {any}]
      {alike} <we> said {thing}
      no {alike} with (a|an) {letter}
    woken: |
      [no] (my|our|the) (clue|guess|answer) was {thing} [not {any}]
      [no] [<that_is>] not [a|an|the] {echoed} [but|<we> said|<we> meant|<that_is>] {thing}
      [<that_is>] {thing} not [a|an|the] {echoed}
    keywords: |
      (misheard|heard|got) [me|us|it|that] [wrong] (<we> said|<that_is>) {thing}
  instead.spelled:
    plain: |
      [no] [{echoed} [is]|<that_is>|the word is|my clue is] (spelled|spelt) {letters}
    woken: |
      [<we>|you] (spell it|spell that|spelled|spelt) {letters}
      [no] (<that_is>|the spelling is|<we> (mean|meant)) {letters}
      [<that_is>|the word is|<we> mean the one] (spelled|spelt) [with|as|like] {letters}
      (write|spell|type) (it|that) [as|like this|like] {letters}
      [no] (<that_is>|<we> (mean|meant|said)) {thing} (spelled|spelt) {letters}
  not-yet:
    plain: |
      [no] (wait|hang on|hold on|stop) [no] (not yet|not that [one]|we're not (sure|ready|done)|we (weren't|aren't) ready|we didn't mean (it|that)|we haven't decided [yet])
      [no] not yet
      no wait [hang on|hold on|stop]
      (hang on|hold on|stop) wait
  undo:
    woken: |
      (back|oops|whoops|cancel|mistake|wrong|that's wrong|my mistake|my bad|not that)
      <we> (didn't|don't) want (that|it)
    keywords: |
      (undo|un do|rewind|go back|step back|back up|back one|backtrack|roll (it|that) back|one step back|by (mistake|accident)|an accident)
      (scratch|cancel|ignore|strike|forget|delete|erase|remove|scrap|disregard|reverse|wipe) (that|it|what <we> [just] said|(<my>|that) last (one|bit|thing|clue|guess|move|answer)|(<my>|that) (clue|guess|answer))
      take (that|it|this|that one|(<my>|that) [last] (one|clue|guess|move|answer)) back
      take back
      (wasn't|was not|isn't|is not|not) [meant to be|supposed to be|meant as|really] (a|my|our|the|an) [real|actual|proper] (clue|guess|answer|final answer)
      (were|was|we're|we are|i'm) [only|just|still] (talking|chatting|thinking|joking|discussing|kidding|deciding|messing|practising|practicing|wondering)
      (just|only) (kidding|joking|thinking)
      (weren't|wasn't|not) (talking to you|speaking to you|[meant] for you|guessing|giving a clue|what <we> (said|meant))
      (didn't|did not|never|hadn't|haven't) (mean (it|that|to)|say (that|anything)|said that|guess [yet|that|anything]|decided|give a clue)
      (nobody|no one) (said that|guessed|gave a clue)
      (misheard|misunderstood|heard [that|it|me|us] wrong|got (that|it) wrong|(was|made) a mistake)
      (forget|ignore|pretend) <we> [didn't|never] (said|say)
      (was|were) (talking|speaking) to
      (doesn't|didn't) count (i was|we were) [just|only] (talking|chatting|thinking|joking)
      ((didn't|never) (happen|happened)|(that|it) was no (clue|guess)|(hadn't|haven't|didn't) (given|give|made|make) (a|my|our) (clue|guess)|jumped the gun|(weren't|wasn't) (ready|finished)|hadn't finished)
      (that|it) was [just|only] (chat|chatter|talk|a joke|an example|conversation|a suggestion|an idea|us (talking|chatting))
      (thinking (out loud|aloud)|(among|amongst|between) ourselves|slip of the tongue)
  redo:
    keywords: |
      (redo|re do)
      (put|bring|change) (it|that|things|everything|<my> (clue|guess)) back
      (undo|cancel|take back|reverse) (the|that|my) undo
      (how|as|the way|like) it was
      (didn't mean|did not mean|didn't want|shouldn't have) [to] (undo|undone)
      (restore|go forward|forward again|(right|fine) (the first time|before|as it was)|was (right|fine) put it back)
      (didn't|never) (want|ask|tell|need|mean for) you to undo
  allow:
    woken: |
      (allow|allowed|no foul)
    keywords: |
      (should|must|does|has to|ought to|still|totally|definitely) (count|counts)
      (that|it) counts
      (count|allow|accept|permit|allowing) (it|that|this|(the|her|his|my|our|that) (clue|guess|answer))
      (overrule|overruled|over rule|overruling|override|close enough|near enough|good enough|same thing|the same word|basically (it|right|the same)|means the same)
      let (it|that|this) [one] (go|stand|pass|count|slide|through)
      let (him|her|them|us|me|{player}) (have (it|that)|off)
      give (it to (us|them|him|her)|(us|them|him|her) (it|that|the (point|card)))
      (<that_is>|(the|that|her|his|my) clue (is|was)) [perfectly|totally|actually] (fine|allowed|legal|okay|ok|fair|right|correct|not a foul|alright|all right|valid)
      ((wasn't|isn't|no|not) [a] foul|nothing wrong with|(too|bit|so) harsh)
      (should|must) be (allowed|fine|okay|ok)
      (it|that) doesn't [even] rhyme
      (that's the same|counting (it|that)|(they|we|she|he) (got it|were right|was right)|(the|a) (right|correct) answer|don't be (mean|so strict|picky)|we don't mind)
      (that's pretty much it|we'll (take|give them) (it|that)|let's be (nice|generous))
      (<that_is>|that seems|seems) [a] [perfectly|totally] (good|fair|valid|legal|legit|legitimate|fine|proper|acceptable|reasonable) [clue|word|one|answer]
      ((that|this) one|(that|the|her|his|my|our) (clue|word|answer|guess)) (counts|stands)
      (let (the|that|her|his|my) clue (stand|go|count)|benefit of the doubt|(we're|we are|everyone's) (fine|happy|okay) with (it|that))
      ((ought to|has to|needs to) be (allowed|fine|okay)|(she's|he's) only (little|a kid|young|{number})|give (him|her|them|us) a break|cut (him|her|them|us) some slack|have a heart|just this once|be nice)
  challenge:
    keywords: |
      (challenge|challenging|objection|we object|i object|foul|illegal|against the rules|breaks the rules|broke the rules|no fair|unfair)
      (<that_is>|that clue (is|was)) [just] (not allowed|not fair|not legal|cheating|a rhyme|a translation|part of (it|the word)|in the word|two words|not a [real] word|the word itself)
      (rhymes|rhymed|doesn't count|shouldn't count|isn't allowed|can't be allowed|shouldn't be allowed)
      <she> [is|was|are] not (allowed|supposed|meant) to
      (used|using|use|waving|waved|with|moved|moving) (his|her|their|your) (hands|hand|fingers|finger|arms|face)
      (pointed|pointing|gestured|gesturing|gesture|gestures|mimed|miming|acted it out|acting it out|mouthed|mouthing|whispered|whispering|hummed|humming|winked)
      (touched|touching|moving) the chain
      (made|making|did|doing) [a|an] (noise|noises|sound|sounds|sound effects|face|faces|action|actions|letter|letters)
      (<she>|shaper) [is|was|just] (spoke|talked|talking|speaking|spelled|spelling|writing|nodded|nodding|hinting|giving hints|said two words)
      (french|german|spanish|italian) (for|word)
      (in (french|german|spanish|italian)|another language)
      can't (say|do|use) that
      (don't think|not sure) (that's|it's|that is|that clue is|you're|she's|he's) (allowed|legal|fair|okay|ok)
      (not allowed|isn't fair|breaking the rules|translation|sounds like (it|the word))
      the same [word|thing] in (french|german|spanish|italian)
      (no hands|(she's|he's) cheating|the word in (french|german|spanish|italian)|hand (signals|signs|movements)|sign language|charades|bit dodgy|that's not on)

  # Questions
  ask.why:
    woken: |
      why [not]
    keywords: |
      (why|how) (was|is|would) (that|it|this|{thing}) [be] [even] [a] (foul|wrong|not allowed|illegal|not okay|not ok)
      (what was|what's|what is) (wrong with|the (foul|reason|problem))
      why (wasn't|isn't|doesn't|didn't|can't|couldn't) (that|it|i|we|she|he) (allowed|count|say|use|okay|ok)
      (explain (the|that) foul|explain why|tell (us|me) why|what did (i|she|he|we) do wrong|why did you (say|call) [a|that a] foul|foul for what|what foul|why's that|why is that|which rule)
      (what did i do|what have i done|what for)
      (why|what|how) [{any}] [a|the] foul
      (why's|why is|why was|how's|how come) (that|it|this|my clue) [is|was] (not allowed|a foul|wrong|not okay|illegal)
  ask.allowed:
    keywords: |
      (am i|are we|are you|is (she|he|one)) allowed
      is it (okay|ok|all right|alright|allowed|legal|a foul|cheating) (to|if)
      (what's|what is|what isn't|what counts as) (allowed|not allowed|a foul|forbidden|banned)
      (can|could|may) (i|we|you) (use|say|do|give|make) [a|an|my|someone's|a person's] <kind_of_clue>
      (can|could|may) (<my>|a) clue be
      what (can't|can) (i|we) not say
      what can't (i|we) say
      (does it|does <my> clue|do clues) have to
      what (kind|kinds|sort) of (clues|clue|words)
      (what (am i|are we) not allowed|what (makes|is) a foul|(clue|clues) rules|rules (for|about|on) {any})
      (can|could|may) (it|<my> clue) be [a|an|someone's|a person's] <kind_of_clue>
      (is|are) [a|an] <kind_of_clue> (alright|all right|fine|banned|forbidden)
  ask.score:
    keywords: |
      (score|scores|standings|scoreboard|leaderboard|points|winning|tally)
      (are we|am i|who's|who is|is {player}) (winning|ahead|leading|in the lead|in front|losing|behind|last|on top)
      how (are we|am i|is {player}|did we|have we|well are we) (doing|getting on|do|done)
      how many (points|cards|words|(have|did|do) (we|i) (got|won|guessed|get|have|done)|(has|does) {player} (got|have))
      (who won|who's won|what are we (on|at|up to)|where (are we at|do we stand)|how's it (going|looking)|who's got the most|who has the most|how many more)
      ((are we|am i) doing|(have|did) we (won|win)|to win|how (close|far) are we|are we (any good|close to winning|nearly there))
  ask.turn:
    woken: |
      is it (me|us|{player}) [now|next|yet|again]
    keywords: |
      (whose|who's|who is|which player's) (go|turn|word|clue|next|up|shaping|giving|going|guessing|doing|on|it)
      is it (my|our|your|their|his|her|{player}) (go|turn|clue|word)
      who (goes|has the (bubble|speech bubble|chain)|gives|starts|plays|comes next|should go|are we waiting)
      who's (got the (bubble|speech bubble|chain)|(supposed|meant) to)
      ((am i|are we|is {player}) (next|up)|(my|whose) (turn|go)|do i go)
      who (should|needs to|has to|is to) [be] (give|giving|guess|guessing|go|going|play|playing|shape|shaping)
      (whose {any} is it|turn)
      who's [the] (clue giver|shaper|guesser)
  ask.letters:
    woken: |
      (letters|tiles|grid)
    keywords: |
      (what|which) [are the|other] (letters|tiles|ones are (left|free))
      (letters|tiles) (are|have we got|do we have|left|remain|remaining|again|we've got|we have)
      (read|say|tell (me|us)|list|remind (me|us) of|repeat|go through|give (me|us)) [out|us|me] [out] [all] (the|our) (grid|letters|tiles|board)
      (what's|what is|what have we got|what do we have) [still] (left|available|free|on the (grid|board|table))
      (remaining|available|free) (letters|tiles)
      (what can (i|we) (use|choose from|pick from|mark)|letters|grid)
      (which|what) (ones|letters|tiles) (haven't|have|can) (we|i)
  ask.tiles:
    keywords: |
      how many (letters|tiles) [are|have we got|do we have] [there] [left]
  ask.letter:
    keywords: |
      (have we|do we|have i|do i) [still] (got|have) [an|a|any|the|another|the letter|a letter] {letter}
      (is|are) there [still] [an|a|any|another|a letter] {letter}
      (is|has) [the] [letter] {letter} [still|been|already] (there|free|left|available|gone|used|taken|open|on the)
      (any|an|a) {letter} left
      (can (i|we) still (use|have)|(have|did|has) (we|i|anyone|someone) [already] (used|use|taken|take|had)|how many) [the|an|a] {letter}
      (any|got|have|many) {letter} s
  ask.clues:
    woken: |
      (clues|the clues|recap)
    keywords: |
      (what|which) (were|was|are|is) [all] (the|our|my|that|her|his|those|{player}) [<nth>|other|two|three] (clue|clues|hint|hints)
      (repeat|read|say|list|remind (us|me) [of|what]|tell (us|me)|give us|hear|go (over|through)|recap|forgot|forgotten|can't remember) [out|back|us] [all] (the|our|those|{player}) [<nth>] (clue|clues|hints)
      what (have we had|has {player} said|did {player} say)
      (clues so far|clues again|clue again|what clues|which clues|how many clues|what's the clue|the clues)
      clues
      ((been said|we had|we heard|had) so far|what was the (first|second|third|last) one|what have we got to go on)
  ask.megaphone:
    keywords: |
      (megaphone|mega phone|final (word|say)|who decides)
      who (answers|gives the [final] answer|says the [final] answer|gets to (guess|answer|decide))
  ask.swaps:
    keywords: |
      how many [more] (swaps|swap tokens|tokens|times can (we|i) swap)
      (any|got a|have a|got my|have my) (swaps|swap|tokens|token) [token|tokens] left
      (do i|do we|have i|have we|does {player}|has {player}) [still] (have|got|used) (a|my|any|his|her|all the|all our) (swap|swaps|token|tokens)
      (can (we|i) still swap|(are there|is there) (any|a) (swap|swaps|token|tokens)|who [still] has (a|their) (swap|token)|out of (swaps|tokens))
  ask.players:
    keywords: |
      (who's|who is) (playing|in|on (my|our|which) team)
  repeat:
    woken: |
      (what|pardon|sorry|huh|eh|again|repeat|once more)
    keywords: |
      (say|read) (that|it) (again|once more|one more time)
      (say again|come again|repeat|pardon|one more time|say what|i beg your pardon)
      (i|we|nobody|no one|{player}|sorry) [didn't|did not|couldn't] [quite] (hear|catch|heard|caught|missed|understand) (that|you|it|what you said)
  help:
    woken: |
      (now what|what now|what next)
      (i'm|i am) stuck
      [(can|could|will) you] help (us|me) out [here]
    keywords: |
      help
      what (do|should|can|shall) (i|we) (say|do)
      (i'm|we're) (lost|confused)
      how do (i|we) (give a clue|guess|answer)
      what (are|were) (the commands|my options|our options|we doing)
      how (do|can) (i|we) (give|make|say|lock|mark|start|see|choose|pick|swap|undo|pass|pause|give up)
      (what can you do|i don't (get it|understand))
      ((don't know|tell (me|us)|not sure|no idea|forgot|forgotten) what to (do|say)|what (am i|are we) (supposed|meant) to)
      what (is it|was it) (i|we) (say|do)
    plain: |
      (help [me|us]|what (do you|does that|does it) mean [by {any}]|what's that mean|how do you mean|meaning what|(i|we) don't (understand|get it) [the question])
      ((can|could) you explain [that]|explain|what are the (options|choices)|what's the difference|what (do|should) (i|we) say|(what|which) box)
      (i'm|we're) (lost|confused|puzzled|not following)
  rules:
    keywords: |
      how (do|does|should) (we|you|i|one) play
      how to play
      (the rules|rules|instructions|teach us|explain (the game|it|how))
      (how (it|this|the game|this game) works|how (do|does) (we|you|one) win|how's it played|(never|haven't|hasn't) played|what's the (point|aim|goal|object) of|explain)

  # Control
  pause:
    woken: |
      (wait|stop|hang on|hold on|hold it|hold up|hang about)
      give us (five|ten|two)
      [just] (one|a) (moment|second|sec|minute)
    keywords: |
      (pause|time out|timeout|(stop|quit|no more) listening|don't listen|go to sleep|be right back|brb|stop the clock|on hold|(close|cover) your ears|mute yourself|stand by)
      (hang on|hold on|wait) [a (minute|second|sec|moment|bit|mo|tick)]
      (a|toilet|bathroom|snack|tea|potty|loo|quick|short|little) break
      (give (us|me)|just|stop for|back in|wait|need) (a|one|two|five|ten|a few|a couple of) (minute|minutes|second|seconds|sec|moment|bit|mo|while)
      (back (soon|shortly)|take five|break time|we'll be back)
      (pizza's|dinner's|food's|tea's|(lunch|dinner|pizza|food|tea|supper) is) (here|ready)
      (at the door|doorbell|phone's ringing|(need|needs) (the|a|to go to the) (loo|toilet|bathroom|wee))
      (we're|we) (going to|need to|have to|off to) (eat|have (dinner|tea|lunch|supper|a snack)|get (snacks|drinks|the door))
      pausing
  unpause:
    woken: |
      (go|go on|play|listen|start|ready|we're ready|let's (go|play))
    keywords: |
      (we're|we are|i'm|everyone's|everybody's|we're all) (back|ready|here)
      (resume|unpause|un pause|continue|carry on|wake up|wakey|start listening|listen again|listen now|you can listen|keep (going|playing)|back to (the game|it)|where were we)
      ((break's|break is|pause is) over|play on|game on|let's (go|play|get going)|where we left off|ready to (play|go)|back again)
  louder:
    keywords: |
      (louder|speak up|volume up|turn (it|yourself|the volume|the sound|your voice) up|turn up|(too|very|so|bit) (quiet|soft)|(raise|increase|more) [the] volume)
      (i|we|{player}) (can't|cannot|can hardly|can barely) hear
  quieter:
    keywords: |
      (quieter|softer|volume down|turn (it|yourself|the volume) down|too loud|not so loud|keep it down|more quietly)
      (turn down|(lower|less|reduce) [the|your] (volume|voice)|(bit|very|so|really) loud|(stop|no need to|don't) (shouting|shout|yelling|yell)|quiet down|quieten down|quietly|softly)
  briefer:
    keywords: |
      (shush|shh|sh|hush|shut up|be quiet|less (talking|talk|chat|chatter)|talk less|say less|stop talking|keep it short|(talk|talking) too much|fewer words)
      (quiet|zip it|pipe down|be (brief|briefer|quick)|shorter|(too|less) (chatty|wordy|talkative)|(don't|not) (talk|say|explain) so much|enough (talking|chatter|explaining)|stop (explaining|chatting)|too much talking|shhh|keep it brief)
      (don't|no) (need|have) to (explain|say|talk|tell|repeat)
      ((not|don't) so much (talking|talk|chat|chatter)|(talk|speak|chat) less)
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
      (finish|continue|carry on|the rest|pick [this|it] (up|back up)|come back|resume|play|keep going|leave (it|this) (till|until|for)|save) [this|it|the game|this game|to (it|this)|playing] [off|up|again] (tomorrow|later|[some] (another|other) (day|time|night)|next (time|week|weekend)|in the morning|at the weekend|after (dinner|school|tea|lunch|supper)|[on] (monday|tuesday|wednesday|thursday|friday|saturday|sunday))
      save (the|this|our|my) (game|progress|place|score)
      save (it|this|where we are)
      (stop|quit|leave it) (here|there|playing|for (now|today|tonight)|the game)
      (bedtime|time for bed|(we|we've) (have|need|got|have got) to (go|leave|stop)|time to (stop|go|pack up)|pack (it|this) (up|away|in))
      (we're|we) (going|off|have to go|need to go) (to bed|home|out)
  quit.done:
    woken: |
      (we're [all] (done|finished)|we are (done|finished)|that's all|that's enough|that's it we're done|we've (finished|had enough)|all done)
    keywords: |
      (done|finished|enough|that's it|that's all|that'll do|that's us) for (tonight|today|now|the night|the day|the evening|one (night|day))
      (goodbye|good bye|goodnight|good night|night night|bye|see you|(call|calling) it (a night|a day|quits)|shut down|(switch|turn) [yourself] off|end the game|game over)
      (we're|we are) [all] (done|finished) playing
      (no more games|thanks for (playing|the game|hosting)|don't want to play any more|don't want to play anymore)
      (we're done|we're finished)
      thanks for (tonight|today|everything)
  rematch:
    plain: |
      [<wish>|<we> (want|demand|need)|i'd like|we'd like|how about|time for] [have|play|do] [a] (rematch|re match)
      [[<wish>] (play|go|try|start) [it]] (again|once more|one more time)
      [<wish>] (start over|run it back|play (some more|another [one]))
      [<wish> (have|play|do)|how about] (another|one more) (game|round|go)
      (<wish> (have|play|do) (another [one]|one more|(it|that) again)|same again|[a] new game)
    keywords: |
      (rematch|re match|play again|go again|another (game|go)|one more game|new game|start (again|over)|same again)
      (do (it|that) again|another round|play (another|one more)|best of three|restart the game|from the (start|beginning))
      ((play|do) (it|that|this) again|let's go again)
      (have|do|play) another (game|go)
      (play (some more|more)|more games|once more from the top|round two)
  rematch.over:
    woken: |
      (again|once more|one more [time|round]|another [one|round]|run it back|restart)

  # People and real tiles
  join:
    woken: |
      {newcomers} [are|have|will be|have just] [both|all] (<joins>|join|are in|want to (play|join)) [us|in|too|as well|the game] [now] [<seat>]
      [<wish>|(can|could) you] (add|deal in|bring in|include) {newcomers} [to the game|too] [<seat>]
      {name} [is|has|will be|just|has just|is going to be] <joins> [us|in|too|as well|the game] [now] [[so|can you] (deal|add|count|put|let) (him|her|them) [in|play|join]] [<seat>]
      [<wish>|(can|could) you] (add|deal in|bring in|include|put|seat|welcome|squeeze|fit|slot|stick|pop|make room for) [a player|player|a new player] [called] {name} [to the game|in|too|as a player] [<seat>]
      [<wish>|(can|could) you] (deal|count|let) {name} (in|join|play) [in|too|as well|with us] [<seat>]
      (can|could|may) {name} (play|join) [us|in|too|the game|as well] [<seat>]
      [<we_have>|there's|add] (a new|new|another|one more|an extra) (player|person) [called|it's|(his|her) name is] {name} [<seat>]
      {name} [is|will|can] (sitting|sits|goes|comes|going|go|sit|come) <seat>
      (<we_have>|there's|here's|this is) {name} (joining|playing|here|back|now|with us) [us|in|too|as well|now] [<seat>]
      {name} (wants|would like|needs|can have) a (go|turn|seat) [too|as well]
      {name} (has|is) [just] (arrived|come|turned up|here) and (is playing|will play|wants to (play|join)|is joining) [us|in|too]
  join.me:
    woken: |
      [hi|hello] (i'm|i am|my name is|my name's) {first_name} [[and] (i'm (joining|playing)|can i (play|join)|i want to (play|join)|i'd like to (play|join)) [in|too|as well]]
  leave:
    woken: |
      {player} [is] out
    keywords: |
      {player} [has|is|has just|just|is just|had to|has to|needs to|wants to|has got to|got to|is going to|will be] <leaves>
      {player} (isn't|is not|not|won't be|doesn't want to|can't|has stopped|stopped) (playing|play|here|in)
      (remove|drop|take out|without|delete|lost|goodbye|bye|say goodbye to|night night|goodnight) {player}
      (take|count|leave|deal) {player} (out|off)
  rename:
    woken: |
      (rename|change) {player} [name] (to|as|into) {name}
      call {player} {name} [instead|from now on]
      {player} (is now|is called|name is|wants to be called|should be|is spelled) {name}
      (it's|my name is|her name is|his name is) {name} not {player}
  tiles:
    plain: |
      [and] [the] [top|bottom|middle|next|last|{number}] (row|line|row's) [{number}] [is|has|reads|goes|says] {letters}
      [the] [new|next] (tile|letter|one|tile's|letter's|one's) [is] [an|a] {letters}
      [and] [the] (top|bottom|middle|next|last|{number}) (one|one's) [is|has|reads|goes|says] {letters}
      [along|across] the (top|bottom) [row] [<its>|<we_have>|is] {letters}
      [<its>|<we_have>|that's|<we> (drew|picked|pulled [out]|turned over)|it says|it goes] [an|a|the] [letter] {letters}
      [<its>|<we_have>|that's|<we> (drew|picked)|[the] (new|next) (tile|letter|one) is] [an|a|the] [letter] {letter} [{old_letter}] <as_in> {any}
  mend-tile:
    woken: |
      [no] (<that_is> [(meant|supposed) to be]|(it|that) should be|<we> (said|meant)|(that|the) (tile|letter|one) is) [actually|really] [an|a] {letter} [<as_in> {any}] (not|instead of|rather than) [an|a|the] {old_letter} [<as_in> {thing}]
      [no] [<that_is>] not [an|a] {old_letter} (<that_is>|but) [an|a] {letter}
      (that|it) (isn't|wasn't) [an|a] {old_letter} <that_is> [an|a] {letter}
      (the|that) {old_letter} (is|should be|was|is meant to be|is supposed to be|is wrong it's) [really|actually] [an|a] {letter}
      [(can|could) you] (change|make|turn|correct|fix|replace) (the|that) {old_letter} [to|into|with] [an|a] {letter}
      [an|a] {letter} (not|instead of) [an|a|the] {old_letter}
      (that|this) (one's|tile's|letter's) [an|a] {letter} not [an|a] {old_letter}
      (wrong (letter|tile)|you misheard|you got it wrong) [<that_is>] [an|a] {letter} not [an|a] {old_letter}
      {any} (the|that) {old_letter} (is|should be|is meant to be) [really|actually] (an|a) {letter}
      (that|the|this) (letter's|tile's|one's|letter is|tile is|one is) [an|a] {letter} you (put|said|wrote|have|heard) [an|a] {old_letter}
      you (put|said|wrote|have|heard|got) [an|a] {old_letter} [but] (<that_is>|it should be|<we> said) [an|a] {letter}
      not [an|a] {old_letter} [an|a] {letter} [<as_in> {any}]

  # Set-up
  game.out-of-words:
    plain: |
      <play> <out_of_words>
      [<play>] [all] together
      [<wish> [play|have|take]|we'd like|we (want|fancy|choose|pick)] (<out_of_words>|the first [one|game])
    keywords: |
      <out_of_words>
      (play|playing) (together|cooperatively|as one team|co op)
  game.duel:
    plain: |
      <play> <duel>
      [<wish> [play|have|take]|we'd like|we (want|fancy|choose|pick)] (<duel>|the second [one|game])
    keywords: |
      [<out_of_words>] <duel>
      ((boys|girls|kids|children|adults|grown ups|parents|two|us) (against|versus|vs|v) {any}|split (up|into)|two sides)
  game.outlines:
    plain: |
      <play> <outlines>
      [<wish> [play|have|take|try]|we'd like|we (want|fancy|choose|pick)] (<outlines>|the (third|last) [one|game]) [tonight|today]
      [<play>] the (one|game) where (you|we) (make|draw|lay|do) (shapes|pictures|outlines)
    keywords: |
      (play|do|try|start|game of|switch to|want|how about) <outlines>
      (outlines|the chain (one|game))
      (chain|shapes)
  names:
    plain: |
      [hi|hello] [and] (i'm|i am|my name is|my name's|call me) {name}
      {names} (are|is) joining [us|in|too]
      [<here_are>] [just|only] [me [and]] {names} [and me] [too|as well|are playing|is playing|playing] [tonight|today] [that's (it|all|everyone)]
  names.all:
    plain: |
      [no|nope|nah] (that's|that is|that'll be|that should be|that was) (everyone|everybody|all|it|the lot|all of (us|them)|our lot|us|all the players|the whole (family|gang|lot)) [{aside}|for (now|today|tonight)]
      [no|nope|nah] (done|all done|we're done|[it's] (just|only) (us|the {number} of us|us {number})|(we're all|everyone's|everybody's) (here|in)|let's (go|start|play)|start|no more [players|people|names]|we're ready|you've got (everyone|everybody|us all))
      [no|nope|nah] (nobody|no one) [else] [is] [playing|here|no|{aside}]
  starter:
    plain: |
      [{aside}|how about|start with|let's start with|make it] {player} [{aside}] [starts|goes|go|start|begins|begin|wants to [start|go]|turn] [{aside}] [(because|she's|he's) {any}]
      {player} [is] the {any} [so {other_player}]
      (the youngest|youngest first|the oldest|me) [so|that's] {player}
      [it's|it] (got|has) to be {player}
    keywords: |
      {player} (starts|goes first|can start|will start|should start|begins|(can|should|will|wants to) go first|wants to start|is first)
      (start with {player}|let {player} (start|go first))
  starter.any:
    plain: |
      (anyone|anybody|whoever|you (choose|pick|decide)|[we|i] (don't mind|don't care|don't know)|[it] doesn't matter|me|i do)
  box.real:
    plain: |
      [<yes>] <we_have> (it|one|the box|the game|the real (one|thing)) [{aside}]
      [<yes>] (it's|the box is) (here|right here|on the table)
      [<yes>] [<we>|we've|i've] (got|have) (it|one|the box) [right] here
    keywords: |
      (real|actual|own|proper|physical) (box|game|set|cards and tiles|tiles and cards)
      (<we_have>|use|using|with|brought) the box
  box.cards:
    keywords: |
      (real|actual|own|proper|physical|printed|paper) (cards|deck|pack)
      (<we_have>|brought|we're using|we'll use) [the|our|some] (cards|deck)
      cards from the box
  box.tiles:
    keywords: |
      (real|actual|own|proper|physical) (tiles|letters|grid)
  box.blind:
    keywords: |
      (blind|blindly|(nobody|no one) (types|will type)|(no|without) typing)
  box.none:
    plain: |
      [<no>] [<we>|we've|i've] (haven't got|not got|don't have|don't own|haven't|have no|do not have|lost|can't find|never (bought|had|got)|haven't (brought|bought)|didn't bring|forgot) [(the|a) [real|actual] (box|game|copy|set)|it|one|box] [{aside}] [no]
      [<no>] (no box|you deal|you do it|use yours|just the (laptop|computer)) [{aside}]
      [<no>] ([<we>|we've] left (it|the (box|game))|(it's|the box is|the box's)) (at {any}|behind|lost|missing)
      [<no>] ([we're|we are|we'll] [playing|play] without [it|one|the box]|not (tonight|today|this time))
    keywords: |
      ((haven't got|don't have|don't own|without|not using) (the|a) box|no box|you deal|use your (cards|tiles))
  children:
    keywords: |
      (make it|keep it|something) (easy|easier|simple|simpler)
      (easy|easier|kids|children's|simple) (words|terms|mode|cards|deck|ones|version)
      for [the] (kids|children|little ones)
      ((nothing|not) too (hard|difficult|tricky)|(kid|child|family) friendly|(kids|children|little ones) [are] playing|(easy|kid|child) (level|setting|mode)|go easy|(it|the words|them) [a bit] (easy|easier)|easy|easier)
      ((words|it) (simple|easy)|simpler|(too hard|too difficult) for {any})
      (year old|year olds|youngsters|young ones|little ones|little kids|small children)
  children.off:
    keywords: |
      (make it (harder|hard|normal)|(harder|normal|all the|grown up|adult) words)
  variant.simple:
    keywords: |
      (simple (game|variant|rules)|(choose|pick) (our|my|the|your|their) own (word|words|terms)|let us (choose|pick))
  variant.shared-swaps:
    keywords: |
      (<on>|shared|share the|share) [the|shared|ten|some] (swap tokens|swaps|swapping|tokens)
      (swap tokens|swaps) on
  variant.own-swaps:
    keywords: |
      [<on>] [the] (swap tokens|swap token|swaps|tokens) [on] (one each|one per (person|player)|one for (each|everyone))
      [<on>] (one|a) (swap|token|swap token) (each|per (person|player)|for <person>)
      [give <person>] [their|our] own (swaps|swap tokens|tokens|swap token|swap|token)
      (give <person>|<person> (gets|has|get|have|can have)) (a|one) (swap|token|swap token)
      (swap|swaps|token|tokens) (each|apiece|a piece|per (person|player|head))
      (each of us|<person>) [should|can|to] (get|gets|have|has) (a|one|their own) (swap|token|swap token)
  variant.pairs:
    keywords: |
      (pairs|in twos|two at a time|two clue givers)
      (two (people|of us|players) [will|can|to] (give|giving) [the] [clues]|with a partner|partners|pair up|pairing up|paired up|in a pair|as a pair|clues together)
      (clues|play|playing) in pairs
      (pair up|pairing up|team up|in pairs|in twos|partner up) (for|on|to give) [the] clues
  variant.adjacent:
    keywords: |
      (adjacent|neighbouring|neighboring|touching|next to each other|(must|have to|need to|should) touch)
      (neighbours|neighbors|side by side|connected|beside each other|next to the last|letters that touch)
      (letters|tiles) (should|must|have to|need to|can only) be (neighbours|neighbors|next to|connected|touching|adjacent|joined)
      (has|needs|got) to (touch|be next to)
      (letters|tiles) [have to|must|need to|should|that] (touch|join up|connect)
      (touching|adjacent|neighbouring|neighboring|connected) (letters|tiles)
      (letters|tiles) {any} (next [door] to|beside|touch|touching) (each other|one another|the (last|one before))
  variant.strict-fouls:
    keywords: |
      (strict|strictly|harsh|tough) [fouls|foul|on fouls|about fouls|with fouls]
  variant.gentle-fouls:
    keywords: |
      (gentle|lenient|forgiving|go easy on) (fouls|foul|on fouls|about fouls|with fouls)
      (be gentle|lenient|forgiving)
  variant.free-play:
    keywords: |
      (free play|freeplay|(no|without) (points|scores|scoring|score|rounds|winner) [we're [just|only] (messing (about|around)|practising|playing)]|[just] for fun|(don't|not|without) (keep|keeping|count|counting) (score|points))
      ((don't|not) (want|need|bother with|bothering with|worry about|playing for|do) [any|the] (points|scores|scoring|score)|(turn off|forget|skip) [the] (points|scoring|score)|(scoring|points) off|no (winners|competition))
      (don't|not|no need to) (bother|bothering|worry about) (scoring|keeping score|counting)
      (not bothered|don't care|never mind) about [the] (points|score|scores|scoring)
      (don't (need|want) (a winner|winners|to (keep score|score))|friendly game|not competitive|for a laugh|for the fun of it)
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
  swap.puzzled:
    keywords: |
      (don't|do not) (know|understand|get) (that|this|the|my) (word|one)
      (don't|do not|no idea|no clue|not sure|haven't a clue) [know|get|understand] what (it|that|this|[the|my|this|that] word|one of (those|these)) [even] (means|is)
      never (heard [of]|seen|come across) (it|that|this|my word)
  assist.meaning:
    keywords: |
      (what does|what's) (that|this|my|the|our) word [even] mean
  assist.clue:
    keywords: |
      help (me|us) [out] (with|find|think of|to find) (a|my|the) clue
      (suggest|think of) a clue [for me]
      (give me|i need) (a clue idea|an idea for a clue|help with (a|my) clue)
      (what clue (should|could|can) i|i can't think of a clue)
  assist.hint:
    woken: |
      [a] hint
    keywords: |
      (give (us|me)|<can_we> (have|get)|<we> (need|want)|we'd like|i'd like) a [little|small] hint
  assist.guess:
    woken: |
      [{player}] (what do you (think|reckon|say)|any ideas|what's your guess|what would you (guess|say)|help us guess) [it is] [{player}]
      (ask {player}|what does {player} think)
  computer:
    woken: |
      [(can|could|will|would) you|you|you can|do you want to] (play (too|as well|along|with (us|me)|against (us|me))|join (in|us|the game)) [too]
      [<wish>] (add|play with|play against) (a|the|another) (computer|robot|bot) [player]
      (i'm|i am) (alone|on my own|by myself)
  show.again:
    plain: |
      (show (me|us) [it|<my> (word|term)]|show (it|my word) [to me]) [again|once more|one more time]
      (<can_we>|let me) see (it again|my word [again])
  commit:
    plain: |
      [<yes>] (that's it|that is it|that's the one|[let's|we'll] go with (that|it) [one]|we're going with that|[let's|we'll] lock (it|that) in|we'll take that)
  commit.guess:
    plain: |
      [<yes>] (you|you've|you have|they|{player}|she|he) (got|guessed|nailed) it [{player}]
      [<yes>] ([that's (our|my|the)] <answer>|that's our (guess|answer)|that's (the|my) word|bingo)
  commit.clue:
    plain: |
      [<yes>] (that's|that is|that was|it's|this is) (my|the) <clue>
  commit.praise:
    plain: |
      [<yes>] (that's (right|correct)|correct|exactly|spot on|well done [{player}]|you're right)
  yes.done:
    plain: |
      [<yes>] (<we_have>|we've|i've|we) [all] (played [it|this] [before]|know (it|the game|the rules|how to play))
      [<yes>] (lots|loads|many times|once|twice|often|all the time|a few times)
  no.done:
    plain: |
      [<no>] ([it's] [our|my] first (time|game|go)|never [played] [it] [before]|(we|i) haven't [played] [it] [before]|we've never played [it] [before]|we're new [to (it|this)]|teach us|{player} hasn't|(not all|only some|some) of us [have|haven't])
  ask.words:
    keywords: |
      (what|which) (words|terms|ones) (did|have) we (get|got|guess|guessed|win|won)
  ask.chances:
    keywords: |
      (can|could) we still (win|make it)
      (is there|have we [got]|do we (have|stand)) [still] [got] (a|any) (chance|hope|way to win)
  ask.record:
    keywords: |
      ((our|the|a|a new) record|high score|best (score|ever))
  ask.themes:
    keywords: |
      (what|which) (themes|categories|topics)
  teams:
    woken: |
      [<wish>] [have|play|do|make it|the teams are|it's] {team} (against|versus|vs|v|play) ({any}|the (rest|others))
      {team} (are|will be|make|want to be|should be|play|go|are playing) ([on|in] (a|one|the same) team|together)
      (put|make|team up) {team} ([on|in] (a|one|the same) team|together)
      (one|the first|my|our) team is {team}
  teams.shuffle:
    keywords: |
      ((shuffle|mix up|mix|randomise|randomize|reshuffle|random|new|different|you (pick|choose)) [the|our] teams|(pick|choose|draw|make) [the] teams (at random|for us|randomly))
  teams.swap:
    woken: |
      [<wish>|(can|could) you] (swap|swop|switch|exchange) {player} (and|with|for) {other_player} [around|round|over]
  easy-computer:
    keywords: |
      (easy|easier|gentle|weaker) (computer|robot|bot|robo)
      (computer|robot|bot|robo) [a bit|to|on] (easy|easier|weaker)
      (computer|robot|bot|robo|you) (is|are) too (good|strong|clever|smart)
      (go easy on (me|us)|play (easier|worse)|let (me|us) win)
  easy-computer.off:
    keywords: |
      (hard|harder|normal|stronger) (computer|robot|bot|robo)
      (computer|robot|bot|robo) [a bit|to|on] (hard|harder|normal|stronger)
      (computer|robot|bot|robo|you) (is|are) too (easy|weak)
      play (your best|properly|for real)
  easy-for:
    keywords: |
      (easy|easier|simple|simpler) [words|ones|terms|cards] [just|only] for {team}
      (give {team}|{team} (needs|need|gets|get|wants|should (get|have))) [the] (easy|easier|simple|simpler) (words|ones|terms|cards)
  theme:
    woken: |
      [<wish> (have|use|play|do|pick)|use|set|make|with] [the|a|our] (theme|category|topic) [is|to|of|should be] {topic}
      [<wish> (have|use|play with|do)|use|make|with|give us] [the|a|an] {topic} (as (the|our|a) (theme|category|topic)|theme|category)
      [<wish> (have|use|play with|do)|give us] ((only|just) {topic} words|{topic} words only|[only|just] words (about|from|on) {topic})
      [can|could|make] [all] the words [should] [all] be [about] {topic}
      (<wish> (have|use|play with|do)|give us) [some] {topic} words
      [<wish> (have|use|do)|give us] (only {topic}|{topic} only|nothing but {topic})
  theme.off:
    keywords: |
      (<off> [the|a] (theme|category)|any (theme|category))
  short:
    keywords: |
      (short|shorter|quick|quicker|fast) (game|version|match)
  short.off:
    keywords: |
      (long|longer|full|full length|normal length) (game|version|match)
  limit:
    keywords: |
      (time limit [of|to|is] {duration}|[give (us|me|everyone)] {duration} (time limit|limit|<per_word>)|(timer|clock) (of|to|for|on|at) {duration} <per_word>)
      (time limit|against the clock|timed (game|rounds))
  limit.off:
    keywords: |
      <off> [the|a] (time limit|timer|clock)
  cannot:
    keywords: |
      ((set|start) (a|an|the|my) (timer|alarm|countdown|stopwatch)|hurry (them|him|her|{player}) up|(swap|switch|change) (seats|places|chairs))
