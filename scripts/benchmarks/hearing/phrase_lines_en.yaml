# Model-written lines for phrases.py: kind, then the situation in which they are said, one to a line.
# A line is right if it means, once heard, what it means as written; talk must mean nothing.
# The players are those whom the line names, and others from `players`.
players: >-
  Nora Theo Priya Oscar Grandpa Mum Dad Felix Hannah Jamal Chloe Ravi Ingrid Tom Lucy Mateo Zoe Kofi Yuki Max
  Olivia Hugo Fatima Jack Rosie Eli Granny Sofia Dmitri Isla Pete Aisha Finn Carmen Joe Wendy Omar Kate Bruno Nina
voices: en_US-ljspeech-medium en_US-john-medium en_US-bryce-medium en_US-kristin-medium en_US-norman-medium en_GB-cori-high
commands:
  words clue: |
    Referee, undo.
    Referee, undo that please.
    Hey referee, what's the score?
    Referee, whose turn is it?
    Referee, which letters are left?
    Referee, swap.
    Referee, I want a new word.
    Referee, I've forgotten my word.
    Referee, we give up.
    Referee, how many tiles are left?
    Referee, pause.
    Referee, help.
    Referee, is there still a K?
    Referee, burn the Q.
    Mark S.
    Mark T.
    Mark B.
    Mark the F.
    Mark M.
    I'll take the R.
    Mark W.
    Mark G.
    Okay, mark L.
    Let's use the H.
    Referee, how do we play?
    Referee, speak up.
    Referee, quieter please.
    Referee, skip this word.
    Referee, ... redo.
    Referee, ... who's winning?
  words guess: |
    Referee, take it back.
    Referee, we pass.
    Referee, another clue.
    Referee, repeat the clues.
    Referee, who has the megaphone?
    Referee, say it again.
    Okay referee, we surrender.
    Referee, challenge.
    Referee, that rhymes!
    Referee, that should be allowed.
    Referee, we were just chatting.
    Referee, hold on a second.
    Referee, save the game.
    Referee, be quiet.
    Undo that, referee.
    Referee, score please.
    Referee, go back.
    Referee, what can we say?
    Referee, ... undo.
    Referee, ... give up.
  outlines look: |
    Show me.
    Show me my words.
    Alright, show me.
    I'm ready.
    Let me see.
    Referee, what's the score?
    Referee, who's next?
    Referee, goodbye.
  words look: |
    Show me.
    Ready.
    Show me please.
    Show me the word.
    Referee, let's play Outlines.
    Referee, use easy words.
  words clue showing: |
    Got it.
    Hide it.
  outlines choose: |
    Number one.
    Number two.
    Number three.
    Number four.
    Number five.
    Four.
    Two, please.
    I'll take number five.
    The second one.
    The last one.
  words foul confirm echo: |
    Yes.
    No.
    Yeah.
    Nope.
    Yes, fair enough.
    No way.
    I accept.
    Okay.
    Referee, why is that a foul?
    Allow it.
  words guess give-up confirm: |
    Yes.
    No.
    Yes please.
    No, keep going.
    Yep.
    Not yet.
    Sure.
    No thanks.
  words steal confirm: |
    Steal the S.
    Steal the A.
    We'll take the N.
    Steal their P.
    Steal the D.
    No.
  outlines who: |
    Nobody.
    Nobody, carry on.
    No one.
    False alarm.
  words undo: |
    Correct.
    Replay.
    Correct it.
    Replay the round.
  words over: |
    Rematch.
    Let's play again.
  paused: |
    Referee, we're back.
    Referee, carry on.
  lobby which-game: |
    Out of Words.
    Outlines.
    Let's play in teams.
    The chain game.
  lobby names confirm: |
    That's everyone.
    That's all.
  lobby box confirm: |
    We don't have the box.
    Yes, we do.
names:
  outlines who: |
    Nora.
    Theo.
    Priya.
    Oscar.
    Grandpa.
    Mum.
    Dad.
    Felix.
    Hannah.
    Jamal.
    Chloe.
    Ravi.
    Ingrid.
    Tom.
    Lucy.
    Mateo.
    Zoe.
    Kofi.
    Yuki.
    Max.
    Hugo.
    Jack.
    Rosie.
    Eli.
    Isla.
    Pete.
    Finn.
    Joe.
    Kate.
    Omar.
    That was Olivia.
    Fatima got it.
    It was Granny.
    I think Sofia.
    Dmitri was first.
    Um, Aisha.
    Carmen did.
    Wendy said it first.
    It was Bruno.
    Nina got it.
  lobby starter: |
    Theo.
    Hannah starts.
    Grandpa.
    Probably Lucy.
    Ravi goes first.
    Nina.
  outlines look: |
    Referee, Oscar got it.
    Referee, Zoe said it.
    Referee, that point was Kofi's.
    Referee, Jack is leaving.
    Referee, Priya has gone home.
    Referee, give the point to Mum.
new names:
  lobby names confirm: |
    Nora, Theo and Lucy.
    Tom and Hannah.
    We are Oscar, Chloe, Max and Olivia.
    Grandpa, Felix and Rosie.
    There's Jack, Sofia and Hugo.
    Wendy.
    Kate, Omar, Nina and Pete.
    Bruno and Carmen.
  words clue: |
    Referee, Daniel is joining.
    Referee, add Emily.
clues:
  words clue: |
    B for bucket.
    T for tiger.
    S for summer.
    C for candle.
    P for pepper.
    D for desert.
    M for mountain.
    F for feather.
    R for river.
    L for lemon.
    A for apple.
    E for engine.
    H for honey.
    N for needle.
    W for wheel.
    G for garden.
    O for ocean.
    I for island.
    K for king.
    V for velvet.
    J for jungle.
    U for uniform.
    S as in salt.
    B as in breakfast.
    T for thunder.
    C for cheese.
    My clue is yellow.
    My clue is holiday.
    My clue is sharp.
    My clue is farmer.
    My clue is wings.
    My clue is hospital.
    My clue is sticky.
    My clue is Egypt.
    My clue is night.
    My clue is wool.
    My clue is birthday.
    My clue is metal.
    My clue is round.
    My clue is fire engine.
    Okay, my clue is pirate.
    My next clue is slow.
    The clue is music.
    Clue, forest.
    My clue is ... chocolate.
    My clue is ... rain.
    Mark P, purple.
    I'll take the D, my clue is danger.
  words marked ask-clue: |
    Window.
    Teacher.
    Smoke.
    Animal.
    Green.
    Circus.
    Heavy.
    Paper.
    Beach.
    Railway.
    Frozen.
    Dark.
    Orange.
    Leather.
    Market.
    Nest.
  words guess echo: |
    No, I said basket.
    No, I said cloud.
guesses:
  words guess: |
    Final answer, giraffe.
    Final answer, bicycle.
    Final answer, moon.
    Final answer, a sandwich.
    Final answer, ladder.
    Final answer, snake.
    Final answer, telescope.
    Final answer, clock.
    Final answer, strawberry.
    Final answer, bridge.
    Our final answer is rabbit.
    Our final answer is a guitar.
    Final answer is pillow.
    We guess dolphin.
    We guess carrot.
    Our guess is camera.
    Lock in rainbow.
    Lock in spider.
    Helicopter, final answer.
    Monkey, final answer.
    Referee, is it a hammer?
    Referee, we think it's butter.
    Final answer, ... kangaroo.
    Final answer, ... train.
talk:
  words clue: |
    I really have no clue what to say.
    My clue is not very good.
    My glue is all dried up.
    Mark is coming round on Sunday.
    Mark my words, she'll be late.
    Wait for me.
    Time for bed, you two.
    Is this for me?
    Be careful with that glass.
    See you tomorrow.
    That's for later.
    Thanks for dinner.
    Two for one at the supermarket.
    Ask for directions.
    Before Christmas, I think.
    Therefore we should leave early.
    My shoe is wet.
    My coat is upstairs.
    Give me a minute, I'm thinking.
    This one is really hard.
    There aren't any good letters.
    Can somebody let the cat out?
    I prefer the red one.
    Refill my glass, would you?
    Really, we should go.
    Jeffrey, come here.
    Remember to call the plumber.
    The referee gave a penalty.
    My brother wants to be a referee.
    Everybody, quiet please.
    Hurry up!
    Hmm.
    Oh dear.
    Yes.
    Banana.
    We should swap places.
    I never give up.
    What a mess.
    It's in the fridge, behind the milk.
    We drove all the way to the coast last summer and it rained every single day of the week.
  words guess: |
    Maybe it's a horse.
    Could it be a window?
    Is it a lion?
    Elephant?
    Pizza!
    I think it's a kind of bird.
    What's our final answer?
    Finally, some peace.
    Find an answer, quickly.
    That's not my final answer.
    I guess we'll see.
    We guessed that already.
    Lock the door, please.
    Look in the cupboard.
    We get pizza on Fridays.
    Our guests are late.
    Fine, I'll answer the phone.
    No, that can't be right.
    What did she say?
    Say it again?
    Let's pass.
    Undo your laces first.
    What's the score?
    Either a boat or a plane.
    I have no idea.
    Are we sure about this?
    Something to do with water.
    You always say that.
    Wait, I know!
    Rosie, stop it.
    Coffee, anyone?
    Ready or not, here I come.
    Every time we play this, somebody spills something.
    If it was an animal then she would have said fur or tail or something like that, wouldn't she?
  words guess echo: |
    No idea.
    What does that mean?
    That's a good one.
    Oh, I see.
    I said we should have ordered earlier.
    Not again.
    Interesting.
    No, it can't be.
  words look: |
    Close your eyes.
    No peeking!
    Show me your hands.
    Show Dad your drawing.
    Are you ready?
    Already?
    Slowly.
    So many crumbs.
    Sure thing.
    Is it my go?
    Really?
    Follow me.
    Throw me a cushion.
    Tell me.
    Shall we?
    Dinner is nearly ready.
  outlines choose: |
    These are all difficult.
    Which one shall I do?
    I need two hands.
    Never mind.
    Give me five minutes.
    Hang on.
    No wonder.
    Come on, choose!
    Me too.
    What for?
  outlines who: |
    That was quick.
    I didn't hear.
    Who said that?
    Well done!
    Wow.
    Amazing.
    How did you see that?
    Tom, sit still.
    Good one.
    Hmm, not sure.
    Pardon?
    Lovely.
    Ha ha ha.
    Look at that.
  words foul confirm: |
    What happened?
    I don't know.
    Why?
    Let me think.
    You decide.
    That's strange.
    Yesterday it was fine.
    Nobody knows.
    Hello?
    Guess what.
  words marked ask-clue: |
    Let me think about it.
    This is tricky, isn't it?
    Hold on a moment.
    Take your time.
    Um.
    What have you got?
  words steal confirm: |
    Which one do they need?
    They've still got loads.
    Don't be mean.
    It's still early.
  words over: |
    That was fun.
    Good game, everyone.
    Very much so.
    Who wants cake?
  lobby names confirm: |
    Who else is playing?
    Come and sit down.
    Where did you put the chairs?
    Is it listening?
  paused: |
    We're back.
    Pass me a slice.
    I'd rather have tea.
    Carry on without me.
# For fitting only: no template fits these, so they must reach the session as they were said.
requests: |
  Referee, dim the lights.
  Referee, what time is it?
  Referee, play some music.
  Referee, you're brilliant.
  Referee, order a pizza.
  Referee, tell us a joke.
  Referee, how old are you?
  Referee, make it rain.
  Referee, where is the dog?
  Referee, well done.
  Referee, call my sister.
  Referee, is it snowing?
