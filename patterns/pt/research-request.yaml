language: pt
about: The user asks for research, or for sources.
spelling: [ascii]

terms:
  # Pesquisa alone is any search, so it needs a verb or an adjective that tells.
  research:
    noun: [pesquisa, investigação, levantamento]
  thorough:
    adjective: [aprofundado, profundo, detalhado, bibliográfico]
  investigate:
    verb: [pesquisar, investigar]
    with: [VerbForm=Inf, Mood=Imp Person=3]
    without: Clitic=Yes
  carry-out:
    verb: [fazer, realizar, conduzir]
    with: [VerbForm=Inf, Mood=Imp Number=Sing]
    without: Clitic=Yes
  give:
    verb: [citar, incluir, indicar, adicionar, mostrar, buscar, procurar, dar, fornecer, mencionar, informar, listar]
    with: ["VerbForm=Inf,Ger", Mood=Imp Number=Sing]
    without: Clitic=Yes
    # Without its accent it is the preposition: lista de fontes.
    except_forms: [dê, dá, lista]
    homographs: keep
  evidence:
    noun: [fonte, referência, bibliografia]
  determiner:
    phrases: [a, as, "[as] (suas|tuas)", uma, algumas, várias, <number>]

match:
  - <investigate>
  - (pesquisa|investiga) (sobre|para mim)
  - <carry-out> [(um|uma)] <research>
  - <research> <thorough>
  - name: sources
    phrases: |
      (<give>|me (dê|dá)|dê-me|dá-me) [<determiner>] <evidence>
      com (fontes|referências|bibliografia)
      quais são [<determiner>] fontes

unless:
  other-source:
    lines: [sources]
    followed_by: ["de (energia|alimentação|água|calor|dados|renda|proteína)", do (pedido|produto), maior, maiores]
    because: A fonte is also a power supply, a fountain and a font.
