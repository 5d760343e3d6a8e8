language: en
about: Not finished.
status: draft
match: [maybe]
true_positives: |
  [[maybe]] so
  [[perhaps]]
false_positives: never
