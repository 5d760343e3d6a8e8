language: fr
about: The user asks for research, or for sources.
spelling: [ascii]

terms:
  # Recherche alone is any search, so it needs a verb or an adjective that tells.
  research:
    noun: [recherche]
  thorough:
    adjective: [approfondi, documentaire, bibliographique, poussé]
  investigate:
    verb: [enquêter, investiguer]
    homographs: keep
  carry-out:
    verb: [faire, mener, effectuer, lancer]
    with: [VerbForm=Inf, Mood=Imp, Mood=Sub Tense=Pres Person=2]
  give:
    verb: [citer, inclure, indiquer, ajouter, montrer, chercher, trouver, donner, fournir, mentionner, préciser]
    with: [VerbForm=Inf, VerbForm=Part Tense=Pres, Mood=Imp, Mood=Sub Tense=Pres Person=2]
    except: [<homographs>]
  evidence:
    noun: [source, référence, bibliographie]
  determiner:
    phrases: [la, les, ta, tes, votre, vos, une, des, quelques, plusieurs, <number>]

match:
  - <investigate>
  - <carry-out> [- moi] <determiner> <research>
  - <research> <thorough>
  - (renseigne-toi|renseignez-vous|documente-toi|documentez-vous|te renseigner|vous renseigner) sur
  - name: sources
    phrases: |
      <give> [- moi] <determiner> <evidence>
      avec [<determiner>] (sources|références|bibliographie)
      sources à l'appui
      quelles sont (tes|vos|les) sources

unless:
  other-source:
    lines: [sources]
    followed_by: ["<de> (énergie|alimentation|eau|chaleur|données|revenus|commande)", du produit, HDMI]
    because: A source is also a spring or a supply, and a référence is also an order's number.
