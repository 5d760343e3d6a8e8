# Persons and copulas, which follow verbs, nouns and the question particle alike.
slots:
  short_person:
    1sg: -m Person=1 Number=Sing
    2sg: -n Person=2 Number=Sing
    3sg: -0 Person=3
    1pl: -k Person=1 Number=Plur
    2pl: -nIz Person=2 Number=Plur
    3pl: -lAr Person=3 Number=Plur
  long_person:
    1sg: -(y)Im Person=1 Number=Sing
    2sg: -sIn Person=2 Number=Sing
    3sg: -0 Person=3
    1pl: -(y)Iz Person=1 Number=Plur
    2pl: -sInIz Person=2 Number=Plur
    3pl: -lAr Person=3 Number=Plur
  copula:
    past: -(y)DI Tense=Past Evident=Fh
    reported: -(y)mIş Tense=Past Evident=Nfh
    conditional: -(y)sA Mood=Cnd
  assertive:
    assertive: -DIr
  while:
    while: -(y)ken
  as_if:
    as_if: -CAsInA

sequences:
  # Every ending but the bare third person and those that start with -lAr.
  predicate: |
    long_person[-3sg,-3pl] assertive?
    assertive long_person[3sg,3pl]
    copulas
  copulas: |
    copula[past,conditional] short_person
    copula[reported] long_person
  # Only verbs stack copulas freely: geliyorduysa, geliyormuştur.
  stacked_copulas: |
    copula[past] copula[conditional] short_person
    copula[reported] long_person[3sg] assertive
  third_person_copula: |
    assertive Person=3
    copula Person=3
    while
  plural_predicate: |
    long_person[3pl] assertive?
    long_person[3pl] copula

classes:
  particle:
    dictionary_form: ^m{High}$
    example: mı
    words: |
      lemma long_person[-3pl] assertive?
      lemma assertive long_person[3pl]
      lemma copula[past] short_person
      lemma copula[reported] long_person
  # An adjective alone or as a predicate; var, yok and değil inflect in the same way.
  adjective:
    example: hazır
    words: |
      lemma long_person[3sg]
      lemma predicate
  # Taken as typed. With a wildcard it names words by their look.
  uninflected:
    example: belki
    words: |
      lemma

lexicon:
  particle: |
    mı, mi, mu, mü
  adjective: |
    devrede, sessizde, devre dışı, çalışır

terms:
  question-particle:
    particle: [mı, mi, mu, mü]
    agrees: {in: I, across: KeepsHarmony}
