language: fi
about: The text cites a source, by a link or under a label.

terms:
  label:
    noun: [lähde, lähdeviite, lähdeluettelo, tietolähde]
    with: Case=Nom
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3

match:
  # Any link counts: a guard that waits for "Lähde:" lets invented links through.
  - <link>
  - name: labelled
    phrases: |
      (<label>|viitteet|kirjallisuus|doi) :
  - name: heading
    phrases: |
      <clause-start> (<label Number=Plur>|lähdeluettelo|viitteet) <clause-end>
  - (lähteenä on|lähteen <word> mukaan)

unless:
  mail-address:
    preceded_by: "@"
    because: The domain of an e-mail address is no link.
  other-source:
    lines: [labelled]
    preceded_by: [nykyinen, valittu, virheellinen, tuntematon, valitse, äänen, virheen]
    because: The input of a media player, or the origin of an error, is no citation.
