/*
 * Version 1 saved sentences. These are their digests, so that each can be told from the others
 * without being kept here. They must never change.
 */

/** The judge's remarks, by their place in the list of lines on their subject. */
export const REMARK_DIGESTS = [
  'pmmy gqsz l0n8 6vi6 7hkj ssab q5l1 4z03 cqvz fb7r 946g 346c bb87 9932 6u3l xycc bey6 3mdf afjy tyom 6ks4 wf76 kaix p9bl lhgv sv7d mmvf m618 0ds9 ovqe l1u2 tvig tfak 7s26 fozg fbhj 8vto oeps gtif 2stl bhce yyyy yf9j zbp5 sztr bxtn vgsk c5l4 g0tv 6oni',
  'ufby so7a 69hk bu0y k9cp 6v7d eql1 wzr1 c58r i1vy mvjl q94m ioy5 9m8m d8xe wusj 31an 48j4 jsec mie4 pyvf 6js5 5ziw 8l5l vsuc ueg3 cz0l bcd7 02mw ooky nami ix9o 766y s93a gr9o cx6p f4lf phav g31l arp6 wxm2 dkjr yfnj pd2j rp6u 3en5 aij4 o6ru jrgl a94g',
  'o7hp hb8g 6abs ky1t n2ny 8f1t 892k glbb t3n9 znk6 r9iz tphe b9g9 oz9d mqtu qld9 zvng lj2o lfo3 yrr3 i83i ja1g 9j1x omig 85qj ufum 860n k66e 5ekw abki i3dx ng3d 8b0u 6kv6 1s6k 7ezo kujv p5fb 319p 8jwh lwri zp48 65s0 g587 cu06 8uq9 lle7 qkph 1yhk g53l',
  'ftx8 0lkh 9r23 775y r80y euky avqd vumw b5fq 7vcx te5t fycn r3ay 6h7c 9err ai7s t7ja baej fqap y1g0 eboc 9g1g qta4 wl28 japt zbg8 c1cr 4atc ho52 5na1 li19 qa42 5fwz ke41 tw9e 8zxi ix9q 1xbp tsj4 gw21 v3nh 0hk2 c9z9 vj9g kpqo xei9 bnhv 8lts am9w 92b3',
  'dzv6 fwbc azy6 kuma bnv6 jt7w kgs1 o9au pb5a 7oex tleh 8nir 4izm r60q lbpb pml4 ykkw pjs4 v2w2 h2b8 s6m9 2fsa xs6r 668l qnhu lp29 0mlq k3w3 rogn pgxa 1lbj 1z27 2oi4 1ru5 91z4 089c necd zhqq odya zvzo z40f msjt duhi uboz x1qv 3o08 1aw4 qfyt ea76 zecf',
  'gofl rx4u cclb o5jw vu0b lco0 5zsh ibcs zizo ux6o vi89 xis2 pu6z vckr yrz8 spb4 54z2 jhyd ge38 d1bi ralf 53v6 89v2 i0vf 6q1l mlou rnzf pav7 p7tn rqo8 nq82 oi0q x5kc yegq 038z 92fx uipj 49uw pm94 cyaa 9yju p42k ol4t lmys heqh 009h eupd is2h ejhm pw3c',
  'vvif l4lh c1bm k9ay 6hlw xaht f48l ubpn g9j4 y7f7 f0rz 0z2u nc8t u2bf m1uc vlg6 7q4y sdzf vxdj f2qu dktm pv8l i087 h1ab v3yb nnbh sw4z 4cl1 gxtf zqd2 3s0a gp4e b74l sheq 90v3 b4e3 bco4 u88t t5en 2fij o91w ragk fqv4 odhp mjlv u5lb uwic e75d r00o o8qd',
  'g7fa 9ryp 7s5h y87x mz84 hfbw o4hp rdca d50l j4lj ihxa tjv0 d89m xlj9 ephl ifzq 46jy r433 jmcl coym wvhy hc5i aa24 1kgw jd5e incj 65tw wieo 3dmb bjec t9gp xyf2 8p6m sebj aqei qxfx ea4k 126q 65s8 ao6q pqrh xj3l 4edk v22p k5m4 m35m 2ptd l1yd ooyy vepp',
  'hbs4',
  'nlo1',
];

/** For each dish, its title with each of its notes in turn. */
export const TICKET_DIGESTS: Record<string, string> = {
  'first-toast': 'ccty',
  'proper-knife': 'e95g',
  sourdough: '2krc',
  'anniversary-jam': '2wk4',
  'cold-butter': 'eeoo',
  'raisin-toast': 'znky',
  mitey: 'jfb5',
  'his-half': 'ecfv',
  'her-half': 't4m2',
  brie: 'ohc9',
  doorstop: 'ajee',
  vitamins: '701q',
  cheddar: 'wy3b',
  onion: '2z3j',
  bruschetta: 'e8h1',
  'salted-toast': '7ij9',
  mushrooms: 'uqg7',
  pepper: 'n51r',
  'plain-steak': 'ricm',
  'rib-eye': 'gpgm',
  'practice-drawer': 'ck7d',
  'practice-loaf': 'j1m4',
  'practice-toast': 'tuxp',
  juice: 'nyou',
  cheese: '3vf0',
  trial: 'qeis',
  toast: 'wnfl ckco 3ovr gqzq wlxf pxe6 g5r8 lsw7',
  'sawn-toast': '55vy euzc k9g9 sp5s 11o3 2a2f ipbq 0lhv',
  'toast-and-juice': 's7hn 1rqt p2hx 2sh3 sona cwyw e4fe novt',
  'toast-and-cheese': 'hnhx k717 imx9 y7zz y9hz ihu5 dwm3 cy84',
  steak: 'peru zm0w evi3 ejed',
  'steak-and-mushrooms': '3w02 rd7o kua6 4kde',
  'steak-and-toast': 'lsgn cyhc kf1y hbpz',
};
