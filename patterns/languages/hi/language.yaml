format: 1
language: hi
name: Hindi

writing:
  alphabet: Devanagari
  # People type or drop the nukta as they please, and put a joiner after the virama to choose a glyph.
  optional_marks: "\u093c \u200c \u200d"
  marks_after: "क ख ग ज ड ढ फ \u094d"
  # The two signs of a nasal vowel.
  also_written:
    "\u0901": "\u0902"
    "\u0902": "\u0901"
  # हिंदी is also हिन्दी.
  in_stems:
    "\u0902": न् म् ण्
  digits: ०-९
  clause_marks: ". , ; : ! ? … । ॥"
  firm_marks: । ॥
  abbreviations: डॉ. उदा.
  list_conjunctions: या और
  clause_openers: (और|लेकिन) (मैंने|हमने)
  quotes: |
    "" '' “” ‘’
  link_endings: in
  common_words: |
    का की के को में से पर ने है हैं था थी थे हो होगा होता होती और या लेकिन कि तो भी ही नहीं न यह वह ये वे इस उस इसे इसके जो
    मैं मैंने मुझे हम आप आपका आपकी आपके आपको अपने एक कोई कुछ सभी लिए साथ बाद अब क्या कर करें करने किया दिया गया गई गए रहा

sounds:
  # Vowel signs, and vowels that stand alone.
  Vowel: "\u093e-\u094c अ-औ"
  Rounded: "\u0941 \u0942"
  Front: "\u093f \u0940 इ"

wildcards:
  "*": {letters: Letter, fewest: 1, most: 12}
  "#": {letters: क-ह, fewest: 1, most: 1}
  "%": {letters: 0 1 2 3 4 5 6 7 8 9, fewest: 2, most: 2}
  "@": {letters: 0 1 2 3 4 5 6 7 8 9, fewest: 1, most: 4}

flags:
  masculine: A masculine noun. One that ends in a consonant and is not listed gets the forms of both genders.
  feminine: A feminine noun.
  invariable: A masculine noun or an adjective whose last आ does not change (पिता, ज़्यादा).
  contracts: The stem loses its vowel in the subjunctive and the future (दूँगा).
