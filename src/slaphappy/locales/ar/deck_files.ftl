deck_unnamed = مجموعتي
deck_within = { $outer }، { $inner }
deck_row = الصف { $number }
deck_line = السطر { $number }
deck_card = الورقة { $number }
deck_situation = الموقف { $number }
deck_reaction = ردّ الفعل { $number }
deck_colour = الورقة { $number } من { $list }
deck_item = { $list } { $number }
deck_sheet = الجدول { $name }
deck_list = القائمة { $name }
deck_pack = الحزمة { $name }
deck_translations = الترجمات إلى { $name }
deck_at = { $place }: { $what }
deck_title = استُبعد { $text } لأنه يشبه عنوانًا أو يسبق صف العناوين.
deck_comment = استُبعد { $text } لأنه يشبه عنوانًا أو تعليقًا أو مجموعًا.
deck_many_cells = استُبعد { $text } لكثرة خلاياه. النص الذي فيه فاصلة يوضع بين علامتي تنصيص.
deck_textless = استُبعد { $text } لخلوّه من نص ورقة.
deck_blank_card = استُبعدت الورقة لخلوّها من النص.
deck_unmarked = استُبعد { $text } لأنه غير محدد كموقف أو ردّ فعل.
deck_blank_unmarked = استُبعدت الورقة لأنها غير محددة كموقف أو ردّ فعل.
deck_long = استُبعد { $text } لأنه أطول من { $most ->
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
deck_answers = استُبعد { $text } لأنه يحتاج إلى عدة إجابات ({ $count }).
deck_repeat = استُبعد { $text } لأنه يكرر { $other }.
deck_stray_cell = أُهمل { $text } لأنه خارج أعمدة الأوراق.
deck_one_half = فيه نصف واحد فقط، وأُهمل { $text }.
deck_controls = أُزيلت رموز التحكم من { $text }.
deck_cell_changed = { $why ->
        [taken] حُسبت ورقةٌ معادلةً، وقُرئت { $text }.
        [formula] في خلية معادلة بلا نتيجة، وقُرئت { $text }.
       *[date] تحولت خلية إلى تاريخ أو وقت، وقُرئت { $text }.
    }
deck_cell_lost = { $why ->
        [error] استُبعد: فيه خطأ.
        [formula] استُبعد: في خلية معادلة بلا نتيجة.
       *[type] استُبعد: ليس نصًا.
    }
deck_as_heading = { $half ->
        [situation] قُرئ { $text } عنوانًا، فما بعده مواقف. إن كان ورقة فلينتهِ بنقطة.
       *[reaction] قُرئ { $text } عنوانًا، فما بعده ردود فعل. إن كان ورقة فلينتهِ بنقطة.
    }
deck_not_heading = قُرئ { $text } ورقةً. إن كان عنوانًا فلينتهِ بنقطتين وليسبقه سطر فارغ.
deck_as_header = استُبعد { $text } لأنه صف عناوين. إن كان ورقة فيمكن تعديل طريقة القراءة.
deck_not_header = قُرئ { $text } ورقةً. إن كان صف عناوين فيمكن تعديل طريقة القراءة.
deck_both_halves = قُرئ { $text } نصفَي ورقة. إن كان الثاني مجرد تصنيف فيمكن تعديل طريقة القراءة.
deck_hidden = استُبعد لأنه مخفي.
deck_headerless = استُبعد لخلوّه من عنوانَي Situation و Reaction.
deck_encoding = الترميز تخمين ({ $encoding }). إن بدت الحروف غريبة فالحل الحفظ بترميز UTF-8.
deck_mixed_encodings = هذا ليس UTF-8 كالباقي، وقُرئ بترميز Windows-1252.
deck_curly_cells = قُرئت علامات التنصيص المائلة حول الخلايا كأنها مستقيمة.
deck_curly = قُرئت علامات التنصيص المائلة كأنها مستقيمة.
deck_not_held = ينقص الملف { $count } من أوراق { $list }.
deck_translation_unused = استُبعدت ترجمة { $text }، فلا ورقة بهذا النص.
deck_translation_unfit = استُبعدت ترجمة { $text } لأنها فارغة أو طويلة أو تختلف في ذكر لاعب.
deck_half_missing = { $half ->
        [situation] لا مواقف هنا، فلا تُلعب هذه المجموعة إلا مع غيرها.
       *[reaction] لا ردود فعل هنا، فلا تُلعب هذه المجموعة إلا مع غيرها.
    }
deck_empty = الملف فارغ.
deck_no_cards = ليس في الملف أوراق صالحة للعب.
deck_no_cards_but = ليس في الملف أوراق صالحة للعب. { $warning }
deck_unsure = طريقة قراءة { $place } ({ $text }) غير واضحة. يرجى تسمية العمودين "Situation" و "Reaction" في الصف الأول.
deck_no_pack = لا حزمة باسم { $name }.
deck_too_big = الملف أكبر من الحد، وهو { $most } ميغابايت. يرجى تقسيمه إلى مجموعات أصغر.
deck_too_deep = مستويات التداخل في الملف أكثر من { $most }، وهذا ليس شكل مجموعة.
deck_too_many = { $things ->
        [characters] أحرف الملف أكثر من { $most }. يرجى تقسيمه.
       *[texts] نصوص الملف أكثر من { $most }. يرجى تقسيمه.
        [values] قيم الملف أكثر من { $most }. يرجى تقسيمه.
        [containers] قوائم الملف وكائناته أكثر من { $most }. يرجى تقسيمه.
        [rows] صفوف الملف أكثر من { $most }. يرجى تقسيمه.
        [cells] خلايا الملف أكثر من { $most }. يرجى تقسيمه.
        [filled] خلايا الملف المملوءة أكثر من { $most }. يرجى تقسيمه.
        [passed] خلايا الملف، مع الفارغة، أكثر من { $most }. يرجى تقسيمه.
        [pieces] أجزاء الخلايا والتنسيق في الملف أكثر من { $most }. يرجى تقسيمه.
    }
deck_too_much = هذه أوراق أكثر مما تحتمله غرفة. يرجى تقليل المجموعات أو الحزم.
deck_too_slow = طالت قراءة المجموعة. يرجى المحاولة ثانية أو تجربة مجموعة أصغر.
deck_newer = حُفظت هذه المجموعة بإصدار أحدث من slaphappy.
deck_other_file = { $kind ->
        [office] هذا ملف Office قديم (xls أو doc)، أو مصنف مقفل بكلمة سر.
        [pdf] هذا ملف PDF.
        [picture] هذا الملف صورة أو فيديو.
        [archive] هذا أرشيف مضغوط.
        [rtf] هذا نص منسق (RTF).
        [page] هذه صفحة ويب أو XML.
       *[code] هذه شيفرة برنامج.
    } يرجى حفظ الأوراق بصيغة CSV أو xlsx أو ods أو نص عادي أو JSON.
deck_not_text = الملف ليس نصًا ولا مصنفًا، أو هو ناقص أو تالف.
deck_document = هذا مستند Word أو ما يشبهه. يرجى حفظه نصًا عاديًا أو لصق نصه.
deck_zip = هذا أرشيف zip أو ملف Numbers أو xlsb. يرجى فكّه أو تصديره بصيغة xlsx.
deck_workbook_damaged = المصنف تالف أو ناقص أو له كلمة سر. يرجى حفظه من جديد.
deck_workbook_large = حجم المصنف بعد فكّه أكثر من { $most } ميغابايت. يرجى حفظه بصيغة CSV.
deck_workbook_entities = في المصنف كيانات XML لا يكتبها أي برنامج جداول. يرجى حفظه من جديد.
deck_open_quote = الصف { $number }: علامة التنصيص قبل { $text } لم تُغلق. يرجى إغلاقها، وكتابة أي علامة داخل النص هكذا "".
deck_json_broken = في JSON خلل قرب { $text }، في السطر { $number }. يرجى مراجعة الفواصل وعلامات التنصيص.
deck_json_short = ينقطع JSON عند السطر { $number }. يرجى مراجعة الفواصل وعلامات التنصيص.
deck_long_number = أحد الأعداد خاناته أكثر من اللازم.
deck_yaml_alias = في YAML اسم مستعار (*). يرجى وضعه بين علامتي تنصيص.
deck_yaml_broken = في YAML خلل في السطر { $number }. الإزاحة بالمسافات، والنصوص بين علامتي تنصيص.
deck_yaml_controls = في YAML رموز تحكم. الإزاحة بالمسافات، والنصوص بين علامتي تنصيص.
deck_key_twice = يذكر الملف { $name } مرتين في كائن واحد، فسيضيع أحدهما.
deck_format = قيمة "format" مجهولة، أو أحدث من { $number } التي يقرؤها هذا الإصدار.
deck_no_lists = الملف ليس مجموعة: يجب أن تكون "cards" قائمة، أو أن تكون "black" و "white" قائمتين.
deck_bad_translations = يجب أن تكون "translations" بهذا الشكل: { $example }
