refusal-bad_header = تتعذر قراءة الترويسة { $name } في هذا الطلب.
refusal-bad_input = { $detail }
refusal-bad_message = تتعذر قراءة هذه الرسالة: { $detail }
refusal-bad_option = { $why ->
        [timer] أقل مدة لمؤقت الدور بالثواني: { $fewest }.
       *[type] هذا ليس من خيارات { $game }: { $detail }
    }
refusal-bad_origin = جاء هذا الطلب من موقع آخر.
refusal-bad_request = { $why ->
        [slow] تأخر وصول الطلب كثيرًا.
        [unreadable] تتعذر قراءة الطلب: { $detail }
       *[broken] وصل الطلب ناقصًا أو بترميز تالف.
    }
refusal-bad_rescue = هذا الرمز خاطئ أو مستعمل أو قديم.
refusal-busy = لا يتسع الخادم لاتصال آخر. يرجى المحاولة بعد لحظة.
refusal-cannot_host = يجب أن يكون المضيف شخصًا له شاشته الخاصة.
refusal-card_empty = الورقة فارغة. تلزم كتابة شيء أولًا.
refusal-card_limit = لكل ضيف إضافة { $each ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $each } أوراق
       *[other] { $each } ورقة
    }، وللغرفة { $most }.
refusal-card_long = لا تتسع الورقة لأكثر من { $most ->
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
refusal-card_repeat = هذه الورقة مضافة من قبل.
refusal-damaged = اللعبة المحفوظة لهذه الغرفة تالفة. أبقينا عليها، والغرف الأخرى سليمة.
refusal-deck_changed = حُفظت هذه المجموعة من مكان آخر بعد أن فتحتها.
refusal-deck_gone = المجموعات المختارة لم تعد محفوظة. يرجى الاختيار من جديد.
refusal-decks_busy = الخادم مشغول بمجموعات أخرى. يرجى المحاولة بعد لحظة.
refusal-decks_full = لا يتسع الخادم لمجموعة أخرى. يرجى حذف واحدة أو سؤال من يديره.
refusal-family_talk = في الغرفة العائلية تفاعلات فقط، بلا رسائل.
refusal-flood = أرسلت هذه الشاشة الكثير بسرعة زائدة.
refusal-game_full = المقاعد أو الأوراق لا تكفي لاعبًا آخر.
refusal-game_missing = لُعبت في هذه الغرفة لعبة لم تعد مثبتة. أبقينا على الغرفة.
refusal-game_running = هذا ينتظر حتى تنتهي اللعبة.
refusal-glory_missed = لا شيء يُصفع! إيقاف لمدة { $cards ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $cards } أوراق
       *[other] { $cards } ورقة
    }.
refusal-glory_sitting_out = إيقافك مستمر بعد الصفعة الخاطئة.
refusal-host_only = { $why ->
       *[other] هذا للمضيف فقط.
        [bot] إضافة الروبوتات للمضيف فقط.
        [decks] اختيار المجموعات للمضيف فقط.
    }
refusal-internal = حدث خطأ في الخادم. لم يتغير شيء.
refusal-laughs_off = أوقف المضيف الضحكات.
refusal-link_needed = الرمز لا يكفي من بعيد. يلزم طلب الرابط كاملًا من المضيف وفتحه.
refusal-locked = أقفل المضيف هذه الغرفة.
refusal-look_taken = هذه الصورة مع لاعب آخر.
refusal-muted = { $who ->
        [all] أوقف المضيف دردشة الطاولة.
       *[you] كتم المضيف دردشتك.
    }
refusal-name_empty = الاسم أولًا.
refusal-name_long = لا يزيد الاسم على { $most ->
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
refusal-needs_own_screen = الأوراق سرية في { $game }، فتلزم شاشة لكل لاعب.
refusal-newer = أُنشئت هذه الغرفة بإصدار أحدث من slaphappy.
refusal-newer_protocol = بروتوكول الخادم أقدم من بروتوكول هذه الشاشة.
refusal-no_bots = لا روبوتات في { $game }.
refusal-no_deck = لا توجد مجموعة كهذه. ربما حذفها مالكها.
refusal-no_game = لا لعبة جارية.
refusal-no_member = هذا الشخص لم يعد في الغرفة.
refusal-no_line = انتهى هذا الاتصال.
refusal-no_race = لا شيء يُصفع في هذه اللعبة.
refusal-no_record = يتاح سجل اللعبة بعد انتهائها.
refusal-no_room = لا غرفة بهذا الرمز.
refusal-no_watchers_move = للمتفرجين الفرجة فقط في هذه اللعبة.
refusal-not_first_host = لا يحذف الطاولة إلا مضيفها الأصلي.
refusal-not_from_afar = هذا ممكن فقط من حاسوب المضيف أو شبكته.
refusal-not_owner = لا يعدّل المجموعة إلا مالكها.
refusal-not_playing = لا مقعد لك في هذه اللعبة.
refusal-not_yours = هذا اللاعب على شاشة أخرى.
refusal-paused = اللعبة متوقفة مؤقتًا.
refusal-replaced = فُتح هذا المقعد في تبويب آخر.
refusal-room_full = الغرفة ممتلئة: سعتها { $most } من اللاعبين والمتفرجين.
refusal-screen_full = لا تتسع الشاشة لأكثر من { $most ->
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $most } لاعبين
        [many] { $most } لاعبًا
       *[other] { $most } لاعب
    }.
refusal-screen_only = الشاشة الكبيرة للعرض فقط.
refusal-seat_taken = { $why ->
       *[free] هذا المقعد غير شاغر.
        [person] هذا ليس مقعد شخص آخر.
    }
refusal-seated = لك مقعد بالفعل.
refusal-stale = { $why ->
        [move] هذه الحركة غير متاحة الآن.
       *[stage] اللعبة تجاوزت ذلك.
        [skip] لا أحد ينتظر هذا اللاعب.
        [over] انتهت تلك اللعبة.
        [seats] تغيرت المقاعد في الأثناء.
        [request] سُحب هذا الطلب.
        [started] بدأت تلك اللعبة بالفعل.
    }
refusal-stopping = الخادم يتوقف. اللعبة محفوظة.
refusal-table_full = كل المقاعد ({ $most }) مشغولة.
refusal-talk_empty = الرسالة فارغة.
refusal-talk_long = لا تزيد الرسالة على { $most ->
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
refusal-talk_too_fast = كلام كثير! استراحة لثوانٍ.
refusal-too_few = تحتاج اللعبة إلى { $fewest ->
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $fewest } لاعبين
        [many] { $fewest } لاعبًا
       *[other] { $fewest } لاعب
    }. يمكنك انتظار صديق أو إضافة روبوت.
refusal-store_damaged = الألعاب المحفوظة في الخادم تالفة، فلا يمكن المتابعة. على من يديره استعادة نسخة احتياطية.
refusal-too_large = هذا الطلب كبير جدًا.
refusal-too_many = لا تتسع { $game } لأكثر من { $most ->
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $most } لاعبين
        [many] { $most } لاعبًا
       *[other] { $most } لاعب
    }.
refusal-too_many_decks = حفظت هذه الشبكة مجموعات كثيرة. يرجى المحاولة بعد دقائق.
refusal-too_many_rooms = لا يمكن فتح غرف أخرى الآن. يرجى المحاولة لاحقًا.
refusal-too_many_tries = محاولات كثيرة من هذه الشبكة. يرجى المحاولة بعد دقيقة.
refusal-too_slow = تأخرت: راحت تلك الورقة.
refusal-unavailable = الخادم لا يستطيع الحفظ الآن، فتوقف اللعب مؤقتًا. سيعود وحده.
refusal-unknown_token = لم يعد لهذه الشاشة مكان في الغرفة.
refusal-wrong_password = هذه ليست كلمة سر الغرفة.
