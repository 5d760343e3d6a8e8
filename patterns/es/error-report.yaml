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
    except: [<fell>]
  # Without its accent this is the noun fallo, so it stands on the nouns' line and shares their vetoes.
  fell:
    verb: [fallar]
    with: Mood=Ind Tense=Past Person=3 Number=Sing
  faulty:
    adjective: [fallido, inválido, incorrecto, erróneo, corrupto, dañado, insuficiente, inaccesible, incompatible,
                inexistente, ilegible, malformado, defectuoso, abortado, atascado]
  unknown:
    adjective: [desconocido, inesperado, incompleto]
  # What a report denies: no se pudo, no he encontrado, no existe.
  works:
    verb: [poder, lograr, conseguir, encontrar, localizar, conocer, reconocer, entender, existir, coincidir, admitir, soportar,
           permitir, responder, funcionar, aceptar, detectar, hallar, pertenecer, corresponder, contestar, cumplir,
           arrojar]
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
    homographs: keep
  fine:
    adjective: [válido, correcto, compatible, disponible, accesible, posible, autorizado, permitido, admitido, soportado,
                legible, conectado, cargado, instalado, suficiente, capaz, reconocido, aceptado, configurado, registrado,
                numérico]
  is:
    phrases: [<copula>, <perfect> sido]
  copula:
    verb: [ser, estar, parecer]
    with: Mood=Ind Tense=Pres,Past,Imp Person=1,3
  have:
    verb: [tener, haber]
    with: Mood=Ind Tense=Pres
  means:
    noun: [permiso, acceso, autorización, conexión, espacio, respuesta, capacidad, resultado, stock]
  enough:
    adjective: [suficiente]
  went:
    verb: [salir, ir]
    homographs: keep
    with: [VerbForm=Part Gender=Masc Number=Sing, Mood=Ind Tense=Past Person=3]
  ceased:
    verb: [dejar]
    with: [VerbForm=Part Gender=Masc Number=Sing, Mood=Ind Tense=Past Person=3]
  fell-down:
    verb: [caer]
    with: Tense=Past
  ran-short:
    verb: [quedar]
    with: Tense=Past
  says:
    verb: [parecer, temer, lamentar, indicar, informar, ver]
    with: [Mood=Ind Tense=Pres, VerbForm=Inf]
  keeps:
    verb: [seguir]
    with: Mood=Ind Tense=Pres
  # What follows no in a report. One term, because match lines that open alike make the regex repeat itself.
  as-it-should:
    phrases: |
      [se] [<object-pronoun>] [<perfect>] <works>
      (se [<perfect>]|<perfect> sido|fue) <came-about>
      (<is> ...6 <fine>|<fine>|<came-about Mood=Ind>|(me|te) deja|me <is> posible)
      <have> ...2 (<means>|<enough>|forma de)
      <have Person=1> (un|una|ningún|ninguna)
      [<perfect>] (<went> bien|<occurred> éxito)
  ran-out:
    verb: [agotar, superar, exceder, alcanzar, perder, interrumpir, cortar]
    with:
      - VerbForm=Part Number=Sing
      - Mood=Ind Tense=Past Person=3 Number=Sing
  resource:
    noun: [tiempo, espera, plazo, límite, cuota, conexión, comunicación]
  foreseeing:
    verb: [causar, provocar, generar, dar, devolver, mostrar, ignorar, reducir, corregir, cometer, detectar, buscar,
           notificar]
    with:
      - VerbForm=Inf
      - Mood=Ind Tense=Fut Person=3
    without: Clitic=Yes
  occurred:
    verb: [haber, ocurrir, surgir, producir, tener, encontrar, detectar, dar, devolver]
    with: [Mood=Ind Tense=Past, VerbForm=Part Gender=Masc Number=Sing]
  trouble:
    noun: [problema, excepción, conflicto, inconveniente, inconsistencia]
  mended:
    verb: [resolver, corregir, solucionar, arreglar]
    with: [VerbForm=Part, Mood=Ind Tense=Past]
  lacking:
    verb: [faltar]
    with: Mood=Ind Tense=Pres Person=3
  broken:
    adjective: [caído, roto]
  formed:
    verb: [formar, configurar]
    with: VerbForm=Part
  notion:
    noun: [concepto, idea, creencia]
  too-many:
    adjective: [demasiado]
    with: Number=Plur

match:
  - name: met
    phrases: (<occurred>|<have>|teniendo|debido a) [(un|una|algún|el siguiente)] (<error>|<trouble>)
  - name: noun
    phrases: (<error>|<fell>|excepción (inesperada|no controlada|al))
  - name: denied
    phrases: |
      [(<says>|dado|ya|puesto|así) que] (no|tampoco) <as-it-should>
      <keeps> sin
      (ningún|ninguna) <word> <works>
      <ceased> de (funcionar|responder|ser <fine>)
  - name: failure
    phrases: |
      (<failed>|<faulty>)
      (<unknown> <clause-end>|ya existe|ya está en uso|sin éxito|sin respuesta|es demasiado|<too-many> (intentos|solicitudes))
      <went> mal
      (mal <formed>|fuera (de|del) rango|<copula> <broken>|cerró (inesperadamente|de golpe))
      se [<perfect>] (<fell-down>|<ran-short> sin)
      (<ran-out>|supera|excede) (el|la) <resource>
      <resource> [se] [ha] <ran-out>
      (le|les) <lacking>
      (lo (siento|sentimos)|lamentablemente|por desgracia) , [pero] ...12 (<denying>|hay (varios|varias)|más de un)
  - name: opening
    phrases: |
      <clause-start> (imposible|incapaz|<lacking>|problema (con|al)|[me] <is> imposible|sin conexión con|se esperaba)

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
    lines: [met, noun]
    preceded_by: ["(<denying>|sin|cero|0) [<word>] [<word>] [<word>]"]
    because: Sin errores and No hubo ningún fallo report success.
  as-a-topic:
    lines: [noun]
    preceded_by: [<determiner>, de, del, por, cualquier, posibles, <foreseeing>, evitar, depurar]
    because: El registro de errores and Esto puede causar errores speak of errors, and report none.
  empty-field:
    followed_by: '["] : (0|null|false|ninguno|\[ \]|" ")'
    because: An empty error field means success.
  in-code:
    inside: code
    because: Code that names an error reports none.
  mended:
    lines: [met, noun]
    later_in_clause: <mended>
    because: Error resuelto reports success.
  mending:
    lines: [noun, failure]
    earlier_in_clause: <mended>
    because: He corregido la ruta incorrecta does too.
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
    followed_by: "[(ningún|ninguna)] (<error>|<trouble>|duda)"
    because: No se encontraron errores reports success.
  time-left:
    lines: [failure, opening]
    followed_by: <number> <time-unit>
    because: Faltan 5 minutos tells the time.
  of-ideas:
    lines: [failure]
    preceded_by: [<notion>, lo, como, haber]
    because: Un concepto erróneo and lo desconocido are topics, and Podría haber fallado is a guess.
  did-not-fail:
    lines: [failure]
    preceded_by: "<denying> [parece haber|<is>|<perfect>]"
    because: No ha fallado reports success.
