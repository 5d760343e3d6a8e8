language: ar
about: The text cites a source, by a link or under a label.

terms:
  label:
    noun: [مصدر, مرجع]
    with: Pronoun=No Preposition=None
    without: Number=Dual Case=Acc

match:
  # Any link counts: a guard that waits for "المصدر:" lets invented links through.
  - name: link
    phrases: <link>
  - name: labelled
    phrases: |
      <label> :
      <clause-start> <label Number=Plur> <clause-end>
  - "(doi|arXiv) :"
  - et al

unless:
  other-source:
    lines: [labelled]
    preceded_by: [مفتوح, مفتوحة, الكود, الملف, اللغة]
    because: Open source is no citation.
  mail-address:
    lines: [link]
    preceded_by: "@"
    because: The domain of an e-mail address leads to no page.

true_positives: |
  [[المصدر:]] هيئة الإحصاء
false_positives: |
  لم أجد المصدر.
