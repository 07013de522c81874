# What has been offered must stay. `python -m tests.surface` adds to this; never take away.

commands:
  rulebook: [-h, --edition, --folder, --port, --no-browser, COMMAND]
  rulebook build: [OUT, -h, --book, --edition, --name, --address, --only, --runtime, --stills]
  rulebook check: [FILE, -h, --book, --edition]
  rulebook club: [-h, --book, --edition, --game, --lesson, --lan, --port, --new, --folder, --no-browser]
  rulebook demo: [NAME, INPUT=VALUE, -h, --book, --edition, --json, --seed, --dice]
  rulebook new: [TITLE, -h, --book, --scenario]
  rulebook orders: [FILE, -h, --edition, --json, --game]
  rulebook refresh: [PATH, -h]
  rulebook rules: [WORDS, -h, --edition, --json, --in, --book]
  rulebook serve: [OUT, -h, --port]
  rulebook simulate: [GAME, OPTION=VALUE, -h, --edition, --json, --games, --seed, --jobs, --bot,
    --book, --compare]
  rulebook umpire: [JOB, CAMPAIGN, DETAILS, -h, --edition, --seed, --dice, --defaults, start,
    read, status, allow, tail, deadline, resolve, reports, back, end, league, settle]

games:
  airwar.dogfight: [camels, triplanes, turns, seat_each, british_skill, german_skill, wide_tailing,
    short_jink, free_break, no_stalled_fire, halve_first, bonus_per_gun, box_per_burst, extra_per_hit,
    lose_all_guns]
  bismarck.solitaire: [wide_suppression, cloud_on_top, extra_lynch, promote_wingman, beaufighter_vp,
    top_band_first]
  indochina.strike: [passes, spotter, gun, quality, flak_first]
  pbem.dogfight: [planes, kills, allied_scout, german_scout, two_seaters, fire, blind_spot,
    tailing, seats, turns]
  wings.aeg-raid: [scouts, pairing, clouds, month, attacker_formation, defender_formation, place_clouds,
    aim, tailing, altitude, blind_spot, collisions, explosions, ask_to_fire, seats, turns, place_planes]
  wings.aerodrome-raid: [planes, bombers, guns, allied_scout, german_scout, attacker, clouds,
    month, attacker_formation, defender_formation, place_clouds, aim, tailing, altitude, collisions,
    explosions, ask_to_fire, seats, turns, place_planes]
  wings.artillery-spotting: [scouts, two_seaters, allied_scout, german_scout, allied_two_seater,
    german_two_seater, attacker, clouds, month, attacker_formation, defender_formation, place_clouds,
    aim, tailing, altitude, blind_spot, collisions, explosions, ask_to_fire, seats, turns, place_planes]
  wings.balloon-busting: [period, guns, hold_winch, allied_scout, german_scout, attacker, clouds,
    month, attacker_formation, defender_formation, place_clouds, aim, tailing, altitude, collisions,
    explosions, ask_to_fire, seats, turns, place_planes]
  wings.bombing-raid: [scouts, two_seaters, allied_scout, german_scout, allied_two_seater, german_two_seater,
    attacker, clouds, month, attacker_formation, defender_formation, place_clouds, aim, tailing,
    altitude, blind_spot, collisions, explosions, ask_to_fire, seats, turns, place_planes]
  wings.cloudy-patrol: [planes, allied_scout, german_scout, attacker_aces, defender_aces, altitude,
    floor, month, attacker, attacker_formation, defender_formation, place_clouds, aim, tailing,
    collisions, explosions, ask_to_fire, seats, turns]
  wings.dawn-patrol: [planes, allied_scout, german_scout, attacker_aces, defender_aces, altitude,
    floor, attacker, clouds, month, attacker_formation, defender_formation, place_clouds, aim,
    tailing, collisions, explosions, ask_to_fire, seats, turns]
  wings.fighter-bombers: [planes, allied_scout, german_scout, clouds, month, attacker_formation,
    defender_formation, place_clouds, aim, tailing, altitude, collisions, explosions, ask_to_fire,
    seats, turns, place_planes]
  wings.long-recon: [scouts, allied_scout, german_scout, allied_two_seater, german_two_seater,
    attacker, clouds, month, attacker_formation, defender_formation, place_clouds, aim, tailing,
    altitude, blind_spot, collisions, explosions, ask_to_fire, seats, turns, place_planes]
  wings.photo-recon: [scouts, two_seaters, allied_scout, german_scout, allied_two_seater, german_two_seater,
    attacker, clouds, month, attacker_formation, defender_formation, place_clouds, aim, tailing,
    altitude, blind_spot, collisions, explosions, ask_to_fire, seats, turns, place_planes]
  wings.pick-up: [variant, roll_variant, story, scouts, allied_scout, german_scout, allied_two_seater,
    german_two_seater, attacker, clouds, month, attacker_formation, defender_formation, place_clouds,
    aim, tailing, altitude, collisions, explosions, ask_to_fire, seats, turns]
  wings.secret-conference: [scouts, two_seaters, clouds, month, attacker_formation, defender_formation,
    place_clouds, aim, tailing, altitude, blind_spot, collisions, explosions, ask_to_fire, seats,
    turns, place_planes]
  wings.strafing: [extra, allied_scout, german_scout, attacker, clouds, month, attacker_formation,
    defender_formation, place_clouds, aim, tailing, altitude, collisions, explosions, ask_to_fire,
    seats, turns, place_planes]
  wings.train-busting: [planes, load, bound, allied_scout, german_scout, attacker, clouds, month,
    attacker_formation, defender_formation, place_clouds, aim, tailing, altitude, collisions,
    explosions, ask_to_fire, seats, turns, place_planes]

demos:
  airwar.overspeed facts: [damage]
  airwar.overspeed inputs: [excess, skill]
  airwar.overspeed odds: [damage]
  airwar.shot facts: [hits]
  airwar.shot inputs: [range, head_on, halve_first, per_gun, dragged]
  airwar.shot odds: [hits]
  bismarck.grade facts: [allied, japanese]
  bismarck.grade inputs: [net, top_band_first]
  bismarck.grade odds: []
  indochina.rocket-score facts: [score]
  indochina.rocket-score inputs: [pins, strafing, navy, until_clear, rethrow_first]
  indochina.rocket-score odds: [score]
  wings.clouds facts: [density, clouds]
  wings.clouds inputs: [month, table, target, turned, taps]
  wings.clouds odds: [clouds]
  wings.conference facts: [german_vp, british_vp]
  wings.conference inputs: [bombs]
  wings.conference odds: [german_vp, british_vp]
  wings.setup facts: [width, depth, pieces, spotter]
  wings.setup inputs: [scenario, planes, allied_scout, german_scout, attacker_aces, defender_aces,
    altitude, floor, attacker, clouds, month, attacker_formation, defender_formation, scouts,
    two_seaters, allied_two_seater, german_two_seater, pairing, extra, bombers, guns, period,
    hold_winch, corners, load, bound, variant, roll_variant, story, attacker_start, defender_start,
    shown, view, code, umpires_set_up]
  wings.setup odds: []
  wings.train facts: [travelled, offset, fled]
  wings.train inputs: [phase, halted_after, as_printed, planes]
  wings.train odds: []
  wings.train-score facts: [attacker_vp, defender_vp]
  wings.train-score inputs: [damage, halted, exploded]
  wings.train-score odds: []

pages:
  /: [glossary.html, handouts.html, house-rules.html, index.html, learn.html, lessons.html,
    look-up.html, play.html, progress.html, set-up.html, backup.html, club-scenarios.html, designer.html,
    tonight.html, briefing.html, on-screen.html]
  airwar/: [aeroplanes.html, damage.html, dogfight.html, errata.html, firing.html, hazards.html,
    manoeuvres.html, movement.html, sequence.html, breaks.html, course.html, extra-damage.html,
    gunnery.html, puzzles.html, tailing.html]
  airwar/games/: [dogfight.html, first-flight.html]
  bismarck/: [basics.html, convoy.html, errata.html, forces.html, log.html, missions.html, resources.html,
    solitaire.html, victory.html, course.html, fighters.html]
  bismarck/games/: [solitaire.html]
  cookbook/: [airwar-range.html, bismarck-bombers.html, indochina-rockets.html, pbem-start.html,
    wings-bot.html, wings-camel.html, wings-chateau.html, wings-house-rule.html, wings-seasons.html,
    wings-tour.html]
  indochina/: [bombing.html, crossfire.html, errata.html, flak.html, flight.html, napalm.html,
    rockets.html, strafing.html, strike.html, course.html, flak-hits.html]
  indochina/games/: [strike.html]
  pbem/: [aces.html, campaign.html, collisions.html, damage.html, deployment.html, desk.html,
    dogfight.html, errata.html, manoeuvres.html, orders.html, shooting.html, course.html]
  pbem/games/: [dogfight.html]
  wings/: [aeg-raid.html, aeg.html, aerodrome-raid.html, artillery-spotting.html, balloon-busting.html,
    balloons.html, basics-aircraft.html, basics-altitude.html, basics-damage.html, basics-firing.html,
    basics-flying.html, basics-ground.html, basics-kit.html, basics-special.html, bombing-raid.html,
    cloudy-patrol.html, dawn-patrol.html, errata.html, fighter-bombers.html, first-flight.html,
    formation.html, long-recon.html, photo-recon.html, pick-up.html, scenario-table.html, secret-conference.html,
    strafing.html, train-busting.html, victory.html, aeg-damage.html, balloon-defences.html,
    balloon-weapons.html, basics-decks.html, basics-tailing.html, course.html, laying-out.html,
    puzzles.html]
  wings/games/: [aeg-raid.html, aerodrome-raid.html, artillery-spotting.html, balloon-busting.html,
    bombing-raid.html, cloudy-patrol.html, dawn-patrol.html, fighter-bombers.html, long-recon.html,
    photo-recon.html, pick-up.html, secret-conference.html, strafing.html, train-busting.html]
  wings/tables/: [aeg-raid.html, aerodrome-raid.html, artillery-spotting.html, balloon-busting.html,
    bombing-raid.html, cloudy-patrol.html, dawn-patrol.html, fighter-bombers.html, long-recon.html,
    photo-recon.html, pick-up.html, secret-conference.html, strafing.html, train-busting.html]

rules:
  airwar.aeroplanes.: [dice, ratings, manoeuvre-ladder, sopwith-camel, fokker-dr1, pilot-skill,
    forces, leaving, roster, full-game]
  airwar.damage.: [hits-to-dp, destroyed, crippled, crippled-agility, crippled-speed, crippled-gunnery,
    extra-roll, extra-none, extra-fuel, extra-fuel-expired, extra-gun, extra-bomb-release, extra-engine-speed,
    extra-engine-power, extra-engine-lost, extra-struts, floors, extra-crew, second-wound]
  airwar.firing.: [one-attack, fixed-guns-grouped, arc, range, gun-classes, gun-dice, hit-number,
    modifier-method, minimum-die, close-range, frontal-shot, vulnerable-target, evading-target,
    manoeuvring-firer, crippled-firer, ammunition]
  airwar.hazards.: [stall-trigger, stall-restrictions, stall-drift, stall-recovery, recovery-speed,
    stall-crash, overspeed-dice, overspeed-damage, overspeed-extra-damage]
  airwar.manoeuvres.: [cards, dummy, test, classes, normal-only, jink, jink-failure, power-dive,
    power-dive-limit, power-dive-failure, slides, sideslip, sideslip-failure, barrel-roll, barrel-roll-failure,
    break, break-failure, full-game-only]
  airwar.movement.: [scale, throttle-timing, throttle-gain, throttle-loss, throttle-cap, manoeuvre-speed-timing,
    normal-move, measuring, turn-limits]
  airwar.sequence.: [two-phases, segments, prep-first-phase, prep-second-phase, move-segment,
    fire-segment, speed-segment, initiative-roll, initiative-speed-penalty, initiative-order,
    initiative-ties, tailing-position, tailing-order, tailing-copy, tailing-copy-still-tests]
  bismarck.basics.: [deck, responses, elements, damage, fighters, bombers, bombing, flak]
  bismarck.convoy.: [ships, card-changes, area-flak-start, area-flak-threshold, area-flak-japanese,
    strafing-suppression, damaged-flak, flak-reduction-cap, very-low-minimum]
  bismarck.forces.: [march-2-escort, march-2-bombers, mission-2, march-3-escort, march-3-suppression,
    march-3-very-low, march-3-low, mission-4, hits-cleared, losses-grounded, b25d-no-substitution,
    b17f-cards, japanese]
  bismarck.missions.: [schedule, length, fighter-altitude, escort-limits, over-target-interception,
    target-declaration, separate-targets, targets-locked, beaufighter-second-strafe, no-splitting]
  bismarck.resources.: [fixed, bad-weather, clouds-draw, clouds-results, clouds-flak, clouds-torpedoes,
    late-arrival-element, late-arrival-delay, late-arrival-entry, missed-escort, missed-escort-no-vp,
    pilot-selection, sawata]
  bismarck.solitaire.: [setup, start-altitude, paired-removal, removal-harmless, dive, attack,
    wingman-no-attack, mini-hand, forced-target, target-priority, free-target, bomber-hand,
    response-order, forced-response, damaged-leave, over-target]
  bismarck.victory.: [allied-ships, no-fighter-vp, japanese-destroyed-only, bomber-values, net-vp,
    allied-grade, japanese-grade]
  indochina.bombing.: [low-accurate, low-pinned, high-error, dive-bonus, pin-penalty, wild-miss,
    blast, flechette-cover, flechette-hardpoint, heavy-direct-hit]
  indochina.crossfire.: [fire-dice, hits, second-suppression, states, cover, hardpoint, terrain,
    rally, initiative]
  indochina.flak.: [firers, reactive, firing-position, arc, sight-low, sight-high, firing-point,
    no-group-fire, chance-lost, range-columns, high-or-diving, invader-corsair, result-levels,
    pinned-aim, pinned-acquisition, navy-first-pin, suppressed, morale-navy, morale-other, killed,
    suppressions-separate]
  indochina.flight.: [straight-path, entry-point, box-scale, acquisition, weapons-load]
  indochina.napalm.: [low-level, delivery-error, pinned-reroll, pattern, fire-dice, straddling,
    modifiers, enfiladed-trench, wet-jungle, evacuation, aftermath-unharmed, aftermath-pinned,
    aftermath-suppressed, smoke, burn-out, burn-out-wet, trapped]
  indochina.rockets.: [delivery, salvo-size, scatter, combined-attack, combined-strafing-penalty,
    tracer-correction, one-pin, two-pins, partial-base, straddling, fire-dice, modifiers, worse-result-only]
  indochina.strafing.: [zone, partial-base, dice, pins, modifiers, cover-shadow]
  indochina.strike.: [scenario, initiative, victory]
  pbem.aces.: [status, further-abilities, tailing, fire-first, daredevil, acrobatic, good-in-evading,
    exceptional-pilot, perfect-aim, long-shot, itchy-trigger-finger, upgraded-guns, bullet-checker]
  pbem.ammunition.: [one-per-shot, fixed-guns, magazine, reload]
  pbem.board.: [mat, accidental-exit, deliberate-exit, winner]
  pbem.campaign.: [medal-award, medal-use, shared-kills]
  pbem.collisions.: [conditions, damage]
  pbem.damage.: [explosion-cards, who-is-wounded, wound-secret, wound-firing, wound-jam, second-wound,
    smoke-descent, crash-landing, second-smoke, fire-no-straights, fire-cards]
  pbem.deployment.: [random-start]
  pbem.manoeuvres.: [altitude-shown, dive, immelmann, split-s, zoom-dive, overdive, loop]
  pbem.orders.: [format, deadline, missing, incorrect, tailing, turn-report]
  pbem.shooting.: [measure, overlap, target-priority, standing-order, blind-spot]
  wings.aeg-raid.: [forces, scout-pairings, runs, kill-vp, bomb-vp]
  wings.aeg.: [declare-damage, who-is-wounded, fuel-tank, pilot-wounds, gunner-wounds, which-engine,
    engine-stops, engine-stall, one-engine-out, three-engine-hits, both-engines-out, smoke,
    second-smoke, fire, second-fire, profile, deck, altitude, no-flip, arcs, blind-spot-flat,
    blind-spot-altitude, bomb-aimer, double-vp]
  wings.aerodrome-raid.: [optional-bombs, aa-guns, attack, attacker-vp, defender-vp, free-exit]
  wings.artillery-spotting.: [forces, directing, attacker-vp, defender-vp]
  wings.balloon-busting.: [balloon-position, defender-entry, alternative-defence, hidden-guns,
    attacker-setup, period-weapons, length, delayed-winch, attacker-vp, defender-vp, free-exit]
  wings.balloons.: [placement, haul-down, special-damage, burning, explosion, deflation, archie-placement,
    archie-splash, rocket-load, rocket-launch, rocket-hit, rocket-blocked, incendiary-load,
    incendiary-vs-balloon, incendiary-vs-plane, onion-use, onion-fire, onion-specials, observers-bail,
    observers-hit, barrage]
  wings.basics.: [aircraft, altitude, climb, flat-climb, ceiling, dive, overdive, split-s, crash,
    altitude-fire, collision, damage-decks, enough-decks, no-deck, damage-points, going-down,
    secrets, front-arc, range, overlap, line-of-fire, one-target, rear-arc, blind-spot, blind-spot-altitude,
    aim, aa-machine-gun, trench, strafing, ground-damage, ground-altitude, archie, archie-burst,
    archie-reload, ruler, card, turn, decks, arrows, flying, turning-circle, leaving, planning,
    steep, immelmann, illegal-card, tailing, tailing-peek, novice, jam, rudder, engine, smoke,
    fire, wounds, explosion, upkeep]
  wings.bombing-raid.: [forces, runs, vp]
  wings.cloudy-patrol.: [sequence, density, season, quadrants, who-places, objectives-clear,
    line-of-sight, static]
  wings.common.: [overfly-straight, observer-fit, no-guns-on-task, no-fire-or-smoke, defender-free-exit,
    laden-scout, jettison, scout-bomb-runs, long-table, territory, defender-picks-edge, deployment,
    target-position, game-end, scout-forces, no-parachutes, head-for-home]
  wings.dawn-patrol.: [table, spotting-roll, head-on, relative-position, distance, placement,
    altitude, floor, victory]
  wings.fighter-bombers.: [eligible, vp, free-exit]
  wings.formation.: [start-in-formation, leader-rank, default-vic]
  wings.long-recon.: [forces, observation-arc, observing, vp]
  wings.photo-recon.: [forces, passes, bring-film-home, vp]
  wings.pick-up.: [stories, forces, variants, setup, ground-troops, landing, three-stalls, rear-gun,
    wing-rider, vp, no-exit-vp]
  wings.scenario-table.: [random-pick]
  wings.secret-conference.: [briefings, forces, runs, bomb-roll, bomb-results, shotguns, no-bomb-vp,
    german-vp, british-kill-vp, british-exit-vp, free-exit, boast]
  wings.strafing.: [table, forces, attacker-setup, target-placement, target-type, defender-entry,
    vp]
  wings.train-busting.: [base, placement, type, movement, scrolling, troop-fire, no-jams, aim-point,
    halt, troops-silenced, ammunition, vp-major, vp-minor, vp-defender, free-exit]
  wings.victory.: [winner, kill, fled, free-exit]

python:
  airsim: [BadInput, Edition, Illegal, Odds, Point, Pose, Referee, odds, Match, Session, airwar,
    bismarck, game_names, indochina, pbem, wings]
  airsim.Edition: [changed, changes, data, from_data, from_file, rule, rules]
  airsim.Odds: [chance, map, mean, to_frame]
  airsim.Point: [bearing_to, distance_to, toward, x, y]
  airsim.Pose: [heading, moved, off_the_nose, offset, point, shifted, x, y]
  airsim.Referee: [aside, call, forget, pick, rule, settle]
  airsim.Session: [act, deciding, events, frame, lines, outcome, prompt, seen_by, start, undo,
    view, watch, with_bots]
  airsim.airwar: [Side, line_up, overspeed_damage, plane, roll_hits, Agility, Attempt, BurstPool,
    Card, ExtraDamage, Helm, Power, after_recovery, apply_extra_damage, at_speed, bursts_left,
    chances_to_down, change_speed, copy_card, deploy, drift, extra_damage, fly, hits_on, in_initiative_order,
    initiative_number, is_extreme, knots, leave_table, lose_dp, may_copy, may_tail, normal_move,
    open_phase, order_of_movement, order_with_tailers, pivot_limit, ratings, recover_within,
    reveal_card, take_hits, throttle, throttle_speeds, try_card]
  airsim.airwar.Side: [BRITISH, GERMAN, enemy, flies]
  airsim.bismarck: [Altitude, grade, open_campaign, score, bombard, Airworthiness, Border, Hull,
    Resource, Ship, ShipFate, Side, aircraft_vp, area_flak, bomb_rating, card_effect, close_in,
    damage_ship, declare_target, draw_borders, draw_hand, entry_turn, fire_flak, friendly_flak,
    is_cloudy, is_screen_broken, is_target_forced, may_strafe_again, mission_conditions, mission_stages,
    next_mission, priority_target, read_log, salvo, ship_card, stage_of_turn, take_hits, take_station,
    target_flak]
  airsim.bismarck.Altitude: [HIGH, LOW, MEDIUM, VERY_HIGH, VERY_LOW, level]
  airsim.indochina: [Harm, Volley, rocket_score, roll_volley, Arm, AttackRun, AttackStyle, Box,
    FlakShot, Load, Quality, Squad, acquires, after_harm, aircraft_named, aircraft_names, attack_runs,
    bomb_error, bomb_volley, burns_out, comes_first, deliver, fire_flak, flak_dice, flak_shots,
    flight_path, ground_fire, in_cover, keeps_initiative, keeps_nerve, napalm_aftermath, pins_felt,
    rallies, rocket_volley, run_gauntlet, squad_fate, strafing_dice, strafing_volley]
  airsim.indochina.Harm: [KILLED, PINNED, SUPPRESSED, UNHARMED]
  airsim.indochina.Volley: [at_hardpoint, dice, less]
  airsim.pbem: [Ability, Airman, deploy, height_after, mat, Ammunition, PlaneStatus, StandingOrder,
    abilities_due, after_burst, after_edge, after_reloading, check_plot, collision, decorated,
    default_plot, firing_order, full_load, has_shot, heights_in_smoke, lateness, line_up, may_fire,
    may_tail, next_deadline, pick_target, plot_cards, plot_of, plot_text, promoted, share_of_kill,
    survives_crash, take_hit, why_zoom_barred, wounded, order_statuses, read_orders]
  airsim.pbem.Ability: [ACROBATIC, BULLET_CHECKER, DAREDEVIL, EXCEPTIONAL_PILOT, GOOD_IN_EVADING,
    ITCHY_TRIGGER_FINGER, LONG_SHOT, PERFECT_AIM, UPGRADED_GUNS, named, rule]
  airsim.pbem.Airman: [abilities, dealt, is_ace, is_dead, kills, medals, name]
  airsim.simulate: [Tally, simulate]
  airsim.simulate.Tally: [draws, interval, points, to_frame, wins]
  airsim.wings: [Formation, Layout, Month, Side, Table, bomb_chateau, cloud_density, cloudy_quadrants,
    line_up, long_table, move_cloud, place_clouds, plane, roll_bombs, scouts, set_up_patrol,
    spotting_roll, square_table, train_score, aircraft, aircraft_names, damage_deck, fly, manoeuvre,
    manoeuvre_deck, points_left, scenario, Archie, Card, Condition, Crewman, DamageCard, Ending,
    Fate, Flight, Height, Hit, Situation, aa_machine_gun, after_firing, as_flown, burst_shell,
    check_plan, collision, damage_points, deploy, draw_damage, edge_left_by, ground_fire, gun_card,
    gunner_after_phase, has_aim, height_after, is_game_over, is_neutralised, is_on_tail, legal_plans,
    may_fire, may_tail, packs_needed, place_marker, plan_turns, score_planes, strafe, straight_length,
    strays, take_hit, tightest_circle, trench, visible_damage, why_barred, Duty, Gun, Power]
  airsim.wings.Formation: [ECHELON_LEFT, ECHELON_RIGHT, LINE_ASTERN, VIC, station]
  airsim.wings.Layout: [adding, all, pieces, table]
  airsim.wings.Month: [APRIL, AUGUST, DECEMBER, FEBRUARY, JANUARY, JULY, JUNE, MARCH, MAY, NOVEMBER,
    OCTOBER, SEPTEMBER]
  airsim.wings.Scenario: [at_table, game, score, set_up]
  airsim.wings.Score: [to_frame]
  airsim.wings.SetUp: [seen_by]
  airsim.wings.Side: [ATTACKER, DEFENDER, enemy, home]
  airsim.wings.Table: [centre, depth, distance_from, edge_crossed, in_from, outline, width]
  airsim.wings.TableGame: [after, events, score]
  airsim.wings.missions: [INCENDIARY_EFFECTS, Cargo, Rack, Readiness, Task, TrainPart, Visibility,
    Watch, aeg_deck, aeg_duties, aeg_may_bomb, aeg_playsheet, aeg_shots, all_scenarios, attack_aerodrome,
    bail_out, balloon_strength, blow_up_balloon, bomb_run, bombing_score, bombing_scouts, cables,
    develop, draw_hits, fatal_turn, fire_rockets, flame_draws, flaming_onion, fly_laden, fly_near_troops,
    fly_over_targets, fly_past_guns, hit_aeg, hit_balloon, hit_train, is_ready, is_snagged,
    is_straight_pass, is_tank_alight, is_train_busted, keep_watch, land_balloon, lay_aerodrome_guns,
    lay_targets, lay_troops, look_at, may_fly_laden, observation_balloon, passes_along, place_train,
    plan_aeg, rescue_along, rocket_strike, roll_attacker, roll_guns, roll_number, roll_scenario,
    roll_variant, run_train, scout_rack, seat_hit, settle_tank, shell_near_balloon, shoot_train,
    target_type, troops_fire, watch_along, what_fits, wind_in]
  rulebook.notebook: [Bars, Button, Buttons, Choice, Moves, Note, Number, Question, Result,
    Rows, RuleSwitch, Spot, Spots, Switch, Text, bring_to_life, demo, drill, edition, rule,
    figure, play, Position]

signatures:
  airsim.Edition: ()
  airsim.Edition.changed: (self, changes)
  airsim.Edition.from_data: (data)
  airsim.Edition.from_file: (path)
  airsim.Edition.rule: (self, rule_id)
  airsim.Edition.rules: (self)
  airsim.Illegal: (message, rule='')
  airsim.Match: (game, options=None, edition=None, seed=0)
  airsim.Odds: (chances, stand_ins=())
  airsim.Odds.chance: (self, test=...)
  airsim.Odds.map: (self, measure)
  airsim.Odds.mean: (self)
  airsim.Odds.to_frame: (self)
  airsim.Point: (x, y)
  airsim.Point.bearing_to: (self, other)
  airsim.Point.distance_to: (self, other)
  airsim.Point.toward: (self, other, share)
  airsim.Pose: (x, y, heading=0)
  airsim.Pose.moved: (self, ahead=0, right=0, turn=0)
  airsim.Pose.off_the_nose: (self, point)
  airsim.Pose.offset: (self, ahead=0, right=0)
  airsim.Pose.shifted: (self, bearing, distance)
  airsim.Referee: (edition=None, *, seed=0, dice=())
  airsim.Referee.aside: (self)
  airsim.Referee.call: (self, rule, *args, **kwargs)
  airsim.Referee.forget: (self)
  airsim.Referee.pick: (self, options, purpose)
  airsim.Referee.rule: (self, rule_id)
  airsim.Referee.settle: (self, step)
  airsim.Session.act: (self, seat, action, dice=())
  airsim.Session.events: (self, viewer=None)
  airsim.Session.frame: (self, number, viewer=None)
  airsim.Session.lines: (self, viewer=None, since=0)
  airsim.Session.prompt: (self, seat)
  airsim.Session.seen_by: (self, viewer)
  airsim.Session.start: (match, bots=None, *, is_practice=False, dice=())
  airsim.Session.undo: (self, seat=None)
  airsim.Session.view: (self, viewer=None)
  airsim.Session.watch: (self, dice=())
  airsim.Session.with_bots: (self, bots, dice=())
  airsim.airwar.Attempt: (card=..., passed=True)
  airsim.airwar.BurstPool: (d6=0, d10=0)
  airsim.airwar.ExtraDamage: (extra, d6=0)
  airsim.airwar.Helm: (first=0, second=0, side=1, gain=1)
  airsim.airwar.after_recovery: (referee, plane, result)
  airsim.airwar.apply_extra_damage: (referee, plane, harm)
  airsim.airwar.at_speed: (referee, plane, speed)
  airsim.airwar.bursts_left: (referee, firer)
  airsim.airwar.chances_to_down: (referee, target, pool, most)
  airsim.airwar.change_speed: (referee, plane)
  airsim.airwar.copy_card: (referee, tailer, own, theirs)
  airsim.airwar.deploy: (referee, side, count)
  airsim.airwar.drift: (referee, plane)
  airsim.airwar.extra_damage: (referee, plane)
  airsim.airwar.fly: (referee, plane, attempt, helm=...)
  airsim.airwar.hits_on: (referee, firer, target)
  airsim.airwar.in_initiative_order: (referee, planes, numbers)
  airsim.airwar.initiative_number: (referee, plane, face)
  airsim.airwar.is_extreme: (referee, card)
  airsim.airwar.knots: (referee, speed)
  airsim.airwar.leave_table: (referee, plane, *, is_homeward)
  airsim.airwar.line_up: (referee, firer, target)
  airsim.airwar.lose_dp: (referee, plane, points, end=...)
  airsim.airwar.may_copy: (referee, tailer, own, theirs)
  airsim.airwar.may_tail: (referee, tailer, quarry)
  airsim.airwar.normal_move: (referee, plane, first=0, second=0)
  airsim.airwar.open_phase: (referee, turn, phase)
  airsim.airwar.order_of_movement: (referee, planes)
  airsim.airwar.order_with_tailers: (referee, order, tails)
  airsim.airwar.overspeed_damage: (referee, excess, skill=0, name='')
  airsim.airwar.pivot_limit: (referee, agility)
  airsim.airwar.plane: (referee, side, pose=..., number=None, *, speed=None, skill=None)
  airsim.airwar.ratings: (referee, side)
  airsim.airwar.recover_within: (referee, plane, phases)
  airsim.airwar.reveal_card: (referee, plane, card)
  airsim.airwar.roll_hits: (referee, pool, purpose='the burst')
  airsim.airwar.take_hits: (referee, plane, hits, extra=...)
  airsim.airwar.throttle: (referee, plane, speed)
  airsim.airwar.throttle_speeds: (referee, plane)
  airsim.airwar.try_card: (referee, plane, card)
  airsim.bismarck.Ship: (hull, number=1, damage=0, fate=...)
  airsim.bismarck.aircraft_vp: (referee, plane)
  airsim.bismarck.area_flak: (referee, hull, *, is_broken)
  airsim.bismarck.bomb_rating: (referee, plane)
  airsim.bismarck.bombard: (referee, ship, cards, bombers)
  airsim.bismarck.card_effect: (referee, resource, border)
  airsim.bismarck.close_in: (referee, campaign, turn)
  airsim.bismarck.damage_ship: (referee, ship, damage)
  airsim.bismarck.declare_target: (referee, campaign, name, code)
  airsim.bismarck.draw_borders: (referee, purposes)
  airsim.bismarck.draw_hand: (referee, count, purpose, score=..., dealt=())
  airsim.bismarck.entry_turn: (referee, border)
  airsim.bismarck.fire_flak: (referee, cards, purpose)
  airsim.bismarck.friendly_flak: (referee)
  airsim.bismarck.grade: (referee, net)
  airsim.bismarck.is_cloudy: (referee, border)
  airsim.bismarck.is_screen_broken: (referee, convoy)
  airsim.bismarck.is_target_forced: (referee, hand)
  airsim.bismarck.may_strafe_again: (plane)
  airsim.bismarck.mission_conditions: (referee, mission)
  airsim.bismarck.mission_stages: (referee)
  airsim.bismarck.next_mission: (referee, campaign)
  airsim.bismarck.open_campaign: (referee, mission=1)
  airsim.bismarck.priority_target: (referee, campaign, fighter)
  airsim.bismarck.read_log: (referee, entries)
  airsim.bismarck.salvo: (referee, cards, purpose='the bombs', is_cloudy=False)
  airsim.bismarck.score: (referee, campaign)
  airsim.bismarck.ship_card: (referee, hull)
  airsim.bismarck.stage_of_turn: (referee, turn)
  airsim.bismarck.take_hits: (referee, plane, hits)
  airsim.bismarck.take_station: (referee, campaign)
  airsim.bismarck.target_flak: (referee, ship, altitude=..., *, is_strafed=False, is_cloudy=False)
  airsim.game_names: ()
  airsim.indochina.AttackRun: (plane, attack, aim, pins=0, salvo=0, bomb=..., tp_box=0)
  airsim.indochina.Box: (ahead=0, right=0)
  airsim.indochina.FlakShot: (squad, ahead, dice)
  airsim.indochina.Squad: (name, pose, arm=..., harm=..., quality=...)
  airsim.indochina.Volley: (dice, at_hardpoint=False)
  airsim.indochina.Volley.less: (self, dice)
  airsim.indochina.acquires: (referee, ground, run, last_pins=0, *, has_spotter=False)
  airsim.indochina.after_harm: (referee, before, harm)
  airsim.indochina.aircraft_named: (referee, name)
  airsim.indochina.aircraft_names: (referee)
  airsim.indochina.attack_runs: (referee, plane, aim, pins=0)
  airsim.indochina.bomb_error: (referee, attack, pins)
  airsim.indochina.bomb_volley: (referee, ground, at, bomb, squad)
  airsim.indochina.burns_out: (referee, wet)
  airsim.indochina.comes_first: (referee, shot)
  airsim.indochina.deliver: (referee, ground, run)
  airsim.indochina.fire_flak: (referee, shot, plane)
  airsim.indochina.flak_dice: (referee, arm, gap, plane, attack)
  airsim.indochina.flak_shots: (referee, ground, run)
  airsim.indochina.flight_path: (referee, ground, aim)
  airsim.indochina.ground_fire: (referee, arm)
  airsim.indochina.in_cover: (referee, volley, features, shelter)
  airsim.indochina.keeps_initiative: (referee, harm)
  airsim.indochina.keeps_nerve: (referee, plane)
  airsim.indochina.napalm_aftermath: (referee, squad)
  airsim.indochina.pins_felt: (referee, plane, pins)
  airsim.indochina.rallies: (referee, harm, quality, commander=0, *, is_unseen=False)
  airsim.indochina.rocket_score: (referee, pins=0, strafing=False)
  airsim.indochina.rocket_volley: (referee, ground, aim, fallen, squad)
  airsim.indochina.roll_volley: (referee, volley, purpose='the fire')
  airsim.indochina.run_gauntlet: (referee, shots, plane)
  airsim.indochina.squad_fate: (referee, ground, run, squad)
  airsim.indochina.strafing_dice: (referee, run)
  airsim.indochina.strafing_volley: (referee, ground, run, squad)
  airsim.odds: (referee, rule, *args, **kwargs)
  airsim.pbem.Ability.named: (self, referee)
  airsim.pbem.Airman: (name, kills=..., dealt=0, medals=0, abilities=(), is_dead=False)
  airsim.pbem.Ammunition: (shots, reloading=0)
  airsim.pbem.PlaneStatus: (turn, pilot, model, height, flown=(), duties=(), abilities=(), reloading=0,
    is_smoking=False)
  airsim.pbem.abilities_due: (referee, kills)
  airsim.pbem.after_burst: (referee, gun, ammunition)
  airsim.pbem.after_edge: (referee, table, came_from, plane, *, is_leaving=False, is_absent=False)
  airsim.pbem.after_reloading: (referee, ammunition, *, is_violent)
  airsim.pbem.check_plot: (referee, limits, plot)
  airsim.pbem.collision: (referee, one, other, heights)
  airsim.pbem.decorated: (referee, man, dealt_this_game=0)
  airsim.pbem.default_plot: (referee, limits)
  airsim.pbem.deploy: (referee, table, plane, placed=())
  airsim.pbem.firing_order: (referee, men)
  airsim.pbem.full_load: (referee, gun)
  airsim.pbem.has_shot: (referee, gun, ammunition)
  airsim.pbem.height_after: (referee, model, height, flown, earlier=None)
  airsim.pbem.heights_in_smoke: (referee, model, height, *, is_climbing=False)
  airsim.pbem.lateness: (referee, received, due)
  airsim.pbem.line_up: (referee, shooter, mount, target, others=(), abilities=())
  airsim.pbem.mat: (referee)
  airsim.pbem.may_fire: (referee, plane, gun, *, is_violent)
  airsim.pbem.may_tail: (referee, tailer, target)
  airsim.pbem.next_deadline: (referee, after)
  airsim.pbem.order_statuses: (campaign, found=None)
  airsim.pbem.pick_target: (referee, gunner, sightings, last_target=None, order=...)
  airsim.pbem.plot_cards: (referee, status, moves)
  airsim.pbem.plot_of: (plan)
  airsim.pbem.plot_text: (plot)
  airsim.pbem.promoted: (referee, man, model, gun=...)
  airsim.pbem.read_orders: (referee, text)
  airsim.pbem.share_of_kill: (referee, victim, firers)
  airsim.pbem.survives_crash: (referee, name)
  airsim.pbem.take_hit: (referee, model, plane, hit, crew=(), luck=None, *, is_from_flames=False)
  airsim.pbem.why_zoom_barred: (referee, limits, plot, place, card)
  airsim.pbem.wounded: (referee, plane, gun)
  airsim.simulate.Tally.interval: (self, count)
  airsim.simulate.Tally.to_frame: (self)
  airsim.simulate.simulate: (game, games, *, seed=0, options=None, bots=None, edition=None,
    executor=None, progress=None)
  airsim.wings.Archie: (gun, marker=None, level=None, reloading=0)
  airsim.wings.Condition: (hits=(), points=0, pilot=..., observer=..., is_left_barred=False,
    is_right_barred=False, engine_hits=0, smoke=0, fire=0, loss=None)
  airsim.wings.Crewman: (wounds=0, is_novice=False, jam=0, target=None, last_target=None)
  airsim.wings.DamageCard: (points, special=None, deck='')
  airsim.wings.Fate: (side, ending, model='scout', is_mission_done=False, is_burning_or_smoking=False,
    has_bombs=False, is_two_seater_on_table=False, name='', role=None)
  airsim.wings.Flight: (side, models, formation=..., aces=0, roles=(), are_novices=False, runs=(),
    pilots=())
  airsim.wings.Formation.station: (self, place)
  airsim.wings.Height: (level, counters=0)
  airsim.wings.Hit: (card, is_aimed=False)
  airsim.wings.Layout: (table, pieces=())
  airsim.wings.Layout.adding: (self, *pieces)
  airsim.wings.Layout.all: (self, kind)
  airsim.wings.Scenario.at_table: (self, referee, /, **options)
  airsim.wings.Scenario.score: (self, referee, /, *events, **options)
  airsim.wings.Scenario.set_up: (self, referee, /, **options)
  airsim.wings.Score.to_frame: (self)
  airsim.wings.SetUp.seen_by: (self, viewer)
  airsim.wings.Situation: (deck, flown=(), duties=(), has_altitude=False)
  airsim.wings.Table: (width, depth)
  airsim.wings.Table.distance_from: (self, edge, point)
  airsim.wings.Table.edge_crossed: (self, point)
  airsim.wings.Table.in_from: (self, edge, distance)
  airsim.wings.TableGame.after: (self, *events)
  airsim.wings.TableGame.events: (self)
  airsim.wings.TableGame.score: (self)
  airsim.wings.aa_machine_gun: (referee)
  airsim.wings.after_firing: (referee, man, target, cards)
  airsim.wings.aircraft: (referee, name)
  airsim.wings.aircraft_names: (referee)
  airsim.wings.as_flown: (referee, situation, shown, card, bars=...)
  airsim.wings.bomb_chateau: (referee, bombs)
  airsim.wings.burst_shell: (referee, archie, planes)
  airsim.wings.check_plan: (referee, situation, plan, bars=...)
  airsim.wings.cloud_density: (referee, month=None)
  airsim.wings.cloudy_quadrants: (referee, table, month=None)
  airsim.wings.collision: (referee, one, other, heights=...)
  airsim.wings.damage_deck: (referee, letter, without=(), packs=1)
  airsim.wings.damage_points: (referee, model, hit)
  airsim.wings.deploy: (referee, table, flight)
  airsim.wings.draw_damage: (referee, letter, purpose, without=(), meaning=..., packs=1)
  airsim.wings.edge_left_by: (referee, table, plane)
  airsim.wings.fly: (referee, plane, card)
  airsim.wings.ground_fire: (referee, weapon, post, plane, *, clouds=(), others=())
  airsim.wings.gun_card: (referee, name, pose)
  airsim.wings.gunner_after_phase: (referee, man, *, may_unjam=True)
  airsim.wings.has_aim: (referee, man, target, *, is_diving_on=False)
  airsim.wings.height_after: (referee, model, height, flown, *, is_laden=False)
  airsim.wings.is_game_over: (referee, attackers, defenders, *, has_mission_left)
  airsim.wings.is_neutralised: (referee, cards)
  airsim.wings.is_on_tail: (referee, tailer, target, *, others=(), clouds=())
  airsim.wings.legal_plans: (referee, situation, bars=...)
  airsim.wings.line_up: (referee, shooter, target, *, clouds=(), others=(), mount=None, has_blind_spot=False)
  airsim.wings.long_table: (referee)
  airsim.wings.manoeuvre: (referee, letter, card)
  airsim.wings.manoeuvre_deck: (referee, letter)
  airsim.wings.may_fire: (referee, man, *, after_steep=False)
  airsim.wings.may_tail: (referee, condition)
  airsim.wings.missions.Rack: (runs=0, hits=0, has_cleared=True)
  airsim.wings.missions.Readiness: (observer_wounds=0, is_using_guns=False, is_burning_or_smoking=False,
    pilot_wounds=0)
  airsim.wings.missions.Watch: (task, run=0, best=0)
  airsim.wings.missions.aeg_deck: (referee)
  airsim.wings.missions.aeg_duties: (referee, sheet)
  airsim.wings.missions.aeg_may_bomb: (referee, sheet, firing=())
  airsim.wings.missions.aeg_playsheet: (referee, *, engine_hits=(), smoke=(), fire=(), wounds=())
  airsim.wings.missions.aeg_shots: (referee, aeg, target)
  airsim.wings.missions.all_scenarios: ()
  airsim.wings.missions.attack_aerodrome: (referee, runs, strafing_cards=0)
  airsim.wings.missions.bail_out: (referee, balloon)
  airsim.wings.missions.balloon_strength: (referee)
  airsim.wings.missions.blow_up_balloon: (referee, balloon, planes)
  airsim.wings.missions.bomb_run: (referee, rack, plane, card, target, *, is_ready, on_any_card=False)
  airsim.wings.missions.bombing_score: (referee, bombs)
  airsim.wings.missions.bombing_scouts: (referee)
  airsim.wings.missions.cables: (referee, table, balloons)
  airsim.wings.missions.develop: (referee, passes)
  airsim.wings.missions.draw_hits: (referee, balloon, draws, *, is_incendiary=False)
  airsim.wings.missions.fatal_turn: (referee, balloon, turns)
  airsim.wings.missions.fire_rockets: (referee, count, plane, card, target)
  airsim.wings.missions.flame_draws: (referee, balloon)
  airsim.wings.missions.flaming_onion: (referee)
  airsim.wings.missions.fly_laden: (referee, scout, cards, *, dumps=False, must_stall=False)
  airsim.wings.missions.fly_near_troops: (referee, bases, plane)
  airsim.wings.missions.fly_over_targets: (referee, face_down, flight)
  airsim.wings.missions.fly_past_guns: (referee, guns, flight)
  airsim.wings.missions.hit_aeg: (referee, sheet, card, pose, shooter=None)
  airsim.wings.missions.hit_balloon: (referee, balloon, hit, *, is_incendiary=False)
  airsim.wings.missions.hit_train: (referee, train, part, card)
  airsim.wings.missions.is_ready: (referee, plane)
  airsim.wings.missions.is_snagged: (referee, hung, plane, card)
  airsim.wings.missions.is_straight_pass: (referee, *, is_straight, is_over_target)
  airsim.wings.missions.is_tank_alight: (referee, deck, without=(), packs=1)
  airsim.wings.missions.is_train_busted: (referee, score)
  airsim.wings.missions.keep_watch: (referee, watch, view, crew)
  airsim.wings.missions.land_balloon: (referee, balloon)
  airsim.wings.missions.lay_aerodrome_guns: (referee, table, spots)
  airsim.wings.missions.lay_targets: (referee, table, spots)
  airsim.wings.missions.lay_troops: (referee, table, spots)
  airsim.wings.missions.look_at: (referee, task, plane, target, clouds=())
  airsim.wings.missions.may_fly_laden: (referee, scout, card)
  airsim.wings.missions.observation_balloon: (referee, at=..., *, damage=0, flames=0)
  airsim.wings.missions.passes_along: (referee, plane, cards, target, firing_on=0)
  airsim.wings.missions.place_train: (referee, table, load=None, bound=..., spot=None)
  airsim.wings.missions.plan_aeg: (referee, cards, last=None, *, must_stall=False, has_altitude=False,
    is_laden=True)
  airsim.wings.missions.rescue_along: (referee, plane, cards, meadow, smoking_from=0, *, is_on_wing=False)
  airsim.wings.missions.rocket_strike: (referee, count, plane, card, target, dealt=(), others=())
  airsim.wings.missions.roll_attacker: (referee)
  airsim.wings.missions.roll_guns: (referee, power)
  airsim.wings.missions.roll_number: (referee, attacker)
  airsim.wings.missions.roll_scenario: (referee, attacker)
  airsim.wings.missions.roll_variant: (referee)
  airsim.wings.missions.run_train: (referee, train, others, phases, halted_after=0)
  airsim.wings.missions.scout_rack: (referee, model)
  airsim.wings.missions.seat_hit: (referee, card, pose, shooter)
  airsim.wings.missions.settle_tank: (referee, sheet, *, is_alight)
  airsim.wings.missions.shell_near_balloon: (referee, gun, marker, balloon)
  airsim.wings.missions.shoot_train: (referee, train, part, deck='A')
  airsim.wings.missions.target_type: (referee, name, rule_id='wings.strafing.target-type')
  airsim.wings.missions.troops_fire: (referee, train, plane)
  airsim.wings.missions.watch_along: (referee, task, plane, cards, target, firing_on=0)
  airsim.wings.missions.what_fits: (referee, table, players, models, kit=())
  airsim.wings.missions.wind_in: (referee, balloon)
  airsim.wings.move_cloud: (referee, cover, pose)
  airsim.wings.packs_needed: (referee, planes)
  airsim.wings.place_clouds: (referee, ground, month=None)
  airsim.wings.place_marker: (referee, archie, marker, level=None, *, clouds=())
  airsim.wings.plan_turns: (referee, situation, cards)
  airsim.wings.plane: (referee, side, pose, number=1, model='scout', *, altitude=None)
  airsim.wings.points_left: (referee, model, deck, cards, plane=None, *, is_aimed=False, without=())
  airsim.wings.roll_bombs: (referee, bombs)
  airsim.wings.scenario: (name, edition=None)
  airsim.wings.score_planes: (referee, fates, *, is_final=True)
  airsim.wings.scouts: (referee, side, planes=None, formation=..., aces=0, model='scout')
  airsim.wings.set_up_patrol: (referee, layout, attacker, defender, *, altitude=False, floor=False)
  airsim.wings.spotting_roll: (referee, attacker_aces=0, defender_aces=0)
  airsim.wings.square_table: (referee)
  airsim.wings.strafe: (referee, shooter, target, *, mount=None, clouds=(), others=())
  airsim.wings.straight_length: (referee, letter)
  airsim.wings.strays: (referee, planes)
  airsim.wings.take_hit: (referee, model, plane, hit, effects=...)
  airsim.wings.tightest_circle: (referee, letter, *, to_left)
  airsim.wings.train_score: (referee, damage, *, halted=False, exploded=False)
  airsim.wings.trench: (referee)
  airsim.wings.visible_damage: (referee, condition)
  airsim.wings.why_barred: (referee, situation, planned, card, bars=...)
  rulebook.notebook.Bars: (title, odds, came_up=None, colour=...)
  rulebook.notebook.Button: (label, move, barred='', is_main=False, wipes=False, face='')
  rulebook.notebook.Buttons: (label, *buttons, style='')
  rulebook.notebook.Choice: (options, default=None, slider=False, *, label='', more=False, cleared_by=())
  rulebook.notebook.Moves: (default='', most=500, rolls_afresh=False, *, label='', more=False,
    cleared_by=())
  rulebook.notebook.Note: (text)
  rulebook.notebook.Number: (low, high, default=None, step=1, unit='', limit=None, play=False,
    wording=None, *, label='', more=False, cleared_by=())
  rulebook.notebook.Position: (x, y, heading=0, *, label='', more=False, cleared_by=(), piece='',
    heading_was='')
  rulebook.notebook.Question: (text, *views, answer, mistakes, unit='', revealed=())
  rulebook.notebook.Result: (*views, ruling='', allowed=None, facts=None, odds=None, hide=(),
    share=None, controls=None, posed=None, again='', style='')
  rulebook.notebook.Rows: (title, headings, rows)
  rulebook.notebook.RuleSwitch: (default=False, *, label='', more=False, cleared_by=(), rule,
    figure='as_printed')
  rulebook.notebook.Spot: (x, y, *, label='', more=False, cleared_by=(), piece='')
  rulebook.notebook.Spots: (default='', most=500, *, label='', more=False, cleared_by=())
  rulebook.notebook.Switch: (default=False, *, label='', more=False, cleared_by=())
  rulebook.notebook.Text: (default='', hint='', limit=2000, lines=False, *, label='', more=False,
    cleared_by=())
  rulebook.notebook.bring_to_life: ()
  rulebook.notebook.demo: (name, /, *, kept=False, seed=3, **controls)
  rulebook.notebook.drill: (name, *makers)
  rulebook.notebook.edition: ()
  rulebook.notebook.figure: (thing)
  rulebook.notebook.play: (name, board, *, game='', guide=None)
  rulebook.notebook.rule: (*ids)
