# Verbs and adjectives inflect alike. 삭제하다 and 삭제되다 are two verbs, as in a dictionary.
changes:
  drop_da: 다$ -> 0
  add_eu: |
    ㄷ$ -> ㄹ으 if d_irregular
    ㅅ$ -> 으 if s_irregular
    뵙$ -> 뵈
    ㅂ$ -> 우 if b_irregular
    ㅎ$ -> 0 if h_irregular
    ({Vowel}|ㄹ)$ -> \1
    $ -> 으
  soften: |
    ㄷ$ -> ㄹ if d_irregular
  add_eo: |
    하$ -> 해 | 하여
    # The irregular classes.
    르$ -> 르러 if reo_irregular
    ({Bright})르$ -> \1ㄹ라 if reu_irregular
    ({Vowel})르$ -> \1ㄹ러 if reu_irregular
    ㅜ$ -> ㅓ if u_irregular
    ㅓㅎ?$ -> ㅐ if ae
    뵙$ -> 봬 | 뵈어
    ㅂ$ -> 와 if wa
    ㅂ$ -> 워 if b_irregular
    ({Bright})ㅅ$ -> \1아 if s_irregular
    ㅅ$ -> 어 if s_irregular
    ㅏㅎ$ -> ㅐ if h_irregular
    ㅑㅎ$ -> ㅒ if h_irregular
    ㅓㅎ$ -> ㅔ if h_irregular
    ㅕㅎ$ -> ㅖ if h_irregular
    # ㅡ drops, and the syllable before it decides; not so in a compound of 쓰다, 뜨다, 끄다, 트다 or 크다.
    ([ᄊᄄᄁᄐᄏ])ㅡ$ -> \1ㅓ
    ({Bright}{Final}?{Initial})ㅡ$ -> \1ㅏ
    ㅡ$ -> ㅓ
    # Contractions. Some must be made, and the others may be.
    $ -> 어 if uncontracted
    ([ㅏㅓㅕ])$ -> \1
    ([ㅐㅔ])$ -> \1 | \1어
    오$ -> 와
    우$ -> 워
    ㅗ$ -> ㅘ | ㅗ아
    ㅜ$ -> ㅝ | ㅜ어
    ㅚ$ -> ㅙ | ㅚ어
    ㅣ$ -> ㅕ | ㅣ어
    놓$ -> 놓아 | 놔
    ({Bright}{Final})$ -> \1아
    $ -> 아 if bright
    $ -> 어

classes:
  verb:
    dictionary_form: .다$
    example: 보내다
    infer:
      stem_class: |
        ㄹ다$ -> +l_stem
        르다$ -> +reu_irregular unless regular reo_irregular
        (?:있|없)다$ -> +existential
        (?:하|되)다$ -> +light
    stems:
      stem: lemma drop_da
      eu: stem add_eu
      infinitive: stem soften add_eo
    words: |
      stem on_plain_stem
      eu honoured
      infinitive with_auxiliary
    compounds:
      last_verb:
        split: (?P<head>.+)\+(?P<base>.+)
        base: longest
    any:
      # A syllable with a last consonant takes endings unchanged, so one wildcard stands for all of those.
      shapes: |
        *(하|되|키|리|기|이|히|지|치|시|미|비|니|내|애|매|대|재|채|빼|깨|세|떼|우|추|주|두|꾸|누|루|오|보|가|나|사|자|차|타|짜|싸|따|서|너|켜|펴|쓰|끄|뜨|쉬|뛰|뀌|띄)다
        *%다 bright
        *&다
        *(들|열|걸|팔|풀|밀|울|물|돌|날|살|알|늘|줄|끌|달|틀|빌|벌|불|말|갈|깔|놀)다
        *(부|누|고|오|흐|자|모|기|마|바|두|지|가|무)르다
        *(따|치)르다 regular
        *(듣|걷|묻|싣)다 d_irregular
        *(짓|잇|붓|긋)다 s_irregular
        *(바라|자라|놀라|모으|잠그|담그|놓|있)다
      listed: 돕다 눕다 줍다 굽다 뵙다 낫다 젓다 깨닫다 이르다 들르다 푸다 그러다

  adjective:
    dictionary_form: .다$
    example: 작다
    infer:
      kind: $ -> +stative
      stem_class: |
        ㄹ다$ -> +l_stem
        르다$ -> +reu_irregular unless regular reo_irregular
        ㅂ다$ -> +b_irregular unless regular
        ㅎ다$ -> +h_irregular unless regular
        (?:있|없)다$ -> +existential
    stems:
      stem: lemma drop_da
      eu: stem add_eu
      infinitive: stem soften add_eo
    words: |
      stem on_plain_stem
      eu honoured
      infinitive on_infinitive
    any:
      shapes: |
        *(하|되|지|리|기|싸|세|차|크|없|있)다
        *(롭|럽|답|겁|렵|깝|껍|볍|섭|엽|갑|맙|둡)다
        *(갛|랗|얗|맣)다
        *(쁘|프)다
        *%다 bright
        *&다
      listed: <lexicon>
