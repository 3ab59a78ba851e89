# How this language is heard. See docs/hearing.md.
whisper: whisper-small
vosk: vosk-model-small-de-0.15
# Whisper reads this before each sound, and so expects single words. None of them is a term of a deck.
prompt: Vielleicht. Sieben. Gelb.
