/* The Deep Well's story, which goes on from the surveyor's. Each region has two of its notes. */
#include "engine/content/story.h"

#include "base/array.h"

// clang-format off
static const Passage notes[] = {
    {"Tally 1: The order",
     "There was a town down here, and I was its clerk. The spring has begun to rise, so we are "
     "moving up into the sun. The naga will lie on the water until we are out. It asked how it "
     "should know when that was, and the headman said that I would come and tell it. We are "
     "four thousand and twelve."},
    {"Tally 2: The gate",
     "Nine hundred through the gate today, in single file. The rams would not wait their turn, "
     "and I noticed that a ram which misses you goes on to meet whatever is behind. I have had "
     "a pit dug. A porcupine also declined to be counted, from the side. From the front it was "
     "quite civil."},
    {"Tally 3: Flour",
     "No lamps in the barns. The flour lies in drifts, and one knock sends up the whole drift, "
     "with everyone who is standing in it. The miller will not leave until the last sack is "
     "ground. I said that there would be nobody here to eat it. He said that was not his "
     "department."},
    {"Tally 4: Weevils",
     "Eleven hundred sacks carried up, and forty eaten where they were set down. Never put food "
     "on the floor and turn your back. The porters have stopped looking where they go: let one "
     "shove you if there is room behind, for it is quicker than walking. Mind there is room."},
    {"Tally 5: A seedling",
     "Somebody has dropped a banyan seed at the head of the shaft. I was told to pull it up, "
     "but it is only as long as my finger, and I have a great deal to do. Moles have undermined "
     "the north stair. They come up where you were standing, so I make it a rule to have just "
     "left."},
    {"Tally 6: Twice",
     "Three thousand and six, or three thousand and seven. A woman went back for a pot and was "
     "counted twice; then she had a daughter on the landing, which made it right. I do not like "
     "a sum that is right by accident. I have begun again from the top, in ink."},
    {"Tally 7: Standing still",
     "The temple will go last, having the most to pack. The chanters strike everywhere except "
     "where you are, to teach stillness; the oracle strikes where you are, but not yet, to "
     "teach the opposite. I asked the abbess which was correct. She rang."},
    {"Tally 8: Mirrors",
     "They brought the sun down here with nineteen mirrors, and now cannot agree who is to put "
     "it out. A lamp's beam goes wherever the last person left the glass, so be the last "
     "person. The gong stops every quarrel within four steps. It is good for one quarrel."},
    {"Tally 9: Marks",
     "I cut a line on a pillar each morning. The water has not passed the first, so the naga is "
     "keeping its word. The otters still work the sluices to the old timetable. Whatever cannot "
     "swim should not wait in the low court, and I have put up a notice, which they cannot "
     "read."},
    {"Tally 10: One short",
     "Four thousand and eleven. I have called every name, and every name but one has answered, "
     "and I cannot find whose it is. The headman says to go down and tell the naga that it is "
     "near enough. I will not say all when it is not all. Somebody is still in this well."},
    {"Tally 11: The last firing",
     "The potters made a clay figure for each house, to mind it while we are away. Knock one "
     "down and it gets up, being only told to stay; wet it or fire it, and it is released. The "
     "vents blow on the fourth breath. The salt will bear a clerk, but nothing heavier."},
    {"Tally 12: The error",
     "I have searched the kilns, and there is nobody. I sat down on a warm brick and went "
     "through the list once more, touching each name, and I have found the mistake. It is a "
     "common one in clerks. I should go and tell the naga now. But then I would be here, and it "
     "would not be all."},
};

static const HeroTale tales[HERO_COUNT] = {
    [HERO_ACROBAT] = {
        {"The acrobat",
         "You have walked a rope over every well in the district, and have never once looked "
         "down. Lately you have begun to wonder what it is that you are so careful not to see."},
        {"Looking down",
         "You come out of the shaft one rung ahead of the water, and for once you turn and "
         "look. It is all there, clear to the bottom: the barns, the bells, the small lit "
         "kilns, and a long shape stretching itself. You call down that everyone is out. It is "
         "the first time that you have performed for someone below you. That evening you string "
         "your rope across the well, and cross it slowly, with your eyes on the water."},
    },
    [HERO_WRESTLER] = {
        {"The wrestler",
         "You have thrown everyone at the fair for eleven years, and they have stopped coming. "
         "The surveyor says that something down there has held one position for six centuries. "
         "You would like to meet it."},
        {"The fall",
         "It took all that you had to shift it one cubit, and then it sighed, and you "
         "understood that it had been waiting six hundred years for someone to say enough. So "
         "you said it, as one does, with two slaps on the shoulder. The water carries you up "
         "the last flight like a winner. People ask who won. You say that it was holding a "
         "river at the time, and that you would call it a draw."},
    },
    [HERO_CHARMER] = {
        {"The charmer",
         "Your cobra died in the spring, and you have been playing to an empty basket. At "
         "night, with an ear to the well's lip, you can hear something very large keeping time."},
        {"The tune for going home",
         "At the top you sit down, wring out your pipe, and play what you always played at the "
         "end of the day, which means that the crowd has gone and it may put its head down. The "
         "water stops rising exactly at the lip. Far below, hood after hood folds up. In the "
         "morning there is something in your basket, no longer than a finger, with five small "
         "heads. All of them are listening."},
    },
    [HERO_MASON] = {
        {"The mason",
         "Your family's mark is on the top step, and on the next, and on every step that anyone "
         "has seen. Your grandmother said that the job was never signed off. It has been on "
         "your mind."},
        {"Signed off",
         "On the way up you could not help noticing the joints. Not one has moved. The water "
         "takes each terrace in turn and sits on it, level to a hair, just as it was drawn. "
         "Under the top step is a list, cut small, of four thousand and eleven names, with room "
         "left for another. You borrow the surveyor's lantern and add: and the clerk. Then you "
         "put your mark beside your family's, and go to lunch."},
    },
};

const Story deep_story = {
    .title = "The Deep Well",
    .note_name = "deep-note",
    .opening =
        {"Below the sluice",
         "The water came back for one summer. Then it sank again, and this time there was no "
         "dam to blame.\n"
         "The surveyor went over her figures, and found that the well does not end at the "
         "sluice. It goes on down, terrace under terrace, to a source that somebody stopped on "
         "purpose. She pinned a notice to the banyan, asking for one person with a good head "
         "for stairs.\n"
         "It was fair day. Four came."},
    .notes = notes,
    .note_count = COUNT_OF(notes),
    .missing =
        "This leaf of the clerk's tally is still somewhere in the well. Each region has two, so "
        "no one way down passes them all. A note stays in the journal once it is found.",
    .tales = tales,
};
// clang-format on
