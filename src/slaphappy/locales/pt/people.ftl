you = Você
host = Anfitrião
bot = Bot
player = Jogador
shares = Divide a tela
people_watching = Assistindo
left = Saiu
away = Ausente
wins = { $count ->
        [0] { $count } vitórias
        [one] { $count } vitória
       *[other] { $count } vitórias
    }
gone = Essa pessoa saiu da sala.
avatar = Avatar
look_0 = Gato
look_1 = Sapo
look_2 = Porco
look_3 = Ciclope
look_4 = Galinha
look_5 = Fantasma
look_6 = Coelho
look_7 = ET
look_8 = Panda
look_9 = Polvo
look_10 = Caveira
look_11 = Cachorro
name = Nome
rename = Mudar o nome
just_watch = Só assistir
level = Qual a rapidez?
easy = Fácil
hard = Difícil
head_start = Vantagem
head_start_hint = Descontada de cada tapa, para criança ou celular velho ter chance.
head_start_badge = −{ $ms } ms
ms = { $ms } ms
none = Nenhuma
seat = Lugar { $place } de { $count }
earlier = Jogar antes
later = Jogar depois
people_skip = Pular a jogada
hand_over = Tornar anfitrião
this_is_me = Sou eu, em outro aparelho
remove = Remover
remove_cards = { $count ->
        [0] As { $count } cartas que essa pessoa criou saem junto.
        [one] A carta que essa pessoa criou sai junto.
       *[other] As { $count } cartas que essa pessoa criou saem junto.
    }
remove_title = Remover essa pessoa?
remove_text = { $name } vai sair da sala. Tranque a sala se não quiser que volte.
