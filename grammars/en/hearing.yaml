# How this language is heard. See docs/hearing.md.
whisper: whisper-base
vosk: vosk-model-small-en-us-0.15
# Whisper reads this before each sound, and so expects single words. None of them is a term of a deck.
prompt: Maybe. Shove. Hurry. Yellow.
