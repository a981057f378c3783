# What the rules chat says in any game. `.asked` is the question that it offers for an answer.

yes = Yes. { $why }
no = No. { $why }
ours = { $answer } That's our ruling: the printed rules don't say.
unsure = I'm not sure I follow. If you mean “{ $question }”: { $answer }
lost = I didn't follow that. Try other words, or one of these.
unread = I didn't follow all of that, so I won't rule on it. Try one of these, or list just what happened, in order.
no-such-rule = This game has no rule { $number }: they run from { $first } to { $last }.
name = { $name }
# The asker, in the feed and in lists. Where "you" would need other words round it, use { name }.
you = you
share = { $name } { $count }

game-over = The game is over.
paused = The game is paused.
awaiting-nobody = Nobody is being waited for just now.
awaiting-you = It's your move.
awaiting = We're waiting for { $names }.
no-news = Nothing much has happened yet.

latest = I can only tell you that from inside a game.
    .asked = What just happened?
autopilot = The rules don't cover that. Here, autopilot plays for anyone who leaves until they're back, and a latecomer can watch or take a free seat.
    .asked = What if someone leaves or joins late?
host = The rules don't cover that. Here, the host can add bots, pause, skip or remove a player, lock the room and end the game.
    .asked = What can the host do?
help = Ask me anything about this game's rules, in your own words, or tell me what happened and I'll rule on it.
    .asked = What can I ask you?
unwritten = The rules don't cover that, so it's for your table to decide.
off-topic = The rules don't cover that, and they're all I know about.

## The book's own headings.

book-contents = Contents
book-explained = Plain text retells the printed rules. A ruling is our own decision, where those are silent or unclear.
book-example = Example
book-ruling = Ruling:
book-rulings = { $count ->
        [one] Our ruling
       *[other] Our rulings
    }
book-wins = { $name } wins.
book-next = { $name } goes next.
