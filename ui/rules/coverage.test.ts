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
    "near Pudsey/Leeds": ["Pudsey"],
    "near Gateshead/Newcastle": ["Gateshead"],
    "near Salford/Manchester": ["Salford"],
    "near St Helens/Liverpool": ["Saint Helens", "St. Helen's"],
    "guess Leeds": ["Leads", "Leesd", "Leeds, UK", "lee", "London Road, Leeds", "M1 near Leeds", "Flat E1, Leeds"],
    "guess London": ["North London"],
    "guess Newcastle": ["Newcastle-under-Lyme"],
    "guess Edinburgh": ["Edinborgh", "Edinbrugh"],
    "guess Chesterfield/Sheffield": ["Chester"],
    "guess Southampton": ["Hampton"],
    "more Leeds": ["LS"],
    "more Glasgow": ["LA", "NN", "Truro, stand G4"],
    "more London": ["SW", "Gatwick car park E4"],
    none: [
      "London Road CH1 1AA",
      "Leeds CH1",
      "Croydon CR0 1AA",
      "ZZ9 9ZZ",
      "M6 services",
      "M6 1st services",
      "CH1 1AA near M1 1st junction",
      "B2B",
      "Poole",
      "?!",
      "123",
    ],
  },
  "sole trader": {
    "yes HG2 8AB/Harrogate": ["HG2 8AB"],
    "yes LS22/Wetherby": ["ls22"],
    "yes YO26 9AA/Green Hammerton": ["YO26 9AA"],
    "yes Ripon/Harrogate": ["ripon"],
    "near York/Green Hammerton": ["York"],
    "more Otley": ["LS", "LS2"],
    none: ["LS1 4AP", "YO21 1AA", "LS2 1AB", "LS21AB", "LS2 2", "HG6", "Harrogate HG12 1AA"],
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

test("nothing that names only an uncovered place is answered yes", () => {
  let seed = 11;
  const pick = (items) => {
    seed = (seed * 48271) % 2147483647;
    return items[seed % items.length];
  };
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
