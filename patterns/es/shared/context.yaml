terms:
  denying: {phrases: [no, <never>]}
  never: {phrases: [ni, nunca, jamás, tampoco, nada, nadie, ningún, ninguna, ninguno]}
  supposing: {phrases: [<conditional-conjunction>, <time-conjunction>, <doubt-adverb>]}
  object-pronoun: {phrases: [me, te, le, les, nos, os, lo, la, los, las]}
  # How instructions open. Commands that are also nouns (copia) are left out.
  command:
    verb: [activar, añadir, borrar, comprobar, configurar, crear, definir, devolver, elegir, eliminar, enviar, establecer,
           gestionar, habilitar, indicar, introducir, mostrar, obtener, ocultar, permitir, recibir, registrar, revisar,
           seleccionar, usar, utilizar]
    with: Mood=Imp Number=Sing
    without: Clitic=Yes Dialect=Voseo
