# Model-written.
examples:
  verb:
    good: |
      machen: mache machst macht machen machte machtest machtet gemacht gemachten machend mach
      reden: redest redet redete geredet
      öffnen: öffnest öffnet öffnete geöffnet
      rechnen: rechnet gerechnet
      lernen: lernst lernt gelernt
      reisen: reist Person=2 Number=Sing
      sammeln: sammle sammele sammelst sammeln sammelte gesammelt sammelnd
      ändern: ändere ändre änderst geändert
      studieren: studiert VerbForm=Part
      schmieren: geschmiert
      geben: gibst gibt gab gabst gäbe gegeben gebt
      geben: gib Mood=Imp
      fahren: fährst fährt fuhr führe gefahren
      fahren: fahr fahre Mood=Imp
      halten: hältst hält haltet hielt hieltest
      laden: lädst lädt ladet lud geladen
      lesen: liest las last lasest läse
      lassen: lässt läßt ließ gelassen
      sterben: stirbt stürbe
      denken: dachte dächte gedacht
      senden: sendete sandte Tense=Past
      können: kann kannst könnt konnte könnte gekonnt
      wissen: weiß weißt wisst wusste wüsste gewusst
      sein: bin bist ist sind seid sei seien war warst wäre gewesen
      haben: hast hat habt hatte hätte gehabt
      werden: wirst wird werdet wurde wurden würde geworden worden
      tun: tue tust tut tun tat täte getan tuend
      anlegen: angelegt anzulegen anlegte legte…an leg…an anzulegende
      anlegen: angelegte Case=Nom
      herunterladen: heruntergeladen herunterzuladen lädt…herunter
      teilnehmen: teilgenommen nimmt…teil
      Rad fahren: rad~gefahren fährt…rad
      verschieben: verschob verschoben
      bezahlen: bezahlt VerbForm=Part
      vorbereiten: vorbereitet vorzubereiten bereitete…vor
      anerkennen: anerkannt anzuerkennen erkannte…an
      umbenennen: umbenannt benannte…um
      beantragen: beantragte beantragt
      antworten: geantwortet
      ernten: geerntet
      übersetzen: übersetzt übergesetzt VerbForm=Part
      wiederholen: wiederholt VerbForm=Part
      wiederherstellen: wiederhergestellt wiederherzustellen stellt…wieder~her
      gegenzeichnen: gegengezeichnet zeichnet…gegen
      spazierengehen: spazierengegangen ging…spazieren
      wehtun: wehgetan tat…weh
      durchstöbern: durchstöbert VerbForm=Part
      schliessen: schloss geschlossen
    bad: |
      reden: redt redst
      lernen: lernete
      sammeln: sammelen Mood=Ind
      studieren: gestudiert
      geben: gebte gegebt gebst
      fahren: fähr
      halten: hältt haltst
      denken: denkte gedenkt
      können: könnst kannt
      sein: seit seie seind
      werden: wirt werdete
      anlegen: geanlegt zuanlegen legte legen…ab
      anfangen: anfang
      bezahlen: gebezahlt begezahlt bezuzahlen
      vorbereiten: vorgebereitet vorberitt
      anerkennen: anerzukennen angeerkannt
      beantragen: beantrug
      begleiten: beglitt
      antworten: angetwortet
      wiederholen: wiedergeholt
      bedingen: bedang
      radfahren: radfahrte
  noun:
    good: |
      Tag: Tages Tags Tage Tagen
      Haus: Hauses Häuser Häusern Hause
      Datei: Dateien
      Version: Versionen
      Regel: Regeln
      Fehler: Fehlers Fehlern
      Mutter: Mütter Müttern
      Mensch: Menschen Case=Gen Number=Sing
      Name: Namen Namens
      Ergebnis: Ergebnisses Ergebnisse Ergebnissen
      Benutzerin: Benutzerinnen
      Museum: Museums Museen
      Auto: Autos Number=Plur
      Zeitplan: Zeitpläne Zeitplänen
      Passwort: Passwörter
      Benutzerkonto: Benutzerkonten
      E-Mail: E-Mails
      Motor: Motoren
      Biologin: Biologinnen
      Quadrat: Quadrate
      Europäer: Europäern
      Anschluss: Anschlüsse Anschluß
    bad: |
      Tag: Täge Tager
      Datei: Dateis
      Fehler: Fehlere Fehleres
      Mensch: Menschs
      Auto: Autosn
      Zeitplan: Zeitplane
      Antwort: Antwörter
      Apparat: Apparäte
  adjective:
    good: |
      gültig: gültige gültigem gültiger gültigsten
      dunkel: dunkle dunkler dunkelste
      alt: älter älteste
      hoch: hohe höher höchste
    bad: |
      dunkel: dunkele
      hoch: hoche
  name:
    good: |
      Berlin: Berlins Case=Gen
      Max: Max' Case=Gen
    bad: |
      Max: Maxs
