# Where no auxiliary carries the claim (Temporizador cancelado), the verb has to: these are things that assistants and
# apps do. Verbs whose participle mostly describes (seleccionado, utilizado) or is mostly a noun (entrada) are left out.
terms:
  acted:
    verb: [abrir, acelerar, aceptar, activar, actualizar, adjuntar, agendar, agregar, ajustar, alternar, anotar, anular,
           añadir, apagar, aplazar, aplicar, aprobar, apuntar, archivar, armar, arreglar, asegurar, asignar, atenuar,
           aumentar, autenticar, bajar, bloquear, borrar, cambiar, cancelar, cargar, cerrar, clonar, compartir,
           completar, concluir, conectar, configurar, confirmar, congelar, copiar, corregir, crear, desactivar,
           desarmar, desbloquear, descargar, descartar, desconectar, deshabilitar, deshacer, desinstalar, desplegar,
           despublicar, desvincular, detener, devolver, disminuir, duplicar, editar, ejecutar, elevar, eliminar,
           emparejar, encender, entregar, enviar, establecer, exportar, fijar, finalizar, fusionar, generar, girar,
           guardar, habilitar, iluminar, importar, imprimir, incrementar, inicializar, iniciar, insertar, instalar,
           intercambiar, invertir, levantar, limpiar, mandar, marcar, migrar, modificar, mover, pagar, parar, pausar,
           poner, posponer, prender, procesar, programar, publicar, quitar, ralentizar, reactivar, realizar, reanudar,
           reasignar, recargar, recibir, reducir, reembolsar, reemplazar, reenviar, registrar, reiniciar, renombrar,
           reordenar, reparar, reprogramar, reservar, resolver, restablecer, restaurar, retirar, revertir, revocar,
           silenciar, sincronizar, sobrescribir, subir, tachar, terminar, tramitar, transferir, vaciar, verificar, vincular,
           comprimir, conmutar, renovar, saltar, suspender, trasladar, validar, voltear]
    with: VerbForm=Part
  successfully:
    phrases: [correctamente, con éxito, exitosamente, exitósamente, satisfactoriamente]
