about_dozy = Meio dormindo. Lento, deixa passar muita coisa.
about_burp = Ocupado comendo. Bate tarde, e muitas vezes à toa.
about_diva = Brilhante numa hora, no mundo da lua na outra.
about_kaboom = Afobado. Rapidíssimo, mas bate em tudo.
about_duchess = Firme. Nunca se apressa e quase nunca erra.
about_sly = Esperto e ligeiro, não deixa passar quase nada.
