# Closed classes of words, and classes of verbs by meaning, for any pattern to use.
terms:
  # Auxiliaries and copulas in the indicative. Narrow them where they are used: <estar Tense=Pres Person=3>.
  ser: {verb: [ser], with: Mood=Ind, lemma: none}
  estar: {verb: [estar], with: Mood=Ind, lemma: none}
  quedar: {verb: [quedar], with: Mood=Ind, lemma: none}
  # The auxiliary of the perfect, and of the perfect passive.
  perfect: {verb: [haber], with: Mood=Ind Tense=Pres, except_forms: [hay], lemma: none}
  # The commonest finite verbs: one of them shows that a clause is a full sentence.
  light-verb:
    verb: [ser, estar, haber, tener, poder, deber, necesitar, querer, aparecer]
    with: ["Mood=Ind,Cnd Person=1,3", Mood=Ind Person=2 Number=Sing]
    without: Dialect=Voseo
  # An auxiliary that asserts nothing: para ser, que esté, haya.
  unreal-auxiliary:
    verb: [ser, estar, haber]
    with: [VerbForm=Inf, Mood=Sub Tense=Pres]
  infinitive:
    verb: <any>
    with: VerbForm=Inf
    without: Clitic=Yes
  article:
    phrases: [el, la, los, las, un, una, unos, unas]
  determiner:
    phrases: [<article>, este, esta, estos, estas, ese, esa, mi, mis, tu, tus, su, sus]
  question-word:
    phrases: [qué, cuándo, cuál, cómo, dónde]
  doubt-adverb:
    phrases: [quizá, quizás, tal vez, probablemente, a lo mejor]
  conditional-conjunction:
    phrases: [si, en caso, siempre que]
  time-conjunction:
    phrases: [cuando, una vez, en cuanto, cada vez, mientras, (hasta|desde|después de|antes de) que]
  time-unit:
    noun: [segundo, minuto, hora, día, semana, mes]

  verb-of-perception:
    verb: [ver, oír, escuchar, sentir, notar, observar, detectar, encontrar, descubrir, identificar, localizar, mirar,
           buscar, leer, revisar, consultar, comprobar, verificar, analizar, estudiar]
  verb-of-thought:
    verb: [creer, pensar, suponer, considerar, saber, conocer, entender, comprender, aprender, olvidar, querer,
           necesitar, esperar, enterar, acostumbrar, enamorar, calcular]
  verb-of-speech:
    verb: [decir, hablar, mencionar, explicar, preguntar, recomendar, discutir, debatir, demostrar, resumir,
           proporcionar]
  verb-of-state:
    verb: [ser, estar, haber, ir, tener, poder, quedar, volver, vivir, nacer, recibir, obtener, usar, utilizar,
           requerir, originar, mantener, acercar, dirigir, adentrar, reunir, topar, sentar, centrar]
  verb-of-failing:
    verb: [intentar, tratar, fallar, perder, agotar, alcanzar, superar, exceder, rechazar, denegar, interrumpir,
           equivocar, confundir, cometer, producir, caer, cortar, romper, omitir]
