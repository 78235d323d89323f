import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { coverageOf } from "./coverage.ts";

function city(name, fields = {}) {
  return { name, href: name, postcodeAreas: [], otherNames: [], districts: [], nearbyAreas: [], ...fields };
}

/** The shipped cities. Each field that matters here is one line of TOML that is also JSON. */
function citiesIn(folder) {
  const at = new URL(`../../${folder}/locations/`, import.meta.url);
  return readdirSync(at).map((file) => {
    const text = readFileSync(new URL(file, at), "utf8");
    const all = (key) => [...text.matchAll(new RegExp(`^${key} = (.*)`, "gm"))].flatMap(([, json]) => JSON.parse(json));
    const [name, ...suburbs] = all("name");
    return city(name, {
      postcodeAreas: all("postcode_areas"),
      otherNames: all("other_names"),
      districts: [...suburbs, ...all("neighbourhoods")].map((name) => ({ name })),
      nearbyAreas: all("nearby_areas"),
    });
  });
}

const FIRMS = {
  sample: citiesIn("data"),
  "sole trader": citiesIn("starters/sole-trader"),
  branches: citiesIn("starters/branches"),
  awkward: [
    city("St Albans", { postcodeAreas: ["AL", "SW1A", "CR0"], districts: [{ name: "Newtown" }] }),
    city("Harpenden", { postcodeAreas: ["AL5", "EC1", "W1-W3", "A"], districts: [{ name: "Newtown" }] }),
  ],
};

/** For each firm, the verdict with what it names (or else the first city), and the searches that give it. */
const ANSWERS = {
  sample: {
    "yes Leeds": ["Leeds.", " LEEDS "],
    "yes Newcastle upon Tyne": ["Newcastle upon Tyne", "newcastle-upon-tyne"],
    "yes Brighton and Hove": ["Brighton and Hove", "brighton & hove"],
    "yes Camden/London": ["Camden", "Camden, London"],
    "yes Selly Oak/Birmingham": ["sellyoak"],
    "yes E14/London": ["e14", "E 14", "Poplar E14", "Poplar E14, UK", "4 High Street, Poplar E14"],
    "yes M14/Manchester": [
      "Fallowfield M14",
      "Fallowfield M 14",
      "M 14 Fallowfield",
      "M14 near the university",
      "on M14",
      "BMW X5 in M14",
      "M14 2nd floor",
    ],
    "yes B17/Birmingham": ["22 High Street, Harborne, B17", "my postcode is B17", "off the M5, B17"],
    "yes E8/London": ["E8 Hackney", "HackneyE8", "locked out of my flat E8", "flat, E8", "Flat 2 E8", "E8 at 2am"],
    "yes G12/Glasgow": ["G12 Hillhead"],
    "yes W11/London": ["Notting Hill W11", "Notting Hill Gate, W.11"],
    "yes E2/London": ["Bethnal Green E2"],
    "yes N1/London": ["N1 London", "N1 Old Street"],
    "yes NW3/London": ["Hampstead, N.W.3"],
    "yes M20/Manchester": ["Didsbury M20", "M20 Manchester", "in the M20 area", "Wilmslow Road, M20"],
    "yes SW1A 1AA/London": ["sw1a1aa"],
    "yes M1 1AE/Manchester": ["M1 1AE.", "m11ae", "M 1 1 A E", "Flat B2, 3 Chester Road, M1 1AE"],
    "yes M1/Manchester": [" m1 ", "M1 1", "M1 1A", "Manchester M1"],
    "yes LS1 4AB/Leeds": ["10 High St, Leeds LS1 4AB", "off the A1, ls14ab, UK", "LS1 4AB Chester"],
    "yes LS1 1AB/Leeds": ["LS11AB"],
    "yes LS11/Leeds": ["LS11", "LS11 5", "LS11 Leeds"],
    "yes LS10 1AB/Leeds": ["LS1O 1AB"],
    "yes LS9 0AB/Leeds": ["LS9 OAB", "ls9oab"],
    "yes OX1/Oxford": ["0X1"],
    "yes YO1 7HH/York": ["Y01 7HH"],
    "yes LS1 4AP/Leeds": ["LSI 4AP", "lsl4ap", "2 Mill Hill, LSI 4AP"],
    "yes SW1A 2AA/London": ["SWIA 2AA"],
    "yes B4/Birmingham": ["B4", "im in b4", "Birmingham B4"],
    "yes M8/Manchester": ["my postcode is m8", "Cheetham Hill M8", "M8 locksmith services", "Salford M8"],
    "yes E7/London": ["Forest Gate E7"],
    "yes CF10/Cardiff": ["Cardiff Bay CF10"],
    "yes Clapham/London": ["Clapham"],
    "guess Glasgow": ["M8 Glasgow", "Glasgow M8"],
    "guess Bristol": ["M4 Bristol", "cheers m8 im in Bristol"],
    "guess M4/Manchester": ["M4 Reading services", "M4 Leigh Delamere services"],
    "guess B4/Birmingham": ["need someone b4 9pm in Reading", "Ward B4 Truro hospital"],
    "guess L8/Liverpool": ["sorry its l8 im in Hull"],
    "guess E5/London": ["Bay E5 Luton airport", "at gate E5"],
    "near Pudsey/Leeds": ["Pudsey"],
    "near Gateshead/Newcastle": ["Gateshead"],
    "near Salford/Manchester": ["Salford"],
    "near St Helens/Liverpool": ["Saint Helens", "St. Helen's"],
    "alike Leeds": ["Leads", "Leesd", "lee"],
    "guess Leeds": ["Leeds, UK", "London Road, Leeds", "M1 near Leeds", "Flat E1, Leeds", "M62 Leeds", "Leeds b4 6pm"],
    "guess London": ["North London"],
    "guess Newcastle": ["Newcastle-under-Lyme"],
    "alike Edinburgh": ["Edinborgh", "Edinbrugh"],
    "alike Solihull/Birmingham": ["Hull"],
    "alike Chesterfield/Sheffield": ["Chester"],
    "alike Southampton": ["Hampton"],
    "more Leeds": ["LS"],
    "guess SO20/Southampton": ["Poole so 20 minutes away"],
    "guess S24/Sheffield": ["Truro M&S 24 High St"],
    "guess G4/Glasgow": ["Truro, stand G4"],
    "guess E4/London": ["Gatwick car park E4", "Flat E4", "E4 Mill House, Chester CH1"],
    "guess M6/Manchester": [
      "M6 services",
      "M6 1st services",
      "on the M6 near Carlisle",
      "M6, near Carlisle",
      "junction 15, M6",
      "M6 J40",
      "M6 Preston",
      "Carlisle, M6",
      "M6 southbound",
      "M6 north",
      "Tebay services M6",
      "stuck on the M6 2am",
    ],
    "more Glasgow": ["LA", "NN"],
    "more London": ["SW"],
    none: [
      "London Road CH1 1AA",
      "Leeds CH1",
      "Croydon CR0 1AA",
      "ZZ9 9ZZ",
      "B1234",
      "on the B6265",
      "Hackney",
      "Headingley",
      "Flat B1, Chester CH1",
      "Audi A3",
      "CH1 1AA near M1 1st junction",
      "B2B",
      "Poole",
      "?!",
      "123",
    ],
  },
  "sole trader": {
    "yes HG2 8AB/Harrogate": ["HG2 8AB"],
    "yes LS22/Wetherby": ["ls22", "B2 Mill House, LS22", "LS22, B2 Mill House"],
    "yes YO26 9AA/Green Hammerton": ["YO26 9AA"],
    "yes Ripon/Harrogate": ["ripon"],
    "near York/Green Hammerton": ["York"],
    "more Otley": ["LS", "LS2"],
    "more Wetherby": ["LS2 2"],
    none: ["LS1 4AP", "YO21 1AA", "LS2 1AB", "LS21AB", "HG6", "Harrogate HG12 1AA"],
  },
  branches: {
    "yes Tŷ-du/Newport": ["ty du", "TŶ-DU"],
    "yes Cwmbrân/Newport": ["cwmbran"],
    "yes Caerdydd/Cardiff": ["caerdydd"],
    "yes SA1/Swansea": ["SA1"],
    none: ["SA10", "SA11AAA", "CF31 1AA"],
  },
  awkward: {
    "yes St Albans": ["Saint Albans"],
    "yes Newtown/St Albans, Newtown/Harpenden": ["Newtown"],
    "yes Newtown/Harpenden": ["Newtown, Harpenden"],
    "yes AL5/Harpenden": ["AL5"],
    "yes SW1A/St Albans": ["SW1A"],
    "yes EC1V/Harpenden": ["EC1V"],
    "yes W1D 3QU/Harpenden": ["W1D 3QU"],
    "yes CR0 1AA/St Albans": ["CRO 1AA"],
    "more St Albans": ["SW1"],
    none: ["SW1P", "SW10", "EC10", "W11", "layby on the A1"],
  },
};

function summary({ verdict, places, cities }) {
  const named = places.map(({ name, city }) => (name.startsWith(city.name) ? name : `${name}/${city.name}`));
  return verdict === "none" ? verdict : `${verdict} ${named.join(", ") || cities[0].name}`;
}

for (const [firm, answers] of Object.entries(ANSWERS)) {
  const cover = coverageOf(FIRMS[firm]);
  for (const [expected, searches] of Object.entries(answers)) {
    test(`${firm}: ${expected}`, () => {
      for (const search of searches) assert.equal(summary(cover(search)), expected, search);
    });
  }
}

test("every listed name is covered, and every other nearby area is near", () => {
  for (const cities of Object.values(FIRMS)) {
    const cover = coverageOf(cities);
    const own = cities.flatMap((city) => [city.name, ...city.otherNames, ...city.districts.map(({ name }) => name)]);
    for (const name of [...own, ...cities.flatMap((city) => city.nearbyAreas)]) {
      assert.equal(cover(name).verdict, own.includes(name) ? "yes" : "near", name);
    }
  }
});

test("a city's own name outranks another's nearby area", () => {
  const cover = coverageOf([city("Leeds", { nearbyAreas: ["Otley"] }), city("Otley")]);
  assert.equal(summary(cover("otley")), "yes Otley");
});

test("any part of a name, postcode area or suburb lists its city", () => {
  const cover = coverageOf(FIRMS.sample);
  for (const [search, name] of Object.entries({ CHEST: "Manchester", "ly oa": "Birmingham", w: "London" })) {
    assert.ok(
      cover(search).cities.some((city) => city.name === name),
      search,
    );
  }
});

test("a postcode links to the suburb that is named beside it", () => {
  const didsbury = { name: "Didsbury", href: "Manchester/Didsbury" };
  const cover = coverageOf([city("Manchester", { postcodeAreas: ["M"], districts: [didsbury] })]);
  assert.equal(cover("Didsbury M20").places[0].href, didsbury.href);
  assert.equal(cover("Didsbury Road M20").places[0].href, "Manchester");
});

test("a postcode is asked for only when none was typed, and the firm lists some", () => {
  const cover = coverageOf(FIRMS.sample);
  for (const search of ["Hackney", "Hull", "M6 services"]) assert.ok(cover(search).asksForPostcode, search);
  assert.ok(!cover("Chester CH1").asksForPostcode);
  assert.ok(!coverageOf([city("Leeds")])("Hackney").asksForPostcode);
});

test("of an address that is not covered, only the district is kept", () => {
  const cover = coverageOf(FIRMS.sample);
  assert.equal(cover("4 Mill Lane, Chester ch12ab").uncovered, "CH1");
  for (const search of ["LS1 4AB", "Hackney", "on the A1", "Flat E4"]) assert.equal(cover(search).uncovered, undefined);
});

function picker(seed) {
  return (items) => {
    seed = (seed * 48271) % 2147483647;
    return items[seed % items.length];
  };
}

const upTo = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);
const LETTERED = { W1: "W1A", EC1: "EC1V", SW1: "SW1P", WC2: "WC2N", E1: "E1W", N1: "N1C", SE1: "SE1P" };

/** Every district that an area, district or range stands for, worked out apart from the code under test. */
function districtsOf(listed) {
  const [, area, first, last] = /^([A-Z]+)(\d*)(?:-[A-Z]+(\d+))?$/.exec(listed) ?? [];
  if (!area) return [listed];
  const numbered = upTo(Number(first || 1), Number(last || first || 45)).map((number) => area + number);
  return numbered.flatMap((district) => [district, LETTERED[district] ?? district]);
}

/** Each firm's districts, grouped by what lists them. There is no area A. */
const listingsOf = (cities) =>
  cities.flatMap(({ postcodeAreas }) => postcodeAreas.filter((listed) => listed !== "A").map(districtsOf));

test("a covered district gets a yes, however the address is written", () => {
  const pick = picker(29);
  const towns = "Hackney,Fallowfield,Chester,Hull,Finsbury Park,Forest Gate,St Helens,Stoke-on-Trent,The Quays,Tŷ-du";
  const streets = "London Road,High St,Chester Rd.,St John's Close,The Avenue,Station Approach,Old Street,Park Way";
  const doors = "7,22,221b,14A,Flat 3,Flat B2,flat 2/1,Apt. E4,Unit 12,No. 9,2nd floor,Rose Cottage,Flat 1 10-12";
  const openings = "my postcode is,hi I'm locked out in,do you cover,locksmith,we are at,can you come to,postcode:";
  const endings = "please,UK,thanks,area,asap,at 2am,tonight?,United Kingdom,call 07700 900123";
  const maybe = (list) => pick(["", pick(list.split(","))]);
  for (const [firm, cities] of Object.entries(FIRMS)) {
    const cover = coverageOf(cities);
    const listings = listingsOf(cities);
    const oneLetter = listings.filter(([district]) => /^.\d/.test(district));
    for (let round = 0; round < 2500; round++) {
      const district = pick(pick(oneLetter.length > 0 ? pick([listings, oneLetter]) : listings));
      const inward = pick(["", "", pick(upTo(0, 9)) + pick(["AB", "ST", "ND", "TH", "QU"])]);
      const outward = pick([district, district, district.replace(/\d/, pick([" $&", "-$&", ".$&"]))]);
      const code = inward ? outward + pick([" ", "", "  ", "-"]) + inward : outward;
      const postcode = pick([code, code, `(${code})`]);
      const [door, street] = [maybe(doors), maybe(streets)];
      const town = pick([maybe(towns), pick(cities).name]);
      const address = pick([
        [door, street, town, postcode],
        [door, street, postcode, town],
        [postcode, town],
        [postcode, door, street, town],
        [town, postcode, door, street],
      ]);
      const text = [maybe(openings), ...address, maybe(endings)]
        .filter(Boolean)
        .join(pick([" ", " ", ", ", ",", "  ", ". ", " - ", " / ", "\n"]));
      const search = pick([text, text.toLowerCase(), ` ${text.toUpperCase()}.`]);
      const { verdict, places, cities: offered } = cover(search);
      // In mid-sentence, "B 14" may be a letter and then a house number.
      const mayBeHouse = !inward && /^(.|SO)\W\d+$/.test(outward) && !/^\W*$/.test(text.split(outward).at(-1));
      if (mayBeHouse && verdict === "guess" && offered.includes(cover(district).cities[0])) continue;
      // "M8 Glasgow" is a motorway. Manchester is still offered.
      const mayBeRoad = !/AB|QU/.test(inward) && /^(M\d+|B4|[LW]8)$/.test(district) && cover(town).places.length > 0;
      const isElsewhere = mayBeRoad && cover(town).cities[0] !== cover(district).cities[0];
      if (isElsewhere && verdict === "guess" && offered.includes(cover(district).cities[0])) continue;
      assert.equal(`${verdict} ${places[0]?.name.split(" ")[0]}`, `yes ${district}`, `${firm}: ${search}`);
    }
  }
});

test("a covered district that may be a road or a door never gets the empty state", () => {
  const phrases =
    "on the #,# near Carlisle,# services,J4 # northbound,Flat #,stand # Truro,# or CH1,off the # by Poole";
  for (const cities of Object.values(FIRMS)) {
    const cover = coverageOf(cities);
    for (const district of listingsOf(cities).flatMap((districts) => districts.slice(0, 12))) {
      for (const search of phrases.replaceAll("#", district).split(",")) {
        assert.equal(cover(search).places[0]?.name, district, search);
      }
    }
  }
});

test("nothing that names only an uncovered place is answered yes", () => {
  const pick = picker(11);
  const towns = "Chester,Hampton,New York,Londonderry,Newcastle-under-Lyme,Bathgate,Poole,Newport Pagnell,Otley Green";
  const districts = {
    sample: "CH1 LA1 NN10 SK4 WA1 CR0 EN2",
    "sole trader": "LS1 LS2 LS24 YO2 YO21 HG6",
    branches: "CF1 CF31 SA10 NP4",
  };
  for (const [firm, uncovered] of Object.entries(districts)) {
    const cover = coverageOf(FIRMS[firm]);
    const names = FIRMS[firm].flatMap((city) => [city.name, ...city.districts.map(({ name }) => name)]);
    for (let round = 0; round < 1000; round++) {
      const door = pick([
        "",
        "",
        "12",
        "Flat B1",
        "Flat E2 2nd floor",
        "Unit N7",
        "No 1",
        "M1 services",
        "off the M62",
        "on the M6 near",
        "M60 junction 5",
        "Block E 4",
      ]);
      const street = pick(["", `${pick(names)} Road`, "High St", "B6265"]);
      const postcode = pick(uncovered.split(" ")) + pick(["", ` ${pick([..."0123456789"])}AB`, "1ST"]);
      // A covered name may stand beside the postcode, which outranks it.
      const ending = pick([[pick(towns.split(","))], [pick([...towns.split(","), ...names]), postcode], [postcode]]);
      const text = [door, street, ...ending, pick(["", "UK"])].filter(Boolean).join(pick([" ", ", ", "  "]));
      const search = pick([text, text.toLowerCase(), ` ${text.toUpperCase()}.`]);
      assert.notEqual(cover(search).verdict, "yes", `${firm}: ${search}`);
    }
  }
});

test("a covered village is offered before its postal town, if that is only nearby", () => {
  const [first] = Object.values(FIRMS)[0] ?? [];
  assert.ok(first);
  const cover = coverageOf([{ ...first, districts: [{ name: "Whixley" }], nearbyAreas: ["York"] }]);
  assert.equal(cover("Whixley, York").places[0]?.name, "Whixley");
});

test("of two towns that list a district, the one that is named answers", () => {
  const coverage = coverageOf([
    city("Berwick", { postcodeAreas: ["TD15"] }),
    city("Holy Island", { postcodeAreas: ["TD15"], otherNames: ["Lindisfarne"] }),
    city("Kelso", { postcodeAreas: ["TD"] }),
  ]);
  const searches = [
    "TD15 2RX",
    "Holy Island TD15 2RX",
    "TD15, Lindisfarne",
    "Holy Island View, Berwick TD15",
    "Kelso TD15",
  ];
  assert.deepEqual(
    searches.map((search) => coverage(search).places[0].city.name),
    ["Berwick", "Holy Island", "Holy Island", "Berwick", "Berwick"],
  );
});
