# Words that tell whether a clause asserts anything.
terms:
  # The pack's term, less one form: where u may stand for ü, harmony no longer tells müdür, "manager", from the particle.
  question-particle:
    particle: [mı, mi, mu, mü]
    agrees: {in: I, across: KeepsHarmony}
    except_forms: [müdür]
  question-word:
    phrases: [mı, mi, mu, mü, hangi, hangisi, kim, kime, kaçta, ne zaman, nereye, nerede, niye, niçin, nasıl, acaba]
  supposing:
    phrases: [eğer, şayet, belki, galiba, sanırım, umarım, keşke, muhtemelen, güya, sanki, diyelim]
  # What may follow a finite verb in its clause. Before any other word, -mIş and -AcAk are participles.
  conjunction:
    phrases: [ve, ama, ancak, fakat, çünkü]
