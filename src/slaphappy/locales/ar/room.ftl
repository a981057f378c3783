tab = { $game } · { $code }
the_host = المضيف
room_others = { $count ->
        [one] شخص آخر
        [two] شخصين آخرين
        [few] { $count } آخرين
        [many] { $count } شخصًا آخر
       *[other] { $count } شخص آخر
    }
mute = كتم
rulebook = كتاب القواعد
menu = القائمة
feed = ما حدث للتو
rule = لماذا؟ القاعدة { $rule }
rule_link = لماذا؟
reading_held = اللعبة تنتظرك أثناء القراءة.
reading_goes_on = اللعب مستمر!
reading_your_turn = اللعب مستمر، والدور دورك!
connecting = جارٍ الاتصال…
room_loading = نخلط الأوراق…
not_loaded = فشل التحميل. هل الواي فاي يعمل؟
reload = تحديث
reconnecting = لا إشارة. نعيد الاتصال…
trouble = يتعذر حفظ اللعبة الآن، فهي تنتظر. لم يضع شيء.
removed = تم إخراجك، أو انتقل مقعدك إلى جهاز آخر.
join_again = دخول من جديد
replaced = لعبتك مفتوحة في تبويب آخر.
play_here = اللعب هنا
joined = أهلًا { $name }!
you_are_host = الاستضافة لك الآن!
host_is = الاستضافة الآن لـ{ $name }.
host_while_away = في غيابك انتقلت الاستضافة إلى { $name }.
host_again = استعادة الاستضافة
autopilot_for_you = الطيار الآلي يلعب عنك.
autopilot_for = الطيار الآلي يلعب عن { $names }.
deed = لعب الطيار الآلي حركة عنك.
deed_of = { $name }: { $deed }
deeds = في غيابك
deeds_ok = حسنًا
deeds_all = عرض الكل
im_back = رجعت
lost_signal = انقطع اتصال { $name }. الطيار الآلي بعد
waiting_for = بانتظار { $names }
waiting_for_you = الكل ينتظرك!
skip = تخطّي
long_game = طالت! ننهيها؟
paused = توقف مؤقت
paused_by = الاستئناف بيد { $name }.
paused_for = وقت قراءة عند { $name }.
pause = إيقاف مؤقت
resume = متابعة
ended = انتهت مبكرًا بقرار { $name }.
watching = أنت مع المتفرجين.
join_in = انضمام
queued = نوزّع لك في الدور القادم.
deal_me_in = وزّعوا لي
deal_me_in_new = أنا شخص آخر: وزّعوا لي
is_that_you = انقطع اتصال { $name }. أهذا مقعدك؟
take_over = أخذ مكان { $name }
no_free_seat = لا مقعد شاغر الآن. موعدنا اللعبة القادمة!
new_device = لك مقعد على جهاز آخر؟
i_am = أنا { $name }
asked_host = نطلب مقعدك من { $name }…
withdraw = لا داعي
request_over = لم يُنقل مقعدك.
asks_for_seat = { $name } على جهاز جديد؟
answer_request = الرد
request_title = نقل مقعد؟
request_text = شخص دخل باسم { $asker } يقول: «أنا { $name }». إن صح ذلك انتقل المقعد وأوراقه إلى جهازه.
still_connected = تنبيه: جهاز { $name } ما زال متصلًا.
allow = نعم، ننقله
refuse = لا
invite = دعوة
how_to = طريقة اللعب
speech = قراءة الأوراق بصوت
speech_hint = على هذه الشاشة فقط.
speech_test = سأقرأ الأوراق.
blank_spoken = فراغ
people = الحاضرون
tv = التلفاز
lost_host = الاستضافة لي وفقدت مقعدي
end = إنهاء اللعبة
end_title = إنهاء اللعبة؟
end_text = تتوقف الآن، بلا فائز.
leave = مغادرة
leave_title = مغادرة الغرفة؟
leave_text = يمكنك العودة بالرمز.
leave_game_text = يلعب الطيار الآلي عنك حتى عودتك أو يأخذ أحد مقعدك.
leave_cards = تغادر معك { $count ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
       *[other] { $count } ورقة
    } من تأليفك.
last_game = اللعبة السابقة
last_call_title = إعلان النداء الأخير؟
last_call_text = يقود اللعبة إلى نهايتها، ولا رجعة فيه.
dealer = الموزّع
last_call = النداء الأخير
