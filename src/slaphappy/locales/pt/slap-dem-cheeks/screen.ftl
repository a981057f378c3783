card_peach = Pêssego
card_banana = Banana
card_cherry = Cereja
card_melon = Melancia
card_bouncer = Segurança
card_yoga_pants = Legging
card_cheek_peek = Espiadinha
card_wedgie = Cuecão
card_paddle = Palmatória
card_plus1 = Mais 1
card_plus2 = Mais 2
card_plus3 = Mais 3
players = Jogadores
pile = O monte, de cima para baixo: { $cards }
pile_empty = O monte está vazio
in_pile = Monte: { $count }
sign_bouncer = Segurança! Não bata
sign_challenge = { $count ->
        [0] Restam { $count } viradas
        [one] Resta { $count } virada
       *[other] Restam { $count } viradas
    }
sign_challenge_spent = Sem mais viradas
sign_last_pile = Último monte!
seat_turn = na vez
seat_out = Castigo
seat_owes = Deve { $count }
seat_suspect = Aí tem
seat_away = Ausente
seat_peeking = Espiando
seat_wrong = Errou!
seat_blocked = Barrou!
seat_wedgie = Cuecão!
seat_paddle = Palmada!
seat_forgot = Esqueceu!
your_turn = Sua vez
your_challenge = { $count ->
        [0] { $count } viradas para achar + ou especial
        [one] { $count } virada para achar + ou especial
       *[other] { $count } viradas para achar + ou especial
    }
flipping = Atenção…
flipping_soon = A próxima é sua
their_turn = Vez de { $name }
their_aim = { $card }: { $name } escolhe o alvo
your_aim = Escolha alguém
watch = De olho no monte
over = Fim de jogo
winner = { $name } venceu!
winner_by_last_pile = Último monte! { $name } venceu com mais cartas
your_card_is = Sua próxima carta: { $card }
peek = Segure para espiar
card_then_turn = { $card }. { $turn }
slap_for = Bater por { $name }
hint = Dupla ou sanduíche? Bata aqui!
hint_key = Dupla ou sanduíche? Clique aqui ou aperte
hint_yoga_pants = Legging! Bata já!
hint_bouncer = Tire a mão: o Segurança está de olho
hint_no_slap = { $card }: não é para bater
lesson_bouncer = Segurança: quem bater na próxima combinação enterra cartas.
lesson_yoga_pants = Legging: quem bater primeiro leva o monte.
lesson_cheek_peek = Espiadinha: quem virou vê a própria próxima carta.
lesson_wedgie = Cuecão: quem virou faz alguém enterrar 2 cartas.
lesson_paddle = Palmatória: quem virou diz a frase e rouba uma carta.
lesson_plus = { $count ->
        [0] +{ $count }: o próximo tem { $count } viradas para achar + ou especial, ou perde o monte.
        [one] +{ $count }: o próximo tem { $count } virada para achar + ou especial, ou perde o monte.
       *[other] +{ $count }: o próximo tem { $count } viradas para achar + ou especial, ou perde o monte.
    }
hint_no_cards = Sem cartas? Volte no tapa!
key_space = Espaço
note_wrong = Tapa errado!
note_wrong_buried = { $count ->
        [0] Tapa errado! Enterre { $count } cartas
        [one] Tapa errado! Enterre { $count } carta
       *[other] Tapa errado! Enterre { $count } cartas
    }
note_owes = Tapa errado! Você deve { $count } do próximo monte
note_blocked = O Segurança barrou!
note_blocked_buried = O Segurança barrou! Enterre { $count }
note_sitting_out = De castigo até levarem o monte
note_wedgied = { $count ->
        [0] Cuecão! Você enterra { $count } cartas
        [one] Cuecão! Você enterra { $count } carta
       *[other] Cuecão! Você enterra { $count } cartas
    }
note_paddled = Palmada! Você perde uma carta
note_forgot = Você esqueceu a frase!
took_double = Dupla!
took_sandwich = Sanduíche!
took_yoga_pants = Legging!
took_challenge_won = Desafio ganho!
took_unchallenged = Por W.O.!
took_all_in_centre = Última carta!
takes = { $count ->
        [0] leva { $count } cartas
        [one] leva { $count } carta
       *[other] leva { $count } cartas
    }
head_start = −{ $ms } de vantagem
aim_wedgie = Quem leva o Cuecão?
aim_wedgie_how = A vítima enterra 2 cartas.
aim_paddle = Quem leva a palmada?
aim_paddle_how = Diga a frase e pegue uma carta.
aim_paddle_said = Agora escolha de quem pegar.
aim_phrase = Passa Essa Bunda
aim_phrase-family = Passa Essa Carta
aim_seconds = { $count } s
practice_start = Toque para treinar o tapa
practice_wait = Espere a carta virar…
practice_now = Bata!
practice_early = Cedo demais! Toque para repetir
practice_time = { $ms } ms. Toque para repetir
practice_best = Seu melhor: { $ms } ms
practice_about = O tapa é cronometrado na sua tela, então ganha a mão mais rápida, não o Wi-Fi mais rápido.
news_double = { $count ->
        [0] Dupla! { $name } leva { $count } cartas
        [one] Dupla! { $name } leva { $count } carta
       *[other] Dupla! { $name } leva { $count } cartas
    }
news_sandwich = { $count ->
        [0] Sanduíche! { $name } leva { $count } cartas
        [one] Sanduíche! { $name } leva { $count } carta
       *[other] Sanduíche! { $name } leva { $count } cartas
    }
news_yoga_pants = { $count ->
        [0] Legging! { $name } leva { $count } cartas
        [one] Legging! { $name } leva { $count } carta
       *[other] Legging! { $name } leva { $count } cartas
    }
news_wrong_slap = { $name } bateu errado e enterra { $count }
news_wrong_slap_free = { $name } bateu errado
news_owes = { $name } ficou sem cartas e deve { $count }
news_paid_up = { $name } paga { $count } da dívida
news_blocked_slap = O Segurança barra { $name }, que enterra { $count }
news_blocked_slap_free = O Segurança barra { $name }
news_bouncer = Um Segurança vigia a próxima chance de bater
news_bouncer_spent = O Segurança foi embora
news_cheek_peek = { $name } espia a próxima carta
news_wedgie = { $name } dá um Cuecão em { $other }, que enterra { $count }
news_paddle = “Passa Essa Bunda!” { $name } pega uma carta de { $other }
news_paddle-family = “Passa Essa Carta!” { $name } pega uma carta de { $other }
news_paddle_forgotten = { $name } esqueceu a frase, e { $other } fica com a carta
news_no_target = { $name } não tem em quem mirar
news_challenge = { $count ->
        [0] { $name } desafia { $other }: { $count } viradas
        [one] { $name } desafia { $other }: { $count } virada
       *[other] { $name } desafia { $other }: { $count } viradas
    }
news_challenge_answered = { $name } escapa do desafio
news_challenge_won = { $name } ganha o desafio e leva { $count }
news_unchallenged = Ninguém pode responder, e { $name } leva { $count }
news_all_in_centre = Todas as cartas estão no monte, e { $name } leva tudo
news_last_pile = Último monte! Depois dele, vence quem tiver mais cartas
news_tie = Empate na liderança: mais um monte
news_won = { $rule ->
    [S22] Era o último monte: { $name } venceu com mais cartas!
   *[other] { $name } venceu!
}
pitch = Vire cartas. Ache o par. A mão mais rápida leva o monte.
how_flip = Vire
how_flip_more = Um de cada vez. Ganhe todas as cartas.
how_double = Mesma fruta? BATA!
how_double_more = A mão mais rápida leva o monte.
how_sandwich = Uma no meio? BATA!
how_sandwich_more = Sanduíche também vale.
option_wrong_slap = Tapa errado
option_wrong_slap_half_pile = Meio monte
option_wrong_slap_half_pile_hint = Custa metade do número de cartas do monte, agora ou do próximo que você levar, e nada de bater até levarem o monte.
option_wrong_slap_bury = Enterra 2
option_wrong_slap_bury_hint = Custa duas cartas, e nada de bater até levarem o monte.
option_wrong_slap_bury_set = Tapa errado enterra 2
option_wrong_slap_sit_out = Castigo
option_wrong_slap_sit_out_hint = Nada de bater até levarem o monte.
option_wrong_slap_sit_out_set = Tapa errado só dá castigo
option_wrong_slap_none = Grátis
option_wrong_slap_none_hint = Como na caixa. Bater em tudo compensa.
option_wrong_slap_none_set = Tapa errado é grátis
first_hint = Começa quem tem o melhor bumbum.
first_hint-family = Começa quem tem o melhor sorriso.
chart = Quem tinha as cartas
chart_described = A parte das cartas de cada jogador, na sua cor, do começo ao fim
totals = { $flips }, { $piles }
flips = { $count ->
        [0] { $count } viradas
        [one] { $count } virada
       *[other] { $count } viradas
    }
piles = { $count ->
        [0] { $count } montes
        [one] { $count } monte
       *[other] { $count } montes
    }
fastest = Tapas mais rápidos
fast_slap = { $pattern } · { $time }
pattern_double = Dupla
pattern_sandwich = Sanduíche
pattern_yoga_pants = Legging
last_call = Último monte
deed_flip = O piloto automático virou por você.
deed_wedgie = O piloto automático escolheu quem levou o seu Cuecão.
deed_paddle = O piloto automático escolheu o alvo da sua Palmatória.
last_call_title = Este monte será o último?
last_call_text = Quando alguém levar, vence quem tiver mais cartas. Não dá para desfazer.
phrase_1 = Passa Essa Bunda
phrase_1-family = Passa Essa Carta
phrase_2 = melhor bumbum
phrase_2-family = melhor sorriso
phrase_3 = Melhor bumbum
phrase_3-family = Melhor sorriso
