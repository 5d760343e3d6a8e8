language: en
about: The text cites a source, by a link or under a label.

terms:
  label:
    noun: [source, reference, citation, bibliography]
    with: Case=Nom

match:
  # Any link counts: a guard that waits for "Source:" lets invented links through.
  - <link>
  - name: labelled
    phrases: |
      <label> :
  - name: heading
    phrases: |
      <clause-start> (sources|references|bibliography|works cited) <clause-end>
  - "doi :"

unless:
  other-source:
    lines: [labelled]
    preceded_by: [open, power, energy, light, heat, input, booking, payment, order, your, for]
    because: A power source or a booking reference is no citation.
