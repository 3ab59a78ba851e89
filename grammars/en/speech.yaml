# The system voice is the one nearest to this locale.
locale: en-us
# Piper's voices, where that extra is installed: the host's, and that of the demo's players.
piper:
  host: en_US-ljspeech-medium
  player: en_US-john-medium
# What `gamehost doctor` says, and asks to hear.
test_line: Hello, this is your referee.
test_words: apple window garden
