laughs = { $count ->
        [one] ضحكة واحدة
        [two] ضحكتان
        [few] { $count } ضحكات
       *[other] { $count } ضحكة
    }
laugh_at = صفع الإجابة { $place }، ولها { $count ->
        [one] ضحكة واحدة
        [two] ضحكتان
        [few] { $count } ضحكات
       *[other] { $count } ضحكة
    }
laugh_hint = أضحكتك؟ تستحق صفعة!
laughs_option = الضحكات
laughs_option_hint = للجميع صفع الإجابة التي تضحكهم. والقرار يبقى للحَكَم.
line_next_game = رقمك { $place } في الطابور، ودورك في اللعبة القادمة.
line_place = رقمك { $place } في طابور المقاعد.
line_sitting_out = اللعبة القادمة للفرجة. رقمك { $place } في الطابور.
line_seated = لك مقعد في اللعبة القادمة!
line_names = في الطابور: { $names }
line_badge = رقم { $place } في الطابور
glory = صفعة للمجد!
glory_place = { $faster ->
        [0] { $ms } م.ث: الأسرع في الغرفة!
        [one] { $ms } م.ث. سبقتك يد واحدة.
        [two] { $ms } م.ث. سبقتك يدان.
        [few] { $ms } م.ث. سبقتك { $faster } أيدٍ.
       *[other] { $ms } م.ث. سبقتك { $faster } يدًا.
    }
glory_record = أسرع يد في الغرفة
glory_beat_them = يد { $name } سبقت الطاولة، في { $ms } م.ث!
talk = دردشة الطاولة
talk_hint = تفاعلات ورسائل قصيرة. لا شيء يُحفظ.
talk_so_far = ما قيل
talk_write = كتابة رسالة
talk_send = إرسال
talk_said = { $name }: { $text }
talk_mute = كتم
talk_mute_them = كتم دردشة هذا الشخص
talk_muted = تم الكتم
talk_laugh = هههه
talk_clap = برافو
talk_wow = واو
talk_groan = أوف
talk_love = روعة
talk_hurry = يلّا بسرعة
