# Asking about a rule.
language: en

lists:
  topic:
    values:
      - {in: "(ability|abilities|ratings)", out: abilities}
      - {in: "(conjure|conjuring)", out: conjure}
      - {in: "(fight|fighting|fights)", out: fight}
      - {in: move, out: move}
      - {in: "(shoot|shooting|snipe|sniping)", out: shoot}
      - {in: socialize, out: socialize}
      - {in: "(dice|rolling|rolls|challenge|challenges)", out: rolling}
      - {in: "(tie|ties|full tie)", out: ties}
      - {in: "(difficulty|difficulty dice)", out: difficulty}
      - {in: "(beaten|injury|injuries)", out: beaten}
      - {in: "(rest|resting|healing)", out: rest}
      - {in: "(turn order|order|turns|sequence)", out: order}
      - {in: "(feint|feints|faint|feinting)", out: feint}
      - {in: "(sweep|sweeps|sweeping)", out: sweep}
      - {in: "(smash|smashing)", out: smash}
      - {in: "(volley|volleys)", out: volley}
      - {in: "(trick shot|trick shots|disarming)", out: trick}
      - {in: spotting, out: spotting}
      - {in: acrobatics, out: acrobatics}
      - {in: "(charm|charming)", out: charm}
      - {in: "(scare|scaring|stacking|group|groups|teaming up|teamwork)", out: stacking}
      - {in: "(magic|casting)", out: casting}
      - {in: "(spell|spells)", out: spells}
      - {in: move it, out: move_it}
      - {in: blast it, out: blast_it}
      - {in: boost it, out: boost_it}
      - {in: summon it, out: summon_it}
      - {in: know it, out: know_it}
      - {in: find it, out: find_it}
      - {in: fake it, out: fake_it}
      - {in: "(mount|mounts|riding)", out: mounts}
      - {in: "(sack|sacks|manor)", out: sacks}
      - {in: seasons, out: seasons}
      - {in: "(training|progression|triumph)", out: progress}
      - {in: real stakes, out: stakes}
      - {in: "(gear|weapons)", out: gear}
      - {in: "(map|maps|paths)", out: maps}
      - {in: "(master|narrator)", out: narrator}
      - {in: "(creature|creatures|strangers)", out: creatures}
      - {in: food, out: food}
  how_to:
    values:
      - {in: "(fight|attack)", out: fight}
      - {in: shoot, out: shoot}
      - {in: "(roll|win [a roll])", out: rolling}
      - {in: "(cast [a spell|spells]|do magic)", out: casting}
      - {in: "(heal|rest|get (my|our|the) dice back)", out: rest}
      - {in: "(team up|help a friend|fight together)", out: stacking}
      - {in: "ride [a horse]", out: mounts}
      - {in: "(level up|improve|get (better|stronger|more dice)|raise (a rating|an ability))", out: progress}
  what_if:
    values:
      - {in: "(tie|get a tie|roll the same)", out: ties}
      - {in: "(lose|loses) [a roll|a fight]", out: rolling}
      - {in: "((am|is|are|get|gets) beaten|run out of dice)", out: beaten}
      - {in: "(miss|misses)", out: shoot}
      - {in: "(fail|fails) a spell", out: casting}
      - {in: rest, out: rest}

intents:
  explain_rule:
    data:
      - sentences: ["(what|which) spells (are there|can (i|we|{hero:about}) cast|do (i|we) know)", "list the spells"]
        slots: {topic: spells}
        metadata: {alone: true}
      - sentences: ["who goes first", "what order do we (go|roll) in"]
        slots: {topic: order}
        metadata: {alone: true}
