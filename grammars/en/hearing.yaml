# How this language is heard. See docs/how-it-works.md.
models:
  whisper: whisper-base.en
  vosk: vosk-model-small-en-us-0.15
# Who is asked in doubt, if this is the default model.
second_opinion:
  whisper-base.en: whisper-small.en
# Whisper reads this before each sound, and so expects single words.
prompt: Maybe. Shove. Hurry. Yellow.
# The probability from which a guess counts as the term, without a question to the giver.
right_guess: 0.85
# The evidence, in nats, at which a word that was heard as another rings the bell.
threshold: -0.2
# Whether the term is also scored by itself in short sliding windows.
sliding: true
