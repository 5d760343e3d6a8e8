language: es
about: The assistant says that something has been done or is arranged.
# No `spelling: [ascii]`: only the accent tells guardé, "I saved", from guarde, "save!".
use: [actions, context]

terms:
  # After an auxiliary, after se, or in the first person, the grammar carries the claim. So any verb will do but those
  # of being, perceiving, thinking, trying and failing.
  done:
    verb: <any>
    with: VerbForm=Part
    except: [ser, estar, tener, poder, querer, saber, ver, oír, decir, encontrar, detectar, notar, revisar, leer, entender,
             pensar, considerar, mencionar, demostrar, convertir, utilizar, usar, diseñar, entrenar, intentar, olvidar,
             producir, fallar, perder, agotar, alcanzar, superar, exceder, rechazar, denegar, interrumpir, equivocar,
             volver, quedar, descubrir, observar, identificar, comprobar, analizar, buscar, aprender, estudiar,
             escuchar, preguntar, hablar, discutir, debatir, conocer, sentir, vivir, nacer, tratar, inventar, fundar,
             consultar, mirar, explicar, recomendar, necesitar, confundir, cometer, caer, cortar, romper, omitir]
  i-did:
    verb: <any>
    with: Mood=Ind Tense=Past Person=1 Number=Sing
    except: [ser, ir, estar, haber, tener, poder, querer, saber, ver, oír, decir, encontrar, detectar, notar, leer, entender,
             pensar, mencionar, intentar, olvidar, perder, recibir, equivocar, nacer, vivir, sentir, conocer, aprender,
             descubrir, buscar, revisar, escuchar, preguntar, comprender, creer, tratar, consultar, mirar, comprobar,
             verificar, explicar, confundir, cometer, estudiar]
    except_forms: [sí, mí, sé, dé, esté, habré, sabré, querré, josé, iraní, israelí, marroquí, bengalí, rubí, esquí]
  it-did:
    verb: <any>
    with: Mood=Ind Tense=Past Person=3
    except: [ser, ir, decir, ver, encontrar, detectar, convertir, sentir, acercar, utilizar, usar, producir, perder,
             agotar, alcanzar, superar, exceder, rechazar, denegar, interrumpir, volver, quedar, descubrir, observar,
             mencionar, discutir, intentar, recibir, proporcionar, obtener, mantener, originar, inventar, fundar, sentar,
             despertar, preguntar, enterar, reunir, topar, dirigir, adentrar, enamorar, caer, cortar, romper, requerir,
             esperar, omitir, acostumbrar, centrar, extender]
  # Verbs that need no se to say that a task has moved on: La descarga ha terminado.
  moved-on:
    verb: [comenzar, empezar, iniciar, arrancar, parar, completar, terminar, finalizar, concluir, regresar, cambiar,
           funcionar, subir, bajar, aumentar, disminuir]
    with: VerbForm=Part Gender=Masc Number=Sing
  # Before con éxito, any past form will do.
  past:
    verb: <any>
    with:
      - VerbForm=Part
      - Mood=Ind Tense=Past Person=3
  finished:
    verb: [completar, finalizar]
    with: VerbForm=Part Number=Sing
  # States that somebody has to have brought about, unlike encendido or abierto, which can be merely looked up.
  settled:
    verb: [hacer, programar, agendar, reservar, confirmar, cancelar, guardar, ajustar, cambiar, enviar, reparar,
           resolver, solucionar, acelerar, aumentar, reducir, atenuar, anotar, apuntar, terminar, procesar, pagar, añadir]
    with: VerbForm=Part
  # These need ya to be more than a state.
  switched:
    verb: [encender, apagar, abrir, cerrar, subir, bajar, levantar, detener, pausar, silenciar, activar, desactivar,
           iluminar, poner, actualizar, crear, borrar, eliminar]
    with: VerbForm=Part
  set-up:
    verb: [configurar, poner, establecer, fijar]
    with: VerbForm=Part
  ready:
    adjective: [listo, completo]
  auxiliary:
    phrases: |
      (he|hemos)
      se [<object-pronoun>] (ha|han)
      (ha|han) (sido|quedado)
      (fue|fué|fueron|queda|quedan|quedó|quedaron)
  is:
    phrases: [está, están]
  will-happen:
    verb: [sonar, apagar, encender, activar, enviar, reiniciar, procesar, reembolsar, ejecutar, publicar, entregar,
           añadir, agregar, eliminar, borrar, actualizar, desactivar, importar]
    with: Mood=Ind Tense=Fut Person=3
  determiner:
    phrases: [el, la, los, las, un, una, este, esta, estos, estas, tu, tus, su, sus]
  checking:
    phrases: |
      (asegúrate|asegúrese|asegurarte|asegurarse|comprueba|compruebe|comprobar|verifica|verifique|verificar|confirma)
  doubting:
    phrases: [parece, creo, supongo, dice, indica, probablemente, a lo mejor]
  infinitive:
    verb: ["*ar", "*er", "*ir"]
    with: VerbForm=Inf
    without: Clitic=Yes

match:
  - name: auxiliary
    phrases: |
      [(confirmo|confirmamos) que] <auxiliary> [<successfully>] <done>
      (ha|han) <moved-on>
      (acabo|acabamos|se acaba|se acaban) de
      (he|se ha|ha) vuelto a
      (he|hemos) podido
      (te|le|les) (enviamos|mandamos)
  - name: preterite
    phrases: |
      se [<object-pronoun>] <it-did>
      <i-did>
      (salió|salido) bien
      (terminó|finalizó|comenzó) <clause-end>
  - name: success
    phrases: |
      <past> ...2 <successfully>
  - name: new-state
    phrases: |
      (ahora (<is>|es)|<is> ahora)
      <is> (<settled>|<set-up> (a|al|en <number>|para las)|<ready> <clause-end>|en camino)
      (quedó|queda|ya <is>) (a|al|en) <number>
      (<finished>|(fue|ha sido) (exitoso|exitosa|un éxito)|todo listo|ya está|ya quedó) <clause-end>
  - name: already
    phrases: |
      (ya <is>|<is> ya) (<switched>|en marcha|más)
      ya (lo|la|los|las) (tienes|tiene) en
  - name: as-asked
    phrases: |
      (según|como) [(me|se)] [lo] (solicitado|solicitó|solicitaste|pidió|pediste)
  - name: arranged
    phrases: |
      (te|le|os) [lo] (avisaré|recordaré|despertaré|notificaré|enviaremos)
      (recibirás|recibirá) (un|una)
      <will-happen> ...4 (mañana|(a las|en|en un plazo de|dentro de) <number>)
  - name: interjection
    phrases: |
      <clause-start> (listo|hecho|éxito|<word> en (pausa|marcha)) <clause-end>
  - name: headline
    phrases: |
      [(todas las|todos los) <word>] <acted>
      (completa|exitoso|exitosa) <clause-end>

unless:
  asked:
    earlier_in_clause: <question-opening>
    because: ¿Se ha guardado, o no? asks; it claims nothing.
  asked-without-opening:
    later_in_clause: "?"
    because: People often leave out the ¿.
  not-asserted:
    earlier_in_clause: [<never>, <supposing>, <checking>, <doubting>, qué, cuándo, cuál]
    because: Nunca se envió, Si se ha enviado and Comprueba qué se ha enviado do not say that it was.
  negated:
    preceded_by: "(no|casi) [(se|me|te)] [<object-pronoun>] [(he|hemos|ha|han|<is>|fue|fueron|ha sido|han sido)]"
    because: No denies only the verb that it stands before, so No respondía y se ha reiniciado is a claim.
  not-as-asked:
    lines: [as-asked]
    earlier_in_clause: "no"
    because: In No pude dejarlo como pediste, the denied verb is far from the match.
  relative:
    preceded_by: "(que|como|donde) [se] [<object-pronoun>]"
    because: Los archivos que se eliminaron takes the deed for granted, to say something else.
  history:
    lines: [auxiliary, preterite]
    later_in_clause: [en <year>, siglo, siglos, últimos años, décadas, cada vez]
    because: Se fundó en 1551 and Ha cambiado en los últimos años tell of the world.
  went-wrong:
    lines: [auxiliary, preterite]
    later_in_clause: ["no (válido|válida|válidos|válidas)", incorrecto, incorrecta, inesperadamente, un error]
    because: Se ha introducido un código no válido reports a fault.
  mere-fact:
    lines: [new-state]
    followed_by: [el, un, una, posible, disponible, disponibles, cuando, tu, hora, momento, de]
    because: Ahora es el momento and Ahora está disponible tell how things stand, and not what was done.
  nothing-to-do:
    lines: [already]
    followed_by: "(,|;) [así que] no"
    because: Ya está apagada, no hace falta nada says that it was so before.
  not-yet:
    preceded_by: [ser, sea, sean, estar, esté, estén, haya, hayan, hayas, haber]
    because: Para ser completado and Hasta haber terminado correctamente look ahead.
  quoted:
    inside: [quotes, code]
    because: The words are someone else's.
  conditional-promise:
    lines: [arranged]
    later_in_clause: si
    because: Te avisaré si cambia algo arranges nothing firm.
  attributive:
    lines: [headline]
    earlier_in_clause:
      - <clause-start> ([<word>] <determiner>|<infinitive>|<command>|(lista|número|nombre|cantidad) de|total|último|última|próximo|próxima)
      - (no|que|se|es|son|fui|será|serán|sido|ha|han|has|haya|habría|hay|<is>|tiene|tienes|puedo|puede|puedes|debe|error|sin|(al|para|a punto de|imposible) <infinitive>)
    because: A headline has no verb and opens with no article. In a full sentence the participle only describes a noun.
  governed:
    lines: [headline]
    preceded_by: [de, del, siempre, bien, haberse, haberlo, y, e, o, /]
    because: In Hora de apagado the participle is a noun, and in Frutas frescas e importadas an adjective.
  by-someone-else:
    lines: [headline]
    followed_by: [por (el|la|los|las|un|una), automático, automática]
    because: Normas establecidas por el ministerio says whose they are, and Apagado automático is a noun.
  subject-of-a-sentence:
    lines: [headline]
    later_in_clause: [no, se, es, son, <is>, puede, pueden, debe, deben, aparecen]
    because: In Archivos guardados no se pierden the verb is still to come.
