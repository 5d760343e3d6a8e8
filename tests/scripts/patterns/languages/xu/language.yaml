# No spaces between words; a run of katakana is a word.
language: xu
name: Tiny Unspaced
writing:
  alphabet: Hiragana Katakana Han
  unspaced: {letters: Hiragana Han, longest_word: 4, gap_word: 2}
  word_runs: Katakana
  digits: "\uff10-\uff19"
  clause_marks: ". , ? 、"
slots:
  honour: {polite: ご-}
  chain:
    stem: -し VerbForm=Conv
    present: -する | -します Tense=Pres
    past: -した | -しました Tense=Past
    if: -したら | -しましたら Mood=Cnd
  particle: {object: -を Case=Acc, subject: -が Case=Nom}
changes:
  drop_ending: する$ -> 0
wildcards:
  "*": {letters: Han Katakana, fewest: 1, most: 4}
classes:
  verb:
    dictionary_form: する$
    example: 送信する
    stems: {stem: lemma drop_ending}
    words: honour? stem chain
    any: {shapes: "*する"}
  noun: {words: lemma particle?, any: {shapes: "*"}}
