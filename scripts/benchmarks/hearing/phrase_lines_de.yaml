# Model-written lines for bench_phrases.py; phrase_lines_en.yaml explains the form.
# eSpeak NG is hard to understand, for a recogniser too: these lines show that German works, not how well.
players: Lena Jonas Oma Opa Mama Papa Felix Emma Moritz Greta Yusuf Paula
voices: espeak:de espeak:de+f3 espeak:de+m3
commands:
  words clue: |
    Schiri, rückgängig.
    Schiri, wie steht's?
    Schiri, wir geben auf.
    Schiri, Pause.
    Schiri, ... Hilfe.
    Ich nehme das K.
  words look: |
    Zeig her.
    Ich bin bereit.
  outlines choose: |
    Nummer drei.
    Nummer fünf.
  words foul confirm: |
    Ja.
    Nein.
  words steal confirm: |
    Wir klauen das S.
    Nein danke.
names:
  outlines who: |
    Lena.
    Jonas.
    Oma.
    Moritz.
    Das war Greta.
    Felix war zuerst.
clues:
  words clue: |
    S wie Sommer.
    T wie Tiger.
    Mein Hinweis ist Wasser.
    Mein Hinweis ist Urlaub.
guesses:
  words guess: |
    Unsere Antwort ist Banane.
    Unsere Antwort ist Fahrrad.
    Wir sagen Elefant.
    Endgültige Antwort, Regenbogen.
talk:
  words clue: |
    Kannst du mir bitte das Salz geben?
    Ich habe wirklich keine Ahnung.
    So wie gestern.
    Der Schiri hat schlecht gepfiffen.
  words guess: |
    Vielleicht ist es ein Pferd.
    Wir sagen besser noch nichts.
    Was hat sie denn gerade gesagt?
    Gib bloß nicht auf.
  outlines who: |
    Das ging aber schnell.
    Wahnsinn.
  words look: |
    Augen zu!
    Zeig mal deine Hände.
