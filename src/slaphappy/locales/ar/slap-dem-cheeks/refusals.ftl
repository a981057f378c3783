illegal-over = انتهت اللعبة.
illegal-still_open = ما زال صفع الورقة الأخيرة ممكنًا، فلا تُقلب التالية بعد.
illegal-aim_first = يجب توجيه ورقة { $card } أولًا.
illegal-not_your_turn = دور لاعب آخر في القلب.
illegal-nothing_to_settle = لا ورقة مقلوبة تنتظر الحسم.
illegal-already_called = أُعلنت الكومة الأخيرة بالفعل.
illegal-no_such_move = هذه ليست حركة في هذه اللعبة.
illegal-nothing_to_slap = لا ورقة جديدة لصفعها.
illegal-no_seat = لا يوجد مقعد كهذا.
illegal-one_slap = لكل لاعب صفعة واحدة لكل ورقة.
illegal-sitting_out = بعد الصفعة الخاطئة يُوقَف اللاعب حتى تؤخذ الكومة.
illegal-no_index = في تلك الرزمة { $cards ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $cards } أوراق
       *[other] { $cards } ورقة
    }، فلا ورقة في الموضع { $index }.
illegal-nothing_to_aim = لا ورقة { $card } لتوجيهها الآن.
illegal-not_your_aim = لا يوجّه ورقة { $card } إلا من قلبها.
illegal-bad_target = توجَّه ورقة { $card } إلى لاعب آخر معه أوراق.
illegal-pile_count = عدد اللاعبين { $players }، فالرزم المطلوبة { $needed } لا { $piles }.
illegal-empty_pile = وُزّعت للمقعد { $seat } رزمة فارغة.
illegal-unknown_card = لا ورقة باسم { $card }.
illegal-first_seat = المقعد الأول من 0 إلى { $last }، لا { $first }.
illegal-player_count = عدد اللاعبين من { $fewest } إلى { $most }، لا { $players }.
