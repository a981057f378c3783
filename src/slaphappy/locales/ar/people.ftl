you = أنت
host = المضيف
bot = روبوت
player = لاعب
shares = شاشة مشتركة
people_watching = فرجة
left = خارج الغرفة
away = غياب
wins = { $count ->
        [one] فوز واحد
        [two] فوزان
        [few] { $count } انتصارات
        [many] { $count } فوزًا
       *[other] { $count } فوز
    }
gone = هذا الشخص غادر الغرفة.
avatar = الصورة
look_0 = قطة
look_1 = ضفدع
look_2 = خنزير
look_3 = وحش بعين واحدة
look_4 = دجاجة
look_5 = شبح
look_6 = أرنب
look_7 = فضائي
look_8 = باندا
look_9 = أخطبوط
look_10 = جمجمة
look_11 = كلب
name = الاسم
rename = تغيير الاسم
just_watch = فرجة فقط
level = ما السرعة؟
easy = سهل
hard = صعب
head_start = أفضلية
head_start_hint = تُخصم من زمن كل صفعة، لتكون للطفل أو للهاتف القديم فرصة.
head_start_badge = ‎−{ $ms } م.ث
ms = { $ms } م.ث
none = بلا
seat = المقعد { $place } من { $count }
earlier = تقديم
later = تأخير
people_skip = تخطي الحركة
hand_over = تسليم الاستضافة
this_is_me = هذا مقعدي، وجهازي جديد
remove = إخراج
remove_cards = ستخرج أيضًا { $count ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
       *[other] { $count } ورقة
    } من تأليف هذا الشخص.
remove_title = إخراج هذا الشخص؟
remove_text = سيتم إخراج { $name } من الغرفة. وقفلها يمنع العودة.
