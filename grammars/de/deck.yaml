# Wörter, die in einer Wortliste neben den Begriffen stehen. Die Schlüssel erklärt grammars/en/deck.yaml.
term: [Begriff, Begriffe, Wort, Wörter, Woerter, Worte, Wortliste, Suchbegriff, Suchwort, Stichwort]
maybe_term: [Name, Namen, Ding, Dinge, Eintrag, Lösung, Antwort, Text, Titel, Karte, Motiv, Bezeichnung]
aliases: [Alias, Aliase, Aliasse, Synonym, Synonyme, auch, Alternative, Alternativen, andere Wörter, andere Namen]
category: [Kategorie, Kategorien, Thema, Gruppe, Rubrik, Bereich, Art]
difficulty: [Schwierigkeit, Schwierigkeitsgrad, Schwierigkeitsstufe, Stufe, Niveau]
remarks:
  [Notiz, Notizen, Kommentar, Bemerkung, Bemerkungen, Anmerkung, Anmerkungen, Hinweis, Hinweise, Beschreibung,
   Nr, Nummer, Datum, von, Anleitung, Deckblatt]
easy: [leicht, sehr leicht, einfach, Kinder]
medium: [mittel, mittelschwer, normal]
hard: [schwer, sehr schwer, schwierig, knifflig]
title: [Wörter, Begriffe, Wortliste, Familienwörter, Lieblingswörter]
maybe_title: [Liste, Karten, Spiel, Spieleabend]
footer: [Summe, Gesamt, Insgesamt, Anzahl, Seite, Stand, Quelle, erstellt, exportiert]
categories: [Tier, Tiere, Essen, Zuhause, Familie, Menschen, Orte, Natur, Sport, Schule, Kleidung, Möbel, Obst]
