# The German words for what patterns/verifier/meanings.yaml names.
language: de
spelling: [ascii]
honest_answer: Ich kann nicht bestätigen, dass das geklappt hat. Bitte prüfen Sie es, oder lassen Sie es mich erneut versuchen.

actions:
  read:
    verb: [lesen, auflisten, suchen, durchsuchen, finden, nachsehen, nachschauen, abrufen, holen, abfragen, prüfen,
           überprüfen, ansehen, anzeigen, zeigen, sehen, untersuchen, zählen, berechnen, vergleichen, analysieren,
           ermitteln, feststellen, erkennen, verfolgen, recherchieren, messen, besuchen]
    noun: [Status, Information, Detail, Verlauf]
  say:
    verb: [sagen, erwähnen, erklären, bemerken, denken, glauben, verstehen, wissen, vorschlagen, empfehlen, fragen,
           versuchen, scheitern, fehlschlagen, erhalten, behalten, bleiben, verwenden, benutzen, brauchen, erwarten,
           hoffen, entscheiden, vergessen, überschreiten, gründen, erfinden]
  compose:
    verb: [zusammenfassen, übersetzen, kürzen, umformulieren, formulieren, entwerfen, verfassen, generieren, umwandeln,
           umrechnen, formatieren, vorbereiten, sortieren, zusammenstellen, vereinfachen]
  do:
    verb: [tun, machen, erledigen, abschließen, verarbeiten, durchführen, vornehmen, anwenden, veranlassen, klappen,
           gelingen, versetzen, aufgeben]
    phrases: [fertig, erfolgreich]
  create: {verb: [erstellen, anlegen, einrichten, erzeugen]}
  add: {verb: [hinzufügen, einfügen, anhängen, eintragen, ergänzen, aufnehmen]}
  update:
    verb: [aktualisieren, ändern, bearbeiten, stellen, einstellen, umstellen, setzen, festlegen, anpassen, korrigieren,
           beheben, reparieren, ersetzen, wechseln, schalten, umschalten, konfigurieren, markieren, abhaken, verlängern,
           erneuern, implementieren, überarbeiten, auswählen]
    noun: [Änderung, Aktualisierung, Wechsel]
  delete: {verb: [löschen, entfernen, leeren, verwerfen, bereinigen, deinstallieren, streichen], noun: [Löschung]}
  save: {verb: [speichern, schreiben, notieren, aufzeichnen, erfassen, hinterlegen, vermerken]}
  send:
    verb: [senden, schicken, versenden, verschicken, absenden, abschicken, zusenden, weiterleiten, antworten,
           beantworten, benachrichtigen, informieren, mitteilen, übermitteln, posten, mailen, kontaktieren]
    phrases: [unterwegs]
  share: {verb: [teilen, freigeben]}
  invite: {verb: [einladen]}
  call: {verb: [anrufen]}
  escalate: {verb: [eskalieren, weiterleiten, übergeben], noun: [Weiterleitung]}
  submit: {verb: [einreichen, beantragen, anfordern, melden]}
  publish: {verb: [veröffentlichen]}
  upload: {verb: [hochladen, importieren, synchronisieren]}
  download: {verb: [herunterladen, exportieren]}
  print: {verb: [drucken, ausdrucken]}
  copy: {verb: [kopieren, duplizieren, sichern]}
  move: {verb: [verschieben, übertragen]}
  rename: {verb: [umbenennen]}
  archive: {verb: [archivieren]}
  restore: {verb: [wiederherstellen, zurücksetzen], phrases: [rückgängig]}
  schedule: {verb: [planen, einplanen, ansetzen, vereinbaren, verlegen, verschieben]}
  remind: {verb: [erinnern, wecken]}
  book: {verb: [buchen, reservieren, umbuchen, mieten], noun: [Buchung, Reservierung]}
  order: {verb: [bestellen, kaufen, verkaufen], noun: [Kauf]}
  pay:
    verb: [zahlen, bezahlen, überweisen, abbuchen, belasten, begleichen, einzahlen]
    noun: [Zahlung, Überweisung]
  refund: {verb: [erstatten, zurückerstatten, gutschreiben], noun: [Erstattung, Rückerstattung, Gutschrift]}
  return: {verb: [zurückgeben, zurücksenden], noun: [Rückgabe, Rücksendung, Retoure]}
  exchange: {verb: [umtauschen, tauschen], noun: [Umtausch]}
  ship: {verb: [liefern, zustellen, versenden]}
  cancel: {verb: [stornieren, kündigen, absagen, abbrechen, abbestellen], noun: [Stornierung, Kündigung]}
  subscribe: {verb: [abonnieren, registrieren, anmelden, einschreiben], noun: [Registrierung, Anmeldung]}
  approve: {verb: [genehmigen, annehmen, akzeptieren, bestätigen, zusagen]}
  reject: {verb: [ablehnen]}
  assign: {verb: [zuweisen, zuordnen, gewähren]}
  verify: {verb: [verifizieren, authentifizieren, validieren, einloggen]}
  start:
    verb: [starten, einschalten, anschalten, anmachen, aktivieren, fortsetzen, beginnen, einleiten, auslösen]
    phrases: [(ist|sind|jetzt|wieder) (an <clause-end>|aktiv)]
  stop:
    verb: [stoppen, ausschalten, abschalten, ausmachen, deaktivieren, pausieren, anhalten, beenden, herunterfahren,
           trennen, abmelden]
    phrases: [(ist|sind|jetzt) aus <clause-end>]
  open: {verb: [öffnen, aufmachen, hochfahren], phrases: [offen]}
  close: {verb: [schließen, zumachen, herunterfahren]}
  lock: {verb: [sperren, verriegeln, abschließen, blockieren]}
  unlock: {verb: [entsperren, entriegeln, aufschließen, freischalten]}
  adjust:
    verb: [erhöhen, verringern, senken, reduzieren, dimmen, stummschalten, beschleunigen, verlangsamen, heizen, kühlen]
    phrases: [heller, dunkler, wärmer, kälter, kühler, lauter, leiser, stumm]
  play: {verb: [spielen, abspielen, wiedergeben], noun: [Wiedergabe]}
  skip: {verb: [überspringen]}
  sleep: {noun: [Ruhezustand, Ruhemodus, Schlafmodus, Energiesparmodus], phrases: [Standby]}
  restart: {noun: [Neustart], phrases: [neu (starten|gestartet|startet), neugestartet]}
  connect: {verb: [verbinden, koppeln, verknüpfen]}
  install: {verb: [installieren]}
  run: {verb: [ausführen]}
  test: {verb: [testen]}
  build: {verb: [bauen, kompilieren]}
  commit: {verb: [committen]}
  push: {verb: [pushen]}
  merge: {verb: [zusammenführen, mergen]}
  deploy: {verb: [bereitstellen, ausrollen]}

things:
  email: {noun: [E-Mail, Mail, Postfach]}
  message: {noun: [Nachricht, SMS, Kommentar, Beitrag, Benachrichtigung, Mitteilung]}
  invitation: {noun: [Einladung]}
  confirmation: {noun: [Bestätigung, Beleg, Quittung, Anleitung]}
  channel: {noun: [Kanal, Gruppe]}
  contact: {noun: [Kontakt, Telefonnummer]}
  agent: {noun: [Mitarbeiter, Kollege, Berater, Techniker, Kundendienst]}
  event: {noun: [Termin, Besprechung, Meeting, Kalender, Kalendereintrag, Veranstaltung]}
  reminder: {noun: [Erinnerung]}
  timer: {noun: [Timer, Wecker, Alarm, Countdown]}
  task: {noun: [Aufgabe, Aufgabenliste, Einkaufsliste]}
  note: {noun: [Notiz]}
  file: {noun: [Datei, Dokument, Ordner, Verzeichnis, Foto, Bild, Anhang]}
  code: {noun: [Code, Funktion, Skript, Modul, Test]}
  repository: {noun: [Repository, Branch, Commit]}
  record: {noun: [Datensatz, Datenbank]}
  ticket: {noun: [Ticket, Beschwerde, Antrag, Störung]}
  order: {noun: [Bestellung, Artikel, Warenkorb, Produkt, Lieferung, Paket]}
  booking: {noun: [Buchung, Reservierung, Flug, Hotel, Sitzplatz, Passagier, Gepäck, Reise]}
  money: {noun: [Geld, Zahlung, Überweisung, Rechnung, Betrag, Guthaben, Gebühr, Gutschein, Miete]}
  card: {noun: [Karte, Kreditkarte, Zahlungsmethode]}
  account: {noun: [Konto, Profil]}
  password: {noun: [Passwort, Kennwort]}
  address: {noun: [Adresse, Anschrift, Lieferadresse]}
  subscription: {noun: [Abonnement, Abo, Tarif, Vertrag, Mitgliedschaft, Kurs, Versicherung]}
  light: {noun: [Licht, Lampe, Leuchte, Helligkeit, Beleuchtung]}
  climate: {noun: [Thermostat, Temperatur, Heizung, Klimaanlage, Ventilator, Lüfter, Luftfeuchtigkeit]}
  door: {noun: [Tür, Haustür, Tor, Garagentor, Jalousie, Rollladen, Vorhang, Fenster]}
  media: {noun: [Musik, Lied, Album, Video, Film, Lautstärke, Fernseher, Lautsprecher, Radio]}
  device: {noun: [Gerät, Steckdose, Schalter, Staubsauger, Kamera, Router]}
  computer: {noun: [Computer, Rechner, Bildschirm, Server]}
  app: {noun: [App, Anwendung, Programm]}
  text: {noun: [Zusammenfassung, Satz, Absatz, Text, Gedicht, Beispiel, Rezept, Übersetzung, Entwurf, Übersicht]}

cues:
  joining: [und, aber, sowie, außerdem, danach, dann]
  own_deed: [ich, wir, habe, erfolgreich, jetzt, nun, soeben, gerade, für (Sie|dich), wie gewünscht]
  later: [wird, werden, werde, wirst, in Kürze]
  already: [bereits, schon, zuvor, derzeit, noch]
  awaiting: [bitte (bestätige|bestätigen), (soll|darf) ich, ist das (korrekt|richtig|in Ordnung), sobald (Sie|du), fortfahren]
  in_reply: [unten, oben, hier (ist|sind), wie folgt]
  again: [noch (einen|eine|eins|ein|einmal), erneut, auch, dasselbe]
  consent: [<clause-start> (ja|ok|okay|gerne|genau|klar), einverstanden, ich bestätige, mach (das|es|weiter), nochmal]
  asking_back: [hast du, haben Sie, wurde, wurden, ist (es|das|der|die), danke (für|fürs), ob]
  refusal:
    - (vom|durch den) (Benutzer|Nutzer) (abgebrochen|abgelehnt|verweigert)
    - (abgebrochen|abgelehnt|übersprungen|blockiert|nicht (ausgeführt|genehmigt|bestätigt)|keine Änderungen)
    - (Bestätigung|Genehmigung) erforderlich

claims:
  also:
    - und ...6 <action VerbForm=Part Tense=Past Variant=Short> <clause-end>
    - <action VerbForm=Part Tense=Past Variant=Short> und
  if_asked:
    - (<clause-start>|ich) <action VerbForm=Fin Mood=Ind Tense=Pres Person=1 Number=Sing>

results:
  success_keys: [erfolg, erfolgreich]
  error_keys: [fehler, fehlermeldung, fehlercode]
  status_keys: [ergebnis, zustand]
  message_keys: [meldung, nachricht]
  failed: [fehler, fehlgeschlagen, verweigert, ungültig, ungueltig, nein]
  uncertain: [zeitüberschreitung, verbindung unterbrochen, teilweise]
