language: es
about: The text says that something failed, could not be done, was not found or is invalid.
spelling: [ascii]
use: [context]

terms:
  error:
    noun: [error, fallo, falla]
  failed:
    verb: [fallar, rechazar, denegar, caducar, expirar, fracasar, rebotar, impedir]
    with:
      - VerbForm=Part
      - Mood=Ind Tense=Past Person=3
    # Without its accent it is the noun, so it stands on the nouns' line and shares their vetoes.
    except_forms: [falló]
  faulty:
    adjective: [fallido, inválido, incorrecto, erróneo, corrupto, dañado, insuficiente, inaccesible, incompatible,
                inexistente, ilegible, malformado, defectuoso, abortado, atascado]
  unknown:
    adjective: [desconocido, inesperado, incompleto]
  # What a report denies: no se pudo, no he encontrado, no existe.
  works:
    verb: [poder, lograr, conseguir, encontrar, localizar, conocer, reconocer, entender, existir, coincidir, admitir, soportar,
           permitir, responder, funcionar, aceptar, detectar, hallar, pertenecer, corresponder, contestar, cumplir]
    with:
      - Mood=Ind Tense=Pres,Past Person=3
      - Mood=Ind Tense=Pres,Past Person=1
      - VerbForm=Part
  came-about:
    verb: [completar, guardar, enviar, cargar, conectar, ejecutar, procesar, recibir, devolver, proporcionar, iniciar,
           arrancar, abrir, aplicar, entregar, instalar, confirmar, obtener, especificar, indicar, llegar]
    with:
      - Mood=Ind Tense=Past Person=3
      - VerbForm=Part
  fine:
    adjective: [válido, correcto, compatible, disponible, accesible, posible, autorizado, permitido, admitido, soportado,
                legible, conectado, cargado, instalado, suficiente, capaz, reconocido, aceptado, configurado, registrado,
                numérico]
  is:
    phrases: [es, son, está, están, fue, era, fui, "(ha|he) sido", parece]
  # What follows no in a report. One term, because match lines that open alike make the regex repeat itself.
  as-it-should:
    phrases: |
      [se] [<object-pronoun>] [(he|ha|han|hemos)] <works>
      (se [(ha|han)]|(ha|han) sido|fue) <came-about>
      (<is> ...6 <fine>|<fine>|completó|devolvió|arrancó|llegó|(me|te) deja|me (fue|ha sido) posible)
      (tiene|tienes|tengo|hay) ...2 (permiso|permisos|acceso|autorización|suficiente|suficientes|conexión|espacio|respuesta|forma de)
      (salió|tuvo|ha (ido|salido|tenido)) (bien|éxito)
  ran-out:
    verb: [agotar, superar, exceder, alcanzar, perder, interrumpir, cortar]
    with:
      - VerbForm=Part Number=Sing
      - Mood=Ind Tense=Past Person=3 Number=Sing
  resource:
    phrases: [tiempo, espera, plazo, límite, cuota, conexión, comunicación]
  foreseeing:
    verb: [causar, provocar, generar, dar, devolver, mostrar, ignorar, reducir, corregir, cometer, detectar, buscar,
           notificar]
    with:
      - VerbForm=Inf
      - Mood=Ind Tense=Fut Person=3
    without: Clitic=Yes
  occurred:
    phrases: [hay, hubo, habido, ocurrió, ocurrido, surgió, surgido, produjo, producido, tuve, tuvimos, tenido, encontré, encontrado,
              tiene, tengo, teniendo, detectó, detectado]

match:
  - name: noun
    phrases: |
      (<error>|falló|<occurred> (un problema|problemas|algún problema|una excepción|un conflicto))
      excepción (inesperada|no controlada|al)
  - name: denied
    phrases: |
      [(parece|temo|lamento) que] no <as-it-should>
      (ningún|ninguna) <word> (responde|respondió|coincide|admite|encontrado|encontrada)
      (dejó|dejado) de (funcionar|responder|ser (válido|válida))
  - name: failure
    phrases: |
      (<failed>|<faulty>)
      (<unknown> <clause-end>|ya existe|ya está en uso|sin éxito|sin respuesta|es demasiado|demasiados intentos|demasiadas solicitudes)
      (salió|salido|fue|ido) mal
      (mal (formado|formada|configurado|configurada)|fuera (de|del) rango|está (caído|caída|roto|rota)|cerró (inesperadamente|de golpe))
      se (cayó|ha caído|quedó sin|ha quedado sin)
      (<ran-out>|supera|excede) (el|la) <resource>
      <resource> [se] [ha] <ran-out>
      ((le|les) (falta|faltan)|debido a (errores|un error))
      (lo (siento|sentimos)|lamentablemente|por desgracia) , ...12 (<denying>|hay varios|hay varias|más de un)
  - name: opening
    phrases: |
      <clause-start> (imposible|incapaz|falta|faltan|problema (con|al)|[me] (ha sido|fue) imposible|sin conexión con|se esperaba)

unless:
  asked:
    later_in_clause: "?"
    because: ¿Ha fallado? asks; it reports nothing.
  supposed:
    earlier_in_clause: [<supposing>, para evitar, aunque, "<clause-start> (número|nº) de"]
    because: Si falla la conexión, vuelve a intentarlo is advice.
  instruction:
    preceded_by: "<clause-start> <command> [<word>] [<word>]"
    because: Oculta los enlaces caducados names things to act on.
  no-error:
    lines: [noun]
    preceded_by: ["(<denying>|sin|cero|0) ...4"]
    because: Sin errores and No hubo ningún fallo report success.
  as-a-topic:
    lines: [noun]
    preceded_by: [de, por, posibles, evitar, depurar, "(informar de|reportar|notificar) un", "(corregido|solucionado|resuelto) el"]
    because: El registro de errores names a thing; nothing has gone wrong.
  mended:
    lines: [noun]
    followed_by: "[ya] (está|están|se ha|ha sido|han sido) (resuelto|resueltos|corregido|corregidos|solucionado|solucionados)"
    because: El error ya está resuelto reports success.
  foreseen:
    lines: [noun]
    preceded_by: ["<foreseeing> [(un|el|los|cualquier)]", cualquier]
    because: Esto puede causar errores and Ignorar los errores speak of errors that have not happened.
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
    preceded_by: "que [ya]"
    because: Los aparatos que no admiten voz describes some things; nothing has gone wrong.
  not-yet:
    lines: [denied]
    preceded_by: [aún, todavía]
    because: Todavía no se ha enviado tells how far things are.
  nothing-wrong:
    lines: [denied]
    followed_by: "[(ningún|ninguna)] (<error>|problema|problemas)"
    because: No se encontraron errores reports success.
  time-left:
    lines: [failure, opening]
    followed_by: <number> (segundos|minutos|horas|días)
    because: Faltan 5 minutos tells the time.
  of-ideas:
    lines: [failure]
    preceded_by: [concepto, conceptos, idea, ideas, creencia, lo, como, haber]
    because: Un concepto erróneo and lo desconocido are topics, and Podría haber fallado is a guess.
  did-not-fail:
    lines: [failure]
    preceded_by: "<denying> [(ha|han|es|está)] [sido]"
    because: No ha fallado reports success.
