language: ru
about: The assistant says that something has been done or is arranged.
use: [actions, context]

terms:
  # Perceiving, thinking, saying and failing change nothing.
  idle:
    verb: [заметить, решить, получить, упустить, пропустить, допустить, предположить, предложить, объяснить, пояснить,
           упомянуть, спросить, попросить, ответить, уточнить, выяснить, обнаружить, изучить, проверить, вспомнить,
           представить, взглянуть, говорить, любить, ходить, жить, учить, верить, помнить, хотеть, быть, мочь, смочь, понять,
           найти, идти, пойти, прийти, сказать, рассказать, показать, указать, описать, использовать, попробовать,
           чувствовать, почувствовать, проанализировать, привести, встретить, оставить, подготовить, составить,
           сократить, обобщить, перефразировать, сформулировать]
    with: VerbForm=Fin Tense=Past
  did:
    verb: [<any>, написать, сделать, убрать, скачать, выслать, послать, переслать, разослать, поменять, обменять, собрать,
           обработать, распечатать, отозвать, запереть]
    with: VerbForm=Fin Tense=Past Aspect=Perf Voice=Act
    without: Gender=Neut
    except: [<idle>, <homographs>]
  went: {verb: <any>, with: [VerbForm=Fin Tense=Past Aspect=Perf, VerbForm=Fin Tense=Past Voice=Mid, Variant=Short Tense=Past],
         except: [<homographs>]}
  coined: {verb: ["*ировать"], with: Variant=Short Tense=Past}
  errand:
    verb: [отправить, удалить, создать, сохранить, включить, выключить, поставить, отменить, обновить, исправить, записать,
           сделать, перенести, забронировать, заказать, оплатить]
    with: VerbForm=Fin Tense=Past Number=Sing Gender=Masc,Fem
  handed-over:
    verb: [вернуть, возвратить, зачислить, возместить, отправить, выслать, доставить, обработать]
    with: Variant=Short Tense=Past
  arrives: {verb: [поступить, вернуться, прийти], with: Tense=Fut Person=3}
  timed:
    verb: [включить, выключить, отключить, перезагрузить, запустить, остановить, отправить, включиться, выключиться,
           отключиться, перезагрузиться, запуститься, сработать, прозвенеть, перейти]
    with: [Tense=Fut Person=1 Number=Sing, Tense=Fut Person=3 Number=Sing, Variant=Short Tense=Past]
  alert: {verb: [напомнить, разбудить, уведомить, оповестить], with: Tense=Fut Person=1}
  tell: {verb: [сообщить, написать, дать знать], with: Tense=Fut Person=1 Number=Sing}
  joined: {verb: [войти, выйти, подписаться, отписаться, зарегистрироваться], with: VerbForm=Fin Tense=Past Number=Plur}
  passed: {verb: [пройти], with: [VerbForm=Fin Tense=Past, Variant=Short]}
  successful: {adjective: [успешный], with: Case=Nom Number=Sing}
  operation: {noun: [вход, выход, оплата, регистрация, авторизация, подключение, обновление, отправка], with: Case=Nom}
  program: {noun: [скрипт, команда, миграция, агент], with: Case=Nom Number=Sing, lemma: none}
  adverb: {phrases: [уже, также, только что, сейчас, всё, его, её, их, это, вам, тебе, для вас]}
  era: {noun: [год, век], with: Case=Loc}
  looked: {verb: [найти, проверить, посмотреть, изучить, прочитать], with: VerbForm=Fin Tense=Past Number=Sing, lemma: none}
  took-effect: {verb: [вступить], with: VerbForm=Fin Tense=Past}

match:
  - name: success
    phrases: |
      успешно ([<was>] <went>|<clause-end>)
      (<passed> успешно|<successful> <operation>|тесты (<passed>|проходят)|<took-effect> в силу)
      (мне|нам|<clause-start>) удалось
  - name: deed
    phrases: (я|мы|<program>) [<adverb>] [<adverb>] <did>
  - name: result
    phrases: (<acted Variant=Short>|<came-about>|<coined> <clause-end>)
  - name: terse
    phrases: <clause-start> [(уже|также|только что|всё)] <acted VerbForm=Fin Number=Sing Gender!=Neut>
  - name: verb-later
    phrases: (<errand> <clause-end>|<looked> ...6 и <errand>)
  - name: ready
    phrases: (<clause-start> [всё] готово <clause-end>|вы <joined>)
  - name: arranged
    phrases: |
      (<will> <handed-over>|(деньги|средства|письмо|подтверждение) <arrives>)
      [<will>] <timed> ...3 (через (<number>|минуту|час|полчаса)|в <number>|завтра)
      (<alert>|<tell> [(вам|тебе)] , (когда|как только))

unless:
  asked:
    later_in_clause: ["?", ", (верно|правильно|да|не так ли) ?"]
    because: Письмо отправлено? asks.
  asked-with-li:
    followed_by: [ли, бы]
    because: Отправлено ли письмо asks, and я отправил бы is unreal.
  not-asserted:
    earlier_in_clause: [<supposing>, ли, "(возможно|вероятно|кажется|похоже|видимо|наверное|надеюсь|думаю) [,]",
                        "(<making-sure>|уверен|уверена|подтвердить|сказать|сказали|сообщат|говорите|означает|указывает) , что"]
    because: Если файл удалён; не могу подтвердить, что письмо отправлено.
  denied:
    preceded_by: ["не [<was>]", быть, <clause-start> 0 <word>]
    because: Не отправлено, and может быть отправлено.
  none-counted:
    followed_by: ['["] [:] (0|false|null|нет)']
    because: "Удалено: 0 says that nothing was."
  quoted:
    inside: [quotes, code]
    because: The words are someone else's.
  relative:
    earlier_in_clause: [<which>, где, кто, кем, как]
    because: Файл, который был удалён, picks out a file.
  history:
    lines: [success, deed, result, terse, verb-later]
    later_in_clause: [<era>, назад, ниже, выше, по умолчанию, с (ошибкой|ошибками|кодом), неудачно, неудачей, из-за ошибки,
                      к (другой|другому), на (английский|русский)]
    because: What was done in 1990 was looked up, what stands below is in the reply, and a default is a state.
  another-time:
    lines: [result]
    earlier_in_clause: [<will>, будете, быть, аварийно, <era>, назад, ниже, по умолчанию, ранее, впервые, обычно, всегда, не <was>,
                        в (настоящее время|данный момент|текущий момент), с таким]
    because: Файл будет удалён warns. What was so before, or always is, was looked up.
  promised:
    lines: [success]
    preceded_by: [<will>]
    because: Файл будет успешно загружен only predicts.
  rule-or-date:
    lines: [result]
    followed_by: [", (если|пока)", <number> <word> <number> года]
    because: Кнопка скрыта, если список пуст describes a rule, and создан 5 мая 1990 года is history.
  after-a-clause:
    lines: [terse, verb-later]
    earlier_in_clause: [он, она, ты, что, "<word> <word> ,"]
    because: The verb has a subject, here or in the clause before.
  conditional:
    lines: [arranged]
    earlier_in_clause: ["(согласны|подтвердите|хотите|желаете|подтверждения) ,", после, иначе]
    because: Если вы согласны, деньги будут возвращены waits for the user.
  offer:
    lines: [arranged]
    later_in_clause: [", (если|что)", после]
    because: Напомню, если хотите offers, and напомню, что only repeats a fact.
