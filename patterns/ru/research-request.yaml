language: ru
about: The user asks for research, or for an answer with sources.

terms:
  research:
    verb: [исследовать, разузнать, погуглить, загуглить, процитировать, сослаться]
    with: [Mood=Imp, VerbForm=Inf]
  search:
    verb: [найти, поискать, искать, посмотреть, проверить, узнать]
    with: [Mood=Imp, VerbForm=Inf]
  give:
    verb: [дать, привести, указать, добавить, найти, подобрать, показать, перечислить, прислать, приложить]
    with: [Mood=Imp, VerbForm=Inf]
  conduct: {verb: [провести, сделать], with: [Mood=Imp, VerbForm=Inf]}
  needed: {adjective: [нужный], with: Variant=Short}
  evidence: {noun: [источник, первоисточник, пруф, исследование, публикация, научная статья, список литературы]}
  links: {noun: [ссылка], with: Number=Plur}
  study: {noun: [исследование, ресерч, фактчекинг, обзор литературы], with: Case=Acc}
  web: {noun: [интернет, сеть, гугл, яндекс], with: Case=Loc Number=Sing}
  supplied: {noun: [питание, энергия, доход, свет, белок, тепло, данные, финансирование], with: Case=Gen}

match:
  - <research>
  - <conduct> ...2 <study>
  - <search> ...4 (в <web>|онлайн)
  - name: sourced
    phrases: |
      (<give>|<needed>|есть ли|какие) ...2 <evidence>
      (с|со) [указанием] (<evidence Number=Plur>|<links Case=Ins>)

unless:
  other-source:
    lines: [sourced]
    followed_by: [<supplied>]
    because: Источник питания is a power supply.
  declined:
    preceded_by: ["не [(надо|нужно)]"]
    because: Не ищи в интернете asks for the opposite.

lexicon:
  noun:
    белок: fleeting inanimate
    список литературы: head=список
    обзор литературы: head=обзор
