# How this language is heard. See docs/how-it-works.md.
models:
  whisper: whisper-small
  vosk: vosk-model-small-de-0.15
# Whisper reads this before each sound, and so expects single words.
prompt: Der Gartenzaun. Die Laterne. Das Lineal.
# The evidence, in nats, at which a word that was heard as another rings the bell.
threshold: -0.5
# Sliding windows find no more words with this model, and would double its work.
sliding: false
# The term is scored with each of these too, because they fuse with it.
articles: [der, die, das]
# Where the weights for phrases differ from the English ones. See docs/how-it-works.md.
phrase_weights:
  logprob: 0.66
  distance: -1.18
  fixed_prior: -0.22
  left_out: -0.35
  asked: 2.3
  asked_doubt: -0.35
  misfit: -3.81
  talk: -0.63
  talk_doubt: 0.0
  far: 1.05
  word: -2.86
  word_prior: -0.46
  like_heard: 1.37
  everyday: 1.62
  common: -0.36
  very_common: -1.31
  rare: -1.46
  unlisted: -0.4
  related: 5.64
  term: 4.99
  term_rarity: 1.02
  other_word: -2.06
  other_word_doubt: 0.79
