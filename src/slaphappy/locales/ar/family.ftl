family = عائلي
family_room = غرفة عائلية
family_hint = الوضع العائلي يعمل: أوراق وكلمات مهذبة، وأوراق الضيوف بموافقتك.
guests_cards = أوراق الضيوف
cards_to_approve = مراجعة { $count ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
       *[other] { $count } ورقة
    }
cards_waiting = { $count ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
       *[other] { $count } ورقة
    } بانتظار المضيف
written_by = من { $name }
written_hint = لا يراها غيرك. تُوزَّع الورقة بعد موافقتك.
written_none = لم تبقَ أوراق للضيوف.
approve = قبول
approve_card = قبول: { $text }
approved = مقبولة
remove_card = إزالة: { $text }
