# grammars/en/vocabulary.yaml explains each list.
wake_word: Schiri
# The last three are how recognisers spell it.
wake_synonyms: Schiedsrichter, Schiedsrichterin, Referee, Spielleiter, Spielleiterin, Spielleitung, Schirri, Shiri, Schieri

fillers: äh, ähm, hm, hmm, ok, okay, gut, also, so, oh, ach, hey, und, jetzt, dann, bitte, danke
closers: bitte, danke, dann, äh, ähm, haha, hihi
small_words: >-
  der, die, das, den, dem, ein, eine, einen, ist, war, sind, es, und, oder, aber, wenn, so, ich, du, wir, ihr, er, sie,
  mich, mir, dich, uns, euch, mein, unser, ok, okay, oh, ach, äh, ähm, hm, hmm, was, wer, wie, na, naja, tja, also, zu, von,
  mit, für, auf, in, im, nicht, nichts, kein, keine, ja, nein, nee, ne, nö, doch, mal, halt, auch, noch, schon, nur, sehr,
  echt, jetzt, dann, da, hier, bitte, danke, vielleicht, warte, moment, falsch, fertig, bereit, egal, gleich, niemand,
  keiner, alle, hab, habe, haben, bin, hallo, weiter, dir, alles, diesmal, ziemlich, bisschen, beste, irgendwas
opinions: >-
  mist, müll, quatsch, schrott, blödsinn, scheiße, katastrophe, spitze, witz, geheim, gut, schlecht, schwach, komisch,
  seltsam, verrückt, dumm, doof, blöd, gemein, langweilig, kurz, lang, schwer, schwierig, leicht, einfach, lustig, riskant,
  mies, interessant, furchtbar, genial, perfekt, super, prima, klasse, toll, klar, richtig, sicher, eindeutig, rekord, unentschieden, foul, erlaubt, spät
copulas: ist
commands: >-
  rückgängig, undo, passe, passen, hilfe, pause, beenden, spielstand, punktestand, punkte, regeln, wiederholen,
  hinweise, buchstaben, tauschen, wechseln, überspringen, einspruch, aufgeben, lauter, leiser, revanche, zeig, zeigen,
  gilt, weiter
answers: ja, okay, ok, nein, nee, nö, niemand, keiner, ich, egal
capitals: nouns
articles: der, die, das, den, dem, ein, eine, einen, einem, einer, nen, n
alternatives: oder, entweder
joiners: und, plus, dann
oneself: ich, mich, mir

letters:
  A: ä
  B: be, beh
  C: ce, ceh, tse
  D: de, deh
  E: ""
  F: ef, eff
  G: ge
  H: ""
  I: ""
  J: jot, jott
  K: ka, kah
  L: el, ell
  M: em, emm
  "N": en, enn
  O: ö
  P: pe, peh
  Q: ku, qu
  R: err
  S: ess, sch
  T: te, teh
  U: ü
  V: vau, fau
  W: we
  X: ix, iks
  "Y": ypsilon
  Z: zet, zett
letter_words:
  A: ah
  C: zeh
  G: geh
  H: ha, hah
  I: ih
  O: oh
  Q: kuh
  R: er
  S: es
  T: tee
  U: uh
  W: weh

numbers:
  1: eins, 1, erste, ersten, erster, erstes
  2: zwei, zwo, 2, zweite, zweiten, zweiter, zweites
  3: drei, 3, dritte, dritten, dritter, drittes
  4: vier, 4, vierte, vierten, vierter, viertes
  5: fünf, 5, fünfte, fünften, fünfter, fünftes
  6: sechs, 6, sechste, sechsten, sechster, sechstes
  7: sieben, 7, siebte, siebten, siebter, siebtes
  8: acht, 8, achte, achten, achter, achtes
  9: neun, 9, neunte, neunten, neunter, neuntes
  -1: letzte, letzten, letzter, letztes

places:
  top: oben, obere, oberen, oberste, obersten, drüber, darüber
  bottom: unten, untere, unteren, unterste, untersten, drunter, darunter
  left: links, linke, linken
  right: rechts, rechte, rechten
  middle: mitte, mittlere, mittleren, mittig, innen, innere
  corner: ecke, eck
  edge: rand, außen, äußere, seite

amounts:
  0.5: halbe, halben, einhalb
  1.5: anderthalb, eineinhalb
  2.5: zweieinhalb
units:
  1: sekunde, sekunden, sek, s
  60: minute, minuten, min

languages:
  en: englisch, english
  de: deutsch
