# Wörter, die in einer Wortliste neben den Begriffen stehen. Die Schlüssel erklärt grammars/en/deck.yaml.
term: [Begriff, Begriffe, Wort, Wörter, Woerter, Worte, Wortliste, Suchbegriff, Suchwort, Stichwort, Vokabel, Vokabeln]
maybe_term: [Ding, Dinge, Eintrag, Lösung, Antwort, Text, Titel, Karte, Motiv, Bezeichnung, Vorderseite,
  Vorschlag, Vorschläge, Wortvorschlag, Idee, Ideen]
name: [Name, Namen, Deutsch, Englisch, Französisch, Spanisch]
asked: [Wort, Wörter, Begriff, Begriffe, Vorschlag, Vorschläge, Wortvorschlag, Idee, Ideen, erraten]
question: [dein, deine, euer, eure, Ihr, Ihre, du, was, welches, welchen, welcher]
forbidden: [Tabu, verboten, verbotene, verbotenes]
stamp: [Zeitstempel, Startzeit, Fertigstellungszeit]
and: [und]
aliases: [Alias, Aliase, Aliasse, Synonym, Synonyme, auch, Alternative, Alternativen, andere Wörter, andere Namen]
category: [Kategorie, Kategorien, Thema, Gruppe, Rubrik, Bereich, Art]
difficulty: [Schwierigkeit, Schwierigkeitsgrad, Schwierigkeitsstufe, Stufe, Niveau]
meaning: [Bedeutung, Bedeutungen, Definition, Beschreibung, Erklärung, Übersetzung, Rückseite]
clues: [Hinweis, Hinweise, Tipp, Tipps]
remarks:
  [Notiz, Notizen, Kommentar, Bemerkung, Bemerkungen, Anmerkung, Anmerkungen, Hinweise,
   Nr, Nummer, Datum, von, Anleitung, Deckblatt, E-Mail-Adresse, Dein Name, Vorname, wer, Spieler, Nutzername]
easy: [leicht, sehr leicht, einfach, Kinder]
medium: [mittel, mittelschwer, normal]
hard: [schwer, sehr schwer, schwierig, knifflig]
title: [Wörter, Begriffe, Wortliste, Familienwörter, Lieblingswörter]
details: [Autor, Datum, Summe, Gesamt, Insgesamt, Anzahl, Seite, Stand, Quelle, erstellt, exportiert]
totals: [Summe, Gesamt, Insgesamt, Anzahl]
categories: [Tier, Tiere, Essen, Zuhause, Familie, Menschen, Orte, Natur, Sport, Schule, Kleidung, Möbel, Obst,
  Gemüse, Getränke, Lebensmittel, Farben, Berufe, Länder, Städte, Filme, Bücher, Spielzeug, Dinge, Gegenstände,
  Tätigkeiten, Hobbys, Pflanzen, Fahrzeuge, Personen, Werkzeug, Haushalt, Urlaub]
