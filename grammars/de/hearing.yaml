# How this language is heard. See docs/how-it-works.md.
models:
  whisper: whisper-small
  vosk: vosk-model-small-de-0.15
# Whisper reads this before each sound, and so expects single words.
prompt: Der Gartenzaun. Die Laterne. Das Lineal.
# The probability from which a guess counts as the term, without a question to the giver.
right_guess: 0.9
# The evidence, in nats, at which a word that was heard as another rings the bell.
threshold: -0.5
# Sliding windows find no more words with this model, and would double its work.
sliding: false
# The term is scored with each of these too, because they fuse with it.
articles: [der, die, das]
# Where the weights for phrases differ from the English ones. See docs/how-it-works.md.
phrase_weights:
  logprob: 0.68
  distance: -3.61
  left_out: -0.97
  asked: 1.84
  asked_doubt: -0.14
  bare_word: 4.34
  talk: 1.48
  talk_doubt: 0.14
  talk_that_acts: 0.05
  talk_that_acts_doubt: -0.34
  far: 1.04
  word: -2.19
  word_prior: -0.49
  like_heard: 0.02
  everyday: 0.94
  common: -0.56
  rare: -1.17
  unlisted: -0.12
  inflected: -0.92
  noun: 0.62
  related: 5.8
  term: 4.92
  term_rarity: 0.94
  other_word: -2.47
  other_word_doubt: 1.02
