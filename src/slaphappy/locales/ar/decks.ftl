situation = موقف
reaction = ردّ فعل
situation_count = المواقف ({ $count })
reaction_count = ردود الفعل ({ $count })
half = نصف الورقة
show_more = المزيد
working = لحظة…
bring = رفع أو لصق
bring_title = أوراقك الخاصة
choose_file = اختيار ملف
formats = جدول (xlsx أو ods أو CSV) أو نص عادي أو JSON أو YAML، حتى 10 ميغابايت. عدة ملفات تصير مجموعة واحدة.
paste = أو لصق أوراق أو رابط مجموعة
paste_example =
    Situations
    إوزة أخذت مفاتيحي.
    Reactions
    أتظاهر بالموت.
paste_first = يلزم لصق شيء أو اختيار ملف أولًا.
preview = معاينة
reading = جارٍ القراءة…
too_big = هذا الملف أكبر من الحد، وهو 10 ميغابايت.
unreadable = لم يُفتح الملف. إن كان في السحابة فيلزم تنزيله أولًا.
too_many_files = أقصى عدد لملفات المجموعة: { $most }.
add_file = إضافة ملف آخر
pasted = النص الملصق
how_read = القراءة خاطئة؟ تعديلها
ask_half = أي نصف هذه الأوراق؟
ask_columns = في أي الأعمدة الأوراق؟
ask_header = الصف الأول عناوين أم ورقة؟
answer_first = السؤال أعلاه ينتظر إجابتك أولًا.
looks_right = صحيح
is_header = عناوين
is_card = ورقة
first_is_header = الصف الأول عناوين
column_holds = محتوى العمود { $number }
role_situation = مواقف
role_reaction = ردود فعل
role_text = النصفان
role_half = يحدد النصف
role_answers = عدد الإجابات
role_mild = مهذبة أم لا
role_ignore = تجاهل
deck_name = اسم المجموعة
warnings = { $count ->
        [one] ملاحظة واحدة
        [two] ملاحظتان
        [few] { $count } ملاحظات
       *[other] { $count } ملاحظة
    } للمراجعة
more_warnings = …وغيرها: { $count }.
packs = الحزم: { $chosen } من { $all }
pack_size = المواقف: { $situations }، ردود الفعل: { $reactions }
all_packs = الكل
no_packs = لا شيء
use_packs = اعتماد هذه الحزم
keep = حفظها للمرة القادمة
keep_hint = يصير لها رابط للمشاركة.
play_alone = اللعب بهذه المجموعة
mix_in = خلطها مع الباقي
decks_save = حفظ المجموعة
another = اختيار غيرها
write = كتابة مجموعة
edit = تعديل
edit_deck = تعديل { $name }
editor_title = تعديل المجموعة
new_name = مجموعتنا
copy_name = { $name } (نسختي)
new_situation = موقف جديد
new_reaction = ردّ فعل جديد
situation_example = مديري وجد مذكراتي.
reaction_example = ألوم القطة.
search = بحث في الأوراق
numbered = { $half } { $number }
decks_remove = إزالة { $what }
decks_removed = تمت الإزالة.
undo = تراجع
no_match = لا أوراق هنا.
no_cards = تلزم إضافة ورقة أولًا.
save_anyway = حفظ رغم ذلك
saved = تم الحفظ.
saved_but_more = تم الحفظ، دون تعديلاتك الأخيرة. يلزم الحفظ ثانية.
draft_back = عادت تعديلاتك غير المحفوظة.
merge = دمج تعديلاتي والحفظ
take_newer = ترك تعديلاتي والتحديث
discard_title = نُبقي تعديلاتك؟
discard_text = لم تُحفظ بعد.
discard = رميها
keep_editing = متابعة التعديل
panel_title = الأوراق
show = عرض
tab_decks = المجموعات
tab_cards = إضافة أوراق
mix_hint = تشغيل عدة مجموعات يخلطها. لا نص يتكرر.
keep_one = يلزم تشغيل مجموعة أخرى أولًا.
missing = تنقص هذه الطاولة { $count ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
       *[other] { $count } ورقة
    }.
filled = من أوراقنا: { $count ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
       *[other] { $count } ورقة
    }.
decks_top_up = إكمال من أوراقنا
open_deck = مشاركة { $name } أو طباعتها أو تصديرها
decks_tonight = لهذه السهرة فقط. لا يراها أحد قبل توزيعها.
added_by_all = أضافت الطاولة { $count } حتى الآن.
added = أُضيفت!
my_decks = مجموعاتي
no_decks = هنا مكان نكات شلّتكم.
our_decks = للطباعة واللعب
print_hint = الأوراق والقواعد
a_deck = مجموعة
yours = هذه المجموعة لك
deck_play = لعب
copy_link = نسخ الرابط
download_as = تنزيل بصيغة { $format }
on_shelf = صارت في مجموعاتك: يمكنك اختيارها في أي غرفة باستضافتك.
to_shelf = إضافة إلى مجموعاتي
off_shelf = إزالة من قائمتي
edit_copy = تعديل نسخة
owner_link = نسخ رابط المالك
owner_hint = هذا المتصفح وحده يعدّل المجموعة. رابط المالك يسمح لغيره، فليبقَ سرًا.
delete = حذف
delete_title = حذف هذه المجموعة؟
delete_text = سيتوقف رابطها عند الجميع.
