# The small words that the parser needs. grammars/en/vocabulary.yaml explains each list.
wake_word: Schiri
# The last three are how recognisers spell it.
wake_synonyms: Schiedsrichter, Schiedsrichterin, Referee, Spielleiter, Spielleiterin, Spielleitung, Schirri, Shiri, Schieri

# Modal particles are not dropped: they are what tells "mein Hinweis ist doch gut" from a clue.
hesitations: äh, ähh, ähm, ähmm, äm, öh, öhm, eh, ehm, hm, hmm, mm, mmm, ah, ahh, puh
# "Na" alone is none, or "na ja" would be a yes.
openers: >-
  ok, okay, okey, gut, also, so, ja, jo, na gut, na dann, na ja, naja, na los, na schön, nun, oh, ooh, ach, ach so,
  achso, aha, hey, he, hi, ey, hallo, und, aber, jetzt, dann, bitte, danke, vielen dank, sorry, entschuldigung,
  tschuldigung, ups, hoppla, huch, oje, tja, moment, moment mal, warte, warte mal, komm, los, alles klar, prima,
  super, mensch, du, sag mal, hör mal, pass auf, passt auf, achtung, mal sehen, herr, frau, lieber, liebe, übrigens,
  hm, ach ja, na also, gut dann, dann eben, leute, ich glaube, hä
closers: >-
  bitte, danke, dann, jetzt, ok, okay, ja, glaube ich, glaub ich, denke ich, denk ich, glauben wir, denken wir, würde
  ich sagen, würd ich sagen, auf jeden fall, ganz klar, ganz sicher, schatz, liebling, mein lieber, meine liebe, hoffe
  ich, hoff ich, vielleicht, bitte schön, viel glück, leute, für uns
interjections: >-
  ha, hah, haha, hahaha, hehe, hihi, hihihi, hoho, lol, tada, tadaa, wow, boah, juhu, hurra, ups, hoppla, huch, oje,
  oh je, uff, aha, tja, naja, na ja, voila, voilà, ätsch, gell, gelle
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
  blind, klar, gut, ganz, mehr, immer, nie, oft, natürlich, heute, später, bald, alles, alle, hier, zusammen,
  gemeinsam, ewig, herum, rum, sache, irgendwo, nirgends, überall
remarks: >-
  furchtbar, schrecklich, miserabel, genial, offensichtlich, sinnlos, nutzlos, unmöglich, mies, doof, blöd, fies, gemein, toll,
  interessant,
  grottig, bescheuert, dämlich, beknackt, grauenhaft, grauenvoll, fürchterlich, katastrophal, unterirdisch,
  erbärmlich, unbrauchbar, großartig, brillant, grandios, fantastisch, hervorragend, lächerlich
asides: ich, wir, das, es, ist, war, schon, wohl, doch, glaube, denke, wirklich, eindeutig, diesmal
namesakes: >-
  will, mama, papa, mutti, vati, mami, papi, oma, opa, omi, opi, tante, onkel
# A recogniser may spell a letter as an exclamation, but "oh, wie originell" is far more likely. And praise for a clue
# is no clue; "S wie super" still gives it.
idioms: >-
  oh wie, ah wie, ha wie, a für alle, e für euch, d für dich, m für mich, u für uns, s für sie, der hinweis ist
  schlecht, der hinweis ist schwer, der hinweis ist schwierig, der hinweis ist leicht, der hinweis ist eindeutig, der
  hinweis ist lustig, hinweis ist super, hinweis ist prima, hinweis ist klasse, antwort ist klar, antwort ist richtig,
  antwort ist gut, antwort ist sicher, wir nehmen den, ich nehme den, antwort ist nein, antwort ist ja, antwort ist
  einfach, wir nehmen das, wir nehmen die, wir nehmen einen, wir nehmen ein, wir nehmen eine, probiere den, probiere
  das, probiere die, probiere einen
retractions: >-
  nein, nee, ne, egal, ist egal, vergiss es, vergiss das, doch nicht, lieber nicht, lieber doch nicht, besser nicht,
  noch nicht, lass es, lass mal, lass gut sein, lass es sein, warte, warte mal, moment, moment mal, halt, quatsch, war
  nur spaß, nur spaß, war ein witz, war nur ein witz, kleiner scherz, schon gut, passt schon, tun wir nicht, machen
  wir nicht, oder doch nicht, oder nicht, nicht nötig, hat sich erledigt, kommando zurück, streich das, ich habs mir
  anders überlegt, bloß nicht
about_turns: >-
  nein, nee, nö, ach nein, ach nee, oh nein, ach quatsch, quatsch, doch nicht, oder doch nicht, lieber nicht, warte,
  moment, obwohl, wobei, falscher alarm, fehlalarm, war nur spaß, kleiner scherz, stimmt nicht, stimmt gar nicht
refusals: >-
  nichts, nix
opinions: >-
  mist, müll, quatsch, murks, schrott, blödsinn, mumpitz, scheiße, kacke, katastrophe, knaller,
  spitze, witz, zumutung, geheimnis, überraschung, geheim, schlecht, schwach, komisch, seltsam, merkwürdig, schräg,
  verrückt, dumm, albern, lahm, langweilig, kurz, lang, schwer, schwierig, leicht, lustig, witzig, peinlich,
  kryptisch, riskant, gewagt, schlau, clever, stark, perfekt, super, prima, klasse, cool, krass, knifflig,
  kompliziert, abstrakt, kreativ, vage, eindeutig, logisch, ähnlich, anders, speziell
forecasts: >-
  wird, soll, wäre
table_matters: >-
  rekord, bestleistung, highscore, unentschieden, gleichstand, sieg, niederlage, foul, regel, regelverstoß, witz,
  scherz, punkt, bonus, serie, fehler, problem, runde, wort, spiel, hinweis, schlafenszeit, essenszeit, feierabend,
  spät, früh, erlaubt, verboten, mitternacht, montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonntag
copulas: ist, is, ists, war
question_starts: ist, war, sind, waren, hat
hedges: >-
  wenn, falls, aber, oder, vielleicht, sagt, sagte, gesagt, sag, meint, letztes mal, nicht, war, sollen wir, warte,
  immer, nie, ob
remark_starts: >-
  das, der ist, viel glück, vielleicht hilft, hoffentlich, mal sehen, bitte schön, mein fehler, wir, ich, weil, nur,
  steht, die liegt
small_words: >-
  der, die, das, den, dem, ein, eine, einen, ist, es, und, oder, aber, wenn, so, ich, du, wir, ihr, er, sie, mich,
  dich, uns, euch, mein, unser, ok, okay, oh, ach, äh, ähm, hm, hmm, was, na, naja, tja, also, zu, von
exclamations: >-
  ja, jo, jep, aha, wow, boah, oje, ups, huch, hoppla, mist, verdammt, haha, hä, hey, hi, tschüss, danke, bitte,
  sorry, entschuldigung, puh, pst, hurra, juhu, gut, super, prima, toll, klasse, cool, genau, stimmt, richtig, klar,
  interessant, schwierig, schwer, leicht, knifflig, fast, knapp, fertig, bereit, mensch, mann, au, aua, doch, eben,
  echt, ehrlich, perfekt, natürlich, gerne, gern, hallo, mhm
denials: >-
  nein, nee, ne, nö, falsch, nicht ganz, leider nicht, leider nein, nein nein, daneben, auch nicht
shrugs: >-
  ka, kp, idk, keine ahnung, kein plan, keinen plan, weiß nicht, weiß ich nicht, ich weiß nicht, ich weiß es nicht,
  lol
commands: >-
  rückgängig, undo, passe, passen, hilfe, pause, beenden, spielstand, punktestand, punkte, regeln, wiederholen,
  hinweise, buchstaben, tauschen, wechseln, überspringen, einspruch, aufgeben, lauter, leiser, revanche, zeig, zeigen,
  ja, gilt, weiter
relations: >-
  frau, mann, freund, freundin, freunde, sohn, söhne, tochter, töchter, kind, kinder, jungs, mädchen, zwillinge,
  bruder, brüder, schwester, schwestern, mutter, vater, eltern, cousin, cousine, nichte, neffe, nachbar, nachbarin,
  enkel, enkelin, enkelkinder, kleine, kleinen, kleiner, jüngste, älteste, kollege, kollegin, namens
relation_leads: >-
  mein, meine, meinen, unser, unsere, unseren, ihr, ihre, sein, seine, die, der, den, beiden, zwei, drei, große,
  großer, beste, bester, liebe
oneself: >-
  ich
introducers: bin, sind, ist
conjunctions: >-
  und, außerdem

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

amounts:
  0.5: eine halbe, einer halben
  1: eine, einer
  1.5: anderthalb, eineinhalb
  2: zwei
  3: drei
  4: vier
  5: fünf
  10: zehn
  15: fünfzehn
  20: zwanzig
  30: dreißig
  40: vierzig
  45: fünfundvierzig
  50: fünfzig
  60: sechzig
  90: neunzig
units:
  1: sekunde, sekunden
  60: minute, minuten
