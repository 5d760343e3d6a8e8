slots:
  causative:
    causative: >-
      -Ir if causative_ir; -Ar if causative_ar; -It if causative_it; -DIr if short;
      -t after Vowel l r; -DIr Voice=Cau
  passive:
    passive: -n after Vowel; -In after l; -Il Voice=Pass
    doubled: -nIl after Vowel; -InIl after l Voice=Pass
  auxiliary:
    ability: -(y)Abil Mood=Pot
    quickly: -(y)Iver Aspect=Rapid
  negative:
    negative: -mA Polarity=Neg
    inability: -(y)AmA Polarity=Neg Mood=Pot
  narrowed_negative:
    negative: -m Polarity=Neg
    inability: -(y)Am Polarity=Neg Mood=Pot
  tense:
    past: -DI Tense=Past Evident=Fh
    reported: -mIş Tense=Past Evident=Nfh
    future: -(y)AcAk Tense=Fut +softens
    progressive: none after Low; -(I)yor Tense=Pres Aspect=Prog
    ongoing: -mAktA Tense=Pres Aspect=Prog
    necessity: -mAlI Mood=Nec
    conditional: -sA Mood=Cnd
    optative: -(y)A Mood=Opt
  aorist:
    aorist: -r after Vowel; -Ar if aorist_a; -Ir Tense=Pres Aspect=Hab
  negative_aorist:
    aorist: -z Tense=Pres Aspect=Hab
    1sg: -m Tense=Pres Aspect=Hab Person=1 Number=Sing
    1pl: -yIz Tense=Pres Aspect=Hab Person=1 Number=Plur
  optative_person:
    1pl: -lIm Person=1 Number=Plur
  imperative:
    2sg: -0 unless no_bare_stem Mood=Imp Person=2 Number=Sing
    2pl: -(y)In | -(y)InIz Mood=Imp Person=2 Number=Plur
    3sg: -sIn Mood=Imp Person=3 Number=Sing
    3pl: -sInlAr Mood=Imp Person=3 Number=Plur
    urging_2sg: -sAnA Mood=Imp Person=2 Number=Sing
    urging_2pl: -sAnIzA Mood=Imp Person=2 Number=Plur
  infinitive:
    infinitive: -mAk VerbForm=Inf +softens
  nominal:
    action: -mA VerbForm=Vnoun
    manner: -(y)Iş VerbForm=Vnoun
    subject_participle: -(y)An VerbForm=Part Tense=Pres
    object_participle: -DIk VerbForm=Part Tense=Past +softens
  wish:
    wish: -(y)AsI VerbForm=Part
  converb:
    and: -(y)Ip VerbForm=Conv
    by: -(y)ArAk VerbForm=Conv
    when: -(y)IncA VerbForm=Conv
    until: -(y)IncAyA VerbForm=Conv
    since: -(y)AlI VerbForm=Conv
    as_long_as: -DIkçA VerbForm=Conv
  negative_converb:
    before: -mAdAn | -(y)AmAdAn VerbForm=Conv Polarity=Neg
    without: -mAksIzIn VerbForm=Conv Polarity=Neg

sequences:
  # The causative is cut off after two rounds (yaptırttı).
  caused: |
    causative causative? passive?
  verbal: |
    auxiliary[quickly]? auxiliary[ability]? affirmative
    auxiliary[quickly]? negated
  negated: |
    negative after_negative
    narrowed_negative tense[progressive] after_tense
    negative_converb
  after_negative: |
    endings
    negative_aorist[aorist] after_negative_aorist
    negative_aorist[-aorist] VerbForm=Fin
    auxiliary[quickly] affirmative
    # After the negative, -Abil no longer means "can" but "may": kurmayabilir, kuramayabilir.
    auxiliary[ability] affirmative Mood=Dub
  affirmative: |
    endings
    tense[progressive] after_tense
    aorist after_aorist
  endings: |
    tense[past] after_past VerbForm=Fin
    tense[conditional] after_conditional VerbForm=Fin
    tense[optative] after_optative VerbForm=Fin
    tense[reported] after_reported
    tense[future] after_participle_tense
    tense[ongoing,necessity] after_tense
    imperative VerbForm=Fin
    infinitive after_infinitive
    nominal[action,manner] owned action_cases
    nominal[subject_participle] owned actor_cases
    nominal[object_participle] after_object_participle
    wish
    converb
  after_past: |
    copula[past,conditional]? short_person
    short_person[-3sg] copula[past,conditional]
  after_conditional: |
    copula[past]? short_person
    copula[reported] long_person
    short_person[3pl] copula[past,reported]
  after_optative: |
    long_person[-1pl]
    optative_person
    copula[past] short_person
    copula[reported] long_person
  after_tense: |
    long_person[3sg] VerbForm=Fin
    predicate VerbForm=Fin
    stacked_copulas VerbForm=Fin
    plural_predicate VerbForm=Fin
    long_person[3pl]? while VerbForm=Conv
  after_participle_tense: |
    after_tense
    owned action_cases VerbForm=Part
  after_reported: |
    after_participle_tense
    as_if VerbForm=Conv
  after_aorist: |
    after_tense
    VerbForm=Part
    as_if VerbForm=Conv
  # The first persons have forms of their own: kurmam, kurmayız.
  after_negative_aorist: |
    long_person[2sg,3sg,2pl] VerbForm=Fin
    copulas VerbForm=Fin
    stacked_copulas VerbForm=Fin
    assertive VerbForm=Fin Person=3
    plural_predicate VerbForm=Fin
    long_person[3pl]? while VerbForm=Conv
    VerbForm=Part
    as_if VerbForm=Conv
  after_infinitive: |
    case[-genitive,-equative]
    case[nominative,ablative,instrumental] third_person_copula
  # Without a possessor -DIk takes only these: tanıdık, tanıdıklar, kurduktan sonra, kurdukta.
  after_object_participle: |
    possessed action_cases
    number case[nominative,locative,ablative]
  # An action is no person, so it takes only third-person copulas: kurmasıdır, but not kurmayız.
  action_cases: |
    case[nominative,dative,locative,ablative,genitive,instrumental] third_person_copula?
    case[accusative]
    relatives
  # One who acts can be any person: gelenlerdenim.
  actor_cases: |
    action_cases
    case[nominative,ablative] predicate

changes:
  drop_infinitive: m[ae]k$ -> 0
  narrow: |
    {Low}$ -> 0
    $ -> none
  mark_dropping: $ -> +dropping if drops_vowel

classes:
  verb:
    dictionary_form: .m[ae]k$
    example: kurmak
    infer:
      length: |
        ^[^*aeıioöuü]*{Vowel}[^aeıioöuü]*m[ae]k$ -> +short
      aorist: |
        $ -> +aorist_a if short
        $ -> +aorist_i
      # Not in the dictionary, which lists these causatives as verbs of their own.
      causative: |
        ^(art|aş|bat|bit|doğ|doy|duy|düş|geç|göç|iç|kaç|piş|şaş|şiş|taş|uç|yat|yit|vazgeç)m[ae]k$ -> +causative_ir
        ^(çık|kop|çök)m[ae]k$ -> +causative_ar
        ^(ak|kok|kork|sap|sark|ürk)m[ae]k$ -> +causative_it
      raising: |
        ^yemek$ -> +raises
        ^demek$ -> +raises_before_ye
    stems:
      stem: lemma drop_infinitive
      narrowed: stem narrow
      before_passive: stem mark_dropping
    words: |
      stem verbal Voice=Act unless passive_only causative_only
      narrowed tense[progressive] after_tense Voice=Act unless passive_only
      stem caused verbal unless any
      stem passive? verbal Voice=Cau if ends_as_causative
      before_passive passive verbal unless causative_only
    compounds:
      light_verb:
        split: (?P<head>.+\s)(?P<base>\S+)
        base: any
    any:
      # A stem of one syllable has no room for an affix. A longer one must not end as an affix does: in -mA, -mIş,
      # -mAz, -AcAk, -Il, -n, -r, -y and so on. Such verbs are listed, or else found in the passive only.
      # A causative is a shape of its own, so that the lemma guessed for indirdim is indirmek.
      shapes: |
        %{Back}{VerbFinal}mak
        %{Front}{VerbFinal}mek
        %{Back}(l|r)(ç|k|p|t)mak
        %{Front}(l|r)(ç|k|p|t)mek
        *{Back}%{BeforeFinalLow}amak no_bare_stem
        *{Front}%{BeforeFinalLow}emek no_bare_stem
        *(almak|elmek|aşmak|eşmek) no_bare_stem
        *{NotM}(ışmak|uşmak|işmek|üşmek) no_bare_stem
        *{Back}(t|rt|lt)mak no_bare_stem ends_as_causative
        *{Front}(t|rt|lt)mek no_bare_stem ends_as_causative
        *(andırmak|endirmek) no_bare_stem
        *{VerbFinal}(d|t)(ırmak|urmak|irmek|ürmek) no_bare_stem ends_as_causative causative_only
        *{Back}(k|n|r)mak passive_only
        *{Front}(k|n|r)mek passive_only
      # The first lemma that fits is reported, so a causative with a meaning of its own stands before its base.
      listed: |
        kaldırmak bildirmek durdurmak bitirmek geçirmek çıkarmak düşürmek kaçırmak yatırmak artırmak duyurmak
        büyütmek yürütmek uyutmak tanıtmak
        almak bilmek bulmak durmak gelmek görmek kalmak olmak ölmek sanmak varmak vermek vurmak
        demek yemek etmek gitmek bitmek geçmek çıkmak düşmek kaçmak yatmak artmak duymak koymak
        aktarmak ayırmak başarmak başvurmak buyurmak çağırmak çevirmek gidermek göndermek göstermek getirmek
        götürmek kurtarmak onarmak oturmak önermek süpürmek uyarmak vazgeçmek bırakmak gecikmek gerekmek
        kullanmak kazanmak öğrenmek düşünmek beğenmek inanmak görünmek kaybolmak içermek
        okumak taşımak korumak tanımak yürümek büyümek uyumak istemek ödemek atamak boyamak
        kaydetmek kaybetmek reddetmek devretmek hissetmek bahsetmek keşfetmek feshetmek halletmek
      not_words: |
        kendi kendim kendin kendiniz kendiler şimdi şimdiler efendi efendim haydi hindi ikindi yoktu
        yurdu yurdum yurdun kurtu derdim derdin altı üstü sırtı kartı kartın kartım kartınız şartı hattı hattın hattım
        hattınız kaydı kaydın kaydım kaydınız raptı zaptı vakti vaktin vaktim vaktiniz nakti ceddi haddi maddi ciddi
        mıydı miydi muydu müydü neydi kimdi buydu şuydu oydu nasıldı güzeldi özeldi zordu
        değildi yeşildi kalındı okuldu yardım sandık fındık yastık fıstık lastik plastik taktik dostum testim üstüm
        istatistik lojistik turistik balistik karakteristik mistik fantastik elastik akustik arktik
        ancak bacak ocak sıcak kucak oyuncak salıncak böcek örümcek altmış yetmiş gümüş kamış
  # A predicate known by its last ending alone, whatever stands before it. It has no true lemma, but in a veto it is
  # a tenth the size of `verb: <any>`.
  predicate:
    example: <any>
    words: |
      lemma copula[conditional] short_person
      lemma converb[when]
      lemma nominal[object_participle] possessor case[locative]
      lemma tense[reported,future] VerbForm=Part
    any:
      shapes: |
        *{Vowel}
        *{Vowel}%{Consonant}
      not_words: bursa borsa arsa parsa oysa neyse kimse hisse boyunca yeterince düşünce karınca

lexicon:
  verb: |
    halletmek, katletmek, nakletmek, meyletmek, azletmek: softens aorist_a
    # Both çağrıldı and çağırıldı are in use.
    bağırmak, çağırmak, buyurmak, yoğurmak, eğirmek, kayırmak
    bağırmak, çağırmak, buyurmak, yoğurmak, eğirmek, kayırmak: drops_vowel
    # A passive from a shorter stem: kondu and konuldu, beside koyuldu.
    koymak: before_passive=+ko
    alıkoymak: aorist_a before_passive=+alıko
    # yenmek "to be eaten" has -Ir, "to defeat" -Ar.
    yenmek, konmak: aorist_a
    yenmek, konmak: aorist_i
    denmek, kaybolmak: aorist_i
    tatmak, gütmek, ditmek: softens
