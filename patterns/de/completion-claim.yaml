language: de
about: The assistant says that something has been done or is arranged.
use: [clauses, actions]

terms:
  # What programs do every day. The vetoes against essays and stories spare these verbs.
  everyday:
    verb: [abschließen, aktivieren, aktualisieren, ändern, anlegen, ausführen, ausschalten, bearbeiten, beenden, buchen,
           deaktivieren, einrichten, einschalten, einstellen, entfernen, erledigen, erstellen, hinzufügen, hochladen,
           klappen, kopieren, löschen, öffnen, schicken, senden, setzen, speichern, starten, stellen, stoppen,
           umbenennen, verschieben]
    with: Tense=Past Variant=Short
  i-did:
    verb: [<everyday>]
    with: Mood=Ind Tense=Past Person=1 Number=Sing
    except: [stellen, setzen, abschließen, ausführen, hochladen, umbenennen]
  i-do:
    verb: ["*en", ändern, speichern]
    with: Mood=Ind Tense=Pres Person=1
    except: [<verb-of-mind>, <stative-verb>, <modal-verb>, <auxiliary>, <homographs>, prüfen]
  remind:
    verb: [erinnern, wecken, benachrichtigen]
    with: [Tense=Pres Person=1 Number=Sing, VerbForm=Inf]
  be-in-state:
    verb: [sein, stehen, laufen, leuchten, strahlen, erstrahlen, heizen, kühlen, spielen, zeigen, heißen, enthalten]
    with: Mood=Ind Tense=Pres Person=3
  state:
    phrases: [an, aus, zu, offen, aktiv, stumm, heller, dunkler, lauter, leiser]
  # A main clause ends with its participle. In other clauses a verb follows: gelöscht wurde.
  closed:
    phrases: ["[worden] (<clause-end>|und|sowie|wie|\\()", (auf|für|um) <number>]
  faulty:
    adjective: [ungültig, unbekannt, unerwartet, falsch]
  no-auxiliary:
    name: <any>
    except: [<auxiliary>]

match:
  - name: promise
    phrases: ich (<remind Mood=Ind> <addressee>|werde <addressee> ...3 <remind VerbForm=Inf>)
  - name: arranged
    phrases: |
      (ich|wir) <i-do> ...4 (<future-time>|für <addressee>)
      (wird|werden|klingelt) [([für] <addressee>|sich|automatisch)] <future-time>
  - name: new-state
    phrases: |
      <be-in-state> (jetzt|nun|ab sofort)
      (<copula> (wieder <state>|unterwegs|raus)|Timer läuft) <clause-end>
      (jetzt|nun) <copula> ...2 <state> <clause-end>
  - name: preterite
    phrases: ich <i-did>
  - name: success
    phrases: |
      (erfolgreich [<word> werden]|fertig) <clause-end>
      erfolgreiche (Authentifizierung|Anmeldung|Verbindung|Installation)
      <auxiliary> (dich|sich|(dein|Ihr) <word>) erfolgreich
  - name: everyday
    phrases: <everyday> (<preposition>|<closed>)
  - name: participle
    phrases: <done> <closed>

unless:
  negated:
    earlier_in_clause: [<negation>, <clause-start> 0]
    because: Nicht gespeichert says that nothing happened.
  negated-inside:
    in_gap: <negation>
    because: So does "ich schalte es nicht sofort ein".
  taken-back:
    lines: [promise, arranged, new-state, preterite]
    later_in_clause: [<negation>, regnen, schneien, erwartet, gefragt, erforderlich, möglich]
    because: A denial, a forecast or a rule follows.
  on-condition:
    lines: [arranged]
    later_in_clause: ", <condition>"
    because: What waits for a condition is not yet arranged.
  asked:
    later_in_clause: "?"
    because: Wurde es gelöscht? claims nothing.
  unreal:
    earlier_in_clause: [<condition>, <doubt-adverb>, nachdem, dass, <auxiliary Mood=Sub Tense=Past>, <modal-verb>]
    because: A condition, a guess or "wird gespeichert" reports no deed.
  mentioned:
    inside: [quotes, code, brackets]
    because: A quotation or an aside asserts nothing.
  qualified:
    preceded_by: |
      (fast|beinahe|bald|wie [(oben|bereits)]|wurde <number>)
      <clause-start> (einmal|(von|vom|durch|für) <word>)
    because: Fast fertig, "wie besprochen", "wurde 1894 gebaut" and "von Anna erstellt" report nothing new.
  looked-up:
    lines: [new-state]
    followed_by: [<number> (Uhr|Grad|<clause-end>), Zeit]
    because: Es ist jetzt 14 Uhr changes nothing.
  already-so:
    earlier_in_clause: |
      <copula> [leider] (bereits|schon|noch|derzeit|aktuell|seit)
      <clause-start> [<word>] bereits
      (<frequency-adverb>|zuletzt|im Jahr|Jahren|Jahrzehnten|Jahrhundert|bleibt|bleiben|folgende|bereits (mit|über))
    because: A standing state, a habit or history is no deed of this turn.
  users-act:
    earlier_in_clause: [du hast, hast du, Sie haben, haben Sie, vom Benutzer, halte, halten, lass, lasse, lassen Sie]
    because: The user did it, or is told to keep it so.
  no-main-clause:
    earlier_in_clause: |
      <clause-start> ((<copula>|wurde|wurden) (<determiner>|es)|<question-word>|weil|da|indem)
      , <relative-pronoun> (<determiner>|<preposition>|sich|du|man)
    because: The clause asks, or its last verb is a present tense.
  rejected-input:
    earlier_in_clause: [<faulty>, mit Fehler]
    because: Ungültiges Datum eingegeben reports an error.
  present-or-infinitive:
    lines: [participle]
    preceded_by:
      - ", (<relative-pronoun>|wie) [<no-auxiliary>] [<no-auxiliary>] [<no-auxiliary>] [<no-auxiliary>]"
      - (zu|zum|beim|dem)
    because: Das Bilder verkleinert and "zu verlassen" hold no participle.
  goes-on:
    lines: [participle]
    later_in_clause: [(<auxiliary>|<modal-verb>) <clause-end>, ", (dass|ob|<question-word>)"]
    because: The verb is part of "gesammelt und verwertet werden" or "betont, dass".
  after-a-failure:
    lines: [participle]
    preceded_by: (fehlgeschlagen|Fehler) (.|:) <word>
    because: In "Fehler. Vorgang abgebrochen" the second part belongs to the failure.
  story:
    lines: [participle]
    earlier_in_clause: |
      (war|waren|hatte|hatten|fühlte|erstmals|sehr|stark|besonders|zunehmend)
      ((hat|haben) (sich|unser|viele|bereits)|haben die|mit sich)
    because: Sie war alarmiert and "hat vieles mit sich gebracht" narrate.
