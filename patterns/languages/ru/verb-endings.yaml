# The endings of verbs. Where the stress may fall on an ending, it has a spelling with ё too.
slots:
  person:
    1sg: -м if athematic; -у after Restricted; -ю after BeforeYu; -ю if second; -ю if soft; -у Person=1 Number=Sing
    2sg: -шь if athematic; -ешь if first_in_singular; -ишь if second; -ешь | -ёшь if keeps_va; -ешь after Vowel unless stressed_ending; -ешь | -ёшь Person=2 Number=Sing
    3sg: -ст if athematic; -ет if first_in_singular; -ит if second; -ет | -ёт if keeps_va; -ет after Vowel unless stressed_ending; -ет | -ёт Person=3 Number=Sing
    1pl: -им if second; -ем | -ём if keeps_va; -ем after Vowel unless stressed_ending; -ем | -ём Person=1 Number=Plur
    2pl: -ите if second; -ете | -ёте if keeps_va; -ете after Vowel unless stressed_ending; -ете | -ёте Person=2 Number=Plur
    3pl: -ут if third_in_ut; -ат after Husher if second; -ят if second; -ют after BeforeYu; -ют if soft; -ут Person=3 Number=Plur
  nonpast:
    present: -0 if imperfective unless future Tense=Pres Aspect=Imp
    future: -0 if perfective Tense=Fut Aspect=Perf
    imperfective_future: -0 if imperfective future Tense=Fut Aspect=Imp
  aspect:
    perfective: -0 if perfective Aspect=Perf
    imperfective: -0 if imperfective Aspect=Imp
  command:
    singular: -0 Number=Sing
    plural: -те Number=Plur
  past:
    masculine: -л after Vowel; -0 Gender=Masc Number=Sing
    feminine: -ла Gender=Fem Number=Sing
    neuter: -ло Gender=Neut Number=Sing
    plural: -ли Number=Plur
  participle:
    present_active: -ущ if third_in_ut; -ащ after Husher if second; -ящ if second; -ющ after BeforeYu; -ющ if soft; -ущ
    past_active: -вш after Vowel; -ш
    present_passive: -им if second; -ем after BeforeYu; -ом if converb_in_ya Voice=Pass
    past_passive: -т if passive_in_t; -ен | -ён if passive_in_en; -н Voice=Pass
  second_n:
    second_n: -н after н; -0
  converb:
    present: -а after Husher; -я
    past: -вши after Vowel if reflexive; -в | -вши after Vowel; -ши
  postfix:
    active: -0 unless reflexive Voice=Act
    middle: -сь after Vowel if reflexive; -ся if reflexive Voice=Mid
  participle_postfix:
    active: -0 unless reflexive Voice=Act
    middle: -ся if reflexive Voice=Mid

flags:
  stressed_ending: The endings of the present have ё after a vowel (поёт, куёт).

sequences:
  passive_forms: |
    long_form
    short_form
  past_passive_forms: |
    second_n long_form
    short_form
