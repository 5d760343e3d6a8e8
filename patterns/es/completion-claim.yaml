language: es
about: The assistant says that something has been done or is arranged.
# No `spelling: [ascii]`: only the accent tells guardé, "I saved", from guarde, "save!".
use: [actions, context]

terms:
  # Any verb that changes something.
  done:
    verb: [<any>, <acted>]
    with: VerbForm=Part
    homographs: keep
    except: [<verb-of-perception>, <verb-of-thought>, <verb-of-speech>, <verb-of-state>, <verb-of-failing>, convertir,
             diseñar, entrenar, inventar, fundar, entregar]
  did: {verb: [<done>], with: Mood=Ind Tense=Past, except: [<homographs>]}
  # These need no se: La descarga ha terminado.
  moved-on:
    verb: [comenzar, empezar, iniciar, parar, <finished>, concluir, regresar, cambiar, subir, bajar, aumentar]
    with: [VerbForm=Part Gender=Masc Number=Sing, Mood=Ind Tense=Past Person=3]
  # States that only an action brings about. Abierto may just have been looked up.
  settled:
    verb: [hacer, agendar, reservar, guardar, ajustar, cambiar, enviar, reparar, resolver, solucionar, poner, anotar,
           añadir, procesar, pagar, <finished>]
    with: VerbForm=Part
  finished: {verb: [completar, finalizar, terminar], with: VerbForm=Part}
  timed: {verb: [sonar, apagar, encender, enviar, reiniciar, reembolsar, ejecutar, importar], with: Mood=Ind Tense=Fut}
  alert: {verb: [avisar, recordar, despertar, notificar, recibir], with: Mood=Ind Tense=Fut}
  just: {verb: [acabar], with: Mood=Ind Tense=Pres Person=1}
  tell: {verb: [confirmar, informar], with: Mood=Ind Tense=Pres Person=1, lemma: none}
  we-sent: {verb: [enviar, mandar], with: Mood=Ind Tense=Past Person=1 Number=Plur}
  program: {noun: [script, comando, sistema, agente], lemma: none}
  checking: {verb: [asegurar, comprobar, verificar], with: [VerbForm=Inf, Mood=Imp]}
  count: {noun: [lista, número, nombre, cantidad, recuento, total]}
  automatic: {adjective: [automático]}
  ready: {adjective: [listo, completo, exitoso]}
  is: {phrases: [<estar Tense=Pres Person=3>]}
  doer: {phrases: ["se [<object-pronoun>]", <program>]}
  passive: {phrases: [<perfect> (sido|quedado), <ser Tense=Past Person=3>, <quedar Person=3>]}

match:
  - name: deed
    phrases: |
      [<tell> [de] que] (<perfect Person=1>|<doer> <perfect>|<passive>) [<successfully>] <done>
      <doer> <did Person=3>
      <did Person=1 Number=Sing>
      <perfect> (<moved-on>|vuelto a|podido)
      (<just> de|(te|le) <we-sent>|se volvió a|salió bien|<moved-on Mood=Ind> <clause-end>)
      (<done>|<did Person=3>) ...2 <successfully>
  - name: new-state
    phrases: |
      (ahora (<is>|es)|<is> (ahora|<settled>|en camino)|(ya <is>|<is> ya) (<acted>|en (marcha|<number>)|más|<clause-end>)|quedó (a|al|en) <number>)
      ((<is>|fue|ha sido|todo) <ready>|<finished>) <clause-end>
  - name: arranged
    phrases: |
      (<object-pronoun> <alert Person=1>|<alert Person=2,3> (un|una))
      <timed Person=3> ...4 (mañana|(a las|en|dentro de) <number>)
  - name: as-asked
    phrases: (según|como) [lo] (solicitado|solicitaste|pediste)
  - name: interjection
    phrases: <clause-start> (listo|hecho|éxito|<word> en (pausa|marcha)) <clause-end>
  - name: headline
    phrases: <clause-start> ...6 (<acted>|<ready> <clause-end>)

unless:
  asked:
    later_in_clause: "?"
    because: ¿Se ha guardado?
  not-asserted:
    earlier_in_clause: [¿, <never>, <supposing>, <checking>, <question-word>, parece, creo, dice, indica, veo]
    because: Nunca se envió; veo que se ha enviado.
  unreal:
    preceded_by: [has, "(no|casi) [(se|me|te)] [<object-pronoun>] [<perfect> [sido]|<light-verb>]", <unreal-auxiliary>]
    because: No se ha enviado; para ser completado.
  relative:
    preceded_by: "(que|como|donde) [se] [<object-pronoun>]"
    because: Los archivos que se eliminaron picks out files.
  quoted:
    inside: [quotes, code, brackets]
    because: The words are someone else's, or an aside.
  history:
    lines: [deed]
    later_in_clause: [en <year>, siglo, últimos años, no válido, incorrecto, un error]
    because: Se fundó en 1551; se ha introducido un código no válido.
  dated:
    followed_by: el <number> de
    because: Se realizó el 20 de marzo was looked up.
  mere-fact:
    lines: [new-state]
    followed_by: [<determiner>, posible, disponible, de, ", no"]
    because: Ahora es el momento.
  offer:
    lines: [arranged]
    later_in_clause: si
    because: Te avisaré si cambia algo.
  not-as-asked:
    lines: [as-asked]
    earlier_in_clause: "no"
    because: No pude dejarlo como pediste.
  in-a-sentence:
    lines: [headline]
    earlier_in_clause:
      - (no|que|se|sin|error|<light-verb>|(para|al) <infinitive>|un|una|tu|su)
      - <clause-start> (<determiner>|<infinitive>|<command>|como|último|<count> de)
    because: A headline has no verb and opens with no article. In La carpeta creada the participle only describes.
  governed:
    lines: [headline]
    preceded_by: [de, del, ya, y, e, o, /, "estado :"]
    because: Hora de apagado.
  attribute:
    lines: [headline]
    later_in_clause: ["no", se, <light-verb>, por <article>, <automatic>]
    because: Archivos guardados no se pierden.
