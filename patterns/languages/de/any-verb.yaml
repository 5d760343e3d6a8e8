# What `verb: <any>` stands for. A weak verb is any stem, bare or after a prefix or a particle. Strong verbs are a closed
# class, so their participles and preterites are given as they are, after any prefix.
classes:
  verb:
    any:
      shapes: |
        *(en|eln|ern)
        *ieren no_ge
        (be|ent|er|miss|ver|zer|über|unter|hinter|wider)*en no_ge
        (ab|an|auf|aus|bei|bereit|dar|durch|ein|fehl|fertig|fest|fort|frei|heim|her|herab|heran|herauf|heraus)*en
        (herein|herum|herunter|hervor|hin|hinauf|hinaus|hinein|hinzu|hoch|klar|los|mit|nach|nieder|raus|rein)*en
        (runter|sicher|statt|still|stumm|teil|um|unter|vor|voran|voraus|vorbei|wahr|weg|weiter|wieder|wiederher)*en
        (zu|zurück|zusammen|zwischen)*en
        # The particle and the prefix of vorbereitet, anerkannt and zurückerstattet.
        (ab|an|auf|ein|mit|nach|um|vor|weiter|wieder|zurück)(be|er|ver)*en no_ge
        #(ge|be|ent|er)(beten|bissen|blieben|bogen|borgen|boten|brochen|bunden|drungen|flogen|flohen) given_participle
        #(ge|be|ent|er)(flossen|froren|funden|gangen|glichen|glitten|golten|gossen|griffen|hangen) given_participle
        #(ge|be|ent|er)(hoben|holfen|klungen|legen|liehen|litten|logen|mieden|nommen|pfiffen|priesen) given_participle
        #(ge|be|ent|er)(rieben|rissen|ritten|rochen|rungen|schieden|schienen|schlichen|schliffen) given_participle
        #(ge|be|ent|er)(schlossen|schlungen|schmissen|schmolzen|schnitten|schoben|schossen|schrieben) given_participle
        #(ge|be|ent|er)(schrien|schritten|schwiegen|schwommen|schworen|schwunden|schwungen|sessen) given_participle
        #(ge|be|ent|er)(sprochen|sprungen|standen|stiegen|stochen|stohlen|storben|strichen|stritten) given_participle
        #(ge|be|ent|er)(sungen|sunken|trieben|troffen|trogen|trunken|wichen|wiesen|wogen|worben) given_participle
        #(ge|be|ent|er)(worfen|wunden|zogen|zwungen) given_participle
        # These differ from the infinitive only by ge-.
        #ge(backen|blasen|braten|fahren|fallen|fangen|fressen|geben|gessen|graben|halten|heißen) given_participle
        #ge(kommen|laden|lassen|laufen|lesen|messen|raten|rufen|schaffen|schlafen|schlagen|sehen) given_participle
        #ge(stoßen|tan|tragen|treten|wachsen|waschen|wesen) given_participle
        #(befohlen|begonnen|empfohlen|erloschen|erschrocken|geboren|gediehen|gelungen|genossen) given_participle
        #(geschehen|gewonnen|misslungen|verdorben|vergessen|verloren|verloschen) given_participle
        #(band|barg|befahl|begann|biss|blieb|blies|brach|briet|drang|empfahl|erlosch|erschrak|fand|fiel) given_past
        #(fing|flog|floh|floss|fraß|fror|fuhr|galt|gebar|gedieh|gelang|genoss|geschah|gewann|ging|glich) given_past
        #(glitt|goss|griff|grub|half|hielt|hieß|hing|klang|lief|lieh|ließ|litt|mied|misslang|nahm|pfiff) given_past
        #(pries|rang|rieb|rief|riet|riss|ritt|roch|sang|sank|schied|schien|schlang|schlich|schlief|schliff) given_past
        #(schloss|schlug|schmiss|schmolz|schnitt|schob|schoss|schrie|schrieb|schritt|schuf|schwamm|schwand) given_past
        #(schwang|schwieg|schwor|sprach|sprang|stach|stahl|stand|starb|stieg|stieß|strich|stritt|traf|trank) given_past
        #(trat|trieb|trog|trug|verdarb|vergaß|verlor|verlosch|wand|warb|warf|wich|wies|wuchs|wusch|zwang) given_past
      listed: |
        sein haben werden wissen tun dürfen können mögen müssen sollen wollen
        essen geben lesen liegen sehen sitzen laden bieten bitten heben ziehen treten nehmen helfen sprechen werfen
        behalten bekommen beladen belassen beraten betreten empfangen enthalten entlassen entladen erfahren ergeben
        erhalten erlassen hinterlassen übergeben überlassen übertragen unterhalten verfallen vergeben verlassen verraten
        wiederholen durchsuchen umfassen vollenden widerrufen
      not_words: |
        angebot angesicht bereit bericht gebet gebiet geburt gedicht gegenwart gehalt gerät gerecht gericht gesamt
        geschäft gesellschaft gesicht gestalt gesundheit gewalt gewicht geschwindigkeit gelegenheit erneut ernst
        überhaupt übersicht überschrift unterkunft unterricht unterschrift verbot verdacht verlust vernunft
        verfügbarkeit vergangenheit
