language: tr
about: The text cites a source, by a link or under a label.
spelling: [ascii]

terms:
  label:
    phrases: [kaynak, kaynaklar, kaynağı, kaynağım, kaynaklarım, kaynakça, referans, referanslar, doi]

match:
  # Any link counts: a guard that waits for "kaynak:" lets invented links through.
  - <link>
  - name: labelled
    phrases: |
      <label> :
  - name: heading
    phrases: |
      <clause-start> (kaynaklar|kaynakça|referanslar) <clause-end>

unless:
  other-source:
    lines: [labelled]
    preceded_by: [açık, enerji, güç, ışık, su, gelir, ses, giriş, doğal, ilham, sorunun, hatanın, geçersiz]
    because: A kaynak is also a supply, an input and a cause.
