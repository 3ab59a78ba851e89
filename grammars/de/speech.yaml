# The system voice is the one nearest to this locale.
locale: de-de
# Piper's voices, where that extra is installed: the host's, and that of the demo's players.
piper:
  host: de_DE-thorsten-medium
  player: de_DE-thorsten-medium
# What `gamehost doctor` says, and asks to hear.
test_line: Hallo, hier spricht euer Schiri.
test_words: Apfel Fenster Garten
