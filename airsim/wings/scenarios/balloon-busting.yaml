format: 1
number: 8
title: Balloon Busting
pitch: Burn the sausage before the winch has it down.
kit: [balloon, damage deck C]
options:
  period:
    label: When
    choices: {late: Late war, early: Early war, rockets: "Early, rockets"}
  guns: Guns in place of one defender
sides:
  attacker:
    planes:
      - type: scout
        count: balloon-busting.attacker-setup.scouts
        carries: incendiaries
        when: {period: late}
      - type: balloon-busting.period-weapons.rocket_plane
        carries: rockets
        when: {period: rockets, attacker: Allied}
      - type: scout
        count: [balloon-busting.attacker-setup.scouts, -1]
        when: {period: rockets, attacker: Allied}
      - type: scout
        count: balloon-busting.attacker-setup.scouts
        unless: [{period: late}, {period: rockets, attacker: Allied}]
  defender:
    start: {like: balloon busting}
    planes:
      - {type: scout, count: balloon-busting.defender-entry.scouts, unless: guns}
      - {type: scout, count: balloon-busting.alternative-defence.scouts, when: guns}
ground:
  Balloon: balloon
  G: {kind: hidden guns, near: Balloon, when: guns}
objectives:
  - {do: burst, target: Balloon}
score:
  - {if: balloon destroyed, to: attacker, vp: balloon-busting.attacker-vp.destroyed}
  - {if: landing alight, to: attacker, vp: balloon-busting.attacker-vp.burning}
  - {if: damaged landing, to: attacker, vp: balloon-busting.attacker-vp.damaged}
  - {if: safe landing, to: attacker, vp: 0, rule: balloon-busting.attacker-vp}
  - if: balloon kept up
    to: defender
    vp: balloon-busting.defender-vp.vp
    unless: balloon-busting.defender-vp.as_printed
  - if_no: landing
    to: defender
    vp: balloon-busting.defender-vp.vp
    when: balloon-busting.defender-vp.as_printed
exits:
  - {side: attacker, how: own edge, vp: 0, rule: balloon-busting.free-exit}
notes:
  - rule: balloon-busting.period-weapons
    text: It is late in the war, so every attacker has incendiaries.
    when: {period: late}
  - rule: balloon-busting.period-weapons
    text: It is early in the war, so there are no incendiaries.
    unless: {period: late}
  - text: Only the Allies have rockets, so these attackers go without.
    when: {period: rockets, attacker: German}
chapter:
  in_play: [defender-entry, hidden-guns, length]
  borrows: balloons
  enforces:
    - balloon-busting
    - "balloons: archie-splash burning explosion haul-down incendiary-load incendiary-vs-balloon"
    - "balloons: observers-bail onion-fire onion-use rocket-hit rocket-launch rocket-load"
    - "balloons: special-damage"
  # There is one balloon, and the scenario says who carries what.
  unbriefed: "balloons: placement barrage incendiary-load onion-use"
