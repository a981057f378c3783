about_dozy = Ama cochilo, lanche e desistir. Odeia caos.
about_burp = Ama baixaria e nojeira. Odeia boas maneiras.
about_diva = Ama lágrimas, desgraça e drama. Odeia sossego.
about_kaboom = Ama caos, barulho e desastre. Odeia armação.
about_duchess = Ama boas maneiras, haja o que houver. Odeia grosseria.
about_sly = Ama mentira, suborno e trambique. Odeia drama.
why_dozy_taste = { $take ->
    [0] Hmm, que aconchego.
    [1] Esforço zero. Sou fã.
   *[2] Essa eu faço sem sair da rede.
}
why_dozy_grudging = Todas dão uma canseira. Essa aí, vai.
why_dozy_table = Essa já ganhou antes. Nem preciso pensar.
why_dozy_fit = Não é lá muito relaxante, mas encaixa feito pantufa.
why_dozy_funny = Nada aconchegante, mas essa quase me acordou.
why_burp_taste = { $take ->
    [0] Que nojo. Adorei.
    [1] Dá pra sentir o cheiro daqui!
   *[2] Rá! Que baixaria.
}
why_burp_grudging = Eca, quanta educação. Tá, essa aí.
why_burp_table = Essa vive voltando. Que nem meu almoço.
why_burp_fit = Faltou nojeira, mas desce bem com isso.
why_burp_funny = Limpinha demais, mas saiu refri pelo meu nariz.
why_diva_taste = { $take ->
    [0] A dor! A paixão! Bravo!
    [1] Eu chorei, meu bem. Chorei de verdade.
   *[2] Enfim, alguém que sabe sofrer.
}
why_diva_grudging = Ninguém aqui SENTE nada? Essa, já que insistem.
why_diva_table = Bis! O público exige.
why_diva_fit = Faltam lágrimas, mas combina com a cena.
why_diva_funny = Tragédia nenhuma, e ainda assim eu ri. Que audácia.
why_kaboom_taste = { $take ->
    [0] ISSO! Assim piora tudo!
    [1] Caos total! De novo! De novo!
   *[2] Alguma coisa vai quebrar. Perfeito!
}
why_kaboom_grudging = Muito plano e pouco quebra-quebra. Essa, então.
why_kaboom_table = Essa bombou da outra vez também!
why_kaboom_fit = Sem explosão, mas acertou em cheio.
why_kaboom_funny = Nada quebrou, mas eu estourei de rir.
why_duchess_taste = { $take ->
    [0] É quando tudo está perdido que os modos mais importam.
    [1] Aprecio quem sabe se portar.
   *[2] Alguém aqui teve berço.
}
why_duchess_grudging = Que vulgaridade. Fico com aquela, de pinça.
why_duchess_table = Já venceu antes, e eu respeito a tradição.
why_duchess_fit = Nada fina, porém deveras apropriada.
why_duchess_funny = Nem um único “por favor”. Contudo, achei graça.
why_sly_taste = { $take ->
    [0] Suspeito. Vamos abrir um negócio?
    [1] Alguém está se dando bem. Aprovo.
   *[2] Sinto cheiro de trambique, e quero a minha parte.
}
why_sly_grudging = Tanto chororô e lucro nenhum. Essa aí.
why_sly_table = Eu só aposto em cavalo que já ganhou.
why_sly_fit = Honesta demais, mas a história cola.
why_sly_funny = Não levo nada nessa, mas eu ri. Você não viu nada.
