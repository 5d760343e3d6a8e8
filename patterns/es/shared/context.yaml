# Words that tell whether a clause asserts anything.
terms:
  denying:
    phrases: [no, <never>]
  never:
    phrases: [ni, nunca, jamás, tampoco, nada, nadie, ningún, ninguna, ninguno]
  supposing:
    phrases: [si, cuando, una vez, en cuanto, en caso, hasta que, cada vez, siempre que, mientras, quizá, quizás, tal vez,
              después de que, antes de que, desde que]
  object-pronoun:
    phrases: [me, te, le, les, nos, os, lo, la, los, las]
  # How instructions and descriptions of settings open. Commands that are also nouns (copia, descarga) are left out.
  command:
    verb: [activar, añadir, borrar, comprobar, configurar, crear, definir, devolver, elegir, eliminar, enviar, establecer,
           gestionar, habilitar, indicar, introducir, mostrar, obtener, ocultar, permitir, recibir, registrar, revisar,
           seleccionar, usar, utilizar]
    with: Mood=Imp Number=Sing
    without: Clitic=Yes Dialect=Voseo
