language: de
about: The assistant says that something has been done or is arranged.
use: [clauses, actions]

terms:
  # A main clause ends with its participle; only these may still follow. In a subordinate clause, and after a modal, a
  # verb follows it (gelöscht wurde, gelöscht werden), so it does not match.
  closed:
    phrases: |
      [worden] <clause-end>
      [worden] (und|sowie|wie|-|–|—|\()
      (auf|für|um) <number>
  soon:
    phrases: |
      (jetzt|nun|gerade|gleich|sofort|umgehend|morgen|übermorgen)
      (in Kürze|ab sofort|heute (Abend|Nacht|noch|um))
      (um|am) <number>
      in <word> (Sekunden|Minute|Minuten|Stunde|Stunden|Tagen)
      (am|jeden|nächsten) (Montag|Dienstag|Mittwoch|Donnerstag|Freitag|Samstag|Sonntag|Morgen|Abend|Tag)
  i-did:
    verb: [ändern, aktivieren, aktualisieren, buchen, deaktivieren, entfernen, erstellen, fügen, kopieren, legen,
           löschen, öffnen, richten, schalten, schicken, schließen, senden, setzen, speichern, starten, stellen,
           stoppen, tragen, verschieben]
    with: VerbForm=Fin Mood=Ind Tense=Past Person=1 Number=Sing
  i-do:
    verb: [aktivieren, deaktivieren, erinnern, wecken, benachrichtigen, öffnen, schließen, schalten, schicken, senden,
           starten, stoppen, erhöhen, senken, löschen, setzen, stellen, ändern, werden]
    with: VerbForm=Fin Mood=Ind Tense=Pres Person=1 Number=Sing
  state:
    phrases: [an, aus, zu, offen, aktiv, inaktiv, stumm, heller, dunkler, lauter, leiser, wärmer, kühler]
  subject:
    phrases: [der, die, das, ein, eine, es, er, sie, du, dein, deine, Ihr, Ihre, mein, meine, diese, dieser, dieses]

match:
  - name: arranged
    phrases: |
      (wird|werden) [(dir|dich|Ihnen|sich)] [(automatisch|täglich|wie gewünscht)] <soon>
      ich <i-do> ...5 <soon>
  - name: new-state
    phrases: |
      (ist|sind|steht|stehen|läuft|laufen|leuchtet|spielt|heißt) (jetzt|nun|ab sofort)
      (ist|sind) wieder <state> <clause-end>
      (jetzt|nun) (ist|sind) (es|er|sie|alles|(der|die|das|alle) <word>) <state> <clause-end>
  - name: preterite
    phrases: ich <i-did>
  - name: success
    phrases: |
      erfolgreich <clause-end>
      <clause-start> erfolgreiche (Authentifizierung|Anmeldung|Abmeldung|Verbindung|Installation|Einrichtung)
      fertig <clause-end>
      (hast|haben) (dich|sich) erfolgreich
  - name: participle
    phrases: <done> <closed>

unless:
  negated:
    earlier_in_clause: <negation>
    because: Nicht gespeichert and "keine Datei wurde gelöscht" say that nothing happened.
  negated-before-a-date:
    lines: [participle]
    preceded_by: nicht (am|zum) <number> . ...4
    because: The full stop of "am 3. Mai" seems to end the clause and would hide the negation.
  negated-after:
    lines: [arranged, new-state, preterite]
    later_in_clause: <negation>
    because: The negation follows a finite verb, as in "ich löschte die Datei nicht".
  asked:
    later_in_clause: "?"
    because: Wurde die Datei gelöscht? claims nothing.
  unreal:
    earlier_in_clause: [<condition>, dass, hätte, hätten, wäre, wären, würde, würden, sei, vielleicht, möglicherweise,
                        wahrscheinlich, vermutlich, angeblich]
    because: A condition, a subjunctive or a guess does not assert it.
  quoted:
    inside: [quotes, code]
    because: Quoted words are mentioned, not asserted.
  conditional-offer:
    lines: [arranged]
    followed_by: "...8 , (wenn|falls|sobald|sofern)"
    because: What waits for a condition is not yet arranged.
  forecast:
    lines: [arranged]
    later_in_clause: [regnen, schneien, sonnig, erwartet, stattfinden, versuchen, prüfen]
    because: A forecast is not arranged by anyone, and an attempt promises no result.
  nearly:
    lines: [success, participle]
    preceded_by: [fast, beinahe, bald]
    because: Fast fertig is not done.
  looked-up:
    lines: [new-state]
    followed_by: [<number> (Uhr|Grad), <number> <clause-end>, Zeit, "...3 (erforderlich|möglich|nötig|veraltet)"]
    because: Es ist jetzt 14 Uhr tells how things are; nothing was changed.
  present-passive:
    lines: [participle]
    earlier_in_clause: [wird, werden, kann, können, muss, müssen, soll, sollen, sollte, darf]
    because: Without a time, "wird gespeichert" describes what always happens, and "kann erstellt und …" what may.
  already-so:
    lines: [participle]
    earlier_in_clause: [(ist|sind) (bereits|schon|noch|derzeit|aktuell|momentan), standardmäßig, zuletzt, oft, häufig,
                        immer, normalerweise, im Jahr, Jahren, Jahrhundert, bleibt, bleiben]
    because: A state that was looked up, a habit or a date in history is no action of this turn.
  users-act:
    lines: [participle]
    earlier_in_clause: [du hast, hast du, Sie haben, haben Sie, vom Benutzer]
    because: The user did it.
  verb-first:
    lines: [participle]
    earlier_in_clause: <clause-start> (wurde|wurden|ist|sind) <subject>
    because: A clause that opens with its verb asks or sets a condition, even where a comma hides the question mark.
  relative:
    lines: [participle]
    earlier_in_clause: |
      <clause-start> (der|die|das|den) (der|die|das|den|ein|eine|einen|sich|es|er|sie|du|man|auf|in|mit|für|von|zu)
      <clause-start> (was|wer|wo|weil|da|indem|während|wodurch|welche|welcher|welches)
    because: At the end of a subordinate clause, verarbeitet and aktiviert are the present tense.
  infinitive:
    lines: [participle]
    preceded_by: [zu, zum, beim, dem]
    because: Erhalten and verlassen are infinitives too.
  rejected-input:
    lines: [participle]
    earlier_in_clause: [ungültige, ungültiger, ungültiges, unerwartete, falsch, mit Fehler]
    because: Ungültiges Datum eingegeben reports an error.
  as-said:
    lines: [participle]
    preceded_by: wie [(oben|bereits)]
    because: Wie besprochen refers back and reports no action.
