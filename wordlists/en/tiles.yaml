# Model-written, roughly in proportion to the initials of everyday English words.
english: SSSS CCC PPP BBB TT FF MM DD AA RR HH WW E G I K L N O
