S1-goal = Vence quem fica com o baralho inteiro, então você quer juntar cartas, não se livrar delas.
    .asked = Como eu ganho?
S1-overview = Distribuam todas as cartas e, um de cada vez, virem uma no meio. Bata primeiro numa dupla, num sanduíche ou na Legging para levar o monte. As cartas especiais e as cartas + agitam o jogo, e vence quem ficar com todas as cartas.
    .asked = Como se joga?
S1-standings = Quem tem mais cartas está mais perto de vencer, mas é preciso o baralho inteiro.
    .asked = Quem está ganhando?
    .standings = Cartas de cada um: { $standings }. O monte tem { $centre }.
S1-alone = Ser a única pessoa com cartas só é vitória quando o monte também for seu. Você continua virando, e os outros ainda podem voltar no tapa.
    .asked = Eu ganho se só eu tenho cartas?
S2-deck = As regras impressas não dão a quantidade, então uma caixa pode ser diferente. O nosso baralho tem { $deck } cartas: { $each_fruit } de cada fruta (Pêssego, Banana, Cereja e Melancia) e { $each_other } de cada carta especial e carta +.
    .asked = Quantas cartas tem no baralho?
    .copies = As regras impressas não dão a quantidade. O nosso baralho de { $deck } tem { $copies } dessa carta: { $each_fruit } de cada fruta e { $each_other } de cada carta especial e carta +.
S2-often = Com o nosso baralho, aparece uma chance de bater mais ou menos a cada sete cartas. As regras impressas não dão a quantidade, então uma caixa pode ser diferente.
    .asked = Com que frequência aparece algo para bater?
S2-kinds = As cartas especiais são Segurança, Legging, Espiadinha, Cuecão e Palmatória, e as cartas + são +1, +2 e +3. As regras impressas só citam Pêssego e Banana como cartas comuns: Cereja e Melancia são nossas.
    .asked = Quais tipos de carta existem?
S2-specials = O Segurança barra o próximo tapa válido, a Legging vale um tapa sozinha, a Espiadinha mostra a sua carta de cima, o Cuecão faz alguém enterrar { $wedgied }, e a Palmatória rouba uma carta.
    .asked = O que as cartas especiais fazem?
S3-deal = Embaralhe e distribua o baralho todo, virado para baixo, o mais igualmente possível. Por decisão nossa, as cartas que sobram vão para quem começa e os seguintes.
    .asked = Como a gente distribui as cartas?
    .too_many = Distribuímos para no máximo { $most } jogadores, então { $players } é demais.
    .share = Distribua o baralho todo por igual. Com { $players } jogadores, as nossas { $deck } cartas dão { $share } para cada um{ $spare ->
        [0] .
        [one] , e quem começa recebe uma a mais.
       *[other] , e os { $spare } primeiros, a partir de quem começa, recebem uma a mais.
    }
S3-hidden = A sua pilha fica virada para baixo e na ordem: não vale olhar, embaralhar nem rearrumar. Ninguém vê a dos outros também.
    .asked = Posso olhar as minhas cartas?
S3-players = Por decisão nossa, é para { $fewest } a { $most } jogadores, sempre com as mesmas regras.
    .asked = Quantas pessoas podem jogar?
    .too_many = { $players } é demais: por decisão nossa, é para { $fewest } a { $most } jogadores.
    .too_few = Precisa de pelo menos { $fewest } jogadores, e vai até { $most }. Sem companhia, ponha um bot na sala.
    .share = Com { $players } jogadores dá: é para { $fewest } a { $most }, sempre com as mesmas regras.
S4-start = Começa quem tem o melhor bumbum, como está impresso, e a vez segue em sentido horário. Por decisão nossa, a mesa resolve de quem ele é, ou sorteia.
    .asked = Quem começa?
S4-direction = A vez segue sempre em sentido horário, para a esquerda, a partir de quem tem o melhor bumbum.
    .asked = Em que sentido o jogo gira?
S5-flip = Na sua vez, cada um vira no monte uma carta, a de cima da própria pilha. Se ela não der em nada, é a vez do próximo.
    .asked = O que eu faço na minha vez?
S5-save = Você vira a sua carta de cima, seja qual for, e ela vale na hora. Não dá para escolher uma carta nem guardar para depois.
    .asked = Posso guardar uma carta para depois?
S5-together = Vire de modo que todos vejam a carta ao mesmo tempo. Quem vira não pode olhar antes.
    .asked = Posso ver a minha carta antes dos outros?
S5-skip = Por decisão nossa, o jogo pula quem não tem cartas, mas essa pessoa ainda pode bater. Se só uma pessoa tem cartas, ela continua virando.
    .asked = O que acontece na minha vez se estou sem cartas?
S5-turn = Cada um vira na sua vez, em sentido horário. Quem leva um monte vira a próxima.
    .asked = De quem é a vez?
    .waiting = { $waiting }
S6-double = Dupla são duas cartas seguidas da mesma fruta, como Pêssego, Pêssego. Quem bater primeiro leva o monte.
    .asked = O que é uma dupla?
S6-specials = Só fruta forma dupla ou as pontas de um sanduíche. Por decisão nossa, cartas especiais e cartas + nunca combinam entre si.
    .asked = Cartas especiais podem formar dupla?
    .yoga_on_top = Por decisão nossa, cartas especiais nunca formam dupla, mas a Legging sozinha já vale um tapa.
S6-when = Bata numa dupla (a mesma fruta duas vezes seguidas), num sanduíche (a mesma fruta com uma carta no meio) ou na Legging. Nada mais vale.
    .asked = Quando posso bater?
S7-sandwich = Sanduíche são duas cartas da mesma fruta com exatamente uma carta no meio, como Pêssego, Banana, Pêssego. Quem bater primeiro leva o monte.
    .asked = O que é um sanduíche?
S7-gap = Um sanduíche tem exatamente uma carta entre as frutas iguais. Com duas ou mais no meio, não é para bater.
    .asked = Quantas cartas podem ficar dentro de um sanduíche?
S7-filling = As duas cartas das pontas têm de ser a mesma fruta. Por decisão nossa, a do meio pode ser qualquer uma, até especial ou carta +.
    .asked = Qualquer carta pode ser o recheio de um sanduíche?
S8-take = Quem bate primeiro leva o monte inteiro, põe virado para baixo sob a própria pilha e vira a próxima. Por decisão nossa, um monte de uma carta só não dá direito a essa virada.
    .asked = O que acontece quando eu bato primeiro?
S8-under = O monte que você leva vai virado para baixo para o fundo da sua pilha. Por decisão nossa, ele não é embaralhado, então a carta do fundo dele sai primeiro.
    .asked = Para onde vão as cartas que eu ganho?
S8-anyone = Qualquer um pode bater, na vez de qualquer um, inclusive quem acabou de virar a carta. A única exceção é a nossa regra da casa do castigo.
    .asked = Quem pode bater?
S8-second = A primeira mão leva o monte inteiro. Por decisão nossa, chegar em segundo num tapa válido não custa nada.
    .asked = E se duas pessoas baterem ao mesmo tempo?
S8-covered = Por decisão nossa, uma dupla ou um sanduíche só vale enquanto a sua última carta está em cima. Se ninguém bater, o jogo segue sem custo e, depois de coberta, a chance já era.
    .asked = Posso bater numa dupla que já foi coberta?
S9-penalty = As regras impressas não punem o tapa errado. No celular usamos uma regra da casa nossa, que o anfitrião pode mudar. { $price }
    .asked = O que acontece se eu bater errado?
    .table = { $price }
S9-sit-out = O castigo é uma regra da casa nossa para o tapa errado: você não pode bater até alguém levar o monte. Continua virando na sua vez, e ainda pode ganhar o monte num desafio.
    .asked = O que significa ficar de castigo?
    .sitting_out = Você bateu errado, então está de castigo: pode bater de novo quando alguém levar o monte. Você continua virando na sua vez.
    .nobody_sits_out = Nesta mesa ninguém fica de castigo, mas você só tem um tapa por virada.
    .not_sitting_out = Você não está de castigo agora. Depois de um tapa errado, não pode bater até alguém levar o monte, mas continua virando e ainda pode ganhar um desafio.
S9-spam = As regras impressas não têm punição, então bater em toda carta daria a vitória. Por decisão nossa, você tem um tapa por carta virada. { $price }
    .asked = Posso bater em toda carta?
    .table = Você tem um tapa por carta virada. { $price }
S9-option = As regras impressas não punem o tapa errado, então no celular venceria quem tocasse em toda carta. A nossa punição é o único ponto em que nos afastamos delas. O anfitrião escolhe: enterrar meio monte ou poucas cartas e ficar de castigo, só o castigo, sem perder cartas, ou nada. { $price }
    .asked = Podemos mudar a punição do tapa errado?
    .table = { $price } O anfitrião pode escolher entre enterrar meio monte ou poucas cartas e ficar de castigo, só o castigo, ou nenhuma punição, como está impresso.
S9-loss = Você perde { $wedgied } cartas para um Cuecão, { $blocked } por bater apesar do Segurança e uma para a Palmatória. O tapa errado é grátis nas regras impressas, mas não na nossa regra da casa.
    .asked = O que pode me fazer perder cartas?
S10-bury = As cartas enterradas vão da sua pilha para o fundo do monte. Por decisão nossa, você não escolhe quais: elas saem de cima, uma por vez, viradas para baixo, e a última fica embaixo de todas.
    .asked = Como eu enterro cartas?
S10-inert = Cartas enterradas não fazem nada: não têm efeito e nunca contam para dupla nem sanduíche.
    .asked = Cartas enterradas fazem alguma coisa?
S10-short = Se faltarem cartas, enterre o que tiver, e você ainda pode voltar no tapa. Não fica devendo nada, exceto na nossa regra da casa do tapa errado, em que o resto sai do próximo monte que você levar.
    .asked = E se eu não tiver cartas suficientes para enterrar?
S11-bouncer = O Segurança barra o próximo tapa válido para todos, até para quem o virou. Quem bater nessa chance enterra { $blocked } cartas, e aí o Segurança vai embora.
    .asked = O que o Segurança faz?
S11-blocked = Se bater numa chance que o Segurança está barrando, você enterra { $blocked } cartas. Por decisão nossa, ninguém leva o monte, e todos que bateram pagam, sem somar a punição do tapa errado.
    .asked = E se eu bater com o Segurança ativo?
S11-lasts = O Segurança espera a próxima chance válida, e vai embora depois dela, com ou sem tapa. Por decisão nossa, ele fica mesmo que levem o monte nesse meio-tempo.
    .asked = Quanto tempo dura o Segurança?
    .bouncer_waiting = Há um Segurança esperando agora. Ele fica até a próxima chance válida e vai embora depois dela, com ou sem tapa.
    .no_bouncer = Não há Segurança esperando agora. Quando há, ele fica até a próxima chance válida e vai embora depois dela, com ou sem tapa.
S11-two = Seguranças não se acumulam: dois esperando barram uma chance só.
    .asked = Dois Seguranças barram dois tapas?
S11-yoga = Um Segurança à espera barra a Legging também, e depois vai embora. Se bater, você enterra { $blocked } cartas.
    .asked = O Segurança barra a Legging?
S12-yoga = A Legging libera geral: todo mundo bate, sem precisar combinar nada, e o primeiro leva o monte. Os mais lentos não perdem nada.
    .asked = O que a Legging faz?
S12-out = Quem está de castigo por um tapa errado também não pode bater na Legging, até alguém levar o monte.
    .asked = Posso bater na Legging estando de castigo?
S12-missed = Se ninguém bater na Legging, nada acontece: o monte fica, e o jogo segue com a próxima virada.
    .asked = E se ninguém bater na Legging?
S13-peek = A Espiadinha deixa uma pessoa ver em segredo a própria carta de cima até a sua próxima virada, sem mudar a ordem. Por decisão nossa, essa pessoa é quem a virou.
    .asked = O que a Espiadinha faz?
S13-lasts = A espiada dura até a sua próxima virada. Por decisão nossa, se a sua carta de cima mudar antes disso, você vê a nova.
    .asked = Quanto tempo dura a Espiadinha?
S14-wedgie = Quem vira um Cuecão escolhe outra pessoa, que enterra { $wedgied } cartas embaixo do monte.
    .asked = O que o Cuecão faz?
S14-target = Quem vira o Cuecão o dá a qualquer outra pessoa, uma só, nunca a si. Por decisão nossa, essa pessoa precisa ter cartas e, se ninguém mais tiver, nada acontece.
    .asked = Em quem posso dar o Cuecão?
S15-paddle = Vire a Palmatória, escolha outra pessoa, diga “Passa Essa Bunda” e pegue uma carta ao acaso da pilha dela. Se esquecer de dizer, a carta volta.
    .asked = O que a Palmatória faz?
S15-phrase = Diga “Passa Essa Bunda” antes de pegar a carta da Palmatória, ou ela volta na hora. Na tela, aperte primeiro o botão da frase.
    .asked = E se eu esquecer de dizer a frase da Palmatória?
S15-card = A Palmatória pega uma carta ao acaso. Por decisão nossa, ninguém a vê, e ela vai para baixo da sua pilha, ou volta para onde estava se você esqueceu a frase.
    .asked = Qual carta a Palmatória pega, e para onde ela vai?
S15-target = Quem vira a Palmatória pode escolher qualquer outra pessoa, nunca a si. Por decisão nossa, essa pessoa precisa ter cartas e, se ninguém mais tiver, nada acontece.
    .asked = Em quem posso usar a Palmatória?
S16-challenge = Um +1, +2 ou +3 desafia o próximo, que tem esse número de viradas para achar uma carta especial ou outra carta +. Se não achar, quem desafiou leva o monte.
    .asked = O que as cartas + fazem?
    .plus = Um +{ $plus } dá ao próximo { $plus ->
        [one] 1 virada
       *[other] { $plus } viradas
    } para achar uma carta especial ou outra carta +. Se não achar, quem desafiou leva o monte.
S16-who = A carta + sempre desafia o próximo. Por decisão nossa, é o próximo que tenha cartas, pulando quem não tem, e, se ninguém mais tiver, quem desafiou leva o monte.
    .asked = Quem a carta + desafia?
S17-fail = Se todas as suas viradas forem fruta, você perde o desafio. Quem desafiou, jogando a carta +, leva o monte e vira a próxima. Você não paga mais nada.
    .asked = E se eu falhar no desafio?
S17-runs-out = Ficar sem cartas no meio de um desafio conta como perder, então quem desafiou leva o monte.
    .asked = E se eu ficar sem cartas durante um desafio?
S17-last-card = Se o desafio for perdido, quem desafiou leva o monte e vira a próxima, mesmo que a carta + fosse a sua última.
    .asked = E se a minha última carta for uma carta +?
S18-plus = Qualquer carta + encerra na hora o seu desafio e passa um novo ao próximo. Os números não se somam: só vale a carta nova.
    .asked = E se eu responder a uma carta + com outra carta +?
S18-special = Qualquer carta especial encerra o desafio na hora e tem o efeito de sempre. Por decisão nossa, o monte fica, e vira quem vem depois de quem respondeu.
    .asked = E se eu responder a uma carta + com uma carta especial?
S19-slap = Os tapas valem normalmente durante um desafio. Um tapa válido leva o monte e encerra o desafio.
    .asked = Posso bater durante um desafio?
S19-last = O tapa vem primeiro: dá para bater em toda carta antes de o efeito dela valer, até na última virada de um desafio, e quem bate leva o monte.
    .asked = Posso bater na última virada de um desafio?
S20-back = Ficar sem cartas não elimina você. Pode continuar batendo, se não estiver de castigo, e um tapa válido traz você de volta.
    .asked = Estou fora se ficar sem cartas?
S20-wrong = Nas regras impressas, o tapa errado é grátis. A nossa regra da casa vale mesmo sem cartas: você fica de castigo até alguém levar o monte e, no preço normal, fica devendo as cartas do próximo monte que levar.
    .asked = E se eu bater errado sem cartas?
S21-centre = Se todas as cartas estão no centro e ninguém bate, quem virou por último leva o monte e vence. Durante um desafio, quem leva é quem desafiou.
    .asked = E se todo mundo ficar sem cartas?
S22-end = O anfitrião pode ligar um relógio, que normalmente fica desligado, ou anunciar o “último monte” a qualquer hora. Aí a partida acaba quando levarem o monte, e vence quem tiver mais cartas.
    .asked = Podemos terminar o jogo mais cedo?
    .last_pile = Este é o último monte: a partida acaba quando alguém o levar, e vence quem tiver mais cartas.
    .clock = Esta mesa tem relógio de { $clock } min, e o anfitrião pode anunciar o “último monte” antes. Aí a partida acaba quando levarem o monte, e vence quem tiver mais cartas.
    .no_clock = Esta mesa não tem relógio, mas o anfitrião pode anunciar o “último monte” a qualquer hora. Aí a partida acaba quando levarem o monte, e vence quem tiver mais cartas.
S22-last-pile = Quando o tempo acaba ou o anfitrião anuncia o “último monte”, joguem até alguém levar o monte. Aí vence quem tiver mais cartas e, se empatar, o jogo continua.
    .asked = O que acontece quando o tempo acaba?
S22-tie = Se os líderes empatarem depois do último monte, continuem, monte a monte, até alguém ficar na frente.
    .asked = E se a gente empatar?
centre-count = Só consigo contar o monte de dentro de uma partida.
    .asked = Quantas cartas tem no centro?
    .centre = O monte tem { $centre ->
        [0] 0 cartas
        [one] 1 carta
       *[other] { $centre } cartas
    }.
options = Nossas regras da casa são o preço do tapa errado, o relógio, o ritmo e as vantagens. O anfitrião as define na sala.
    .asked = Quais são as regras da casa?
    .table = { $price } O ritmo é { $pace }, e { $minutes ->
        [0] não há relógio
       *[other] há um relógio de { $minutes } min
    }.
pace = As regras não falam disso. Aqui, o anfitrião define o ritmo: tranquilo, normal ou frenético.
    .asked = Podemos mudar o ritmo?
    .pace = O ritmo desta mesa é { $pace }. O anfitrião pode escolher tranquilo, normal ou frenético.
pace-relaxed = tranquilo
pace-normal = normal
pace-frantic = frenético
handicap = As regras não falam disso. Aqui, o anfitrião pode dar vantagem a qualquer um, para criança ou celular velho ter chance.
    .asked = O que é a vantagem?
fair = As regras não falam disso. Aqui, cada celular cronometra o próprio jogador, então ganha a mão mais rápida, seja qual for o Wi-Fi.
    .asked = O Wi-Fi mais rápido ganha?
self-flip = Aqui, a carta vira sozinha depois de um tempo, para ninguém travar a mesa. Se você sair, o piloto automático vira por você, mas nunca bate.
    .asked = Por que a minha carta virou sozinha?
price-half = Com ela, o tapa errado faz você enterrar metade do número de cartas do monte, no mínimo { $cards }, e ficar de castigo: nada de bater até alguém levar o monte.
    .table = Nesta mesa, o tapa errado faz você enterrar metade do número de cartas do monte, no mínimo { $cards }, e ficar de castigo: nada de bater até alguém levar o monte.
price-buries = Nesta mesa, o tapa errado faz você enterrar { $cards } cartas e ficar de castigo: nada de bater até alguém levar o monte.
price-sits-out = Nesta mesa, o tapa errado não custa cartas, mas você fica de castigo: nada de bater até alguém levar o monte.
price-free = Nesta mesa o tapa errado é grátis, mas você só tem um tapa por virada.
ask-slap = { $cards }: posso bater?
ask-next = { $cards }: e agora?
step-slap = Bata!
step-no-slap = Não bata.
is-double = { $card } sobre { $card } é dupla, e quem bater primeiro leva o monte.
is-sandwich = É sanduíche: { $card } duas vezes, com uma carta no meio. Quem bater primeiro leva o monte.
is-yoga_pants = A Legging sozinha já vale um tapa, e quem bater primeiro leva o monte.
is-blocked = Um Segurança à espera barra esta chance: ninguém leva o monte, e todos que baterem enterram { $blocked } cartas.
is-covered = Essa chance foi coberta pela carta { $card }. Por decisão nossa, a combinação só vale enquanto a sua última carta está em cima.
is-unmatched-special = Por decisão nossa, cartas especiais e cartas + nunca combinam entre si, então não é para bater.
is-special = Não se bate em { $card }. Das cartas especiais e cartas +, só a Legging vale tapa.
is-too-far = Não é para bater: um sanduíche tem exatamente uma carta entre as frutas iguais.
is-odd-ends = Não é para bater: na dupla, as duas cartas de cima são a mesma fruta; no sanduíche, as duas das pontas.
is-nothing = Não é para bater: precisa da mesma fruta duas vezes, seguidas ou com uma carta no meio.
is-sitting-out = Quem está de castigo não pode bater até alguém levar o monte. É uma regra da casa nossa.
was-sitting-out = O castigo acabou quando o último monte foi levado.
is-gone = O monte já tinha sido levado antes da carta { $card }, que começa um novo.
is-second = Quem bate primeiro leva o monte. Por decisão nossa, chegar em segundo num tapa válido não custa nada.
is-spent = O Segurança vai embora na primeira chance válida depois dele, com ou sem tapa.
was-spent = O Segurança já foi embora na chance anterior.
still-waiting = O Segurança continua esperando para barrar o próximo tapa válido.
slap-ends-challenge = Por decisão nossa, um tapa válido conta durante um desafio, até na última virada, e o encerra.
slap-back-in = Sem cartas você ainda pode bater, e um tapa válido traz você de volta.
wrong-slap = Nas regras impressas, o tapa errado não tem punição. A nossa é uma regra da casa. { $price }
    .table = { $price }
unless-slapped = Caso contrário, acontece o seguinte.
then-challenge = O { $card } desafia o próximo, que tem { $flips ->
        [one] 1 virada
       *[other] { $flips } viradas
    } para achar uma carta especial ou uma carta +.
then-flips-left = O desafio continua, com mais { $flips ->
        [one] 1 virada
       *[other] { $flips } viradas
    } para achar uma carta especial ou uma carta +.
then-failed = O desafio foi perdido, então quem desafiou, jogando o { $card }, leva o monte e vira a próxima.
then-answered = A carta { $card } encerra o desafio na hora, e o monte fica.
then-bouncer = Agora o Segurança barra o próximo tapa válido, e o próximo jogador vira uma carta.
then-cheek_peek = Quem a virou pode ver em segredo a própria carta de cima, e o próximo jogador vira uma carta.
then-wedgie = Quem virou dá o Cuecão em outra pessoa, que enterra { $wedgied } cartas.
then-paddle = Quem virou escolhe outra pessoa, diz “Passa Essa Bunda” e pega dela uma carta ao acaso.
then-taker-flips = Essa pessoa põe o monte sob a própria pilha e vira a próxima.
then-next = O próximo jogador vira uma carta.
news-double = { $seat } bateu primeiro numa dupla e levou o monte de { $count ->
        [0] { $count } cartas
        [one] 1 carta
       *[other] { $count } cartas
    }.
news-sandwich = { $seat } bateu primeiro num sanduíche e levou o monte de { $count ->
        [0] { $count } cartas
        [one] 1 carta
       *[other] { $count } cartas
    }.
news-yoga_pants = { $seat } bateu primeiro na Legging e levou o monte de { $count ->
        [0] { $count } cartas
        [one] 1 carta
       *[other] { $count } cartas
    }.
news-wrong_slap = { $seat } bateu quando não era para bater, o que custou { $count ->
        [0] { $count } cartas
        [one] 1 carta
       *[other] { $count } cartas
    }.
news-owes = { $seat } ficou sem cartas para enterrar, então deve { $count } de um próximo monte.
news-paid_up = { $seat } pagou { $count } por um tapa errado de antes.
news-blocked_slap = { $seat } bateu numa chance que o Segurança estava barrando e enterrou { $count ->
        [0] { $count } cartas
        [one] 1 carta
       *[other] { $count } cartas
    }.
news-bouncer = { $seat } virou um Segurança, que barra o próximo tapa válido.
news-bouncer_spent = O Segurança barrou uma chance e foi embora.
news-cheek_peek = { $seat } virou a Espiadinha e pôde ver em segredo a próxima carta.
news-wedgie = { $seat } virou um Cuecão, então { $other } enterrou { $count ->
        [0] { $count } cartas
        [one] 1 carta
       *[other] { $count } cartas
    }.
news-paddle = { $seat } virou uma Palmatória e roubou uma carta de { $other }.
news-paddle_forgotten = { $seat } esqueceu de dizer “Passa Essa Bunda”, então a carta voltou para { $other }.
news-no_target = { $seat } não tinha ninguém com cartas como alvo, então nada aconteceu.
news-challenge = { $seat } virou um +{ $count }, que desafia { $other }.
news-challenge_answered = { $seat } respondeu ao desafio com uma carta especial ou uma carta +.
news-challenge_won = O desafio foi perdido, então { $seat } levou o monte de { $count ->
        [0] { $count } cartas
        [one] 1 carta
       *[other] { $count } cartas
    }.
news-unchallenged = Ninguém tinha cartas para responder à carta +, então { $seat } levou o monte de { $count ->
        [0] { $count } cartas
        [one] 1 carta
       *[other] { $count } cartas
    }.
news-all_in_centre = Todas as cartas estavam no centro, então { $seat } as levou por ter virado por último.
news-last_pile = É o último monte: depois que o levarem, vence quem tiver mais cartas.
news-tie = Os líderes empataram, então há mais um monte para jogar.
news-won = { $seat } venceu a partida.
