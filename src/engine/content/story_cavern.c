/* The story of Cavern's `notes` extra. It is always found in order, so that any part of it reads
 * from the beginning, and all of it fits a View's ending. */
#include "engine/content/story.h"

#include "base/array.h"

static const Passage notes[] = {
    {"A list",
     "To take through the hill: one lamp, one goat, eleven letters for the far valley. The pass is "
     "snowed shut, and the post has never yet been late. Back by supper. Signed, Tamsin, carrier."},
    {"A complaint", "Small persons with sharp teeth have taken the mailbag. They did not want the "
                    "goat, and I see their point. They made off east, holding the letters upside "
                    "down. I am following. Supper is off."},
    {"A puzzle", "Found the first letter, opened, laid on a flat stone and ringed with candle "
                 "ends. They cannot read it. They only sit round it and wait. I think they have "
                 "watched us for years, and believe that paper speaks."},
    {"A bargain", "I read it out, since it was open. It was the miller's wife, about her knee. "
                  "They wept. They have now had all eleven, twice, and I get a mushroom for each. "
                  "They mean to keep me until the story has an ending."},
    {"A request", "I told them that the ending is in the replies, and they let me go to fetch "
                  "those. I have left these notes for them to practise on. If they jumped out at "
                  "you, I am sorry: they thought you were the post."},
};

const Story cavern_story = {
    .title = "The Cavern",
    .note_name = "cavern-note",
    .opening = {"Through the hill",
                "The pass is shut, and the only way east is under it. The carrier went this way in "
                "the autumn. She always did write everything down."},
    .notes = notes,
    .note_count = COUNT_OF(notes),
    .missing = "This note still lies in the cavern. Choose the notes extra to look for it. A note "
               "stays in the journal once it is found.",
};
