language: es
about: A tool's output shows that an action was carried out.
use: [actions, context]

terms:
  happened:
    verb: <any>
    with: Mood=Ind Tense=Past Person=3
    except: [ser, ir, producir, encontrar, detectar, agotar, perder, rechazar, denegar, interrumpir, <homographs>]
  failure:
    phrases: [error, fallo, imposible, <failed>, <faulty>]
  failed:
    verb: [fallar, denegar, rechazar]
    with: Tense=Past
  faulty:
    adjective: [fallido]
  not-yet:
    verb: [ser, estar]
    with: [VerbForm=Inf, VerbForm=Ger, Mood=Ind Tense=Fut, Mood=Sub Tense=Pres]
    without: Clitic=Yes

match:
  - <acted>
  - se <happened>
  - name: status
    phrases: |
      (<successfully>|(éxito|hecho|listo|ok) <clause-end>)

unless:
  negated:
    earlier_in_clause: [<denying>, sin, "0", <failure>]
    because: No se ha enviado and 0 archivos eliminados report that nothing happened.
  not-yet:
    earlier_in_clause: [<supposing>, <not-yet>]
    because: What will be sent has not been.
  noun:
    preceded_by: [de, del, el, la, una]
    because: In Hora de apagado and La parada the participle is a noun.
  failed-after:
    later_in_clause: [<failure>, con errores, no (se|<light-verb>|responde)]
    because: Guardado fallido names the action that went wrong.
  asked:
    later_in_clause: "?"
    because: A prompt is no result.
