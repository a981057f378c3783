refusal-bad_header = リクエストの{ $name }ヘッダーを読み取れません。
refusal-bad_input = { $detail }
refusal-bad_message = メッセージを読み取れません：{ $detail }
refusal-bad_option = { $why ->
    [timer] 持ち時間は{ $fewest }秒以上にしてください。
   *[type] { $game }にその設定はありません：{ $detail }
}
refusal-bad_origin = 別のサイトからのリクエストです。
refusal-bad_request = { $why ->
    [slow] リクエストが届くのに時間がかかりすぎました。
    [unreadable] リクエストを読み取れません：{ $detail }
   *[broken] リクエストが途中で切れたか、エンコードが壊れています。
}
refusal-bad_rescue = コードが違うか、使用済みか、期限切れです。
refusal-busy = サーバーの接続がいっぱいです。少し待って試してください。
refusal-cannot_host = ホストになれるのは、自分の画面がある人だけです。
refusal-card_empty = まずカードに何か書いてください。
refusal-card_limit = 追加できるのは1人{ $each }枚、ルーム全体で{ $most }枚までです。
refusal-card_long = カードは{ $most }文字までです。
refusal-card_repeat = そのカードはもう追加されています。
refusal-damaged = このルームの保存データが壊れています。データは残してあり、ほかのルームは無事です。
refusal-deck_changed = 開いたあとで、このデッキが別の場所で保存されました。
refusal-deck_gone = 選んだデッキはもうありません。選び直してください。
refusal-decks_busy = ほかのデッキを処理中です。少し待って試してください。
refusal-decks_full = これ以上デッキを保存できません。1つ削除するか、管理者に相談してください。
refusal-family_talk = ファミリールームではスタンプだけ使えます。
refusal-flood = この画面からの送信が多すぎます。
refusal-game_full = 席かカードが足りず、これ以上参加できません。
refusal-game_missing = このルームで遊んだゲームがインストールされていません。ルームは残してあります。
refusal-game_running = このゲームが終わるまで待ってください。
refusal-glory_missed = お手つき！次の{ $cards }枚はお休みです。
refusal-glory_sitting_out = お手つきで、まだお休み中です。
refusal-host_only = { $why ->
   *[other] それができるのはホストだけです。
    [bot] ボットを追加できるのはホストだけです。
    [decks] デッキを選べるのはホストだけです。
}
refusal-internal = サーバーで問題が起きました。何も変更されていません。
refusal-laughs_off = ホストが「ウケ」をオフにしています。
refusal-link_needed = 遠くからはコードだけでは入れません。ホストにリンクをもらって開いてください。
refusal-locked = ホストがルームをロックしています。
refusal-look_taken = そのアバターはほかの人が使っています。
refusal-muted = { $who ->
    [all] ホストがおしゃべりをオフにしています。
   *[you] ホストにミュートされています。
}
refusal-name_empty = 名前を入力してください。
refusal-name_long = 名前は{ $most }文字までです。
refusal-needs_own_screen = { $game }は手札が秘密なので、1人に1画面必要です。
refusal-newer = このルームは新しいバージョンのslaphappyで作られました。
refusal-newer_protocol = サーバーのプロトコルがこの画面より古いです。
refusal-no_bots = { $game }にボットはいません。
refusal-no_deck = デッキが見つかりません。オーナーが削除したのかもしれません。
refusal-no_game = 今はゲーム中ではありません。
refusal-no_member = その人はもうルームにいません。
refusal-no_line = その接続は終了しました。
refusal-no_race = このゲームにたたくものはありません。
refusal-no_record = 記録はゲーム終了後に見られます。
refusal-no_room = そのコードのルームはありません。
refusal-no_watchers_move = このゲームでは、観戦者は見るだけです。
refusal-not_first_host = 削除できるのは、このルームの持ち主のホストだけです。
refusal-not_from_afar = それはホストのパソコンか同じWi-Fiからしかできません。
refusal-not_owner = このデッキを変更できるのはオーナーだけです。
refusal-not_playing = このゲームにあなたの席はありません。
refusal-not_yours = そのプレイヤーは別の画面にいます。
refusal-paused = 一時停止中です。
refusal-replaced = この席は別のタブで開かれました。
refusal-room_full = 満員です。定員は観戦者を含めて{ $most }人です。
refusal-screen_full = 1つの画面で遊べるのは{ $most }人までです。
refusal-screen_only = 大画面は表示専用です。
refusal-seat_taken = { $why ->
   *[free] その席は空いていません。
    [person] そこはほかの人の席ではありません。
}
refusal-seated = もう席についています。
refusal-stale = { $why ->
    [move] 今はその操作はできません。
   *[stage] ゲームはもう先に進んでいます。
    [skip] そのプレイヤーの番ではありません。
    [over] そのゲームは終わりました。
    [seats] その間に席が変わりました。
    [request] その申請は取り下げられました。
    [started] そのゲームはもう始まっています。
}
refusal-stopping = サーバーを停止します。ゲームは保存されています。
refusal-table_full = { $most }席すべて埋まっています。
refusal-talk_empty = 何か入力してください。
refusal-talk_long = メッセージは{ $most }文字までです。
refusal-talk_too_fast = しゃべりすぎ！数秒待ってください。
refusal-too_few = { $fewest }人必要です。友達を待つか、ボットを追加してください。
refusal-store_damaged = サーバーの保存データが壊れていて続行できません。管理者によるバックアップの復元が必要です。
refusal-too_large = リクエストが大きすぎます。
refusal-too_many = { $game }は{ $most }人までです。
refusal-too_many_decks = このネットワークからの保存が多すぎます。数分後に試してください。
refusal-too_many_rooms = 今はこれ以上ルームを作れません。あとで試してください。
refusal-too_many_tries = このネットワークからの試行が多すぎます。1分待って試してください。
refusal-too_slow = おそい！そのカードはもうありません。
refusal-unavailable = サーバーが保存できないため一時停止中です。自動で再開します。
refusal-unknown_token = この画面はもうルームに参加していません。
refusal-wrong_password = パスワードが違います。
