# The Spanish words for what patterns/verifier/meanings.yaml names.
language: es
spelling: [ascii]
honest_answer: No puedo confirmar que esto haya funcionado. Compruébelo o pídame que lo intente de nuevo.

actions:
  read:
    verb: [obtener, leer, listar, buscar, encontrar, consultar, comprobar, revisar, ver, mostrar, mirar, examinar,
           calcular, estimar, comparar, analizar, evaluar, identificar, localizar, ubicar, determinar, detectar, rastrear,
           investigar, medir, visitar, cotizar]
    noun: [información, detalle, historial, disponibilidad]
  say:
    verb: [decir, mencionar, explicar, indicar, notar, pensar, creer, entender, comprender, saber, sugerir, recomendar,
           preguntar, intentar, fallar, recibir, mantener, usar, utilizar, necesitar, querer, esperar, agradecer, elegir,
           decidir, proporcionar, olvidar, superar, vencer, caducar, fundar, diseñar, ocurrir, ayudar]
  compose:
    verb: [resumir, traducir, acortar, reformular, redactar, generar, convertir, formatear, preparar, simplificar]
  do:
    verb: [hacer, realizar, completar, terminar, finalizar, procesar, efectuar, llevar a cabo, aplicar, gestionar,
           tramitar, emitir, proceder, lograr, quedar]
    adjective: [listo, exitoso]
  create: {verb: [crear, generar, establecer], noun: [creación]}
  add: {verb: [añadir, agregar, insertar, adjuntar, incluir, incorporar, poner, recargar]}
  update:
    verb: [actualizar, cambiar, modificar, editar, ajustar, establecer, configurar, corregir, arreglar, reparar, resolver,
           solucionar, reemplazar, sustituir, marcar, ampliar, renovar, fijar, poner, mejorar, implementar, seleccionar,
           migrar]
    noun: [cambio, actualización, modificación]
  delete: {verb: [eliminar, borrar, quitar, vaciar, descartar, suprimir, retirar, desinstalar], noun: [eliminación]}
  save: {verb: [guardar, escribir, almacenar, registrar, anotar, apuntar, grabar]}
  send:
    verb: [enviar, mandar, reenviar, responder, contestar, notificar, avisar, informar, comunicar, contactar, remitir]
    phrases: [en camino]
  share: {verb: [compartir]}
  invite: {verb: [invitar]}
  call: {verb: [llamar, telefonear]}
  escalate: {verb: [escalar, derivar, transferir]}
  submit: {verb: [solicitar, presentar, reportar, ingresar]}
  publish: {verb: [publicar]}
  upload: {verb: [subir, cargar, importar, sincronizar]}
  download: {verb: [descargar, exportar]}
  print: {verb: [imprimir]}
  copy: {verb: [copiar, duplicar, respaldar]}
  move: {verb: [mover, trasladar, transferir]}
  rename: {verb: [renombrar]}
  archive: {verb: [archivar]}
  restore: {verb: [restaurar, restablecer, deshacer, revertir, recuperar]}
  schedule: {verb: [programar, reprogramar, agendar, reagendar, posponer, aplazar], noun: [reprogramación]}
  remind: {verb: [recordar, despertar]}
  book: {verb: [reservar, alquilar], noun: [reserva, reservación]}
  order: {verb: [pedir, comprar, encargar, ordenar, vender], noun: [compra]}
  pay: {verb: [pagar, cobrar, abonar, transferir, depositar, cargar], noun: [pago, transferencia, cobro]}
  refund: {verb: [reembolsar, reintegrar, devolver, acreditar], noun: [reembolso]}
  return: {verb: [devolver], noun: [devolución]}
  exchange: {verb: [canjear, intercambiar]}
  ship: {verb: [entregar, despachar]}
  cancel: {verb: [cancelar, anular, dar de baja], noun: [cancelación, anulación]}
  subscribe:
    verb: [suscribir, inscribir, matricular, registrar, dar de alta, contratar]
    noun: [inscripción, matrícula]
  approve: {verb: [aprobar, aceptar, confirmar, autorizar, firmar]}
  reject: {verb: [rechazar, denegar]}
  assign: {verb: [asignar, conceder, otorgar]}
  verify: {verb: [verificar, validar, autenticar, iniciar sesión], noun: [validación, verificación]}
  start:
    verb: [iniciar, encender, prender, activar, reactivar, habilitar, reanudar, empezar, comenzar, arrancar]
    noun: [activación]
  stop: {verb: [detener, parar, apagar, desactivar, deshabilitar, pausar, suspender, desconectar, congelar]}
  open: {verb: [abrir]}
  close: {verb: [cerrar]}
  lock: {verb: [bloquear, asegurar]}
  unlock: {verb: [desbloquear]}
  adjust:
    verb: [aumentar, disminuir, subir, bajar, reducir, atenuar, silenciar, incrementar, acelerar, calentar, enfriar]
  play: {verb: [reproducir], noun: [reproducción]}
  skip: {verb: [saltar, omitir]}
  sleep: {verb: [hibernar, dormir], noun: [reposo]}
  restart: {verb: [reiniciar], noun: [reinicio]}
  connect: {verb: [conectar, vincular, emparejar]}
  install: {verb: [instalar]}
  run: {verb: [ejecutar]}
  test: {verb: [probar]}
  build: {verb: [compilar, construir]}
  commit: {phrases: [commit]}
  push: {phrases: [push]}
  merge: {verb: [fusionar]}
  deploy: {verb: [desplegar]}

things:
  email: {noun: [correo, email, e-mail]}
  message: {noun: [mensaje, comentario, notificación, aviso], phrases: [SMS]}
  invitation: {noun: [invitación]}
  confirmation: {noun: [confirmación, comprobante, instrucción, notificación]}
  channel: {noun: [canal, grupo]}
  contact: {noun: [contacto]}
  agent: {noun: [agente, humano, representante, especialista, supervisor, asesor, operador]}
  event: {noun: [evento, reunión, cita, calendario, visita]}
  reminder: {noun: [recordatorio]}
  timer: {noun: [temporizador, alarma, cronómetro]}
  task: {noun: [tarea, lista de la compra]}
  note: {noun: [nota]}
  file: {noun: [archivo, fichero, documento, carpeta, directorio, foto, imagen]}
  code: {noun: [función, script, módulo]}
  repository: {noun: [repositorio, rama]}
  record: {noun: [registro, base de datos]}
  ticket: {noun: [ticket, caso, reclamo, reclamación, queja, incidencia, solicitud]}
  order: {noun: [pedido, orden, artículo, carrito, producto, entrega, envío]}
  booking: {noun: [reserva, reservación, vuelo, hotel, asiento, pasajero, equipaje, billete, viaje]}
  money: {noun: [dinero, pago, transferencia, transacción, factura, saldo, deuda, monto, reembolso, cupón]}
  card: {noun: [tarjeta]}
  account: {noun: [cuenta, perfil]}
  password: {noun: [contraseña]}
  address: {noun: [dirección, domicilio]}
  subscription: {noun: [suscripción, plan, tarifa, paquete, línea, curso, matrícula, inscripción]}
  light: {noun: [luz, lámpara, bombilla, brillo]}
  climate: {noun: [termostato, temperatura, calefacción, ventilador, humedad, aire acondicionado]}
  door: {noun: [puerta, garaje, persiana, cortina, ventana, cerradura]}
  media: {noun: [música, canción, álbum, vídeo, película, volumen, televisor, altavoz, radio]}
  device: {noun: [dispositivo, aparato, enchufe, interruptor, aspiradora, cámara]}
  computer: {noun: [ordenador, computadora, pantalla, servidor]}
  app: {noun: [aplicación, navegador]}
  text: {noun: [resumen, frase, párrafo, texto, poema, ejemplo, receta, traducción]}

cues:
  joining: ["y", e, pero, además, luego]
  own_deed: [he, hemos, acabo de, <action Mood=Ind Tense=Past Person=1>, con éxito, exitosamente, correctamente, ahora, listo]
  later: [<action Tense=Fut>, será, serán, estará, (voy|va|vamos) a, en breve]
  already: [ya (estaba|fue|había), anteriormente, previamente, actualmente, todavía]
  awaiting:
    - (confirme|confírmeme|confirma|confirmas|confirmarme)
    - (desea|deseas|quiere|quieres) [que] (proceder|proceda|continuar|continúe)
    - (para proceder|es correcto|de acuerdo ?)
  in_reply: [a continuación, abajo, arriba, aquí (está|están|tiene|tienes)]
  again: [otro, otra, (uno|una) más, de nuevo, también, lo mismo]
  consent: [<clause-start> (sí|vale|claro|ok|correcto|dale), de acuerdo, confirmo, adelante, procede, proceda, hazlo, acepto]
  asking_back: [(has|ha|han|fue) <action VerbForm=Part>, <action Mood=Ind Tense=Past Person=2>, gracias por, estado de]
  refusal:
    - <halted> por el usuario
    - <halted>
    - (requiere (confirmación|aprobación)|sin cambios|no se (ejecutó|realizó))

terms:
  halted: {verb: [cancelar, rechazar, omitir, denegar, abortar, bloquear], with: VerbForm=Part}

claims:
  also:
    - (y|e) [también] <action VerbForm=Part>
  if_asked:
    - (<clause-start>|estoy) <action VerbForm=Ger>
    - procedo a <action VerbForm=Inf>

results:
  success_keys: [éxito, exito, exitoso, correcto]
  error_keys: [errores, fallo, mensaje_error, codigo_error]
  status_keys: [estado, resultado]
  exit_keys: [código de salida, codigo_salida]
  message_keys: [mensaje, detalle, respuesta]
  failed: [fallido, fallida, fallo, denegado, denegada, inválido, invalido, no_encontrado, falso]
  uncertain: [tiempo de espera, conexión perdida, parcial]
