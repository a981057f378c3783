about_dozy = Loves naps, snacks and giving up. Can't stand chaos.
about_burp = Loves anything rude or gross. Can't stand good manners.
about_diva = Loves tears, doom and drama. Can't stand taking it easy.
about_kaboom = Loves chaos, noise and disaster. Can't stand scheming.
about_duchess = Loves good manners, whatever happens. Can't stand rudeness.
about_sly = Loves lies, bribes and schemes. Can't stand drama.

# Why a character picked a card. $take is 0, 1 or 2 in turn, so that it does not repeat itself.
why_dozy_taste = { $take ->
    [0] Ooh, that sounds cosy.
    [1] No effort at all. My hero.
   *[2] I could do that lying down.
}
why_dozy_grudging = They all sound exhausting. That one, I suppose.
why_dozy_table = That one has won before. Saves me thinking.
why_dozy_fit = Not very restful, but it fits like a slipper.
why_dozy_funny = Nothing cosy here, but that one nearly woke me up.
why_burp_taste = { $take ->
    [0] Disgusting. I love it.
    [1] I can smell that one from here!
   *[2] Ha! That's so rude.
}
why_burp_grudging = Ugh, all so polite. Fine, that one.
why_burp_table = That one keeps coming back up. Like my lunch.
why_burp_fit = Not gross enough, but it goes down well with that.
why_burp_funny = Too clean for me, but I did snort.
why_diva_taste = { $take ->
    [0] The pain! The passion! Bravo!
    [1] I wept, darling. I actually wept.
   *[2] At last, someone who knows how to suffer.
}
why_diva_grudging = Does nobody here FEEL anything? That one, if I must.
why_diva_table = An encore! The public demands it.
why_diva_fit = It needs more tears, but it suits the scene.
why_diva_funny = No tragedy in it, and yet I laughed. How dare you.
why_kaboom_taste = { $take ->
    [0] YES! That makes everything worse!
    [1] Total chaos! Again! Again!
   *[2] Something is going to get broken. Perfect!
}
why_kaboom_grudging = Too much plotting, not enough smashing. That one, then.
why_kaboom_table = That went off last time too!
why_kaboom_fit = No explosions, but it's bang on.
why_kaboom_funny = Nothing got wrecked, but I blew a fuse laughing.
why_duchess_taste = { $take ->
    [0] Manners matter most when all is lost.
    [1] One does appreciate a sense of occasion.
   *[2] Somebody here was brought up properly.
}
why_duchess_grudging = How vulgar. I shall take that one, with tongs.
why_duchess_table = It has won before, and I do respect tradition.
why_duchess_fit = Hardly polite, but most appropriate.
why_duchess_funny = Not one please among them. Still, I was amused.
why_sly_taste = { $take ->
    [0] Shady. We should go into business.
    [1] Somebody is getting away with something. I approve.
   *[2] I smell a scheme, and I want in.
}
why_sly_grudging = All this wailing, and no profit. That one.
why_sly_table = I always back a proven winner.
why_sly_fit = Far too honest, but the story checks out.
why_sly_funny = No angle in it, but I laughed. You saw nothing.
