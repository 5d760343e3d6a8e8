language: es
about: The text says that something failed, could not be done, was not found or is invalid.
spelling: [ascii]
use: [context]

terms:
  error:
    noun: [error, fallo, falla]
  failed:
    verb: [fallar, rechazar, denegar, caducar, expirar]
    with:
      - VerbForm=Part
      - Mood=Ind Tense=Past Person=3
  faulty:
    adjective: [fallido, inválido, incorrecto, erróneo, corrupto, dañado, insuficiente, inaccesible, incompatible,
                inexistente, ilegible, malformado, fracasado, abortado]
  unknown:
    adjective: [desconocido]
  # What a report denies: no se pudo, no he encontrado, no existe.
  works:
    verb: [poder, lograr, conseguir, encontrar, localizar, conocer, reconocer, entender, existir, coincidir, admitir, soportar,
           permitir, responder, funcionar]
    with:
      - Mood=Ind Tense=Pres,Past Person=3
      - Mood=Ind Tense=Pres,Past Person=1
      - VerbForm=Part
  came-about:
    verb: [completar, guardar, enviar, cargar, conectar, ejecutar, procesar, recibir]
    with:
      - Mood=Ind Tense=Past Person=3
      - VerbForm=Part
  fine:
    adjective: [válido, correcto, compatible, disponible, accesible, posible, autorizado, permitido, admitido, soportado,
                legible, conectado, cargado, instalado]
  is:
    phrases: [es, son, está, están, fue, era, ha sido, parece ser, parece]
  ran-out:
    verb: [agotar, superar, exceder, alcanzar, perder, interrumpir]
    with:
      - VerbForm=Part
      - Mood=Ind Tense=Past Person=3
  occurred:
    phrases: [hay, hubo, habido, ocurrió, ocurrido, surgió, surgido, produjo, producido, tuve, tuvimos, tenido, encontré, encontrado]

match:
  - name: noun
    phrases: |
      (<error>|<occurred> (un problema|problemas|una excepción))
  - name: denied
    phrases: |
      [parece que] no [se] [<object-pronoun>] [(he|ha|han|hemos)] <works>
      no (se [(ha|han)]|(ha|han) sido|fue) <came-about>
      no (<is> ...4 <fine>|<fine>)
      no (tiene|tienes|tengo) ...1 (permiso|permisos|acceso|autorización)
  - name: failure
    phrases: |
      (<failed>|<faulty>)
      (<unknown> <clause-end>|ya existe|es demasiado|demasiados intentos|demasiadas solicitudes)
      (salió|salido|fue|ido) mal
      <ran-out> (el|la) (tiempo|límite|cuota|conexión)
      (espera|límite|conexión) <ran-out>
      lo (siento|sentimos) , ...8 <denying>
  - name: opening
    phrases: |
      <clause-start> (imposible|incapaz|falta|faltan)

unless:
  asked:
    later_in_clause: "?"
    because: ¿Ha fallado? asks; it reports nothing.
  supposed:
    earlier_in_clause: [<supposing>, para evitar]
    because: Si falla la conexión, vuelve a intentarlo is advice.
  no-error:
    lines: [noun]
    preceded_by: ["(<denying>|sin|cero|0) ...3"]
    because: Sin errores and No hubo ningún fallo report success.
  as-a-topic:
    lines: [noun]
    preceded_by: [de, posibles, evitar, depurar]
    because: El registro de errores names a thing; nothing has gone wrong.
  warning:
    lines: [denied]
    followed_by: [deshacer, deshacerse, revertir, esperar]
    because: Esto no se puede deshacer warns of what is to come.
  figure-of-speech:
    lines: [denied]
    followed_by: [negar, ignorar, evitar]
    because: No se puede negar only insists.
  relative:
    lines: [denied]
    preceded_by: que
    because: Los aparatos que no admiten voz describes some things; nothing has gone wrong.
  did-not-fail:
    lines: [failure]
    preceded_by: "<denying> [(ha|han|es|está)] [sido]"
    because: No ha fallado reports success.
