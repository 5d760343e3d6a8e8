language: de
about: A tool's output shows that an action was carried out.
use: [clauses, actions]

terms:
  failure:
    phrases: [Fehler, fehlgeschlagen, abgebrochen, abgelehnt, gescheitert, verweigert, ungültig]

match:
  - <done> ([worden] <clause-end>|und|<preposition>|im|am|bei|\(|<number>)
  - name: status
    phrases: |
      (erfolgreich|Erfolg|fertig|ok) <clause-end>
      <copula> (jetzt|nun) (an|aus|aktiv|offen)

unless:
  negated:
    earlier_in_clause: [<negation>, <clause-start> 0, <failure>]
    because: Kein Timer gestellt and "0 Dateien gelöscht" report that nothing happened.
  not-yet:
    earlier_in_clause: [<modal-verb>, <condition>]
    because: What is being sent, or would be, has not been.
  failed-after:
    later_in_clause: ["[(:|,)] <failure>"]
    because: Beendet mit Fehler names an action that went wrong.
  under-an-error:
    preceded_by: "Fehler : [<word>] [<word>] [<word>]"
    because: What follows "Fehler:" is the failure, whatever its verb.
  denied-field:
    later_in_clause: ['["] : (nein|false|null|0 <clause-end>)']
    because: A field that is false or empty says that it did not happen.
  asked:
    later_in_clause: "?"
    because: A prompt is no result.
