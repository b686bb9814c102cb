"""China in mid-1946, by longitude and latitude. All of it is ours, and none the published game's.

The rules fix the points of Peking, Shanghai and Yenan, the two totals, the fortresses, and how
many lake hexsides lie where. The rest is our reading of the history.
"""

TOWNS = {
    "Tsitsihar": (123.95, 47.35, 3),
    "Harbin": (126.63, 45.75, 5),
    "Chifeng": (118.95, 42.27, 2),
    "Kalgan": (114.88, 40.82, 4),
    "Yenan": (109.49, 36.6, 3),
    "Peking": (116.4, 39.93, 5),
    "Mukden": (123.43, 41.8, 5),
    "Nanking": (118.8, 32.0, 5),
    "Shanghai": (121.47, 31.2, 4),
    "Tientsin": (117.2, 39.13, 4),
    "Taiyuan": (112.55, 37.87, 4),
    "Hankow": (114.28, 30.65, 4),
    "Changchun": (125.32, 43.9, 3),
    "Tsinan": (117.0, 36.6, 3),
    "Suchow": (117.2, 34.26, 3),
    "Sian": (108.94, 34.2, 3),
    "Ningsia": (106.2, 38.47, 3),
    "Chinchow": (121.13, 41.12, 2),
    "Tsingtao": (120.38, 36.15, 2),
    "Chengchow": (113.62, 34.7, 2),
    "Chungking": (106.55, 29.56, 2),
    "Kirin": (126.55, 43.85, 1),
    "Szeping": (124.37, 43.17, 1),
    "Yingkow": (122.25, 40.67, 1),
    "Antung": (124.3, 40.2, 1),
    "Shanhaikwan": (119.7, 40.0, 1),
    "Chengteh": (117.93, 40.97, 1),
    "Tatung": (113.3, 40.08, 1),
    "Kweisui": (111.67, 40.82, 1),
    "Paoting": (115.48, 38.87, 1),
    "Shihmen": (114.5, 38.04, 1),
    "Kaifeng": (114.45, 34.8, 1),
    "Loyang": (112.45, 34.62, 1),
    "Pengpu": (117.37, 32.9, 1),
    "Hangchow": (120.15, 30.27, 1),
    "Changsha": (112.98, 28.2, 1),
    "Chengtu": (104.07, 30.66, 1),
}
JUNCTIONS = {
    "Tangshan": (118.2, 39.63),
    "Sinmin": (122.8, 41.95),
    "Liaoyang": (123.1, 41.25),
    "Dairen": (121.7, 39.1),
    "Penki": (123.8, 41.2),
    "Meihokow": (125.65, 42.53),
    "Tunhwa": (128.2, 43.37),
    "Tumen": (129.7, 43.0),
    "Mutankiang": (129.6, 44.58),
    "Suihwa": (127.0, 46.65),
    "Kiamusze": (130.35, 46.8),
    "Liaoyuan": (123.5, 43.5),
    "Taonan": (122.8, 45.4),
    "Tungliao": (122.25, 43.6),
    "Chaoyang": (120.45, 41.57),
    "Pingchuan": (118.9, 41.1),
    "Tsining": (113.1, 41.0),
    "Paotow": (109.9, 40.7),
    "Wuyuan": (108.2, 41.1),
    "Tengkow": (106.9, 40.3),
    "Anyang": (114.35, 36.1),
    "Hsuchang": (113.85, 34.03),
    "Sinyang": (114.07, 32.13),
    "Yochow": (113.2, 29.3),
    "Hengyang": (112.7, 27.0),
    "Tehchow": (116.3, 37.45),
    "Yenchow": (116.83, 35.55),
    "Weihsien": (119.1, 36.7),
    "Chefoo": (121.3, 37.45),
    "Haichow": (119.15, 34.55),
    "Kweiteh": (115.65, 34.43),
    "Tungkwan": (110.3, 34.5),
    "Tienshui": (105.9, 34.58),
    "Lanchow": (103.9, 36.05),
    "Pingliang": (106.67, 35.54),
    "Linfen": (111.5, 36.08),
    "Wusih": (120.3, 31.65),
    "Kinhwa": (119.65, 29.1),
    "Ningpo": (121.5, 29.85),
    "Nanchang": (115.95, 28.65),
    "Chuchow": (113.2, 27.8),
    "Hofei": (117.25, 31.87),
    "Hanchung": (107.03, 33.07),
    "Kweiyang": (106.7, 26.6),
    "Ichang": (111.3, 30.75),
    "Siangyang": (112.15, 32.05),
    "Yulin": (109.75, 38.28),
}
PORTS = "Shanghai Tientsin Tsingtao Haichow Ningpo Shanhaikwan Chinchow Yingkow"

RAILS = (
    "Peking Tientsin Tangshan Shanhaikwan Chinchow Sinmin Mukden",
    "Dairen Yingkow Liaoyang Mukden Szeping Changchun Harbin",
    "Tsitsihar Harbin Mutankiang",
    "Harbin Suihwa Kiamusze Mutankiang Tumen Tunhwa Kirin Changchun",
    "Antung Penki Mukden Meihokow Kirin",
    "Szeping Liaoyuan Taonan Tsitsihar",
    "Liaoyuan Tungliao Sinmin",
    "Chinchow Chaoyang Pingchuan Chengteh Peking",
    "Chaoyang Chifeng",
    "Peking Kalgan Tatung Tsining Kweisui Paotow",
    "Peking Paoting Shihmen Anyang Chengchow Hsuchang Sinyang Hankow Yochow Changsha Hengyang",
    "Tientsin Tehchow Tsinan Yenchow Suchow Pengpu Nanking Wusih Shanghai",
    "Shanghai Hangchow Kinhwa Nanchang Chuchow Changsha",
    "Tsinan Weihsien Tsingtao",
    "Haichow Suchow Kweiteh Kaifeng Chengchow Loyang Tungkwan Sian Tienshui",
    "Tatung Taiyuan Linfen Tungkwan",
    "Taiyuan Shihmen Tehchow",
)
ROADS = (
    "Sian Yenan Yulin Paotow Wuyuan Tengkow Ningsia Lanchow Tienshui",
    "Sian Pingliang Ningsia",
    "Sian Hanchung Chengtu Chungking Kweiyang",
    "Hankow Ichang Siangyang Loyang",
    "Nanking Hofei Sinyang",
    "Nanking Hangchow Ningpo",
    "Weihsien Chefoo",
    "Chengteh Chifeng Tungliao",
)

RIVERS = (
    "Huang",
    "Huang (Yellow)",
    "Jinsha (Yangtze)",
    "Chang Jiang (Yangtze)",
    "Yangtze",
    "Huai",
    "Han",
    "Liao",
    "Songhua (Sungari)",
    "Di?er Songhua",
    "Nen",
)
"""As Natural Earth names them."""
BREACH = 113.7
"""From 1938 to 1947 the Yellow River left its bed here, and ran to the Huai."""
FLOOD = ((113.7, 34.93), (114.1, 34.5), (114.6, 33.7), (115.8, 32.95), (116.5, 32.45))
ESTUARY = ((119.6, 32.25), (120.3, 31.95), (121.0, 31.8), (122.0, 31.5))

LAKES = {
    "Sungari reservoir": (127.0, 43.4, 2),
    "Weishan": (116.6, 34.9, 2),
    "Hungtse": (118.5, 33.3, 1),
    "Nushan": (118.1, 32.9, 1),
    "North of Hankow": (114.6, 31.2, 2),
    "Tungting": (112.6, 29.1, 3),
    "Poyang": (116.3, 29.1, 2),
    "Tai": (120.1, 31.2, 2),
    "Tungchien": (121.2, 29.6, 1),
}
"""Each with its number of all-blue hexsides (8.7)."""
DESERTS = (
    ((102, 37.8), (105.4, 37.7), (105.6, 39), (106.5, 40.6), (108, 41.9), (108, 46), (102, 46)),
    ((107, 37.9), (109.2, 38), (109.6, 39.2), (109.3, 40.3), (107.2, 40.5)),
    ((108, 41.9), (112, 42), (116.3, 42.5), (116, 43.7), (113, 46), (108, 46)),
)
"""The Alashan, the Ordos and the Gobi."""
LOESS = ((106.5, 35.3), (110.5, 35.2), (111.2, 39.4), (109.5, 37.9), (106.5, 37.3))
"""Gullied country, too fine for the elevation data to show."""
SWAMPS = (
    ((114.4, 34.2), (115, 34.2), (116.4, 32.8), (115.6, 32.6)),
    ((124, 45.5), (125.2, 45.5), (125.2, 46.6), (124, 46.6)),
    ((119, 32.7), (120, 32.7), (120, 33.2), (119, 33.2)),
)

BASES = {
    "Shensi-Kansu-Ningsia": (108.9, 36.9, "Yenan"),
    "Shansi-Suiyuan": (111.2, 39.0, None),
    "Taihang": (113.2, 37.3, "Taiyuan"),
    "Taiyueh": (112.5, 35.9, None),
    "Shansi-Chahar-Hopeh": (114.6, 40.2, "Kalgan"),
    "Hopeh-Shantung-Honan": (115.5, 35.9, None),
    "Central Shantung": (118.4, 35.6, None),
    "Kiaotung": (121.3, 37.1, None),
    "North Kiangsu": (119.6, 33.5, None),
    "Central Plains": (115.6, 31.5, None),
    "Jehol-Liaoning": (119.3, 42.6, "Chifeng"),
    "West Manchuria": (123.6, 46.7, "Tsitsihar"),
    "North Manchuria": (127.2, 45.6, "Harbin"),
    "East Manchuria": (129.0, 43.4, None),
    "South Manchuria": (125.9, 41.7, None),
}
"""Each with the town that its marker stands beside."""
PLA = {
    "Yenan": "1-8+1-8",
    "Shansi-Suiyuan": "1-8",
    "Taihang": "1-8+1-8",
    "Taiyueh": "1-8",
    "Kalgan": "1-8+1-8",
    "Hopeh-Shantung-Honan": "1-8+1-8",
    "Central Shantung": "2-10+1-8",
    "Kiaotung": "1-8",
    "North Kiangsu": "1-8+1-8",
    "Central Plains": "1-8",
    "Chifeng": "1-8+1-8",
    "Tsitsihar": "1-8+1-8",
    "Harbin": "2-10+1-8",
    "East Manchuria": "1-8",
    "South Manchuria": "1-8",
}

KMT = {
    "manchuria": {
        "Mukden": "hq+4-6+3-6+supply",
        "Changchun": "4-6+3-6+supply",
        "Szeping": "4-6+2-6",
        "Kirin": "3-6+2-6",
        "Chinchow": "3-6+cp+supply",
        "Sinmin": "3-6+cp",
        "Penki": "3-6+2-6",
        "Yingkow": "2-6",
    },
    "peking": {
        "Peking": "hq+3-6+3-6+1-4+supply",
        "Tientsin": "3-6+1-4+cp",
        "Paoting": "1-4",
        "Shihmen": "2-6",
        "Shanhaikwan": "2-6+cp",
        "Chengteh": "3-6",
    },
    "shansi": {
        "Taiyuan": "hq+3-6+2-6+2-6",
        "Tatung": "2-6",
        "Kweisui": "3-6+2-8",
    },
    "honan": {
        "Chengchow": "hq+3-6+3-6+supply",
        "Kaifeng": "4-6+cp",
        "Loyang": "2-6",
        "Tsinan": "3-6+2-6+cp",
        "Tsingtao": "2-6",
    },
    "yangtze": {
        "Suchow": "hq+4-6+3-6+supply",
        "Pengpu": "3-6+cp",
        "Hofei": "3-6+2-6",
        "Kweiteh": "2-6",
    },
    "chungking": {
        "Sian": "hq+3-6+3-6",
        "Tungkwan": "2-6+cp",
        "Hankow": "3-6+cp",
        "Sinyang": "2-6",
    },
    "szechwan": {"Chungking": "hq+2-6+2-6", "Chengtu": "2-6+2-6"},
    "nanking": {
        "Nanking": "hq+4-6+3-6",
        "Shanghai": "3-6+cp+supply",
        "Hangchow": "2-6",
        "Changsha": "2-6",
    },
    "ningsia": {"Ningsia": "hq+2-8+2-8+supply"},
}
"""Each command's counters, where they stood. Peking's 1-4s are its militia."""
LEADERS = ("manchuria", "yangtze", "ningsia")
