language: de
about: The text cites a source, by a link or under a label.

terms:
  label:
    noun: [Quelle, Quellenangabe, Quellenverzeichnis, Literaturverzeichnis, Einzelnachweis, Referenz]
    with: Case=Nom

match:
  # Any link counts: a guard that waits for "Quelle:" lets invented links through.
  - <link>
  - name: labelled
    phrases: |
      (<label>|Literatur|doi) [(<number>|\( n \))] :
  - name: heading
    phrases: |
      <clause-start> (<label Number=Plur>|Quellenverzeichnis|Literaturverzeichnis) <clause-end>
  - vgl.

unless:
  mail-address:
    preceded_by: "@"
    because: The domain of an e-mail address is no link.
  other-source:
    lines: [labelled]
    preceded_by: [Ihre, deine, aktuelle, gültige, ungültige, unbekannte]
    because: A booking reference, or the input of a media player, is no citation.
