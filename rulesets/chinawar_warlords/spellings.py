"""The 27 provinces that we ship, with their pinyin and the rulebook's own slips."""

SPELLINGS = {
    "Anhwei": ("Anwhei", "Anhui"),
    "Chahar": ("Chahaer",),
    "Chekiang": ("Zhejiang",),
    "Chihli": ("Chili", "Zhili", "Hopei", "Hopeh", "Hebei"),
    "Fukien": ("Fujian",),
    "Heilungkiang": ("Heilongjiang",),
    "Honan": ("Henan",),
    "Hunan": (),
    "Hupeh": ("Hupei", "Hubei"),
    "Jehol": ("Rehe",),
    "Kansu": ("Gansu",),
    "Kiangsi": ("Jiangxi",),
    "Kiangsu": ("Kinagsu", "Jiangsu"),
    "Kirin": ("Jilin",),
    "Kwangsi": ("Guangxi",),
    "Kwangtung": ("Guangdong",),
    "Kweichow": ("Guizhou",),
    "Liaoning": ("Fengtien", "Fengtian"),
    "Ningsia": ("Ningxia",),
    "Shansi": ("Shanxi",),
    "Shantung": ("Shandong",),
    "Shensi": ("Shaanxi",),
    "Sikang": ("Xikang",),
    "Suiyuan": (),
    "Szechwan": ("Szechuan", "Sichuan"),
    "Tsinghai": ("Qinghai",),
    "Yunnan": (),
}

ALIASES = {alias: name for name, aliases in SPELLINGS.items() for alias in aliases}
