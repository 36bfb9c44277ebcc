/* The Village Well's story, which the surveyor's field book tells. */
#include "engine/content/story.h"

#include "base/array.h"

static const Passage notes[] = {
    {"Day 1: The rounds",
     "Ninety-one steps to the first gallery, all dry. Things walk here. Each keeps to its round as "
     "a clock does, and leans the way it means to go before it goes. I stood still and one passed "
     "close enough to touch. Watch first. They cannot lie."},
    {"Day 2: The baskets",
     "So that is where the rice goes. They carry it about with them, tied up just as the village "
     "tied it, and never eat a grain. They are taking it somewhere and cannot get there. I have "
     "eaten some. There is little else: whoever will not rob them will starve."},
    {"Day 3: A bad habit",
     "I met a troll face to face and trusted to luck. Two ribs. From the side or behind I have "
     "never once missed, but unless the blow kills, the thing finishes what it began. My teacher "
     "said I always took the front way into a problem. She said it of my dam, too."},
    {"Day 5: The gate",
     "The warden has sealed the stairs. The inscription says it does so only in flood, to save the "
     "village. Flood! My lips are split. When it cleaves, the blade sticks for two breaths: step "
     "aside, step in, strike, and be gone before it whirls. I got by through a crack."},
    {"Day 8: Roots",
     "The banyan from the village square has come down four storeys and burst the shaft. Its roots "
     "all point one way, like dogs at a door. Reeds hide me here as well as they hide anything "
     "else, and they burn, a pace at a time, as oil does. Stand where the fire is not going."},
    {"Day 9: Blunders",
     "A puffball meant for me killed a spider instead. Nothing down here can take back a blow once "
     "it has shown it; it falls on whoever is standing there. I have been thinking about that more "
     "than it deserves. We closed the dam upriver on the ninth of March. When did the well fail?"},
    {"Day 11: Arithmetic",
     "The tenth of March. I have run the levels three times. The river we stopped did not vanish; "
     "it went under the hill, all at once, and came here. A spring on this floor mended my ribs "
     "and took the rust off my knife, then gave out. They give only once. Wait until you are "
     "hurt."},
    {"Day 12: The mother",
     "The tree is not angry. It is thirsty, and it strikes at anything with water in it. Along the "
     "row, then along the column, then it sows, and then it must rest: that is the time. I poured "
     "out my flask for it, and it let me crawl by. I do not advise this."},
    {"Day 15: Water",
     "Water, black and level, as far as the lantern goes. All of it is here. Wading costs me twice "
     "the strength, and slows whatever follows, unless it was born to swim. The marks on the "
     "pillars show one great rise, in a single night. It would have gone up the steps like a "
     "cannon."},
    {"Day 16: The bell",
     "The ringers still sound the flood alarm, and everything that hears it comes running. Silence "
     "one before it swings. They rang all that night, I think, and the village slept, because it "
     "had forgotten what the bell was for. So something else had to shut the sluice."},
    {"Day 18: The keepers",
     "The keepers go by with the wall on their left and will not leave it even to chase me. They "
     "are looking for the way to the sluice, to feed what holds it. It has had no rice since "
     "March. It has held back my river for nine months, hungry, and it no longer knows friend from "
     "flood."},
    {"Day 19: For whoever comes",
     "The makara lunges after its wave: step aside and take its flank. You will have to, and I am "
     "sorry. Behind it is a wheel. Do not simply open it. My figures are on the backs of these "
     "twelve pages; with all of them you can let the water up slowly. I am in the wheelhouse, "
     "holding the brake. Hurry."},
};

const Story village_story = {
    .title = "The Village Well",
    .note_name = "note",
    .opening =
        {"The well is dry",
         "For six hundred years the village went down the steps and came back with water. Each new "
         "moon it let down baskets of rice for the keepers of the well, and nobody asked who ate "
         "it.\n"
         "This spring the water sank out of sight. The district sent a surveyor, who took a "
         "lantern "
         "and a field book and did not come up.\n"
         "You have a lantern too, and as much food as the village can spare."},
    .notes = notes,
    .note_count = COUNT_OF(notes),
    .missing = "This page is still somewhere in the well. A note stays in the journal once it is "
               "found; all twelve in one run earn the true ending.",
    .ending =
        {"The water returns",
         "Behind the makara is a wheel, and you turn it. The water goes up the nine floors faster "
         "than "
         "you can, and throws you out on the top step with the lantern still in your hand. The low "
         "street is lost, but the well is full. Some days later a field book floats up. Several "
         "pages "
         "are missing."},
    .true_ending =
        {"One step a day",
         "You lay the twelve pages face down, and the figures join. A quarter turn, wait, a "
         "quarter "
         "turn. From the wheelhouse a hoarse voice counts with you, and at last lets go of the "
         "brake. "
         "The makara stirs, and you give it the rest of your rice. The water follows the two of "
         "you up, "
         "one step a day. The surveyor does not stop at the village. She has a dam to open."},
};
