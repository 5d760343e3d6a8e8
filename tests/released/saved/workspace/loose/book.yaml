language: tr
about: A stem that is stated wrongly, for an audit to find.
terms:
  book: {noun: [kitap], with: Case=Acc Number=Sing}
lexicon:
  noun: {kitap: stays_hard}
match: <book>
