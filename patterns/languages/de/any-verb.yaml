# What `verb: <any>` stands for. A weak verb is any stem, bare or after a prefix or a particle. Strong verbs are a closed
# class, so they are named, and any letters may stand before them.
classes:
  verb:
    any:
      shapes: |
        *(!en|^en|=eln|=ern)
        *eiern
        *ieren no_ge
        (be|ent|er|miss|ver|zer|über|unter|hinter|wider)*(!en|^en|=eln|=ern) no_ge
        (ab|an|auf|aus|bei|bereit|dar|durch|ein|fehl|fertig|fest|fort|frei|heim|her|herab|heran)*(!en|^en|=eln|=ern)
        (herauf|heraus|herein|herum|herunter|hervor|hin|hinauf|hinaus|hinein|hinzu|hoch|klar|los|mit)*(!en|^en|=eln|=ern)
        (nach|nieder|raus|rein|runter|sicher|statt|still|stumm|teil|um|unter|vor|voran|voraus|vorbei|wahr)*(!en|^en|=eln|=ern)
        (weg|weiter|wieder|wiederher|zu|zurück|zusammen|zwischen)*(!en|^en|=eln|=ern)
        (gegen|gleich|kennen|leer|neu|offen|rück|voll)*(!en|^en|=eln|=ern)
        # The particle and the prefix of vorbereitet, anerkannt and zurückerstattet.
        (ab|an|auf|aus|ein|mit|nach|um|vor|weiter|wieder|zu|zurück)(be|er|ver)*(!en|^en|=eln|=ern) no_ge
        &+(backen|befehlen|beginnen|beißen|bergen|biegen|bieten|binden|bitten|blasen|bleiben|braten|brechen|brennen)
        &+(bringen|denken|dringen|empfehlen|erlöschen|erschrecken|essen|fahren|fallen|fangen|finden|fliegen|fliehen)
        &+(fließen|fressen|frieren|geben|gebären|gedeihen|gehen|gelingen|gelten|genießen|geschehen|gewinnen|gießen)
        &+(gleichen|gleiten|graben|greifen|halten|heben|heißen|helfen|hängen|kennen|klingen|kommen|laden|lassen)
        &+(laufen|leiden|leihen|lesen|liegen|lügen|meiden|messen|misslingen|nehmen|nennen|pfeifen|preisen|raten)
        &+(reiben|reiten|reißen|rennen|riechen|ringen|rufen|schaffen|scheiden|scheinen|schieben|schießen|schlafen)
        &+(schlagen|schleichen|schleifen|schließen|schlingen|schmeißen|schmelzen|schneiden|schreiben|schreien)
        &+(schreiten|schweigen|schwimmen|schwinden|schwingen|schwören|sehen|senden|singen|sinken|sitzen|sprechen)
        &+(springen|stechen|stehen|stehlen|steigen|sterben|stoßen|streichen|streiten|tragen|treffen|treiben|treten)
        &+(trinken|trügen|tun|verderben|vergessen|verlieren|verlöschen|wachsen|waschen|weichen|weisen|wenden|werben)
        &+(werfen|wiegen|winden|ziehen|zwingen)
        # After a prefix (-er covers ver-, über- and unter-). Where the participle equals the infinitive, see `listed`.
        &(be|ent|er)+(beißen|bergen|biegen|bieten|binden|bitten|bleiben|brechen|brennen|bringen|denken) inseparable
        &(be|ent|er)+(dringen|finden|fliegen|fliehen|fließen|frieren|gehen|gelten|gießen|gleichen|gleiten) inseparable
        &(be|ent|er)+(greifen|heben|helfen|hängen|kennen|klingen|leiden|leihen|liegen|lügen|meiden|nehmen) inseparable
        &(be|ent|er)+(nennen|pfeifen|preisen|reiben|reiten|reißen|rennen|riechen|ringen|scheiden|scheinen) inseparable
        &(be|ent|er)+(schieben|schießen|schleichen|schleifen|schließen|schlingen|schmeißen|schmelzen) inseparable
        &(be|ent|er)+(schneiden|schreiben|schreien|schreiten|schweigen|schwimmen|schwinden|schwingen) inseparable
        &(be|ent|er)+(schwören|senden|singen|sinken|sitzen|sprechen|springen|stechen|stehen|stehlen) inseparable
        &(be|ent|er)+(steigen|sterben|streichen|streiten|treffen|treiben|trinken|trügen|weichen|weisen) inseparable
        &(be|ent|er)+(wenden|werben|werfen|wiegen|winden|ziehen|zwingen) inseparable
      listed: |
        sein haben werden wissen dürfen können mögen müssen sollen wollen
        behalten bekommen beladen belassen beraten betreten empfangen enthalten entlassen entladen erfahren ergeben
        erhalten erlassen hinterlassen übergeben überlassen übertragen unterhalten verfallen vergeben verlassen verraten
        befreien wiederholen durchsuchen umfassen vollenden widerrufen
        committen deployen beibehalten einberufen empfinden vertreten vollbringen vollziehen
      not_words: |
        angesicht bereitschaft bericht gebet gebiet geburt gedicht gegenwart gehalt gerecht gericht gesamt geschäft geschlecht
        gemeinschaft gesellschaft gesicht gestalt gewalt gewicht erneut ernst überhaupt übersicht überschrift unbekannt unterkunft
        unterricht unterschrift verdacht verlust vernunft
