# Model-written. A verb that is a prefix and one of these roots inflects as the root does, so few prefixed verbs are listed.
# Some roots, such as йти and ложить, occur only after a prefix.
lexicon:
  verb:
    anomalous: |
      быть: imperfective future present=буд imperative=будь present_passive=none
      забыть: perfective present=забуд soft_command
      позабыть: parts=по+забыть
      добыть: perfective present=добуд soft_command
      прибыть: perfective present=прибуд soft_command
      пробыть: perfective present=пробуд soft_command
      побыть: perfective present=побуд soft_command
      отбыть: perfective present=отбуд soft_command
      выбыть: perfective present=выбуд soft_command
      убыть: perfective present=убуд soft_command
      сбыть: perfective present=сбуд soft_command
      дать: perfective second athematic third_in_ut present=дад first_person=да singular=да imperative=дай
      раздать: perfective second athematic third_in_ut present=раздад first_person=разда singular=разда imperative=раздай past=+розда
      создать: parts=соз+дать
      воссоздать: parts=воссоз+дать
      пересоздать: parts=пересоз+дать
      есть: simple second athematic present=ед first_person=е singular=е imperative=ешь past=е passive=ед present_passive=none
      хотеть: simple second first_in_singular singular=хоч present_passive=none
      бежать: simple second third_in_ut first_person=бег third_plural=бег imperative=беги converb=none present_passive=none
      чтить: simple third_in_ut first_person=чт passive=чт
      ехать: simple present=ед imperative=езжай converb=none
      идти: imperfective present=ид past=ше past_plural=ш past_active=шед passive=none present_passive=none
      йти: perfective present=йд past=ше past_plural=ш past_active=шед passive=йд
      прийти: perfective present=прид past=прише past_plural=приш past_active=пришед passive=none
      шибить: perfective first present=шиб past=шиб passive_in_en passive=шибл
    consonant_stems: |
      нести, пасти, трясти, везти, ползти, грызть: simple
      лезть: simple soft_command
      вести: simple present=вед past=ве past_active=вед passive=вед
      брести: simple present=бред past=бре past_active=бред passive=none
      блюсти: simple present=блюд past=блю past_active=блюд passive=блюд
      мести: simple present=мет past=ме past_active=мет passive=мет
      плести: simple present=плет past=пле past_active=плет passive=плет
      цвести: simple present=цвет past=цве past_active=цвет passive=none
      обрести: perfective present=обрет past=обре past_active=обрет passive=обрет
      грести: simple present=греб past=греб passive=греб
      скрести: simple present=скреб past=скреб passive=скреб
      расти: simple present=раст past=рос passive=none present_passive=none
      класть: simple present=клад past=кла passive=none
      красть: simple present=крад past=кра passive=крад
      прясть: simple present=пряд past=пря passive=пряд
      пасть: perfective present=пад past=па past_active=па/пад passive=none
      сесть: perfective present=сяд soft_command past=се passive=none
      честь: perfective cluster converb_in_ya present=чт past=че past_plural=ч past_active=none passive_root=чт
      счесть: perfective converb_in_ya present=сочт past=сче past_plural=соч past_active=none passive=сочт
      клясть: simple present=клян past=кля passive_in_t passive=кля
      мочь: simple present=мог past=мог converb=none passive=none
      беречь: simple present=берег past=берег converb=none passive=береж
      стеречь: simple present=стерег past=стерег converb=none passive=стереж
      небречь: perfective present=небрег past=небрег passive=небреж
      пренебречь: parts=пре+небречь
      стричь: simple present=стриг past=стриг converb=none passive=стриж
      прячь: perfective present=пряг past=пряг passive=пряж
      лечь: perfective present=ляг imperative=ляг past=лег passive=none
      жечь: simple present=жг past=жег past_plural=жг converb=none passive=жж
      сжечь: perfective present=сожг past=сжег past_plural=сожг passive=сожж
      поджечь: perfective present=подожг past=поджег past_plural=подожг passive=подожж
      обжечь: perfective present=обожг past=обжег past_plural=обожг passive=обожж
      разжечь: perfective present=разожг past=разжег past_plural=разожг passive=разожж
      печь: simple present=пек past=пек converb=none passive=печ
      течь: simple present=тек past=тек converb=none passive=теч
      сечь: simple present=сек past=сек converb=none passive=сеч
      влечь: simple present=влек past=влек converb=none passive=влеч
      облечь: perfective present=облек past=облек passive=облеч
      речь: perfective present=рек past=рек passive=реч
      волочь: simple present=волок past=волок passive=волоч
      стичь: perfective present=стигн past=стиг passive_in_t passive=стигну past_active=стиг/стигну
      переть: simple cluster present=пр past=пер passive=пер
      тереть: simple cluster present=тр past=тер passive=тер
      растереть: perfective present=разотр past=растер passive=растер
      мереть: simple cluster present=мр past=мер past_active=мер/мере passive=none
    nasal_stems: |
      нять: perfective present=ним passive_in_t
      понять: perfective present=пойм passive_in_t
      занять: perfective present=займ passive_in_t
      нанять: perfective present=найм passive_in_t
      перенять: perfective present=перейм passive_in_t
      унять: perfective present=уйм passive_in_t
      принять: perfective present=прим passive_in_t
      взять: perfective present=возьм passive_in_t
      изъять: perfective present=изым passive_in_t
      начать: perfective present=начн passive_in_t
      зачать: perfective present=зачн passive_in_t
      жать: simple cluster present=жм passive_in_t converb=none
      мять: simple cluster present=мн passive_in_t
      распять: perfective present=распн passive_in_t
      стать: perfective present=стан soft_command passive=none
      деть: perfective present=ден soft_command
      стрять: perfective present=стрян soft_command passive=none
      стыть: simple present=стын soft_command passive=none
    short_roots: |
      бить: simple first cluster present=бь converb=none present_passive=none
      вить: simple first cluster present=вь converb=none present_passive=none
      лить: simple first cluster present=ль converb=none present_passive=none
      пить: simple first cluster present=пь converb=none present_passive=none
      шить: simple first cluster present=шь converb=none present_passive=none
      жить: simple first present=жив
      плыть: simple present=плыв
      слыть: simple present=слыв
      брить: simple first present=бре
      гнить: simple first stressed_ending present=гни
      петь: simple stressed_ending present=по
      крыть, мыть, рыть, выть, ныть, дуть, греть, знать, зреть: simple
      спеть: perfective stressed_ending present=спо
      успеть, преуспеть, обуть, разуть: perfective
      колоть, полоть: simple
      бороть, пороть: simple soft
      молоть: simple present=мел
      реветь: simple present=рев
      ковать, совать, жевать, плевать, клевать: simple stressed_ending
      основать: perfective stressed_ending
      брать: simple present=бер
      драть: simple present=дер
      звать: simple present=зов
      гнать: simple second present=гон
      слать: simple present=шл
      стелить: simple first present=стел
      стлать: simple present=стел
      спать: simple second converb=none
      лгать, ждать, рвать, врать, жрать, ржать, орать, сосать, стонать, жаждать: simple bare
      ткать: simple bare middle=тк
      сеять, веять, хаять, таять, лаять, чуять, каять, лелеять, реять: simple bare
      смеять: simple bare stressed_ending
      надеяться: imperfective bare
      затеять, отчаяться: perfective bare
    mutating: |
      писать, казать, вязать, лизать, низать, плясать, чесать, тесать, махать, пахать, искать, ыскать, скакать: simple mutating
      топтать, шептать, хохотать, бормотать, хлопотать, грохотать, щекотать, дремать, трепать, щипать, хлестать: simple mutating
      полоскать, плескать, рыскать, метать: simple mutating
      резать, плакать, прятать, мазать: simple mutating soft_command
      сыпать: simple mutating imperative=сыпь
      клеветать, трепетать, роптать: simple mutating shch
      колебать: simple mutating
      обязать: perfective mutating
      # Only the stress tells the two aspects apart.
      отрезать, нарезать, вырезать, обрезать, срезать, разрезать, урезать: imperfective
      отрезать, нарезать, вырезать, обрезать, срезать, разрезать, урезать: perfective mutating soft_command
      засыпать, высыпать, рассыпать, посыпать, осыпать, насыпать: imperfective
      засыпать, высыпать, рассыпать, посыпать, осыпать, насыпать: perfective mutating
    second_conjugation: |
      видеть: simple second soft_command
      смотреть, терпеть, гореть, лететь, сидеть, висеть, глядеть, звенеть, греметь, шуметь, кипеть, храпеть: simple second
      скрипеть, свистеть, блестеть, хрустеть, шипеть, гудеть, пыхтеть, сопеть, хрипеть, скорбеть, шелестеть: simple second
      вертеть: simple second passive=верч
      обидеть: perfective second soft_command passive=обиж
      велеть: perfective imperfective second
      болеть: simple
      болеть: simple second
      держать, лежать, дышать, кричать, молчать, звучать, стучать, дрожать, ворчать, рычать, торчать, трещать: simple second
      пищать, дребезжать, визжать, жужжать, мчать, мычать, бурчать, шуршать, журчать: simple second
      слышать: simple second soft_command
      стоять, боять: simple second
      зависеть, выглядеть, ненавидеть, предвидеть, содержать, принадлежать, подлежать, надлежать: imperfective second
      состоять, предстоять, обстоять, противостоять: imperfective second
      состояться: perfective second
    with_shch: |
      претить, кратить, вратить, щитить, хитить, глотить, сытить, кротить, работить: simple shch
      посетить, обратить, ощутить, смутить, возмутить, осветить, просветить, посвятить, освятить, обогатить: perfective shch
    with_zhd: |
      твердить, бедить, вредить, градить, судить, нудить: simple zhd
      родить: perfective imperfective zhd
      освободить, предупредить, учредить, охладить, возбудить, побудить, пробудить, сопроводить, насладить: perfective zhd
      породить, возродить, зародить: perfective zhd
    without_nu: |
      гаснуть, гибнуть, мерзнуть, мокнуть, сохнуть, пахнуть, глохнуть, слепнуть, крепнуть, вязнуть, киснуть, тухнуть: simple drops_nu
      виснуть, липнуть, меркнуть, молкнуть, тихнуть, пухнуть, никнуть, выкнуть, стигнуть, вергнуть, торгнуть: simple drops_nu
      исчезнуть, воскреснуть, прибегнуть, избегнуть, воздвигнуть, иссякнуть: perfective drops_nu
      тянуть, гнуть, тонуть, льнуть: simple
    soft_imperative: |
      ставить, править, верить, готовить, бавить, мерить, жарить, тратить, знакомить, славить, грабить, мучить: simple soft_command
      множить, тревожить, печалить, плавить, ранить, гладить, ссорить, спорить, парить, метить, лазить, ладить: simple soft_command
      бросить, ответить, встретить, позволить, уволить, назначить, обозначить, обеспечить, увеличить: perfective soft_command
      ограничить, уничтожить, нарушить, разрушить, ударить, повесить, взвесить, повысить, превысить, понизить: perfective soft_command
      снизить, приблизить, ускорить, усилить, расширить, ослабить, заметить, озвучить, подытожить: perfective soft_command
      кинуть, двинуть, сунуть, тронуть, дунуть, плюнуть, глянуть: perfective either_command
      значить, стоить: imperfective soft_command
    # Roots whose spelling could be taken for a prefix and a shorter root, or whose prefixed verbs are perfective.
    simple_roots: |
      делать, работать, читать, играть, ыграть, думать, слушать, кушать, менять, терять, гулять, пугать, путать, пытать: simple
      качать, копать, ломать, мотать, катать, кусать, ругать, болтать, мечтать, желать, печатать, завтракать: simple
      обедать, ужинать, ведать, старать, страдать, венчать, глотать, щупать, хлопать, питать, сиять, влиять: simple
      уметь, жалеть, владеть, стареть, белеть, краснеть, темнеть, худеть, богатеть, слабеть, твердеть: simple
      требовать, пробовать, советовать, рисовать, танцевать, целовать, ночевать, воевать, радовать, чувствовать: simple
      следовать, пользовать, жаловать, волновать, беседовать, торговать, публиковать, шифровать, паковать: simple
      действовать, жертвовать, интересовать, блокировать, копировать, планировать, бронировать: simple
      говорить, строить, просить, учить, платить, хранить, служить, звонить, любить, дарить, варить, курить: simple
      ловить, кормить, делить, ценить, чинить, чистить, помнить, спешить, следить, светить, сушить, солить: simple
      сердить, смешить, сверлить, валить, винить, вершить, весить, хвалить, шутить, крутить: simple
      ложить, менить, ключить, полнить, грузить, рубить, лечить, тащить, благодарить, беспокоить, клеить: simple
      портить, долбить, вопить, дружить, селить, кроить, красить, мирить, хоронить, творить, топить, точить, давить, катить, копить, будить: simple
      таить, поить, доить: simple either_command
    perfective: |
      решить, купить, пустить, простить, лишить, кончить, ступить, явить, хватить, получить, удалить: perfective
      поймать: perfective
    both_aspects: |
      обещать, женить, казнить, исследовать, использовать, расследовать, обследовать, образовать: perfective imperfective
    imperfective: |
      ходить, носить, водить, возить: imperfective
      сходить, сносить, сводить, проводить: perfective imperfective
      иметь, существовать, участвовать, присутствовать, отсутствовать, соответствовать, способствовать: imperfective
      свидетельствовать, преследовать, приветствовать, командовать, руководить, сочувствовать, содействовать: imperfective
      обладать, преобладать, ожидать, наблюдать, нуждаться, обожать, уважать, почитать, предпочитать, вычитать: imperfective
      изменять, заменять, применять, отменять, сменять, подменять, испытывать, сочетать, означать, обитать: imperfective
      считать, узнавать, полагать, становиться, просыпаться: imperfective
      посчитать, подсчитать, рассчитать, пересчитать, сосчитать, насчитать, засчитать: perfective
irregular:
  verb:
    быть: |
      +есть VerbForm=Fin Mood=Ind Tense=Pres Aspect=Imp Voice=Act
      будучи VerbForm=Conv Tense=Pres
