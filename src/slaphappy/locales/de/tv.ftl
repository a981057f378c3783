tv_scan = Handy raus und scannen!
tv_locked = Der Raum ist abgeschlossen
tv_join_in = Spiel mit!
tv_host_starts = { $name } startet das Spiel
full_screen = Vollbild
