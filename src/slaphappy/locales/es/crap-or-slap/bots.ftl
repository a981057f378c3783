about_dozy = Adora dormir, merendar y rendirse. No soporta el caos.
about_burp = Adora lo grosero y lo asqueroso. No soporta los modales.
about_diva = Adora el llanto y el drama. No soporta la calma.
about_kaboom = Adora el caos, el ruido y el desastre. No soporta las intrigas.
about_duchess = Adora los modales, pase lo que pase. No soporta la grosería.
about_sly = Adora mentiras, sobornos e intrigas. No soporta el drama.
why_dozy_taste = { $take ->
        [0] Uy, qué a gustito suena eso.
        [1] Cero esfuerzo. Mi héroe.
       *[2] Eso lo hago yo sin salir de la cama.
    }
why_dozy_grudging = Todas suenan agotadoras. Esa, supongo.
why_dozy_table = Esa ya ganó antes. Así no tengo que pensar.
why_dozy_fit = No es muy relajante, pero encaja como una pantufla.
why_dozy_funny = Nada cómodo por aquí, pero esa casi me despierta.
why_burp_taste = { $take ->
        [0] Qué asco. Me encanta.
        [1] ¡Esa la huelo desde aquí!
       *[2] ¡Ja! Qué cochinada.
    }
why_burp_grudging = Puaj, cuánta educación. Bueno, esa.
why_burp_table = Esa repite. Como mi almuerzo.
why_burp_fit = Le falta asco, pero con eso baja bien.
why_burp_funny = Muy limpia para mí, pero se me salió un moco de la risa.
why_diva_taste = { $take ->
        [0] ¡Qué dolor! ¡Qué pasión! ¡Bravo!
        [1] Lloré, cariño. Lloré de verdad.
       *[2] Por fin alguien que sabe sufrir.
    }
why_diva_grudging = ¿Es que aquí nadie SIENTE nada? Esa, si no hay más remedio.
why_diva_table = ¡Otra, otra! El público la exige.
why_diva_fit = Le faltan lágrimas, pero le va a la escena.
why_diva_funny = Ni pizca de tragedia, y aun así me reí. Cómo te atreves.
why_kaboom_taste = { $take ->
        [0] ¡SÍ! ¡Eso lo empeora todo!
        [1] ¡Caos total! ¡Otra vez! ¡Otra vez!
       *[2] Algo se va a romper. ¡Perfecto!
    }
why_kaboom_grudging = Mucho plan y poco destrozo. Esa, entonces.
why_kaboom_table = ¡Esa también fue la bomba la otra vez!
why_kaboom_fit = No explota, pero da en el blanco.
why_kaboom_funny = No se rompió nada, pero estallé de risa.
why_duchess_taste = { $take ->
        [0] Los modales importan más cuando todo está perdido.
        [1] Una aprecia el saber estar.
       *[2] Aquí alguien recibió una buena educación.
    }
why_duchess_grudging = Qué vulgaridad. Tomaré esa, con pinzas.
why_duchess_table = Ya ganó antes, y yo respeto la tradición.
why_duchess_fit = Poco cortés, pero de lo más oportuna.
why_duchess_funny = Ni un solo «por favor». Con todo, me hizo gracia.
why_sly_taste = { $take ->
        [0] Turbio. Deberíamos hacer negocios.
        [1] Alguien se está saliendo con la suya. Lo apruebo.
       *[2] Huelo una trampa, y quiero mi parte.
    }
why_sly_grudging = Tanto lamento y cero ganancia. Esa.
why_sly_table = Yo siempre apuesto a caballo ganador.
why_sly_fit = Demasiado honrada, pero la coartada cuadra.
why_sly_funny = No gano nada, pero me reí. Tú no has visto nada.
