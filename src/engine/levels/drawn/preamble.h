/* The INI lines above a drawn map's header: its properties and its legend. */
#pragma once

#include "engine/levels/drawn/header.h"
#include "engine/levels/drawn/legend.h"
#include "engine/levels/drawn/properties.h"

/* Reads every line, whatever is wrong with those before it. */
void preamble_read(const Header *header, Properties *properties, Legend *legend);
