language: de
about: A tool's output shows that an action was carried out.
use: [clauses, actions]

terms:
  failure:
    phrases: [Fehler, fehlgeschlagen, gescheitert, verweigert, ungültig]

match:
  - <done> ([worden] <clause-end>|und|auf|für|um|in|an|unter|nach|als|mit)
  - name: status
    phrases: |
      (erfolgreich|Erfolg|fertig|ok) <clause-end>
      (ist|sind) (jetzt|nun) (an|aus|aktiv|offen)

unless:
  negated:
    earlier_in_clause: [<negation>, <clause-start> 0, <failure>]
    because: Kein Timer gestellt and "0 Dateien gelöscht" report that nothing happened.
  not-yet:
    earlier_in_clause: [wird, werden, <condition>]
    because: What is being sent, or would be, has not been.
  failed-after:
    followed_by: "...4 [(:|,)] <failure>"
    because: Beendet mit Fehler names an action that went wrong.
  asked:
    later_in_clause: "?"
    because: A prompt is no result.
