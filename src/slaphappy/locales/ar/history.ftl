your_tables = طاولاتك
more_tables = { $count ->
        [one] طاولة أخرى
        [two] طاولتان أخريان
        [few] { $count } طاولات أخرى
       *[other] { $count } طاولة أخرى
    }
table_with = مع { $names }
history = السجل
history_of = سجل الغرفة { $code }
history_empty = لم تكتمل أي لعبة هنا بعد.
history_played = لُعبت { $count ->
        [one] لعبة واحدة
        [two] لعبتان
        [few] { $count } ألعاب
       *[other] { $count } لعبة
    }
slap_times = أسرع صفعة { $best } م.ث، والمعتاد { $usual } م.ث
own_slaps = صفعاتك
history_jokes = أحلى النكات
history_more_jokes = { $count ->
        [one] نكتة أخرى
        [two] نكتتان أخريان
        [few] { $count } نكات أخرى
       *[other] { $count } نكتة أخرى
    }
history_save_deck = حفظها كمجموعة
history_deck_saved = تم الحفظ! فتح المجموعة
history_deck_name = أحلى ما في الغرفة { $code }
history_games = الألعاب
history_game = اللعبة { $number }
history_won = الفوز لـ{ $name }
history_no_winner = أنهاها المضيف
history_record = تنزيل سجل اللعبة { $number }
history_kept = تُحفظ هذه الطاولة لمدة { $count ->
        [one] يوم واحد
        [two] يومين
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    } بعد آخر استخدام.
history_delete = حذف هذه الطاولة
history_delete_title = حذف هذه الطاولة؟
history_delete_text = تضيع ألعابها وسجلاتها ونكاتها نهائيًا، ويخرج كل من فيها.
best_moments = أحلى اللحظات
joke_won = فازت بالدور
joke_won_for = كسبت الدور لـ{ $name }
