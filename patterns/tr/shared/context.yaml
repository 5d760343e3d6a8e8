# Words that tell whether a clause asserts anything.
terms:
  # The pack's term, less one form: where u may stand for ü, harmony no longer tells müdür, "manager", from the particle.
  question-particle:
    particle: [mı, mi, mu, mü]
    agrees: {in: I, across: KeepsHarmony}
    except_forms: [müdür]
  # Words that end as "if" and "when" do: onaylarsanız, yapılmazsa, bastığınızda, onaylayınca.
  if-or-when:
    uninflected: ["*rsa", "*rse", "*zsa", "*zse", "*ysa", "*yse", "*rsan", "*rsen", "*sanız", "*seniz",
                  "*ğında", "*ğinde", "*ğunda", "*ğünde", "*ğınızda", "*ğinizde", "*ğunuzda", "*ınca", "*ince"]
