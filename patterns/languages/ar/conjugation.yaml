# The affixes of a finite verb. The stems are in verbs.yaml.
slots:
  object:
    me: -ني Pronoun=Yes
  past:
    he: -0 Person=3 Number=Sing Gender=Masc
    she: -ت Person=3 Number=Sing Gender=Fem
    two_women: -تا Person=3 Number=Dual Gender=Fem
    men: -وا | -و Person=3 Number=Plur Gender=Masc
  past_short:
    i: -ت Person=1 Number=Sing
    we: -نا Person=1 Number=Plur
    you: -ت Person=2 Number=Sing
    you_two: -تما Person=2 Number=Dual
    you_men: -تم Person=2 Number=Plur Gender=Masc +you_all
    you_women: -تن Person=2 Number=Plur Gender=Fem
    women: -ن Person=3 Number=Plur Gender=Fem
  mood:
    present: 0- Mood=Ind Tense=Pres +indicative
    future: س- Mood=Ind Tense=Fut +indicative
    subjunctive: 0- | ل- Mood=Sub
    jussive: 0- | ل- Mood=Jus
  # The subjects that take no ending. In the first person, أ and a radical أ are one letter: see the stem first_person.
  subject:
    i: none before أ; أ- Person=1 Number=Sing
    we: ن- Person=1 Number=Plur
    you: ت- Person=2 Number=Sing Gender=Masc
    he: ي- Person=3 Number=Sing Gender=Masc
    she: ت- Person=3 Number=Sing Gender=Fem
  person:
    second: ت- Person=2
    third: ي- Person=3
    she: ت- Person=3 Gender=Fem
  present:
    men: -ون if indicative; -وا | -و Number=Plur Gender=Masc
    woman: -ين if indicative; -ي Number=Sing Gender=Fem
    two: -ن if indicative; -0 Number=Dual
    women: -ن Number=Plur Gender=Fem

sequences:
  objects: |
    pronoun
    object
  any_mood: conjunction? mood
  long_mood: conjunction? mood[-jussive]
  short_mood: conjunction? mood[jussive]
  past_he: past[he] Aspect=Perf Tense=Past Mood=Ind
  past_she: past[she,two_women] Aspect=Perf Tense=Past Mood=Ind
  past_men: past[men] Aspect=Perf Tense=Past Mood=Ind
  past_others: past_short Aspect=Perf Tense=Past Mood=Ind
