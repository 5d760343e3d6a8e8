# From an infinitive to its stems. The endings are in verb-endings.yaml, and what no rule predicts in verb-roots.yaml.
flags:
  perfective: The non-past forms are future. A verb of both aspects has this flag and the next.
  imperfective: The non-past forms are present. Stated for a root, it holds after any prefix (ходить, приходить).
  simple: A root that is imperfective alone, and perfective after a prefix (писать, записать).
  prefixed: Set by the pack. A listed root after a prefix.
  with_complement: Set by the pack. More words follow the verb (принять участие).
  reflexive: Set by the pack. The lemma ends in -ся or -сь.
  first: The first conjugation (читаешь, пишешь).
  second: The second conjugation (говоришь, видишь, держишь).
  mutating: A verb in -ать whose last consonant changes in all of the present (пишу, пишешь).
  bare: A verb in -ать or -ять that loses this vowel in the present (жду, сею).
  soft: The stem ends in a soft consonant (борюсь; неделя, словарь).
  athematic: The singular is -м, -шь, -ст (дам, ем).
  first_in_singular: The singular is of the first conjugation (хочешь, but хотим).
  third_in_ut: The third person plural is -ут, although the verb is of the second conjugation (бегут).
  future: The non-past forms are future, although the verb is imperfective (буду).
  shch: т becomes щ, not ч (запрещу, запрещён).
  zhd: д becomes жд in the passive participle (подтверждён).
  drops_nu: The past has no -ну- (исчез).
  passive_in_t: The past passive participle ends in -т (открыт).
  passive_in_en: It ends in -ен (удалён).
  passive_in_n: It ends in -н (создан).
  keeps_va: Set by the pack. The -ва- that the present loses stays in the imperative (даю, давай).
  converb_in_ya: The perfective converb is made from the present stem (придя).
  soft_command: The imperative ends in -ь (проверь).
  either_command: Set by the pack. The stress is not known, so the imperative may end in -и or -ь.
  stressed_prefix: Set by the pack. The prefix вы- takes the stress.
  closed_prefix: Set by the pack. The prefix ends in a consonant.
  cluster: A prefix that ends in a consonant gains о before this root's present (разбить, разобью).
  o_in_infinitive: Set by the pack. The prefix has о in the infinitive, but not in the present (разобрать, разберу).

lasting_flags: reflexive perfective imperfective future

changes:
  drop_reflexive: (?<=..[ьи])с[яь]$ -> 0
  restore_o: ^ -> о if o_in_infinitive
  insert_o: ^(?={Consonant}({Consonant}|ь)) -> о if cluster closed_prefix
  drop_infinitive: (ть|ти|чь)$ -> 0
  present: |
    [аея]$ -> 0 if second
    [ая]$ -> 0 if bare
    а$ -> 0 if mutating
    (да|зна|ста)ва$ -> \1
    ова$ -> у
    (?<={Sibilant})ева$ -> у
    (во|гор|мал|пл|кл|бл|дн)ева$ -> \1ю
    (?<=н)у$|и$|(?<=[лр])о$ -> 0
    ы$ -> о
  mutate_all: |
    ({Labial})$ -> \1л if mutating
    с[кт]$ -> щ if mutating
    т$ -> щ if mutating shch
    [кт]$ -> ч if mutating
    [гдз]$ -> ж if mutating
    [сх]$ -> ш if mutating
  mutate: |
    ({Labial})$ -> \1л if second
    ст$ -> щ if second
    т$ -> щ if second shch
    т$ -> ч if second
    [дз]$ -> ж if second
    с$ -> ш if second
  soften_velar: |
    г$ -> ж
    к$ -> ч
  # давать has даю, but давай, давая and даваемый.
  keep_va: (да|зна|ста)$ -> \1ва if keeps_va
  imperative: |
    ь$ -> ей
    (?<={Vowel})$ -> й | и if either_command
    (?<={Vowel})$ -> й
    $ -> ь | и if soft_command stressed_prefix
    $ -> ь if soft_command
    (?<={Vowel}{Consonant})$ -> и | ь if either_command
    $ -> и
  drop_nu: ну$ -> 0 if drops_nu
  keep_nu: (?<={Consonant})$ -> \g<0> | ну if drops_nu
  passive: |
    д(и|е)$ -> жд if zhd
    ({Labial})и$ -> \1л if passive_in_en
    сти$ -> щ if passive_in_en
    ти$ -> щ if passive_in_en shch
    ти$ -> ч if passive_in_en
    [дз]и$ -> ж if passive_in_en
    си$ -> ш if passive_in_en
    [ие]$ -> 0 if passive_in_en

classes:
  verb:
    dictionary_form: (ть|ти|чь)(ся|сь)?(\s|$)
    other_forms: warn
    example: отправить
    infer:
      reflexive: ..[ьи]с[яь]$ -> +reflexive
      conjugation: |
        ить(ся)?$ -> +second
        $ -> +first
      va: (да|зна|ста)вать(ся)?$ -> +keeps_va
      command: (ить|нуть)(ся)?$ -> +either_command unless simple perfective imperfective soft_command
      passive: |
        (ить|еть)(ся)?$ -> +passive_in_en if second
        (сть|зть|ти|чь)(с[яь])?$ -> +passive_in_en
        [ая]ть(ся)?$ -> +passive_in_n
        $ -> +passive_in_t
      converb: ти(сь)?$ -> +converb_in_ya
      # After the first two rules, the aspect is a guess from the suffix and from what looks like a prefix.
      aspect: |
        $ -> +perfective if prefixed
        $ -> +imperfective if simple
        ^(за|про|с(?=[^аеиоуыя])|от|пере|по(?!л))..+ировать(ся)?$ -> +perfective
        (ов|цев)ать(ся)?$ -> +perfective +imperfective
        [ая]ть(ся)?$ -> +imperfective
        нуть(ся)?$ -> +perfective
        ^(вы|до|за|из|ис|на|о|пере|по|пр[еио]|ра[зс]|со|у|в[зсо]|[вс]{Consonant}|[вс]ъ)... -> +perfective
        $ -> +imperfective
    stems:
      plain: lemma drop_reflexive
      infinitive: plain restore_o
      base: infinitive drop_infinitive
      present: base present mutate_all
      nonpast: present insert_o
      first_person: nonpast mutate
      middle: nonpast soften_velar
      singular: middle
      third_plural: nonpast
      long_present: present keep_va
      imperative: long_present imperative insert_o
      converb: long_present soften_velar
      present_passive: long_present
      past: base drop_nu
      past_plural: past insert_o
      past_active: past keep_nu
      passive_root: base passive
      passive: passive_root insert_o
    words: |
      infinitive aspect postfix VerbForm=Inf
      first_person person[1sg] nonpast postfix VerbForm=Fin Mood=Ind
      singular person[2sg,3sg] nonpast postfix VerbForm=Fin Mood=Ind
      middle person[1pl,2pl] nonpast postfix VerbForm=Fin Mood=Ind
      third_plural person[3pl] nonpast postfix VerbForm=Fin Mood=Ind
      imperative command aspect postfix VerbForm=Fin Mood=Imp Person=2
      past past[masculine] aspect postfix VerbForm=Fin Mood=Ind Tense=Past
      past_plural past[-masculine] aspect postfix VerbForm=Fin Mood=Ind Tense=Past

      third_plural participle[present_active] long_form participle_postfix VerbForm=Part Tense=Pres Aspect=Imp if imperfective
      past_active participle[past_active] long_form aspect participle_postfix VerbForm=Part Tense=Past
      present_passive participle[present_passive] passive_forms VerbForm=Part Tense=Pres Aspect=Imp if imperfective unless reflexive
      passive participle[past_passive] past_passive_forms VerbForm=Part Tense=Past Aspect=Perf if perfective unless reflexive
      passive participle[past_passive] past_passive_forms VerbForm=Part Tense=Past Aspect=Imp if simple imperfective unless reflexive

      converb converb[present] postfix VerbForm=Conv Tense=Pres Aspect=Imp if imperfective
      converb converb[present] postfix VerbForm=Conv Tense=Past Aspect=Perf if perfective converb_in_ya
      past_active converb[past] aspect postfix VerbForm=Conv Tense=Past
    compounds:
      # принять участие
      with_complement:
        split: (?P<base>\S+)(?P<tail>\s.+)
        flags: with_complement
        base: any
      reflexive:
        split: (?P<base>..+[ьи])с[яь]
        flags: reflexive
        base: any
      fleeting_o:
        split: (?P<head>в|вз|из|над|об|от|под|раз|пере(?:из|под)|с(?=огнать))о(?P<base>брать|звать|драть|гнать)
        flags: prefixed o_in_infinitive
      stressed_prefix:
        split: (?P<head>вы)(?P<base>...+)
        flags: prefixed stressed_prefix
      closed_prefix:
        split: (?P<head>(?:пере|по|при)?(?:в|в[зс]|и[зс]|над|об|от|под|ра[зс]|с))\+(?P<base>.+)
        flags: prefixed closed_prefix
        base: longest
      prefix:
        split: (?P<head>(?:вы|до|за|на|недо|о|пере|по|пре|при|про|у|(?:в|вз|и[зс]|над|об|от|под|пред|ра[зс]|с)[оъ]?|во[зс]|ни[зс]|обе[зс]|противо){1,3})\+(?P<base>(?!([блвпшж]и|[жч]а|[нм]я|стря|жда)ть$).+)
        flags: prefixed
        base: longest
      # After several prefixes these short roots would be an accident: о-пере-жать, из-у-чать.
      one_prefix:
        split: (?P<head>до|за|на|недо|о|обо|пере|по|подо|при|про|со|у)\+(?P<base>.+)
        flags: prefixed
        base: longest
    apart:
      when: with_complement unless prefixed
      gap: 2
    any:
      # An unknown verb's aspect is that of most verbs with its suffix.
      shapes: |
        *(б|в|д|ж|з|л|м|н|о|п|р|с|т|ст|ф|ч|ш|щ)ить perfective either_command
        *нуть perfective
        *(ов|цев)ать perfective imperfective
        *ать imperfective simple
        *(ять|еть) imperfective
        *(б|в|д|ж|з|л|м|н|о|п|р|с|т|ст|ф|ч|ш|щ)иться perfective either_command
        *нуться perfective
        *(ов|цев)аться perfective imperfective
        *аться imperfective
        *(яться|еться) imperfective
        *йти parts=*+йти prefixed
        *нести parts=*+нести prefixed
        *вести parts=*+вести prefixed
        *крыть parts=*+крыть prefixed
        *дать parts=*+дать prefixed
        *писать parts=*+писать prefixed
        *казать parts=*+казать prefixed
      listed: быть мочь смочь помочь идти прийти взять снять принять понять поднять занять начать стереть хотеть
