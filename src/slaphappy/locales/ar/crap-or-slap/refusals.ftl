illegal-over = انتهت اللعبة.
illegal-no_such_move = هذه الحركة غير متاحة لك.
illegal-already_led = طُرحت ورقة في هذا الدور بالفعل.
illegal-not_your_lead = الحَكَم وحده يطرح الورقة.
illegal-judge_answers = الحَكَم لا يجيب.
illegal-nothing_led = لم تُطرح ورقة للإجابة عنها بعد.
illegal-no_seat = لا مقعد برقم { $seat }.
illegal-one_answer = لكل لاعب إجابة واحدة، وهي نهائية.
illegal-not_in_hand = هذه الورقة ليست في يد اللاعب.
illegal-mock_top_card = اللاعب الوهمي يلعب ورقته العليا دائمًا.
illegal-not_blank = الكتابة على الورقة الفارغة فقط.
illegal-too_long = لا تتسع الورقة لأكثر من { $most ->
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
illegal-answers_missing = يبدأ التحكيم بعد وصول كل الإجابات.
illegal-bad_shuffle = تُخلط الإجابات مرة واحدة، كلها معًا.
illegal-not_yours_to_turn = الحَكَم وحده يكشف الإجابات.
illegal-one_by_one = تُكشف الإجابات واحدة واحدة.
illegal-face_down = لم تُكشف هذه الإجابة بعد.
illegal-not_your_pick = الحَكَم وحده يختار.
illegal-unread = تُكشف كل الإجابات قبل الاختيار.
illegal-uncounted = الكل يصوّت على هذه الطاولة، ولم تُفرز الأصوات بعد.
illegal-no_finalist = يجب أن تكون المفضلة من الأكثر أصواتًا.
illegal-no_answer = يجب أن تكون المفضلة من إجابات هذا الدور.
illegal-early_reshuffle = لا يعاد خلط المرميات إلا حين لا تكفي الرزمة للسحب.
illegal-reshuffle_first = الرزمة لا تكفي للسحب، فيعاد خلط المرميات أولًا.
illegal-stock_suffices = الرزمة تكفي، فلا إعادة خلط.
illegal-bad_reshuffle = إعادة الخلط تشمل كل ورقة مرمية مرة واحدة، ولا شيء غيرها.
illegal-one_vote = عند التصويت، لكل مصوّت صوت واحد، لإجابة غيره.
illegal-one_like = عند تشغيل الإعجابات، يمكن الإعجاب بإجابة غيرك مرة واحدة.
illegal-no_voter = الصوت أو الإعجاب يأتي من مقعد واحد أو متفرج واحد.
illegal-early_count = تُفرز الأصوات مرة واحدة، بعد تصويت كل اللاعبين.
illegal-no_like = لا إعجاب لك لسحبه.
illegal-no_redraw = حيث يُسمح، تشتري النقطة أوراقًا جديدة مرة في الدور، قبل لعب ورقة.
illegal-mid_turn = يُوزَّع للمتأخر في بداية الدور.
illegal-no_room = المقاعد أو الأوراق لا تكفي لاعبًا آخر.
illegal-bad_target = الهدف عدد زوجي من 2 إلى 20، لا { $target }.
illegal-hand_count = عدد اللاعبين { $players }، فالأيدي المطلوبة { $needed } لا { $hands }.
illegal-short_hand = أوراق المقعد { $seat } عددها { $cards }، والمطلوب { $needed }.
illegal-card_twice = الورقة { $card } مستعملة أكثر من مرة.
illegal-first_seat = المقعد الأول لشخص حقيقي، من 0 إلى { $last }، لا { $first }.
illegal-player_count = عدد اللاعبين من { $fewest } إلى { $most }، لا { $players }.
illegal-small_deck = في المجموعة { $cards ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $cards } أوراق
       *[other] { $cards } ورقة
    }، واللعب بـ{ $hands ->
        [one] يد واحدة
        [two] يدين
        [few] { $hands } أيدٍ
        [many] { $hands } يدًا
       *[other] { $hands } يد
    } حتى { $target } يحتاج إلى { $missing } زيادة.
