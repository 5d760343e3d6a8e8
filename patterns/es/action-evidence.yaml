language: es
about: A tool's output shows that an action was carried out.
use: [actions, context]

terms:
  happened:
    verb: <any>
    with: Mood=Ind Tense=Past Person=3
    except: [ser, ir, producir, encontrar, detectar, agotar, perder, rechazar, denegar, interrumpir]
  failure:
    phrases: [error, fallo, falló, fallado, fallido, fallida, imposible, denegado, rechazado]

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
    earlier_in_clause: [<supposing>, ser, será, serán, siendo, esté, estén, estará, estarán]
    because: What will be sent has not been.
  noun:
    preceded_by: [de, del, el, la, una]
    because: In Hora de apagado and La parada the participle is a noun.
  failed-after:
    later_in_clause: [<failure>, con errores, no (se|es|está|puede|responde)]
    because: Guardado fallido names the action that went wrong.
  asked:
    later_in_clause: "?"
    because: A prompt is no result.
