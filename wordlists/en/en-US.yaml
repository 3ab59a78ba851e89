# American English. The dictionary's sounds are American already, and the decks are British.
# Model-written. The word on the card, where it is another one; the British word then counts as a guess.
cards: {
  aerial: antenna, aeroplane: airplane, apologise: apologize, armour: armor, aubergine: eggplant,
  bath: bathtub, bin: trash can, biscuit: cookie, bucket and spade: pail and shovel, bulrush: cattail,
  candyfloss: cotton candy, caravan: camper, catapult: slingshot, chilli: chili pepper, chopping board: cutting board,
  cinema: movie theater, clothes peg: clothespin, cockerel: rooster, cog: gear, digger: excavator, dinner jacket: tuxedo,
  dog lead: leash, doughnut: donut, drawing pin: thumbtack, dressing gown: bathrobe, dummy: pacifier, dungarees: overalls,
  exclamation mark: exclamation point, film: movie, fire engine: fire truck, flavour: flavor, football: soccer, gherkin: pickle,
  harbour: harbor, holiday: vacation, ice lolly: popsicle, jewellery: jewelry, jug: pitcher, jumper: sweater, kennel: doghouse,
  ladybird: ladybug, lasagne: lasagna, life ring: life preserver, lift: elevator, lorry: truck, motorbike: motorcycle,
  motorway: highway, moustache: mustache, nappy: diaper, neighbour: neighbor, nursery school: preschool, omelette: omelet,
  paper plane: paper airplane, parcel: package, pavement: sidewalk, petrol: gasoline, ping-pong bat: ping-pong paddle,
  plait: braid, pocket money: allowance, porridge: oatmeal, postbox: mailbox, postman: mailman, pram: baby carriage,
  prawn: shrimp, puncture: flat tire, pushchair: stroller, pyjamas: pajamas, queue: line, railway: railroad,
  rubbish: garbage, rumour: rumor, sailing boat: sailboat, shop: store, shopping trolley: shopping cart,
  skipping rope: jump rope, sledge: sled, socket: outlet, spanner: wrench, street lamp: streetlight, sweets: candy,
  tap: faucet, theatre: theater, tick: check mark, timetable: schedule, torch: flashlight, trainers: sneakers,
  tram: streetcar, trousers: pants, tyre: tire, underground: subway, waistcoat: vest, wardrobe: closet,
  windscreen: windshield, yoghurt: yogurt, zip: zipper}
