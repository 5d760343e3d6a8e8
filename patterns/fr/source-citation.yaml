language: fr
about: The text cites a source, by a link or under a label.
spelling: [ascii]

terms:
  label:
    noun: [source, référence, bibliographie]
  kind-of-source:
    adjective: [consulté, cité, utilisé, bibliographique]
    with: Gender=Fem

match:
  # Any link counts: a guard that waits for "Source :" lets invented links through.
  - <link>
  - name: labelled
    phrases: |
      <label> [<kind-of-source>] :
  - name: heading
    phrases: |
      <clause-start> (sources|références|bibliographie) [<kind-of-source>] <clause-end>
  - "doi :"

unless:
  mail-address:
    preceded_by: "@"
    because: The domain of anne@example.com cites nothing.
  other-source:
    lines: [labelled]
    preceded_by: [code, fichier, langue, open, de, votre]
    because: Code source and numéro de référence cite nothing.
