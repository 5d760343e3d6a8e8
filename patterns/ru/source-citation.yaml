language: ru
about: The text cites a source, by a link or under a label.

terms:
  label: {noun: [источник, первоисточник, ссылка, литература, библиография, список литературы], with: Case=Nom}

match:
  # Any link counts: a guard that waits for "Источник:" lets invented links through.
  - name: link
    phrases: <link>
  - name: labelled
    phrases: "<label> :"
  - name: heading
    phrases: <clause-start> (источники|библиография|список литературы) <clause-end>
  - "(doi|arXiv) :"
  - (et al|и соавт|цит . по)

unless:
  other-source:
    lines: [labelled]
    preceded_by: [световой, внешний, входной, русская, художественная]
    because: An input source is no citation.
  mail-address:
    lines: [link]
    preceded_by: "@"
    because: The domain of an e-mail address leads to no page.

lexicon:
  noun:
    список литературы: head=список
