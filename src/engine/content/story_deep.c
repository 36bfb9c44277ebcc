/* The Deep Well's story, which goes on from the surveyor's. */
#include "engine/content/story.h"

#define ENDING                                                                                     \
    {                                                                                              \
        "The source",                                                                              \
            "Under the makara's belly is a flat stone with a ring in it, and under the stone is "  \
            "a sound like a long breath. You pull. The water takes the lowest terrace, then the "  \
            "next, at a walking pace, as it was built to. You climb one step ahead of it all the " \
            "way, and at the top the surveyor writes down the time."                               \
    }

const Story deep_story = {
    .title = "The Deep Well",
    .note_name = "deep-note",
    .opening =
        {"Below the sluice",
         "The water came back for one summer. Then it sank again, and this time there was no dam "
         "to blame.\n"
         "The surveyor went over her figures, and found that the well does not end at the sluice. "
         "It goes on down, terrace under terrace, to a source that somebody stopped on purpose. "
         "She pinned a notice to the banyan, asking for one person with a good head for stairs.\n"
         "It was fair day. Four came."},
    .ending = ENDING,
    .true_ending = ENDING,
};
