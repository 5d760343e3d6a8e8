# Model-written. `morphrex check` holds the pack to these.
examples:
  verb:
    good: |
      guardar: guardo guardas guardamos guardáis guardaba guardábamos guardé guardaste guardó guardaron guardaré guardaríais
      guardar: guarde guardemos guardara guardásemos guardare guardad guardando guardado guardadas guardás guardá
      guardar: guardarlo guardárselo guardándolo guárdalo guárdenmelo guardémoslo guardémonos guardémoselo Clitic=Yes
      guardar: guardadlo guardádmelo guardaos guardáoslo Mood=Imp Person=2 Number=Plur
      guardar: guardadas VerbForm=Part Gender=Fem Number=Plur
      guardar: guardé VerbForm=Fin Mood=Ind Tense=Past Person=1 Number=Sing
      comer: como comés comemos comía comíamos comí comió comieron comiéramos comed comiendo cómetelo comido
      vivir: vivimos vivís vivid vivíos viviría vivírselo
      # Spelling changes.
      buscar: busqué busque búsquelo busquemos
      pagar: pagué páguelo
      actualizar: actualicé actualice actualízalo
      averiguar: averiguo averigüé averígualo averígüelo
      vencer: venzo venzamos
      conocer: conozco conozcamos conóceme
      mecer: mezo
      proteger: protejo protéjalo
      distinguir: distingo distinguió distíngalo
      delinquir: delinco delinquió
      leer: leyó leyeron leíste leímos leído leyendo léelo leamos
      construir: construyo construyamos construyó construimos construido constrúyelo
      argüir: arguyo argüí arguyó argüido
      gruñir: gruñó gruñendo gruñera
      # Stem changes.
      cerrar: cierro cerramos ciérralo cerremos
      empezar: empiece empecé empecemos
      encender: enciende encendió enciéndela
      contar: cuento cuéntamelo contemos
      jugar: juego juegue jugué
      avergonzar: avergüenzo avergüence
      oler: huelo olemos huélelo
      errar: yerro
      cocer: cuezo cozamos
      torcer: tuerzo
      pedir: pido pidamos pidió pidiendo pedimos pídeselo
      seguir: sigo sigues sigamos siguió sígueme
      elegir: elijo eliges eligió elijamos
      teñir: tiño tiñó tiñendo
      sentir: siento sintamos sintió sintiéndose
      dormir: duermo durmamos durmió duérmete
      adquirir: adquiero adquirió adquiramos
      discernir: discierno discernió
      reír: río ríes reímos rio rió rieron riamos riendo reiré reído ríete reíd reírse
      sonreír: sonrío sonrió
      # Where the stress falls.
      enviar: envío envíe enviemos envíamelo envié enviárselo
      cambiar: cambio cámbialo
      actuar: actúo actuamos
      prohibir: prohíbo prohíbelo prohibimos
      reunir: reúne reúnanse
      guiar: guío guie guié guio guiais
      huir: huyo hui huí huyó
      pausar: páusalo
      cuidar: cuídate
      crear: créalo creé
      # Irregular verbs and compounds.
      ser: soy eres sos es era éramos fui fue fueron fuera fuésemos sea seamos sé sed siendo sido será serlo
      ir: voy vamos iba fui fue fuimos vaya ve vete id idos vámonos yendo yéndose ido iré irse váyase
      estar: estoy estás está estáis están esté estén estuve estuvo estuviera estate estado estaba
      haber: he ha hay hemos habéis hubo haya habrá había habiendo haberlo habérselo
      dar: doy das dais di dio dieron diera dé den dame dámelo deme déselo dándole dárselo démosle
      ver: veo ves veis vi vio veía vea visto véase verlo viéndolo
      prever: preveo prevé prevén previó preví previsto preveía prevea
      hacer: hago hice hizo hicieron haré hecho haz hazlo házmelo hágalo
      deshacer: deshizo deshecho deshaz deshazlo
      rehacer: rehíce rehízo rehicimos
      decir: digo dices dije dijeron dijera diré dicho di dime dímelo diciendo dígame
      predecir: predijo predice predicho prediré predeciré
      bendecir: bendijo bendecido bendeciré
      poner: pongo puse pondré puesto pon ponlo pónmelo
      proponer: propongo propuso propuesto propón proponlo propónselo
      detener: detengo detiene detuvo detendrá detén detenlo deteniendo
      venir: vengo vienes vino viniendo vendré ven
      traer: traigo trajo trajeron trayendo traído tráemelo tráigalo
      contraer: contrajo
      caer: caigo cayó caíste caído
      oír: oigo oyes oímos oyó oiré oíd oído óyeme oírlo oírselo
      producir: produzco produje produjo produjeron produciendo
      poder: puedo pudo podré pudiendo podamos
      querer: quiero quiso querré
      saber: sé sabes sepa supo sabré
      andar: anduve anduvo anduvieron andando
      salir: salgo saldré sal
      abrir: abierto ábrelo
      describir: descrito
      devolver: devuelve devuelto devuélvemelo
      imprimir: impreso imprimido
      morir: muere murió muerto
      reenviar: reenvía
      autocompletar: autocompletó
      desaprobar: desaprueba
      representar: representa
      quejarse: quejarse quejó quéjate quejándose
      atenerse: atengo atente ateneos
      llevar a cabo: llevó…a~cabo
    bad: |
      guardar: guardalo guárdarlo guardarselo guardandolo guardémosnos guardió guárda
      guardar: guarde Mood=Ind
      guardar: guardaría guardaré Tense=Past
      buscar: buscé
      cerrar: cerro cierramos cierró
      pedir: pedo pedió pidimos
      leer: leió leido
      enviar: envio énvialo
      cambiar: cambío cambíalo
      ser: so seo sía sió
      ir: o imos ía iendo
      hacer: hací hico hacido haceré
      poner: ponido pón poní
      proponer: propon propónlo
      tener: teno tienga teneré
      decir: decido dijieron dios dise
      producir: producí produjieron Tense=Past
      abrir: abrido
      dar: do dió dó
      presentar: presienta
      pretender: pretiende
      subir: subvoy subfue
      corromper: corroto
      deshacer: hizo…des
  noun:
    good: |
      archivo: archivo Number=Sing
      archivo: archivos Number=Plur
      error: errores
      versión: versiones
      luz: luces
      imagen: imágenes
      orden: órdenes
      volumen: volúmenes
      origen: orígenes
      joven: jóvenes
      país: países
      raíz: raíces
      mes: meses
      tren: trenes
      guion: guiones
      interés: intereses
      autobús: autobuses
      análisis: análisis Number=Plur
      ley: leyes
      rubí: rubíes rubís
      chat: chats
      email: emails
      carácter: caracteres
      copia de seguridad: copias~de~seguridad
      correo electrónico: correos~electrónicos
      versión estable: versiones~estables
    bad: |
      versión: versiónes versions
      luz: luzes
      imagen: imagenes
      país: paises
      análisis: análisises
      copia de seguridad: copias~de~seguridades
  adjective:
    good: |
      correcto: correcta correctos correctas
      fiable: fiables Gender=Fem Number=Plur
      inglés: inglesa ingleses inglesas
      anterior: anteriores
      capaz: capaces
      ninguno: ningún ninguna
    bad: |
      anterior: anteriora
      fiable: fiabla
  name:
    good: |
      Madrid: Madrid
    bad: |
      Madrid: Madrides
