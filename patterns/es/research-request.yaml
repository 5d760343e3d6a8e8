language: es
about: The user asks for research, or for sources.
spelling: [ascii]

terms:
  research:
    verb: [investigar, indagar]
    noun: [investigación]
  # Cita alone is more often an appointment, so citing needs its object.
  give:
    verb: [citar, incluir, indicar, añadir, mostrar, buscar, dar, proporcionar, aportar, mencionar, poner]
    with:
      - VerbForm=Inf,Ger
      - Mood=Imp Number=Sing
      - Mood=Ind,Sub Tense=Pres Person=2 Number=Sing
    # Without its accent it is the preposition: lista de fuentes.
    except_forms: [dé]
    homographs: keep
  evidence:
    noun: [fuente, referencia, bibliografía]
  typographic:
    adjective: [tipográfico]
  determiner:
    phrases: [la, las, tu, tus, su, sus, una, algunas, varias, más, todas las, <number>]

match:
  - <research>
  - name: sources
    phrases: |
      <give> [<determiner>] <evidence>
      con (<evidence Number=Plur>|bibliografía)
      citas (bibliográficas|textuales)
      cuáles son (tus|sus|las) fuentes

unless:
  other-source:
    lines: [sources]
    followed_by: ["de (alimentación|energía|agua|calor|datos|ingresos)", <typographic>]
    because: A fuente is also a power supply, a fountain and a font.
