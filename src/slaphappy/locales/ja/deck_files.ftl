deck_unnamed = マイデッキ
deck_within = { $outer }の{ $inner }
deck_row = { $number }行目
deck_line = { $number }行目
deck_card = カード{ $number }
deck_situation = 状況{ $number }
deck_reaction = リアクション{ $number }
deck_colour = { $list }のカード{ $number }
deck_item = { $list } { $number }
deck_sheet = シート{ $name }
deck_list = リスト{ $name }
deck_pack = パック{ $name }
deck_translations = { $name }への翻訳
deck_at = { $place }：{ $what }
deck_title = { $text }はタイトルのようか、見出し行より前にあるため除外しました。
deck_comment = { $text }は見出し、コメント、合計のようなので除外しました。
deck_many_cells = { $text }はセルが多すぎるため除外しました。カンマを含む文は引用符で囲んでください。
deck_textless = { $text }はカードの文がないため除外しました。
deck_blank_card = 文がないカードを除外しました。
deck_unmarked = { $text }は状況かリアクションかの指定がないため除外しました。
deck_blank_unmarked = 状況かリアクションかの指定がないカードを除外しました。
deck_long = { $text }は{ $most }文字を超えるため除外しました。
deck_answers = { $text }は回答が{ $count }枚必要なため除外しました。
deck_repeat = { $text }は{ $other }と重複するため除外しました。
deck_stray_cell = { $text }はカードの列にないため無視しました。
deck_one_half = 片方しかないため、{ $text }は無視しました。
deck_controls = { $text }から制御文字を取り除きました。
deck_cell_changed = { $why ->
    [taken] カードが数式として扱われていたため、{ $text }と読み取りました。
    [formula] 結果のない数式のセルを{ $text }と読み取りました。
   *[date] 日付か時刻に変換されたセルを{ $text }と読み取りました。
}
deck_cell_lost = { $why ->
    [error] エラーのため除外しました。
    [formula] 結果のない数式のため除外しました。
   *[type] テキストでないため除外しました。
}
deck_as_heading = { $half ->
    [situation] { $text }を見出しとみなし、以降を状況として読みました。カードなら末尾に句点（。）を付けてください。
   *[reaction] { $text }を見出しとみなし、以降をリアクションとして読みました。カードなら末尾に句点（。）を付けてください。
}
deck_not_heading = { $text }をカードとして読みました。見出しなら、前に空行を入れて末尾にコロンを付けてください。
deck_as_header = { $text }を見出し行として除外しました。カードなら読み取り方を変えてください。
deck_not_header = { $text }をカードとして読みました。見出し行なら読み取り方を変えてください。
deck_both_halves = { $text }を状況とリアクションの両方として読みました。2つ目がただのラベルなら読み取り方を変えてください。
deck_hidden = 非表示のため除外しました。
deck_headerless = SituationとReactionの見出しがないため除外しました。
deck_encoding = 文字コードを推測しました（{ $encoding }）。文字化けする場合はUTF-8で保存してください。
deck_mixed_encodings = ここだけUTF-8でないため、Windows-1252として読みました。
deck_curly_cells = セルを囲む曲がった引用符を、まっすぐな引用符として読みました。
deck_curly = 曲がった引用符を、まっすぐな引用符として読みました。
deck_not_held = { $list }のカードのうち{ $count }枚がファイルにありません。
deck_translation_unused = 該当するカードがないため、{ $text }の翻訳を除外しました。
deck_translation_unfit = 空か、長すぎるか、プレイヤー名の有無が違うため、{ $text }の翻訳を除外しました。
deck_half_missing = { $half ->
    [situation] 状況がないため、このデッキはほかと混ぜないと遊べません。
   *[reaction] リアクションがないため、このデッキはほかと混ぜないと遊べません。
}
deck_empty = ファイルが空です。
deck_no_cards = 遊べるカードがファイルにありません。
deck_no_cards_but = 遊べるカードがファイルにありません。{ $warning }
deck_unsure = { $place }（{ $text }）の読み方がわかりません。1行目に列名「Situation」「Reaction」を入れてください。
deck_no_pack = { $name }というパックはありません。
deck_too_big = ファイルが上限の{ $most } MBを超えています。小さいデッキに分けてください。
deck_too_deep = 入れ子が{ $most }階層を超えているため、デッキとして読めません。
deck_too_many = { $things ->
    [characters] 文字数が{ $most }を超えています。ファイルを分けてください。
   *[texts] 文の数が{ $most }を超えています。ファイルを分けてください。
    [values] 値の数が{ $most }を超えています。ファイルを分けてください。
    [containers] リストとオブジェクトの数が{ $most }を超えています。ファイルを分けてください。
    [rows] 行数が{ $most }を超えています。ファイルを分けてください。
    [cells] セル数が{ $most }を超えています。ファイルを分けてください。
    [filled] 入力済みのセル数が{ $most }を超えています。ファイルを分けてください。
    [passed] 空欄を含むセル数が{ $most }を超えています。ファイルを分けてください。
    [pieces] セルと書式の要素数が{ $most }を超えています。ファイルを分けてください。
}
deck_too_much = 1つのルームで使える枚数を超えています。デッキかパックを減らしてください。
deck_too_slow = 読み込みに時間がかかりすぎました。もう一度試すか、小さいデッキにしてください。
deck_newer = このデッキは新しいバージョンのslaphappyで保存されています。
deck_other_file = { $kind ->
    [office] 古いOfficeファイル（.xls、.doc）か、パスワード付きのブックです。
    [pdf] これはPDFです。
    [picture] これは画像か動画です。
    [archive] これは圧縮ファイルです。
    [rtf] これはリッチテキスト（RTF）です。
    [page] これはウェブページかXMLです。
   *[code] これはプログラムのコードです。
}カードはCSV、xlsx、ods、テキスト、JSONのどれかで保存してください。
deck_not_text = テキストでもブックでもないか、途中で切れているか、壊れています。
deck_document = Wordなどの文書です。テキストで保存するか、本文を貼り付けてください。
deck_zip = zip、Numbers、.xlsbのいずれかです。展開するか、xlsxで書き出してください。
deck_workbook_damaged = ブックが壊れているか、途中で切れているか、パスワード付きです。保存し直してください。
deck_workbook_large = ブックを展開すると{ $most } MBを超えます。CSVで保存してください。
deck_workbook_entities = 表計算ソフトが書かないXMLエンティティがブックにあります。保存し直してください。
deck_open_quote = { $number }行目：{ $text }の前の引用符が閉じていません。閉じたうえで、文中の引用符は "" と書いてください。
deck_json_broken = JSONが{ $number }行目の{ $text }付近で壊れています。カンマと引用符を確認してください。
deck_json_short = JSONが{ $number }行目で途切れています。カンマと引用符を確認してください。
deck_long_number = 桁数が多すぎる数値があります。
deck_yaml_alias = YAMLにエイリアス（*）があります。引用符で囲んでください。
deck_yaml_broken = YAMLが{ $number }行目で壊れています。字下げは半角スペースにし、文は引用符で囲んでください。
deck_yaml_controls = YAMLに制御文字があります。字下げは半角スペースにし、文は引用符で囲んでください。
deck_key_twice = 1つのオブジェクトに{ $name }が2回あり、片方が失われてしまいます。
deck_format = "format" が不明か、このバージョンで読める{ $number }より新しい値です。
deck_no_lists = デッキではありません。"cards" か、"black" と "white" がリストである必要があります。
deck_bad_translations = "translations" は次の形式にしてください：{ $example }
