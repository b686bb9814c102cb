"""Other spellings of cities, so that one city is never counted as two."""

from chinawar.values import fold

NAMED_IN_RULES = {
    "Nanking": ("Nanjing", "南京"),
    "Shanghai": ("上海",),
    "Guangzhou": ("Canton", "Kwangchow", "广州", "廣州"),
    "Hong Kong": ("Xianggang", "香港", "HK", "Hong"),  # unquoted, its name is split in two
    "Macao": ("Macau", "Aomen", "澳门", "澳門"),
}

# Spellings only: this does not say that the map has these cities.
_ELSEWHERE = {
    "Amoy": ("Xiamen",),
    "Anking": ("Anqing",),
    "Chengchow": ("Zhengzhou",),
    "Chungking": ("Chongqing",),
    "Foochow": ("Fuzhou", "Fuchow"),
    "Hangchow": ("Hangzhou",),
    "Hankow": ("Hankou",),
    "Ichang": ("Yichang",),
    "Kanchow": ("Ganzhou",),
    "Kiukiang": ("Jiujiang",),
    "Kweilin": ("Guilin",),
    "Kweiyang": ("Guiyang",),
    "Liuchow": ("Liuzhou",),
    "Ningpo": ("Ningbo",),
    "Soochow": ("Suzhou",),
    "Swatow": ("Shantou",),
    "Wenchow": ("Wenzhou",),
    "Wuchow": ("Wuzhou",),
}

_ALL = NAMED_IN_RULES | _ELSEWHERE

USUAL = {fold(other): name for name, others in _ALL.items() for other in (name, *others)}
"""Each city's usual name, by any of its spellings as `fold` leaves them."""
