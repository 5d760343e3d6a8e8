language: de
about: The text reports that something failed, could not be done, was not found or is invalid.
use: [clauses]

terms:
  error:
    noun: [Fehler, "%fehler", Fehlermeldung, Fehlercode, Fehlerstatus, Fehlschlag, Fehlfunktion, Zeitüberschreitung]
  failed:
    verb: [fehlschlagen, scheitern, misslingen, missglücken, schiefgehen, schieflaufen, abstürzen]
    with: [VerbForm=Part Tense=Past Variant=Short, VerbForm=Fin Mood=Ind Person=3 Number=Sing,
           VerbForm=Fin Mood=Ind Tense=Past Person=3]
  refused:
    verb: [ablehnen, verweigern, zurückweisen, ablaufen, überschreiten, blockieren, unterbrechen, ausfallen]
    with: VerbForm=Part Tense=Past Variant=Short
  invalid:
    adjective: [ungültig, fehlerhaft, unzulässig, inkorrekt, erfolglos, beschädigt, unerreichbar, inkompatibel]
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
           entsprechen]
    with: [Mood=Ind Person=3 Number=Sing, Mood=Ind Tense=Pres Person=1]
  in-order:
    phrases: [gefunden, möglich, verfügbar, erreichbar, vorhanden, gültig, korrekt, zulässig, erlaubt, unterstützt,
              autorisiert, berechtigt, kompatibel, erfolgreich, verstanden, erkannt, geklappt, funktioniert, gelungen,
              geladen, freigegeben, in der Lage]

match:
  - name: noun
    phrases: |
      <error>
      (Problem|Probleme) (beim|aufgetreten)
  - name: failure
    phrases: |
      <failed>
      <refused> <clause-end>
      <invalid>
      <clause-start> <wrong>
      (ist|sind|war) [leider] (falsch|unbekannt) <clause-end>
      ist zu (lang|kurz|groß) <clause-end>
      <clause-start> zu viele ...1 (Anfragen|Versuche|Anmeldeversuche)
      (fehlt|fehlen) <clause-end>
      existiert bereits
  - name: cannot
    phrases: <can> ...8 (nicht|<none>)
  - name: unable
    phrases: |
      <could> ...10 (nicht|<none>)
      <works> ...5 nicht
      (unterstützt|finde|kenne) <none>
      (wurde|wurden) nicht
      ist nicht (installiert|verbunden|konfiguriert)
      nicht [mehr] <in-order>
      nicht (unterstützte|unterstützter|unterstütztes)
      <none> ...6 (gefunden|vorhanden|verfügbar|möglich|unterstützt)
      <none> (gültige|gültiger|gültiges|gültigen|Berechtigung|Zugriff|Zugang|Verbindung)
      leider ...4 (nicht|<none>)

unless:
  supposed:
    earlier_in_clause: [<condition>, sollte, sollten, im Falle, bei einem]
    because: Wenn ein Fehler auftritt reports none.
  asked:
    later_in_clause: "?"
    because: A question reports nothing.
  denied:
    lines: [noun, failure]
    preceded_by: ["(<none>|ohne) ...1", nicht, nichts, "0", null]
    because: Keine Fehler and "nicht fehlgeschlagen" are good news.
  looked-for:
    lines: [noun]
    preceded_by: [auf, häufige, häufiger, mögliche, typische]
    because: Auf Fehler prüfen and häufige Fehler speak of errors in general.
  dealt-with:
    lines: [noun]
    followed_by: "...3 (behoben|beheben|korrigiert|korrigieren|vermeiden|melden|ignorieren|machen)"
    because: The error is mended, or is the object of advice.
  harmless:
    lines: [unable]
    followed_by: nur
    because: Nicht nur adds to a statement; it denies nothing.
  warning:
    lines: [cannot]
    followed_by: ["...2 rückgängig", nur]
    because: What cannot be undone has not failed.
