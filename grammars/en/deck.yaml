# Words that people put in a word list besides the terms. A file is read with those of every language.
# Case, accents, numbers and anything in brackets are ignored.
term: [term, terms, word, words, wordlist, word list, secret word, secret words, keyword, keywords, vocabulary]
# These also make good terms, so they count as a header only where one is expected.
maybe_term: [item, items, thing, things, phrase, phrases, answer, entry, text, title, card, noun, front,
  suggestion, suggestions, idea, ideas]
# The terms, or else their senders or translations.
name: [name, names, English, German, French, Spanish]
# A heading with one of these asks for terms, as a form does: "Your word".
asked: [word, words, term, terms, suggestion, suggestions, suggest, idea, ideas, submission, guess, guessed]
# One of these marks it as a heading.
question: [your, you, what, which, enter, submit, suggest, suggested]
# With one of these it lists words that may not be said.
forbidden: [taboo, forbidden, banned]
# A form's export has such a column.
stamp: [timestamp, time stamp, start time, completion time, submitted at, submission date]
# The last two words of a list in a sentence have this between them.
and: [and]
aliases:
  [alias, aliases, synonym, synonyms, aka, also, also called, also known as, alternative, alternatives,
   other names, other words, also accept]
category: [category, categories, topic, theme, group, type, kind]
difficulty: [difficulty, level, difficulty level]
meaning: [meaning, meanings, definition, definitions, description, explanation, translation, back]
clues: [clue, clues, hint, hints]
# Columns and sheets that hold no terms.
remarks:
  [note, notes, comment, comments, remarks, id, "no", number, date, author, added by, email, e-mail,
   email address, your name, who, player, username, from,
   info, readme, read me, about, instructions, cover, summary]
easy: [easy, very easy, simple, low, kids, children, beginner]
medium: [medium, normal, middle, moderate, average, intermediate]
hard: [hard, very hard, difficult, tricky, high, expert, advanced]
# A first line with one of these is a title.
title: [words, terms, wordlist, outlines]
# A first or last line that starts with one of these and has a number or a colon is no term.
details: [author, date, total, sum, count, page, exported, generated, printed, created, source, last]
# Nor is a last row with one of these and a number.
totals: [total, sum, count, total words]
# Besides repetition, these mark a column without a header as the categories.
categories:
  [animal, animals, food, home, family, people, places, nature, sport, sports, transport, school, things,
   clothes, body, music, furniture, fruit, fruits, vegetables, drinks, foods, colours, colors, jobs, professions,
   countries, cities, films, movies, books, songs, toys, objects, actions, activities, hobbies, plants, vehicles, pets,
   tools, holidays, characters, celebrities, household]
