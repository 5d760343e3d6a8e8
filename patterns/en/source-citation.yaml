language: en
about: The text cites a source, by a link or under a label.

terms:
  label:
    noun: [source, reference, citation, bibliography, further reading]
    with: Case=Nom

match:
  # Any link counts: a guard that waits for "Source:" lets invented links through.
  - name: link
    phrases: <link>
  - name: labelled
    phrases: |
      <label> :
  - name: heading
    phrases: |
      <clause-start> (<label Number=Plur>|bibliography|works cited) <clause-end>
  - "(doi|arXiv) :"
  - et al

unless:
  other-source:
    lines: [labelled]
    preceded_by: [open, data, power, energy, light, heat, input, booking, payment, order, your, for]
    because: A power source or a booking reference is no citation.
  mail-address:
    lines: [link]
    preceded_by: "@"
    because: The domain of an e-mail address leads to no page.
