flags:
  separable: The prefix is a particle (angelegt, anzulegen, legte … an). Say parts=an+legen too.
  inseparable: The prefix takes the place of ge- (übersetzt). Say parts=über+setzen too.
  no_ge: The first syllable is unstressed, so the participle has no ge- (studiert, bezahlt).
  takes_ge: It only looks so (geerntet, gebetet).
  needs_e: An e stands before -t and -st (redet, öffnest).
  modal: The present singular has no endings (kann, weiß).
  no_imperative: There is no imperative, since nobody can be told to do it (können, erfolgen).
  bare_imperative: The imperative may drop its e even after d or t (halt, lad).
  weak_syllable: Set by the pack. The infinitive ends in -eln or -ern.
  unchanged: Set by the pack. This stem has the vowel of the infinitive.

slots:
  present:
    1sg: -0 | -e after e; -e Person=1 Number=Sing
    2sg: -est if needs_e unchanged; -t after Sibilant; -st Person=2 Number=Sing
    3sg: -0 if modal; -et if needs_e unchanged; -0 after t; -t Person=3 Number=Sing
    2pl: -et if needs_e; -t Person=2 Number=Plur
  endingless:
    1sg: -0 Person=1 Number=Sing
    3sg: -0 Person=3 Number=Sing
    1pl: -0 Person=1 Number=Plur
    3pl: -0 Person=3 Number=Plur
  preterite:
    2sg: -st after e; -est | -t after Sibilant; -st | -est Person=2 Number=Sing
    1pl: -n after e; -en Person=1 Number=Plur
    2pl: -et after Dental; -t | -et after Sibilant; -t Person=2 Number=Plur
    3pl: -n after e; -en Person=3 Number=Plur
  subjunctive:
    subjunctive: -0 | -e after e; -e Mood=Sub
  imperative:
    2sg: -0 unless unchanged; -0 | -e if bare_imperative; -e if needs_e; -0 | -e Person=2 Number=Sing
    short: -e Person=2 Number=Sing
  present_participle:
    participle: -d VerbForm=Part Tense=Pres

sequences:
  past_person: |
    endingless[1sg,3sg]
    preterite

changes:
  drop_infinitive: e?n$ -> 0
  mark_unchanged: $ -> +unchanged
  # sammle, ändre
  drop_weak_e: |
    e([lr])$ -> \1 if weak_syllable
    $ -> none
  # Only the change from e to i reaches the imperative: gib, but fahr and lauf.
  imperative_vowel: |
    $ -> +unchanged if unchanged
    ä -> a +unchanged
    ö -> o +unchanged
  add_t: |
    $ -> et if needs_e
    $ -> t
  add_e: (?<!e)$ -> e
  add_n: $ -> n
  # A strong preterite takes the umlaut (käme); a weak one stays as it is (machte).
  strong_umlaut: |
    a({Consonant}+)$ -> ä\1
    o({Consonant}+)$ -> ö\1
    u({Consonant}+)$ -> ü\1
  # In a shape of <any>, the wildcard is the verb and what stands before it is the particle.
  add_ge: |
    \* -> ge* unless no_ge
    ^ -> ge unless no_ge
  drop_ge: ^ge -> 0 if inseparable unless no_ge
  add_zu: |
    (?<=.)\* -> zu* unless no_ge
    ^ -> zu if separable
    $ -> none
  other_s: |
    ß -> ss
    ss -> ß

classes:
  verb:
    dictionary_form: (en|e[lr]n|tun|sein)$
    other_forms: warn
    example: senden
    infer:
      # A prefix is only a prefix when a whole verb can follow it: not in beten, bessern, erben or geigen.
      stress: |
        ^(be|emp|ent|er|ge|miss|miß|ver|zer|über|unter|hinter|wider)(\*|{Consonant}*{Vowel}.*(en|[lr]n)$) -> +no_ge unless takes_ge
        ({Vowel}.*|\*)ieren$ -> +no_ge unless takes_ge
      linking_e: |
        ({Dental}|\^)en$ -> +needs_e
        ([bdfgkpt]|ch)[mn]en$ -> +needs_e
      syllable: e[lr]n$ -> +weak_syllable
    stems:
      stem: lemma drop_infinitive
      present: stem mark_unchanged
      short: stem drop_weak_e
      imperative: present imperative_vowel
      past: stem add_t add_e
      subjunctive: past strong_umlaut add_e
      participle: stem add_t add_ge
      participle_after_prefix: participle drop_ge
      zu_infinitive: lemma add_zu
    words: |
      lemma VerbForm=Inf
      zu_infinitive VerbForm=Inf PartType=Inf
      stem present[1sg] VerbForm=Fin Tense=Pres unless modal
      short present[1sg] VerbForm=Fin Tense=Pres
      present endingless[1sg] VerbForm=Fin Tense=Pres if modal
      present present[2sg,3sg] VerbForm=Fin Tense=Pres
      lemma endingless[1pl,3pl] VerbForm=Fin Tense=Pres
      stem present[2pl] VerbForm=Fin Tense=Pres
      stem subjunctive past_person VerbForm=Fin Tense=Pres
      short subjunctive past_person VerbForm=Fin Tense=Pres
      lemma endingless[1pl,3pl] VerbForm=Fin Tense=Pres Mood=Sub if weak_syllable
      past past_person VerbForm=Fin Tense=Past
      subjunctive past_person VerbForm=Fin Tense=Past Mood=Sub
      imperative imperative[2sg] VerbForm=Fin Mood=Imp unless no_imperative
      short imperative[short] VerbForm=Fin Mood=Imp
      stem present[2pl] VerbForm=Fin Mood=Imp unless no_imperative
      participle_after_prefix declension VerbForm=Part Tense=Past
      lemma present_participle declension
      zu_infinitive present_participle adjective_ending PartType=Inf
    compounds:
      # Rad fahren, Bescheid geben
      two_words:
        split: (?P<head>.+\s)(?P<base>\S+)
        flags: separable
        base: any
      # The longest particle wins, provided that what is left can begin a word: hin+eilen, not hinei+len.
      separable:
        split: "(?!hinter|beinhalt)(?P<head>\
          (?:an|auf|aus|bei|durch|gegen|hinter|in|mit|nach|neben|über|unter|von|vor|zu)einander|\
          (?:her|hin|vor|dar|dr)(?:ab|an|auf|aus|bei|ein|in|über|um|unter|vor|weg|zu)(?=[^aeiouäöü])(?!ng|rb)|\
          r(?:an(?!g[ei])|auf|aus(?!ch)|ein|über|um|unter)(?=[^aeiouäöü])|\
          da(?:bei|für|gegen|her|hin|hinter|neben|von|vor|zu|zwischen)|\
          aufrecht|beiseite|bekannt|bereit(?!e)|bevor(?=st)|bloß|breit|dicht|empor|entgegen|entlang|entzwei|fehl|fern|fertig|\
          fein|fest|fort|frei|gegenüber|gegen|gerade|gleich|groß|gut(?!acht)|heim|herab|herauf|heraus|hinaus|hierher|hinterher|hoch|inne|kaputt|kennen|klar|\
          klein|krank|kund|kurz|lahm|leer|leicht|leid|näher|nahe|nieder|offen|preis|richtig|rück(?=erst|über|führ|ver|best|meld|buch|frag)|sauber|scharf|schief|\
          schwer|sicher|stand|statt|stehen|still|stumm|teil|tot|überein|übrig|umher|voraus|vorher|vorwärts|rückwärts|wach|wahr|\
          weiter|wert|wieder|wohl|zufrieden|zugrunde|zurecht|zurück|zusammen|zustande|zuvor|zwischen|\
          ab|an|auf|aus|bei|dar|durch|ein|her|hin|los|mit|nach|um|vor|weg|zu|da(?=[bls]))\
          (?P<base>(?!igen$|ieren$)\
          (?:sch[lmnrw]?|s[pt][lr]?|s[kmnwz]|pf[lr]?|ph|ch|th|qu|zw|wr|[bfgkpc][lr]|[gk]n|[dt]r|tw|[b-df-hj-np-tvwz])?\
          {Vowel}(?:.*(?:en|e[lr]n)|(?<=tu)n|(?<=se)in))"
        flags: separable
        base: any
      # A verb, a noun or an adjective that is written together with a strong verb: fallenlassen, radfahren, wehtun.
      word_as_particle:
        split: (?P<head>bleiben|fallen|hängen|kleben|liegen|sitzen|spazieren|stecken|verloren|eis|haus|kopf|rad|ski|weh)(?P<base>.+)
        flags: separable
      # Verbs made from a noun with a particle are weak: beauftragen, veranlassen.
      inseparable:
        split: (?P<head>be|emp|ent|er|ge|miss|miß|ver|zer|über|unter|hinter|wider|voll)(?!ab|an|auf|aus|ein|mit|nach|vor)(?P<base>.+)
        flags: inseparable
      # Swiss schliessen is schließen, and old mißlingen is misslingen.
      other_spelling:
        split: (?P<base>.*(?:ß|ss).*)n
        changes: other_s add_n
    apart:
      when: separable
      with: VerbForm=Fin
      always: Mood=Imp
      gap: 10
      ends_clause: yes

defaults: |
  Mood=Ind if VerbForm=Fin
