# Words that tell whether a clause asserts anything.
terms:
  denying:
    phrases: [no, ni, nunca, jamás, tampoco, nada, nadie, ningún, ninguna, ninguno]
  supposing:
    phrases: [si, cuando, una vez, en cuanto, en caso, hasta que, cada vez, siempre que, mientras, quizá, quizás, tal vez]
  object-pronoun:
    phrases: [me, te, le, les, nos, os, lo, la, los, las]
