language: hi
about: The text cites a source, by a link or under a label.

terms:
  label:
    phrases: [स्रोत, स्त्रोत, संदर्भ, संदर्भ सूची, ग्रंथ सूची, सोर्स, साभार]

match:
  # Any link counts: a guard that waits for "स्रोत:" lets invented links through.
  - name: link
    phrases: <link>
  - name: labelled
    phrases: |
      <label> :
      <clause-start> <label> <clause-end>
  - "(doi|arXiv) :"
  - et al

unless:
  other-source:
    lines: [labelled]
    preceded_by: [ऊर्जा, आय, जल, ओपन, के, का, ऐतिहासिक]
    because: A source of energy is no citation.
  mail-address:
    lines: [link]
    preceded_by: "@"
    because: The domain of an e-mail address leads to no page.

true_positives: |
  [[स्रोत:]] भारतीय रिज़र्व बैंक
false_positives: |
  मुझे इसका स्रोत नहीं मिला।
