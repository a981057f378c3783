nobody_yet = لا أحد يستطيع الدخول؟ النجدة!
players = { $count ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
lobby_watching = المتفرجون: { $names }
watchers = { $count ->
        [one] متفرج واحد
        [two] متفرجان
        [few] { $count } متفرجين
        [many] { $count } متفرجًا
       *[other] { $count } متفرج
    }
add_bot = إضافة روبوت
add_local = مشاركة هذه الشاشة
add_passer = تمرير هذا الهاتف
passing_hint = تتناوبون على هذا الهاتف، ويخفي أوراق كل لاعب عن الباقين.
sit_down = أخذ مقعد
sharing = من معك هنا؟
sharing_hint = حتى أربعة على شاشة واحدة، لكلٍّ زاوية أو مفاتيح.
their_name = الاسم
add = إضافة
done = تم
game = اللعبة
options = الخيارات
practice = صفعة تجريبية
decks = المجموعات
write_cards = كتابة ورقة
start = لنبدأ!
needs_two = يلزم صديق أو روبوت
needs_friend = يلزم صديق
host_starts = دخلت! البدء بيد { $name }.
host_starts_watching = أنت مع المتفرجين. البدء بيد { $name }.
left_out = لن نوزّع على { $names } بسبب الغياب.
estimate = نحو { $count ->
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $count } دقائق
       *[other] { $count } دقيقة
    }
clock_set = المدة { $count ->
        [one] دقيقة واحدة
        [two] دقيقتان
        [few] { $count } دقائق
       *[other] { $count } دقيقة
    }
timer_set = { $count } ث للحركة
cards = { $count ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
       *[other] { $count } ورقة
    }
cards_added = { $count } من تأليف الليلة
starts = البداية عند { $name }
locked = مقفلة
top_up = إكمال من مجموعتنا
cards_missing = تنقص هذه الطاولة { $count ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
       *[other] { $count } ورقة
    }.
timer = مؤقت الدور
seconds = { $count ->
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $count } ثوانٍ
       *[other] { $count } ثانية
    }
minutes = { $count ->
        [one] دقيقة واحدة
        [two] دقيقتان
        [few] { $count } دقائق
       *[other] { $count } دقيقة
    }
off = بلا
house_rules = قواعد البيت
pace = الإيقاع
relaxed = هادئ
normal = عادي
frantic = مجنون
clock = الساعة
clock_hint = عند انتهاء الوقت تكون الكومة التالية هي الأخيرة، والفوز للأكثر أوراقًا.
head_starts_hint = لمسة على لاعب في الردهة تمنحه أفضلية، وعلى روبوت تضبط مستواه.
the_table = الطاولة
first = من يبدأ
chance = بالقرعة
lock = قفل الغرفة
lock_hint = لا يدخل أحد جديد.
password = كلمة السر
set_password = وضع كلمة سر
change_password = تغيير كلمة السر
new_password = كلمة سر جديدة
save = حفظ
no_password = إزالة كلمة السر
got_it = فهمت!
pack_low = { $count ->
        [0] رأت هذه الطاولة كل الأوراق.
        [one] لم تبقَ إلا ورقة جديدة واحدة.
        [two] لم تبقَ إلا ورقتان جديدتان.
        [few] لم تبقَ إلا { $count } أوراق جديدة.
       *[other] لم تبقَ إلا { $count } ورقة جديدة.
    }
pack_add = إضافة حزمة جديدة: { $name }
