language: es
about: The text cites a source, by a link or under a label.
spelling: [ascii]

terms:
  label:
    noun: [fuente, referencia, bibliografía]
  kind-of-source:
    adjective: [consultado, citado, utilizado, bibliográfico]
    with: Gender=Fem

match:
  # Any link counts: a guard that waits for "Fuente:" lets invented links through.
  - <link>
  - name: labelled
    phrases: |
      <label> [<kind-of-source>] :
  - name: heading
    phrases: |
      <clause-start> (<label Number=Plur>|bibliografía) [<kind-of-source>] <clause-end>
  - "doi :"

unless:
  mail-address:
    preceded_by: "@"
    because: The domain of ana@example.com cites nothing.
  other-source:
    lines: [labelled]
    preceded_by: [código, archivo, idioma, de, "de la"]
    because: Código fuente, tamaño de fuente and número de referencia cite nothing.
