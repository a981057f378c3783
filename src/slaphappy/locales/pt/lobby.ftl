nobody_yet = Ninguém consegue entrar? Ver ajuda
players = { $count ->
        [0] { $count } jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
lobby_watching = Assistindo: { $names }
watchers = { $count ->
        [0] { $count } pessoas assistindo
        [one] { $count } pessoa assistindo
       *[other] { $count } pessoas assistindo
    }
add_bot = Pôr um bot
add_local = Dividir esta tela
add_passer = Revezar este celular
passing_hint = Vocês se revezam neste celular, e ele esconde a mão de cada um.
sit_down = Entrar na mesa
sharing = Quem mais está aí?
sharing_hint = Até quatro jogam numa tela, cada um com seu canto ou suas teclas.
their_name = Nome da pessoa
add = Adicionar
done = Pronto
game = Jogo
options = Opções
practice = Treinar o tapa
decks = Baralhos
write_cards = Criar uma carta
start = Começar!
needs_two = Falta alguém ou um bot
needs_friend = Falta mais alguém
host_starts = Você entrou! { $name } começa a partida.
host_starts_watching = Você está assistindo. { $name } começa a partida.
left_out = { $count ->
        [0] { $names } estão ausentes e não vão receber cartas.
        [one] { $names } está ausente e não vai receber cartas.
       *[other] { $names } estão ausentes e não vão receber cartas.
    }
estimate = Uns { $count } min
clock_set = Relógio de { $count } min
timer_set = { $count } s por jogada
cards = { $count ->
        [0] { $count } cartas
        [one] { $count } carta
       *[other] { $count } cartas
    }
cards_added = { $count ->
        [0] { $count } criadas hoje
        [one] { $count } criada hoje
       *[other] { $count } criadas hoje
    }
starts = { $name } começa
locked = Trancada
top_up = Completar com o nosso baralho
cards_missing = { $count ->
        [0] Esta mesa precisa de mais { $count } cartas.
        [one] Esta mesa precisa de mais { $count } carta.
       *[other] Esta mesa precisa de mais { $count } cartas.
    }
timer = Tempo por jogada
seconds = { $count ->
        [0] { $count } segundos
        [one] { $count } segundo
       *[other] { $count } segundos
    }
minutes = { $count ->
        [0] { $count } minutos
        [one] { $count } minuto
       *[other] { $count } minutos
    }
off = Desligado
house_rules = Regras da casa
pace = Ritmo
relaxed = Tranquilo
normal = Normal
frantic = Frenético
clock = Relógio
clock_hint = Quando o tempo acaba, o próximo monte é o último, e vence quem tem mais cartas.
head_starts_hint = Toque num jogador da sala para dar vantagem, ou num bot para mudar o nível.
the_table = A mesa
first = Quem começa
chance = Sortear
lock = Trancar a sala
lock_hint = Ninguém mais entra.
password = Senha
set_password = Definir uma senha
change_password = Trocar a senha
new_password = Nova senha
save = Salvar
no_password = Tirar a senha
got_it = Entendi!
pack_low = { $count ->
    [0] Esta mesa já viu todas as cartas.
    [one] Só falta { $count } carta para esta mesa ver todas.
   *[other] Só faltam { $count } cartas para esta mesa ver todas.
}
pack_add = Pôr um pacote novo: { $name }
