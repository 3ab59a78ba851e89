# What the synthetic players say, in the demo and in the virtual room. It is model-written, and keeps to
# lines that the recogniser hears even from eSpeak NG. A player who is not heard tries the next wording.
names: [Maria, Andreas, Elisabeth, Sebastian]
lines:
  show: [Zeig mir mein Wort., Zeig es mir.]
  choose: ["Nummer {number}.", "Ich nehme Nummer {number}."]
  clue: ["Mein nächster Hinweis ist {word}.", "Mein Hinweis ist {word}."]
  correct: ["Nein ich sagte {word}."]
  guess: ["Unsere Antwort ist {word}.", "Wir sagen {word}."]
  shout: ["{word}!", "Ist das {word}?"]
  credit: ["Das war {name}.", "{name} hat es gesagt.", "{name}."]
  missed: ["Schiri {name} hat es gesagt."]
  "yes": ["Ja, bitte.", Richtig., Ja.]
  "no": [Nein danke., Auf keinen Fall., Nein.]
  no-steal: [Nein danke., Auf keinen Fall.]
closing: "Das war die Vorführung. Ein ganzes Spiel: gamehost --lang de"
numbers: [eins, zwei, drei, vier, fünf]
# For the tiles that few of the clues below start with.
spare_clues: [Computer, Chemie, Haus, Hunger, Natur, November, Zucker, Zukunft, Wasser, Winter]
# Each term: a wrong guess, then clues with different initials.
terms:
  Schokolade: [Kuchen, Kakao, Milch, Süßigkeit, Tafel, braun, Ostern]
  Krankenhaus: [Apotheke, Doktor, Operation, Medizin, Schwester, Unfall, Patient]
  Schmetterling: [Biene, Flügel, Raupe, bunt, Sommer, Insekt, Garten]
  Fußball: [Tennis, Stadion, Mannschaft, Bundesliga, Sport, Weltmeister, Elfmeter]
  Kamera: [Fernseher, Foto, Blitz, Linse, Urlaub, Objektiv, Stativ]
  Eisenbahn: [Auto, Schienen, Lokomotive, Reise, Dampf, Fahrkarte, Koffer]
  Fenster: [Spiegel, Glas, Aussicht, Scheibe, Vorhang, putzen, Rahmen]
  Gitarre: [Klavier, Musik, Konzert, Saiten, Akkord, Lagerfeuer, Instrument]
  Zitrone: [Orange, sauer, gelb, Frucht, Limonade, Vitamin, Italien]
  Polizei: [Feuerwehr, Uniform, Sirene, Verbrecher, Kommissar, Blaulicht, Gesetz]
