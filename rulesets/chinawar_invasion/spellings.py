"""Postal, pinyin and Wade-Giles spellings, so that one city is never counted as two."""

from chinawar.values import fold

NAMED_IN_RULES = {
    "Nanking": ("Nanjing", "Nan-ching", "南京"),
    "Shanghai": ("上海",),
    "Guangzhou": ("Canton", "Kwangchow", "Kuang-chou", "Kwangchou", "Kuangchow", "广州", "廣州"),
    "Hong Kong": ("Xianggang", "Hsiang-kang", "香港", "HK", "Hong"),  # unquoted, it splits in two
    "Macao": ("Macau", "Aomen", "澳门", "澳門"),
}

# Spellings only: this does not say that the map has these cities.
_ELSEWHERE = {
    "Amoy": ("Xiamen", "Hsia-men"),
    "Anking": ("Anqing", "An-ch'ing"),
    "Chengchow": ("Zhengzhou", "Cheng-chou"),
    "Chungking": ("Chongqing", "Ch'ung-ch'ing"),
    "Foochow": ("Fuzhou", "Fuchow", "Fu-chou"),
    "Hangchow": ("Hangzhou", "Hang-chou"),
    "Hankow": ("Hankou",),
    "Ichang": ("Yichang",),
    "Kanchow": ("Ganzhou", "Kan-chou"),
    "Kiukiang": ("Jiujiang", "Chiu-chiang"),
    "Kweilin": ("Guilin", "Kuei-lin"),
    "Kweiyang": ("Guiyang", "Kuei-yang"),
    "Liuchow": ("Liuzhou", "Liu-chou"),
    "Nanchang": (),  # no slip for Nan-ching
    "Ningpo": ("Ningbo",),
    "Soochow": ("Suzhou", "Su-chou"),
    "Swatow": ("Shantou",),
    "Wenchow": ("Wenzhou", "Wen-chou"),
    "Wuchow": ("Wuzhou", "Wu-chou"),
}

_ALL = NAMED_IN_RULES | _ELSEWHERE

USUAL = {fold(other): name for name, others in _ALL.items() for other in (name, *others)}
"""Each city's usual name, by any of its spellings as `fold` leaves them."""
