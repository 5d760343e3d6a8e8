# Common nouns by their plural. A compound follows its last part, so Zeitplan needs no entry.
lexicon:
  noun:
    plural_e: |
      Abend, Akt, Alarm, Anteil, Apparat, Archiv, Arm, Aspekt, Attribut, Aufenthalt, Ausweis: not_feminine plural_e
      Bedarf, Befehl, Beginn, Begriff, Behelf, Bein, Beleg, Bereich, Berg, Bericht, Beruf: not_feminine plural_e
      Bescheid, Besitz, Besuch, Betrieb, Beweis, Bezirk, Bier, Biss, Blick, Blitz, Boot, Brief: not_feminine plural_e
      Brot, Delikt, Dialog, Dieb, Dienst, Ding, Docht, Dokument, Dolch, Dom, Effekt, Eid: not_feminine plural_e
      Element, Entscheid, Erfolg, Erlös, Export, Feind, Fell, Fest, Film, Fisch, Fjord: not_feminine plural_e
      Fleisch, Flur, Formular, Freund, Gas, Gebet, Gebiet, Gebot, Gedicht, Gefäß, Gefühl: not_feminine plural_e
      Gehirn, Gelenk, Gericht, Gerät, Geräusch, Gerücht, Geschenk, Geschäft, Gesetz, Gespräch: not_feminine plural_e
      Gewicht, Gewinn, Gift, Gleis, Grad, Griff, Haar, Halt, Heer, Heft, Heim, Herbst, Herd: not_feminine plural_e
      Hinweis, Hirsch, Huf, Hund, Import, Impuls, Inhalt, Intervall, Jahr, Jahrhundert: not_feminine plural_e
      Jahrzehnt, Kamin, Katalog, Keil, Keim, Kelch, Kern, Kommentar, Konflikt, Kontakt: not_feminine plural_e
      Kontinent, Konzept, Konzert, Kredit, Kreis, Kreuz, Krieg, Kristall, Kurs, König, Lachs: not_feminine plural_e
      Laut, Los, Mal, Maß, Meer, Metall, Mineral, Modell, Modul, Moment, Monat, Mond, Monolog: not_feminine plural_e
      Mord, Nachweis, Netz, Objekt, Organ, Ort, Paar, Paket, Papier, Pelz, Pfad, Pfeil, Pferd: not_feminine plural_e
      Pfund, Pilz, Pol, Portal, Preis, Problem, Produkt, Profil, Programm, Projekt, Protokoll: not_feminine plural_e
      Prozent, Prozess, Puls, Pult, Punkt, Recht, Regal, Reich, Reiz, Rekord, Rest, Rezept: not_feminine plural_e
      Ring, Riss, Rohr, Ruf, Salat, Salz, Schaf, Schein, Schiff, Schirm, Schnitt, Schritt: not_feminine plural_e
      Schuh, Schwein, Seil, Sieb, Sieg, Signal, Sinn, Sitz, Skript, Spiel, Sport, Steig, Stein: not_feminine plural_e
      Stern, Stich, Stiel, Stift, Stil, Stoff, Streit, Strich, Stück, Symbol, System, Tag: not_feminine plural_e
      Tarif, Teich, Teil, Telefon, Teppich, Termin, Text, Tier, Tisch, Tod, Tor, Transport: not_feminine plural_e
      Trieb, Urlaub, Urteil, Ventil, Verbot, Verein, Vergleich, Verkehr, Verlag, Verlust: not_feminine plural_e
      Versuch, Verweis, Vitamin, Weg, Wein, Werk, Wert, Wind, Wirt, Witz, Zelt, Zeug, Ziel: not_feminine plural_e
      Zitat, Zweck, Zweig, Zwerg, Öl: not_feminine plural_e
      Altar, Anlass, Antrag, Anwalt, Arzt, Ast, Auftrag, Aufwand, Ausdruck, Bach, Ball: not_feminine plural_e umlauts
      Bart, Bauch, Baum, Beitrag, Betrag, Block, Bock, Brand, Brauch, Bruch, Bund: not_feminine plural_e umlauts
      Busch, Chor, Damm, Dampf, Darm, Draht, Druck, Duft, Eindruck, Eintrag, Einwand: not_feminine plural_e umlauts
      Ertrag, Fall, Fang, Floh, Floß, Fluch, Flug, Fluss, Frosch, Fuchs, Fuß, Gang: not_feminine plural_e umlauts
      Gast, Genuss, Geruch, Gesang, Grund, Gruß, Guss, Hahn, Hals, Hang, Hof, Hut: not_feminine plural_e umlauts
      Kamm, Kampf, Kanal, Kauf, Klang, Klotz, Kloß, Knopf, Koch, Kopf, Korb, Krampf: not_feminine plural_e umlauts
      Kran, Kranz, Krug, Kuss, Lauf, Lohn, Markt, Palast, Papst, Pass, Pflock, Plan: not_feminine plural_e umlauts
      Platz, Rang, Rat, Raum, Rock, Rumpf, Saal, Sack, Saft, Sarg, Satz, Schatz: not_feminine plural_e umlauts
      Schlag, Schlauch, Schluss, Schrank, Schub, Schuss, Schwamm, Schwan, Schwanz: not_feminine plural_e umlauts
      Schwarm, Sohn, Spaß, Spruch, Sprung, Stab, Stall, Stamm, Stand, Stock, Storch: not_feminine plural_e umlauts
      Stoß, Strand, Strauß, Strom, Strumpf, Stuhl, Stumpf, Sturm, Sturz, Sumpf, Tanz: not_feminine plural_e umlauts
      Ton, Topf, Trank, Traum, Turm, Ursprung, Vertrag, Vortrag, Vorwand, Wolf, Wuchs: not_feminine plural_e umlauts
      Wunsch, Wurf, Zahn, Zaun, Zoll, Zopf, Zug, Zwang: not_feminine plural_e umlauts
      Angst, Ankunft, Ausflucht, Auskunft, Axt, Bank, Braut, Brust, Faust, Frucht, Gans: feminine plural_e umlauts
      Hand, Haut, Herkunft, Kraft, Kuh, Kunst, Laus, Luft, Lust, Macht, Maus, Nacht, Naht: feminine plural_e umlauts
      Not, Nuss, Schnur, Stadt, Sucht, Unterkunft, Wand, Wurst, Zukunft: feminine plural_e umlauts
      Befugnis, Besorgnis, Erlaubnis, Ersparnis, Finsternis, Kenntnis, Wildnis: feminine plural_e
    plural_er: |
      Amt, Bad, Bild, Blatt, Brett, Buch, Dach, Dorf, Ei, Fach, Fass, Feld, Geist, Geld: not_feminine plural_er
      Gemüt, Geschlecht, Gesicht, Gespenst, Glas, Glied, Gott, Grab, Gras, Gut, Haupt, Haus: not_feminine plural_er
      Holz, Horn, Huhn, Kalb, Kind, Kleid, Korn, Kraut, Lamm, Land, Leib, Licht, Lid, Lied: not_feminine plural_er
      Loch, Mann, Maul, Mund, Nest, Rad, Rand, Rind, Schloss, Schwert, Strauch, Tal, Tuch: not_feminine plural_er
      Volk, Wald, Weib, Wurm: not_feminine plural_er
    plural_same: |
      Acker, Apfel, Boden, Bruder, Faden, Garten, Graben, Hafen, Hammer, Kasten: not_feminine plural_same umlauts
      Kloster, Laden, Mangel, Mantel, Nagel, Ofen, Sattel, Schaden, Schnabel: not_feminine plural_same umlauts
      Schwager, Vater, Vogel: not_feminine plural_same umlauts
      Mutter, Tochter: feminine plural_same umlauts
      Artikel, Computer, Drucker, Fehler, Fenster, Filter, Flügel, Hammel, Handel, Hebel: not_feminine plural_same
      Himmel, Kabel, Kader, Kalender, Kapitel, Knie, Käse, Leiter, Lüfter, Messer, Mittel: not_feminine plural_same
      Muster, Onkel, Ordner, Pegel, Rechner, Register, Riegel, Schalter, Schlüssel, Segel: not_feminine plural_same
      Server, Siegel, Speicher, Spiegel, Theater, Timer, Titel, Treiber, Viertel, Wechsel: not_feminine plural_same
      Winkel, Würfel, Zettel, Ziegel: not_feminine plural_same
    plural_en: |
      Absicht, Achsel, Ader, Allee, Ampel, Amsel, Angel, Ansicht, Antwort, Arbeit, Armee, Art: feminine plural_en
      Aussicht, Bahn, Bibel, Brezel, Bucht, Burg, Butter, Datenbank, Dauer, Distel, Disziplin: feminine plural_en
      Eichel, Einsicht, Elster, Fabel, Fackel, Fahrt, Faser, Feder, Fee, Feier, Fessel, Figur: feminine plural_en
      Firma, Flucht, Flut, Form, Formel, Fracht, Frau, Frist, Gabel, Geburt, Gebärde, Gebühr: feminine plural_en
      Gefahr, Gegend, Geige, Geisel, Gemeinde, Geschichte, Gestalt, Geste, Gewalt, Heimat, Heirat: feminine plural_en
      Idee, Insel, Jacht, Jagd, Jugend, Kammer, Kapsel, Kartoffel, Klammer, Klausel, Klingel: feminine plural_en
      Kugel, Kurbel, Last, Leber, Mandel, Mauer, Medizin, Milch, Muschel, Nachricht, Nadel, Norm: feminine plural_en
      Nudel, Nummer, Oper, Orgel, Person, Pflicht, Plattform, Post, Qual, Rast, Regel, Saat: feminine plural_en
      Schachtel, Schau, Schaufel, Schicht, Schlacht, Schrift, Schuld, Schulter, Schwester: feminine plural_en
      Schüssel, Semmel, Sicht, Skala, Spur, Staffel, Steuer, Tafel, Tat, Tour, Trommel, Tugend: feminine plural_en
      Tür, Uhr, Uniform, Villa, Vokabel, Vorschrift, Wahl, Welt, Wimper, Windel, Wurzel, Zahl: feminine plural_en
      Zeit, Ziffer, Zwiebel: feminine plural_en
      Album, Algorithmus, Auge, Bett, Datum, Dogma, Dorn, Drama, Ende, Fakt, Forum, Hemd: not_feminine plural_en
      Individuum, Insekt, Interesse, Mast, Muskel, Nerv, Ohr, Organismus, Pantoffel, Radius: not_feminine plural_en
      Rhythmus, Schmerz, See, Spektrum, Staat, Stachel, Strahl, Thema, Typ, Vetter, Virus: not_feminine plural_en
      Zentrum, Zins, Zyklus: not_feminine plural_en
    weak: |
      Advokat, Affe, Agent, Architekt, Athlet, Automat, Bauer, Bote, Brite, Bube, Bursche, Bär, Chinese, Christ: weak
      Diplomat, Däne, Erbe, Experte, Fink, Franzose, Fürst, Gatte, Gefährte, Gehilfe, Genosse, Geselle, Graf: weak
      Grieche, Hase, Held, Hirte, Insasse, Jude, Junge, Kamerad, Kandidat, Knabe, Kollege, Komet, Konsument: weak
      Kunde, Laie, Löwe, Magnet, Mensch, Monarch, Nachbar, Narr, Neffe, Ochse, Pate, Pilot, Planet, Poet, Prinz: weak
      Prophet, Rabe, Riese, Russe, Satellit, Schwede, Schütze, Sklave, Soldat, Therapeut, Türke, Welpe, Zar: weak
      Zeuge: weak
      Buchstabe, Friede, Funke, Gedanke, Glaube, Name, Same, Wille: weak genitive_ns
      Fregatte, Metropole, Sekunde, Urkunde: feminine
    plural_s: |
      Account, Akku, Auto, Baby, Backup, Balkon, Bonbon, Button, Café, Chat, Chef, Chip, Clip: not_feminine plural_s
      Club, Code, Cookie, Countdown, Dashboard, Deck, Design, Detail, Display, Download, Event: not_feminine plural_s
      Fan, Feature, Feed, File, Foto, Gateway, Handy, Hobby, Host, Hotel, Interview, Job: not_feminine plural_s
      Kaffee, Karton, Kino, Klick, Laptop, Layout, Limit, Link, Login, Menü, Park, Patch: not_feminine plural_s
      Plugin, Podcast, Post, Release, Report, Restaurant, Screenshot, Service, Shop: not_feminine plural_s
      Smartphone, Snack, Song, Star, Start, Stau, Stream, Streik, Tablet, Tank, Team, Tee: not_feminine plural_s
      Template, Test, Thread, Ticket, Timeout, Tipp, Tool, Trend, Trick, Tweet, Update: not_feminine plural_s
      Upgrade, Upload, Video, Web, Workflow: not_feminine plural_s
      App, Bar, Cloud, Couch, Crew, Demo, Info, Kamera, Mail, Oma, Party, Playlist, Show, Software: feminine plural_s
      Story, Website: feminine plural_s
    plural_only: |
      Daten, Eltern, Ferien, Geschwister, Kosten, Leute: plural_only
    stated: |
      Atlas: not_feminine genitive=atlas/atlasses plural=atlanten/atlasse
      Band: not_feminine plural=bänder/bände/bande/bands
      Bank, Box: feminine plural_en
      Bau: not_feminine plural=bauten/baue
      Bogen: not_feminine plural=bogen/bögen
      Bus: not_feminine genitive=busses plural=busse
      Druck: not_feminine plural_e
      Gehalt: not_feminine plural=gehälter/gehalte
      Herr: weak oblique=herrn plural=herren
      Herz: not_feminine oblique=herz/herzen genitive=herzens plural=herzen
      Index: not_feminine genitive=index/indexes plural=indizes/indices/indexe
      Kaktus: not_feminine plural=kakteen
      Komma: not_feminine plural=kommas/kommata
      Konto: not_feminine plural=konten/kontos
      Lexikon: not_feminine plural=lexika/lexiken
      Material: not_feminine plural=materialien
      Matrix: feminine plural=matrizen
      Modus: not_feminine plural=modi
      Mythos: not_feminine plural=mythen
      Pizza: feminine plural=pizzas/pizzen
      Praktikum: not_feminine plural=praktika
      Praxis: feminine plural=praxen
      Basis: feminine plural=basen
      Prinzip: not_feminine plural=prinzipien
      Risiko: not_feminine plural=risiken/risikos
      Schema: not_feminine plural=schemas/schemata/schemen
      Schild: not_feminine plural=schilder/schilde
      Status: not_feminine genitive=status plural=status
      Steuer: not_feminine plural_same
      Szenario: not_feminine plural=szenarien/szenarios
      Token, Level: not_feminine plural_s
      Token, Level: not_feminine plural_same
      Visum: not_feminine plural=visa/visen
      Wagen: not_feminine plural=wagen/wägen
      Wort: not_feminine plural=wörter/worte
      Fachmann: not_feminine plural=fachleute/fachmänner
      Kaufmann: not_feminine plural=kaufleute

# The old dative in -e lives on in set phrases.
irregular:
  noun:
    Haus: +hause Case=Dat Number=Sing
    Fall: +falle Case=Dat Number=Sing
    Land: +lande Case=Dat Number=Sing
