tv_scan = スマホでスキャン！
tv_locked = このルームはロック中
tv_join_in = 参加しよう！
tv_host_starts = { $name }がゲームを始めます
full_screen = 全画面
