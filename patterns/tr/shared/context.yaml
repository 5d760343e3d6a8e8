# Words that tell whether a clause asserts anything.
terms:
  # The pack's term, less one form: where u may stand for ü, harmony no longer tells müdür, "manager", from the particle.
  question-particle:
    particle: [mı, mi, mu, mü]
    agrees: {in: I, across: KeepsHarmony}
    except_forms: [müdür]
  # onaylarsanız, yapılmazsa, değilse; onaylayınca; bastığınızda.
  if-or-when:
    predicate: <any>
    lemma: none
    with: [Mood=Cnd, VerbForm=Conv, Case=Loc]
  is-not:
    adjective: [değil]
    without: Mood=Cnd
