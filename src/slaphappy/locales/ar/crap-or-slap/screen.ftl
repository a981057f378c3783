table = الطاولة
goal = الجولة { $round } · الهدف { $target }
do_lead_situation = دورك! أي موقف؟
do_lead_reaction = دورك! أي ردّ فعل؟
do_answer_reaction = ما ردّ فعلك؟
do_answer_situation = ما الذي يدفعك إلى هذا؟
do_turn_over = لنسمعها بصوتك!
do_vote = صوتك للأحلى!
do_pick = أيها المفضلة عندك؟
do_tie = تعادل! القرار لك
wait_lead_situation = بانتظار موقف من { $name }…
wait_lead_reaction = بانتظار ردّ فعل من { $name }…
wait_answer_reaction = بانتظار { $names }…
wait_answer_situation = بانتظار { $names }…
wait_turn_over = الإجابات بصوت { $name }…
wait_vote = بانتظار تصويت { $names }…
wait_count = آخر فرصة للتصويت…
wait_pick = بانتظار اختيار { $name }…
wait_tie = تعادل! القرار لـ{ $name }…
wait_result = وصلت الأصوات!
wait_over = انتهت اللعبة!
choose_first = أي ورقة؟
sending = جارٍ الإرسال…
go_lead = ألعبها!
go_answer = ألعبها!
go_turn_over = كشف ورقة
go_vote = صوتي لها!
go_pick = هذه تفوز!
your_hand = أوراقك
you_played = لعبت
answers = الإجابات
face_down = إجابة مقلوبة
tap_to_turn = لمسة لكشفها
yours = ورقتك
your_vote = صوتك
votes = { $count ->
        [one] صوت واحد
        [two] صوتان
        [few] { $count } أصوات
        [many] { $count } صوتًا
       *[other] { $count } صوت
    }
tie_break = عند التعادل يختار الحَكَم من المتعادلات.
blank = أو من تأليفك
write = نص من تأليفك، أو لا شيء
redraw = أوراق جديدة بنقطة
redraw_title = أوراق جديدة؟
redraw_text = نقطة واحدة مقابل تبديل أوراقك الخمس.
redraw_yes = أبدّلها
scores = النقاط
points = { $count ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
       *[other] { $count } نقطة
    }
leads = الحَكَم
owes = ننتظر
autopilot = طيار آلي
your_point = النقطة لك!
point_for = نقطة لـ{ $name }!
round_two = الجولة 2!
round_two_more = تنعكس الأوراق. ردّ الفعل أولًا الآن.
led_card = { $half }: { $text }
answer_card = الإجابة: { $text }
winning_pair = الفائزة: { $situation } { $reaction }
deed_lead = طرح الطيار الآلي عنك: «{ $text }»
deed_lead_chosen = طرح الطيار الآلي الورقة التي اخترتها: «{ $text }»
deed_answer = لعب الطيار الآلي عنك: «{ $text }»
deed_answer_chosen = لعب الطيار الآلي الورقة التي اخترتها: «{ $text }»
deed_turn_over = كشف الطيار الآلي إجابة عنك.
deed_vote = صوّت الطيار الآلي عنك: «{ $text }»
deed_vote_chosen = صوّت الطيار الآلي لاختيارك: «{ $text }»
deed_pick = اختار الطيار الآلي الفائزة عنك: «{ $text }»
deed_pick_chosen = اعتمد الطيار الآلي الفائزة التي اخترتها: «{ $text }»
news_led = ورقة مطروحة من { $name }.
news_scored = { $count ->
        [one] أول نقطة لـ{ $name }.
        [two] مع { $name } نقطتان.
        [few] مع { $name } { $count } نقاط.
       *[other] مع { $name } { $count } نقطة.
    }
news_round_two = الجولة 2: ردّ الفعل أولًا.
news_won = الفوز لـ{ $name }!
news_reshuffled = خُلطت المرميات وعادت إلى الرزمة.
news_tied_vote = تعادل في الأصوات: القرار لـ{ $name }.
news_redrew = أوراق جديدة لـ{ $name } مقابل نقطة.
news_dealt_in = وزّعنا لـ{ $name }.
pitch = مواقف محرجة. أفكار كارثية. والفوز للأظرف.
how_lead = أحدكم يطرح الموقف
how_lead_more = ويقرؤه بصوت عالٍ.
how_answer = الباقون يجيبون
how_answer_more = بأظرف ورقة، سرًا.
how_pick = المفضلة تفوز
how_pick_more = كل فوز بنقطة.
option_target = الهدف
option_target_null = المعتاد لهذه الطاولة
option_target_number_set = الهدف { $count }
with_mock_hand = مع لاعب وهمي
own_deck_short = قلّلوا الهدف، أو اسمحوا بكل الأوراق.
option_mild = الأوراق المهذبة فقط
option_mild_hint = للعب مع العائلة.
option_vote = الكل يصوّت
option_vote_hint = لا تصويت لنفسك. وعند التعادل يختار الحَكَم من المتعادلات.
option_audience = المتفرجون يصوّتون
option_audience_hint = صوت لكل متفرج، كاللاعب.
option_likes = الإعجابات
option_likes_hint = كل ضحكة إعجاب في سجل اللعبة أيضًا.
option_blanks = أوراق فارغة
option_blanks_hint = بعض الأوراق تتيح نصًا من تأليفك.
option_redraw = أوراق جديدة بنقطة
option_redraw_hint = نقطة مقابل تبديل الأوراق الخمس.
option_target_number = { points }
score = { points }
mock_wins = فاز اللاعب الوهمي. خسرتما معًا!
dealer = اللاعب الوهمي
keys = المفاتيح: من 1 إلى 9 لاختيار ورقة، و Enter للعبها أو لكشف ورقة.
option_stand_in = مع لاعبَين
option_stand_in_hint = يمكن أن تحل شخصية لها رأيها محل اللاعب الوهمي.
option_stand_in_null = اللاعب الوهمي، عشوائيًا
option_stand_in_dozy = نعسان ثالثكما
option_stand_in_burp = أبو كرش ثالثكما
option_stand_in_diva = ديفا ثالثتكما
option_stand_in_kaboom = بُمبة ثالثكما
option_stand_in_duchess = الهانم ثالثتكما
option_stand_in_sly = ثعلوب ثالثكما
pass_to = الهاتف إلى { $name }
pass_for_lead = حان دور طرح الورقة.
pass_for_answer = بلا تلصص: الإجابة سرية.
pass_for_turn_over = لقراءة الإجابات.
pass_for_vote = بلا تلصص: التصويت سري.
pass_for_pick = لاختيار الفائزة.
pass_taken = أنا { $name }
pass_skip = شخص آخر أولًا
how_mock = اثنان فقط؟ ينضم لاعب وهمي
how_mock_more = يلعب ويحكم عشوائيًا. إن فاز خسرتما معًا.
pack_named_work = العمل
pack_named_after-dark = آخر الليل
