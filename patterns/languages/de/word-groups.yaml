# Closed classes of words, and classes of verbs by meaning, for any pattern to use.
terms:
  determiner:
    determiner: [der, ein, dies, dein, ihr]
  addressee:
    phrases: [dich, dir, euch, Sie, Ihnen]
  preposition:
    phrases: [an, auf, für, in, mit, nach, unter, um, zu, zum, zur, als]
  question-word:
    phrases: [was, wer, wo, wann, warum, wodurch, <which>]
  which:
    determiner: [welch]
  doubt-adverb:
    phrases: [vielleicht, möglicherweise, eventuell, wahrscheinlich, vermutlich, angeblich, womöglich, anscheinend, hoffentlich]
  frequency-adverb:
    phrases: [oft, häufig, immer, normalerweise, standardmäßig, montags, sonntags]
  weekday:
    lemma: none
    noun: [Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag]
  time-unit:
    lemma: none
    noun: [Sekunde, Minute, Stunde, Tag, Woche]
  future-time:
    phrases: |
      (jetzt|nun|gerade|gleich|sofort|umgehend|morgen|übermorgen|heute|in Kürze|ab sofort)
      (um|am) (<number>|sechs|sieben|acht|neun)
      in <word> <time-unit>
      (am|jeden|nächsten) (<weekday>|Morgen|Abend|Tag)
  copula:
    lemma: none
    verb: [sein]
    with: VerbForm=Fin Mood=Ind Tense=Pres Person=3
  auxiliary:
    lemma: none
    verb: [sein, haben, werden]
    with: VerbForm=Fin
  modal-verb:
    verb: [werden, können, müssen, sollen, dürfen, mögen, wollen]
    with: [VerbForm=Fin Tense=Pres Mood=Ind, VerbForm=Fin Tense=Past Mood=Sub]
  verb-of-failing:
    verb: [ablaufen, ablehnen, abstürzen, auftreten, ausfallen, beschädigen, fehlschlagen, scheitern, misslingen,
           schiefgehen, schieflaufen, unterbrechen, vergessen, verlieren, verweigern, überschreiten, aufbrauchen,
           auslasten, blockieren, verklemmen, überhitzen, überlasten, irren, sterben]
  # Perceiving, thinking, saying, wanting and trying.
  verb-of-mind:
    verb: [finden, sehen, hören, nachsehen, erfahren, erkennen, entdecken, erleben, feststellen, betrachten, verstehen,
           begreifen, denken, glauben, meinen, überlegen, erwarten, hoffen, wünschen, bevorzugen, sagen, fragen, nennen,
           erklären, zusammenfassen,
           beschreiben, bezeichnen, angeben, aufführen, raten, empfehlen, versuchen, probieren, suchen]
  stative-verb:
    verb: [sein, haben, werden, warten, brauchen, benötigen, dauern, basieren, bedeuten, beeinflussen, befinden, beitragen,
           besagen, bestehen, betreffen, betragen, beziehen, enthalten, beinhalten, entsprechen, entstehen, erfordern,
           ergeben, erhalten, erreichen, erlauben, verbieten, ermöglichen, erscheinen, existieren, funktionieren,
           passieren, geschehen, reagieren, genießen, unterscheiden, unterstützen, verfügen, verwenden, zunehmen]
  # Present tenses that have the shape of a weak participle.
  strong-present:
    verb: [beginnen, verbinden, verschwinden, versprechen, verschieben, vermeiden, vergleichen, verlassen, übernehmen,
           überschreiben, übertragen, übergeben, entscheiden, behalten, bekommen, beheben, erzwingen, empfangen]
    with: Mood=Ind Tense=Pres Person=3 Number=Sing

# Real forms that are nearly always another word. Model-written.
homographs:
  verb: >-
    ausgezeichnet begeistert begrenzt bekannt beliebt berühmt beschränkt bestimmt beschäftigt betroffen bewölkt bewusst
    bedroht erfreut geboren geeignet gefährdet geschützt gespannt geprägt interessiert kompliziert veraltet verbreitet
    verwirrt überzeugt angewiesen ungelesen geist gefahren
    eine einen meine meinen recht rechte teil frage folge reise rolle weise sorge liebe ende ziel spiel lange sicher
    bitte danke
  noun: >-
    essen leben wissen können morgen weg recht dank mal arm alt gut laut trotz
