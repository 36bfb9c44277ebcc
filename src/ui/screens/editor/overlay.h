/* What the editor draws over the game's own picture: the grid, the patrols and the tool's marks. */
#pragma once

#include "ui/scene/picture.h"
#include "ui/screens/editor/viewport.h"

/* `monsters` are all that the map has, since one that is out of sight may patrol into it. */
void overlay_draw(const Picture *picture, const ViewMonsters *monsters, const ViewportMarks *marks);
