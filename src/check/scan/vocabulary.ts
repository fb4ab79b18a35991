import type { Peg } from '../../solver/position.js';

/** Words that are not listed only give a line its shape. */
export type Cue = keyof typeof CUE_WORDS | 'arrow' | 'back-arrow' | 'blank';
/** One for each word, whether it is listed or not. */
export type Cues = readonly (Cue | undefined)[];

/** Each entry is a pattern for a whole word in lower case. The first cue that fits is taken. */
const CUE_WORDS = {
  from: `from frm off de del desde du depuis da dal dalla dallo von vom van fra från z ze od din dari từ
    с со из от з із від από من از 从 從 由`,
  to: `to onto into towards? a à al alla allo hacia hasta para pra ao vers au sur su sul sulla nach zu
    zum zur auf naar till? na ke đến sang tới на в к до προς στον? إلى الى إلي به 到 至 往 向`,
  /** These follow the peg, as in `AからCへ` or `A'dan C'ye`. */
  'from-after': '[dt][ae]n .+[uüıie]n?d[ae]n から より 에서 부터 से থেকে',
  'to-after': 'y[ae] ..+[uüıi]n[ae] kuleye へ に まで 으로 로 까지 पर तक में',
  disks: `dis[ck]s discos disques dischi scheiben schijven rings plates pieces diskler.* dyski dysków
    krążki krążków диска дисков диски кольца колец أقراص الأقراص`,
  disk: `dis[ck] disco disque dischetto scheibe schijf ring plate piece anneau anillo diski dysk krążek
    cakram đĩa диск кольцо قرص القرص دیسک डिस्क 圆盘 圓盤 盘子 盤子 円盤 盘 盤 ディスク 원반 원판 디스크
    个 個 枚 개`,
  step: `step paso passo [ée]tape schritt zug stap krok ruch adım hamle movimiento movimento mossa coup
    turn langkah bước шаг ход الخطوة خطوة चरण 步 次 手目 回目 ステップ 단계`,
  move: 'move',
  via: 'via using through with usando utilisant über через используя 借助 经过',
  /** A number that is neither a peg, a disk nor a step. */
  measure: 'depth level time elapsed took remaining ms sec seconds? line thread pid',
  peg: `peg rod pole post pillar stack needle tower torre tour turm stab poste varilla pino haste piolo
    tige piquet słup.* стерж.* башн.* 柱 塔 杭 기둥`,
  /** These belong to headings and totals. */
  summary: `moves steps pegs rods poles towers total all hanoi hanói hanoï solv.* solu[tczç].* goal
    target task problem objective finished completed? success.* terminad[oa] finalizad[oa] termin[eé]
    conclu[ií]d[oa] abgeschlossen aufgabe objetivo objectif задача цель
    count call(?:ing)? recurs.* return.* movimientos movimentos pasos passos mosse coups mouvements déplacements züge
    zügen schritte lösung ruchów ходов шагов всего решение 汉诺 漢諾 ハノイ 하노이 共 合計 총`,
  prompt: `enter input many ingres.* introdu.* digite informe cu[aá]ntos quant[oi]s? entrez combien
    inserisci anzahl viele podaj girin.* введите сколько 输入 輸入 入力 입력`,
  /** These change with the number beside them, or stand between a noun and its number. */
  filler:
    'st nd rd th no nr num number n[uú]mero numéro nummer numaralı nolu номер رقم 号 號 番 번 을 를',
};

/** Scripts in which a cue may be part of a longer run of letters. */
export const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー`;

export const cueOf = wordFinder(Object.entries(CUE_WORDS) as [Cue, string][]);
export const UNSPACED_CUES = unspacedAmong(Object.values(CUE_WORDS));

/** A peg by its index from the left, or by its role in the task. */
export type Meaning = Peg | 'last' | 'source' | 'spare' | 'target';

const PEG_WORDS: readonly (readonly [Meaning, string])[] = [
  [
    'source',
    `source src sour start starting begin beginning beg init initial origin orig origen origem origine
    fuente inicio início inicial d[eé]part partenza sorgente quelle anfang bron asal sumber źród.* kaynak исходн.*
    начальн.* источник.? المصدر स्रोत 起始 起点 源 출발 시작`,
  ],
  [
    'target',
    `destination dest dst des target tgt goal end final finish destino destinazione arriv[eé]e arrivo
    cible ziel doel bestemming tujuan cel docelow.* hedef целев.* конечн.* الهدف الوجهة गंतव्य 目标 目標 目的 终点 도착 목표`,
  ],
  [
    'spare',
    `(?:aux|auxill?.*|spare|temp|tmp|temporary|help|helper|buffer|buf|extra|inter|other)\\d?
    interm[eé]di.* temporal storage work transit ausiliari[oa] appoggio hilfs? ablage hulp bantu(?:an)? perantara
    pomocnicz.*
    yardımcı вспомогательн.* промежуточн.* المساعد सहायक 辅助 輔助 中转 作業 보조 경유
    (?:middle|mid|center|centre)\\d? centro central centrale medio meio milieu mitte mittler.* midden
    środk.* orta средн.* 中间 中間 中央 中 가운데 중간`,
  ],
  [
    'last',
    'right last derech[ao] direita droite destra rechts prawy prawego sağ прав(?:ый|ого|ую|ой) 右 오른쪽',
  ],
  [
    0,
    'left first one izquierd[ao] esquerda gauche sinistra links lewy lewego sol лев(?:ый|ого|ую|ой) 左 왼쪽 甲',
  ],
  [1, 'second two ii 乙'],
  [2, 'third three iii 丙'],
  [3, 'fourth four iv 丁'],
];

/** Initials are short for many words, so most have several meanings. */
const INITIALS: readonly (readonly [Meaning, string])[] = [
  ['source', 'sofi'],
  ['target', 'dtefgz'],
  ['spare', 'athmbcviuwx'],
  [0, 'li'],
  ['last', 'r'],
];

/** The second spells A, B, C with the Cyrillic letters that look like them. */
export const ALPHABETS = ['abcdefgh', 'авс', 'абвгдежз', 'αβγδεζηθ', 'أبجد', 'xyz'];

export const meaningOfWord = wordFinder(PEG_WORDS);
export const UNSPACED_PEG_WORDS = unspacedAmong(PEG_WORDS.map(([, words]) => words));

export function meaningsOfInitial(letter: string): Meaning[] {
  return INITIALS.filter(([, letters]) => letters.includes(letter)).map(([meaning]) => meaning);
}

/** Gives a function that finds the first entry with a pattern for the whole of a word. */
function wordFinder<Entry>(
  table: readonly (readonly [Entry, string])[],
): (word: string) => Entry | undefined {
  const groups = table.map(([, words]) => `(${words.split(/\s+/).join('|')})`);
  const pattern = new RegExp(`^(?:${groups.join('|')})$`, 'u');
  return (word) => table[(pattern.exec(word)?.indexOf(word, 1) ?? 0) - 1]?.[0];
}

/** A pattern for the words of unspaced scripts in these lists, longest first. */
function unspacedAmong(lists: readonly string[]): string {
  const unspaced = new RegExp(`^[${UNSPACED}]+$`, 'u');
  return lists
    .flatMap((words) => words.split(/\s+/))
    .filter((word) => unspaced.test(word))
    .sort((a, b) => b.length - a.length)
    .join('|');
}
