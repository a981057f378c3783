deck_unnamed = Mi mazo

deck_within = { $outer }, { $inner }
deck_row = fila { $number }
deck_line = línea { $number }
deck_card = carta { $number }
deck_situation = situación { $number }
deck_reaction = reacción { $number }
deck_colour = carta { $number } de { $list }
deck_item = { $list } { $number }
deck_sheet = hoja { $name }
deck_list = lista { $name }
deck_pack = paquete { $name }
deck_translations = traducciones a { $name }

deck_at = { $place }: { $what }
deck_title = se omitió { $text }, porque parece un título o está antes del encabezado.
deck_comment = se omitió { $text }, porque parece un título, un comentario o un total.
deck_many_cells = se omitió { $text }, porque tiene demasiadas celdas. Pon entre comillas los textos con coma.
deck_textless = se omitió { $text }, porque no tiene texto de carta.
deck_blank_card = se omitió la carta, porque no tiene texto.
deck_unmarked = se omitió { $text }, porque no figura como situación ni como reacción.
deck_blank_unmarked = se omitió la carta, porque no figura como situación ni como reacción.
deck_long = se omitió { $text }, porque supera los { $most } caracteres.
deck_answers = se omitió { $text }, porque pide { $count } respuestas.
deck_repeat = se omitió { $text }, porque ya está en { $other }.
deck_stray_cell = se ignoró { $text }, que no está en una columna de cartas.
deck_one_half = solo tiene una mitad, y se ignoró { $text }.
deck_controls = se quitaron caracteres de control de { $text }.
deck_cell_changed =
    { $why ->
        [taken] una carta se tomó por una fórmula y se leyó como { $text }.
        [formula] una celda es una fórmula sin resultado y se leyó como { $text }.
       *[date] una celda se convirtió en fecha u hora y se leyó como { $text }.
    }
deck_cell_lost =
    { $why ->
        [error] se omitió: es un error.
        [formula] se omitió: una celda es una fórmula sin resultado.
       *[type] se omitió: no es texto.
    }
deck_as_heading =
    { $half ->
        [situation] { $text } se leyó como título, así que siguen situaciones. Si es una carta, termínala con punto.
       *[reaction] { $text } se leyó como título, así que siguen reacciones. Si es una carta, termínala con punto.
    }
deck_not_heading = { $text } se leyó como carta. Si es un título, termínalo con dos puntos y deja antes una línea vacía.
deck_as_header = { $text } se omitió como encabezado. Si es una carta, cambia cómo se leyó.
deck_not_header = { $text } se leyó como carta. Si es un encabezado, cambia cómo se leyó.
deck_both_halves = { $text } se leyó como las dos mitades. Si la segunda es solo una etiqueta, cambia cómo se leyó.
deck_hidden = se omitió, porque está oculta.
deck_headerless = se omitió, porque no tiene los encabezados Situación y Reacción.
deck_encoding = se dedujo la codificación ({ $encoding }). Si las letras se ven mal, guarda como UTF-8.
deck_mixed_encodings = esto no es UTF-8 como el resto, y se leyó como Windows-1252.
deck_curly_cells = las comillas curvas de las celdas se leyeron como rectas.
deck_curly = las comillas curvas se leyeron como rectas.
deck_not_held = el archivo no incluye { $count } de sus cartas de { $list }.
deck_translation_unused = se omitió la traducción de { $text }, porque ninguna carta tiene ese texto.
deck_translation_unfit = se omitió la traducción de { $text }, porque está vacía, es muy larga o no nombra igual a un jugador.
deck_half_missing =
    { $half ->
        [situation] No hay situaciones, así que este mazo solo sirve mezclado con otro.
       *[reaction] No hay reacciones, así que este mazo solo sirve mezclado con otro.
    }

deck_empty = El archivo está vacío.
deck_no_cards = El archivo no tiene cartas que se puedan jugar.
deck_no_cards_but = El archivo no tiene cartas que se puedan jugar. { $warning }
deck_unsure = No está claro cómo leer { $place } ({ $text }). Llama a las columnas "Situación" y "Reacción" en una primera fila.
deck_no_pack = No hay ningún paquete llamado { $name }.
deck_too_big = El archivo supera el límite de { $most } MB. Divídelo en mazos más pequeños.
deck_too_deep = El archivo tiene más de { $most } niveles anidados, y ningún mazo es así.
deck_too_many =
    { $things ->
        [characters] El archivo tiene más de { $most } caracteres. Divídelo.
       *[texts] El archivo tiene más de { $most } textos. Divídelo.
        [values] El archivo tiene más de { $most } valores. Divídelo.
        [containers] El archivo tiene más de { $most } listas y objetos. Divídelo.
        [rows] El archivo tiene más de { $most } filas. Divídelo.
        [cells] El archivo tiene más de { $most } celdas. Divídelo.
        [filled] El archivo tiene más de { $most } celdas con contenido. Divídelo.
        [passed] El archivo tiene más de { $most } celdas, contando las vacías. Divídelo.
        [pieces] El archivo tiene más de { $most } fragmentos de celdas y formato. Divídelo.
    }
deck_too_much = Son más cartas de las que caben en una sala. Elige menos mazos o paquetes.
deck_too_slow = Ese mazo tardó demasiado en leerse. Reintenta o prueba con uno más pequeño.
deck_newer = Este mazo se guardó con una versión más nueva de slaphappy.
deck_other_file =
    { $kind ->
        [office] Es un archivo antiguo de Office (.xls o .doc), o un libro con contraseña.
        [pdf] El archivo es un PDF.
        [picture] El archivo es una imagen o un video.
        [archive] Es un archivo comprimido.
        [rtf] El archivo es texto enriquecido (RTF).
        [page] El archivo es una página web o XML.
       *[code] El archivo es código de un programa.
    } Guarda las cartas como CSV, xlsx, ods, texto o JSON.
deck_not_text = El archivo no es texto ni una hoja de cálculo, o está incompleto o dañado.
deck_document = El archivo es un documento de Word o similar. Guárdalo como texto o pega su contenido.
deck_zip = El archivo es un zip, de Numbers o .xlsb. Descomprímelo o expórtalo como xlsx.
deck_workbook_damaged = El libro está dañado, incompleto o tiene contraseña. Guárdalo de nuevo.
deck_workbook_large = El libro ocupa más de { $most } MB descomprimido. Guárdalo como CSV.
deck_workbook_entities = El libro define entidades XML, algo que ninguna hoja de cálculo hace. Guárdalo de nuevo.
deck_open_quote = Fila { $number }: las comillas antes de { $text } no se cierran. Ciérralas, y escribe las de dentro del texto como "".
deck_json_broken = El JSON falla cerca de { $text }, en la línea { $number }. Revisa sus comas y comillas.
deck_json_short = El JSON se corta en la línea { $number }. Revisa sus comas y comillas.
deck_long_number = Un número tiene demasiadas cifras.
deck_yaml_alias = El YAML tiene un alias (*). Ponlo entre comillas.
deck_yaml_broken = El YAML falla en la línea { $number }. Usa espacios para la sangría y pon los textos entre comillas.
deck_yaml_controls = El YAML tiene caracteres de control. Usa espacios para la sangría y pon los textos entre comillas.
deck_key_twice = El archivo da { $name } dos veces en un mismo objeto, y se perdería una.
deck_format = El "format" es desconocido, o posterior al { $number } que lee esta versión.
deck_no_lists = El archivo no es un mazo: "cards" debe ser una lista, o bien "black" y "white".
deck_bad_translations = Las "translations" deben tener esta forma: { $example }
