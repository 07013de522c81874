# No meaning states a figure: the rule does that, and an edition can change it.
Area Flak: {rule: convoy.area-flak-start, means: "The whole convoy's fire, met on the way in and on the way out."}
Bomb Rating: {rule: basics.bombing, means: How many cards a bomber turns when it bombs.}
element: {rule: basics.elements, means: "A Leader and his Wingman, or a Leader alone."}
IMS: {rule: basics.deck, means: "In My Sights: the ordinary card for firing."}
Ingress: {rule: missions.length, means: "The turn in which the bombers run in, and name their ships."}
mini-hand: {rule: solitaire.mini-hand, means: "A few cards drawn for one attack or one defence, and then thrown in."}
OotS: {rule: basics.deck, means: "Out of the Sun: a card for firing that is hard to answer."}
Spoiled Attack: {rule: basics.responses, means: A card that cancels one attack.}
Target Flak: {rule: basics.flak, means: One ship's fire at the aircraft that is attacking it.}
Turret Support: {rule: solitaire.bomber-hand, means: Extra cards for a bomber whose neighbours' gunners help it.}
