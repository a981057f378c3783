suspect = { $why ->
        [lag] همم. صفعات { $name } وحدها تصل متأخرة
       *[times] همم. صفعات { $name } كصفعات آلة
    }
head_start_for = { $name } { $ms } م.ث
head_starts_offer = الأفضلية تعدّل الكفة: { $list }.
head_starts_needless = لم يعد أحد يحتاج إلى أفضلية.
even_out = تعديل الكفة
