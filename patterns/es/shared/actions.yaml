terms:
  # What assistants and apps do. Where no auxiliary shows a claim, the verb is one of these.
  acted:
    verb: [
      abrir, acelerar, aceptar, activar, actualizar, adjuntar, agendar, agregar, ajustar, alternar, anotar, anular,
      añadir, apagar, aplazar, aplicar, aprobar, apuntar, archivar, armar, arreglar, asegurar, asignar, atenuar,
      aumentar, autenticar, bajar, bloquear, borrar, cambiar, cancelar, cargar, cerrar, clonar, compartir, completar,
      comprimir, concluir, conectar, configurar, confirmar, congelar, conmutar, copiar, corregir, crear, desactivar,
      desarmar, desbloquear, descargar, descartar, desconectar, deshabilitar, deshacer, desinstalar, desplegar,
      despublicar, desvincular, detener, devolver, disminuir, duplicar, editar, ejecutar, elevar, eliminar, emparejar,
      encender, entregar, enviar, establecer, exportar, fijar, finalizar, fusionar, generar, girar, guardar, habilitar,
      iluminar, importar, imprimir, incrementar, inicializar, iniciar, insertar, instalar, intercambiar, invertir,
      levantar, limpiar, mandar, marcar, migrar, modificar, mover, pagar, parar, pausar, poner, posponer, prender,
      procesar, programar, publicar, quitar, ralentizar, reactivar, realizar, reanudar, reasignar, recargar, recibir,
      reducir, reembolsar, reemplazar, reenviar, registrar, reiniciar, renombrar, renovar, reordenar, reparar,
      reprogramar, reservar, resolver, restablecer, restaurar, retirar, revertir, revocar, saltar, silenciar,
      sincronizar, sobrescribir, subir, suspender, tachar, terminar, tramitar, transferir, trasladar, vaciar, validar,
      verificar, vincular, voltear]
    with: VerbForm=Part
  successfully: {phrases: [correctamente, con éxito, exitosamente, exitósamente, satisfactoriamente]}
