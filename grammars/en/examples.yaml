# Model-written requests, separated by bars. After the wake word, a request that no template fits whole is matched to
# these by meaning. Sam stands for any player; an entry whose examples all hold Sam needs one player's name.
# `cannot` holds what the host cannot do, above all what resembles something that it can.
forgot: >-
  I've forgotten my word | my word has slipped my mind | I need to look at the word again | what was I meant to
  describe | the word vanished before I read it | I wasn't looking when it came up | can you display my secret word
  once more | I missed my word | bring my word back on the screen | I blinked and missed it | let me have another peek
  | my mind has gone blank, which word was it | it disappeared too fast | I didn't get a proper look | show it again
redraw: >-
  he caught a glimpse | she's too young to read it |
  Sam saw my word | someone peeked at the screen | he was looking the whole time | her eyes weren't shut | they all
  know the word now | I said the word out loud by accident | the secret is out | Sam had a sneaky look | I can't read
  this word | it's too hard for me to read | Sam was watching over my shoulder | the word is spoiled | I gave it away
  | they could see the laptop | Sam's eyes were open | we all saw it by mistake
swap: >-
  I'd like a different word | this word is too hard, give me another | can I trade this one in | I want to use my swap
  token | change my word please | I can't do anything with this word | deal me another card | I don't like this one |
  something easier for me please | exchange this card
computer: >-
  you play too | be my partner | take a seat and play with us | I have nobody to play with | we need a computer player
  | why don't you join the game yourself | let the machine have a go | will you be on our team
assist.clue: >-
  help me with a clue | which clue would you give | I need an idea for my clue | suggest something I could say for my
  word | find me a clue for these letters | whisper me a good clue | nothing fits these tiles, help me out
assist.hint: >-
  give us a hint about the word | what letter does it start with | what kind of thing is it | tell us the category |
  give the guessers a nudge | we could use a little hint from you | reveal the first letter
assist.guess: >-
  what do you think it is | what would your guess be | do you have a suggestion for the answer | what does the computer
  reckon | have you any idea what it could be
assist.meaning: >-
  what does this word mean | I don't know the meaning of my word | I've never come across this word | what even is
  this thing on my card | this word means nothing to me | I don't understand the word I got | can you explain my word
  | define my word | I'm not familiar with this term
skip: >-
  let's skip this word | can we move on to the next word | leave this one out | on to the next card | jump to the next
  round
pass: >-
  we have no guess | we can't think of anything | give us the next clue | we need more to go on | we'll wait for
  another clue | nothing comes to mind | we haven't the foggiest | we won't answer this time | one more hint please |
  we're drawing a blank | we'd rather not guess yet | skip our guess | that clue tells us nothing, another one | no
  answer from us | let her give another clue
give-up: >-
  we give in | we'll never guess this | it's hopeless | tell us the answer | we're completely stumped | we admit we're
  beaten | let's abandon this round | what was the word then | nobody is going to get it | we wave the white flag |
  stop this word before we waste more letters | I can't shape this | nobody recognises what it is | this is impossible
  | reveal the solution | we quit this one | end our suffering | they're never going to guess it | we resign
undo: >-
  get rid of that last bit | take it away again | oops, not that |
  take the last move back | go back one step | that shouldn't have counted | we didn't mean to say that | cancel what
  just happened | you got that wrong, remove it | reverse that | scratch the last thing | that was an accident | we
  were only chatting | that wasn't meant as a clue | it wasn't our real guess | delete the last entry | roll it back |
  pretend that never happened | disregard what he said | wipe that clue | back up a bit | I wasn't talking to you |
  that was an error | strike it from the record | revert the last action
redo: >-
  put it back the way it was | I didn't want to undo that | restore what you removed | go forward again | it was right
  the first time | bring the clue back | cancel the undo
allow: >-
  that should count | let them have it | that's near enough | it means the same thing | accept the guess | give us
  that one | the clue was perfectly fine | we overrule you | don't be so strict, let it stand | mark it as correct |
  we say that's right | she's only little, let it go | that's practically the word | we deserve that point | it was
  the right answer | count it anyway
challenge: >-
  that clue isn't allowed | I object | that's cheating | that breaks the rules | he used his hands | she was miming it
  | that rhymes with the word | it's just the word in another language | I call a foul | you can't say that as a clue
  | he pointed at something | that's part of the word | she gave it away with a gesture | I protest against that clue
  | the shaper is talking | that's not a legal clue | that's not fair play
ask.why: >-
  why was that a foul | what was wrong with my clue | what rule did I break | why didn't that count | explain the foul
  | what's the reason for that | how is that illegal
ask.allowed: >-
  can I use a name as a clue | are two words allowed | what counts as a foul | which clues are forbidden | is it okay
  to rhyme | may I make noises | are foreign words permitted | what am I not allowed to say
ask.score: >-
  what's our total | what's the damage | are we on track |
  what's the score | how are we getting on | how many points do we have | who is ahead | how many cards have we got |
  tell us the standings | are we doing well | what's the tally so far | how many words have we solved | how many more
  do we need | who's losing | give us an update | how do things stand | what are we up to now | how many has Sam got |
  announce the points | how is it going for us
ask.turn: >-
  whose turn is it | who goes next | who is supposed to give the clue | is it me now | is Sam up | who are you waiting
  for | who's on | which of us is playing now | who has the word | who is shaping | I've lost track of whose go it is
  | who is the clue giver
ask.letters: >-
  which letters are left | read out the grid | what tiles do we still have | what can my clue start with | what's on
  the board | tell me the available letters | what is there to pick from | go through the free letters | which
  initials can I still use | name the remaining tiles
ask.tiles: >-
  how many tiles are left | how many letters do we still have | count the tiles | are we running out of letters
ask.clues: >-
  what were the clues | repeat the clues so far | which hints have we had | remind us what she said | I can't remember
  the earlier clues | what was the last clue | list the clues for this word | what have we been told so far | run
  through the hints again | what did Sam give us | summarise the clues
ask.words: >-
  what words did we get | which ones have we guessed | list the words we solved | read out the terms we won | what did
  we get right tonight | remind us of the words so far | which cards have we collected | name the words we've found |
  what were the answers we got
ask.chances: >-
  is it all over for us |
  can we still win | is it still possible to win | do we stand a chance | is it too late to win | have we lost already
  | are there enough tiles left to get there | can we still reach the target | is there any hope of victory | could we
  still make thirteen | is the game still winnable
ask.record: >-
  is that our record | what's our best score | have we ever done better | what's the highest we've had | did we beat
  last time | is this our best game yet | what's the score to beat | what's our personal best | how does this compare
  with earlier games
ask.megaphone: >-
  who has the megaphone | who gets the final say | who decides our answer | who speaks for the team
ask.swaps: >-
  how many swaps are left | do I still have a token | can we still swap | have we used all our tokens
ask.players: >-
  who is playing | who's on my team | what are the teams | which side am I on | list the players
ask.themes: >-
  which themes are there | what categories do you have | list the topics we can choose
repeat: >-
  say it more slowly | you what |
  say that again | I didn't catch that | what did you say | pardon me | could you repeat that | we missed what you
  said | sorry, I wasn't listening | once more please | come again | I couldn't make that out | what was that last bit
  | run that by me again | huh, what
help: >-
  what do we do now | I don't know what to say | we're stuck on what happens next | what are you waiting for | what
  commands do you know | I'm confused | give me a hand here | how do I give my clue | how do we answer | what am I
  meant to do | what options do we have | what do you mean | what's going on | I've no idea what comes next | what can
  I ask you
rules: >-
  how do we play | explain the rules | what is this game about | how does the game work | we've never played it |
  teach us how it goes | tell Sam how to play | what's the goal | how do you win | go over the instructions | give us
  a quick introduction | I'm new to this game | remind us how the game goes
pause: >-
  can we stop for tea | hang fire | bear with us | ignore us for a bit |
  pause the game | we need a short break | wait for us a moment | hold on while I get the door | we're going to eat,
  back soon | stop listening for a while | I need the toilet | give us five minutes | let's have a rest | the phone is
  ringing, wait | hold the game | we'll be right back | take a breather | I'm fetching drinks, hang on | suspend play
  for now | halt for a second | stop for a little while
unpause: >-
  we're back | let's continue | carry on with the game | we're ready again | the break is finished | you can listen
  again | back to the game | let's pick up where we stopped | everybody has returned | off we go again | on with the
  game | resume play | wakey wakey
louder: >-
  it's hard to make you out | you're not loud enough |
  louder please | we can't hear you | turn yourself up | increase the volume | you're very faint | talk louder | Sam
  can barely hear you | more volume | pump it up | you're mumbling, speak up | a bit more sound | use a bigger voice
quieter: >-
  quieter please | you're too loud | turn yourself down | reduce the volume | stop yelling | you'll wake the baby |
  not so noisy | speak more softly | less volume | you're hurting my ears | lower your voice | tone it down
briefer: >-
  talk less | you say too much | be brief | stop going on | we don't need the explanations | shorter announcements
  please | less chatter | get to the point | you're very talkative | spare us the commentary | we know how it works,
  stop telling us | use fewer words | stop repeating the instructions
wordier: >-
  talk more | tell us more as we go | give us more guidance | explain things again as we play | you can speak again |
  be more talkative
quit: >-
  let's finish this another day | save the game for later | we have to stop now | it's bedtime, keep our game | we'll
  continue tomorrow | store it and close | we need to leave | exit the program | close the game
quit.done: >-
  we're off now | let's wrap up | that will be all |
  we're done for tonight | that's enough playing | goodbye and thanks | turn yourself off | we're finished | good
  night | let's call it a day | end the session | we don't want to play any more | stop the whole game | we're packing
  up | power down
rematch: >-
  let's play again | another game please | start a new game | we want a rematch | one more | deal again from the start
  | same players, new game | again from the top | we want our revenge | reset and start over | let's have another
leave: >-
  Sam is leaving | Sam has gone to bed | Sam doesn't want to play any more | take Sam off the list | carry on without
  Sam | Sam had to go | Sam is out of the game | Sam quits | drop Sam from the players | Sam is sitting the rest out |
  Sam is going home
credit.called: >-
  Sam got it | Sam said the word | you didn't hear Sam say it | Sam shouted it ages ago | Sam was right | Sam had the
  answer | the point goes to Sam | Sam guessed correctly | Sam called it out already
recredit: >-
  that last point was really Sam's | move the point over to Sam | you gave it to the wrong person, it was Sam | the
  previous one belongs to Sam
children: >-
  make it easy for the kids | use simple words | the words are too difficult for children | we have little ones
  playing | child friendly words please | easier words for everyone
children.off: >-
  make it harder | use the grown up words | the words are too easy | give us difficult words
easy-for: >-
  give Sam easy words | Sam needs simpler words | make it easier for Sam | Sam is only six, so easy ones | go gentle
  on Sam with the words | Sam can't manage the hard words | children's words just for Sam
short: >-
  let's play a short game | we haven't got much time | just a quick one | make the game shorter | a brief game before
  dinner | something fast please | we've only got ten minutes to play | keep the game small
limit: >-
  put a time limit on each word | let's play against the clock | time our turns | we want timed rounds | limit the
  thinking time | use a clock for every round
teams.shuffle: >-
  shuffle the teams | pick the teams for us | mix up who is with whom | random teams please | these teams are unfair,
  make new ones | draw lots for the sides
game.out-of-words: >-
  let's play the word game | the game with letters and clues | we want to play all together | switch to Out of Words
game.duel: >-
  let's play in teams | split us into two sides | we want to compete against each other | two groups please
game.outlines: >-
  let's play the chain game | the one where you make shapes | switch to Outlines | we want to do the picture game
variant.simple: >-
  let us pick our own words | we want to choose the word from the card | show all the words so I can choose
variant.shared-swaps: >-
  let's play with swap tokens | allow swapping in this game | switch the swap rule on
variant.pairs: >-
  we'll give clues in pairs | two people give clues together | let's have partners for the clues
variant.adjacent: >-
  letters have to be next to each other | only neighbouring tiles | each tile must touch the last one
variant.free-play: >-
  let's play without points | just for fun, no scoring | we don't want a winner | don't keep score
cannot: >-
  set a timer for five minutes | start a stopwatch | set an alarm for the morning | remind me to call the school |
  time the pasta | hurry them up | make them go faster | tell Sam to get a move on | tell Sam to be quiet | make Sam
  sit down | punish Sam | Sam should stop humming | swap Sam and Sam | let us change seats | move Sam next to the
  window | play a song | put some music on | next track | stop the music | pause the film | turn off the television |
  turn the telly up | turn the radio down | switch on the lights | dim the lamp | make the room warmer | close the
  curtains | lock the door | start the washing machine | stop the oven | what's the weather tomorrow | is it going to
  snow | what's the time | what's the date today | what's the football score | who won the match | who is the
  president | how tall is Everest | what's twelve plus thirty | how do you spell rhythm | translate this into Spanish
  | what's in the news | tell me a story | say something funny | sing happy birthday | do an impression | talk like a
  pirate | change your voice | use a different accent | speak Italian | order some food | buy more crisps | put eggs
  on my list | get us a cab | book a table | make me a coffee | bring me a drink | phone Grandma | send a message to
  Sam | post our score online | email the results | print the scores | share this with my friends | take a picture |
  film us | record this | give us bonus points | add five to our score | take points off Sam | make us win | give us
  more letters | let us have two guesses | shuffle the letters | how long is the word | are we close | draw it for us | show a picture of the word | shape it for me |
  fix the chain | let's play chess | deal a hand of poker | roll a dice | flip a coin | cancel my subscription |
  delete my photos | undo my shoelace | skip the adverts | pass the butter | give up chocolate | save the whales |
  help me with my homework | repeat after me | what's your name | how old are you | are you a robot | do you like cats
  | who is your favourite | where are my keys | what's for dinner | open the browser | check my calendar | charge my
  phone | feed the dog | wash the dishes | change the colours on the screen | search the internet | wake the children
  | how are you today | I love you | you're an idiot | the cat is on the table | blah blah blah
