language: tr
about: The text cites a source, by a link or under a label.
spelling: [ascii]

terms:
  label:
    noun: [kaynak, kaynakça, referans]
    with: Case=Nom
    without: Person=1,2,3 Person[psor]=2

match:
  # Any link counts: a guard that waits for "kaynak:" lets invented links through.
  - <link>
  - name: labelled
    phrases: |
      (<label>|doi) :
  - name: heading
    phrases: |
      <clause-start> (<label Number=Plur Person[psor]!=1,3>|kaynakça) <clause-end>

unless:
  other-source:
    lines: [labelled]
    preceded_by: [açık, enerji, güç, ışık, su, gelir, ses, giriş, doğal, ilham, sorunun, hatanın, geçersiz]
    because: A kaynak is also a supply, an input and a cause.
