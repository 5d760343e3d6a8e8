flags:
  feminine: The singular has no endings (der Datei), and the plural is in -(e)n unless stated.
  weak: Every case but the nominative singular ends in -(e)n (des Menschen).
  not_feminine: The ending only looks feminine or weak (des Gebäudes, des Sprungs).
  plural_e: The plural is in -e (Tage); with umlauts, Züge.
  plural_er: The plural is in -er, with the umlaut where there can be one (Bilder, Häuser).
  plural_en: The plural is in -(e)n (Staaten, Augen).
  plural_s: The plural is in -s (Autos).
  plural_same: The plural has no ending (Fenster); with umlauts, Väter.
  genitive_ns: A weak noun with -s on top in the genitive (des Namens).
  plural_only: There is no singular (Leute).

slots:
  singular_case:
    nominative: -0 Case=Nom
    accusative: -0 Case=Acc
    dative: -0 Case=Dat
    genitive: -0 Case=Gen
  plural_case:
    nominative: -0 Case=Nom
    accusative: -0 Case=Acc
    dative: -n after e l r; -0 Case=Dat
    genitive: -0 Case=Gen

changes:
  weak_ending: |
    (e|er|ar)$ -> \1n if weak
    $ -> en if weak
  genitive_ending: |
    $ -> s if genitive_ns
    $ -> 0 if weak
    $ -> 0 if feminine
    nis$ -> nisses
    {Vowel}.*{Consonant}i?[uoi]s$ -> \g<0> | \g<0>es
    {Sibilant}$ -> \g<0>es
    ({Vowel}.*({Consonant}|u)e[lmnr]|lein|[^a]um|{Vowel}.*or|[eoy]|{Consonant}[aiu])$ -> \1s
    $ -> s | es
  er_takes_umlaut: |
    $ -> +umlauts if plural_er
  plural_umlaut: |
    au({Consonant}*(e[lnr]?)?)$ -> äu\1 if umlauts
    aa?({Consonant}*(e[lnr]?)?)$ -> ä\1 if umlauts
    oo?({Consonant}*(e[lnr]?)?)$ -> ö\1 if umlauts
    (?<![eä])u({Consonant}*(e[lnr]?)?)$ -> ü\1 if umlauts
  plural_ending: |
    $ -> 0 if plural_only
    $ -> 0 if plural_same
    $ -> er if plural_er
    $ -> s if plural_s
    nis$ -> nisse
    ikum$ -> ika
    $ -> e if plural_e
    (?<={Consonant})in$ -> innen if feminine
    ({Vowel}.*)(u[sm]|a)$ -> \1en if plural_en
    (e|{Vowel}.*e[lr])$ -> \1n if plural_en
    $ -> en if plural_en
    # Nothing tells the plural of the rest, so each likely one passes.
    {Sibilant}$ -> \g<0>e | \g<0>en
    ier$ -> ier | iere | iers
    in$ -> ine | innen | ins
    $ -> e | en | s

classes:
  noun:
    example: Datei
    # mit der gelöschten Datei, Listen der Benutzer, Listen aktiver Benutzer
    several_words:
      head: last
      not_head: ^[a-zäöü]|^\d|^(Neu|Alt|Groß|Klein|Hoh|Frei|Offen|Sicher|Ge\w{3,}t|\w+(isch|lich|ig|bar|ell|end|iert))e[rs]?$
      links: ^(de[rsm]|eine[rsm]|vo[nm]|für|mit|ohne|zu[mr]?|i[nm]|a[nm]|auf|aus|beim?|nach|über|unter|gegen|pro|per|[a-zäöü]\w+er)$
      agree: Case Number
      agreeing:
        adjective: |
          ^([a-zäöü]\w+|Neu|\w+(isch|lich|ig|bar|ell|iert))er$ -> \1 +attribute +before_masculine
          ^([a-zäöü]\w+|Neu|\w+(isch|lich|ig|bar|ell|iert))es$ -> \1 +attribute +before_neuter
          ^([a-zäöü]\w+|Neu|\w+(isch|lich|ig|bar|ell|iert))e$ -> \1 +attribute
      # Another capitalised word may be an adjective (Mobile Daten) or a noun (Service Pack).
      maybe_agreeing:
        adjective: |
          ^(\w{3,})er$ -> \1 +attribute +before_masculine
          ^(\w{3,})es$ -> \1 +attribute +before_neuter
          ^(\w{3,})e$ -> \1 +attribute
    infer:
      gender: |
        (ing|ee|eur)$ -> +not_feminine
        ^ge.{3,6}e$ -> +not_feminine
        oge$ -> +weak
        {Vowel}.*(ung|heit|keit|schaft|ion|tät|ik|ur|anz|enz|ei|e|(er|or|ent|ant|ist|og|at|eur|ar|är|nom|graf|es|ig|nd|ld|zt|ef)in)$ -> +feminine
        {Vowel}.*(ist|ant|(?<!m)ent|and|graf|graph|nom|naut|krat|soph)$ -> +weak
      plural: |
        $ -> +plural_en if weak
        $ -> +plural_en if feminine
        tum$ -> +plural_er
        {Vowel}.*(ismus|ium|eum|or)$ -> +plural_en
        (ling|ment|eur|at|iv|sal|är)$ -> +plural_e
        ({Vowel}.*({Consonant}|[uyä]|ei)e[lnr]|lein|^ge.*e)$ -> +plural_same
        ([oy]|{Consonant}[aiu]|ing|ee)$ -> +plural_s
    stems:
      oblique: lemma weak_ending
      genitive: oblique genitive_ending
      plural: lemma er_takes_umlaut plural_umlaut plural_ending
    words: |
      lemma singular_case[nominative] Number=Sing unless plural_only
      oblique singular_case[accusative,dative] Number=Sing unless plural_only
      genitive singular_case[genitive] Number=Sing unless plural_only
      plural plural_case Number=Plur
    # A compound inflects as its longest listed last part. Short parts do not count inside a suffix (Mo+tor, Appa+rat).
    compounds:
      hyphenated:
        split: (?P<head>.+[-\s]|%)(?P<base>[^-\s]+)
        base: any
      last_part:
        split: (?P<head>..+)\+(?P<base>...+)(?<![acikns]\+tor)(?<![aeiopu]\+rat)(?<!k\+rat)(?<![ins]t\+rat)(?<![ay]d\+rat)(?<!p\+ort)(?<!o\+login)
        base: longest
    any:
      # Any word can be a noun: only its capital tells, and that is lost at the start of a sentence.
      shapes: |
        % plural=%/%e/%en/%er/%s
        %(e|ung|heit|keit|schaft|ion|tät) feminine
