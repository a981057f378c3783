deck_unnamed = Meu baralho
deck_within = { $outer }, { $inner }
deck_row = linha { $number }
deck_line = linha { $number }
deck_card = carta { $number }
deck_situation = situação { $number }
deck_reaction = reação { $number }
deck_colour = carta { $number } de { $list }
deck_item = { $list } { $number }
deck_sheet = aba { $name }
deck_list = lista { $name }
deck_pack = pacote { $name }
deck_translations = traduções para { $name }
deck_at = { $place }: { $what }
deck_title = { $text } ficou de fora, pois parece um título ou vem antes do cabeçalho.
deck_comment = { $text } ficou de fora, pois parece um título, um comentário ou um total.
deck_many_cells = { $text } ficou de fora, pois tem células demais. Ponha entre aspas os textos com vírgula.
deck_textless = { $text } ficou de fora, pois não tem texto de carta.
deck_blank_card = a carta ficou de fora, pois não tem texto.
deck_unmarked = { $text } ficou de fora, pois não tem marca de situação nem de reação.
deck_blank_unmarked = a carta ficou de fora, pois não tem marca de situação nem de reação.
deck_long = { $text } ficou de fora, pois passa de { $most } caracteres.
deck_answers = { $text } ficou de fora, pois pede { $count } respostas.
deck_repeat = { $text } ficou de fora, pois repete { $other }.
deck_stray_cell = o texto { $text } foi ignorado, pois não está numa coluna de cartas.
deck_one_half = só há uma metade, e o texto { $text } foi ignorado.
deck_controls = foram removidos caracteres de controle de { $text }.
deck_cell_changed =
    { $why ->
        [taken] uma carta foi tomada por fórmula e lida como { $text }.
        [formula] uma célula é uma fórmula sem resultado e foi lida como { $text }.
       *[date] uma célula virou data ou hora e foi lida como { $text }.
    }
deck_cell_lost =
    { $why ->
        [error] ficou de fora: é um erro.
        [formula] ficou de fora: uma célula é uma fórmula sem resultado.
       *[type] ficou de fora: não é texto.
    }
deck_as_heading =
    { $half ->
        [situation] { $text } foi lido como título, então a seguir vêm situações. Se for uma carta, termine com ponto.
       *[reaction] { $text } foi lido como título, então a seguir vêm reações. Se for uma carta, termine com ponto.
    }
deck_not_heading = { $text } foi lido como carta. Se for um título, termine com dois-pontos, depois de uma linha vazia.
deck_as_header = { $text } ficou de fora como cabeçalho. Se for uma carta, mude a leitura.
deck_not_header = { $text } foi lido como carta. Se for um cabeçalho, mude a leitura.
deck_both_halves = { $text } foi lido como as duas metades. Se a segunda for só um rótulo, mude a leitura.
deck_hidden = ficou de fora, pois está oculta.
deck_headerless = ficou de fora, pois não tem o cabeçalho Situation e Reaction.
deck_encoding = a codificação foi adivinhada ({ $encoding }). Se as letras saírem erradas, salve como UTF-8.
deck_mixed_encodings = este trecho não é UTF-8 como o resto e foi lido como Windows-1252.
deck_curly_cells = as aspas curvas em volta das células foram lidas como retas.
deck_curly = as aspas curvas foram lidas como retas.
deck_not_held = o arquivo não traz { $count } das suas cartas de { $list }.
deck_translation_unused = a tradução de { $text } ficou de fora, pois nenhuma carta tem esse texto.
deck_translation_unfit = a tradução de { $text } ficou de fora, pois está vazia, é longa demais ou difere ao citar um jogador.
deck_half_missing =
    { $half ->
        [situation] Não há situações, então este baralho só funciona misturado com outro.
       *[reaction] Não há reações, então este baralho só funciona misturado com outro.
    }
deck_empty = O arquivo está vazio.
deck_no_cards = O arquivo não tem cartas que sirvam para jogar.
deck_no_cards_but = O arquivo não tem cartas que sirvam para jogar. { $warning }
deck_unsure = Não dá para saber como ler { $place } ({ $text }). Chame as colunas de "Situation" e "Reaction" na primeira linha.
deck_no_pack = Não há pacote chamado { $name }.
deck_too_big = O arquivo passa do limite de { $most } MB. Divida em baralhos menores.
deck_too_deep = O arquivo tem mais de { $most } níveis aninhados, o que nenhum baralho tem.
deck_too_many =
    { $things ->
        [characters] O arquivo tem mais de { $most } caracteres. Divida em partes.
       *[texts] O arquivo tem mais de { $most } textos. Divida em partes.
        [values] O arquivo tem mais de { $most } valores. Divida em partes.
        [containers] O arquivo tem mais de { $most } listas e objetos. Divida em partes.
        [rows] O arquivo tem mais de { $most } linhas. Divida em partes.
        [cells] O arquivo tem mais de { $most } células. Divida em partes.
        [filled] O arquivo tem mais de { $most } células preenchidas. Divida em partes.
        [passed] O arquivo tem mais de { $most } células, contando as vazias. Divida em partes.
        [pieces] O arquivo tem mais de { $most } trechos de células e formatação. Divida em partes.
    }
deck_too_much = São mais cartas do que uma sala aguenta de uma vez. Escolha menos baralhos ou pacotes.
deck_too_slow = A leitura desse baralho demorou demais. Tente de novo, ou tente um menor.
deck_newer = Este baralho foi salvo por uma versão mais nova do slaphappy.
deck_other_file =
    { $kind ->
        [office] O arquivo é do Office antigo (.xls ou .doc), ou é uma planilha com senha.
        [pdf] O arquivo é um PDF.
        [picture] O arquivo é uma imagem ou um vídeo.
        [archive] O arquivo é um pacote compactado.
        [rtf] O arquivo é texto formatado (RTF).
        [page] O arquivo é uma página da web ou XML.
       *[code] O arquivo é código de programa.
    } Salve as cartas como CSV, xlsx, ods, texto simples ou JSON.
deck_not_text = O arquivo não é texto nem planilha, ou está incompleto ou danificado.
deck_document = O arquivo é um documento do Word ou parecido. Salve como texto simples, ou cole o texto.
deck_zip = O arquivo é um zip, ou do Numbers, ou .xlsb. Descompacte, ou exporte como xlsx.
deck_workbook_damaged = A planilha está danificada, incompleta ou tem senha. Salve de novo.
deck_workbook_large = Descompactada, a planilha passa de { $most } MB. Salve como CSV.
deck_workbook_entities = A planilha define entidades XML, o que nenhum editor de planilhas faz. Salve de novo.
deck_open_quote = Linha { $number }: as aspas antes de { $text } nunca se fecham. Feche, e escreva as aspas de dentro do texto como "".
deck_json_broken = O JSON está quebrado perto de { $text }, na linha { $number }. Confira as vírgulas e as aspas.
deck_json_short = O JSON acaba antes da hora, na linha { $number }. Confira as vírgulas e as aspas.
deck_long_number = Um número tem dígitos demais.
deck_yaml_alias = O YAML tem um alias (*). Ponha entre aspas.
deck_yaml_broken = O YAML está quebrado na linha { $number }. Recue com espaços e ponha os textos entre aspas.
deck_yaml_controls = O YAML tem caracteres de controle. Recue com espaços e ponha os textos entre aspas.
deck_key_twice = O arquivo traz { $name } duas vezes no mesmo objeto, e uma se perderia.
deck_format = O "format" é desconhecido, ou mais novo que o { $number }, que esta versão lê.
deck_no_lists = O arquivo não é um baralho: "cards" precisa ser uma lista, ou então "black" e "white".
deck_bad_translations = O campo "translations" precisa ser assim: { $example }
