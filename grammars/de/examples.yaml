# Model-written. grammars/en/examples.yaml explains the format.
forgot: >-
  ich muss noch mal draufschauen |
  ich habe mein Wort vergessen | ich weiß mein Wort nicht mehr | ich muss das Wort noch einmal sehen | was sollte ich
  erklären | das Wort war zu schnell weg | ich habe gerade nicht hingeschaut | zeig mein geheimes Wort erneut an | ich
  habe mein Wort verpasst | hol mein Wort zurück auf den Bildschirm | darf ich noch mal kurz gucken | mir fällt mein
  Wort nicht mehr ein | ich konnte es nicht richtig sehen | blende den Begriff wieder ein | welches Wort hatte ich |
  mein Begriff ist mir entfallen
redraw: >-
  Sam hat mein Wort gesehen | jemand hat gespickt | er hat die ganze Zeit hingeguckt | ihre Augen waren nicht zu |
  jetzt kennen alle das Wort | ich habe das Wort aus Versehen laut gesagt | das Geheimnis ist raus | Sam hat heimlich
  geschaut | ich kann das Wort nicht lesen | Sam hat mir über die Schulter geschaut | ich habe mich verplappert | die
  konnten auf den Laptop sehen | Sam hat die Augen nicht zugemacht | wir haben es alle gesehen
swap: >-
  ich möchte ein anderes Wort | das Wort ist zu schwer, gib mir ein anderes | kann ich das eintauschen | ich setze
  mein Wechselplättchen ein | wechsle bitte mein Wort | mit dem Wort kann ich nichts anfangen | gib mir eine neue
  Karte | das hier mag ich nicht | tausch die Karte aus
computer: >-
  spiel du auch mit | sei mein Partner | setz dich dazu und spiel mit uns | ich habe niemanden zum Spielen | wir
  brauchen einen Computerspieler | lass den Computer mitmachen | kommst du in unser Team
assist.clue: >-
  hilf mir mit einem Hinweis | welchen Hinweis würdest du geben | ich brauche eine Idee für meinen Hinweis | schlag mir
  etwas für mein Wort vor | finde einen Hinweis zu diesen Buchstaben | flüster mir einen guten Hinweis zu
assist.hint: >-
  gib du uns einen Tipp zum Wort | mit welchem Buchstaben fängt es an | was für eine Art Ding ist es | verrate die
  Kategorie | hilf den Ratenden auf die Sprünge | verrate den Anfangsbuchstaben
assist.guess: >-
  was glaubst du, was es ist | was würdest du raten | hast du einen Vorschlag für die Antwort | was meint der Computer
  | hast du eine Ahnung, was es sein könnte
assist.meaning: >-
  was bedeutet dieses Wort | ich kenne die Bedeutung von meinem Wort nicht | der Begriff ist mir noch nie begegnet |
  was soll das auf meiner Karte sein | das Wort sagt mir nichts | ich verstehe den Begriff nicht | kannst du mir mein
  Wort erklären | was ist mit meinem Wort gemeint
skip: >-
  lass uns das Wort überspringen | können wir zum nächsten Wort | das lassen wir aus | weiter zur nächsten Karte |
  spring zur nächsten Runde
pass: >-
  wir haben keinen Tipp | uns fällt nichts ein | gib uns den nächsten Hinweis | wir brauchen mehr Anhaltspunkte | wir
  warten auf einen weiteren Hinweis | keinen blassen Schimmer | wir antworten diesmal nicht | noch einen Tipp bitte |
  wir stehen auf dem Schlauch | wir wollen noch nicht raten | wir verzichten auf den Versuch | der Hinweis sagt uns
  nichts, noch einen | von uns keine Antwort | wir setzen mit dem Raten aus
give-up: >-
  das wird nichts mehr |
  wir geben auf | das erraten wir niemals | es ist hoffnungslos | sag uns die Lösung | wir sind völlig ratlos | wir
  sind geschlagen | brechen wir die Runde ab | was war denn nun das Wort | da kommt keiner drauf | wir hissen die
  weiße Fahne | hören wir mit dem Wort auf, bevor noch mehr Buchstaben weg sind | ich kann das nicht legen | niemand
  erkennt, was das ist | das ist nicht zu schaffen | verrat es uns | wir schmeißen hin | mach dem Elend ein Ende | das
  kriegen die nie raus | wir werfen die Flinte ins Korn | bitte auflösen
undo: >-
  nimm den letzten Zug zurück | geh einen Schritt zurück | das hätte nicht zählen sollen | das wollten wir nicht sagen
  | mach das eben ungeschehen | das hast du falsch verstanden, weg damit | dreh das zurück | streich den letzten
  Eintrag | das war aus Versehen | wir haben nur geplaudert | das war nicht als Hinweis gedacht | das war nicht unsere
  echte Antwort | lösch das Letzte | spul zurück | tu so, als wäre nichts gewesen | beachte nicht, was er gesagt hat |
  ich habe nicht mit dir geredet | das war ein Irrtum | ich widerrufe das | annulliere den Zug | das sollte so nicht
  sein
redo: >-
  mach es wieder wie vorher | das wollte ich nicht rückgängig machen | stell es wieder her | geh wieder vor | es war
  doch richtig so | hol den Hinweis zurück
allow: >-
  ach gib es ihr | uns genügt das |
  das soll zählen | lass es ihnen durchgehen | das ist nah dran, das reicht | das bedeutet dasselbe | nimm die Antwort
  an | gib uns den | der Hinweis war völlig in Ordnung | wir überstimmen dich | sei nicht so kleinlich, lass es stehen
  | werte das als richtig | sie ist noch klein, drück ein Auge zu | das ist praktisch das Wort | den Punkt haben wir
  verdient | die Antwort war richtig | zähl es trotzdem
challenge: >-
  der Hinweis ist nicht erlaubt | ich erhebe Einspruch | das ist Schummelei | das verstößt gegen die Regeln | er hat
  die Hände benutzt | sie hat es vorgespielt | das reimt sich auf das Wort | das ist nur das Wort in einer anderen
  Sprache | das war ein Foul | das darf man nicht als Hinweis sagen | er hat auf etwas gezeigt | das ist ein Teil vom
  Wort | ich protestiere gegen den Hinweis | beim Legen wird geredet | der Hinweis ist ungültig | das ist unfair | ich
  zweifle den Hinweis an
ask.why: >-
  warum war das ein Foul | was war an meinem Hinweis falsch | welche Regel habe ich verletzt | wieso zählt das nicht |
  erklär das Foul | was ist der Grund dafür
ask.allowed: >-
  darf ich einen Namen als Hinweis nehmen | sind zwei Wörter erlaubt | was gilt als Foul | welche Hinweise sind
  verboten | darf es sich reimen | darf ich Geräusche machen | gehen Fremdwörter | was darf ich nicht sagen
ask.score: >-
  was haben wir erreicht | wie viel haben wir jetzt |
  wie ist der Spielstand | wie läuft es bei uns | wie viele Punkte haben wir | wer führt | wie viele Karten haben wir
  | sag uns die Tabelle | sind wir gut | was ist der Zwischenstand | wie viele Wörter haben wir gelöst | wie viele
  brauchen wir noch | wer liegt hinten | wie ist die Lage | wo stehen wir gerade | wie viele hat Sam | gib die Punkte
  durch | wie schlagen wir uns | was haben wir zusammen
ask.turn: >-
  wer ist an der Reihe | wer ist als Nächstes dran | wer soll den Hinweis geben | bin ich jetzt dran | ist Sam am Zug
  | auf wen wartest du | wer von uns spielt gerade | wer hat das Wort | wer legt gerade | ich weiß nicht mehr, wer
  dran ist | wer erklärt jetzt | wessen Zug ist es
ask.letters: >-
  welche Buchstaben sind übrig | lies das Spielfeld vor | welche Plättchen haben wir noch | womit darf mein Hinweis
  anfangen | was liegt auf dem Feld | nenn mir die freien Buchstaben | woraus kann ich wählen | geh die Buchstaben
  durch | welche Anfangsbuchstaben gehen noch
ask.tiles: >-
  wie viele Plättchen sind übrig | wie viele Buchstaben haben wir noch | zähl die Plättchen | gehen uns die Buchstaben
  aus
ask.clues: >-
  was waren die Hinweise | wiederhole die bisherigen Hinweise | welche Tipps gab es schon | erinnere uns, was sie
  gesagt hat | ich weiß die früheren Hinweise nicht mehr | was war der letzte Hinweis | zähl die Hinweise auf | was
  wissen wir bisher | noch mal alle Tipps bitte | was hat Sam uns gegeben
ask.words: >-
  welche Wörter haben wir erraten | welche haben wir geschafft | zähl die gelösten Wörter auf | lies die gewonnenen
  Begriffe vor | was hatten wir heute richtig | erinnere uns an die bisherigen Wörter | welche Karten haben wir
  gesammelt | nenn die Wörter, die wir rausbekommen haben
ask.chances: >-
  ist für uns schon alles vorbei |
  können wir noch gewinnen | ist es noch zu schaffen | haben wir eine Chance | ist es zu spät zum Gewinnen | haben wir
  schon verloren | reichen die Plättchen noch | erreichen wir das Ziel noch | gibt es noch Hoffnung auf den Sieg |
  kommen wir noch auf dreizehn | geht da noch was
ask.record: >-
  ist das unser Rekord | was ist unser bester Wert | waren wir schon mal besser | was war bisher das Höchste | haben
  wir das letzte Mal übertroffen | ist das unser bestes Spiel | welche Punktzahl müssen wir schlagen | was ist unsere
  Bestmarke
ask.megaphone: >-
  wer hat das Megafon | wer hat das letzte Wort | wer bestimmt unsere Antwort | wer spricht für das Team
ask.swaps: >-
  wie viele Wechsel sind übrig | habe ich noch einen Joker | können wir noch tauschen
ask.players: >-
  wer spielt mit | wer ist in meinem Team | wie sind die Mannschaften | zu wem gehöre ich | zähl die Spieler auf
ask.themes: >-
  welche Themen gibt es | was für Kategorien hast du | nenn die Themen zur Auswahl
repeat: >-
  was meintest du eben | noch mal langsam |
  sag das noch mal | das habe ich nicht verstanden | was hast du gesagt | wie bitte | wiederhol das bitte | wir haben
  dich überhört | Entschuldigung, ich habe nicht zugehört | noch einmal bitte | das habe ich nicht mitgekriegt | wie
  war das | was war das Letzte | hä, was
help: >-
  was machen wir jetzt | ich weiß nicht, was ich sagen soll | wie geht es weiter | worauf wartest du | welche Befehle
  kennst du | ich bin durcheinander | hilf mir mal | wie gebe ich meinen Hinweis | wie antworten wir | was muss ich
  tun | welche Optionen haben wir | was meinst du | was ist hier los | ich komme nicht mehr mit | was kann ich dich
  fragen | ich habe den Überblick verloren
rules: >-
  wie spielt man | erklär die Regeln | worum geht es hier | wie funktioniert das Spiel | wir haben das noch nie
  gespielt | zeig uns, wie es geht | erklär Sam das Spiel | was ist das Ziel | wie gewinnt man | lies die Anleitung
  vor | gib uns eine kurze Einführung | ich kenne das Spiel nicht
pause: >-
  können wir kurz Kaffee trinken | warte, der Hund muss raus |
  pausiere das Spiel | wir brauchen eine kurze Pause | warte einen Moment auf uns | Moment, ich muss zur Tür | wir
  essen jetzt, bis gleich | hör eine Weile nicht zu | ich muss aufs Klo | gib uns fünf Minuten | lass uns kurz
  ausruhen | das Telefon läutet, warte | Spiel kurz anhalten | wir sind gleich zurück | kurze Unterbrechung | ich hole
  Getränke, Augenblick | Kaffeepause | stopp mal eben
unpause: >-
  wir sind zurück | lass uns weitermachen | spiel weiter | wir sind wieder bereit | die Pause ist zu Ende | du kannst
  wieder zuhören | zurück zum Spiel | machen wir da weiter, wo wir waren | alle sind wieder am Tisch | und los | wir
  setzen das Spiel fort | wach auf
louder: >-
  lauter bitte | wir hören dich nicht | dreh dich auf | erhöhe die Lautstärke | du bist kaum zu hören | Sam versteht
  dich schlecht | mehr Lautstärke | mach den Ton höher | du nuschelst, sprich lauter | du bist sehr leise
quieter: >-
  leiser bitte | du bist zu laut | dreh dich runter | verringere die Lautstärke | hör auf zu schreien | du weckst das
  Baby | nicht so ein Lärm | sprich sanfter | weniger Lautstärke | mir tun die Ohren weh | brüll nicht so | Ton runter
briefer: >-
  rede weniger | du sagst zu viel | mach es kurz | hör auf zu labern | wir brauchen keine Erklärungen | kürzere
  Ansagen bitte | weniger Geschwätz | komm zum Punkt | du bist sehr gesprächig | spar dir die Kommentare | wir wissen,
  wie es geht, sag es nicht dauernd | nicht so viele Worte
wordier: >-
  rede mehr | erzähl uns mehr beim Spielen | gib uns mehr Anleitung | du darfst wieder sprechen | sei ausführlicher
quit: >-
  lass uns an einem anderen Tag weiterspielen | speichere das Spiel für später | wir müssen jetzt aufhören |
  Schlafenszeit, heb unser Spiel auf | wir machen morgen weiter | sichern und schließen | wir müssen los | beende das
  Programm
quit.done: >-
  wir gehen jetzt | lass uns zum Ende kommen |
  wir sind für heute fertig | genug gespielt | tschüss und danke | mach dich aus | wir sind durch | gute Nacht |
  machen wir Schluss | wir wollen nicht mehr spielen | beende das ganze Spiel | wir packen zusammen | fahr herunter |
  Feierabend
rematch: >-
  lass uns noch mal spielen | noch eine Partie bitte | fang ein neues Spiel an | wir wollen Revanche | noch eins |
  teil neu aus | gleiche Spieler, neues Spiel | noch mal von vorn | das Ganze noch einmal | alles auf Anfang
leave: >-
  Sam reicht es | Sam muss zum Training |
  Sam geht | Sam ist im Bett | Sam hat keine Lust mehr | streich Sam von der Liste | es geht ohne Sam weiter | Sam
  musste weg | Sam ist raus aus dem Spiel | Sam hört auf | Sam setzt den Rest aus | Sam fährt heim
credit.called: >-
  Sam hat es | Sam hat das Wort gesagt | du hast Sam nicht gehört | Sam hat es längst gerufen | Sam lag richtig | Sam
  hatte die Lösung | der Punkt geht an Sam | Sam hat richtig geraten
recredit: >-
  der letzte Punkt gehört eigentlich Sam | schieb den Punkt zu Sam | du hast den Falschen genommen, es war Sam | der
  vorige war von Sam
children: >-
  mach es leicht für die Kinder | nimm einfache Wörter | die Wörter sind zu schwer für Kinder | es spielen Kleine mit
  | kindgerechte Wörter bitte | leichtere Wörter für alle
children.off: >-
  mach es schwerer | nimm die Wörter für Erwachsene | die Wörter sind zu leicht | gib uns schwierige Wörter
easy-for: >-
  gib Sam leichte Wörter | Sam braucht einfachere Begriffe | mach es Sam leichter | Sam ist erst sechs, also leichte |
  Sam schafft die schweren Wörter nicht | Kinderwörter nur für Sam
short: >-
  lass uns ein kurzes Spiel spielen | wir haben nicht viel Zeit | nur eine schnelle | mach das Spiel kürzer | eine
  kleine Partie vor dem Essen | etwas Schnelles bitte | wir haben nur zehn Minuten zum Spielen
limit: >-
  setz ein Zeitlimit für jedes Wort | lass uns gegen die Uhr spielen | stopp die Zeit bei unseren Zügen | wir wollen
  Runden auf Zeit | begrenze die Bedenkzeit
teams.shuffle: >-
  misch die Teams | wähl du die Mannschaften | würfel aus, wer mit wem spielt | zufällige Teams bitte | die Teams sind
  unfair, mach neue
game.out-of-words: >-
  lass uns das Wortspiel spielen | das Spiel mit Buchstaben und Hinweisen | wir wollen alle zusammen spielen | wechsle
  zu Out of Words
game.duel: >-
  lass uns in Teams spielen | teil uns in zwei Gruppen | wir wollen gegeneinander antreten
game.outlines: >-
  lass uns das Kettenspiel spielen | das, wo man Formen legt | wechsle zu Outlines | wir wollen das Bilderspiel
variant.simple: >-
  lass uns die Wörter selbst aussuchen | wir wollen das Wort von der Karte wählen | zeig alle Wörter zur Auswahl
variant.shared-swaps: >-
  lass uns mit Wechselplättchen spielen | erlaube Tauschen in diesem Spiel | schalte die Tauschregel ein
variant.pairs: >-
  wir geben Hinweise zu zweit | zwei erklären gemeinsam | wir wollen Partner für die Hinweise
variant.adjacent: >-
  die Buchstaben müssen nebeneinander liegen | nur benachbarte Plättchen | jedes Plättchen muss das letzte berühren
variant.free-play: >-
  lass uns ohne Punkte spielen | nur zum Spaß, ohne Wertung | wir wollen keinen Sieger | zähl nicht mit
cannot: >-
  stell einen Timer auf fünf Minuten | starte die Stoppuhr | weck mich morgen früh | erinnere mich an den Anruf |
  stopp die Zeit für die Nudeln | mach ihnen Beine | die sollen sich beeilen | sag Sam, es soll schneller gehen | sag
  Sam, er soll still sein | Sam soll sich hinsetzen | bestrafe Sam | Sam soll nicht summen | tausch Sam und Sam | lass
  uns die Plätze wechseln | setz Sam ans Fenster | spiel ein Lied | mach Musik an | nächster Titel | stopp die Musik |
  halt den Film an | mach den Fernseher aus | mach den Fernseher lauter | dreh das Radio leiser | schalte das Licht
  ein | dimme die Lampe | mach es wärmer im Zimmer | zieh die Vorhänge zu | sperr die Tür zu | starte die
  Waschmaschine | schalte den Ofen aus | wie ist das Wetter morgen | wird es schneien | wie viel Uhr ist es | welches
  Datum haben wir | wie steht es beim Fußball | wer hat das Länderspiel gewonnen | wer ist Bundeskanzler | wie hoch
  ist der Everest | was ist zwölf plus dreißig | buchstabiere Portemonnaie | übersetze das ins Spanische | was gibt es
  Neues in den Nachrichten | erzähl eine Geschichte | sag was Lustiges | sing ein Geburtstagslied | mach jemanden nach
  | rede wie ein Pirat | ändere deine Stimme | sprich mit Dialekt | sprich Italienisch | bestell was zu essen | kauf
  mehr Chips | schreib Eier auf meine Liste | hol uns ein Taxi | reserviere einen Tisch | koch mir einen Kaffee |
  bring mir was zu trinken | ruf die Tante an | schick Sam eine Nachricht | poste unser Ergebnis | sende die
  Ergebnisse per Mail | druck die Punkte aus | teile das mit meinen Freunden | fotografiere uns | film uns | zeichne
  das auf | gib uns Bonuspunkte | rechne fünf zu unseren Punkten dazu | zieh Sam Punkte ab | lass uns gewinnen | gib
  uns mehr Buchstaben | lass uns zweimal raten | misch die Buchstaben | wie lang ist das Wort | sind wir nah dran | zeichne es für uns | zeig ein Foto von dem Wort
  | leg du es für mich | repariere die Kette | lass uns Schach spielen | teil Skat aus | würfle mal | wirf eine Münze
  | kündige mein Abo | lösch meine Fotos | mach meinen Schuh auf | überspring die Werbung | reich mir die Butter | hör
  mit der Schokolade auf | rette die Wale | hilf mir bei den Hausaufgaben | sprich mir nach | wie heißt du | wie alt
  bist du | bist du ein Roboter | magst du Katzen | wen magst du am liebsten | wo sind meine Schlüssel | was gibt es
  zum Abendessen | öffne den Browser | schau in meinen Kalender | lade mein Handy | füttere den Hund | spül das
  Geschirr | ändere die Farben auf dem Bildschirm | such im Internet | weck die Kinder | wie geht es dir heute | ich
  hab dich lieb | du bist ein Idiot | die Katze sitzt auf dem Tisch | bla bla bla |
  der Hund soll aufhören zu bellen | sorg dafür, dass die Nachbarn still sind
