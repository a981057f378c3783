yes = Sim. { $why }
no = Não. { $why }
ours = { $answer } Isso é decisão nossa: as regras impressas não dizem.
unsure = Não sei se entendi. Se você quis dizer “{ $question }”: { $answer }
lost = Não entendi. Tente com outras palavras, ou uma destas.
unread = Não entendi tudo, então não vou decidir. Tente uma destas, ou diga só o que aconteceu, na ordem.
no-such-rule = Este jogo não tem regra { $number }: elas vão de { $first } a { $last }.
name = { $name }
you = você
share = { $name } { $count }
game-over = A partida acabou.
paused = A partida está pausada.
awaiting-nobody = Não estamos esperando ninguém agora.
awaiting-you = É a sua vez.
awaiting = Estamos esperando { $names }.
no-news = Ainda não aconteceu muita coisa.
latest = Isso eu só sei dizer de dentro de uma partida.
    .asked = O que aconteceu?
autopilot = As regras não falam disso. Aqui, o piloto automático joga por quem sai até a pessoa voltar, e quem chega depois pode assistir ou pegar um lugar livre.
    .asked = E se alguém for embora ou chegar atrasado?
host = As regras não falam disso. Aqui, o anfitrião pode pôr bots, pausar, pular ou remover um jogador, trancar a sala e encerrar a partida.
    .asked = O que o anfitrião pode fazer?
help = Pergunte o que quiser sobre as regras deste jogo, do seu jeito, ou conte o que aconteceu que eu decido.
    .asked = O que posso te perguntar?
unwritten = As regras não falam disso, então a mesa é que decide.
off-topic = As regras não falam disso, e eu só entendo delas.
book-contents = Índice
book-explained = O texto comum reconta as regras impressas. Uma decisão é escolha nossa, onde elas se calam ou não são claras.
book-example = Exemplo
book-ruling = Decisão:
book-rulings = { $count ->
        [0] Nossas decisões
        [one] Nossa decisão
       *[other] Nossas decisões
    }
book-wins = { $name } vence.
book-next = Agora é a vez de { $name }.
