about_dozy = 昼寝とおやつとあきらめが好き。大騒ぎは苦手。
about_burp = 下品で汚いものが好き。お行儀は苦手。
about_diva = 涙と破滅とドラマが好き。のんびりは苦手。
about_kaboom = 混乱と騒音と大惨事が好き。悪だくみは苦手。
about_duchess = どんなときも礼儀が第一。無礼は苦手。
about_sly = ウソとワイロと悪だくみが好き。大げさは苦手。
why_dozy_taste = { $take ->
    [0] わあ、寝心地よさそう。
    [1] 努力ゼロ。尊敬しちゃう。
   *[2] それなら寝たままできる。
}
why_dozy_grudging = どれも疲れそう。じゃあ、それで。
why_dozy_table = 前にも勝ったやつだ。考えなくて済む。
why_dozy_fit = 休めないけど、まくらみたいにしっくりくる。
why_dozy_funny = くつろげないけど、うっかり目が覚めかけた。
why_burp_taste = { $take ->
    [0] きったねえ。最高。
    [1] ここまでにおってくるぜ！
   *[2] ぶはっ！下品すぎ。
}
why_burp_grudging = うげ、みんなお上品。じゃあそれ。
why_burp_table = それ、何度も上がってくるな。昼メシみたいに。
why_burp_fit = 汚さは足りないけど、食べ合わせはいい。
why_burp_funny = きれいすぎるけど、鼻から何か出た。
why_diva_taste = { $take ->
    [0] この痛み！この情熱！ブラボー！
    [1] 泣いたわ。本当に泣いたのよ。
   *[2] やっと苦しみ方を知る人が現れたわ。
}
why_diva_grudging = だれにも心がないの？しかたない、それよ。
why_diva_table = アンコール！観客が求めているわ。
why_diva_fit = 涙は足りないけれど、この場面には合うわ。
why_diva_funny = 悲劇でもないのに笑わせるなんて。ひどい人。
why_kaboom_taste = { $take ->
    [0] それだ！全部もっとひどくなる！
    [1] めちゃくちゃだ！もう1回！もう1回！
   *[2] 絶対何か壊れる。完璧！
}
why_kaboom_grudging = 小細工ばっかで破壊が足りない。じゃあそれ。
why_kaboom_table = それ、前も大爆発だった！
why_kaboom_fit = 爆発はないけど、ど真ん中に命中。
why_kaboom_funny = 何も壊れてないのに、腹筋が崩壊した。
why_duchess_taste = { $take ->
    [0] 万事休すのときこそ、お作法ですわ。
    [1] 場をわきまえた方ですこと。
   *[2] お育ちのよい方がいらっしゃるのね。
}
why_duchess_grudging = まあ下品。それをいただくわ。トングで。
why_duchess_table = 前にも勝ちましたわね。伝統は大切ですもの。
why_duchess_fit = 上品とは申せませんが、お似合いですわ。
why_duchess_funny = 礼儀のかけらもない。でも、おほほ。
why_sly_taste = { $take ->
    [0] おぬしもワルよのう。組まないか。
    [1] うまく逃げ切る気だな。気に入った。
   *[2] もうけ話のにおいがする。一枚かませろ。
}
why_sly_grudging = 泣き言ばかりで1円にもならない。それで。
why_sly_table = 勝ち馬には乗る主義でね。
why_sly_fit = 正直すぎるが、つじつまは合う。
why_sly_funny = 得もないのに笑っちまった。見なかったことに。
