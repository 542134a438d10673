"""Letters that the collection's font lacks, from the Japanese font that comes with Pyxel."""

from functools import lru_cache
from pathlib import Path

import pyxel

from .palette import TRANSPARENT, WHITE

SIDE = 10
ABOVE_LINE = 2
"""How far over the top of the collection's letters a glyph starts, to share their baseline."""

_ROW_BITS = 16
# Everyday simplified Chinese characters, each with the older form that Japanese still has.
_OLDER_FORMS = (
    "业業 丛叢 东東 两両 为為 丽麗 么麼 义義 乐楽 习習 乡郷 书書 买買 亚亜 产産 亲親 仓倉 们們 "
    "众衆 优優 传伝 伤傷 兰蘭 关関 兴興 养養 军軍 农農 击撃 则則 创創 别別 剑剣 务務 动動 势勢 "
    "华華 协協 单単 卖売 历歴 压圧 县県 发発 变変 员員 响響 团団 园園 围囲 图図 圆圓 圣聖 场場 "
    "块塊 坚堅 墙牆 处処 备備 复復 头頭 奖奨 实実 宫宮 对対 导導 层層 岁歳 岛島 师師 带帯 庆慶 "
    "库庫 应応 开開 异異 张張 弯彎 强強 归帰 录録 忆憶 态態 总総 恶悪 惊驚 戏戯 战戦 护護 报報 "
    "择択 挤擠 换換 敌敵 时時 显顕 术術 杀殺 杂雑 权権 极極 构構 标標 树樹 样様 桥橋 检検 欢歓 "
    "步歩 每毎 汇彙 汉漢 汤湯 测測 涂塗 渐漸 满満 灵霊 热熱 爱愛 狮獅 环環 现現 电電 盘盤 码碼 "
    "确確 离離 种種 积積 稳穏 穷窮 竞競 笔筆 简簡 类類 紧緊 红紅 约約 级級 纪紀 纸紙 线線 练練 "
    "组組 细細 终終 经経 结結 绕繞 给給 绝絶 统統 继継 续続 绿緑 编編 缘縁 罗羅 职職 联聯 胜勝 "
    "脑脳 脸臉 艺芸 节節 药薬 获獲 蓝藍 虽雖 补補 见見 观観 规規 视視 觉覚 计計 认認 让譲 训訓 "
    "记記 许許 论論 设設 证証 识識 词詞 试試 诗詩 话話 该該 语語 误誤 说説 请請 读読 课課 谁誰 "
    "调調 谜謎 谢謝 贝貝 负負 败敗 货貨 质質 贵貴 费費 资資 赛賽 赢贏 跃躍 车車 转転 轮輪 轻軽 "
    "较較 辑輯 边辺 达達 过過 运運 还還 这這 进進 远遠 连連 适適 选選 递逓 遗遺 释釈 针針 钟鐘 "
    "钥鑰 钱銭 铁鉄 银銀 锁鎖 错錯 键鍵 镜鏡 长長 门門 闭閉 问問 闯闖 闲閑 间間 队隊 阳陽 阴陰 "
    "阵陣 阶階 际際 陆陸 险険 隐隠 难難 雾霧 页頁 顶頂 项項 顺順 预預 领領 题題 颜顔 风風 飞飛 "
    "饭飯 馆館 马馬 验験 骑騎 鱼魚 鲜鮮 鸟鳥 鸡鶏 黑黒 齐斉 龙竜 龟亀 "
)


@lru_cache(maxsize=512)
def glyph(character: str) -> pyxel.Image | None:
    """In white. `pyxel.Font` cannot tell which characters it lacks, so the BDF is read here."""
    font = _font()
    character = next((pair[1] for pair in _OLDER_FORMS.split() if pair[0] == character), character)
    start = font.find(b"\nENCODING %d\n" % ord(character))
    if start < 0:
        return None
    metrics, _, bitmap = font[start : font.index(b"ENDCHAR", start)].partition(b"BITMAP")
    if b"DWIDTH %d " % SIDE not in metrics:
        return None
    image = pyxel.Image(SIDE, SIDE)
    image.cls(TRANSPARENT)
    for y, row in enumerate(bitmap.split()):
        for x, bit in enumerate(f"{int(row, 16):0{_ROW_BITS}b}"):
            if bit == "1":
                image.pset(x, y, WHITE)
    return image


@lru_cache(maxsize=1)
def _font() -> bytes:
    try:
        font = (Path(pyxel.__file__).parent / "examples/assets/umplus_j10r.bdf").read_bytes()
    except OSError:
        return b""
    return font.replace(b"\r", b"")
