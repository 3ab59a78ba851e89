# British English, as it is spoken in the south of England. Model-written. The decks are British already.
voices: {host: en_GB-cori-high}

# Beside the dictionary's sounds, o is the vowel of "lot" and e that of "square".
# The dictionary's American vowels that differ. Each row: the vowel with what follows it, the spelling
# with ^ and $ for the word's ends and | before the vowel's letters, and the British vowel. The first row that fits counts.
vowels:
  # Bath.
  - ['æ(?=[fvθð])', '(st|[gh]ir|gr|ch|c|l|dr|r|sh|d|cr|w|h|^)\|(aff(e?s?|ed|ing)$|aft|augh|al[fv])|(\Wb|^b|.b|p|l)\|ath(?!o|l|et|y)|[lr]\|ather|gr\|aphs?$', ɑ]
  - ['æ(?=s)', '(br|cl|gl|gr|p)\|ass(?![ia][cvogf]|enger|ion)|\|as[kp](?!ar|h|ir|ect|ic)(?<!gask)(?<!lask(?=a))|\|ast(?![iro]|ero|hm|an)|\|ast(ing|or|ime)|r\|asc|dis\|astr', ɑ]
  - ['æ(?=n)', '(d|ch|gl|fr|pr|tr|^l|adv|enh|st)\|anc[eiy](?!s)|(d|ch|gl|pr|tr|^l|adv|enh|st)\|ances|(br|^r|bl|st|al)\|anch|(pl|gr|ch|sl|sh|adv|^c(?=.ant$))\|ant(?!om|ic|y)|^\|a(unt|nsw)|(comm|dem|rem|repr.m|sl|lex|fl)\|and', ɑ]
  - ['æ(?=m)', '[sx]\|ampl', ɑ]
  - ['æ(?=n)', '(ban|sult)\|ana', ɑ]
  # Lot, cloth and thought.
  - ['[ɑɔ](?=ɹ[ˈˌ]?[əɪiIOɛæɚ])', '\|orr|w\|arr(?!ing)|q\|uar[ra]|[cm]\|oral|\|or(ange|est|eign|igin|ida|it[iy]|on[ae]r|ic|acle|oscope|is$|id$|onat|ator)|l\|aure', o]
  - ['[ɑɔ](?!ɹ)', '\|o(?![aru])|\|ough$|\|ough[^t]', o]
  - ['[ɑɔ](?!ɹ)', '(w|wh|q)\|u?a(?![hluwr]|ter)|(w|q)\|u?al(l[aoy]|let|i)|\|acht|\|aus(age|tr)|c\|aulifl|bec\|ause|^\|en[cs]', o]
  - ['ɑ(?!ɹ)', '\|(a[uw]|al[lkt]|ough|oa)|w\|ater', ɔ]
  # Marry, Mary and merry; mirror and nearer; hurry and furry.
  - ['ɛ(?=ɹ[ˈˌ]?[əɪiIOɛæuɚ])', '\|arr|\|ar[aoiu](?!es|ous|um|an|ng|ly|ab|ed|us|o$|oh)|\|ar[ae](b$|bic|ll)|(pp|sp)\|aren', æ]
  - ['ɛ(?=ɹ[ˈˌ]?[əɪiIOɛæuɚ])', '\|(err|er[aeiouy]|ur)', ɛ]
  - ['ɛ(?=ɹ)', '', e]
  - ['ɪ(?=ɹ[ˈˌ]?[əɪiIOɛæuɚ])', '\|[iy](?!e)', ɪ]
  - ['[ɪi](?=ɹ)', '\|(e|ie|ir$)', ɪə]
  - ['ɚ(?=[əɪiO])', '(?<!^f)(?<!^bl)(?<!^p)(?<!^sl)(?<!^st)\|[ou]rr(?!ing)|\|our[ai]|\|oroug', ʌɹ]
  - ['[ʊu](?=ɹ(?![ˈˌuʊ]))', '', ɔ]
  # New, and boxes beside boxers.
  - ['u', '(?<![sc][hz])[tdn]\|(ew|eu|u)', ju]
  - ['ə(?=[zd]$)', '\|e[sd]$', ɪ]

# Then, on the whole word: an r is heard only before a vowel.
sounds: [['(?<![ˈˌ])ɚ(?=[ˈˌ]?[aɑæʌɔəɚeɛiɪouʊAIOWY])', əɹ], ['(?<![ˈˌ])ɚ', ə], ['ɹ(?![ˈˌ]?[aɑæʌɔəɚeɛiɪouʊAIOWY])', ''], ['([ˈˌ])j', 'j\1'], ['ˈiə', ˈɪə],
  ['(?<=[tnsʃd])ˌ[ɛeɔ]ɹi(?=z?$)', əɹi]]
# What each British sound may be in the dictionary, to find homophones there.
sources: {ɔ: [ɔ, ɔɹ, ʊɹ, ɑ], ɑ: [ɑ, ɑɹ, æ], o: [ɑ, ɔ], e: [ɛɹ, ɛ], ə: [ə, ɚ, ɹ], ɪ: [ɪ, ə], j: [j, '']}
rhyme_merges: [['(?<=.)[ɪɛ](?![zd]$)', ə]]

# Words that differ by no rule.
odd_sounds: {
  address: ədɹˈɛs, adult: ˈædʌlt, advertisement: ədvˈɚtɪsmənt, agile: ˈæʤˌIl, almond: ˈɑmənd, aluminium: ˌæljəmˈɪniəm, ate: ˈAt, apparatus: ˌæpəɹˈAtəs, blouse: blˈWz, borough: bˈʌɹə, chaos: kˈAˌos,
  compost: kˈompˌost, faux: fˈO, gala: gˈɑlə, glacier: glˈæsiə, magazine: mˌægəzˈin, mayor: mˈe, morale: məɹˈɑl, niche: nˈiʃ,
  petrol: pˈɛtɹəl, princess: pɹˌɪnsˈɛs, raspberry: ɹˈɑzbəɹi, weekend: wˌikˈɛnd, yeah: jˈe,
  ballet: bˈælˌA, basil: bˈæzəl, been: bˈin, beret: bˈɛɹˌA, beta: bˈitə, buffet: bˈʊfˌA, buoy: bˈY, cafe: kˈæfˌA, clerk: klˈɑk,
  cordial: kˈɔdiəl, depot: dˈɛpO, derby: dˈɑbi, docile: dˈOsˌIl, dynasty: dˈɪnəsti, era: ˈɪəɹə, fertile: fˈɚtˌIl, figure: fˈɪgə,
  fillet: fˈɪlət, fragile: fɹˈæʤˌIl, futile: fjˈutˌIl, garage: gˈæɹˌɑʒ, geyser: gˈizə, herb: hˈɚb,
  hero: hˈɪəɹO, hostile: hˈostˌIl, khaki: kˈɑki, laboratory: ləbˈoɹətɹi, lasso: ləsˈu, leisure: lˈɛʒə, lever: lˈivə,
  lieutenant: lɛftˈɛnənt, mafia: mˈæfiə, missile: mˈɪsˌIl, mobile: mˈObˌIl, moustache: məstˈɑʃ, pasta: pˈæstə,
  patent: pˈAtənt, plait: plˈæt, privacy: pɹˈɪvəsi, process: pɹˈOsˌɛs, progress: pɹˈOgɹˌɛs, pyjamas: pəʤˈɑməz, quay: kˈi,
  route: ɹˈut, schedule: ʃˈɛdjul, scone: skˈon, shone: ʃˈon, sloth: slˈOθ, squirrel: skwˈɪɹəl, sterile: stˈɛɹˌIl,
  syrup: sˈɪɹəp, taco: tˈækO, tomato: təmˈɑtO, vase: vˈɑz, vitamin: vˈɪtəmən, was: wˈoz, what: wˈot, wrath: ɹˈoθ,
  yoghurt: jˈogət, yogurt: jˈogət,
  z: zˈɛd, zebra: zˈɛbɹə, zero: zˈɪəɹO}
