# Spaced syllables, which may follow a Latin word or a number directly; and a stress mark on Cyrillic vowels.
language: xr
name: Tiny Runs
writing:
  alphabet: 가-힣 а-я ё
  word_runs: 가-힣
  optional_marks: "\u0301"
  marks_after: а е ё и о у ы э ю я
slots:
  particle: {object: -을 | -를 Case=Acc, place: -에 | -에서 Case=Loc}
classes:
  noun: {words: lemma particle?}
  name: {keeps_case: yes, words: lemma particle?}
