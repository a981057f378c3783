# What the chat says. `.asked` is the question that it offers for an answer, and any other attribute is a sharper answer,
# used when the fact of that name holds. Numbers come from the rules, by way of referee.py.

S1-goal = You win by holding the whole deck, so you want to collect cards, not lose them.
    .asked = How do I win?
S1-overview = Deal out all the cards, and take turns flipping one into the middle. Slap a double, a sandwich or Yoga Pants first to take the pile. Special cards and + cards stir things up, and whoever gets every card wins.
    .asked = How do we play?
S1-standings = Whoever holds the most cards is nearest to winning, but it takes the whole deck.
    .asked = Who is winning?
    .standings = Cards held: { $standings }. The centre has { $centre }.
S1-alone = Being the only one with cards isn't a win until you hold the centre pile too. You keep flipping, and the others can still slap back in.
    .asked = Do I win if I'm the only one with cards?
S2-deck = The printed rules give no count, so a box may differ. Our mix has { $deck } cards: { $each_fruit } each of Peach, Banana, Cherry and Melon, and { $each_other } of each special card and + card.
    .asked = How many cards are in the deck?
    .copies = The printed rules give no count. Our mix of { $deck } has { $copies } of that card: { $each_fruit } of each fruit, and { $each_other } of each special card and + card.
S2-often = With our mix of cards, a chance to slap comes about every seventh flip. The printed rules give no mix, so a box may differ.
    .asked = How often is there something to slap?
S2-kinds = The special cards are Bouncer, Yoga Pants, Cheek Peek, Wedgie and Paddle, and the + cards are +1, +2 and +3. The printed rules name only Peach and Banana as regular cards: Cherry and Melon are ours.
    .asked = What kinds of card are there?
S2-specials = Bouncer blocks the next good slap, Yoga Pants is a slap by itself, Cheek Peek shows you your top card, Wedgie makes someone bury { $wedgied }, and Paddle steals a card.
    .asked = What do the special cards do?
S3-deal = Shuffle and deal the whole deck face down, as evenly as it goes. By our ruling, any extra cards go to the starter and the players just after.
    .asked = How do we deal?
    .too_many = We deal for { $most } players at most, so { $players } is too many.
    .share = Deal the whole deck evenly. With { $players } players, our { $deck } cards come to { $share } each{ $spare ->
        [0] .
        [one] , and the starter gets one extra.
       *[other] , and the first { $spare } from the starter get one extra.
    }
S3-hidden = Your draw pile stays face down and in order: no looking through it, and no shuffling or rearranging. Nobody sees anyone else's either.
    .asked = Can I look at my cards?
S3-players = By our ruling it's for { $fewest } to { $most } players, with the same rules at every size.
    .asked = How many can play?
    .too_many = { $players } is too many: by our ruling it's for { $fewest } to { $most } players.
    .too_few = It takes at least { $fewest } players, and up to { $most }. On your own, add a bot in the lobby.
    .share = { $players } players is fine: it's for { $fewest } to { $most }, with the same rules at every size.
S4-start = Best butt goes first, as printed, and turns run clockwise. By our ruling the table settles whose that is, or leaves it to chance.
    .asked = Who goes first?
S4-direction = Turns always go clockwise, to the left, starting from whoever has the best butt.
    .asked = Which way do turns go?
S5-flip = In turn, each player flips one card, the top one of their draw pile, face up onto the centre pile. If it sets nothing off, the next player flips.
    .asked = What do I do on my turn?
S5-save = You flip your top card, whatever it is, and it takes effect at once. You can't choose a card or save one for later.
    .asked = Can I save a card for later?
S5-together = Flip so that everyone sees the card at the same moment. The flipper gets no early look.
    .asked = Can I see my card before the others do?
S5-skip = By our ruling, players with no cards are skipped, though they may still slap. If only one player has cards, they keep flipping.
    .asked = What happens on my turn if I have no cards?
S5-turn = Players flip in turn, clockwise. After a pile is won, whoever took it flips next.
    .asked = Whose turn is it?
    .waiting = { $waiting }
S6-double = A double is two cards of the same fruit in a row, like Peach, Peach. The first to slap it takes the pile.
    .asked = What is a double?
S6-specials = Only fruit makes a double or the outside of a sandwich. By our ruling, special cards and + cards never match each other.
    .asked = Can special cards make a double?
    .yoga_on_top = By our ruling special cards never make a double, but Yoga Pants can be slapped all by itself.
S6-when = Slap a double (the same fruit twice in a row), a sandwich (the same fruit with one card between), or Yoga Pants. Nothing else counts.
    .asked = When can I slap?
S7-sandwich = A sandwich is two cards of the same fruit with exactly one card between, like Peach, Banana, Peach. The first to slap it takes the pile.
    .asked = What is a sandwich?
S7-gap = A sandwich has exactly one card between the matching fruit. With two or more between, there's nothing to slap.
    .asked = How many cards can be inside a sandwich?
S7-filling = The two outer cards must be the same fruit. By our ruling the one card between can be anything, even a special or a + card.
    .asked = Can any card be the middle of a sandwich?
S8-take = The first to slap takes the whole centre pile, puts it face down under their draw pile, and flips next. By our ruling, a pile of just one card doesn't earn that flip.
    .asked = What happens when I slap first?
S8-under = A pile that you win goes face down under your draw pile, at the bottom. By our ruling it isn't shuffled, so its bottom card comes up first.
    .asked = Where do the cards that I win go?
S8-anyone = Anyone may slap, on anyone's turn, including the player who just flipped the card. The only exception is our house rule of sitting out.
    .asked = Who is allowed to slap?
S8-second = The first hand down takes the whole pile. By our ruling, being second to a good slap costs you nothing.
    .asked = What if two of us slap the same pile?
S8-covered = By our ruling, a double or a sandwich counts only while its last card is on top. If nobody slaps, play goes on at no cost, and once it's covered the chance has gone.
    .asked = Can I slap a double that has been covered?
S9-penalty = The printed rules have no penalty for a wrong slap. On phones we add a house rule of ours, which the host can change. { $price }
    .asked = What happens if I slap by mistake?
    .table = { $price }
S9-sit-out = Sitting out is a house rule of ours for a wrong slap: you may not slap until someone takes the pile. You still flip on your turn, and can still win the pile by a challenge.
    .asked = What does sitting out mean?
    .sitting_out = You made a wrong slap, so you're sitting out: you can slap again once someone takes the pile. You still flip on your turn.
    .nobody_sits_out = Nobody sits out at this table, but you get only one slap for each flip.
    .not_sitting_out = You aren't sitting out right now. After a wrong slap you may not slap until someone takes the pile, though you still flip and can still win a challenge.
S9-spam = The printed rules have no penalty, so tapping every card would win. By our ruling you get one slap for each flipped card. { $price }
    .asked = Can I just slap every card?
    .table = You get one slap for each flipped card. { $price }
S9-option = The printed rules have no penalty for a wrong slap, so on phones tapping every card would win. Our penalty is the only place where we depart from them. The host picks it: burying half the pile or a few cards and sitting out, only sitting out with no cards lost, or none. { $price }
    .asked = Can we change the penalty for a wrong slap?
    .table = { $price } The host can pick burying half the pile or a few cards and sitting out, only sitting out, or no penalty, as printed.
S9-loss = You lose { $wedgied } cards to a Wedgie, { $blocked } for slapping past a Bouncer, and one to a Paddle. A wrong slap is free as printed, but not by our house rule.
    .asked = What can make me lose cards?
S10-bury = Buried cards go from your draw pile to the bottom of the centre pile. By our ruling you don't choose them: they come off the top, one at a time, face down, so that the last one ends up lowest.
    .asked = How do I bury cards?
S10-inert = Buried cards do nothing: they have no effect, and never count towards a double or a sandwich.
    .asked = Do buried cards do anything?
S10-short = If you have too few cards, bury what you have, and you can still slap back in. Nothing more is owed, except under our house rule for a wrong slap, where the rest comes out of the next pile that you take.
    .asked = What if I have too few cards to bury?
S11-bouncer = A Bouncer blocks the next good slap for everyone, its flipper too. Whoever slaps that one buries { $blocked } cards, and then the Bouncer is used up.
    .asked = What does the Bouncer do?
S11-blocked = Slap a chance that a Bouncer is blocking and you bury { $blocked } cards. By our ruling nobody gets the pile, and everyone who slaps it pays, with no wrong-slap penalty on top.
    .asked = What if I slap when a Bouncer is waiting?
S11-lasts = A Bouncer waits for the next good chance, and that one chance uses it up, whether or not anyone slaps. By our ruling it stays even if the pile is taken meanwhile.
    .asked = How long does a Bouncer last?
    .bouncer_waiting = A Bouncer is waiting right now. It stays until the next good chance, which uses it up whether or not anyone slaps.
    .no_bouncer = No Bouncer is waiting right now. One stays until the next good chance, which uses it up whether or not anyone slaps.
S11-two = Bouncers don't add up: two waiting Bouncers still block just one chance.
    .asked = Do two Bouncers block two slaps?
S11-yoga = A waiting Bouncer blocks Yoga Pants too, and is used up by it. Slap it and you bury { $blocked } cards.
    .asked = Does a Bouncer block Yoga Pants?
S12-yoga = Yoga Pants is a free-for-all: everyone slaps, no match needed, and the first takes the pile. The slower ones lose nothing.
    .asked = What does Yoga Pants do?
S12-out = Whoever is sitting out after a wrong slap may not slap Yoga Pants either, until someone takes the pile.
    .asked = Can I slap Yoga Pants while sitting out?
S12-missed = If nobody slaps Yoga Pants, nothing happens: the pile stays, and play goes on with the next flip.
    .asked = What if nobody slaps Yoga Pants?
S13-peek = Cheek Peek lets one player privately see their own top card until their next flip, and nothing is reordered. By our ruling that player is the flipper.
    .asked = What does Cheek Peek do?
S13-lasts = The peek lasts until your next flip. By our ruling, if your top card changes before then, you see the new one.
    .asked = How long does a Cheek Peek last?
S14-wedgie = Whoever flips a Wedgie chooses another player, who buries { $wedgied } cards under the centre pile.
    .asked = What does the Wedgie do?
S14-target = Whoever flips a Wedgie gives it to any one other player, never to themselves. By our ruling that player must have cards, and if nobody else has any, nothing happens.
    .asked = Who can I give a Wedgie to?
S15-paddle = Flip a Paddle, choose another player, say “Gimme Dat Ass”, and take one random card from their draw pile. Forget to say it and the card goes back.
    .asked = What does the Paddle do?
S15-phrase = Say “Gimme Dat Ass” before you take the Paddle's card, or it goes straight back. On a screen, press the phrase's button first.
    .asked = What if I forget to say the Paddle's phrase?
S15-card = The Paddle takes one random card. By our ruling nobody sees it, and it goes under your draw pile, or back where it was if you forgot the phrase.
    .asked = Which card does the Paddle take, and where does it go?
S15-target = Whoever flips a Paddle may choose any other player, never themselves. By our ruling that player must have cards, and if nobody else has any, nothing happens.
    .asked = Who can I Paddle?
S16-challenge = A +1, +2 or +3 challenges the next player, who gets that many flips to turn up a special card or another + card. If they don't, the challenger takes the pile.
    .asked = What do the + cards do?
    .plus = A +{ $plus } gives the next player { $plus ->
        [one] 1 flip
       *[other] { $plus } flips
    } to turn up a special card or another + card. If they don't, the challenger takes the pile.
S16-who = A + card always challenges the next player. By our ruling that's the next player with cards, skipping anyone without, and if nobody else has any, the challenger takes the pile.
    .asked = Who does a + card challenge?
S17-fail = If all your flips are fruit, you fail the challenge. The challenger, who played the + card, takes the centre pile and flips next. You pay nothing more.
    .asked = What if I fail a challenge?
S17-runs-out = Running out of cards in the middle of a challenge counts as failing it, so the challenger takes the pile.
    .asked = What if I run out of cards during a challenge?
S17-last-card = If the challenge is failed, the challenger takes the pile and flips next, even if the + card was their last card.
    .asked = What if my last card is a + card?
S18-plus = Any + card ends the challenge on you at once, and passes a fresh one to the next player. The numbers don't add up: only the new card counts.
    .asked = What if I answer a + card with a + card?
S18-special = Any special card ends the challenge at once, and has its usual effect. By our ruling the pile stays, and the next player after the one who answered flips.
    .asked = What if I answer a + card with a special card?
S19-slap = Slaps count as usual during a challenge. A good one takes the pile and ends the challenge.
    .asked = Can I slap during a challenge?
S19-last = The slap comes first: every card can be slapped before its effect is settled, even a challenge's last flip, and the slapper takes the pile.
    .asked = Can I slap the last flip of a challenge?
S20-back = With no cards you're not out. You can keep slapping, unless you're sitting out, and one good slap brings you back in.
    .asked = Am I out if I have no cards?
S20-wrong = As printed, a wrong slap is free. Our house rule applies even with no cards: you sit out until someone takes the pile, and at the usual price you owe the cards out of the next pile that you take.
    .asked = What if I slap wrongly with no cards?
S21-centre = If every card is in the centre and nobody slaps, the last flipper takes the pile and wins. During a challenge, the challenger takes it instead.
    .asked = What if nobody has any cards left?
S22-end = The host can set a clock, which is off otherwise, or call “last pile” at any time. The game then ends when the pile is next taken, and most cards wins.
    .asked = Can we end the game early?
    .last_pile = This is the last pile: the game ends when it's taken, and most cards wins.
    .clock = This table has a { $clock }-minute clock, and the host can call “last pile” sooner. The game then ends when the pile is next taken, and most cards wins.
    .no_clock = This table has no clock, but the host can call “last pile” at any time. The game then ends when the pile is next taken, and most cards wins.
S22-last-pile = When the clock runs out or the host calls “last pile”, play on until the pile is next taken. Then whoever has the most cards wins, and a tie plays on.
    .asked = What happens when time runs out?
S22-tie = If the leaders are tied after the last pile, play on, pile by pile, until one player leads.
    .asked = What if we tie?

centre-count = I can only count the centre pile from inside a game.
    .asked = How many cards are in the middle?
    .centre = The centre has { $centre ->
        [one] 1 card
       *[other] { $centre } cards
    }.
options = Our house rules are the price of a wrong slap, a clock, the pace and handicaps. The host sets them in the lobby.
    .asked = What house rules are there?
    .table = { $price } The pace is { $pace }, and there's { $minutes ->
        [0] no clock
       *[other] a { $minutes }-minute clock
    }.
pace = The rules don't cover that. Here, the host sets the pace: relaxed, normal or frantic.
    .asked = Can we change the pace?
    .pace = This table's pace is { $pace }. The host can set relaxed, normal or frantic.
pace-relaxed = relaxed
pace-normal = normal
pace-frantic = frantic
handicap = The rules don't cover that. Here, the host can give any player a head start, so that a child or an old phone has a chance.
    .asked = What is a handicap?
fair = The rules don't cover that. Here, each phone times its own player, so the fastest hand wins whatever the Wi-Fi.
    .asked = Does faster Wi-Fi win?
self-flip = Here, a card flips itself after a wait, so that nobody holds up the table. If you leave, autopilot flips for you but never slaps.
    .asked = Why did my card flip by itself?

price-half = With it, a wrong slap makes you bury half as many cards as the pile holds, at least { $cards }, and sit out: no slapping until someone takes the pile.
    .table = At this table, a wrong slap makes you bury half as many cards as the pile holds, at least { $cards }, and sit out: no slapping until someone takes the pile.
price-buries = At this table, a wrong slap makes you bury { $cards } cards and sit out: no slapping until someone takes the pile.
price-sits-out = At this table, a wrong slap costs no cards, but you sit out: no slapping until someone takes the pile.
price-free = At this table a wrong slap is free, though you get only one slap for each flip.

## Rulings on a position. $card is a card's title.

ask-slap = { $cards }: can I slap?
ask-next = { $cards }: what now?
step-slap = Slap!
step-no-slap = No slap.
is-double = { $card } on { $card } is a double, and the first to slap takes the pile.
is-sandwich = That's a sandwich: { $card } twice with one card between. The first to slap takes the pile.
is-yoga_pants = Yoga Pants is a slap by itself, and the first to slap takes the pile.
is-blocked = A waiting Bouncer blocks this chance: nobody gets the pile, and everyone who slaps it buries { $blocked } cards.
is-covered = That chance is covered by the { $card }. By our ruling a pattern counts only while its last card is on top.
is-unmatched-special = By our ruling, special cards and + cards never match each other, so there's nothing to slap.
is-special = { $card } isn't slapped. Of the special cards and + cards, only Yoga Pants is.
is-too-far = There's nothing to slap: a sandwich has exactly one card between the matching fruit.
is-odd-ends = There's nothing to slap: a double needs the top two cards to be the same fruit, and a sandwich the outer two.
is-nothing = There's nothing to slap: it takes the same fruit twice, in a row or with one card between.
is-sitting-out = Whoever is sitting out may not slap until someone takes the pile. That's a house rule of ours.
was-sitting-out = Sitting out ended when the last pile was taken.
is-gone = The pile had already been taken before the { $card }, which starts a new one.
is-second = The first to slap takes the pile. By our ruling, being second to a good slap costs nothing.
is-spent = The Bouncer is used up on the first good chance after it, slapped or not.
was-spent = The Bouncer was used up on the chance before.
still-waiting = The Bouncer is still waiting to block the next good slap.
slap-ends-challenge = By our ruling, a good slap counts during a challenge, even on its last flip, and ends it.
slap-back-in = With no cards you may still slap, and a good slap brings you back in.
wrong-slap = As printed, a wrong slap has no penalty. Ours is a house rule. { $price }
    .table = { $price }
unless-slapped = Otherwise, here is what follows.
then-challenge = The { $card } challenges the next player, who has { $flips ->
        [one] 1 flip
       *[other] { $flips } flips
    } to turn up a special card or a + card.
then-flips-left = The challenge goes on, with { $flips ->
        [one] 1 flip
       *[other] { $flips } flips
    } left to turn up a special card or a + card.
then-failed = The challenge is failed, so the challenger, who played the { $card }, takes the pile and flips next.
then-answered = The { $card } ends the challenge at once, and the pile stays.
then-bouncer = The Bouncer now blocks the next good slap, and the next player flips.
then-cheek_peek = Its flipper may privately see their own top card, and the next player flips.
then-wedgie = Its flipper aims the Wedgie at another player, who buries { $wedgied } cards.
then-paddle = Its flipper chooses another player, says “Gimme Dat Ass”, and takes one random card from them.
then-taker-flips = It goes under their draw pile, and they flip next.
then-next = The next player flips.

## The feed, retold. $seat and $other are names, or the shared message `you`.

news-double = { $seat } slapped a double first, and took the pile of { $count ->
        [one] 1 card
       *[other] { $count } cards
    }.
news-sandwich = { $seat } slapped a sandwich first, and took the pile of { $count ->
        [one] 1 card
       *[other] { $count } cards
    }.
news-yoga_pants = { $seat } slapped Yoga Pants first, and took the pile of { $count ->
        [one] 1 card
       *[other] { $count } cards
    }.
news-wrong_slap = { $seat } slapped when there was nothing to slap, which cost { $count ->
        [one] 1 card
       *[other] { $count } cards
    }.
news-owes = { $seat } ran out of cards to bury, so { $count } must come out of a later pile.
news-paid_up = { $seat } paid back { $count } for an earlier wrong slap.
news-blocked_slap = { $seat } slapped a chance that a Bouncer was blocking, and buried { $count ->
        [one] 1 card
       *[other] { $count } cards
    }.
news-bouncer = { $seat } flipped a Bouncer, which blocks the next good slap.
news-bouncer_spent = The Bouncer blocked a chance, and is used up.
news-cheek_peek = { $seat } flipped Cheek Peek, and got a secret look at the next card.
news-wedgie = { $seat } flipped a Wedgie, so { $other } buried { $count ->
        [one] 1 card
       *[other] { $count } cards
    }.
news-paddle = { $seat } flipped a Paddle, and stole a card from { $other }.
news-paddle_forgotten = { $seat } forgot to say “Gimme Dat Ass”, so the card went back to { $other }.
news-no_target = { $seat } had nobody with cards to aim at, so nothing happened.
news-challenge = { $seat } flipped a +{ $count }, which challenges { $other }.
news-challenge_answered = { $seat } answered the challenge with a special card or a + card.
news-challenge_won = The challenge was failed, so { $seat } took the pile of { $count ->
        [one] 1 card
       *[other] { $count } cards
    }.
news-unchallenged = Nobody had cards to answer the + card, so { $seat } took the pile of { $count ->
        [one] 1 card
       *[other] { $count } cards
    }.
news-all_in_centre = Every card was in the centre, so { $seat } took them for flipping last.
news-last_pile = It's the last pile: once it's taken, most cards wins.
news-tie = The leaders were level, so there's another pile to play.
news-won = { $seat } won the game.
