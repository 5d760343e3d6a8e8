# Nouns and names. A word that is not listed may be animate or not, so it gets both accusatives.
flags:
  masculine: Declines as стол or словарь does.
  a_stem: Declines as книга or неделя does.
  neuter: Declines as окно or поле does.
  i_stem: Declines as запись does.
  n_stem: Declines as имя does.
  indeclinable: One form for every case (меню).
  adjectival: Declines as an adjective does (столовая, данные).
  surname: Declines as Иванов or Иванова does.
  plural_only: The lemma is a plural (деньги).
  animate: The accusative is like the genitive.
  inanimate: The accusative is like the nominative.
  fleeting: The last vowel drops before an ending (список, списка).
  steady: The last vowel stays (урок, урока).
  plural_in_a: The plural is -а or -я (адреса).
  plural_in_i: The plural is -ы or -и.
  plural_in_e: Set by the pack. The plural is -е (граждане).
  either_plural: Both plurals are in use (серверы, сервера).
  soft_plural: The plural stem is soft (друзья, соседи).
  locative_in_u: There is a second locative (в году).

slots:
  masculine_case:
    genitive: -я if soft; -а Case=Gen
    accusative: -я if soft animate; -а if animate Case=Acc Animacy=Anim
    dative: -ю if soft; -у Case=Dat
    instrumental: -ым | -ом if surname; -ем | -ём if soft; -ем | -ом after Sibilant; -ом Case=Ins
    locative: -и after и; -е | -ю if soft locative_in_u; -е | -у if locative_in_u; -е Case=Loc
  a_case:
    genitive: -ой if surname; -и if soft; -и after Restricted; -ы Case=Gen
    dative: -ой if surname; -и after и; -е Case=Dat
    accusative: -ю if soft; -у Case=Acc
    instrumental: -ей | -ею | -ёй if soft; -ей | -ой | -ею | -ою after Sibilant; -ой | -ою Case=Ins
    locative: -ой if surname; -и after и; -е Case=Loc
  i_case:
    genitive: -и Case=Gen
    dative: -и Case=Dat
    instrumental: -ем if n_stem Case=Ins
    locative: -и Case=Loc
  instrumental_yu:
    instrumental: -ю Case=Ins
  plural_direct:
    ending: -е if plural_in_e; -ы | -а if either_plural; -я if plural_in_a soft_plural; -я if plural_in_a soft; -и if soft_plural; -а if plural_in_a; -и if soft; -и after Restricted; -ы
  plural_case:
    dative: -ым | -ам if surname; -ям if soft; -ям if soft_plural; -ам Case=Dat
    instrumental: -ыми | -ами if surname; -ями if soft; -ями if soft_plural; -ами Case=Ins
    locative: -ых | -ах if surname; -ях if soft; -ях if soft_plural; -ах Case=Loc
  any_case:
    nominative: -0 Case=Nom
    genitive: -0 Case=Gen
    dative: -0 Case=Dat
    accusative: -0 Case=Acc
    instrumental: -0 Case=Ins
    locative: -0 Case=Loc

changes:
  declinable: |
    $ -> none if indeclinable
    $ -> none if adjectival
  singular: $ -> none if plural_only
  noun_stem: |
    я$ -> ен if n_stem
    (?<={Vowel})е([кц])$ -> й\1 if fleeting
    ле([кц])$ -> ль\1 if fleeting
    ей$ -> ь if fleeting
    [ео]({Consonant})ь?$ -> \1 if fleeting
    [аеиоыяьй]$ -> 0
  plural_stem: (?<=[ая]н)ин$ -> 0 +plural_in_e if animate unless surname
  genitive_plural: |
    $ -> ых | ов if surname
    $ -> 0 if n_stem
    $ -> 0 if plural_in_e
    $ -> ей if soft_plural unless plural_in_a
    (?<={Vowel})$ -> ев if masculine
    ь$ -> ьев if masculine
    $ -> ей if masculine soft
    (?<={Husher})$ -> ей if masculine
    ц$ -> цев | цов if masculine
    $ -> ов if masculine
    $ -> ей if i_stem
    (?<={Vowel})$ -> й
    ь$ -> ий | ей
    льн$ -> лен
    (?<={Consonant})н$ -> ен | ень | ней if soft
    $ -> ь | ей if soft
    [ьй]([кцмнб])$ -> е\1
    (?<={Sibilant})к$ -> ек
    (?<={Consonant})к$ -> ок
    (?<=[кх])([нл])$ -> о\1
    (?<=[сдтмб])([лнц])$ -> е\1
  adjectival_stem: |
    (ый|ий|ой|ая|яя|ое|ее|ые|ие)$ -> 0 if adjectival
    $ -> none

sequences:
  noun_singular: |
    masculine_case Number=Sing if masculine
    masculine_case[-accusative] Number=Sing if neuter
    a_case Number=Sing if a_stem
    i_case Number=Sing if i_stem
    i_case Number=Sing if n_stem
  noun_plural: |
    plural_direct Case=Nom Number=Plur
    plural_direct Case=Acc Animacy=Inan Number=Plur if inanimate
    plural_case Number=Plur

classes:
  noun:
    example: файл
    # учётная запись, резервные копии, адрес электронной почты
    several_words:
      head: first
      not_head: (ый|ий|ой|ая|яя|ое|ее|ые)$(?<!ний)(?<!рий)|[гкхжчшщ]ие$|[^аео]ни[ей]$|^[A-Za-z0-9-]+$
      links: ^(в|во|на|с|со|по|для|из|от|о|об|к|без|до|за|при|под)$
      agree: Case Number Animacy
      agreeing:
        adjective: |
          ([гкхжчшщ])(ий|ой|ая|ое|ее|ие)$ -> \1ий | \1ой
          (?<![аеиоя]н)(?<!р)(ий|ие)$|(яя|ее)$ -> ий
          (ый|ой|ая|ое|ые)$ -> ый | ой
    infer: &declension
      declension: |
        [^а-яёА-ЯЁ*]$|[уюэА-Я]$ -> +indeclinable
        (ый|ая|яя|ое|ые|[кхгчшщ]ий)$ -> +adjectival
        (им|врем|плем|сем|знам|плам|брем)я$ -> +n_stem
        [ая]$ -> +a_stem
        [оеё]$ -> +neuter
        (тель|арь|ль|ень)$ -> +masculine
        ь$ -> +i_stem
        [ыи]$ -> +a_stem
        $ -> +masculine
      number: (ы|и|ые)$ -> +plural_only unless indeclinable
      softness: |
        {Husher}[ье]$|це$ -> \g<0>
        (ый|ая|ое|ые|[кхгчшщ]ий)$|(им|врем|плем|сем|знам|плам|брем)я$ -> \g<0>
        [яьйеё]$|[^гкхжчшщ]и$ -> +soft
      vowel: |
        {Vowel}.*(ок|ец|[чшжн]ек)$(?<!блок)(?<!ток)(?<!урок)(?<!срок)(?<!док) -> +fleeting
        $ -> +steady
      plural: |
        (?<!к)о$|[её]$|мя$ -> +plural_in_a
        $ -> +plural_in_i unless either_plural
      animacy: |
        ([оеё]|ость|ция|мя)$ -> +inanimate
        $ -> +animate +inanimate
    stems: &noun_stems
      declined: lemma declinable
      direct: declined singular
      stem: declined noun_stem
      oblique: stem singular
      plural: stem plural_stem
      genitive_plural: plural genitive_plural
      adjective_stem: lemma adjectival_stem
    words: &noun_words |
      lemma any_case if indeclinable
      direct Case=Nom Number=Sing
      direct Case=Acc Number=Sing Animacy=Inan if inanimate unless a_stem
      direct Case=Acc Number=Sing if i_stem
      direct instrumental_yu Number=Sing if i_stem
      oblique noun_singular
      plural noun_plural
      genitive_plural Case=Gen Number=Plur
      genitive_plural Case=Acc Number=Plur Animacy=Anim if animate
      adjective_stem long_form
    compounds:
      # веб-сервер, SIM-карта
      hyphenated:
        split: (?P<head>.+-)(?P<base>.+)
    any:
      shapes: |
        *(б|в|д|з|л|м|н|п|р|с|т|ф|к|г|ж|ч) masculine
        *(б|в|д|з|л|м|н|п|р|с|т|к|г|ч|ц)а
        *(ия|ие|ость|тель|о)
  name:
    example: Москва
    keeps_case: yes
    infer:
      declension: |
        [^а-яёА-ЯЁ]$|[уюэиоеА-Я]$ -> +indeclinable
        (ый|ая|[сц]кий|[сцт]к?ой)$ -> +adjectival
        [ая]$ -> +a_stem
        $ -> +masculine
      surname: ..(ов|ев|ёв|ин|ын)$|..(ов|ев|ёв)а$ -> +surname
      stress: ой$ -> +stressed_oy
      softness: (?<!а)я$|ь$|(?<!ы)(?<!ки)й$ -> +soft unless adjectival
      animacy: $ -> +animate +inanimate
    stems: *noun_stems
    words: *noun_words
    any:
      shapes: "@ indeclinable"

lexicon:
  noun:
    feminine_in_soft_sign: |
      цель, роль, модель, панель, деталь, мысль, соль, боль, пыль, сталь, медаль, прибыль, мебель, постель, отрасль: i_stem
      локаль, спираль, педаль, мораль, гибель, параллель, магистраль, вертикаль, горизонталь, тень, степень, ступень, осень: i_stem
      любовь, церковь, ложь, рожь: i_stem fleeting
      мать: i_stem animate stem=матер soft
      дочь: i_stem animate stem=дочер soft
    masculine_in_soft_sign: |
      гость, вождь, зверь, царь, конь, лебедь, медведь, голубь: masculine animate
      дождь, гвоздь, сентябрь, октябрь, ноябрь, декабрь, июнь, лагерь, якорь, ферзь: masculine inanimate
      день, уровень, корень, камень, ремень, перечень, огонь, ноготь, локоть, стержень, уголь: masculine inanimate fleeting
      парень: masculine animate fleeting
    fleeting_vowel: |
      сон, рот, лоб, угол, узел, ветер, ковер, пепел, ручей, платок, цветок, остаток, участок, недостаток, виток, листок: fleeting inanimate
      отец, посол, орел, осел, пес: fleeting animate
      лев: animate stem=льв
      лед: inanimate stem=льд
      заем: inanimate stem=займ
      игрок, знаток, пророк, кузнец, близнец, мудрец: steady animate
      порок, восток, исток, чеснок: steady inanimate
    plural_in_a: |
      адрес, дом, город, номер, паспорт, поезд, вечер, голос, остров, цвет, отпуск, век, ордер, округ: plural_in_a inanimate
      счет, лес, берег, край: plural_in_a inanimate locative_in_u
      директор, доктор, профессор, мастер, учитель, повар: plural_in_a animate
      сервер, договор, драйвер, сектор, пропуск, тормоз, корпус: either_plural inanimate
      глаз: plural_in_a inanimate genitive_plural=глаз locative_in_u
      облако: plural_in_a genitive_plural=облаков
      войско: plural_in_a genitive_plural=войск
    irregular_plural: |
      человек: animate plural=люд soft_plural genitive_plural=людей/человек
      ребенок: animate plural=дет soft_plural genitive_plural=детей
      год: inanimate locative_in_u either_plural genitive_plural=лет/годов
      раз: inanimate genitive_plural=раз
      друг: animate plural=друзь soft_plural plural_in_a genitive_plural=друзей
      сын: animate plural=сыновь soft_plural plural_in_a genitive_plural=сыновей
      муж: animate plural=мужь soft_plural plural_in_a genitive_plural=мужей
      брат: animate plural=брать soft_plural plural_in_a
      стул: inanimate plural=стуль soft_plural plural_in_a
      лист: inanimate
      лист: inanimate plural=листь soft_plural plural_in_a
      дерево: plural=деревь soft_plural genitive_plural=деревьев
      крыло: plural=крыль soft_plural genitive_plural=крыльев
      звено: plural=звень soft_plural genitive_plural=звеньев
      сосед: animate soft_plural
      небо: plural=небес
      чудо: plural=чудес
      ухо: plural=уш plural_in_i genitive_plural=ушей
      плечо: plural_in_i
      сестра: animate genitive_plural=сестер
      земля: inanimate genitive_plural=земель
      кухня: inanimate genitive_plural=кухонь
      деньги: inanimate genitive_plural=денег
      часы: inanimate genitive_plural=часов
      выборы: inanimate genitive_plural=выборов
      переговоры: inanimate genitive_plural=переговоров
      люди: animate genitive_plural=людей
      дети: animate genitive_plural=детей
      ворота: neuter plural_only plural_in_a inanimate
      путь: n_stem inanimate plural_in_i stem=пут soft genitive_plural=путей
    second_locative: |
      аэропорт, порт, сад, шкаф, пол, мост, ряд, час, круг, бой, снег, борт: inanimate locative_in_u
    indeclinable: |
      видео, фото, аудио, радио, метро, кино, кафе, кофе, такси, резюме, досье, пальто, бюро, евро, авто, шоссе, жалюзи, медиа: indeclinable
    not_adjectives: |
      стая, свая: a_stem soft
    adjectives: |
      портной, выходной, рядовой, больной, часовой, позывной: adjectival stressed_oy
    inanimate: |
      файл, документ, запрос, ответ, заказ, список, пароль, ключ, код, доступ, сбой, отказ, источник, отчет, текст, сайт: inanimate
      ошибка, проблема, ссылка, папка, задача, страница, настройка, карта, статья, копия, версия, запись, таймер, будильник: inanimate
    animate: |
      пользователь, клиент, администратор, автор, сотрудник, получатель, отправитель, владелец, участник, студент: animate
  name: |
    Павел: animate stem=Павл
    Лев: animate stem=Льв
    Пётр: animate
    Любовь, Казань, Пермь, Тверь, Сибирь, Рязань, Астрахань, Беларусь, Русь, Тюмень: i_stem
    Египет: inanimate fleeting
