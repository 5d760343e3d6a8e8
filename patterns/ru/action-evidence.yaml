language: ru
about: A tool's output shows that an action was carried out.
use: [actions, context]

terms:
  failure: {noun: [ошибка, сбой, исключение], with: "Case=Nom,Ins Number=Sing"}

match:
  - (<acted>|<came-about>)
  - name: status
    phrases: (успешно|успех|готово|(ок|ok) <clause-end>|код (выхода|возврата) [:] 0 <clause-end>)

unless:
  negated:
    earlier_in_clause: [не, "0", <will>, быть, если, <failure>]
    because: Не отправлено and будет отправлено report that nothing has happened.
  failed-after:
    later_in_clause: [<failure>, "?"]
    because: Завершено с ошибкой is a failure, and a prompt is no result.
  under-an-error:
    preceded_by: ['<failure> [<number>] ["] : [<word>] [<word>] [<word>]']
    because: What follows "Ошибка:" is the failure, whatever its verb.
  denied-field:
    followed_by: ['["] : (false|null|нет|0)']
    because: A field that is false or empty says that it did not happen.
