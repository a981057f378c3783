laughs = { $count }ウケ
laugh_at = 回答{ $place }をたたく（現在{ $count }ウケ）
laugh_hint = 笑った回答をたたこう！
laughs_option = ウケ
laughs_option_hint = 笑った回答はだれでもたたけます。勝者を決めるのは親です。
line_next_game = 順番待ち{ $place }番目。次のゲームに出られます。
line_place = 順番待ち{ $place }番目です。
line_sitting_out = 次のゲームは観戦です。順番待ち{ $place }番目。
line_seated = 次のゲームに出られます！
line_names = 順番待ち：{ $names }
line_badge = 順番待ち{ $place }番目
glory = 名誉をかけてスラップ！
glory_place = { $faster ->
    [0] { $ms }ミリ秒。ルーム最速！
   *[other] { $ms }ミリ秒。もっと速い人が{ $faster }人。
}
glory_record = ルーム最速の手
glory_beat_them = { $name }が{ $ms }ミリ秒でプレイヤー全員に勝った！
talk = おしゃべり
talk_hint = スタンプと短いメッセージ。保存はされません。
talk_so_far = これまでの発言
talk_write = メッセージを書く
talk_send = 送信
talk_said = { $name }：{ $text }
talk_mute = ミュート
talk_mute_them = この人の発言をミュート
talk_muted = ミュート中
talk_laugh = あはは
talk_clap = おみごと
talk_wow = すごい
talk_groan = うへえ
talk_love = 大好き
talk_hurry = はやくー
