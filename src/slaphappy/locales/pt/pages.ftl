page_no_script = O slaphappy precisa de JavaScript. Ative e recarregue.
page_description = Jogos de festa no celular de cada um, sem app e sem conta: { $games }.
page_comma = { ", " }
page_invitation = Vem jogar! Sala { $code } · slaphappy
page_rules_description = Como jogar { $game }, num manual que responde a perguntas.
page_decks_description = Suas próprias cartas, para jogar na festa ou imprimir.
page_lost = Esta página não existe
page_lost_more = O link pode ter vindo cortado. Peça de novo, ou digite o código da sala na página inicial.
page_lost_home = Ir para a página inicial
page_decks = Baralhos · slaphappy
page_my_decks = Meus baralhos
page_rules = Regras de { $game } · slaphappy
page_other_rules = Regras de { $game }
page_print = { $name } · imprima e jogue
page_situation = situação
page_reaction = reação
page_print_size = { $count ->
        [0] { $count } cartas tamanho pôquer, nove por folha, e as regras.
        [one] { $count } carta tamanho pôquer, nove por folha, e as regras.
       *[other] { $count } cartas tamanho pôquer, nove por folha, e as regras.
    }
page_print_how = Imprima em 100%, sem “ajustar à página”, e corte nas marcas.
page_print_spare = { $count ->
        [0] { $count } textos não têm a outra metade e não podem ser impressos.
        [one] { $count } texto não tem a outra metade e não pode ser impresso.
       *[other] { $count } textos não têm a outra metade e não podem ser impressos.
    }
page_paper = Papel
page_paper_a4 = A4
page_paper_letter = Carta
page_part = Parte
page_part_of = { $number } de { $parts }
page_backs = Com o verso das cartas
page_backs_hint = Imprima frente e verso, virando na borda longa.
page_print_now = Imprimir
