# Nouns, adjectives and names.
changes:
  plural: |
    $ -> \g<0> if invariable
    [sxz]$ -> \g<0>
    $ -> s if plural_s
    ail$ -> aux if plural_x
    $ -> x if plural_x
    al$ -> aux
    (au|eu|œu)$ -> \1x
    $ -> s
  feminine: |
    $ -> \g<0> if invariable
    e$ -> e
    (érieur|^majeur|^mineur|^meilleur)$ -> \1e
    (a|c|i|u)teur$ -> \1trice
    eu[rx]$ -> euse
    (compl|concr|discr|secr|inqui|désu|repl)et$ -> \1ète
    (el|eil|en|on|et)$ -> \1=e
    er$ -> ère
    eau$ -> elle
    f$ -> ve
    gu$ -> guë | güe
    $ -> e
  double_consonant: (.)= -> \1\1

classes:
  noun:
    example: fichier
    # mots de passe, cartes bancaires, nouvelles versions, adresses IP
    several_words:
      head: first
      not_head: ^((petit|grand|prochain|mauvais)e?|nouve(au|l)|(prem|dern)i(er|ère)|bon(ne)?|double|[A-Z0-9]{2,})$
      links: ^(de|du|des|à|au|aux|en|par|pour|sans|sur|sous|avec|contre)$|^d['’].+
      agree: Number
      # A modifier keeps its gender, so it needs only the plural that a noun has.
      agreeing:
        adjective: ^nouvel$ -> nouveau
        noun: ^[a-zà-ÿ]+(ée?|if|ive|ique|ale?|el|elle|ble|aire|[ae]nte?|euse|ier|ière)$|^((petit|grand|prochain)e?|nouveau|bon(ne)?)$ -> \g<0>
      # dates limite, or dates limites
      maybe_agreeing:
        noun: ^[a-zà-ÿ]{3,}$ -> \g<0>
    stems:
      plural: lemma plural
    words: |
      lemma Number=Sing
      plural Number=Plur
    any:
      shapes: |
        *(a|b|c|d|e|é|f|g|h|i|k|l|m|n|o|p|r|t|u|y) plural_s
        *(al|au|eu)
        *(s|x|z)
  adjective:
    example: correct
    stems:
      plural: lemma plural
      feminine: lemma feminine double_consonant
      feminine_plural: feminine plural
      before_vowel: none
    words: |
      lemma Gender=Masc Number=Sing
      before_vowel Gender=Masc Number=Sing
      plural Gender=Masc Number=Plur
      feminine Gender=Fem Number=Sing
      feminine_plural Gender=Fem Number=Plur
  name:
    example: Paris
    keeps_case: yes
    words: |
      lemma
    any:
      shapes: "@"

lexicon:
  noun: |
    bal, carnaval, chacal, festival, récital, régal, cal, aval, pneu, bleu, émeu, landau, sarrau: plural_s
    bijou, caillou, chou, genou, hibou, joujou, pou, bail, corail, émail, soupirail, travail, vantail, vitrail: plural_x
    œil: plural=yeux
    ciel: plural=+cieux
    aïeul: plural=+aïeux
    idéal: plural=+idéals
    monsieur: plural=messieurs
    madame: plural=mesdames
    mademoiselle: plural=mesdemoiselles
    match: plural=+matches
    maximum: plural=+maxima
    minimum: plural=+minima
  adjective: |
    banal, bancal, fatal, natal, naval, bleu: plural_s
    final: plural=+finals
    marron, orange, standard, chic: invariable
    beau: before_vowel=bel
    nouveau: before_vowel=nouvel
    vieux: before_vowel=vieil feminine=vieille
    fou: before_vowel=fol feminine=folle
    mou: before_vowel=mol feminine=molle
    tout: plural=tous
    blanc: feminine=blanche
    franc: feminine=franche
    sec: feminine=sèche
    public: feminine=publique
    caduc: feminine=caduque
    turc: feminine=turque
    grec: feminine=grecque
    long: feminine=longue
    frais: feminine=fraîche/fraiche
    doux: feminine=douce
    faux: feminine=fausse
    roux: feminine=rousse
    jaloux: feminine=jalouse
    bas: feminine=basse
    gras: feminine=grasse
    gros: feminine=grosse
    las: feminine=lasse
    épais: feminine=épaisse
    nul: feminine=nulle
    gentil: feminine=gentille
    sot: feminine=sotte
    bref: feminine=brève
    favori: feminine=favorite
    malin: feminine=maligne
    bénin: feminine=bénigne
    tiers: feminine=tierce
