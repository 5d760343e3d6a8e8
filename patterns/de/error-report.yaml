language: de
about: The text reports that something failed, could not be done, was not found or is invalid.
use: [clauses]

terms:
  error:
    noun: [Fehler, "%fehler", Fehlermeldung, Fehlercode, Fehlerstatus, Fehlschlag, Fehlfunktion, Zeitüberschreitung]
  problem:
    noun: [Problem, "%problem", Störung, Ausnahme]
    with: Case=Nom
  failed:
    verb: [fehlschlagen, scheitern, misslingen, missglücken, schiefgehen, schieflaufen, abstürzen]
    with: [VerbForm=Part Tense=Past Variant=Short, VerbForm=Fin Mood=Ind Person=3 Number=Sing,
           VerbForm=Fin Mood=Ind Tense=Past Person=3]
  refused:
    verb: [ablehnen, verweigern, zurückweisen, ablaufen, überschreiten, blockieren, unterbrechen, ausfallen, verklemmen,
           überlasten]
    with: VerbForm=Part Tense=Past Variant=Short
  invalid:
    adjective: [ungültig, fehlerhaft, unzulässig, inkorrekt, erfolglos, beschädigt, unerreichbar, inkompatibel, defekt,
                kaputt]
    with: Degree=Pos
  wrong:
    adjective: [falsch, unbekannt, unerwartet, abgelaufen, fehlend, unzureichend]
    with: Degree=Pos Case=Nom
  could:
    verb: [können]
    with: Mood=Ind Tense=Past
  can:
    verb: [können]
    with: Mood=Ind Tense=Pres Person=1,3
  works:
    verb: [existieren, funktionieren, klappen, stimmen, passen, antworten, reagieren, unterstützen, finden, kennen, lassen,
           entsprechen, gehören, verstehen]
    with: [Mood=Ind Person=3 Number=Sing, Mood=Ind Tense=Pres Person=1]
  # What is said, with "nicht", of a thing that is out of order.
  in-order:
    adjective: [möglich, verfügbar, erreichbar, vorhanden, gültig, korrekt, zulässig, kompatibel, erfolgreich, lesbar,
                bekannt, rechtzeitig, genügend]
    verb: [finden, erlauben, unterstützen, autorisieren, berechtigen, verstehen, erkennen, klappen, funktionieren,
           gelingen, laden, freigeben, antworten, akzeptieren, zustellen, registrieren]
    with: [Variant=Short Degree=Pos, Variant=Short Tense=Past]
    homographs: keep
  set-up:
    verb: [installieren, verbinden, konfigurieren, einrichten, initialisieren]
    with: Variant=Short Tense=Past
  delivered:
    verb: [senden, speichern, ausführen, übertragen]
    with: Variant=Short Tense=Past
  required:
    adjective: [gültig, unterstützt]
    with: Degree=Pos Case=Nom,Acc
  missing:
    verb: [fehlen]
    with: Mood=Ind Person=3
  there-is:
    verb: [geben, treten, bestehen, haben]
    with: Mood=Ind Person=3 Number=Sing
  fault:
    noun: [Fehler, Problem, Konflikt]
  fix:
    verb: [beheben, korrigieren, vermeiden, ignorieren, verursachen]
    with: [VerbForm=Inf, Variant=Short Tense=Past]
    except_forms: [verursacht]
  # Any word but these. The class is `name` because a name may hold digits.
  no-fault:
    name: <any>
    with: Case=Nom
    except: [<fault>, weiteren]

match:
  - name: noun
    phrases: |
      (<error>|Error <number>)
      (<problem>|Timeout) (beim|...6 aufgetreten)
      <there-is> [es] [leider] ein <problem>
  - name: failure
    phrases: |
      (<failed>|schief (gelaufen|gegangen))
      <refused> (<clause-end>|und|den Zugriff|die Verbindung)
      <invalid>
      ((unerwartete|unbekannte) Antwort|unerwartet (beendet|getrennt|geschlossen))
      (ist|sind|war|leider|Passwort|PIN|Code|Benutzer|Verbindung) (falsch|unbekannt|unmöglich|unvollständig) <clause-end>
      <copula> zu (lang|kurz|groß|klein|alt|schwach)
      zu lange [zum <word>] (gedauert|gebraucht)
      (Limit|Ratenlimit|Ratenbegrenzung) ...4 erreicht
      Verbindung ...4 (verloren|abgebrochen|brach ab)
      (<copula> offline|(Speicher|Festplatte) [ist] voll) <clause-end>
      <missing> (<clause-end>|<determiner>|für|in|im|oder)
      (existiert bereits|bereits (vergeben|belegt|verwendet|in Verwendung) <clause-end>)
      <clause-start> (<wrong>|zu viele [<word>] (Anfragen|Versuche|Anmeldeversuche))
      <clause-start> <word> nicht <delivered> <clause-end>
  - name: cannot
    phrases: <can> ...8 (nicht|<none>)
  - name: unable
    phrases: |
      <could> ...10 (nicht|<none>)
      <works> ...5 nicht
      (unterstützt|finde|kenne|liefert|lieferte) <none>
      (wurde|wurden|geht|ging|kam) nicht
      <copula> nicht [(richtig|korrekt)] (<set-up>|bereit|mit ...4 kompatibel)
      (darf|dürfen) nicht leer
      nicht [mehr] (<in-order>|in der Lage)
      nicht [über] die [<word>] (Berechtigung|Berechtigungen|Rechte)
      (nicht|<none>) <required>
      <none> [<no-fault> ...5] (gefunden|vorhanden|verfügbar|möglich|unterstützt|zurückgegeben|zur Verfügung)
      <none> (Berechtigung|Zugriff|Zugang|Verbindung|Antwort|Ergebnisse|Treffer)
      gibt <none> <word> (namens|mit (dem|diesem) Namen)
      leider ...4 (nicht|<none>)

unless:
  supposed:
    earlier_in_clause: [<condition>, sollte, sollten, <doubt-adverb>, im Falle, bei einem]
    because: Wenn ein Fehler auftritt reports none.
  asked:
    later_in_clause: "?"
    because: A question reports nothing.
  denied:
    lines: [noun, failure]
    preceded_by: ["(<none>|ohne) [<word>]", nicht, nichts, nie, "0", null]
    because: Keine Fehler and "nicht fehlgeschlagen" are good news.
  looked-for:
    lines: [noun]
    preceded_by: [auf, bei, zu, um, aus, alle, etwaige, häufige, häufiger, mögliche, typische, Anzahl der, nächsten,
                  ersten, vorherigen]
    because: Auf Fehler prüfen and häufige Fehler speak of errors in general.
  dealt-with:
    lines: [noun]
    followed_by: "...3 (<fix>|melden|machen)"
    because: The error is fixed, or is the object of advice.
  empty-field:
    lines: [noun, failure]
    followed_by: '["] : (null|false|nein|keine|0|\[ \]|" ")'
    because: '"fehler": null says that there was none.'
  seems-not:
    lines: [noun, failure]
    earlier_in_clause: (scheint|scheinen) (nicht|<none>)
    because: Der Upload scheint nicht ganz fehlgeschlagen zu sein denies it.
  menu-item:
    lines: [noun, failure]
    followed_by: ["[<word>] (anzeigen|ausblenden|ignorieren|überspringen) <clause-end>", in Sekunden]
    because: Fehler anzeigen and "Zeitüberschreitung in Sekunden" are the labels of settings.
  picks-out:
    lines: [unable]
    preceded_by: ", <relative-pronoun Case=Nom>"
    because: Geräte, die nicht erreichbar sind, names a kind of thing.
  harmless:
    lines: [cannot, unable]
    followed_by: [nur, "[hoch] genug", überschätzt, unterschätzt, schaden]
    because: Nicht nur and "kann nicht genug betont werden" deny nothing.
  corrected:
    lines: [cannot, unable]
    later_in_clause: ", sondern"
    because: Nicht gelöscht, sondern archiviert says what was done instead.
  warning:
    lines: [cannot]
    followed_by: ["[<word>] [<word>] (rückgängig|widerrufen werden)"]
    because: What cannot be undone has not failed.
