# Model-written. Real forms of a verb that are nearly always another word: una is the article, and seldom "that he unite".
# After = stands the verb that the form nearly always belongs to: fue is seldom "went".
homographs:
  verb: >-
    una uno unas como para entre sobre bajo bajas bajos nada cerca acerca salvo junto junta juntas
    sí mí sé esté dé tarde tardes vale adelante medio media medias
    casa casas caso casos parte partes partido partidos partida partidas
    estado estados sentido sentidos resultado resultados contenido contenidos significado significados vestido vestidos
    comida comidas bebida bebidas salida salidas entrada entradas llegada llegadas
    medida medidas vista vistas vuelta vueltas ida pedidos corrida mirada miradas llamadas jugada jugadas
    forma formas nombre nombres trabajo trabajos centro centros uso usos cambio cambios paso pasos
    juego juegos estudio estudios desarrollo desarrollos gobierno gobiernos proyecto proyectos proceso procesos
    programa programas acuerdo acuerdos apoyo cargo cargos camino caminos diseño diseños destino destinos
    serie series base bases lista listas marcas obra obras firma firmas causas pruebas
    lucha luchas reservas preguntas ayudas visitas cuentas muestras
    libro libros libre libres pueblo pueblos río ríos vino vinos sal sales suelo suelos sueño sueños vuelo vuelos
    cuento cuentos contrato contratos encuentros recuerdos regalo regalos viaje viajes informe informes
    corte cortes combate combates debate debates ataque ataques transporte transportes alcance avance avances
    inicio comienzo regreso retorno aumento intento ingreso ingresos consumo registro registros dominio
    empleo ejercicio premio premios piso pisos peso pesos motivo motivos modelo modelos objeto objetos
    presente presentes completo completos largo larga largas limpio seco seca vivo vivos duro
    unido unidos dicha dichas
    fue=ser fueron=ser fui=ser fuera=ser fueran=ser fuese=ser fuesen=ser
    ve=ver crea=crear crean=crear siento=sentir sienten=sentir viste=ver funda=fundar
    poder poderes deber deberes seres placer amanecer atardecer
