terms:
  # After these a clause is supposed, awaited or wished for.
  supposing: {phrases: [если, когда, пока, чтобы, будто, якобы, бы, как только, в случае, после того как]}
  was: {verb: [быть], with: VerbForm=Fin Tense=Past, lemma: none}
  will: {verb: [быть], with: Tense=Fut Person=3, lemma: none}
  # Every relative and participial clause follows a comma, so its first word tells it.
  which: {adjective: [который], with: "Case=Nom,Acc,Loc"}
  making-sure: {verb: [убедиться, проверить, удостовериться], with: [Mood=Imp, VerbForm=Inf]}
