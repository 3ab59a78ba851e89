# What players may say. grammars/en/phrases.yaml explains the tiers and the slots.
# German puts particles and objects between a verb and its other half ("nimm das doch bitte zurück"). <p> and
# <mitte> stand for those words. Neither holds "nicht", so "wir geben nicht auf" fits nothing.

rules:
  partikel: >-
    (mal|doch|halt|eben|bitte|jetzt|dann|einfach|denn|eigentlich|ruhig|schon|ja|wohl|lieber|besser|gern|gerne|kurz|
    also|aber|auch|wirklich|gerade|grad|leider|heute|diesmal|erst|erstmal|schnell|ganz|echt|noch|gar|nun|gleich|endlich|
    trotzdem|etwas|ein bisschen)
  p: "[<partikel> [<partikel> [<partikel>]]]"
  es: (es|das|s|dies|den|die|(das|dieses|den|diesen|die|diese|mein|meinen|unser|unsere) [letzte|letzten] (wort|begriff|karte|runde|hinweis|tipp|antwort|zug))
  mitte: "<p> [<es> <p>]"
  nochmal: (nochmal|nochmals|noch mal|noch einmal|noch [ein] mal)
  wir: (wir|ich)
  hab: (hab|habe|haben|hatte|hatten)
  habs: (<hab> (es|das|s)|habs|habens|hattes)
  wir_haben: (<wir> <hab>|<hab> <wir>)
  modal: (will|wollen|möchte|möchten|würde|würden|würd|kann|können|könnte|könnten|darf|dürfen|muss|müssen)
  # Only a statement commits: "wollen wir das S klauen?" asks the table.
  entschluss: <wir> (will|wollen|möchte|möchten|würde|würden|würd)
  wunsch: (<wir> <modal>|<modal> <wir>|(lass|lasst) (uns|mich)|(kannst|könntest|würdest) du)
  nehmen: (nehme|nehm|nehmen|wähle|wähl|wählen|benutze|benutzen|nutze|nutzen|verwende|verwenden|markiere|markier|markieren)
  ich_nehme: (<wir> <nehmen>|<nehmen> ich|nimm) <p>
  mein: (mein|meine|meinen|unser|unsere|unseren)
  das: (der|die|das|den)
  wort: (wort|wörter|worte|begriff|begriffe|karte)
  mein_wort: (<mein>|<das>) <wort>
  nter: (erste|zweite|dritte|vierte|fünfte|nächste|letzte|neue)[r|n|s]
  hinweis: (hinweis|tipp|tip|hinweiswort|stichwort)
  ist: (ist|is|lautet|heißt|wäre) [jetzt|diesmal|dann|also]
  buchstabe: (buchstabe|buchstaben|plättchen)
  das_b: (das {loose_letter}|[ein|[der|den] (buchstabe|buchstaben)] {letter})
  wie: (wie|für|wie in|wie bei|steht für)
  final: (endgültige|finale|letzte|offizielle)
  antwort: (antwort|lösung)
  gesucht: ((das|der) [gesuchte|geheime] (wort|begriff)|die <antwort>)
  einig: (wir sind (uns <p> [alle] einig|[uns] <p> sicher)|alle [sind] einverstanden|wir haben uns <p> (geeinigt|entschieden))
  ich_sage: >-
    ((ich (sage|sag|probiere|probier|versuche|versuch|gebe euch|geb euch)|(sage|sag|probiere|versuche) ich) [mal|jetzt|einfach mal]|
    (ich (versuche es|versuch es|versuchs|probiere es|probiers)|(versuche|probiere) ich es) <p> mit)
  pro_wort: (pro|je|für jedes|für jede|für jeden) (wort|runde|zug|begriff)
  es_ist: ((es|das) (ist|is)|ist|ists)
  das_war: (das|es) (ist|is|war) <p>
  glaube: (<wir> (glaube|glaub|glauben|denke|denk|denken|meinen|vermute|vermuten) [alle])
  wer: "[der|die|den|dem] {player}"
  anderer: "[der|die|den|dem] {other_player}"
  erraten: (gesagt|gerufen|erraten|geraten|gewusst|erkannt|gehabt)
  hats: ((hat|hatte) (es|das|s|das wort)|hats|hattes) <p> [längst|vorhin|zuerst|als (erster|erste|erstes)|richtig] [<erraten>]
  sicher: (eindeutig|ganz klar|auf jeden fall|wahrscheinlich|bestimmt|natürlich|definitiv|wohl)
  zuerst: (zuerst|erster|erste|schneller|am schnellsten|(der|die) (erste|schnellste))
  ja: >-
    (ja|jawohl|jo|joa|jep|jap|jup|klar|na klar|ok|okay|gut|na gut|na schön|genau|richtig|stimmt|das stimmt|sicher|natürlich|
    gern|gerne|mhm|einverstanden|in ordnung|alles klar|passt|meinetwegen|von mir aus|auf jeden fall|unbedingt|freilich|logo|
    warum nicht|mach das|mach ruhig|korrekt|ganz genau|ist gut|geht klar)
  nein: >-
    (nein|nee|ne|nö|nichts da|niemals|auf [gar] keinen fall|lieber nicht|noch nicht|doch nicht|bloß nicht|natürlich nicht|
    leider nicht|leider nein|jetzt nicht|bitte nicht|eher nicht|warte|moment|halt|stopp|stop|abbrechen|vergiss es|lass mal|
    weiter|weitermachen|weiterspielen|wir (machen|spielen|raten) [noch] weiter|noch (ein|einen) (versuch|hinweis)|
    (ein|einen) (versuch|hinweis) noch)
  out_of_words: >-
    ((out|aut) (of|off|auf) (words|word|wörds|worlds)|das [spiel] mit den (buchstaben|plättchen|hinweisen|wörtern)|
    [das] (buchstabenspiel|wortspiel|wörterspiel|buchstaben spiel))
  outlines: (outlines|outline|out lines|autleins|umrisse|das [spiel] mit der kette|[das] (kettenspiel|ketten spiel)|die kette)
  duell: ([das|ein] (duell|teamduell|team duell|teamspiel)|[in|mit|als] [zwei] (teams|mannschaften|gruppen)|team gegen team|gegeneinander)
  spielen: "[<wunsch>|wir spielen|spielen wir|wir nehmen|starte] <p> [eine (runde|partie)]"
  ohne: (ohne|kein|keine|keinen|schluss mit|weg mit) [die|den|das|dem]
  aus: (aus|ausschalten|abschalten|ausmachen|weg|weglassen)
  wechsel: (wechselplättchen|wechsel plättchen|tauschplättchen|tauschmarke|tauschmarken|tauschchip|tauschchips|joker|wechsel|tausch)
  tauschen: (tauschen|wechseln|austauschen|umtauschen|auswechseln)
  klauen: (klauen|klaue|klau|stehlen|stehle|nehmen|nehme|nehm|schnappen|mopsen)
  echte: (echte|echten|richtige|richtigen|eigene|eigenen|originalen|original|unsere|unseren|unserer)
  schachtel: (schachtel|box|packung|spielmaterial|karton)

intents:
  # The secret
  show:
    plain: |
      (zeig|zeige) [es|s] (mir|mirs|uns) <p> [es|<mein_wort>] [her|an]
      (zeig|zeige|zeigs) [es] <p> [<mein_wort>] [mir] [her|an]
      ((kannst|könntest) (du|dus)|[du] (kannst|darfst)) [es] [mir|mirs|uns] <p> [<mein_wort>] zeigen
      [ich (bin|wäre)|bin|wir (sind|wären)] <p> (bereit|so weit|soweit)
      <wunsch> <p> [es|<mein_wort>] <p> (sehen|gucken|schauen)
      [wort|begriff|karte] (zeigen|anzeigen|aufdecken)
      (her damit|lass [mal] sehen|[es] kann losgehen)
      [alle] augen zu [dann|und] (zeig|zeige) [es] [mir] <p> [her]
      (lass mich [mal] sehen|was ist mein wort|gib mir mein wort|ich bin bereit für mein wort)
      ((die|sie|alle|{player}) (gucken|schauen|guckt|schaut) <p> (nicht [mehr|hin]|weg)|(keiner|niemand) (guckt|schaut) [mehr|hin]|(alle|die) (haben die augen|augen sind) zu) [also|dann] (zeig|zeige|zeigs) [es] [mir] <p> [<mein_wort>] [her]
    woken: |
      <mein_wort> bitte
  hide:
    plain: |
      [<wir>] <habs> [gesehen|gelesen] [kannst [es] (wegmachen|verdecken)|mach [es] weg|kann weg]
      [ich] [hab|habe] (gesehen|gelesen|gemerkt)
      (mach|machs|nimm) <mitte> [wieder] (weg|zu)
      (verdeck|verdecke|versteck|verstecke|verbirg) [es|das]
      [du] (kannst|kann) [es] (weg|wegmachen|verdecken)
      (verdecken|verstecken|ausblenden|weg damit|fertig|ok|okay|danke|alles klar)
    woken: |
      (weg|wegmachen|zumachen|reicht)
  forgot:
    keywords: |
      (<mein_wort>|<habs>) <p> [wieder] vergessen
      <wir> <hab> <p> vergessen was (es|<mein_wort>) (war|ist)
      (was|wie) (war|ist|hieß) <p> [<nochmal>] <mein> <wort>
      (weiß|weiss) <p> (<mein_wort>|es) nicht mehr
      (<mein_wort>|<habs>) <p> nicht [richtig] gesehen
      (zeig|zeige|zeigs) [es] [mir|mirs|uns] <mitte> <nochmal>
      <nochmal> [<mein_wort>] <p> (zeigen|sehen|gucken|schauen|anschauen|angucken)
  redraw:
    keywords: |
      (kann|konnte) [ich] <mitte> [noch] nicht lesen
      zu schwer zu lesen
      (geguckt|gekuckt|gespickt|geschummelt|gemogelt|gelinst|geluschert|geblinzelt|abgeguckt|hingeschaut|hingeguckt|schummelt|mogelt|spickt)
      (hat|haben) <p> [heimlich|auf {any}|aufs {any}] geschaut
      (hat|haben|hats) [es|<mein_wort>|den bildschirm] <p> gesehen
      (hat|hatte|hatten) <p> die augen (auf|offen)
      (<mein_wort>|<habs>|mich) <p> [aus versehen] (verraten|verplappert)
      (runde|zug) <p> (neu starten|wiederholen|von vorn|von vorne)
  choose:
    plain: |
      [<ich_nehme>|<wunsch> <p>] [<das>] [wort|begriff] [nummer|nr] {number} [wort|begriff] [nehmen]
      [<das>] [nummer] {number} <nehmen> <wir>
      [<ich_nehme>] <das> {place} [wort]
      (gib mir|ich (mache|mach|lege|leg)|(machen|nehmen) wir <p>|ich entscheide mich für) [<das>] [nummer] {number} [wort]
  swap.another:
    woken: |
      [gib mir|ich (will|möchte|brauche)] <p> ein (anderes|neues|leichteres)
    keywords: |
      (neues|anderes|leichteres|einfacheres|neuen|anderen|leichteren|neuer|anderer|neue|andere) (wort|begriff|karte)
  swap:
    woken: |
      [wir] <mitte> <tauschen>
      (tausch|tausche|wechsle)
    keywords: |
      <wir> (tausche|tausch|wechsle|wechsel|tauschen|wechseln) <p> <es>
      (ich (tausche|wechsle)|(tausch|tausche|wechsel|wechsle) <p> <es>)
      ((<wort> <p>|<wunsch> <mitte>) <tauschen>|<tauschen> bitte|bitte <tauschen>|damit kann ich <p> nichts anfangen)
      (<nehmen>|setze|setz|setzen) <p> (mein|meinen|meine|ein|einen|unser|unseren) <wechsel>
      <wechsel> <p> (einsetzen|benutzen|nehmen)
  skip:
    woken: |
      (nächstes wort|nächster begriff|nächste karte|nächste runde)
    keywords: |
      (überspringen|überspring|überspringe|auslassen|skippen|skip)

  # Clues
  mark:
    plain: |
      <ich_nehme> <das_b>
      (markier|markiere|markieren) <p> [das|ein|den buchstaben] {loose_letter}
      [(<entschluss>|(lass|lasst) (uns|mich)) <p>] <das_b> (markieren|nehmen)
      <nehmen> wir <p> das {letter}
      ich (versuche es|versuch es|versuchs|probiere es|probiers) <p> mit [dem] {letter}
      das {letter} <nehmen> <wir>
      [[<wir>] (leg|lege|setz|setze) <p>] [den|einen] pfeil (auf|aufs|an|ans) [das] {loose_letter}
      [der] buchstabe {loose_letter}
      (<ich_nehme>|markier|markiere) <das_b> [ganz|in der|am|im] {place} [reihe]
      (<ich_nehme>|markier|markiere) das {place} {letter}
  mark.bare:
    plain: |
      [das] {letter}
  clue:
    plain: |
      (mein|unser) [<nter>] <hinweis> [nummer {number}|für euch] (<ist> {word}|{thing})
      [der] <nter> hinweis [<ist>] {thing}
      <nter> <hinweis> {thing}
      hinweis [nummer {number}] {thing}
      hier (ist|kommt) (mein|der) [<nter>] <hinweis> {word}
      {word} ist mein [<nter>] hinweis
      als [<nter>] <hinweis> ((sage|sag|gebe|geb|nehme|nehm) ich) {word}
      ich (gebe|geb) (den|als) <hinweis> {word}
      [<ich_nehme>|markier|markiere|mit] <das_b> [und] [mein|unser|der] [<nter>] <hinweis> [<ist>] {word}
      (<ich_nehme>|markier|markiere) <das_b> (<wie>|und (sage|sag)) {word}
      (<ich_nehme>|markier|markiere) <das_b> {letter} <wie> {word}
      (markier|markiere) <das_b> {word}
      [mein|unser|der] [<nter>] <hinweis> [<ist>] {letter} <wie> {word}
      <ich_sage> {thing}
      ich (nehme|nehm) [mal|jetzt] {thing} als <hinweis>
      (euer|dieser|noch ein|ein) [<nter>] hinweis [<ist>] {thing}
      (mein|unser) [<nter>] <hinweis> (wird|soll) {thing} [sein]
      (hier|jetzt) kommt (mein|der|ein) [<nter>] <hinweis> {thing}
      mein wort für euch <ist> {thing}
      ich <hab> [noch] einen <hinweis> {thing}
    woken: |
      ich (sage|sag) [mal] {word}
  clue.quoted:
    plain: |
      [der] hinweis [nummer {number}] <ist> {thing}
  clue.for:
    plain: |
      [ich (sage|sag) [mal]|dann (sage|sag) ich [mal]] [das|ein|[der] buchstabe] {letter} <wie> {word}
      [das] {loose_letter} wie {word}
      <ich_nehme> das {letter} {word}
      (<ich_sage>|ich (mache|mach|nehme|nehm)) {letter} <wie> {word}
      das {letter} ist für {word}
  clue.lettered:
    plain: |
      [<ich_sage>|<ich_nehme>|mit [dem|einem]|(streich|streiche|gib mir) das|[der] buchstabe|das] {letter} [<ich_sage>] {word}
  clue.bare:
    plain: |
      [<es_ist>|ich (sage|sag) [mal]] {word}
  offer.clue:
    plain: |
      (mein|unser) [<nter>] hinweis (ist|lautet)
    woken: |
      <wir_haben> <p> [noch] (einen|eins|was|einen <hinweis>|meinen <hinweis>|eine idee)
      [hier (ist|kommt)] [mein] [<nter>] hinweis kommt
      [hier (ist|kommt)] [mein] hinweis
      <wunsch> <p> (einen|meinen) <hinweis> geben
  burn:
    keywords: |
      [<wir>] (opfer|opfere|opfern|verbrenn|verbrenne|verbrennen|streich|streiche|streichen) [<wir>] <p> [das|ein|den buchstaben] {loose_letter}
      <das_b> <p> (opfern|verbrennen|streichen|wegwerfen|abwerfen|wegschmeißen|kann weg)
      (wirf|werf|werfe|schmeiß|schmeiße) <p> <das_b> (weg|ab|raus)
      weg mit dem {loose_letter}
  tile:
    plain: |
      [<das>] [nummer|nr] {number} [{letter}]
      [das] [{letter}] [da|ganz|weiter] [in der|am|im|an der|auf der] {place} [{letter}|reihe|spalte|seite]
      [das] [{letter}] {place} (in der ecke|am rand)
  tile.row:
    plain: |
      [das] [{letter}] [in|aus] [der|die] ((reihe|zeile) {number}|{number} (reihe|zeile))
  tile.column:
    plain: |
      [das] [{letter}] [in|aus] [der|die] (spalte {number}|{number} spalte)

  # Guesses. "Sagen wir Hai?" and "ich tippe auf Hai" are suggestions to the table; "wir sagen Hai" is its answer.
  guess:
    plain: |
      [unsere|meine|die] <final> <antwort> [<ist>|<es_ist>] {word}
      [<es_ist>|wir (sagen|nehmen)|<glaube> [<es_ist>]] {word} [[das] ist (unsere|meine)] <final> <antwort>
      (unsere|meine) <antwort> (<ist> {word}|{thing})
      {word} ist unsere <antwort>
      unser (tipp|tip) [<ist>] {thing}
      wir (sagen|raten) [jetzt|dann] [einfach] [mal] [<es_ist>] {thing}
      wir tippen [jetzt|dann] [einfach] [mal] (auf {word}|{thing})
      (wir (loggen|locken)|ich (logge|logg)|logg|logge) <p> (ein {word}|{word} ein)
      <entschluss> <p> {word} (einloggen|ein loggen|einlocken)
      {word} loggen wir ein
      (einloggen|wir (möchten|wollen) lösen|wir entscheiden uns <p> für|wir haben uns entschieden [für]|wir legen uns fest [auf]) {word}
      wir legen uns <p> auf {word} fest
      wir haben uns (für {word} entschieden|<p> auf {word} geeinigt)
      [<einig>] (die <antwort> <ist>|<antwort>) {thing}
      <einig> [<es_ist>] {thing}
      (wir (nehmen|wählen|sagen alle|bleiben bei)) [jetzt|dann] [mal] {thing}
      wir (möchten|wollen) {thing} (sagen|raten|nehmen)
      {thing} ([das] ist unser (tipp|tip)|das ist unsere <antwort>|[und] dabei (bleibt es|bleibts|bleiben wir))
      wir (glauben|denken|meinen) (alle|beide) <es_ist> {thing}
      (unsere <antwort>|unser tipp) (wird|soll) {thing} sein
    woken: |
      ((ist|war) (es|das|<gesucht>)|ists|isses) <p> [etwa|vielleicht] {word}
      (kann|könnte|muss) (es|das|<gesucht>) <p> [vielleicht] {word} sein
      (es|das) (kann|könnte|muss) <p> {word} sein
      <glaube> <p> [<es_ist>|<gesucht> ist] {word}
      <glaube> dass (es|das) {word} ist
      (es ist|das ist (ein|eine)|<antwort>|<gesucht> <ist>|gesucht ist|vielleicht [ist es]|wie (wäre es|wärs) mit|mein (tipp|tip) [<ist>]) {word}
      (ich (sage|sag|rate|tippe|tipp)|(sagen|nehmen|tippen) wir|wir (nehmen|lösen|antworten)) <p> [auf] {word}
      {word} einloggen
      wir denken an {thing}
  guess.bare:
    plain: |
      [<es_ist>|ist (es|das)|vielleicht|<glaube> [<es_ist>]] {word}
  offer.guess:
    plain: |
      ((unsere|meine) [<final>]|<final>) <antwort> (ist|lautet)
      wir (loggen ein|möchten lösen|wollen lösen)
    woken: |
      [unsere|meine] [<final>] <antwort>
      <wir_haben> <p> (eine|die|unsere) <antwort>
      <wir> (wissen|weiß) (es|was es ist)
      [<wunsch>|wir] <p> (raten|lösen|antworten|einloggen)
  pass:
    woken: |
      [<wunsch>] <p> (passe|passen)
      (uns|mir) fällt <p> (nichts|nix) [mehr] ein
    keywords: |
      (wir passen|ich passe|passen wir|(müssen|muss) <p> passen)
      (nächster|nächsten|noch ein|noch einen|weiterer|weiteren|neuer|neuen) <hinweis>
      (keine ahnung|keine idee|keinen schimmer|kein plan|keinen plan|(wir wissen es|wir wissens|wissen wir) nicht)
    plain: |
      (passe|pass|passen|ich passe [mal]|wir passen [mal|diesmal|lieber]|(wir müssen|ich muss|da müssen wir) [leider] passen|(dann|da) passen wir <p>)
  give-up:
    woken: |
      (sags uns|sag es uns|lös auf|auflösung|wir stecken fest)
      [vergiss es|egal] was (war es|wars|ist es|war <gesucht>|ist die <antwort>) <p>
    keywords: |
      ((geben|gebe|geb|gebs|gebens) [<wir>] <mitte> auf|aufgeben)
      (hoffnungslos|aussichtslos|zwecklos|kapitulieren|kapituliere|auflösen|(hat|bringt) <p> (keinen sinn|keinen zweck|nichts))
      (sag|verrat|verrate|sags|verrats) [es] [uns] <p> (die (lösung|antwort)|das wort|was es (ist|war))
      ((sag|verrat|verrate) es|sags|verrats) [uns] <p> einfach
      (lös|löse) <mitte> auf
      (runde|wort|begriff) <p> (abbrechen|beenden)
      (brechen|brich) [wir] <mitte> ab
      (buchstaben|plättchen) <p> sparen
      sparen [wir] [uns] <p> (die|unsere) (buchstaben|plättchen)
      (kommt|errät|rät|kriegt|erkennt) <mitte> [eh|sowieso] (keiner|niemand)
      (keiner|niemand) (kommt <p> (drauf|darauf)|(errät|erkennt) (es|das))
      (kommen|kriegen|schaffen|erraten) [wir] [da] <mitte> [eh|sowieso] (nie|nicht (drauf|darauf|raus))
  tell:
    plain: |
      (<mein_wort>|die <antwort>|es|das|gesucht) (war|ist) {word}
      {word} (war es|wars|wäre es gewesen|wärs gewesen)
  tell.bare:
    plain: |
      {word}
  verdict.yes:
    plain: |
      [<ja>] (das (ist es|ists|isses|war es|wars)|treffer|volltreffer|bingo|erraten|ihr (habt es|habts)|das ist richtig) [gut gemacht|super|bravo]
      [<ja>] (gut gemacht|super|bravo)
  verdict.no:
    plain: |
      [<nein>] [leider] (falsch|daneben|das ist [leider] falsch|nicht ganz|das (ist es|ists|isses|war es|wars) <p> nicht|[das] stimmt <p> nicht|knapp daneben)

  # Stealing
  steal:
    plain: |
      [<ja>] [<entschluss>|<wir> <klauen>|dann <klauen> <wir>|klau|klaue|stiehl|nimm|gib] [uns|euch|ihnen|denen] <p> (das|ihr|euer|deren|ein|den buchstaben) {loose_letter} [weg|klauen|stehlen|nehmen|haben] [[{old_letter}] <wie> {any}]
      [<ja>] [<wir>] (klauen|klaue|klau|stehlen|stehle|stiehl) {loose_letter}
      [buchstabe] {letter} [klauen|stehlen] [[{old_letter}] <wie> {any}]
      (her mit dem {loose_letter}|das {letter} (klauen|nehmen|stehlen) wir)
  steal.none:
    plain: |
      [<nein>] [wir] (lassen|lass|lasst) [wir] (sie|es|die|ihnen alles|das) <p> [in ruhe|sein|liegen]
      [<nein>] (nichts|nix|keinen|keins|gar keinen|wir verzichten|wir sind <p> (nett|lieb)|wir passen)
      [<nein>] (wir (klauen|stehlen|nehmen|wollen) <p> (nichts|nix|nicht|keinen) [klauen|stehlen|weg]|(nicht|nichts) (klauen|stehlen))

  # Outlines
  credit:
    plain: |
      [na|<glaube>] [<das_war>] [<sicher>] <wer> [wars|war es|[war] <p> <zuerst>|<hats>]
      [<das_war>] ich <wer>
      [ein|der] punkt (für|an|geht an) <wer>
      ich würde sagen <wer>
  credit.called:
    plain: |
      <wer> <hats>
    keywords: |
      <wer> <hats>
      <wer> (hatte|hat) recht
      <wer> (war|lag) <p> (richtig|<zuerst>)
      (<wer> überhört|<wer> nicht gehört)
      punkt (für|an) <wer>
      gib <wer> <p> den punkt
  credit.me:
    plain: |
      [<das_war>] ich
      (ich (wars|war es|war <zuerst>|<habs> [<erraten>])|hier|meiner)
  credit.tie:
    plain: |
      [<das_war>|das waren] <wer> und <anderer> [waren] [beide] [zusammen|gleichzeitig|zugleich|gleich schnell]
      ([alle|wir] beide [gleichzeitig|zusammen]|gleichzeitig|unentschieden|gleichstand)
  credit.nobody:
    plain: |
      [<nein>] [<das_war>] [noch] (niemand|keiner|keine) [von uns] [<hats>] [weiter|weitermachen|weiter gehts|(mach|macht) weiter]
      [<nein>] ([das] hat <p> (keiner|niemand) <erraten>|fehlalarm|falscher alarm|falsch|das (war es|wars) nicht|weiter gehts|(mach|macht) weiter)
      [<nein>] (das|es) war <p> (nicht geraten|kein (tipp|rateversuch|versuch|raten)|keine antwort|nur (gerede|gequatsche|der fernseher|so gesagt))
      [<nein>] ((wir haben|ich <hab>) nur (geredet|gequatscht)|(wir haben|ich <hab>) <p> nicht geraten)
  ring:
    woken: |
      (jemand|einer|er|sie) <hats>
      <wir> <habs> [<erraten>]
      (erraten|treffer|glocke|klingel|klingeln|das (ist es|ists|war richtig))
  recredit:
    keywords: |
      punkt (gehört|gehörte|geht an|war für|ist für|war von|bekommt|kriegt) <p> <wer>
      (das|es) war <p> <wer> [und] nicht <anderer>
      (das|es) war <p> nicht <anderer> (sondern|das war|es war) <wer>
      <wer> (<hats>|wars|war es) [und] nicht <anderer>
      gib (den [letzten] punkt <p> [an] <wer>|<wer> <p> den [letzten] punkt)
      <wer> (bekommt|kriegt) <p> den punkt

  # Answers
  "yes":
    plain: |
      <ja> <p> [<ja>] [<ja>]
      [<ja>] [das] (machen|haben|wollen|tun) wir
  "no":
    plain: |
      <nein> [<nein>] [<nein>] [tut mir leid|sorry]
      [<nein>] ((finde|glaube|denke) ich nicht|(sehe|seh) ich anders|(bestimmt|[ganz] sicher|heute|diesmal) nicht|(ist|war) es nicht)
  "yes.foul":
    plain: |
      [<ja>] [<wir>] (akzeptiert|akzeptiere|akzeptieren|angenommen) [<wir>] [es|das|das foul]
      [<ja>] ([<das_war>] ein foul|erwischt|mein fehler|[das] (sehe|seh) ich ein|hast recht|du hast recht)
  "no.foul":
    plain: |
      [<nein>] ([<das_war>] kein foul|nicht einverstanden|einspruch|überstimmt|[das] (gilt|zählt)|<das_war> erlaubt|lass (es|das) gelten|gelten lassen|[das] stimmt nicht)
  "yes.give-up":
    plain: |
      [<ja>] (<wir> (geben|gebe|geb) auf|aufgeben|(sags|sag es|verrats|verrat es) [uns] <p>|lös auf)
  reopen:
    plain: |
      [<wunsch>] <p> [[das] ergebnis|den ausgang|ausgang|es|das] (korrigieren|berichtigen|ändern|verbessern)
      ((korrigier|korrigiere) [es|das|das ergebnis]|korrektur|wir korrigieren)
  replay:
    plain: |
      [<wunsch>] <p> [die runde] ((neu|<nochmal>) [spielen]|wiederholen) [mit [einem] (neuem|neuen) (wort|begriff)]
      ([ein] neues wort|[einen] (neuer|neuen) begriff|wir spielen (neu|<nochmal>)|wiederholung)

  # Corrections
  instead:
    plain: |
      [<nein>] <wir> (sagte|sagten|meinte|meinten|meine|mein|meinen) [{letter} <wie>] {word} [[und] nicht {any}]
      [<nein>] <wir> <hab> [doch|aber] [{letter} <wie>] {word} (gesagt|gemeint) [[und] nicht {any}]
      [<nein>] <wir> <hab> [doch|aber] (gesagt|gemeint) {word} [[und] nicht {any}]
      [<nein>] {word} <hab> <wir> (gesagt|gemeint)
      [<nein>] nicht {echoed} (sondern|<wir> (sagte|meinte)) {word}
      [<nein>] nicht ({the_echo} {word}|{echoed} {thing})
      [<nein>] <wir> <hab> nicht {any} gesagt sondern {word}
      (nein|nee) (es|das) ((heißt|hieß) {thing}|(war|heißt|hieß) {word} [und] nicht {echoed})
      (nein|nee) {word} [und] nicht {echoed}
    keywords: |
      verhört (<wir> (sagte|meinte)|es war) {word}
      verhört <wir> <hab> {word} gesagt
  instead.spelled:
    plain: |
      [<nein>] ((das|es) schreibt (man|sich)|man schreibt (es|das)|ich buchstabiere) {letters}
      [<nein>] (das|es) wird {letters} geschrieben
    woken: |
      (buchstabiert|geschrieben) {letters}
  not-yet:
    plain: |
      [nein] (warte|moment|halt|stopp|stop) [mal] [nein] (noch nicht|das nicht|doch nicht|wir sind [uns] [noch] nicht sicher|wir überlegen noch)
      [nein] noch nicht
  undo:
    woken: |
      [einen|eins|einmal] (zurück|ups|hoppla|abbrechen|mein fehler|falsch|das (ist|war) falsch|kommando zurück)
      (das|es) (zählt|gilt) <p> nicht zurück
    keywords: |
      (rückgängig|rück gängig|undo|zurücknehmen|zurückspulen|(schritt|zug) zurück)
      (nimm|nimms|nehme|nehm|nehmen|geh|spul|ziehe|zieh|ziehen) [<wir>] <mitte> [wieder] zurück
      (streich|vergiss|ignorier|ignoriere|lösch) <p> <es>
      (war|ist) <p> [noch] [gar] (kein|keine|nicht (mein|meine|unser|unsere)) [<final>|richtiger|richtige] (<hinweis>|antwort)
      nur [so|laut] (geredet|gequatscht|überlegt|nachgedacht|gedacht|diskutiert|beraten|unterhalten|spaß gemacht)
      war <p> (nur [so] [ein|eine] (spaß|witz|scherz|idee|vorschlag|gedanke|frage)|ein (versehen|fehler)|nicht (so|ernst) gemeint)
      (nicht mit dir (geredet|gesprochen)|warst <p> [gar] nicht gemeint|<hab> [<wir>] <mitte> [gar] (nicht|nichts|nie) gesagt)
      (verhört|falsch (verstanden|gehört)|das (wollte|wollten|meinte|meinten) <wir> <p> [so] nicht)
  redo:
    keywords: |
      (wiederherstellen|wieder herstellen|redo|(stell|stelle) <mitte> wieder her)
      (wie vorher|wie es [vorher] war|wies [vorher] war)
      (doch nicht|wollte <mitte> [gar] nicht) (rückgängig|zurücknehmen|zurück)
      rückgängig rückgängig machen
  allow:
    woken: |
      (gilt|zählt|erlaubt|erlauben|kein foul)
    keywords: |
      (muss|soll|sollte|müsste) <p> [trotzdem] (zählen|gelten|erlaubt sein)
      (das|es|der hinweis|die antwort) (zählt|gilt)
      (lass|lassen) [wir] <mitte> (gelten|durchgehen|zu)
      (gelten lassen|durchgehen lassen|zulassen|überstimmt|überstimmen|(erlaub|erlaube) (es|das))
      (drück|drücke) <p> ein auge zu
      <das_war> (erlaubt|okay|ok|in ordnung|richtig|kein foul|[fast] (dasselbe|das gleiche)|nah genug)
  challenge:
    keywords: |
      (einspruch|protest|foul|regelverstoß|gegen die regeln)
      <das_war> (nicht erlaubt|verboten|unfair|geschummelt|ein foul|ein reim|eine übersetzung|ein teil (davon|vom wort))
      ist <p> (ein reim|eine übersetzung)
      (das|es|der hinweis) (reimt sich|(zählt|gilt) <p> nicht|darf <p> nicht (zählen|gelten))
      (die hände|die finger|den finger) (benutzt|genommen)
      (benutzt|nimmt) <p> die (hände|finger)
      (mit den (händen|fingern)|mit dem finger|gestikuliert|vorgemacht|pantomime|die kette (angefasst|berührt))
      (er|sie|{player}) (hat <p> (geredet|gesprochen|gezeigt|[einen] buchstaben gelegt)|redet|spricht)
      (nur|bloß|einfach) [auf] (englisch|französisch|spanisch|italienisch)
      darf (man|er|sie) <p> nicht [sagen]

  # Questions
  ask.why:
    woken: |
      (warum|wieso|weshalb) <p> [nicht|das]
    keywords: |
      (warum|wieso|weshalb) [(war|ist) (das|es)] <p> [ein] (foul|falsch|verboten|nicht erlaubt)
      (warum|wieso|weshalb) (gilt|zählt|geht) (das|es) <p> nicht
      was (war|ist) <p> (daran <p> falsch|das (foul|problem)|der grund|falsch)
      (erklär|erkläre) [uns|mir] <p> das foul
  ask.allowed:
    keywords: |
      (sind|ist) {any} (erlaubt|verboten)
      was (ist|gilt als|zählt als) <p> [alles] (erlaubt|verboten|[ein] foul|nicht erlaubt)
      (darf|dürfen) (ich|man|wir) <p> [einen|ein] (namen|eigennamen|zwei wörter|reime|reimen|mehrzahl|zahlen|zusammengesetzte|englische|fremdwörter|abkürzungen|die hände)
      was (darf|dürfen) (ich|man|wir) <p> [alles] nicht
      (gehen|zählen|gelten) <p> namen
  ask.score:
    woken: |
      (punkte|stand)
    keywords: |
      (spielstand|punktestand|zwischenstand|wie (steht es|stehts|stehen wir|ist der stand))
      wer (führt|gewinnt|liegt <p> (vorn|vorne)|hat <p> gewonnen|hat <p> die meisten)
      (gewinnen|führen) wir
      (wie viele|wieviele|wie viel|wieviel) (punkte|karten|wörter|begriffe|(haben|brauchen) wir <p> [geschafft|erraten])
      (sag|nenn|lies) [uns|mir] <p> (die punkte|den stand)
  ask.turn:
    keywords: |
      (wer ist|bin ich|sind wir|ist <wer>) <p> [als (nächstes|nächster|nächste)] [wieder|endlich] (dran|an der reihe|am zug)
      wer <p> (dran|an der reihe) ist
      wer (muss (jetzt|nun|als nächstes)|kommt <p> (dran|als nächstes|jetzt)|legt|gibt <p> (den|die) (hinweis|hinweise)|hat <p> die (sprechblase|kette))
  ask.letters:
    woken: |
      [die] (buchstaben|plättchen)
    keywords: |
      (welche|was für) (buchstaben|plättchen)
      (lies|les|lese|sag|nenn) [uns|mir] <p> [<nochmal>] (die|unsere) (buchstaben|plättchen)
      (buchstaben|plättchen) <p> vorlesen
      was (ist|liegt|haben wir) <p> noch (übrig|da|frei|auf dem tisch|für buchstaben)
  ask.tiles:
    keywords: |
      (wie viele|wieviele|wie viel|wieviel) (buchstaben|plättchen)
  ask.letter:
    keywords: |
      (<hab> <wir>|gibt es|gibts|ist|liegt) [da] <p> [noch] [irgendwo] ein {loose_letter}
      ist das {letter} <p> [noch] (da|frei|übrig|weg)
  ask.clues:
    woken: |
      [die] (hinweise|tipps)
    keywords: |
      (was|wie) (waren|war|lauten|lautete|hieß) <p> [<nochmal>] (die|der) [<nter>|bisherigen] (hinweise|tipps|<hinweis>)
      (wiederhol|wiederhole|sag|lies|nenn) [uns|mir] <p> [<nochmal>] (die|den|alle) [<nter>|bisherigen] (hinweise|tipps|<hinweis>)
      ((welche|wie viele|wieviele|bisherige|bisherigen) (hinweise|tipps)|(hinweise|tipps) <p> (<nochmal>|wiederholen|vorlesen|bisher))
  ask.megaphone:
    keywords: |
      (megafon|megaphon|das letzte wort|wer entscheidet)
  ask.swaps:
    keywords: |
      (wie viele|wieviele|wie viel|wieviel) <wechsel>
      wie oft (können|dürfen|kann|darf) <wir> <p> [noch] (wechseln|tauschen)
      <hab> <wir> <p> [noch] [ein|einen|mein|meinen] <wechsel>
  ask.players:
    keywords: |
      wer (spielt <p> [alles] mit|ist <p> [alles] (dabei|in (meinem|unserem|welchem) team))
      (welchem team|welches team|welcher mannschaft|wie sind die teams)
  repeat:
    woken: |
      (was|wie|hä|bitte|<nochmal>|wiederholen|wiederhol|wiederhole)
    keywords: |
      (sag|sags) [es|das] <p> <nochmal>
      (wie bitte|<nochmal> sagen|(wiederhol|wiederhole) <p> (das|es)|das <p> [<nochmal>] wiederholen)
      was (hast du <p> gesagt|war das)
      (dich|das|<habs>) <p> [akustisch] nicht (verstanden|gehört|mitbekommen)
  help:
    woken: |
      (und jetzt|und nun|was jetzt|was nun)
    keywords: |
      (hilfe|hilf (uns|mir)|helfen)
      was (soll|sollen|muss|müssen|kann|können) (ich|wir|man) <p> (sagen|machen|tun)
      [weiß <p> nicht|keine ahnung] was (ich|wir) <p> (sagen|machen|tun) (soll|sollen|muss|müssen)
      was (sage|sag|mache|mach|machen|sagen) <wir>
      was (passiert|kommt) (jetzt|nun|als nächstes)
      wie (gebe|geb|gibt) (ich|man) <p> einen <hinweis>
      (blick|blicke|blicken|steig|steige) [ich|wir] [da] <p> nicht [mehr] durch
    plain: |
      (hilfe|(was|wie) meinst du [das|damit]|was (heißt|bedeutet) <p> das|was soll das heißen|wie ist das gemeint|(erklär|erkläre) [das] [mal])
      (ich bin|wir sind) <p> (verwirrt|durcheinander|ratlos)
      ([das] (verstehe|versteh) ich nicht|ich (verstehe|versteh) [das|die frage] nicht|was ist der unterschied|was (soll ich|sollen wir) sagen|(welche|was für eine) <schachtel>)
      ([das] (kapier|kapiere|check|raff) ich <p> nicht|ich (kapier|kapiere|kapiers|check|checks) [das|es] <p> nicht)
  rules:
    keywords: |
      wie (spielt man|spielen wir|wird <p> [das] gespielt)
      wie (geht|funktioniert|läuft) <p> (das|dieses) [spiel]
      (regeln|spielregeln|anleitung|spielanleitung|(erklär|erkläre) [uns|mir] <p> das spiel|spiel <p> erklären)

  # Control
  pause:
    woken: |
      (warte|wart|stopp|stop|halt|moment|augenblick) <p>
      (eine|ne) (sekunde|minute)
    keywords: |
      (pause|pausieren|pausiere|auszeit|unterbrechen|gleich wieder da|geh schlafen)
      (hör|höre) <p> (weg|nicht [mehr] zu|auf zuzuhören)
      nicht [mehr] zuhören
      (warte|wart) (mal|kurz|bitte|{any})
      ((einen|ein|kleinen|kurzen) (moment|augenblick)|(gib uns|nur) eine (sekunde|minute))
      (pizza|essen|abendessen|abendbrot) ist (da|fertig)
      (es (klingelt|hat geklingelt)|(gleich|nach dem essen|in {any} minuten) (weiter|weiterspielen|weitermachen))
  unpause:
    woken: |
      (weiter|los|los gehts|start|bereit|wir (sind|wären) <p> [wieder] (bereit|so weit|soweit)|hör [wieder] zu)
    keywords: |
      ((wir sind|sind|ich bin|bin) [alle] (wieder da|zurück)|da sind wir wieder)
      (weiterspielen|weitermachen|weitergehen|fortsetzen|aufwachen|wach auf|wieder zuhören|wo waren wir)
      (weiter (gehts|geht es|spielen|machen|im spiel|im text)|(es geht|mach|(machen|spielen) wir|wir (machen|spielen)) <p> weiter)
      (pause [ist] <p> (vorbei|zu ende|beendet|um|aus)|(ende der|genug|schluss mit der) pause)
  louder:
    keywords: |
      (lauter|zu leise|lautstärke (hoch|rauf)|(hören|höre|hör|hört|verstehen|verstehe|versteht) dich <p> (nicht|kaum|schlecht))
  quieter:
    keywords: |
      (leiser|zu laut|nicht so laut|lautstärke runter|schrei <p> nicht so)
  briefer:
    keywords: |
      (psst|pst|scht|ruhe (jetzt|bitte)|(gib|jetzt ist) <p> ruhe|halt <p> (die klappe|den mund)|sei <p> (still|ruhig|leise)|fass dich <p> (kurz|kürzer))
      (weniger (reden|gerede|quatschen|text|sagen)|(red|rede|sprich|quatsch|sag|laber) <p> (weniger|nicht so viel)|nicht so viel (reden|quatschen)|(redest|quatschst|laberst) <p> zu viel)
  briefer.tones:
    keywords: |
      (nur [noch] (töne|signale|piepen|geräusche)|[gar] nicht mehr (reden|sprechen))
  wordier:
    keywords: |
      ((red|rede|sprich|sag|erklär) <p> (mehr|wieder)|(mehr|wieder) (reden|sprechen|erklären)|ausführlicher)
  quit:
    woken: |
      (beenden|ende|speichern|speichern und (beenden|aufhören)|aufhören|wir hören <p> auf)
    keywords: |
      (morgen|später|nachher|ein andermal|nächstes mal|nächste woche) (weiter|weiterspielen|weitermachen|weiter (spielen|machen)|zu ende|fertig)
      (morgen|später|nachher) (spielen|machen) wir <mitte> (weiter|zu ende|fertig)
      (spielen|machen) [wir] <mitte> (morgen|später|nachher|ein andermal|nächstes mal|nächste woche) (weiter|zu ende|fertig)
      (spiel|spielstand) <p> (speichern|beenden)
      ((speicher|speichere) <p> (das|es|den spielstand)|beende <p> das spiel|wir müssen <p> aufhören)
      (hören|hör) [wir] <p> (hier|für heute) auf
      speichern
  quit.done:
    woken: |
      (schluss|wir sind fertig|das (wars|war es|reicht)|es reicht|[<wunsch>] <p> (schluss|feierabend) machen)
    keywords: |
      (schluss|genug|fertig|reicht|reichts|wars|war es) [uns|mir] <p> für heute
      für heute (ist schluss|reicht es|reichts|sind wir fertig)
      (tschüss|tschüs|ciao|tschau|auf wiedersehen|gute nacht|bis zum nächsten mal|(machen|mach) <p> (schluss|feierabend))
  rematch:
    plain: |
      [<wunsch> <p>] [eine] revanche
      [<wunsch> <p>] (<nochmal> spielen|noch (ein spiel|eine partie))
      [<wunsch>|wir spielen|spielen wir|machen wir] <p> (noch (eine|ne)|[eine|ne] neue) (runde|partie) [spielen]
      (<wunsch>|wir spielen|spielen wir) <p> noch (eins|eine|ein spiel) [spielen]
      ([<wunsch>|spielen wir|wir spielen] <p> <nochmal>|[ein] neues spiel|<nochmal> von (vorn|vorne)|auf ein neues)
    keywords: |
      (revanche|rückspiel|neues spiel|neue partie|noch (ein spiel|eine partie)|<nochmal> spielen|[<nochmal>] von (vorn|vorne)|neu anfangen|neustart)
  rematch.over:
    woken: |
      [gleich] <nochmal> [<nochmal>]
      [<wunsch>|wir spielen] <p> (noch eine [runde]|noch eins|zugabe) [spielen]

  # People and real tiles
  join:
    woken: |
      {newcomers} (spielen|machen|steigen|kommen|sind) <p> [noch|wieder] (mit|ein|dazu|dabei)
      {newcomers} (wollen|möchten) <p> [noch] (mitspielen|mitmachen|einsteigen)
      [der|die] {name} (spielt|macht|steigt|kommt|ist) <p> [noch|wieder] [(nach|hinter|neben) <wer>] (mit|ein|dazu|dabei) [[und] [sitzt|kommt] (nach|hinter|neben) <wer>]
      [der|die] {name} (will|möchte|würde) <p> [noch] (mitspielen|mitmachen|einsteigen|mit spielen) [[und] [sitzt|kommt] (nach|hinter|neben) <wer>]
      (kann|darf) [der|die] {name} <p> [noch] (mitspielen|mitmachen|einsteigen) [(nach|hinter|neben) <wer>]
      (nimm|füg|füge|trag) <p> [den|die] {name} <p> [noch] [(nach|hinter|neben) <wer>] [mit] (dazu|auf|hinzu|ein|rein) [(nach|hinter|neben) <wer>]
      {name} hinzufügen
      [wir haben (einen|eine)] ((neuer|neuen) (spieler|mitspieler)|neue (spielerin|mitspielerin)) {name} [(nach|hinter|neben) <wer>]
      [der|die] {name} ist <p> (gekommen|da) und (spielt|macht) <p> mit
      lass [den|die] {name} <p> (mitspielen|mitmachen|einsteigen)
  join.me:
    woken: |
      [hallo] (ich bin [der|die]|ich heiße|mein name ist) {first_name} [[und] [ich] (spiele|spiel|mache|mach) <p> mit]
  leave:
    woken: |
      <wer> (geht|ist [jetzt] (raus|weg)) <p>
    keywords: |
      {player} (ist|geht|muss) <p> (ins bett|im bett|nach hause|heim|schlafen|gegangen|gehen|los|eingeschlafen|ausgestiegen)
      {player} ((hört|steigt|setzt) <p> (auf|aus)|schläft|(spielt|macht) <p> [eine runde] nicht [mehr] mit|(will|mag|möchte) <p> nicht mehr|hat keine lust mehr)
      (ohne <wer>|(entferne|entfern|streich) <wer>|nimm <p> <wer> <p> raus|{player} entfernen)
  rename:
    woken: |
      (nenn|nenne) <wer> <p> [ab jetzt] {name}
      (benenn|benenne|änder|ändere) <wer> <p> (in|zu) {name} [um]
      <wer> (heißt|schreibt sich) <p> [ab jetzt] {name}
      <wer> (will|möchte|soll) <p> {name} (heißen|genannt werden)
      {player} in {name} umbenennen
      (ich heiße|(er|sie|es) heißt) {name} [und] nicht {player}
  tiles:
    plain: |
      [die|in der] (obere|oberste|untere|unterste|mittlere|nächste|oberen|obersten|unteren|untersten|nächsten|{number}) (reihe|zeile) [ist|sind|hat|liegt|liegen|lautet] [ein] {letters}
      [in] (reihe|zeile) [{number}] [ist|sind|hat|liegt|liegen|lautet] [ein] {letters}
      [ganz] (oben|unten|darunter|da) [ist|sind|liegt|liegen] [ein] {letters}
      [der|das] [neue|nächste] <buchstabe> ist [ein] {letters}
      [<es_ist>|<wir_haben>|[es] kommt] [ein] {letters} [gezogen|aufgedeckt]
      [<es_ist>|<wir_haben>] [ein] {letter} [{old_letter}] <wie> {any}
  mend-tile:
    woken: |
      [nein] (<das_war>|da liegt) [ein] {letter} [und] (kein|nicht [ein]) {old_letter}
      [nein] [<das_war>] (kein|nicht [ein]) {old_letter} (sondern|<das_war>) [ein] {letter}
      das {old_letter} (ist|soll|muss) <p> [in wirklichkeit] [ein] {letter} [sein]
      (mach aus dem {old_letter}|(änder|ändere) das {old_letter} (in|zu)) [ein|einem] {letter}

  # Set-up
  game.out-of-words:
    plain: |
      <spielen> <out_of_words> [spielen]
      <spielen> [alle] (zusammen|gemeinsam|miteinander|kooperativ) [spielen]
      [<spielen>|für uns|wir haben lust auf|probieren wir <p>] (<out_of_words>|das erste [spiel])
    keywords: |
      <out_of_words>
      ((zusammen|gemeinsam|miteinander) spielen|spielen <p> [alle] (zusammen|gemeinsam|miteinander)|kooperativ)
  game.duel:
    plain: |
      <spielen> [<out_of_words>] <duell> [spielen]
      [<spielen>|für uns|wir haben lust auf|probieren wir <p>] (<duell>|das zweite [spiel])
    keywords: |
      [<out_of_words>] <duell>
  game.outlines:
    plain: |
      <spielen> <outlines> [spielen]
      [<spielen>|für uns|wir haben lust auf|probieren wir <p>] (<outlines>|das [spiel] mit den (formen|umrissen|figuren)|das (dritte|letzte) [spiel])
      [<spielen>] das [spiel] (wo|bei dem) man (formen|figuren|umrisse|bilder) (legt|macht)
    keywords: |
      (outlines|outline|out lines|kettenspiel|das [spiel] mit der kette)
      (<outlines> spielen|spielen <p> <outlines>)
  names:
    plain: |
      [hallo] [und] (ich bin [der|die]|ich heiße|mein name ist) {name}
      {names} ((kommen|kommt) [auch] [noch] dazu|(machen|macht) [auch] [noch] mit)
      [(wir|das|da|hier|[mit] dabei) (sind|wären)|(es|heute) spielen [mit]|wir haben|ich bin|ich heiße] {names} [(spielen|spielt) [auch] [noch] mit|(sind|ist) [auch] [noch] dabei]
      [die spieler sind|heute [nur]|nur] {names} [spielen [heute] [mit]]
  names.all:
    plain: |
      [<nein>] (das (sind|waren|wären) <p> alle|das (wars|wärs|war es|wäre es|ist alles) [schon]|alle [da]|wir sind (vollzählig|komplett|alle da|bereit))
      [<nein>] ([sonst] (niemand|keiner) [mehr|sonst]|mehr (nicht|sind wir nicht)|nur wir)
      [<nein>] (fertig|los|los gehts|[es] kann losgehen|start|fang an|anfangen)
  starter:
    plain: |
      [na|<glaube>] [<das_war>] [<sicher>] <wer> [fängt an|beginnt|zuerst|natürlich|eindeutig|(darf|soll) anfangen|redet am meisten]
    keywords: |
      {player} (fängt <p> an|beginnt|startet|(darf|soll|will|möchte) <p> (anfangen|beginnen))
      (lass <wer> <p> anfangen|(fangen|fang) [wir] <p> (mit|bei) <wer> an)
  starter.any:
    plain: |
      ([[das] ist] [mir|uns] [ganz] egal [wer]|irgendwer|irgendjemand|(such|suchs) du aus|entscheide du|du entscheidest|keine ahnung|[ich] weiß nicht|ich)
  box.real:
    plain: |
      [<ja>] (<wir_haben> <p> (sie|es|eine|die <schachtel>|das spiel) [da|hier]|[die] haben wir [da|hier])
      [<ja>] [die|sie|die <schachtel>] (liegt|steht) <p> (hier|da|auf dem tisch|vor uns)
    keywords: |
      <echte> (<schachtel>|spiel|karten und plättchen|plättchen und karten)
      (mit der|<wir_haben> <p> die) <schachtel>
  box.cards:
    keywords: |
      (<echte> karten|originalkarten)
  box.tiles:
    keywords: |
      <echte> (plättchen|buchstaben|buchstabenplättchen)
  box.blind:
    keywords: |
      (blind spielen|spielen <p> blind|blindmodus|(niemand|keiner) tippt|ohne (tippen|eintippen|tastatur)|(nicht|nichts) eintippen)
  box.none:
    plain: |
      [<nein>] (<wir_haben> <p> (keine [<schachtel>]|(sie|es|die <schachtel>|das spiel) <p> nicht [da|hier])|[die] haben wir <p> nicht [da|hier])
      [<nein>] (ohne|keine) [die] <schachtel>
      [<nein>] wir spielen ohne [<schachtel>]
    keywords: |
      ((ohne|keine) [die] <schachtel>|die <schachtel> <p> nicht|teil du aus|du teilst aus|(deine|deinen) (karten|plättchen))
  children:
    keywords: |
      (mach|machs) [es] <p> [etwas|ein bisschen] (leicht|leichter|einfach|einfacher)
      ((leichte|leichten|leichtere|einfache|einfachen|einfachere) (wörter|wörtern|begriffe|begriffen|karten)|kinderwörter|kindermodus|kinderversion)
      für [die] (kinder|kleinen)
  children.off:
    keywords: |
      ((mach|machs) [es] <p> [wieder] (schwer|schwerer|schwieriger|normal)|(schwere|schwerere|schwierige|normale|alle) (wörter|begriffe)|für erwachsene)
  variant.simple:
    keywords: |
      ((einfache|einfaches|einfachen) (spiel|variante|regeln)|(freie|freier) wortwahl|(selbst|selber) (aussuchen|wählen|auswählen)|(selbst|selber) aus)
  variant.shared-swaps:
    keywords: |
      (mit|gemeinsame|gemeinsamen) (<wechsel>|tauschen|wechseln|jokern)
      <wechsel> <p> (an|ein|einschalten|anschalten|erlauben|für alle)
      gemeinsam (wechseln|tauschen)
  variant.own-swaps:
    keywords: |
      [mit] <wechsel> [an|ein|einschalten] [und zwar] ([eins|einer|einen|eine] (pro (person|spieler|nase)|für jeden)|(für jeden|jeder) (eins|einen|eine))
      (jeder|jede) (bekommt|kriegt|hat) <p> (ein|einen|eine) <wechsel>
      ((eigene|eigenen) <wechsel>|(jeder|jede) (darf|soll|kann) <p> (einmal|ein mal) <tauschen>)
  variant.pairs:
    keywords: |
      (paarweise|(in|mit) paaren|zweierteams|(hinweise|tipps) <p> [immer] zu zweit|zu zweit [die] (hinweise|tipps|erklären))
  variant.adjacent:
    keywords: |
      (nachbarbuchstaben|benachbart|benachbarte|benachbarten|angrenzend|angrenzende|aneinandergrenzen|nebeneinander [liegen]|sich berühren)
  variant.strict-fouls:
    keywords: |
      ((strenge|strengen|harte|harten) (fouls|foul|regeln)|sei <p> (streng|strenger)|streng (sein|pfeifen|bei fouls))
  variant.gentle-fouls:
    keywords: |
      ((milde|milden|sanfte|sanften) (fouls|foul|regeln)|sei <p> (mild|milde|gnädig)|nachsichtig|[sei] <p> nicht so streng [sein|bei fouls])
  variant.free-play:
    keywords: |
      ((freies|freie) spiel|frei spielen|(ohne|keine) (punkte|wertung|runden)|[nur] zum spaß|(nicht|ohne zu) zählen)
  plain.simple:
    keywords: |
      (<ohne> ((einfaches|einfache) spiel|freie wortwahl)|freie wortwahl <aus>)
  plain.swaps:
    keywords: |
      (<ohne> (<wechsel>|tauschen|wechseln)|<wechsel> <p> [wieder] <aus>)
  plain.pairs:
    keywords: |
      (<ohne> paare|nicht [mehr] (paarweise|in paaren|zu zweit)|(paare|hinweise zu zweit) <p> [wieder] <aus>)
  plain.adjacent:
    keywords: |
      (<ohne> nachbarbuchstaben|nachbarbuchstaben <p> [wieder] <aus>|nicht [mehr] (nebeneinander|benachbart|berühren))
  plain.fouls:
    keywords: |
      ((<ohne> (strenge|strengen|milde|milden)|normale) fouls|(strenge|milde) fouls <p> [wieder] <aus>)
  plain.free-play:
    keywords: |
      (<ohne> freies spiel|freies spiel <aus>|mit (punkten|wertung)|um punkte)
  plain.all:
    keywords: |
      ((normale|normalen|normales) (regeln|spiel)|grundregeln|grundspiel|standardregeln|(keine|ohne) varianten)
  swap.puzzled:
    keywords: |
      (kenne|kenn|verstehe|versteh) [ich] <p> (das|dieses|mein|den) (wort|begriff) <p> nicht
      (kenne|kenn) [ich] <mitte> [gar] nicht
      (weiß <p> [gar] nicht|keine ahnung) was (das|es) [wort] (ist|heißt|bedeutet|sein soll)
      noch nie gehört
  assist.meaning:
    keywords: |
      was (bedeutet|heißt) <p> (das|dieses|mein|unser) wort
      (erklär|erkläre) <p> [mir] <p> (das|dieses|mein) wort
  assist.clue:
    keywords: |
      hilf mir <p> (beim|mit dem|mit einem|bei meinem|bei einem|bei dem) (hinweis|tipp)
      (mir fällt kein hinweis ein|welchen hinweis (soll|kann) ich)
  assist.hint:
    keywords: |
      gib (uns|mir) <p> (einen [kleinen] tipp|eine [kleine] hilfe|eine hilfestellung)
      (wir brauchen|ich brauche) <p> (einen [kleinen] tipp|eine [kleine] hilfe)
      (was ist|sag uns|verrat uns|verrate uns) <p> (die kategorie|der erste buchstabe|den ersten buchstaben)
  assist.guess:
    woken: |
      [{player}] (was (meinst|denkst|glaubst) du|hast du eine idee|was würdest du raten) [{player}]
      (frag {player}|was (meint|denkt) {player})
  computer:
    woken: |
      (spiel|spiele|mach) <p> [du] [auch] mit [(uns|mir)]
      (kannst|willst|magst) du <p> [auch] (mitspielen|mitmachen|mit (uns|mir) spielen)
      ich bin (allein|alleine)
  show.again:
    plain: |
      (zeig|zeige|zeigs) [es] [mir|mirs] <p> [<mein_wort>] (her|<nochmal> [her])
      (zeig [es] mir|zeigs mir|zeig mir <mein_wort>|lass [mich] [es] <nochmal> sehen)
  commit:
    plain: |
      [<ja>] (das (ist es|ists|isses|nehmen wir)|[dann] nehmen wir das|wir nehmen das|(logg|logge) (es|das) ein|einloggen|das loggen wir ein|dabei (bleibt es|bleiben wir))
  commit.guess:
    plain: |
      [<ja>] ((du hast es|du hasts|ihr habt es|ihr habts|{player} (hat es|hats)) [erraten]|erraten|treffer|volltreffer|bingo|das ist (das|mein) wort)
      [<ja>] ([das ist (unsere|meine)] <final> <antwort>|das ist (unsere <antwort>|unser tipp))
  commit.clue:
    plain: |
      [<ja>] das (ist|war) (mein|der) hinweis
  commit.praise:
    plain: |
      [ja] ([ganz] genau|richtig|[das] stimmt|das ist richtig|korrekt|gut gemacht)
  yes.done:
    plain: |
      [<ja>] (wir kennen (es|das|das spiel|die regeln)|kennen wir|[schon] (oft|öfter|einmal|ein paar mal)|(wir haben|haben wir) [es|das] schon [mal] [gespielt])
  no.done:
    plain: |
      [<nein>] ([noch] nie|[es ist|das ist] (das|unser) (erste|erstes) mal|zum ersten mal|wir kennen (es|das) [noch] nicht|wir sind neu|nicht alle|{player} [noch] nicht)
  ask.words:
    keywords: |
      welche (wörter|begriffe) (haben|hatten) wir
  ask.chances:
    keywords: |
      (können|könnten) wir <p> [noch] gewinnen
  ask.record:
    keywords: |
      (rekord|highscore|bestleistung)
  ask.themes:
    keywords: |
      (welche|was für) (themen|kategorien)
  teams:
    woken: |
      [<spielen>] {team} [spielen] gegen {any}
      {team} (sind|bilden|spielen|wollen) <p> ([in] (ein|einem) team|zusammen) [sein|spielen]
      (ein|das erste|mein|unser) team (ist|sind) {team}
  teams.shuffle:
    keywords: |
      ((misch|mische|würfel|würfle|lose|los) <p> [die] (teams|mannschaften)|(teams|mannschaften) <p> [neu] (mischen|auslosen|würfeln)|(zufällige|neue|andere) (teams|mannschaften))
  teams.swap:
    woken: |
      (tausch|tausche|vertausche) <p> <wer> (und|mit|gegen) <anderer>
  easy-computer:
    keywords: |
      (leichter|leichten|einfacher|einfachen|schwacher|schwachen) (computer|roboter|robo)
      (computer|roboter|robo) <p> [auf] (leicht|leichter|einfacher|schwächer)
      ((computer|roboter|robo) ist|du bist) <p> zu (gut|stark|schlau)
      ((spiel|spiele) <p> (leichter|schlechter|schwächer|nicht so gut)|lass (mich|uns) <p> gewinnen)
  easy-computer.off:
    keywords: |
      (schwerer|schweren|normaler|normalen|starker|starken) (computer|roboter|robo)
      (computer|roboter|robo) <p> [auf|wieder] (schwer|schwerer|normal|stärker)
      ((computer|roboter|robo) ist|du bist) <p> zu (leicht|schwach)
      ((spiel|spiele) <p> [wieder] (richtig|stärker|so gut du kannst)|gib <p> dein bestes)
  easy-for:
    keywords: |
      (leichte|leichtere|einfache|einfachere) (wörter|begriffe|karten) [nur] für {team}
      (gib {team}|für {team}|{team} (braucht|brauchen|bekommt|bekommen|kriegt|kriegen)) <p> [nur] (leichte|leichtere|einfache|einfachere) (wörter|begriffe|karten)
      für {team} <p> (leichter|einfacher)
  theme:
    woken: |
      [<spielen>|nimm|mit] [das|dem|als|die|der|unser] (thema|kategorie) [ist] {topic} [spielen|nehmen]
      [<spielen>|nimm|nehmen wir] {topic} als (thema|kategorie) [nehmen]
      [<spielen>|nimm|nehmen wir|gib uns] (nur {topic}|[nur] (wörter|begriffe) (über|zu|aus|zum thema) {topic})
      (können|sollen) alle (wörter|begriffe) {topic} sein
  theme.off:
    keywords: |
      (<ohne> (thema|kategorie)|alle themen)
  short:
    keywords: |
      (kurzes|kürzeres|schnelles|kurze|schnelle) (spiel|partie|runde|version)
  short.off:
    keywords: |
      (langes|ganzes|volles|lange|ganze) (spiel|partie)
  limit:
    keywords: |
      (zeitlimit [von|auf] {duration}|[gib uns] {duration} [zeit] (zeitlimit|<pro_wort>)|<pro_wort> {duration})
      (zeitlimit|zeitbegrenzung|auf zeit|gegen die uhr)
  limit.off:
    keywords: |
      (<ohne> (zeitlimit|zeitbegrenzung|uhr)|zeitlimit <p> [wieder] <aus>)
  cannot:
    keywords: |
      ((stell|stelle|start|starte) <p> (einen|den|meinen) (timer|wecker|countdown)|(plätze|platz) tauschen)
