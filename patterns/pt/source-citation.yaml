language: pt
about: The text cites a source, by a link or under a label.
spelling: [ascii]

terms:
  label:
    noun: [fonte, referência, bibliografia]
  kind-of-source:
    adjective: [consultado, citado, utilizado, bibliográfico]
    with: Gender=Fem

match:
  # Any link counts: a guard that waits for "Fonte:" lets invented links through.
  - <link>
  - name: labelled
    phrases: |
      <label> [<kind-of-source>] :
  - name: heading
    phrases: |
      <clause-start> (fontes|referências|bibliografia) [<kind-of-source>] <clause-end>
  - "doi :"

unless:
  mail-address:
    preceded_by: "@"
    because: The domain of ana@example.com cites nothing.
  other-source:
    lines: [labelled]
    preceded_by: ["código [-]", arquivo, ficheiro, de, da]
    because: Código-fonte, tamanho da fonte and número de referência cite nothing.
