# How this language is heard. See docs/hearing.md.
models:
  whisper: whisper-small
  vosk: vosk-model-small-de-0.15
# Who is asked in doubt, if this is the default model.
second_opinion:
  whisper-base: whisper-small
# Whisper reads this before each sound, and so expects single words.
prompt: Der Gartenzaun. Die Laterne. Das Lineal.
# The evidence, in nats, at which a word that was heard as another rings the bell.
threshold: -0.5
# The term is scored with each of these too, because they fuse with it.
articles: [der, die, das]
