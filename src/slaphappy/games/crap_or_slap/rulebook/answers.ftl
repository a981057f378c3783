# What the chat says. `.asked` is the question that it offers for an answer, and any other attribute is a sharper answer,
# used when the fact of that name holds. Numbers come from the rules, by way of facts.py.

C1-count = The box has { $box } cards, each with a situation on top and a reaction below.
    .asked = How many cards are in the box?
C1-halves = Every card has two halves: a situation at the top and a reaction at the bottom. There's just one deck, and the round decides which half you use.
    .asked = What are the two halves of a card?
C1-unrelated = A card's two halves are unrelated, so they don't need to fit together. Play either one and the whole card is gone.
    .asked = Do a card's halves go together?
C1-spent = Playing one half spends the whole card, so you can't save its other half for later.
    .asked = Can I use a card's other half later?
C2-hand = Everyone is dealt { $hand } cards, as printed, and draws back up to { $hand } after each turn.
    .asked = How many cards do we each get?
    .players = With { $players } players, as with any number, it's { $hand } cards each.
C2-set-up = Shuffle, deal { $hand } cards to each player, and leave the rest as one stock to draw from. Then choose who judges first.
    .asked = How do we set up?
C2-players = It's for { $fewest } to { $most } players.
    .asked = How many can play?
    .too_many = { $players } is too many: the game is for { $fewest } to { $most } players.
    .too_few = It takes at least { $fewest } players, and up to { $most }. On your own, add a bot in the lobby.
    .players = { $players } players is fine: the game is for { $fewest } to { $most }. Two play with a mock hand as the third.
C2-private = You may look at your own cards. By our ruling hands are private, so nobody else gets to see them.
    .asked = Who can see my hand?
C2-first = The printed rules just say to choose someone. By our ruling the host picks the first judge, or leaves it to chance.
    .asked = Who judges first?
C3-lead = The judge (the active player) chooses a situation from their own hand, reads it aloud and lays it face up, and later picks the best answer. In round 2 they lead a reaction instead.
    .asked = What does the judge do?
    .in_round_2 = It's round 2, so the judge picks a reaction from their own hand, reads it aloud and lays it face up.
C3-side = In round 1 the judge leads the top half, a situation, and the rest answer with the bottom, a reaction. Round 2 swaps them: the judge leads a reaction, and the rest answer with a situation.
    .asked = Which half of the card do I use?
    .in_round_1 = It's round 1, so the judge leads the top half, a situation, and the rest answer with the bottom, a reaction. Round 2 swaps them.
    .in_round_2 = It's round 2, so the judge leads the bottom half, a reaction, and the rest answer with the top, a situation.
C3-source = The judge chooses it from their own hand, not from the stock, and draws a replacement at the end of the turn.
    .asked = Where does the judge's card come from?
C3-aloud = The judge reads their card aloud and lays it face up for everyone to see.
    .asked = Does the judge show their card?
C3-overview = Everyone holds { $hand } cards. The judge reads out a situation, the others each play a reaction face down, and the judge's favourite scores a point. Then the next player judges. Halfway to the target the halves swap, and the first to the target wins.
    .asked = How do we play?
C3-now = The judge leads a card, everyone else answers it with one card face down, and then the judge reads the answers and picks one.
    .asked = What do I do now?
    .to_do = { $to_do }
C4-answer = Everyone but the judge lays exactly one card from their hand, face down: its reaction in round 1, its situation in round 2.
    .asked = How do I answer?
C4-judge = The judge doesn't answer. Only the other players put a card in.
    .asked = Does the judge answer too?
C4-final = No take-backs: once your answer is down, it's final.
    .asked = Can I take my answer back?
C4-pass = There's no passing: every player but the judge must answer with one card from their hand, however badly it fits.
    .asked = Do I have to answer?
C4-order = Answer in any order. Everyone but the judge just puts one card face down.
    .asked = Do we answer in order?
C5-judge = The judge (the active player) shuffles the answers, reads them aloud one by one, and picks one favourite, for any reason at all.
    .asked = How is the best answer picked?
    .vote = At this table the judge reads out the shuffled answers, and then everyone votes. The judge settles a tie.
C5-reveal = Once all the answers are in, the judge shuffles them, turns them over one by one, and reads every one aloud before picking.
    .asked = How are the answers revealed?
C5-anonymous = The answers are shuffled, and by our ruling nobody learns who played what until the pick. Then only the winner is named, and the rest stay secret until the finished game's record.
    .asked = Does anyone know who played which answer?
C5-one = The judge still has to pick exactly one favourite, even if they like none or like two. So there are no ties.
    .asked = What if the judge can't pick just one?
C5-vote = As printed, the judge alone picks the favourite. With our house rule “Everyone votes”, the whole table votes instead, never for their own answer, and the judge settles a tie.
    .asked = Can everyone vote?
    .vote = At this table everyone votes, never for their own answer, and the judge settles a tie.
C6-keep = Whoever played the favourite takes the led card, the judge's, and not their own answer or the others. It stays face up, and is worth one point.
    .asked = Which card does the winner keep?
C6-points = You score one point each time the judge picks your answer as the favourite, and keep the led card to show it. Nobody else scores that turn, not even the judge.
    .asked = How do I score?
C6-face-up = Cards that you win stay face up in front of you, one point each. They never go into your hand.
    .asked = Where do the cards that I win go?
C6-scores = Each card face up in front of a player is one point.
    .asked = What's the score?
    .standings = Points: { $standings }. First to { $target } wins.
C7-next = After each turn, the player on the judge's left becomes the judge, clockwise, whoever won.
    .asked = Who judges next?
C7-draw = At the end of each turn every player, the judge too, draws one card to get back to { $hand }. By our ruling the outgoing judge draws first, then round to the left.
    .asked = When do we draw?
C7-discard = All the answers are discarded, even the winning one. Then everyone draws a card, and the player on the left judges.
    .asked = What happens to the answers afterwards?
C7-turn = The judge's job moves one seat to the left after every turn.
    .asked = Whose turn is it?
    .judge = { $judge } { $waiting }
    .waiting = { $waiting }
C8-when = Round 2 starts as soon as any one player has half the target: { $half_small } points when playing to { $small }, { $half_medium } when playing to { $medium }, and { $half_large } when playing to { $large }.
    .asked = When does round 2 start?
    .half = Round 2 starts once any one player has { $half ->
        [one] 1 point
       *[other] { $half } points
    }: half of the { $goal } needed to win.
C8-carry = Nothing resets. The turn is finished as usual, and hands, points and turn order all carry over into round 2, with the next player on the left as judge.
    .asked = Do we keep our points and cards in round 2?
C8-round = It's round 1 until someone is halfway to the target, and round 2 from then on.
    .asked = Which round is it?
    .round = It's round { $round }.
C9-swap = In round 2 the halves swap: the judge leads a reaction (the bottom half), and everyone else answers with a situation (the top). Everything else stays the same.
    .asked = What changes in round 2?
C9-score = In round 2, whoever played the favourite situation takes the reaction that the judge led. It's still one point.
    .asked = Which card scores in round 2?
C9-misprint = The printed rules have the judge pick a favourite “reaction” in round 2 too. By our ruling that's a slip: the answers are situations, so the judge picks a situation.
    .asked = Is the printed rule for round 2 a misprint?
C9-rounds = There are just two rounds: situation first, then reaction first. Round 2 lasts until someone wins.
    .asked = How many rounds are there?
C10-target = The first to reach the target wins: { $small } cards with 3 to 5 players, { $medium } with 5 to 7, and { $large } with 8 to 10.
    .asked = How many points do we need to win?
    .too_few = It takes at least { $fewest } players, who play to { $pair_target }.
    .too_many = The game is for { $most } players at most, so there's no target for { $players }. A full table plays to { $large }.
    .this_table = This table is playing to { $target }.
    .five = The box lists five players twice. By our ruling five play to { $medium }, unless the host picks { $small }.
    .players = With { $players } players you play to { $target }.
C10-five = The box lists five players in two rows. By our ruling five play to { $medium }, unless the host picks { $small }.
    .asked = What do five players play to?
    .this_table = This table is playing to { $target }. By our ruling five play to { $medium }, unless the host picks { $small }.
C10-end = The first to reach the target wins, by any margin. By our ruling the game ends at that very pick: nobody draws or gets another turn.
    .asked = Does the game stop as soon as someone wins?
C10-tie = There are no ties. The judge picks one favourite a turn, so only one player can reach the target first.
    .asked = What if two people tie?
C10-change = As printed, the target is { $small }, { $medium } or { $large } cards, by table size. As a house rule of ours, the host can set any even number from { $lowest } to { $highest }.
    .asked = Can we change the target?
C11-reshuffle = When the stock is too low for everyone to draw, shuffle the discards and put them under it. Cards won as points stay out.
    .asked = What if the deck runs out?
C11-size = A deck needs (target + { $margin }) cards for every hand, the mock hand included. With fewer, the game won't start.
    .asked = How small can a deck be?
    .needed = With { $players } players and a target of { $target }, the deck needs at least { $needed } cards. With fewer, the game won't start.
C12-two = Two players, and only two, add a mock hand, as printed: { $hand } face-down cards that act as a third player, at random. You play to { $pair_target }.
    .asked = Can two people play?
C12-plays = The mock hand's { $hand } cards stay face down, and it plays at random: by our ruling, always its top card. Each card that it draws goes to the bottom.
    .asked = How does the mock hand play?
C12-judges = The mock hand takes its turn as judge by turning over its top card. By our ruling it sits after both of you, and picks its favourite at random.
    .asked = How does the mock hand judge?
C13-wins = The mock hand scores like anyone else. If it gets to { $pair_target } first it wins, and you both lose.
    .asked = Can the mock hand win?
C13-target = With two players you play to { $pair_target }, and so does the mock hand.
    .asked = What do two players play to?

options = Our house rules include voting, blank cards, a point for a new hand and mild cards only. The host turns them on in the lobby.
    .asked = What house rules are there?
    .options = At this table: { $options }.
    .table = This table has no house rules turned on.
option-vote = everyone votes
option-audience = spectators vote too
option-blanks = blank cards
option-redraw = a point for a new hand
option-mild = mild cards only
option-likes = likes
option-stand_in = a character as the third hand
option-target = a target of { $count }
option-timer = a turn timer of { $count } seconds
blanks = As printed, you answer with a card from your hand. You can write your own only with our house rule of blank cards, which the host can turn on.
    .asked = Can I make up my own answer?
    .blanks = At this table, about one card in { $per_blank } can be written on. That's a house rule.
new-hand = The printed rules have no way to swap cards. With a house rule of ours, which the host can turn on, you give up a point for a new hand.
    .asked = Can I swap my hand?
    .redraw = At this table you can give up a point for a new hand, before you play a card. That's a house rule.
mild = The rules don't cover age. For family play, the host can make it a family room, or turn on “Mild cards only”.
    .asked = Is it all right for children?
    .mild = The rules don't cover age, but this table is playing with mild cards only.
likes = Laughs and likes are ours, not the box's: slap an answer that makes you laugh. They aren't points, and the judge still decides.
    .asked = What do laughs do?
packs = The rules don't cover that. Here, the host can choose our Family, Work and After Dark packs, or a deck of your own.
    .asked = Are there other packs of cards?
stand-in = As printed, the mock hand plays at random. With a house rule of ours, the host can have a character play that third hand, with a mind of its own.
    .asked = Can a character play the mock hand?
timer = The rules don't cover that: they set no time limit. Here, the host can turn on a turn timer.
    .asked = Is there a time limit?
    .timer = At this table you get { $timer } seconds for each move, and then autopilot makes it. That's a house rule.
lobbying = The rules don't cover that, but speaking up for an answer would give away whose it is.
    .asked = Can I explain my answer to the judge?
slapping = Nobody slaps a pile in this game, despite its name: the judge just picks a favourite answer. On a phone you can slap an answer that makes you laugh, but that scores nothing.
    .asked = When do we slap?

judge-is-you = You're the judge.
judge-is = { $name } is the judge.
mock-hand = The mock hand
to-do-lead = You're the judge: pick a { $round ->
        [1] situation
       *[2] reaction
    } from your hand, and read it out.
to-do-answer = { $round ->
        [1] Pick one reaction from your hand, to answer the judge's situation.
       *[2] Pick one situation from your hand, to answer the judge's reaction.
    }
to-do-turn_over = Turn the answers over one at a time, and read each one out.
to-do-vote = Vote for the best answer that isn't your own.
to-do-pick = Pick your favourite answer.
to-do-nothing = Nothing just now: it's someone else's move.

## Rulings on a score.

ask-won = With { $players } players, is { $points } points a win?
ask-round = With { $players } players and { $points } points, is it round 2?
plays-to = With { $players } players you play to { $target }.
plays-to-five = By our ruling five players play to { $target }, unless the host picks { $small }.
plays-to-given = The target is { $target }.
score-wins = A score of { $points } wins, and the game ends at that pick, with no more drawing.
score-mock-wins = The mock hand has reached it, so it wins and you both lose.
score-short = A score of { $points } is no win yet: it takes { $more } more.
score-round-1 = It's still round 1, where the judge leads a situation and the rest answer with reactions. Round 2 starts once someone has { $half }.
score-round-2 = Someone has reached { $half }, half of that, so it's round 2: the judge leads a reaction, and the rest answer with situations.

## The feed, retold. $seat is a name, or the shared message `you`.

news-led = { $seat } led a card, for the others to answer.
news-scored = { $seat } played the favourite answer, and took the led card as point number { $count }.
news-round_two = Someone got halfway to the target, so round 2 began.
news-reshuffled = The stock ran low, so the discards were shuffled and put under it.
news-tied_vote = The vote was tied, which left { $seat } to settle it.
news-redrew = { $seat } gave up a point for a new hand.
news-dealt_in = { $seat } joined, with a hand of { $hand } cards.
news-won = { $seat } reached the target, and won the game.
