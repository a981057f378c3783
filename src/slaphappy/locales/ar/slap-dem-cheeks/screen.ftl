card_peach = خوخة
card_banana = موزة
card_cherry = كرزة
card_melon = بطيخة
card_bouncer = الحارس
card_yoga_pants = بنطال اليوغا
card_cheek_peek = البصبصة
card_wedgie = شدّ السروال
card_paddle = المضرب
card_plus1 = زائد 1
card_plus2 = زائد 2
card_plus3 = زائد 3
players = اللاعبون
pile = الكومة، من الأعلى: { $cards }
pile_empty = الكومة فارغة
in_pile = الكومة: { $count }
sign_bouncer = الحارس! ممنوع الصفع
sign_challenge = بقيت { $count ->
        [one] قلبة واحدة
        [two] قلبتان
        [few] { $count } قلبات
       *[other] { $count } قلبة
    }
sign_challenge_spent = نفدت القلبات
sign_last_pile = الكومة الأخيرة!
seat_turn = الدور هنا
seat_out = إيقاف
seat_owes = دَين { $count }
seat_suspect = شبهة
seat_away = غياب
seat_peeking = بصبصة
seat_wrong = خطأ!
seat_blocked = ممنوع!
seat_wedgie = شدّ سروال!
seat_paddle = مضرب!
seat_forgot = نسيان!
your_turn = دورك
your_challenge = { $count ->
        [one] قلبة واحدة
        [two] قلبتان
        [few] { $count } قلبات
       *[other] { $count } قلبة
    } لإيجاد + أو ورقة خاصة
flipping = استعداد…
flipping_soon = ورقتك التالية
their_turn = دور { $name }
their_aim = ورقة { $card } بيد { $name }
your_aim = من الضحية؟
watch = عينك على الكومة
over = انتهت اللعبة
winner = الفوز لـ{ $name }!
winner_by_last_pile = الكومة الأخيرة! الفوز لـ{ $name } بأكثر الأوراق
your_card_is = ورقتك التالية: { $card }
peek = ضغطة مطولة للبصبصة
card_then_turn = { $card }. { $turn }
slap_for = صفعة { $name }
hint = زوج أو سندويش؟ الصفع هنا!
hint_key = زوج أو سندويش؟ نقرة هنا أو
hint_yoga_pants = بنطال اليوغا! الصفع الآن!
hint_bouncer = يدك بعيدًا: الحارس يراقب
hint_no_slap = { $card }: لا شيء يُصفع
lesson_bouncer = الحارس: من يصفع التطابق التالي يدفن أوراقًا.
lesson_yoga_pants = بنطال اليوغا: أول من يصفع يأخذ الكومة.
lesson_cheek_peek = البصبصة: من قلبها يرى ورقته التالية.
lesson_wedgie = شدّ السروال: من قلبه يختار من يدفن ورقتين.
lesson_paddle = المضرب: من قلبه يقول العبارة ويسرق ورقة.
lesson_plus = ‎+{ $count }: للاعب التالي { $count ->
        [one] قلبة واحدة
        [two] قلبتان
        [few] { $count } قلبات
       *[other] { $count } قلبة
    } لإيجاد + أو ورقة خاصة، وإلا خسر الكومة.
hint_no_cards = بلا أوراق؟ صفعة تعيدك!
key_space = المسافة
note_wrong = صفعة خاطئة!
note_wrong_buried = صفعة خاطئة! دفن { $count ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
       *[other] { $count } ورقة
    }
note_owes = صفعة خاطئة! عليك { $count } من كومتك القادمة
note_blocked = منعك الحارس!
note_blocked_buried = منعك الحارس! دفن { $count }
note_sitting_out = إيقافك مستمر حتى تؤخذ الكومة
note_wedgied = شدّوا سروالك! دفن { $count ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
       *[other] { $count } ورقة
    }
note_paddled = أكلت المضرب! راحت ورقة
note_forgot = نسيت العبارة!
took_double = زوج!
took_sandwich = سندويش!
took_yoga_pants = بنطال اليوغا!
took_challenge_won = فوز بالتحدي!
took_unchallenged = بلا منافس!
took_all_in_centre = آخر ورقة!
takes = الغنيمة { $count ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
       *[other] { $count } ورقة
    }
head_start = أفضلية ‎−{ $ms }
aim_wedgie = سروال من نشدّ؟
aim_wedgie_how = الضحية تدفن ورقتين.
aim_paddle = على من المضرب؟
aim_paddle_how = العبارة أولًا، ثم أخذ ورقة.
aim_paddle_said = والآن، ممن الورقة؟
aim_phrase = هات المؤخرة
aim_phrase-family = هات الورقة
aim_seconds = { $count } ث
practice_start = لمسة لتجربة الصفع
practice_wait = بانتظار انقلاب الورقة…
practice_now = الآن!
practice_early = استعجلت! لمسة للإعادة
practice_time = { $ms } م.ث. لمسة للإعادة
practice_best = أفضل وقت لك: { $ms } م.ث
practice_about = تُقاس الصفعة على شاشتك، فتفوز أسرع يد لا أسرع واي فاي.
news_double = زوج! { $count ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
       *[other] { $count } ورقة
    } لـ{ $name }
news_sandwich = سندويش! { $count ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
       *[other] { $count } ورقة
    } لـ{ $name }
news_yoga_pants = بنطال اليوغا! { $count ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
       *[other] { $count } ورقة
    } لـ{ $name }
news_wrong_slap = صفعة خاطئة من { $name }: دفن { $count }
news_wrong_slap_free = صفعة خاطئة من { $name }
news_owes = نفدت أوراق { $name }، والدَّين { $count }
news_paid_up = سداد { $count } من دَين { $name }
news_blocked_slap = الحارس يمنع { $name }: دفن { $count }
news_blocked_slap_free = الحارس يمنع { $name }
news_bouncer = الحارس يمنع فرصة الصفع التالية
news_bouncer_spent = انصرف الحارس
news_cheek_peek = بصبصة من { $name } على الورقة التالية
news_wedgie = شدّ سروال { $other } على يد { $name }: دفن { $count }
news_paddle = «هات المؤخرة!» ورقة من { $other } إلى { $name }
news_paddle-family = «هات الورقة!» ورقة من { $other } إلى { $name }
news_paddle_forgotten = لا عبارة من { $name }، فتبقى الورقة مع { $other }
news_no_target = لا ضحية أمام { $name }
news_challenge = تحدٍّ من { $name } إلى { $other }: { $count ->
        [one] قلبة واحدة
        [two] قلبتان
        [few] { $count } قلبات
       *[other] { $count } قلبة
    }
news_challenge_answered = ردّ على التحدي من { $name }
news_challenge_won = التحدي لـ{ $name }، والغنيمة { $count }
news_unchallenged = لا أحد يردّ، فالكومة ({ $count }) لـ{ $name }
news_all_in_centre = كل الأوراق في الوسط، فهي لـ{ $name }
news_last_pile = الكومة الأخيرة! بعد أخذها يفوز الأكثر أوراقًا
news_tie = تعادل في الصدارة: كومة أخرى
news_won = { $rule ->
        [S22] كانت الكومة الأخيرة: الفوز لـ{ $name } بأكثر الأوراق!
       *[other] الفوز لـ{ $name }!
    }
pitch = اقلبوا الأوراق. التقطوا التطابق. والكومة لأسرع يد.
how_flip = اقلبوا
how_flip_more = بالدور. والهدف كل الأوراق.
how_double = الفاكهة نفسها؟ صفعة!
how_double_more = الكومة لأسرع يد.
how_sandwich = بينهما ورقة؟ صفعة!
how_sandwich_more = السندويش يُحسب أيضًا.
option_wrong_slap = الصفعة الخاطئة
option_wrong_slap_half_pile = نصف الكومة
option_wrong_slap_half_pile_hint = تكلّف نصف عدد أوراق الكومة، الآن أو من مكسبك القادم، ولا صفع حتى تؤخذ.
option_wrong_slap_bury = دفن ورقتين
option_wrong_slap_bury_hint = تكلّف ورقتين، ولا صفع حتى تؤخذ الكومة.
option_wrong_slap_bury_set = الخطأ بدفن ورقتين
option_wrong_slap_sit_out = إيقاف
option_wrong_slap_sit_out_hint = لا صفع حتى تؤخذ الكومة.
option_wrong_slap_sit_out_set = الخطأ بإيقاف فقط
option_wrong_slap_none = مجانية
option_wrong_slap_none_hint = كما في العلبة. صفع كل ورقة يربح.
option_wrong_slap_none_set = الخطأ بلا عقوبة
first_hint = البداية مع أجمل مؤخرة.
first_hint-family = البداية مع أجمل ابتسامة.
chart = مع من كانت الأوراق
chart_described = حصة كل لاعب من الأوراق، بلونه، من التوزيع إلى النهاية
totals = { $flips }، { $piles }
flips = { $count ->
        [one] قلبة واحدة
        [two] قلبتان
        [few] { $count } قلبات
       *[other] { $count } قلبة
    }
piles = { $count ->
        [one] كومة واحدة
        [two] كومتان
        [few] { $count } كومات
       *[other] { $count } كومة
    }
fastest = أسرع الصفعات
fast_slap = { $pattern } · { $time }
pattern_double = زوج
pattern_sandwich = سندويش
pattern_yoga_pants = بنطال اليوغا
last_call = الكومة الأخيرة
deed_flip = قلب الطيار الآلي عنك.
deed_wedgie = اختار الطيار الآلي عنك ضحية شدّ السروال.
deed_paddle = اختار الطيار الآلي عنك ضحية المضرب.
last_call_title = نجعلها الكومة الأخيرة؟
last_call_text = بعد أخذها يفوز الأكثر أوراقًا. ولا رجعة في ذلك.
phrase_1 = هات المؤخرة
phrase_1-family = هات الورقة
phrase_2 = أجمل مؤخرة
phrase_2-family = أجمل ابتسامة
phrase_3 = أحلى مؤخرة
phrase_3-family = أحلى ابتسامة
