slots:
  # English marks only the third person singular; the bare present serves all the others.
  other_person:
    1sg: -0 Person=1 Number=Sing
    2sg: -0 Person=2 Number=Sing
    1pl: -0 Person=1 Number=Plur
    2pl: -0 Person=2 Number=Plur
    3pl: -0 Person=3 Number=Plur
  third_person:
    3sg: -0 Person=3 Number=Sing
  ing:
    participle: -ing VerbForm=Part Tense=Pres
    gerund: -ing VerbForm=Ger
  contracted_not:
    not: none if prefixed; -n't if contracts Polarity=Neg
    without_apostrophe: none if prefixed; -nt if contracts Polarity=Neg Typo=Yes

sequences:
  any_person: |
    other_person
    third_person

changes:
  add_verb_s: |
    (?<={Vowel})([sz])$ -> \1\1es if doubles
    (?<={Vowel})([sz])$ -> \1es | \1\1es if may_double
    (stomach|psych|synch)$ -> \1s
    (s|x|z|ch|sh)$ -> \1es
    (?<={Consonant})y$ -> ies
    (?<=qu)y$ -> ies
    (echo|veto|embargo|torpedo)$ -> \1es
    (?<={Consonant})o$ -> os | oes
    $ -> s
  add_ed: $ -> ed
  before_ing: |
    $ -> 0 if keeps_e
    ie$ -> y
    (^ag|^cu|queu|^segu|[bcg]lu|^ru|^rout|^bing|^ting|^ey)e$ -> \1 | \1e
    (?<=[eoy])e$ -> e
    ^(sing|swing)e$ -> \1e
    e$ -> 0

classes:
  verb:
    example: send
    # Doubling follows the stress, which spelling does not show. These endings stand in for it.
    infer:
      doubling: |
        (bus|gas|bias|focus|benefit|combat|worship|hiccup|kidnap|program|diagram|catalog|dialog)$ -> +may_double
        (develop|envelop|gallop|wallop|sc[ao]llop|dollop|ballot|pilgrim|hyphen|mister|bishop|comfit|gossip|chirrup|limit|vomit|summit|profit|murmur|parallel|pyramid)$ -> +single
        (^|-)({Consonant}*|s?qu){Vowel}{Doubling}$ -> +doubles
        (com|dis|ex|im|pro|re)pel$ -> +doubles
        (excel|rebel|control|patrol|extol|annul|enrol|fulfil|instil|distil|appal|enthral)$ -> +doubles
        ({Consonant}{Vowel}|[iu]a|ue)l$ -> +may_double
        ((?<!f)(?<!pil)(?<!wa)fer|^deter|^(re|dis)?inter|^aver|cur|demur|blur|spur|stir|abhor|[ers]bar|star)$ -> +doubles
        (mit|fit|quit|quip|knit|slit|split|twit|regret|abet|[bfnpt]set|allot|[dj]ot|[hlp]lot|s[hlp]ot|format|chat|cat|trot|shit|(sub|tel|drag)net)$ -> +doubles
        ^(gyp|gym)$ -> +doubles
        (plan|scan|span|[nrt]man|[nr]pin|ban)$ -> +doubles
        {Consonant}({Vowel}[bdgkpvz]|[aeiu]m|u[nt])$ -> +doubles
        ^(re|un|up|out|over|under|pre|mis)([bcfgps]?[lr]|[cstw]h|s[cknptw]|{Consonant}){Vowel}{Doubling}$ -> +doubles
      # Here -ise and -ize are not the suffix, so neither stands for the other.
      spelling: |
        (vise|(?<!i)cise|prise|guise|wise|vertise|chastise|despise|franchise|merchandise)$ -> +one_spelling
        (promise|premise|surmise|demise|(?<!pha)(?<!the)(?<!ta)size|prize)$ -> +one_spelling
    stems:
      base: lemma both_spellings
      third: base add_verb_s
      doubled: base double
      past: doubled before_e add_ed
      participle: past
      ing: doubled before_ing
      negative: none
    words: |
      base VerbForm=Inf unless modal
      base contracted_not? VerbForm=Fin Mood=Imp unless modal
      base other_person contracted_not? VerbForm=Fin Tense=Pres unless modal
      third third_person contracted_not? VerbForm=Fin Tense=Pres unless modal
      past any_person contracted_not? VerbForm=Fin Tense=Past unless modal
      participle VerbForm=Part Tense=Past unless modal
      ing ing unless modal
      base VerbForm=Fin VerbType=Mod if modal
      negative VerbForm=Fin VerbType=Mod Polarity=Neg
    compounds:
      phrasal:
        split: (?P<base>\S+)(?P<tail>\s.+)
        base: any
      hyphenated:
        split: (?P<head>.+-)(?P<base>[^-]+)
        flags: prefixed
      prefixed:
        split: (?P<head>counter|screen|house|match|spoon|book|free|dog|nay|inter|under|cross|super|back|down|fore|hand|over|with|auto|mis|off|out|pre|for|sub|dis|be|co|in|re|un|up)(?P<base>(?!be$|have$|can$|will$|may$).+)
        flags: prefixed
    # The particle of a phrasal verb stands apart; a prefix does not, unless an entry says so.
    apart:
      when: separable
      gap: 4
    any:
      shapes: |
        *% third=*&s
        *%e
        re-*% third=none
        re-*%e third=none
        # These add no form. They make the guess at a lemma right: planned, copied.
        *(b|d|g|m|n|p|r|t) doubles third=none
        *(d|f|l|p|r|t)y
      listed: <irregular> agree disagree free guarantee re-send re-run re-write re-build re-set
      not_words: >-
        hundred kindred sacred naked wicked hatred rugged infrared embed sled
        thing nothing something anything everything during morning evening ceiling sibling
