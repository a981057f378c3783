rulebook_title = القواعد
rules = الكتاب
chat = سؤال
contents = المحتويات
print = طباعة
loading = نجلب القواعد…
retry = محاولة أخرى
question = سؤال عن القواعد
placeholder = من يبدأ؟
ask = إرسال
thinking = نبحث…
suggestions = ربما أحد هذه
table_happened = ماذا حدث للتو؟
table_turn = دور من الآن؟
table_options = ما قواعد البيت المفعلة؟
others = ذات صلة
completions = ربما سؤالك
understood = الأوراق كما فهمتها، والعليا آخرها
what_if = ماذا لو
what_if_hint = المسوا الأوراق بترتيب نزولها.
what_if_undo = تراجع
what_if_clear = من جديد
empty = السؤال أولًا.
too_long = هذا طويل. الحد { $count ->
        [one] حرف واحد
        [two] حرفان
        [few] { $count } أحرف
        [many] { $count } حرفًا
       *[other] { $count } حرف
    }.
