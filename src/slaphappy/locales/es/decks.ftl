situation = Situación
reaction = Reacción
situation_count = Situaciones ({ $count })
reaction_count = Reacciones ({ $count })
half = Mitad de la carta
show_more = Ver más
working = Un momento…
bring = Subir o pegar
bring_title = Trae tus cartas
choose_file = Elegir archivo
formats = Hoja de cálculo (xlsx, ods, CSV), texto, JSON o YAML, de hasta 10 MB. Varios archivos forman un mazo.
paste = O pega cartas, o el enlace de un mazo
paste_example =
    Situaciones
    Un ganso tiene tus llaves.
    Reacciones
    Hacerte el muerto.
paste_first = Primero pega algo o elige un archivo.
preview = Vista previa
reading = Leyendo…
too_big = Ese archivo supera el límite de 10 MB.
unreadable = Ese archivo no se abrió. Si está en la nube, descárgalo antes.
too_many_files = Un mazo puede tener { $most } archivos como máximo.
add_file = Añadir otro archivo
pasted = Texto pegado
how_read = ¿Se leyó mal? Cámbialo
ask_half = ¿De qué mitad son estas cartas?
ask_columns = ¿En qué columnas están las cartas?
ask_header = ¿La primera fila es un encabezado o una carta?
answer_first = Responde antes la pregunta de arriba.
looks_right = Está bien
is_header = Un encabezado
is_card = Una carta
first_is_header = La primera fila es un encabezado
column_holds = Qué hay en la columna { $number }
role_situation = Situaciones
role_reaction = Reacciones
role_text = Ambas mitades
role_half = Indica la mitad
role_answers = Respuestas que pide
role_mild = Suave o no
role_ignore = Omitir
deck_name = Nombre del mazo
warnings = { $count ->
        [one] { $count } cosa por revisar
       *[other] { $count } cosas por revisar
    }
more_warnings = …y { $count } más.
packs = Paquetes: { $chosen } de { $all }
pack_size = Situaciones: { $situations }, reacciones: { $reactions }
all_packs = Todos
no_packs = Ninguno
use_packs = Usar estos paquetes
keep = Guardar para otro día
keep_hint = Tendrá un enlace para compartir.
play_alone = Jugar este mazo
mix_in = Mezclarlo
decks_save = Guardar mazo
another = Elegir otro
write = Escribir un mazo
edit = Editar
edit_deck = Editar { $name }
editor_title = Editar mazo
new_name = Nuestro mazo
copy_name = { $name } (mi copia)
new_situation = Nueva situación
new_reaction = Nueva reacción
situation_example = Tu jefe encuentra tu diario.
reaction_example = Culpar al perro.
search = Buscar en estas cartas
numbered = { $half } { $number }
decks_remove = Quitar { $what }
decks_removed = Se quitó.
undo = Deshacer
no_match = Aquí no hay cartas.
no_cards = Primero añade una carta.
save_anyway = Guardar igual
saved = Guardado.
saved_but_more = Guardado, pero sin tus últimos cambios. Guarda otra vez.
draft_back = Recuperamos tus cambios sin guardar.
merge = Combinar con lo mío y guardar
take_newer = Descartar lo mío y recargar
discard_title = ¿Conservar tus cambios?
discard_text = Aún no están guardados.
discard = Descartar
keep_editing = Seguir editando
panel_title = Cartas
show = Mostrar
tab_decks = Mazos
tab_cards = Añadir cartas
mix_hint = Activa varios para mezclarlos. Ningún texto sale dos veces.
keep_one = Activa antes otro mazo.
missing = { $count ->
        [one] Falta { $count } carta para esta mesa.
       *[other] Faltan { $count } cartas para esta mesa.
    }
filled = { $count ->
        [one] { $count } carta viene de nuestro mazo.
       *[other] { $count } cartas vienen de nuestro mazo.
    }
decks_top_up = Completar con el nuestro
open_deck = Compartir, imprimir o exportar { $name }
decks_tonight = Solo por hoy. Nadie las ve hasta que se reparten.
added_by_all = La mesa ya añadió { $count }.
added = ¡Añadida!
my_decks = Mis mazos
no_decks = Aquí van los chistes de tu grupo.
our_decks = Imprime y juega
print_hint = Cartas y reglas
a_deck = Mazo
yours = Este mazo es tuyo
deck_play = Jugar
copy_link = Copiar enlace
download_as = Descargar como { $format }
on_shelf = Está en tus mazos: elígelo en cualquier sala que abras.
to_shelf = Añadir a mis mazos
off_shelf = Quitar de mi lista
edit_copy = Editar una copia
owner_link = Copiar enlace de edición
owner_hint = Solo este navegador puede cambiar el mazo. El enlace de edición da acceso a otro, así que no lo compartas.
delete = Borrar
delete_title = ¿Borrar este mazo?
delete_text = Su enlace dejará de funcionar para todos.
