tv_scan = هواتفكم، وامسحوا الرمز!
tv_locked = هذه الغرفة مقفلة
tv_join_in = انضموا!
tv_host_starts = البدء بيد { $name }
full_screen = ملء الشاشة
