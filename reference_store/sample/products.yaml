# item: [number, title, brand, price, cost, stock of each variant, rating, reviews], in dollars.
# A product has a variant for each combination of its own options, or else of its category's.
# `prices` overrides by the first option's code, and `stocks` by the end of a variant's id.

Rain Jackets:
  keywords: raincoat coat shell rainwear hiking
  care: Machine wash warm and tumble dry low to renew the water-repellent finish.
  options: &clothes {Size: [S, M, L, XL], Color: [Moss, Slate]}
  products:
    - item: [1042, Ridge Shell, Tarnwick, 189, 84, 30, 4.7, 412]
      summary: A waterproof three-layer jacket for hiking in all-day rain. Underarm zips and pockets that clear a hip belt.
      facts: {Waterproof: "Yes", Water column: "20,000 mm", Material: Recycled nylon, Weight: 380 g}
      options: {Size: [S, M, L, XL], Color: [Moss, Slate, Ember]}
      stocks: {XL-EMBER: 0, L-EMBER: 2}
    - item: [1043, Drizzle Rain Jacket, Fernway, 89, 36, 40, 4.3, 655]
      summary: A simple waterproof jacket for day hikes and commutes that packs into its own pocket.
      facts: {Waterproof: "Yes", Water column: "10,000 mm", Material: Polyester, Weight: 310 g}
    - item: [1044, Squall Alpine Jacket, Skerrow, 349, 162, 12, 4.8, 138]
      summary: A tough waterproof shell for mountain storms, with a hood that fits over a helmet.
      facts: {Waterproof: "Yes", Water column: "28,000 mm", Material: Nylon, Weight: 470 g}
      prices: {XL: 369}
    - item: [1045, Brume Légère Jacket, Valdorée, 159, 68, 26, 4.4, 97]
      summary: An ultralight waterproof layer for running and fast hiking. It rolls up to the size of an apple.
      facts: {Waterproof: "Yes", Water column: "15,000 mm", Material: Nylon, Weight: 165 g}
      sale: 127
    - item: [1046, Harbor Long Parka, Brackenfold, 219, 96, 14, 4.5, 184]
      summary: A lined, knee-length waterproof coat for town and wet dog walks.
      facts: {Waterproof: "Yes", Water column: "12,000 mm", Material: Recycled polyester, Weight: 720 g}
    - item: [1047, Puddle Kids' Jacket, Fernway, 54, 21, 25, 4.6, 203]
      summary: A waterproof jacket for children, with reflective trim and cuffs that let down as they grow.
      facts: {Waterproof: "Yes", Water column: "8,000 mm", Material: Polyester}
      options: {Size: [4Y, 6Y, 8Y, 10Y], Color: [Ember, Lake]}

Insulated Jackets:
  keywords: warm winter coat puffer puffy
  care: Machine wash cool and dry thoroughly before storing.
  options: *clothes
  products:
    - item: [1051, Hearth Down Jacket, Tarnwick, 249, 112, 15, 4.8, 321]
      summary: Light 800-fill down for cold evenings in camp. It stuffs into its own pocket.
      facts: {Insulation: Down, Weight: 340 g}
    - item: [1052, Smolder Synthetic Hoodie, Skerrow, 179, 78, 18, 4.5, 146]
      summary: Synthetic fill that stays warm when damp, with stretch panels for climbing.
      facts: {Insulation: Synthetic, Weight: 390 g}
    - item: [1053, Névé Expedition Parka, Valdorée, 429, 205, 3, 4.9, 41]
      summary: A box-baffled down parka for deep winter and high camps.
      facts: {Insulation: Down, Weight: 820 g}
    - item: [1054, Cinder Vest, Fernway, 79, 31, 20, 4.2, 88]
      summary: A quilted vest that warms your core and leaves your arms free.
      facts: {Insulation: Synthetic, Weight: 230 g}
      sale: 59

Fleeces:
  keywords: warm midlayer sweater
  options: *clothes
  products:
    - item: [1061, Bothy Fleece Pullover, Brackenfold, 74, 28, 32, 4.6, 509]
      summary: A thick, soft snap-neck fleece for cool mornings.
      facts: {Material: Recycled polyester, Weight: 420 g}
    - item: [1062, Lattice Grid Hoodie, Skerrow, 99, 41, 22, 4.7, 230]
      summary: Grid fleece that lets heat out on the climb and dries quickly.
      facts: {Material: Polyester, Weight: 280 g}
    - item: [1063, Everyday Zip Fleece, Fernway, 49, 18, 45, 4.2, 374]
      summary: A light full-zip layer that fits under a shell.
      facts: {Material: Polyester, Weight: 300 g}

Shirts:
  keywords: top clothing
  options: *clothes
  products:
    - item: [1071, Merino 200 Base Layer, Brackenfold, 85, 37, 28, 4.7, 298]
      summary: A warm long-sleeved thermal crew that stays fresh for days.
      facts: {Material: Merino wool, Weight: 220 g}
    - item: [1072, Mesa Sun Hoodie, Tarnwick, 59, 22, 34, 4.6, 267]
      summary: Airy UPF 50 cover for exposed summer trails.
      facts: {Material: Polyester, Weight: 160 g}
    - item: [1073, Switchback Tee, Fernway, 29, 9, 60, 4.3, 190]
      summary: A quick-drying T-shirt with seams set away from pack straps.
      facts: {Material: Recycled polyester}
    - item: [1074, Woodpile Flannel Shirt, Brackenfold, 69, 27, 16, 4.5, 112]
      summary: Heavy brushed flannel for the campfire and the drive home.
      facts: {Material: Organic cotton}

Pants:
  keywords: trousers hiking clothing
  options: {Size: [S, M, L, XL]}
  products:
    - item: [1081, Traverse Hiking Pants, Tarnwick, 89, 36, 27, 4.6, 344]
      summary: Stretchy, quick-drying pants with a zipped thigh pocket.
      facts: {Material: Nylon, Weight: 310 g}
    - item: [1082, Ridge Rain Pants, Tarnwick, 119, 52, 17, 4.4, 121]
      summary: Waterproof overpants with full side zips, so they go on without taking anything off.
      facts: {Waterproof: "Yes", Weight: 290 g}
    - item: [1083, Creek Shorts, Fernway, 45, 16, 38, 4.3, 156]
      summary: Light seven-inch shorts for hot trails and quick swims.
      facts: {Material: Nylon}
      sale: 32
    - item: [1084, Merino 200 Leggings, Brackenfold, 79, 34, 21, 4.6, 143]
      summary: A warm thermal base layer for skiing, winter walks and sleeping.
      facts: {Material: Merino wool}

Tents:
  keywords: shelter camping
  care: Dry it fully before storing. Stakes and guylines are included.
  products:
    - item: [1101, Alder 2 Tent, Quillfen, 279, 128, 34, 4.7, 386]
      summary: A freestanding two-person backpacking tent with two doors and two porches.
      facts: {Capacity: 2 person, Seasons: "3", Weight: 1.9 kg}
      notices: &fire {Fire and carbon monoxide: Keep all flames and heat sources away from the fabric. Never burn fuel inside a tent.}
    - item: [1102, Wisp 1 Tent, Quillfen, 329, 154, 16, 4.5, 119]
      summary: An ultralight solo backpacking shelter that pitches with two trekking poles.
      facts: {Capacity: 1 person, Seasons: "3", Weight: 0.7 kg}
      notices: *fire
    - item: [1103, Alder 3 Tent, Quillfen, 349, 161, 19, 4.6, 172]
      summary: Backpacking room for three, or for two and a dog.
      facts: {Capacity: 3 person, Seasons: "3", Weight: 2.4 kg}
      notices: *fire
    - item: [1104, Homestead 6 Tent, Fernway, 399, 188, 9, 4.4, 214]
      summary: A six-person family tent that you can stand up in, with a room divider.
      facts: {Capacity: 6 person, Seasons: "3", Weight: 9.1 kg}
      notices: *fire
      shipping: oversize
    - item: [1105, Cornice 2 Tent, Skerrow, 649, 318, 2, 4.8, 47]
      summary: A four-season, two-person dome that stands up to snow and winter gales.
      facts: {Capacity: 2 person, Seasons: "4", Weight: 3.3 kg}
      notices: *fire
    - item: [1106, Weekender 2 Tent, Fernway, 139, 61, 42, 4.2, 431]
      summary: An easy two-person dome for campgrounds and festivals. It goes up in five minutes.
      facts: {Capacity: 2 person, Seasons: "3", Weight: 2.8 kg}
      notices: *fire
      sale: 119

Sleeping Bags:
  keywords: camping sleep
  care: Store it loose, not in its stuff sack.
  options: &lengths {Length: [Regular, Long]}
  products:
    - item: [1121, Roost 20 Down Sleeping Bag, Quillfen, 299, 139, 14, 4.8, 205]
      summary: A warm three-season mummy bag that packs small for backpacking.
      facts: {Temperature rating: 20 °F, Insulation: Down, Weight: 920 g}
      prices: {LONG: 319}
    - item: [1122, Meadow 35 Sleeping Bag, Fernway, 89, 37, 36, 4.3, 318]
      summary: A roomy, washable summer bag that opens out into a blanket.
      facts: {Temperature rating: 35 °F, Insulation: Synthetic, Weight: 1.4 kg}
    - item: [1123, Roost 0 Winter Sleeping Bag, Quillfen, 449, 216, 4, 4.7, 58]
      summary: A deep hood and a draft collar for cold nights on snow.
      facts: {Temperature rating: 0 °F, Insulation: Down, Weight: 1.4 kg}
    - item: [1124, Wisp 30 Quilt, Quillfen, 229, 104, 11, 4.6, 93]
      summary: An ultralight quilt that straps to your pad and lets side sleepers turn.
      facts: {Temperature rating: 30 °F, Insulation: Down, Weight: 560 g}

Sleeping Pads:
  keywords: camping mat mattress
  products:
    - item: [1141, Loft Air Pad, Quillfen, 139, 60, 24, 4.5, 241]
      summary: Three quiet, insulated inches for backpacking. A pump sack is included.
      facts: {R-value: "4.2", Weight: 480 g}
      options: *lengths
      prices: {LONG: 159}
    - item: [1142, Concertina Foam Pad, Fernway, 39, 14, 70, 4.4, 362]
      summary: Folding foam that cannot puncture and doubles as a seat.
      facts: {R-value: "2.0", Weight: 400 g}
    - item: [1143, Homestead Double Pad, Fernway, 199, 92, 0, 4.7, 126]
      summary: A four-inch self-inflating bed for two.
      facts: {R-value: "6.5", Weight: 4.2 kg}
      shipping: oversize

Hiking Boots:
  keywords: footwear walking
  care: Brush off mud and dry away from direct heat.
  options: &feet {Size: ["7", "8", "9", "10", "11", "12"]}
  products:
    - item: [1201, Scree Mid Boot, Cairnsole, 169, 76, 25, 4.6, 527]
      summary: A waterproof mid boot for rough day hikes that needs almost no breaking in.
      facts: {Waterproof: "Yes", Material: Suede and mesh, Weight: 960 g a pair}
      stocks: {"12": 0}
    - item: [1202, Drover Leather Boot, Cairnsole, 259, 121, 10, 4.8, 233]
      summary: A stiff, waterproof boot for heavy loads. It can be resoled.
      facts: {Waterproof: "Yes", Material: Leather, Weight: 1.4 kg a pair}
    - item: [1203, Arête Mountain Boot, Valdorée, 379, 182, 4, 4.7, 52]
      summary: An insulated, waterproof alpine boot that takes semi-automatic crampons.
      facts: {Waterproof: "Yes", Material: Leather, Weight: 1.6 kg a pair}
    - item: [1204, Footpath Wide Boot, Fernway, 109, 46, 22, 4.2, 198]
      summary: A breathable, unlined boot with a wide toe box for dry summer trails.
      facts: {Waterproof: "No", Material: Mesh, Weight: 840 g a pair}
      sale: 87
    - item: [1205, Drift Winter Boot, Cairnsole, 189, 85, 13, 4.5, 140]
      summary: A warm, waterproof snow boot with a sole that grips packed ice.
      facts: {Waterproof: "Yes", Material: Rubber and leather, Weight: 1.3 kg a pair}

Shoes:
  keywords: footwear sneakers
  options: *feet
  products:
    - item: [1221, Fleet Trail Running Shoe, Cairnsole, 135, 58, 24, 4.5, 389]
      summary: A cushioned trail runner with deep lugs and a rock plate.
      facts: {Drop: 6 mm, Weight: 580 g a pair}
    - item: [1222, Slab Approach Shoe, Skerrow, 145, 64, 9, 4.4, 76]
      summary: Sticky rubber for scrambling and the hike to the crag.
      facts: {Material: Suede, Weight: 760 g a pair}
    - item: [1223, Ford River Sandal, Cairnsole, 69, 26, 19, 4.3, 211]
      summary: A secure, quick-drying sandal for stream crossings and camp.
      facts: {Weight: 460 g a pair}

Socks:
  keywords: clothing
  options: {Size: [S, M, L]}
  products:
    - item: [1251, Merino Hiking Socks, Brackenfold, 22, 7.5, 120, 4.8, 944]
      summary: Cushioned crew socks with a seamless toe.
      facts: {Material: Merino wool}
    - item: [1252, Fleet Running Socks, Cairnsole, 15.5, 5, 90, 4.5, 301]
      summary: Thin ankle socks that dry fast and keep grit out.
      facts: {Material: Nylon}
    - item: [1253, Drift Winter Socks, Brackenfold, 28, 10, 55, 4.7, 187]
      summary: Thick, warm knee socks for snow days.
      facts: {Material: Merino wool}

Backpacks:
  keywords: pack rucksack bag
  products:
    - item: [1301, Ramble 22 Daypack, Tarnwick, 85, 35, 40, 4.6, 468]
      summary: A day hiking pack with a ventilated back and a sleeve for a reservoir.
      facts: {Volume: 22 L, Weight: 640 g}
      options: {Color: [Moss, Slate, Ember]}
    - item: [1302, Overland 55 Pack, Tarnwick, 229, 103, 17, 4.7, 276]
      summary: An adjustable frame that carries a week's backpacking load in comfort.
      facts: {Volume: 55 L, Weight: 1.7 kg}
      options: {Torso: [Short, Regular, Long]}
    - item: [1303, Wisp 40 Pack, Quillfen, 199, 91, 12, 4.5, 104]
      summary: An ultralight roll-top for loads of up to 12 kg.
      facts: {Volume: 40 L, Weight: 790 g}
    - item: [1304, Fleet 8 Running Pack, Cairnsole, 109, 45, 21, 4.4, 132]
      summary: A bounce-free vest with two soft flasks.
      facts: {Volume: 8 L, Weight: 240 g}
    - item: [1305, Sprout 12 Kids' Pack, Fernway, 39, 14, 33, 4.6, 89]
      summary: A small pack for children, with a whistle in the chest buckle.
      facts: {Volume: 12 L, Weight: 300 g}
    - item: [1306, Ferry 30 Dry Pack, Skerrow, 129, 56, 0, 4.5, 71]
      summary: A welded, waterproof roll-top for paddling and wet commutes.
      facts: {Waterproof: "Yes", Volume: 30 L, Weight: 880 g}

Headlamps:
  keywords: head torch lamp light flashlight
  products:
    - item: [1401, Beacon 400 Headlamp, Glimwick, 44.95, 18, 240, 4.7, 812]
      summary: A rechargeable all-rounder for camping and night hiking, with a red mode and a lock.
      facts: {Brightness: 400 lumens, Power: USB-C, Weight: 78 g}
    - item: [1402, Firefly 200 Headlamp, Glimwick, 24.95, 9, 310, 4.4, 590]
      summary: A simple one-button light for camp chores. Three AAA batteries are included.
      facts: {Brightness: 200 lumens, Power: AAA, Weight: 70 g}
    - item: [1403, Nightrun 900 Headlamp, Glimwick, 89, 39, 150, 4.6, 174]
      summary: A bright, rechargeable, waterproof beam for running, balanced by a rear battery.
      facts: {Waterproof: "Yes", Brightness: 900 lumens, Power: USB-C, Weight: 125 g}
    - item: [1404, Étoile Mini Headlamp, Valdorée, 34, 13, 180, 4.3, 128]
      summary: An ultralight rechargeable spare that hides in a pocket.
      facts: {Brightness: 250 lumens, Power: USB-C, Weight: 32 g}

Lanterns:
  keywords: lamp light camping
  products:
    - item: [1421, Hearthglow Lantern, Glimwick, 49, 20, 64, 4.7, 263]
      summary: A dimmable, rechargeable table light that runs for up to 150 hours.
      facts: {Brightness: 500 lumens, Power: USB-C}
    - item: [1422, Sunjar Solar Lantern, Glimwick, 27, 10, 48, 4.2, 177]
      summary: It folds flat and charges on your pack during the day.
      facts: {Brightness: 90 lumens, Power: Solar}
    - item: [1423, Pip Clip Light, Glimwick, 9.5, 3, 140, 4.1, 66]
      summary: A thumb-sized marker for a zipper or a dog's collar.
      facts: {Brightness: 15 lumens, Power: Coin cell}
      notices: {Coin battery: Contains a coin battery that can cause serious injury or death if swallowed. Keep away from children. Seek medical help at once if it is swallowed.}

Water Bottles:
  keywords: flask canteen hydration drink
  care: Wash by hand in warm soapy water.
  products:
    - item: [1501, Spring 1 L Water Bottle, Kettlefern, 16, 5, 400, 4.7, 1204]
      summary: A tough, leakproof wide-mouth bottle for every day and every hike.
      facts: {Volume: 1 L, Material: Copolyester, Weight: 170 g}
    - item: [1502, Frost Insulated Water Bottle, Kettlefern, 34, 12, 260, 4.8, 876]
      summary: Double-walled steel keeps drinks cold for 24 hours or hot for 12.
      facts: {Volume: 750 ml, Material: Stainless steel, Weight: 360 g}
    - item: [1503, Rollup Soft Water Bottle, Kettlefern, 14, 4, 220, 4.2, 243]
      summary: An ultralight bottle that collapses as you drink.
      facts: {Volume: 1 L, Material: TPU, Weight: 40 g}
    - item: [1504, Sprout Kids' Water Bottle, Fernway, 18, 6, 190, 4.5, 165]
      summary: A small bottle for children, with a covered straw that does not spill.
      facts: {Volume: 400 ml, Material: Stainless steel, Weight: 150 g}

Water Filters:
  keywords: purifier treatment hydration backpacking
  products:
    - item: [1521, Clearrun Squeeze Filter, Kettlefern, 42, 17, 75, 4.6, 498]
      summary: A pocket hollow-fiber filter that treats a liter in under a minute.
      facts: {Pore size: 0.1 micron, Weight: 65 g}
      notices: &filter {Limits of filtration: "Does not remove viruses, chemicals or salt. Replace the filter if it has frozen."}
    - item: [1522, Clearrun Gravity Filter, Kettlefern, 99, 43, 23, 4.7, 151]
      summary: Hang it from a branch and it treats four liters for the group.
      facts: {Pore size: 0.1 micron, Weight: 320 g}
      notices: *filter

Stoves:
  keywords: burner cooker cooking camping
  products:
    - item: [1601, Spark Pocket Stove, Kettlefern, 49, 20, 58, 4.7, 433]
      summary: A folding gas burner for backpacking that simmers as well as it boils.
      facts: {Fuel: Isobutane, Weight: 74 g}
      notices: &stove {Carbon monoxide: "For outdoor use only. This stove gives off carbon monoxide, which has no smell and can kill. Never use it in a tent, vehicle or building."}
    - item: [1602, Geyser Fast-Boil Stove, Kettlefern, 129, 57, 26, 4.8, 287]
      summary: A windproof burner and pot in one. It boils half a liter in two minutes.
      facts: {Fuel: Isobutane, Weight: 390 g}
      notices: *stove
    - item: [1603, Homestead Two-Burner Stove, Fernway, 149, 68, 3, 4.5, 162]
      summary: Two strong burners and wind shields for family meals.
      facts: {Fuel: Propane, Weight: 5.2 kg}
      notices: *stove

Camp Kitchen:
  keywords: cooking cookware camping
  products:
    - item: [1621, Isobutane Fuel Canister, Kettlefern, 7.5, 3, 200, 4.8, 356]
      summary: Threaded gas for about an hour of stove time. Pickup or local delivery only.
      facts: {Net weight: 230 g}
      notices: {Extremely flammable: "Gas under pressure. Keep away from heat and flames, do not puncture, and store below 120 °F."}
      shipping: flammable
    - item: [1622, Titanium 750 Pot, Kettlefern, 45, 19, 44, 4.7, 219]
      summary: An ultralight solo pot with room inside for a burner and its gas.
      facts: {Material: Titanium, Weight: 105 g}
    - item: [1623, Nesting Family Cookset, Fernway, 79, 33, 18, 4.4, 108]
      summary: Two pots, a frying pan and four plates in one bundle.
      facts: {Material: Aluminum, Weight: 1.5 kg}
    - item: [1624, Café Sentier Coffee Press, Valdorée, 36, 14, 52, 4.6, 194]
      summary: An insulated press that brews two cups. A good gift for early risers.
      facts: {Material: Stainless steel, Volume: 500 ml}
    - item: [1625, Speckle Enamel Mug, Fernway, 14, 4, 130, 4.5, 247]
      summary: A classic cup for coffee by the fire, and an easy gift.
      facts: {Material: Enameled steel, Volume: 350 ml}
    - item: [1626, Long Titanium Spork, Kettlefern, 11, 3.5, 160, 4.6, 335]
      summary: A spoon and fork that reaches the bottom of a meal pouch.
      facts: {Material: Titanium, Weight: 18 g}
    - item: [1627, Icehouse 35 Cooler, Fernway, 179, 84, 7, 4.5, 92]
      summary: A hard cooler that holds ice for four days.
      facts: {Volume: 35 L, Weight: 7.8 kg}
      shipping: oversize
    - item: [1628, Whittler Folding Knife, Skerrow, 39, 15, 47, 4.7, 281]
      summary: A pocket knife with a beech handle and a three-inch locking blade.
      facts: {Material: Stainless steel, Weight: 68 g}
      notices: {Sharp blade: Keep away from children. Local law may restrict carrying a locking knife.}

Trail Food:
  keywords: meal snack backpacking
  products:
    - item: [1651, Jalapeño Bean Chili, Kettlefern, 10.5, 4.2, 110, 4.4, 139]
      summary: A freeze-dried vegan dinner that is ready in ten minutes.
      facts: {Energy: 620 kcal, Diet: Vegan}
      notices: {Allergens: Contains soy.}
    - item: [1652, Crème Brûlée Oatmeal, Valdorée, 7, 2.6, 85, 4.3, 74]
      summary: A sweet, hot breakfast made in its own pouch.
      facts: {Energy: 480 kcal, Diet: Vegetarian}
      notices: {Allergens: Contains milk and egg.}
    - item: [1653, Peanut and Date Bars, Fernway, 15, 6, 95, 4.5, 222]
      summary: A box of six energy bars that stay soft in the cold.
      facts: {Energy: 240 kcal each, Diet: Vegan}
      notices: {Allergens: Contains peanuts. May contain tree nuts.}

Camp Furniture:
  keywords: camping
  products:
    - item: [1701, Perch Folding Chair, Quillfen, 89, 37, 37, 4.6, 309]
      summary: A supportive seat that packs down to the size of a loaf.
      facts: {Load limit: 120 kg, Weight: 890 g}
    - item: [1702, Slat Roll-Top Table, Fernway, 69, 29, 15, 4.3, 84]
      summary: A steady aluminum table for four.
      facts: {Weight: 3.1 kg}
    - item: [1703, Siesta Double Hammock, Quillfen, 65, 25, 41, 4.7, 396]
      summary: Room for two, with wide straps that spare the trees.
      facts: {Load limit: 180 kg, Weight: 620 g}
      sale: 52
    - item: [1704, Nod Inflatable Pillow, Quillfen, 29, 10, 66, 4.3, 188]
      summary: A soft-faced pillow that packs smaller than a lemon.
      facts: {Weight: 70 g}

Accessories:
  keywords: clothing
  products:
    - item: [1751, Bothy Wool Beanie, Brackenfold, 28, 9, 58, 4.7, 254]
      summary: A warm ribbed winter hat that does not itch. An easy gift.
      facts: {Material: Merino wool}
      options: {Color: [Moss, Slate, Ember]}
    - item: [1752, Mesa Sun Hat, Tarnwick, 38, 14, 43, 4.5, 147]
      summary: A wide UPF 50 brim with a chin cord for windy ridges.
      facts: {Material: Nylon}
    - item: [1753, Squall Winter Gloves, Skerrow, 75, 31, 20, 4.4, 116]
      summary: Warm, waterproof gloves with leather palms.
      facts: {Waterproof: "Yes", Insulation: Synthetic}
      options: {Size: [S, M, L]}
    - item: [1754, Touch Liner Gloves, Fernway, 22, 7, 62, 4.2, 173]
      summary: Thin gloves for cool starts that work on a touchscreen.
      facts: {Material: Polyester}
      options: {Size: [S, M, L]}

Trail Equipment:
  keywords: hiking accessories
  products:
    - item: [1801, Stride Carbon Trekking Poles, Skerrow, 139, 60, 29, 4.6, 218]
      summary: A pair of light folding poles with cork grips.
      facts: {Material: Carbon fiber, Weight: 340 g a pair}
    - item: [1802, Footpath Trekking Poles, Fernway, 59, 23, 51, 4.4, 347]
      summary: A sturdy pair of adjustable walking sticks with lever locks.
      facts: {Material: Aluminum, Weight: 520 g a pair}
    - item: [1803, Bearing Baseplate Compass, Skerrow, 32, 12, 39, 4.8, 163]
      summary: A map compass with adjustable declination for navigation off the trail.
      facts: {Weight: 40 g}
    - item: [1804, Daytrip First Aid Kit, Fernway, 29, 11, 88, 4.7, 402]
      summary: Dressings, blister care and tweezers for up to four people.
      facts: {Weight: 210 g}
    - item: [1805, Bog Gaiters, Tarnwick, 49, 19, 24, 4.5, 95]
      summary: Knee-high waterproof covers that keep out mud and snow.
      facts: {Waterproof: "Yes", Weight: 230 g a pair}
    - item: [1806, Rime Ice Spikes, Skerrow, 65, 27, 1, 4.7, 209]
      summary: Pull-on steel traction for frozen winter paths.
      facts: {Weight: 360 g a pair}
    - item: [1807, Heron 8x32 Binoculars, Glimwick, 159, 73, 13, 4.6, 81]
      summary: Bright, fog-proof optics, and a fine gift for a birdwatcher.
      facts: {Weight: 470 g}
    - item: [1808, Reserve 10K Power Bank, Glimwick, 45, 19, 57, 4.4, 236]
      summary: A rugged USB-C battery that charges a phone twice.
      facts: {Capacity: "10,000 mAh", Weight: 190 g}
    - item: [1809, Glacier Polarized Sunglasses, Valdorée, 95, 36, 0, 4.5, 67]
      summary: Dark lenses and removable side shields for snow and water.
      facts: {Weight: 30 g}
    - item: [1810, Ferry Dry Sack, Skerrow, 19, 6, 72, 4.6, 258]
      summary: A waterproof roll-top dry bag for spare clothes.
      facts: {Waterproof: "Yes"}
      options: {Volume: [5 L, 10 L, 20 L]}
      prices: {10L: 24, 20L: 29}
    - item: [1811, Quick-Dry Travel Towel, Fernway, 21, 7, 69, 4.3, 154]
      summary: A full-size microfiber towel that dries in an hour.
      facts: {Weight: 150 g}
    - item: [1812, Larder Bear Canister, Quillfen, 84, 39, 16, 4.5, 102]
      summary: Hard-sided storage for five days of food.
      facts: {Volume: 8 L, Weight: 1 kg}

Spares and Repairs:
  keywords: accessories
  products:
    - item: [1851, Alder 2 Tent Footprint, Quillfen, 39, 14, 31, 4.6, 98]
      summary: A fitted groundsheet that protects the floor of the Alder 2.
      facts: {Weight: 210 g}
    - item: [1852, Anchor Tent Stakes, Quillfen, 16, 5, 125, 4.7, 274]
      summary: Six Y-shaped aluminum pegs that hold in hard ground.
      facts: {Weight: 84 g}
    - item: [1853, Mend Repair Tape, Fernway, 8, 2.4, 145, 4.8, 319]
      summary: Clear patches for torn fabric and punctured pads.
    - item: [1854, Renew Wash-In Proofer, Tarnwick, 17, 6, 54, null, 0]
      summary: Restores the water-repellent finish of up to three garments.
      facts: {Volume: 300 ml}

Climbing Gear:
  keywords: crag
  products:
    - item: [1901, Crux Climbing Harness, Skerrow, 72, 31, 14, 4.6, 123]
      summary: A padded all-round harness with adjustable leg loops.
      facts: {Weight: 350 g}
      options: {Size: [S, M, L]}
      notices: &climbing {Climbing is dangerous: "Get qualified instruction, read the maker's instructions, and inspect this equipment before every use. Retire it after a severe impact."}
    - item: [1902, Crux Climbing Helmet, Skerrow, 79, 34, 18, 4.7, 91]
      summary: Light, vented protection from above and from the side.
      facts: {Weight: 240 g}
      notices: *climbing
    - item: [1903, Crux Chalk Bag, Skerrow, 19, 6, 36, 4.4, 57]
      summary: A fleece-lined pouch with a belt and a brush loop.
      status: paused
    - item: [1904, Crux Bouldering Mat, Skerrow, 189, 90, 0, null, 0]
      summary: A folding crash pad with shoulder straps.
      shipping: oversize
      status: draft

Gift Cards:
  keywords: voucher present
  products:
    - item: [1951, Fernway Gift Card, Fernway, 25, 0, null, null, 0]
      summary: Good for anything in the shop, and it never expires.
      options: {Dollars: ["25", "50", "100"]}
      prices: {"50": 50, "100": 100}
