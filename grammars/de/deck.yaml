# Wörter, die in einer Wortliste neben den Begriffen stehen. Die Schlüssel erklärt grammars/en/deck.yaml.
term: [Begriff, Begriffe, Wort, Wörter, Woerter, Worte, Wortliste, Suchbegriff, Suchwort, Stichwort]
maybe_term: [Name, Namen, Ding, Dinge, Eintrag, Lösung, Antwort, Text, Titel, Karte, Motiv, Bezeichnung,
  Vorschlag, Vorschläge, Dein Wort, Dein Begriff, Dein Vorschlag]
asked: [Wort, Wörter, Begriff, Begriffe, Vorschlag, Vorschläge, Wortvorschlag, Idee, Ideen, erraten]
question: [dein, deine, euer, eure, Ihr, Ihre, du, was, welches, welchen, welcher]
forbidden: [Tabu, verboten, verbotene, verbotenes]
person: [Name, Namen, Vorname, wer, Spieler, Nutzername]
stamp: [Zeitstempel, Startzeit, Fertigstellungszeit]
and: [und]
linking: [der, die, das, dem, den, des, ein, eine, und, im, am, auf, mit, von, vom, zu, zum, zur, für, ist, mein, unser]
aliases: [Alias, Aliase, Aliasse, Synonym, Synonyme, auch, Alternative, Alternativen, andere Wörter, andere Namen]
category: [Kategorie, Kategorien, Thema, Gruppe, Rubrik, Bereich, Art]
difficulty: [Schwierigkeit, Schwierigkeitsgrad, Schwierigkeitsstufe, Stufe, Niveau]
meaning: [Bedeutung, Bedeutungen, Definition, Beschreibung, Erklärung, Übersetzung]
clues: [Hinweis, Hinweise, Tipp, Tipps]
remarks:
  [Notiz, Notizen, Kommentar, Bemerkung, Bemerkungen, Anmerkung, Anmerkungen, Hinweise,
   Nr, Nummer, Datum, von, Anleitung, Deckblatt, E-Mail-Adresse]
easy: [leicht, sehr leicht, einfach, Kinder]
medium: [mittel, mittelschwer, normal]
hard: [schwer, sehr schwer, schwierig, knifflig]
title: [Wörter, Begriffe, Wortliste, Familienwörter, Lieblingswörter]
maybe_title: [Liste, Karten, Spiel, Spieleabend]
footer: [Summe, Gesamt, Insgesamt, Anzahl, Seite, Stand, Quelle, erstellt, exportiert]
categories: [Tier, Tiere, Essen, Zuhause, Familie, Menschen, Orte, Natur, Sport, Schule, Kleidung, Möbel, Obst,
  Gemüse, Getränke, Lebensmittel, Farben, Berufe, Länder, Städte, Filme, Bücher, Spielzeug, Dinge, Gegenstände,
  Tätigkeiten, Hobbys, Pflanzen, Fahrzeuge, Personen, Werkzeug, Haushalt, Urlaub]
