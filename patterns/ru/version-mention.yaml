language: ru
about: The text mentions a version or a release.

terms:
  version: {noun: [версия]}
  release: {noun: [релиз, версионирование, список изменений, журнал изменений]}
  build: {noun: [сборка, билд, выпуск]}
  # v2; # stands for digits.
  numbered: {noun: ["v#"]}
  inquiry: {noun: [следствие, полиция, обвинение, журнал], with: Case=Gen}

match:
  - name: version
    phrases: <version>
  - name: release
    phrases: <release>
  - <numbered> [. <number>]
  - (<build>|вер.|v.) <number>

unless:
  an-account:
    lines: [version]
    followed_by: [<inquiry>, событий]
    because: Версия следствия is an account of events.
  press-release:
    lines: [release]
    preceded_by: ["пресс -"]
    because: A press release has no version.

lexicon:
  noun:
    список изменений: head=список
    журнал изменений: head=журнал
