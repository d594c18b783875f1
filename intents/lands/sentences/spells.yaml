# The seven spells. What makes one harder may be said in any order.
language: en

lists:
  size:
    values:
      - {in: "(small|tiny|little)", out: 0}
      - {in: "(person|human|man|people)", out: 1}
      - {in: "(horse|hoarse)", out: 2}
      - {in: elephant, out: 3}
  speed:
    values:
      - {in: "(walk|walking)", out: 0}
      - {in: "(run|running)", out: 1}
      - {in: "(horse|hoarse|gallop|galloping)", out: 2}
      - {in: "(bird|flying)", out: 3}
  pace:
    values:
      - {in: "(walking|slowly|at a walk)", out: 0}
      - {in: "(running|at a run)", out: 1}
      - {in: "(galloping|at a gallop)", out: 2}
      - {in: flying, out: 3}
  fine: {values: [{in: "((fine|delicate|careful) (work|control)|carefully)", out: true}]}
  reach:
    values:
      - {in: "([a|one|the next] day['s]|days|today|tomorrow)", out: 1}
      - {in: "([a|one|the next|next] (week|month)['s]|[a] months)", out: 2}
      - {in: "([a|one|the next|next] year['s]|[a] years)", out: 3}
  direction:
    values:
      - {in: "(raise|raises|raising|rays|increase|boost|boosting|improve|up)", out: 1}
      - {in: "(lower|lowers|lowering|reduce|decrease|weaken|drop|down)", out: -1}
  self: {values: [{in: "(herself|himself|themselves|myself|(her|his|their|my) own)", out: true}]}
  extra: {values: [{in: "(extra|more|[extra|more] (point|points) (in|of|on))", out: true}]}
  a_point: {values: [{in: "(a|an)", out: 1}]}

expansion_rules:
  caster: "[{stakes}] (<heroes>|<ally>|i|<one> {creature:attacker})"
  casts: "(<caster> (casts|cast|casted|is casting|uses|use|<tries> cast)|cast) [the|a] [spell]"
  spell_end: "[<difficulty>] <rest>"
  sized: "([a|an|something] {size} (size|sized) [{thing}]|size [of] [a|an] {size}|[something] (the size of|as big as) (a|an) {size}|something {size}|small)"
  speedy: "([a] {speed}['s] (speed|pace)|speed [of] [a] {speed}|as fast as a {speed}|{pace:speed})"
  moving: "[and] [on|at|with|for] (<sized>|<speedy>|{fine})"
  faking: "[and] [at|of|to make] <sized>"
  a_thing: "[<the>|some|any|<their>] {thing}"
  power: "[and] [with|at] [a] (power [of|level] {number:power}|{number:power} (power|<dice>))"
  blasted: "(<foes>|{hero:friend}|{them})"
  whose: "({hero:friend}['s]|<one> {creature:foe}['s]|[the] {ally:foe}['s]|{self})"
  by: "(by|plus) {number:amount} [<dice>|point|points]"
  boosting: "(<whose> [{ability}] [{direction}] [<by>]|[the] {ability} (of|for|on) <whose> [<by>])"
  added: "({number:rating}|{a_point:rating}) {extra:added} {ability} [<dice>]"
  built: "[with|that has] (<ratings>|<added> [and <added>])"
  shape: "((a|an) [{looks}] (ally|alley|helper|friend|creature|{creature:shape}))"

intents:
  cast:
    data:
      - sentences:
          - "<caster> (casts|cast|is casting|tries|<tries> cast) a [magic] spell <spell_end>"
          - "{hero} casts a difficulty {number:difficulty} spell <rest>"
      - sentences:
          - "<casts> move it [spell] [<moving+>] [(on|at|to move|to lift) (<a_thing>|{hero:friend})] [<moving+>] <spell_end>"
          - "<caster> (casts|cast) move [<moving+>] <spell_end>"
        slots: {spell: move}
        metadata: {lingers: true}
      - sentences:
          - "<casts> (blast it|blast|blasted) [spell] [<power>] [(at|on|against) (<blasted>|<a_thing>) [<power>]] <spell_end>"
          - "<caster> (blasts|blast|<tries> blast) (<blasted>|{it}) [<power>] <spell_end>"
        slots: {spell: blast}
        metadata: {lingers: true}
      - sentences:
          - "<casts> (boost it|boost|boosted) [spell] [[[to|and] {direction}|on] <boosting>] <spell_end>"
          - "<casts> (boost it|boost) on <whose> [to|and] {direction} [<their>] {ability} [<by>] <spell_end>"
          - "<casts> (boost it|boost) to give <whose> {number:amount} (more|extra) {ability} [<dice>] <spell_end>"
          - "<caster> (boosts|<tries> boost) <boosting> <spell_end>"
          - "<caster> {direction} <whose> {ability} <by> <spell_end>"
        slots: {spell: boost}
        metadata: {lingers: true}
      - sentences:
          - "<caster> (summons|summon|summoned|is summoning|<tries> summon) <shape> [<built>] <spell_end>"
          - "<caster> (summons|summon) (a|an) {new_creature:shape} [<built>] <spell_end>"
          - "<casts> (summon it|summon|summoned) [spell] [(for|to summon|to call|to get) <shape>] [<built>] <spell_end>"
        slots: {spell: summon}
        metadata: {lingers: true}
      - sentences:
          - "<casts> (know|no) it [spell] [[for|about|on|to (see|look)] {reach} [ahead|away|travel [away]|from now|(in|into) the future]] <spell_end>"
          - "<casts> (know|no) it about <the> {thing} [[for] {reach} [ahead|away]] <spell_end>"
        slots: {spell: know}
        metadata: {lingers: true}
      - sentences:
          - "<casts> (find it|fined it) [spell] [(on|for|to find|to look for|looking for) <a_thing>] <spell_end>"
        slots: {spell: find}
      - sentences:
          - "<casts> fake it [spell] [<faking>] [(of|to make|to look like) <a_thing> [<faking>]] <spell_end>"
          - "<caster> (makes|casts|creates) an illusion [of <a_thing>] [<faking>] <spell_end>"
        slots: {spell: fake}
        metadata: {lingers: true}
