suspect = { $why ->
    [lag] あれ？{ $name }はスラップだけ遅れて届く
   *[times] あれ？{ $name }のスラップが機械みたい
}
head_start_for = { $name } { $ms }ミリ秒
head_starts_offer = ハンデをつけると互角になりそう：{ $list }。
head_starts_needless = もうだれにもハンデはいりません。
even_out = 互角にする
