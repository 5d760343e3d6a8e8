language: de
about: The user asks for research, or for an answer with sources.
spelling: [ascii]
use: [clauses]

terms:
  research:
    verb: [recherchieren, nachforschen, erforschen, zitieren, herausfinden, nachschlagen]
    without: Tense=Past
  inquiry:
    noun: [Recherche, "%recherche", Nachforschung, Quellenangabe, Quellennachweis, Literaturangabe, Literaturverzeichnis,
           Faktencheck]
  sources:
    noun: [Quelle, Beleg, Nachweis, Studie, Referenz]
  give:
    verb: [nennen, geben, zeigen, finden, suchen, liefern, verlinken, belegen, brauchen]
    with: [Mood=Imp Number=Sing, VerbForm=Inf, Mood=Ind Tense=Pres Person=1]
  search:
    verb: [suchen, schauen, prüfen]
    with: [Mood=Imp Number=Sing, VerbForm=Inf]

match:
  - <research>
  - <inquiry>
  - name: sourced
    phrases: |
      mit ...2 <sources Case=Dat>
      (<give>|hast du|haben Sie|gibt es) ...4 <sources>
      (<which>|<copula> (deine|Ihre)) <sources>
      <sources> ...2 (angeben|<give VerbForm=Inf>)
  - name: online
    phrases: |
      <search> ...3 (online|im (Internet|Web|Netz))
      (online|im (Internet|Web|Netz)) ...4 (suchen|nachsehen|nachschauen)

unless:
  declined:
    earlier_in_clause: [nicht, <none>, ohne]
    because: Keine Recherche asks for the opposite.
  declined-after:
    followed_by: "[bitte] nicht"
    because: So does "recherchiere nicht".
  other-source:
    lines: [sourced]
    followed_by: ["(des|der) (Fehlers|Problems|Flusses|Energie|Inspiration)", "[-] Code", für (Eiweiß|Eisen|Vitamin)]
    because: The source of an error or of a river is no evidence.
