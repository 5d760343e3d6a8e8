# A stem is what all of a verb's forms share (書, 食べ, 削除). A suffix that inflects again has the flags of its own
# conjugation, or none if it is ichidan.
slots:
  courtesy:
    o: お- unless suru
    go: ご- | お- | 御- if suru

  base:
    a: -か if ku; -が if gu; -さ if su; -た if tsu; -な if nu; -ば if bu; -ま if mu; -ら if ru; -わ if u
    sa: -さ if suru
    se: -せ if suru; -ぜ if zuru
    shi: -し | -さ if one_kanji; -し if suru
    vowel: none if godan; none if suru; -じ if zuru; -こ if kuru; -0
    i: -き if ku; -ぎ if gu; -し if su; -ち if tsu; -に if nu; -び if bu; -み if mu; -り if ru; -い if u;
       -し if suru; -じ if zuru; -き if kuru; -0
    honorific_i: -い if honorific
    e: -け if ku; -げ if gu; -せ if su; -て if tsu; -ね if nu; -べ if bu; -め if mu; -れ if ru; -え if u
    u: -く if ku; -ぐ if gu; -す if su; -つ if tsu; -ぬ if nu; -ぶ if bu; -む if mu; -う if u;
       -する if suru; -ずる | -じる if zuru; -くる if kuru; -る
    te: -って if iku; -うて if tou; -いて if ku; -いで if gu; -して if su; -んで if nu; -んで if bu; -んで if mu; -って if godan;
        -して if suru; -じて if zuru; -きて if kuru; -て
    ta: -った if iku; -うた if tou; -いた if ku; -いだ if gu; -した if su; -んだ if nu; -んだ if bu; -んだ if mu; -った if godan;
        -した if suru; -じた if zuru; -きた if kuru; -た
    re: none if godan; -すれ if suru; -ずれ | -じれ if zuru; -くれ if kuru; -れ
    noun: -0 if suru +suru

  voice:
    reru: -れ Voice=Pass
    rareru: -られ Voice=Pass
    seru: -せ Voice=Cau
    saseru: -させ Voice=Cau
    su: -0 Voice=Cau +godan +su
    sasu: -さ Voice=Cau +godan +su
  potential:
    godan: -0 Mood=Pot
    ichidan: -られ | -れ Mood=Pot
    dekiru: -でき | -出来 Mood=Pot

  auxiliary:
    iru: -い | -0 Aspect=Prog Auxiliary=Be
    oru: -お Aspect=Prog Auxiliary=Be Polite=Humb +godan +ru
    aru: -あ Auxiliary=Result +godan +ru +aru
    oku: -お Auxiliary=Prepare +godan +ku
    shimau: -しま Auxiliary=Finish +godan +u
    miru: -み Auxiliary=Try
    kuru: -0 Auxiliary=Come +kuru
    iku: -い Auxiliary=Go +godan +ku +iku
    kureru: -くれ Auxiliary=Give +bare_command
    ageru: -あげ Auxiliary=Give
    morau: -もら Auxiliary=Receive +godan +u
    itadaku: -いただ | -頂 Auxiliary=Receive +godan +ku
  respect:
    suru: -0 Polite=Humb +suru
    itasu: -いた | -致 Polite=Humb +godan +su
    sete_itadaku: -せていただ | -せて頂 Polite=Humb +godan +ku
    sasete_itadaku: -させていただ | -させて頂 Polite=Humb +godan +ku
    nasaru: -なさ Polite=Elev +godan +ru +honorific
    ni_naru: -にな Polite=Elev +godan +ru
    itadaku: -いただ | -頂 Polite=Elev Auxiliary=Receive +godan +ku
    itadakeru: -いただけ | -頂け Polite=Elev Auxiliary=Receive Mood=Pot

  negative:
    nai: -な Polarity=Neg
    zu: -ず | -ずに Polarity=Neg VerbForm=Conv
    nu: -ぬ Polarity=Neg VerbForm=Fin Tense=Pres
    naide: -ないで Polarity=Neg
    na: -な Polarity=Neg VerbForm=Fin Mood=Imp
  wish:
    tai: -た Mood=Des
    tagaru: -たが Mood=Des +godan +ru
  polite:
    masu: -ます Polite=Form Tense=Pres
    mashita: -ました Polite=Form Tense=Past
    masen: -ません Polite=Form Polarity=Neg Tense=Pres
    masen_deshita: -ませんでした Polite=Form Polarity=Neg Tense=Past
    mashite: -まして Polite=Form VerbForm=Conv
    mashou: -ましょう Polite=Form VerbForm=Fin Mood=Vol
  command:
    plain: -い if honorific; -け if ku; -げ if gu; -せ if su; -て if tsu; -ね if nu; -べ if bu; -め if mu; -れ if ru; -え if u;
           -しろ | -せよ if suru; -じろ | -ぜよ if zuru; -こい if kuru; -い if kuru_in_kanji; -0 if bare_command; -ろ | -よ
           VerbForm=Fin Mood=Imp
    nasai: -なさい | -な VerbForm=Fin Mood=Imp
    kudasai: -ください | -下さい VerbForm=Fin Mood=Imp Polite=Form
  volitional:
    plain: -こう if ku; -ごう if gu; -そう if su; -とう if tsu; -のう if nu; -ぼう if bu; -もう if mu; -ろう if ru; -おう if u;
           -しよう if suru; -じよう if zuru; -こよう if kuru; -よう  VerbForm=Fin Mood=Vol
  linking:
    ba: -ば VerbForm=Conv Mood=Cnd
    ra: -ら VerbForm=Conv Mood=Cnd
    ri: -り VerbForm=Conv
    nara: -なら VerbForm=Conv Mood=Cnd
    mo: -も VerbForm=Conv Mood=Cnd
    nagara: -ながら | -つつ VerbForm=Conv
    kara: -から VerbForm=Conv
  ending:
    ka: -か VerbForm=Fin Mood=Int
    darou: -だろう VerbForm=Fin Mood=Prs
    deshou: -でしょう VerbForm=Fin Mood=Prs Polite=Form
    desu: -です Polite=Form
    silent: -0 VerbForm=Fin
    zumi: -済み | -済 if suru; -済み  VerbForm=Part Tense=Past

  adjectival:
    i: -い Tense=Pres
    katta: -かった Tense=Past
    ku: -く
    kute: -くて VerbForm=Conv
    kereba: -ければ VerbForm=Conv Mood=Cnd
  existence:
    ari: -あり

# The longer a chain, the fewer endings it takes: where one form begins another, the regex must hold both paths.
sequences:
  verbal: |
    every_ending
    derived common_endings
    short_causative finite
    simple_voice? base[te] auxiliary[iru] finite
    simple_voice? base[te] auxiliary[iru] base[te] VerbForm=Conv Linking=Te
    simple_voice? base[te] auxiliary[oru,shimau] finite
    base[te] auxiliary[-iru,-oru,-shimau] finite
    base[noun] respect[itasu,nasaru] finite unless light
    base[a,sa] respect[sete_itadaku] finite
    base[vowel] respect[sasete_itadaku] finite
    base[i] wish[tagaru] finite
    base[i] ending[zumi] unless suru
    base[noun] ending[zumi] unless light
    base[noun] command[kudasai] unless light
  simple_voice: |
    base[a,sa] voice[reru,seru]
    base[vowel] voice[rareru,saseru]
  derived: |
    simple_voice
    base[a,sa] voice[seru] voice[rareru]
    base[vowel] voice[saseru] voice[rareru]
    base[e] potential[godan] unless no_potential
    base[vowel] potential[ichidan] unless no_potential
    base[noun] potential[dekiru] unless no_potential
  short_causative: |
    base[a] voice[su] short_passive? unless no_short_causative
    base[vowel] voice[sasu] unless no_short_causative
  short_passive: base[a] voice[reru]
  # After お or ご: お送りします, ご確認ください, お書きになる.
  courteous: |
    base[i] respect[suru,itasu,ni_naru,itadaku,itadakeru] finite unless suru
    base[i] respect[ni_naru] base[a] negative[naide] command[kudasai] unless suru
    base[i] command[kudasai] unless suru
    base[noun] respect[ni_naru,itadaku,itadakeru] finite unless light
    base[noun] command[kudasai] unless light

  every_ending: |
    common_endings
    base[u] negative[na]
    base[te] command[kudasai]
    base[i] command[nasai]
    base[i] linking[nagara]
    base[i] wish[tai] adjective_forms
    base[a,se,vowel] negative[nu]
    command[plain]
    volitional
  common_endings: |
    finite
    base[u] guess Tense=Pres
    base[ta] guess Tense=Past
    base[a,shi,vowel] negative[nai] plain_adjective_forms unless aru
    base[a,shi,vowel] negative[naide] VerbForm=Conv unless aru
    base[a,shi,vowel] negative[naide] command[kudasai] unless aru
    base[a,se,vowel] negative[zu]
    base[i] VerbForm=Conv
    base[te] VerbForm=Conv Linking=Te
    base[te] linking[mo]
    base[ta] linking[ri]
    base[e,re] linking[ba]
    base[i,honorific_i] polite[masu,mashita,masen,masen_deshita] ending[deshou]
    base[i,honorific_i] polite[mashite]
  finite: |
    base[u] ending[silent] Tense=Pres
    base[ta] ending[silent] Tense=Past
    base[ta] linking[ra]
    base[a,shi,vowel] negative[nai] adjectival[i,katta] VerbForm=Fin unless aru
    base[i,honorific_i] polite[masu,mashita,masen,masen_deshita] close
    base[i,honorific_i] polite[mashita] linking[ra]
    base[i,honorific_i] polite[mashou]
  # か asks. から is here so that its first letter is not taken for か.
  close: |
    ending[silent,ka]
    linking[kara]
  guess: |
    ending[darou,deshou]
    linking[nara]

  plain_adjective_forms: |
    adjectival[i,katta] ending[silent,darou,deshou]
    adjectival[i,katta] ending[desu] close
    adjectival[katta] linking[ra]
    adjectival[ku] VerbForm=Conv
    adjectival[kute,kereba]
  adjective_forms: |
    plain_adjective_forms
    adjectival[ku] denial
  denial: |
    negative[nai] plain_adjective_forms
    existence polite[masen,masen_deshita] close

defaults: |
  Polarity=Pos
  Voice=Act
  Auxiliary=None
  Mood=Ind
