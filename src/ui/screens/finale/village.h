/* All that stands above the lip of the well: the sky at the script's hour, hills, trees and huts.
 */
#pragma once

#include "ui/screens/finale/shot.h"

void village_draw(const Shot *shot);
/* For whatever stands in the open at that hour. */
Brush village_light(const Shot *shot);
