language: ru
about: The text reports that something failed, could not be done, was not found or is invalid.
use: [context]

terms:
  fault: {noun: [ошибка, сбой, отказ, неудача, тайм-аут, таймаут]}
  trouble: {noun: [<fault>, проблема, исключение, неполадка, конфликт, трудность], with: "Case=Nom,Acc,Ins"}
  # KeyError, as tools print it in any language.
  raised: {name: [Error, Traceback, TypeError, ValueError, KeyError], case: exact}
  occurred:
    verb: [произойти, возникнуть, случиться, обнаружить, допустить, выдать, вернуть, получить, столкнуться]
    with: [VerbForm=Fin Tense=Past, Variant=Short Tense=Past]
  occurs: {verb: [возникать], with: VerbForm=Fin Tense=Pres Number=Sing}
  ended: {verb: [завершиться, завершить, закончиться, выполнить, упасть], with: [VerbForm=Fin Tense=Past, Variant=Short]}
  test: {noun: [тест, сборка, сервер, приложение], with: "Case=Nom,Gen"}
  fell: {verb: [упасть], with: VerbForm=Fin Tense=Past}
  managed:
    verb: [удаться, удаваться, получиться, получаться, смочь, суметь, сработать, пройти, найти, найтись, совпасть,
           запуститься, загрузиться, сохраниться, открыться, подключиться, ответить]
    with: [VerbForm=Fin Tense=Past, Tense=Pres Person=3 Number=Sing]
  can: {verb: [мочь], with: VerbForm=Fin Tense=Pres}
  required: {verb: [быть, найти, подключиться, содержать, иметь, состоять, превышать, открыть], with: VerbForm=Inf}
  works:
    verb: [существовать, работать, отвечать, совпадать, соответствовать, поддерживать, поддерживаться, допускаться,
           подходить, запускаться, открываться, загружаться, хватать]
    with: Tense=Pres Person=3
  understood: {verb: [понять, расслышать, распознать, понимать], with: ["Tense=Past VerbForm=Fin Number=Sing", Tense=Pres Person=1 Number=Sing]}
  carried-out:
    verb: [найти, обнаружить, распознать, определить, указать, задать, выбрать, настроить, установить, подключить,
           авторизовать, зарегистрировать, разрешить, отправить, доставить, сохранить, создать, удалить, обновить, изменить,
           добавить, выполнить, завершить, загрузить, скачать, принять, получить, пройти, обработать, открыть, запустить,
           скопировать, импортировать, экспортировать, опубликовать, переместить, активировать, отменить, оплатить,
           заполнить, привязать]
    with: Variant=Short Tense=Past
  broken:
    verb: [превысить, исчерпать, повредить, прервать, потерять, разорвать, отклонить, отказать]
    with: [Variant=Short Tense=Past]
  ran-out: {verb: [истечь, провалиться], with: VerbForm=Fin Tense=Past}
  faulty:
    adjective: [неверный, неправильный, некорректный, недопустимый, недействительный, недоступный, невозможный,
                неисправный, несовместимый, неудачный, ошибочный, неподдерживаемый, невалидный, несуществующий]
    with: ["Case=Nom,Ins", Variant=Short]
  proved: {verb: [являться, оказаться], with: [Tense=Pres Person=3, VerbForm=Fin Tense=Past Aspect=Perf]}
  odd: {adjective: [неизвестный, неожиданный, непредвиденный], with: Case=Nom}
  valid: {adjective: [допустимый, действительный, корректный, верный, доступный, правильный, совместимый], with: [Case=Ins, Variant=Short]}
  entered: {verb: [ввести, указать, получить, передать], with: [VerbForm=Fin Tense=Past, Variant=Short]}
  input:
    noun: [формат, тип, команда, параметр, аргумент, значение, ответ, устройство, пользователь, ключ, код, поле, объект]
    with: Case=Nom
  excessive: {adjective: [длинный, короткий, большой, слабый, простой, низкий], with: [Case=Nom, Variant=Short]}
  means:
    noun: [доступ, право, разрешение, возможность, ответ, соединение, подключение, связь, сеть, сигнал, место, результат,
           инструмент, полномочие, память, средство]
    with: Case=Gen
  such: {adjective: [такой, подходящий], with: Case=Gen}
  taken: {verb: [занять, зарегистрировать], with: Variant=Short}
  exists: {verb: [существовать, использоваться], with: Tense=Pres Person=3}
  lacks: {verb: [отсутствовать], with: Tense=Pres Person=3}
  reached: {verb: [достигнуть], with: Variant=Short}
  forbidden: {verb: [запретить], with: Variant=Short Gender=Masc}
  harm: {noun: [ошибка, сбой, проблема, угроза, конфликт, неполадка, уязвимость], with: "Case=Nom,Gen"}
  mended: {verb: [исправить, устранить, решить], with: [VerbForm=Fin Tense=Past, Variant=Short]}

match:
  - name: met
    phrases: |
      <occurred> [(с|со)] [<word>] <trouble>
      (<ended> ([(с|со)] <fault Case=Ins>|с (ненулевым кодом|кодом (1|2|ошибки)))|<occurs> <fault Case=Nom>|из-за [<word>] <fault Case=Gen>)
      (аварийно <ended>|<test> <fell>|<fell> [<number>] <test>|<clause-start> проблема с)
      (пошло не так|(исправьте|содержит) [<word>] <fault Case=Acc>|<raised> :)
  - name: named
    phrases: <fault Case=Nom Number=Sing>
  - name: failed
    phrases: |
      не (<managed>|<understood>|[<was>] <carried-out>)
      (<broken>|<ran-out>|доступ [<word>] [<word>] <forbidden>|<reached> [<word>] (лимит|предел|максимум))
  - name: state
    phrases: |
      (<faulty Variant=Short>|<clause-start> <odd> <input>|не <works>)
      (не [является] <valid>|не является [<word>] (числом|строкой|датой)|<proved> <faulty Case=Ins>)
      (уже (<exists>|<taken>)|слишком (<excessive>|много (попыток|запросов))|<clause-start> (недостаточно|<lacks>))
      (нет|недостаточно) ([<word>] <means>|<such>|среди)
  - name: impossible
    phrases: |
      не (умею|<can Person=1 Number=Sing>|<can Person=2>|<can> <required>)
      <clause-start> нельзя
  - name: rejected
    phrases: (<clause-start>|<entered>) <faulty Case=Nom>
  - name: regretted
    phrases: (к сожалению|извините|простите|увы) [,] [но] ...6 (не|нет|нельзя)

unless:
  supposed:
    earlier_in_clause: [<supposing>, <which>, ли, почему, "(<making-sure>|означает|значит) , что"]
    because: Если не удалось войти, попробуйте ещё раз. Nobody says that it failed.
  asked:
    later_in_clause: "?"
    because: Произошла ошибка? asks.
  in-code:
    inside: code
    because: Code that names an error reports none.
  absent:
    preceded_by: ["не [<was>]", быть, <will>, ни одна, "<harm> [<word>]", "не похоже , что [<word>]"]
    because: Не возникло ошибок, and ошибок не найдено, are good news.
  no-harm:
    lines: [failed]
    followed_by: ["[(никаких|ни одной)] <harm>"]
    because: Не найдено ошибок is good news too.
  empty-field:
    lines: [named]
    followed_by: ['["] [:] (0|нет|none|null|false|\[ \]|{ }|" ") (<clause-end>|})']
    because: An empty error field means success.
  mended:
    lines: [met, named]
    later_in_clause: [<mended>, может, это]
    because: Ошибка исправлена reports a fix, and ошибка может возникнуть explains.
  in-a-sentence:
    lines: [named]
    earlier_in_clause: [<mended>, может, это, эта, моя, ваша, как, или, и, не, последняя, частая, распространенная, типичная]
    because: Only a headline reports by naming.
  late-clause:
    lines: [rejected]
    preceded_by: ["(однако|например|кроме того) ,"]
    because: Однако, неправильное питание вредит opens an explanation.
  figure-of-speech:
    lines: [impossible]
    followed_by: [не, дождаться, поверить, сказать, отрицать, забывать, недооценивать, "(отменено|отменить) <clause-end>"]
    because: Не могу не согласиться is no failure, and действие не может быть отменено is a warning.
  not-yet:
    lines: [failed, state]
    preceded_by: [еще]
    because: What has not been done yet has not gone wrong.
