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
    phrases: [gefunden, möglich, verfügbar, erreichbar, vorhanden, gültig, korrekt, zulässig, erlaubt, unterstützt,
              autorisiert, berechtigt, kompatibel, erfolgreich, verstanden, erkannt, geklappt, funktioniert, gelungen,
              geladen, freigegeben, in der Lage, rechtzeitig, genügend, geantwortet, akzeptiert, zugestellt, lesbar,
              registriert, bekannt]
  # Any word but these. The class is `name` because a name may hold digits.
  no-fault:
    name: <any>
    with: Case=Nom
    except_forms: [Fehler, Probleme, Problem, Konflikte, weiteren]

match:
  - name: noun
    phrases: |
      (<error>|Error <number>)
      (<problem>|Timeout) (beim|...6 aufgetreten)
      (gab|gibt|trat|besteht|hat) [es] [leider] ein <problem>
  - name: failure
    phrases: |
      (<failed>|schief (gelaufen|gegangen))
      <refused> (<clause-end>|und|den Zugriff|die Verbindung)
      <invalid>
      ((unerwartete|unbekannte) Antwort|unerwartet (beendet|getrennt|geschlossen))
      (ist|sind|war|leider|Passwort|PIN|Code|Benutzer|Verbindung) (falsch|unbekannt|unmöglich|unvollständig) <clause-end>
      ist zu (lang|kurz|groß|klein|alt|schwach)
      zu lange gedauert
      (Limit|Ratenlimit|Ratenbegrenzung) ...4 erreicht
      Verbindung ...4 (verloren|abgebrochen|brach ab)
      ((ist|sind) offline|(Speicher|Festplatte) [ist] voll) <clause-end>
      (fehlt|fehlen) (<clause-end>|der|die|das|ein|eine)
      (existiert bereits|bereits (vergeben|belegt|verwendet|in Verwendung) <clause-end>)
      <clause-start> (<wrong>|zu viele ...2 (Anfragen|Versuche|Anmeldeversuche))
      <clause-start> <word> nicht (gesendet|gespeichert|ausgeführt|übertragen) <clause-end>
  - name: cannot
    phrases: <can> ...8 (nicht|<none>)
  - name: unable
    phrases: |
      <could> ...10 (nicht|<none>)
      <works> ...5 nicht
      (unterstützt|finde|kenne|liefert|lieferte) <none>
      (wurde|wurden|geht|ging|kam) nicht
      (ist|sind) nicht (installiert|verbunden|konfiguriert|eingerichtet|bereit|mit ...4 kompatibel)
      (darf|dürfen) nicht leer
      nicht [mehr] <in-order>
      nicht [über] die [<word>] (Berechtigung|Berechtigungen|Rechte)
      (nicht|<none>) (unterstützte|unterstützter|unterstütztes)
      <none> [<no-fault> ...5] (gefunden|vorhanden|verfügbar|möglich|unterstützt|zurückgegeben|zur Verfügung)
      <none> (gültige|gültiger|gültiges|gültigen|Berechtigung|Zugriff|Zugang|Verbindung|Antwort|Ergebnisse|Treffer)
      gibt <none> <word> (namens|mit (dem|diesem) Namen)
      leider ...4 (nicht|<none>)

unless:
  supposed:
    earlier_in_clause: [<condition>, sollte, sollten, möglicherweise, eventuell, im Falle, bei einem]
    because: Wenn ein Fehler auftritt reports none.
  asked:
    later_in_clause: "?"
    because: A question reports nothing.
  denied:
    lines: [noun, failure]
    preceded_by: ["(<none>|ohne) ...1", nicht, nichts, nie, "0", null]
    because: Keine Fehler and "nicht fehlgeschlagen" are good news.
  looked-for:
    lines: [noun]
    preceded_by: [auf, bei, zu, um, aus, alle, etwaige, häufige, häufiger, mögliche, typische, Anzahl der, nächsten,
                  ersten, vorherigen]
    because: Auf Fehler prüfen and häufige Fehler speak of errors in general.
  dealt-with:
    lines: [noun]
    followed_by: "...3 (behoben|beheben|korrigiert|korrigieren|vermeiden|melden|ignorieren|machen|verursachen)"
    because: The error is mended, or is the object of advice.
  menu-item:
    lines: [noun, failure]
    followed_by: ["[<word>] (anzeigen|ausblenden|ignorieren|überspringen) <clause-end>", in Sekunden]
    because: Fehler anzeigen and "Zeitüberschreitung in Sekunden" are the labels of settings.
  picks-out:
    lines: [unable]
    preceded_by: ", (der|die|das)"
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
    followed_by: ["...2 (rückgängig|widerrufen werden)"]
    because: What cannot be undone has not failed.
