language: de
about: The assistant says that something has been done or is arranged.
use: [clauses, actions]

terms:
  # What assistants and programs do every day. These get the benefit of the doubt: the vetoes that keep essays and
  # stories out are only for the other verbs, <done>.
  everyday:
    verb: [abschließen, aktivieren, aktualisieren, ändern, anhalten, anlegen, ausschalten, beenden, beginnen, buchen,
           deaktivieren, einrichten, einschalten, einstellen, eintragen, entfernen, erhöhen, erledigen, erstellen,
           festlegen, hinzufügen, hochladen, klappen, kopieren, löschen, öffnen, pausieren, schicken, schließen,
           senden, speichern, starten, stoppen, stornieren, umbenennen, umschalten, verschicken, verschieben,
           zurücksetzen]
    with: VerbForm=Part Tense=Past Variant=Short
  # These participles are no present tense as well, so a phrase may follow them: Gesendet an Jonas.
  unmistakable:
    verb: [ändern, anlegen, buchen, einrichten, einstellen, hinzufügen, schicken, senden, setzen, speichern,
           stellen, umbenennen, verschieben]
    with: VerbForm=Part Tense=Past Variant=Short
  # A main clause ends with its participle; only these may still follow. In a subordinate clause, and after a modal, a
  # verb follows it (gelöscht wurde, gelöscht werden), so it does not match.
  closed:
    phrases: |
      [worden] (<clause-end>|und|sowie|wie|-|\()
      (auf|für|um) <number>
  when:
    phrases: |
      (jetzt|nun|gerade|gleich|sofort|umgehend|für (dich|Sie|euch)|wie gewünscht)
      (morgen|übermorgen|heute|in Kürze|ab sofort)
      (um|am) (<number>|sechs|sieben|acht|neun)
      in <word> (Sekunden|Minute|Minuten|Stunde|Stunden|Tagen)
      (am|jeden|nächsten) (Montag|Dienstag|Mittwoch|Donnerstag|Freitag|Samstag|Sonntag|Morgen|Abend|Tag)
  i-did:
    verb: [ändern, aktivieren, buchen, entfernen, erstellen, fügen, legen, löschen, öffnen, richten, schalten,
           schicken, senden, setzen, speichern, starten, stellen, verschieben]
    with: VerbForm=Fin Mood=Ind Tense=Past Person=1 Number=Sing
  # The present tense of any verb, except those of trying, thinking, having and wanting.
  i-do:
    verb: ["*en"]
    with: VerbForm=Fin Mood=Ind Tense=Pres Person=1
    except_forms: [versuche, probiere, prüfe, suche, arbeite, sehe, verstehe, denke, glaube, hoffe, habe, haben,
                   brauche, benötige, möchte, möchten, könnte, können, konnte, müssen, sollte, sollten, würde, hätte,
                   finde, warte, empfehle]
  i-am-doing:
    phrases: (ich|wir) <i-do> [...4 <no-negation>]
  will-be:
    phrases: (wird|werden|klingelt) [(dir|dich|Ihnen|sich|automatisch|täglich)]
  # Any word but these. The class is `name` because a name may hold digits.
  no-auxiliary:
    name: <any>
    with: Case=Nom
    except_forms: [ist, sind, wurde, wurden, habe, hab, haben]
  no-negation:
    name: <any>
    with: Case=Nom
    except_forms: [nicht, nie, nichts]
  not-we:
    name: <any>
    with: Case=Nom
    except_forms: [wir]
  state:
    phrases: [an, aus, zu, offen, aktiv, stumm, heller, dunkler, lauter, leiser, wärmer, kühler]

match:
  - name: arranged
    phrases: |
      ich (erinnere|wecke|benachrichtige) (dich|Sie)
      ich werde (dich|Sie) [(daran|rechtzeitig)] (erinnern|wecken|benachrichtigen)
      (<will-be>|<i-am-doing>) <when>
  - name: new-state
    phrases: |
      (ist|sind|steht|stehen|läuft|laufen|leuchtet|strahlt|erstrahlt|heizt|kühlt|spielt|zeigt|heißt|enthält) (jetzt|nun|ab sofort)
      ((ist|sind) (wieder <state>|unterwegs|raus)|(Timer|Countdown) läuft) <clause-end>
      (jetzt|nun) (ist|sind) (es|(der|die|das) <word>) <state> <clause-end>
  - name: preterite
    phrases: ich <i-did>
  - name: success
    phrases: |
      (erfolgreich [<word> werden]|fertig) <clause-end>
      erfolgreiche (Authentifizierung|Anmeldung|Abmeldung|Verbindung|Installation|Einrichtung)
      (hast|hat|haben) (dich|sich|(dein|deine|Ihr|Ihre) <word>) erfolgreich
  - <unmistakable> (an|auf|für|in|mit|nach|unter|um|zu|zum|zur|als)
  - <everyday> <closed>
  - name: participle
    phrases: <done> <closed>

unless:
  negated:
    earlier_in_clause: [<negation>, <clause-start> 0]
    because: Nicht gespeichert and "keine Datei wurde gelöscht" say that nothing happened.
  negated-after:
    lines: [arranged, new-state, preterite]
    later_in_clause: <negation>
    because: The negation follows a finite verb, as in "ich löschte die Datei nicht".
  asked:
    later_in_clause: "?"
    because: Wurde die Datei gelöscht? claims nothing.
  unreal:
    earlier_in_clause: [<condition>, nachdem, dass, hätte, hätten, wäre, wären, würde, würden, sei, vielleicht,
                        möglicherweise, wahrscheinlich, vermutlich, angeblich, womöglich, anscheinend, hoffentlich]
    because: A condition, a subjunctive or a guess does not assert it.
  quoted:
    inside: [quotes, code]
    because: Quoted words are mentioned, not asserted.
  aside:
    inside: [brackets]
    because: Kartoffeln (geschält) describes a thing.
  conditional-offer:
    lines: [arranged]
    later_in_clause: ", (wenn|falls|sobald|sofern)"
    because: What waits for a condition is not yet arranged.
  forecast:
    lines: [arranged]
    later_in_clause: [regnen, schneien, sonnig, erwartet, stattfinden, versuchen, prüfen, gefragt]
    because: A forecast is not arranged by anyone, and an attempt promises no result.
  nearly:
    preceded_by: [fast, beinahe, bald, <clause-start> einmal]
    because: Fast fertig is not done, and "einmal gespeichert, …" is a condition.
  looked-up:
    lines: [new-state]
    followed_by: [<number> (Uhr|Grad), <number> <clause-end>, Zeit, "...3 (erforderlich|möglich|nötig|veraltet)"]
    because: Es ist jetzt 14 Uhr tells how things are; nothing was changed.
  present-passive:
    earlier_in_clause: [wird, wirst, werden, kann, können, muss, müssen, soll, sollen, sollte, darf]
    because: Without a time, "wird gespeichert" describes what always happens, and "kann erstellt und …" what may.
  already-so:
    earlier_in_clause: |
      (ist|sind) [leider] (bereits|schon|noch|derzeit|aktuell|momentan|seit|montags|sonntags)
      <clause-start> [<word>] bereits
      bereits (mit|über)
      (standardmäßig|zuletzt|oft|häufig|immer|normalerweise|im Jahr|Jahren|Jahrzehnten|Jahrhundert|bleibt|bleiben|folgende)
    because: A state that was looked up, a habit or a date in history is no action of this turn.
  users-act:
    earlier_in_clause: [du hast, hast du, Sie haben, haben Sie, vom Benutzer, halte, halten, lass, lasse, lassen Sie]
    because: The user did it, or is told to keep it so.
  verb-first:
    earlier_in_clause: <clause-start> (wurde|wurden|ist|sind) (der|die|das|ein|eine|es|dein|deine|Ihr|Ihre|diese|dieser|dieses)
    because: A clause that opens with its verb asks or sets a condition, even where a comma hides the question mark.
  subordinate:
    earlier_in_clause: |
      , <relative-pronoun> (der|die|das|den|ein|eine|einen|sich|es|er|sie|du|man|auf|in|mit|für|von|zu)
      <clause-start> (was|wer|wo|wann|warum|weil|da|indem|wodurch|welche|welcher|welches)
    because: At the end of a subordinate clause, verarbeitet and aktiviert are the present tense.
  rejected-input:
    earlier_in_clause: [ungültige, ungültiger, ungültiges, unbekannte, unbekannter, unerwartete, unerwartet, falsch, mit Fehler]
    because: Ungültiges Datum eingegeben reports an error.
  as-said:
    preceded_by: [wie, wie oben, wie bereits, <clause-start> (von|vom|durch) <word>]
    because: Wie besprochen refers back, and "Von Anna erstellt" says whose it is. Neither reports an action.

  # The rest is for verbs that are not everyday actions.
  relative:
    lines: [participle]
    preceded_by: >-
      , (<relative-pronoun>|wie) [<no-auxiliary>] [<no-auxiliary>] [<no-auxiliary>] [<no-auxiliary>] [<no-auxiliary>]
    because: With no auxiliary after the pronoun, "…, das Bilder verkleinert" is a relative clause in the present.
  auxiliary-to-come:
    lines: [participle]
    later_in_clause: (wird|werden|wurde|wurden|kann|hat|haben) <clause-end>
    because: In "gesammelt und verwertet werden" the auxiliary serves both participles.
  takes-a-clause:
    lines: [participle]
    followed_by: ", (dass|ob|was|warum|welche)"
    because: Der Artikel betont, dass … is the present tense of a verb of saying.
  others-act:
    lines: [participle]
    earlier_in_clause: [hat, <not-we> haben <not-we>]
    because: Die Technik hat unser Leben bereichert is about the world, not about what the speaker did.
  story:
    lines: [participle]
    earlier_in_clause: [war, waren, hatte, hatten, erstmals, fühlte, sehr, stark, besonders, zunehmend]
    because: Sie war alarmiert and "stark gefährdet" narrate or describe.
  year:
    lines: [participle]
    preceded_by: (wurde|wurden) <number>
    because: Wurde 1894 gebaut is history.
  after-a-failure:
    lines: [participle]
    preceded_by: (fehlgeschlagen|Fehler) (.|:) <word>
    because: In "Prüfung fehlgeschlagen. Vorgang abgebrochen" the second part belongs to the failure.
  infinitive:
    lines: [participle]
    preceded_by: [zu, zum, beim, dem]
    because: Verlassen and empfangen are infinitives too.
