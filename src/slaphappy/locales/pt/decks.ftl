situation = Situação
reaction = Reação
situation_count = Situações ({ $count })
reaction_count = Reações ({ $count })
half = Metade da carta
show_more = Ver mais
working = Um instante…
bring = Enviar ou colar
bring_title = Traga suas cartas
choose_file = Escolher arquivo
formats = Planilha (xlsx, ods, CSV), texto simples, JSON ou YAML, até 10 MB. Vários arquivos viram um baralho só.
paste = Ou cole cartas, ou o link de um baralho
paste_example =
    Situações:
    Um ganso pegou suas chaves.

    Reações:
    Fingir que morreu.
paste_first = Cole algo primeiro, ou escolha um arquivo.
preview = Prévia
reading = Lendo…
too_big = Esse arquivo passa do limite de 10 MB.
unreadable = Esse arquivo não abriu. Se estiver na nuvem, baixe primeiro.
too_many_files = Um baralho pode ter no máximo { $most } arquivos.
add_file = Adicionar outro arquivo
pasted = Texto colado
how_read = A leitura saiu errada? Mude aqui
ask_half = Estas cartas são qual metade?
ask_columns = Em quais colunas estão as cartas?
ask_header = A primeira linha é cabeçalho ou carta?
answer_first = Responda primeiro à pergunta acima.
looks_right = Está certo
is_header = Cabeçalho
is_card = Carta
first_is_header = A primeira linha é cabeçalho
column_holds = O que há na coluna { $number }
role_situation = Situações
role_reaction = Reações
role_text = As duas metades
role_half = Indica a metade
role_answers = Respostas pedidas
role_mild = Leve ou não
role_ignore = Ignorar
deck_name = Nome do baralho
warnings = { $count ->
        [0] { $count } coisas para conferir
        [one] { $count } coisa para conferir
       *[other] { $count } coisas para conferir
    }
more_warnings = …e mais { $count }.
packs = Pacotes: { $chosen } de { $all }
pack_size = Situações: { $situations }, reações: { $reactions }
all_packs = Todos
no_packs = Nenhum
use_packs = Usar estes pacotes
keep = Guardar para a próxima
keep_hint = Ele ganha um link para compartilhar.
play_alone = Jogar com este
mix_in = Misturar
decks_save = Salvar baralho
another = Escolher outro
write = Criar um baralho
edit = Editar
edit_deck = Editar { $name }
editor_title = Editar baralho
new_name = Nosso baralho
copy_name = { $name } (minha cópia)
new_situation = Nova situação
new_reaction = Nova reação
situation_example = Seu chefe acha o seu diário.
reaction_example = Culpar o cachorro.
search = Buscar nestas cartas
numbered = { $half } { $number }
decks_remove = Remover { $what }
decks_removed = Removida.
undo = Desfazer
no_match = Nenhuma carta aqui.
no_cards = Adicione uma carta primeiro.
save_anyway = Salvar mesmo assim
saved = Salvo.
saved_but_more = Salvo, menos o que você mudou depois. Salve de novo.
draft_back = Suas mudanças não salvas voltaram.
merge = Juntar as minhas e salvar
take_newer = Descartar as minhas e recarregar
discard_title = Manter as mudanças?
discard_text = Elas ainda não foram salvas.
discard = Descartar
keep_editing = Continuar editando
panel_title = Cartas
show = Mostrar
tab_decks = Baralhos
tab_cards = Criar cartas
mix_hint = Ative vários para misturar. Nenhum texto sai duas vezes.
keep_one = Ative outro baralho primeiro.
missing = { $count ->
        [0] Faltam { $count } cartas para esta mesa.
        [one] Falta { $count } carta para esta mesa.
       *[other] Faltam { $count } cartas para esta mesa.
    }
filled = { $count ->
        [0] { $count } cartas vêm do nosso.
        [one] { $count } carta vem do nosso.
       *[other] { $count } cartas vêm do nosso.
    }
decks_top_up = Completar com o nosso
open_deck = Compartilhar, imprimir ou exportar { $name }
decks_tonight = Só para hoje. Ninguém vê até serem distribuídas.
added_by_all = A mesa já criou { $count }.
added = Adicionada!
my_decks = Meus baralhos
no_decks = As piadas da sua turma ficam aqui.
our_decks = Imprima e jogue
print_hint = Cartas e regras
a_deck = Baralho
yours = Este baralho é seu
deck_play = Jogar
copy_link = Copiar link
download_as = Baixar como { $format }
on_shelf = Está nos seus baralhos: escolha em qualquer sala que você abrir.
to_shelf = Pôr nos meus baralhos
off_shelf = Tirar da minha lista
edit_copy = Editar uma cópia
owner_link = Copiar link de dono
owner_hint = Só este navegador pode mudar o baralho. O link de dono dá acesso a outro navegador, então guarde em segredo.
delete = Excluir
delete_title = Excluir este baralho?
delete_text = O link vai parar de funcionar para todo mundo.
