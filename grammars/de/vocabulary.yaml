# The small words that the parser needs. grammars/en/vocabulary.yaml explains each list.
wake_word: Schiri
# The last three are how recognisers spell it.
wake_synonyms: Schiedsrichter, Schiedsrichterin, Referee, Spielleiter, Spielleiterin, Spielleitung, Schirri, Shiri, Schieri

# Modal particles are not dropped: they are what tells "mein Hinweis ist doch gut" from a clue.
hesitations: äh, ähh, ähm, ähmm, äm, öh, öhm, eh, ehm, hm, hmm, mm, mmm, ah, ahh, puh
# "Na" alone is none, or "na ja" would be a yes.
openers: >-
  ok, okay, okey, gut, also, so, ja, jo, na gut, na dann, na ja, naja, na los, na schön, nun, oh, ooh, ach, ach so, achso,
  aha, hey, he, hi, ey, hallo, und, aber, jetzt, dann, bitte, danke, vielen dank, sorry, entschuldigung, tschuldigung,
  ups, hoppla, huch, oje, tja, moment, moment mal, warte, warte mal, komm, los, alles klar, prima, super, mensch, du,
  sag mal, hör mal, pass auf, passt auf, achtung, mal sehen, herr, frau, lieber, liebe, übrigens
closers: >-
  bitte, danke, dann, jetzt, ok, okay, ja, glaube ich, glaub ich, denke ich, denk ich, glauben wir, denken wir,
  würde ich sagen, würd ich sagen, auf jeden fall, ganz klar, ganz sicher
politeness: >-
  kannst du, könntest du, würdest du, können wir, könnten wir, kann ich, darf ich, lass uns, lasst uns, wir, ich, wir wollen,
  wir möchten, das, es, die, der, den, mal, doch, noch, nochmal, denn, eigentlich, gerade, kurz, etwas, ein bisschen, bisschen,
  mach, machen, ist, sind, wie ist, übrig, haben wir, gibt es, gibts, uns, mir, schon, dran, geben
repairs: >-
  nein, nee, ne, nein warte, nee warte, nein halt, nein moment, nein doch, nee doch, nein lieber, nee lieber, nein quatsch,
  ach nein, ach nee, ach quatsch, quatsch, oder nein, oder nee, oder lieber, oder besser, doch lieber, ich meine, ich mein,
  ich meinte, sorry, entschuldigung, beziehungsweise
negations: nicht, nich, nie, niemals, kein, keine, keinen, keiner, keinesfalls
determiners: >-
  der, die, den, dem, des, ein, eine, einen, einem, kein, keinen, unser, unseren, unserem, euer, euren, mein, dein, dieser, diesen,
  zum, vom, beim, als, bin, bist, ist, war, wird, spielt, frag, fragt, guter, blöder, schlechter
gossip: war, ist, sind, haben, hat, hatte, sagt, sagte, meint, meinte, denkt, pfeift, spinnt, wird, sein, werden, beim, im, in, von, vom, aus
padding: eigentlich, wirklich, bitte
auxiliaries: war, ist, hat, hatte, muss, wird
subjects: wir, das, er, sie, mein, unser, jemand, noch
articles: der, die, das, den, dem, ein, eine, einen, einem, einer, nen, n
alternatives: oder, entweder
# With the articles, for "die Mia und der Ben" and "ein A, ein K".
joiners: und, plus, auch, dann, danach, noch, mit, sowie, außerdem, der, die, ein

# With the verbs that would make "mein Hinweis passt" a clue.
empty_words: >-
  der, die, das, den, dem, ein, eine, einen, einem, einer, ist, sind, war, waren, wäre, wird, sei, es, dies, so, nicht,
  nich, zu, von, und, oder, aber, wenn, dass, ob, wir, unser, unsere, euer, eure, dein, deine, mein, meine, sie, was,
  wie, warum, wieso, welche, sehr, echt, wirklich, nur, schon, noch, nochmal, wieder, weiter, gleich, bitte, danke, ok,
  okay, ja, nein, nee, ne, nö, doch, mal, halt, eben, denn, wohl, auch, also, warte, moment, falsch, fertig, bereit,
  egal, dann, jetzt, da, dran, für, auf, ab, sorry, äh, ähm, hm, hmm, oh, ach, na, naja, tja, vielleicht,
  wahrscheinlich, etwas, nichts, nix, irgendwas, bescheid, tschüss, hallo, kommt, folgt, ich, mir, mich, du, dir, dich,
  er, ihm, ihn, ihr, ihnen, uns, euch, man, sich, bin, bist, seid, hab, habe, hast, hat, habt, hatte, kann, kannst,
  könnte, will, willst, soll, sollte, muss, musst, darf, würde, gewesen, geworden, mach, geht, gibt, gibts, sag, sagt,
  gesagt, gemeint, glaub, denke, denk, brauche, braucht, in, im, ins, an, am, aus, bei, beim, mit, nach, vom, vor, zum,
  zur, um, als, wo, wer, wann, weil, lieber, ziemlich, total, gar, zwar, eher, eh, eigentlich, bestimmt, leider,
  sowieso, trotzdem, übrigens, vorhin, nachher, erst, erstmal, diesmal, allen, jeder, jede, jeden, jedes, beide, jemand,
  keiner, kein, keine, keinen, lass, lasst, komm, setz, guck, schau, hör, her, hin, meins, meinen, deinen, deiner,
  stimmt, abwechselnd, selbst, selber, beste, bester, gleiche, dasselbe, passt, hilft, zählt, gilt, gewinnt, fehlt,
  steht, bleibt, reicht, nervt, klappt, taugt, funktioniert, dauert, entscheidet, lautet, heißt, besser, schlechter,
  nächste, nächstes, letztes, gute, guten, sage, drauflos
talk_words: >-
  haben, können, wollen, sollen, müssen, werden, macht, machen, gehen, sagen, weiß, glaube, über, unter, ohne, gegen,
  dort, voll, viel, einfach, sicher, ehrlich, richtig, morgen, gestern, gerade, letzte, niemand, los, raus, rein, weg,
  blind, klar, gut, ganz, mehr, immer, nie, oft, natürlich, heute, später, bald, alles, alle, hier, zusammen, gemeinsam
remarks: >-
  furchtbar, schrecklich, miserabel, genial, offensichtlich, sinnlos, nutzlos, unmöglich, mies, doof, blöd, fies, gemein, toll,
  interessant
asides: ich, wir, das, es, ist, war, schon, wohl, doch, glaube, denke, wirklich, eindeutig, diesmal
namesakes: will
# A recogniser may spell a letter as an exclamation, but "oh, wie originell" is far more likely. And praise for a clue
# is no clue; "S wie super" still gives it.
idioms: >-
  oh wie, ah wie, ha wie, a für alle, e für euch, d für dich, m für mich, u für uns, s für sie, der hinweis ist
  schlecht, der hinweis ist schwer, der hinweis ist schwierig, der hinweis ist leicht, der hinweis ist eindeutig, der
  hinweis ist lustig, hinweis ist super, hinweis ist prima, hinweis ist klasse, antwort ist klar, antwort ist richtig,
  antwort ist gut, antwort ist sicher

rewordings:
  gibts: gibt es
  gehts: geht es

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
