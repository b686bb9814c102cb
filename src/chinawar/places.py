"""China's cities and provinces, each with one identity under all its spellings."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from chinawar.values import fold

__all__ = ["CITIES", "PROVINCES", "Gazetteer"]


class Gazetteer(Mapping[str, str]):
    """Each spelling's usual name, so that it can serve as the `aliases` of a `Sheet` or `Names`.

    It is made from a line for each place: the usual name, then the others, with commas between.
    """

    def __init__(self, lines: str) -> None:
        places = (line.split(", ") for line in lines.strip().splitlines())
        self._spellings = {usual: (usual, *others) for usual, *others in places}

    @cached_property
    def _usual(self) -> dict[str, str]:
        return {fold(one): usual for usual, all_ in self._spellings.items() for one in all_}

    def __getitem__(self, spelling: str) -> str:
        return self._usual[fold(spelling)]

    def __iter__(self) -> Iterator[str]:
        return (one for spellings in self._spellings.values() for one in spellings)

    def __len__(self) -> int:
        return sum(map(len, self._spellings.values()))

    def spellings(self, usual: str) -> tuple[str, ...]:
        return self._spellings[usual]

    def identity(self, name: str) -> str:
        """A text that is the same for two names of one place, whether it is listed or not."""
        return fold(self.get(name, name))


# Postal spellings, then pinyin, Wade-Giles, other names of the period, the rulebooks' own slips,
# and simplified and traditional characters. Case, hyphens and apostrophes never matter.
# That a place is listed does not mean that any game's map has it.

CITIES = Gazetteer("""
Amoy, Xiamen, Hsia-men, 厦门, 廈門
Anking, Anqing, An-ch'ing, Hwaining, 安庆, 安慶
Anshan, 鞍山
Antung, Andong, Dandong, 安东, 安東, 丹东, 丹東
Anyang, 安阳, 安陽
Changchow, Zhangzhou, Chang-chou, 漳州
Changchun, Hsinking, Xinjing, Hsin-ching, 长春, 長春, 新京
Changsha, 长沙, 長沙
Changteh, Changde, Ch'ang-te, 常德
Chaochow, Chaozhou, Ch'ao-chou, 潮州
Chefoo, Yantai, Yen-t'ai, Zhifu, 烟台, 煙臺, 煙台, 芝罘
Chengchow, Zhengzhou, Cheng-chou, Chenghsien, 郑州, 鄭州
Chengteh, Chengde, Ch'eng-te, 承德
Chengtu, Chengdu, 成都
Chifeng, Chihfeng, 赤峰
Chinchow, Jinzhou, Chin-chou, Chinhsien, 锦州, 錦州
Chinkiang, Zhenjiang, Chen-chiang, 镇江, 鎮江
Chinwangtao, Qinhuangdao, Ch'in-huang-tao, 秦皇岛, 秦皇島
Chuanchow, Quanzhou, Ch'üan-chou, 泉州
Chungking, Chongqing, Ch'ung-ch'ing, 重庆, 重慶
Dairen, Dalian, Ta-lien, Dalny, 大连, 大連
Foochow, Fuzhou, Fu-chou, Fuchow, Minhow, 福州
Fushun, 抚顺, 撫順
Guangzhou, Canton, Kwangchow, Kuang-chou, Kwangchou, Kuangchow, 广州, 廣州
Hangchow, Hangzhou, Hang-chou, 杭州
Hankow, Hankou, Wuhan, 汉口, 漢口, 武汉, 武漢
Hantan, Handan, 邯郸, 邯鄲
Harbin, Haerbin, Ha-erh-pin, Pinkiang, 哈尔滨, 哈爾濱
Hengyang, Hengchow, 衡阳, 衡陽
Hofei, Hefei, 合肥
Hoihow, Haikou, 海口
Hong Kong, Xianggang, Hsiang-kang, HK, 香港
Hulutao, Huludao, 葫芦岛, 葫蘆島
Ichang, Yichang, 宜昌
Kaifeng, 开封, 開封
Kalgan, Zhangjiakou, Chang-chia-k'ou, Changkiakow, Wanchuan, 张家口, 張家口
Kanchow, Ganzhou, Kan-chou, Kanhsien, 赣州, 贛州
Kiamusze, Jiamusi, Chia-mu-ssu, 佳木斯
Kirin, Jilin, Chi-lin, Yungki, 吉林
Kiukiang, Jiujiang, Chiu-chiang, 九江
Kukong, Shaoguan, Shao-kuan, Qujiang, Shiuchow, 韶关, 韶關, 曲江
Kunming, Yunnanfu, 昆明
Kweilin, Guilin, Kuei-lin, 桂林
Kweisui, Guisui, Kuei-sui, Hohhot, Huhehaote, Huhehot, 归绥, 歸綏, 呼和浩特
Kweiyang, Guiyang, Kuei-yang, 贵阳, 貴陽
Lanchow, Lanzhou, Lan-chou, 兰州, 蘭州
Liaoyang, 辽阳, 遼陽
Lienyun, Lianyun, Lienyunkang, Lianyungang, 连云港, 連雲港
Linfen, 临汾, 臨汾
Linyi, Lini, 临沂, 臨沂
Liuchow, Liuzhou, Liu-chou, 柳州
Loyang, Luoyang, 洛阳, 洛陽
Macao, Macau, Aomen, 澳门, 澳門
Mukden, Shenyang, Moukden, Fengtien, Fengtian, 沈阳, 瀋陽, 奉天
Mutankiang, Mudanjiang, Mu-tan-chiang, 牡丹江
Nanchang, 南昌
Nanking, Nanjing, Nan-ching, 南京
Nanning, Yungning, 南宁, 南寧
Ningpo, Ningbo, 宁波, 寧波
Ningsia, Ningxia, Ning-hsia, Yinchuan, Yinchwan, 宁夏, 寧夏, 银川, 銀川
Pakhoi, Beihai, Pei-hai, 北海
Paoki, Baoji, Pao-chi, 宝鸡, 寶雞
Paoting, Baoding, Tsingyuan, 保定
Paotow, Baotou, Pao-t'ou, 包头, 包頭
Peking, Beijing, Pei-ching, Peiping, Beiping, 北京, 北平
Pengpu, Bengbu, Pang-pu, 蚌埠
Port Arthur, Lüshun, Ryojun, 旅顺, 旅順
Shanghai, 上海
Shanhaikwan, Shanhaiguan, Shan-hai-kuan, 山海关, 山海關
Shihkiachwang, Shijiazhuang, Shih-chia-chuang, Shihmen, Shimen, 石家庄, 石家莊, 石门, 石門
Sian, Xi'an, Hsi-an, Sianfu, Siking, 西安
Siangyang, Xiangyang, Hsiang-yang, 襄阳, 襄陽
Sining, Xining, Hsi-ning, 西宁, 西寧
Sinsiang, Xinxiang, Hsin-hsiang, 新乡, 新鄉
Sinyang, Xinyang, Hsin-yang, 信阳, 信陽
Soochow, Suzhou, Su-chou, 苏州, 蘇州
Suchow, Xuzhou, Hsü-chou, Hsuchow, Tungshan, 徐州
Swatow, Shantou, 汕头, 汕頭
Szepingkai, Siping, Ssu-p'ing, Szeping, Sipingjie, 四平, 四平街
Taipei, Taibei, Taipeh, Taihoku, 台北, 臺北
Taiyuan, Yangku, 太原
Tangshan, 唐山
Tatung, Datong, 大同
Tientsin, Tianjin, T'ien-chin, Tienstsin, 天津
Tsamkong, Zhanjiang, Chan-chiang, Fort Bayard, 湛江
Tsinan, Jinan, Chi-nan, 济南, 濟南
Tsingtao, Qingdao, Ch'ing-tao, 青岛, 青島
Tsitsihar, Qiqihar, Qiqihaer, Ch'i-ch'i-ha-erh, Lungkiang, 齐齐哈尔, 齊齊哈爾
Tunghwa, Tonghua, T'ung-hua, 通化
Weihaiwei, Weihai, 威海, 威海卫, 威海衛
Weihsien, Weixian, Weifang, 潍县, 濰縣, 潍坊, 濰坊
Wenchow, Wenzhou, Wen-chou, Yungkia, 温州, 溫州
Wuchow, Wuzhou, Wu-chou, 梧州
Wuhu, 芜湖, 蕪湖
Wusih, Wuxi, Wu-hsi, 无锡, 無錫
Yenan, Yan'an, Fushih, 延安
Yingkow, Yingkou, Newchwang, 营口, 營口
Yochow, Yueyang, Yüeh-yang, 岳阳, 岳陽
""")

PROVINCES = Gazetteer("""
Anhwei, Anhui, Anwhei, 安徽
Chahar, Chahaer, Ch'a-ha-erh, 察哈尔, 察哈爾
Chekiang, Zhejiang, Che-chiang, 浙江
Chihli, Zhili, Chili, Hopei, Hopeh, Hebei, 直隶, 直隸, 河北
Fukien, Fujian, Fu-chien, 福建
Heilungkiang, Heilongjiang, Hei-lung-chiang, 黑龙江, 黑龍江
Honan, Henan, 河南
Hunan, 湖南
Hupeh, Hubei, Hupei, 湖北
Jehol, Rehe, Je-ho, 热河, 熱河
Kansu, Gansu, 甘肃, 甘肅
Kiangsi, Jiangxi, Chiang-hsi, 江西
Kiangsu, Jiangsu, Chiang-su, Kinagsu, 江苏, 江蘇
Kirin, Jilin, Chi-lin, 吉林
Kwangsi, Guangxi, Kuang-hsi, 广西, 廣西
Kwangtung, Guangdong, Kuang-tung, 广东, 廣東
Kweichow, Guizhou, Kuei-chou, 贵州, 貴州
Liaoning, Fengtien, Fengtian, 辽宁, 遼寧, 奉天
Ningsia, Ningxia, Ning-hsia, 宁夏, 寧夏
Shansi, Shanxi, Shan-hsi, 山西
Shantung, Shandong, 山东, 山東
Shensi, Shaanxi, Shen-hsi, 陕西, 陝西
Sikang, Xikang, Hsi-k'ang, 西康
Sinkiang, Xinjiang, Hsin-chiang, 新疆
Suiyuan, 绥远, 綏遠
Szechwan, Sichuan, Ssu-ch'uan, Szechuan, 四川
Tsinghai, Qinghai, Ch'ing-hai, 青海
Yunnan, 云南, 雲南
""")
