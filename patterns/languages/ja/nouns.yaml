# Nouns and names do not inflect. A particle is a word of its own, which a phrase can put after them.
changes:
  # サーバー is also written サーバ.
  long_vowel: ([ァ-ヺー]{3})ー$ -> \1ー | \1
  drop_i: い$ -> 0 if i_adjective

slots:
  copula:
    da: -だ | -である Tense=Pres
    datta: -だった | -であった Tense=Past
    desu: -です Tense=Pres Polite=Form
    deshita: -でした Tense=Past Polite=Form
    de: -で | -であり VerbForm=Conv
    dewa: -では | -じゃ | -で
    na: -な VerbForm=Part
    ni: -に VerbForm=Conv Case=Adv
    nara: -なら | -であれば VerbForm=Conv Mood=Cnd

sequences:
  copular: |
    copula[da,datta] ending[silent]
    copula[desu,deshita] close
    copula[datta,deshita] linking[ra]
    copula[dewa] denial
    copula[de,na,ni,nara]
    ending[darou,deshou]

classes:
  noun:
    example: ファイル
    stems:
      stem: lemma long_vowel
    words: stem
    any:
      shapes: |
        *
        %
  name:
    example: 東京
    keeps_case: yes
    words: lemma
  adjective:
    example: 正しい
    infer:
      kind: |
        い$ -> +i_adjective
        $ -> +na_adjective
    stems:
      stem: lemma drop_i
    words: |
      stem adjective_forms if i_adjective
      stem VerbForm=Root if na_adjective
      stem copular if na_adjective

lexicon:
  adjective: |
    きれい, 嫌い, きらい, 幸い, あいまい, ていねい, 得意, 間違い: na_adjective
