# From an infinitive to its stems. The endings are in endings.yaml, and the verbs that no rule predicts in verb-tables.yaml.
changes:
  drop_infinitive: |
    [aeií]r$ -> 0
    $ -> none
  mend_accent: |
    (?<={Strong})ir$ -> ír
    (?<=[uü])ír$ -> uir
  drop_accent: ír$ -> ir
  stress: |
    i(?={Consonant}*$) -> í if hiatus
    u(?={Consonant}*$) -> ú if hiatus
    e$ -> í if i
    e(?={Consonant}+u?$) -> i if i
    ^e(?={Consonant}+u?$) -> ye if ie
    [ei](?={Consonant}+u?$) -> ie if ie
    ^o(?={Consonant}+$) -> hue if ue
    go(?={Consonant}+$) -> güe if ue
    [ou](?={Consonant}+$) -> ue if ue
  # Only in -ir verbs: pidió, sintió, durmió.
  raise: |
    e(?={Consonant}*$|{Consonant}*gu$) -> i if ir i unless never_raises
    e(?={Consonant}+u?$) -> i if ir ie unless never_raises
    o(?={Consonant}+$) -> u if ir ue
  add_y: |
    ü$ -> uy if ir
    (?<![gq])u$ -> uy if ir
  # An unstressed i is y between vowels, and is lost after a palatal.
  before_glide: |
    j$ -> +absorbs_i if strong
    ^fu$ -> +absorbs_i if strong
    ü$ -> uy +absorbs_i unless ar
    ({Strong}|(?<![gq])u)$ -> \1y +absorbs_i unless ar
    (ñ|ll|i)$ -> +absorbs_i unless ar
  # The spelling changes so that the sound stays.
  before_back_vowel: |
    c$ -> zc if zc
    c$ -> z if z
    g$ -> j unless ar
    gu$ -> g unless ar
    qu$ -> c unless ar
  before_front_vowel: |
    c$ -> qu if ar
    g$ -> gu if ar
    z$ -> c if ar
    gu$ -> gü if ar
  strong_in_j: duc$ -> duj if strong
  participle: |
    $ -> ad if ar
    (?<=^a)br$|(?<=^rea)br$|(?<=^entrea)br$ -> biert
    cubr$ -> cubiert
    (in|sub?|tran?|ad|circun|pro|pre|de)scrib$ -> \1scrit | \1script
    scrib$ -> scrit
    olv$ -> uelt
    (?<={Strong})$ -> íd
    $ -> id
  # A pronoun makes the word longer and leaves the stress in place, so the stress has to be written: guárdalo. It falls on
  # the stem's last syllable, not counting an i or u that glides into the ending (cámbialo).
  write_stress: |
    {Accented}|\^ -> \g<0>
    a(?=[iu]?({Consonant}+[iuü]*)?$) -> á
    e(?=[iu]?({Consonant}+[iuü]*)?$) -> é
    o(?=[iu]?({Consonant}+[iuü]*)?$) -> ó
    i(?={Consonant}+[iuü]*$) -> í
    u(?={Consonant}+[iuü]*$) -> ú
    i$ -> í
  write_final_stress: |
    en$ -> én if prefixed
    on$ -> ón if prefixed
    a$ -> á if final_stress
    e$ -> é if final_stress

classes:
  verb:
    dictionary_form: ^\S*[aeií]r(se)?(\s|$)
    other_forms: warn
    example: guardar
    infer:
      conjugation: |
        ar$ -> +ar
        er$ -> +er
        [ií]r$ -> +ir
      vowel: |
        (gred|merg|verg)ir$ -> +regular
        (ent|er|ert|herv|quir)ir$ -> +ie
        e(b|d|g|gu|m|nch|nd|ñ|rv|st|t)?[ií]r$ -> +i
        (olv|mov|mord|torc)er$ -> +ue
        (?<![gq])uar$ -> +hiatus
        grafiar$ -> +hiatus
      soft_c: |
        {Vowel}c[ei]r$ -> +zc
        c[ei]r$ -> +z
      preterite: ducir$ -> +strong
      length: ^({Consonant}+u?iar|{Consonant}+uir|f?re[ií]r)$ -> +one_syllable unless prefixed
      endings: $ -> +long_endings +past_endings +short_endings
    stems:
      infinitive: lemma mend_accent
      root: lemma drop_infinitive
      changed: root stress
      stressed: changed add_y
      raised: root raise
      first: stressed before_back_vowel
      subjunctive: first before_front_vowel
      subjunctive_plural: raised add_y before_back_vowel before_front_vowel
      imperfect: root
      preterite: root strong_in_j
      preterite_first: preterite before_front_vowel
      preterite_third: preterite raise before_glide
      future: infinitive drop_accent
      gerund: raised before_glide
      participle: root participle
      accented: stressed write_stress
      accented_subjunctive: subjunctive write_stress
      command: root
      command_alone: command write_final_stress
      accented_command: command write_stress
    words: |
      infinitive one_pronoun? VerbForm=Inf if long_endings
      root accented_infinitive several_pronouns VerbForm=Inf if long_endings
      gerund gerunds VerbForm=Ger if long_endings
      participle agreement VerbForm=Part Tense=Past if long_endings

      first present[1sg] Mood=Ind Tense=Pres if short_endings
      stressed present[2sg,3sg,3pl] Mood=Ind Tense=Pres if short_endings
      root present[1pl,2pl] Mood=Ind Tense=Pres if short_endings
      root present[vos] Mood=Ind Tense=Pres unless any
      imperfect aba_persons Mood=Ind Tense=Imp if long_endings
      imperfect imperfect[ia] person Mood=Ind Tense=Imp if past_endings
      preterite_first preterite[1sg] Mood=Ind Tense=Past if ar past_endings
      preterite preterite[1sg] Mood=Ind Tense=Past if long_endings unless ar
      preterite preterite[2sg,2pl] Mood=Ind Tense=Past if long_endings
      preterite preterite[1pl] Mood=Ind Tense=Past if ar short_endings
      preterite preterite[1pl] Mood=Ind Tense=Past if long_endings unless ar
      preterite_third preterite[3sg,3pl] Mood=Ind Tense=Past if long_endings
      future future Mood=Ind Tense=Fut if long_endings
      future conditional person Mood=Cnd if long_endings

      subjunctive subjunctive[-1pl,-2pl] Mood=Sub Tense=Pres if short_endings
      subjunctive_plural subjunctive[1pl,2pl] Mood=Sub Tense=Pres if short_endings
      preterite_third past_subjunctives Mood=Sub if long_endings

      stressed command[2sg] Mood=Imp if short_endings unless short_command
      accented command[2sg] after_tu Mood=Imp if long_endings unless short_command
      command_alone Mood=Imp Person=2 Number=Sing if short_command
      command one_after_tu Mood=Imp Person=2 Number=Sing if short_command
      accented_command several_after_tu Mood=Imp Person=2 Number=Sing if short_command
      root command[vos] Mood=Imp unless any
      subjunctive subjunctive[3sg,3pl] Mood=Imp if short_endings
      accented_subjunctive subjunctive[3sg,3pl] after_usted Mood=Imp if long_endings
      subjunctive_plural we_commands Mood=Imp if short_endings
      root you_all_commands Mood=Imp if long_endings
    compounds:
      # llevar a cabo, darse de baja
      with_complement:
        split: (?P<base>\S+)(?P<tail>\s.+)
        flags: with_complement
        base: any
      # The pronoun of quejarse is a word of its own, or is attached like any other.
      pronominal:
        split: (?P<base>.*[aeií]r)se
        base: any
      # Whatever ends in one of these is its compound.
      family:
        split: (?P<head>.+?)(?P<base>tener|poner|venir|hacer|traer|caer|salir|valer|querer|oír|oir|tender|probar)
        flags: prefixed
      # Other bases only after a living prefix: presentar has nothing of sentar, so it is listed.
      living_prefix:
        split: (?P<head>auto|contra|des|entre|mal|pre|re|semi|sobre|sub|super|tele)(?P<base>.{4,})
        flags: prefixed
    # Llevó la tarea a cabo. A prefix never stands apart.
    apart:
      when: with_complement unless prefixed
      gap: 3
    any:
      # Any root can take an ending that is the tail of no other. The rest need a root that does not end as an ending
      # begins: guardaré is no preterite of "guardarar", and guardado no present of "guardadar". Common verbs whose
      # roots do end so are spelled out.
      shapes: |
        *(ar|er|ir) long_endings accented=%^% accented_subjunctive=%^%
        *(a|e)er long_endings accented=none accented_subjunctive=none
        *(u|ñ|ll)ir long_endings accented=none accented_subjunctive=none
        *ducir long_endings accented=none accented_subjunctive=none
        *?(ar|er) past_endings
        *!(ar|er|ir) short_endings
        *(c|g|z)(ar|er|ir) past_endings short_endings
        *¬r(ar|er) past_endings short_endings
        *(a|e|o|u)cer short_endings
        *guir short_endings
        *(¬|e|i)b(ar|er|ir) short_endings regular
        *(e|o|u|l|r|fen|men|pen|ren|ven|in|on|un)d(ar|er|ir) short_endings regular
        *(¬|i)s(ar|er|ir) short_endings regular
        *(a|e|i|o|u|c|l|n|p|r|es|os|us)t(ar|er|ir) short_endings regular
        *(b|c|d|f|g|l|m|n|p|s|t|v)iar short_endings
        *uar short_endings
        (p|prep|rep|sep|comp|disp|amp|acl|decl)arar past_endings short_endings
        (esp|gen|regen|lib|acel|recup|sup|alt|consid|op|num|enum|mod|tol|reit|ent|coop)erar past_endings short_endings
        (t|ret|est|m|adm|g|asp|exp|insp|resp)irar past_endings short_endings
        (prefe|refe|transfe|suge|reque|adqui)rir past_endings short_endings
        (reun|prohib)ir short_endings hiatus
        (ac|gr)abar short_endings
        (trasl|agr|degr|n|enf)adar short_endings
        (olv|val|inval|cu|consol|liqu)idar short_endings
        (m|dem|agr)andar short_endings
        (añad|invad|decid|divid|coincid|resid|expand)ir short_endings
        (enc|ent|at|def|ext|desc|asc)ender short_endings ie
        (p|rep|c|retr|atr|b|frac)asar short_endings
        (proc|ingr|regr|expr|inter|p|c)esar short_endings
        (g|b|contr)astar short_endings
        (l|conqu|entrev)istar short_endings
        (ex|ins|as|cons|res|pers)istir short_endings
        (env|reenv|desv|conf|vac|ampl|desaf|enfr|var|gu|cr)iar short_endings hiatus
        *poner parts=*+poner prefixed
        *tener parts=*+tener prefixed
        *venir parts=*+venir prefixed
        %traer parts=%+traer
        %(v|s)olver long_endings accented=none accented_subjunctive=none
        %(cubr|scrib)ir long_endings accented=none accented_subjunctive=none
      listed: |
        ser estar haber ir dar ver prever tener poner venir hacer deshacer rehacer satisfacer decir poder querer saber caber
        salir valer andar oír reír abrir reabrir romper morir imprimir freír
      # Only the commonest: each adds its letters to every use that could match it.
      not_words: |
        cada nada lado lados vida vidas ruido demasiado cuando mando comando
        ayer mujer lugar hogar aquí así allí ahí qué porqué café bebé caché comité relé josé iraní israelí marroquí rubí esquí
        puré maní tentempié día días todavía
