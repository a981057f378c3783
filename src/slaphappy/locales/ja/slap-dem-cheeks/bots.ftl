about_dozy = 半分寝ている。遅くて、見逃しも多い。
about_burp = 食べるのに夢中。遅いうえにお手つきも多い。
about_diva = さえているかと思えば、よそ見をしている。
about_kaboom = せっかち。とても速いが、何でもたたく。
about_duchess = 堅実。決して急がず、めったにミスしない。
about_sly = 鋭くて速く、ほとんど見逃さない。
