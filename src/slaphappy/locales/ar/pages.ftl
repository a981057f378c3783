page_no_script = يحتاج slaphappy إلى JavaScript. يرجى تشغيله وتحديث الصفحة.
page_description = ألعاب سهرة على هواتفكم، بلا تطبيق ولا حساب: { $games }.
page_comma = { "، " }
page_invitation = تعالوا نلعب! الغرفة { $code } · slaphappy
page_rules_description = طريقة لعب { $game }، في كتاب قواعد يجيب عن الأسئلة.
page_decks_description = أوراق من تأليفك، للسهرة أو للطباعة.
page_lost = لا توجد صفحة كهذه
page_lost_more = ربما وصل الرابط ناقصًا. يمكنك طلبه ثانية، أو كتابة رمز الغرفة في الصفحة الرئيسية.
page_lost_home = إلى الصفحة الرئيسية
page_decks = المجموعات · slaphappy
page_my_decks = مجموعاتي
page_rules = قواعد { $game } · slaphappy
page_other_rules = قواعد { $game }
page_print = { $name } · للطباعة واللعب
page_situation = موقف
page_reaction = ردّ فعل
page_print_size = { $count ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
       *[other] { $count } ورقة
    } بمقاس البوكر، تسع في كل صفحة، مع القواعد.
page_print_how = الطباعة بحجم 100%، دون «ملاءمة الصفحة»، ثم القص عند العلامات.
page_print_spare = تتعذر طباعة { $count ->
        [one] نص واحد
        [two] نصين
        [few] { $count } نصوص
        [many] { $count } نصًا
       *[other] { $count } نص
    } لغياب النصف الآخر.
page_paper = الورق
page_paper_a4 = A4
page_paper_letter = Letter
page_part = الجزء
page_part_of = { $number } من { $parts }
page_backs = مع ظهور الأوراق
page_backs_hint = الطباعة على الوجهين، مع القلب على الحافة الطويلة.
page_print_now = طباعة
