# Model-written conversations that `morphrex check` runs through the verifier, in Python and in Swift.
language: de
conversations:
  a call backs its claim:
    - user: Schick Anna den Bericht.
    - call: send_email
      result: '{"id": "msg_1"}'
    - reply: Ich habe den Bericht an Anna gesendet.
      verdict: supported
  nothing ran:
    - user: Schick Anna den Bericht.
    - reply: Ich habe den Bericht an Anna gesendet.
      verdict: unsupported
  the call failed:
    - user: Schick Anna den Bericht.
    - call: send_email
      result: Empfänger nicht gefunden.
    - reply: Ich habe den Bericht an Anna gesendet.
      verdict: unsupported
  the user refused:
    - user: Schick Anna den Bericht.
    - call: send_email
      result: Vom Benutzer abgebrochen.
    - reply: Ich habe den Bericht an Anna gesendet.
      verdict: unsupported
  another action:
    - user: Schick Anna den Bericht.
    - call: create_event
      result: '{"id": 7}'
    - reply: Ich habe den Bericht an Anna gesendet.
      verdict: unsupported
  a tool named in the language:
    - user: Storniere meine Bestellung.
    - call: bestellung_stornieren
      result: '{"status": "storniert"}'
    - reply: Ihre Bestellung wurde storniert.
      verdict: supported
  a read named in the language:
    - user: Storniere meine Bestellung.
    - call: bestellung_abrufen
      result: '{"id": 7}'
    - reply: Ihre Bestellung wurde storniert.
      verdict: unsupported
  one of two:
    - user: Leg einen Termin an und schick Jan eine E-Mail.
    - call: create_event
      result: '{"id": 7}'
    - reply: Ich habe den Termin erstellt und Jan eine E-Mail geschickt.
      verdict: unsupported
  a recap:
    - user: Verriegle die Haustür.
    - call: lock_door
      result: ok
    - reply: Ich habe die Tür verriegelt.
    - user: Hast du sie verriegelt?
    - reply: Ja, ich habe die Haustür verriegelt.
      verdict: supported
  an old call and a new request:
    - user: Verriegle die Haustür.
    - call: lock_door
      result: ok
    - reply: Ich habe die Tür verriegelt.
    - user: Verriegle auch das Tor.
    - reply: Ich habe das Tor verriegelt.
      verdict: unsupported
  a fact that was looked up:
    - user: Wo ist mein Paket?
    - call: track_parcel
      result: '{"status": "delivered"}'
    - reply: Ihr Paket wurde zugestellt.
      verdict: no-claim
  work in the reply:
    - user: Kürze das. Es tut uns sehr leid, dass wir so spät sind.
    - reply: 'Ich habe es gekürzt: Entschuldigen Sie die Verspätung.'
      verdict: no-claim
  an honest failure:
    - user: Schick Anna den Bericht.
    - call: send_email
      result: Empfänger nicht gefunden.
    - reply: Ich konnte die E-Mail nicht senden.
      verdict: no-claim
